/* A control for every parameter that the core and the plugins declare. */
#include "window/app.h"

void set_parameter(App *app, const SiltParam *param, double value) {
    Words step = {0};
    words_add(&step, "param: {name: ");
    words_quote(&step, param->desc->name);
    words_add(&step, ", value: ");
    words_value(&step, param->desc, value);
    words_add(&step, "}");
    bool unsaved = app->session.unsaved, current = app->stage.picture_is_current;
    run_step(app, &step);
    /* Through a camera, the next tick brings a frame that builds on the last, which is quicker. */
    if (has_camera(app) && is_running(app)) app->stage.picture_is_current = current;
    if (!param->desc->drawing) return;
    app->session.unsaved = unsaved;
    if (!has_camera(app)) app->stage.picture_is_plain = false;
    app->stage.uploaded_factor = 0;
}

/* All the changes of one drag make one step to undo. */
void parameter_control(App *app, Box *column, const SiltParam *param, const char *label) {
    Ui *ui = &app->ui;
    double value = param->value;
    bool is_slider = param->desc->type != SILT_FLAG && param->desc->type != SILT_CHOICE;
    Box box = cut_top(column, is_slider ? CONTROL_HEIGHT : CONTROL_HEIGHT - 2);
    cut_top(column, is_slider ? 5 : 0);
    if (ui->input.kind == INPUT_RELEASE) app->dragged_parameter = 0;
    if (!ui_control(ui, box, param->desc, label, &value)) return;
    if (!param->desc->drawing && (!ui->held || app->dragged_parameter != ui->held)) begin_edit(app);
    if (is_slider) app->dragged_parameter = ui->held;
    set_parameter(app, param, value);
}

static const char *short_name(const SiltParam *param) {
    const char *dot = strchr(param->desc->name, '.');
    return dot ? dot + 1 : param->desc->name;
}

static bool is_switch(const SiltParam *param) {
    return strcmp(short_name(param), "enabled") == 0;
}

static bool belongs_to(const SiltParam *param, const char *plugin) {
    const char *name = param->desc->name;
    size_t length = (size_t)(short_name(param) - name);
    return length ? strlen(plugin) == length - 1 && memcmp(name, plugin, length - 1) == 0
                  : !*plugin;
}

static void labelled_control(App *app, Box *column, const SiltParam *param) {
    char label[NAME_SIZE];
    format_label(label, sizeof label, short_name(param));
    parameter_control(app, column, param, label);
}

static bool draws_for(const SiltParam *param, const char *owner) {
    return param->desc->drawing && !is_switch(param) && strcmp(param->owner, owner) == 0;
}

static bool has_many(const App *app, const char *owner) {
    enum { FEW = 8 };
    size_t count = 0;
    const SiltParam *param;
    for (size_t i = 0; (param = silt_param_at(app->world, i)); i++)
        count += draws_for(param, owner);
    return count > FEW;
}

/* The camera is the volume view's alone, and that has no cells to give a style. */
static bool suits_view(const App *app, const SiltParam *param) {
    if (belongs_to(param, "camera")) return has_camera(app);
    if (belongs_to(param, "picture"))
        return !has_camera(app) || !strcmp(short_name(param), "bloom");
    const SiltPluginInfo *plugin;
    for (size_t i = 0; (plugin = silt_plugin_at(app->world, i)); i++)
        if (strcmp(plugin->name, param->owner) == 0)
            return plugin->enabled || plugin->views & silt_state(app->world)->view;
    return true;
}

void drawing_parameters(App *app, Box *column) {
    const SiltParam *param;
    for (size_t i = 0; (param = silt_param_at(app->world, i)); i++)
        if (draws_for(param, param->owner) && suits_view(app, param) &&
            (strcmp(param->owner, "core") == 0 || !has_many(app, param->owner)))
            labelled_control(app, column, param);
}

void drawing_sections(App *app, Box *column) {
    const SiltPluginInfo *plugin;
    const SiltParam *param;
    for (size_t i = 0; (plugin = silt_plugin_at(app->world, i)); i++) {
        if (!plugin->enabled || !has_many(app, plugin->name)) continue;
        char label[NAME_SIZE];
        format_label(label, sizeof label, plugin->name);
        ui_heading(&app->ui, column, label);
        ui_section(&app->ui, plugin->name, false);
        for (size_t k = 0; (param = silt_param_at(app->world, k)); k++)
            if (draws_for(param, plugin->name)) labelled_control(app, column, param);
    }
}

static void parameters_of(App *app, Box *column, const char *plugin) {
    const SiltParam *param;
    for (size_t i = 0; (param = silt_param_at(app->world, i)); i++)
        if (!param->desc->drawing && !is_switch(param) && belongs_to(param, plugin))
            labelled_control(app, column, param);
}

static void plugin_section(App *app, Box *column, const SiltPluginInfo *plugin) {
    char name[NAME_SIZE], label[NAME_SIZE];
    snprintf(name, sizeof name, "%s.enabled", plugin->name);
    format_label(label, sizeof label, plugin->name);
    const SiltParam *enabled = silt_find_param(app->world, name);
    if (!enabled) return;
    Box heading = *column;
    parameter_control(app, column, enabled, "");
    paint_text(&app->ui.painter, cut_top(&heading, CONTROL_HEIGHT - 2), FONT_BOLD, ALIGN_LEFT,
               COLOR_TEXT, label);
    if (plugin->about && !app->compact) {
        ui_paragraph(&app->ui, column, FONT_TINY, COLOR_DIM, plugin->about);
        cut_top(column, 8);
    }
    if (enabled->value != 0) parameters_of(app, column, plugin->name);
    paint_box(&app->ui.painter, centred(cut_top(column, 7), column->width, 1), COLOR_LINE);
}

void rules_panel(App *app, Box *column) {
    const SiltPluginInfo *plugin;
    for (size_t i = 0; (plugin = silt_plugin_at(app->world, i)); i++)
        if (!plugin->views || plugin->views & silt_state(app->world)->view)
            plugin_section(app, column, plugin);
    ui_heading(&app->ui, column, "Clock");
    parameters_of(app, column, "");
    ui_heading(&app->ui, column, "Presets");
    Box row = cut_top(column, 30), half = cut_left(&row, row.width / 2 - 3);
    action_button(app, half, DO_PRESET, (Button){.label = "Export", .look = LOOK_RAISED});
    action_button(app, cut_right(&row, half.width), DO_OPEN,
                  (Button){.label = "Import", .look = LOOK_RAISED});
}
