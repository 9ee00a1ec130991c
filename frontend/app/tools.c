/* The tools. The front end's own are commands with blanks, just as those of plugins are. */
#include "app/tools.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/input.h"

#define ALONG_STROKE "line: [$x0, $y0, $x, $y], width: $width"
#define COVER(on)                                                                                  \
    {                                                                                              \
        .name = "cover", .type = SILT_FLAG, .fallback = (on),                                      \
        .help = "Draw over other matter too, and not only into empty space."                       \
    }

static const SiltKeyDesc PAINT_OPTIONS[] = {
    {.name = "softness", .max = 1, .fallback = 0.6, .help = "How much it thins toward the rim."},
    {.name = "flow", .min = 0.01, .max = 1, .fallback = 0.5, .help = "The share of cells filled."},
    COVER(false),
    {0},
};
static const SiltKeyDesc SOLID_OPTIONS[] = {COVER(true), {0}};
static const SiltKeyDesc SHAPE_OPTIONS[] = {
    {.name = "hollow", .type = SILT_FLAG, .help = "Draw only the rim, as wide as the brush."},
    COVER(true),
    {0},
};

enum { FLAT = SILT_SIDE | SILT_TOP };

/* These have four more blanks: $facing, $over, $shape and $replaced. */
static const struct {
    SiltToolDesc desc;
    ToolKind kind;
    const char *key;
} OWN_TOOLS[] = {
    {{"paint", "Sprinkle the material with a soft brush.",
      "fill: {material: $material$facing, " ALONG_STROKE
      ", share: ${flow}, softness: ${softness}$over}",
      SILT_STROKE, FLAT, .options = PAINT_OPTIONS},
     TOOL_COMMAND,
     "B"},
    {{"pour", "Fill every cell under the brush.",
      "fill: {material: $material$facing, " ALONG_STROKE "$over}", SILT_STROKE, FLAT,
      .options = SOLID_OPTIONS},
     TOOL_COMMAND,
     "U"},
    {{"erase", "Empty the cells under the brush. The right button does this with any tool.",
      "fill: {material: empty, " ALONG_STROKE "}", SILT_STROKE, FLAT, .options = NULL},
     TOOL_COMMAND,
     "E"},
    {{"line", "Drag a straight line. Shift keeps it level, upright or diagonal.",
      "fill: {material: $material$facing, " ALONG_STROKE "$over}", SILT_DRAG, FLAT,
      .options = SOLID_OPTIONS},
     TOOL_LINE,
     "L"},
    {{"box", "Drag from corner to corner. Shift keeps it square.",
      "fill: {material: $material$facing, $shape$over}", SILT_DRAG, FLAT, .options = SHAPE_OPTIONS},
     TOOL_BOX,
     "D"},
    {{"circle", "Drag outward from the centre.", "fill: {material: $material$facing, $shape$over}",
      SILT_DRAG, FLAT, .options = SHAPE_OPTIONS},
     TOOL_CIRCLE,
     "C"},
    {{"fill", "Flood a connected patch of one material, or of empty space.",
      "fill: {material: $material$facing, flood: [$x, $y]}", SILT_CLICK, FLAT, .options = NULL},
     TOOL_COMMAND,
     "F"},
    {{"replace", "Brush over only the material on which the stroke began.",
      "fill: {material: $material$facing, " ALONG_STROKE ", over: {exactly: $replaced}}",
      SILT_STROKE, FLAT, .options = NULL},
     TOOL_REPLACE,
     "R"},
    {{"pick", "Take up the material that you click on. Alt and a click does this with any tool.",
      "", SILT_CLICK, FLAT, .options = NULL},
     TOOL_PICK,
     "I"},
    {{"select", "Drag a box to copy, cut, flip, rotate or keep as a stamp.", "", SILT_DRAG, FLAT,
      .options = NULL},
     TOOL_SELECT,
     "S"},
    {{"pan", "Drag the world, and zoom with the wheel. The middle button pans with any tool.", "",
      SILT_DRAG, FLAT, .options = NULL},
     TOOL_PAN,
     "M"},
    {{"orbit", "Drag to go round the box, and zoom with the wheel, without stirring it.", "",
      SILT_DRAG, SILT_VOLUME, .options = NULL},
     TOOL_PAN,
     "M"},
};

