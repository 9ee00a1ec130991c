/* What the parts of the drops plugin share. */
#ifndef DROPS_H
#define DROPS_H

#include "silt/sdk/paper/layers.h"

enum { MOST_DROPS = 2048, LONGEST_FLIGHT_FRAMES = 29, WIDEST_DROP_CELLS = 256 };

typedef struct Drop {
    Parcel parcel;      /* in mm over one cell */
    SiltPoint from, to; /* cells; `to` is where the middle of its stain will be */
    double heading[2];  /* a unit vector */
    double steepness;   /* the sine of its angle of impact */
    double radius;      /* half the stain's width, in cells */
    bool domed;         /* it is deep enough to stand as a bead */
    bool falls;         /* it comes from above, and was not thrown up from the paper */
    int frames, flown;
    uint64_t seed; /* for its tail and satellites */
} Drop;

typedef struct Drops {
    Layers layers;
    const SiltParam *longest, *spatter, *thinnest;
    const SiltKey *yield_stress;
    SiltSystem *flying;
    Drop *all; /* MOST_DROPS, made when the first is thrown */
    int count;
} Drops;

/* flight.c */
bool declare_flight(const SiltHost *host, Drops *drops);
/* Makes sure that there is memory for drops. */
bool drops_reserve(Drops *drops);
/* With no room left in the air, it lands at once. */
void drops_launch(Drops *drops, const Drop *drop);
void drops_keep_awake(const Drops *drops);

/* stain.c */
/* The stain's length over its width. */
double stain_stretch(const Drops *drops, double steepness);
/* The deepest even stain that would stay where it lands. */
double stain_depth_mm(const Drops *drops, const Parcel *parcel);
/* Its cells, with the satellites, if it were on open paper. */
double stain_area(const Drops *drops, const Drop *drop);
void stain_leave(const Drops *drops, const Drop *drop);

/* dropper.c, hammer.c and picture.c */
bool declare_dropper(const SiltHost *host);
bool declare_hammer(const SiltHost *host);
bool declare_picture(const SiltHost *host);

/* saving.c */
void drops_save(const SiltHost *host, void *state, const SiltWriter *writer);
bool drops_load(const SiltHost *host, void *state, const void *bytes, size_t size);

#endif
