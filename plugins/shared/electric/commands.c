/* The commands `battery` and `flip`, and the tool that works switches. */
#include <stdlib.h>

#include "electric.h"

enum { PLUS, MINUS, VOLTS, CONNECTED };

/* ---- battery ---- */

static void grow_rect(void *user, int y, int from, int to) {
    SiltRect *rect = user;
    if (!rect->height) *rect = (SiltRect){from, y, to - from, 0};
    rect->height++;
}

/* The cells of a rect, rounded and clipped as a shape's are. */
static SiltRect cells_of(const SiltHost *host, const SiltValue *numbers) {
    SiltValue named = *numbers;
    named.name = "rect";
    const SiltValue *members[] = {&named};
    SiltRect rect = {0};
    host->cover(host, &(SiltValue){.count = 1, .items = members}, grow_rect, &rect);
    return rect;
}

static bool overlap(SiltRect one, SiltRect other) {
    return one.x < other.x + other.width && other.x < one.x + one.width &&
           one.y < other.y + other.height && other.y < one.y + one.height;
}

static bool same_rect(SiltRect one, SiltRect other) {
    return memcmp(&one, &other, sizeof one) == 0;
}

static bool refuse(const SiltHost *host, const SiltValue *value, const char *why) {
    host->report(host, SILT_ERROR, value->place, "%s", why);
    return false;
}

static bool check_battery(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    for (int i = PLUS; i <= MINUS; i++) {
        const SiltValue *rect = arguments->items[i];
        if (rect->items[2]->number <= 0 || rect->items[3]->number <= 0)
            return refuse(host, rect,
                          "a contact is [x, y, width, height], and its size must be above 0");
    }
    return true;
}

/* Drops any battery on the same two rects, whichever way round. */
static void disconnect(Electric *electric, const Terminals *pair) {
    int kept = 0;
    for (int i = 0; i < electric->terminal_count; i++) {
        const Terminals *old = &electric->terminals[i];
        if (!(same_rect(old->plus, pair->plus) && same_rect(old->minus, pair->minus)) &&
            !(same_rect(old->plus, pair->minus) && same_rect(old->minus, pair->plus)))
            electric->terminals[kept++] = *old;
    }
    electric->terminal_count = kept;
}

static bool run_battery(const SiltHost *host, void *state, const SiltValue *arguments) {
    Electric *electric = state;
    const SiltValue *const *items = arguments->items;
    Terminals pair = {cells_of(host, items[MINUS]), cells_of(host, items[PLUS]),
                      items[VOLTS]->number};
    if (overlap(pair.plus, pair.minus))
        return refuse(host, items[MINUS],
                      "`plus` and `minus` overlap, and no cell can be held at two voltages");
    disconnect(electric, &pair);
    if (items[CONNECTED]->number != 0 && electric->terminal_count == MOST_TERMINALS) {
        host->report(host, SILT_ERROR, arguments->place,
                     "this is past the limit of %d `battery` commands at once; take one away with "
                     "`connected: false`",
                     MOST_TERMINALS);
        return false;
    }
    if (items[CONNECTED]->number != 0) electric->terminals[electric->terminal_count++] = pair;
    watch_hurry(host, electric);
    return true;
}

/* ---- flip ---- */

typedef struct Flipper {
    const SiltHost *host;
    const Electric *electric;
    Buffer cells;  /* of Flip */
    uint8_t *seen; /* a bit for each cell of the world */
    bool failed;
} Flipper;

typedef struct Flip {
    SiltPoint cell;
    SiltMaterial material;
} Flip;

/* Lists a cell once, if it flips and is `wanted`; SILT_KEEP wants any. */
static void offer(Flipper *flipper, SiltPoint cell, SiltMaterial wanted) {
    const SiltHost *host = flipper->host;
    if (!silt_locate(host->world, &cell)) return;
    SiltMaterial material = (SiltMaterial)host->get(host, host->material, cell.x, cell.y);
    int at = cell.y * host->world->width + cell.x;
    if ((wanted != SILT_KEEP && material != wanted) ||
        !flipper->electric->flips->values[material]->given || flipper->seen[at / 8] >> at % 8 & 1)
        return;
    flipper->seen[at / 8] |= (uint8_t)(1 << at % 8);
    Flip *flip = buffer_add(flipper->host, &flipper->cells, 1, sizeof *flip);
    if (flip) *flip = (Flip){cell, material};
    flipper->failed |= !flip;
}

static void offer_row(void *user, int y, int from, int to) {
    for (int x = from; x < to; x++) offer(user, (SiltPoint){x, y}, SILT_KEEP);
}

static bool run_flip(const SiltHost *host, void *state, const SiltValue *arguments) {
    Electric *electric = state;
    size_t area = (size_t)host->world->width * (size_t)host->world->height;
    Flipper flipper = {host, electric, {0}, calloc(area / 8 + 1, 1), false};
    if (flipper.seen) host->cover(host, arguments, offer_row, &flipper);
    for (size_t i = 0; i < flipper.cells.count; i++) {
        Flip flip = ((const Flip *)flipper.cells.items)[i];
        for (int side = 0; side < SIDES; side++)
            offer(&flipper, cell_beside(flip.cell, side), flip.material);
    }
    bool done = flipper.seen && !flipper.failed;
    for (size_t i = 0; done && i < flipper.cells.count; i++) {
        Flip flip = ((const Flip *)flipper.cells.items)[i];
        host->become(host, flip.cell.x, flip.cell.y,
                     electric->flips->values[flip.material]->material, SILT_REACTED);
    }
    if (done) watch_hurry(host, electric);
    free(flipper.seen);
    buffer_free(&flipper.cells);
    return done || refuse(host, arguments, "there is not enough memory to flip that");
}

bool commands_declare(const SiltHost *host) {
    static const SiltKeyDesc length = {
        .type = SILT_LENGTH, .min = -SILT_MAX_SIDE, .max = SILT_MAX_SIDE};
#define CONTACT .type = SILT_LIST, .item = &length, .min = 4, .max = 4, .required = true
    static const SiltKeyDesc arguments[] = {
        {.name = "plus", CONTACT, .help = "[x, y, width, height] of the cells held at `volts`."},
        {.name = "minus", CONTACT, .help = "The same, held at 0."},
        {.name = "volts", VOLTS_KEY, .fallback = 3, .help = "It gives this whatever is drawn."},
        {.name = "connected",
         .type = SILT_FLAG,
         .fallback = 1,
         .help = "False takes away the battery that is on these two rects."},
        {0}};
    static const SiltCommandDesc battery = {
        .name = "battery",
        .help = "An ideal source. It replaces any on the same two rects.",
        .arguments = arguments,
        .check = check_battery,
        .run = run_battery};
    static const SiltKeyDesc none[] = {{0}};
    static const SiltCommandDesc flip = {.name = "flip",
                                         .help = "Throws each switch that the shape touches.",
                                         .arguments = none,
                                         .shaped = true,
                                         .run = run_flip};
    static const SiltToolDesc tool = {
        .name = "flip",
        .icon = "M2 16 4 16 O6 16 2 O18 16 2 M20 16 22 16 M7.5 14.5 17 6.5",
        .rank = 30,
        .help = "Click a switch to open or close it.",
        .gesture = SILT_CLICK,
        .command = "flip: {circle: [$x, $y, 2]}"};
    return host->command(host, &battery) && host->command(host, &flip) && host->tool(host, &tool);
}
