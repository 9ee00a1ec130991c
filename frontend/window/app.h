/* The playground's state, and what each of its files offers the others. */
#ifndef WINDOW_APP_H
#define WINDOW_APP_H

#include "native/export.h"
#include "native/folders.h"
#include "native/hands.h"
#include "window/drawing.h"
#include "window/ui.h"

#include <time.h>

enum { MESSAGE_SIZE = 1024, PROBLEM_SIZE = 4096, HISTORY_BUDGET_BYTES = 256 << 20 };

typedef enum Tab { TAB_MATERIALS, TAB_RULES, TAB_VIEW, TAB_PLOT, TAB_GUIDE, TABS } Tab;

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_SCENES,
    DIALOG_STAMPS,
    DIALOG_TOOLS,
    DIALOG_HELP,
    DIALOG_FILE,
    DIALOG_QUESTION,
} Dialog;

/* Something that a key, a button or a menu row does. */
typedef struct Action {
    const char *label, *icon, *keys, *help;
    void (*run)(App *app);
} Action;

typedef struct Session {
    char name[NAME_SIZE];
    char scene[PATH_MAX];     /* the name or path that was opened */
    char save_path[PATH_MAX]; /* where Save writes without asking; empty until it is known */
    SiltSource *packs;        /* those of the command line, then those opened since */
    size_t pack_count;
    /* Worlds are counted from 1. The file of --save holds one of them, or none (0) so far. */
    unsigned worlds_opened, exit_save_holder;
    bool unsaved;     /* it holds work that is in no file of the user's */
    double next_look; /* for files that have changed */
} Session;

typedef struct Autosave {
    char path[PATH_MAX], lock_path[PATH_MAX];
    int lock;   /* a descriptor that is locked while this window lives, or -1 */
    double due; /* 0: the file is up to date */
    bool failing;
} Autosave;

typedef struct Pace {
    bool paused, was_running;
    int speed;         /* a power of two */
    double owed;       /* seconds of the world's time that have yet to be run */
    double last, rate; /* the last frame's time; the share of the asked speed being reached */
    uint64_t ticks_run, wanted_tick;
    bool seeking;
} Pace;

typedef struct Notices {
    char message[MESSAGE_SIZE];
    double message_until;
    char problem[PROBLEM_SIZE], problem_title[NAME_SIZE];
    bool problem_is_old; /* the next error replaces it rather than adding to it */
    bool muted;
    Scroll scroll;
} Notices;

typedef struct Question {
    const char *title, *yes, *no;
    char text[MESSAGE_SIZE], path[PATH_MAX];
    bool risky; /* so Enter says no */
    void (*then)(App *app, const char *path);
} Question;

/* What a file is being chosen for. */
typedef struct Errand {
    const char *title, *verb;
    const char *extension; /* of the file to write; NULL to open one */
    void (*then)(App *app, const char *path);
} Errand;

typedef struct Browser {
    const Errand *errand;
    char folder[PATH_MAX], name[PATH_MAX], last_folder[PATH_MAX];
    Listing listing;
    bool remembers; /* the folder, for the next errand */
} Browser;

struct App {
    const Options *options;
    SDL_Window *window;
    Ui ui;
    double text_scale, density;
    bool compact, panel_hidden, quitting, dirty;
    double next_quit_look; /* during long work */
    bool asked_to_quit, key_was_used, pinching;
    bool by_finger;       /* the pointer's last event came from a touch screen */
    const Action *wanted; /* run once the widgets are done with the world */

    SiltWorld *world;
    Session session;
    Autosave autosave;
    Pace pace;
    Notices notices;
    Gif *gif;
    Csv *csv;
    char gif_path[PATH_MAX], csv_path[PATH_MAX];
    HandFeed *hands;
    bool export_failed, quest_was_met;

    Stage stage;
    Tools tools;
    Orbit orbit;
    Shelf shelf;
    Clipboard clipboard;
    struct Plot *plot;
    struct Gallery *gallery;
    Words summary;
    double summary_until;
    int summary_frames; /* until it is scrolled into view: one to measure it, and one to show it */

