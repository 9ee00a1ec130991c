/* A scene's guide, with the controls that its steps name, and the world in words. */
#include "window/app.h"

#include "native/console.h"

static const double SUMMARY_INTERVAL_SECONDS = 1;

/* Copies the next name that is in backquotes before `end`, and moves past it. */
static bool next_name(const char **text, const char *end, char *name) {
    const char *open = memchr(*text, '`', (size_t)(end - *text));
    const char *close = open ? memchr(open + 1, '`', (size_t)(end - open - 1)) : NULL;
    if (!close) return false;
    *text = close + 1;
    snprintf(name, NAME_SIZE, "%.*s", (int)(close - open - 1), open + 1);
    return true;
}

static const SiltParam *next_parameter(const SiltWorld *world, const char **text) {
    const SiltParam *param = NULL;
    char name[NAME_SIZE];
    while (!param && next_name(text, *text + strlen(*text), name))
        param = silt_find_param(world, name);
    return param;
}

bool is_experiment(const SiltWorld *world, const char *guide) {
    return next_parameter(world, &guide) != NULL;
}

bool reset_scene(App *app) {
    enum { MOST_KEPT = 32 };
    SiltParam kept[MOST_KEPT];
    size_t count = 0;
    const char *guide = silt_scene(app->world)->guide;
    for (const SiltParam *param; count < MOST_KEPT && (param = next_parameter(app->world, &guide));)
        kept[count++] = *param;
    if (!silt_reset(app->world)) return false;
    for (size_t i = 0; i < count; i++)
        if (silt_find_param(app->world, kept[i].desc->name)->value != kept[i].value)
            set_parameter(app, &kept[i], kept[i].value);
    return true;
}

/* A name may be a tool's and a material's. It means both if a plugin's tool lays materials. */
static int material_meant(const App *app, const char *name) {
    Tool tool = tool_named(app, name);
    int material = silt_find_material(app->world, name);
    bool only_tool = tool.desc && (tool.group != GROUP_PLUGINS || !tool_uses(tool, "$material"));
    if (material < 0 || only_tool) return -1;
    return silt_quest_offers(app->world, (SiltMaterial)material) ? material : -1;
}

/* A tool in a later step than the material may have nothing to do with it, so it is left. */
void follow_guide(App *app) {
    char name[NAME_SIZE], tool[NAME_SIZE] = "";
    int material = -1;
    for (const char *text = silt_scene(app->world)->guide; *text && material < 0;) {
        const char *end = text + strcspn(text, "\n");
        while (next_name(&text, end, name)) {
            if (!*tool && tool_named(app, name).desc) memcpy(tool, name, NAME_SIZE);
            if (material < 0) material = material_meant(app, name);
        }
        text = end + (*end != '\0');
    }
    *app->tools.chosen = *app->tools.before = '\0';
    if (material >= 0) choose_material(app, material);
    if (*tool) choose_tool(app, tool);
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
    char name[NAME_SIZE], label[NAME_SIZE];
    for (const char *rest = text; next_name(&rest, end, name); text = rest) {
        const SiltParam *param = silt_find_param(app->world, name);
        if (param) parameter_label(label, param);
        else format_label(label, sizeof label, name);
        words_add(&words, "%.*s%s", (int)strcspn(text, "`"), text, label);
    }
    words_add(&words, "%.*s", (int)(end - text), text);
    ui_paragraph(&app->ui, column, FONT_SMALL, COLOR_TEXT, words_text(&words));
    words_free(&words);
}

static void named_control(App *app, Box *column, const char *name) {
    enum { ROW_HEIGHT = 28 };
    const SiltParam *param = silt_find_param(app->world, name);
    Tool tool = tool_named(app, name);
    int material = param ? -1 : material_meant(app, name);
    char label[NAME_SIZE];
    cut_top(column, 3);
    if (param) {
        parameter_label(label, param);
        parameter_control(app, column, param, label);
    } else if (tool.desc) {
        format_label(label, sizeof label, name);
        Button button = {.label = label,
                         .icon = name,
                         .drawing = tool.desc->icon,
                         .keys = tool.keys,
                         .look = LOOK_ROW,
                         .chosen = tool.desc == tool_chosen(app).desc};
        if (ui_button(&app->ui, cut_top(column, ROW_HEIGHT), &button)) choose_tool(app, name);
    }
    if (material >= 0) material_chip(app, cut_top(column, ROW_HEIGHT), material, 0);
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
    while (next_name(&text, end, label)) named_control(app, &inner, label);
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
    if (!has_camera(app)) describe_cell(app, &cell);
    Tool tool = tool_chosen(app);
    print_shown(stdout, "%s%s%sTool: %s", words_text(&app->summary), words_text(&cell),
                *words_text(&cell) ? "\n" : "", tool.desc->name);
    if (tool_uses(tool, "$material")) print_shown(stdout, ", with %s", app->shelf.picks->chosen);
    if (brush_radius(app, tool) > 0) printf(", %g cells wide", 2 * brush_radius(app, tool));
    printf(".\n");
    fflush(stdout);
    words_free(&cell);
    app->tab = TAB_GUIDE;
    app->panel_hidden = false;
    app->summary_frames = 2;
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
        action_button(app, cut_top(column, 30), DO_RESET,
                      (Button){.label = "Reset the scene", .look = LOOK_RAISED});
        cut_top(column, 12);
        steps(app, column, scene->guide);
    }
    if (app->summary_frames && ui->painter.drawing) {
        app->tab_scrolls[TAB_GUIDE].offset = column->y - top;
        app->summary_frames--;
        app->dirty = true;
    }
    ui_heading(ui, column, "The world in words");
    bool due = !is_running(app) || ui->now >= app->summary_until;
    if (due && paint_shows(&ui->painter, *column)) refresh_summary(app);
    ui_paragraph(ui, column, FONT_SMALL, COLOR_DIM, words_text(&app->summary));
}
