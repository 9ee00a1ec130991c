/* Shapes with smooth edges, built from plain rectangles and cached masks. */
#include "window/paint.h"

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

enum {
    SPRITE_LIFE_FRAMES = 30,
    LARGEST_MASK_RADIUS_PIXELS = 160,
    CIRCLE_SEGMENTS = 96,
    SHADOW_LAYERS = 4,
    CARD_RADIUS = 10,
};

typedef struct CachedSprite {
    Sprite sprite;
    unsigned used;
    UT_hash_handle hh;
    char key[];
} CachedSprite;

Sprite *sprite_named(Painter *painter, const char *key) {
    CachedSprite *entry = NULL;
    unsigned length = (unsigned)strlen(key);
    HASH_FIND(hh, painter->sprites, key, length, entry);
    if (!entry) {
        entry = calloc(1, sizeof *entry + length + 1);
        if (!entry) return NULL;
        memcpy(entry->key, key, length + 1);
        HASH_ADD_KEYPTR(hh, painter->sprites, entry->key, length, entry);
        if (!entry->hh.tbl) {
            free(entry);
            return NULL;
        }
    }
    entry->used = painter->frame;
    return &entry->sprite;
}

void sprites_sweep(Painter *painter, bool all) {
    CachedSprite *entry, *next;
    HASH_ITER(hh, painter->sprites, entry, next) {
        if (!all && painter->frame - entry->used < SPRITE_LIFE_FRAMES) continue;
        HASH_DEL(painter->sprites, entry);
        if (entry->sprite.texture) SDL_DestroyTexture(entry->sprite.texture);
        free(entry);
    }
}

