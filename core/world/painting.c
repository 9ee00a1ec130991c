/* The commands that place matter: fill and map. */
#include <math.h>
#include <stdlib.h>

#include "world/commands.h"
#include "world/shapes.h"

/* What the plugins' arguments need at each cell. */
typedef struct Brush {
    const SiltHost *host;
    struct BrushPart {
        const FillArgument *argument;
        const SiltValue *value;
    } * parts;
    size_t count;
} Brush;

static bool brush_open(Brush *brush, const SiltHost *host, const SiltValue *arguments) {
    const List *all = &world_of(host)->registry.fill_arguments;
    *brush = (Brush){host, calloc(all->count + 1, sizeof *brush->parts), all->count};
    if (!brush->parts) return world_out_of_memory(world_of(host));
    for (size_t i = 0; i < all->count; i++) {
        const FillArgument *argument = all->items[i];
        brush->parts[i] =
            (struct BrushPart){argument, silt_member(arguments, argument->desc.key.name)};
    }
    return true;
}

static bool brush_check(const SiltHost *host, const SiltValue *arguments) {
    const List *all = &world_of(host)->registry.fill_arguments;
    for (size_t i = 0; i < all->count; i++) {
        const FillArgument *argument = all->items[i];
        const SiltValue *value = silt_member(arguments, argument->desc.key.name);
        if (argument->desc.check && value->given &&
            !argument->desc.check(&argument->plugin->host, argument->plugin->state, value))
            return false;
    }
    return true;
}

static bool may_refuse(const Brush *brush, size_t part) {
    const SiltFillDesc *desc = &brush->parts[part].argument->desc;
    return desc->allow && desc->allow_views & brush->host->world->view;
}

static bool brush_allows(const Brush *brush, SiltPoint cell, SiltMaterial material) {
    for (size_t i = 0; i < brush->count; i++) {
        const FillArgument *argument = brush->parts[i].argument;
        if (may_refuse(brush, i) &&
            !argument->desc.allow(&argument->plugin->host, argument->plugin->state,
                                  brush->parts[i].value, cell, material))
            return false;
    }
    return true;
}

static void brush_place(const Brush *brush, SiltPoint cell, SiltMaterial material) {
    SiltWorld *world = world_of(brush->host);
    if (world->may_place && !world->may_place(world, cell, material)) return;
    bool taken = false;
    for (size_t i = 0; i < brush->count && !taken; i++) {
        const FillArgument *argument = brush->parts[i].argument;
        const Plugin *plugin = argument->plugin;
        taken = argument->desc.take && argument->desc.take(&plugin->host, plugin->state,
                                                           brush->parts[i].value, cell, material);
    }
    if (!taken) brush->host->become(brush->host, cell.x, cell.y, material, SILT_CREATED);
    for (size_t i = 0; i < brush->count; i++) {
        const FillArgument *argument = brush->parts[i].argument;
        if (argument->desc.finish && brush->parts[i].value->given)
            argument->desc.finish(&argument->plugin->host, argument->plugin->state,
                                  brush->parts[i].value, cell);
    }
}

void place_plainly(const SiltHost *host, SiltPoint cell, SiltMaterial material) {
    const List *all = &world_of(host)->registry.fill_arguments;
    for (size_t i = 0; i < all->count; i++) {
        const FillArgument *argument = all->items[i];
        const Plugin *plugin = argument->plugin;
        SiltValue value = {.name = argument->desc.key.name, .number = argument->desc.key.fallback};
        if (argument->desc.take &&
            argument->desc.take(&plugin->host, plugin->state, &value, cell, material))
            return;
    }
    host->become(host, cell.x, cell.y, material, SILT_CREATED);
}

/* ---- fill ---- */

enum { FILL_MATERIAL, FILL_MIX, FILL_SHARE, FILL_SOFTNESS, FILL_OVER };

static const SiltKeyDesc any_material = {.type = SILT_MATERIAL}, any_share = {.type = SILT_CHANCE};

