/* Time on the wall, for measuring. Nothing simulated may depend on it. */
#ifndef SILT_PLATFORM_CLOCK_H
#define SILT_PLATFORM_CLOCK_H

/* Since some fixed moment. It never goes back. */
double clock_seconds(void);

#endif
