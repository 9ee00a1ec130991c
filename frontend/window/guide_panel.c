/* The Guide tab: a scene's steps with the controls that they name, and the world in words. */
#include "window/guide_panel.h"

#include <stdio.h>

#include "app/guide.h"
#include "app/inspect.h"
#include "app/parameters.h"
#include "native/console.h"
#include "window/material_chip.h"
#include "window/rules_panel.h"

static const double SUMMARY_INTERVAL_SECONDS = 1;

static void named_control(Ui *ui, Palette *palette, Box *column, const char *name) {
    enum { ROW_HEIGHT = 28 };
    const SiltParam *param = silt_find_param(palette->document->world, name);
    Tool tool = tool_named(palette->document->world, name);
    int material = param ? -1 : material_meant(palette->document->world, name);
    char label[NAME_SIZE];
    cut_top(column, 3);
    if (param) {
        parameter_label(label, param);
        parameter_control(ui, palette->document, column, param, label);
    } else if (tool.desc) {
        format_label(label, sizeof label, name);
        Button button = {.label = label,
                         .icon = name,
                         .drawing = tool.desc->icon,
                         .keys = tool.keys,
                         .look = LOOK_ROW,
                         .chosen = tool.desc == tool_chosen(palette->tools).desc};
        if (ui_button(ui, cut_top(column, ROW_HEIGHT), &button)) choose_tool(palette->tools, name);
    }
    if (material >= 0) material_chip(ui, palette, cut_top(column, ROW_HEIGHT), material, 0);
}

static void step(Ui *ui, Palette *palette, Box *column, int number, const char *text,
                 const char *end) {
    enum { INDENT = 26, BADGE = 18 };
    char label[NAME_SIZE];
    snprintf(label, sizeof label, "%d", number);
    ui_section(ui, label, false);
    Box badge = {column->x, column->y, BADGE, BADGE}, inner = *column;
    paint_round(&ui->painter, badge, BADGE, COLOR_ACCENT_WASH);
    paint_text(&ui->painter, badge, FONT_TINY, ALIGN_CENTRE, COLOR_ACCENT, label);
    cut_left(&inner, INDENT);
    Text words = {0};
    describe_step(palette->document->world, text, end, &words);
    ui_paragraph(ui, &inner, FONT_SMALL, COLOR_TEXT, text_string(&words));
    text_free(&words);
    while (next_quoted_name(&text, end, label)) named_control(ui, palette, &inner, label);
    cut_top(column, inner.y - column->y + 10);
}

static void steps(Ui *ui, Palette *palette, Box *column, const char *guide) {
    int number = 0;
    for (const char *end; next_step(&guide, &end); guide = end)
        step(ui, palette, column, ++number, guide, end);
}

static void refresh_summary(Ui *ui, Sidebar *sidebar, SiltWorld *world) {
    text_free(&sidebar->summary);
    SiltWriter writer = writer_into(&sidebar->summary);
    silt_summarise(world, &writer);
    sidebar->summary_until = ui->now + SUMMARY_INTERVAL_SECONDS;
}

void speak_summary(Ui *ui, Sidebar *sidebar, Palette *palette) {
    Tools *tools = palette->tools;
    finish_seek(palette->document);
    refresh_summary(ui, sidebar, palette->document->world);
    Text cell = {0};
    if (!has_camera(palette->document->world)) describe_cell(tools, &cell);
    Tool tool = tool_chosen(tools);
    print_shown(stdout, "%s%s%sTool: %s", text_string(&sidebar->summary), text_string(&cell),
                *text_string(&cell) ? "\n" : "", tool.desc->name);
    if (tool_uses(tool, "$material")) print_shown(stdout, ", with %s", palette->recent->chosen);
    if (brush_radius(tools, tool) > 0) printf(", %g cells wide", 2 * brush_radius(tools, tool));
    printf(".\n");
    fflush(stdout);
    text_free(&cell);
    sidebar_open(sidebar, TAB_GUIDE);
    sidebar->summary_frames = 2;
}

void guide_panel(Ui *ui, Sidebar *sidebar, Palette *palette, Box *column) {
    const SiltSceneInfo *scene = silt_scene(palette->document->world);
    double top = column->y;
    char name[NAME_SIZE];
    format_label(name, sizeof name, palette->document->name);
    ui_heading(ui, column, name);
    ui_paragraph(ui, column, FONT_SMALL, COLOR_DIM, scene->about);
    cut_top(column, 10);
    if (*scene->guide) {
        action_button(ui, cut_top(column, 30), DO_RESET,
                      (Button){.label = "Reset the scene", .look = LOOK_RAISED});
        cut_top(column, 12);
        steps(ui, palette, column, scene->guide);
    }
    if (sidebar->summary_frames && ui->painter.drawing) {
        sidebar->scrolls[TAB_GUIDE].offset = column->y - top;
        sidebar->summary_frames--;
        ui->dirty = true;
    }
    ui_heading(ui, column, "The world in words");
    bool due = !is_running(&palette->document->pace) || ui->now >= sidebar->summary_until;
    if (due && paint_shows(&ui->painter, *column))
        refresh_summary(ui, sidebar, palette->document->world);
    ui_paragraph(ui, column, FONT_SMALL, COLOR_DIM, text_string(&sidebar->summary));
}