static const SiltKeyDesc fill_keys[] = {
    {.name = "material", .type = SILT_MATERIAL, .help = "What to fill with."},
    {.name = "mix",
     .type = SILT_MAP,
     .key = &any_material,
     .item = &any_share,
     .help = "Materials with their shares of the cells; the rest are left alone."},
    {.name = "share",
     .type = SILT_CHANCE,
     .fallback = 1,
     .help = "The chance that a cell is filled at all."},
    {.name = "softness",
     .type = SILT_NUMBER,
     .max = 1,
     .help = "The part of a circle's or line's radius over which the share fades out."},
    {.name = "over", .type = SILT_SELECTOR, .help = "Fills only the cells that hold one of these."},
    {0},
};

static bool check_fill(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    static const double rounding = 1e-9;
    const SiltValue *mix = arguments->items[FILL_MIX];
    if (!brush_check(host, arguments)) return false;
    if (mix->given == arguments->items[FILL_MATERIAL]->given)
        return world_fail(world_of(host), arguments->place,
                          mix->given ? "`fill` takes `material` or `mix`, not both"
                                     : "`fill` needs a `material` or a `mix`");
    double total = 0;
    for (size_t i = 0; i < mix->count; i++) total += mix->items[i]->number;
    return total <= 1 + rounding ||
           world_fail(world_of(host), mix->place,
                      "the shares in a `mix` add up to at most 1 (100%%), and these make %d%%",
                      (int)ceil(total * 100 - rounding));
}

typedef struct Fill {
    Brush brush;
    const SiltValue *const *arguments;
    uint64_t key;
    bool soft, asking, refused;
    Capsule capsule;
} Fill;

static double share_at(const Fill *fill, int x, int y) {
    double share = fill->arguments[FILL_SHARE]->number;
    if (!fill->soft) return share;
    double inward =
        1 - sqrt(capsule_distance_squared(&fill->capsule, x, y)) / (fill->capsule.radius + 0.5);
    return share * fmin(1, inward / fill->arguments[FILL_SOFTNESS]->number);
}

static SiltMaterial material_at(const Fill *fill, int x, int y) {
    const SiltValue *mix = fill->arguments[FILL_MIX];
    if (!mix->given) return fill->arguments[FILL_MATERIAL]->material;
    double left = silt_uniform(silt_random(fill->key, x, y, 1));
    for (size_t i = 0; i < mix->count; i++) {
        left -= mix->items[i]->number;
        if (left < 0) return mix->items[i]->key->material;
    }
    return SILT_KEEP;
}

/* From above, that may be its solid or anything that lies loose there. */
static bool holds_one_of(const SiltHost *host, const SiltValue *selector, int x, int y) {
    if (silt_selects(selector, (SiltMaterial)host->get(host, host->material, x, y))) return true;
    SiltPortion loose[2 * SILT_MAX_PORTIONS];
    size_t count = host->world->view == SILT_TOP
                       ? silt_portions(world_of(host), x, y, loose, sizeof loose / sizeof *loose)
                       : 0;
    for (size_t i = 0; i < count; i++)
        if (silt_selects(selector, loose[i].material)) return true;
    return false;
}

static void fill_row(void *user, int y, int from, int to) {
    Fill *fill = user;
    const SiltHost *host = fill->brush.host;
    const SiltValue *over = fill->arguments[FILL_OVER];
    for (int x = from; x < to; x++) {
        if (over->given && !holds_one_of(host, over, x, y)) continue;
        if (silt_uniform(silt_random(fill->key, x, y, 0)) >= share_at(fill, x, y)) continue;
        SiltMaterial material = material_at(fill, x, y);
        if (material == SILT_KEEP || fill->refused) continue;
        if (fill->asking) fill->refused = !brush_allows(&fill->brush, (SiltPoint){x, y}, material);
        else brush_place(&fill->brush, (SiltPoint){x, y}, material);
    }
}

static bool run_fill(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    Fill fill = {.arguments = arguments->items};
    if (!brush_open(&fill.brush, host, arguments)) return false;
    fill.key = host->random_key(host, "fill");
    fill.soft = fill.arguments[FILL_SOFTNESS]->number > 0 &&
                shape_capsule(host->world, arguments, &fill.capsule);
    for (size_t i = 0; i < fill.brush.count; i++) fill.asking |= may_refuse(&fill.brush, i);
    if (fill.asking) host->cover(host, arguments, fill_row, &fill);
    fill.asking = false;
    if (!fill.refused) host->cover(host, arguments, fill_row, &fill);
    free(fill.brush.parts);
    return !fill.refused;
}

