/* The bars round the world: the top one, the tool's options, and the status line. */
#include "window/app.h"

#include <inttypes.h>

enum { GAP = 4 };

static void bar_action(App *app, Box *bar, bool from_right, ActionName name, Button button) {
    Button measured = button;
    measured.label = button.label ? button.label : ACTIONS[name].label;
    measured.icon = ACTIONS[name].icon;
    double width = ui_button_width(&app->ui, &measured);
    action_button(app, from_right ? cut_right(bar, width) : cut_left(bar, width), name, button);
    if (from_right) cut_right(bar, GAP);
    else cut_left(bar, GAP);
}

static void scene_button(App *app, Box *bar) {
    char name[NAME_SIZE];
    format_label(name, sizeof name, app->session.name);
    Button button = {.label = name, .icon = "scenes", .look = LOOK_RAISED};
    double width = clamp(ui_button_width(&app->ui, &button) + 8, 100, app->compact ? 130 : 220);
    action_button(app, cut_left(bar, width), DO_SCENES, button);
    cut_left(bar, app->compact ? 6 : 16);
}

void top_bar(App *app, Box bar) {
    Ui *ui = &app->ui;
    Painter *painter = &ui->painter;
    bool compact = app->compact;
    paint_box(painter, bar, COLOR_PANEL);
    paint_box(painter, cut_bottom(&bar, 1), COLOR_LINE);
    bar = inset(bar, 0, compact ? 3 : 7);
    cut_left(&bar, compact ? 0 : 8);
    paint_icon(painter, cut_left(&bar, 36), compact ? 20 : 24, COLOR_ACCENT, "logo");
    if (!compact)
        paint_text(painter, cut_left(&bar, 54), FONT_TITLE, ALIGN_LEFT, COLOR_TEXT, "Silt");
    ui_section(ui, "top", true);
    scene_button(app, &bar);
    Button plain = {.icon_only = compact};
    for (ActionName name = DO_UNDO; name <= DO_RESET; name++)
        bar_action(app, &bar, false, name, plain);
    cut_right(&bar, compact ? GAP : 8);
    bar_action(app, &bar, true, DO_PANEL, (Button){.icon_only = true});
    bar_action(app, &bar, true, DO_HELP, plain);
    bar_action(app, &bar, true, DO_MENU, plain);
    bar_action(app, &bar, true, DO_SAVE, plain);
    Button stop = {.icon = "stop", .chosen = true, .icon_only = compact, .label = "Finish GIF"};
    if (app->gif) bar_action(app, &bar, true, DO_ANIMATION, stop);
    stop.label = "Finish CSV";
    if (app->csv) bar_action(app, &bar, true, DO_TABLE, stop);
}

static void selection_options(App *app, Box bar) {
    enum { LABELLED_WIDTH = 820 };
    const Clipboard *clipboard = &app->clipboard;
    bool selected = clipboard->selection.width > 0, labelled = bar.width >= LABELLED_WIDTH;
    bar = centred(bar, bar.width, 28);
    ui_section(&app->ui, "selection", true);
    for (ActionName name = DO_COPY; name <= DO_STAMPS; name++) {
        bool turns = name >= DO_FLIP && name <= DO_ROTATE;
        bool possible = name == DO_PASTE
                            ? clipboard->clip.cells != NULL
                            : name == DO_STAMPS || selected || (turns && clipboard->placing);
        Button button = {.icon_only = !labelled, .disabled = !possible};
        if (labelled) bar_action(app, &bar, false, name, button);
        else
            action_button(app, cut_left(&bar, fmin(32, bar.width / (DO_STAMPS + 1 - name))), name,
                          button);
    }
}

static void view_options(App *app, Box bar) {
    bar = centred(bar, bar.width, 28);
    for (ActionName name = DO_ZOOM_IN; name <= DO_FIT; name++)
        bar_action(app, &bar, false, name, (Button){.icon_only = app->compact});
}

static void material_in_hand(App *app, Box *bar) {
    char name[NAME_SIZE];
    format_label(name, sizeof name, app->shelf.picks->chosen);
    Box box = cut_left(bar, app->compact ? 32 : 150);
    paint_swatch(app, centred(cut_left(&box, 24), 24, 24), app->shelf.material);
    box = inset(box, 8, 0);
    if (!app->compact) paint_text(&app->ui.painter, box, FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, name);
}