    Tab tab;
    Id dragged_parameter;
    Scroll tab_scrolls[TABS], dialog_scroll;
    Dialog dialog;
    bool closing_dialog;
    Question question;
    Browser browser;
};

/* ---- events.c ---- */

void handle_event(App *app, const SDL_Event *event);
/* Matches the interface to the window's size, the screen's density and the text scale. */
bool fit_to_window(App *app);

/* ---- layout.c ---- */

/* Goes through the whole interface once, to answer an event or to draw. */
void interface_pass(App *app, Input input, bool drawing);

/* ---- actions.c ---- */

typedef enum ActionName {
    DO_PAUSE,
    DO_STEP,
    DO_STEP_BACK,
    DO_SLOWER,
    DO_FASTER,
    DO_UNDO,
    DO_REDO,
    DO_CLEAR,
    DO_RESET,

    DO_SMALLER_BRUSH,
    DO_LARGER_BRUSH,
    DO_SEARCH,
    DO_TOOLS,
    DO_SELECT_ALL,
    DO_COPY,
    DO_CUT,
    DO_PASTE,
    DO_DELETE,
    DO_FLIP,
    DO_UPEND,
    DO_ROTATE,
    DO_KEEP_STAMP,
    DO_STAMPS,

    DO_SCENES,
    DO_OPEN,
    DO_SAVE,
    DO_SAVE_AS,
    DO_PICTURE,
    DO_ANIMATION,
    DO_TABLE,
    DO_RECORDING,
    DO_PRESET,
    DO_QUIT,

    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_FIT,
    DO_NEXT_FIELD,
    DO_SUMMARY,
    DO_PANEL,
    DO_NEXT_TAB,
    DO_LARGER_TEXT,
    DO_SMALLER_TEXT,
    DO_FULL_SCREEN,
    DO_MENU,
    DO_HELP,
    ACTION_COUNT,
} ActionName;

extern const Action ACTIONS[ACTION_COUNT];
/* Whether the event is one of some keys, written as help shows them: "Ctrl+Y or Ctrl+Shift+Z". */
bool shortcut_pressed(const Ui *ui, const char *keys);
void answer_shortcuts(App *app);
/* Fills in a button's label, icon, keys and help from an action, which a click then runs. */
bool action_button(App *app, Box box, ActionName name, Button button);

/* ---- session.c ---- */

/* How to open a scene with this window's packs and plugins, reporting nothing. */
/* For worlds that the window's own thread opens; in stopping.c. */
SiltStopper stopper_of(App *app);
SiltWorldDesc session_desc(const App *app, const char *scene);
bool session_start(App *app);
void session_end(App *app);
/* Each keeps any unsaved work first. A failure leaves the open world as it is. */
void open_scene(App *app, const char *scene);
/* A scene by name, with the file that defines it. */
void open_listed_scene(App *app, const char *name, const char *file);
/* A save, scene, pack, picture or preset. */
void open_anything(App *app, const char *path);
void restore_world(App *app, const char *path);
void request_quit(App *app);
void reload_if_changed(App *app);
/* Call before an edit, so that Undo comes back to here. */
void begin_edit(App *app);
/* Runs a step and frees its text. */
bool run_step(App *app, Words *step);
/* Call after anything but a tick has changed the world. */
void world_edited(App *app);

/* ---- saving.c ---- */

/* False, with a report, if the file is an input or another output. */
bool may_write(App *app, const char *path, bool is_save);
/* Asks first if something else has changed the file. */
void save_world(App *app, const char *path);
/* Says which file holds the open world: "" for none. */
void set_save_path(App *app, const char *path);
/* Keeps the command line's outputs off the open world's save, and --save off another world's. */
void spare_saves_at_exit(const App *app);

/* ---- autosave.c ---- */

