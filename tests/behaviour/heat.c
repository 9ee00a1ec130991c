/* Conduction, cooling and changes of phase. */
#include "support/world.h"

static const char materials[] =
    "materials:\n"
    "  one: {conductivity: 1, heat_capacity: 1}\n"
    "  three: {conductivity: 1, heat_capacity: 3}\n"
    "  tenth: {conductivity: 1, heat_capacity: 0.1}\n"
    "  felt: {conductivity: 0}\n"
    "  shot: {move: powder, density: 5000, conductivity: 0.5, heat_capacity: 3}\n"
    "  frost: {heat_capacity: 2, above: {temperature: 0, becomes: thaw, latent: 100}}\n"
    "  thaw: {heat_capacity: 4, below: {temperature: 0, becomes: frost, latent: 100}}\n"
    "  red: {above: {temperature: 500, becomes: melt}}\n"
    "  blue: {above: {temperature: 600, becomes: melt}}\n"
    "  melt: {move: liquid, temperature: 900, below: {temperature: 400, becomes: origin, "
    "otherwise: felt}}\n";

static SiltWorld *open_sealed(int width, int height, const char *more) {
    return open_yaml("%sscene: {size: [%d, %d], params: {heat.cooling: 0}, %s}", materials, width,
                     height, more);
}

static double total_heat(SiltWorld *world) {
    const float *capacities = silt_find_key(world, "heat_capacity")->numbers;
    double sum = 0;
    for (int y = 0; y < silt_state(world)->height; y++)
        for (int x = 0; x < silt_state(world)->width; x++)
            sum += capacities[(int)value_at(world, "material", x, y)] *
                   value_at(world, "temperature", x, y);
    return sum;
}

