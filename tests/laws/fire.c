/* Fire on paper against the speed that it is tuned to, and a conducting sheet against theory. */
#include "laws/law.h"
#include "support/paper.h"

static const double front_mm_s = 0.8;

/* How far a front has come, from the fuel that has burnt in a band across
 * it. The band is kept from the edges, where the front bends. */
static double front_mm(SiltWorld *world, double across_x, double across_y) {
    const SiltState *state = silt_state(world);
    double burnt = 0, half_band = state->height / 5.0;
    for (int y = 0; y < state->height; y++)
        for (int x = 0; x < state->width; x++) {
            double aside =
                (y - state->height / 2.0) * across_x - (x - state->width / 2.0) * across_y;
            if (fabs(aside) < half_band) burnt += 1 - value_at(world, "fuel", x, y);
        }
    return burnt / (2 * half_band) * state->cell_mm;
}

static double front_speed(double cell_mm, double degrees, const char *systems) {
    enum { SIDE_MM = 32, SETTLING_TICKS = 330, TIMED_TICKS = 600 };
    int side = (int)(SIDE_MM / cell_mm);
    double across_x = cos(degrees * M_PI / 180), across_y = sin(degrees * M_PI / 180);
    double x = side / 2.0 - across_x * side / 4, y = side / 2.0 - across_y * side / 4;
    SiltWorld *world = open_paper(side, side, cell_mm, systems, "");
    /* Behind the line there is no paper, so there is only one front. */
    double back = side;
    command(world, "set: {field: fuel, value: 0, line: [%g, %g, %g, %g], width: %g}",
            x - across_x * back - across_y * side, y - across_y * back + across_x * side,
            x - across_x * back + across_y * side, y - across_y * back - across_x * side, 2 * back);
    command(world, "light: {line: [%g, %g, %g, %g], width: %g}", x - across_y * side,
            y + across_x * side, x + across_y * side, y - across_x * side, 4 / cell_mm);
    run_ticks(world, SETTLING_TICKS);
    double before = front_mm(world, across_x, across_y);
    run_ticks(world, TIMED_TICKS);
    double speed = (front_mm(world, across_x, across_y) - before) * 60 / TIMED_TICKS;
    silt_close(world);
    return speed;
}

TUNED(fire_front, .title = "The flame front is tuned to 0.8 mm/s, in any direction, on any grid",
      .x_label = "heading (degrees)", .y_label = "speed (mm/s)") {
    static const double cells_mm[] = {0.25, 0.5, 1};
    for (int i = 0; i < 3; i++) {
        plot_series(plot, "cells of %g mm", cells_mm[i]);
        for (int degrees = 0; degrees <= 90; degrees += 45)
            plot_point(plot, degrees, front_speed(cells_mm[i], degrees, "heat, burn"), front_mm_s,
                       0.2 * front_mm_s);
    }
    plot_series(plot, "0.5 mm, with air");
    plot_point(plot, 22, front_speed(0.5, 22, "heat, burn, air"), front_mm_s, 0.2 * front_mm_s);
}

LAW(van_der_pauw, .title = "A square with corner contacts has R = ln 2 / (π σ)",
    .x_label = "conductance (S a square)", .y_label = "resistance (Ω)", .log_x = true,
    .log_y = true) {
    for (int side = 16; side <= 64; side *= 4) {
        plot_series(plot, "%d cells a side", side);
        for (int power = -3; power <= 3; power += 2) {
            double siemens = pow(10, power + (side > 16)), ohms = log(2) / (M_PI * siemens);
            SiltWorld *world = open_yaml(
                "materials: {foil: {conductance: %g}}\n"
                "scene: {view: top, size: [%d, %d], systems: [electric], steps: [{fill: {material: "
                "foil}}, {battery: {plus: [0, 0, 1, 1], minus: [%d, 0, 1, 1], volts: 1}}]}",
                siemens, side, side, side - 1);
            run_ticks(world, 1);
            double volts = value_at(world, "voltage", 0, side - 1) -
                           value_at(world, "voltage", side - 1, side - 1);
            plot_point(plot, siemens, volts / probe_value(world, "electric.current"), ohms,
                       0.02 * ohms);
            silt_close(world);
        }
    }
}
