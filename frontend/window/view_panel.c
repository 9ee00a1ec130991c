/* The View tab, which chooses how the world is shown. */
#include "window/view_panel.h"

#include <stdio.h>
#include <string.h>

#include "app/field_view.h"
#include "window/rules_panel.h"

static void field_button(Ui *ui, Picture *picture, Box box, const char *name, const char *help) {
    char label[NAME_SIZE];
    format_label(label, sizeof label, *name ? name : "matter");
    Button button = {.label = label,
                     .keys = ACTIONS[DO_NEXT_FIELD].keys,
                     .help = help,
                     .look = LOOK_RAISED,
                     .chosen = strcmp(name, picture->field) == 0};
    if (ui_button(ui, inset(box, 2, 2), &button)) view_field(picture, name);
}

static bool is_offered(const Sidebar *sidebar, const Document *document, const SiltField *field) {
    if (strcmp(field->desc->name, document->picture.field) == 0) return true;
    return sidebar->offers_all_fields ? can_be_viewed(field)
                                      : is_worth_viewing(document->world, field);
}

static void field_buttons(Ui *ui, Sidebar *sidebar, Document *document, Box *column) {
    enum { HEIGHT = 31 };
    size_t shown = 0, columns = ui->compact ? 1 : 2;
    ui_section(ui, "fields", true);
    field_button(ui, &document->picture, ui_grid_place(column, shown++, columns, HEIGHT), "",
                 "The world as it looks.");
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(document->world, i)); i++) {
        char name[NAME_SIZE];
        bool first = view_name(document->world, field, name),
             vector = is_vector_view(document->world, name);
        if (vector && first &&
            (is_offered(sidebar, document, field) || strcmp(name, document->picture.field) == 0))
            field_button(ui, &document->picture, ui_grid_place(column, shown++, columns, HEIGHT),
                         name, "Its heading as a colour and a streak, and its size as brightness.");
        if ((!vector || sidebar->offers_all_fields) && is_offered(sidebar, document, field))
            field_button(ui, &document->picture, ui_grid_place(column, shown++, columns, HEIGHT),
                         field->desc->name, field->desc->help);
    }
    ui_section(ui, "view", false);
}

static void stepper(Ui *ui, Box row, const char *label, double value, ActionName less,
                    ActionName more) {
    char text[16];
    snprintf(text, sizeof text, "%.0f%%", value * 100);
    Box right = inset(cut_right(&row, 104), 0, 3);
    Button button = {.look = LOOK_RAISED, .icon_only = true};
    action_button(ui, cut_left(&right, 28), less, button);
    action_button(ui, cut_right(&right, 28), more, button);
    paint_text(&ui->painter, right, FONT_SMALL, ALIGN_CENTRE, COLOR_DIM, text);
    paint_text(&ui->painter, row, FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
}

void view_panel(Ui *ui, Sidebar *sidebar, Stage *stage, Viewport *viewport, Box *column) {
    Document *document = viewport->document;
    ui_heading(ui, column, "Look");
    drawing_parameters(ui, document, column);
    ui_heading(ui, column, "Window");
    stepper(ui, cut_top(column, CONTROL_HEIGHT), "Zoom",
            has_camera(document->world) ? camera_value(document->world, "camera.zoom")
                                        : viewport->zoom,
            DO_ZOOM_OUT, DO_ZOOM_IN);
    stepper(ui, cut_top(column, CONTROL_HEIGHT), "Text", ui->text_scale, DO_SMALLER_TEXT,
            DO_LARGER_TEXT);
    ui_switch(ui, cut_top(column, CONTROL_HEIGHT), "Awake tiles",
              "Outline the tiles that are being worked on. The rest sleep, and cost nothing.",
              &stage->shows_tiles);
    ui_heading(ui, column, "Show");
    field_buttons(ui, sidebar, document, column);
    drawing_sections(ui, document, column);
    ui_switch(ui, cut_top(column, CONTROL_HEIGHT), "Every field",
              "Also list the fields that hold nothing now, and plugins' own flags and counters.",
              &sidebar->offers_all_fields);
}
