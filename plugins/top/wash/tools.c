/* What a hand does to the paper: the brush, the marker, the sponge and the eraser. */
#include <math.h>

#include "wash.h"

/* The tooth's height, in deviations, that a brush reaches down to at no pressure and at full. */
static const float lightest_reach = 2, heaviest_reach = -3.6F, reach_softness = 0.6F;
/* A sponge's holes are where this texture is high. */
static const float sponge_holes = 0.3F;
static const float driest_sponged_wetness = 0.1F, thinnest_sponged_mm = 0.01F;

enum { BRUSH_MATERIAL, BRUSH_WETNESS, BRUSH_STRENGTH, BRUSH_PRESSURE, BRUSH_PATH };
enum { SPONGE_STRENGTH, SPONGE_PATH };

typedef struct Hand {
    const SiltHost *host;
    const Wash *wash;
    const SiltValue *const *arguments;
} Hand;

static float value_at(const Hand *hand, const SiltField *field, SiltPoint cell) {
    return (float)hand->host->get(hand->host, field, cell.x, cell.y);
}

/* Gives how much that added. */
static float raise_to(const Hand *hand, const SiltField *field, SiltPoint cell, float level) {
    float before = value_at(hand, field, cell);
    if (level <= before) return 0;
    hand->host->set(hand->host, field, cell.x, cell.y, level);
    return level - before;
}

static void add_pigment(const Hand *hand, SiltPoint cell, float amount) {
    const SiltField *total = hand->wash->stain.planes[STAIN_TOTAL];
    hand->host->set(hand->host, total, cell.x, cell.y,
                    fmaxf(0, value_at(hand, total, cell) + amount));
}

/* The most mm of this paint that the wet colour in a cell could hold. */
static float paint_present(const Hand *hand, const Paint *paint, SiltPoint cell) {
    float mm = INFINITY;
    for (int i = 0; i < STAIN_DRY; i++)
        if (paint->brings[i] > 0)
            mm = fminf(mm, value_at(hand, hand->wash->stain.planes[i], cell) / paint->brings[i]);
    return mm;
}

/* A brush brings each cell up to its own load and no further, so the pieces of a stroke join
 * without a mark, and other colours mix with it. What cannot soak in is left as a coat on top. */
static void brush_cell(void *user, SiltPoint cell, float contact) {
    const Hand *hand = user;
    const Wash *wash = hand->wash;
    SiltMaterial material = hand->arguments[BRUSH_MATERIAL]->material;
    float reach = lightest_reach + (heaviest_reach - lightest_reach) *
                                       (float)hand->arguments[BRUSH_PRESSURE]->number;
    contact *= fminf(1, (*texture_row(&wash->tooth, cell.x, cell.y) - reach) / reach_softness);
    if (contact <= 0 || !has_paper(wash, cell)) return;
    float wetness = contact * (float)hand->arguments[BRUSH_WETNESS]->number;
    float capacity = (float)wash->capacity->value;
    float strength = (float)hand->arguments[BRUSH_STRENGTH]->number;
    const Paint *paint = &wash->paints[material];
    if (paint->drag == 0 || paint->drag > THICKEST_DRAG) {
        float coat = wetness * capacity * strength - layers_amount(&wash->layers, cell, material);
        layers_add(&wash->layers, cell, material, coat, NAN);
        return;
    }
    float added = raise_to(hand, wash->wetness, cell, wetness), gain = 0;
    layers_release(&wash->layers, cell, material, added * capacity * strength);
    float mm = wetness * capacity * strength - paint_present(hand, paint, cell);
    for (int i = 0; mm > 0 && i < STAIN_DRY; i++) {
        const SiltField *plane = wash->stain.planes[i];
        gain += stain_weight(i) *
                raise_to(hand, plane, cell, value_at(hand, plane, cell) + paint->brings[i] * mm);
    }
    add_pigment(hand, cell, gain);
}

