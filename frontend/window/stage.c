/* The world's picture on the screen, with what is laid over it. */
#include "window/stage.h"

#include <silt/game.h>

#include <stdlib.h>
#include <string.h>

#include "app/field_view.h"
#include "window/quest_bar.h"

/* Past this, the graphics card does the rest of the smooth style's enlarging. */
enum { MOST_SCALED_PIXELS = 1 << 20 };

void stage_free(Stage *stage) {
    free(stage->scaled.pixels);
    stage->scaled = (SiltImage){0};
    if (stage->texture) SDL_DestroyTexture(stage->texture);
    stage->texture = NULL;
    cursor_free(&stage->cursor);
}

static bool is_smooth(const SiltWorld *world) {
    const SiltParam *style = silt_find_param(world, "picture.style");
    return style && strcmp(style->desc->choices[(size_t)style->value], "smooth") == 0;
}

static void upload(Ui *ui, Stage *stage, const SiltImage *image, bool blended) {
    if (stage->texture &&
        (stage->texture_size.x != image->width || stage->texture_size.y != image->height)) {
        SDL_DestroyTexture(stage->texture);
        stage->texture = NULL;
    }
    if (!stage->texture)
        stage->texture =
            SDL_CreateTexture(ui->painter.renderer, SDL_PIXELFORMAT_RGB888,
                              SDL_TEXTUREACCESS_STREAMING, image->width, image->height);
    if (!stage->texture) return;
    stage->texture_size = (Cell){image->width, image->height};
    SDL_SetTextureScaleMode(stage->texture, blended ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_UpdateTexture(stage->texture, NULL, image->pixels, (int)image->stride * (int)sizeof(Color));
}

/* Only the part in view is drawn. Returns the image if it has changed, or else NULL. */
static const SiltImage *draw_part(Stage *stage, Document *document, SiltRect part, bool moved) {
    Picture *picture = &document->picture;
    SiltViewport cells = {part.x, part.y, part.width, part.height};
    bool changed = moved;
    if (moved) silt_draw_viewport(document->world, cells, &stage->scaled);
    else if (!picture->is_current)
        silt_redraw_viewport(document->world, cells, &stage->scaled, &changed);
    picture->is_current = true;
    return changed ? &stage->scaled : NULL;
}

/* The same for a field or a volume, which is drawn whole. */
static const SiltImage *draw_whole(Stage *stage, Document *document, SiltRect part, bool moved) {
    const SiltImage *whole = &document->picture.image;
    if ((!picture_refresh(&document->picture, document->world) && !moved) || !whole->pixels)
        return NULL;
    if (has_camera(document->world) && part.width == whole->width && part.height == whole->height)
        return whole;
    SiltImage image = {whole->pixels + part.y * whole->stride + part.x, part.width, part.height,
                       whole->stride};
    silt_scale(document->world, &image, &stage->scaled);
    return &stage->scaled;
}

/* Plain enlarging is left to the graphics card. Smoothing and shrinking are the library's, so that
 * the window shows what a PNG would. */
static void draw_picture(Ui *ui, Stage *stage, Viewport *viewport) {
    Document *document = viewport->document;
    bool smooth = is_smooth(document->world), deep = has_camera(document->world);
    bool whole = deep || *document->picture.field;
    int width, height;
    silt_picture_size(document->world, &width, &height);
    SiltRect part = visible_part(viewport);
    Box box = part_of(viewport->world, width, height, part);
    double factor = deep ? 1 : box.width * ui->painter.scale / part.width;
    if (factor > 1)
        factor =
            smooth ? clamp(sqrt(MOST_SCALED_PIXELS / ((double)part.width * part.height)), 1, factor)
                   : 1;
    if (!image_resize(&stage->scaled, SDL_max(1, (int)lround(part.width * factor)),
                      SDL_max(1, (int)lround(part.height * factor))))
        return;
    bool moved = !stage->texture || factor != stage->uploaded_factor ||
                 document->picture.restyled || whole != stage->uploaded_whole ||
                 memcmp(&part, &stage->uploaded, sizeof part) != 0;
    const SiltImage *image = (whole ? draw_whole : draw_part)(stage, document, part, moved);
    if (image) {
        upload(ui, stage, image, smooth || deep);
        stage->uploaded = part;
        stage->uploaded_factor = factor;
        stage->uploaded_whole = whole;
        document->picture.restyled = false;
    }
    if (stage->texture) paint_texture(&ui->painter, stage->texture, NULL, box);
}

static void draw_awake_tiles(Ui *ui, Viewport *viewport) {
    const SiltState *state = silt_state(viewport->document->world);
    for (int y = 0; y * SILT_TILE_HEIGHT < state->height; y++) {
        for (int x = 0; x * SILT_TILE_WIDTH < state->width; x++) {
            if (!silt_tile_awake(viewport->document->world, x, y)) continue;
            SiltRect tile = {x * SILT_TILE_WIDTH, y * SILT_TILE_HEIGHT, SILT_TILE_WIDTH,
                             SILT_TILE_HEIGHT};
            Box box = overlap(box_of_cells(viewport, tile), viewport->world);
            paint_outline(&ui->painter, box, 0, 1, faded(COLOR_FOCUS, 0.55));
        }
    }
}

static void draw_headings(Painter *painter, Box row) {
    static const struct {
        const char *name;
        int x, y;
    } headings[] = {{"left", -1, 0}, {"up", 0, -1}, {"down", 0, 1}, {"right", 1, 0}};
    double width = row.width / 4;
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        paint_text(painter, cut_left(&row, width), FONT_SMALL, ALIGN_CENTRE,
                   heading_color(headings[i].x, headings[i].y), headings[i].name);
}

static void draw_legend(Ui *ui, Viewport *viewport) {
    enum { WIDTH = 220, HEIGHT = 62, HEADINGS = 20, STEPS = 64 };
    Painter *painter = &ui->painter;
    const SiltLegend *legend = &viewport->document->picture.legend;
    bool vector = is_vector_view(viewport->document->world, viewport->document->picture.field);
    Box card = {viewport->area.x + 14, viewport->area.y + 14, WIDTH,
                HEIGHT + (vector ? HEADINGS : 0)};
    paint_card(painter, card, COLOR_PANEL);
    card = inset(card, 10, 7);
    if (vector) draw_headings(painter, cut_bottom(&card, HEADINGS));
    char text[NAME_SIZE];
    const char *unit = legend->field->desc->unit;
    format_label(text, sizeof text, viewport->document->picture.field);
    Box title = cut_top(&card, 20), ramp = cut_top(&card, 11);
    paint_text(painter, title, FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, text);
    paint_text(painter, title, FONT_SMALL, ALIGN_RIGHT, COLOR_DIM, unit ? unit : "");
    double step = ramp.width / STEPS;
    for (size_t i = 0; i < STEPS; i++)
        paint_box(painter, cut_left(&ramp, step),
                  legend->ramp[i * (COUNT_OF(legend->ramp) - 1) / (STEPS - 1)] | COLOR_OPAQUE);
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        format_number(text, sizeof text,
                      legend->low + (legend->high - legend->low) * (int)align / 2);
        paint_text(painter, card, FONT_TINY, align, COLOR_DIM, text);
    }
}

