/* Deals out the bits by which tiles know which fields are in use and have changed.
 *
 * There are more fields than bits. Those that share one wake systems and count as in use together,
 * which is correct but slow, so only fields of one plugin share, or those of other views. */
#include "world/world.h"

enum { SPARE_BIT = FIELD_BITS - 1 };

static Field *field_at(const SiltWorld *world, size_t index) {
    return world->registry.fields.items[index];
}

/* The field whose bit this one takes, or NULL. */
static const Field *whole_of(const SiltWorld *world, const Field *field) {
    const char *name = field->shown.desc->part_of;
    const Field *whole = name ? (const Field *)registry_find_field(&world->registry, name) : NULL;
    return whole && !whole->shown.desc->carried ? whole : NULL;
}

static bool wants_bit(const SiltWorld *world, const Field *field) {
    const Plugin *plugin = field->plugin;
    return !field->bit &&
           (plugin->built_in || plugin_enabled(plugin) || plugin->info.views & world->state.view) &&
           !whole_of(world, field);
}

/* Gives a bit to the first field of each plugin that still wants one. False if none did. */
static bool deal_round(const SiltWorld *world, int *next) {
    const List *plugins = &world->registry.plugins;
    int first = *next;
    for (size_t p = 0; p < plugins->count && *next < SPARE_BIT; p++)
        for (size_t i = 0; i < world->registry.fields.count; i++) {
            Field *field = field_at(world, i);
            if (field->plugin != plugins->items[p] || !wants_bit(world, field)) continue;
            field->bit = (uint64_t)1 << (*next)++;
            break;
        }
    return *next > first;
}

/* That of its plugin's latest, so that a plugin's first and busiest field stays apart. */
static uint64_t bit_to_share(const SiltWorld *world, size_t index) {
    const Field *field = field_at(world, index), *whole = whole_of(world, field);
    if (whole && whole->bit) return whole->bit;
    while (index-- > 0) {
        const Field *other = field_at(world, index);
        if (other->plugin == field->plugin && !other->shown.desc->carried &&
            !whole_of(world, other))
            return other->bit;
    }
    return (uint64_t)1 << SPARE_BIT;
}

/* Carried fields come first, since each needs a bit of its own. */
bool fields_assign_bits(SiltWorld *world) {
    size_t count = world->registry.fields.count;
    int next = 0;
    for (size_t i = 0; i < count; i++) {
        Field *field = field_at(world, i);
        if (!field->shown.desc->carried) continue;
        if (next == SPARE_BIT)
            return world_fail(world, (SiltPlace){field->plugin->info.path, 0, 0},
                              "the plugins declare more than the limit of %d carried fields", next);
        field->bit = (uint64_t)1 << next++;
    }
    while (deal_round(world, &next)) continue;
    for (size_t i = 0; i < count; i++)
        if (!field_at(world, i)->bit) field_at(world, i)->bit = bit_to_share(world, i);
    return true;
}
