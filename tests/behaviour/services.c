/* Services between plugins, and the SDK's helpers for a first plugin. */
#include "support/world.h"

static const char *const plugins[] = {BINARY_DIR "/tests/plugins/client.so",
                                      BINARY_DIR "/tests/plugins/rival.so"};

static SiltWorld *open_scene(const char *scene) {
    char text[512];
    snprintf(text, sizeof text,
             "materials: {brick4: {color: '#804020', heat_capacity: 4}}\nscene: {%s}", scene);
    SiltWorld *world = try_open((SiltWorldDesc){
        .scene = yaml_source(text), .plugins = plugins, .plugin_count = 2, .threads = 1});
    if (!world) fail_msg("%s", reported());
    return world;
}

static double ask(SiltWorld *world, const char *step) {
    command(world, "%s", step);
    return probe_value(world, "client.answer");
}

static void switch_plugin(SiltWorld *world, const char *name, bool on) {
    command(world, "param: {name: %s.enabled, value: %s}", name, on ? "true" : "false");
}

TEST(heat_warms_the_cell_at_a_point_by_its_capacity) {
    SiltWorld *world = open_scene("size: [40, 20], steps: [{fill: {material: brick4}}]");
    command(world, "client_heat: {at: [50%%, 10%%], amount: 100}");
    assert_near(value_at(world, "temperature", 20, 2), 20 + 100.0 / 4, 1e-4);
    assert_near(value_at(world, "temperature", 21, 2), 20, 0);
    command(world, "client_heat: {at: [-5, 900], amount: 100}");
    command(world, "client_heat: {at: [0, 0], amount: -1e6}");
    assert_near(value_at(world, "temperature", 0, 0), -273.15, 1e-3);
    silt_close(world);
}

/* A unit warms 0.3 mm of water by a degree, and the paper counts as 0.03 mm. */
TEST(heat_on_paper_is_shared_with_what_was_poured) {
    SiltWorld *world = open_scene("view: top, size: [16, 16]");
    assert_near(ask(world, "client_pour: {at: [3, 4], material: water, amount: 1.5}"), 1, 0);
    assert_near(ask(world, "client_pour: {at: [3, 4], material: water, amount: -0.53}"), 1, 0);
    assert_near(value_at(world, "depth", 3, 4), 0.97, 1e-6);
    command(world, "client_heat: {at: [3, 4], amount: 100}");
    assert_near(value_at(world, "temperature", 3, 4), 20 + 30, 1e-3);
    assert_near(ask(world, "client_pour: {at: [5, 4], material: sand, amount: 2}"), 1, 0);
    assert_near(value_at(world, "heap", 5, 4), 2, 0);
    assert_near(ask(world, "client_pour: {at: [5, 4], material: brick4, amount: 2}"), 0, 0);
    assert_near(ask(world, "client_pour: {at: [50, 4], material: water, amount: 2}"), 0, 0);
    silt_close(world);
}

TEST(the_wind_that_is_blown_is_read_back_until_the_air_is_switched_off) {
    SiltWorld *world = open_scene("size: [64, 64]");
    assert_near(ask(world, "client_wind: {at: [32, 32]}"), 0, 0);
    command(world, "client_gust: {at: [32, 32], amount: 2.5}");
    assert_near(ask(world, "client_wind: {at: [32, 32]}"), 2.5, 1e-5);
    assert_near(ask(world, "client_wind: {at: [32, 3200]}"), 0, 0);
    switch_plugin(world, "air", false);
    assert_near(ask(world, "client_wind: {at: [32, 32]}"), 0, 0);
    silt_close(world);
}

TEST(a_service_is_absent_where_the_scene_leaves_its_plugin_out) {
    SiltWorld *world = open_scene("size: [8, 8], systems: [client]");
    command(world, "client_heat: {at: [1, 1], amount: 100}");
    assert_near(value_at(world, "temperature", 1, 1), 20, 0);
    assert_near(ask(world, "client_version: {amount: 1}"), 0, 0);
    assert_near(ask(world, "client_pour: {at: [1, 1], material: water, amount: 1}"), 0, 0);
    silt_close(world);
}

/* At 4 cells a tick against 0.4 a tick each tick it would rise 20 cells in 10 ticks, but for drag.
 */
TEST(a_launched_grain_rises_as_its_speed_and_gravity_say) {
    SiltWorld *world = open_scene("size: [9, 40], systems: [client, blast, motion], steps: [{fill: "
                                  "{material: sand, rect: [4, 39, 1, 1]}}]");
    command(world, "client_launch: {at: [4, 39], amount: 4}");
    run_ticks(world, 10);
    assert_int_equal(count_in(world, "sand", (SiltRect){4, 39 - 21, 1, 9}), 1);
    silt_close(world);
}

TEST(the_highest_rank_that_is_switched_on_provides) {
    SiltWorld *world = open_scene("size: [32, 32], systems: [client, blast, rival], steps: [{fill: "
                                  "{material: sand, rect: [0, 16, 32, 16]}}]");
    command(world, "client_launch: {at: [1, 16], amount: 4}");
    assert_near(probe_value(world, "rival.launches"), 1, 0);
    assert_near(value_at(world, "flight", 1, 16), 0, 0);
    command(world, "blast: {center: [16, 16], radius: 5}");
    assert_true(probe_value(world, "rival.launches") > 10);
    assert_near(ask(world, "client_version: {amount: 7}"), 1, 0);
    assert_near(ask(world, "client_version: {amount: 8}"), 0, 0);

    switch_plugin(world, "rival", false);
    command(world, "client_launch: {at: [1, 16], amount: 4}");
    assert_true(value_at(world, "flight", 1, 16) != 0);
    assert_near(ask(world, "client_version: {amount: 7}"), 0, 0);
    silt_close(world);
}

TEST(the_cells_of_a_material_are_listed_once_each_in_reading_order) {
    SiltWorld *world =
        open_scene("size: [400, 100], steps: [{fill: {material: brick4, rect: [60, 10, 10, 12]}}, "
                   "{fill: {material: brick4, rect: [399, 99, 1, 1]}}]");
    assert_near(ask(world, "client_list: {at: [-9, -9], amount: 999, material: brick4}"), 121, 0);
    assert_near(ask(world, "client_list: {at: [0, 0], amount: 400, material: empty}"), 40000 - 121,
                0);
    assert_near(ask(world, "client_list: {at: [63, 15], amount: 2, material: brick4}"), 4, 0);
    assert_near(ask(world, "client_list: {at: [500, 0], amount: 9, material: empty}"), 0, 0);
    assert_near(ask(world, "client_list: {at: [0, 0], amount: 400, material: sand}"), 0, 0);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heat_warms_the_cell_at_a_point_by_its_capacity),
        cmocka_unit_test(heat_on_paper_is_shared_with_what_was_poured),
        cmocka_unit_test(the_wind_that_is_blown_is_read_back_until_the_air_is_switched_off),
        cmocka_unit_test(a_service_is_absent_where_the_scene_leaves_its_plugin_out),
        cmocka_unit_test(a_launched_grain_rises_as_its_speed_and_gravity_say),
        cmocka_unit_test(the_highest_rank_that_is_switched_on_provides),
        cmocka_unit_test(the_cells_of_a_material_are_listed_once_each_in_reading_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
