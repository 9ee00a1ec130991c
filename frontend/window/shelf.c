/* The palette: recent picks, every material by category, and a search through them. */
#include "window/app.h"

enum { CHIP_HEIGHT = 28, GROUP_HEIGHT = 28, FEW_MATERIALS = 40, MOST_PARTNERS = 12 };

static const char *category_of(const SiltMaterialInfo *info) {
    return *info->category ? info->category : "other";
}

static int by_category(const void *first, const void *second) {
    const Stocked *a = first, *b = second;
    if (a->leads != b->leads) return a->leads ? -1 : 1;
    int order = SDL_strcasecmp(category_of(a->info), category_of(b->info));
    return order ? order : SDL_strcasecmp(a->info->name, b->info->name);
}

static bool has_tag(const SiltMaterialInfo *info, const char *tag) {
    for (size_t i = 0; i < info->tag_count; i++)
        if (strcmp(info->tags[i], tag) == 0) return true;
    return false;
}

/* Where the category that starts here ends. */
static size_t group_end(const Shelf *shelf, size_t first) {
    const char *category = category_of(shelf->sorted[first].info);
    size_t end = first;
    while (end < shelf->count &&
           SDL_strcasecmp(category_of(shelf->sorted[end].info), category) == 0)
        end++;
    return end;
}

static void sort_shelf(Shelf *shelf) {
    qsort(shelf->sorted, shelf->count, sizeof *shelf->sorted, by_category);
    size_t most = 0, leader = 0, leader_end = 0;
    for (size_t first = 0, end; first < shelf->count; first = end) {
        size_t starters = 0;
        end = group_end(shelf, first);
        for (size_t i = first; i < end; i++) starters += shelf->sorted[i].is_starter;
        if (starters > most) most = starters, leader = first, leader_end = end;
    }
    for (size_t i = leader; i < leader_end; i++) shelf->sorted[i].leads = true;
    qsort(shelf->sorted, shelf->count, sizeof *shelf->sorted, by_category);
}

static int slot_of(const Shelf *shelf, const char *name) {
    for (int slot = 0; slot < QUICK_SLOTS; slot++)
        if (strcmp(shelf->picks->recent[slot], name) == 0) return slot;
    return -1;
}

static int recent_material(const App *app, size_t slot) {
    if (quest_limits_materials(app)) return quest_material(app, slot);
    const char *name = app->shelf.picks->recent[slot];
    return *name ? silt_find_material(app->world, name) : -1;
}

/* Free slots go to the starters, the commonest in this world first, and then as on the
 * shelf; or, from the side, as loaded, which puts the basics in order of use. */
static void fill_free_slots(App *app) {
    Shelf *shelf = &app->shelf;
    size_t count = silt_state(app->world)->material_count;
    uint64_t *counts = calloc(count, sizeof *counts);
    if (!counts) return;
    silt_counts(app->world, counts);
    bool from_the_side = silt_state(app->world)->view == SILT_SIDE;
    for (size_t slot = 0; slot < QUICK_SLOTS; slot++) {
        if (recent_material(app, slot) > SILT_EMPTY) continue;
        const Stocked *best = NULL;
        for (const Stocked *item = shelf->sorted; item < shelf->sorted + shelf->count; item++)
            if (item->is_starter && slot_of(shelf, item->name) < 0 &&
                (!best || counts[item->id] > counts[best->id] ||
                 (from_the_side && counts[item->id] == counts[best->id] && item->id < best->id)))
                best = item;
        SDL_utf8strlcpy(shelf->picks->recent[slot], best ? best->name : "", NAME_SIZE);
    }
    free(counts);
}

