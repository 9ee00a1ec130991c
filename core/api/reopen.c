/* Opens a save, a recording's start or a reload, and deals with whatever is missing for it. */
#include "api/reopen.h"

#include "api/lifecycle.h"
#include "modules/endless/endless.h"
#include "modules/history/history.h"
#include "modules/save/metadata.h"
#include "modules/save/orphans.h"
#include "modules/save/placeholders.h"
#include "modules/save/sources.h"
#include "modules/save/state.h"

enum { MOST_NAMED = 8 };

typedef struct Attempt {
    const Reopening *asked;
    Arena arena;
    Carried carried;
    bool is_save;         /* rather than a recording or a plain scene */
    bool dropped_sources; /* the carried packs would not load */
    bool surveyed;        /* content loaded, and `missing` is filled in */
    json_t *missing;      /* materials, by name */
} Attempt;

static bool find_missing(SiltWorld *world, Attempt *attempt) {
    const Reopening *asked = attempt->asked;
    json_object_clear(attempt->missing);
    attempt->surveyed =
        (!asked->origin || state_find_missing(world, asked->origin, attempt->missing)) &&
        (!asked->present || state_find_missing(world, asked->present, attempt->missing));
    return attempt->surveyed || world_no_memory_to(world, "open the world");
}

/* Says which packs and plugins are not there, and returns whether any plugin is among them. */
static bool name_absent(const SiltWorld *world, const Attempt *attempt, Diagnostics *diagnostics,
                        SiltSeverity for_packs, SiltSeverity for_plugins) {
    Archive *orphans = attempt->is_save ? orphans_gather(world, attempt->asked->origin) : NULL;
    if (!orphans) return false;
    SiltPlace place = {.file = attempt->asked->name};
    const json_t *packs = orphans_list(orphans, "packs"),
                 *systems = orphans_list(orphans, "systems");
    for (size_t i = 0; i < json_array_size(packs); i++) {
        const json_t *pack = json_array_get(packs, i);
        const char *id = text_in(pack, "id"), *file = text_in(pack, "name");
        diagnose(diagnostics, for_packs, place,
                 "load it with --pack, or put it in your pack folder",
                 "this world was saved with the pack \"%s\"%s%s%s, which is not loaded",
                 id[0] ? id : file, id[0] ? " (from " : "", id[0] ? file : "", id[0] ? ")" : "");
    }
    for (size_t i = 0; i < json_array_size(systems); i++)
        diagnose(diagnostics, for_plugins, place,
                 "load it with --plugin, or put it in your plugin folder",
                 "this world runs the plugin \"%s\", which is not loaded",
                 json_string_value(json_array_get(systems, i)));
    bool any = json_array_size(systems) > 0;
    archive_release(orphans);
    return any;
}

static bool check_nothing_lacks(SiltWorld *world, Attempt *attempt) {
    const Reopening *asked = attempt->asked;
    size_t lacking = json_object_size(attempt->missing), named = 0;
    bool lenient = asked->desc.placeholders;
    /* A reload says only what is new. */
    bool plugins = !(asked->running && lenient) && name_absent(world, attempt, &world->diagnostics,
                                                               lacking ? SILT_ERROR : SILT_WARNING,
                                                               lenient ? SILT_WARNING : SILT_ERROR);
    const char *name;
    json_t *color;
    json_object_foreach(attempt->missing, name, color) {
        if (named++ == MOST_NAMED) break;
        diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){.file = asked->name},
                 asked->running ? "erase it first, or list it under its pack's `renamed`" : NULL,
                 "the world holds \"%s\", and no loaded pack has that material", name);
    }
    return !lacking && (lenient || !plugins);
}

static bool adjust(SiltWorld *world, void *user) {
    Attempt *attempt = user;
    const Reopening *asked = attempt->asked;
    if (!find_missing(world, attempt)) return false;
    if (attempt->is_save && !metadata_apply(world, asked->origin, asked->name)) return false;
    if (asked->running) {
        const SiltState *old = &asked->running->state;
        SiltState *state = &world->state;
        state->width = old->width;
        state->height = old->height;
        state->depth = old->depth;
        state->view = old->view;
        state->boundary = old->boundary;
        state->cell_mm = old->cell_mm;
        state->seed = old->seed;
    }
    return check_nothing_lacks(world, attempt) &&
           (!asked->origin || metadata_take_files(world, asked->origin, asked->name));
}

/* ---- Surveys: quiet loads of the content alone, to see what is there ---- */

static bool note_missing(SiltWorld *world, void *user) {
    find_missing(world, user);
    return false;
}

