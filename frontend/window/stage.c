/* The camera, and the world's picture with what is laid over it. */
#include "window/app.h"

/* Past this, the graphics card does the rest of the smooth style's enlarging. */
enum { MOST_SCALED_PIXELS = 1 << 20, LARGEST_CELL_POINTS = 48, MARGIN = 6 };
/* A whole number of pixels to a cell is worth losing this much of the size for. */
static const double SNAP_SHARE = 0.93;
static const double CROPPED_SHARE = 0.25;

bool image_resize(SiltImage *image, int width, int height) {
    if (image->pixels && image->width == width && image->height == height) return true;
    free(image->pixels);
    *image =
        (SiltImage){calloc((size_t)width * (size_t)height, sizeof(Color)), width, height, width};
    return image->pixels != NULL;
}

void stage_free(Stage *stage) {
    free(stage->picture.pixels);
    free(stage->scaled.pixels);
    if (stage->texture) SDL_DestroyTexture(stage->texture);
    stage->picture = stage->scaled = (SiltImage){0};
    stage->texture = NULL;
    stage->picture_is_current = stage->picture_is_plain = false;
}

/* A world that fits is centred; a larger one may not leave a gap at an edge. */
static double keep_in_view(double focus, double world, double area) {
    double half = (area / 2 - MARGIN) / world;
    return half >= 0.5 ? 0.5 : clamp(focus, half, 1 - half);
}

static void place_world(App *app) {
    Stage *stage = &app->stage;
    int width, height;
    silt_picture_size(app->world, &width, &height);
    if (has_camera(app)) {
        /* What a camera looks at is in the middle, so the picture's sides may be cut off. */
        stage->world =
            fitted(inset(stage->area, -stage->area.width * CROPPED_SHARE, 0), width, height);
        return;
    }
    double density = app->ui.painter.scale, margin = app->compact ? 0 : MARGIN;
    double pixels =
        fitted(inset(stage->area, margin, margin), width, height).width * density / width;
    if (floor(pixels) >= pixels * SNAP_SHARE) pixels = floor(pixels);
    double fit = fmax(pixels / density, 1e-6);
    stage->zoom = clamp(stage->zoom, 1, fmax(1, LARGEST_CELL_POINTS / fit));
    Box world = {0, 0, width * fit * stage->zoom, height * fit * stage->zoom};
    stage->focus = (Point){keep_in_view(stage->focus.x, world.width, stage->area.width),
                           keep_in_view(stage->focus.y, world.height, stage->area.height)};
    world.x = round((middle(stage->area).x - stage->focus.x * world.width) * density) / density;
    world.y = round((middle(stage->area).y - stage->focus.y * world.height) * density) / density;
    stage->world = world;
}

Point cell_under(const App *app, Point point) {
    const SiltState *state = silt_state(app->world);
    Box world = app->stage.world;
    return (Point){(point.x - world.x) / world.width * state->width,
                   (point.y - world.y) / world.height * state->height};
}

static Box part_of(Box whole, int width, int height, SiltRect part) {
    double across = whole.width / width, down = whole.height / height;
    return (Box){whole.x + part.x * across, whole.y + part.y * down, part.width * across,
                 part.height * down};
}

Box box_of_cells(const App *app, SiltRect cells) {
    const SiltState *state = silt_state(app->world);
    return part_of(app->stage.world, state->width, state->height, cells);
}

void stage_pan(App *app, double dx, double dy) {
    if (has_camera(app)) {
        orbit_turn(app, dx, dy);
        return;
    }
    app->stage.focus.x -= dx / app->stage.world.width;
    app->stage.focus.y -= dy / app->stage.world.height;
    place_world(app);
    app->dirty = true;
}

void stage_zoom(App *app, double factor, Point about) {
    Stage *stage = &app->stage;
    if (has_camera(app)) {
        orbit_zoom(app, factor);
        return;
    }
    Box before = stage->world;
    stage->zoom *= factor;
    place_world(app);
    double grown = stage->world.width / before.width;
    stage_pan(app, about.x - (about.x - before.x) * grown - stage->world.x,
              about.y - (about.y - before.y) * grown - stage->world.y);
}