/* ---- map ---- */

enum { MAP_ORIGIN, MAP_LEGEND, MAP_ROWS };

static const SiltKeyDesc any_length = {
    .type = SILT_LENGTH, .min = -SILT_MAX_SIDE, .max = SILT_MAX_SIDE};
static const SiltKeyDesc any_text = {.type = SILT_TEXT};

static const SiltKeyDesc map_keys[] = {
    {.name = "origin",
     .type = SILT_LIST,
     .item = &any_length,
     .min = 2,
     .max = 2,
     .help = "[x, y] of the first character; default [0, 0]."},
    {.name = "legend",
     .type = SILT_MAP,
     .item = &any_material,
     .required = true,
     .help = "The material for each character. A space or dot that is not here changes nothing."},
    {.name = "rows",
     .type = SILT_LIST,
     .item = &any_text,
     .required = true,
     .help = "Lines of characters, one for each cell."},
    {0},
};

/* The bytes in the first UTF-8 character of text that is not empty. */
static size_t character_bytes(const char *text) {
    size_t count = 1;
    while (((uint8_t)text[count] & 0xC0) == 0x80) count++;
    return count;
}

static const SiltValue *legend_entry(const SiltValue *legend, const char *character) {
    size_t bytes = character_bytes(character);
    for (size_t i = 0; i < legend->count; i++)
        if (strncmp(legend->items[i]->name, character, bytes) == 0) return legend->items[i];
    return NULL;
}

static bool check_map(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltValue *legend = arguments->items[MAP_LEGEND], *rows = arguments->items[MAP_ROWS];
    if (!brush_check(host, arguments)) return false;
    for (size_t i = 0; i < legend->count; i++) {
        const char *key = legend->items[i]->name;
        if (!*key || key[character_bytes(key)])
            return world_fail(world_of(host), legend->items[i]->place,
                              "a legend's keys are single characters, and \"%s\" is not", key);
    }
    for (size_t y = 0; y < rows->count; y++)
        for (const char *at = rows->items[y]->text; *at; at += character_bytes(at))
            if (*at != ' ' && *at != '.' && !legend_entry(legend, at))
                return world_fail(world_of(host), rows->items[y]->place,
                                  "row %zu of the map has \"%.*s\", which is not in the legend",
                                  y + 1, (int)character_bytes(at), at);
    return true;
}

static bool run_map(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltState *world = host->world;
    const SiltValue *origin = arguments->items[MAP_ORIGIN], *rows = arguments->items[MAP_ROWS];
    int left = origin->given ? (int)floor(length_in_cells(origin->items[0], world->width)) : 0;
    int y = origin->given ? (int)floor(length_in_cells(origin->items[1], world->height)) : 0;
    Brush brush;
    if (!brush_open(&brush, host, arguments)) return false;
    for (size_t row = 0; row < rows->count && y < world->height; row++, y++) {
        const char *at = rows->items[row]->text;
        for (int x = left; *at && x < world->width; x++, at += character_bytes(at)) {
            const SiltValue *entry = legend_entry(arguments->items[MAP_LEGEND], at);
            if (entry && x >= 0 && y >= 0) brush_place(&brush, (SiltPoint){x, y}, entry->material);
        }
    }
    free(brush.parts);
    return true;
}

static double map_cost(SiltWorld *world, const SiltValue *arguments) {
    (void)world;
    const SiltValue *rows = arguments->items[MAP_ROWS];
    size_t characters = 0;
    for (size_t i = 0; i < rows->count; i++) characters += strlen(rows->items[i]->text);
    return (double)characters;
}

bool declare_painting_commands(const SiltHost *host) {
    SiltCommandDesc fill = {
        "fill", "Fills a shape with a material or a mix.", fill_keys, true, check_fill, run_fill};
    SiltCommandDesc map = {
        "map", "Places matter drawn as rows of characters.", map_keys, false, check_map, run_map};
    if (!host->command(host, &fill) || !host->command(host, &map)) return false;
    registry_find_command(&world_of(host)->registry, map.name)->cost = map_cost;
    return true;
}
