/* A cell's own colour: it moves with matter, is drawn, and spreads through liquids. */
#include "support/keeping.h"
#include "support/pixels.h"

#define PLAIN                                                                                      \
    "materials: {brew: {move: liquid, color: '#000000'}, slab: {color: '#404040', grain: 0}}\n"

static int red_at(SiltWorld *world, int x, int y) {
    return (int)value_at(world, "tint", x, y) >> 16;
}

TEST(it_falls_with_its_grain_and_never_stains_the_air) {
    SiltWorld *world =
        open_yaml("scene: {size: [1, 20], steps: [\n"
                  "  {fill: {material: sand, tint: '#ff00aa', rect: [0, 0, 1, 1]}},\n"
                  "  {tint: {color: '#00ff00', over: [empty, water]}}]}");
    run_ticks(world, 60);
    for (int y = 0; y < 20; y++)
        assert_near(value_at(world, "tint", 0, y), y == 19 ? 0xFF00AA : 0, 0);
    assert_recording_repeats(world);
    command(world, "tint: {}");
    assert_near(value_at(world, "tint", 0, 19), 0, 0);
    silt_close(world);
}

TEST(it_is_drawn_in_place_of_the_materials_colour) {
    SiltWorld *world = open_yaml(PLAIN "scene: {size: [9, 9], steps: [{fill: {material: slab}},\n"
                                       "  {tint: {color: '#ff00aa', rect: [0, 0, 4, 9]}}]}");
    uint32_t *pixels = pixels_of(world);
    assert_int_equal(pixels[4 * 9 + 2] & 0xFFFFFF, 0xFF00AA);
    assert_int_equal(pixels[4 * 9 + 6] & 0xFFFFFF, 0x404040);
    free(pixels);
    silt_close(world);
}

/* The liquid is black, so the red in all its cells adds up to what was put in. */
TEST(dye_spreads_evenly_across_a_tile_border_and_none_is_lost) {
    SiltWorld *world = open_yaml(PLAIN "scene: {size: [128, 32], systems: [tint], steps: [\n"
                                       "  {fill: {material: brew}},\n"
                                       "  {tint: {color: '#ff0000', rect: [60, 12, 8, 8]}}]}");
    run_ticks(world, 400);
    double total = 0, across = 0, down = 0;
    for (int y = 0; y < 32; y++)
        for (int x = 0; x < 128; x++) {
            total += red_at(world, x, y);
            across += red_at(world, x, y) * (x - 63.5);
            down += red_at(world, x, y) * (y - 15.5);
        }
    assert_near(total, 64 * 255, 0);
    assert_near(across / total, 0, 0.5);
    assert_near(down / total, 0, 0.5);
    assert_between(red_at(world, 64, 16), 30, 160);
    assert_between(red_at(world, 72, 16), 5, 60);
    silt_close(world);
}

TEST(dye_stays_out_of_oil_and_behind_a_wall) {
    SiltWorld *world =
        open_yaml("scene: {size: [5, 1], systems: [tint], steps: [\n"
                  "  {map: {legend: {o: oil, w: water, s: salt_water, x: wall}, rows: [owsxw]}},\n"
                  "  {tint: {color: '#ff0000', rect: [1, 0, 1, 1]}}]}");
    run_ticks(world, 200);
    assert_true(red_at(world, 2, 0) > 100);
    assert_int_equal(red_at(world, 0, 0) + red_at(world, 3, 0) + red_at(world, 4, 0), 0);
    silt_close(world);
}

TEST(dye_freezes_with_water_and_does_not_boil_off_with_it) {
    SiltWorld *world = open_yaml("scene: {size: [1, 1], steps: [{fill: {material: water, tint: "
                                 "'#ff0000', temperature: -200}}]}");
    run_ticks(world, 20);
    assert_true(cell_is(world, 0, 0, "ice"));
    assert_int_equal(red_at(world, 0, 0), 255);
    command(world, "set: {field: temperature, value: 2000}");
    run_ticks(world, 20);
    assert_true(cell_is(world, 0, 0, "steam"));
    assert_int_equal(red_at(world, 0, 0), 0);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_falls_with_its_grain_and_never_stains_the_air),
        cmocka_unit_test(it_is_drawn_in_place_of_the_materials_colour),
        cmocka_unit_test(dye_spreads_evenly_across_a_tile_border_and_none_is_lost),
        cmocka_unit_test(dye_stays_out_of_oil_and_behind_a_wall),
        cmocka_unit_test(dye_freezes_with_water_and_does_not_boil_off_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
