/* Works out absorption and scattering from an ordinary colour. */
#include "silt/sdk/paper/optics.h"

#include <math.h>

#include "silt/sdk/matter/state.h"

enum { UNNAMED_COLOR = 0xB0B0B0, SERIES_TERMS = 12, NEWTON_STEPS = 24 };

/* No real pigment is blacker than this. */
static const double least_reflectance = 0.004;
/* Of an opaque white at a tint of 1, so that a millimetre over black reflects 12/13. */
static const double white_scatters_a_mm = 12;
static const float heaviest_clear_kg_m3 = 2000;
static const double log_of_two = 0.6931471805599453;

/* The natural logarithm, by a series, since libm's differs between platforms. */
static double logarithm(double value) {
    int exponent;
    double fraction = frexp(value, &exponent), ratio = (fraction - 1) / (fraction + 1);
    double sum = 0, power = ratio;
    for (int i = 0; i < SERIES_TERMS; i++) {
        sum += power / (2 * i + 1);
        power *= ratio * ratio;
    }
    return 2 * sum + exponent * log_of_two;
}

/* Undoes sRGB's curve; its power of 2.4 is a square times the fifth root of a square. */
double light_of_level(unsigned level) {
    double value = level / 255.0;
    if (value <= 0.04045) return value / 12.92;
    double base = (value + 0.055) / 1.055, square = base * base, root = 1;
    for (int i = 0; i < NEWTON_STEPS; i++)
        root = (4 * root + square / (root * root * root * root)) / 5;
    return square * root;
}

static void reflectances_of(const SiltValue *inks, double bands[BANDS]) {
    static const int primaries[] = {BAND_BLUE, BAND_GREEN, BAND_RED};
    size_t count = inks->count ? inks->count : 1;
    for (int channel = 0; channel < 3; channel++) {
        double sum = 0;
        for (size_t i = 0; i < count; i++) {
            unsigned color = inks->count ? (unsigned)inks->items[i]->number : UNNAMED_COLOR;
            sum += light_of_level(color >> 8 * channel & 0xFF);
        }
        bands[primaries[channel]] = fmax(least_reflectance, sum / (double)count);
    }
    bands[BAND_CYAN] = (bands[BAND_GREEN] + bands[BAND_BLUE]) / 2;
}

/* A clear millimetre over white shows the colour, and so does any thick layer of an opaque one.
 * Dark colours scatter less, or a trace of black would swamp any white. */
static Optics optics_from(const SiltValue *inks, double opacity, double tint) {
    double bands[BANDS];
    reflectances_of(inks, bands);
    Optics optics;
    for (int band = 0; band < BANDS; band++) {
        double shown = bands[band], clear = fmax(0, -logarithm(shown) / 2);
        double scatters = white_scatters_a_mm * sqrt(shown) * opacity * opacity;
        double opaque = scatters * (1 - shown) * (1 - shown) / (2 * shown);
        optics.absorbs[band] = (float)(tint * (opaque + (1 - opacity) * clear));
        optics.scatters[band] = (float)(tint * scatters);
    }
    return optics;
}

/* Unless it says otherwise, a liquid is clear if it runs freely and is lighter than rock. */
static bool looks_clear(const SiltHost *host, size_t id) {
    const SiltKey *density = host->find_key(host, "density");
    const SiltKey *yield_stress = host->find_key(host, "yield_stress");
    return density && matter_move(host, id) == MOVE_LIQUID &&
           density->numbers[id] < heaviest_clear_kg_m3 &&
           !(yield_stress && yield_stress->numbers[id] > 0);
}

double optics_usual_opacity(const SiltHost *host, void *state, SiltMaterial id) {
    (void)state;
    return host->world->view != SILT_TOP || !looks_clear(host, id);
}

const Optics *optics_of_materials(const SiltHost *host) {
    const SiltKey *color = host->find_key(host, "color"), *tint = host->find_key(host, "tint");
    const SiltKey *opacity = host->find_key(host, "opacity");
    Optics *all = host->allocate(host, SILT_MATERIAL_SLOTS * sizeof *all);
    if (!all || host->world->view != SILT_TOP) return all;
    for (size_t id = 1; id < host->world->material_count; id++)
        all[id] =
            optics_from(color->values[id], opacity->numbers[id], tint ? tint->numbers[id] : 1);
    return all;
}