/* Returns whether any pixel may have changed. */
static bool refresh_picture(App *app) {
    Stage *stage = &app->stage;
    if (stage->picture_is_current) return false;
    int width, height;
    silt_picture_size(app->world, &width, &height);
    if (width != stage->picture.width || height != stage->picture.height)
        stage->picture_is_plain = false;
    if (!image_resize(&stage->picture, width, height)) return false;
    stage->picture_is_current = true;
    const SiltField *field = *stage->field ? silt_find_field(app->world, stage->field) : NULL;
    if (field && silt_draw_field(app->world, field, &stage->picture, &stage->legend)) {
        stage->picture_is_plain = false;
        return true;
    }
    *stage->field = '\0';
    size_t changes = 1;
    stage->picture_is_plain = stage->picture_is_plain
                                  ? silt_redraw(app->world, &stage->picture, &changes) != NULL
                                  : silt_draw(app->world, &stage->picture);
    return changes > 0;
}

static SiltRect visible_part(const Stage *stage) {
    Box seen = overlap(stage->world, stage->area);
    int width = stage->picture.width, height = stage->picture.height;
    double across = width / stage->world.width, down = height / stage->world.height;
    int x = (int)clamp((seen.x - stage->world.x) * across, 0, width - 1);
    int y = (int)clamp((seen.y - stage->world.y) * down, 0, height - 1);
    return (SiltRect){x, y, (int)clamp(ceil(seen.width * across) + 1, 1, width - x),
                      (int)clamp(ceil(seen.height * down) + 1, 1, height - y)};
}

static bool is_smooth(const App *app) {
    const SiltParam *style = silt_find_param(app->world, "picture.style");
    return style && strcmp(style->desc->choices[(size_t)style->value], "smooth") == 0;
}

