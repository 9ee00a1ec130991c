/* Turns the pointer and the crosshair into strokes, drags and clicks in a flat world. */
#include "app/flat_gestures.h"

#include <stdlib.h>

#include "app/inspect.h"
#include "app/tool_command.h"

enum { CROSSHAIR_STEP_CELLS = 2, LONG_STEP_CELLS = 8, FOLLOW_MARGIN = 24 };
enum { SIDE_OF_PLAIN_STEPS = 128 /* cells; in a larger world the steps grow with it */ };
static const double WHEEL_ZOOM = 1.2;

static bool is_stroke(Tool tool) {
    return tool.desc->gesture == SILT_STROKE;
}

static void use_tool(Palette *palette, Tool tool) {
    tool_apply(palette->tools, tool, &(ToolContext){palette->material, NULL});
}

static void begin(Gestures *gestures, int button, Point pointer) {
    Tools *tools = gestures->tools;
    Gesture *gesture = &tools->gesture;
    if (tools->selection.placing && button != BUTTON_MIDDLE) {
        if (button == BUTTON_RIGHT) tools->selection.placing = false;
        else place_clip(gestures->clipboard);
        gesture->marked = button == BUTTON_LEFT;
        return;
    }
    int material = material_aimed_at(tools);
    if (button <= BUTTON_LEFT && tool_in_hand(tools).kind == TOOL_PICK) {
        if (material > SILT_EMPTY) choose_material(gestures->palette, material);
        return;
    }
    gesture->active = true;
    gesture->marked = false;
    gesture->button = button;
    gesture->from = gesture->at;
    gesture->grip = pointer;
    gesture->replaced = (SiltMaterial)max_int(material, SILT_EMPTY);
    Tool tool = tool_in_hand(tools);
    if (tool.desc->gesture == SILT_CLICK) gesture->active = false;
    if (is_stroke(tool) || (tool.desc->gesture == SILT_CLICK && material >= 0))
        use_tool(gestures->palette, tool);
}

static void finish(Palette *palette) {
    Tool tool = tool_in_hand(palette->tools);
    SiltRect cells = dragged_cells(&palette->tools->gesture);
    if (tool.kind == TOOL_SELECT)
        select_cells(palette->tools, cells.width > 1 || cells.height > 1 ? cells : (SiltRect){0});
    else if (tool.desc->gesture == SILT_DRAG && tool.kind != TOOL_PAN) use_tool(palette, tool);
    palette->tools->gesture.active = false;
}

/* A slow pointer moves by single pixels, so its heading keeps a share of the one before. */
static void turn_toward(Gesture *gesture, Cell cell) {
    static const double KEPT = 0.6;
    double kept = gesture->crosshair ? 0 : KEPT;
    gesture->heading = (Point){cell.x - gesture->at.x + gesture->heading.x * kept,
                               cell.y - gesture->at.y + gesture->heading.y * kept};
}

/* Each piece of a stroke starts where the last one ended, so no speed leaves a gap. */
static void move_to(Palette *palette, Cell cell) {
    Gesture *gesture = &palette->tools->gesture;
    bool moved = cell.x != gesture->at.x || cell.y != gesture->at.y;
    if (moved) turn_toward(gesture, cell);
    gesture->at = cell;
    if (!moved || !gesture->active || !is_stroke(tool_in_hand(palette->tools))) return;
    use_tool(palette, tool_in_hand(palette->tools));
    gesture->from = cell;
}

static Cell constrained(const Tools *tools, Cell cell) {
    const Gesture *gesture = &tools->gesture;
    ToolKind kind = tool_in_hand(tools).kind;
    if (!gesture->active || !(gesture->modifiers & WITH_SHIFT) ||
        (kind != TOOL_LINE && kind != TOOL_BOX))
        return cell;
    Cell from = gesture->from;
    int dx = cell.x - from.x, dy = cell.y - from.y, side = max_int(abs(dx), abs(dy));
    if (kind == TOOL_LINE && abs(dx) > 2 * abs(dy)) return (Cell){cell.x, from.y};
    if (kind == TOOL_LINE && abs(dy) > 2 * abs(dx)) return (Cell){from.x, cell.y};
    return (Cell){from.x + (dx < 0 ? -side : side), from.y + (dy < 0 ? -side : side)};
}

