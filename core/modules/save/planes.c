/* A field's values as bytes, and back. */
#include "modules/save/planes.h"

#include <stdlib.h>

#include "platform/memory.h"

enum { TILE_CELLS = SILT_TILE_WIDTH * SILT_TILE_HEIGHT };

typedef union TileValues {
    uint8_t bytes[TILE_CELLS];
    uint16_t halves[TILE_CELLS];
    uint32_t words[TILE_CELLS];
} TileValues;

typedef struct Taking {
    const SiltWorld *world;
    const Field *field;
    Planes *planes;
    size_t *starts;      /* by band: the size of its values, and later where they start */
    TileValues fallback; /* one tile of it */
} Taking;

static void split_words(const char *restrict values, size_t count, uint8_t *restrict first,
                        uint8_t *restrict second, uint8_t *restrict third,
                        uint8_t *restrict fourth) {
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, values + 4 * i, sizeof word);
        first[i] = (uint8_t)word;
        second[i] = (uint8_t)(word >> 8);
        third[i] = (uint8_t)(word >> 16);
        fourth[i] = (uint8_t)(word >> 24);
    }
}

void planes_split(const void *restrict values, size_t size, size_t count, uint8_t *restrict out,
                  size_t plane) {
    if (size == 1) memcpy(out, values, count);
    else if (size == 2)
        for (size_t i = 0; i < count; i++) {
            out[i] = (uint8_t)((const uint16_t *)values)[i];
            out[plane + i] = (uint8_t)(((const uint16_t *)values)[i] >> 8);
        }
    else split_words(values, count, out, out + plane, out + 2 * plane, out + 3 * plane);
}

void planes_join(const uint8_t *restrict in, size_t size, size_t count, void *restrict values) {
    if (size == 1) memcpy(values, in, count);
    else if (size == 2)
        for (size_t i = 0; i < count; i++)
            ((uint16_t *)values)[i] = (uint16_t)(in[i] | in[count + i] << 8);
    else
        for (size_t i = 0; i < count; i++) {
            uint32_t word = (uint32_t)in[i] | (uint32_t)in[count + i] << 8 |
                            (uint32_t)in[2 * count + i] << 16 | (uint32_t)in[3 * count + i] << 24;
            memcpy((char *)values + 4 * i, &word, sizeof word);
        }
}

static void fill_fallback(const Field *field, TileValues *tile) {
    for (int i = 0; i < TILE_CELLS; i++)
        if (field->size == 1) tile->bytes[i] = (uint8_t)field->fallback_bits;
        else if (field->size == 2) tile->halves[i] = (uint16_t)field->fallback_bits;
        else tile->words[i] = field->fallback_bits;
}

static size_t cells_of(SiltRect rect) {
    return (size_t)rect.width * (size_t)rect.height;
}

static bool tile_differs(const Taking *taking, int column, int band) {
    const Tiles *tiles = &taking->world->tiles;
    const Field *field = taking->field;
    if (!tile_bit(tiles, tiles->prepared, column, band) ||
        !(word_get(&tile_at(tiles, column, band)->in_use) & field->bit))
        return false;
    SiltRect rect = tile_rect(taking->world, column, band);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        if (memcmp(silt_cell(&field->shown, rect.x, y), &taking->fallback,
                   (size_t)rect.width * field->size) != 0)
            return true;
    return false;
}

static void survey_band(void *user, int band, int worker) {
    (void)worker;
    Taking *taking = user;
    int columns = taking->world->tiles.columns;
    size_t cells = 0;
    for (int column = 0; column < columns; column++) {
        bool stored = tile_differs(taking, column, band);
        taking->planes->tiles->bytes[band * columns + column] = stored;
        if (stored) cells += cells_of(tile_rect(taking->world, column, band));
    }
    taking->starts[band] = cells * taking->field->size;
}

