/* The views and sizes in which an empty world is offered. */
#include "app/new_world.h"

const NewWorld NEW_WORLDS[] = {
    {"blank",
     "From the side",
     "Things fall, flow and burn.",
     {{160, 90, 0}, {320, 180, 0}, {640, 360, 0}, {1280, 720, 0}}},
    {"paper",
     "From above",
     "Paint and spills on a sheet of paper.",
     {{240, 160, 0}, {480, 320, 0}, {720, 480, 0}, {1200, 800, 0}}},
    {"ink",
     "In a box",
     "Ink in water, to stir.",
     {{48, 48, 48}, {64, 64, 64}, {96, 96, 96}, {128, 128, 128}}},
    {0},
};
