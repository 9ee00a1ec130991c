/* Draws what lies behind the cells, from the farthest to the nearest, a strip of a row at a time.
 */
#include "scenery.h"

/* Some cells of one row. `pixels` and `light` are indexed from the first of them. */
typedef struct Strip {
    uint32_t *pixels, *light;
    int x, y, count;
    float down; /* from 0 overhead to 1 at the horizon */
} Strip;

static void fill(uint32_t *pixels, int count, uint32_t color) {
    for (int i = 0; i < count; i++) pixels[i] = color;
}

static void draw_stars(const Scenery *scenery, Strip strip) {
    enum { SPACING = 32 /* cells of a row that hold at most one */ };
    float brightness = star_brightness(scenery, strip.y);
    uint32_t key = key_for(scenery, FOR_STARS);
    for (int left = 0; brightness > 0 && left < strip.count; left += SPACING) {
        uint32_t bits = scatter(key, (strip.x + left) / SPACING, strip.y);
        int i = left + (int)(bits % SPACING);
        if (bits >> 24 >= WHOLE / 6 || i >= strip.count) continue;
        float size = (float)channel(bits, 8) / WHOLE;
        float twinkle =
            0.8F + 0.2F * wave((star_time(scenery, strip.y) + channel(bits, 16)) / 90.0);
        strip.pixels[i] = color_mix(strip.pixels[i], WHITE,
                                    share_of(brightness * twinkle * (0.15F + size * size * size)));
    }
}

/* A disc, in a halo that falls off with the square of the distance. */
static void draw_sun(const Scenery *scenery, Strip strip) {
    float radius = scenery->look.sun_size * (float)scenery->height, disc = radius * radius;
    float halo = 7 * disc, strength = (0.55F - 0.3F * scenery->look.stars) * WHOLE * halo;
    float rise = (float)(strip.y - scenery->sun_y), rise_squared = rise * rise;
    int left = strip.x - scenery->sun_x;
    uint32_t color = scenery->look.sun;
    /* Far off, the halo is often the same all along the strip. */
    float nearest = (float)within(0, left, left + strip.count - 1),
          farthest = (float)most(-left, left + strip.count - 1);
    float least_squared = nearest * nearest + rise_squared;
    int brightest = (int)(strength / (halo + least_squared));
    if (least_squared >= disc &&
        brightest == (int)(strength / (halo + (farthest * farthest + rise_squared)))) {
        for (int i = 0; brightest && i < strip.count; i++)
            strip.pixels[i] = color_mix(strip.pixels[i], color, (uint32_t)brightest);
        return;
    }
    for (int i = 0; i < strip.count; i++) {
        float across = (float)(left + i), squared = across * across + rise_squared;
        int share = (int)(strength / (halo + squared)) | -(int)(squared < disc);
        strip.pixels[i] = color_mix(strip.pixels[i], color, share < 0 ? WHOLE : (uint32_t)share);
    }
}

/* A cloud is lit where it thins toward the sun. Its cover and light go in steps, as inks do. */
static void draw_clouds(const Scenery *scenery, Strip strip) {
    enum { COVER_STEP = 64, LIGHT_STEP = 32, MOST_COVER = 236 };
    int toward = most(2, scenery->height / 70);
    bool from_below = scenery->sun_y > scenery->clouds.bottom * 2 / 3;
    CloudRow here = clouds_row(scenery, strip.x, strip.y);
    CloudRow sunward =
        clouds_row(scenery, strip.x + toward / 2, strip.y + (from_below ? toward : -toward));
    uint32_t lit = scenery->look.cloud_lit, shaded = scenery->look.cloud_shaded;
    uint32_t *restrict pixels = strip.pixels;
    uint16_t densest = 0;
    for (int i = 0; i < strip.count; i++) {
        uint16_t sum = (uint16_t)(here.broad[i] * 11 + here.fine[i] * 5);
        densest = sum > densest ? sum : densest;
    }
    if (((densest >> 4) - here.floor) * 16 < COVER_STEP) return;
    for (int i = 0; i < strip.count; i++) {
        int density = cloud_density(here, i), fall = density - cloud_density(sunward, i);
        int cover = within(density * 16 & -COVER_STEP, 0, MOST_COVER);
        int light = within((170 + fall * 6 - density * 3 / 2) & -LIGHT_STEP, 0, WHOLE);
        pixels[i] = color_mix(pixels[i], color_mix(shaded, lit, (uint32_t)light), (uint32_t)cover);
    }
}