static bool note_absent(SiltWorld *world, void *user) {
    const Attempt *attempt = user;
    Diagnostics aloud = {.reporter = attempt->asked->desc.reporter};
    name_absent(world, attempt, &aloud, SILT_ERROR, SILT_ERROR);
    diagnostics_free(&aloud);
    return false;
}

static void survey(Attempt *attempt, bool (*note)(SiltWorld *, void *)) {
    SiltWorldDesc quiet = attempt->asked->desc;
    quiet.reporter = silent_reporter();
    world_open_empty(&quiet, &attempt->carried, note, attempt);
}

static bool make_placeholders(Attempt *attempt) {
    survey(attempt, note_missing);
    if (!attempt->surveyed && attempt->is_save && attempt->carried.packs.count) {
        attempt->carried.packs = (List){0};
        attempt->dropped_sources = true;
        survey(attempt, note_missing);
    }
    attempt->surveyed = false;
    return !json_object_size(attempt->missing) ||
           placeholders_make(attempt->missing, &attempt->arena, &attempt->carried);
}

/* ---- Opening ---- */

static bool take_orphans_and_steps(SiltWorld *world, const Attempt *attempt) {
    const Reopening *asked = attempt->asked;
    SiltPlace place = {.file = asked->name};
    Archive *orphans = world->save->orphans = orphans_gather(world, asked->origin);
    if (!orphans ||
        (attempt->dropped_sources && !orphans_take_all(orphans, asked->origin, "sources")))
        return world_no_memory_to(world, "open the save");
    if (attempt->dropped_sources && !asked->running)
        diagnose(&world->diagnostics, SILT_WARNING, place, NULL,
                 "this world's own materials need what is missing, so placeholders stand in");
    const json_t *fields = orphans_list(orphans, "fields");
    for (size_t i = 0; !asked->running && i < json_array_size(fields) && i < MOST_NAMED; i++)
        diagnose(&world->diagnostics, SILT_WARNING, place, NULL,
                 "nothing here uses the field \"%s\" of \"%s\"; it is kept for the next save",
                 text_in(json_array_get(fields, i), "name"),
                 text_in(json_array_get(fields, i), "owner"));
    return metadata_take_steps(world, asked->origin, asked->name, orphans);
}

/* The opening is the origin with the parameters that the world now has. */
static bool begin_from_origin(SiltWorld *world, const Attempt *attempt) {
    const Reopening *asked = attempt->asked;
    world->save->origin = archive_hold(asked->origin);
    world->save->origin_name = arena_text(&world->arena, asked->name);
    if (!state_restore(world, asked->origin, RESTORE_OPENING, asked->name) ||
        (attempt->is_save && !take_orphans_and_steps(world, attempt)))
        return false;
    Archive *start = archive_new();
    return (history_begin(world, start, !attempt->is_save) && world->save->origin_name &&
            state_borrow(start, asked->origin) &&
            json_object_set_new(json_object_get(start->manifest, "state"), "params",
                                state_params(world)) == 0) ||
           world_no_memory_to(world, "open the save");
}

static SiltWorld *open_attempt(Attempt *attempt) {
    const Reopening *asked = attempt->asked;
    SiltWorld *world = world_open_empty(&asked->desc, &attempt->carried, adjust, attempt);
    if (!world && !attempt->surveyed && attempt->is_save && attempt->carried.packs.count) {
        /* The save's own content did not load, which a missing pack or plugin would explain. */
        attempt->carried.packs = (List){0};
        survey(attempt, note_absent);
    }
    if (!world ||
        (asked->origin ? begin_from_origin(world, attempt)
                       : endless_begin(world) && history_begin(world, state_take(world), true)))
        return world;
    silt_close(world);
    return NULL;
}

SiltWorld *reopen(const Reopening *asked) {
    const SiltSource *scene = &asked->desc.scene;
    Attempt attempt = {.asked = asked,
                       .is_save = asked->origin && !scene->path && !scene->bytes,
                       .missing = json_object()};
    attempt.carried.exact = asked->origin && !attempt.is_save;
    Diagnostics diagnostics = {.reporter = asked->desc.reporter};
    SiltWorld *world = NULL;
    if (asked->origin && !sources_read(asked->origin, &attempt.arena, &attempt.carried))
        state_damaged(&diagnostics, asked->name, "its content");
    else if (asked->desc.placeholders && !attempt.carried.exact && !make_placeholders(&attempt))
        diagnose(&diagnostics, SILT_ERROR, (SiltPlace){0}, NULL, "out of memory");
    else world = open_attempt(&attempt);
    diagnostics_free(&diagnostics);
    json_decref(attempt.missing);
    arena_free(&attempt.arena);
    return world;
}
