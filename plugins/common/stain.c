/* Declares, finds and bleaches the fields that hold the paper's colour. */
#include "common/stain.h"

#include <math.h>

#define PLANE(title, text)                                                                         \
    { .name = (title), .type = SILT_F32, .help = (text) }
#define EACH_BAND(stem, text)                                                                      \
    PLANE(stem ".red", text), PLANE(stem ".green", text), PLANE(stem ".cyan", text),               \
        PLANE(stem ".blue", text)

static const SiltFieldDesc planes[STAIN_PLANES] = {
    EACH_BAND("absorption", "How much of this light the wet pigment absorbs."),
    EACH_BAND("scattering", "How much of this light the wet pigment scatters."),
    PLANE("ink.cyan", "Marker dye that absorbs red, and runs fastest."),
    PLANE("ink.magenta", "Marker dye that absorbs green."),
    PLANE("ink.yellow", "Marker dye that absorbs blue, and runs slowest."),
    EACH_BAND("stain", "The share of this light that dried pigment keeps from the eye."),
    PLANE("pigment", "All the pigment and dye in the paper, wet or dry, as optical thickness."),
};

/* Less than this cannot be seen, and is dropped so that bleaching comes to an end. */
static const double faintest = 1e-4;

bool stain_declare(const SiltHost *host, Stain *stain) {
    bool declared = true;
    for (int i = 0; i < STAIN_PLANES; i++)
        declared &= (stain->planes[i] = host->field(host, &planes[i])) != NULL;
    return declared;
}

bool stain_find(const SiltHost *host, Stain *stain) {
    for (int i = 0; i < STAIN_PLANES; i++)
        if (!(stain->planes[i] = host->find_field(host, planes[i].name))) {
            *stain = (Stain){0};
            return false;
        }
    return true;
}

void stain_fade(const SiltHost *host, const Stain *stain, int x, int y, double share) {
    if (!stain->planes[STAIN_TOTAL] || !(share > 0)) return;
    double kept = 1 - fmin(share, 1);
    if (host->get(host, stain->planes[STAIN_TOTAL], x, y) * kept < faintest) kept = 0;
    for (int i = 0; i < STAIN_PLANES; i++) {
        double value = host->get(host, stain->planes[i], x, y);
        if (value != 0) host->set(host, stain->planes[i], x, y, value * kept);
    }
}
