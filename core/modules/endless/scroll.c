/* The command `scroll`: freezes what leaves the window, and thaws or generates what comes in. */
#include <stdlib.h>

#include "modules/endless/outside.h"
#include "modules/lua/script.h"
#include "silt/plugin/endless.h"

enum { SCROLL_BY, SCROLL_FOLLOW };

/* ---- Leaving ---- */

static bool freeze(Endless *endless, SiltRect rect) {
    SiltPoint origin = endless->atlas.origin;
    for (int y = rect.y; y < rect.y + rect.height; y += PAGE_SIDE)
        for (int x = rect.x; x < rect.x + rect.width; x += PAGE_SIDE) {
            SiltRect part = region_overlap((SiltRect){x, y, PAGE_SIDE, PAGE_SIDE}, rect);
            Piece piece = {rect_moved(part, origin.x, origin.y), {x + origin.x, y + origin.y}, 0};
            if (!pages_freeze(endless, part, &piece.page)) return false;
            if (!atlas_add_piece(&endless->atlas, piece))
                return world_no_memory_to(endless->world, "scroll");
        }
    return true;
}

/* ---- Coming in ---- */

/* A cell that is made draws its shade by the tick; here only its place may decide. */
static void shade_by_place(const Endless *endless, SiltRect rect) {
    const SiltHost *host = endless->host;
    SiltPoint origin = endless->atlas.origin;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (host->get(host, host->material, x, y) != SILT_EMPTY)
                host->set(host, &endless->world->shade->shown, x, y,
                          (uint8_t)silt_random(host->world->seed, x + origin.x, y + origin.y, 0));
}

static void generate(const Endless *endless, SiltRect rect) {
    const SiltHost *host = endless->host;
    const SiltValue *hook = endless->generate->value;
    SiltService service = host->find_service(host, SILT_GENERATOR_SERVICE, SILT_GENERATOR_VERSION);
    const SiltGeneratorCalls *calls = service.calls;
    SiltPoint origin = endless->atlas.origin;
    if (hook->given) hooks_generate(endless->world->lua, (int)hook->number, rect, origin);
    else if (calls) calls->generate(service.host, service.state, rect, origin);
    else return;
    shade_by_place(endless, rect);
}

static bool thaw(Endless *endless, Piece piece, SiltRect rect) {
    SiltPoint origin = endless->atlas.origin;
    Archive *region = pages_open(endless, piece.page);
    SiltPaste how = {.at = {piece.corner.x - origin.x, piece.corner.y - origin.y}};
    bool done = region && region_put_within(endless->world, region, &how,
                                            rect_moved(rect, -origin.x, -origin.y), NULL);
    archive_release(region);
    return done || world_fail(endless->world, (SiltPlace){0},
                              "the page of the cells [%d, %d, %d, %d] is damaged, so they are made "
                              "afresh",
                              rect.x, rect.y, rect.width, rect.height);
}

/* Takes a rectangle out of a list of pieces. False if there was no memory for what is left. */
static bool cut(Atlas *atlas, SiltRect hole) {
    size_t count = atlas->piece_count, left = 0;
    bool good = true;
    for (size_t i = 0; i < count; i++) {
        Piece piece = atlas->pieces[i];
        SiltRect parts[4];
        int part_count = rect_without(piece.rect, hole, parts);
        for (int k = 0; k < part_count; k++) {
            piece.rect = parts[k];
            if (k) good &= atlas_add_piece(atlas, piece);
            else atlas->pieces[left++] = piece;
        }
    }
    for (size_t i = count; i < atlas->piece_count; i++) atlas->pieces[left++] = atlas->pieces[i];
    atlas->piece_count = left;
    return good;
}

static void uncover(Endless *endless, SiltRect bare) {
    Atlas *atlas = &endless->atlas, unseen = {0};
    SiltPoint origin = atlas->origin;
    bare = rect_moved(bare, origin.x, origin.y);
    bool good = atlas_add_piece(&unseen, (Piece){.rect = bare});
    for (size_t i = 0; i < atlas->piece_count; i++) {
        SiltRect rect = region_overlap(atlas->pieces[i].rect, bare);
        if (rect.width && thaw(endless, atlas->pieces[i], rect)) good &= cut(&unseen, rect);
    }
    for (size_t i = 0; i < unseen.piece_count; i++)
        generate(endless, rect_moved(unseen.pieces[i].rect, -origin.x, -origin.y));
    if (!cut(atlas, bare) || !good) world_no_memory_to(endless->world, "scroll");
    atlas_free(&unseen);
}

