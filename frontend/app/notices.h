/* Passing messages and lasting errors. */
#ifndef APP_NOTICES_H
#define APP_NOTICES_H

#include "app/basics.h"

enum { MESSAGE_SIZE = 1024, PROBLEM_SIZE = 4096 };

/* A message or a problem that is empty is not on show. */
typedef struct Notices {
    char message[MESSAGE_SIZE];
    double message_until; /* seconds; 0 until notices_expire() has seen the message */
    char problem[PROBLEM_SIZE], problem_title[NAME_SIZE];
    unsigned problem_count; /* grows when a problem replaces the one before */
    bool problem_is_old;    /* it has been shown, so the next error replaces it */
    bool muted;
    bool changed; /* for the front end to clear when it draws */
    /* Gets every notice too, so that a screen reader can follow. May be NULL. */
    void (*echo)(const char *text);
} Notices;

void announce(Notices *notices, const char *format, ...) SILT_PRINTF(2, 3);
/* Call for each frame: it takes a message away once there has been time to read it. */
void notices_expire(Notices *notices, double now);
/* Errors stay on show until they are dismissed or mended. */
void report_problem(Notices *notices, const char *text);
void title_problem(Notices *notices, const char *title);
SiltReporter notices_reporter(Notices *notices);

#endif
