/* Passing messages and lasting errors. */
#include "app/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "app/names.h"

static const double MESSAGE_SECONDS = 2, SECONDS_FOR_EACH_LETTER = 0.04;

static void echo(const Notices *notices, const char *text) {
    if (notices->echo) notices->echo(text);
}

void announce(Notices *notices, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notices->message, sizeof notices->message, format, arguments);
    va_end(arguments);
    echo(notices, notices->message);
    notices->message_until = 0;
    notices->changed = true;
}

void notices_expire(Notices *notices, double now) {
    if (!*notices->message) return;
    if (notices->message_until == 0)
        notices->message_until =
            now + MESSAGE_SECONDS + SECONDS_FOR_EACH_LETTER * (double)strlen(notices->message);
    if (now < notices->message_until) return;
    *notices->message = '\0';
    notices->message_until = 0;
    notices->changed = true;
}

void title_problem(Notices *notices, const char *title) {
    copy_text(notices->problem_title, title, sizeof notices->problem_title);
    echo(notices, title);
}

void report_problem(Notices *notices, const char *text) {
    if (notices->muted) return;
    echo(notices, text);
    if (notices->problem_is_old || !*notices->problem) {
        *notices->problem = '\0';
        notices->problem_count++;
        copy_text(notices->problem_title, "Something went wrong", sizeof notices->problem_title);
    }
    size_t used = strlen(notices->problem);
    if (used && notices->problem[used - 1] != '\n')
        copy_text(notices->problem + used, "\n", PROBLEM_SIZE - used);
    used = strlen(notices->problem);
    copy_text(notices->problem + used, text, PROBLEM_SIZE - used);
    notices->problem_is_old = false;
    notices->changed = true;
}

/* Where there is no file to mend, the message passes: a tool or edit that was refused, and so
 * changed nothing, or a warning about the running world. */
static void receive(void *user, const SiltDiagnostic *diagnostic) {
    const char *file = diagnostic->place.file, *message = diagnostic->message;
    bool is_error = diagnostic->severity == SILT_ERROR;
    if (is_error ? file && strcmp(file, "command") == 0 : !file)
        announce(user, "%c%s", capital(*message), message + (*message != 0));
    else if (is_error) report_problem(user, diagnostic->text);
    else echo(user, diagnostic->text);
}

SiltReporter notices_reporter(Notices *notices) {
    return (SiltReporter){receive, notices};
}
