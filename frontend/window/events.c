/* Turns SDL's events into the interface's own, one at a time and in order. */
#include "window/app.h"

enum { LEAST_WIDTH_POINTS = 480, LEAST_HEIGHT_POINTS = 320 };
enum { ROOMY_WIDTH_POINTS = 940, ROOMY_HEIGHT_POINTS = 540 };

bool fit_to_window(App *app) {
    Painter *painter = &app->ui.painter;
    int width, height, window_width;
    if (SDL_GetRendererOutputSize(painter->renderer, &width, &height) != 0) return false;
    SDL_GetWindowSize(app->window, &window_width, NULL);
    double pixel_ratio = (double)width / SDL_max(1, window_width);
    double largest = fmin((double)width / LEAST_WIDTH_POINTS, (double)height / LEAST_HEIGHT_POINTS);
    double scale = clamp(pixel_ratio * app->density * app->text_scale, 0.5, largest);
    if (scale != painter->scale && !fonts_open(painter, scale) && painter->scale == 0) return false;
    app->ui.screen = (Box){0, 0, width / painter->scale, height / painter->scale};
    app->compact =
        app->ui.screen.width < ROOMY_WIDTH_POINTS || app->ui.screen.height < ROOMY_HEIGHT_POINTS;
    app->dirty = true;
    return true;
}

static void point_at(App *app, int x, int y) {
    int width;
    SDL_GetWindowSize(app->window, &width, NULL);
    double ratio = app->ui.screen.width / SDL_max(1, width);
    app->ui.pointer = (Point){(x + 0.5) * ratio, (y + 0.5) * ratio};
}

/* Letters go by what is printed on the key. Digits go by position, since AZERTY needs Shift for
 * them, and so do letters on a keyboard that has no Latin ones. */
static SDL_Keycode key_of(SDL_Keysym key) {
    enum { LAST_LATIN_LETTER = 0x24F };
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        return SDLK_1 + (SDL_Keycode)(key.scancode - SDL_SCANCODE_1);
    if (key.sym == SDLK_KP_ENTER) return SDLK_RETURN;
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z &&
        key.sym > LAST_LATIN_LETTER && !(key.sym & SDLK_SCANCODE_MASK))
        return SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    return key.sym;
}

/* The right Alt is left out: on many keyboards it is AltGr, which types [ and ]. */
static unsigned modifiers_of(Uint16 held) {
    return (held & KMOD_SHIFT ? WITH_SHIFT : 0u) |
           (held & (KMOD_CTRL | KMOD_GUI) ? WITH_CTRL : 0u) | (held & KMOD_LALT ? WITH_ALT : 0u);
}

static void answer(App *app, Input input) {
    interface_pass(app, input, false);
    app->dirty = true;
}

static void answer_key(App *app, const SDL_KeyboardEvent *event) {
    bool down = event->type == SDL_KEYDOWN;
    app->ui.modifiers = modifiers_of(event->keysym.mod);
    answer(app, (Input){.kind = down ? INPUT_KEY : INPUT_KEY_UP,
                        .key = key_of(event->keysym),
                        .repeat = event->repeat});
    app->key_was_used = down && app->ui.input.kind == INPUT_NONE;
}

/* A key that has done something must not also type its character. */
static void answer_text(App *app, const char *text) {
    Input input = {.kind = INPUT_TEXT};
    SDL_utf8strlcpy(input.text, text, sizeof input.text);
    if (!app->key_was_used) answer(app, input);
    app->key_was_used = false;
}

static void answer_pinch(App *app, const SDL_MultiGestureEvent *event) {
    enum { ZOOM_FOR_EACH_SPREAD = 8 };
    Point centre = {event->x * app->ui.screen.width, event->y * app->ui.screen.height};
    if (app->dialog || !contains(app->stage.area, centre)) return;
    if (app->pinching) stage_pan(app, centre.x - app->tools.grip.x, centre.y - app->tools.grip.y);
    else gestures_take_back(app);
    app->pinching = true;
    app->tools.grip = centre;
    stage_zoom(app, exp((double)event->dDist * ZOOM_FOR_EACH_SPREAD), centre);
}

/* A finger that has lifted points at nothing, so it leaves no outline or tooltip behind. */
static void answer_button(App *app, const SDL_MouseButtonEvent *event) {
    app->by_finger = event->which == SDL_TOUCH_MOUSEID;
    if (!app->tools.active) app->tools.marked = false;
    point_at(app, event->x, event->y);
    answer(app,
           (Input){.kind = event->state ? INPUT_PRESS : INPUT_RELEASE, .button = event->button});
    if (event->state || !app->by_finger) return;
    app->tools.marked = false;
    app->ui.pointer = (Point){-1, -1};
    answer(app, (Input){0});
}

static void answer_window(App *app, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE && !app->ui.held && !app->tools.active) {
        app->ui.pointer = (Point){-1, -1};
        answer(app, (Input){0});
    }
    fit_to_window(app);
}

static void forget_textures(App *app) {
    sprites_sweep(&app->ui.painter, true);
    stage_free(&app->stage);
    app->dirty = true;
}

void handle_event(App *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: request_quit(app); break;
    case SDL_WINDOWEVENT: answer_window(app, &event->window); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: answer_key(app, &event->key); break;
    case SDL_TEXTINPUT: answer_text(app, event->text.text); break;
    case SDL_MOUSEMOTION:
        point_at(app, event->motion.x, event->motion.y);
        answer(app, (Input){.kind = INPUT_MOVE});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: answer_button(app, &event->button); break;
    case SDL_MOUSEWHEEL:
        answer(app, (Input){.kind = INPUT_WHEEL, .wheel = event->wheel.preciseY});
        break;
    case SDL_MULTIGESTURE: answer_pinch(app, &event->mgesture); break;
    case SDL_FINGERUP: app->pinching = false; break;
    case SDL_DROPFILE:
        dialog_open(app, DIALOG_NONE);
        open_anything(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_RENDER_DEVICE_RESET: forget_textures(app); break;
    case SDL_USEREVENT: app->dirty = true; break;
    default: break;
    }
}