/* Where the part in view lies in the whole world. */
static void draw_map(Ui *ui, Stage *stage, Viewport *viewport) {
    enum { SIDE = 72 };
    Box map = fitted((Box){0, 0, SIDE, SIDE}, viewport->world.width, viewport->world.height);
    map.x = viewport->area.x + viewport->area.width - map.width - 12;
    map.y = viewport->area.y + 12;
    int width, height;
    silt_picture_size(viewport->document->world, &width, &height);
    Box seen = part_of(map, width, height, stage->uploaded);
    paint_box(&ui->painter, map, COLOR_SHADE);
    paint_outline(&ui->painter, map, 0, 1, COLOR_FAINT);
    paint_outline(&ui->painter, seen, 0, 1, COLOR_ACCENT);
}

void stage_show(Ui *ui, Stage *stage, Clipboard *clipboard, Viewport *viewport, Orbit *orbit,
                Box area) {
    Painter *painter = &ui->painter;
    viewport_place(viewport, area, painter->scale, ui->compact);
    if (!painter->drawing) return;
    Box outer = paint_clip(painter, area);
    paint_box(painter, area, COLOR_BACKDROP);
    paint_outline(painter, inset(viewport->world, -1, -1), 0, 1, COLOR_LINE);
    draw_picture(ui, stage, viewport);
    if (stage->shows_tiles && !has_camera(clipboard->document->world))
        draw_awake_tiles(ui, viewport);
    quest_marks(ui, viewport);
    if (!ui->inert) draw_cursor(ui, &stage->cursor, clipboard, viewport, orbit);
    if (*clipboard->document->picture.field && clipboard->document->picture.is_current)
        draw_legend(ui, viewport);
    if (viewport->zoom > 1) draw_map(ui, stage, viewport);
    paint_clip(painter, outer);
}
