/* The Materials tab: recent picks, every material by category, and a search through them. */
#include "window/palette_panel.h"

#include <stdio.h>

#include "app/quest.h"
#include "window/material_chip.h"

enum { CHIP_HEIGHT = 28, GROUP_HEIGHT = 28, OFFER_HEIGHT = 34, FEW_MATERIALS = 40 };

static Id search_id(void) {
    return id_of(0, "material search");
}

void focus_material_search(Ui *ui, Sidebar *sidebar) {
    sidebar_open(sidebar, TAB_MATERIALS);
    sidebar->edits_material = false;
    ui->editing = 0;
    ui_focus(ui, search_id());
}

static size_t chip_columns(const Ui *ui) {
    return ui->compact ? 1 : 2;
}

static void recent_tiles(Ui *ui, Palette *palette, Box *column) {
    size_t shown = 0;
    for (size_t slot = 0; slot < QUICK_SLOTS; slot++) {
        int material = recent_material(palette, slot);
        if (material >= 0)
            material_chip(ui, palette,
                          inset(ui_grid_place(column, shown++, 3, ui->compact ? 46 : 56), 1, 1),
                          material, (int)slot + 1);
    }
    cut_top(column, 6);
}

static Id *toggled_group(Sidebar *sidebar, Id id) {
    for (size_t i = 0; i < MOST_OPEN_GROUPS; i++)
        if (sidebar->toggled_groups[i] == id) return &sidebar->toggled_groups[i];
    return NULL;
}

