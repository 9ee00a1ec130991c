/* Turns the pointer and the crosshair into orbits, and into tools aimed along rays, in a volume. */
#include "app/volume_gestures.h"

#include "app/tool_command.h"

enum { KEY_STEP_POINTS = 28, KEY_TURN_DEGREES = 6 };
static const double WHEEL_ZOOM = 1.12;
/* The share of the way to the aim that a tool goes in a tick. Keys move in steps, which it hides.
 */
static const double POINTER_GLIDE = 0.6, KEY_GLIDE = 0.15, ARRIVED_POINTS = 0.25;

/* Where the ray through a point of the screen passes the middle of the box. */
static void place_under(const Viewport *viewport, Point point, double place[3], double sight[3]) {
    const SiltState *state = silt_state(viewport->document->world);
    const double sides[3] = {state->width, state->height, state->depth};
    Box box = viewport->world;
    SiltCamera camera;
    silt_camera(viewport->document->world, &camera);
    silt_ray(&camera, (point.x - box.x) / box.width * camera.width,
             (point.y - box.y) / box.height * camera.height, sight);
    for (int i = 0; i < 3; i++)
        place[i] = clamp(camera.eye[i] + sight[i] * camera.distance, 0, sides[i]);
}

/* Both ends are found through the camera as it is now, so that its own moving stirs nothing. */
static void use_tool(Gestures *gestures, Point from) {
    ToolRay ray;
    place_under(gestures->viewport, from, ray.from, ray.sight);
    place_under(gestures->viewport, gestures->orbit.tool, ray.at, ray.sight);
    tool_send(gestures->tools, tool_chosen(gestures->tools),
              &(ToolContext){gestures->palette->material, &ray});
}

static bool uses_button(const Tools *tools) {
    Tool tool = tool_chosen(tools);
    return tool.kind == TOOL_COMMAND && tool.desc->gesture != SILT_HOVER;
}

static void press(Gestures *gestures) {
    Orbit *orbit = &gestures->orbit;
    gestures->tools->gesture.pressed = true;
    orbit->tool = orbit->pressed_at = orbit->aim;
    if (tool_chosen(gestures->tools).desc->gesture != SILT_DRAG) use_tool(gestures, orbit->aim);
}

static void release(Gestures *gestures) {
    Orbit *orbit = &gestures->orbit;
    orbit->tool = orbit->aim;
    if (gestures->tools->gesture.pressed && tool_chosen(gestures->tools).desc->gesture == SILT_DRAG)
        use_tool(gestures, orbit->pressed_at);
    gestures->tools->gesture.pressed = false;
}

void volume_tick(Gestures *gestures) {
    Orbit *orbit = &gestures->orbit;
    Point from = orbit->tool, gap = {orbit->aim.x - from.x, orbit->aim.y - from.y};
    double glide = gestures->tools->gesture.crosshair ? KEY_GLIDE : POINTER_GLIDE;
    bool moving = hypot(gap.x, gap.y) > ARRIVED_POINTS;
    if (moving) orbit->tool = (Point){from.x + gap.x * glide, from.y + gap.y * glide};
    SiltGesture kind = tool_chosen(gestures->tools).desc->gesture;
    if ((kind == SILT_HOVER && moving) || (kind == SILT_STROKE && gestures->tools->gesture.pressed))
        use_tool(gestures, from);
}

/* A pointer that comes in, or has been orbiting, takes the tool with it and stirs nothing. */
void volume_answer_pointer(Gestures *gestures, const WorldEvent *event) {
    Orbit *orbit = &gestures->orbit;
    Point pointer = event->pointer;
    bool turning = orbit->button && !gestures->tools->gesture.pressed, followed = orbit->following;
    orbit->following = event->over || orbit->button;
    if (!orbit->following) return;
    if (turning)
        camera_turn(gestures->viewport, pointer.x - orbit->aim.x, pointer.y - orbit->aim.y);
    if (turning || !followed) orbit->tool = pointer;
    orbit->aim = pointer;
    gestures->tools->gesture.crosshair = false;
    if (event->kind == INPUT_WHEEL) {
        camera_zoom(gestures->viewport, pow(WHEEL_ZOOM, event->wheel));
    } else if (event->kind == INPUT_PRESS && !orbit->button) {
        /* A finger cannot hover, so its drag does that work. */
        if (gestures->by_finger && tool_chosen(gestures->tools).desc->gesture == SILT_HOVER) return;
        orbit->button = event->button;
        if (event->button == BUTTON_LEFT && uses_button(gestures->tools)) press(gestures);
    } else if (event->kind == INPUT_RELEASE && event->button == orbit->button) {
        release(gestures);
        orbit->button = 0;
    }
}

static void move_crosshair(Gestures *gestures, int dx, int dy) {
    Orbit *orbit = &gestures->orbit;
    Box room = overlap(gestures->viewport->world, gestures->viewport->area);
    if (!contains(inset(room, -1, -1), orbit->aim)) orbit->aim = orbit->tool = middle(room);
    orbit->aim = (Point){clamp(orbit->aim.x + dx * KEY_STEP_POINTS, room.x, room.x + room.width),
                         clamp(orbit->aim.y + dy * KEY_STEP_POINTS, room.y, room.y + room.height)};
    orbit->following = false;
    gestures->tools->gesture.crosshair = true;
}

bool volume_answer_key(Gestures *gestures, const WorldEvent *event) {
    unsigned modifiers = gestures->tools->gesture.modifiers;
    if (event->kind == INPUT_KEY_UP && event->key == KEY_ENTER && !gestures->orbit.button)
        release(gestures);
    if (event->kind != INPUT_KEY || !event->focused || gestures->orbit.button ||
        modifiers & WITH_CTRL)
        return false;
    Cell arrow = arrow_of(event->key);
    if (arrow.x || arrow.y) {
        Point *turn = &gestures->viewport->turn;
        if (modifiers & WITH_SHIFT)
            *turn =
                (Point){turn->x + arrow.x * KEY_TURN_DEGREES, turn->y + arrow.y * KEY_TURN_DEGREES};
        else move_crosshair(gestures, arrow.x, arrow.y);
        return true;
    }
    if (!uses_button(gestures->tools) || event->key != KEY_ENTER || modifiers & WITH_ALT)
        return false;
    if (gestures->tools->gesture.pressed) return true;
    move_crosshair(gestures, 0, 0);
    press(gestures);
    return true;
}