void shelf_stock(App *app) {
    Shelf *shelf = &app->shelf;
    const SiltState *state = silt_state(app->world);
    bool from_above = state->view == SILT_TOP;
    shelf->picks = from_above ? &shelf->top_picks : &shelf->side_picks;
    free(shelf->sorted);
    shelf->sorted = calloc(state->material_count, sizeof *shelf->sorted);
    shelf->count = 0;
    for (size_t id = 1; shelf->sorted && id < state->material_count; id++) {
        if (!silt_quest_offers(app->world, (SiltMaterial)id)) continue;
        const SiltMaterialInfo *info = silt_material_at(app->world, id);
        shelf->sorted[shelf->count++] =
            (Stocked){(int)id, state->material_names[id], info,
                      has_tag(info, from_above ? "top_starter" : "starter"), false};
    }
    if (shelf->sorted) sort_shelf(shelf);
    if (!quest_limits_materials(app)) fill_free_slots(app);
    int material =
        *shelf->picks->chosen ? silt_find_material(app->world, shelf->picks->chosen) : -1;
    if (material < 0 || !silt_quest_offers(app->world, (SiltMaterial)material))
        material = recent_material(app, 0);
    if (material < 0) material = shelf->count ? shelf->sorted[0].id : SILT_EMPTY;
    shelf->material = (SiltMaterial)material;
    SDL_utf8strlcpy(shelf->picks->chosen, state->material_names[material], NAME_SIZE);
}

/* One that is already among the recent stays in its place, so that its digit does too. */
void choose_material(App *app, int material) {
    Shelf *shelf = &app->shelf;
    shelf->material = (SiltMaterial)material;
    SDL_utf8strlcpy(shelf->picks->chosen, silt_state(app->world)->material_names[material],
                    NAME_SIZE);
    int slot = slot_of(shelf, shelf->picks->chosen);
    if (slot < 0) {
        slot = QUICK_SLOTS - 1;
        for (int i = slot; i >= 0; i--)
            if (shelf->picks->used_at[i] < shelf->picks->used_at[slot] || !*shelf->picks->recent[i])
                slot = i;
        memcpy(shelf->picks->recent[slot], shelf->picks->chosen, NAME_SIZE);
    }
    shelf->picks->used_at[slot] = app->ui.now;
    if (tool_uses(tool_chosen(app), "$material")) return;
    char before[NAME_SIZE];
    memcpy(before, app->tools.before, NAME_SIZE);
    choose_tool(app, before);
}

void choose_recent(App *app, size_t slot) {
    int material = recent_material(app, slot);
    if (material >= 0) choose_material(app, material);
}

static Id search_id(void) {
    return id_of(0, "material search");
}

void shelf_search(App *app) {
    app->tab = TAB_MATERIALS;
    app->panel_hidden = false;
    app->ui.editing = 0;
    ui_focus(&app->ui, search_id());
}

