/* Actors in saves, in the hash, and in copy and paste. */
#include <stdio.h>

#include "actors.h"
#include "silt/plugin/endless.h"
#include "silt/plugin/regions.h"
#include "silt/sdk/packing.h"

enum { FORMAT = 1, LONGEST_MATERIAL_NAME = 1023, LONGEST_STEM = 25 };

static void pack_text(Packer *packer, const char *text) {
    pack_whole(packer, strlen(text), 2);
    for (; *text; text++) pack_whole(packer, (uint8_t)*text, 1);
}

static void unpack_text(Unpacker *unpacker, char *text, size_t longest) {
    for (uint64_t left = unpack_whole(unpacker, 2, longest); left; left--)
        *text++ = (char)unpack_whole(unpacker, 1, UINT8_MAX);
    *text = '\0';
}

static void pack_actor(const SiltHost *host, Packer *packer, const Actor *actor, SiltRect rect) {
    SiltRect box = actor->box;
    const int wholes[] = {box.x - rect.x + LARGEST_ACTOR, box.y - rect.y + LARGEST_ACTOR, box.width,
                          box.height, actor->step};
    const double reals[] = {actor->ahead_x, actor->ahead_y, actor->velocity_x, actor->velocity_y,
                            actor->walk,    actor->rise,    actor->density,    actor->gravity};
    pack_whole(packer, FORMAT, 1);
    pack_text(packer, actor->name);
    pack_text(packer, host->world->material_names[actor->material]);
    for (size_t i = 0; i < sizeof wholes / sizeof *wholes; i++)
        pack_whole(packer, (uint64_t)wholes[i], 2);
    for (size_t i = 0; i < sizeof reals / sizeof *reals; i++) pack_real(packer, reals[i]);
}

/* Every actor that has a cell in the rectangle, with places counted from its corner. */
static void copy(const SiltHost *host, void *state, SiltRect rect, const SiltWriter *writer) {
    const Actors *actors = state;
    Packer packer = {.writer = writer};
    for (const Actor *actor = actors->all; actor < actors->all + actors->count; actor++)
        if (rect_overlap(actor->box, rect).width) pack_actor(host, &packer, actor, rect);
    pack_flush(&packer);
}

/* Its material is `empty` if the world has no static one of that name. */
static bool unpack_actor(const Actors *actors, Unpacker *unpacker, Actor *actor) {
    const SiltState *world = actors->host->world;
    char material[LONGEST_MATERIAL_NAME + 1];
    *actor = (Actor){0};
    unpacker->failed |= unpack_whole(unpacker, 1, FORMAT) != FORMAT;
    unpack_text(unpacker, actor->name, sizeof actor->name - 1);
    unpack_text(unpacker, material, LONGEST_MATERIAL_NAME);
    for (size_t id = 0; id < world->material_count; id++)
        if (strcmp(world->material_names[id], material) == 0 &&
            actors->matter.by_material[id] == MATTER_SOLID)
            actor->material = (SiltMaterial)id;
    actor->box.x = (int)unpack_whole(unpacker, 2, UINT16_MAX) - LARGEST_ACTOR;
    actor->box.y = (int)unpack_whole(unpacker, 2, UINT16_MAX) - LARGEST_ACTOR;
    actor->box.width = (int)unpack_whole(unpacker, 2, LARGEST_ACTOR);
    actor->box.height = (int)unpack_whole(unpacker, 2, LARGEST_ACTOR);
    actor->step = (int)unpack_whole(unpacker, 2, HIGHEST_STEP);
    actor->ahead_x = unpack_real(unpacker, 1);
    actor->ahead_y = unpack_real(unpacker, 1);
    double *speeds[] = {&actor->velocity_x, &actor->velocity_y, &actor->walk, &actor->rise};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++)
        *speeds[i] = unpack_real(unpacker, FASTEST_ACTOR);
    actor->density = unpack_real(unpacker, DENSEST_ACTOR);
    actor->gravity = unpack_real(unpacker, STRONGEST_GRAVITY);
    return !unpacker->failed && *actor->name && actor->box.width && actor->box.height &&
           actor->density >= 1 && actor->gravity >= 0;
}

/* ---- Saves ---- */

void actors_save(const SiltHost *host, void *state, const SiltWriter *writer) {
    copy(host, state, whole_world(host), writer);
}

