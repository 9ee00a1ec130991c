/* Actors walk, climb, fall, float and push, and lose no matter. */
#include "silt/game.h"
#include "support/keeping.h"
#include "support/sameness.h"

/* The floor is at y = 90. */
static SiltWorld *open_stage(const char *steps) {
    return open_yaml(
        "scene: {size: [200, 100], steps: [{fill: {material: wall, rect: [0, 90, 200, 10]}}, %s]}",
        steps);
}

static SiltActor hero(SiltWorld *world) {
    SiltActor actor;
    assert_true(silt_find_actor(world, "hero", &actor));
    return actor;
}

TEST(it_falls_as_gravity_says_and_lands_with_an_event) {
    SiltWorld *world = open_stage("{actor: {name: hero, at: [20, 30], size: [4, 10]}}");
    silt_listen(world, SILT_EVENT_IMPACT);
    run_ticks(world, 10);
    assert_near(hero(world).y, 30 + 0.4 * 10 * 11 / 2, 1e-9);
    run_ticks(world, 20);
    assert_int_equal(hero(world).box.y, 80);
    assert_int_equal(hero(world).blocked, SILT_BELOW);
    size_t count;
    const SiltGameEvent *event = silt_take_events(world, &count);
    assert_int_equal(count, 1);
    assert_int_equal(event->other, silt_find_material(world, "wall"));
    assert_near(event->strength, sqrt(2 * 0.4 * 50), 0.4);
    assert_true(silt_steer(world, "hero", 0, 0, 4));
    run_ticks(world, 10);
    assert_near(hero(world).y, 80 - 4.0 * 4 / (2 * 0.4), 2);
    silt_close(world);
}

TEST(it_walks_over_a_hill_either_way_and_stops_at_a_ledge_or_thin_wall) {
    for (int way = -1; way <= 1; way += 2) {
        SiltWorld *world =
            open_stage("{fill: {material: stone, polygon: [70, 90, 100, 60, 130, 90]}},"
                       "{fill: {material: wall, rect: [10, 87, 1, 3]}},"
                       "{fill: {material: wall, rect: [189, 87, 1, 3]}}");
        command(world, "actor: {name: hero, at: [%d, 80], size: [4, 10]}", 98 - way * 60);
        silt_steer(world, "hero", way, 0, 0);
        for (int tick = 1; tick <= 120; tick++) {
            silt_tick(world);
            assert_int_equal(hero(world).box.x, 98 + way * (tick - 60));
            assert_true(hero(world).blocked & SILT_BELOW);
        }
        silt_steer(world, "hero", 8 * way, 0, 0);
        run_ticks(world, 20);
        assert_int_equal(hero(world).box.x, way > 0 ? 185 : 11);
        assert_int_equal(hero(world).blocked, SILT_BELOW | (way > 0 ? SILT_RIGHT : SILT_LEFT));
        assert_int_equal(count_of(world, "actor"), 40);
        silt_close(world);
    }
}

