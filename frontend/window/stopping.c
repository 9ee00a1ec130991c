/* Hears a request to quit while a long tick or load keeps the window from its events. */
#include "window/stopping.h"

#include "native/console.h"

/* Work that ends within the first is left whole. */
static const double PATIENCE_SECONDS = 1, LOOK_INTERVAL_SECONDS = 0.05;

/* SDL turns Ctrl-C and SIGTERM into the same event as the close button. It stays in the queue, so
 * the loop then keeps unsaved work as at any other quit. */
static bool should_stop(void *user) {
    Session *session = user;
    double time = now();
    if (time < session->document->now + PATIENCE_SECONDS) return false;
    if (time >= session->next_quit_look) {
        session->next_quit_look = time + LOOK_INTERVAL_SECONDS;
        SDL_PumpEvents();
    }
    return SDL_HasEvent(SDL_QUIT);
}

SiltStopper stopper_of(Session *session) {
    return (SiltStopper){should_stop, session};
}
