/* The column of tools. */
#include "window/toolbar.h"

#include <stdio.h>
#include <string.h>

enum { PADDING = 4, RULE = 9, MOST_COLUMNS = 2 };

/* The size of a tile, which is as tall as the number of tools allows. */
typedef struct Tile {
    double width, shortest, tallest;
} Tile;

static const Tile LABELLED = {54, 39, 50}, BARE = {30, 26, 34};

/* How many tiles each group has. The one for the dialog goes with the last group. */
typedef struct ToolbarPlan {
    size_t counts[TOOL_GROUPS], columns, hidden;
    Tile tile;
    double row_height;
} ToolbarPlan;

static size_t rows_of(const ToolbarPlan *plan) {
    size_t rows = 0;
    for (ToolGroup group = 0; group < TOOL_GROUPS; group++)
        rows += (plan->counts[group] + plan->columns - 1) / plan->columns;
    return rows;
}

/* One column while that holds everything; then two; then the lowest in rank are left out. */
static ToolbarPlan plan_toolbar(const Ui *ui, const SiltWorld *world, double height) {
    ToolbarPlan plan = {
        .counts[GROUP_LOOKING] = 1, .columns = 1, .tile = ui->compact ? BARE : LABELLED};
    Tool tool;
    for (size_t i = 0; (tool = tool_at(world, i)).desc; i++) plan.counts[tool.group]++;
    height -= 2 * PADDING + (TOOL_GROUPS - 1) * RULE;
    size_t most_rows = (size_t)fmax(0, height / plan.tile.shortest);
    if (rows_of(&plan) > most_rows) plan.columns = MOST_COLUMNS;
    for (; rows_of(&plan) > most_rows && plan.counts[GROUP_PLUGINS]; plan.hidden++)
        plan.counts[GROUP_PLUGINS]--;
    plan.row_height = fmin(floor(height / (double)rows_of(&plan)), plan.tile.tallest);
    return plan;
}

Box toolbar_place(const Ui *ui, const SiltWorld *world, Box *room) {
    ToolbarPlan plan = plan_toolbar(ui, world, room->height);
    return cut_left(room, plan.tile.width * (double)plan.columns + 2 * PADDING + 1);
}

static void tool_tile(Ui *ui, Tools *tools, Box box, Tool tool) {
    char label[NAME_SIZE];
    format_label(label, sizeof label, tool.desc->name);
    Button button = {.label = label,
                     .icon = tool.desc->name,
                     .drawing = tool.desc->icon,
                     .keys = tool.keys,
                     .help = tool.desc->help,
                     .look = LOOK_TILE,
                     .chosen = tool.desc == tool_chosen(tools).desc,
                     .icon_only = ui->compact};
    if (ui_button(ui, box, &button)) choose_tool(tools, tool.desc->name);
}

static void dialog_tile(Ui *ui, Box box, size_t hidden) {
    char label[32] = "All";
    if (hidden) snprintf(label, sizeof label, "%zu more", hidden);
    action_button(
        ui, box, DO_TOOLS,
        (Button){.label = ui->compact ? NULL : label, .look = LOOK_TILE, .icon_only = ui->compact});
}

/* The last place for plugins goes to whichever tool, from there on, was last in hand. */
static Tool overflow_tool_from(Toolbar *toolbar, Tools *tools, size_t first, size_t count) {
    Tool overflow = tool_at(tools->document->world, first);
    const SiltToolDesc *chosen = tool_chosen(tools).desc;
    for (size_t i = first; i < first + count; i++) {
        Tool tool = tool_at(tools->document->world, i);
        if (tool.desc == chosen) copy_text(toolbar->overflow, chosen->name, NAME_SIZE);
        if (strcmp(tool.desc->name, toolbar->overflow) == 0) overflow = tool;
    }
    return overflow;
}

void toolbar_show(Ui *ui, Toolbar *toolbar, Tools *tools, Box rail) {
    ToolbarPlan plan = plan_toolbar(ui, tools->document->world, rail.height);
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
            if (i + 1 < count) tool_tile(ui, tools, box, tool_at(tools->document->world, next));
            else if (group == GROUP_LOOKING) dialog_tile(ui, box, plan.hidden);
            else tool_tile(ui, tools, box, overflow_tool_from(toolbar, tools, next, 1 + hidden));
        }
        next += hidden;
    }
}
