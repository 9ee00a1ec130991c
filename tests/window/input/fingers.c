/* Preloaded into the window, it stands in for the touch screen that Xvfb lacks.
 *
 * It reads lines of "VERB FINGER X Y", in pixels, from the pipe named `fingers`, and queues the
 * events that SDL2 makes of a real touch, in SDL's order: the first finger is also a mouse, and two
 * that move are also a gesture. The verbs are down, move and up. "done" is answered by making the
 * folder `touched`: a word in the window's log could fall either side of the window's own. */
#include <SDL.h>
#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>

enum { WIDTH = 1280, HEIGHT = 720, FINGERS = 2 };

static struct {
    bool down;
    float x, y; /* shares of the window's sides */
} fingers[FINGERS];

static void push(SDL_Event event) {
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

static float spread(void) {
    return hypotf(fingers[0].x - fingers[1].x, fingers[0].y - fingers[1].y) / 2;
}

static void act_as_mouse(Uint32 type, int x, int y) {
    bool down = type == SDL_FINGERDOWN;
    if (type != SDL_FINGERUP)
        push((SDL_Event){.motion = {SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = x, .y = y}});
    if (type != SDL_FINGERMOTION)
        push((SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT,
                                    .state = down, .x = x, .y = y}});
}

static void touch(Uint32 type, int finger, int x, int y) {
    float before = spread();
    fingers[finger].down = type != SDL_FINGERUP;
    fingers[finger].x = (float)x / WIDTH;
    fingers[finger].y = (float)y / HEIGHT;
    if (finger == 0) act_as_mouse(type, x, y);
    push((SDL_Event){
        .tfinger = {type, .fingerId = finger, .x = fingers[finger].x, .y = fingers[finger].y}});
    if (type == SDL_FINGERMOTION && fingers[0].down && fingers[1].down)
        push((SDL_Event){.mgesture = {SDL_MULTIGESTURE, .dDist = spread() - before,
                                      .x = (fingers[0].x + fingers[1].x) / 2,
                                      .y = (fingers[0].y + fingers[1].y) / 2, .numFingers = 2}});
}

static void *serve(void *unused) {
    FILE *pipe = fopen("fingers", "r+e");
    for (char line[64]; pipe && fgets(line, sizeof line, pipe);) {
        char *at = line + strcspn(line, " ");
        int finger = (int)strtol(at, &at, 10), x = (int)strtol(at, &at, 10);
        int y = (int)strtol(at, &at, 10);
        if (strncmp(line, "done", 4) == 0) mkdir("touched", 0700);
        else
            touch(*line == 'd'   ? SDL_FINGERDOWN
                  : *line == 'm' ? SDL_FINGERMOTION
                                 : SDL_FINGERUP,
                  finger != 0, x, y);
    }
    return NULL;
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, serve, NULL) == 0) pthread_detach(thread);
}
