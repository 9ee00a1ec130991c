/* Everything that has a shortcut, in one table that keys, buttons, the menu and help all read. */
#include "app/actions.h"

const Action ACTIONS[ACTION_COUNT] = {
    [DO_PAUSE] = {"Pause or play", "pause", "P or Space", NULL},
    [DO_STEP] = {"Step", "step", ". or N", "Run one tick."},
    [DO_STEP_BACK] = {"Step back", "left", ", or Shift+N", "Go back one tick."},
    [DO_SLOWER] = {"Slower", "minus", "<", NULL},
    [DO_FASTER] = {"Faster", "plus", ">", NULL},
    [DO_UNDO] = {"Undo", "undo", "Ctrl+Z", "Go back to just before the last edit."},
    [DO_REDO] = {"Redo", "redo", "Ctrl+Y or Ctrl+Shift+Z", "Take back an undo."},
    [DO_CLEAR] = {"Clear", "clear", "Ctrl+N", "Empty the whole world, and stop the scene."},
    [DO_RESET] = {"Reset", "reset", "Ctrl+R",
                  "Put the scene back as it opened. An experiment keeps the parameters that its "
                  "guide names."},

    [DO_SMALLER_BRUSH] = {"Smaller brush", NULL, "[", NULL},
    [DO_LARGER_BRUSH] = {"Larger brush", NULL, "]", NULL},
    [DO_SEARCH] = {"Find a material", "search", "/ or Ctrl+F", NULL},
    [DO_EDIT_MATERIAL] = {"Edit the material", "rules", "Ctrl+M",
                          "Change its keys, and add reactions."},
    [DO_TOOLS] = {"All tools", "tools", "A", "Every tool, with what it does."},
    [DO_SELECT_ALL] = {"Select all", "select", "Ctrl+A", NULL},
    [DO_COPY] = {"Copy", "copy", "Ctrl+C", "Copy the selected matter."},
    [DO_CUT] = {"Cut", "cut", "Ctrl+X", "Copy the selected matter, and erase it."},
    [DO_PASTE] = {"Paste", "paste", "Ctrl+V", "Take the copy in hand; click to put it down."},
    [DO_DELETE] = {"Delete", "erase", "Delete", "Erase the selected matter."},
    [DO_FLIP] = {"Flip", "flip", "X", "Swap left and right."},
    [DO_UPEND] = {"Upend", "upend", "Y", "Swap top and bottom."},
    [DO_ROTATE] = {"Rotate", "rotate", "Z",
                   "Turn a quarter clockwise: the selection, or else the devices that you draw."},
    [DO_KEEP_STAMP] = {"Keep as stamp", "plus", "Ctrl+K", "Keep the selection for any world."},
    [DO_STAMPS] = {"Stamps", "stamp", "K", "Place something that you have kept."},

    [DO_SCENES] = {"Scenes", "scenes", "O", "Scenes, experiments and your own worlds."},
    [DO_NEW_WORLD] = {"New world", "plus", "Ctrl+Shift+N", "An empty world, of any view and size."},
    [DO_OPEN] = {"Open a file…", "folder", "Ctrl+O", NULL},
    [DO_SAVE] = {"Save", "save", "Ctrl+S", "Write the whole world to a file."},
    [DO_SAVE_AS] = {"Save as…", "save", "Ctrl+Shift+S", NULL},
    [DO_PICTURE] = {"Picture (PNG)…", "picture", "Ctrl+P", NULL},
    [DO_ANIMATION] = {"Animation (GIF)…", "film", "Ctrl+G", NULL},
    [DO_TABLE] = {"Counts (CSV)…", "table", "Ctrl+T", NULL},
    [DO_RECORDING] = {"Recording (YAML)…", "record", "Ctrl+L", NULL},
    [DO_PRESET] = {"Preset (JSON)…", "rules", "Ctrl+E", NULL},
    [DO_QUIT] = {"Quit", "close", "Ctrl+Q", NULL},

    [DO_ZOOM_IN] = {"Zoom in", "plus", "+ or =", NULL},
    [DO_ZOOM_OUT] = {"Zoom out", "minus", "-", NULL},
    [DO_FIT] = {"Show the whole world", "fit", "Home", NULL},
    [DO_NEXT_FIELD] = {"View the next field", "view", "V", NULL},
    [DO_SUMMARY] = {"The world in words", "guide", "T", NULL},
    [DO_NEXT_QUEST] = {"Next quest", "right", "Ctrl+J", "Open one that you have not finished."},
    [DO_PANEL] = {"Side panel", "panel", "F9", "Hide it to give the world more room."},
    [DO_NEXT_TAB] = {"Next panel", NULL, "F6", NULL},
    [DO_LARGER_TEXT] = {"Larger text", "plus", "Ctrl+Up", NULL},
    [DO_SMALLER_TEXT] = {"Smaller text", "minus", "Ctrl+Down", NULL},
    [DO_FULL_SCREEN] = {"Full screen", "fit", "F11", NULL},
    [DO_MENU] = {"File", "folder", "F10", "Open, save and export."},
    [DO_HELP] = {"Help", "help", "F1 or ?", "Every key and gesture."},
};

bool action_repeats(ActionName name) {
    return (name >= DO_STEP && name <= DO_REDO) || name == DO_SMALLER_BRUSH ||
           name == DO_LARGER_BRUSH || name == DO_ZOOM_IN || name == DO_ZOOM_OUT;
}
