/* Coarse fields in copy and paste, for a plugin's service in <silt/plugin/regions.h>. */
#ifndef SILT_SDK_SOLVERS_COARSE_REGION_H
#define SILT_SDK_SOLVERS_COARSE_REGION_H

#include "silt/plugin/regions.h"
#include "silt/sdk/packing.h"
#include "silt/sdk/solvers/coarse_field.h"

/* The copied points of one field. With no columns, all are 0. */
typedef struct CoarsePatch {
    Lattice lattice;
    int cell, channels, columns, rows;
    SiltPoint inset; /* of the region's corner, in its first coarse cell */
    const uint8_t *values;
} CoarsePatch;

/* Whether the field holds anything but 0 over these cells. */
bool coarse_holds(const SiltHost *host, const SiltField *field, int cell, SiltRect rect);
void coarse_pack(Packer *packer, const SiltHost *host, const SiltField *field, int cell,
                 SiltRect rect);
/* Fails on a value larger than `most`. The patch points into the unpacker's bytes. */
CoarsePatch coarse_unpack(Unpacker *unpacker, Lattice lattice, int channels, float most);
/* Gives each point that the paste replaces the nearest value in the patch, times `scale`. */
void coarse_paste(const SiltHost *host, const SiltField *field, Lattice lattice, int cell,
                  const SiltPlacement *placement, const CoarsePatch *patch, float scale);

#endif
