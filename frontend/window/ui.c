/* What all widgets share: the pointer, the keyboard's focus, tooltips and scrolling. */
#include <stdlib.h>

#include "app/basics.h"
#include "window/ui.h"

static const double TIP_DELAY_SECONDS = 0.45;
enum {
    TIP_WIDTH = 280,
    TIP_PADDING = 10,
    WHEEL_STEP = 56,
    DRAG_THRESHOLD = 8,
    SCROLL_BAR_REACH = 8,
    SHORTEST_THUMB = 24,
    ENDLESS = 1 << 24,
};

Id ui_id(const Ui *ui, const char *name) {
    return id_of(ui->scope, name);
}

void ui_section(Ui *ui, const char *name, bool grouped) {
    ui->scope = id_of(0, name);
    ui->group = grouped ? ui->scope : 0;
}

void ui_take(Ui *ui) {
    ui->input.kind = INPUT_NONE;
}

bool ui_key(Ui *ui, SDL_Keycode key) {
    if (ui->inert || ui->input.kind != INPUT_KEY || ui->input.key != key ||
        ui->modifiers & (WITH_CTRL | WITH_ALT))
        return false;
    ui_take(ui);
    return true;
}

bool ui_hovers(const Ui *ui, Box box) {
    return !ui->inert && contains(overlap(box, ui->painter.clip), ui->pointer);
}

void ui_focus(Ui *ui, Id id) {
    ui->focus = id;
    ui->focus_shown = ui->focus_moved = ui->keys_lead = true;
}

static void add_stop(Ui *ui, Stop stop) {
    if (ui->stop_count == ui->stop_capacity) {
        size_t capacity = ui->stop_capacity * 2 + 64;
        Stop *stops = realloc(ui->stops, capacity * sizeof *stops);
        if (!stops) return;
        ui->stops = stops;
        ui->stop_capacity = capacity;
    }
    ui->stops[ui->stop_count++] = stop;
}

Touch ui_touch(Ui *ui, Id id, Box box, bool chosen) {
    if (ui->inert) return (Touch){0};
    add_stop(ui, (Stop){id, ui->group, box, chosen});
    Touch touch = {.hovered = ui_hovers(ui, box) && (!ui->held || ui->held == id),
                   .focused = ui->focus == id};
    bool main_button = ui->input.button == BUTTON_LEFT;
    if (touch.hovered && ui->input.kind == INPUT_PRESS && main_button) {
        ui->held = id;
        touch.pressed = true;
        ui_take(ui);
    }
    touch.held = ui->held == id;
    touch.clicked = touch.held && touch.hovered && ui->input.kind == INPUT_RELEASE && main_button;
    if (touch.focused && ui->editing != id && !ui->input.repeat)
        touch.clicked |= ui_key(ui, SDLK_RETURN) || ui_key(ui, SDLK_SPACE);
    if (touch.clicked) ui->last_clicked = id;
    return touch;
}

void ui_focus_ring(Ui *ui, Touch touch, Box box) {
    if (touch.focused && ui->focus_shown)
        paint_outline(&ui->painter, inset(box, -1, -1), 7, 2, COLOR_FOCUS);
}

bool ui_wants_tip(const Ui *ui, Touch touch) {
    return ui->painter.drawing && !ui->held &&
           (ui->keys_lead ? touch.focused && ui->focus_shown : touch.hovered);
}

void ui_tip(Ui *ui, Id id, Box anchor, const char *title, const char *keys, const char *body) {
    Tip *tip = &ui->tip;
    tip->id = id;
    tip->anchor = anchor;
    copy_text(tip->title, title, sizeof tip->title);
    copy_text(tip->keys, keys ? keys : "", sizeof tip->keys);
    copy_text(tip->body, body ? body : "", sizeof tip->body);
}

void ui_card(Ui *ui, Box box, Color color) {
    paint_card(&ui->painter, box, color);
    if (ui_hovers(ui, box)) ui->covered = true;
}

/* Under or over a widget in a bar, and beside any other, so that its neighbours stay in view. */
static Box place_tip(const Ui *ui, double width, double height) {
    enum { GAP = 8, BAR_REACH = 84, SIDE_REACH = 280 };
    Box anchor = ui->tip.anchor, screen = ui->screen;
    Box box = {middle(anchor).x - width / 2, anchor.y + anchor.height + GAP, width, height};
    if (anchor.x < GAP) {
        box = (Box){anchor.x + anchor.width + GAP, anchor.y, width, height};
    } else if (anchor.y > BAR_REACH && anchor.x > screen.width - SIDE_REACH) {
        box = (Box){anchor.x - width - GAP, anchor.y, width, height};
    } else if (box.y + height > screen.height) {
        box.y = anchor.y - height - GAP;
    }
    box.x = clamp(box.x, GAP, screen.width - width - GAP);
    box.y = clamp(box.y, GAP, screen.height - height - GAP);
    return box;
}

