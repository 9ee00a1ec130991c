/* The byte that each cell has in the motion plugin's field `motion`.
 *
 * It is 0 at rest. Otherwise its low bits hold the cell's speed as it falls; or, with GROUNDED, how
 * many more steps it will roll or glide. */
#ifndef SILT_SDK_MATTER_MOTION_STATE_H
#define SILT_SDK_MATTER_MOTION_STATE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    BIT_GROUNDED = 6,
    BIT_RIGHTWARD = 7,
    GROUNDED = 1 << BIT_GROUNDED,
    RIGHTWARD = 1 << BIT_RIGHTWARD,
    AMOUNT = GROUNDED - 1,
    POISED = AMOUNT,          /* falling, though weak gravity has yet to give it any speed */
    DRIVEN = AMOUNT - 1,      /* another plugin moves it; `motion` only sorts it by density */
    HELD = GROUNDED | AMOUNT, /* a supported cell that hangs from something */
    BOUNCING_DOWN = GROUNDED | 1,
    BOUNCING_UP = GROUNDED | 2,
};

enum {
    SPEED_UNITS = 5, /* in one cell a tick */
    GLIDE_STEPS = 12,
};

static inline bool is_airborne(uint8_t state) {
    return !(state & GROUNDED) && state & AMOUNT;
}

/* How wide a step a grain on this row will cross to reach a drop. The mean over rows is 1 + gravity
 * / 2, which at gravity 1 gives a heap the 34 degrees of dry sand. */
static inline int widest_step(double gravity, int y) {
    const uint32_t golden_ratio = 0x9E3779B9;
    return (int)(1 + gravity / 2 + (uint32_t)y * golden_ratio * 0x1p-32);
}

#endif
