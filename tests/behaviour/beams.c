/* Light, against the laws of reflection, of Snell and of Beer. */
#include "support/sameness.h"

#define DEGREE (M_PI / 180)
#define DARK "systems: [beams, logic]"

/* The middle of the light on one row or column, weighted by power. */
static double light_centre(SiltWorld *world, SiltRect line) {
    double sum = 0, moment = 0;
    for (int y = line.y; y < line.y + line.height; y++)
        for (int x = line.x; x < line.x + line.width; x++) {
            double light = value_at(world, "light", x, y);
            sum += light;
            moment += light * ((line.width > 1 ? x : y) + 0.5);
        }
    assert_true(sum > 0);
    return moment / sum;
}

static void shine(SiltWorld *world, const char *lamp, int x, int y, int facing) {
    command(world, "fill: {material: %s, rect: [%d, %d, 1, 1], facing: %d}", lamp, x, y, facing);
    run_ticks(world, 2);
}

TEST(a_beam_goes_straight_at_any_angle) {
    SiltWorld *world = open_yaml("scene: {size: [700, 300], " DARK "}");
    command(world, "fill: {material: wall, rect: [0, 0, 700, 1]}");
    for (int facing = -48; facing <= 48; facing += 3) {
        shine(world, "laser", 350, 290, facing);
        assert_near(light_centre(world, (SiltRect){0, 0, 700, 1}),
                    350.5 + 289.5 * tan(facing * DEGREE), 0.51);
        assert_near(probe_value(world, "beams.absorbed"), 30, 0);
    }
    silt_close(world);
}

/* Fills what lies under a line through (300, 100) that falls to the right by `slope` degrees. */
static void fill_below(SiltWorld *world, const char *material, int slope) {
    double fall = 300 * tan(slope * DEGREE);
    command(world, "clear");
    command(world, "fill: {material: %s, polygon: [0, %f, 600, %f, 600, 400, 0, 400]}", material,
            100 - fall, 100 + fall);
}

/* Where a ray from (x, y) meets that line. `heading` is in degrees from straight down, toward the
 * right. */
static void meet(double *x, double *y, int heading, int slope) {
    double rise = tan(slope * DEGREE), dx = sin(heading * DEGREE), dy = cos(heading * DEGREE);
    double distance = (100 + (*x - 300) * rise - *y) / (dy - dx * rise);
    *x += distance * dx;
    *y += distance * dy;
}

TEST(refraction_follows_snells_law_within_a_degree_at_any_slope) {
    const struct {
        const char *name;
        double index;
    } media[] = {{"glass", 1.5}, {"water", 1.33}};
    SiltWorld *world = open_yaml("scene: {size: [600, 300], " DARK "}");
    for (int slope = -30; slope <= 30; slope += 1 + (abs(slope) > 5) * 4) {
        int medium = slope & 1;
        fill_below(world, media[medium].name, slope);
        command(world, "fill: {material: wall, rect: [0, 299, 600, 1]}");
        for (int incidence = -70; incidence <= 70; incidence += 20) {
            int heading = incidence - slope;
            if (abs(heading) > 70) continue;
            int from_x = 300 - (int)(40 * sin(heading * DEGREE)),
                from_y = 100 - (int)(40 * cos(heading * DEGREE));
            double x = from_x + 0.5, y = from_y + 0.5;
            shine(world, "laser", from_x, from_y, 180 - heading);
            meet(&x, &y, heading, slope);
            double inside =
                atan((light_centre(world, (SiltRect){0, 299, 600, 1}) - x) / (299 - y)) / DEGREE +
                slope;
            assert_near(inside, asin(sin(incidence * DEGREE) / media[medium].index) / DEGREE, 1);
            command(world, "fill: {material: empty, over: laser}");
        }
    }
    silt_close(world);
}