static Tool own_tool(size_t index) {
    ToolKind kind = OWN_TOOLS[index].kind;
    Tool tool = {&OWN_TOOLS[index].desc, kind, kind < TOOL_PICK ? GROUP_DRAWING : GROUP_LOOKING,
                 ""};
    copy_text(tool.keys, OWN_TOOLS[index].key, sizeof tool.keys);
    return tool;
}

/* The tools of plugins come between those that draw and those that change nothing. */
static Tool any_tool_at(const SiltWorld *world, size_t index) {
    SiltView view = silt_state(world)->view;
    size_t own = 0;
    for (; OWN_TOOLS[own].kind < TOOL_PICK; own++)
        if (OWN_TOOLS[own].desc.views & view && index-- == 0) return own_tool(own);
    const SiltToolDesc *desc;
    for (size_t i = 0, offered = 0; (desc = silt_tool_at(world, i)); i++) {
        if (desc->views && !(desc->views & view)) continue;
        offered++;
        if (index-- != 0) continue;
        Tool tool = {desc, TOOL_COMMAND, GROUP_PLUGINS, ""};
        if (offered <= QUICK_SLOTS) snprintf(tool.keys, sizeof tool.keys, "Shift+%zu", offered);
        return tool;
    }
    for (; own < COUNT_OF(OWN_TOOLS); own++)
        if (OWN_TOOLS[own].desc.views & view && index-- == 0) return own_tool(own);
    return (Tool){0};
}

/* Jets of dye would puzzle anyone who splashes at water, so they wait for a world of dye. */
static bool suits_scene(const SiltWorld *world, Tool tool) {
    if (strcmp(tool.desc->name, "splash") != 0) return true;
    const SiltParam *moving = silt_find_param(world, "motion.enabled");
    return !moving || moving->value == 0 || strstr(silt_scene(world)->guide, "`splash`");
}

/* A quest may hold back any tool but the one that pans. */
Tool tool_at(const SiltWorld *world, size_t index) {
    Tool tool;
    for (size_t i = 0; (tool = any_tool_at(world, i)).desc; i++)
        if ((tool.kind == TOOL_PAN || silt_quest_allows_tool(world, tool.desc->name)) &&
            suits_scene(world, tool) && index-- == 0)
            break;
    return tool;
}

Tool tool_named(const SiltWorld *world, const char *name) {
    Tool tool;
    for (size_t i = 0; (tool = tool_at(world, i)).desc; i++)
        if (strcmp(tool.desc->name, name) == 0) break;
    return tool;
}

static Tool tool_or_first(const SiltWorld *world, const char *name) {
    Tool tool = tool_named(world, name);
    return tool.desc ? tool : tool_at(world, 0);
}

Tool tool_chosen(const Tools *tools) {
    return tool_or_first(tools->document->world, tools->chosen);
}

Tool tool_in_hand(const Tools *tools) {
    const Gesture *gesture = &tools->gesture;
    if (gesture->active && gesture->button == BUTTON_RIGHT)
        return tool_or_first(tools->document->world, "erase");
    if (gesture->active && gesture->button == BUTTON_MIDDLE)
        return tool_or_first(tools->document->world, "pan");
    if (!gesture->active && gesture->modifiers & WITH_ALT)
        return tool_or_first(tools->document->world, "pick");
    return tool_chosen(tools);
}

void choose_tool(Tools *tools, const char *name) {
    Tool old = tool_chosen(tools);
    if (tool_uses(old, "$material")) copy_text(tools->before, old.desc->name, NAME_SIZE);
    copy_text(tools->chosen, name, NAME_SIZE);
    tools->gesture.active = tools->selection.placing = tools->gesture.pressed = false;
    if (tool_chosen(tools).kind != TOOL_SELECT) tools->selection.cells = (SiltRect){0};
}

bool tool_uses(Tool tool, const char *blank) {
    return strstr(tool.desc->command, blank) != NULL;
}

