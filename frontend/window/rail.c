/* The rail of tools, and the dialog that lists them all, for when there are more than it holds. */
#include "window/app.h"

enum { PADDING = 4, RULE = 9, MOST_COLUMNS = 2 };

/* The size of a tile, which is as tall as the number of tools allows. */
typedef struct Tile {
    double width, shortest, tallest;
} Tile;

static const Tile LABELLED = {54, 39, 50}, BARE = {30, 26, 34};

/* How many tiles each group has. The one for the dialog goes with the last group. */
typedef struct Plan {
    size_t counts[TOOL_GROUPS], columns, hidden;
    Tile tile;
    double row_height;
} Plan;

static size_t rows_of(const Plan *plan) {
    size_t rows = 0;
    for (ToolGroup group = 0; group < TOOL_GROUPS; group++)
        rows += (plan->counts[group] + plan->columns - 1) / plan->columns;
    return rows;
}

/* One column while that holds everything; then two; then the lowest in rank are left out. */
static Plan plan_rail(const App *app, double height) {
    Plan plan = {.counts[GROUP_LOOKING] = 1, .columns = 1, .tile = app->compact ? BARE : LABELLED};
    Tool tool;
    for (size_t i = 0; (tool = tool_at(app, i)).desc; i++) plan.counts[tool.group]++;
    height -= 2 * PADDING + (TOOL_GROUPS - 1) * RULE;
    size_t most_rows = (size_t)fmax(0, height / plan.tile.shortest);
    if (rows_of(&plan) > most_rows) plan.columns = MOST_COLUMNS;
    for (; rows_of(&plan) > most_rows && plan.counts[GROUP_PLUGINS]; plan.hidden++)
        plan.counts[GROUP_PLUGINS]--;
    plan.row_height = fmin(floor(height / (double)rows_of(&plan)), plan.tile.tallest);
    return plan;
}

Box rail_place(const App *app, Box *room) {
    Plan plan = plan_rail(app, room->height);
    return cut_left(room, plan.tile.width * (double)plan.columns + 2 * PADDING + 1);
}

static void tool_tile(App *app, Box box, Tool tool) {
    char label[NAME_SIZE];
    format_label(label, sizeof label, tool.desc->name);
    Button button = {.label = label,
                     .icon = tool.desc->name,
                     .drawing = tool.desc->icon,
                     .keys = tool.keys,
                     .help = tool.desc->help,
                     .look = LOOK_TILE,
                     .chosen = tool.desc == tool_chosen(app).desc,
                     .icon_only = app->compact};
    if (ui_button(&app->ui, box, &button)) choose_tool(app, tool.desc->name);
}

static void dialog_tile(App *app, Box box, size_t hidden) {
    char label[32] = "All";
    if (hidden) snprintf(label, sizeof label, "%zu more", hidden);
    action_button(app, box, DO_TOOLS,
                  (Button){.label = app->compact ? NULL : label,
                           .look = LOOK_TILE,
                           .icon_only = app->compact});
}

/* The last place for plugins goes to whichever tool, from there on, was last in hand. */
static Tool guest_from(App *app, size_t first, size_t count) {
    Tool guest = tool_at(app, first);
    const SiltToolDesc *chosen = tool_chosen(app).desc;
    for (size_t i = first; i < first + count; i++) {
        Tool tool = tool_at(app, i);
        if (tool.desc == chosen) SDL_utf8strlcpy(app->tools.guest, chosen->name, NAME_SIZE);
        if (strcmp(tool.desc->name, app->tools.guest) == 0) guest = tool;
    }
    return guest;
}

void tool_rail(App *app, Box rail) {
    Ui *ui = &app->ui;
    Plan plan = plan_rail(app, rail.height);
    paint_box(&ui->painter, rail, COLOR_PANEL);
    paint_box(&ui->painter, cut_right(&rail, 1), COLOR_LINE);
    rail = inset(rail, PADDING, PADDING);
    ui_section(ui, "tools", true);
    size_t next = 0;
    for (ToolGroup group = 0; group < TOOL_GROUPS; group++) {
        size_t count = plan.counts[group], hidden = group == GROUP_PLUGINS ? plan.hidden : 0;
        if (next && count)
            paint_box(&ui->painter, centred(cut_top(&rail, RULE), rail.width - 8, 1), COLOR_LINE);
        for (size_t i = 0; i < count; i++, next++) {
            Box box = ui_grid_place(&rail, i, plan.columns, plan.row_height);
            if (i + 1 < count) tool_tile(app, box, tool_at(app, next));
            else if (group == GROUP_LOOKING) dialog_tile(app, box, plan.hidden);
            else tool_tile(app, box, guest_from(app, next, 1 + hidden));
        }
        next += hidden;
    }
}