static void upload(App *app, const SiltImage *image, bool blended) {
    Stage *stage = &app->stage;
    if (stage->texture &&
        (stage->texture_size.x != image->width || stage->texture_size.y != image->height)) {
        SDL_DestroyTexture(stage->texture);
        stage->texture = NULL;
    }
    if (!stage->texture)
        stage->texture =
            SDL_CreateTexture(app->ui.painter.renderer, SDL_PIXELFORMAT_RGB888,
                              SDL_TEXTUREACCESS_STREAMING, image->width, image->height);
    if (!stage->texture) return;
    stage->texture_size = (Cell){image->width, image->height};
    SDL_SetTextureScaleMode(stage->texture, blended ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_UpdateTexture(stage->texture, NULL, image->pixels, (int)image->stride * (int)sizeof(Color));
}

/* Plain enlarging is left to the graphics card. Smoothing and shrinking are the library's, so that
 * the window shows what a PNG would. */
static void draw_picture(App *app) {
    Stage *stage = &app->stage;
    bool changed = refresh_picture(app), smooth = is_smooth(app);
    const SiltImage *picture = &stage->picture;
    if (!picture->pixels) return;
    SiltRect part = visible_part(stage);
    Box box = part_of(stage->world, picture->width, picture->height, part);
    SiltImage image = {picture->pixels + part.y * picture->stride + part.x, part.width, part.height,
                       picture->stride};
    double factor = box.width * app->ui.painter.scale / part.width;
    if (has_camera(app)) factor = 1;
    else if (factor > 1)
        factor =
            smooth ? clamp(sqrt(MOST_SCALED_PIXELS / ((double)part.width * part.height)), 1, factor)
                   : 1;
    if (changed || !stage->texture || factor != stage->uploaded_factor ||
        memcmp(&part, &stage->uploaded, sizeof part) != 0) {
        if (factor != 1 &&
            image_resize(&stage->scaled, SDL_max(1, (int)lround(part.width * factor)),
                         SDL_max(1, (int)lround(part.height * factor)))) {
            silt_scale(app->world, &image, &stage->scaled);
            image = stage->scaled;
        }
        upload(app, &image, smooth || has_camera(app));
        stage->uploaded = part;
        stage->uploaded_factor = factor;
    }
    paint_texture(&app->ui.painter, stage->texture, NULL, box);
}

static void draw_awake_tiles(App *app) {
    const SiltState *state = silt_state(app->world);
    for (int y = 0; y * SILT_TILE_HEIGHT < state->height; y++) {
        for (int x = 0; x * SILT_TILE_WIDTH < state->width; x++) {
            if (!silt_tile_awake(app->world, x, y)) continue;
            SiltRect tile = {x * SILT_TILE_WIDTH, y * SILT_TILE_HEIGHT, SILT_TILE_WIDTH,
                             SILT_TILE_HEIGHT};
            Box box = overlap(box_of_cells(app, tile), app->stage.world);
            paint_outline(&app->ui.painter, box, 0, 1, faded(COLOR_FOCUS, 0.55));
        }
    }
}

static void draw_legend(App *app) {
    enum { WIDTH = 220, HEIGHT = 62, STEPS = 64 };
    Painter *painter = &app->ui.painter;
    const SiltLegend *legend = &app->stage.legend;
    Box card = {app->stage.area.x + 14, app->stage.area.y + 14, WIDTH, HEIGHT};
    paint_card(painter, card, COLOR_PANEL);
    card = inset(card, 10, 7);
    char text[NAME_SIZE];
    const char *unit = legend->field->desc->unit;
    format_label(text, sizeof text, app->stage.field);
    Box title = cut_top(&card, 20), ramp = cut_top(&card, 11);
    paint_text(painter, title, FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, text);
    paint_text(painter, title, FONT_SMALL, ALIGN_RIGHT, COLOR_DIM, unit ? unit : "");
    double step = ramp.width / STEPS;
    for (size_t i = 0; i < STEPS; i++)
        paint_box(painter, cut_left(&ramp, step),
                  legend->ramp[i * (SDL_arraysize(legend->ramp) - 1) / (STEPS - 1)] | COLOR_OPAQUE);
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        format_number(text, sizeof text,
                      legend->low + (legend->high - legend->low) * (int)align / 2);
        paint_text(painter, card, FONT_TINY, align, COLOR_DIM, text);
    }
}

/* Where the part in view lies in the whole world. */
static void draw_map(App *app) {
    enum { SIDE = 72 };
    const Stage *stage = &app->stage;
    Box map = fitted((Box){0, 0, SIDE, SIDE}, stage->world.width, stage->world.height);
    map.x = stage->area.x + stage->area.width - map.width - 12;
    map.y = stage->area.y + 12;
    Box seen = part_of(map, stage->picture.width, stage->picture.height, stage->uploaded);
    paint_box(&app->ui.painter, map, COLOR_SHADE);
    paint_outline(&app->ui.painter, map, 0, 1, COLOR_FAINT);
    paint_outline(&app->ui.painter, seen, 0, 1, COLOR_ACCENT);
}

void stage_show(App *app, Box area) {
    Painter *painter = &app->ui.painter;
    Stage *stage = &app->stage;
    stage->area = area;
    place_world(app);
    if (!painter->drawing) return;
    Box outer = paint_clip(painter, area);
    paint_box(painter, area, COLOR_BACKDROP);
    paint_outline(painter, inset(stage->world, -1, -1), 0, 1, COLOR_LINE);
    draw_picture(app);
    if (stage->shows_tiles && !has_camera(app)) draw_awake_tiles(app);
    quest_marks(app);
    if (app->dialog == DIALOG_NONE) gestures_show(app);
    if (*stage->field && stage->picture_is_current) draw_legend(app);
    if (stage->zoom > 1) draw_map(app);
    paint_clip(painter, outer);
}
