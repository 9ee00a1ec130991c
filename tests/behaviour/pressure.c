/* Gas pressure: sealed pockets, waves in the open, and what they push and burst. */
#include "support/sameness.h"
#include "support/whereabouts.h"

#define SCENE(systems, size) "scene:\n  systems: [" systems "]\n  size: [" size "]\n"
#define WET "motion, momentum, pressure"

static bool falls_asleep(SiltWorld *world, int ticks) {
    for (silt_tick(world); ticks > 0 && silt_awake_tiles(world); ticks--) silt_tick(world);
    return !silt_awake_tiles(world);
}

/* ---- Vessels ---- */

#define VESSEL(wall, degrees)                                                                      \
    "  steps:\n  - fill: {material: " wall ", rect: [50, 20, 24, 24]}\n"                           \
    "  - fill: {material: empty, rect: [52, 22, 20, 20], temperature: " degrees "}\n"

TEST(sealed_gas_follows_the_gas_law_and_an_open_vessel_holds_none) {
    SiltWorld *world = open_yaml(SCENE("blast, pressure", "100, 50") VESSEL("wall", "606.3"));
    run_ticks(world, 1);
    /* 879.45 K is three times 293.15 K. */
    assert_near(value_at(world, "pressure", 60, 30), 2, 0.04);
    assert_near(value_at(world, "pressure", 40, 30), 0, 0);
    command(world, "fill: {material: empty, rect: [60, 42, 1, 2]}");
    run_ticks(world, 200);
    assert_near(value_at(world, "pressure", 60, 30), 0, 0);
    silt_close(world);
}

TEST(pressure_bursts_a_weak_vessel_and_not_a_strong_one) {
    /* Two cells of glass hold 2 * 5 / 4 atmospheres, which air reaches at 753 degrees. */
    static const struct {
        const char *wall, *degrees;
        bool bursts;
    } cases[] = {{"glass", "720", false}, {"glass", "790", true}, {"iron", "790", false}};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_yaml(SCENE("blast, pressure", "100, 50") VESSEL("%s", "%s"),
                                     cases[i].wall, cases[i].degrees);
        run_ticks(world, 120);
        assert_int_equal(count_of(world, cases[i].wall) < 24 * 24 - 20 * 20, cases[i].bursts);
        assert_int_equal(value_at(world, "pressure", 60, 30) == 0, cases[i].bursts);
        silt_close(world);
    }
}

TEST(a_boiler_bursts_at_its_thinnest_place) {
    SiltWorld *world = open_yaml("scene:\n  size: [64, 64]\n  steps:\n"
                                 "  - fill: {material: brick, rect: [14, 24, 36, 40]}\n"
                                 "  - fill: {material: water, rect: [15, 32, 27, 28]}\n"
                                 "  - {every: 1, warm: {by: 8, rect: [15, 32, 27, 28]}}\n");
    for (int tick = 0; tick < 100 && !count_of(world, "rubble"); tick++) silt_tick(world);
    assert_true(count_in(world, "brick", (SiltRect){14, 32, 1, 28}) < 28);
    assert_int_equal(count_in(world, "brick", (SiltRect){42, 24, 8, 40}), 8 * 40);
    silt_close(world);
}

TEST(a_rule_can_ask_for_pressure) {
    for (int needed = 1; needed <= 3; needed += 2) {
        SiltWorld *world = open_yaml(
            "materials: {a: {}, b: {}}\n"
            "reactions: [{a: a, b: empty, becomes: [b, keep], when: {pressure: %d}}]\n" SCENE(
                "react, pressure", "100, 50")
                VESSEL("wall", "606.3") "  - fill: {material: a, rect: [60, 41, 1, 1]}\n"
                                        "  - fill: {material: a, rect: [20, 41, 1, 1]}\n",
            needed);
        run_ticks(world, 5);
        assert_true(cell_is(world, 60, 41, needed < 2 ? "b" : "a"));
        assert_true(cell_is(world, 20, 41, "a"));
        silt_close(world);
    }
}

