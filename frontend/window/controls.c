/* Sliders, choices and colours, made from the descriptor of a parameter or a tool's option. */
#include <stdio.h>

#include "app/basics.h"
#include "app/slider.h"
#include "window/ui.h"

enum { KNOB = 12, HUE_STRIPES = 36 };

bool ui_drag(Ui *ui, Touch touch, Box track, double *share) {
    if (touch.pressed) ui->held_drags = true;
    if (!touch.pressed && !(touch.held && ui->input.kind == INPUT_MOVE)) return false;
    *share = clamp((ui->pointer.x - track.x - KNOB / 2.0) / fmax(1, track.width - KNOB), 0, 1);
    return true;
}

int ui_nudge(Ui *ui, Touch touch) {
    if (!touch.focused) return 0;
    return (ui_key(ui, SDLK_RIGHT) - ui_key(ui, SDLK_LEFT)) * (ui->modifiers & WITH_SHIFT ? 10 : 1);
}

static Point knob_at(Box track, double share) {
    return (Point){track.x + KNOB / 2.0 + (track.width - KNOB) * share, middle(track).y};
}

void ui_track(Ui *ui, Touch touch, Box track, double share) {
    Box groove = centred(track, track.width, 4);
    Point knob = knob_at(track, share);
    paint_round(&ui->painter, groove, 2, COLOR_TRACK);
    groove.width = knob.x - groove.x;
    paint_round(&ui->painter, groove, 2, COLOR_ACCENT);
    double size = touch.hovered || touch.held ? KNOB + 2 : KNOB;
    paint_round(&ui->painter, around(knob, size, size), size, COLOR_TEXT);
}

static Color color_of_hue(double hue) {
    Color color = COLOR_OPAQUE;
    for (int channel = 0; channel < 3; channel++) {
        double sector = fmod(hue * 6 + 1 + 2 * channel, 6);
        double level = 1 - 0.85 * clamp(fmin(sector, 4 - sector), 0, 1);
        color |= (Color)lround(level * 255) << 8 * channel;
    }
    return color;
}

static double hue_of(Color color) {
    double red = color >> 16 & 255, green = color >> 8 & 255, blue = color & 255;
    return fmod(atan2(sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * M_PI) + 1, 1);
}

static void slide_hue(Ui *ui, Touch touch, Box track, double *value) {
    double hue = hue_of((Color)*value);
    int steps = ui_nudge(ui, touch);
    hue = fmod(hue + 1 + (double)steps / HUE_STRIPES, 1);
    if (ui_drag(ui, touch, track, &hue) || steps) *value = color_of_hue(hue) & LARGEST_COLOR;
    Box stripes = centred(track, track.width, 6);
    for (int i = 0; i < HUE_STRIPES; i++)
        paint_box(&ui->painter, cut_left(&stripes, track.width / HUE_STRIPES),
                  color_of_hue((i + 0.5) / HUE_STRIPES));
    Box knob = around(knob_at(track, hue), KNOB + 2, KNOB + 2);
    paint_round(&ui->painter, knob, KNOB, COLOR_TEXT);
    paint_round(&ui->painter, inset(knob, 2, 2), KNOB, (Color)*value | COLOR_OPAQUE);
}

static void slide_number(Ui *ui, Touch touch, Box track, const SiltKeyDesc *key, double *value) {
    SliderScale scale = slider_scale(key);
    double share;
    int steps = ui_nudge(ui, touch);
    if (ui_drag(ui, touch, track, &share)) *value = slider_value(scale, share);
    else if (steps) *value = slider_nudge(scale, *value, steps);
    ui_track(ui, touch, track, slider_share(scale, *value));
}

