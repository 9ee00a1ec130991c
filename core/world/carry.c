/* Moves a list of cells all at once, each to a place that another leaves. */
#include "world/matter.h"

/* Inlined for each size, so that the copies are single moves. */
static inline __attribute__((always_inline)) void carry_values(char *data, size_t size,
                                                               const int32_t *from,
                                                               const int32_t *to, size_t count,
                                                               char *held) {
    for (size_t i = 0; i < count; i++) memcpy(held + i * size, data + (size_t)from[i] * size, size);
    for (size_t i = 0; i < count; i++) memcpy(data + (size_t)to[i] * size, held + i * size, size);
}

/* Marks the tiles as trading cells, and returns the fields that any of them has anything in. */
static uint64_t trade_within(SiltWorld *world, SiltRect area) {
    const Movers *movers = world->movers;
    SiltRect under = tiles_under(world, area);
    uint64_t fields = 0;
    for (int band = under.y; band < under.y + under.height; band++)
        for (int column = under.x; column < under.x + under.width; column++)
            fields |= word_get(&tile_at(&world->tiles, column, band)->in_use);
    fields &= movers->all;
    for (int band = under.y; band < under.y + under.height; band++)
        for (int column = under.x; column < under.x + under.width; column++)
            tile_note_write(world, column, band, fields);
    return fields;
}

void matter_carry(const SiltHost *host, SiltRect area, const int32_t *from, const int32_t *to,
                  size_t count, uint32_t *scratch) {
    if (!count) return;
    SiltWorld *world = world_of(host);
    const Movers *movers = world->movers;
    for (uint64_t rest = trade_within(world, area); rest; rest &= rest - 1) {
        char *data = movers->data[__builtin_ctzll(rest)], *held = (char *)scratch;
        size_t size = movers->fields[__builtin_ctzll(rest)]->size;
        if (size == 1) carry_values(data, 1, from, to, count, held);
        else if (size == 2) carry_values(data, 2, from, to, count, held);
        else carry_values(data, 4, from, to, count, held);
    }
}
