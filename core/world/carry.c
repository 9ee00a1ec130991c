/* Moves a list of cells all at once, each to a place that another leaves. */
#include "world/matter.h"

#define CARRY_VALUES(Type, movers, fields)                                                         \
    for (uint64_t rest = fields; rest; rest &= rest - 1) {                                         \
        char *data = (movers)->data[__builtin_ctzll(rest)], *held = (char *)scratch;               \
        for (size_t i = 0; i < count; i++)                                                         \
            memcpy(held + i * sizeof(Type), data + (size_t)from[i] * sizeof(Type), sizeof(Type));  \
        for (size_t i = 0; i < count; i++)                                                         \
            memcpy(data + (size_t)to[i] * sizeof(Type), held + i * sizeof(Type), sizeof(Type));    \
    }

/* Marks the tiles as trading cells, and returns the fields that any of them has anything in. */
static uint64_t trade_within(SiltWorld *world, SiltRect area) {
    const Movers *movers = world->movers;
    SiltRect under = tiles_under(world, area);
    uint64_t fields = 0;
    for (int band = under.y; band < under.y + under.height; band++)
        for (int column = under.x; column < under.x + under.width; column++)
            fields |= word_get(&tile_at(&world->tiles, column, band)->in_use);
    fields &= movers->bytes | movers->words | movers->floats;
    for (int band = under.y; band < under.y + under.height; band++)
        for (int column = under.x; column < under.x + under.width; column++) {
            tile_surround(world, column, band);
            tile_mark(&world->tiles, column, band, fields);
        }
    return fields;
}

void matter_carry(const SiltHost *host, SiltRect area, const int32_t *from, const int32_t *to,
                  size_t count, uint32_t *scratch) {
    if (!count) return;
    SiltWorld *world = world_of(host);
    const Movers *movers = world->movers;
    uint64_t fields = trade_within(world, area);
    CARRY_VALUES(uint8_t, movers, fields & movers->bytes)
    CARRY_VALUES(uint16_t, movers, fields & movers->words)
    CARRY_VALUES(uint32_t, movers, fields & movers->floats)
}
