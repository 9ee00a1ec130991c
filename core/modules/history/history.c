/* A world's history, from opening to closing. */
#include "modules/history/history.h"

bool history_open(SiltWorld *world) {
    world->history = arena_take(&world->arena, sizeof *world->history);
    return world->history;
}

bool history_begin(SiltWorld *world, Archive *state, bool steps_due) {
    if (!state) return false;
    History *history = world->history;
    history->opening =
        (Timeline){.start = state, .tick = world->state.tick, .steps_due = steps_due};
    timeline_set(&history->timeline, &history->opening);
    return true;
}

void history_close(SiltWorld *world) {
    History *history = world->history;
    if (!history) return;
    undo_free(world);
    parts_free(history->parts.oldest);
    timeline_release(&history->timeline);
    timeline_release(&history->opening);
}

static void after_tick(SiltWorld *world) {
    undo_after_change(world, true);
}

const Observer history_observer = {.before_input = journal_before_input,
                                   .after_input = journal_after_input,
                                   .after_tick = after_tick};
