/* The whole window. Only its loop, events, layout and dispatch include this. */
#ifndef WINDOW_STATE_H
#define WINDOW_STATE_H

#include "window/banner.h"
#include "window/editor_panel.h"
#include "window/file_dialog.h"
#include "window/gallery.h"
#include "window/stage.h"
#include "window/stamps_dialog.h"
#include "window/toolbar.h"

typedef struct Window {
    SDL_Window *handle;
    double density;
    bool key_was_used, has_input_method;
    App app;
    Session session;
    Ui ui;
    Stage stage;
    Banner banner;
    Toolbar toolbar;
    Sidebar sidebar;
    Dialog dialog;
    FileChooser chooser;
    Gallery gallery;
    Stamps stamps;
    Editor editor;
} Window;

#endif
