/* Shares the window out among the bars, the side panel and the world. */
#include "window/layout.h"

#include "app/quest.h"
#include "window/dispatch.h"
#include "window/guide_panel.h"
#include "window/help_dialog.h"
#include "window/menu.h"
#include "window/new_world_dialog.h"
#include "window/options_bar.h"
#include "window/palette_panel.h"
#include "window/plot_panel.h"
#include "window/preferences.h"
#include "window/quest_bar.h"
#include "window/rules_panel.h"
#include "window/status_bar.h"
#include "window/time_bar.h"
#include "window/tools_dialog.h"
#include "window/top_bar.h"
#include "window/view_panel.h"
#include "window/world_input.h"

typedef struct Sizes {
    double top, options, time, status, panel, tabs, margin;
} Sizes;

static const Sizes ROOMY = {46, 46, 42, 26, 272, 50, 12};
static const Sizes COMPACT = {34, 36, 32, 20, 184, 34, 8};

static const Button TAB_BUTTONS[TABS] = {
    {.label = "Materials", .icon = "materials", .help = "What to draw with."},
    {.label = "Rules", .icon = "rules", .help = "Gravity, wind, temperature and more."},
    {.label = "View", .icon = "view", .help = "The style, the fields and the size of text."},
    {.label = "Plot", .icon = "plot", .help = "Counts, probes, and the time for each system."},
    {.label = "Guide", .icon = "guide", .help = "Things to try, and the world in words."},
};

static void tab_row(Window *window, Box row) {
    Ui *ui = &window->ui;
    ui_section(ui, "tabs", true);
    double spare = row.width;
    for (Tab tab = 0; tab < TABS && !ui->compact; tab++)
        spare -= text_width(&ui->painter, FONT_TINY, TAB_BUTTONS[tab].label);
    for (Tab tab = 0; tab < TABS; tab++) {
        Button button = TAB_BUTTONS[tab];
        button.look = LOOK_TILE;
        button.chosen = window->sidebar.tab == tab;
        button.icon_only = ui->compact;
        double label = ui->compact ? 0 : text_width(&ui->painter, FONT_TINY, button.label);
        if (ui_button(ui, cut_left(&row, label + spare / TABS), &button)) window->sidebar.tab = tab;
    }
}

static void show_sidebar(Window *window, Box panel, const Sizes *sizes) {
    Ui *ui = &window->ui;
    Sidebar *sidebar = &window->sidebar;
    Palette *palette = &window->app.palette;
    paint_box(&ui->painter, panel, COLOR_PANEL);
    paint_box(&ui->painter, cut_left(&panel, 1), COLOR_LINE);
    tab_row(window, inset(cut_top(&panel, sizes->tabs + 4), sizes->margin - 4, 4));
    Scroll *scroll = &sidebar->scrolls[sidebar->tab];
    scroll->paged = true;
    if (sidebar->tab == TAB_MATERIALS) {
        if (sidebar->edits_material) editor_panel(ui, &window->editor, palette, panel);
        else palette_panel(ui, sidebar, palette, panel);
        return;
    }
    ui_section(ui, TAB_BUTTONS[sidebar->tab].label, false);
    Box *column = ui_scroll_begin(ui, scroll, panel, sizes->margin);
    switch (sidebar->tab) {
    case TAB_RULES:
        rules_panel(ui, palette->document, column, &sidebar->shows_advanced_rules);
        break;
    case TAB_VIEW: view_panel(ui, sidebar, &window->stage, &window->app.viewport, column); break;
    case TAB_PLOT: plot_panel(ui, palette, &window->app.plot, column); break;
    default: guide_panel(ui, sidebar, palette, column); break;
    }
    cut_top(column, sizes->margin);
    ui_scroll_end(ui, scroll);
}

/* Tab goes through the parts in this order. */
static void main_screen(Window *window) {
    Ui *ui = &window->ui;
    const Sizes *sizes = ui->compact ? &COMPACT : &ROOMY;
    Box rest = ui->screen;
    Box top = cut_top(&rest, sizes->top),
        rail = toolbar_place(ui, window->app.document.world, &rest);
    Box panel = cut_right(&rest, window->sidebar.hidden ? 0 : sizes->panel);
    Box options = cut_top(&rest, sizes->options), status = cut_bottom(&rest, sizes->status);
    Box time = cut_bottom(&rest, sizes->time);
    if (announce_quest(&window->app.document)) preferences_store(ui, &window->app.palette);
    quest_bar(ui, &window->app.document, &rest);
    stage_show(ui, &window->stage, &window->app.clipboard, &window->app.viewport,
               &window->app.gestures.orbit, rest);
    toolbar_show(ui, &window->toolbar, &window->app.tools, rail);
    options_bar(ui, &window->app.palette, &window->app.clipboard, options);
    if (!window->sidebar.hidden) show_sidebar(window, panel, sizes);
    time_bar(ui, &window->app.document, time);
    status_bar(ui, &window->app.tools, &window->app.viewport, status);
    top_bar(ui, &window->session.capture, top);
    banner_show(ui, &window->banner, &window->app.document.notices, rest);
}

static void show_dialog(Window *window) {
    Ui *ui = &window->ui;
    Dialog *dialog = &window->dialog;
    dialog->closing = ui_key(ui, SDLK_ESCAPE);
    if (shortcut_pressed(ui, ACTIONS[DO_QUIT].keys)) ui->wanted = &ACTIONS[DO_QUIT];
    switch (dialog->kind) {
    case DIALOG_NONE: break;
    case DIALOG_MENU: menu_dialog(dialog, &window->session.capture); break;
    case DIALOG_SCENES: gallery_dialog(&window->gallery, &window->session); break;
    case DIALOG_NEW_WORLD: new_world_dialog(&window->session); break;
    case DIALOG_STAMPS: stamps_dialog(&window->stamps); break;
    case DIALOG_TOOLS: tools_dialog(dialog, &window->toolbar, &window->app.tools); break;
    case DIALOG_HELP: help_dialog(dialog, window->app.document.world); break;
    case DIALOG_FILE: file_dialog(&window->chooser); break;
    case DIALOG_QUESTION: question_dialog(dialog); break;
    }
    if (dialog->closing) dialog_open(dialog, DIALOG_NONE);
}

void interface_pass(Window *window, Input input, bool drawing) {
    Ui *ui = &window->ui;
    bool in_dialog = window->dialog.kind != DIALOG_NONE;
    ui_begin(ui, input, drawing);
    ui->inert = in_dialog;
    main_screen(window);
    ui->inert = false;
    if (in_dialog) {
        show_dialog(window);
    } else {
        give_to_world(ui, &window->app.gestures);
        answer_shortcuts(ui, &window->app.gestures);
    }
    ui_end(ui, in_dialog);
    if (!ui->held) edits_apply(&window->editor.file, &window->session);
    const Action *wanted = ui->wanted;
    ui->wanted = NULL;
    if (wanted) run_action(window, (ActionName)(wanted - ACTIONS));
    window->app.plot.is_shown = window->sidebar.tab == TAB_PLOT && !window->sidebar.hidden;
}
