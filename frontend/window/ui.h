/* Immediate-mode widgets.
 *
 * The whole interface is gone through once for each event, with drawing off, and once more for each
 * frame. No click is lost between frames, and a widget needs no state beyond its id. */
#ifndef WINDOW_UI_H
#define WINDOW_UI_H

#include "app/actions.h"
#include "app/input.h"
#include "app/names.h"
#include "window/paint.h"

/* One event. Whatever acts on it takes it, with ui_take(). */
typedef struct Input {
    InputKind kind;
    int button;
    double wheel;
    SDL_Keycode key;
    bool repeat;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Input;

/* A place for the keyboard's focus. Tab treats a group as one, and the arrows move within it. */
typedef struct Stop {
    Id id, group;
    Box box;
    bool chosen;
} Stop;

typedef struct Tip {
    Id id;
    Box anchor;
    char title[128], keys[32], body[768];
} Tip;

/* A column of rows, which scrolls when they do not fit. */
typedef struct Scroll {
    double offset, content;
    Box view, rest, outer_clip;
    size_t first_stop;
    bool paged; /* it answers Page Up and Page Down */
} Scroll;

typedef struct Ui {
    Painter painter;
    Box screen;
    double now; /* seconds */
    double text_scale;
    bool compact;         /* the screen is small */
    bool dirty;           /* another frame is wanted */
    const Action *wanted; /* to be run once the widgets are done with the world */
    Input input;
    unsigned modifiers;
    Point pointer, pressed_at;
    bool covered; /* the pointer is over something that floats above the world */
    bool inert;   /* the widgets being gone through lie under a dialog */
    Id scope, group;
    Id held;          /* the widget that the pointer went down on */
    bool held_drags;  /* it follows the pointer, so a drag must not scroll */
    Id focus;         /* 0: the world, or the first widget of a dialog */
    bool focus_shown; /* it was moved by the keyboard */
    bool focus_moved; /* so it must be scrolled into view */
    bool keys_lead;   /* it has moved since the pointer did, so tooltips follow it */
    Stop *stops;
    size_t stop_count, stop_capacity;
    Id editing; /* the text field that `caret` is for */
    size_t caret;
    bool all_selected;
    Id typing; /* the control whose value is being typed */
    char typed[48];
    Id undo_group; /* the slider whose drag has made its step to undo */
    Tip tip;
    Id last_tip, last_clicked; /* a click puts a tooltip away */
    double tip_due;
} Ui;

typedef struct Touch {
    bool hovered, focused, held, pressed, clicked;
} Touch;

/* ---- ui.c ---- */

void ui_begin(Ui *ui, Input input, bool drawing);
/* Draws the tooltip, and moves the focus if the event asks for that. */
void ui_end(Ui *ui, bool in_dialog);

Id ui_id(const Ui *ui, const char *name);
/* Sets the scope that keeps ids apart, and with `grouped` makes what follows one Tab stop. */
void ui_section(Ui *ui, const char *name, bool grouped);
void ui_take(Ui *ui);
/* Takes the event if it is this key, with no Ctrl or Alt. */
bool ui_key(Ui *ui, SDL_Keycode key);
bool ui_hovers(const Ui *ui, Box box);
void ui_focus(Ui *ui, Id id);
/* Makes a box something to press, click and focus. Tab enters a group at its `chosen` member. */
Touch ui_touch(Ui *ui, Id id, Box box, bool chosen);
void ui_focus_ring(Ui *ui, Touch touch, Box box);
bool ui_wants_tip(const Ui *ui, Touch touch);
void ui_tip(Ui *ui, Id id, Box anchor, const char *title, const char *keys, const char *body);
/* Draws a floating panel, which keeps the pointer from the world. */
void ui_card(Ui *ui, Box box, Color color);
/* Returns an endless column to cut rows from. */
Box *ui_scroll_begin(Ui *ui, Scroll *scroll, Box view, double margin);
void ui_scroll_end(Ui *ui, Scroll *scroll);

/* ---- widgets.c ---- */

typedef enum Look {
    LOOK_FLAT,    /* no ground until it is hovered */
    LOOK_RAISED,  /* always on a ground */
    LOOK_PRIMARY, /* the likely choice */
    LOOK_TILE,    /* the icon above a small label */
    LOOK_ROW,     /* from the left, with its keys on the right */
} Look;

typedef struct Button {
    const char *label, *icon, *keys, *help;
    const char *drawing; /* a tool's own icon, in place of the one named */
    const char *id;      /* for a button whose label changes, or is not its own alone */
    Look look;
    bool chosen, disabled, icon_only;
} Button;

double ui_button_width(Ui *ui, const Button *button);
bool ui_button(Ui *ui, Box box, const Button *button);
/* Fills in a button's label, icon, keys and help from an action, which a click then runs. */
bool action_button(Ui *ui, Box box, ActionName name, Button button);
/* The ground of anything that can be chosen: marked by an outline, not by colour alone. */
void ui_ground(Ui *ui, Box box, Touch touch, bool chosen, Color resting);
bool ui_switch(Ui *ui, Box box, const char *label, const char *help, bool *on);
/* A row that shows or hides what follows it. */
void ui_disclosure(Ui *ui, Box *column, const char *label, bool *open);
void ui_heading(Ui *ui, Box *column, const char *text);
void ui_paragraph(Ui *ui, Box *column, Font font, Color color, const char *text);
/* The next place in a grid that is cut from a column as it fills. */
Box ui_grid_place(Box *column, size_t index, size_t columns, double height);

typedef enum Edit { EDIT_NONE, EDIT_CHANGED, EDIT_ENTERED } Edit;
Edit ui_text_field(Ui *ui, Id id, Box box, const char *icon, const char *hint, char *text,
                   size_t size);

/* ---- controls.c ---- */

enum { CONTROL_HEIGHT = 34 };

/* Moves a share from 0 to 1 by the pointer, along a track. */
bool ui_drag(Ui *ui, Touch touch, Box track, double *share);
/* Takes the left and right arrows, as steps of 1, or 10 with Shift. */
int ui_nudge(Ui *ui, Touch touch);
void ui_track(Ui *ui, Touch touch, Box track, double share);
/* The slider, switch, choice or colour that suits a key. Returns whether the value changed. */
bool ui_control(Ui *ui, Box box, const SiltKeyDesc *key, const char *label, double *value);

/* ---- shortcuts.c ---- */

/* Whether the event is one of some keys, written as help shows them: "Ctrl+Y or Ctrl+Shift+Z". */
bool shortcut_pressed(const Ui *ui, const char *keys);

#endif