/* Gives how much that took. */
static float take_share(const Hand *hand, const SiltField *field, SiltPoint cell, float share) {
    float before = value_at(hand, field, cell);
    if (before != 0) hand->host->set(hand->host, field, cell.x, cell.y, before - before * share);
    return before * share;
}

/* A sponge takes standing liquid first, and then the paper's water with what is loose in it. */
static void sponge_cell(void *user, SiltPoint cell, float contact) {
    const Hand *hand = user;
    const Wash *wash = hand->wash;
    const Layers *layers = &wash->layers;
    float grip =
        fminf(1, 1 - sponge_holes * *texture_row(&wash->wobble[0], 3 * cell.x, 3 * cell.y));
    float share = contact * grip * (float)hand->arguments[SPONGE_STRENGTH]->number;
    float depth = value_at(hand, layers->layer[LAYER_LIQUID].total, cell);
    if (!(share > 0)) return;
    Parcel lifted;
    if (layers_scoop(layers, LAYER_LIQUID, cell, depth * share + thinnest_sponged_mm, &lifted) <
        depth)
        return;
    float wetness = value_at(hand, wash->wetness, cell), loss = 0;
    if (wetness <= driest_sponged_wetness) return;
    share *= 1 - driest_sponged_wetness / wetness;
    take_share(hand, wash->wetness, cell, share);
    for (int i = 0; i < STAIN_DRY; i++)
        loss += stain_weight(i) * take_share(hand, wash->stain.planes[i], cell, share);
    add_pigment(hand, cell, -loss);
    for (int i = 0; i < layers->rider_count; i++) take_share(hand, layers->riders[i], cell, share);
}

static bool is_top_view(const SiltHost *host, const SiltValue *arguments, const char *name) {
    if (host->world->view == SILT_TOP) return true;
    host->report(host, SILT_ERROR, arguments->place, "`%s` works on paper, and needs `view: top`",
                 name);
    return false;
}

static bool check_brush(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    return stroke_check(host, arguments, arguments->items[BRUSH_PATH]);
}

static bool check_sponge(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    return stroke_check(host, arguments, arguments->items[SPONGE_PATH]);
}

static bool brush(const SiltHost *host, void *state, const SiltValue *arguments) {
    const Wash *wash = state;
    const SiltValue *material = arguments->items[BRUSH_MATERIAL];
    if (!is_top_view(host, arguments, "brush") || !wash->layers.open) return false;
    if (wash->layers.layer_of[material->material] == LAYER_NONE) {
        host->report(host, SILT_ERROR, material->place,
                     "a brush takes a liquid or a powder, and \"%s\" is neither",
                     host->world->material_names[material->material]);
        return false;
    }
    return stroke_cover(host, wash, arguments, arguments->items[BRUSH_PATH], brush_cell,
                        &(Hand){host, wash, arguments->items});
}

static bool sponge(const SiltHost *host, void *state, const SiltValue *arguments) {
    const Wash *wash = state;
    return is_top_view(host, arguments, "sponge") && wash->layers.open &&
           stroke_cover(host, wash, arguments, arguments->items[SPONGE_PATH], sponge_cell,
                        &(Hand){host, wash, arguments->items});
}

static bool erase(const SiltHost *host, void *state, const SiltValue *keeps, SiltPoint cell,
                  SiltMaterial material) {
    const Wash *wash = state;
    if (!wash->layers.open || material != SILT_EMPTY || keeps->number != 0) return false;
    host->set(host, wash->wetness, cell.x, cell.y, 0);
    host->set(host, wash->exposure, cell.x, cell.y, 0);
    stain_fade(host, &wash->stain, cell.x, cell.y, 1);
    return false;
}

#define WETNESS_KEY                                                                                \
    {                                                                                              \
        .name = "wetness", .max = 1, .fallback = 0.5,                                              \
        .help = "How wet it leaves the paper. Above about 0.6 the edge creeps."                    \
    }
