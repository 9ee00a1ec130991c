/* Everything that has a shortcut, in one table that keys, buttons, the menu and help all read. */
#ifndef APP_ACTIONS_H
#define APP_ACTIONS_H

#include "app/basics.h"

/* Something that a key, a button or a menu row does. */
typedef struct Action {
    const char *label, *icon, *keys, *help;
} Action;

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
    DO_EDIT_MATERIAL,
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
    DO_NEW_WORLD,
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
    DO_NEXT_QUEST,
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

/* Whether holding its key does it again and again. */
bool action_repeats(ActionName name);

#endif
