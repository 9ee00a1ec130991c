/* Shading: flames, clouds, liquids and shocks as the side view draws them. */
#include "support/keeping.h"

enum { WIDTH = 333, HEIGHT = 150, RED = 16, GREEN = 8, BLUE = 0 };

static uint32_t pixels[HEIGHT][WIDTH], others[HEIGHT][WIDTH];
static const SiltImage image = {&pixels[0][0], WIDTH, HEIGHT, WIDTH};
static const SiltImage other_image = {&others[0][0], WIDTH, HEIGHT, WIDTH};

static SiltWorld *draw_still(const char *params, const char *steps) {
    SiltWorld *world =
        open_yaml("patch: {empty: {color: '#000000'}}\n"
                  "materials:\n"
                  "  fume: {color: '#00c800', move: gas, opacity: 0.5, grain: 0}\n"
                  "  gnat: {extends: fume, drawn_as: cells}\n"
                  "  slab: {color: '#c8c8c8', grain: 0}\n"
                  "scene: {size: [333, 150], params: {picture.relief: 0, %s}, steps: [%s]}",
                  params, steps);
    assert_true(silt_draw(world, &image));
    return world;
}

/* The mean of one channel over a rectangle. */
static double level(int shift, int left, int top, int width, int height) {
    double sum = 0;
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++) sum += pixels[y][x] >> shift & 0xFF;
    return sum / (width * height);
}

TEST(scattered_fire_joins_into_a_flame_with_a_pale_core_and_red_tips) {
    SiltWorld *world =
        draw_still("picture.bloom: 0", "{fill: {mix: {fire: 0.5}, rect: [40, 100, 200, 30]}}");
    for (int x = 50; x < 230; x++) assert_true(level(RED, x, 112, 1, 1) > 200);
    assert_true(level(GREEN, 50, 108, 180, 10) > 0.75 * level(RED, 50, 108, 180, 10));
    assert_true(level(RED, 50, 88, 180, 5) > 0);
    assert_true(level(GREEN, 50, 88, 180, 5) < 0.45 * level(RED, 50, 88, 180, 5));
    assert_true(level(RED, 0, 0, WIDTH, 80) == 0);
    silt_close(world);
}

TEST(a_flame_keeps_its_own_hue_and_a_hotter_one_is_paler) {
    SiltWorld *world =
        draw_still("picture.bloom: 0",
                   "{fill: {mix: {blue_fire: 0.2}, rect: [10, 10, 300, 30]}},"
                   "{fill: {mix: {fire: 0.2}, rect: [10, 60, 300, 30], temperature: 450}},"
                   "{fill: {mix: {fire: 0.2}, rect: [10, 110, 300, 30], temperature: 1300}}");
    assert_true(level(BLUE, 10, 10, 300, 30) > 2 * level(RED, 10, 10, 300, 30));
    assert_true(level(GREEN, 10, 110, 300, 30) > 1.5 * level(GREEN, 10, 60, 300, 30));
    silt_close(world);
}

TEST(fire_warms_the_colour_of_a_day_sky) {
    SiltWorld *world =
        draw_still("scenery.sky: day", "{fill: {material: fire, rect: [40, 100, 30, 30]}}");
    assert_true(level(RED, 76, 115, 4, 4) > level(RED, 130, 115, 4, 4) + 10);
    assert_true(level(BLUE, 76, 115, 4, 4) < level(BLUE, 130, 115, 4, 4) - 5);
    silt_close(world);
}

TEST(a_thin_gas_is_a_cloud_of_its_colour_that_stays_in_its_vessel) {
    for (int x = 40; x < 42; x++) {
        char steps[300];
        snprintf(steps, sizeof steps,
                 "{fill: {material: slab, rect: [%d, %d, 52, 52]}}, {fill: {material: empty, rect: "
                 "[%d, %d, 50, 50]}},"
                 "{fill: {mix: {fume: 0.2}, rect: [%d, %d, 50, 50]}}",
                 x, x, x + 1, x + 1, x + 1, x + 1);
        SiltWorld *world = draw_still("", steps);
        for (int i = 1; i <= 50; i++) assert_true(level(GREEN, x + i, 60, 1, 1) > 40);
        assert_true(level(RED, x + 1, x + 1, 50, 50) == 0);
        assert_true(level(GREEN, 0, 0, WIDTH, x) + level(GREEN, 0, 0, x, HEIGHT) == 0);
        assert_true(level(GREEN, x + 52, 0, 30, HEIGHT) + level(GREEN, 0, x + 52, WIDTH, 30) == 0);
        silt_close(world);
    }
}

TEST(a_style_or_a_key_shows_every_cell_and_no_more) {
    static const char *const cases[][2] = {
        {"shading.style: cells", "{fill: {material: fume, rect: [64, 16, 1, 1]}}"},
        {"", "{fill: {material: gnat, rect: [64, 16, 1, 1]}}"}};
    for (int i = 0; i < 2; i++) {
        SiltWorld *world = draw_still(cases[i][0], cases[i][1]);
        assert_int_equal(pixels[16][64], 0xFF006400);
        assert_near(level(GREEN, 0, 0, WIDTH, HEIGHT) * WIDTH * HEIGHT, 0x64, 1e-6);
        silt_close(world);
    }
}

