/* Fonts, and measuring, shortening, wrapping and drawing text. */
#include "window/paint.h"

#include <limits.h>

enum { LONGEST_LINE_BYTES = 480 };

static const struct {
    const char *file;
    double size, line; /* points */
} FACES[FONTS] = {
    [FONT_BODY] = {"DejaVuSans.ttf", 13, 19},       [FONT_SMALL] = {"DejaVuSans.ttf", 12, 17},
    [FONT_TINY] = {"DejaVuSans.ttf", 10, 14},       [FONT_BOLD] = {"DejaVuSans-Bold.ttf", 12, 19},
    [FONT_TITLE] = {"DejaVuSans-Bold.ttf", 17, 24}, [FONT_MONO] = {"DejaVuSansMono.ttf", 12, 16},
};

static const char *const FONT_FOLDERS[] = {
    "/usr/share/fonts/truetype/dejavu", "/usr/share/fonts/dejavu-sans-fonts",
    "/usr/share/fonts/dejavu",          "/usr/share/fonts/TTF",
    "/usr/share/fonts/truetype",        "/usr/local/share/fonts/dejavu",
    "/usr/local/share/fonts",           "/Library/Fonts",
};

static TTF_Font *open_file(const char *file, int size) {
    const char *chosen = getenv("SILT_FONT");
    if (chosen && *chosen) return TTF_OpenFont(chosen, size);
    for (size_t i = 0; i < SDL_arraysize(FONT_FOLDERS); i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", FONT_FOLDERS[i], file);
        TTF_Font *font = TTF_OpenFont(path, size);
        if (font) return font;
    }
    SDL_SetError("no %s: install fonts-dejavu-core, or set SILT_FONT to a font file", file);
    return NULL;
}

bool fonts_open(Painter *painter, double scale) {
    Painter fresh = {0};
    for (int i = 0; i < FONTS; i++) {
        int size = (int)lround(FACES[i].size * scale);
        fresh.fonts[i] = open_file(FACES[i].file, size);
        if (!fresh.fonts[i]) fresh.fonts[i] = open_file(FACES[FONT_BODY].file, size);
        if (!fresh.fonts[i]) {
            fonts_close(&fresh);
            return false;
        }
        TTF_SetFontHinting(fresh.fonts[i], TTF_HINTING_LIGHT_SUBPIXEL);
    }
    fonts_close(painter);
    memcpy(painter->fonts, fresh.fonts, sizeof fresh.fonts);
    painter->scale = scale;
    return true;
}

void fonts_close(Painter *painter) {
    sprites_sweep(painter, true);
    for (int i = 0; i < FONTS; i++) {
        if (painter->fonts[i]) TTF_CloseFont(painter->fonts[i]);
        painter->fonts[i] = NULL;
    }
}

double line_height(Font font) {
    return FACES[font].line;
}

static bool continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t character_before(const char *text, size_t at) {
    while (at > 0 && continues(text[--at])) continue;
    return at;
}

size_t character_after(const char *text, size_t at) {
    while (text[at] && continues(text[++at])) continue;
    return at;
}

/* Measures the first bytes of a text with a suffix, and renders them too if asked. */
static const Sprite *shape(Painter *painter, Font font, const char *text, size_t length,
                           const char *suffix, bool render) {
    static const Sprite NOTHING = {0};
    char key[LONGEST_LINE_BYTES + 8];
    snprintf(key, sizeof key, "%d%.*s%s", (int)font, (int)SDL_min(length, LONGEST_LINE_BYTES), text,
             suffix);
    char *line = key + 1;
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ') *at = ' ';
    Sprite *sprite = *line ? sprite_named(painter, key) : NULL;
    if (!sprite) return &NOTHING;
    if (!sprite->height) TTF_SizeUTF8(painter->fonts[font], line, &sprite->width, &sprite->height);
    if (render && !sprite->texture) {
        SDL_Color white = {255, 255, 255, 255};
        SDL_Surface *surface = TTF_RenderUTF8_Blended(painter->fonts[font], line, white);
        if (!surface) return &NOTHING;
        *sprite = (Sprite){SDL_CreateTextureFromSurface(painter->renderer, surface), surface->w,
                           surface->h};
        SDL_FreeSurface(surface);
    }
    return sprite;
}

