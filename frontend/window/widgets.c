/* Buttons, switches, headings and text fields. */
#include <string.h>

#include "window/ui.h"

enum { RADIUS = 6, ICON_SIZE = 17, ICON_GAP = 7, BUTTON_PADDING = 10 };

void ui_ground(Ui *ui, Box box, Touch touch, bool chosen, Color resting) {
    Color color = chosen ? COLOR_ACCENT_WASH : touch.hovered ? COLOR_HOVER : resting;
    if (color) paint_round(&ui->painter, box, RADIUS, color);
    if (chosen) paint_outline(&ui->painter, box, RADIUS, 1, COLOR_ACCENT);
    ui_focus_ring(ui, touch, box);
}

double ui_button_width(Ui *ui, const Button *button) {
    if (button->icon_only) return ICON_SIZE + 2 * ICON_GAP + 1;
    return ceil(text_width(&ui->painter, FONT_SMALL, button->label)) + 2 * BUTTON_PADDING +
           (button->icon ? ICON_SIZE + ICON_GAP : 0);
}

static void paint_face(Ui *ui, Box box, const Button *button, Color ink) {
    Painter *painter = &ui->painter;
    bool quiet = ink == COLOR_TEXT;
    if (button->icon_only) {
        paint_drawing(painter, box, ICON_SIZE + 1, ink, button->drawing, button->icon);
        return;
    }
    if (button->look == LOOK_TILE) {
        double size = box.height >= 38 ? 20 : 16;
        box = centred(box, box.width, size + 14);
        paint_drawing(painter, cut_top(&box, size + 1), size, ink, button->drawing, button->icon);
        paint_text(painter, box, FONT_TINY, ALIGN_CENTRE, quiet ? COLOR_DIM : ink, button->label);
        return;
    }
    if (button->look == LOOK_ROW) {
        box = inset(box, BUTTON_PADDING, 0);
        if (button->keys)
            paint_text(painter, cut_right(&box, text_width(painter, FONT_SMALL, button->keys) + 8),
                       FONT_SMALL, ALIGN_RIGHT, COLOR_DIM, button->keys);
    } else {
        double width = ui_button_width(ui, button) - 2 * BUTTON_PADDING;
        box = centred(box, fmin(width, box.width - 6), box.height);
    }
    if (button->icon) {
        paint_drawing(painter, cut_left(&box, ICON_SIZE), ICON_SIZE, ink, button->drawing,
                      button->icon);
        cut_left(&box, ICON_GAP);
    }
    paint_text(painter, box, FONT_SMALL, ALIGN_LEFT, ink, button->label);
}

bool ui_button(Ui *ui, Box box, const Button *button) {
    Id id = ui_id(ui, button->id ? button->id : button->label);
    Touch touch = button->disabled ? (Touch){0} : ui_touch(ui, id, box, button->chosen);
    Color ink = button->disabled ? COLOR_FAINT : button->chosen ? COLOR_ACCENT : COLOR_TEXT;
    if (button->look == LOOK_PRIMARY) {
        paint_round(&ui->painter, box, RADIUS, COLOR_ACCENT);
        if (touch.hovered) paint_round(&ui->painter, box, RADIUS, faded(COLOR_WHITE, 0.25));
        ui_focus_ring(ui, touch, inset(box, -2, -2));
        ink = COLOR_ON_ACCENT;
    } else {
        ui_ground(ui, box, touch, button->chosen, button->look == LOOK_RAISED ? COLOR_RAISED : 0);
    }
    if (paint_shows(&ui->painter, box)) paint_face(ui, box, button, ink);
    if ((button->help || button->icon_only) && ui_wants_tip(ui, touch))
        ui_tip(ui, id, box, button->label, button->keys, button->help);
    return touch.clicked;
}

