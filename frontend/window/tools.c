/* The tools. The window's own are commands with blanks, just as those of plugins are. */
#include "window/app.h"

#define ALONG_STROKE "line: [$x0, $y0, $x, $y], width: $width"
#define OWN_BRUSH "${radius*"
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

/* These have three more blanks: $over, $shape and $replaced. */
static const struct {
    SiltToolDesc desc;
    ToolKind kind;
    const char *key;
} OWN_TOOLS[] = {
    {{"paint", "Sprinkle the material with a soft brush.",
      "fill: {material: $material, " ALONG_STROKE ", share: ${flow}, softness: ${softness}$over}",
      SILT_STROKE, FLAT, .options = PAINT_OPTIONS},
     TOOL_COMMAND,
     "B"},
    {{"pour", "Fill every cell under the brush.",
      "fill: {material: $material, " ALONG_STROKE "$over}", SILT_STROKE, FLAT,
      .options = SOLID_OPTIONS},
     TOOL_COMMAND,
     "U"},
    {{"erase", "Empty the cells under the brush. The right button does this with any tool.",
      "fill: {material: empty, " ALONG_STROKE "}", SILT_STROKE, FLAT, .options = NULL},
     TOOL_COMMAND,
     "E"},
    {{"line", "Drag a straight line. Shift keeps it level, upright or diagonal.",
      "fill: {material: $material, " ALONG_STROKE "$over}", SILT_DRAG, FLAT,
      .options = SOLID_OPTIONS},
     TOOL_LINE,
     "L"},
    {{"box", "Drag from corner to corner. Shift keeps it square.",
      "fill: {material: $material, $shape$over}", SILT_DRAG, FLAT, .options = SHAPE_OPTIONS},
     TOOL_BOX,
     "D"},
    {{"circle", "Drag outward from the centre.", "fill: {material: $material, $shape$over}",
      SILT_DRAG, FLAT, .options = SHAPE_OPTIONS},
     TOOL_CIRCLE,
     "C"},
    {{"fill", "Flood a connected patch of one material, or of empty space.",
      "fill: {material: $material, flood: [$x, $y]}", SILT_CLICK, FLAT, .options = NULL},
     TOOL_COMMAND,
     "F"},
    {{"replace", "Brush over only the material on which the stroke began.",
      "fill: {material: $material, " ALONG_STROKE ", over: {exactly: $replaced}}", SILT_STROKE,
      FLAT, .options = NULL},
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
    SDL_strlcpy(tool.keys, OWN_TOOLS[index].key, sizeof tool.keys);
    return tool;
}

/* The tools of plugins come between those that draw and those that change nothing. */
static Tool any_tool_at(const App *app, size_t index) {
    SiltView view = silt_state(app->world)->view;
    size_t own = 0;
    for (; OWN_TOOLS[own].kind < TOOL_PICK; own++)
        if (OWN_TOOLS[own].desc.views & view && index-- == 0) return own_tool(own);
    const SiltToolDesc *desc;
    for (size_t i = 0, offered = 0; (desc = silt_tool_at(app->world, i)); i++) {
        if (desc->views && !(desc->views & view)) continue;
        offered++;
        if (index-- != 0) continue;
        Tool tool = {desc, TOOL_COMMAND, GROUP_PLUGINS, ""};
        if (offered <= QUICK_SLOTS) snprintf(tool.keys, sizeof tool.keys, "Shift+%zu", offered);
        return tool;
    }
    for (; own < SDL_arraysize(OWN_TOOLS); own++)
        if (OWN_TOOLS[own].desc.views & view && index-- == 0) return own_tool(own);
    return (Tool){0};
}

/* A quest may hold back any tool but the one that pans. */
Tool tool_at(const App *app, size_t index) {
    Tool tool;
    for (size_t i = 0; (tool = any_tool_at(app, i)).desc; i++)
        if ((tool.kind == TOOL_PAN || silt_quest_allows_tool(app->world, tool.desc->name)) &&
            index-- == 0)
            break;
    return tool;
}

Tool tool_named(const App *app, const char *name) {
    Tool tool;
    for (size_t i = 0; (tool = tool_at(app, i)).desc; i++)
        if (strcmp(tool.desc->name, name) == 0) break;
    return tool;
}

static Tool tool_or_first(const App *app, const char *name) {
    Tool tool = tool_named(app, name);
    return tool.desc ? tool : tool_at(app, 0);
}

Tool tool_chosen(const App *app) {
    return tool_or_first(app, app->tools.chosen);
}

Tool tool_in_hand(const App *app) {
    const Tools *tools = &app->tools;
    if (tools->active && tools->button == SDL_BUTTON_RIGHT) return tool_or_first(app, "erase");
    if (tools->active && tools->button == SDL_BUTTON_MIDDLE) return tool_or_first(app, "pan");
    if (!tools->active && app->ui.modifiers & WITH_ALT) return tool_or_first(app, "pick");
    return tool_chosen(app);
}

void choose_tool(App *app, const char *name) {
    Tools *tools = &app->tools;
    Tool old = tool_chosen(app);
    if (tool_uses(old, "$material")) SDL_utf8strlcpy(tools->before, old.desc->name, NAME_SIZE);
    SDL_utf8strlcpy(tools->chosen, name, NAME_SIZE);
    tools->active = app->clipboard.placing = app->orbit.pressed = false;
    if (tool_chosen(app).kind != TOOL_SELECT) app->clipboard.selection = (SiltRect){0};
}

bool tool_uses(Tool tool, const char *blank) {
    return strstr(tool.desc->command, blank) != NULL;
}

double *tool_option(App *app, Tool tool, const SiltKeyDesc *option) {
    Tools *tools = &app->tools;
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

static const SiltKeyDesc *option_named(Tool tool, const char *name, size_t length) {
    for (const SiltKeyDesc *option = tool.desc->options; option && option->name; option++)
        if (strlen(option->name) == length && memcmp(option->name, name, length) == 0)
            return option;
    return NULL;
}

static bool is_on(App *app, Tool tool, const char *name) {
    const SiltKeyDesc *option = option_named(tool, name, strlen(name));
    return option && *tool_option(app, tool, option) != 0;
}

bool tool_has_brush(App *app, Tool tool) {
    return tool_uses(tool, "$width") || tool_uses(tool, "$radius") ||
           (tool_uses(tool, "$shape") && is_on(app, tool, "hollow"));
}

static const SiltKeyDesc *own_radius(Tool tool) {
    return tool_uses(tool, OWN_BRUSH) ? option_named(tool, "radius", strlen("radius")) : NULL;
}

double brush_radius(App *app, Tool tool) {
    const SiltKeyDesc *own = own_radius(tool);
    if (!own) return tool_has_brush(app, tool) ? app->tools.size / 2 : 0;
    const char *after = strstr(tool.desc->command, OWN_BRUSH) + strlen(OWN_BRUSH);
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(after, "}"), after);
    const SiltParam *unit = silt_find_param(app->world, name);
    return *tool_option(app, tool, own) * (unit ? unit->value : 1);
}

void resize_brush(App *app, double steps) {
    static const double GROWTH = 1.15;
    const SiltKeyDesc *own = own_radius(tool_chosen(app));
    double *size = own ? tool_option(app, tool_chosen(app), own) : &app->tools.size;
    double next = round(*size * pow(GROWTH, steps));
    if (next == *size && steps != 0) next += steps > 0 ? 1 : -1;
    *size = own ? clamp(next, own->min, own->max) : clamp(next, 1, LARGEST_BRUSH_CELLS);
}

SiltRect dragged_cells(const Tools *tools) {
    Cell a = tools->from, b = tools->at;
    return (SiltRect){SDL_min(a.x, b.x), SDL_min(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

double dragged_radius(const Tools *tools) {
    return round(hypot(tools->at.x - tools->from.x, tools->at.y - tools->from.y)) + 0.5;
}

/* A rim is one polygon that goes round the outside, and then back round the inside. */
static void add_box(Words *step, SiltRect box, int rim) {
    int left = box.x, top = box.y, right = left + box.width, bottom = top + box.height;
    if (!rim || 2 * rim >= SDL_min(box.width, box.height)) {
        words_add(step, "rect: [%d, %d, %d, %d]", left, top, box.width, box.height);
        return;
    }
    words_add(step, "polygon: [%d, %d, %d, %d, %d, %d, %d, %d, %d, %d", left, top, right, top,
              right, bottom, left, bottom, left, top);
    left += rim, top += rim, right -= rim, bottom -= rim;
    words_add(step, ", %d, %d, %d, %d, %d, %d, %d, %d, %d, %d]", left, top, left, bottom, right,
              bottom, right, top, left, top);
}

static void add_circle(Words *step, Cell centre, double radius, int rim) {
    enum { SIDES = 64 };
    if (!rim || rim >= radius) {
        words_add(step, "circle: [%d, %d, %g]", centre.x, centre.y, radius);
        return;
    }
    for (int i = 0; i < 2 * (SIDES + 1); i++) {
        bool outer = i <= SIDES;
        double angle = 2 * M_PI * (outer ? i : 2 * SIDES + 1 - i) / SIDES;
        double reach = outer ? radius : radius - rim;
        words_add(step, "%s%.2f, %.2f", i ? ", " : "polygon: [",
                  centre.x + 0.5 + reach * cos(angle), centre.y + 0.5 + reach * sin(angle));
    }
    words_add(step, "]");
}

static bool is_word(const char *text, size_t length, const char *word) {
    return strlen(word) == length && memcmp(text, word, length) == 0;
}

/* Of length 1, or 0. */
static Point way_of(Point heading) {
    static const double PARTS = 100;
    double scale = PARTS / fmax(hypot(heading.x, heading.y), 1e-9);
    return (Point){round(heading.x * scale) / PARTS + 0.0, round(heading.y * scale) / PARTS + 0.0};
}

static bool fill_number(const Tools *tools, Words *step, const char *blank, size_t length) {
    const struct {
        const char *name;
        double value;
    } numbers[] = {
        {"x", tools->at.x},
        {"y", tools->at.y},
        {"x0", tools->from.x},
        {"y0", tools->from.y},
        {"dx", tools->at.x - tools->from.x},
        {"dy", tools->at.y - tools->from.y},
        {"hx", way_of(tools->heading).x},
        {"hy", way_of(tools->heading).y},
        {"width", tools->size},
        {"radius", tools->size / 2},
    };
    for (size_t i = 0; i < SDL_arraysize(numbers); i++) {
        if (!is_word(blank, length, numbers[i].name)) continue;
        words_add(step, "%g", numbers[i].value);
        return true;
    }
    return false;
}

static bool fill_place(const Orbit *orbit, Words *step, const char *blank, size_t length) {
    static const char *const NAMES[3][3] = {
        {"x", "x0", "dx"}, {"y", "y0", "dy"}, {"z", "z0", "dz"}};
    for (size_t axis = 0; axis < 3; axis++) {
        double values[3] = {orbit->at[axis], orbit->from[axis],
                            orbit->at[axis] - orbit->from[axis]};
        for (size_t i = 0; i < 3; i++) {
            if (!is_word(blank, length, NAMES[axis][i])) continue;
            words_add(step, "%.2f", values[i]);
            return true;
        }
    }
    if (!is_word(blank, length, "sight")) return false;
    words_add(step, "[%.3f, %.3f, %.3f]", orbit->sight[0], orbit->sight[1], orbit->sight[2]);
    return true;
}

/* An unknown blank is left as it is, for the command to refuse by name. */
static void fill_blank(App *app, Tool tool, Words *step, const char *blank, size_t length) {
    static const SiltKeyDesc COLOR = {.type = SILT_COLOR};
    const Tools *tools = &app->tools;
    const char *const *names = silt_state(app->world)->material_names;
    int rim = is_on(app, tool, "hollow") ? (int)tools->size : 0;
    if (has_camera(app) && fill_place(&app->orbit, step, blank, length)) return;
    if (is_word(blank, length, "material")) words_quote(step, names[app->shelf.material]);
    else if (is_word(blank, length, "replaced")) words_quote(step, names[tools->replaced]);
    else if (is_word(blank, length, "color")) words_value(step, &COLOR, tools->color);
    else if (is_word(blank, length, "over"))
        words_add(step, "%s", is_on(app, tool, "cover") ? "" : ", over: empty");
    else if (is_word(blank, length, "shape") && tool.kind == TOOL_BOX)
        add_box(step, dragged_cells(tools), rim);
    else if (is_word(blank, length, "shape"))
        add_circle(step, tools->from, dragged_radius(tools), rim);
    else if (!fill_number(tools, step, blank, length)) words_add(step, "$%.*s", (int)length, blank);
}

static void fill_blanks(App *app, Tool tool, Words *step) {
    for (const char *text = tool.desc->command; *text;) {
        size_t length = strcspn(text, "$");
        words_add(step, "%.*s", (int)length, text);
        text += length;
        if (!*text++) break;
        length = strcspn(text, "}");
        const SiltKeyDesc *option =
            *text == '{' && text[length] ? option_named(tool, text + 1, length - 1) : NULL;
        if (option) {
            words_value(step, option, *tool_option(app, tool, option));
            length++;
        } else if (text[length] && strncmp(text - 1, OWN_BRUSH, strlen(OWN_BRUSH)) == 0) {
            words_add(step, "%g", brush_radius(app, tool));
            length++;
        } else {
            length = strspn(text, "abcdefghijklmnopqrstuvwxyz0");
            fill_blank(app, tool, step, text, length);
        }
        text += length;
    }
}

void tool_send(App *app, Tool tool) {
    Words step = {0};
    fill_blanks(app, tool, &step);
    pace_settle(app);
    if (!silt_tool_command(app->world, words_text(&step))) app->orbit.pressed = false;
    words_free(&step);
}

void tool_apply(App *app, Tool tool) {
    Tools *tools = &app->tools;
    if (!tools->marked) begin_edit(app);
    tools->marked = true;
    Words step = {0};
    fill_blanks(app, tool, &step);
    if (silt_tool_command(app->world, words_text(&step))) world_edited(app);
    else tools->active = false;
    words_free(&step);
}
