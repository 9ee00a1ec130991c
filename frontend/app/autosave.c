/* When to autosave. Where the file goes is for each front end to say. */
#include "app/autosave.h"

static const double AFTER_EDIT_SECONDS = 2, WHILE_RUNNING_SECONDS = 20, RETRY_SECONDS = 30;

static void save_by(AutosaveTimer *timer, double due) {
    if (timer->due == 0 || due < timer->due) timer->due = due;
}

void autosave_after_edit(AutosaveTimer *timer, double now) {
    save_by(timer, now + AFTER_EDIT_SECONDS);
}

void autosave_after_tick(AutosaveTimer *timer, double now) {
    save_by(timer, now + WHILE_RUNNING_SECONDS);
}

bool autosave_take_due(AutosaveTimer *timer, double now) {
    if (timer->due == 0 || now < timer->due) return false;
    timer->due = 0;
    return true;
}

bool autosave_record(AutosaveTimer *timer, bool written, double now) {
    bool is_news = !written && !timer->failing;
    timer->failing = !written;
    if (!written) save_by(timer, now + RETRY_SECONDS);
    return is_news;
}