TEST(an_opened_boiler_blows_out_most_of_its_steam_within_a_second) {
    SiltWorld *world =
        open_yaml("scene:\n  size: [128, 64]\n  steps:\n"
                  "  - fill: {material: steel, rect: [10, 10, 40, 40]}\n"
                  "  - fill: {material: steam, rect: [14, 14, 32, 32], temperature: 300}\n");
    run_ticks(world, 30);
    assert_true(value_at(world, "pressure", 30, 30) > 8);
    command(world, "fill: {material: empty, rect: [46, 24, 4, 12]}");
    run_ticks(world, 60);
    assert_in_range(count_in(world, "steam", (SiltRect){14, 14, 32, 32}), 0, 1024 / 4);
    assert_int_equal(count_of(world, "steam") + count_of(world, "water"), 1024);
    silt_close(world);
}

TEST(a_boiler_bursts_at_a_thin_place_under_the_water_line) {
    SiltWorld *world = open_yaml(
        SCENE(WET ", blast", "80, 64") "  steps:\n"
                                       "  - fill: {material: brick, rect: [14, 14, 48, 50]}\n"
                                       "  - fill: {material: steam, rect: [20, 20, 36, 14]}\n"
                                       "  - fill: {material: water, rect: [20, 34, 36, 24]}\n"
                                       "  - fill: {material: water, rect: [15, 46, 5, 6]}\n");
    run_ticks(world, 2);
    assert_true(count_in(world, "brick", (SiltRect){14, 46, 1, 6}) < 6);
    assert_int_equal(count_in(world, "brick", (SiltRect){14, 14, 48, 6}), 48 * 6);
    silt_close(world);
}

TEST(a_sealed_boiler_on_a_steady_fire_bursts_in_the_end) {
    SiltWorld *world = open_yaml("scene:\n  size: [64, 64]\n  steps:\n"
                                 "  - fill: {material: iron, rect: [16, 28, 32, 26]}\n"
                                 "  - fill: {material: empty, rect: [18, 30, 28, 22]}\n"
                                 "  - fill: {material: water, rect: [18, 36, 28, 16]}\n"
                                 "  - fill: {material: torch, rect: [14, 58, 36, 1]}\n");
    long iron = count_of(world, "iron");
    int tick = 0;
    double highest = 0;
    for (; tick < 9000 && count_of(world, "iron") > iron - 12; tick += 10) {
        highest = fmax(highest, value_at(world, "pressure", 30, 31));
        run_ticks(world, 10);
    }
    assert_in_range(tick, 60, 8990);
    assert_true(highest > 2);
    silt_close(world);
}

TEST(a_fan_holds_up_the_pressure_of_a_room) {
    SiltWorld *world = open_yaml(SCENE("air, pressure", "100, 50") VESSEL(
        "wall", "20") "  - fill: {material: fan, rect: [50, 28, 2, 6]}\n");
    run_ticks(world, 100);
    assert_near(value_at(world, "pressure", 60, 30), 0.02 * 2 * 2, 0.003);
    silt_close(world);
}

/* ---- Air and water ---- */

TEST(the_air_in_a_diving_bell_obeys_boyles_law) {
    static const int atmospheres[] = {25, 70, 200};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world =
            open_yaml(SCENE(WET, "60, 100") "  params: {momentum.atmosphere: %d}\n  steps:\n"
                                            "  - fill: {material: water, rect: [0, 10, 60, 90]}\n"
                                            "  - fill: {material: wall, rect: [18, 58, 24, 26]}\n"
                                            "  - fill: {material: empty, rect: [20, 60, 20, 24]}\n",
                      atmospheres[i]);
        run_ticks(world, 400);
        double air = (double)count_in(world, "empty", (SiltRect){20, 60, 20, 24});
        double surface = (double)count_in(world, "empty", (SiltRect){0, 0, 60, 58}) / 60;
        double absolute = 1 + (60 + air / 20 - surface) / atmospheres[i];
        assert_near(absolute * air / (20 * 24), 1, 0.1);
        assert_near(1 + value_at(world, "pressure", 30, 60), absolute, 0.05 * absolute);
        silt_close(world);
    }
}