double *tool_option(Tools *tools, Tool tool, const SiltKeyDesc *option) {
    Id id = id_of(id_of(option->type, tool.desc->name), option->name);
    size_t i = 0;
    while (i < tools->option_count && tools->options[i].id != id) i++;
    if (i == tools->option_count) {
        if (i == MOST_OPTIONS) i--;
        else tools->option_count++;
        tools->options[i].id = id;
        tools->options[i].value = option->fallback;
    }
    double *value = &tools->options[i].value;
    if (option->type == SILT_CHOICE) {
        /* A reloaded plugin may have fewer choices. */
        size_t count = 0;
        while (option->choices[count]) count++;
        if (*value >= (double)count) *value = option->fallback;
    }
    return value;
}

const SiltKeyDesc *tool_option_named(Tool tool, const char *name, size_t length) {
    for (const SiltKeyDesc *option = tool.desc->options; option && option->name; option++)
        if (strlen(option->name) == length && memcmp(option->name, name, length) == 0)
            return option;
    return NULL;
}

bool tool_flag(Tools *tools, Tool tool, const char *name) {
    const SiltKeyDesc *option = tool_option_named(tool, name, strlen(name));
    return option && *tool_option(tools, tool, option) != 0;
}

bool tool_has_brush(Tools *tools, Tool tool) {
    return tool_uses(tool, "$width") || tool_uses(tool, "$radius") ||
           (tool_uses(tool, "$shape") && tool_flag(tools, tool, "hollow"));
}

static const SiltKeyDesc *own_radius(Tool tool) {
    bool has_own = tool_uses(tool, OWN_RADIUS_BLANK) || tool_uses(tool, "${radius}");
    return has_own ? tool_option_named(tool, "radius", strlen("radius")) : NULL;
}

/* The reach that its command spells out, as in "circle: [$x, $y, 4]" or "width: 3"; or 0. */
static double fixed_radius(Tool tool) {
    const char *command = tool.desc->command, *at;
    if ((at = strstr(command, "circle: ["))) {
        const char *comma = memrchr(at, ',', strcspn(at, "]"));
        return comma ? strtod(comma + 1, NULL) : 0;
    }
    if ((at = strstr(command, "width: "))) return strtod(at + strlen("width: "), NULL) / 2;
    return (at = strstr(command, "radius: ")) ? strtod(at + strlen("radius: "), NULL) : 0;
}

double brush_radius(Tools *tools, Tool tool) {
    const SiltKeyDesc *own = own_radius(tool);
    if (!own) return tool_has_brush(tools, tool) ? tools->size / 2 : fixed_radius(tool);
    if (!tool_uses(tool, OWN_RADIUS_BLANK)) return *tool_option(tools, tool, own);
    const char *after = strstr(tool.desc->command, OWN_RADIUS_BLANK) + strlen(OWN_RADIUS_BLANK);
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(after, "}"), after);
    const SiltParam *unit = silt_find_param(tools->document->world, name);
    return *tool_option(tools, tool, own) * (unit ? unit->value : 1);
}

void resize_brush(Tools *tools, double steps) {
    static const double GROWTH = 1.15;
    const SiltKeyDesc *own = own_radius(tool_chosen(tools));
    double *size = own ? tool_option(tools, tool_chosen(tools), own) : &tools->size;
    double next = round(*size * pow(GROWTH, steps));
    if (next == *size && steps != 0) next += steps > 0 ? 1 : -1;
    *size = own ? clamp(next, own->min, own->max) : clamp(next, 1, LARGEST_BRUSH_CELLS);
}

SiltRect dragged_cells(const Gesture *gesture) {
    Cell a = gesture->from, b = gesture->at;
    return (SiltRect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

double dragged_radius(const Gesture *gesture) {
    return round(hypot(gesture->at.x - gesture->from.x, gesture->at.y - gesture->from.y)) + 0.5;
}

Match match_tool(Tool tool, const char *search) {
    return match_text(tool.desc->name, tool.desc->help, search);
}

Tool best_tool(const SiltWorld *world, const char *search) {
    Tool best = {0}, tool;
    Match closest = MATCH_NONE;
    for (size_t i = 0; (tool = tool_at(world, i)).desc; i++) {
        Match match = match_tool(tool, search);
        if (match >= closest) continue;
        closest = match;
        best = tool;
    }
    return best;
}
