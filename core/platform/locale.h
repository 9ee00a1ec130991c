/* The "C" locale for one thread, so that numbers read and print alike whatever the program's is. */
#ifndef SILT_PLATFORM_LOCALE_H
#define SILT_PLATFORM_LOCALE_H

typedef struct Locale Locale;

/* NULL if there is no memory. */
Locale *locale_open_plain(void);
void locale_close(Locale *locale);
/* Makes it this thread's, and returns the one to put back. NULL changes nothing. */
Locale *locale_use(Locale *locale);

#endif