static double part_width(Painter *painter, Font font, const char *text, size_t length) {
    return shape(painter, font, text, length, "", false)->width / painter->scale;
}

double text_width(Painter *painter, Font font, const char *text) {
    return part_width(painter, font, text, strlen(text));
}

/* The most bytes, in whole characters, that fit a width. */
static size_t fitting(Painter *painter, Font font, const char *text, size_t length, double width) {
    if (length <= LONGEST_LINE_BYTES && part_width(painter, font, text, length) <= width + 0.5)
        return length;
    size_t fits = 0, too_long = SDL_min(length, LONGEST_LINE_BYTES);
    while (character_after(text, fits) < too_long) {
        size_t half = character_after(text, (fits + too_long - 1) / 2);
        if (half >= too_long) half = character_after(text, fits);
        if (part_width(painter, font, text, half) <= width) fits = half;
        else too_long = half;
    }
    return fits;
}

static void paint_part(Painter *painter, Box box, Font font, Align align, Color color,
                       const char *text, size_t length, const char *suffix) {
    const Sprite *sprite = shape(painter, font, text, length, suffix, true);
    double spare = box.width - sprite->width / painter->scale;
    Point corner = {box.x + spare * (int)align / 2,
                    box.y +
                        (box.height - TTF_FontHeight(painter->fonts[font]) / painter->scale) / 2};
    sprite_draw(painter, sprite, corner, color);
}

void paint_text(Painter *painter, Box box, Font font, Align align, Color color, const char *text) {
    if (!paint_shows(painter, box)) return;
    size_t length = strlen(text);
    const char *suffix = "";
    if (fitting(painter, font, text, length, box.width) < length) {
        suffix = "…";
        length =
            fitting(painter, font, text, length, box.width - text_width(painter, font, suffix));
    }
    paint_part(painter, box, font, align, color, text, length, suffix);
}

void paint_name(Painter *painter, Box box, Align align, Color color, const char *name) {
    enum { LINE = 11 };
    size_t length = strlen(name), fits = fitting(painter, FONT_TINY, name, length, box.width);
    const char *space = fits < length ? memrchr(name, ' ', fits + 1) : NULL;
    if (!space) {
        Font font = text_width(painter, FONT_SMALL, name) <= box.width ? FONT_SMALL : FONT_TINY;
        paint_text(painter, box, font, align, color, name);
        return;
    }
    box = centred(box, box.width, 2 * LINE);
    paint_part(painter, cut_top(&box, LINE), FONT_TINY, align, color, name, (size_t)(space - name),
               "");
    paint_text(painter, box, FONT_TINY, align, color, space + 1);
}

/* The bytes of the next line: up to a newline, or else the last space that fits. */
static size_t next_line(Painter *painter, Font font, const char *text, double width) {
    size_t whole = strcspn(text, "\n"), length = fitting(painter, font, text, whole, width);
    if (length == whole) return length;
    for (size_t at = length; at > 0; at--)
        if (text[at] == ' ') return at;
    return length ? length : character_after(text, 0);
}

double paint_paragraph(Painter *painter, Box box, Font font, Color color, const char *text) {
    Box line = {box.x, box.y, box.width, line_height(font)};
    while (*text) {
        size_t length = next_line(painter, font, text, box.width);
        if (paint_shows(painter, line))
            paint_part(painter, line, font, ALIGN_LEFT, color, text, length, "");
        text += length;
        if (*text == ' ' || *text == '\n') text++;
        line.y += line.height;
    }
    return line.y - box.y;
}

void paint_lines(Painter *painter, Box box, Font font, Color color, const char *text) {
    while (*text && box.height >= 2 * line_height(font) - 1) {
        size_t length = next_line(painter, font, text, box.width);
        Box line = cut_top(&box, line_height(font));
        if (paint_shows(painter, line))
            paint_part(painter, line, font, ALIGN_LEFT, color, text, length, "");
        text += length + strspn(text + length, " \n");
    }
    paint_text(painter, cut_top(&box, line_height(font)), font, ALIGN_LEFT, color, text);
}

double paragraph_height(Painter *painter, double width, Font font, const char *text) {
    bool drawing = painter->drawing;
    painter->drawing = false;
    double height = paint_paragraph(painter, (Box){.width = width}, font, 0, text);
    painter->drawing = drawing;
    return height;
}
