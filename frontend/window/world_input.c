/* Hands the gestures whatever event the widgets have left. */
#include "window/world_input.h"

_Static_assert(BUTTON_LEFT == SDL_BUTTON_LEFT && BUTTON_MIDDLE == SDL_BUTTON_MIDDLE &&
                   BUTTON_RIGHT == SDL_BUTTON_RIGHT,
               "SDL's buttons are passed on as they are");

static Key world_key(SDL_Keycode key) {
    switch (key) {
    case SDLK_LEFT: return KEY_LEFT;
    case SDLK_RIGHT: return KEY_RIGHT;
    case SDLK_UP: return KEY_UP;
    case SDLK_DOWN: return KEY_DOWN;
    case SDLK_RETURN: return KEY_ENTER;
    case SDLK_SPACE: return KEY_SPACE;
    case SDLK_TAB: return KEY_TAB;
    default: return KEY_OTHER;
    }
}

void give_to_world(Ui *ui, Gestures *gestures) {
    WorldEvent event = {.kind = ui->input.kind,
                        .pointer = ui->pointer,
                        .over =
                            ui_hovers(ui, gestures->viewport->area) && !ui->covered && !ui->held,
                        .button = ui->input.button,
                        .wheel = ui->input.wheel,
                        .key = world_key(ui->input.key),
                        .repeat = ui->input.repeat,
                        .focused = !ui->focus};
    if (gestures_answer(gestures, &event)) ui_take(ui);
}
