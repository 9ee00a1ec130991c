/* How far soap clears a surface for its dose, and how a colony of mould grows with its age. */
#include "laws/law.h"
#include "support/paper.h"

/* The widest that the soap's patch gets on milk. */
static double widest_patch_mm(SiltWorld *world, double dose_mm3) {
    const SiltState *state = silt_state(world);
    double cell_mm = state->cell_mm, widest = 0;
    int side = (int)(2 / cell_mm);
    command(world, "clear: {}");
    command(world, "fill: {material: milk, depth: 2}");
    /* The corner of a walled sheet is a quarter of an open one. */
    command(world, "fill: {material: dish_soap, depth: %g, rect: [0, 0, %d, %d]}", dose_mm3 / 16,
            side, side);
    for (;;) {
        run_ticks(world, 20);
        double radius = 2 * footprint_of(world, "soap", 0.05).radius * cell_mm;
        if (radius <= widest) return widest;
        widest = radius;
    }
}

/* Only that the patch grows with the dose is checked. */
COMPARISON(soap_patch, .title = "More soap clears more, but not by the published power of 3/4",
           .x_label = "Dish soap (mm³)", .y_label = "Widest radius (mm)", .log_x = true,
           .log_y = true) {
    static const double cells_mm[] = {0.5, 1};
    enum { DOSES = 5 };
    for (size_t i = 0; i < sizeof cells_mm / sizeof *cells_mm; i++) {
        plot_series(plot, "cells of %g mm", cells_mm[i]);
        int side = (int)(48 / cells_mm[i]);
        SiltWorld *world = open_paper(side, side, cells_mm[i], "soap", "");
        double radii[DOSES];
        for (int n = 0; n < DOSES; n++) {
            radii[n] = widest_patch_mm(world, 0.5 * (1 << n));
            assert_true(n == 0 || radii[n] > radii[n - 1]);
            plot_point(plot, 0.5 * (1 << n), radii[n], radii[0] * pow(2, 0.75 * n), INFINITY);
        }
        print_message("exponent %.2f\n", log2(radii[DOSES - 1] / radii[0]) / (DOSES - 1));
        silt_close(world);
    }
}

/* A sheet of 64 mm whose food is a crumb at one spore, until that has taken hold. */
static SiltWorld *open_colony(int seed, double cell_mm) {
    int side = (int)(64 / cell_mm);
    SiltWorld *world =
        open_yaml("materials: {scraps: {nourishes: 1e-9}}\n"
                  "scene: {view: top, size: [%d, %d], cell: %g, seed: %d, systems: [mould]}",
                  side, side, cell_mm, seed);
    command(world, "fill: {material: bread, rect: [25%%, 25%%, 50%%, 50%%]}");
    command(world, "skip: {hours: 1}");
    int at = 0;
    while (at < side * side && value_at(world, "mould.age", at % side, at / side) == 0) at++;
    command(world, "clear: {}");
    command(world, "fill: {material: scraps}");
    command(world, "fill: {material: bread, rect: [%d, %d, 1, 1]}", at % side, at / side);
    return world;
}

RULE(colonies, .title = "A colony grows as √age, to its largest size", .x_label = "Age (hours)",
     .y_label = "Radius (mm)") {
    enum { SAMPLES = 20, HOURS = 10 };
    for (int seed = 1; seed <= 3; seed++) {
        double cell_mm = seed == 2 ? 0.25 : 0.5, radii[SAMPLES + 1] = {0};
        plot_series(plot, "seed %d, cells of %g mm", seed, cell_mm);
        SiltWorld *world = open_colony(seed, cell_mm);
        for (int n = 1; n <= SAMPLES; n++) {
            command(world, "skip: {hours: %d}", HOURS);
            radii[n] = footprint_of(world, "mould", 0).radius * cell_mm;
        }
        /* Every colony is growing at 40 hours and at 60. Those two fix the whole curve. */
        double slope = (radii[6] * radii[6] - radii[4] * radii[4]) / 2, largest = radii[SAMPLES];
        assert_between(largest, 3.8, 12.5);
        assert_true(radii[SAMPLES - 1] == largest);
        for (int n = 1; n <= SAMPLES; n++)
            plot_point(plot, n * HOURS, radii[n],
                       fmin(largest, sqrt(fmax(0, radii[4] * radii[4] + slope * (n - 4)))),
                       n < 4 ? 0.7 : 0.05 * largest);
        silt_close(world);
    }
}