TEST(a_closed_tank_with_a_hole_drains) {
    SiltWorld *world =
        open_yaml(SCENE(WET, "128, 80") "  steps:\n"
                                        "  - fill: {material: wall, rect: [40, 10, 34, 40]}\n"
                                        "  - fill: {material: empty, rect: [42, 12, 30, 38]}\n"
                                        "  - fill: {material: water, rect: [42, 20, 30, 28]}\n"
                                        "  - fill: {material: wall, rect: [42, 48, 26, 2]}\n");
    run_ticks(world, 400);
    assert_in_range(count_in(world, "water", (SiltRect){42, 12, 30, 36}), 0, 30);
    silt_close(world);
}

TEST(sand_runs_through_a_closed_hourglass_as_fast_as_with_no_air) {
    long fallen[2];
    for (int air = 0; air < 2; air++) {
        SiltWorld *world = open_yaml(
            SCENE("motion, momentum%s",
                  "64, 100") "  steps:\n"
                             "  - fill: {material: wall}\n"
                             "  - fill: {material: empty, polygon: [8, 4, 56, 4, 35, 50, 56, 96, "
                             "8, 96, 29, 50]}\n"
                             "  - fill: {material: sand, rect: [0, 14, 64, 36], over: empty}\n",
            air ? ", pressure" : "");
        run_ticks(world, 60);
        fallen[air] = count_in(world, "sand", (SiltRect){0, 52, 64, 48});
        silt_close(world);
    }
    assert_true(fallen[0] > 100);
    assert_near(fallen[1], fallen[0], 0.1 * fallen[0]);
}

TEST(a_bubble_rises_as_a_bubble) {
    SiltWorld *world =
        open_yaml(SCENE(WET, "80, 120") "  steps:\n"
                                        "  - fill: {material: water, rect: [0, 20, 80, 100]}\n"
                                        "  - fill: {material: empty, circle: [40, 100, 9]}\n");
    long most = 0;
    for (int tick = 0; tick < 60; tick++) {
        silt_tick(world);
        long midway = count_in(world, "empty", (SiltRect){0, 40, 80, 40});
        if (midway > most) most = midway;
    }
    assert_in_range(most, 253 / 2, 253 * 2);
    assert_true(falls_asleep(world, 3000));
    assert_int_equal(count_in(world, "empty", (SiltRect){0, 26, 80, 94}), 0);
    silt_close(world);
}

TEST(filling_a_jar_by_brush_does_not_compress_its_air) {
    SiltWorld *world = open_yaml(SCENE(WET ", blast", "100, 50") VESSEL("glass", "20"));
    for (int y = 41; y > 24; y--) {
        run_ticks(world, 2);
        command(world, "fill: {material: water, rect: [52, %d, 20, 1]}", y);
    }
    run_ticks(world, 2);
    assert_near(value_at(world, "pressure", 60, 22), 0, 0.02);
    silt_close(world);
}

TEST(heat_under_water_drives_a_geyser) {
    SiltWorld *world = open_yaml("scene:\n  size: [64, 128]\n  steps:\n"
                                 "  - fill: {material: wall, rect: [0, 70, 64, 58]}\n"
                                 "  - fill: {material: water, rect: [30, 72, 5, 40]}\n"
                                 "  - fill: {material: empty, rect: [30, 70, 5, 2]}\n"
                                 "  - fill: {material: water, rect: [16, 108, 32, 16]}\n"
                                 "  - fill: {material: furnace, rect: [16, 124, 32, 2]}\n");
    long most = 0;
    for (int tick = 0; tick < 600 && most < 30; tick++) {
        silt_tick(world);
        long high = count_in(world, "water", (SiltRect){0, 10, 64, 40});
        if (high > most) most = high;
    }
    assert_true(most >= 30);
    silt_close(world);
}

