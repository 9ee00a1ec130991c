/* How matter colours light, after Kubelka and Munk: it absorbs and scatters in each of four bands.
 *
 * With only three, blue and yellow would share no light and make grey. The fourth band, cyan, is
 * where the spectra of real blues and yellows overlap. */
#ifndef SILT_SDK_PAPER_OPTICS_H
#define SILT_SDK_PAPER_OPTICS_H

#include "silt/plugin.h"

enum { BAND_RED, BAND_GREEN, BAND_CYAN, BAND_BLUE, BANDS };

/* For each millimetre of a material. */
typedef struct Optics {
    float absorbs[BANDS], scatters[BANDS];
} Optics;

/* In start(): each material's optics, from `color`, `opacity` and `tint`. NULL if memory runs out.
 */
const Optics *optics_of_materials(const SiltHost *host);
/* For key_default(). */
double optics_usual_opacity(const SiltHost *host, void *state, SiltMaterial id);

/* Linear light, from 0 to 1, for one channel of a colour. */
double light_of_level(unsigned level);

#endif
