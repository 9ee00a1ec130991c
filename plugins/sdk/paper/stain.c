/* Declares, finds and bleaches the fields that hold the paper's colour. */
#include "silt/sdk/paper/stain.h"

#include <math.h>

#define PLANE(title, whole, text)                                                                  \
    { .name = (title), .part_of = (whole), .help = (text) }
#define EACH_BAND(stem, text)                                                                      \
    PLANE(stem ".red", NULL, text), PLANE(stem ".green", stem ".red", text),                       \
        PLANE(stem ".cyan", stem ".red", text), PLANE(stem ".blue", stem ".red", text)

static const SiltFieldDesc planes[STAIN_PLANES] = {
    EACH_BAND("absorption", "Top view: how much of this light the wet pigment absorbs."),
    EACH_BAND("scattering", "Top view: how much of this light the wet pigment scatters."),
    PLANE("ink.cyan", NULL, "Top view: marker dye that absorbs red, and runs fastest."),
    PLANE("ink.magenta", "ink.cyan", "Top view: marker dye that absorbs green."),
    PLANE("ink.yellow", "ink.cyan", "Top view: marker dye that absorbs blue, and runs slowest."),
    EACH_BAND("stain", "Top view: the share of this light that dried pigment keeps from the eye."),
    PLANE("pigment", NULL, "Top view: all the paper's pigment and dye, as optical thickness."),
};

/* Less than this cannot be seen, and is dropped so that bleaching comes to an end. */
static const double faintest = 1e-4;

static const char *limits(const SiltHost *host, void *state, double value) {
    (void)host, (void)state;
    return value >= 0 && value <= 1e6 ? NULL : "amounts from 0 to a million";
}

bool stain_declare(const SiltHost *host, Stain *stain) {
    bool declared = true;
    for (int turn = 0; turn < STAIN_PLANES; turn++) {
        int i = (STAIN_TOTAL + turn) % STAIN_PLANES; /* `pigment` first, for a window's readout */
        SiltFieldDesc plane = planes[i];
        plane.type = SILT_F32;
        plane.max = 1e6;
        plane.limits = limits;
        declared &= (stain->planes[i] = host->field(host, &plane)) != NULL;
    }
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

/* An element with a colour of its own is drawn as itself, so that it can change in the paper. */
static bool carries_its_colour(const Layers *layers, size_t id) {
    const SiltElement *element;
    for (size_t i = 0; (element = layers->host->element_at(layers->host, i)); i++) {
        const SiltValue *color = silt_member(element->record, "color");
        if (color && color->given && silt_member(layers->carries->values[id], element->name))
            return true;
    }
    return false;
}

void stain_of_liquid(const Layers *layers, const Optics *optics, SiltMaterial id,
                     float brings[STAIN_DRY]) {
    static const int dyed_bands[DYES] = {BAND_RED, BAND_GREEN, BAND_BLUE};
    memset(brings, 0, STAIN_DRY * sizeof *brings);
    const SiltKey *colorant = layers->host->find_key(layers->host, "colorant");
    if (!colorant || carries_its_colour(layers, id)) return;
    bool dye = strcmp(colorant->desc->choices[(int)colorant->numbers[id]], "dye") == 0;
    for (int band = 0; !dye && band < BANDS; band++) {
        brings[STAIN_ABSORBS + band] = optics->absorbs[band];
        brings[STAIN_SCATTERS + band] = optics->scatters[band];
    }
    for (int i = 0; dye && i < DYES; i++) brings[STAIN_DYE + i] = optics->absorbs[dyed_bands[i]];
}

static void add_to(const SiltHost *host, const SiltField *plane, SiltPoint cell, float amount) {
    if (plane && amount > 0)
        host->set(host, plane, cell.x, cell.y, host->get(host, plane, cell.x, cell.y) + amount);
}

void stain_add(const SiltHost *host, const Stain *stain, SiltPoint cell,
               const float brings[STAIN_DRY], float mm) {
    float total = 0;
    for (int i = 0; i < STAIN_DRY; i++) {
        add_to(host, stain->planes[i], cell, brings[i] * mm);
        total += stain_weight(i) * brings[i] * mm;
    }
    add_to(host, stain->planes[STAIN_TOTAL], cell, total);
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