/* ---- The dialog ---- */

void tools_open(App *app) {
    dialog_open(app, DIALOG_TOOLS);
    *app->tools.search = '\0';
}

static Match match_of(Tool tool, const char *search) {
    return match_words(tool.desc->name, tool.desc->help, search);
}

static Tool best_match(const App *app) {
    Tool best = {0}, tool;
    Match closest = MATCH_NONE;
    for (size_t i = 0; (tool = tool_at(app, i)).desc; i++) {
        Match match = match_of(tool, app->tools.search);
        if (match >= closest) continue;
        closest = match;
        best = tool;
    }
    return best;
}

static bool tool_card(App *app, Box box, Tool tool, bool chosen) {
    Ui *ui = &app->ui;
    Painter *painter = &ui->painter;
    Id id = ui_id(ui, tool.desc->name);
    Touch touch = ui_touch(ui, id, box, chosen);
    ui_ground(ui, box, touch, chosen, COLOR_RAISED);
    char label[NAME_SIZE];
    format_label(label, sizeof label, tool.desc->name);
    if (ui_wants_tip(ui, touch)) ui_tip(ui, id, box, label, tool.keys, tool.desc->help);
    paint_drawing(painter, cut_left(&box, 46), 24, COLOR_ACCENT, tool.desc->icon, tool.desc->name);
    cut_right(&box, 8);
    box = inset(box, 0, 4);
    Box top = cut_top(&box, line_height(FONT_BOLD));
    paint_text(painter, top, FONT_SMALL, ALIGN_RIGHT, COLOR_DIM, tool.keys);
    cut_right(&top, text_width(painter, FONT_SMALL, tool.keys));
    paint_text(painter, top, FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, label);
    paint_lines(painter, box, FONT_SMALL, COLOR_DIM, tool.desc->help);
    return touch.clicked;
}

void tools_dialog(App *app) {
    enum { LEAST_CARD_WIDTH = 270, CARD_HEIGHT = 68, CARD_GAP = 3 };
    Ui *ui = &app->ui;
    char *search = app->tools.search;
    Box inside = dialog_frame(app, 1180, 650, "Tools");
    Id field = ui_id(ui, "search");
    if (!ui->focus) ui->focus = field;
    Edit edit = ui_text_field(ui, field, inset(cut_top(&inside, 30), DIALOG_MARGIN + CARD_GAP, 0),
                              "search", "Find a tool", search, sizeof app->tools.search);
    cut_top(&inside, 8);
    if (edit == EDIT_CHANGED) app->dialog_scroll.offset = 0;
    Tool marked = *search ? best_match(app) : tool_chosen(app), tool;
    const SiltToolDesc *taken = edit == EDIT_ENTERED ? marked.desc : NULL;
    ui_section(ui, "all tools", true);
    Box *column = ui_scroll_begin(ui, &app->dialog_scroll, inside, DIALOG_MARGIN);
    size_t columns = (size_t)fmax(1, column->width / LEAST_CARD_WIDTH), shown = 0;
    for (size_t i = 0; (tool = tool_at(app, i)).desc; i++) {
        if (match_of(tool, search) == MATCH_NONE) continue;
        Box box = inset(ui_grid_place(column, shown++, columns, CARD_HEIGHT), CARD_GAP, CARD_GAP);
        if (tool_card(app, box, tool, tool.desc == marked.desc)) taken = tool.desc;
    }
    if (!shown) ui_paragraph(ui, column, FONT_BODY, COLOR_DIM, "No tool matches that.");
    ui_scroll_end(ui, &app->dialog_scroll);
    if (!taken) return;
    choose_tool(app, taken->name);
    app->closing_dialog = true;
}