SDL_Texture *texture_from(Painter *painter, const SiltImage *image) {
    SDL_Texture *texture = SDL_CreateTexture(painter->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, image->width, image->height);
    if (!texture) return NULL;
    SDL_UpdateTexture(texture, NULL, image->pixels, (int)image->stride * (int)sizeof(Color));
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

void sprite_trace(Painter *painter, Sprite *sprite, int side,
                  double (*cover)(const void *shape, Point point), const void *shape) {
    SiltImage image = {calloc((size_t)side * (size_t)side, sizeof(Color)), side, side, side};
    if (!image.pixels) return;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            image.pixels[y * side + x] =
                faded(COLOR_WHITE, clamp(cover(shape, (Point){x + 0.5, y + 0.5}), 0, 1));
    *sprite = (Sprite){texture_from(painter, &image), side, side};
    free(image.pixels);
}

static int pixels(const Painter *painter, double points) {
    return (int)lround(points * painter->scale);
}

/* Rounds edges rather than sizes, so that boxes that touch in points also touch in pixels. */
static SDL_Rect in_pixels(const Painter *painter, Box box) {
    int x = pixels(painter, box.x), y = pixels(painter, box.y);
    return (SDL_Rect){x, y, pixels(painter, box.x + box.width) - x,
                      pixels(painter, box.y + box.height) - y};
}

static void tint(SDL_Texture *texture, Color color) {
    SDL_SetTextureColorMod(texture, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color);
    SDL_SetTextureAlphaMod(texture, (Uint8)(color >> 24));
}

static void use_color(Painter *painter, Color color) {
    SDL_SetRenderDrawBlendMode(painter->renderer,
                               color >= COLOR_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(painter->renderer, (Uint8)(color >> 16), (Uint8)(color >> 8),
                           (Uint8)color, (Uint8)(color >> 24));
}

static void fill(Painter *painter, int x, int y, int width, int height) {
    if (width > 0 && height > 0)
        SDL_RenderFillRect(painter->renderer, &(SDL_Rect){x, y, width, height});
}

void sprite_draw(Painter *painter, const Sprite *sprite, Point corner, Color color) {
    if (!sprite->texture) return;
    tint(sprite->texture, color);
    SDL_Rect to = {pixels(painter, corner.x), pixels(painter, corner.y), sprite->width,
                   sprite->height};
    SDL_RenderCopy(painter->renderer, sprite->texture, NULL, &to);
}

bool paint_shows(const Painter *painter, Box box) {
    Box seen = overlap(box, painter->clip);
    return painter->drawing && seen.width > 0 && seen.height > 0;
}

Box paint_clip(Painter *painter, Box clip) {
    Box old = painter->clip;
    painter->clip = clip;
    SDL_Rect rect = in_pixels(painter, clip);
    if (painter->drawing) SDL_RenderSetClipRect(painter->renderer, &rect);
    return old;
}

void paint_box(Painter *painter, Box box, Color color) {
    if (!paint_shows(painter, box)) return;
    SDL_Rect rect = in_pixels(painter, box);
    use_color(painter, color);
    fill(painter, rect.x, rect.y, rect.w, rect.h);
}

typedef struct Ring {
    int radius, thickness; /* pixels */
} Ring;

static double ring_cover(const void *shape, Point point) {
    const Ring *ring = shape;
    double depth = ring->radius - hypot(point.x - ring->radius, point.y - ring->radius);
    return ring->thickness >= ring->radius ? depth + 0.5
                                           : fmin(depth, ring->thickness - depth) + 0.5;
}

static void paint_corners(Painter *painter, SDL_Rect rect, Ring ring, Color color) {
    char key[32];
    snprintf(key, sizeof key, "ring %d %d", ring.radius, ring.thickness);
    Sprite *sprite = ring.radius > 0 ? sprite_named(painter, key) : NULL;
    if (!sprite) return;
    int side = ring.radius;
    if (!sprite->width) sprite_trace(painter, sprite, 2 * side, ring_cover, &ring);
    if (!sprite->texture) return;
    tint(sprite->texture, color);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, low = corner / 2;
        SDL_Rect from = {right * side, low * side, side, side};
        SDL_Rect to = {rect.x + right * (rect.w - side), rect.y + low * (rect.h - side), side,
                       side};
        SDL_RenderCopy(painter->renderer, sprite->texture, &from, &to);
    }
}

static int corner_radius(const Painter *painter, SDL_Rect rect, double radius) {
    return SDL_min(pixels(painter, radius), SDL_min(rect.w, rect.h) / 2);
}

void paint_round(Painter *painter, Box box, double radius, Color color) {
    if (!paint_shows(painter, box)) return;
    SDL_Rect rect = in_pixels(painter, box);
    int corner = corner_radius(painter, rect, radius);
    use_color(painter, color);
    fill(painter, rect.x + corner, rect.y, rect.w - 2 * corner, corner);
    fill(painter, rect.x, rect.y + corner, rect.w, rect.h - 2 * corner);
    fill(painter, rect.x + corner, rect.y + rect.h - corner, rect.w - 2 * corner, corner);
    paint_corners(painter, rect, (Ring){corner, corner}, color);
}

void paint_outline(Painter *painter, Box box, double radius, double thickness, Color color) {
    if (!paint_shows(painter, box)) return;
    SDL_Rect rect = in_pixels(painter, box);
    int corner = corner_radius(painter, rect, radius);
    int edge = SDL_max(1, pixels(painter, thickness));
    use_color(painter, color);
    fill(painter, rect.x + corner, rect.y, rect.w - 2 * corner, edge);
    fill(painter, rect.x + corner, rect.y + rect.h - edge, rect.w - 2 * corner, edge);
    fill(painter, rect.x, rect.y + corner, edge, rect.h - 2 * corner);
    fill(painter, rect.x + rect.w - edge, rect.y + corner, edge, rect.h - 2 * corner);
    paint_corners(painter, rect, (Ring){corner, edge}, color);
}

void paint_line(Painter *painter, Point from, Point to, Color color) {
    if (!painter->drawing) return;
    use_color(painter, color);
    int steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    for (int i = 0; i < SDL_max(1, pixels(painter, 1)); i++)
        SDL_RenderDrawLine(painter->renderer, pixels(painter, from.x) + i * steep,
                           pixels(painter, from.y) + i * !steep, pixels(painter, to.x) + i * steep,
                           pixels(painter, to.y) + i * !steep);
}

void paint_circle(Painter *painter, Point centre, double radius, Color color) {
    if (pixels(painter, radius) <= LARGEST_MASK_RADIUS_PIXELS) {
        paint_outline(painter, around(centre, 2 * radius, 2 * radius), radius, 1, color);
        return;
    }
    Point from = {centre.x + radius, centre.y};
    for (int i = 1; i <= CIRCLE_SEGMENTS; i++) {
        double angle = 2 * M_PI * i / CIRCLE_SEGMENTS;
        Point to = {centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
        paint_line(painter, from, to, color);
        from = to;
    }
}

void paint_card(Painter *painter, Box box, Color color) {
    for (int i = 1; i <= SHADOW_LAYERS; i++) {
        double spread = 2.0 * i;
        Box shadow = inset(box, -spread, -spread);
        shadow.y += 2;
        paint_outline(painter, shadow, CARD_RADIUS + spread, spread + 2, faded(0, 0.09));
    }
    paint_round(painter, box, CARD_RADIUS, color);
    paint_outline(painter, box, CARD_RADIUS, 1, faded(COLOR_WHITE, 0.11));
}

void paint_texture(Painter *painter, SDL_Texture *texture, const SDL_Rect *part, Box box) {
    if (!texture || !paint_shows(painter, box)) return;
    SDL_Rect to = in_pixels(painter, box);
    SDL_RenderCopy(painter->renderer, texture, part, &to);
}
