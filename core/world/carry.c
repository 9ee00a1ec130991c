/* Moves a list of cells all at once, each to a place that another leaves. */
#include "world/matter.h"

enum { CELLS_A_JOB = 8192 };

/* One field's values on their way. All are picked up before any is put down. */
typedef struct Haul {
    const int32_t *from, *to;
    size_t count, size;
    char *data, *held;
    bool putting;
} Haul;

/* Inlined for each size, so that the copies are single moves. */
static inline __attribute__((always_inline)) void haul_values(Haul haul, size_t first, size_t end,
                                                              size_t size) {
    for (size_t i = first; i < end && !haul.putting; i++)
        memcpy(haul.held + i * size, haul.data + (size_t)haul.from[i] * size, size);
    for (size_t i = first; i < end && haul.putting; i++)
        memcpy(haul.data + (size_t)haul.to[i] * size, haul.held + i * size, size);
}

static void haul_part(void *user, int job, int worker) {
    (void)worker;
    const Haul *haul = user;
    size_t first = (size_t)job * CELLS_A_JOB;
    size_t end = first + CELLS_A_JOB < haul->count ? first + CELLS_A_JOB : haul->count;
    if (haul->size == 1) haul_values(*haul, first, end, 1);
    else if (haul->size == 2) haul_values(*haul, first, end, 2);
    else haul_values(*haul, first, end, 4);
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
    for (uint64_t rest = word_get(&survey.fields); rest; rest &= rest - 1) {
        int bit = __builtin_ctzll(rest);
        Haul haul = {from, to, count, movers->fields[bit]->size, movers->data[bit], (char *)scratch,
                     false};
        pool_run(world->pool, jobs, haul_part, &haul);
        haul.putting = true;
        pool_run(world->pool, jobs, haul_part, &haul);
    }
}
