/* The selection, and copying, turning and placing matter. */
#include "window/app.h"

bool clip_allocate(Clip *clip, int width, int height, size_t most_names) {
    *clip = (Clip){.width = width,
                   .height = height,
                   .cells = calloc((size_t)width * (size_t)height, sizeof *clip->cells),
                   .names = calloc(most_names + 1, sizeof *clip->names),
                   .name_count = 1};
    if (clip->cells && clip->names) return true;
    clip_free(clip);
    return false;
}

static void forget_texture(Clip *clip) {
    if (clip->texture) SDL_DestroyTexture(clip->texture);
    clip->texture = NULL;
}

void clip_free(Clip *clip) {
    for (size_t i = 0; clip->names && i < clip->name_count; i++) free(clip->names[i]);
    free(clip->names);
    free(clip->cells);
    forget_texture(clip);
    *clip = (Clip){0};
}

SDL_Texture *clip_texture(App *app, Clip *clip) {
    SiltImage image = {0};
    if (clip->texture || !image_resize(&image, clip->width, clip->height)) return clip->texture;
    Color colors[SILT_MAX_MATERIALS] = {0};
    for (size_t i = 1; i < clip->name_count; i++) {
        int material = silt_find_material(app->world, clip->names[i]);
        if (material >= 0)
            colors[i] = faded(silt_material_at(app->world, (size_t)material)->color, 0.85);
    }
    for (int i = 0; i < clip->width * clip->height; i++) image.pixels[i] = colors[clip->cells[i]];
    clip->texture = texture_from(&app->ui.painter, &image);
    free(image.pixels);
    return clip->texture;
}

void select_all(App *app) {
    const SiltState *state = silt_state(app->world);
    choose_tool(app, "select");
    if (tool_chosen(app).kind == TOOL_SELECT)
        app->clipboard.selection = (SiltRect){0, 0, state->width, state->height};
}

static bool has_selection(App *app) {
    if (!app->clipboard.selection.width) announce(app, "Select something first: press S, and drag");
    return app->clipboard.selection.width > 0;
}

bool read_selection(App *app, Clip *clip) {
    const SiltState *state = silt_state(app->world);
    SiltRect area = app->clipboard.selection;
    if (!has_selection(app)) return false;
    bool read = clip_allocate(clip, area.width, area.height, state->material_count) &&
                silt_read(app->world, silt_find_field(app->world, "material"), &area, clip->cells);
    uint16_t indices[SILT_MATERIAL_SLOTS] = {0};
    for (int i = 0; read && i < area.width * area.height; i++) {
        Cell cell = {area.x + i % area.width, area.y + i / area.width};
        SiltMaterial material = chief_material(app, cell, clip->cells[i]);
        if (material != SILT_EMPTY && !indices[material]) {
            indices[material] = (uint16_t)clip->name_count;
            clip->names[clip->name_count] = strdup(state->material_names[material]);
            read = clip->names[clip->name_count++] != NULL;
        }
        clip->cells[i] = indices[material];
    }
    if (read) return true;
    clip_free(clip);
    report_problem(app, "there is not enough memory to copy that");
    return false;
}

bool copy_selection(App *app) {
    Clip clip;
    if (!read_selection(app, &clip)) return false;
    clip_free(&app->clipboard.clip);
    app->clipboard.clip = clip;
    return true;
}

static void erase_cells(App *app, SiltRect area) {
    Words step = {0};
    words_add(&step, "fill: {material: empty, rect: [%d, %d, %d, %d]}", area.x, area.y, area.width,
              area.height);
    run_step(app, &step);
}

void delete_selection(App *app) {
    if (!has_selection(app)) return;
    begin_edit(app);
    erase_cells(app, app->clipboard.selection);
}

void start_placing(App *app) {
    if (!app->clipboard.clip.cells) {
        announce(app, "Nothing has been copied");
        return;
    }
    app->clipboard.placing = true;
    app->clipboard.selection = (SiltRect){0};
    app->tools.active = false;
    app->ui.focus = 0;
    announce(app, "Click or press Enter to place it. Esc stops.");
}

