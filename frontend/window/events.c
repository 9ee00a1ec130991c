/* Turns SDL's events into the interface's own, one at a time and in order. */
#include "window/events.h"

#include "window/layout.h"

enum { LEAST_WIDTH_POINTS = 480, LEAST_HEIGHT_POINTS = 320 };
enum { ROOMY_WIDTH_POINTS = 940, ROOMY_HEIGHT_POINTS = 540 };

bool fit_to_window(Window *window) {
    Ui *ui = &window->ui;
    Painter *painter = &ui->painter;
    int width, height, window_width;
    if (SDL_GetRendererOutputSize(painter->renderer, &width, &height) != 0) return false;
    SDL_GetWindowSize(window->handle, &window_width, NULL);
    double pixel_ratio = (double)width / SDL_max(1, window_width);
    double largest = fmin((double)width / LEAST_WIDTH_POINTS, (double)height / LEAST_HEIGHT_POINTS);
    double scale = clamp(pixel_ratio * window->density * ui->text_scale, 0.5, largest);
    if (scale != painter->scale && !fonts_open(painter, scale) && painter->scale == 0) return false;
    ui->screen = (Box){0, 0, width / painter->scale, height / painter->scale};
    ui->compact = ui->screen.width < ROOMY_WIDTH_POINTS || ui->screen.height < ROOMY_HEIGHT_POINTS;
    ui->dirty = true;
    return true;
}

static void point_at(Window *window, int x, int y) {
    int width;
    SDL_GetWindowSize(window->handle, &width, NULL);
    double ratio = window->ui.screen.width / SDL_max(1, width);
    window->ui.pointer = (Point){(x + 0.5) * ratio, (y + 0.5) * ratio};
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

static void answer(Window *window, Input input) {
    interface_pass(window, input, false);
    window->ui.dirty = true;
}

static void answer_key(Window *window, const SDL_KeyboardEvent *event) {
    bool down = event->type == SDL_KEYDOWN;
    window->ui.modifiers = window->app.tools.gesture.modifiers = modifiers_of(event->keysym.mod);
    answer(window, (Input){.kind = down ? INPUT_KEY : INPUT_KEY_UP,
                           .key = key_of(event->keysym),
                           .repeat = event->repeat});
    window->key_was_used = down && window->ui.input.kind == INPUT_NONE;
}

/* A key that has done something must not also type its character. */
static void answer_text(Window *window, const char *text) {
    Input input = {.kind = INPUT_TEXT};
    copy_text(input.text, text, sizeof input.text);
    if (!window->key_was_used) answer(window, input);
    window->key_was_used = false;
}

bool input_method_is_set(void) {
    const char *setting = SDL_getenv("XMODIFIERS");
    return setting && strstr(setting, "@im=") && !strstr(setting, "@im=none");
}

/* Only text input can tell which sign a key types with Shift or AltGr. */
void suit_text_input(Window *window) {
    bool wanted = !window->has_input_method || window->ui.editing ||
                  SDL_GetModState() & (KMOD_SHIFT | KMOD_RALT | KMOD_MODE);
    if (wanted == (bool)SDL_IsTextInputActive()) return;
    if (wanted) SDL_StartTextInput();
    else SDL_StopTextInput();
}

/* With text input off, a key stands for the character on it. */
static void type_key(Window *window, SDL_Keycode key) {
    if (SDL_IsTextInputActive() || window->ui.modifiers) return;
    key = key == SDLK_KP_PLUS ? '+' : key == SDLK_KP_MINUS ? '-' : key;
    if (key > ' ' && key <= '~') answer_text(window, (char[]){(char)key, '\0'});
}

static void answer_pinch(Window *window, const SDL_MultiGestureEvent *event) {
    enum { ZOOM_FOR_EACH_SPREAD = 8 };
    Point centre = {event->x * window->ui.screen.width, event->y * window->ui.screen.height};
    if (window->dialog.kind == DIALOG_NONE)
        gestures_pinch(&window->app.gestures, centre,
                       exp((double)event->dDist * ZOOM_FOR_EACH_SPREAD));
}

/* A finger that has lifted points at nothing, so it leaves no outline or tooltip behind. */
static void answer_button(Window *window, const SDL_MouseButtonEvent *event) {
    gestures_before_button(&window->app.gestures, event->which == SDL_TOUCH_MOUSEID);
    point_at(window, event->x, event->y);
    answer(window,
           (Input){.kind = event->state ? INPUT_PRESS : INPUT_RELEASE, .button = event->button});
    if (event->state || !window->app.gestures.by_finger) return;
    gestures_lift_finger(&window->app.gestures);
    window->ui.pointer = (Point){-1, -1};
    answer(window, (Input){0});
}

static void answer_window(Window *window, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE && !window->ui.held &&
        !window->app.tools.gesture.active) {
        window->ui.pointer = (Point){-1, -1};
        answer(window, (Input){0});
    }
    fit_to_window(window);
}

static void forget_textures(Window *window) {
    sprites_sweep(&window->ui.painter, true);
    stage_free(&window->stage);
    window->ui.dirty = true;
}

void handle_event(Window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: request_quit(&window->session); break;
    case SDL_WINDOWEVENT: answer_window(window, &event->window); break;
    case SDL_KEYDOWN:
        answer_key(window, &event->key);
        type_key(window, event->key.keysym.sym);
        break;
    case SDL_TEXTEDITING: window->has_input_method |= *event->edit.text != '\0'; break;
    case SDL_KEYUP: answer_key(window, &event->key); break;
    case SDL_TEXTINPUT: answer_text(window, event->text.text); break;
    case SDL_MOUSEMOTION:
        point_at(window, event->motion.x, event->motion.y);
        answer(window, (Input){.kind = INPUT_MOVE});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: answer_button(window, &event->button); break;
    case SDL_MOUSEWHEEL:
        answer(window, (Input){.kind = INPUT_WHEEL, .wheel = event->wheel.preciseY});
        break;
    case SDL_MULTIGESTURE: answer_pinch(window, &event->mgesture); break;
    case SDL_FINGERUP: window->app.gestures.pinching = false; break;
    case SDL_DROPFILE:
        dialog_open(&window->dialog, DIALOG_NONE);
        open_anything(&window->session, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_RENDER_DEVICE_RESET: forget_textures(window); break;
    case SDL_USEREVENT: window->ui.dirty = true; break;
    default: break;
    }
    suit_text_input(window);
}
