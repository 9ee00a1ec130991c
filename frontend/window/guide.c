/* A scene's guide, with the controls that its steps name, and the world in words. */
#include "window/app.h"

static const double SUMMARY_INTERVAL_SECONDS = 1;

/* Finds the next parameter that is named in backquotes before `end`, and moves past it. */
static const SiltParam *next_parameter(const SiltWorld *world, const char **text, const char *end) {
    for (const char *open; (open = memchr(*text, '`', (size_t)(end - *text)));) {
        const char *close = memchr(open + 1, '`', (size_t)(end - open - 1));
        if (!close) break;
        *text = close + 1;
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)(close - open - 1), open + 1);
        const SiltParam *param = silt_find_param(world, name);
        if (param) return param;
    }
    return NULL;
}

bool is_experiment(const SiltWorld *world, const char *guide) {
    return next_parameter(world, &guide, guide + strlen(guide)) != NULL;
}

/* "motion.gravity" as "Gravity", and "phase.enabled" as "Phase". */
static void parameter_label(char *label, const SiltParam *param) {
    const char *name = param->desc->name, *dot = strchr(name, '.');
    bool is_switch = dot && strcmp(dot, ".enabled") == 0;
    format_label(label, is_switch ? SDL_min((size_t)(dot - name) + 1, NAME_SIZE) : NAME_SIZE,
                 dot && !is_switch ? dot + 1 : name);
}

static void step_text(App *app, Box *column, const char *text, const char *end) {
    Words words = {0};
    while (text < end) {
        const char *rest = text;
        const SiltParam *param = next_parameter(app->world, &rest, end);
        const char *plain_end = param ? memrchr(text, '`', (size_t)(rest - 1 - text)) : end;
        for (; text < plain_end; text++)
            if (*text != '`') words_add(&words, "%c", *text);
        if (!param) break;
        char label[NAME_SIZE];
        parameter_label(label, param);
        words_add(&words, "%s", label);
        text = rest;
    }
    ui_paragraph(&app->ui, column, FONT_SMALL, COLOR_TEXT, words_text(&words));
    words_free(&words);
}

static void step(App *app, Box *column, int number, const char *text, const char *end) {
    enum { INDENT = 26, BADGE = 18 };
    Ui *ui = &app->ui;
    char label[NAME_SIZE];
    snprintf(label, sizeof label, "%d", number);
    ui_section(ui, label, false);
    Box badge = {column->x, column->y, BADGE, BADGE}, inner = *column;
    paint_round(&ui->painter, badge, BADGE, COLOR_ACCENT_WASH);
    paint_text(&ui->painter, badge, FONT_TINY, ALIGN_CENTRE, COLOR_ACCENT, label);
    cut_left(&inner, INDENT);
    step_text(app, &inner, text, end);
    for (const SiltParam *param; (param = next_parameter(app->world, &text, end));) {
        cut_top(&inner, 4);
        parameter_label(label, param);
        parameter_control(app, &inner, param, label);
    }
    cut_top(column, inner.y - column->y + 10);
}

static void steps(App *app, Box *column, const char *guide) {
    int number = 0;
    while (*(guide += strspn(guide, " \r\n"))) {
        size_t digits = strspn(guide, "0123456789");
        if (digits && strncmp(guide + digits, ". ", 2) == 0) guide += digits + 2;
        const char *end = guide + strcspn(guide, "\n");
        step(app, column, ++number, guide, end);
        guide = end;
    }
}

static void refresh_summary(App *app) {
    words_free(&app->summary);
    SiltWriter writer = words_writer(&app->summary);
    silt_summarise(app->world, &writer);
    app->summary_until = app->ui.now + SUMMARY_INTERVAL_SECONDS;
}

void speak_summary(App *app) {
    pace_settle(app);
    refresh_summary(app);
    Words cell = {0};
    describe_cell(app, &cell);
    printf("%s%s\nTool: %s, with %s, %g cells wide.\n", words_text(&app->summary),
           words_text(&cell), tool_chosen(app).desc->name, app->shelf.chosen, app->tools.size);
    fflush(stdout);
    words_free(&cell);
    app->tab = TAB_GUIDE;
    app->panel_hidden = false;
    app->tab_scrolls[TAB_GUIDE].offset = app->summary_offset;
}

void guide_panel(App *app, Box *column) {
    Ui *ui = &app->ui;
    const SiltSceneInfo *scene = silt_scene(app->world);
    double top = column->y;
    char name[NAME_SIZE];
    format_label(name, sizeof name, app->session.name);
    ui_heading(ui, column, name);
    ui_paragraph(ui, column, FONT_SMALL, COLOR_DIM, scene->about);
    cut_top(column, 10);
    if (*scene->guide) {
        action_button(app, cut_top(column, 30), DO_RERUN, (Button){.look = LOOK_RAISED});
        cut_top(column, 12);
        steps(app, column, scene->guide);
    }
    app->summary_offset = column->y - top;
    ui_heading(ui, column, "The world in words");
    bool due = !is_running(app) || ui->now >= app->summary_until;
    if (due && paint_shows(&ui->painter, *column)) refresh_summary(app);
    ui_paragraph(ui, column, FONT_SMALL, COLOR_DIM, words_text(&app->summary));
}
