/* The dialog that lists every tool, with a search. */
#include "window/tools_dialog.h"

void tools_open(Dialog *dialog, Toolbar *toolbar) {
    dialog_open(dialog, DIALOG_TOOLS);
    *toolbar->search = '\0';
}

static bool tool_card(Ui *ui, Box box, Tool tool, bool chosen) {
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

void tools_dialog(Dialog *dialog, Toolbar *toolbar, Tools *tools) {
    Ui *ui = dialog->ui;
    enum { LEAST_CARD_WIDTH = 270, CARD_HEIGHT = 68, CARD_GAP = 3 };
    char *search = toolbar->search;
    Box inside = dialog_frame(dialog, 1180, 650, "Tools");
    Id field = ui_id(ui, "search");
    if (!ui->focus) ui->focus = field;
    Edit edit = ui_text_field(ui, field, inset(cut_top(&inside, 30), DIALOG_MARGIN + CARD_GAP, 0),
                              "search", "Find a tool", search, sizeof toolbar->search);
    cut_top(&inside, 8);
    if (edit == EDIT_CHANGED) dialog->scroll.offset = 0;
    Tool marked = *search ? best_tool(tools->document->world, search) : tool_chosen(tools), tool;
    const SiltToolDesc *taken = edit == EDIT_ENTERED ? marked.desc : NULL;
    ui_section(ui, "all tools", true);
    Box *column = ui_scroll_begin(ui, &dialog->scroll, inside, DIALOG_MARGIN);
    size_t columns = (size_t)fmax(1, column->width / LEAST_CARD_WIDTH), shown = 0;
    for (size_t i = 0; (tool = tool_at(tools->document->world, i)).desc; i++) {
        if (match_tool(tool, search) == MATCH_NONE) continue;
        Box box = inset(ui_grid_place(column, shown++, columns, CARD_HEIGHT), CARD_GAP, CARD_GAP);
        if (tool_card(ui, box, tool, tool.desc == marked.desc)) taken = tool.desc;
    }
    if (!shown) ui_paragraph(ui, column, FONT_BODY, COLOR_DIM, "No tool matches that.");
    ui_scroll_end(ui, &dialog->scroll);
    if (!taken) return;
    choose_tool(tools, taken->name);
    dialog->closing = true;
}