/* An actor whose material has gone takes that of the cells in its box, such as a placeholder. */
bool actors_load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    Actors *actors = state;
    for (Unpacker unpacker = {.bytes = bytes, .left = size}; unpacker.left;) {
        Actor actor;
        if (!unpack_actor(actors, &unpacker, &actor) || actors->count == MOST_ACTORS ||
            !rect_within(actor.box, whole_world(host)) || actor_named(actors, actor.name)) {
            actors->count = 0;
            return false;
        }
        EACH_CELL_OF(actor.box, cell)
        if (actor.material == SILT_EMPTY && state_under(actors, cell) == MATTER_SOLID)
            actor.material = material_under(actors, cell);
        if (actor.material != SILT_EMPTY) actors_add(actors, &actor);
    }
    return true;
}

/* ---- Regions ---- */

static bool check(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    (void)host, (void)placement;
    Unpacker unpacker = {.bytes = bytes, .left = size};
    for (int count = 0; unpacker.left; count++)
        if (count == MOST_ACTORS || !unpack_actor(state, &unpacker, &(Actor){0})) return false;
    return true;
}

static bool is_replaced(const SiltPlacement *placement, SiltRect box) {
    EACH_CELL_OF(box, cell)
    if (!silt_replaces(placement, cell)) return false;
    return true;
}

/* One that is only partly covered stays, and fills its box again as it can. */
static void vacate(const SiltHost *host, void *state, const SiltPlacement *placement) {
    (void)host;
    Actors *actors = state;
    for (size_t i = actors->count; i-- > 0;)
        if (is_replaced(placement, actors->all[i].box)) actors_remove(actors, &actors->all[i]);
}

static SiltRect placed_box(const SiltPlacement *placement, SiltRect box) {
    double x[] = {box.x, box.x + box.width}, y[] = {box.y, box.y + box.height};
    for (int i = 0; i < 2; i++) silt_place_point(placement, &x[i], &y[i]);
    return rect_between((int)fmin(x[0], x[1]), (int)fmin(y[0], y[1]), (int)fmax(x[0], x[1]),
                        (int)fmax(y[0], y[1]));
}

/* A copy of "hero" becomes "hero.2". */
static void find_free_name(const Actors *actors, Actor *actor) {
    char stem[SILT_ACTOR_NAME_BYTES];
    memcpy(stem, actor->name, sizeof stem);
    /* The number needs room, and no character may be cut in two. */
    size_t length = strnlen(stem, LONGEST_STEM);
    while (length && (stem[length] & 0xC0) == 0x80) length--;
    stem[length] = '\0';
    for (uint16_t number = 2; actor_named(actors, actor->name); number++)
        snprintf(actor->name, sizeof actor->name, "%.*s.%d", LONGEST_STEM, stem, number);
}

/* Of an actor that was cut, no cells are left behind. */
static bool paste(const SiltHost *host, void *state, const SiltPlacement *placement,
                  const void *bytes, size_t size) {
    Actors *actors = state;
    Actor actor;
    for (Unpacker unpacker = {.bytes = bytes, .left = size};
         unpacker.left && unpack_actor(actors, &unpacker, &actor);) {
        actor.box = placed_box(placement, actor.box);
        if (actor.material == SILT_EMPTY) continue;
        if (!rect_within(actor.box, placement->inside) || actors->count == MOST_ACTORS) {
            EACH_CELL_OF(actor.box, cell)
            if (silt_replaces(placement, cell) && material_under(actors, cell) == actor.material)
                host->become(host, cell.x, cell.y, SILT_EMPTY, SILT_REACTED);
            continue;
        }
        silt_turn_vector(placement, &actor.ahead_x, &actor.ahead_y);
        silt_turn_vector(placement, &actor.velocity_x, &actor.velocity_y);
        actor.walk = actor.walk * placement->xx + 0.0;
        find_free_name(actors, &actor);
        actors_add(actors, &actor);
    }
    return true;
}

/* ---- Scrolling ---- */

static void list(const SiltHost *host, void *state, const SiltKeeper *keeper) {
    const Actors *actors = state;
    for (const Actor *actor = actors->all; actor < actors->all + actors->count; actor++) {
        Packer packer = {.writer = &keeper->writer};
        pack_actor(host, &packer, actor, actor->box);
        pack_flush(&packer);
        keeper->keep(keeper->writer.user, actor->box);
    }
}

static void release(const SiltHost *host, void *state) {
    (void)host;
    Actors *actors = state;
    actors->count = 0;
    actors->system->idle = true;
}

bool actors_provide_regions(const SiltHost *host) {
    static const SiltRegionCalls calls = {copy, check, vacate, paste};
    static const SiltScrollCalls scrolling = {list, release};
    return host->provide(host, SILT_REGION_SERVICE, SILT_REGION_VERSION, 0, &calls) &&
           host->provide(host, SILT_SCROLL_SERVICE, SILT_SCROLL_VERSION, 0, &scrolling);
}