/* Claims a file of this window's own, and offers back what a window that died left behind. */
void autosave_start(App *app);
void autosave_soon(App *app, double seconds);
void autosave_if_due(App *app);
void autosave_forget(App *app);
void autosave_end(App *app);
/* Puts unsaved work among the kept worlds. False if it could not. */
bool keep_unsaved_work(App *app);

/* ---- preferences.c ---- */

void preferences_load(App *app);
void preferences_store(const App *app);

/* ---- pace.c ---- */

bool is_running(const App *app);
/* Whether --ticks was given, and they are done. */
bool has_run_its_ticks(const App *app);
/* Runs the ticks that have fallen due, or goes to the tick that the rewind bar asks for. */
void pace_advance(App *app);
void pace_tick(App *app);
/* The move is made with the next frame, or by pace_settle(). */
void pace_seek(App *app, uint64_t tick);
void pace_settle(App *app);
void time_bar(App *app, Box bar);

/* ---- notices.c ---- */

/* Shows a passing message, and prints it, so that a screen reader can follow in the terminal. */
void announce(App *app, const char *format, ...) SILT_PRINTF(2, 3);
/* Errors stay on show until they are dismissed or mended. */
void report_problem(App *app, const char *text);
void title_problem(App *app, const char *title);
SiltReporter notices_reporter(App *app);
void notices_show(App *app, Box stage);

/* ---- exports.c ---- */

void choose_save(App *app);
void choose_file_to_open(App *app);
void choose_picture(App *app);
void toggle_animation(App *app);
void toggle_table(App *app);
void choose_recording(App *app);
void choose_preset(App *app);
/* Those of the command line. */
bool exports_start(App *app);
bool exports_end(App *app);
/* Finishes any animation or table that is being made. */
void exports_finish(App *app);

/* ---- The side panel: parameters.c, views.c, plot.c, guide.c ---- */

void parameter_control(App *app, Box *column, const SiltParam *param, const char *label);
void drawing_parameters(App *app, Box *column);
/* Those of each plugin that has too many to go with the rest. */
void drawing_sections(App *app, Box *column);
void set_parameter(App *app, const SiltParam *param, double value);
void rules_panel(App *app, Box *column);
void view_panel(App *app, Box *column);
bool is_quantity(const SiltField *field);
void show_next_field(App *app);
void plot_sample(App *app);
void plot_free(App *app);
void plot_panel(App *app, Box *column);
/* Whether a guide names a parameter to try. */
bool is_experiment(const SiltWorld *world, const char *guide);
/* Takes up the tool and the material that the guide's first step names, if it does. */
void follow_guide(App *app);
/* Resets the scene, but for the parameters that its guide experiments with. */
bool reset_scene(App *app);
void guide_panel(App *app, Box *column);
void speak_summary(App *app);

/* ---- quest.c ---- */

/* Call once a scene has opened. */
void quest_begin(App *app);
/* Cuts its place from the top of the room, if the scene has a quest. */
void quest_bar(App *app, Box *room);
/* Outlines, on the world, where the player may draw and where goals are counted. */
void quest_marks(App *app);
bool quest_limits_materials(const App *app);
/* Each material on offer in turn, and -1 past the last. */
int quest_material(const App *app, size_t index);
/* Takes the place of the palette. */
void quest_offers(App *app, Box *column);

/* ---- Dialogs: dialogs.c, browser.c, gallery.c, keys.c ---- */

enum { DIALOG_MARGIN = 18 };

void dialog_open(App *app, Dialog dialog);
void dialog_show(App *app);
/* Draws a dialog's frame and title, and returns the room inside. */
Box dialog_frame(App *app, double width, double height, const char *title);
/* A pair of buttons. The first closes the dialog. */
void dialog_buttons(App *app, Box row, const char *no, const char *yes, bool risky, bool *agreed);
void ask(App *app, const Question *question);
void browse(App *app, const Errand *errand, const char *folder);
void browser_dialog(App *app);
void gallery_dialog(App *app);
void gallery_free(App *app);
void keys_dialog(App *app);

#endif
