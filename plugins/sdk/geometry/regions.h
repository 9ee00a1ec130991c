/* Places in words, for summaries: a grid cut in thirds each way. */
#ifndef SILT_SDK_GEOMETRY_REGIONS_H
#define SILT_SDK_GEOMETRY_REGIONS_H

enum { THIRDS = 3 };

/* The third in which a cell's middle lies. */
static inline int third_of(int cell, int cells) {
    return (2 * cell + 1) * THIRDS / (2 * cells);
}

static inline const char *ninth_name(int across, int down) {
    static const char *const names[THIRDS][THIRDS] = {
        {"top left", "top centre", "top right"},
        {"middle left", "centre", "middle right"},
        {"bottom left", "bottom centre", "bottom right"}};
    return names[down][across];
}

#endif
