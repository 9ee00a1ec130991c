/* The material editor: a control for each key of the material in hand, and its added reactions. */
#include "window/editor_panel.h"

#include "window/material_chip.h"

static void setting_control(Ui *ui, Edits *edits, Box *column, const Setting *setting) {
    char label[NAME_SIZE];
    format_label(label, sizeof label, setting->control.name);
    double value = edited_value(edits, setting);
    if (ui_control(ui, cut_top(column, CONTROL_HEIGHT), &setting->control, label, &value))
        edit_value(edits, setting, value);
    cut_top(column, 3);
}

/* Those that the material gives, or else those that it leaves out. */
static void plain_keys(Ui *ui, Edits *edits, Palette *palette, Box *column, bool given) {
    const SiltWorld *world = palette->document->world;
    Setting setting = {.material = silt_material_at(world, palette->material)->name};
    const SiltKey *key;
    ui_section(ui, "material keys", false);
    for (size_t i = 0; (key = silt_key_at(world, i)); i++) {
        const SiltValue *value = key->values[palette->material];
        if (value->given == given && is_editable_key(world, key) &&
            setting_of(&setting, key->desc, value))
            setting_control(ui, edits, column, &setting);
    }
}

static void record_keys(Ui *ui, Edits *edits, Palette *palette, Box *column) {
    const SiltWorld *world = palette->document->world;
    Setting setting = {.material = silt_material_at(world, palette->material)->name};
    const SiltKey *key;
    for (size_t i = 0; (key = silt_key_at(world, i)); i++) {
        const SiltValue *value = key->values[palette->material];
        if (key->desc->type != SILT_RECORD || !value->given || !is_editable_key(world, key))
            continue;
        char label[NAME_SIZE];
        format_label(label, sizeof label, key->desc->name);
        setting.record = key->desc->name;
        ui_section(ui, label, false);
        for (size_t member = 0, shown = 0; member < value->count; member++) {
            if (!setting_of(&setting, &key->desc->members[member], value->items[member])) continue;
            if (!shown++) ui_heading(ui, column, label);
            setting_control(ui, edits, column, &setting);
        }
    }
}

static void added_reactions(Ui *ui, Edits *edits, const char *material, Box *column) {
    for (size_t i = 0; i < json_array_size(edits->reactions); i++) {
        Text words = {0};
        if (describe_reaction(edits, i, material, &words)) {
            char id[24];
            snprintf(id, sizeof id, "%zu", i);
            Box row = cut_top(column, 28);
            Button bin = {.id = id, .label = "Remove", .icon = "clear", .icon_only = true};
            if (ui_button(ui, cut_right(&row, 28), &bin)) remove_reaction(edits, i);
            paint_name(&ui->painter, row, ALIGN_LEFT, COLOR_TEXT, text_string(&words));
        }
        text_free(&words);
    }
}

static void reaction_form(Ui *ui, Editor *editor, Document *document, const char *material,
                          Box *column) {
    static const char *const HINTS[] = {"When it touches…", "it becomes… (or stays)",
                                        "and that becomes… (or stays)"};
    static const SiltKeyDesc CHANCE = {.name = "chance",
                                       .help = "For one touching pair in one tick.",
                                       .type = SILT_CHANCE,
                                       .min = 0.0001,
                                       .max = 1,
                                       .fallback = 0.1};
    bool wanted = false;
    for (size_t i = 0; i < COUNT_OF(HINTS); i++)
        wanted |= ui_text_field(ui, ui_id(ui, HINTS[i]), inset(cut_top(column, 32), 0, 2), NULL,
                                HINTS[i], editor->typed[i], NAME_SIZE) == EDIT_ENTERED;
    if (editor->chance == 0) editor->chance = CHANCE.fallback;
    ui_control(ui, cut_top(column, CONTROL_HEIGHT), &CHANCE, "Chance", &editor->chance);
    bool complete = *editor->typed[0] && (*editor->typed[1] || *editor->typed[2]);
    Button add = {
        .label = "Add the reaction", .icon = "plus", .look = LOOK_RAISED, .disabled = !complete};
    wanted |= ui_button(ui, inset(cut_top(column, 36), 0, 3), &add);
    if (!wanted || !complete) return;
    const char *typed[] = {editor->typed[0], editor->typed[1], editor->typed[2]};
    const char *unknown =
        add_reaction(&editor->file.edits, document->world, material, typed, editor->chance);
    if (unknown) announce(&document->notices, "No bundled material is called “%s”", unknown);
    else memset(editor->typed, 0, sizeof editor->typed);
}

static void material_form(Ui *ui, Editor *editor, Palette *palette, Box *column) {
    Edits *edits = &editor->file.edits;
    const char *material = silt_material_at(palette->document->world, palette->material)->name;
    plain_keys(ui, edits, palette, column, true);
    record_keys(ui, edits, palette, column);
    ui_section(ui, "reactions", false);
    ui_heading(ui, column, "Your reactions");
    added_reactions(ui, edits, material, column);
    reaction_form(ui, editor, palette->document, material, column);
    ui_disclosure(ui, column, "More keys", &editor->shows_all_keys);
    if (editor->shows_all_keys) plain_keys(ui, edits, palette, column, false);
    Button revert = {.label = "Revert this material", .icon = "undo", .look = LOOK_RAISED};
    if (ui_button(ui, inset(cut_top(column, 40), 0, 5), &revert)) revert_material(edits, material);
}

void editor_panel(Ui *ui, Editor *editor, Palette *palette, Box panel) {
    SiltWorld *world = palette->document->world;
    double margin = ui->compact ? 8 : 12;
    char label[NAME_SIZE];
    format_label(label, sizeof label, palette->recent->chosen);
    Box title = inset(cut_top(&panel, 40), margin, 5);
    ui_section(ui, "editor", false);
    action_button(
        ui, cut_right(&title, 56), DO_EDIT_MATERIAL,
        (Button){.label = "Done", .icon = "check", .look = LOOK_RAISED, .icon_only = true});
    paint_swatch(ui, world, centred(cut_left(&title, 24), 24, 24), palette->material);
    paint_text(&ui->painter, inset(title, 6, 0), FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, label);
    editor->scroll.paged = true;
    Box *column = ui_scroll_begin(ui, &editor->scroll, panel, margin);
    if (is_editable(world, palette->material)) material_form(ui, editor, palette, column);
    else
        ui_paragraph(
            ui, column, FONT_SMALL, COLOR_DIM,
            "This comes from a file of its own. Change it there, and it reloads as you save.");
    ui_scroll_end(ui, &editor->scroll);
}