SiltRect placed_cells(const App *app) {
    const Clip *clip = &app->clipboard.clip;
    return (SiltRect){app->tools.at.x - clip->width / 2, app->tools.at.y - clip->height / 2,
                      clip->width, clip->height};
}

/* Letters keep a recording readable. Past them, ideographs give every material a character. */
static void add_symbol(Words *step, size_t index) {
    static const char LETTERS[] = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    enum { FIRST_IDEOGRAPH = 0x4E00 };
    if (index < sizeof LETTERS - 1) words_add(step, "%c", LETTERS[index]);
    else words_add(step, "\\u%04zx", FIRST_IDEOGRAPH + index);
}

static void add_legend(App *app, Words *step, const Clip *clip, bool *known) {
    const char *separator = "";
    for (size_t i = 1; i < clip->name_count; i++) {
        known[i] = silt_find_material(app->world, clip->names[i]) >= 0;
        if (!known[i]) {
            announce(app, "Left out %s, which this world does not have", clip->names[i]);
            continue;
        }
        words_add(step, "%s\"", separator);
        add_symbol(step, i);
        words_add(step, "\": ");
        words_quote(step, clip->names[i]);
        separator = ", ";
    }
}

/* Empty cells of the clip leave the world as it is. */
static void put_down(App *app, const Clip *clip, int x, int y) {
    if (clip->name_count < 2) return;
    Words step = {0};
    bool known[SILT_MAX_MATERIALS] = {false};
    words_add(&step, "map: {origin: [%d, %d], legend: {", x, y);
    add_legend(app, &step, clip, known);
    words_add(&step, "}, rows: [");
    for (int row = 0; row < clip->height; row++) {
        words_add(&step, row ? ", \"" : "\"");
        for (int column = 0; column < clip->width; column++) {
            uint16_t index = clip->cells[row * clip->width + column];
            add_symbol(&step, known[index] ? index : 0);
        }
        words_add(&step, "\"");
    }
    words_add(&step, "]}");
    run_step(app, &step);
}

void place_clip(App *app) {
    SiltRect area = placed_cells(app);
    begin_edit(app);
    put_down(app, &app->clipboard.clip, area.x, area.y);
}

static bool turn_clip(Clip *clip, Turn turn) {
    int width = clip->width, height = clip->height;
    uint16_t *cells = calloc((size_t)width * (size_t)height, sizeof *cells);
    if (!cells) return false;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int to = turn == TURN_FLIP    ? y * width + width - 1 - x
                     : turn == TURN_UPEND ? (height - 1 - y) * width + x
                                          : x * height + height - 1 - y;
            cells[to] = clip->cells[y * width + x];
        }
    }
    free(clip->cells);
    clip->cells = cells;
    if (turn == TURN_CLOCKWISE) {
        clip->width = height;
        clip->height = width;
    }
    forget_texture(clip);
    return true;
}

void select_cells(App *app, SiltRect cells) {
    const SiltState *state = silt_state(app->world);
    SDL_Rect wanted = {cells.x, cells.y, cells.width, cells.height}, inside = {0};
    bool any = SDL_IntersectRect(&wanted, &(SDL_Rect){0, 0, state->width, state->height}, &inside);
    app->clipboard.selection =
        any ? (SiltRect){inside.x, inside.y, inside.w, inside.h} : (SiltRect){0};
}

void turn_matter(App *app, Turn turn) {
    if (app->clipboard.placing) {
        turn_clip(&app->clipboard.clip, turn);
        return;
    }
    Clip clip;
    if (!read_selection(app, &clip)) return;
    SiltRect old = app->clipboard.selection;
    if (turn_clip(&clip, turn)) {
        SiltRect area = {old.x + (old.width - clip.width) / 2,
                         old.y + (old.height - clip.height) / 2, clip.width, clip.height};
        begin_edit(app);
        erase_cells(app, old);
        put_down(app, &clip, area.x, area.y);
        select_cells(app, area);
    }
    clip_free(&clip);
}
