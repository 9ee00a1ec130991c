/* The field `facing`, the argument of `fill` that sets it, and the command and tool `aim`. */
#include <math.h>

#include "logic.h"
#include "silt/plugin/regions.h"
#include "silt/sdk/geometry/trig.h"

enum { NOT_A_FACING = -1, MOST_DIGITS = 4 };

static int degrees_of(const char *text) {
    static const char *const words[WAYS] = {"up", "right", "down", "left"};
    for (int way = 0; way < WAYS; way++)
        if (strcmp(text, words[way]) == 0) return way * FACING_QUARTER;
    char *end;
    long degrees = strtol(text, &end, 10);
    if (end == text || *end || end - text > MOST_DIGITS) return NOT_A_FACING;
    return (int)(degrees % FACING_DEGREES + FACING_DEGREES) % FACING_DEGREES;
}

static bool check_facing(const SiltHost *host, void *state, const SiltValue *value) {
    (void)state;
    if (degrees_of(value->text) != NOT_A_FACING) return true;
    host->report(host, SILT_ERROR, value->place,
                 "`facing` is up, right, down, left, or whole degrees clockwise from up");
    return false;
}

static void face(const SiltHost *host, void *state, const SiltValue *value, SiltPoint cell) {
    const Logic *logic = state;
    if (logic->census.marks[material_at(host, cell)] & MARK_FACES)
        host->set(host, logic->facing, cell.x, cell.y, degrees_of(value->text));
}

/* ---- aim ---- */

typedef struct Aimer {
    const SiltHost *host;
    const Logic *logic;
    ARRAY_OF(SiltPoint) cells;
    uint8_t *seen; /* a bit for each cell of the world */
    bool failed;
} Aimer;

static void offer(Aimer *aimer, SiltPoint cell) {
    int at = cell.y * aimer->host->world->width + cell.x;
    if (!(aimer->logic->census.marks[material_at(aimer->host, cell)] & MARK_FACES) ||
        aimer->seen[at / 8] >> at % 8 & 1)
        return;
    aimer->seen[at / 8] |= (uint8_t)(1 << at % 8);
    aimer->failed |= !array_push(&aimer->cells, cell);
}

static void offer_row(void *user, int y, int from, int to) {
    for (int x = from; x < to; x++) offer(user, (SiltPoint){x, y});
}

static int facing_at(const Aimer *aimer, SiltPoint cell) {
    return (int)aimer->host->get(aimer->host, aimer->logic->facing, cell.x, cell.y);
}

static void gather_lumps(Aimer *aimer) {
    for (size_t i = 0; i < aimer->cells.count; i++)
        for (int way = 0; way < WAYS; way++) {
            SiltPoint cell = aimer->cells.items[i], next = cell_toward(cell, way, 1);
            if (silt_locate(aimer->host->world, &next) &&
                material_at(aimer->host, next) == material_at(aimer->host, cell) &&
                facing_at(aimer, next) == facing_at(aimer, cell))
                offer(aimer, next);
        }
}

static int degrees_toward(double x, double y) {
    int best = 0;
    double most = 0;
    for (int degrees = 0; degrees < FACING_DEGREES; degrees++) {
        double turns = (double)degrees / FACING_DEGREES;
        double along = x * sine_of_turns(turns) - y * cosine_of_turns(turns);
        if (along > most) most = along, best = degrees;
    }
    return best;
}

static bool run_aim(const SiltHost *host, void *state, const SiltValue *arguments) {
    const SiltValue *toward = silt_member(arguments, "toward");
    double x = toward->given ? toward->items[0]->number : 0,
           y = toward->given ? toward->items[1]->number : 0;
    size_t area = (size_t)host->world->width * (size_t)host->world->height;
    Aimer aimer = {.host = host, .logic = state, .seen = calloc(area / 8 + 1, 1)};
    if (aimer.seen) host->cover(host, arguments, offer_row, &aimer);
    gather_lumps(&aimer);
    bool done = aimer.seen && !aimer.failed, turn = x == 0 && y == 0;
    int degrees = degrees_toward(x, y);
    for (size_t i = 0; done && i < aimer.cells.count; i++) {
        SiltPoint cell = aimer.cells.items[i];
        host->set(host, aimer.logic->facing, cell.x, cell.y,
                  turn ? (facing_at(&aimer, cell) + FACING_QUARTER) % FACING_DEGREES : degrees);
    }
    if (!done)
        host->report(host, SILT_ERROR, arguments->place, "there is not enough memory to aim that");
    free(aimer.seen);
    free(aimer.cells.items);
    return done;
}

static bool turn_pasted(const SiltHost *host, void *state, const SiltPlacement *placement,
                        const void *bytes, size_t size) {
    (void)bytes, (void)size;
    const Logic *logic = state;
    SiltRect rect = placement->inside;
    if (!placement->mirror && !placement->turns) return true;
    for (SiltPoint cell = {0, rect.y}; cell.y < rect.y + rect.height; cell.y++)
        for (cell.x = rect.x; cell.x < rect.x + rect.width; cell.x++) {
            if (!(logic->census.marks[material_at(host, cell)] & MARK_FACES) ||
                !silt_replaces(placement, cell))
                continue;
            int degrees = (int)host->get(host, logic->facing, cell.x, cell.y);
            if (placement->mirror) degrees = FACING_DEGREES - degrees;
            host->set(host, logic->facing, cell.x, cell.y,
                      (degrees + placement->turns * FACING_QUARTER) % FACING_DEGREES);
        }
    return true;
}

bool facing_declare(const SiltHost *host, Logic *logic) {
    static const SiltFieldDesc facing = {"facing",
                                         "The way that a cell faces, clockwise from up.",
                                         "degrees",
                                         .type = SILT_U16,
                                         .carried = true,
                                         .keeps = SILT_REACTED,
                                         .max = FACING_DEGREES - 1};
    static const SiltKeyDesc faces = {
        .name = "faces",
        .type = SILT_FLAG,
        .help = "It has a front, which `fill` and `aim` can turn. Otherwise its front is its top."};
    static const SiltFillDesc argument = {
        .key = {.name = "facing",
                .type = SILT_TEXT,
                .help = "For what `faces`: up (the default), right, down, left, or whole degrees "
                        "clockwise from up."},
        .finish = face,
        .check = check_facing};
    static const SiltKeyDesc number = {.min = -1e6, .max = 1e6};
    static const SiltKeyDesc arguments[] = {
        {.name = "toward",
         .type = SILT_LIST,
         .item = &number,
         .min = 2,
         .max = 2,
         .help = "[dx, dy] to face along. With none, or [0, 0], a quarter turn clockwise."},
        {0}};
    static const SiltCommandDesc aim = {
        .name = "aim",
        .help = "Turns each lump that the shape touches, if it `faces`.",
        .arguments = arguments,
        .shaped = true,
        .run = run_aim};
    static const SiltToolDesc tool = {
        .name = "aim",
        .icon = "O7 17 3 M9.5 14.5 20 4 M13 4 20 4 20 11",
        .rank = 29,
        .help = "Drag from a device the way that it should face, or click to turn it.",
        .gesture = SILT_DRAG,
        .command = "aim: {circle: [$x0, $y0, 1], toward: [$dx, $dy]}"};
    static const SiltRegionCalls region = {.paste = turn_pasted};
    logic->facing = host->field(host, &facing);
    logic->faces = host->material_key(host, &faces);
    return host->provide(host, SILT_REGION_SERVICE, SILT_REGION_VERSION, 0, &region) &&
           host->fill_argument(host, &argument) && host->command(host, &aim) &&
           host->tool(host, &tool);
}
