/* The shape of a drop's stain against the angle at which it lands. */
#include "laws/law.h"
#include "support/paper.h"

RULE(stains, .title = "A stain's width over its length is the sine of the angle",
     .x_label = "Angle of impact (degrees)", .y_label = "Width / length") {
    static const struct {
        const char *material;
        double radius, heading, cell_mm;
    } drops[] = {{"water", 8, 0, 0.5},
                 {"paint", 6, 35, 0.5},
                 {"ketchup", 12, -70, 0.25},
                 {"oil", 5, 180, 1}};
    static const double angles[] = {5, 15, 20, 30, 45, 60, 75, 90};
    for (size_t i = 0; i < sizeof drops / sizeof *drops; i++) {
        plot_series(plot, "%s, heading %g°, %g mm cells", drops[i].material, drops[i].heading,
                    drops[i].cell_mm);
        SiltWorld *world = open_paper(200, 200, drops[i].cell_mm, "film, drops", "");
        for (size_t j = 0; j < sizeof angles / sizeof *angles; j++) {
            command(world, "clear: {}");
            command(world,
                    "drop: {material: %s, center: [100, 100], radius: %g, angle: %g, heading: %g}",
                    drops[i].material, drops[i].radius, angles[j], drops[i].heading);
            run_ticks(world, 60);
            Footprint stain = patch_at(world, "depth", 0, 100, 100);
            double ratio = fmax(0.25, sin(angles[j] * M_PI / 180));
            plot_point(plot, angles[j], stain.width / stain.length, ratio, ratio * 0.05);
            assert_near(stain.width, 2 * drops[i].radius, 0.1 * drops[i].radius);
            if (angles[j] <= 45)
                assert_near(remainder(stain.heading - drops[i].heading, 180), 0, 2);
        }
        silt_close(world);
    }
}
