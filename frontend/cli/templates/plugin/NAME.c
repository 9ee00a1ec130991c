/* Gives each cell a level, which moves toward a target that the cell's material sets. */
#include <silt/plugin.h>

/* Each world has its own, so a plugin keeps no globals. */
typedef struct State {
    const SiltField *level;
    const SiltKey *target;
    const SiltParam *rate;
} State;

/* Called for each tile that is awake, on several threads at once. */
static void approach(const SiltHost *host, void *user, const SiltSpan *span) {
    const State *state = user;
    SiltRect tile = span->rect;
    float step = (float)state->rate->value;
    bool changed = false;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        const SiltMaterial *materials = silt_cell(host->material, tile.x, y);
        float *levels = silt_cell(state->level, tile.x, y);
        for (int i = 0; i < tile.width; i++) {
            float target = state->target->numbers[materials[i]], level = levels[i];
            if (level == target) continue;
            if (level + step < target) levels[i] = level + step;
            else if (level - step > target) levels[i] = level - step;
            else levels[i] = target;
            changed = true;
        }
    }
    /* This keeps the tile awake. Once every level has arrived, it sleeps and costs nothing. */
    if (changed) host->changed(host, state->level, tile);
}

typedef struct Charging {
    const SiltHost *host;
    const SiltField *level;
    double to;
} Charging;

static void charge_row(void *user, int y, int from, int to) {
    const Charging *charging = user;
    for (int x = from; x < to; x++)
        charging->host->set(charging->host, charging->level, x, y, charging->to);
}

/* The core has checked the arguments, and works out the rows of whichever shape was given. */
static bool charge(const SiltHost *host, void *user, const SiltValue *arguments) {
    const State *state = user;
    Charging charging = {host, state->level, silt_member(arguments, "to")->number};
    host->cover(host, arguments, charge_row, &charging);
    return true;
}

static double read_total(const SiltHost *host, void *user) {
    const State *state = user;
    double total = 0;
    for (int y = 0; y < host->world->height; y++)
        for (int x = 0; x < host->world->width; x++) total += host->get(host, state->level, x, y);
    return total;
}

/* Mixes cyan into the picture where the level is high. */
static void tint(const SiltHost *host, void *user, const SiltCanvas *canvas) {
    const State *state = user;
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            uint32_t *pixel = &canvas->pixels[y * canvas->stride + x];
            if (host->get(host, state->level, x, y) > 0.5)
                *pixel = (*pixel >> 1 & 0x7F7F7F) + 0x10707F;
        }
}

static const SiltFieldDesc LEVEL = {
    .name = "@NAME@_level",
    .help = "How far this cell has come toward its material's target.",
    .type = SILT_F32,
    .high = 1,
    .carried = true,
};

static const SiltKeyDesc TARGET = {
    .name = "@NAME@_target",
    .help = "The level that cells of this material settle at.",
    .type = SILT_NUMBER,
    .max = 1,
};

static const SiltKeyDesc RATE = {
    .name = "rate",
    .help = "The most that a level changes in a sixtieth of a second.",
    .type = SILT_NUMBER,
    .max = 1,
    .fallback = 1.0 / 64,
};

static const SiltSystemDesc APPROACH = {
    .name = "approach",
    .phase = SILT_PHASE_AGE,
    .order = SILT_ORDER_TILES,
    .repeat = SILT_EACH_FRAME,
    .reads = {"material", "@NAME@_level"},
    .writes = {"@NAME@_level"},
    .run = approach,
};

static const SiltKeyDesc CHARGE_ARGUMENTS[] = {
    {.name = "to", .help = "The level to set.", .type = SILT_NUMBER, .max = 1, .fallback = 1},
    {0},
};

static const SiltCommandDesc CHARGE = {
    .name = "@NAME@_charge",
    .help = "Sets the level over a shape.",
    .arguments = CHARGE_ARGUMENTS,
    .shaped = true,
    .run = charge,
};

/* A tool is a command with blanks, which the window fills in from the pointer. */
static const SiltToolDesc CHARGER = {
    .name = "@NAME@_charge",
    .help = "Raises the level of what it passes over.",
    .command = "@NAME@_charge: {line: [$x0, $y0, $x, $y], width: $width}",
    .gesture = SILT_STROKE,
};

static const SiltProbeDesc TOTAL = {
    .name = "total",
    .help = "The sum of every cell's level.",
    .read = read_total,
};

static const SiltLayerDesc TINT = {
    .name = "@NAME@_tint",
    .depth = 10,
    .field = "@NAME@_level",
    .draw = tint,
};

static bool declare(const SiltHost *host, void *user) {
    State *state = user;
    state->level = host->field(host, &LEVEL);
    state->target = host->material_key(host, &TARGET);
    state->rate = host->param(host, &RATE);
    return state->level && state->target && state->rate && host->system(host, &APPROACH) &&
           host->command(host, &CHARGE) && host->tool(host, &CHARGER) &&
           host->probe(host, &TOTAL) && host->layer(host, &TINT);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "@NAME@",
    .about = "Brings each cell's level to its material's target.",
    .state_size = sizeof(State),
    .declare = declare,
};
