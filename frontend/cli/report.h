/* What `silt run` prints at the end. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "silt/silt.h"

/* Each gives an exit status. `seconds` is the time spent in ticks. */
int report_in_json(SiltWorld *world, double seconds);
int report_in_words(SiltWorld *world, uint64_t ticks, double seconds);

#endif