TEST(hot_gas_blows_a_plug_of_sand_out_of_a_pipe) {
    for (int degrees = 20; degrees <= 420; degrees += 400) {
        SiltWorld *world = open_yaml(
            SCENE(WET,
                  "64, 128") "  steps:\n"
                             "  - fill: {material: wall, rect: [20, 70, 20, 58]}\n"
                             "  - fill: {material: empty, rect: [26, 70, 8, 56], temperature: %d}\n"
                             "  - fill: {material: sand, rect: [26, 84, 8, 12]}\n",
            degrees);
        run_ticks(world, 15);
        assert_int_equal(count_in(world, "sand", (SiltRect){0, 0, 64, 70}) > 48, degrees > 20);
        silt_close(world);
    }
}

/* ---- Explosions ---- */

TEST(a_shock_runs_out_alike_to_both_sides_and_dies_away) {
    SiltWorld *world = open_yaml(
        SCENE("pressure",
              "257, 257") "  steps:\n"
                          "  - fill: {material: wall, line: [0, 200, 200, 0]}\n"
                          "  - set: {field: overpressure, value: 5, circle: [128, 128, 6]}\n");
    run_ticks(world, 3);
    assert_true(value_at(world, "pressure", 128 + 24, 128) > 0.1);
    assert_near(value_at(world, "pressure", 128 + 24, 128),
                value_at(world, "pressure", 128, 128 + 24), 0);
    assert_near(value_at(world, "pressure", 128 + 24, 128),
                value_at(world, "pressure", 128 - 24, 128), 0);
    assert_near(value_at(world, "pressure", 128 + 50, 128), 0, 0);
    run_ticks(world, 5);
    assert_near(value_at(world, "pressure", 98, 98), 0, 0);
    assert_true(falls_asleep(world, 200));
    assert_near(value_at(world, "pressure", 128, 128), 0, 0);
    silt_close(world);
}

TEST(a_crater_grows_with_the_charge) {
    long last = 0;
    for (int side = 2; side <= 8; side *= 2) {
        SiltWorld *world =
            open_yaml("scene:\n  size: [128, 96]\n  steps:\n"
                      "  - fill: {material: stone, rect: [0, 48, 128, 48]}\n"
                      "  - fill: {material: tnt, rect: [60, 48, %d, %d], temperature: 300}\n",
                      side, side);
        run_ticks(world, 20);
        long crater = 128 * 48 - side * side - count_of(world, "stone");
        assert_true(crater > 2 * last);
        last = crater;
        silt_close(world);
    }
}

TEST(a_confined_charge_bursts_a_shell_that_its_blast_cannot_break) {
    for (int confined = 0; confined < 2; confined++) {
        SiltWorld *world =
            open_yaml("scene:\n  size: [128, 96]\n  steps:\n"
                      "  - fill: {material: concrete, rect: [40, 60, 44, 36]}\n"
                      "  - fill: {material: empty, rect: [41, %d, 35, %d]}\n"
                      "  - fill: {material: tnt, rect: [54, 90, 4, 4], temperature: 300}\n"
                      "  - fill: {material: tnt, rect: [41, 68, %d, 26], temperature: 300}\n",
                      confined ? 68 : 60, confined ? 26 : 34, confined ? 35 : 0);
        run_ticks(world, 10);
        assert_int_equal(count_in(world, "concrete", (SiltRect){40, 68, 1, 26}) < 26, confined);
        silt_close(world);
    }
}

TEST(the_shock_of_a_blast_breaks_nothing_that_its_strength_does_not) {
    SiltWorld *world = open_yaml("scene:\n  size: [128, 64]\n  steps:\n"
                                 "  - fill: {material: glass, rect: [70, 10, 1, 54]}\n"
                                 "  - fill: {material: sand, rect: [0, 60, 70, 4]}\n");
    command(world, "blast: {center: [60, 52], radius: 40, strength: 4}");
    run_ticks(world, 6);
    assert_int_equal(count_in(world, "sand", (SiltRect){0, 60, 70, 4}), 280);
    command(world, "blast: {center: [60, 52], radius: 40, strength: 5}");
    run_ticks(world, 30);
    assert_int_equal(count_of(world, "glass"), 54);
    silt_close(world);
}

