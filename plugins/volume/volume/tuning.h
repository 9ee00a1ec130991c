/* The constants that the C and the shaders share. Both include this, so it holds only macros. */
#ifndef VOLUME_TUNING_H
#define VOLUME_TUNING_H

/* ---- The flow ---- */

/* In cells a frame. The first is far past any mode's limit; below the second a value is dropped,
 * before it can become so small that arithmetic on it is slow. */
#define WILDEST 64.0F
#define FAINTEST 1e-12F
/* Less than this, in a cell and a frame, is only the rounding of floats. */
#define NO_DIVERGENCE 1e-9
#define DYE_KEPT_A_FRAME 0.985F
#define MOST_DYE 2.0F
/* The swirl is strongest within this share of the box's side from the axis. */
#define SWIRL_CORE 0.14F
/* The square of the length below which a push's segment is a point. */
#define SHORTEST_SQUARED 1e-12F
/* Of the curl noise, along each axis. */
#define WAVES 12

/* ---- Tracers ---- */

/* In turns a frame. */
#define SLOWEST_SWAY (0.3F / 60.0F)
#define SWAY_SPREAD (0.9F / 60.0F)
#define GOLDEN_TURN 0.3819660112501051
#define COALS 96
/* Shares of the box's side. */
#define COAL_RADIUS 0.022F
#define COAL_WARMTH_RADIUS 0.06F
#define COAL_DYE 0.05F

/* ---- Capsules ---- */

/* In pixels: radii, and a length. */
#define THINNEST 1
#define THICKEST 4
#define LONGEST 23
/* In shares of the box's side: a tracer's radius, and what it gains a side away from the focus. */
#define TRACER_RADIUS 0.0022F
#define BLUR 0.0016F
#define WALL_FADE 0.1F
/* The light of all tracers together, spread over a square of the box's side. */
#define TOTAL_LIGHT 1.2F
/* A capsule overlaps the last frame's, to leave no beads. */
#define STRETCH 1.25F
/* Shares of a life. */
#define FADE_IN 0.06F
#define FADE_OUT 0.35F
#define SPARKLING (3.0F / 256.0F)
/* The share of light lost in a side's depth, and the least that is left. */
#define DEPTH_DIMMING 0.7F
#define DIMMEST 0.2F
/* A mode's `rounding` leaves this much at the middle, less this for the square of half a side. */
#define BALL_MIDDLE 1.15F
#define BALL_FALL 0.9F
#define TOO_FAINT 1e-6F

/* ---- Light ---- */

/* The pixels along a side of the patches in which the glow is worked out. */
#define PATCH 4
#define NEAR_GLOW 0.45F
#define FAR_GLOW 0.55F
/* The share of its brightness that one channel lends the others, so that strong light whitens. */
#define SPILL 0.012F
/* How much sooner strong light nears white than it would by x / (1 + x) alone. */
#define SHOULDER 0.3F
/* The background dims toward the corners, by this at half the picture's height from the middle. */
#define VIGNETTE 0.6F

/* ---- How things lie in a GPU's textures ---- */

/* The slices of a grid lie in rows of this many. */
#define ATLAS_COLUMNS 8
/* Tracers lie in rows of this many, and are drawn in runs of this many. */
#define TRACER_COLUMNS 1024
#define CAPSULE_RUN 8192
#define PUSHES_A_PASS 8
/* Texels for the amplitudes of the waves along x: four to a texel, for each component. */
#define WAVE_TEXELS (3 * WAVES / 4)

#endif
