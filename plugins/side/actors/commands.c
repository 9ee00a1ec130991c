/* The commands that make, steer and dismiss actors. */
#include "actors.h"
#include "silt/sdk/geometry/points.h"

#define NAME_KEY .name = "name", .type = SILT_TEXT, .required = true

static bool refuse(const SiltHost *host, SiltPlace place, const char *name, const char *cause) {
    host->report(host, SILT_ERROR, place, "the actor \"%s\" %s", name, cause);
    return false;
}

static Actor *must_find(const Actors *actors, const SiltValue *name) {
    Actor *actor = actor_named(actors, name->text);
    if (!actor) refuse(actors->host, name->place, name->text, "is not in the world");
    return actor;
}

/* ---- actor ---- */

enum { ACTOR_NAME, ACTOR_AT, ACTOR_SIZE, ACTOR_MATERIAL, ACTOR_STEP, ACTOR_DENSITY, ACTOR_GRAVITY };

static const SiltKeyDesc actor_keys[] = {
    {NAME_KEY, .help = "Up to 31 bytes. An actor that has it already is moved and made anew."},
    {.name = "at", POINT_KEY, .required = true, .help = "[x, y] of its top left cell."},
    {.name = "size",
     .type = SILT_LIST,
     .min = 2,
     .max = 2,
     .item = &(const SiltKeyDesc){.type = SILT_INTEGER, .min = 1, .max = LARGEST_ACTOR},
     .required = true,
     .help = "[width, height], up to 128 each."},
    {.name = "material",
     .type = SILT_MATERIAL,
     .help = "A static material to fill its box with; by default the one with `for_actors`."},
    {.name = "step",
     .type = SILT_INTEGER,
     .unit = "cells",
     .max = HIGHEST_STEP,
     .fallback = 2,
     .help = "The highest ledge that it walks up."},
    {.name = "density",
     .min = 1,
     .max = DENSEST_ACTOR,
     .fallback = 900,
     .help = "It floats in a denser liquid."},
    {.name = "gravity",
     .max = STRONGEST_GRAVITY,
     .fallback = 1,
     .help = "Multiplies the world's. At 0 it flies, just as it is steered."},
    {0}};

static SiltMaterial material_for(const Actors *actors, const SiltValue *given) {
    SiltMaterial id = given->material;
    for (size_t each = 0; !given->given && each < actors->host->world->material_count; each++)
        if (actors->stands_in->numbers[each] != 0) id = (SiltMaterial)each;
    return id;
}

static bool check_actor(const SiltHost *host, void *state, const SiltValue *arguments) {
    const Actors *actors = state;
    const SiltValue *name = arguments->items[ACTOR_NAME];
    if (!*name->text || strlen(name->text) >= SILT_ACTOR_NAME_BYTES)
        return refuse(host, name->place, name->text, "needs a name of 1 to 31 bytes");
    return actors->matter.by_material[material_for(actors, arguments->items[ACTOR_MATERIAL])] ==
               MATTER_SOLID ||
           refuse(host, arguments->place, name->text, "needs a static `material`");
}

static bool is_clear(const Actors *actors, SiltRect box, const Actor *old) {
    for (const Actor *other = actors->all; other < actors->all + actors->count; other++)
        if (other != old && rect_overlap(other->box, box).width) return false;
    EACH_CELL_OF(box, cell)
    if (state_under(actors, cell) == MATTER_SOLID &&
        !(old && rect_holds(old->box, cell.x, cell.y) &&
          material_under(actors, cell) == old->material))
        return false;
    return true;
}

static bool run_actor(const SiltHost *host, void *state, const SiltValue *arguments) {
    Actors *actors = state;
    const SiltValue *const *given = arguments->items, *name = given[ACTOR_NAME];
    SiltPoint at = point_cell(host, given[ACTOR_AT]);
    Actor actor = {.material = material_for(actors, given[ACTOR_MATERIAL]),
                   .box = {at.x, at.y, (int)given[ACTOR_SIZE]->items[0]->number,
                           (int)given[ACTOR_SIZE]->items[1]->number},
                   .density = given[ACTOR_DENSITY]->number,
                   .gravity = given[ACTOR_GRAVITY]->number,
                   .step = (int)given[ACTOR_STEP]->number};
    memcpy(actor.name, name->text, strlen(name->text) + 1);
    Actor *old = actor_named(actors, name->text);
    if (host->world->view != SILT_SIDE)
        return refuse(host, arguments->place, name->text, "needs the side view");
    if (!old && actors->count == MOST_ACTORS)
        return refuse(host, arguments->place, name->text, "is past the limit of 1,024");
    if (!rect_within(actor.box, whole_world(host)))
        return refuse(host, given[ACTOR_AT]->place, name->text, "would stick out of the world");
    if (!is_clear(actors, actor.box, old))
        return refuse(host, given[ACTOR_AT]->place, name->text, "would be inside something solid");
    if (old) actors_remove(actors, old);
    actor_embody(actors, actors_add(actors, &actor));
    return true;
}

/* ---- steer and dismiss ---- */

enum { STEER_NAME, STEER_WALK, STEER_RISE, STEER_JUMP };

#define SPEED_KEY .unit = "cells a tick", .min = -FASTEST_ACTOR, .max = FASTEST_ACTOR

static const SiltKeyDesc steer_keys[] = {
    {NAME_KEY, .help = "The actor."},
    {.name = "walk", SPEED_KEY, .help = "To the right, until it is steered again."},
    {.name = "rise", SPEED_KEY, .help = "Upward, while it swims or flies."},
    {.name = "jump", SPEED_KEY, .help = "Upward, once, if it stands on something or is in liquid."},
    {0}};

static bool run_steer(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)host;
    Actor *actor = must_find(state, arguments->items[STEER_NAME]);
    if (!actor) return false;
    double jump = arguments->items[STEER_JUMP]->number;
    actor->walk = arguments->items[STEER_WALK]->number;
    actor->rise = arguments->items[STEER_RISE]->number;
    if (jump != 0 && (actor_is_grounded(state, actor) || actor_immersion(state, actor).share > 0))
        actor->velocity_y = -jump;
    return true;
}

static const SiltKeyDesc dismiss_keys[] = {{NAME_KEY, .help = "The actor."}, {0}};

static bool run_dismiss(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)host;
    Actor *actor = must_find(state, arguments->items[0]);
    if (actor) actors_remove(state, actor);
    return actor;
}

bool actors_declare_commands(const SiltHost *host) {
    static const SiltCommandDesc commands[] = {
        {"actor", "Puts an upright box in the world, for a game to steer.", actor_keys,
         .check = check_actor, .run = run_actor},
        {"steer", "Says how an actor is to move.", steer_keys, .run = run_steer},
        {"dismiss", "Takes an actor out of the world.", dismiss_keys, .run = run_dismiss}};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (!host->command(host, &commands[i])) return false;
    return true;
}