TEST(hydrogen_goes_off_at_once_only_if_it_is_mixed_with_oxygen) {
    for (int mixed = 0; mixed < 2; mixed++) {
        SiltWorld *world =
            open_yaml("scene:\n  size: [96, 96]\n  steps:\n"
                      "  - fill: {mix: {hydrogen: 0.66, %s: 0.34}, rect: [18, 18, 60, 60]}\n"
                      "  - fill: {material: fire, rect: [46, 46, 3, 3]}\n",
                      mixed ? "oxygen" : "empty");
        long hydrogen = count_of(world, "hydrogen");
        run_ticks(world, 10);
        assert_int_equal(count_of(world, "hydrogen") < hydrogen / 5, mixed);
        silt_close(world);
    }
}

/* ---- Bodies ---- */

TEST(a_cannon_throws_its_ball_further_with_more_powder) {
    double last = 0;
    for (int powder = 5; powder <= 15; powder += 5) {
        SiltWorld *world =
            open_yaml("scene:\n  size: [320, 60]\n  steps:\n"
                      "  - fill: {material: wall, rect: [5, 4, 70, 20]}\n"
                      "  - fill: {material: empty, rect: [9, 8, 66, 12]}\n"
                      "  - fill: {material: gunpowder, rect: [9, 8, %d, 12], temperature: 300}\n"
                      "  - body: {material: iron, circle: [34, 14, 5]}\n",
                      powder);
        run_ticks(world, 25);
        double flown = whereabouts(world, "iron").x - 34;
        assert_true(flown > last);
        last = flown;
        silt_close(world);
    }
    assert_true(last > 140);
}

TEST(a_piston_sinks_until_the_air_under_it_bears_its_weight) {
    SiltWorld *world =
        open_yaml("materials: {a: {friction: 0}, b: {friction: 0, density: 10000}}\n" SCENE(
            "motion, bodies, pressure",
            "40, 100") "  steps:\n"
                       "  - fill: {material: a, rect: [8, 10, 24, 90]}\n"
                       "  - fill: {material: empty, rect: [12, 10, 16, 86]}\n"
                       "  - body: {material: b, rect: [12, 26, 16, 10]}\n");
    double sum = 0;
    for (int tick = 0; tick < 300; tick++) {
        double height = 96 - 10 - whereabouts(world, "b").top;
        silt_tick(world);
        sum += value_at(world, "pressure", 20, 95);
        assert_near((1 + value_at(world, "pressure", 20, 95)) * height / 60, 1, 0.1);
    }
    /* It weighs as much as 100 cells of water, and 200 weigh an atmosphere. */
    assert_near(sum / 300, 0.5, 0.05);
    silt_close(world);
}

TEST(a_shock_knocks_over_a_post_beyond_the_reach_of_the_blast) {
    for (int shock = 0; shock < 2; shock++) {
        SiltWorld *world = open_yaml(
            SCENE(
                "motion, bodies, blast%s",
                "200, 100") "  steps:\n"
                            "  - body: {material: wood, rect: [130, 70, 5, 30]}\n"
                            "  - fill: {material: tnt, rect: [40, 96, 10, 4], temperature: 300}\n",
            shock ? ", pressure" : "");
        run_ticks(world, 90);
        assert_int_equal(whereabouts(world, "wood").top > 85, shock);
        silt_close(world);
    }
}

TEST(the_steam_engine_starts_by_itself_and_keeps_turning) {
    SiltWorld *world = try_open((SiltWorldDesc){.scene = {"steam_engine"}, .threads = 1});
    assert_non_null(world);
    int strokes = 0;
    for (int tick = 0, rising = 0; tick < 700; tick += 4) {
        run_ticks(world, 4);
        int top = whereabouts(world, "piston_alloy").top;
        if (rising ? top > 84 : top < 101) continue;
        rising = !rising;
        strokes++;
    }
    assert_true(strokes >= 10);
    silt_close(world);
}

