/* Fills in the blanks of a tool's command from the gesture, and runs it. */
#include "app/tool_command.h"

#include <string.h>

/* A rim is one polygon that goes round the outside, and then back round the inside. */
static void add_box(Text *step, SiltRect box, int rim) {
    int left = box.x, top = box.y, right = left + box.width, bottom = top + box.height;
    if (!rim || 2 * rim >= min_int(box.width, box.height)) {
        text_add(step, "rect: [%d, %d, %d, %d]", left, top, box.width, box.height);
        return;
    }
    text_add(step, "polygon: [%d, %d, %d, %d, %d, %d, %d, %d, %d, %d", left, top, right, top, right,
             bottom, left, bottom, left, top);
    left += rim, top += rim, right -= rim, bottom -= rim;
    text_add(step, ", %d, %d, %d, %d, %d, %d, %d, %d, %d, %d]", left, top, left, bottom, right,
             bottom, right, top, left, top);
}

static void add_circle(Text *step, Cell centre, double radius, int rim) {
    enum { SIDES = 64 };
    if (!rim || rim >= radius) {
        text_add(step, "circle: [%d, %d, %g]", centre.x, centre.y, radius);
        return;
    }
    for (int i = 0; i < 2 * (SIDES + 1); i++) {
        bool outer = i <= SIDES;
        double angle = 2 * M_PI * (outer ? i : 2 * SIDES + 1 - i) / SIDES;
        double reach = outer ? radius : radius - rim;
        text_add(step, "%s%.2f, %.2f", i ? ", " : "polygon: [", centre.x + 0.5 + reach * cos(angle),
                 centre.y + 0.5 + reach * sin(angle));
    }
    text_add(step, "]");
}

static void add_facing(Text *step, const Tools *tools) {
    if (tools->facing && silt_find_field(tools->document->world, "facing"))
        text_add(step, ", facing: %d", tools->facing);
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

static bool fill_number(const Tools *tools, Text *step, const char *blank, size_t length) {
    const Gesture *gesture = &tools->gesture;
    const struct {
        const char *name;
        double value;
    } numbers[] = {
        {"x", gesture->at.x},
        {"y", gesture->at.y},
        {"x0", gesture->from.x},
        {"y0", gesture->from.y},
        {"dx", gesture->at.x - gesture->from.x},
        {"dy", gesture->at.y - gesture->from.y},
        {"hx", way_of(gesture->heading).x},
        {"hy", way_of(gesture->heading).y},
        {"width", tools->size},
        {"radius", tools->size / 2},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!is_word(blank, length, numbers[i].name)) continue;
        text_add(step, "%g", numbers[i].value);
        return true;
    }
    return false;
}

static bool fill_place(const ToolRay *ray, Text *step, const char *blank, size_t length) {
    static const char *const NAMES[3][3] = {
        {"x", "x0", "dx"}, {"y", "y0", "dy"}, {"z", "z0", "dz"}};
    for (size_t axis = 0; axis < 3; axis++) {
        double values[3] = {ray->at[axis], ray->from[axis], ray->at[axis] - ray->from[axis]};
        for (size_t i = 0; i < 3; i++) {
            if (!is_word(blank, length, NAMES[axis][i])) continue;
            text_add(step, "%.2f", values[i]);
            return true;
        }
    }
    if (!is_word(blank, length, "sight")) return false;
    text_add(step, "[%.3f, %.3f, %.3f]", ray->sight[0], ray->sight[1], ray->sight[2]);
    return true;
}

/* An unknown blank is left as it is, for the command to refuse by name. */
static void fill_blank(Tools *tools, Tool tool, const ToolContext *context, Text *step,
                       const char *blank, size_t length) {
    Gesture *gesture = &tools->gesture;
    static const SiltKeyDesc COLOR = {.type = SILT_COLOR};
    const char *const *names = silt_state(tools->document->world)->material_names;
    int rim = tool_flag(tools, tool, "hollow") ? (int)tools->size : 0;
    if (context->ray && fill_place(context->ray, step, blank, length)) return;
    if (is_word(blank, length, "material")) text_quote(step, names[context->material]);
    else if (is_word(blank, length, "replaced")) text_quote(step, names[gesture->replaced]);
    else if (is_word(blank, length, "color")) text_value(step, &COLOR, tools->color);
    else if (is_word(blank, length, "facing")) add_facing(step, tools);
    else if (is_word(blank, length, "over"))
        text_add(step, "%s", tool_flag(tools, tool, "cover") ? "" : ", over: empty");
    else if (is_word(blank, length, "shape") && tool.kind == TOOL_BOX)
        add_box(step, dragged_cells(gesture), rim);
    else if (is_word(blank, length, "shape"))
        add_circle(step, gesture->from, dragged_radius(gesture), rim);
    else if (!fill_number(tools, step, blank, length)) text_add(step, "$%.*s", (int)length, blank);
}

void tool_command(Tools *tools, Tool tool, const ToolContext *context, Text *step) {
    for (const char *text = tool.desc->command; *text;) {
        size_t length = strcspn(text, "$");
        text_add(step, "%.*s", (int)length, text);
        text += length;
        if (!*text++) break;
        length = strcspn(text, "}");
        const SiltKeyDesc *option =
            *text == '{' && text[length] ? tool_option_named(tool, text + 1, length - 1) : NULL;
        if (option) {
            text_value(step, option, *tool_option(tools, tool, option));
            length++;
        } else if (text[length] &&
                   strncmp(text - 1, OWN_RADIUS_BLANK, strlen(OWN_RADIUS_BLANK)) == 0) {
            text_add(step, "%g", brush_radius(tools, tool));
            length++;
        } else {
            length = strspn(text, "abcdefghijklmnopqrstuvwxyz0");
            fill_blank(tools, tool, context, step, text, length);
        }
        text += length;
    }
}

void tool_send(Tools *tools, Tool tool, const ToolContext *context) {
    Text step = {0};
    tool_command(tools, tool, context, &step);
    finish_seek(tools->document);
    if (!silt_tool_command(tools->document->world, text_string(&step)))
        tools->gesture.pressed = false;
    text_free(&step);
}

void tool_apply(Tools *tools, Tool tool, const ToolContext *context) {
    Gesture *gesture = &tools->gesture;
    if (!gesture->marked) begin_edit(tools->document);
    gesture->marked = true;
    Text step = {0};
    tool_command(tools, tool, context, &step);
    if (silt_tool_command(tools->document->world, text_string(&step)))
        world_edited(tools->document);
    else gesture->active = false;
    text_free(&step);
}
