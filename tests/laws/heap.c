/* Heaps of grains against their angle of repose. */
#include "laws/law.h"
#include "support/paper.h"

/* Of the flank, between a quarter and three quarters of the way down, in degrees. */
static double slope_toward(SiltWorld *world, int middle, double degrees) {
    Footprint print = footprint_of(world, "heap", 0.01);
    double x = cos(degrees * M_PI / 180), y = sin(degrees * M_PI / 180);
    double near = print.radius * 0.25, far = print.radius * 0.75;
    double fall = value_between(world, "heap", middle + near * x, middle + near * y) -
                  value_between(world, "heap", middle + far * x, middle + far * y);
    return atan(fall / ((far - near) * silt_state(world)->cell_mm)) * 180 / M_PI;
}

RULE(repose, .title = "A column of grains slumps to its angle of repose",
     .x_label = "Direction (degrees from +x)", .y_label = "Slope (degrees)") {
    static const struct {
        double repose, height, cell_mm;
        const char *shape;
    } columns[] = {{20, 10, 0.25, "circle: [48, 48, 7]"},
                   {32, 30, 0.5, "circle: [48, 48, 8]"},
                   {38, 50, 1, "rect: [42, 42, 13, 13]"},
                   {45, 40, 0.5, "circle: [48, 48, 6]"},
                   {60, 50, 0.5, "circle: [48, 48, 6]"}};
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) {
        plot_series(plot, "%g°, cells of %g mm", columns[i].repose, columns[i].cell_mm);
        char material[96];
        snprintf(material, sizeof material, "materials: {grit: {move: powder, repose: %g}}",
                 columns[i].repose);
        SiltWorld *world = open_paper(96, 96, columns[i].cell_mm, "heap", material);
        command(world, "fill: {material: grit, %s, depth: %g}", columns[i].shape,
                columns[i].height);
        double volume = total_of(world, "heap");
        run_to_rest(world, 1200);
        printf("at rest after %d ticks\n", (int)silt_state(world)->tick);
        for (int degrees = 0; degrees < 360; degrees += 15)
            plot_point(plot, degrees, slope_toward(world, 48, degrees), columns[i].repose, 2);
        assert_near(total_of(world, "heap"), volume, volume * 1e-5);
        silt_close(world);
    }
}
