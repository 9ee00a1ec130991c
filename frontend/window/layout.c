/* Shares the window out among the bars, the side panel and the world. */
#include "window/app.h"

typedef struct Sizes {
    double top, options, time, status, panel, tabs, margin;
} Sizes;

static const Sizes ROOMY = {46, 46, 42, 26, 244, 50, 12};
static const Sizes COMPACT = {34, 36, 32, 20, 184, 34, 8};

static const Button TAB_BUTTONS[TABS] = {
    {.label = "Materials", .icon = "materials", .help = "What to draw with."},
    {.label = "Rules", .icon = "rules", .help = "The parameters of every plugin."},
    {.label = "View", .icon = "view", .help = "The style, the fields and the size of text."},
    {.label = "Plot", .icon = "plot", .help = "Counts, probes, and the time for each system."},
    {.label = "Guide", .icon = "guide", .help = "Things to try, and the world in words."},
};

static void tab_row(App *app, Box row) {
    Ui *ui = &app->ui;
    ui_section(ui, "tabs", true);
    double spare = row.width;
    for (Tab tab = 0; tab < TABS && !app->compact; tab++)
        spare -= text_width(&ui->painter, FONT_TINY, TAB_BUTTONS[tab].label);
    for (Tab tab = 0; tab < TABS; tab++) {
        Button button = TAB_BUTTONS[tab];
        button.look = LOOK_TILE;
        button.chosen = app->tab == tab;
        button.icon_only = app->compact;
        double label = app->compact ? 0 : text_width(&ui->painter, FONT_TINY, button.label);
        if (ui_button(ui, cut_left(&row, label + spare / TABS), &button)) app->tab = tab;
    }
}

static void side_panel(App *app, Box panel, const Sizes *sizes) {
    static void (*const CONTENTS[TABS])(App *, Box *) = {[TAB_RULES] = rules_panel,
                                                         [TAB_VIEW] = view_panel,
                                                         [TAB_PLOT] = plot_panel,
                                                         [TAB_GUIDE] = guide_panel};
    Ui *ui = &app->ui;
    paint_box(&ui->painter, panel, COLOR_PANEL);
    paint_box(&ui->painter, cut_left(&panel, 1), COLOR_LINE);
    tab_row(app, inset(cut_top(&panel, sizes->tabs + 4), sizes->margin - 4, 4));
    Scroll *scroll = &app->tab_scrolls[app->tab];
    scroll->paged = true;
    if (app->tab == TAB_MATERIALS) {
        shelf_panel(app, panel);
        return;
    }
    ui_section(ui, TAB_BUTTONS[app->tab].label, false);
    Box *column = ui_scroll_begin(ui, scroll, panel, sizes->margin);
    CONTENTS[app->tab](app, column);
    cut_top(column, sizes->margin);
    ui_scroll_end(ui, scroll);
}

/* Tab goes through the parts in this order. */
static void main_screen(App *app) {
    const Sizes *sizes = app->compact ? &COMPACT : &ROOMY;
    Box rest = app->ui.screen;
    Box top = cut_top(&rest, sizes->top), rail = rail_place(app, &rest);
    Box panel = cut_right(&rest, app->panel_hidden ? 0 : sizes->panel);
    Box options = cut_top(&rest, sizes->options), status = cut_bottom(&rest, sizes->status);
    Box time = cut_bottom(&rest, sizes->time);
    quest_bar(app, &rest);
    stage_show(app, rest);
    tool_rail(app, rail);
    options_bar(app, options);
    if (!app->panel_hidden) side_panel(app, panel, sizes);
    time_bar(app, time);
    status_bar(app, status);
    top_bar(app, top);
    notices_show(app, rest);
}

void interface_pass(App *app, Input input, bool drawing) {
    Ui *ui = &app->ui;
    bool in_dialog = app->dialog != DIALOG_NONE;
    ui_begin(ui, input, drawing);
    ui->inert = in_dialog;
    main_screen(app);
    ui->inert = false;
    if (in_dialog) {
        dialog_show(app);
    } else {
        gestures_answer(app);
        answer_shortcuts(app);
    }
    ui_end(ui, in_dialog);
    const Action *wanted = app->wanted;
    app->wanted = NULL;
    if (wanted) wanted->run(app);
}
