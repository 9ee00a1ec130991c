/* A material's swatch, and the button that takes it up. */
#include "window/material_chip.h"

#include <stdio.h>

void paint_swatch(Ui *ui, SiltWorld *world, Box box, int material) {
    enum { GRAINS = 4 };
    Painter *painter = &ui->painter;
    if (!paint_shows(painter, box)) return;
    Color color = silt_material_at(world, (size_t)material)->color | COLOR_OPAQUE;
    paint_round(painter, box, box.width / 4, color);
    const SiltKey *key = silt_find_key(world, "color");
    const SiltValue *inks = key ? key->values[material] : NULL;
    Box inner = inset(box, box.width / 10, box.width / 10);
    double side = inner.width / GRAINS;
    for (int i = 0; inks && inks->count > 1 && i < GRAINS * GRAINS; i++) {
        size_t ink = (id_of((Id)(i * 7919 + material), "grain") >> 11) % inks->count;
        int column = i % GRAINS, row = i / GRAINS;
        paint_box(painter, (Box){inner.x + column * side, inner.y + row * side, side, side},
                  (Color)inks->items[ink]->number | COLOR_OPAQUE);
    }
    paint_outline(painter, box, box.width / 4, 1, faded(COLOR_WHITE, 0.16));
}

static void material_tip(Ui *ui, Palette *palette, Id id, Box box, int material,
                         const char *title) {
    const char *about = silt_material_at(palette->document->world, (size_t)material)->about;
    Text body = {0};
    if (*about) text_add(&body, "%s\n", about);
    describe_partners(palette->document->world, &body, material);
    char key[16] = "";
    for (size_t slot = 0; slot < QUICK_SLOTS; slot++)
        if (recent_material(palette, slot) == material) snprintf(key, sizeof key, "%zu", slot + 1);
    ui_tip(ui, id, box, title, key, text_string(&body));
    text_free(&body);
}

void material_chip(Ui *ui, Palette *palette, Box box, int material, int digit) {
    Painter *painter = &ui->painter;
    const char *name = silt_state(palette->document->world)->material_names[material];
    Id id = id_of((Id)digit + ui->scope, name);
    bool chosen = material == palette->material;
    box = inset(box, 1, 1);
    Touch touch = ui_touch(ui, id, box, chosen);
    if (touch.clicked) choose_material(palette, material);
    if (!paint_shows(painter, box)) return;
    char label[NAME_SIZE];
    format_label(label, sizeof label, name);
    if (ui_wants_tip(ui, touch)) material_tip(ui, palette, id, box, material, label);
    ui_ground(ui, box, touch, chosen, digit ? COLOR_RAISED : 0);
    Color ink = chosen ? COLOR_ACCENT : COLOR_TEXT;
    if (digit) {
        box = inset(box, 0, 2);
        paint_name(painter, cut_bottom(&box, 22), ALIGN_CENTRE, ink, label);
        cut_top(&box, 2);
        cut_left(&box, 2);
        double side = box.height;
        paint_swatch(ui, palette->document->world,
                     (Box){middle(box).x - side / 2, box.y, side, side}, material);
        snprintf(label, sizeof label, "%d", digit);
        paint_text(painter, inset(cut_top(&box, 11), 2, 0), FONT_TINY, ALIGN_LEFT, COLOR_DIM,
                   label);
        return;
    }
    paint_swatch(ui, palette->document->world, centred(cut_left(&box, 26), 16, 16), material);
    paint_name(painter, box, ALIGN_LEFT, ink, label);
}
