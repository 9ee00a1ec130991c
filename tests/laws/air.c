/* The air against the lid-driven cavity. */
#include "support/air.h"
#include "laws/law.h"
#include "support/keeping.h"

/* Ghia, Ghia and Shin (1982), as tests/examples/cavity.yaml quotes them. */
LAW(cavity, .title = "The lid-driven cavity at Reynolds number 100",
    .x_label = "Height on the centre line", .y_label = "Wind over the lid's speed") {
    static const double heights[] = {.0547, .1016, .1719, .2813, .4531, .5,
                                     .6172, .7344, .8516, .9531, .9766};
    static const double winds[] = {-.03717, -.06434, -.10150, -.15662, -.21090, -.20581,
                                   -.13641, .00332,  .23151,  .68717,  .84123};
    SiltWorld *world = open_path(SOURCE_DIR "/tests/examples/cavity.yaml");
    run_ticks(world, 6000);
    Array u = array_of(world, "wind_u");
    plot_series(plot, "64 by 64 cells");
    for (size_t i = 0; i < sizeof heights / sizeof *heights; i++) {
        double row = (1 - heights[i]) * 64 - 0.5, share = row - floor(row);
        double wind =
            array_at(u, 32, (int)row) * (1 - share) + array_at(u, 32, (int)row + 1) * share;
        plot_point(plot, heights[i], wind / 0.25, winds[i], 0.02);
    }
    silt_close(world);
}
