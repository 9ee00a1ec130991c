/* What the files of keeping/ share. */
#ifndef SILT_KEEPER_H
#define SILT_KEEPER_H

#include "keeping/files.h"
#include "keeping/keeping.h"

typedef struct Keeping {
    Files files;
} Keeping;

/* The world's own, made when first asked for. NULL, with a report, if there is no memory. */
Keeping *keeping_of(SiltWorld *world);

#endif
