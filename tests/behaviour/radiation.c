/* Half-lives against the law of decay, and what makes a pile go critical. */
#include "silt/game.h"
#include "support/sameness.h"

#define ALONE "systems: [radiation]"

TEST(half_is_left_after_each_half_life) {
    const int half_lives[] = {1, 7, 100};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world =
            open_yaml("materials: {isotope: {decays: {half_life: %d, becomes: lead}}}\n"
                      "scene: {size: [256, 128], " ALONE ", steps: [{fill: {material: isotope}}]}",
                      half_lives[i]);
        for (int lives = 1; lives <= 3; lives++) {
            run_ticks(world, half_lives[i]);
            assert_near(count_of(world, "isotope") / (32768.0 / (1 << lives)), 1, 0.05);
        }
        assert_int_equal(probe_value(world, "radiation.decays"), count_of(world, "lead"));
        silt_close(world);
    }
}

static double fissions_in(SiltWorld *world, int ticks) {
    run_ticks(world, ticks);
    double fissions = probe_value(world, "radiation.fissions");
    silt_close(world);
    return fissions;
}

TEST(a_small_lump_is_quiet_and_a_large_one_runs_away) {
    const char *lump =
        "scene: {size: [64, 64], steps: [{fill: {material: uranium, circle: [32, 32, %d]}}]}";
    SiltWorld *world = open_yaml(lump, 5);
    run_ticks(world, 1200);
    assert_between(value_at(world, "temperature", 32, 32), 20, 30);
    assert_between(fissions_in(world, 0), 0, 30);
    world = open_yaml(lump, 20);
    run_ticks(world, 300);
    assert_true(count_of(world, "molten_uranium") + count_of(world, "nuclear_waste") > 100);
    assert_between(fissions_in(world, 0), 20000, INFINITY);
}

static SiltWorld *open_pile(const char *between, bool rods) {
    SiltWorld *world =
        open_yaml("scene: {size: [64, 48], " ALONE ", steps: [{fill: {material: %s}}]}", between);
    for (int x = 8; x < 60; x += 12) {
        command(world, "fill: {material: uranium, rect: [%d, 8, 2, 32]}", x);
        if (rods) command(world, "fill: {material: control_rod, rect: [%d, 0, 2, 48]}", x + 6);
    }
    return world;
}

TEST(water_makes_a_quiet_pile_critical_and_rods_still_it) {
    assert_between(fissions_in(open_pile("empty", false), 300), 0, 30);
    double wet = fissions_in(open_pile("water", false), 300);
    assert_between(wet, 3000, INFINITY);
    assert_between(fissions_in(open_pile("water", true), 300), 0, wet / 50);
}

TEST(a_slanting_wall_stops_every_neutron) {
    SiltWorld *world =
        open_yaml("materials: {foil: {fissile: {fast: 1}}}\nscene: {size: [32, 32], " ALONE "}");
    command(world, "fill: {material: neutron_source, rect: [0, 20, 10, 10]}");
    command(world, "fill: {material: foil, rect: [20, 0, 12, 12]}");
    for (int i = 0; i < 32; i++)
        command(world, "fill: {material: wall, rect: [%d, %d, 1, 1]}", i, i);
    run_ticks(world, 100);
    assert_near(probe_value(world, "radiation.fissions"), 0, 0);
    command(world, "fill: {material: empty, over: wall}");
    assert_between(fissions_in(world, 100), 20, INFINITY);
}

TEST(a_world_full_of_uranium_keeps_to_the_limit_on_neutrons) {
    SiltWorld *world = open_yaml("scene: {size: [256, 256], boundary: wrap, " ALONE
                                 ", steps: [{fill: {material: uranium}}]}");
    run_ticks(world, 100);
    assert_between(probe_value(world, "radiation.neutrons"), 30000, 32768);
    command(world, "fill: {material: empty}");
    run_ticks(world, 100);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(the_reactor_turns_its_wheel_until_the_rods_go_in) {
    SiltWorld *world = try_open((SiltWorldDesc){.scene = {.path = "reactor"}, .threads = 1});
    double turned = 0;
    for (int tick = 0; tick < 300; tick++) {
        SiltBody wheel;
        run_ticks(world, 1);
        assert_true(silt_read_body(world, silt_body_at(world, 176, 110), &wheel));
        turned += wheel.spin;
    }
    assert_between(turned, 90, INFINITY);
    assert_int_equal(count_of(world, "molten_uranium"), 0);
    double running = probe_value(world, "radiation.neutrons");
    command(world, "flip: {rect: [20, 80, 1, 1]}");
    run_ticks(world, 200);
    assert_between(probe_value(world, "radiation.neutrons"), 0, running / 4);
    silt_close(world);
}

TEST(a_reactor_gives_one_result) {
    assert_one_result(
        "scene:\n  size: [140, 40]\n  steps:\n"
        "    - fill: {mix: {uranium: 0.2, water: 0.6, neutron_source: 0.01, fallout: 0.01}, rect: "
        "[40, 10, 60, 30]}\n"
        "    - {at: 18, fill: {material: empty, over: [uranium, neutron_source, fallout]}}\n",
        40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_is_left_after_each_half_life),
        cmocka_unit_test(a_small_lump_is_quiet_and_a_large_one_runs_away),
        cmocka_unit_test(water_makes_a_quiet_pile_critical_and_rods_still_it),
        cmocka_unit_test(a_slanting_wall_stops_every_neutron),
        cmocka_unit_test(a_world_full_of_uranium_keeps_to_the_limit_on_neutrons),
        cmocka_unit_test(the_reactor_turns_its_wheel_until_the_rods_go_in),
        cmocka_unit_test(a_reactor_gives_one_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