static void take_band(void *user, int band, int worker) {
    (void)worker;
    const Taking *taking = user;
    const Field *field = taking->field;
    int columns = taking->world->tiles.columns;
    uint8_t *out = taking->planes->values->bytes + taking->starts[band];
    for (int column = 0; column < columns; column++) {
        if (!taking->planes->tiles->bytes[band * columns + column]) continue;
        SiltRect rect = tile_rect(taking->world, column, band);
        for (int y = 0; y < rect.height; y++)
            planes_split(silt_cell(&field->shown, rect.x, rect.y + y), field->size,
                         (size_t)rect.width, out + y * rect.width, cells_of(rect));
        out += cells_of(rect) * field->size;
    }
}

static void take_cells(Taking *taking) {
    const Tiles *tiles = &taking->world->tiles;
    Planes *planes = taking->planes;
    planes->tiles = blob_new((size_t)tiles->columns * (size_t)tiles->bands);
    taking->starts = calloc((size_t)tiles->bands, sizeof *taking->starts);
    if (planes->tiles && taking->starts) {
        /* Most fields are unused, and are not worth waking the threads for. */
        bool any = false;
        for (size_t i = 0; !any && i < planes->tiles->size; i++)
            any = word_get(&tiles->all[i].in_use) & taking->field->bit;
        if (any) pool_run(taking->world->pool, tiles->bands, survey_band, taking);
        size_t total = 0;
        for (int band = 0; band < tiles->bands; band++) {
            total += taking->starts[band];
            taking->starts[band] = total - taking->starts[band];
        }
        planes->values = blob_new(total);
        if (planes->values && total) {
            memory_expect_writes(planes->values->bytes, total);
            pool_run(taking->world->pool, tiles->bands, take_band, taking);
        }
    }
    free(taking->starts);
}

static void take_shaped(const Taking *taking) {
    const Field *field = taking->field;
    size_t count = field->shown.data ? field_element_count(field) : 0;
    bool differs = false;
    for (size_t at = 0; !differs && at < count; at += TILE_CELLS)
        differs = memcmp((const char *)field->shown.data + at * field->size, &taking->fallback,
                         (count - at < TILE_CELLS ? count - at : TILE_CELLS) * field->size) != 0;
    Blob *values = taking->planes->values = blob_new(differs ? count * field->size : 0);
    if (values && differs)
        planes_split(field->shown.data, field->size, count, values->bytes, count);
}

/* One group of planes: a stored tile, or the whole of a shaped field. */
typedef struct Piece {
    size_t next_tile, end; /* `end` is the offset of the piece after it */
    const uint8_t *bytes;
    size_t count;
    SiltRect rect;
} Piece;

static bool next_piece(const SiltWorld *world, const Planes *planes, size_t size, Piece *piece) {
    if (piece->end == planes->values->size) return false;
    piece->count = planes->values->size / size;
    if (planes->tiles) {
        while (!planes->tiles->bytes[piece->next_tile]) piece->next_tile++;
        int tile = (int)piece->next_tile++;
        piece->rect = tile_rect(world, tile % world->tiles.columns, tile / world->tiles.columns);
        piece->count = cells_of(piece->rect);
    }
    piece->bytes = planes->values->bytes + piece->end;
    piece->end += piece->count * size;
    return true;
}

static void mark_ids(const SiltWorld *world, const Planes *planes, bool *used) {
    for (Piece piece = {0}; next_piece(world, planes, sizeof(SiltMaterial), &piece);) {
        const uint8_t *low = piece.bytes, *high = low + piece.count;
        for (size_t i = 0, count = piece.count; i < count; i++) used[low[i] | high[i] << 8] = true;
    }
}

bool planes_are_plain(const SiltWorld *world, const Field *field) {
    Taking taking = {.world = world, .field = field};
    fill_fallback(field, &taking.fallback);
    for (int band = 0; band < world->tiles.bands; band++)
        for (int column = 0; column < world->tiles.columns; column++)
            if (tile_differs(&taking, column, band)) return false;
    return true;
}

bool planes_take(SiltWorld *world, const Field *field, Planes *planes, bool *used) {
    Taking taking = {.world = world, .field = field, .planes = planes};
    *planes = (Planes){0};
    fill_fallback(field, &taking.fallback);
    if (field->shown.desc->shaped) take_shaped(&taking);
    else take_cells(&taking);
    if (!planes->values) {
        planes_release(planes);
        return false;
    }
    if (field->shown.desc->type == SILT_ID) mark_ids(world, planes, used);
    return true;
}

