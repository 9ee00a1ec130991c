/* Passing messages and lasting errors, shown over the world. */
#include "window/app.h"

#include "native/console.h"

#include <stdarg.h>

static const double MESSAGE_SECONDS = 2, SECONDS_FOR_EACH_LETTER = 0.04;
enum { MARGIN = 10, WIDEST_PROBLEM = 720, TITLE_HEIGHT = 34 };

void announce(App *app, const char *format, ...) {
    Notices *notices = &app->notices;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notices->message, sizeof notices->message, format, arguments);
    va_end(arguments);
    print_shown(stderr, "%s\n", notices->message);
    notices->message_until =
        app->ui.now + MESSAGE_SECONDS + SECONDS_FOR_EACH_LETTER * (double)strlen(notices->message);
    app->dirty = true;
}

void title_problem(App *app, const char *title) {
    SDL_strlcpy(app->notices.problem_title, title, sizeof app->notices.problem_title);
    print_shown(stderr, "%s\n", title);
}

static void print_line(const char *text) {
    size_t length = strlen(text);
    print_shown(stderr, "%s%s", text, length && text[length - 1] == '\n' ? "" : "\n");
}

void report_problem(App *app, const char *text) {
    Notices *notices = &app->notices;
    if (notices->muted) return;
    print_line(text);
    if (notices->problem_is_old || !*notices->problem) {
        *notices->problem = '\0';
        notices->scroll.offset = 0;
        SDL_strlcpy(notices->problem_title, "Something went wrong", sizeof notices->problem_title);
    }
    size_t used = strlen(notices->problem);
    if (used && notices->problem[used - 1] != '\n')
        used = SDL_strlcat(notices->problem, "\n", PROBLEM_SIZE);
    if (used < PROBLEM_SIZE) SDL_utf8strlcpy(notices->problem + used, text, PROBLEM_SIZE - used);
    notices->problem_is_old = false;
    app->dirty = true;
}

/* A refused tool or edit has changed nothing, and there is no file to mend, so its message passes.
 */
static void receive(void *user, const SiltDiagnostic *diagnostic) {
    const char *file = diagnostic->place.file, *message = diagnostic->message;
    if (diagnostic->severity != SILT_ERROR) print_line(diagnostic->text);
    else if (!file || strcmp(file, "command") != 0) report_problem(user, diagnostic->text);
    else announce(user, "%c%s", SDL_toupper((unsigned char)*message), message + (*message != 0));
}

SiltReporter notices_reporter(App *app) {
    return (SiltReporter){receive, app};
}

static void show_problem(App *app, Box room) {
    Ui *ui = &app->ui;
    Notices *notices = &app->notices;
    notices->problem_is_old = true;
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
    Box *column = ui_scroll_begin(ui, &notices->scroll, card, MARGIN);
    ui_paragraph(ui, column, FONT_MONO, COLOR_TEXT, notices->problem);
    ui_scroll_end(ui, &notices->scroll);
}

static void show_message(App *app, Box room) {
    Painter *painter = &app->ui.painter;
    const char *message = app->notices.message;
    double width = fmin(ceil(text_width(painter, FONT_SMALL, message)), room.width - 3 * MARGIN);
    double height = paragraph_height(painter, width, FONT_SMALL, message);
    Box text = centred(cut_bottom(&room, height + 2 * MARGIN), width, height);
    paint_card(painter, inset(text, -1.5 * MARGIN, -8), COLOR_RAISED);
    paint_paragraph(painter, text, FONT_SMALL, COLOR_TEXT, message);
}

void notices_show(App *app, Box stage) {
    Box room = inset(stage, MARGIN, MARGIN);
    ui_section(&app->ui, "notices", false);
    if (*app->notices.problem) show_problem(app, room);
    if (app->notices.message_until > 0 && app->ui.painter.drawing) show_message(app, room);
}