static void draw_tip(Ui *ui) {
    Painter *painter = &ui->painter;
    const Tip *tip = &ui->tip;
    if (tip->id != ui->last_tip) ui->tip_due = tip->id ? ui->now + TIP_DELAY_SECONDS : 0;
    ui->last_tip = tip->id;
    if (tip->id != ui->last_clicked) ui->last_clicked = 0;
    if (!tip->id || ui->last_clicked || ui->now < ui->tip_due) return;
    ui->tip_due = 0;
    double keys = *tip->keys ? text_width(painter, FONT_SMALL, tip->keys) + 16 : 0;
    double width = fmin(TIP_WIDTH, fmax(text_width(painter, FONT_BOLD, tip->title) + keys,
                                        text_width(painter, FONT_SMALL, tip->body)));
    double height =
        line_height(FONT_BOLD) + paragraph_height(painter, width, FONT_SMALL, tip->body);
    Box box = place_tip(ui, width + 2 * TIP_PADDING, height + 2 * TIP_PADDING - 4);
    paint_card(painter, box, COLOR_RAISED);
    box = inset(box, TIP_PADDING, TIP_PADDING - 2);
    Box top = cut_top(&box, line_height(FONT_BOLD));
    paint_text(painter, cut_right(&top, keys), FONT_SMALL, ALIGN_RIGHT, COLOR_ACCENT, tip->keys);
    paint_text(painter, top, FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, tip->title);
    paint_paragraph(painter, box, FONT_SMALL, COLOR_DIM, tip->body);
}

static const Stop *focused_stop(const Ui *ui) {
    for (size_t i = 0; i < ui->stop_count; i++)
        if (ui->stops[i].id == ui->focus) return &ui->stops[i];
    return NULL;
}

static Id entrance(const Ui *ui, const Stop *stop) {
    const Stop *first = NULL;
    for (size_t i = 0; stop->group && i < ui->stop_count; i++) {
        if (ui->stops[i].group != stop->group) continue;
        if (ui->stops[i].chosen) return ui->stops[i].id;
        if (!first) first = &ui->stops[i];
    }
    return (first ? first : stop)->id;
}

/* The world lies between the last stop and the first, unless a dialog covers it. */
static void tab(Ui *ui, int direction, bool in_dialog) {
    const Stop *from = focused_stop(ui);
    ptrdiff_t count = (ptrdiff_t)ui->stop_count, edge = direction > 0 ? -1 : count;
    ptrdiff_t at = (from ? from - ui->stops : edge) + direction;
    while (at >= 0 && at < count && from && from->group && ui->stops[at].group == from->group)
        at += direction;
    if ((at < 0 || at >= count) && in_dialog) at = edge + direction;
    ui_focus(ui, at >= 0 && at < count ? entrance(ui, &ui->stops[at]) : 0);
}

static void move_in_group(Ui *ui, const Stop *from, int dx, int dy) {
    enum { SIDEWAYS_COST = 3 };
    double least = INFINITY;
    for (size_t i = 0; i < ui->stop_count; i++) {
        const Stop *stop = &ui->stops[i];
        double x = stop->box.x - from->box.x, y = stop->box.y - from->box.y;
        double ahead = x * dx + y * dy, aside = fabs(x * dy + y * dx);
        if (stop->group != from->group || ahead < 1 || (dx && aside >= 1)) continue;
        double cost = ahead + aside / SIDEWAYS_COST;
        if (cost >= least) continue;
        least = cost;
        ui_focus(ui, stop->id);
    }
}

static void move_focus(Ui *ui, bool in_dialog) {
    const Stop *from = focused_stop(ui);
    if (ui_key(ui, SDLK_TAB)) {
        tab(ui, ui->modifiers & WITH_SHIFT ? -1 : 1, in_dialog);
        return;
    }
    if (!from) return;
    int dx = ui_key(ui, SDLK_RIGHT) - ui_key(ui, SDLK_LEFT);
    int dy = ui_key(ui, SDLK_DOWN) - ui_key(ui, SDLK_UP);
    if (!dx && !dy) return;
    ui->focus_shown = true;
    if (from->group) move_in_group(ui, from, dx, dy);
    else tab(ui, dx + dy, true);
}

