/* The film against shallow-water waves, Huppert's spreading drop and a Bingham heap at rest. */
#include "laws/law.h"
#include "support/paper.h"

static const double gravity = 9810; /* mm/s² */

static SiltWorld *open_liquid(int side, double cell_mm, double viscosity, double yield_stress) {
    char material[256];
    snprintf(material, sizeof material,
             "materials: {sample: {move: liquid, viscosity: %g, yield_stress: %g}}", viscosity,
             yield_stress);
    return open_paper(side, side, cell_mm, "film", material);
}

/* The middle of the crest that runs to the right, in cells. */
static double crest(SiltWorld *world, int from) {
    double row[512], highest = 0, sum = 0, moment = 0;
    int width = silt_state(world)->width;
    double level = value_at(world, "depth", width - 1, 0);
    for (int x = from; x < width; x++)
        highest = fmax(highest, row[x] = value_at(world, "depth", x, 0) - level);
    for (int x = from; x < width; x++) {
        double above = fmax(0, row[x] - highest * 0.6);
        sum += above;
        moment += above * x;
    }
    return moment / sum;
}

LAW(ripples, .title = "A ripple travels at √(gh)", .x_label = "Depth of water (mm)",
    .y_label = "Speed (mm/s)") {
    static const double cells_mm[] = {0.25, 0.5, 1}, depths[] = {1, 2, 3, 5, 8, 12};
    for (size_t i = 0; i < sizeof cells_mm / sizeof *cells_mm; i++) {
        plot_series(plot, "cells of %g mm", cells_mm[i]);
        SiltWorld *world = open_paper(400, 2, cells_mm[i], "film", "");
        for (size_t j = 0; j < sizeof depths / sizeof *depths; j++) {
            double speed = sqrt(gravity * depths[j]);
            int ticks = (int)ceil(fmin(60 * cells_mm[i], 20 * depths[j]) / speed * 60);
            command(world, "clear: {}");
            command(world, "fill: {material: water, depth: %g}", depths[j]);
            for (int x = 0; x < 12; x++)
                command(world, "fill: {material: water, depth: %g, rect: [%d, 0, 1, 2]}",
                        depths[j] * 0.01 * exp(-(x + 0.5) * (x + 0.5) / 25), x);
            run_ticks(world, ticks);
            double first = crest(world, 0);
            run_ticks(world, ticks);
            plot_point(plot, depths[j], (crest(world, 0) - first) * cells_mm[i] * 60 / ticks, speed,
                       speed * 0.05);
        }
        silt_close(world);
    }
}

/* How far the wet edge is from the middle, in cells. */
static double edge_toward(SiltWorld *world, int middle, double degrees, double level) {
    double radius = 0;
    while (value_between(world, "depth", middle + radius * cos(degrees * M_PI / 180),
                         middle + radius * sin(degrees * M_PI / 180)) > level)
        radius += 0.05;
    return radius;
}

static void check_round(SiltWorld *world, int middle) {
    Footprint print = footprint_of(world, "depth", 0.01);
    for (int degrees = 0; degrees < 360; degrees += 15)
        assert_near(edge_toward(world, middle, degrees, print.most / 4), print.radius,
                    print.radius * 0.05 + 0.5);
}

LAW(spreading, .title = "A viscous drop spreads as r = 0.894 (gV³t / 3ν)^(1/8)",
    .x_label = "Time (s)", .y_label = "Radius (mm)", .log_x = true) {
    static const struct {
        double viscosity, depth, cell_mm;
    } drops[] = {{1000, 3, 0.5}, {100, 2, 0.5}, {10000, 8, 0.5}, {1000, 6, 1}, {300, 2, 0.25}};
    for (size_t i = 0; i < sizeof drops / sizeof *drops; i++) {
        double cell_mm = drops[i].cell_mm;
        plot_series(plot, "%g mPa·s, cells of %g mm", drops[i].viscosity, cell_mm);
        SiltWorld *world = open_liquid(96, cell_mm, drops[i].viscosity, 0);
        command(world, "fill: {material: sample, circle: [48, 48, 12], depth: %g}", drops[i].depth);
        double volume = total_of(world, "depth") * cell_mm * cell_mm;
        for (int ticks = 60; ticks <= 960; ticks *= 2) {
            run_ticks(world, ticks - (int)silt_state(world)->tick);
            double seconds = ticks / 60.0;
            double radius =
                0.894 * pow(gravity * pow(volume, 3) * seconds / (3 * drops[i].viscosity), 0.125);
            plot_point(plot, seconds, footprint_of(world, "depth", 0.01).radius * cell_mm, radius,
                       radius * 0.05);
        }
        check_round(world, 48);
        assert_near(total_of(world, "depth") * cell_mm * cell_mm, volume, volume * 1e-4);
        silt_close(world);
    }
}

LAW(pastes, .title = "A paste stops as a heap with h² = 2τ(R − r) / ρg",
    .x_label = "Distance from the middle (mm)", .y_label = "Height (mm)") {
    static const struct {
        double yield_stress, viscosity, depth, cell_mm;
    } blobs[] = {{15, 3000, 12, 0.5}, {3, 500, 6, 0.5}, {40, 5000, 25, 1}, {5, 1000, 6, 0.25}};
    for (size_t i = 0; i < sizeof blobs / sizeof *blobs; i++) {
        double cell_mm = blobs[i].cell_mm;
        plot_series(plot, "%g Pa, cells of %g mm", blobs[i].yield_stress, cell_mm);
        SiltWorld *world = open_liquid(80, cell_mm, blobs[i].viscosity, blobs[i].yield_stress);
        command(world, "fill: {material: sample, circle: [40, 40, 12], depth: %g}", blobs[i].depth);
        double volume = total_of(world, "depth") * cell_mm * cell_mm;
        run_to_rest(world, 6000);
        /* The volume under that profile is (8 pi / 15) sqrt(2 tau / rho g) R^(5/2). */
        double twice_yield_mm = 2 * blobs[i].yield_stress / 9.81;
        double radius = pow(volume * 15 / (8 * M_PI * sqrt(twice_yield_mm)), 0.4);
        double peak = sqrt(twice_yield_mm * radius);
        for (int x = 0; x * cell_mm < radius * 0.9; x += 2)
            plot_point(plot, x * cell_mm, value_at(world, "depth", 40 + x, 40),
                       sqrt(twice_yield_mm * (radius - x * cell_mm)), peak * 0.1);
        double measured = footprint_of(world, "depth", 0.01).radius * cell_mm;
        printf("R is %.2f mm against %.2f, at rest after %.0f s\n", measured, radius,
               (double)silt_state(world)->tick / 60);
        assert_near(measured, radius, radius * 0.1);
        check_round(world, 40);
        silt_close(world);
    }
}
