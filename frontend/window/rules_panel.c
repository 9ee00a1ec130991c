/* A control for every parameter that the core and the plugins declare. */
#include "window/rules_panel.h"

#include <stdio.h>
#include <string.h>

#include "app/parameters.h"

/* All the changes of one drag make one step to undo. */
void parameter_control(Ui *ui, Document *document, Box *column, const SiltParam *param,
                       const char *label) {
    double value = param->value;
    bool is_slider = param->desc->type != SILT_FLAG && param->desc->type != SILT_CHOICE;
    Box box = cut_top(column, is_slider ? CONTROL_HEIGHT : CONTROL_HEIGHT - 2);
    cut_top(column, is_slider ? 5 : 0);
    if (ui->input.kind == INPUT_RELEASE) ui->undo_group = 0;
    if (!ui_control(ui, box, param->desc, label, &value)) return;
    if (!param->desc->drawing && (!ui->held || ui->undo_group != ui->held)) begin_edit(document);
    if (is_slider) ui->undo_group = ui->held;
    set_parameter(document, param, value);
}

static void labelled_control(Ui *ui, Document *document, Box *column, const SiltParam *param) {
    char label[NAME_SIZE];
    format_label(label, sizeof label, parameter_short_name(param));
    parameter_control(ui, document, column, param, label);
}

void drawing_parameters(Ui *ui, Document *document, Box *column) {
    const SiltParam *param;
    for (size_t i = 0; (param = silt_param_at(document->world, i)); i++)
        if (draws_for(param, param->owner) && suits_view(document->world, param) &&
            (strcmp(param->owner, "core") == 0 || !has_own_section(document->world, param->owner)))
            labelled_control(ui, document, column, param);
}

void drawing_sections(Ui *ui, Document *document, Box *column) {
    const SiltPluginInfo *plugin;
    const SiltParam *param;
    for (size_t i = 0; (plugin = silt_plugin_at(document->world, i)); i++) {
        if (!plugin->enabled || !has_own_section(document->world, plugin->name)) continue;
        char label[NAME_SIZE];
        format_label(label, sizeof label, plugin->name);
        ui_heading(ui, column, label);
        ui_section(ui, plugin->name, false);
        for (size_t k = 0; (param = silt_param_at(document->world, k)); k++)
            if (draws_for(param, plugin->name)) labelled_control(ui, document, column, param);
    }
}

static void parameters_of(Ui *ui, Document *document, Box *column, const char *plugin) {
    const SiltParam *param;
    for (size_t i = 0; (param = silt_param_at(document->world, i)); i++)
        if (!param->desc->drawing && !is_plugin_switch(param) && !is_everyday(param) &&
            belongs_to(param, plugin))
            labelled_control(ui, document, column, param);
}

static void plugin_section(Ui *ui, Document *document, Box *column, const SiltPluginInfo *plugin) {
    char name[NAME_SIZE], label[NAME_SIZE];
    snprintf(name, sizeof name, "%s.enabled", plugin->name);
    format_label(label, sizeof label, plugin->name);
    const SiltParam *enabled = silt_find_param(document->world, name);
    if (!enabled) return;
    Box heading = *column;
    parameter_control(ui, document, column, enabled, "");
    paint_text(&ui->painter, cut_top(&heading, CONTROL_HEIGHT - 2), FONT_BOLD, ALIGN_LEFT,
               COLOR_TEXT, label);
    if (plugin->about && !ui->compact) {
        ui_paragraph(ui, column, FONT_TINY, COLOR_DIM, plugin->about);
        cut_top(column, 8);
    }
    if (enabled->value != 0) parameters_of(ui, document, column, plugin->name);
    paint_box(&ui->painter, centred(cut_top(column, 7), column->width, 1), COLOR_LINE);
}

static void advanced_rules(Ui *ui, Document *document, Box *column) {
    const SiltPluginInfo *plugin;
    for (size_t i = 0; (plugin = silt_plugin_at(document->world, i)); i++)
        if (!plugin->views || plugin->views & silt_state(document->world)->view)
            plugin_section(ui, document, column, plugin);
    ui_heading(ui, column, "Clock");
    parameters_of(ui, document, column, "");
}

void rules_panel(Ui *ui, Document *document, Box *column, bool *advanced) {
    const SiltParam *param;
    const char *label;
    for (size_t i = 0; (param = everyday_parameter(document->world, i, &label)); i++)
        parameter_control(ui, document, column, param, label);
    ui_disclosure(ui, column, "Advanced", advanced);
    if (*advanced) advanced_rules(ui, document, column);
    ui_heading(ui, column, "Presets");
    Box row = cut_top(column, 30), half = cut_left(&row, row.width / 2 - 3);
    action_button(ui, half, DO_PRESET, (Button){.label = "Export", .look = LOOK_RAISED});
    action_button(ui, cut_right(&row, half.width), DO_OPEN,
                  (Button){.label = "Import", .look = LOOK_RAISED});
}
