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
} App;

void app_init(App *app);
void app_free(App *app);
/* Each takes over a world, and closes the one before. The first is for one that has just opened,
 * and the second for a reloaded one, which keeps the tool, the selection and the view. */
void app_begin_world(App *app, SiltWorld *opened);
void app_replace_world(App *app, SiltWorld *replacement);
/* Set the document's time first. Then run app_tick() for as long as pace_take_tick() says. */
void app_begin_frame(App *app);
void app_tick(App *app);
/* False if the action is one that each front end does in its own way, such as saving. */
bool app_do(App *app, ActionName name);

#endif
