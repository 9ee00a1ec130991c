/* What a world keeps of its past, from opening to closing. */
#include "keeping/keeper.h"
#include "keeping/state.h"

const char *const view_names[] = {"side", "top", "volume", NULL};
const char *const boundary_names[] = {"walls", "open_top", "open", "wrap", NULL};

Keeping *keeping_of(SiltWorld *world) {
    if (world->keeping) return world->keeping;
    world->keeping = world->core->host.allocate(&world->core->host, sizeof(Keeping));
    if (world->keeping) world->keeping->stamp = reload_stamp(world);
    return world->keeping;
}

bool keeping_no_memory(SiltWorld *world, const char *purpose) {
    return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                    "there is not enough memory to %s", purpose);
}

bool keeping_begin(SiltWorld *world) {
    Keeping *keeping = keeping_of(world);
    Archive *state = keeping ? state_take(world) : NULL;
    if (!state) return false;
    keeping->opening = (Trail){.start = state, .tick = world->state.tick, .steps_due = true};
    trail_set(&keeping->trail, &keeping->opening);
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
    trail_release(&keeping->trail);
    trail_release(&keeping->opening);
    archive_release(keeping->origin);
    archive_release(keeping->strays);
    files_free(&keeping->files);
}

static void ignore(void *user, const SiltDiagnostic *diagnostic) {
    (void)user;
    (void)diagnostic;
}

SiltReporter hush_reporter(void) {
    return (SiltReporter){ignore, NULL};
}

Hush hush_begin(SiltWorld *world) {
    Diagnostics *diagnostics = &world->diagnostics;
    Hush hush = {diagnostics->reporter, diagnostics->errors, diagnostics->warnings};
    diagnostics->reporter = hush_reporter();
    return hush;
}

void hush_end(SiltWorld *world, Hush hush) {
    world->diagnostics.reporter = hush.reporter;
    world->diagnostics.errors = hush.errors;
    world->diagnostics.warnings = hush.warnings;
}
