/* Gives the pointer, fingers and keys to the world, whichever its view. */
#include "app/gestures.h"

#include "app/flat_gestures.h"
#include "app/volume_gestures.h"

bool gestures_answer(Gestures *gestures, const WorldEvent *event) {
    Gesture *gesture = &gestures->tools->gesture;
    bool is_key = event->kind == INPUT_KEY || event->kind == INPUT_KEY_UP;
    bool is_pointer =
        !is_key && event->kind != INPUT_NONE && event->kind != INPUT_TEXT && !gestures->pinching;
    bool in_volume = has_camera(gestures->document->world), used = false;
    if (is_key)
        used = in_volume ? volume_answer_key(gestures, event)
                         : steering_answer_key(&gestures->steering, gestures->palette, event) ||
                               flat_answer_key(gestures, event);
    else if (is_pointer && in_volume) volume_answer_pointer(gestures, event);
    else if (is_pointer) flat_answer_pointer(gestures, event);
    else if (!event->over) gestures->orbit.following = false;
    gesture->aimed = !in_volume && (event->over || gesture->active || gesture->crosshair);
    return used;
}

void gestures_before_button(Gestures *gestures, bool by_finger) {
    gestures->by_finger = by_finger;
    if (!gestures->tools->gesture.active) gestures->tools->gesture.marked = false;
}

void gestures_lift_finger(Gestures *gestures) {
    gestures->tools->gesture.marked = false;
    gestures_answer(gestures, &(WorldEvent){.kind = INPUT_NONE});
}

void gestures_tick(Gestures *gestures) {
    if (has_camera(gestures->document->world)) volume_tick(gestures);
    else flat_tick(gestures);
}

void gestures_settle(Gestures *gestures) {
    camera_settle(gestures->viewport);
    if (!is_running(&gestures->document->pace)) gestures->orbit.tool = gestures->orbit.aim;
}

static void cancel(Tools *tools) {
    Gesture *gesture = &tools->gesture;
    if (gesture->active && gesture->marked && silt_undo(tools->document->world))
        world_edited(tools->document);
    gesture->active = false;
}

/* Also undoes what the finger that is still down has already finished, such as a flood fill. */
static void cancel_touch(Gestures *gestures) {
    Gesture *gesture = &gestures->tools->gesture;
    gesture->active = gestures->by_finger;
    cancel(gestures->tools);
    gesture->marked = gesture->pressed = gestures->orbit.following = false;
    gestures->orbit.button = 0;
}

void gestures_pinch(Gestures *gestures, Point centre, double factor) {
    Viewport *viewport = gestures->viewport;
    Gesture *gesture = &gestures->tools->gesture;
    if (!contains(viewport->area, centre)) return;
    if (gestures->pinching)
        viewport_pan(viewport, centre.x - gesture->grip.x, centre.y - gesture->grip.y);
    else cancel_touch(gestures);
    gestures->pinching = true;
    gesture->grip = centre;
    viewport_zoom(viewport, factor, centre);
}

void gestures_escape(Gestures *gestures) {
    Selection *selection = &gestures->tools->selection;
    if (gestures->tools->gesture.active) cancel(gestures->tools);
    else if (selection->placing) selection->placing = false;
    else if (*gestures->document->notices.problem) *gestures->document->notices.problem = '\0';
    else if (selection->cells.width) selection->cells = (SiltRect){0};
    else gestures->tools->gesture.crosshair = false;
}
