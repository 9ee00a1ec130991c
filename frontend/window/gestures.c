/* Turns the pointer and the keyboard's crosshair into strokes, drags and clicks in the world. */
#include "window/app.h"

enum { CROSSHAIR_STEP_CELLS = 2, LONG_STEP_CELLS = 8, FOLLOW_MARGIN = 24 };
enum { SIDE_OF_PLAIN_STEPS = 128 /* cells; in a larger world the steps grow with it */ };
static const double WHEEL_ZOOM = 1.2;

SiltMaterial chief_material(const App *app, Cell cell, SiltMaterial solid) {
    SiltPortion most;
    bool loose = solid == SILT_EMPTY && silt_portions(app->world, cell.x, cell.y, &most, 1);
    return loose ? most.material : solid;
}

int material_aimed_at(const App *app) {
    const SiltState *state = silt_state(app->world);
    const SiltField *field = silt_find_field(app->world, "material");
    Cell at = app->tools.at;
    if (!field || at.x < 0 || at.y < 0 || at.x >= state->width || at.y >= state->height) return -1;
    double material = silt_get(app->world, field, at.x, at.y);
    if (material >= (double)state->material_count) return -1;
    return chief_material(app, at, (SiltMaterial)material);
}

static bool is_stroke(Tool tool) {
    return tool.desc->gesture == SILT_STROKE;
}

static void begin(App *app, int button) {
    Tools *tools = &app->tools;
    if (app->clipboard.placing && button != SDL_BUTTON_MIDDLE) {
        if (button == SDL_BUTTON_RIGHT) app->clipboard.placing = false;
        else place_clip(app);
        tools->marked = button == SDL_BUTTON_LEFT;
        return;
    }
    int material = material_aimed_at(app);
    if (button <= SDL_BUTTON_LEFT && tool_in_hand(app).kind == TOOL_PICK) {
        if (material > SILT_EMPTY) choose_material(app, material);
        return;
    }
    tools->active = true;
    tools->marked = false;
    tools->button = button;
    tools->from = tools->at;
    tools->grip = app->ui.pointer;
    tools->replaced = (SiltMaterial)SDL_max(material, SILT_EMPTY);
    Tool tool = tool_in_hand(app);
    if (tool.desc->gesture == SILT_CLICK) tools->active = false;
    if (is_stroke(tool) || (tool.desc->gesture == SILT_CLICK && material >= 0))
        tool_apply(app, tool);
}

static void finish(App *app) {
    Tool tool = tool_in_hand(app);
    SiltRect cells = dragged_cells(&app->tools);
    if (tool.kind == TOOL_SELECT)
        select_cells(app, cells.width > 1 || cells.height > 1 ? cells : (SiltRect){0});
    else if (tool.desc->gesture == SILT_DRAG && tool.kind != TOOL_PAN) tool_apply(app, tool);
    app->tools.active = false;
}

void gestures_cancel(App *app) {
    Tools *tools = &app->tools;
    if (tools->active && tools->marked && silt_undo(app->world)) world_edited(app);
    tools->active = false;
}

void gestures_take_back(App *app) {
    app->tools.active = app->by_finger;
    gestures_cancel(app);
    app->tools.marked = app->orbit.pressed = app->orbit.following = false;
    app->orbit.button = 0;
}

void gestures_repeat(App *app) {
    if (has_camera(app)) orbit_tick(app);
    else if (app->tools.active && is_stroke(tool_in_hand(app))) tool_apply(app, tool_in_hand(app));
}

/* A slow pointer moves by single pixels, so its heading keeps a share of the one before. */
static void turn_toward(Tools *tools, Cell cell) {
    static const double KEPT = 0.6;
    double kept = tools->crosshair ? 0 : KEPT;
    tools->heading = (Point){cell.x - tools->at.x + tools->heading.x * kept,
                             cell.y - tools->at.y + tools->heading.y * kept};
}

/* Each piece of a stroke starts where the last one ended, so no speed leaves a gap. */
static void move_to(App *app, Cell cell) {
    Tools *tools = &app->tools;
    bool moved = cell.x != tools->at.x || cell.y != tools->at.y;
    if (moved) turn_toward(tools, cell);
    tools->at = cell;
    if (!moved || !tools->active || !is_stroke(tool_in_hand(app))) return;
    tool_apply(app, tool_in_hand(app));
    tools->from = cell;
}