#define STRENGTH_KEY                                                                               \
    {                                                                                              \
        .name = "strength", .max = 4, .fallback = 1,                                               \
        .help = "How much colour is in its water; 1 is the material as it comes."                  \
    }
#define PRESSURE_KEY                                                                               \
    {                                                                                              \
        .name = "pressure", .max = 1, .fallback = 1,                                               \
        .help = "Below 1 it skims the paper, and misses the hollows."                              \
    }
#define BLOT_KEY                                                                                   \
    {                                                                                              \
        .name = "strength", .max = 1, .fallback = 0.5,                                             \
        .help = "The share of the water that it takes up."                                         \
    }

static bool declare_commands(const SiltHost *host) {
    static const SiltKeyDesc brush_keys[] = {{.name = "material",
                                              .type = SILT_MATERIAL,
                                              .required = true,
                                              .help = "What it is dipped in."},
                                             WETNESS_KEY,
                                             STRENGTH_KEY,
                                             PRESSURE_KEY,
                                             PATH_KEY,
                                             {0}};
    static const SiltKeyDesc sponge_keys[] = {BLOT_KEY, PATH_KEY, {0}};
    static const SiltCommandDesc commands[] = {
        {.name = "brush",
         .help = "Top view: paints a liquid into the paper, or a thin coat of anything thicker.",
         .arguments = brush_keys,
         .shaped = true,
         .check = check_brush,
         .run = brush},
        {.name = "sponge",
         .help = "Top view: soaks up standing liquid, and lifts colour that is still wet.",
         .arguments = sponge_keys,
         .shaped = true,
         .check = check_sponge,
         .run = sponge}};
    static const SiltFillDesc eraser = {
        .key = {.name = "keep_stains",
                .type = SILT_FLAG,
                .help = "Top view: filling with `empty` leaves the paper's water and colour."},
        .take = erase};
    return host->command(host, &commands[0]) && host->command(host, &commands[1]) &&
           host->fill_argument(host, &eraser);
}

bool declare_tools(const SiltHost *host) {
    static const SiltKeyDesc brush_options[] = {WETNESS_KEY, STRENGTH_KEY, PRESSURE_KEY, {0}};
    static const SiltKeyDesc sponge_options[] = {BLOT_KEY, {0}};
    static const SiltToolDesc tools[] = {
        {.name = "brush",
         .icon = "M20 4 11 13 M9 13.5 A8 16 2.7 -30 90 3.5 19.5 5.3 16 F",
         .rank = 110,
         .help = "Paints the chosen liquid into the paper. Try one colour into another while wet.",
         .command = "brush: {material: $material, line: [$x0, $y0, $x, $y], width: $width, "
                    "wetness: ${wetness}, strength: ${strength}, pressure: ${pressure}}",
         .options = brush_options},
        {.name = "marker",
         .icon = "M16 3 21 8 11.5 17.5 6.5 12.5 Z M7 15 9 17 7 19 3.5 19 F "
                 "M12 21.5 21 21.5",
         .rank = 109,
         .help = "Draws a line that is too dry to run. Try black marker, then water beside it.",
         .command = "brush: {material: $material, line: [$x0, $y0, $x, $y], width: 3, "
                    "wetness: 0.15, strength: 3}"},
        {.name = "sponge",
         .icon = "M3 7 21 7 21 18 3 18 Z D8 11 1.1 D12 14.5 1.1 D16 11 1.1",
         .rank = 108,
         .help = "Soaks up puddles, and lifts colour that is still wet.",
         .command = "sponge: {line: [$x0, $y0, $x, $y], width: $width, strength: ${strength}}",
         .options = sponge_options}};
    bool declared = declare_commands(host);
    for (size_t i = 0; declared && i < sizeof tools / sizeof *tools; i++)
        declared = host->tool(host, &tools[i]);
    return declared;
}
