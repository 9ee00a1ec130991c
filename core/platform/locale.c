/* The "C" locale for one thread, from POSIX. */
#include "platform/locale.h"

#include <locale.h>

Locale *locale_open_plain(void) {
    return (Locale *)newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

void locale_close(Locale *locale) {
    if (locale) freelocale((locale_t)locale);
}

Locale *locale_use(Locale *locale) {
    return (Locale *)uselocale((locale_t)locale);
}