size_t planes_size(const SiltWorld *world, const Blob *tiles, size_t value_size) {
    int columns = world->tiles.columns, count = columns * world->tiles.bands;
    if (tiles->size != (size_t)count) return SIZE_MAX;
    size_t cells = 0;
    for (int i = 0; i < count; i++)
        if (tiles->bytes[i]) cells += cells_of(tile_rect(world, i % columns, i / columns));
    return cells * value_size;
}

bool planes_ids_known(const SiltWorld *world, const Planes *planes, const SiltMaterial *ids) {
    bool unknown = false;
    for (Piece piece = {0}; next_piece(world, planes, sizeof(SiltMaterial), &piece);)
        for (size_t i = 0; i < piece.count; i++)
            unknown |= ids[piece.bytes[i] | piece.bytes[piece.count + i] << 8] == SILT_KEEP;
    return !unknown;
}

typedef struct Putting {
    SiltWorld *world;
    Field *field;
    const Planes *planes;
    const SiltMaterial *ids;
    size_t starts[SILT_MAX_SIDE / SILT_TILE_HEIGHT]; /* by band, in its values */
} Putting;

static void decode(const Putting *putting, const uint8_t *bytes, size_t count, void *values) {
    planes_join(bytes, putting->field->size, count, values);
    field_clamp_all(putting->field, values, count);
    SiltMaterial *materials = values;
    const SiltMaterial *ids = putting->ids;
    for (size_t i = 0; ids && i < count; i++) materials[i] = ids[materials[i]];
}

static void put_band(void *user, int band, int worker) {
    (void)worker;
    const Putting *putting = user;
    int columns = putting->world->tiles.columns;
    const uint8_t *bytes = putting->planes->values->bytes + putting->starts[band];
    TileValues tile;
    for (int column = 0; column < columns; column++) {
        if (!putting->planes->tiles->bytes[band * columns + column]) continue;
        SiltRect rect = tile_rect(putting->world, column, band);
        decode(putting, bytes, cells_of(rect), &tile);
        field_write(putting->world, putting->field, rect, &tile, rect.width);
        bytes += cells_of(rect) * putting->field->size;
    }
}

/* A band with every tile stored will have all its memory written. */
static void reserve_band(void *user, int band, int worker) {
    (void)worker;
    const Putting *putting = user;
    size_t columns = (size_t)putting->world->tiles.columns;
    if (memchr(putting->planes->tiles->bytes + (size_t)band * columns, 0, columns)) return;
    const SiltField *field = &putting->field->shown;
    SiltRect rect = tile_rect(putting->world, 0, band);
    memory_expect_writes(silt_cell(field, 0, rect.y),
                         (size_t)(rect.height * field->stride) * putting->field->size);
}

void planes_reserve(SiltWorld *world, Field *field, const Planes *planes) {
    if (planes->tiles && field->shown.data)
        pool_run(world->pool, world->tiles.bands, reserve_band,
                 &(Putting){.world = world, .field = field, .planes = planes});
}

void planes_put(SiltWorld *world, Field *field, const Planes *planes, const SiltMaterial *ids) {
    Putting putting = {.world = world, .field = field, .planes = planes, .ids = ids};
    if (!planes->values->size) return;
    if (!planes->tiles) {
        const SiltHost *host = &world->core->host;
        decode(&putting, planes->values->bytes, planes->values->size / field->size,
               field->shown.data);
        host->changed(host, &field->shown,
                      (SiltRect){0, 0, world->state.width, world->state.height});
        return;
    }
    const uint8_t *stored = planes->tiles->bytes;
    size_t start = 0;
    for (int band = 0; band < world->tiles.bands; band++) {
        putting.starts[band] = start;
        for (int column = 0; column < world->tiles.columns; column++)
            if (*stored++) start += cells_of(tile_rect(world, column, band)) * field->size;
    }
    pool_run(world->pool, world->tiles.bands, put_band, &putting);
}

void planes_release(Planes *planes) {
    blob_release(planes->tiles);
    blob_release(planes->values);
    *planes = (Planes){0};
}
