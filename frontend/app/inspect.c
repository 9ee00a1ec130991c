/* What is in the cell under the pointer or crosshair. */
#include "app/inspect.h"

#include <string.h>

SiltMaterial chief_material(const SiltWorld *world, Cell cell, SiltMaterial solid) {
    SiltPortion most;
    bool loose = solid == SILT_EMPTY && silt_portions(world, cell.x, cell.y, &most, 1);
    return loose ? most.material : solid;
}

int material_aimed_at(const Tools *tools) {
    const SiltState *state = silt_state(tools->document->world);
    const SiltField *field = silt_find_field(tools->document->world, "material");
    Cell at = tools->gesture.at;
    if (!field || at.x < 0 || at.y < 0 || at.x >= state->width || at.y >= state->height) return -1;
    double material = silt_get(tools->document->world, field, at.x, at.y);
    if (material >= (double)state->material_count) return -1;
    return chief_material(tools->document->world, at, (SiltMaterial)material);
}

void describe_cell(const Tools *tools, Text *words) {
    int material = material_aimed_at(tools);
    if (material < 0) return;
    Cell at = tools->gesture.at;
    char text[NAME_SIZE];
    format_label(text, sizeof text, silt_state(tools->document->world)->material_names[material]);
    bool bare_paper =
        material == SILT_EMPTY && silt_state(tools->document->world)->view == SILT_TOP;
    text_add(words, "%s", bare_paper ? "Paper" : text);
    SiltPortion loose[SILT_MAX_PORTIONS];
    size_t count = silt_portions(tools->document->world, at.x, at.y, loose, SILT_MAX_PORTIONS);
    for (size_t i = 0; i < count; i++) {
        format_label(text, sizeof text,
                     silt_state(tools->document->world)->material_names[loose[i].material]);
        if (loose[i].material != material) text_add(words, " + %s", text);
    }
    text_add(words, " at %d, %d", at.x, at.y);
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(tools->document->world, i)); i++) {
        const SiltFieldDesc *desc = field->desc;
        if (desc->shaped || desc->type == SILT_ID) continue;
        double value = silt_get(tools->document->world, field, at.x, at.y);
        bool telling = value != 0 && is_quantity(field) && (desc->unit || value != field->fallback);
        if (!telling && strcmp(desc->name, tools->document->picture.field) != 0) continue;
        format_number(text, sizeof text, value);
        text_add(words, "  ·  %s %s%s%s", desc->name, text, desc->unit ? " " : "",
                 desc->unit ? desc->unit : "");
    }
}
