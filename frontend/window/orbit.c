/* A world that is seen through a camera: orbiting and zooming, and aiming tools along rays. */
#include "window/app.h"

enum { KEY_STEP_POINTS = 28, KEY_TURN_DEGREES = 6 };
static const double DEGREES_A_POINT = 0.35, WHEEL_ZOOM = 1.12;
/* The share of the way to the aim that a tool goes in a tick. Keys move in steps, which it hides.
 */
static const double POINTER_GLIDE = 0.6, KEY_GLIDE = 0.15, ARRIVED_POINTS = 0.25;

bool has_camera(const App *app) {
    return silt_state(app->world)->view == SILT_VOLUME;
}

/* ---- The camera ---- */

static void move_camera(App *app, const char *name, double value) {
    const SiltParam *param = silt_find_param(app->world, name);
    value = clamp(round(value * 1000) / 1000, param->desc->min, param->desc->max);
    if (value != param->value) set_parameter(app, param, value);
}

double orbit_value(const App *app, const char *name) {
    return silt_find_param(app->world, name)->value;
}

void orbit_zoom(App *app, double factor) {
    app->orbit.closer += log(factor);
    app->dirty = true;
}

void orbit_turn(App *app, double dx, double dy) {
    app->orbit.turn.x += dx * DEGREES_A_POINT;
    app->orbit.turn.y += dy * DEGREES_A_POINT;
    app->dirty = true;
}

void orbit_settle(App *app) {
    Orbit *orbit = &app->orbit;
    if (has_camera(app) && orbit->turn.x != 0)
        move_camera(app, "camera.yaw",
                    remainder(orbit_value(app, "camera.yaw") - orbit->turn.x, 360));
    if (has_camera(app) && orbit->turn.y != 0)
        move_camera(app, "camera.pitch", orbit_value(app, "camera.pitch") + orbit->turn.y);
    if (has_camera(app) && orbit->closer != 0)
        move_camera(app, "camera.zoom", orbit_value(app, "camera.zoom") * exp(orbit->closer));
    orbit->turn = (Point){0, 0};
    orbit->closer = 0;
    if (!is_running(app)) orbit->tool = orbit->aim;
}

/* ---- Tools ---- */

/* Where the ray through a point of the window passes the middle of the box. */
static void place_under(const App *app, Point point, double place[3], double sight[3]) {
    const SiltState *state = silt_state(app->world);
    const double sides[3] = {state->width, state->height, state->depth};
    Box picture = app->stage.world;
    SiltCamera camera;
    silt_camera(app->world, &camera);
    silt_ray(&camera, (point.x - picture.x) / picture.width * camera.width,
             (point.y - picture.y) / picture.height * camera.height, sight);
    for (int i = 0; i < 3; i++)
        place[i] = clamp(camera.eye[i] + sight[i] * camera.distance, 0, sides[i]);
}

/* Both ends are found through the camera as it is now, so that its own moving stirs nothing. */
static void use_tool(App *app, Point from) {
    Orbit *orbit = &app->orbit;
    place_under(app, from, orbit->from, orbit->sight);
    place_under(app, orbit->tool, orbit->at, orbit->sight);
    tool_send(app, tool_chosen(app));
}

static bool uses_button(const App *app) {
    Tool tool = tool_chosen(app);
    return tool.kind == TOOL_COMMAND && tool.desc->gesture != SILT_HOVER;
}

static void press(App *app) {
    Orbit *orbit = &app->orbit;
    orbit->pressed = true;
    orbit->tool = orbit->pressed_at = orbit->aim;
    if (tool_chosen(app).desc->gesture != SILT_DRAG) use_tool(app, orbit->aim);
}

static void release(App *app) {
    Orbit *orbit = &app->orbit;
    orbit->tool = orbit->aim;
    if (orbit->pressed && tool_chosen(app).desc->gesture == SILT_DRAG)
        use_tool(app, orbit->pressed_at);
    orbit->pressed = false;
}

