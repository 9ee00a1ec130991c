/* Moves a list of cells all at once, each to a place that another leaves. */
#include "world/matter.h"

enum { CELLS_A_JOB = 4096, CELLS_A_HINT = 4, HINT_AHEAD = 256 };

/* Values on their way: of as many fields as fill one word. All are picked up before any is put
 * down. */
typedef struct Haul {
    const int32_t *from, *to;
    size_t count;
    uint32_t *held;
    int fields;
    size_t bytes, sizes[sizeof(uint32_t)];
    char *data[sizeof(uint32_t)];
    bool putting;
} Haul;

#define INLINE static inline __attribute__((always_inline))

INLINE void haul_value(char *cell, char *value, size_t size, bool putting) {
    memcpy(putting ? cell : value, putting ? value : cell, size);
}

/* Inlined for each size and way, so that a copy is a single move. The processor does not foresee
 * which cells come next, so it is told of one in every few. */
INLINE void haul_values(char *data, char *held, const int32_t *cells, size_t count, size_t size,
                        bool putting) {
    size_t i = 0;
    for (; i < HINT_AHEAD && i < count; i += CELLS_A_HINT)
        __builtin_prefetch(data + (size_t)cells[i] * size);
    for (i = 0; i + HINT_AHEAD < count;) {
        __builtin_prefetch(data + (size_t)cells[i + HINT_AHEAD] * size);
#pragma GCC unroll 8
        for (size_t j = 0; j < CELLS_A_HINT; j++, i++)
            haul_value(data + (size_t)cells[i] * size, held + i * size, size, putting);
    }
    for (; i < count; i++)
        haul_value(data + (size_t)cells[i] * size, held + i * size, size, putting);
}

INLINE void haul_field(char *data, char *held, const int32_t *cells, size_t count, size_t size,
                       bool putting) {
    if (size == 1) haul_values(data, held, cells, count, 1, putting);
    else if (size == 2) haul_values(data, held, cells, count, 2, putting);
    else haul_values(data, held, cells, count, 4, putting);
}

static void haul_part(void *user, int job, int worker) {
    (void)worker;
    const Haul *haul = user;
    size_t first = (size_t)job * CELLS_A_JOB, count = haul->count - first;
    if (count > CELLS_A_JOB) count = CELLS_A_JOB;
    const int32_t *cells = (haul->putting ? haul->to : haul->from) + first;
    char *held = (char *)(haul->held + first);
    for (int i = 0; i < haul->fields; held += haul->sizes[i++] * count) {
        if (haul->putting) haul_field(haul->data[i], held, cells, count, haul->sizes[i], true);
        else haul_field(haul->data[i], held, cells, count, haul->sizes[i], false);
    }
}

/* The tiles that a list's cells lie in, which may be few of those in its area. */
typedef struct Survey {
    SiltWorld *world;
    const int32_t *cells;
    size_t count;
    _Atomic uint64_t fields; /* that any of them has anything in */
    bool marking;
} Survey;

static void survey_part(void *user, int job, int worker) {
    (void)worker;
    Survey *survey = user;
    SiltWorld *world = survey->world;
    const uint32_t stride = (uint32_t)world->material->shown.stride;
    const int32_t *cell = survey->cells + (size_t)job * CELLS_A_JOB,
                  *end = survey->cells + survey->count;
    if (end - cell > CELLS_A_JOB) end = cell + CELLS_A_JOB;
    uint64_t fields = word_get(&survey->fields);
    while (cell < end) {
        uint32_t y = (uint32_t)*cell / stride, column = (uint32_t)*cell % stride / SILT_TILE_WIDTH;
        int band = (int)(y / SILT_TILE_HEIGHT);
        if (survey->marking) tile_note_write(world, (int)column, band, fields);
        else fields |= word_get(&tile_at(&world->tiles, (int)column, band)->in_use);
        uint32_t row = y * stride + column * SILT_TILE_WIDTH;
        while (cell < end && (uint32_t)*cell - row < SILT_TILE_WIDTH) cell++;
    }
    word_add(&survey->fields, fields & world->movers->all);
}

void matter_carry(const SiltHost *host, SiltRect area, const int32_t *from, const int32_t *to,
                  size_t count, uint32_t *scratch) {
    (void)area;
    SiltWorld *world = world_of(host);
    const Movers *movers = world->movers;
    int jobs = (int)((count + CELLS_A_JOB - 1) / CELLS_A_JOB);
    Survey survey = {world, to, count, 0, false};
    pool_run(world->pool, jobs, survey_part, &survey);
    survey.marking = true;
    pool_run(world->pool, jobs, survey_part, &survey);
    for (uint64_t left = word_get(&survey.fields); left;) {
        Haul haul = {.from = from, .to = to, .count = count, .held = scratch};
        for (uint64_t rest = left; rest; rest &= rest - 1) {
            int bit = __builtin_ctzll(rest);
            size_t size = movers->fields[bit]->size;
            if (haul.bytes + size > sizeof *scratch) continue;
            haul.bytes += haul.sizes[haul.fields] = size;
            haul.data[haul.fields++] = movers->data[bit];
            left &= ~((uint64_t)1 << bit);
        }
        pool_run(world->pool, jobs, haul_part, &haul);
        haul.putting = true;
        pool_run(world->pool, jobs, haul_part, &haul);
    }
}
