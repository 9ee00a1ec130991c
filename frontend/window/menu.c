/* The File menu. */
#include "window/menu.h"

void menu_dialog(Dialog *dialog, Capture *capture) {
    Ui *ui = dialog->ui;
    enum { WIDTH = 280, PADDING = 6, RULE = 7 };
    double row = ui->compact ? 26 : 31;
    Box card = {ui->screen.width - WIDTH - 8, ui->compact ? 34 : 44, WIDTH,
                row * (DO_QUIT - DO_SCENES + 1) + 2 * PADDING + 2 * RULE};
    card.y = fmin(card.y, ui->screen.height - card.height);
    ui_card(ui, card, COLOR_RAISED);
    close_if_dismissed(dialog, card);
    card = inset(card, PADDING, PADDING);
    ui_section(ui, "menu", true);
    if (!ui->focus) ui->focus = ui_id(ui, ACTIONS[DO_SCENES].label);
    for (ActionName name = DO_SCENES; name <= DO_QUIT; name++) {
        if (name == DO_PICTURE || name == DO_QUIT)
            paint_box(&ui->painter, centred(cut_top(&card, RULE), card.width, 1), COLOR_TRACK);
        Button button = {.look = LOOK_ROW};
        if (name == DO_ANIMATION && capture->gif) button.label = "Finish the animation";
        if (name == DO_TABLE && capture->csv) button.label = "Finish the counts";
        if (action_button(ui, cut_top(&card, row), name, button)) dialog->closing = true;
    }
}