static void type_value(Ui *ui, Id id, Box box, const SiltKeyDesc *key, double *value) {
    Edit edit = ui_text_field(ui, id, box, NULL, "", ui->typed, sizeof ui->typed);
    bool entered = edit == EDIT_ENTERED && parse_value(ui->typed, key, value);
    if (edit == EDIT_ENTERED) ui->all_selected = true;
    if (entered || ui->focus != id || ui_key(ui, SDLK_ESCAPE)) {
        ui->typing = ui->editing = 0;
        if (!ui->focus_shown) ui->focus = 0;
    }
}

static void slider(Ui *ui, Box box, const SiltKeyDesc *key, const char *label, double *value) {
    Painter *painter = &ui->painter;
    Id id = ui_id(ui, key->name);
    Box track = box, top = cut_top(&track, box.height / 2);
    if (ui->typing == id) {
        type_value(ui, id, inset(cut_right(&box, fmin(96, box.width)), 0, 3), key, value);
        paint_text(painter, box, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
        return;
    }
    char number[32], shown[96];
    format_value(number, sizeof number, key, *value);
    snprintf(shown, sizeof shown, "%s %s", number, key->unit ? key->unit : "");
    double room = box.width - text_width(painter, FONT_SMALL, label) - 4;
    if (!key->unit || text_width(painter, FONT_SMALL, shown) > room)
        snprintf(shown, sizeof shown, "%s", number);
    Touch touch = ui_touch(ui, id, box, false);
    if (key->help && ui_wants_tip(ui, touch)) ui_tip(ui, id, box, label, key->unit, key->help);
    ui_focus_ring(ui, touch, inset(box, -3, 0));
    bool on_words = touch.held && contains(top, ui->pressed_at);
    if (touch.clicked && (on_words || !touch.held)) {
        ui->typing = ui->focus = id;
        snprintf(ui->typed, sizeof ui->typed, "%s", number);
    }
    if (on_words) touch.pressed = touch.held = false;
    if (key->type == SILT_COLOR) slide_hue(ui, touch, track, value);
    else slide_number(ui, touch, track, key, value);
    paint_text(painter, cut_right(&top, text_width(painter, FONT_SMALL, shown) + 4), FONT_SMALL,
               ALIGN_RIGHT, COLOR_DIM, shown);
    paint_text(painter, top, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
}

static void choice(Ui *ui, Box box, const SiltKeyDesc *key, const char *label, double *value) {
    Painter *painter = &ui->painter;
    int count = 0;
    while (key->choices[count]) count++;
    if (!count) return;
    Id id = ui_id(ui, key->name);
    Touch touch = ui_touch(ui, id, box, false);
    if (key->help && ui_wants_tip(ui, touch)) ui_tip(ui, id, box, label, NULL, key->help);
    Box field = inset(cut_right(&box, fmax(box.width * 0.55, fmin(box.width, 96))), 0, 4);
    int steps = SDL_clamp(ui_nudge(ui, touch), -1, 1);
    if (touch.clicked) steps = touch.held && ui->pointer.x < field.x + field.width / 4 ? -1 : 1;
    int index = ((int)*value + steps + count) % count;
    *value = index;
    paint_text(painter, box, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
    ui_ground(ui, field, touch, false, COLOR_RAISED);
    paint_icon(painter, cut_left(&field, 18), 12, COLOR_DIM, "left");
    paint_icon(painter, cut_right(&field, 18), 12, COLOR_DIM, "right");
    char name[64];
    format_label(name, sizeof name, key->choices[index]);
    paint_text(painter, field, FONT_SMALL, ALIGN_CENTRE, COLOR_TEXT, name);
}

bool ui_control(Ui *ui, Box box, const SiltKeyDesc *key, const char *label, double *value) {
    double before = *value;
    if (key->type == SILT_FLAG) {
        Id scope = ui->scope;
        ui->scope = ui_id(ui, key->name);
        bool on = *value != 0;
        if (ui_switch(ui, box, label, key->help, &on)) *value = on;
        ui->scope = scope;
    } else if (key->type == SILT_CHOICE) {
        choice(ui, box, key, label, value);
    } else {
        slider(ui, box, key, label, value);
    }
    return *value != before;
}