void paint_swatch(App *app, Box box, int material) {
    enum { GRAINS = 4 };
    Painter *painter = &app->ui.painter;
    if (!paint_shows(painter, box)) return;
    Color color = silt_material_at(app->world, (size_t)material)->color | COLOR_OPAQUE;
    paint_round(painter, box, box.width / 4, color);
    const SiltKey *key = silt_find_key(app->world, "color");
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

static void add_partners(const App *app, Words *words, int material) {
    const SiltState *state = silt_state(app->world);
    size_t found = 0;
    for (size_t other = 1; other < state->material_count; other++) {
        if (!silt_reacts(app->world, (SiltMaterial)material, (SiltMaterial)other) ||
            ++found > MOST_PARTNERS)
            continue;
        char name[NAME_SIZE];
        format_label(name, sizeof name, state->material_names[other]);
        *name = *state->material_names[other];
        words_add(words, "%s%s", found == 1 ? "Reacts with " : ", ", name);
    }
    if (found > MOST_PARTNERS) words_add(words, " and %zu more", found - MOST_PARTNERS);
    words_add(words, found ? "." : "No reactions on contact.");
}

static void material_tip(App *app, Id id, Box box, int material, const char *title) {
    const char *about = silt_material_at(app->world, (size_t)material)->about;
    Words body = {0};
    if (*about) words_add(&body, "%s\n", about);
    add_partners(app, &body, material);
    char key[16] = "";
    for (size_t slot = 0; slot < QUICK_SLOTS; slot++)
        if (recent_material(app, slot) == material) snprintf(key, sizeof key, "%zu", slot + 1);
    ui_tip(&app->ui, id, box, title, key, words_text(&body));
    words_free(&body);
}

void material_chip(App *app, Box box, int material, int digit) {
    Ui *ui = &app->ui;
    Painter *painter = &ui->painter;
    const char *name = silt_state(app->world)->material_names[material];
    Id id = id_of((Id)digit + ui->scope, name);
    bool chosen = material == app->shelf.material;
    box = inset(box, 1, 1);
    Touch touch = ui_touch(ui, id, box, chosen);
    if (touch.clicked) choose_material(app, material);
    if (!paint_shows(painter, box)) return;
    char label[NAME_SIZE];
    format_label(label, sizeof label, name);
    if (ui_wants_tip(ui, touch)) material_tip(app, id, box, material, label);
    ui_ground(ui, box, touch, chosen, digit ? COLOR_RAISED : 0);
    Color ink = chosen ? COLOR_ACCENT : COLOR_TEXT;
    if (digit) {
        box = inset(box, 3, app->compact ? 3 : 5);
        paint_text(painter, cut_bottom(&box, 13), app->compact ? FONT_TINY : FONT_SMALL,
                   ALIGN_CENTRE, ink, label);
        double side = box.height - 3;
        paint_swatch(app, (Box){middle(box).x - side / 2, box.y, side, side}, material);
        snprintf(label, sizeof label, "%d", digit);
        paint_text(painter, inset(cut_top(&box, 11), 2, 0), FONT_TINY, ALIGN_LEFT, COLOR_DIM,
                   label);
        return;
    }
    paint_swatch(app, centred(cut_left(&box, 26), 16, 16), material);
    paint_text(painter, box, FONT_SMALL, ALIGN_LEFT, ink, label);
}

static size_t chip_columns(const App *app) {
    return app->compact ? 1 : 2;
}

static void recent_tiles(App *app, Box *column) {
    size_t shown = 0;
    for (size_t slot = 0; slot < QUICK_SLOTS; slot++) {
        int material = recent_material(app, slot);
        if (material >= 0)
            material_chip(app,
                          inset(ui_grid_place(column, shown++, 3, app->compact ? 40 : 52), 1, 1),
                          material, (int)slot + 1);
    }
    cut_top(column, 6);
}

static Id *toggled_group(Shelf *shelf, Id id) {
    for (size_t i = 0; i < MOST_OPEN_GROUPS; i++)
        if (shelf->toggled_groups[i] == id) return &shelf->toggled_groups[i];
    return NULL;
}

/* Returns whether the group is open. A shut one shows a few of its colours. */
static bool group_heading(App *app, Box row, const Stocked *first, size_t count) {
    enum { PREVIEW = 5, DOT = 9 };
    Ui *ui = &app->ui;
    Shelf *shelf = &app->shelf;
    char label[NAME_SIZE];
    format_label(label, sizeof label, category_of(first->info));
    Id id = id_of(0, label), *toggled = toggled_group(shelf, id);
    row = inset(row, 1, 1);
    Touch touch = ui_touch(ui, id, row, false);
    if (touch.clicked) {
        Id *entry = toggled ? toggled : toggled_group(shelf, 0);
        *(entry ? entry : shelf->toggled_groups) = toggled ? 0 : id;
    }
    bool open = (toggled != NULL) != (shelf->count <= FEW_MATERIALS || first->leads);
    if (!paint_shows(&ui->painter, row)) return open;
    ui_ground(ui, row, touch, false, 0);
    paint_icon(&ui->painter, cut_left(&row, 22), 13, COLOR_DIM, open ? "down" : "right");
    char number[24];
    snprintf(number, sizeof number, "%zu", count);
    cut_right(&row, 6);
    paint_text(&ui->painter, cut_right(&row, count > 99 ? 30 : 20), FONT_TINY, ALIGN_RIGHT,
               COLOR_DIM, number);
    size_t dots = open || app->compact ? 0 : SDL_min(count, PREVIEW);
    for (size_t i = 0; i < dots; i++)
        paint_round(&ui->painter, centred(cut_right(&row, DOT + 2), DOT, DOT), 3,
                    first[i * count / dots].info->color | COLOR_OPAQUE);
    paint_text(&ui->painter, row, open ? FONT_BOLD : FONT_SMALL, ALIGN_LEFT, COLOR_TEXT, label);
    return open;
}

static void groups(App *app, Box *column) {
    const Shelf *shelf = &app->shelf;
    for (size_t first = 0, end = 0; first < shelf->count; first = end) {
        end = group_end(shelf, first);
        if (!group_heading(app, cut_top(column, GROUP_HEIGHT), &shelf->sorted[first], end - first))
            continue;
        for (size_t i = first; i < end; i++)
            material_chip(app, ui_grid_place(column, i - first, chip_columns(app), CHIP_HEIGHT),
                          shelf->sorted[i].id, 0);
        cut_top(column, 6);
    }
}

static void fold(char *folded, const char *text) {
    SDL_utf8strlcpy(folded, text + strspn(text, " "), NAME_SIZE);
    for (char *at = folded; *at; at++)
        if (*at == '_' || *at == '-') *at = ' ';
}

Match match_words(const char *name, const char *about, const char *search) {
    char folded[NAME_SIZE], wanted[NAME_SIZE];
    fold(folded, name);
    fold(wanted, search);
    const char *found = strcasestr(folded, wanted);
    if (found == folded) return folded[strlen(wanted)] ? MATCH_START : MATCH_WHOLE;
    return found ? MATCH_PART : strcasestr(about, wanted) ? MATCH_ABOUT : MATCH_NONE;
}

static Match match(const Stocked *item, const char *wanted) {
    Match found = match_words(item->name, item->info->about, wanted);
    if (found != MATCH_NONE) return found;
    for (size_t i = 0; i < item->info->tag_count; i++)
        if (strcasestr(item->info->tags[i], wanted)) return MATCH_ABOUT;
    return strcasestr(item->info->category, wanted) ? MATCH_ABOUT : MATCH_NONE;
}

/* Returns the best, or -1. */
static int search_results(App *app, Box *column) {
    const Shelf *shelf = &app->shelf;
    char wanted[NAME_SIZE];
    fold(wanted, shelf->search);
    unsigned char matches[SILT_MAX_MATERIALS];
    for (size_t i = 0; i < shelf->count; i++)
        matches[i] = (unsigned char)match(&shelf->sorted[i], wanted);
    int best = -1;
    size_t shown = 0;
    for (Match rank = MATCH_WHOLE; rank < MATCH_NONE; rank++) {
        for (size_t i = 0; i < shelf->count; i++) {
            if (matches[i] != rank) continue;
            if (!shown) best = shelf->sorted[i].id;
            material_chip(app, ui_grid_place(column, shown++, chip_columns(app), CHIP_HEIGHT),
                          shelf->sorted[i].id, 0);
        }
    }
    if (!shown) ui_paragraph(&app->ui, column, FONT_SMALL, COLOR_DIM, " No material matches.");
    return best;
}

static void about_chosen(App *app, Box *panel, double margin) {
    enum { MOST_LINES = 3 };
    Painter *painter = &app->ui.painter;
    const char *about = silt_material_at(app->world, app->shelf.material)->about;
    Box box = cut_bottom(panel, MOST_LINES * line_height(FONT_SMALL) + 17);
    paint_box(painter, cut_top(&box, 1), COLOR_LINE);
    paint_lines(painter, inset(box, margin + 2, 8), FONT_SMALL, COLOR_DIM, about);
}

void shelf_panel(App *app, Box panel) {
    Ui *ui = &app->ui;
    Shelf *shelf = &app->shelf;
    Scroll *scroll = &app->tab_scrolls[TAB_MATERIALS];
    double margin = app->compact ? 6 : 9;
    ui_section(ui, "search", false);
    Box field = inset(cut_top(&panel, app->compact ? 32 : 40), margin + 1, app->compact ? 3 : 5);
    Edit edit = ui_text_field(ui, search_id(), field, "search", "Find a material", shelf->search,
                              sizeof shelf->search);
    if (edit != EDIT_NONE) scroll->offset = 0;
    if (*shelf->search && ui->focus == search_id() && ui_key(ui, SDLK_ESCAPE)) {
        *shelf->search = '\0';
        ui->focus = 0;
    }
    if (!app->compact) about_chosen(app, &panel, margin);
    ui_section(ui, "materials", true);
    Box *column = ui_scroll_begin(ui, scroll, panel, margin);
    if (*shelf->search) {
        int best = search_results(app, column);
        if (edit == EDIT_ENTERED && best >= 0) {
            choose_material(app, best);
            *shelf->search = '\0';
            ui->focus = 0;
        }
        Button all = {.label = "Show all", .icon = "close"};
        if (ui_button(ui, inset(cut_top(column, 40), 1, 6), &all)) *shelf->search = '\0';
    } else if (quest_limits_materials(app)) {
        quest_offers(app, column);
    } else {
        recent_tiles(app, column);
        groups(app, column);
    }
    ui_scroll_end(ui, scroll);
}