static void tool_options(App *app, Box bar, Tool tool) {
    static const SiltKeyDesc SIZE = {.name = "brush size",
                                     .help = "The brush's width. The wheel, [ and ] change it too.",
                                     .unit = "cells",
                                     .type = SILT_INTEGER,
                                     .min = 1,
                                     .max = LARGEST_BRUSH_CELLS,
                                     .fallback = 16};
    static const SiltKeyDesc COLOR = {.name = "brush color", .type = SILT_COLOR};
    enum { WIDEST_CONTROL = 160, SWITCH_ROOM = 38 };
    Ui *ui = &app->ui;
    if (tool_uses(tool, "$material")) material_in_hand(app, &bar);
    bool sized = tool_has_brush(app, tool), colored = tool_uses(tool, "$color");
    double gap = app->compact ? 10 : 24, count = sized + colored, room = bar.width + gap;
    const SiltKeyDesc *options = tool.desc->options;
    for (const SiltKeyDesc *option = options; option && option->name; option++) {
        if (option->type != SILT_FLAG) count++;
        else room -= text_width(&ui->painter, FONT_SMALL, option->name) + SWITCH_ROOM + gap + 2;
    }
    double width = clamp(floor(room / fmax(count, 1)) - gap, 24, WIDEST_CONTROL);
    bar = centred(bar, bar.width, fmin(CONTROL_HEIGHT, bar.height - 2));
    for (int i = 0; i < 2; i++) {
        if (!(i ? colored : sized)) continue;
        ui_control(ui, cut_left(&bar, width), i ? &COLOR : &SIZE, i ? "Colour" : "Size",
                   i ? &app->tools.color : &app->tools.size);
        cut_left(&bar, gap);
    }
    for (const SiltKeyDesc *option = options; option && option->name; option++) {
        char label[NAME_SIZE];
        format_label(label, sizeof label, option->name);
        double snug = text_width(&ui->painter, FONT_SMALL, label) + SWITCH_ROOM;
        ui_control(ui, cut_left(&bar, option->type == SILT_FLAG ? snug : width), option, label,
                   tool_option(app, tool, option));
        cut_left(&bar, gap);
    }
    if (!(options && options->name) && tool.desc->help && !app->compact)
        paint_text(&ui->painter, bar, FONT_SMALL, ALIGN_LEFT, COLOR_DIM, tool.desc->help);
}

void options_bar(App *app, Box bar) {
    paint_box(&app->ui.painter, bar, COLOR_PANEL);
    paint_box(&app->ui.painter, cut_bottom(&bar, 1), COLOR_LINE);
    bar = inset(bar, app->compact ? 8 : 12, 0);
    ui_section(&app->ui, "options", false);
    Tool tool = tool_chosen(app);
    if (tool.kind == TOOL_SELECT || app->clipboard.placing) selection_options(app, bar);
    else if (tool.kind == TOOL_PAN) view_options(app, bar);
    else tool_options(app, bar, tool);
}

void describe_cell(App *app, Words *words) {
    int material = material_aimed_at(app);
    if (material < 0) return;
    Cell at = app->tools.at;
    char text[NAME_SIZE];
    format_label(text, sizeof text, silt_state(app->world)->material_names[material]);
    bool bare_paper = material == SILT_EMPTY && silt_state(app->world)->view == SILT_TOP;
    words_add(words, "%s", bare_paper ? "Paper" : text);
    SiltPortion loose[SILT_MAX_PORTIONS];
    size_t count = silt_portions(app->world, at.x, at.y, loose, SILT_MAX_PORTIONS);
    for (size_t i = 0; i < count; i++) {
        format_label(text, sizeof text, silt_state(app->world)->material_names[loose[i].material]);
        if (loose[i].material != material) words_add(words, " + %s", text);
    }
    words_add(words, " at %d, %d", at.x, at.y);
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(app->world, i)); i++) {
        const SiltFieldDesc *desc = field->desc;
        if (desc->shaped || desc->type == SILT_ID) continue;
        double value = silt_get(app->world, field, at.x, at.y);
        bool telling = value != 0 && is_quantity(field) && (desc->unit || value != field->fallback);
        if (!telling && strcmp(desc->name, app->stage.field) != 0) continue;
        format_number(text, sizeof text, value);
        words_add(words, "  ·  %s %s%s%s", desc->name, text, desc->unit ? " " : "",
                  desc->unit ? desc->unit : "");
    }
}

static void describe_clock(const App *app, Words *words) {
    static const double NOTICEABLY_SLOW = 0.85;
    const SiltState *state = silt_state(app->world);
    if (is_running(app) && app->pace.rate < NOTICEABLY_SLOW)
        words_add(words, "Slowed to %.0f%%  ·  ", round(app->pace.rate * 20) * 5);
    if (app->stage.zoom > 1) words_add(words, "Zoom %.1f×  ·  ", app->stage.zoom);
    if (!app->compact && has_camera(app))
        words_add(words, "%d × %d × %d  ·  ", state->width, state->height, state->depth);
    else if (!app->compact) words_add(words, "%d × %d  ·  ", state->width, state->height);
    words_add(words, "%s %" PRIu64, app->pace.paused ? "Paused at tick" : "Tick", state->tick);
}

void status_bar(App *app, Box bar) {
    Painter *painter = &app->ui.painter;
    if (!painter->drawing) return;
    paint_box(painter, bar, COLOR_PANEL);
    bar = inset(bar, app->compact ? 8 : 12, 0);
    cut_bottom(&bar, 3);
    Font font = app->compact ? FONT_TINY : FONT_SMALL;
    Words cell = {0}, clock = {0};
    describe_clock(app, &clock);
    if (app->tools.aimed) describe_cell(app, &cell);
    paint_text(painter, cut_right(&bar, text_width(painter, font, words_text(&clock)) + 12), font,
               ALIGN_RIGHT, COLOR_DIM, words_text(&clock));
    if (*words_text(&cell)) {
        paint_swatch(app, centred(cut_left(&bar, 12), 12, 12), material_aimed_at(app));
        cut_left(&bar, 7);
        paint_text(painter, bar, font, ALIGN_LEFT, COLOR_TEXT, words_text(&cell));
    } else {
        paint_text(painter, bar, font, ALIGN_LEFT, COLOR_DIM,
                   app->compact ? "F1 for help"
                   : has_camera(app)
                       ? "Drag to orbit  ·  wheel zooms  ·  arrows move the tool  ·  Shift and "
                         "arrows orbit"
                       : "Drag to draw  ·  right button erases  ·  wheel sizes the brush");
    }
    words_free(&cell);
    words_free(&clock);
}
