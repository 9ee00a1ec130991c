/* What all dialogs share, the File menu, and questions. The world stands still under them. */
#include "window/app.h"

#include "native/console.h"

void dialog_open(App *app, Dialog dialog) {
    gallery_free(app);
    stamps_free(&app->clipboard);
    app->dialog = dialog;
    app->dialog_scroll = (Scroll){.paged = true};
    app->tools.active = false;
    app->ui.focus = app->ui.editing = app->ui.typing = 0;
    app->ui.focus_shown = app->ui.input.kind != INPUT_RELEASE;
    app->dirty = true;
}

static void close_if_dismissed(App *app, Box card) {
    Ui *ui = &app->ui;
    bool outside = ui->input.kind == INPUT_PRESS && !contains(card, ui->pointer);
    if (outside && app->dialog != DIALOG_QUESTION) app->closing_dialog = true;
}

Box dialog_frame(App *app, double width, double height, const char *title) {
    Ui *ui = &app->ui;
    Box room = inset(ui->screen, app->compact ? 8 : 24, app->compact ? 8 : 24);
    Box card = centred(room, fmin(width, room.width), fmin(height, room.height));
    paint_box(&ui->painter, ui->screen, COLOR_SHADE);
    ui_card(ui, card, COLOR_PANEL);
    close_if_dismissed(app, card);
    Box top = cut_top(&card, app->compact ? 42 : 54);
    cut_left(&top, DIALOG_MARGIN);
    ui_section(ui, "dialog", false);
    Button close = {.label = "Close", .icon = "close", .keys = "Esc", .icon_only = true};
    if (ui_button(ui, centred(cut_right(&top, top.height), 30, 30), &close))
        app->closing_dialog = true;
    paint_text(&ui->painter, top, FONT_TITLE, ALIGN_LEFT, COLOR_TEXT, title);
    cut_bottom(&card, 10);
    return card;
}

void dialog_buttons(App *app, Box row, const char *no, const char *yes, bool risky, bool *agreed) {
    enum { WIDTH = 104, GAP = 8 };
    Ui *ui = &app->ui;
    row = cut_right(&row, 2 * WIDTH + GAP);
    ui_section(ui, "answer", false);
    if (!ui->focus && app->dialog == DIALOG_QUESTION) ui->focus = ui_id(ui, risky ? no : yes);
    Button refuse = {.label = no, .look = risky ? LOOK_PRIMARY : LOOK_RAISED};
    Button agree = {.label = yes, .look = risky ? LOOK_RAISED : LOOK_PRIMARY};
    if (ui_button(ui, cut_left(&row, WIDTH), &refuse)) app->closing_dialog = true;
    if (ui_button(ui, cut_right(&row, WIDTH), &agree)) *agreed = true;
}

void ask(App *app, const Question *question) {
    app->question = *question;
    dialog_open(app, DIALOG_QUESTION);
    print_shown(stderr, "%s %s\n", app->question.title, app->question.text);
}

static void question_dialog(App *app) {
    enum { WIDTH = 440, FRAME_HEIGHT = 124 };
    Question question = app->question;
    Painter *painter = &app->ui.painter;
    double text = paragraph_height(painter, WIDTH - 2 * DIALOG_MARGIN, FONT_BODY, question.text);
    Box inside =
        inset(dialog_frame(app, WIDTH, FRAME_HEIGHT + text, question.title), DIALOG_MARGIN, 0);
    paint_paragraph(painter, inside, FONT_BODY, COLOR_DIM, question.text);
    cut_bottom(&inside, 6);
    bool agreed = false;
    dialog_buttons(app, cut_bottom(&inside, 32), question.no, question.yes, question.risky,
                   &agreed);
    if (!agreed) return;
    dialog_open(app, DIALOG_NONE);
    question.then(app, question.path);
}

static void menu_dialog(App *app) {
    enum { WIDTH = 280, PADDING = 6, RULE = 7 };
    Ui *ui = &app->ui;
    double row = app->compact ? 26 : 31;
    Box card = {ui->screen.width - WIDTH - 8, app->compact ? 34 : 44, WIDTH,
                row * (DO_QUIT - DO_SCENES + 1) + 2 * PADDING + 2 * RULE};
    card.y = fmin(card.y, ui->screen.height - card.height);
    ui_card(ui, card, COLOR_RAISED);
    close_if_dismissed(app, card);
    card = inset(card, PADDING, PADDING);
    ui_section(ui, "menu", true);
    if (!ui->focus) ui->focus = ui_id(ui, ACTIONS[DO_SCENES].label);
    for (ActionName name = DO_SCENES; name <= DO_QUIT; name++) {
        if (name == DO_PICTURE || name == DO_QUIT)
            paint_box(&ui->painter, centred(cut_top(&card, RULE), card.width, 1), COLOR_TRACK);
        Button button = {.look = LOOK_ROW};
        if (name == DO_ANIMATION && app->gif) button.label = "Finish the animation";
        if (name == DO_TABLE && app->csv) button.label = "Finish the counts";
        if (action_button(app, cut_top(&card, row), name, button)) app->closing_dialog = true;
    }
}

void dialog_show(App *app) {
    static void (*const DIALOGS[])(App *) = {
        [DIALOG_MENU] = menu_dialog,     [DIALOG_SCENES] = gallery_dialog,
        [DIALOG_STAMPS] = stamps_dialog, [DIALOG_HELP] = keys_dialog,
        [DIALOG_FILE] = browser_dialog,  [DIALOG_QUESTION] = question_dialog,
        [DIALOG_TOOLS] = tools_dialog,
    };
    Ui *ui = &app->ui;
    app->closing_dialog = ui_key(ui, SDLK_ESCAPE);
    if (shortcut_pressed(ui, ACTIONS[DO_QUIT].keys)) app->wanted = &ACTIONS[DO_QUIT];
    DIALOGS[app->dialog](app);
    if (app->closing_dialog) dialog_open(app, DIALOG_NONE);
}
