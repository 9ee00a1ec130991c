/* The list of what lies outside the window, and its bytes in saves. */
#include <stdlib.h>

#include "modules/endless/outside.h"

enum { FORMAT = 1, FARTHEST_CELL = FARTHEST_ORIGIN + SILT_MAX_SIDE };

int rect_without(SiltRect rect, SiltRect hole, SiltRect parts[4]) {
    hole = region_overlap(rect, hole);
    if (!hole.width) return parts[0] = rect, 1;
    int right = hole.x + hole.width, bottom = hole.y + hole.height, count = 0;
    const SiltRect sides[] = {{rect.x, rect.y, hole.x - rect.x, rect.height},
                              {right, rect.y, rect.x + rect.width - right, rect.height},
                              {hole.x, rect.y, hole.width, hole.y - rect.y},
                              {hole.x, bottom, hole.width, rect.y + rect.height - bottom}};
    for (int i = 0; i < 4; i++)
        if (sides[i].width && sides[i].height) parts[count++] = sides[i];
    return count;
}

static void *with_room(void *items, size_t count, size_t *room, size_t size) {
    if (count < *room) return items;
    void *more = realloc(items, (2 * count + 8) * size);
    if (more) *room = 2 * count + 8;
    return more;
}

bool atlas_add_piece(Atlas *atlas, Piece piece) {
    Piece *all = with_room(atlas->pieces, atlas->piece_count, &atlas->piece_room, sizeof piece);
    if (all) (atlas->pieces = all)[atlas->piece_count++] = piece;
    return all;
}

bool atlas_add_thing(Atlas *atlas, const Thing *thing) {
    if (!thing->bytes) return false;
    Thing *all = with_room(atlas->things, atlas->thing_count, &atlas->thing_room, sizeof *thing);
    if (all) (atlas->things = all)[atlas->thing_count++] = *thing;
    else blob_release(thing->bytes);
    return all;
}

void atlas_free(Atlas *atlas) {
    for (size_t i = 0; i < atlas->thing_count; i++) blob_release(atlas->things[i].bytes);
    free(atlas->things);
    free(atlas->pieces);
    *atlas = (Atlas){0};
}

/* ---- Saving: little-endian words of 32 bits ---- */

static void put_words(const SiltWriter *writer, const int64_t *words, size_t count) {
    char bytes[8 * sizeof(uint32_t)];
    for (size_t i = 0; i < 4 * count; i++) bytes[i] = (char)((uint64_t)words[i / 4] >> i % 4 * 8);
    writer->write(writer->user, bytes, 4 * count);
}

void atlas_write(const Atlas *atlas, const SiltWriter *writer) {
    if (!atlas->origin.x && !atlas->origin.y && !atlas->piece_count && !atlas->thing_count) return;
    const int64_t heading[] = {FORMAT, atlas->origin.x, atlas->origin.y,
                               (int64_t)atlas->piece_count, (int64_t)atlas->thing_count};
    put_words(writer, heading, 5);
    for (size_t i = 0; i < atlas->piece_count; i++) {
        Piece piece = atlas->pieces[i];
        const int64_t words[] = {
            piece.rect.x,   piece.rect.y,   piece.rect.width,     piece.rect.height,
            piece.corner.x, piece.corner.y, (uint32_t)piece.page, (uint32_t)(piece.page >> 32)};
        put_words(writer, words, 8);
    }
    for (size_t i = 0; i < atlas->thing_count; i++) {
        const Thing *thing = &atlas->things[i];
        const int64_t words[] = {thing->box.x, thing->box.y, thing->box.width, thing->box.height,
                                 (int64_t)thing->bytes->size};
        put_words(writer, words, 5);
        writer->write(writer->user, thing->owner, sizeof thing->owner);
        writer->write(writer->user, (const char *)thing->bytes->bytes, thing->bytes->size);
    }
}

typedef struct Words {
    const uint8_t *at;
    size_t left;
    bool failed;
} Words;

static const uint8_t *take_bytes(Words *words, size_t size) {
    words->failed |= size > words->left;
    if (words->failed) return NULL;
    words->left -= size;
    words->at += size;
    return words->at - size;
}

static uint32_t take_word(Words *words) {
    const uint8_t *bytes = take_bytes(words, 4);
    uint32_t word = 0;
    for (int i = 0; bytes && i < 4; i++) word |= (uint32_t)bytes[i] << 8 * i;
    return word;
}

static int take_between(Words *words, int least, int most) {
    int32_t number = (int32_t)take_word(words);
    words->failed |= number < least || number > most;
    return words->failed ? least : number;
}

static SiltPoint take_point(Words *words, int farthest) {
    int x = take_between(words, -farthest, farthest);
    return (SiltPoint){x, take_between(words, -farthest, farthest)};
}

static SiltRect take_rect(Words *words, int longest) {
    SiltPoint corner = take_point(words, FARTHEST_CELL);
    int width = take_between(words, 1, longest);
    return (SiltRect){corner.x, corner.y, width, take_between(words, 1, longest)};
}

static bool take_piece(Words *words, Atlas *atlas) {
    Piece piece = {.rect = take_rect(words, PAGE_SIDE)};
    piece.corner.x = take_between(words, piece.rect.x - PAGE_SIDE, piece.rect.x);
    piece.corner.y = take_between(words, piece.rect.y - PAGE_SIDE, piece.rect.y);
    piece.page = take_word(words);
    piece.page |= (uint64_t)take_word(words) << 32;
    return !words->failed && atlas_add_piece(atlas, piece);
}

static bool take_thing(Words *words, Atlas *atlas) {
    Thing thing = {.box = take_rect(words, SILT_MAX_SIDE)};
    size_t size = take_word(words);
    const uint8_t *owner = take_bytes(words, sizeof thing.owner), *bytes = take_bytes(words, size);
    if (!owner || !bytes || owner[sizeof thing.owner - 1]) return false;
    memcpy(thing.owner, owner, sizeof thing.owner);
    thing.bytes = blob_copy(bytes, size);
    return atlas_add_thing(atlas, &thing);
}

bool atlas_read(Atlas *atlas, const void *bytes, size_t size) {
    Words words = {bytes, size, false};
    bool good = take_word(&words) == FORMAT;
    atlas->origin = take_point(&words, FARTHEST_ORIGIN);
    uint32_t pieces = take_word(&words), things = take_word(&words);
    while (good && pieces--) good = take_piece(&words, atlas);
    while (good && things--) good = take_thing(&words, atlas);
    if (good && !words.failed && !words.left) return true;
    atlas_free(atlas);
    return false;
}
