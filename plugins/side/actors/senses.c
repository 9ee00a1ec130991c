/* What an actor touches. */
#include "actors.h"

Immersion actor_immersion(const Actors *actors, const Actor *actor) {
    SiltRect box = actor->box;
    Immersion immersion = {0};
    for (int y = box.y; y < box.y + box.height; y++) {
        SiltMaterial beside = material_under(actors, (SiltPoint){box.x - 1, y});
        if (actors->matter.by_material[beside] != MATTER_LIQUID)
            beside = material_under(actors, (SiltPoint){box.x + box.width, y});
        if (actors->matter.by_material[beside] != MATTER_LIQUID) continue;
        immersion.share++;
        immersion.buoyancy += actors->density->numbers[beside];
        immersion.liquid = beside;
    }
    immersion.share /= box.height;
    immersion.buoyancy /= box.height * actor->density;
    return immersion;
}

bool actor_is_grounded(const Actors *actors, const Actor *actor) {
    return cells_are_firm(actors, edge_beyond(actor->box, (SiltPoint){0, 1}));
}

static void note_touch(SiltActor *out, SiltMaterial material, SiltSide side) {
    size_t at = 0;
    while (at < out->touch_count && out->touches[at].material != material) at++;
    if (at == SILT_MAX_TOUCHES) return;
    if (at == out->touch_count) out->touch_count++;
    SiltTouch touch = {material, out->touches[at].sides | side, out->touches[at].cells + 1};
    for (; at > 0 && out->touches[at - 1].cells < touch.cells; at--)
        out->touches[at] = out->touches[at - 1];
    out->touches[at] = touch;
}

static void feel(const Actors *actors, const Actor *actor, SiltActor *out) {
    static const SiltPoint ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; /* as SiltSide's bits */
    const SiltHost *host = actors->host;
    double hottest = -INFINITY;
    for (int i = 0; i < 4; i++) {
        SiltRect edge = edge_beyond(actor->box, ways[i]);
        if (cells_are_firm(actors, edge)) out->blocked |= 1U << i;
        EACH_CELL_OF(edge, cell) {
            SiltMaterial material = material_under(actors, cell);
            if (material == SILT_EDGE_WALL) continue;
            if (material != SILT_EMPTY) note_touch(out, material, (SiltSide)(1 << i));
            if (actors->temperature)
                hottest = fmax(hottest, host->get(host, actors->temperature, cell.x, cell.y));
        }
    }
    out->hottest = isfinite(hottest) ? hottest : 0;
}

static bool read_actor(const SiltHost *host, void *state, const char *name, size_t index,
                       SiltActor *out) {
    (void)host;
    const Actors *actors = state;
    const Actor *actor = name                    ? actor_named(actors, name)
                         : index < actors->count ? &actors->all[index]
                                                 : NULL;
    if (!actor) return false;
    *out = (SiltActor){.box = actor->box,
                       .x = actor->box.x + actor->ahead_x,
                       .y = actor->box.y + actor->ahead_y,
                       .velocity_x = actor->velocity_x,
                       .velocity_y = actor->velocity_y,
                       .walk = actor->walk,
                       .rise = actor->rise,
                       .wet = actor_immersion(actors, actor).share};
    memcpy(out->name, actor->name, sizeof out->name);
    feel(actors, actor, out);
    return true;
}

bool actors_provide_senses(const SiltHost *host) {
    static const SiltActorCalls calls = {read_actor};
    return host->provide(host, SILT_ACTORS_SERVICE, SILT_GAME_VERSION, 0, &calls);
}
