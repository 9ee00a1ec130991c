/* Wires the parts of a front end together, and does what needs several of them. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/actions.h"
#include "app/gestures.h"
#include "app/plot.h"

/* The parts point at each other, so it must not be moved. Give a function only the part it needs.
 */
typedef struct App {
    Document document;
    Tools tools;
    Palette palette;
    Clipboard clipboard;
    Viewport viewport;
    Gestures gestures;
    Plot plot;
    bool repeats_exactly; /* it is being recorded, so its worlds take no GPU unasked */
} App;

void app_init(App *app);
void app_free(App *app);
/* Takes over a world that has just opened, and closes the one before. */
void app_begin_world(App *app, SiltWorld *opened);
/* Reads the content again, with one more pack unless that is NULL. The tool and the view stay. */
bool app_reload(App *app, const char *extra_pack);
/* Set the document's time first. Then run app_tick() for as long as pace_take_tick() says. */
void app_begin_frame(App *app);
void app_tick(App *app);
/* False if the action is one that each front end does in its own way, such as saving. */
bool app_do(App *app, ActionName name);

#endif
