/* Draws each ray as a smooth line of light, which adds to what is there. */
#include <math.h>

#include "beams.h"
#include "silt/plugin/digest.h"
#include "silt/sdk/geometry/rects.h"

enum { CHANNELS = 3, FULL = 255 };

/* A ray of this power is drawn at full brightness. */
static const float bright_power = 4;
static const float bloom_share = 0.55F;
/* Below this, brightness is in proportion to power; above, to its root. */
static const float faint_power = 0.03F;
/* A pure colour lights fewer of a pixel's channels than white does. */
static const float color_gain = 1.8F;

static void color_of(float nanometres, float rgb[CHANNELS]) {
    enum { FIRST_NM = 420, STEP_NM = 40, STOPS = 7 };
    static const float spectrum[STOPS][CHANNELS] = {
        {0.55F, 0.05F, 1}, {0.05F, 0.3F, 1}, {0, 0.9F, 0.8F},  {0.15F, 1, 0.1F},
        {1, 0.9F, 0},      {1, 0.35F, 0},    {1, 0.06F, 0.06F}};
    static const float white[CHANNELS] = {1, 0.97F, 0.88F};
    float place = fminf(fmaxf((nanometres - FIRST_NM) / STEP_NM, 0), STOPS - 1.001F);
    int stop = (int)place;
    for (int i = 0; i < CHANNELS; i++)
        rgb[i] = nanometres == 0 ? white[i]
                                 : spectrum[stop][i] + (spectrum[stop + 1][i] - spectrum[stop][i]) *
                                                           (place - (float)stop);
}

static void brighten(uint32_t *pixel, const float rgb[CHANNELS], float share) {
    uint32_t sum = 0;
    for (int i = 0; i < CHANNELS; i++) {
        int shift = 8 * (CHANNELS - 1 - i);
        uint32_t level = (*pixel >> shift & FULL) + (uint32_t)(rgb[i] * share * FULL + 0.5F);
        sum |= (level < FULL ? level : FULL) << shift;
    }
    *pixel = sum;
}

static void draw_segment(const SiltCanvas *canvas, const Segment *segment) {
    const int low[2] = {canvas->rect.x, canvas->rect.y};
    const int high[2] = {low[0] + canvas->rect.width, low[1] + canvas->rect.height};
    const float *from = segment->from, *to = segment->to;
    for (int axis = 0; axis < 2; axis++)
        if ((from[axis] < (float)low[axis] - 1 && to[axis] < (float)low[axis] - 1) ||
            (from[axis] > (float)high[axis] + 1 && to[axis] > (float)high[axis] + 1))
            return;
    int major = fabsf(to[1] - from[1]) > fabsf(to[0] - from[0]), minor = !major;
    if (to[major] == from[major]) return;
    float slope = (to[minor] - from[minor]) / (to[major] - from[major]), rgb[CHANNELS];
    float brightness = segment->power < faint_power
                           ? segment->power / sqrtf(faint_power * bright_power)
                           : fminf(sqrtf(segment->power / bright_power), 1);
    brightness *= sqrtf(1 + slope * slope) * (segment->nanometres > 0 ? color_gain : 1);
    color_of(segment->nanometres, rgb);
    int first = (int)(fminf(from[major], to[major]) + 0.5F),
        end = (int)(fmaxf(from[major], to[major]) + 0.5F), cell[2];
    for (cell[major] = first > low[major] ? first : low[major];
         cell[major] < end && cell[major] < high[major]; cell[major]++) {
        float across = from[minor] + ((float)cell[major] + 0.5F - from[major]) * slope - 0.5F,
              near = floorf(across);
        for (int side = 0; side < 2; side++) {
            cell[minor] = (int)near + side;
            if (cell[minor] < low[minor] || cell[minor] >= high[minor]) continue;
            float share = brightness * (side ? across - near : 1 - (across - near));
            ptrdiff_t at = cell[1] * canvas->stride + cell[0];
            brighten(&canvas->pixels[at], rgb, share);
            if (canvas->light) brighten(&canvas->light[at], rgb, share * bloom_share);
        }
    }
}

static void sum_up(Beams *beams) {
    enum { SPILL = 2 /* cells beside a line */ };
    beams->drawn = (SiltRect){0};
    beams->digest = 0;
    for (size_t i = 0; i < beams->segments.count; i++) {
        const Segment *segment = &beams->segments.items[i];
        SiltRect from = {(int)segment->from[0], (int)segment->from[1], 1, 1},
                 to = {(int)segment->to[0], (int)segment->to[1], 1, 1};
        beams->drawn = rect_union(beams->drawn, rect_grown(rect_union(from, to), SPILL));
        uint32_t words[sizeof *segment / sizeof(uint32_t)];
        memcpy(words, segment, sizeof words);
        for (size_t word = 0; word < sizeof words / sizeof *words; word++)
            beams->digest = silt_mix(beams->digest + words[word] + 1);
    }
}

static uint64_t digest(const SiltHost *host, void *state, const SiltLayerDesc *layer,
                       SiltRect tile) {
    (void)host, (void)layer;
    const Beams *beams = state;
    return rect_overlap(tile, beams->drawn).width ? beams->digest : 0;
}

static bool begin(const SiltHost *host, void *state) {
    Beams *beams = state;
    beams->segments.count = 0;
    if (!census_expects(host, &beams->census, MARK_LAMP) || !beams_find_lamps(host, beams, false) ||
        !beams_trace(host, beams, NULL, &beams->segments))
        return false;
    sum_up(beams);
    return beams->segments.count;
}

static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    (void)host;
    const Segments *segments = &((const Beams *)state)->segments;
    for (size_t i = 0; i < segments->count; i++) draw_segment(canvas, &segments->items[i]);
}

bool beams_draw_declare(const SiltHost *host) {
    static const SiltLayerDesc layer = {.name = "beams", .depth = 14, .begin = begin, .draw = draw};
    static const SiltDigestCalls digests = {digest};
    return host->layer(host, &layer) &&
           host->provide(host, SILT_DIGEST_SERVICE, SILT_DIGEST_VERSION, 0, &digests);
}