TEST(a_round_surface_refracts_by_its_own_slope) {
    SiltWorld *world = open_yaml("scene: {size: [200, 200], " DARK "}");
    command(world, "fill: {material: glass, circle: [100, 100, 80]}");
    command(world, "fill: {material: wall, rect: [150, 0, 1, 200]}");
    for (int height = -60; height <= 60; height++) {
        shine(world, "laser", 2, 100 + height, 90);
        double incidence = asin(height / 80.0), x = 100.5 - 80 * cos(incidence);
        double turn =
            atan((100.5 + height - light_centre(world, (SiltRect){150, 0, 1, 200})) / (150 - x));
        assert_near(turn / DEGREE, (incidence - asin(sin(incidence) / 1.5)) / DEGREE, 1);
        command(world, "fill: {material: empty, over: laser}");
    }
    silt_close(world);
}

TEST(a_mirror_at_any_slope_returns_a_beam_at_an_equal_angle) {
    SiltWorld *world = open_yaml("scene: {size: [600, 300], " DARK "}");
    for (int slope = -17; slope <= 17; slope += 2) {
        fill_below(world, "mirror", slope);
        command(world, "fill: {material: wall, rect: [0, 0, 600, 1]}");
        double x = 280.5, y = 60.5;
        shine(world, "laser", 280, 60, 180 - 25);
        meet(&x, &y, 25, slope);
        assert_near(atan((light_centre(world, (SiltRect){0, 0, 600, 1}) - x) / (y - 1)) / DEGREE,
                    25 + 2 * slope, 1.5);
    }
    silt_close(world);
}

TEST(glass_traps_light_past_the_critical_angle) {
    SiltWorld *world = open_yaml("scene: {size: [300, 60], " DARK "}");
    command(world, "fill: {material: glass, rect: [20, 20, 279, 20]}");
    command(world, "fill: {material: wall, rect: [299, 20, 1, 20]}");
    shine(world, "laser", 10, 22, 130);
    assert_near(probe_value(world, "beams.absorbed"), 30, 0);
    silt_close(world);
}

TEST(a_prism_bends_violet_more_than_red_and_loses_nothing) {
    SiltWorld *world = open_yaml("materials:\n"
                                 "  violet: {faces: true, beam: {power: 1, wavelength: 420}}\n"
                                 "  red: {faces: true, beam: {power: 1, wavelength: 660}}\n"
                                 "scene: {size: [200, 200], " DARK "}");
    command(world, "fill: {material: prism, polygon: [84, 6, 112, 54, 56, 54]}");
    command(world, "fill: {material: wall, rect: [199, 0, 1, 200]}");
    const char *lamps[] = {"red", "sunbeam", "violet"};
    double last = 0;
    for (int i = 0; i < 3; i++) {
        shine(world, lamps[i], 4, 54, 72);
        double centre = light_centre(world, (SiltRect){199, 0, 1, 200});
        assert_true(centre > last + 5);
        assert_near(probe_value(world, "beams.absorbed"), i == 1 ? 0.5 : 1, 1e-6);
        last = centre;
    }
    silt_close(world);
}

TEST(smoke_dims_a_beam_by_beers_law) {
    SiltWorld *world = open_yaml("materials: {haze: {extends: smoke, absorbs: 0.1}}\n"
                                 "scene: {size: [100, 1], " DARK "}");
    command(world, "fill: {material: wall, rect: [99, 0, 1, 1]}");
    command(world, "fill: {material: haze, rect: [55, 0, 20, 1]}");
    shine(world, "laser", 0, 0, 90);
    assert_near(value_at(world, "light", 99, 0), 30 * pow(0.9, 20), 1e-5);
    silt_close(world);
}

TEST(sunlight_lights_paper_only_through_a_lens) {
    for (int lens = 0; lens < 2; lens++) {
        SiltWorld *world = open_yaml("scene: {size: [160, 64]}");
        if (lens) command(world, "fill: {material: glass, circle: [100, 32, 56]}");
        command(world, "fill: {material: empty, rect: [52, 0, 108, 64]}");
        command(world, "fill: {material: sunbeam, rect: [4, 16, 2, 33], facing: right}");
        command(world, "fill: {material: paper, rect: [152, 22, 3, 22]}");
        run_ticks(world, 600);
        assert_int_equal(count_of(world, "paper") < 66, lens);
        silt_close(world);
    }
}