static Cell constrained(const App *app, Cell cell) {
    ToolKind kind = tool_in_hand(app).kind;
    if (!app->tools.active || !(app->ui.modifiers & WITH_SHIFT) ||
        (kind != TOOL_LINE && kind != TOOL_BOX))
        return cell;
    Cell from = app->tools.from;
    int dx = cell.x - from.x, dy = cell.y - from.y, side = SDL_max(abs(dx), abs(dy));
    if (kind == TOOL_LINE && abs(dx) > 2 * abs(dy)) return (Cell){cell.x, from.y};
    if (kind == TOOL_LINE && abs(dy) > 2 * abs(dx)) return (Cell){from.x, cell.y};
    return (Cell){from.x + (dx < 0 ? -side : side), from.y + (dy < 0 ? -side : side)};
}

static void follow_pointer(App *app) {
    Tools *tools = &app->tools;
    Point pointer = app->ui.pointer;
    if (tools->active && tool_in_hand(app).kind == TOOL_PAN) {
        stage_pan(app, pointer.x - tools->grip.x, pointer.y - tools->grip.y);
        tools->grip = pointer;
    }
    Point cell = cell_under(app, pointer);
    tools->crosshair = false;
    move_to(app,
            constrained(app, (Cell){(int)floor(clamp(cell.x, -SILT_MAX_SIDE, SILT_MAX_SIDE)),
                                    (int)floor(clamp(cell.y, -SILT_MAX_SIDE, SILT_MAX_SIDE))}));
}

/* A touchpad scrolls by fractions of a notch. */
static double whole_notches(Tools *tools, double wheel) {
    double whole;
    tools->wheel = modf(tools->wheel + wheel, &whole);
    return whole;
}

static void answer_pointer(App *app, bool over) {
    Ui *ui = &app->ui;
    Tools *tools = &app->tools;
    Input input = ui->input;
    if (tools->active ? !tools->button : !over) return;
    follow_pointer(app);
    if (input.kind == INPUT_PRESS && !tools->active && input.button <= SDL_BUTTON_RIGHT) {
        begin(app, input.button);
    } else if (input.kind == INPUT_RELEASE && tools->active && input.button == tools->button) {
        finish(app);
    } else if (input.kind == INPUT_WHEEL) {
        if (ui->modifiers & WITH_CTRL || tool_in_hand(app).kind == TOOL_PAN)
            stage_zoom(app, pow(WHEEL_ZOOM, input.wheel), ui->pointer);
        else resize_brush(app, whole_notches(tools, input.wheel));
    }
}

static void move_crosshair(App *app, int dx, int dy) {
    const SiltState *state = silt_state(app->world);
    Tools *tools = &app->tools;
    tools->crosshair = true;
    move_to(app, (Cell){SDL_clamp(tools->at.x + dx, 0, state->width - 1),
                        SDL_clamp(tools->at.y + dy, 0, state->height - 1)});
    Point at = middle(box_of_cells(app, (SiltRect){tools->at.x, tools->at.y, 1, 1}));
    Box safe = inset(app->stage.area, FOLLOW_MARGIN, FOLLOW_MARGIN);
    stage_pan(app, clamp(at.x, safe.x, safe.x + safe.width) - at.x,
              clamp(at.y, safe.y, safe.y + safe.height) - at.y);
}

static void answer_arrows(App *app) {
    Ui *ui = &app->ui;
    SDL_Keycode key = ui->input.key;
    int dx = (key == SDLK_RIGHT) - (key == SDLK_LEFT), dy = (key == SDLK_DOWN) - (key == SDLK_UP);
    if ((!dx && !dy) || ui->modifiers & WITH_CTRL) return;
    const SiltState *state = silt_state(app->world);
    int scale = SDL_max(1, SDL_min(state->width, state->height) / SIDE_OF_PLAIN_STEPS);
    int step = ui->modifiers & WITH_SHIFT ? LONG_STEP_CELLS * scale
               : ui->modifiers & WITH_ALT ? 1
                                          : CROSSHAIR_STEP_CELLS * scale;
    ui_take(ui);
    move_crosshair(app, dx * step, dy * step);
}

/* A drag is made by holding the key, or by pressing it once at each end. Space is left to pause
 * the world until the crosshair is out. */
static void answer_keys(App *app) {
    Ui *ui = &app->ui;
    Tools *tools = &app->tools;
    bool is_use = ui->input.key == SDLK_RETURN || (ui->input.key == SDLK_SPACE && tools->crosshair);
    bool by_key = tools->active && !tools->button;
    if (ui->input.kind == INPUT_KEY_UP) {
        bool moved = tools->at.x != tools->from.x || tools->at.y != tools->from.y;
        if (is_use && by_key && (moved || is_stroke(tool_in_hand(app)))) finish(app);
        return;
    }
    if (ui->focus || (tools->active && !by_key)) return;
    answer_arrows(app);
    if (!is_use || !ui_key(ui, ui->input.key) || ui->input.repeat) return;
    move_crosshair(app, 0, 0);
    if (by_key) finish(app);
    else begin(app, 0);
}