static bool move_window(Endless *endless, SiltPoint by) {
    Atlas *atlas = &endless->atlas;
    SiltRect window = window_of(endless), parts[4];
    size_t pieces = atlas->piece_count;
    if (!things_lift(endless)) return false;
    bool good = true;
    for (int i = rect_without(window, rect_moved(window, by.x, by.y), parts); good && i-- > 0;)
        good = freeze(endless, parts[i]);
    good = good && window_slide(endless->world, (SiltPoint){-by.x, -by.y});
    if (good) {
        atlas->origin = (SiltPoint){atlas->origin.x + by.x, atlas->origin.y + by.y};
        for (int i = rect_without(window, rect_moved(window, -by.x, -by.y), parts); i-- > 0;)
            uncover(endless, parts[i]);
    } else {
        atlas->piece_count = pieces;
    }
    things_return(endless);
    pages_sweep(endless);
    return good;
}

/* ---- The command ---- */

/* Nothing until it is well off the middle, so that pacing to and fro does not shake the window. */
static int steps_to_centre(int place, int side, int tile) {
    int off = place - side / 2;
    if (abs(off) <= tile / 2 + side / 8) return 0;
    return (off + (off > 0 ? tile : -tile) / 2) / tile * tile;
}

static SiltPoint way_to(const Endless *endless, const SiltValue *selector) {
    const SiltWorld *world = endless->world;
    SiltRect window = window_of(endless);
    SiltPoint found = {window.width / 2, window.height / 2}, middle = found;
    SiltMaterial row[SILT_MAX_SIDE];
    for (int y = 0, least = INT32_MAX; y < window.height; y++) {
        silt_read(world, &world->material->shown, &(SiltRect){0, y, window.width, 1}, row);
        for (int x = 0; x < window.width; x++) {
            if (!silt_selects(selector, row[x])) continue;
            int distance = abs(x - middle.x) + abs(y - middle.y);
            if (distance < least) least = distance, found = (SiltPoint){x, y};
        }
    }
    return (SiltPoint){steps_to_centre(found.x, window.width, SILT_TILE_WIDTH),
                       steps_to_centre(found.y, window.height, SILT_TILE_HEIGHT)};
}

static SiltPoint point_in(const SiltValue *pair) {
    return (SiltPoint){(int)pair->items[0]->number, (int)pair->items[1]->number};
}

static bool check(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltValue *by = arguments->items[SCROLL_BY];
    if (by->given == arguments->items[SCROLL_FOLLOW]->given)
        return world_fail(world_of(host), arguments->place,
                          "give `scroll` one of `by` and `follow`");
    if (!by->given) return true;
    SiltPoint way = point_in(by);
    return (way.x % SILT_TILE_WIDTH == 0 && way.y % SILT_TILE_HEIGHT == 0) ||
           world_fail(world_of(host), by->place,
                      "the window moves by whole tiles: multiples of %d cells across, and %d down",
                      SILT_TILE_WIDTH, SILT_TILE_HEIGHT);
}

static bool run(const SiltHost *host, void *state, const SiltValue *arguments) {
    Endless *endless = state;
    const SiltValue *given = arguments->items[SCROLL_BY];
    if (endless->endless->value->number == 0)
        return world_fail(world_of(host), arguments->place,
                          "only a scene with `endless: true` can scroll");
    if (endless->beginning) {
        endless->beginning = false;
        uncover(endless, window_of(endless));
        return true;
    }
    SiltPoint origin = endless->atlas.origin;
    SiltPoint by =
        given->given ? point_in(given) : way_to(endless, arguments->items[SCROLL_FOLLOW]);
    if (abs(origin.x + by.x) > FARTHEST_ORIGIN || abs(origin.y + by.y) > FARTHEST_ORIGIN)
        return world_fail(world_of(host), arguments->place,
                          "this is past the limit of 2^29 cells from the start");
    return (!by.x && !by.y) || move_window(endless, by);
}

bool scroll_declare(const SiltHost *host) {
    static const SiltKeyDesc distance = {
        .type = SILT_INTEGER, .min = -FARTHEST_ORIGIN, .max = FARTHEST_ORIGIN};
    static const SiltKeyDesc keys[] = {
        {.name = "by",
         .type = SILT_LIST,
         .min = 2,
         .max = 2,
         .item = &distance,
         .help = "[dx, dy] in cells, which are multiples of 64 and of 16."},
        {.name = "follow",
         .type = SILT_SELECTOR,
         .help = "Or as far as keeps the most central such cell near the middle."},
        {0}};
    static const SiltCommandDesc scroll = {.name = "scroll",
                                           .help = "Moves the window on an endless world.",
                                           .arguments = keys,
                                           .check = check,
                                           .run = run};
    return host->command(host, &scroll);
}