TEST(water_is_lit_on_top_darkens_with_depth_and_wets_the_ground) {
    SiltWorld *world = draw_still("", "{fill: {material: slab, rect: [0, 130, 333, 20]}}, {fill: "
                                      "{material: water, rect: [0, 30, 200, 100]}}");
    assert_true(level(GREEN, 20, 30, 150, 1) > level(GREEN, 20, 32, 150, 1) + 15);
    for (int y = 32; y < 100; y += 16)
        assert_true(level(GREEN, 20, y, 150, 16) > level(GREEN, 20, y + 16, 150, 16));
    assert_true(level(GREEN, 20, 130, 150, 1) < 180);
    assert_true(level(GREEN, 20, 140, 150, 1) == 200 && level(GREEN, 230, 130, 100, 1) == 200);
    silt_close(world);
}

TEST(fast_water_foams_and_throws_mist_and_still_water_does_not) {
    SiltWorld *world =
        draw_still("", "{fill: {material: water, rect: [20, 30, 4, 100]}},"
                       "{fill: {material: water, rect: [84, 30, 4, 100], velocity: [0, 5]}}");
    assert_true(level(RED, 84, 30, 4, 100) > level(RED, 20, 30, 4, 100) + 40);
    assert_true(level(BLUE, 88, 30, 2, 100) > 10 && level(BLUE, 24, 30, 2, 100) == 0);
    silt_close(world);
}

TEST(a_step_in_pressure_glows_and_an_even_pressure_does_not) {
    SiltWorld *world = draw_still("picture.bloom: 0",
                                  "{set: {field: pressure, value: 2, rect: [0, 0, 100, 150]}}");
    assert_true(level(BLUE, 99, 10, 2, 100) > 100);
    assert_true(level(BLUE, 0, 0, 97, HEIGHT) + level(BLUE, 103, 0, 200, HEIGHT) == 0);
    silt_close(world);
}

static const char *const LIVELY =
    "scene: {size: [333, 150], steps: [{fill: {material: wall, rect: [200, 40, 3, 110]}},"
    "{fill: {material: water, rect: [203, 45, 130, 105]}}, {fill: {material: oil, rect: [100, 140, "
    "60, 10]}},"
    "{fill: {material: fire, rect: [120, 136, 16, 4]}}, {fill: {material: lava, rect: [0, 144, 30, "
    "6]}},"
    "{at: 4, fill: {material: water, circle: [10, 120, 5]}}, {at: 9, fill: {material: wall, rect: "
    "[250, 16, 9, 29]}},"
    "{at: 14, fill: {material: blue_fire, rect: [60, 17, 4, 4]}}, {at: 27, clear: {}}]}";

TEST(redrawing_on_any_machine_matches_a_whole_drawing_and_changes_no_result) {
    for (SiltSimd simd = SILT_SIMD_SCALAR; silt_simd_name(simd); simd++) {
        if (!silt_simd_supported(simd)) continue;
        SiltWorld *whole = must_open((SiltWorldDesc){.scene = yaml_source(LIVELY), .threads = 1});
        SiltWorld *stepwise =
            must_open((SiltWorldDesc){.scene = yaml_source(LIVELY), .threads = 2, .simd = simd});
        for (int tick = 0; tick < 30; tick++) {
            silt_tick(whole);
            silt_tick(stepwise);
            size_t count;
            assert_non_null(silt_redraw(stepwise, &image, &count));
            if (tick % 3) continue;
            assert_true(silt_draw(whole, &other_image));
            assert_int_equal(memcmp(pixels, others, sizeof pixels), 0);
            command(whole, "param: {name: shading.style, value: cells}");
            assert_int_equal(silt_hash(whole), silt_hash(stepwise));
            command(whole, "param: {name: shading.style, value: natural}");
        }
        silt_close(whole);
        silt_close(stepwise);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scattered_fire_joins_into_a_flame_with_a_pale_core_and_red_tips),
        cmocka_unit_test(a_flame_keeps_its_own_hue_and_a_hotter_one_is_paler),
        cmocka_unit_test(fire_warms_the_colour_of_a_day_sky),
        cmocka_unit_test(a_thin_gas_is_a_cloud_of_its_colour_that_stays_in_its_vessel),
        cmocka_unit_test(a_style_or_a_key_shows_every_cell_and_no_more),
        cmocka_unit_test(water_is_lit_on_top_darkens_with_depth_and_wets_the_ground),
        cmocka_unit_test(fast_water_foams_and_throws_mist_and_still_water_does_not),
        cmocka_unit_test(a_step_in_pressure_glows_and_an_even_pressure_does_not),
        cmocka_unit_test(redrawing_on_any_machine_matches_a_whole_drawing_and_changes_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