void gestures_answer(App *app) {
    Ui *ui = &app->ui;
    Tools *tools = &app->tools;
    bool over = ui_hovers(ui, app->stage.area) && !ui->covered && !ui->held;
    if (has_camera(app)) {
        orbit_answer(app, over);
        return;
    }
    InputKind kind = ui->input.kind;
    if (kind == INPUT_KEY || kind == INPUT_KEY_UP) answer_keys(app);
    else if (kind != INPUT_NONE && kind != INPUT_TEXT && !app->pinching) answer_pointer(app, over);
    if (kind == INPUT_KEY && ui->input.key == SDLK_TAB) tools->crosshair = true;
    tools->aimed = over || tools->active || tools->crosshair;
}

/* Every mark is light with a dark edge, to show against any matter. */
static void mark_box(Painter *painter, Box box) {
    paint_outline(painter, inset(box, -2, -2), 0, 1, COLOR_SHADE);
    paint_outline(painter, inset(box, -1, -1), 0, 1, COLOR_WHITE);
}

static void mark_circle(Painter *painter, Point centre, double radius) {
    paint_circle(painter, centre, radius + 2, COLOR_SHADE);
    paint_circle(painter, centre, radius + 1, COLOR_WHITE);
}

static void mark_line(Painter *painter, Point from, Point to, double radius) {
    double length = fmax(hypot(to.x - from.x, to.y - from.y), 1e-9);
    Point side = {(from.y - to.y) / length, (to.x - from.x) / length};
    for (int i = 0; i < 4; i++) {
        double reach = (radius + (i < 2 ? 1.5 : 0.5)) * (i % 2 ? -1 : 1);
        paint_line(painter, (Point){from.x + side.x * reach, from.y + side.y * reach},
                   (Point){to.x + side.x * reach, to.y + side.y * reach},
                   i < 2 ? COLOR_SHADE : COLOR_WHITE);
    }
    mark_circle(painter, from, radius);
}

static void mark_crosshair(Painter *painter, Point at, double gap, Color color) {
    enum { ARM = 9 };
    double reach = gap + ARM / 2.0;
    for (int i = 0; i < 4; i++) {
        double way = i % 2 ? -reach : reach;
        Box arm = i < 2 ? around((Point){at.x + way, at.y}, ARM, 2)
                        : around((Point){at.x, at.y + way}, 2, ARM);
        paint_box(painter, inset(arm, -1, -1), COLOR_SHADE);
        paint_box(painter, arm, color);
    }
}

void gestures_show(App *app) {
    Painter *painter = &app->ui.painter;
    const Tools *tools = &app->tools;
    Clipboard *clipboard = &app->clipboard;
    if (clipboard->selection.width) mark_box(painter, box_of_cells(app, clipboard->selection));
    if (has_camera(app) && tools->crosshair)
        mark_crosshair(painter, app->orbit.tool, 4, COLOR_FOCUS);
    if (!tools->aimed) return;
    Tool tool = tool_in_hand(app);
    Box cell = box_of_cells(app, (SiltRect){tools->at.x, tools->at.y, 1, 1});
    Point from = middle(box_of_cells(app, (SiltRect){tools->from.x, tools->from.y, 1, 1}));
    double radius = brush_radius(app, tool) * cell.width;
    if (clipboard->placing) {
        Box box = box_of_cells(app, placed_cells(app));
        paint_texture(painter, clip_texture(app, &clipboard->clip), NULL, box);
        mark_box(painter, box);
    } else if (tools->active && (tool.kind == TOOL_BOX || tool.kind == TOOL_SELECT)) {
        mark_box(painter, box_of_cells(app, dragged_cells(tools)));
    } else if (tools->active && tool.kind == TOOL_CIRCLE) {
        mark_circle(painter, from, dragged_radius(tools) * cell.width);
    } else if (tool.kind != TOOL_PAN) {
        if (tools->active && tool.desc->gesture == SILT_DRAG)
            mark_line(painter, from, middle(cell), radius);
        if (radius > 0) mark_circle(painter, middle(cell), radius);
        else mark_box(painter, cell);
    }
    if (tools->crosshair)
        mark_crosshair(painter, middle(cell), cell.width / 2 + 3,
                       app->ui.focus ? COLOR_FAINT : COLOR_FOCUS);
}