void ui_begin(Ui *ui, Input input, bool drawing) {
    ui->input = input;
    ui->painter.drawing = drawing;
    ui->stop_count = 0;
    ui->tip.id = 0;
    ui->covered = ui->inert = false;
    paint_clip(&ui->painter, ui->screen);
    if (input.kind == INPUT_PRESS && !ui->held) {
        ui->pressed_at = ui->pointer;
        ui->held_drags = ui->focus_shown = false;
        ui->focus = 0;
    }
    if (input.kind == INPUT_MOVE) ui->keys_lead = false;
    if (ui->editing != ui->focus) ui->editing = 0;
}

void ui_end(Ui *ui, bool in_dialog) {
    if (ui->input.kind == INPUT_RELEASE && ui->input.button == BUTTON_LEFT) ui->held = 0;
    move_focus(ui, in_dialog);
    if (!ui->painter.drawing) return;
    if (!focused_stop(ui)) ui->focus = 0;
    ui->focus_moved = false;
    draw_tip(ui);
}

Box *ui_scroll_begin(Ui *ui, Scroll *scroll, Box view, double margin) {
    scroll->offset = clamp(scroll->offset, 0, scroll->content - view.height);
    scroll->view = view;
    scroll->outer_clip = paint_clip(&ui->painter, overlap(view, ui->painter.clip));
    scroll->rest =
        (Box){view.x + margin, view.y - round(scroll->offset), view.width - 2 * margin, ENDLESS};
    scroll->first_stop = ui->stop_count;
    return &scroll->rest;
}

static void reveal_focus(Ui *ui, Scroll *scroll) {
    enum { MARGIN = 12 };
    const Stop *stop = ui->focus_moved ? focused_stop(ui) : NULL;
    if (!stop || stop < ui->stops + scroll->first_stop) return;
    Box view = inset(scroll->view, 0, MARGIN);
    double below = stop->box.y + stop->box.height - view.y - view.height;
    if (stop->box.y < view.y) scroll->offset -= view.y - stop->box.y;
    else if (below > 0) scroll->offset += below;
}

/* A finger drags the rows themselves; the bar at the edge drags as scroll bars do. */
static void drag_rows(Ui *ui, Scroll *scroll) {
    Id id = id_of(0, "scrolling");
    if (ui->inert || !contains(scroll->view, ui->pressed_at)) return;
    if (ui->input.kind == INPUT_PRESS && ui->input.button == BUTTON_LEFT) ui->held = id;
    if (ui->input.kind != INPUT_MOVE || !ui->held || ui->held_drags) return;
    double moved = ui->pointer.y - ui->pressed_at.y;
    if (ui->held != id && fabs(moved) < DRAG_THRESHOLD) return;
    ui->held = id;
    bool on_bar = ui->pressed_at.x > scroll->view.x + scroll->view.width - SCROLL_BAR_REACH;
    scroll->offset += on_bar ? moved * scroll->content / scroll->view.height : -moved;
    ui->pressed_at.y =
        clamp(ui->pointer.y, scroll->view.y, scroll->view.y + scroll->view.height - 1);
}

void ui_scroll_end(Ui *ui, Scroll *scroll) {
    Box view = scroll->view;
    scroll->content = ENDLESS - scroll->rest.height;
    double spare = scroll->content - view.height;
    if (spare > 0) {
        double length = fmax(SHORTEST_THUMB, view.height * view.height / scroll->content);
        Box thumb = {view.x + view.width - 5,
                     view.y + (view.height - length) * clamp(scroll->offset / spare, 0, 1), 3,
                     length};
        paint_round(&ui->painter, inset(thumb, 0, 2), 2, COLOR_FAINT);
        if (ui->input.kind == INPUT_WHEEL && ui_hovers(ui, view)) {
            scroll->offset -= ui->input.wheel * WHEEL_STEP;
            ui_take(ui);
        }
        if (scroll->paged)
            scroll->offset +=
                (ui_key(ui, SDLK_PAGEDOWN) - ui_key(ui, SDLK_PAGEUP)) * (view.height - WHEEL_STEP);
        drag_rows(ui, scroll);
        reveal_focus(ui, scroll);
    }
    paint_clip(&ui->painter, scroll->outer_clip);
}
