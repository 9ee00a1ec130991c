/* The range of temperatures that content may name. */
#ifndef SILT_SDK_MATTER_TEMPERATURE_H
#define SILT_SDK_MATTER_TEMPERATURE_H

#define COLDEST_DEGREES (-273.15)
#define HOTTEST_DEGREES 1e9
/* For a SiltKeyDesc. */
#define TEMPERATURE_KEY .unit = "°C-like", .min = COLDEST_DEGREES, .max = HOTTEST_DEGREES

#endif
