/* The dialog that starts an empty world. */
#include "window/new_world_dialog.h"

#include <stdio.h>

static void size_label(char *label, WorldSize size) {
    if (size.depth) snprintf(label, NAME_SIZE, "%d × %d × %d", size.width, size.height, size.depth);
    else snprintf(label, NAME_SIZE, "%d × %d", size.width, size.height);
}

void new_world_dialog(Session *session) {
    Dialog *dialog = session->dialog;
    Ui *ui = dialog->ui;
    Box inside = dialog_frame(dialog, 620, 350, "New world");
    ui_section(ui, "new world", true);
    Box *column = ui_scroll_begin(ui, &dialog->scroll, inside, DIALOG_MARGIN);
    const NewWorld *chosen = NULL;
    WorldSize size = {0};
    for (const NewWorld *kind = NEW_WORLDS; kind->scene; kind++) {
        ui_heading(ui, column, kind->title);
        ui_paragraph(ui, column, FONT_SMALL, COLOR_DIM, kind->about);
        for (size_t i = 0; i < NEW_WORLD_SIZES; i++) {
            char label[NAME_SIZE];
            size_label(label, kind->sizes[i]);
            if (!ui->focus && i == USUAL_SIZE) ui->focus = ui_id(ui, label);
            Box box = inset(ui_grid_place(column, i, NEW_WORLD_SIZES, 42), 3, 5);
            if (!ui_button(ui, box, &(Button){.label = label, .look = LOOK_RAISED})) continue;
            chosen = kind;
            size = kind->sizes[i];
        }
    }
    ui_scroll_end(ui, &dialog->scroll);
    if (!chosen) return;
    dialog_open(dialog, DIALOG_NONE);
    open_sized_scene(session, chosen->scene, size);
}