static void draw_bolt(const Scenery *scenery, Strip strip) {
    enum { BOLT_LIGHT = 0xA8B4FF };
    const Bolt *bolt = &scenery->bolt;
    for (int fork = 0; fork < BOLT_FORKS; fork++) {
        if (strip.y <= bolt->top[fork] || strip.y >= bolt->bottom[fork]) continue;
        const int16_t *at = bolt->columns + (ptrdiff_t)fork * scenery->height + strip.y;
        int from = least(at[0], at[-1] + 1), to = most(at[0], at[-1] - 1) + !fork;
        uint32_t share = share_of(bolt->flash * (fork ? 0.8F : 2.5F));
        for (int i = most(from - strip.x, 0); i <= least(to - strip.x, strip.count - 1); i++) {
            strip.pixels[i] = color_mix(strip.pixels[i], WHITE, share);
            if (strip.light) strip.light[i] = color_mix(0, BOLT_LIGHT, share);
        }
    }
}

static void draw_flames(const Scenery *scenery, Strip strip) {
    const Flames *flames = &scenery->flames;
    int row = (scenery->horizon - 1 - strip.y) / flames->zoom;
    if (strip.y >= scenery->horizon || row >= flames->rows) return;
    const uint32_t *restrict inks = flames->inks + (ptrdiff_t)row * scenery->stride + strip.x;
    uint32_t *restrict pixels = strip.pixels;
    for (int i = 0; i < strip.count; i++)
        pixels[i] = color_mix(pixels[i], inks[i], (inks[i] >> 24) + (inks[i] >> 31));
}

/* The farther a ridge and the lower down it, the more of the sky's colour lies in front of it. */
static void draw_ridge(const Scenery *scenery, Strip strip, int ridge, uint32_t sky) {
    static const float nearness[RIDGES] = {0.34F, 0.60F, 0.88F};
    int top = scenery->ridge_tops[ridge];
    if (strip.y < top) return;
    float low = unit((float)(strip.y - top) / (float)most(scenery->horizon - top, 1));
    uint32_t air = color_mix(sky, scenery->look.sky[SKY_STOPS - 2], WHOLE / 2);
    uint32_t color = color_mix(air, scenery->look.hills, share_of(nearness[ridge] - 0.16F * low));
    const int16_t *restrict tops = scenery->ridges + (ptrdiff_t)ridge * scenery->stride + strip.x;
    uint32_t *restrict pixels = strip.pixels;
    for (int i = 0; i < strip.count; i++) pixels[i] = strip.y >= tops[i] ? color : pixels[i];
}

static void draw_strip(const Scenery *scenery, Strip strip) {
    const Look *look = &scenery->look;
    bool hilly = scenery->set[HILLS] > 0;
    uint32_t sky = strip.pixels[0];
    if (scenery->set[SKY] > 0) sky = color_along(look->sky, SKY_STOPS, strip.down);
    fill(strip.pixels, strip.count, sky);
    if (look->stars > 0) draw_stars(scenery, strip);
    if (look->sun_size > 0 && strip.y < scenery->horizon) draw_sun(scenery, strip);
    if (strip.y < scenery->clouds.bottom) draw_clouds(scenery, strip);
    if (scenery->bolt.seen) draw_bolt(scenery, strip);
    for (int ridge = 0; hilly && ridge < RIDGES - 1; ridge++)
        draw_ridge(scenery, strip, ridge, sky);
    if (scenery->set[FIRE] > 0) draw_flames(scenery, strip);
    if (hilly) draw_ridge(scenery, strip, RIDGES - 1, sky);
}

void WIDE(sky_draw)(const Scenery *scenery, const SiltCanvas *canvas) {
    SiltRect rect = canvas->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x += CLOUD_STRIP) {
            ptrdiff_t at = y * canvas->stride + x;
            draw_strip(scenery,
                       (Strip){canvas->pixels + at, canvas->light ? canvas->light + at : NULL, x, y,
                               least(CLOUD_STRIP, rect.x + rect.width - x),
                               down_the_sky(scenery, y)});
        }
}