/* Returns whether the group is open. A shut one shows a few of its colours. */
static bool group_heading(Ui *ui, Sidebar *sidebar, Palette *palette, Box row,
                          const PaletteEntry *first, size_t count) {
    enum { PREVIEW = 5, DOT = 9 };
    char label[NAME_SIZE];
    format_label(label, sizeof label, category_of(first->info));
    Id id = id_of(0, label), *toggled = toggled_group(sidebar, id);
    row = inset(row, 1, 1);
    Touch touch = ui_touch(ui, id, row, false);
    if (touch.clicked) {
        Id *entry = toggled ? toggled : toggled_group(sidebar, 0);
        *(entry ? entry : sidebar->toggled_groups) = toggled ? 0 : id;
    }
    bool open = (toggled != NULL) != (palette->count <= FEW_MATERIALS || first->leads);
    if (!paint_shows(&ui->painter, row)) return open;
    ui_ground(ui, row, touch, false, 0);
    paint_icon(&ui->painter, cut_left(&row, 22), 13, COLOR_DIM, open ? "down" : "right");
    char number[24];
    snprintf(number, sizeof number, "%zu", count);
    cut_right(&row, 6);
    paint_text(&ui->painter, cut_right(&row, count > 99 ? 30 : 20), FONT_TINY, ALIGN_RIGHT,
               COLOR_DIM, number);
    size_t dots = open || ui->compact ? 0 : SDL_min(count, PREVIEW);
    for (size_t i = 0; i < dots; i++)
        paint_round(&ui->painter, centred(cut_right(&row, DOT + 2), DOT, DOT), 3,
                    first[i * count / dots].info->color | COLOR_OPAQUE);
    paint_text(&ui->painter, row, open ? FONT_BOLD : FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
    return open;
}

static void groups(Ui *ui, Sidebar *sidebar, Palette *palette, Box *column) {
    for (size_t first = 0, end = 0; first < palette->count; first = end) {
        end = category_end(palette, first);
        if (!group_heading(ui, sidebar, palette, cut_top(column, GROUP_HEIGHT),
                           &palette->sorted[first], end - first))
            continue;
        for (size_t i = first; i < end; i++)
            material_chip(ui, palette,
                          ui_grid_place(column, i - first, chip_columns(ui), CHIP_HEIGHT),
                          palette->sorted[i].id, 0);
        cut_top(column, 6);
    }
}

/* Returns the best, or -1. */
static int search_results(Ui *ui, Sidebar *sidebar, Palette *palette, Box *column) {
    int found[SILT_MAX_MATERIALS];
    size_t count = palette_search(palette, sidebar->search, found);
    for (size_t i = 0; i < count; i++)
        material_chip(ui, palette, ui_grid_place(column, i, chip_columns(ui), CHIP_HEIGHT),
                      found[i], 0);
    if (!count) ui_paragraph(ui, column, FONT_SMALL, COLOR_DIM, " No material matches.");
    return count ? found[0] : -1;
}

/* Takes the place of the palette in a quest. */
static void quest_offers(Ui *ui, Sidebar *sidebar, Palette *palette, Box *column) {
    ui_heading(ui, column, "On offer");
    int material;
    for (size_t i = 0; (material = quest_material(palette->document->world, i)) >= 0; i++) {
        Box row = cut_top(column, OFFER_HEIGHT);
        int64_t left = silt_quest_allowance(palette->document->world, (SiltMaterial)material);
        char text[NAME_SIZE] = "plenty";
        if (left != SILT_UNLIMITED) snprintf(text, sizeof text, "%lld left", (long long)left);
        paint_text(&ui->painter, inset(cut_right(&row, 74), 4, 0), FONT_SMALL, ALIGN_RIGHT,
                   left ? COLOR_DIM : COLOR_TROUBLE, text);
        material_chip(ui, palette, row, material, 0);
    }
    cut_top(column, 8);
    if (*silt_scene(palette->document->world)->guide &&
        ui_button(ui, inset(cut_top(column, OFFER_HEIGHT), 1, 2),
                  &(Button){.label = "Show hints", .icon = "guide", .look = LOOK_RAISED}))
        sidebar->tab = TAB_GUIDE;
    action_button(ui, inset(cut_top(column, OFFER_HEIGHT), 1, 2), DO_RESET,
                  (Button){.label = "Start again", .look = LOOK_RAISED});
}

static void about_chosen(Ui *ui, Palette *palette, Box *panel, double margin) {
    enum { MOST_LINES = 3 };
    Painter *painter = &ui->painter;
    const char *about = silt_material_at(palette->document->world, palette->material)->about;
    Box box = cut_bottom(panel, MOST_LINES * line_height(FONT_SMALL) + 17);
    paint_box(painter, cut_top(&box, 1), COLOR_LINE);
    paint_lines(painter, inset(box, margin + 2, 8), FONT_SMALL, COLOR_DIM, about);
}

void palette_panel(Ui *ui, Sidebar *sidebar, Palette *palette, Box panel) {
    Scroll *scroll = &sidebar->scrolls[TAB_MATERIALS];
    double margin = ui->compact ? 6 : 9;
    ui_section(ui, "search", false);
    Box field = inset(cut_top(&panel, ui->compact ? 32 : 40), margin + 1, ui->compact ? 3 : 5);
    Box pen = cut_right(&field, field.height);
    cut_right(&field, 4);
    Edit edit = ui_text_field(ui, search_id(), field, "search", "Find a material", sidebar->search,
                              sizeof sidebar->search);
    if (edit != EDIT_NONE) scroll->offset = 0;
    if (*sidebar->search && ui->focus == search_id() && ui_key(ui, SDLK_ESCAPE)) {
        *sidebar->search = '\0';
        ui->focus = 0;
    }
    if (!ui->compact) about_chosen(ui, palette, &panel, margin);
    ui_section(ui, "materials", true);
    Box *column = ui_scroll_begin(ui, scroll, panel, margin);
    if (*sidebar->search) {
        int best = search_results(ui, sidebar, palette, column);
        if (edit == EDIT_ENTERED && best >= 0) {
            choose_material(palette, best);
            *sidebar->search = '\0';
            ui->focus = 0;
        }
        Button all = {.label = "Show all", .icon = "close"};
        if (ui_button(ui, inset(cut_top(column, 40), 1, 6), &all)) *sidebar->search = '\0';
    } else if (quest_limits_materials(palette->document->world)) {
        quest_offers(ui, sidebar, palette, column);
    } else {
        recent_tiles(ui, palette, column);
        groups(ui, sidebar, palette, column);
    }
    ui_scroll_end(ui, scroll);
    action_button(ui, pen, DO_EDIT_MATERIAL, (Button){.icon_only = true, .look = LOOK_RAISED});
}
