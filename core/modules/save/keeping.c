/* What a world keeps of its past, from opening to closing. */
#include "modules/save/keeper.h"
#include "modules/save/state.h"

const char *const view_names[] = {"side", "top", "volume", NULL};
const char *const boundary_names[] = {"walls", "open_top", "open", "wrap", NULL};

Keeping *keeping_of(SiltWorld *world) {
    if (world->keeping) return world->keeping;
    world->keeping = world->core->host.allocate(&world->core->host, sizeof(Keeping));
    if (world->keeping) world->keeping->stamp = reload_stamp(world);
    return world->keeping;
}

bool world_no_memory_to(SiltWorld *world, const char *purpose) {
    return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                    "there is not enough memory to %s", purpose);
}

bool keeping_begin(SiltWorld *world) {
    Keeping *keeping = keeping_of(world);
    Archive *state = keeping ? state_take(world) : NULL;
    if (!state) return false;
    keeping->opening = (Timeline){.start = state, .tick = world->state.tick, .steps_due = true};
    timeline_set(&keeping->timeline, &keeping->opening);
    return true;
}

void keeping_after_tick(SiltWorld *world) {
    if (world->keeping->history) history_after_change(world, true);
}

void keeping_free(SiltWorld *world) {
    Keeping *keeping = world->keeping;
    if (!keeping) return;
    history_free(world);
    parts_free(keeping->parts.oldest);
    timeline_release(&keeping->timeline);
    timeline_release(&keeping->opening);
    archive_release(keeping->origin);
    archive_release(keeping->orphans);
    files_free(&keeping->files);
}

static void ignore(void *user, const SiltDiagnostic *diagnostic) {
    (void)user;
    (void)diagnostic;
}

SiltReporter silent_reporter(void) {
    return (SiltReporter){ignore, NULL};
}

MutedDiagnostics diagnostics_mute(SiltWorld *world) {
    Diagnostics *diagnostics = &world->diagnostics;
    MutedDiagnostics muted = {diagnostics->reporter, diagnostics->errors, diagnostics->warnings};
    diagnostics->reporter = silent_reporter();
    return muted;
}

void diagnostics_unmute(SiltWorld *world, MutedDiagnostics muted) {
    world->diagnostics.reporter = muted.reporter;
    world->diagnostics.errors = muted.errors;
    world->diagnostics.warnings = muted.warnings;
}
