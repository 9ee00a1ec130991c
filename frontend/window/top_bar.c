/* The top bar: the scene's name, undo and the file actions. */
#include "window/top_bar.h"

enum { GAP = 4, NARROWEST_WITH_NEW = 520, NARROWEST_WITH_ALL_LABELS = 1100 };

void bar_action(Ui *ui, Box *bar, bool from_right, ActionName name, Button button) {
    Button measured = button;
    measured.label = button.label ? button.label : ACTIONS[name].label;
    measured.icon = ACTIONS[name].icon;
    double width = ui_button_width(ui, &measured);
    action_button(ui, from_right ? cut_right(bar, width) : cut_left(bar, width), name, button);
    if (from_right) cut_right(bar, GAP);
    else cut_left(bar, GAP);
}

static void scene_button(Ui *ui, Document *document, Box *bar) {
    char name[NAME_SIZE];
    format_label(name, sizeof name, document->name);
    Button button = {.label = name, .icon = "scenes", .look = LOOK_RAISED};
    double width = clamp(ui_button_width(ui, &button) + 8, 100, ui->compact ? 130 : 220);
    action_button(ui, cut_left(bar, width), DO_SCENES, button);
    cut_left(bar, ui->compact ? 6 : 16);
}

void top_bar(Ui *ui, Capture *capture, Box bar) {
    Painter *painter = &ui->painter;
    bool compact = ui->compact;
    paint_box(painter, bar, COLOR_PANEL);
    paint_box(painter, cut_bottom(&bar, 1), COLOR_LINE);
    bar = inset(bar, 0, compact ? 3 : 7);
    cut_left(&bar, compact ? 0 : 8);
    paint_icon(painter, cut_left(&bar, 36), compact ? 20 : 24, COLOR_ACCENT, "logo");
    if (!compact)
        paint_text(painter, cut_left(&bar, 54), FONT_TITLE, ALIGN_LEFT, COLOR_TEXT, "Silt");
    ui_section(ui, "top", true);
    scene_button(ui, capture->document, &bar);
    Button plain = {.icon_only = compact};
    if (ui->screen.width >= NARROWEST_WITH_NEW)
        bar_action(ui, &bar, false, DO_NEW_WORLD,
                   (Button){.icon_only = ui->screen.width < NARROWEST_WITH_ALL_LABELS});
    for (ActionName name = DO_UNDO; name <= DO_RESET; name++)
        bar_action(ui, &bar, false, name, plain);
    cut_right(&bar, compact ? GAP : 8);
    bar_action(ui, &bar, true, DO_PANEL, (Button){.icon_only = true});
    bar_action(ui, &bar, true, DO_HELP, plain);
    bar_action(ui, &bar, true, DO_MENU, plain);
    bar_action(ui, &bar, true, DO_SAVE, plain);
    Button stop = {.icon = "stop", .chosen = true, .icon_only = compact, .label = "Finish GIF"};
    if (capture->gif) bar_action(ui, &bar, true, DO_ANIMATION, stop);
    stop.label = "Finish CSV";
    if (capture->csv) bar_action(ui, &bar, true, DO_TABLE, stop);
}
