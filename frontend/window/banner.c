/* Shows the notices over the world. */
#include "window/banner.h"

enum { MARGIN = 10, WIDEST_PROBLEM = 720, TITLE_HEIGHT = 34 };

static void show_problem(Ui *ui, Banner *banner, Notices *notices, Box room) {
    notices->problem_is_old = true;
    if (banner->problem_count != notices->problem_count) banner->scroll.offset = 0;
    banner->problem_count = notices->problem_count;
    double width = fmin(room.width, WIDEST_PROBLEM);
    double text = paragraph_height(&ui->painter, width - 2 * MARGIN, FONT_MONO, notices->problem);
    Box card = {middle(room).x - width / 2, room.y, width,
                fmin(room.height * 0.6, TITLE_HEIGHT + text + MARGIN)};
    ui_card(ui, card, COLOR_PANEL);
    paint_outline(&ui->painter, card, 10, 1, COLOR_TROUBLE);
    Box title = inset(cut_top(&card, TITLE_HEIGHT), 4, 4);
    Button dismiss = {.label = "Dismiss", .icon = "close", .keys = "Esc", .icon_only = true};
    if (ui_button(ui, cut_right(&title, title.height), &dismiss)) *notices->problem = '\0';
    paint_icon(&ui->painter, cut_left(&title, 30), 17, COLOR_TROUBLE, "warning");
    paint_text(&ui->painter, title, FONT_BOLD, ALIGN_LEFT, COLOR_TROUBLE, notices->problem_title);
    cut_bottom(&card, MARGIN);
    Box *column = ui_scroll_begin(ui, &banner->scroll, card, MARGIN);
    ui_paragraph(ui, column, FONT_MONO, COLOR_TEXT, notices->problem);
    ui_scroll_end(ui, &banner->scroll);
}

static void show_message(Ui *ui, Notices *notices, Box room) {
    Painter *painter = &ui->painter;
    const char *message = notices->message;
    double width = fmin(ceil(text_width(painter, FONT_SMALL, message)), room.width - 3 * MARGIN);
    double height = paragraph_height(painter, width, FONT_SMALL, message);
    Box text = centred(cut_bottom(&room, height + 2 * MARGIN), width, height);
    paint_card(painter, inset(text, -1.5 * MARGIN, -8), COLOR_RAISED);
    paint_paragraph(painter, text, FONT_SMALL, COLOR_TEXT, message);
}

void banner_show(Ui *ui, Banner *banner, Notices *notices, Box area) {
    Box room = inset(area, MARGIN, MARGIN);
    ui_section(ui, "notices", false);
    if (*notices->problem) show_problem(ui, banner, notices, room);
    if (*notices->message && ui->painter.drawing) show_message(ui, notices, room);
}