void orbit_tick(App *app) {
    Orbit *orbit = &app->orbit;
    Point from = orbit->tool, gap = {orbit->aim.x - from.x, orbit->aim.y - from.y};
    double glide = app->tools.crosshair ? KEY_GLIDE : POINTER_GLIDE;
    bool moving = hypot(gap.x, gap.y) > ARRIVED_POINTS;
    if (moving) orbit->tool = (Point){from.x + gap.x * glide, from.y + gap.y * glide};
    SiltGesture gesture = tool_chosen(app).desc->gesture;
    if ((gesture == SILT_HOVER && moving) || (gesture == SILT_STROKE && orbit->pressed))
        use_tool(app, from);
}

/* ---- Events ---- */

/* A pointer that comes in, or has been orbiting, takes the tool with it and stirs nothing. */
static void answer_pointer(App *app, bool over) {
    Orbit *orbit = &app->orbit;
    Input input = app->ui.input;
    Point pointer = app->ui.pointer;
    bool turning = orbit->button && !orbit->pressed, followed = orbit->following;
    orbit->following = over || orbit->button;
    if (!orbit->following) return;
    if (turning) orbit_turn(app, pointer.x - orbit->aim.x, pointer.y - orbit->aim.y);
    if (turning || !followed) orbit->tool = pointer;
    orbit->aim = pointer;
    app->tools.crosshair = false;
    if (input.kind == INPUT_WHEEL) {
        orbit_zoom(app, pow(WHEEL_ZOOM, input.wheel));
    } else if (input.kind == INPUT_PRESS && !orbit->button) {
        /* A finger cannot hover, so its drag does that work. */
        if (app->by_finger && tool_chosen(app).desc->gesture == SILT_HOVER) return;
        orbit->button = input.button;
        if (input.button == SDL_BUTTON_LEFT && uses_button(app)) press(app);
    } else if (input.kind == INPUT_RELEASE && input.button == orbit->button) {
        release(app);
        orbit->button = 0;
    }
}

static void move_crosshair(App *app, int dx, int dy) {
    Orbit *orbit = &app->orbit;
    Box room = overlap(app->stage.world, app->stage.area);
    if (!contains(inset(room, -1, -1), orbit->aim)) orbit->aim = orbit->tool = middle(room);
    orbit->aim = (Point){clamp(orbit->aim.x + dx * KEY_STEP_POINTS, room.x, room.x + room.width),
                         clamp(orbit->aim.y + dy * KEY_STEP_POINTS, room.y, room.y + room.height)};
    orbit->following = false;
    app->tools.crosshair = true;
}

static void answer_keys(App *app) {
    Ui *ui = &app->ui;
    Orbit *orbit = &app->orbit;
    SDL_Keycode key = ui->input.key;
    int dx = (key == SDLK_RIGHT) - (key == SDLK_LEFT), dy = (key == SDLK_DOWN) - (key == SDLK_UP);
    if (ui->input.kind == INPUT_KEY_UP && key == SDLK_RETURN && !orbit->button) release(app);
    if (ui->input.kind != INPUT_KEY || ui->focus || orbit->button || ui->modifiers & WITH_CTRL)
        return;
    if (dx || dy) {
        if (ui->modifiers & WITH_SHIFT)
            orbit->turn = (Point){orbit->turn.x + dx * KEY_TURN_DEGREES,
                                  orbit->turn.y + dy * KEY_TURN_DEGREES};
        else move_crosshair(app, dx, dy);
        ui_take(ui);
    } else if (uses_button(app) && ui_key(ui, SDLK_RETURN) && !orbit->pressed) {
        move_crosshair(app, 0, 0);
        press(app);
    }
}

void orbit_answer(App *app, bool over) {
    InputKind kind = app->ui.input.kind;
    if (kind == INPUT_KEY || kind == INPUT_KEY_UP) answer_keys(app);
    else if (kind != INPUT_NONE && kind != INPUT_TEXT && !app->pinching) answer_pointer(app, over);
    else if (!over) app->orbit.following = false;
    app->tools.aimed = false;
}