TEST(a_wired_laser_waits_for_power_and_a_sensor_sees_it) {
    SiltWorld *world = open_yaml("scene: {size: [20, 1]}");
    command(world, "map: {legend: {L: lever, w: wire, G: green_laser, S: light_sensor}, rows: "
                   "[LwG......S], facing: right}");
    for (int flips = 0; flips < 4; flips++) {
        run_ticks(world, 4);
        assert_int_equal(value_at(world, "signal", 9, 0), flips % 2);
        command(world, "flip: {rect: [0, 0, 1, 1]}");
    }
    silt_close(world);
}

TEST(a_box_of_perfect_mirrors_and_a_slanting_wall_both_hold_light) {
    SiltWorld *world =
        open_yaml("materials: {perfect: {reflects: 1}}\nscene: {size: [64, 64], " DARK "}");
    for (int facing = 0; facing < 360; facing += 5) {
        command(world, "fill: {material: stone}");
        command(world, "fill: {material: perfect, circle: [32, 32, 28]}");
        command(world, "fill: {material: empty, circle: [32, 32, 25]}");
        shine(world, "laser", 25, 30, facing);
        double inside = 0;
        for (int i = 0; i < 64 * 64; i++)
            if (!cell_is(world, i % 64, i / 64, "stone"))
                inside += value_at(world, "light", i % 64, i / 64);
        assert_near(probe_value(world, "beams.absorbed"), inside, 1e-6);
        command(world, "fill: {material: empty}");
        command(world, "fill: {material: stone, rect: [63, 0, 1, 64]}");
        for (int i = 0; i < 64; i++)
            command(world, "fill: {material: wall, rect: [%d, %d, 1, 1]}", i, i);
        shine(world, "laser", 20, 44, facing);
        for (int y = 0; y < 63; y++) assert_near(value_at(world, "light", 63, y), 0, 0);
    }
    silt_close(world);
}

/* Past a seam the margin holds more of the same matter, as far as it has been kept up. */
TEST(rays_that_use_up_their_work_at_a_seam_give_one_result) {
    assert_one_result("materials:\n"
                      "  lamp: {move: sturdy, beam: {power: 900}, refracts: {index: 5, abbe: 99}}\n"
                      "scene:\n  size: [70, 50]\n  boundary: wrap\n  steps:\n"
                      "  - fill: {material: lamp}\n"
                      "  - fill: {mix: {smoke: 0.05, sand: 0.03}}\n",
                      15);
}

TEST(light_among_moving_matter_gives_one_result) {
    assert_one_result("scene:\n  size: [200, 70]\n  steps:\n"
                      "    - fill: {mix: {mirror: 0.02, half_mirror: 0.01, prism: 0.02, water: "
                      "0.05, smoke: 0.05}, rect: [0, 40, 200, 30]}\n"
                      "    - fill: {material: sunbeam, rect: [0, 2, 30, 1], facing: 117}\n"
                      "    - fill: {material: sand, rect: [70, 0, 3, 3]}\n"
                      "    - {at: 30, fill: {material: empty, over: sunbeam}}\n",
                      40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_goes_straight_at_any_angle),
        cmocka_unit_test(refraction_follows_snells_law_within_a_degree_at_any_slope),
        cmocka_unit_test(a_round_surface_refracts_by_its_own_slope),
        cmocka_unit_test(a_mirror_at_any_slope_returns_a_beam_at_an_equal_angle),
        cmocka_unit_test(glass_traps_light_past_the_critical_angle),
        cmocka_unit_test(a_prism_bends_violet_more_than_red_and_loses_nothing),
        cmocka_unit_test(smoke_dims_a_beam_by_beers_law),
        cmocka_unit_test(sunlight_lights_paper_only_through_a_lens),
        cmocka_unit_test(a_wired_laser_waits_for_power_and_a_sensor_sees_it),
        cmocka_unit_test(a_box_of_perfect_mirrors_and_a_slanting_wall_both_hold_light),
        cmocka_unit_test(rays_that_use_up_their_work_at_a_seam_give_one_result),
        cmocka_unit_test(light_among_moving_matter_gives_one_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
