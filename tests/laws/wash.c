/* Water in paper against Washburn's front and the rim that it is tuned to; colour against Beer
 * and Lambert, and Kubelka and Munk. */
#include "laws/law.h"
#include "support/paper.h"
#include "support/pixels.h"

/* A strip of paper whose left end stands in water. */
static double wet_length_mm(SiltWorld *world, int source_cells) {
    const SiltState *state = silt_state(world);
    double wet_cells = footprint_of(world, "wetness", 0.3).area / state->height;
    return (wet_cells - source_cells + 0.5) * state->cell_mm;
}

LAW(wicking, .title = "The wet front advances as √t", .x_label = "Time (s)",
    .y_label = "Wet length (mm)", .log_x = true, .log_y = true) {
    static const struct { double cell_mm, wicking; } papers[] = {{0.5, 6}, {0.25, 3}, {1, 24}};
    enum { SOURCE = 2, SAMPLES = 5, FIRST_TICKS = 120 };
    for (size_t i = 0; i < sizeof papers / sizeof *papers; i++) {
        plot_series(plot, "cells of %g mm, wicking %g mm²/s", papers[i].cell_mm, papers[i].wicking);
        SiltWorld *world = open_paper(64, 32, papers[i].cell_mm, "wash", "");
        command(world, "param: {name: wash.drying, value: 0}");
        command(world, "param: {name: wash.wicking, value: %g}", papers[i].wicking);
        command(world, "fill: {material: water, depth: 15, rect: [0, 0, %d, 32]}", SOURCE);
        double lengths[SAMPLES];
        for (int n = 0; n < SAMPLES; n++) {
            run_ticks(world, (FIRST_TICKS << n) - (int)silt_state(world)->tick);
            lengths[n] = wet_length_mm(world, SOURCE);
        }
        for (int n = 0; n < SAMPLES; n++) {
            double expected = lengths[SAMPLES / 2] * sqrt((double)(1 << n) / (1 << SAMPLES / 2));
            plot_point(plot, (FIRST_TICKS << n) / 60.0, lengths[n], expected, 0.1 * expected);
        }
        double exponent = log2(lengths[SAMPLES - 1] / lengths[0]) / (SAMPLES - 1);
        print_message("exponent %.3f\n", exponent);
        assert_near(exponent, 0.5, 0.05);
        silt_close(world);
    }
}

/* The darkest column of a band that runs down the sheet, over its middle. */
static double rim_ratio(SiltWorld *world) {
    const SiltState *state = silt_state(world);
    double darkest = 0, middle = 0;
    for (int x = 0; x < state->width; x++) {
        double column = 0;
        for (int y = 0; y < state->height; y++) column += value_at(world, "pigment", x, y);
        darkest = fmax(darkest, column);
        if (x < 4) middle += column / 4;
    }
    return darkest / middle;
}

TUNED(rim, .title = "The rim of a dried wash is tuned to 1.3 to 2.5 times its middle",
      .x_label = "Depth of paint (mm)", .y_label = "Rim over middle", .log_x = true) {
    static const double cells_mm[] = {0.25, 0.5, 1}, depths[] = {0.075, 0.15, 0.3, 0.6};
    for (size_t i = 0; i < sizeof cells_mm / sizeof *cells_mm; i++) {
        plot_series(plot, "cells of %g mm", cells_mm[i]);
        SiltWorld *world = open_paper(64, 16, cells_mm[i], "wash", "");
        for (size_t j = 0; j < sizeof depths / sizeof *depths; j++) {
            command(world, "clear: {}");
            command(world, "fill: {material: red_watercolour, depth: %g, rect: [0, 0, %d, 16]}",
                    depths[j], (int)(10 / cells_mm[i]));
            run_to_rest(world, 20000);
            plot_point(plot, depths[j], rim_ratio(world), 1.9, 0.6);
        }
        silt_close(world);
    }
}

LAW(glazes, .title = "Clear glazes multiply, and white paint hides black",
    .x_label = "Coats of 0.05 mm", .y_label = "Reflectance, against paper") {
    SiltWorld *world = open_paper(4, 4, 0.5, "wash",
                                  "materials: {grey: {move: liquid, color: '#808080', tint: 4},"
                                  " soot_ink: {move: liquid, color: '#000000', tint: 100},"
                                  " white: {move: liquid, color: '#ffffff', opacity: 1, tint: 1}}");
    smooth_the_paper(world);
    double paper = light_at(world, 1, 1).green;
    plot_series(plot, "clear grey on white (Beer-Lambert)");
    for (int coats = 1; coats <= 8; coats++) {
        command(world, "fill: {material: grey, depth: 0.05}");
        command(world, "dry: {}");
        /* #808080 is 0.216 of full light, and shows at a depth of 1 / tint. */
        plot_point(plot, coats, light_at(world, 1, 1).green / paper, pow(0.216, coats * 0.2), 0.01);
    }
    command(world, "fill: {material: soot_ink, depth: 0.05}");
    command(world, "dry: {}");
    plot_series(plot, "white on black (Kubelka-Munk)");
    for (int coats = 1; coats <= 8; coats++) {
        command(world, "fill: {material: white, depth: 0.05}");
        command(world, "dry: {}");
        double scattering = 12 * 0.05 * coats;
        plot_point(plot, coats, light_at(world, 1, 1).green / paper, scattering / (1 + scattering),
                   0.01);
    }
    silt_close(world);
}
