/* Smooth shapes, icons and text, placed in points and drawn at the screen's own density. */
#ifndef WINDOW_PAINT_H
#define WINDOW_PAINT_H

#include "silt/silt.h"
#include "window/layout_cuts.h"

#include <SDL.h>
#include <SDL_ttf.h>

/* 0xAARRGGBB. */
typedef uint32_t Color;

#define COLOR_BACKDROP 0xFF0E0F13u
#define COLOR_PANEL 0xFF191B21u
#define COLOR_RAISED 0xFF252830u
#define COLOR_HOVER 0xFF32363Fu
#define COLOR_LINE 0xFF2B2E37u
#define COLOR_TRACK 0xFF434855u
#define COLOR_TEXT 0xFFECE8E0u
#define COLOR_DIM 0xFFA3A5AEu
#define COLOR_FAINT 0xFF62656Fu
#define COLOR_ACCENT 0xFFEDBD6Cu
#define COLOR_ACCENT_WASH 0xFF3C3426u
#define COLOR_ON_ACCENT 0xFF211A0Du
#define COLOR_FOCUS 0xFF86C8FFu
#define COLOR_TROUBLE 0xFFFF9583u
#define COLOR_SHADE 0xB0000000u
#define COLOR_WHITE 0xFFFFFFFFu
#define COLOR_OPAQUE 0xFF000000u

static inline Color faded(Color color, double opacity) {
    return (Color)(opacity * 255) << 24 | (color & ~COLOR_OPAQUE);
}

typedef enum Font {
    FONT_BODY,
    FONT_SMALL,
    FONT_TINY,
    FONT_BOLD,
    FONT_TITLE,
    FONT_MONO,
    FONTS
} Font;
typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* A white mask, kept for as long as it is being drawn. */
typedef struct Sprite {
    SDL_Texture *texture;
    int width, height;
} Sprite;

typedef struct Painter {
    SDL_Renderer *renderer;
    double scale; /* pixels to a point */
    bool drawing; /* false while the interface is only answering an event */
    Box clip;
    TTF_Font *fonts[FONTS];
    struct CachedSprite *sprites;
    unsigned frame;
} Painter;

/* ---- paint.c ---- */

/* Finds or adds an entry, whose size is zero when it is new. NULL if memory ran out. */
Sprite *sprite_named(Painter *painter, const char *key);
/* Gives a sprite a square mask; `cover` says how much of the pixel centred at a point is inked. */
void sprite_trace(Painter *painter, Sprite *sprite, int side,
                  double (*cover)(const void *shape, Point point), const void *shape);
void sprite_draw(Painter *painter, const Sprite *sprite, Point corner, Color color);
/* Frees the sprites that have not been used lately, or all of them. */
void sprites_sweep(Painter *painter, bool all);

bool paint_shows(const Painter *painter, Box box);
/* Returns the clip that it replaces. */
Box paint_clip(Painter *painter, Box clip);
void paint_box(Painter *painter, Box box, Color color);
void paint_round(Painter *painter, Box box, double radius, Color color);
void paint_outline(Painter *painter, Box box, double radius, double thickness, Color color);
void paint_line(Painter *painter, Point from, Point to, Color color);
void paint_circle(Painter *painter, Point centre, double radius, Color color);
/* A panel that floats over the rest, with its shadow. */
void paint_card(Painter *painter, Box box, Color color);
void paint_texture(Painter *painter, SDL_Texture *texture, const SDL_Rect *part, Box box);
SDL_Texture *texture_from(Painter *painter, const SiltImage *image);

/* ---- fonts.c ---- */

/* Opens the fonts for a scale. On failure the old ones stay, and SDL_GetError() says why. */
bool fonts_open(Painter *painter, double scale);
void fonts_close(Painter *painter);
double text_width(Painter *painter, Font font, const char *text);
double line_height(Font font);
/* One line, centred from top to bottom, and cut short with an ellipsis if it must be. */
void paint_text(Painter *painter, Box box, Font font, Align align, Color color, const char *text);
/* A name in full: in small type, or tiny, or on two lines, as the box's width allows. */
void paint_name(Painter *painter, Box box, Align align, Color color, const char *name);
/* Wraps to the box's width, whatever its height, and returns the height taken. */
double paint_paragraph(Painter *painter, Box box, Font font, Color color, const char *text);
/* The same, but with only as many lines as fit, and the last of them cut short. */
void paint_lines(Painter *painter, Box box, Font font, Color color, const char *text);
double paragraph_height(Painter *painter, double width, Font font, const char *text);
/* The start of the character before or after a place in UTF-8. */
size_t character_before(const char *text, size_t at);
size_t character_after(const char *text, size_t at);

/* ---- icons.c ---- */

/* Draws an icon in the middle of a box. A name that has no drawing gets its initial. */
void paint_icon(Painter *painter, Box box, double size, Color color, const char *name);
/* The same, from a path such as a tool has. If that is NULL, it goes by the name. */
void paint_drawing(Painter *painter, Box box, double size, Color color, const char *path,
                   const char *name);

#endif