TEST(it_floats_as_archimedes_says_and_dives_and_loses_no_water) {
    SiltWorld *world =
        open_stage("{fill: {material: water, rect: [0, 50, 200, 40]}},"
                   "{actor: {name: hero, at: [20, 5], size: [6, 20], density: 600}}");
    silt_listen(world, SILT_EVENT_SPLASH);
    run_ticks(world, 300);
    size_t count;
    assert_int_equal(silt_take_events(world, &count)->other, silt_find_material(world, "water"));
    assert_true(count > 0);
    assert_near(hero(world).wet, 0.6, 0.11);
    silt_steer(world, "hero", 1, -2, 0);
    run_ticks(world, 100);
    assert_near(hero(world).wet, 1, 0);
    assert_near(hero(world).velocity_x, 0.5, 0);
    assert_int_equal(hero(world).touches[0].material, silt_find_material(world, "water"));
    command(world, "actor: {name: other, at: [150, 78], size: [6, 10]}");
    assert_int_equal(count_of(world, "water"), 8000);
    assert_int_equal(count_of(world, "actor"), 180);
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(it_pushes_through_falling_sand_and_stands_on_a_heap) {
    SiltWorld *world = open_stage("{fill: {mix: {sand: 0.4}, rect: [36, 0, 4, 88]}},"
                                  "{actor: {name: hero, at: [30, 80], size: [4, 10], step: 3}}");
    long sand = count_of(world, "sand");
    silt_steer(world, "hero", 1, 0, 0);
    run_ticks(world, 200);
    assert_int_equal(count_of(world, "sand"), sand);
    assert_int_equal(hero(world).box.x, 196);
    command(world, "fill: {material: sand, rect: [45, 65, 30, 25]}");
    run_ticks(world, 200);
    sand = count_of(world, "sand");
    silt_steer(world, "hero", -1, 0, 0);
    run_ticks(world, 300);
    assert_int_equal(hero(world).box.x, 0);
    assert_int_equal(count_of(world, "sand"), sand);
    command(world, "actor: {name: hero, at: [58, 0], size: [4, 10]}");
    run_ticks(world, 60);
    assert_true(hero(world).box.y < 72);
    assert_int_equal(hero(world).touches[0].material, silt_find_material(world, "sand"));
    silt_close(world);
}

/* It weighs 36,000, and friction holds the crates back with 0.6 of 38,400 and of 500,000. */
TEST(it_pushes_a_wooden_crate_and_not_an_iron_one) {
    for (int iron = 0; iron < 2; iron++) {
        SiltWorld *world = open_stage("{actor: {name: hero, at: [20, 80], size: [4, 10]}}");
        command(world, "body: {material: %s, rect: [30, 82, 8, 8]}", iron ? "iron" : "wood");
        silt_steer(world, "hero", 0.5, 0, 0);
        run_ticks(world, 200);
        if (iron) assert_int_equal(hero(world).box.x, 26);
        else
            assert_true(hero(world).box.x > 60 &&
                        count_in(world, "wood", (SiltRect){0, 0, 60, 90}) == 0);
        silt_close(world);
    }
}

TEST(the_long_name_of_a_copy_is_cut_between_characters) {
    SiltWorld *world = open_stage("{actor: {name: Длинноволосый, at: [20, 80], size: [4, 10]}}");
    SiltRegion *region = silt_copy(world, (SiltRect){10, 70, 20, 20});
    assert_true(silt_paste(world, region, &(SiltPaste){{100, 0}}));
    silt_region_free(region);
    command(world, "dismiss: {name: Длинноволосы.2}");
    silt_close(world);
}

TEST(it_feels_heat_and_mends_and_refuses_a_place_in_rock) {
    SiltWorld *world = open_stage("{actor: {name: hero, at: [20, 80], size: [4, 10]}}");
    command(world, "fill: {material: lava, rect: [24, 88, 4, 2]}");
    assert_true(hero(world).hottest > 900);
    command(world, "fill: {material: empty, rect: [0, 0, 22, 90]}");
    silt_tick(world);
    assert_int_equal(count_of(world, "actor"), 40);
    assert_false(silt_command(world, "actor: {name: hero, at: [50, 85], size: [4, 10]}"));
    assert_contains(reported(), "inside something solid");
    assert_false(silt_steer(world, "nobody", 1, 0, 0));
    SiltRegion *region = silt_copy(world, (SiltRect){10, 70, 20, 20});
    assert_true(silt_paste(world, region, &(SiltPaste){{100, 0}, true}));
    silt_region_free(region);
    SiltActor twin;
    assert_true(silt_find_actor(world, "hero.2", &twin));
    assert_int_equal(twin.box.x, 106);
    command(world, "dismiss: {name: hero}");
    assert_int_equal(count_of(world, "actor"), 40);
    silt_close(world);
}

TEST(actors_give_one_result) {
    assert_one_result(
        "scene: {size: [150, 70], steps: [{fill: {material: water, rect: [0, 50, 150, 20]}},"
        "{fill: {mix: {sand: 0.2}, rect: [60, 0, 40, 40]}},"
        "{actor: {name: a, at: [10, 5], size: [4, 9]}}, {steer: {name: a, walk: 1.3}},"
        "{actor: {name: b, at: [130, 5], size: [7, 7], density: 3000}},"
        "{at: 9, steer: {name: b, walk: -2}}]}",
        100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_falls_as_gravity_says_and_lands_with_an_event),
        cmocka_unit_test(it_walks_over_a_hill_either_way_and_stops_at_a_ledge_or_thin_wall),
        cmocka_unit_test(it_floats_as_archimedes_says_and_dives_and_loses_no_water),
        cmocka_unit_test(it_pushes_through_falling_sand_and_stands_on_a_heap),
        cmocka_unit_test(it_pushes_a_wooden_crate_and_not_an_iron_one),
        cmocka_unit_test(the_long_name_of_a_copy_is_cut_between_characters),
        cmocka_unit_test(it_feels_heat_and_mends_and_refuses_a_place_in_rock),
        cmocka_unit_test(actors_give_one_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
