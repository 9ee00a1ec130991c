/* What all dialogs share, and questions. The world stands still under them. */
#include "window/dialog.h"

#include "native/console.h"

void dialog_open(Dialog *dialog, DialogKind kind) {
    Ui *ui = dialog->ui;
    dialog->kind = kind;
    dialog->on_change(dialog->user);
    dialog->scroll = (Scroll){.paged = true};
    ui->focus = ui->editing = ui->typing = 0;
    ui->focus_shown = ui->input.kind != INPUT_RELEASE;
    ui->dirty = true;
}

void close_if_dismissed(Dialog *dialog, Box card) {
    bool outside = dialog->ui->input.kind == INPUT_PRESS && !contains(card, dialog->ui->pointer);
    if (outside && dialog->kind != DIALOG_QUESTION) dialog->closing = true;
}

Box dialog_frame(Dialog *dialog, double width, double height, const char *title) {
    Ui *ui = dialog->ui;
    Box room = inset(ui->screen, ui->compact ? 8 : 24, ui->compact ? 8 : 24);
    Box card = centred(room, fmin(width, room.width), fmin(height, room.height));
    paint_box(&ui->painter, ui->screen, COLOR_SHADE);
    ui_card(ui, card, COLOR_PANEL);
    close_if_dismissed(dialog, card);
    Box top = cut_top(&card, ui->compact ? 42 : 54);
    cut_left(&top, DIALOG_MARGIN);
    ui_section(ui, "dialog", false);
    Button close = {.label = "Close", .icon = "close", .keys = "Esc", .icon_only = true};
    if (ui_button(ui, centred(cut_right(&top, top.height), 30, 30), &close)) dialog->closing = true;
    paint_text(&ui->painter, top, FONT_TITLE, ALIGN_LEFT, COLOR_TEXT, title);
    cut_bottom(&card, 10);
    return card;
}

void dialog_buttons(Dialog *dialog, Box row, const char *no, const char *yes, bool risky,
                    bool *agreed) {
    Ui *ui = dialog->ui;
    enum { WIDTH = 104, GAP = 8 };
    row = cut_right(&row, 2 * WIDTH + GAP);
    ui_section(ui, "answer", false);
    if (!ui->focus && dialog->kind == DIALOG_QUESTION) ui->focus = ui_id(ui, risky ? no : yes);
    Button refuse = {.label = no, .look = risky ? LOOK_PRIMARY : LOOK_RAISED};
    Button agree = {.label = yes, .look = risky ? LOOK_RAISED : LOOK_PRIMARY};
    if (ui_button(ui, cut_left(&row, WIDTH), &refuse)) dialog->closing = true;
    if (ui_button(ui, cut_right(&row, WIDTH), &agree)) *agreed = true;
}

void ask(Dialog *dialog, const Question *question) {
    dialog->question = *question;
    dialog_open(dialog, DIALOG_QUESTION);
    print_shown(stderr, "%s %s\n", dialog->question.title, dialog->question.text);
}

void question_dialog(Dialog *dialog) {
    enum { WIDTH = 440, FRAME_HEIGHT = 124 };
    Question question = dialog->question;
    Painter *painter = &dialog->ui->painter;
    double text = paragraph_height(painter, WIDTH - 2 * DIALOG_MARGIN, FONT_BODY, question.text);
    Box inside =
        inset(dialog_frame(dialog, WIDTH, FRAME_HEIGHT + text, question.title), DIALOG_MARGIN, 0);
    paint_paragraph(painter, inside, FONT_BODY, COLOR_DIM, question.text);
    cut_bottom(&inside, 6);
    bool agreed = false;
    dialog_buttons(dialog, cut_bottom(&inside, 32), question.no, question.yes, question.risky,
                   &agreed);
    if (!agreed) return;
    dialog_open(dialog, DIALOG_NONE);
    question.then(question.user, question.path);
}
