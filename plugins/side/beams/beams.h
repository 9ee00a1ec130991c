/* What the parts of the beams plugin share.
 *
 * Light keeps no state: its rays are traced afresh whenever matter changes, and for each picture.
 */
#ifndef BEAMS_H
#define BEAMS_H

#include "silt/sdk/array.h"
#include "silt/sdk/matter/census.h"

enum { MARK_LAMP = 1, MARK_SURFACE = 2 };
enum { BEAM_POWER, BEAM_WAVELENGTH };
enum { REFRACTS_INDEX, REFRACTS_ABBE };

/* White light parts into this many colours, evenly between these wavelengths. */
enum { COLOURS = 15, VIOLET_NM = 420, RED_NM = 660 };

typedef struct Vector {
    double x, y;
} Vector;

static inline double vector_dot(Vector one, Vector other) {
    return one.x * other.x + one.y * other.y;
}

/* What a material does to light. */
typedef struct Optics {
    float index;      /* of refraction, at 589 nm */
    float dispersion; /* Cauchy's B, in square micrometres */
    float reflects, absorbs;
    bool fluid;
} Optics;

/* A straight stretch of a ray, for the picture. */
typedef struct Segment {
    float from[2], to[2];
    float power;
    float nanometres; /* 0 for white */
} Segment;

/* What a cell has absorbed. */
typedef struct Spot {
    int32_t cell; /* y * width + x */
    float power;
} Spot;

typedef ARRAY_OF(Segment) Segments;
typedef ARRAY_OF(Spot) Spots;

enum { KNOWN_NORMALS = 1 << 13 };

/* The normals that have been worked out since a surface last changed. */
typedef struct Normals {
    uint32_t edges[KNOWN_NORMALS]; /* 0 for a free slot */
    Vector normals[KNOWN_NORMALS];
} Normals;

typedef struct Beams {
    const SiltKey *beam, *refracts, *reflects, *absorbs, *powered_key;
    const SiltField *light, *facing, *powered;
    const SiltParam *heating;
    SiltSystem *survey, *shine, *sweep;
    Optics optics[SILT_MATERIAL_SLOTS];
    Census census;
    ARRAY_OF(SiltPoint) lamps; /* the cells that give a ray */
    Spots absorbed;            /* in the order of the rays */
    Spots lit;                 /* the solid cells among them, each once, in reading order */
    Spots was_lit;
    Segments segments;
    SiltRect drawn;  /* the cells that they light in this drawing */
    uint64_t digest; /* of them all */
    Normals *normals;
} Beams;

/* rays.c */
/* Lists the cells that shine. Without `by_census` it looks at every tile. */
bool beams_find_lamps(const SiltHost *host, Beams *beams, bool by_census);
/* Follows each one's ray, filling whichever list is given. False if there is no memory. */
bool beams_trace(const SiltHost *host, const Beams *beams, Spots *absorbed, Segments *segments);

/* surface.c: the outward normal of the lump that `inside` belongs to, at its edge toward `way`.
 * `known` may be NULL. */
Vector surface_normal(const SiltHost *host, const Beams *beams, Normals *known, SiltPoint inside,
                      int way);

/* shine.c, draw.c */
bool beams_systems_declare(const SiltHost *host, Beams *beams);
bool beams_draw_declare(const SiltHost *host);

#endif
