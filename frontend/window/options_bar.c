/* The bar with the options of the tool in hand. */
#include "window/options_bar.h"

#include "window/material_chip.h"
#include "window/top_bar.h"

static void selection_options(Ui *ui, Clipboard *clipboard, Box bar) {
    enum { LABELLED_WIDTH = 820 };
    bool selected = clipboard->tools->selection.cells.width > 0,
         labelled = bar.width >= LABELLED_WIDTH;
    bar = centred(bar, bar.width, 28);
    ui_section(ui, "selection", true);
    for (ActionName name = DO_COPY; name <= DO_STAMPS; name++) {
        bool turns = name >= DO_FLIP && name <= DO_ROTATE;
        bool possible = name == DO_PASTE ? clipboard->clip.cells != NULL
                                         : name == DO_STAMPS || selected ||
                                               (turns && clipboard->tools->selection.placing);
        Button button = {.icon_only = !labelled, .disabled = !possible};
        if (labelled) bar_action(ui, &bar, false, name, button);
        else
            action_button(ui, cut_left(&bar, fmin(32, bar.width / (DO_STAMPS + 1 - name))), name,
                          button);
    }
}

static void view_options(Ui *ui, Box bar) {
    bar = centred(bar, bar.width, 28);
    for (ActionName name = DO_ZOOM_IN; name <= DO_FIT; name++)
        bar_action(ui, &bar, false, name, (Button){.icon_only = ui->compact});
}

static void material_in_hand(Ui *ui, Palette *palette, Box *bar) {
    char name[NAME_SIZE];
    format_label(name, sizeof name, palette->recent->chosen);
    Box box =
        cut_left(bar, ui->compact ? 32 : fmax(150, text_width(&ui->painter, FONT_BOLD, name) + 42));
    paint_swatch(ui, palette->document->world, centred(cut_left(&box, 24), 24, 24),
                 palette->material);
    box = inset(box, 8, 0);
    if (!ui->compact) paint_text(&ui->painter, box, FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, name);
}

static void tool_options(Ui *ui, Palette *palette, Box bar, Tool tool) {
    Tools *tools = palette->tools;
    static const SiltKeyDesc SIZE = {.name = "brush size",
                                     .help = "The brush's width. The wheel, [ and ] change it too.",
                                     .unit = "cells",
                                     .type = SILT_INTEGER,
                                     .min = 1,
                                     .max = LARGEST_BRUSH_CELLS,
                                     .fallback = 16};
    static const SiltKeyDesc COLOR = {.name = "brush color", .type = SILT_COLOR};
    enum { WIDEST_CONTROL = 160, SWITCH_ROOM = 38 };
    if (tool_uses(tool, "$material")) material_in_hand(ui, palette, &bar);
    bool sized = tool_has_brush(tools, tool), colored = tool_uses(tool, "$color");
    double gap = ui->compact ? 10 : 24, count = sized + colored, room = bar.width + gap;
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
                   i ? &tools->color : &tools->size);
        cut_left(&bar, gap);
    }
    for (const SiltKeyDesc *option = options; option && option->name; option++) {
        char label[NAME_SIZE];
        format_label(label, sizeof label, option->name);
        double snug = text_width(&ui->painter, FONT_SMALL, label) + SWITCH_ROOM;
        ui_control(ui, cut_left(&bar, option->type == SILT_FLAG ? snug : width), option, label,
                   tool_option(tools, tool, option));
        cut_left(&bar, gap);
    }
    if (!(options && options->name) && tool.desc->help && !ui->compact)
        paint_text(&ui->painter, bar, FONT_SMALL, ALIGN_LEFT, COLOR_DIM, tool.desc->help);
}

void options_bar(Ui *ui, Palette *palette, Clipboard *clipboard, Box bar) {
    paint_box(&ui->painter, bar, COLOR_PANEL);
    paint_box(&ui->painter, cut_bottom(&bar, 1), COLOR_LINE);
    bar = inset(bar, ui->compact ? 8 : 12, 0);
    ui_section(ui, "options", false);
    Tool tool = tool_chosen(palette->tools);
    if (tool.kind == TOOL_SELECT || palette->tools->selection.placing)
        selection_options(ui, clipboard, bar);
    else if (tool.kind == TOOL_PAN) view_options(ui, bar);
    else tool_options(ui, palette, bar, tool);
}