bool ui_switch(Ui *ui, Box box, const char *label, const char *help, bool *on) {
    enum { WIDTH = 30, HEIGHT = 16 };
    Painter *painter = &ui->painter;
    Id id = ui_id(ui, label);
    Touch touch = ui_touch(ui, id, box, false);
    if (touch.clicked) *on = !*on;
    ui_focus_ring(ui, touch, inset(box, -3, 2));
    if (help && *label && ui_wants_tip(ui, touch)) ui_tip(ui, id, box, label, NULL, help);
    Box track = centred(cut_right(&box, WIDTH), WIDTH, HEIGHT);
    paint_round(painter, track, HEIGHT, *on ? COLOR_ACCENT : COLOR_TRACK);
    Box knob = inset(*on ? cut_right(&track, HEIGHT) : cut_left(&track, HEIGHT), 2, 2);
    paint_round(painter, knob, HEIGHT, *on ? COLOR_ON_ACCENT : COLOR_DIM);
    paint_text(painter, box, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
    return touch.clicked;
}

void ui_disclosure(Ui *ui, Box *column, const char *label, bool *open) {
    Button button = {.label = label, .icon = *open ? "down" : "right", .look = LOOK_ROW};
    if (ui_button(ui, inset(cut_top(column, 38), -3, 4), &button)) *open = !*open;
}

void ui_heading(Ui *ui, Box *column, const char *text) {
    cut_top(column, 8);
    paint_text(&ui->painter, cut_top(column, 24), FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, text);
}

void ui_paragraph(Ui *ui, Box *column, Font font, Color color, const char *text) {
    cut_top(column, paint_paragraph(&ui->painter, *column, font, color, text));
}

Box ui_grid_place(Box *column, size_t index, size_t columns, double height) {
    if (index % columns == 0) cut_top(column, height);
    double width = floor(column->width / (double)columns);
    return (Box){column->x + width * (double)(index % columns), column->y - height, width, height};
}

static void erase(Ui *ui, char *text, size_t from, size_t to) {
    if (ui->all_selected) {
        from = 0;
        to = strlen(text);
    }
    memmove(text + from, text + to, strlen(text + to) + 1);
    ui->caret = from;
    ui->all_selected = false;
}

static void insert(Ui *ui, char *text, size_t size, const char *more) {
    erase(ui, text, ui->caret, ui->caret);
    size_t length = strcspn(more, "\r\n");
    if (strlen(text) + length >= size) return;
    memmove(text + ui->caret + length, text + ui->caret, strlen(text + ui->caret) + 1);
    memmove(text + ui->caret, more, length);
    ui->caret += length;
}

static void move_caret(Ui *ui, size_t to) {
    ui->caret = to;
    ui->all_selected = false;
}

static Edit edit_with_ctrl(Ui *ui, char *text, size_t size) {
    if (ui->input.key != SDLK_a && ui->input.key != SDLK_v) return EDIT_NONE;
    ui_take(ui);
    if (ui->input.key == SDLK_a) {
        ui->all_selected = true;
        return EDIT_NONE;
    }
    char *pasted = SDL_GetClipboardText();
    if (pasted) insert(ui, text, size, pasted);
    SDL_free(pasted);
    return EDIT_CHANGED;
}

static Edit edit(Ui *ui, char *text, size_t size) {
    if (ui->input.kind == INPUT_TEXT) {
        insert(ui, text, size, ui->input.text);
        ui_take(ui);
        return EDIT_CHANGED;
    }
    if (ui->input.kind != INPUT_KEY) return EDIT_NONE;
    if (ui->modifiers & WITH_CTRL) return edit_with_ctrl(ui, text, size);
    size_t caret = ui->caret, length = strlen(text);
    if (ui_key(ui, SDLK_RETURN)) return EDIT_ENTERED;
    if (ui_key(ui, SDLK_BACKSPACE)) erase(ui, text, character_before(text, caret), caret);
    else if (ui_key(ui, SDLK_DELETE)) erase(ui, text, caret, character_after(text, caret));
    else if (ui_key(ui, SDLK_LEFT)) move_caret(ui, character_before(text, caret));
    else if (ui_key(ui, SDLK_RIGHT)) move_caret(ui, character_after(text, caret));
    else if (ui_key(ui, SDLK_HOME)) move_caret(ui, 0);
    else if (ui_key(ui, SDLK_END)) move_caret(ui, length);
    return strlen(text) == length ? EDIT_NONE : EDIT_CHANGED;
}

static void paint_edited(Ui *ui, Box box, char *text) {
    Painter *painter = &ui->painter;
    char under_caret = text[ui->caret];
    text[ui->caret] = '\0';
    double caret = text_width(painter, FONT_SMALL, text);
    text[ui->caret] = under_caret;
    Box outer = paint_clip(painter, overlap(box, painter->clip));
    Box line = {box.x - fmax(0, caret + 2 - box.width), middle(box).y - 8,
                text_width(painter, FONT_SMALL, text), 16};
    if (ui->all_selected) paint_box(painter, line, faded(COLOR_FOCUS, 0.35));
    paint_text(painter, line, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, text);
    paint_box(painter, (Box){line.x + caret, line.y, 1, line.height}, COLOR_TEXT);
    paint_clip(painter, outer);
}

Edit ui_text_field(Ui *ui, Id id, Box box, const char *icon, const char *hint, char *text,
                   size_t size) {
    Painter *painter = &ui->painter;
    if (ui->focus == id && ui->editing != id) {
        ui->editing = id;
        ui->caret = strlen(text);
        ui->all_selected = true;
    }
    Touch touch = ui_touch(ui, id, box, false);
    if (touch.pressed) ui->focus = id;
    ui->caret = touch.focused ? SDL_min(ui->caret, strlen(text)) : ui->caret;
    Edit result = touch.focused ? edit(ui, text, size) : EDIT_NONE;
    paint_round(painter, box, RADIUS, COLOR_BACKDROP);
    paint_outline(painter, box, RADIUS, touch.focused ? 2 : 1,
                  touch.focused ? COLOR_FOCUS : COLOR_LINE);
    box = inset(box, 8, 0);
    if (icon) {
        paint_icon(painter, cut_left(&box, 15), 15, COLOR_DIM, icon);
        cut_left(&box, 6);
    }
    if (touch.focused) paint_edited(ui, box, text);
    else paint_text(painter, box, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, text);
    if (!*text) paint_text(painter, inset(box, 2, 0), FONT_SMALL, ALIGN_LEFT, COLOR_DIM, hint);
    return result;
}

bool action_button(Ui *ui, Box box, ActionName name, Button button) {
    const Action *action = &ACTIONS[name];
    button.id = action->label;
    button.keys = action->keys;
    button.help = action->help;
    if (!button.label) button.label = action->label;
    if (!button.icon) button.icon = action->icon;
    bool clicked = ui_button(ui, box, &button);
    if (clicked) ui->wanted = action;
    return clicked;
}