TEST(light_grains_drift_down_at_their_terminal_speed) {
    SiltWorld *world = open_yaml("materials: {a: {move: powder, density: 200}}\n" SCENE(
        "motion, momentum, air", "16, 200") "  steps: [fill: {material: a, rect: [8, 0, 1, 1]}]");
    run_ticks(world, 30);
    int from = whereabouts(world, "a").top;
    run_ticks(world, 100);
    /* Gravity over the drag: 0.4 / (0.45 * 0.8). */
    assert_near(whereabouts(world, "a").top - from, 111, 5);
    silt_close(world);
}

TEST(pressure_gives_one_result) {
    static const char *const boundaries[] = {"walls", "open", "wrap"};
    for (int i = 0; i < 3; i++) {
        char yaml[1024];
        snprintf(
            yaml, sizeof yaml,
            "scene:\n  size: [200, 90]\n  boundary: %s\n" VESSEL(
                "brick", "500") "  - fill: {material: wall, rect: [100, 30, 100, 60]}\n"
                                "  - fill: {material: water, rect: [102, 34, 96, 54]}\n"
                                "  - fill: {material: wall, rect: [110, 50, 24, 20]}\n"
                                "  - fill: {material: empty, rect: [112, 52, 20, 18]}\n"
                                "  - fill: {material: steam, circle: [170, 70, 6]}\n"
                                "  - fill: {material: empty, rect: [102, 30, 96, 4]}\n"
                                "  - fill: {mix: {sand: 0.4, snow: 0.2}, rect: [0, 50, 40, 14]}\n"
                                "  - {at: 20, fill: {material: empty, rect: [50, 30, 2, 3]}}\n",
            boundaries[i]);
        assert_one_result(yaml, 50);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piston_sinks_until_the_air_under_it_bears_its_weight),
        cmocka_unit_test(the_steam_engine_starts_by_itself_and_keeps_turning),
        cmocka_unit_test(sealed_gas_follows_the_gas_law_and_an_open_vessel_holds_none),
        cmocka_unit_test(pressure_bursts_a_weak_vessel_and_not_a_strong_one),
        cmocka_unit_test(a_boiler_bursts_at_its_thinnest_place),
        cmocka_unit_test(a_rule_can_ask_for_pressure),
        cmocka_unit_test(an_opened_boiler_blows_out_most_of_its_steam_within_a_second),
        cmocka_unit_test(a_boiler_bursts_at_a_thin_place_under_the_water_line),
        cmocka_unit_test(a_sealed_boiler_on_a_steady_fire_bursts_in_the_end),
        cmocka_unit_test(a_fan_holds_up_the_pressure_of_a_room),
        cmocka_unit_test(the_air_in_a_diving_bell_obeys_boyles_law),
        cmocka_unit_test(a_closed_tank_with_a_hole_drains),
        cmocka_unit_test(sand_runs_through_a_closed_hourglass_as_fast_as_with_no_air),
        cmocka_unit_test(a_bubble_rises_as_a_bubble),
        cmocka_unit_test(filling_a_jar_by_brush_does_not_compress_its_air),
        cmocka_unit_test(heat_under_water_drives_a_geyser),
        cmocka_unit_test(hot_gas_blows_a_plug_of_sand_out_of_a_pipe),
        cmocka_unit_test(a_shock_runs_out_alike_to_both_sides_and_dies_away),
        cmocka_unit_test(a_crater_grows_with_the_charge),
        cmocka_unit_test(a_confined_charge_bursts_a_shell_that_its_blast_cannot_break),
        cmocka_unit_test(the_shock_of_a_blast_breaks_nothing_that_its_strength_does_not),
        cmocka_unit_test(hydrogen_goes_off_at_once_only_if_it_is_mixed_with_oxygen),
        cmocka_unit_test(a_cannon_throws_its_ball_further_with_more_powder),
        cmocka_unit_test(a_shock_knocks_over_a_post_beyond_the_reach_of_the_blast),
        cmocka_unit_test(light_grains_drift_down_at_their_terminal_speed),
        cmocka_unit_test(pressure_gives_one_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
