/* The panel that chooses how the world is shown. */
#include "window/app.h"

static bool can_be_viewed(const SiltField *field) {
    return field->desc->type != SILT_ID && (field->rank == 2 || field->rank == 3);
}

/* As against the flags and counters that plugins keep for themselves. */
bool is_quantity(const SiltField *field) {
    return field->desc->type == SILT_F32 && !field->desc->derived && !field->desc->part_of;
}

/* Every plugin declares its fields in every view, so most have nothing to show. */
static bool is_worth_viewing(const App *app, const SiltField *field) {
    return can_be_viewed(field) && is_quantity(field) && silt_field_in_use(app->world, field);
}

static void view_field(App *app, const char *name) {
    SDL_utf8strlcpy(app->stage.field, name, sizeof app->stage.field);
    app->stage.picture_is_current = false;
}

void show_next_field(App *app) {
    bool passed = !*app->stage.field;
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(app->world, i)); i++) {
        if (passed && is_worth_viewing(app, field)) break;
        passed |= strcmp(field->desc->name, app->stage.field) == 0;
    }
    view_field(app, field ? field->desc->name : "");
    announce(app, "Viewing %s", field ? field->desc->name : "matter");
}

static void field_button(App *app, Box box, const char *name, const char *help) {
    char label[NAME_SIZE];
    format_label(label, sizeof label, *name ? name : "matter");
    Button button = {.label = label,
                     .keys = ACTIONS[DO_NEXT_FIELD].keys,
                     .help = help,
                     .look = LOOK_RAISED,
                     .chosen = strcmp(name, app->stage.field) == 0};
    if (ui_button(&app->ui, inset(box, 2, 2), &button)) view_field(app, name);
}

static bool is_offered(const App *app, const SiltField *field) {
    if (strcmp(field->desc->name, app->stage.field) == 0) return true;
    return app->stage.offers_all_fields ? can_be_viewed(field) : is_worth_viewing(app, field);
}

static void field_buttons(App *app, Box *column) {
    enum { HEIGHT = 31 };
    size_t shown = 0, columns = app->compact ? 1 : 2;
    ui_section(&app->ui, "fields", true);
    field_button(app, ui_grid_place(column, shown++, columns, HEIGHT), "",
                 "The world as it looks.");
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(app->world, i)); i++)
        if (is_offered(app, field))
            field_button(app, ui_grid_place(column, shown++, columns, HEIGHT), field->desc->name,
                         field->desc->help);
    ui_section(&app->ui, "view", false);
}

static void stepper(App *app, Box row, const char *label, double value, ActionName less,
                    ActionName more) {
    char text[16];
    snprintf(text, sizeof text, "%.0f%%", value * 100);
    Box right = inset(cut_right(&row, 104), 0, 3);
    Button button = {.look = LOOK_RAISED, .icon_only = true};
    action_button(app, cut_left(&right, 28), less, button);
    action_button(app, cut_right(&right, 28), more, button);
    paint_text(&app->ui.painter, right, FONT_SMALL, ALIGN_CENTRE, COLOR_DIM, text);
    paint_text(&app->ui.painter, row, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
}

void view_panel(App *app, Box *column) {
    Ui *ui = &app->ui;
    ui_heading(ui, column, "Look");
    drawing_parameters(app, column);
    ui_heading(ui, column, "Window");
    stepper(app, cut_top(column, CONTROL_HEIGHT), "Zoom",
            has_camera(app) ? orbit_value(app, "camera.zoom") : app->stage.zoom, DO_ZOOM_OUT,
            DO_ZOOM_IN);
    stepper(app, cut_top(column, CONTROL_HEIGHT), "Text", app->text_scale, DO_SMALLER_TEXT,
            DO_LARGER_TEXT);
    ui_switch(ui, cut_top(column, CONTROL_HEIGHT), "Awake tiles",
              "Outline the tiles that are being worked on. The rest sleep, and cost nothing.",
              &app->stage.shows_tiles);
    ui_heading(ui, column, "Show");
    field_buttons(app, column);
    drawing_sections(app, column);
    ui_switch(ui, cut_top(column, CONTROL_HEIGHT), "Every field",
              "Also list the fields that hold nothing now, and plugins' own flags and counters.",
              &app->stage.offers_all_fields);
}