/* (1 x 100 + 3 x 500) / (1 + 3) = 400. */
TEST(equal_blocks_meet_at_the_mean_weighted_by_capacity) {
    SiltWorld *world =
        open_sealed(20, 20,
                    "systems: [heat], steps: [{fill: {material: one, temperature: 100}}, {fill: "
                    "{material: three, rect: [10, 0, 10, 20], temperature: 500}}]");
    run_ticks(world, 12000);
    for (int x = 0; x < 20; x++) assert_near(value_at(world, "temperature", x, x), 400, 0.1);
    assert_near(total_heat(world), 200 * 1600, 200 * 1600 * 1e-4);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(heat_is_kept_while_matter_moves_and_the_world_wraps) {
    const char *const boundaries[] = {"systems: [heat, motion]",
                                      "systems: [heat, motion], boundary: wrap"};
    for (size_t i = 0; i < 2; i++) {
        SiltWorld *world = open_sealed(131, 67, boundaries[i]);
        command(world,
                "fill: {mix: {shot: 0.3, tenth: 0.05}, rect: [0, 0, 70, 40], temperature: 900}");
        double before = total_heat(world);
        run_ticks(world, 1000);
        assert_near(total_heat(world), before, before * 1e-4);
        assert_true(value_at(world, "temperature", 75, 60) > 21);
        silt_close(world);
    }
}

/* A random walk with 0.2 a side has a variance of 0.4 a tick along each axis. */
TEST(a_hot_spot_spreads_alike_on_all_sides_across_tile_borders) {
    SiltWorld *world = open_sealed(129, 97,
                                   "systems: [heat], steps: [{fill: {material: one}}, {set: "
                                   "{field: temperature, value: 1000020, rect: [64, 48, 1, 1]}}]");
    run_ticks(world, 100);
    double variance = 0;
    for (int y = -48; y <= 48; y++)
        for (int x = -48; x <= 48; x++) {
            double degrees = value_at(world, "temperature", 64 + x, 48 + y);
            assert_true(degrees == value_at(world, "temperature", 64 - x, 48 - y));
            assert_true(degrees == value_at(world, "temperature", 64 + y, 48 + x));
            variance += (degrees - 20) * x * x / 1e6;
        }
    assert_near(variance, 40, 0.05);
    silt_close(world);
}

TEST(an_insulator_passes_nothing_and_a_small_capacity_never_overshoots) {
    SiltWorld *world =
        open_sealed(21, 5,
                    "systems: [heat], steps: [{fill: {material: tenth}}, {fill: {material: felt, "
                    "rect: [10, 0, 1, 5]}},"
                    "{fill: {material: one, rect: [3, 2, 1, 1], temperature: 500}}]");
    for (int tick = 0; tick < 200; tick++) {
        silt_tick(world);
        assert_between(value_at(world, "temperature", 4, 2), 20, 500);
    }
    assert_true(value_at(world, "temperature", 9, 2) > 25 &&
                value_at(world, "temperature", 11, 2) == 20);
    silt_close(world);
}

TEST(cooling_follows_newtons_law_and_ends_in_sleep) {
    SiltWorld *world =
        open_yaml("%sscene: {size: [8, 8], systems: [heat], params: {heat.cooling: 0.01, "
                  "heat.ambient: 5}, steps: [{fill: {material: one, temperature: 505}}]}",
                  materials);
    run_ticks(world, 100);
    assert_near(probe_value(world, "heat.mean_temperature"), 5 + 500 * pow(0.99, 100), 0.01);
    run_ticks(world, 700);
    assert_true(value_at(world, "temperature", 3, 3) == 5);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(untouched_cells_follow_a_change_of_ambient) {
    SiltWorld *world =
        open_yaml("scene: {size: [300, 100], systems: [heat], params: {heat.cooling: 0.1}}");
    command(world, "param: {name: heat.ambient, value: 120}");
    run_ticks(world, 10);
    assert_near(value_at(world, "temperature", 250, 50), 120 - 100 * pow(0.9, 10), 0.01);
    silt_close(world);
}

/* Each warming of 10 degrees is 20 of heat: five pay the latent 100. */
TEST(ice_holds_at_its_threshold_until_the_latent_heat_is_paid) {
    SiltWorld *world =
        open_sealed(1, 1, "systems: [phase], steps: [{fill: {material: frost, temperature: 0}}]");
    for (int i = 0; i < 4; i++) {
        command(world, "warm: {by: 10}");
        silt_tick(world);
        assert_true(cell_is(world, 0, 0, "frost") && value_at(world, "temperature", 0, 0) == 0);
    }
    command(world, "warm: {by: 30}");
    silt_tick(world);
    assert_true(cell_is(world, 0, 0, "thaw"));
    assert_near(value_at(world, "temperature", 0, 0), (80 + 60 - 100) / 4.0, 1e-4);
    silt_close(world);
}

TEST(latent_heat_is_given_back) {
    SiltWorld *world =
        open_sealed(1, 1, "systems: [phase], steps: [{fill: {material: frost, temperature: 30}}]");
    silt_tick(world);
    command(world, "warm: {by: -40}");
    silt_tick(world);
    assert_near(value_at(world, "temperature", 0, 0), -10, 1e-4);
    command(world, "fill: {material: thaw, temperature: -30}");
    silt_tick(world);
    assert_true(cell_is(world, 0, 0, "frost"));
    assert_near(value_at(world, "temperature", 0, 0), -(120 - 100) / 2.0, 1e-4);
    silt_close(world);
}

/* Thaw at 20 degrees is far from freezing, and `one` has no other phase to pay for. */
TEST(latent_heat_that_a_command_sets_is_spent_where_nothing_else_is_warm) {
    SiltWorld *world = open_sealed(1, 1, "systems: [phase], steps: [{fill: {material: thaw}}]");
    silt_tick(world);
    command(world, "set: {field: latent, value: -10}");
    silt_tick(world);
    assert_near(value_at(world, "temperature", 0, 0), 20 - 10 / 4.0, 1e-4);
    assert_near(value_at(world, "latent", 0, 0), 0, 0);
    silt_close(world);

    world = open_sealed(1, 1, "systems: [phase], steps: [{fill: {material: one}}]");
    command(world, "set: {field: latent, value: 10}");
    silt_tick(world);
    assert_near(value_at(world, "latent", 0, 0), 0, 0);
    silt_close(world);
}

TEST(a_melt_remembers_its_origin_as_it_flows) {
    SiltWorld *world = open_sealed(100, 40,
                                   "systems: [phase, motion], steps: [{fill: {material: red, rect: "
                                   "[0, 0, 10, 10], temperature: 700}},"
                                   "{fill: {material: blue, rect: [10, 0, 10, 20], temperature: "
                                   "700}}, {fill: {material: melt, rect: [20, 0, 5, 10]}}]");
    run_ticks(world, 100);
    assert_int_equal(count_of(world, "melt"), 350);
    command(world, "set: {field: temperature, value: 300}");
    silt_tick(world);
    assert_int_equal(count_of(world, "red"), 100);
    assert_int_equal(count_of(world, "blue"), 200);
    assert_int_equal(count_of(world, "felt"), 50);
    silt_close(world);
}

TEST(a_change_of_phase_keeps_the_temperature) {
    SiltWorld *world =
        open_sealed(1, 1, "systems: [phase], steps: [{fill: {material: red, temperature: 510}}]");
    silt_tick(world);
    assert_true(cell_is(world, 0, 0, "melt") && value_at(world, "temperature", 0, 0) == 510);
    silt_close(world);
}

TEST(transitions_that_flip_back_and_forth_are_a_warning) {
    SiltWorld *world =
        open_yaml("materials:\n  cold: {above: {temperature: 50, becomes: hot}}\n  hot: {below: "
                  "{temperature: 60, becomes: cold}}\nscene: {size: [1, 1]}");
    assert_int_equal(silt_lint(world), 1);
    assert_contains(reported(), "test.yaml:2:");
    assert_contains(reported(), "flip back and forth");
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_blocks_meet_at_the_mean_weighted_by_capacity),
        cmocka_unit_test(heat_is_kept_while_matter_moves_and_the_world_wraps),
        cmocka_unit_test(a_hot_spot_spreads_alike_on_all_sides_across_tile_borders),
        cmocka_unit_test(an_insulator_passes_nothing_and_a_small_capacity_never_overshoots),
        cmocka_unit_test(cooling_follows_newtons_law_and_ends_in_sleep),
        cmocka_unit_test(untouched_cells_follow_a_change_of_ambient),
        cmocka_unit_test(ice_holds_at_its_threshold_until_the_latent_heat_is_paid),
        cmocka_unit_test(latent_heat_is_given_back),
        cmocka_unit_test(latent_heat_that_a_command_sets_is_spent_where_nothing_else_is_warm),
        cmocka_unit_test(a_melt_remembers_its_origin_as_it_flows),
        cmocka_unit_test(a_change_of_phase_keeps_the_temperature),
        cmocka_unit_test(transitions_that_flip_back_and_forth_are_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
