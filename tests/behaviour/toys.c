/* What the toys' own tests cannot say: that they stay bounded, and repeat exactly. */
#include "support/keeping.h"

/* A hook that passed its budget would be reported, and switched off. */
TEST(a_world_full_of_one_toy_keeps_ticking) {
    static const char *const mixes[] = {"magnet: 0.5, iron_filings: 0.01",
                                        "black_hole: 0.05, sand: 0.05",
                                        "portal: 0.2, orange_portal: 0.2, water: 0.3",
                                        "lightning: 0.1",
                                        "person: 0.3",
                                        "antimatter: 0.4, stone: 0.4",
                                        "plasma: 0.4, hydrogen: 0.4",
                                        "virus: 0.3, antidote: 0.01, sand: 0.5"};
    for (size_t i = 0; i < sizeof mixes / sizeof *mixes; i++) {
        SiltWorld *world =
            open_yaml("scene: {size: [256, 160], steps: [{fill: {mix: {%s}}}]}", mixes[i]);
        run_ticks(world, 4);
        assert_string_equal(reported(), "");
        silt_close(world);
    }
}

TEST(toys_go_on_the_same_from_a_save) {
    SiltWorld *world = open_yaml(
        "scene: {size: [96, 64], boundary: wrap, steps: [\n"
        "  {fill: {mix: {sand: 0.05, water: 0.1, iron_filings: 0.05, virus: 0.002, person: 0.005,\n"
        "    magnet: 0.002, black_hole: 0.0005, portal: 0.003, orange_portal: 0.003}}},\n"
        "  {every: 9, fill: {mix: {lightning: 0.001, antimatter: 0.0005, antidote: 0.0005}}}]}");
    run_ticks(world, 30);
    command(world, "steer_people: {x: -1, y: -1}");
    must_save(world, "toys.silt");
    SiltWorld *copy = open_path("toys.silt");
    run_ticks(world, 30);
    run_ticks(copy, 30);
    assert_string_equal(reported(), "");
    assert_true(silt_hash(world) == silt_hash(copy));
    silt_close(copy);
    silt_close(world);
}

TEST(a_portal_turns_a_fall_into_level_flight) {
    SiltWorld *world = open_yaml("scene: {size: [200, 80], steps: [\n"
                                 "  {fill: {material: portal, rect: [0, 79, 9, 1]}},\n"
                                 "  {fill: {material: wall, rect: [19, 0, 1, 80]}},\n"
                                 "  {fill: {material: orange_portal, rect: [20, 10, 1, 9]}},\n"
                                 "  {fill: {material: sand, rect: [4, 39, 1, 1]}}]}");
    double falling = 0, flying = 0;
    for (int tick = 0; tick < 30 && flying == 0; tick++) {
        run_ticks(world, 1);
        for (int y = 0; y < 80; y++) {
            falling = fmax(falling, value_at(world, "velocity_y", 4, y));
            for (int x = 21; x < 60; x++)
                flying = fmax(flying, value_at(world, "velocity_x", x, y));
        }
    }
    assert_true(falling > 4);
    assert_near(flying, falling, 0.05 * falling);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_full_of_one_toy_keeps_ticking),
        cmocka_unit_test(toys_go_on_the_same_from_a_save),
        cmocka_unit_test(a_portal_turns_a_fall_into_level_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
