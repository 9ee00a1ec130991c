/* The help overlay, made from the tables that the keys themselves are read from. */
#include "window/help_dialog.h"

#include <stdio.h>
#include <string.h>

#include "app/tools.h"

enum { ROW_HEIGHT = 20, LEAST_COLUMN_WIDTH = 270, GUTTER = 26, JOINT = sizeof " or " - 1 };

typedef struct Line {
    const char *what, *keys;
} Line;

static const Line POINTER[] = {
    {"Use the tool", "Left button"},  {"Erase", "Right button"},       {"Pan", "Middle button"},
    {"Pick a material", "Alt+click"}, {"Brush size", "Wheel"},         {"Zoom", "Ctrl+wheel"},
    {"Zoom and pan", "Two fingers"},  {"Open a file", "Drop it here"}, {0},
};

static const Line KEYBOARD[] = {
    {"Move the crosshair", "Arrows"},
    {"Move it far, or finely", "Shift or Alt"},
    {"Use the tool there", "Space or Enter"},
    {"Recent materials", "1 to 9"},
    {"Go through the controls", "Tab"},
    {"Move within one", "Arrows"},
    {"Type a slider's value", "Enter"},
    {"Scroll", "Page Up or Page Down"},
    {"Back to the world", "Esc"},
    {0},
};

static const Line VOLUME[] = {
    {"Stir", "Move or Arrows"},
    {"Orbit", "Drag or Shift+Arrows"},
    {"Zoom", "Wheel or + or -"},
    {0},
};

/* Each is a list of lines, or the actions from one to another, or else the tools. */
static const struct {
    const char *title;
    const Line *lines;
    ActionName first, end;
} GROUPS[] = {
    {"Pointer", POINTER, 0, 0},
    {"Tools", NULL, 0, 0},
    {"Editing", NULL, DO_SMALLER_BRUSH, DO_SCENES},
    {"Time", NULL, DO_PAUSE, DO_SMALLER_BRUSH},
    {"Keyboard alone", KEYBOARD, 0, 0},
    {"In the volume", VOLUME, 0, 0},
    {"Files", NULL, DO_SCENES, DO_ZOOM_IN},
    {"Window", NULL, DO_ZOOM_IN, ACTION_COUNT},
};

static void key_cap(Painter *painter, Box *row, const char *text) {
    Box cap =
        inset(cut_right(row, fmax(ROW_HEIGHT, text_width(painter, FONT_SMALL, text) + 10)), 0, 1);
    paint_round(painter, cap, 4, COLOR_RAISED);
    paint_text(painter, cap, FONT_SMALL, ALIGN_CENTRE, COLOR_TEXT, text);
    cut_right(row, 4);
}

/* Each of the keys that " or " joins gets a cap, from the right. */
static void key_row(Ui *ui, Box *column, const char *what, const char *keys) {
    Painter *painter = &ui->painter;
    Box row = cut_top(column, ROW_HEIGHT);
    char label[NAME_SIZE];
    format_label(label, sizeof label, what);
    for (size_t end = strlen(keys); end > 0;) {
        size_t start = end;
        while (start > 0 && !(start >= JOINT && memcmp(keys + start - JOINT, " or ", JOINT) == 0))
            start--;
        char cap[32];
        snprintf(cap, sizeof cap, "%.*s", (int)(end - start), keys + start);
        key_cap(painter, &row, cap);
        end = start ? start - JOINT : 0;
    }
    paint_text(painter, row, FONT_SMALL, ALIGN_LEFT, COLOR_DIM, label);
}

static void key_group(Ui *ui, SiltWorld *world, Box *column, size_t index) {
    Painter *painter = &ui->painter;
    paint_text(painter, cut_top(column, 22), FONT_BOLD, ALIGN_LEFT, COLOR_ACCENT,
               GROUPS[index].title);
    paint_box(painter, cut_top(column, 1), COLOR_LINE);
    cut_top(column, 3);
    for (const Line *line = GROUPS[index].lines; line && line->what; line++)
        key_row(ui, column, line->what, line->keys);
    for (ActionName name = GROUPS[index].first; name < GROUPS[index].end; name++)
        key_row(ui, column, ACTIONS[name].label, ACTIONS[name].keys);
    Tool tool;
    for (size_t i = 0;
         !GROUPS[index].lines && !GROUPS[index].end && (tool = tool_at(world, i)).desc; i++)
        if (*tool.keys) key_row(ui, column, tool.desc->name, tool.keys);
    cut_top(column, 12);
}

void help_dialog(Dialog *dialog, SiltWorld *world) {
    Ui *ui = dialog->ui;
    enum { MOST_COLUMNS = 4 };
    Scroll *scroll = &dialog->scroll;
    Box inside = dialog_frame(dialog, 1200, 650, "Keys and gestures");
    if (shortcut_pressed(ui, ACTIONS[DO_HELP].keys)) dialog->closing = true;
    scroll->offset += (ui_key(ui, SDLK_DOWN) - ui_key(ui, SDLK_UP)) * 2 * ROW_HEIGHT;
    Box *page = ui_scroll_begin(ui, scroll, inside, DIALOG_MARGIN), columns[MOST_COLUMNS];
    int count = (int)clamp((page->width + GUTTER) / LEAST_COLUMN_WIDTH, 1, MOST_COLUMNS);
    double pitch = (page->width + GUTTER) / count, bottom = page->y;
    for (int i = 0; i < count; i++)
        columns[i] = (Box){page->x + i * pitch, page->y, pitch - GUTTER, page->height};
    for (size_t group = 0; group < COUNT_OF(GROUPS); group++) {
        Box *shortest = columns;
        for (int i = 1; i < count; i++)
            if (columns[i].y < shortest->y) shortest = &columns[i];
        key_group(ui, world, shortest, group);
        bottom = fmax(bottom, shortest->y);
    }
    cut_top(page, bottom - page->y);
    ui_scroll_end(ui, scroll);
}
