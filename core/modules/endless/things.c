/* Bodies, actors and their like, which leave the window and come back whole. */
#include <stdio.h>

#include "modules/endless/outside.h"
#include "modules/save/state.h"
#include "registry/services.h"
#include "silt/plugin/endless.h"

typedef struct Lifting {
    ByteBuffer gather; /* first, so that this is a writer's `user` */
    Atlas *atlas;
    const Plugin *owner;
    bool failed;
} Lifting;

static void keep(void *user, SiltRect box) {
    Lifting *lifting = user;
    SiltPoint origin = lifting->atlas->origin;
    Thing thing = {.box = rect_moved(box, origin.x, origin.y),
                   .bytes = byte_buffer_finish(&lifting->gather)};
    snprintf(thing.owner, sizeof thing.owner, "%s", lifting->owner->info.name);
    lifting->failed |= !atlas_add_thing(lifting->atlas, &thing);
}

bool things_lift(Endless *endless) {
    const List *plugins = &endless->world->registry.plugins;
    Atlas *atlas = &endless->atlas;
    size_t before = atlas->thing_count;
    Lifting lifting = {.atlas = atlas};
    for (size_t i = 0; i < plugins->count; i++) {
        const Plugin *plugin = lifting.owner = plugins->items[i];
        const SiltScrollCalls *calls = service_of(plugin, SILT_SCROLL_SERVICE);
        const SiltKeeper keeper = {{byte_buffer_write, &lifting}, keep};
        if (calls) calls->list(&plugin->host, plugin->state, &keeper);
    }
    if (lifting.failed) {
        while (atlas->thing_count > before) blob_release(atlas->things[--atlas->thing_count].bytes);
        return world_no_memory_to(endless->world, "scroll");
    }
    for (size_t i = 0; i < plugins->count; i++) {
        const Plugin *plugin = plugins->items[i];
        const SiltScrollCalls *calls = service_of(plugin, SILT_SCROLL_SERVICE);
        if (calls) calls->release(&plugin->host, plugin->state);
    }
    return true;
}

/* False if it stays outside, as one does whose plugin is not loaded. */
static bool give_back(Endless *endless, const Thing *thing) {
    SiltWorld *world = endless->world;
    SiltRect box = rect_moved(thing->box, -endless->atlas.origin.x, -endless->atlas.origin.y);
    SiltRect seen = region_overlap(box, window_of(endless));
    if (seen.width != box.width || seen.height != box.height) return false;
    const Plugin *plugin = state_plugin(world, thing->owner);
    const SiltRegionCalls *calls = plugin ? region_calls(plugin) : NULL;
    if (!calls || !calls->paste) return false;
    SiltPlacement placement = region_upright(box);
    const Blob *bytes = thing->bytes;
    if (calls->check &&
        !calls->check(&plugin->host, plugin->state, &placement, bytes->bytes, bytes->size))
        world_fail(world, (SiltPlace){0}, "what \"%s\" kept at (%d, %d) is damaged", thing->owner,
                   thing->box.x, thing->box.y);
    else if (!calls->paste(&plugin->host, plugin->state, &placement, bytes->bytes, bytes->size))
        world_no_memory_to(world, "scroll");
    return true;
}

void things_return(Endless *endless) {
    Atlas *atlas = &endless->atlas;
    size_t left = 0;
    for (size_t i = 0; i < atlas->thing_count; i++)
        if (give_back(endless, &atlas->things[i])) blob_release(atlas->things[i].bytes);
        else atlas->things[left++] = atlas->things[i];
    atlas->thing_count = left;
}