static void follow_pointer(Gestures *gestures, Point pointer) {
    Gesture *gesture = &gestures->tools->gesture;
    if (gesture->active && tool_in_hand(gestures->tools).kind == TOOL_PAN) {
        viewport_pan(gestures->viewport, pointer.x - gesture->grip.x, pointer.y - gesture->grip.y);
        gesture->grip = pointer;
    }
    Point cell = cell_under(gestures->viewport, pointer);
    gesture->crosshair = false;
    move_to(gestures->palette,
            constrained(gestures->tools,
                        (Cell){(int)floor(clamp(cell.x, -SILT_MAX_SIDE, SILT_MAX_SIDE)),
                               (int)floor(clamp(cell.y, -SILT_MAX_SIDE, SILT_MAX_SIDE))}));
}

/* A touchpad scrolls by fractions of a notch. */
static double whole_notches(Gesture *gesture, double wheel) {
    double whole;
    gesture->wheel = modf(gesture->wheel + wheel, &whole);
    return whole;
}

void flat_answer_pointer(Gestures *gestures, const WorldEvent *event) {
    Gesture *gesture = &gestures->tools->gesture;
    if (gesture->active ? !gesture->button : !event->over) return;
    follow_pointer(gestures, event->pointer);
    if (event->kind == INPUT_PRESS && !gesture->active && event->button <= BUTTON_RIGHT) {
        begin(gestures, event->button, event->pointer);
    } else if (event->kind == INPUT_RELEASE && gesture->active &&
               event->button == gesture->button) {
        finish(gestures->palette);
    } else if (event->kind == INPUT_WHEEL) {
        if (gesture->modifiers & WITH_CTRL || tool_in_hand(gestures->tools).kind == TOOL_PAN)
            viewport_zoom(gestures->viewport, pow(WHEEL_ZOOM, event->wheel), event->pointer);
        else resize_brush(gestures->tools, whole_notches(gesture, event->wheel));
    }
}

static void move_crosshair(Gestures *gestures, int dx, int dy) {
    Viewport *viewport = gestures->viewport;
    Gesture *gesture = &gestures->tools->gesture;
    const SiltState *state = silt_state(gestures->document->world);
    gesture->crosshair = true;
    move_to(gestures->palette, (Cell){clamp_int(gesture->at.x + dx, 0, state->width - 1),
                                      clamp_int(gesture->at.y + dy, 0, state->height - 1)});
    Point at = middle(box_of_cells(viewport, (SiltRect){gesture->at.x, gesture->at.y, 1, 1}));
    Box safe = inset(viewport->area, FOLLOW_MARGIN, FOLLOW_MARGIN);
    viewport_pan(viewport, clamp(at.x, safe.x, safe.x + safe.width) - at.x,
                 clamp(at.y, safe.y, safe.y + safe.height) - at.y);
}

static void answer_arrow(Gestures *gestures, Cell arrow) {
    const SiltState *state = silt_state(gestures->document->world);
    int scale = max_int(1, min_int(state->width, state->height) / SIDE_OF_PLAIN_STEPS);
    int step = gestures->tools->gesture.modifiers & WITH_SHIFT ? LONG_STEP_CELLS * scale
               : gestures->tools->gesture.modifiers & WITH_ALT ? 1
                                                               : CROSSHAIR_STEP_CELLS * scale;
    move_crosshair(gestures, arrow.x * step, arrow.y * step);
}

/* A drag is made by holding the key, or by pressing it once at each end. Space is left to pause
 * the world until the crosshair is out. */
bool flat_answer_key(Gestures *gestures, const WorldEvent *event) {
    Gesture *gesture = &gestures->tools->gesture;
    bool is_use = event->key == KEY_ENTER || (event->key == KEY_SPACE && gesture->crosshair);
    bool by_key = gesture->active && !gesture->button;
    if (event->kind == INPUT_KEY_UP) {
        bool moved = gesture->at.x != gesture->from.x || gesture->at.y != gesture->from.y;
        if (is_use && by_key && (moved || is_stroke(tool_in_hand(gestures->tools))))
            finish(gestures->palette);
        return false;
    }
    if (event->key == KEY_TAB) gesture->crosshair = true;
    if (!event->focused || (gesture->active && !by_key) || gesture->modifiers & WITH_CTRL)
        return false;
    Cell arrow = arrow_of(event->key);
    if (arrow.x || arrow.y) {
        answer_arrow(gestures, arrow);
        return true;
    }
    if (!is_use || gesture->modifiers & WITH_ALT) return false;
    if (event->repeat) return true;
    move_crosshair(gestures, 0, 0);
    if (by_key) finish(gestures->palette);
    else begin(gestures, 0, event->pointer);
    return true;
}

void flat_tick(Gestures *gestures) {
    if (gestures->tools->gesture.active && is_stroke(tool_in_hand(gestures->tools)))
        use_tool(gestures->palette, tool_in_hand(gestures->tools));
}
