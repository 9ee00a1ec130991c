/* The picture as the rest of the core sees it. */
#ifndef SILT_PICTURE_INSIDE_H
#define SILT_PICTURE_INSIDE_H

#include "silt/plugin.h"
#include "silt/silt.h"

/* Declares the drawing keys, the drawing parameters and the `picture` command. */
bool picture_declare(const SiltHost *core);
void picture_free(SiltWorld *world);

#endif
