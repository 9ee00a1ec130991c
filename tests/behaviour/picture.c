/* The picture: inks, light, layers, redrawing, scaling, field views and the summary. */
#include "support/keeping.h"

#define LOOKS                                                                                      \
    "patch: {empty: {color: '#000000'}}\n"                                                         \
    "materials:\n"                                                                                 \
    "  red: {color: '#c80000', grain: 0}\n"                                                        \
    "  speckle: {color: ['#0000c8', '#00c800'], grain: 0}\n"                                       \
    "  grit: {color: '#646464', grain: 1}\n"                                                       \
    "  haze: {color: '#c80000', grain: 0, opacity: 0.5}\n"                                         \
    "  bulb: {color: '#ff8000', grain: 0, glow: 1}\n"                                              \
    "  twinkle: {color: ['#ffffff', '#202020'], flicker: 0.5}\n"                                   \
    "  plain: {}\n"

enum { WIDTH = 200, HEIGHT = 100, CELLS = WIDTH * HEIGHT, COLOR = 0xFFFFFF };

static uint32_t pixels[HEIGHT][WIDTH], others[HEIGHT][WIDTH];
static const SiltImage image = {&pixels[0][0], WIDTH, HEIGHT, WIDTH};
static const SiltImage other_image = {&others[0][0], WIDTH, HEIGHT, WIDTH};

static SiltWorld *open_still(void) {
    return open_yaml(LOOKS "scene: {size: [200, 100], systems: [], params: {picture.relief: 0}}");
}

static uint32_t drawn_at(SiltWorld *world, int x, int y) {
    assert_true(silt_draw(world, &image));
    assert_int_equal(pixels[y][x] >> 24, 0xFF);
    return pixels[y][x] & COLOR;
}

static int red_at(int x, int y) {
    return pixels[y][x] >> 16 & 0xFF;
}

static int count_pixels(uint32_t color) {
    int count = 0;
    for (int i = 0; i < CELLS; i++) count += (image.pixels[i] & COLOR) == color;
    return count;
}

TEST(cells_show_their_ink_on_the_colour_of_empty) {
    SiltWorld *world = open_still();
    command(world, "fill: {material: red, rect: [190, 95, 10, 5]}");
    command(world, "fill: {material: haze, rect: [0, 0, 1, 1]}");
    command(world, "fill: {material: plain, rect: [1, 0, 1, 1]}");
    assert_int_equal(drawn_at(world, 0, 0), 0x640000);
    assert_true(red_at(1, 0) >= 0x50);
    assert_int_equal(count_pixels(0xC80000), 50);
    assert_int_equal(count_pixels(0), CELLS - 52);
    silt_close(world);
}

TEST(cells_share_out_the_inks_evenly) {
    SiltWorld *world = open_still();
    command(world, "fill: {material: speckle}");
    drawn_at(world, 0, 0);
    assert_int_equal(count_pixels(0xC8) + count_pixels(0xC800), CELLS);
    assert_near(count_pixels(0xC8), CELLS / 2.0, 4 * sqrt(CELLS / 4.0));
    silt_close(world);
}

TEST(grain_varies_brightness_by_a_fifth_and_can_be_turned_off) {
    SiltWorld *world = open_still();
    command(world, "fill: {material: grit}");
    drawn_at(world, 0, 0);
    int least = 255, most = 0;
    for (int x = 0; x < WIDTH; x++) {
        least = red_at(x, 9) < least ? red_at(x, 9) : least;
        most = red_at(x, 9) > most ? red_at(x, 9) : most;
    }
    assert_between(least, 80, 84);
    assert_between(most, 116, 120);
    command(world, "param: {name: picture.grain, value: 0}");
    drawn_at(world, 0, 0);
    assert_int_equal(count_pixels(0x646464), CELLS);
    silt_close(world);
}

TEST(relief_lights_top_edges_and_shades_undersides) {
    SiltWorld *world = open_still();
    command(world, "fill: {material: red, rect: [10, 16, 5, 16]}");
    command(world, "param: {name: picture.relief, value: 1}");
    assert_int_equal(drawn_at(world, 12, 20), 0xC80000);
    assert_true(red_at(12, 16) > 200 && red_at(12, 31) < 200);
    silt_close(world);
}

TEST(bloom_fades_alike_on_every_side_with_no_seam_between_tiles) {
    SiltWorld *world = open_still();
    command(world, "fill: {material: bulb, rect: [56, 44, 8, 8]}");
    drawn_at(world, 0, 0);
    assert_true(red_at(64, 48) > 30);
    for (int d = 0; d < 40; d++) {
        assert_true(red_at(64 + d + 1, 48) <= red_at(64 + d, 48));
        assert_near(red_at(55 - d, 48), red_at(64 + d, 48), 1);
        assert_near(red_at(60, 43 - d), red_at(64 + d, 48), 1);
        assert_near(red_at(60, 52 + d), red_at(64 + d, 48), 1);
    }
    assert_int_equal(pixels[48][104] & COLOR, 0);
    assert_int_equal(pixels[48][66] & 0xFF, 0);
    command(world, "param: {name: picture.bloom, value: 0}");
    assert_int_equal(drawn_at(world, 64, 48), 0);
    silt_close(world);
}

TEST(layers_lie_under_and_over_the_inks_and_their_light_spreads) {
    const char *plugin = BINARY_DIR "/tests/plugins/veneer.so";
    SiltWorld *world = must_open((SiltWorldDesc){
        .scene = yaml_source(
            LOOKS "scene: {size: [200, 100], systems: [veneer], params: {picture.relief: 0}}"),
        .plugins = &plugin,
        .plugin_count = 1});
    command(world, "fill: {material: red, rect: [0, 0, 2, 1]}");
    command(world, "fill: {material: haze, rect: [2, 0, 1, 1]}");
    assert_int_equal(drawn_at(world, 199, 99), 0x00C800);
    assert_int_equal(drawn_at(world, 0, 0), 0xC80000);
    assert_int_equal(drawn_at(world, 2, 0), 0x646400);
    command(world, "set: {field: lamp, value: 1, rect: [1, 0, 8, 8]}");
    assert_int_equal(drawn_at(world, 1, 0), 0xFF0000);
    assert_true(red_at(10, 4) > 20);
    command(world, "param: {name: veneer.enabled, value: false}");
    assert_int_equal(drawn_at(world, 1, 0), 0xC80000);
    assert_int_equal(drawn_at(world, 199, 99), 0);
    silt_close(world);
}

static bool covered(const SiltRect *rects, size_t count, int x, int y) {
    for (size_t i = 0; i < count; i++)
        if (x >= rects[i].x && x < rects[i].x + rects[i].width && y >= rects[i].y &&
            y < rects[i].y + rects[i].height)
            return true;
    return false;
}

TEST(redrawing_matches_a_whole_drawing_and_reports_all_that_changed) {
    static uint32_t before[HEIGHT][WIDTH];
    const char *scene =
        LOOKS "scene: {size: [200, 100], params: {air.enabled: false},\n"
              "  steps: [{fill: {material: lava, circle: [20, 10, 4]}},\n"
              "  {fill: {material: twinkle, rect: [190, 2, 8, 2]}},\n"
              "  {at: 20, fill: {material: bulb, rect: [125, 47, 3, 1]}},\n"
              "  {at: 25, fill: {material: empty, rect: [125, 47, 3, 1]}},\n"
              "  {at: 40, clear: {}}, {at: 40, fill: {material: sand, rect: [60, 0, 9, 9]}}]}";
    SiltWorld *stepwise = open_yaml("%s", scene), *whole = open_yaml("%s", scene);
    assert_true(silt_draw(stepwise, &image));
    for (int tick = 0; tick < 50; tick++) {
        silt_tick(stepwise);
        silt_tick(whole);
        memcpy(before, pixels, sizeof before);
        size_t count;
        const SiltRect *rects = silt_redraw(stepwise, &image, &count);
        assert_true(rects && silt_draw(whole, &other_image));
        assert_int_equal(memcmp(pixels, others, sizeof pixels), 0);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                if (before[y][x] != pixels[y][x]) assert_true(covered(rects, count, x, y));
        if (tick == 10) assert_false(covered(rects, count, 199, 99));
    }
    size_t count;
    assert_non_null(silt_redraw(stepwise, &image, &count));
    assert_int_equal(count, 0);
    silt_close(stepwise);
    silt_close(whole);
}

TEST(the_picture_is_the_same_on_any_machine_and_changes_no_result) {
    SiltWorldDesc desc = {.scene = yaml_source(BUSY_SCENE),
                          .width = WIDTH,
                          .height = HEIGHT,
                          .threads = 1,
                          .simd = SILT_SIMD_SCALAR};
    SiltWorld *unseen = must_open(desc);
    run_ticks(unseen, 30);
    uint64_t hash = silt_hash(unseen);
    assert_true(silt_draw(unseen, &other_image));
    for (SiltSimd simd = SILT_SIMD_SCALAR; silt_simd_name(simd); simd++) {
        if (!silt_simd_supported(simd)) continue;
        desc.simd = simd;
        desc.threads = 3;
        SiltWorld *watched = must_open(desc);
        for (int tick = 0; tick < 30; tick++) {
            silt_tick(watched);
            assert_true(silt_draw(watched, &image));
        }
        assert_int_equal(memcmp(pixels, others, sizeof pixels), 0);
        command(watched, "param: {name: picture.style, value: smooth}");
        assert_int_equal(silt_hash(watched), hash);
        silt_close(watched);
    }
    silt_close(unseen);
}

TEST(an_image_of_the_wrong_size_is_refused) {
    SiltWorld *world = open_still();
    assert_false(silt_draw(world, &(SiltImage){image.pixels, WIDTH, HEIGHT - 1, WIDTH}));
    assert_contains(reported(), "200 by 100");
    silt_close(world);
}

TEST(scaling_repeats_pixels_going_up_and_averages_going_down) {
    SiltWorld *world = open_still();
    uint32_t small[] = {0xFF000000, 0xFFC80000, 0xFF00C800, 0xFF0000C8};
    silt_scale(world, &(SiltImage){small, 2, 2, 2}, &image);
    for (int i = 0; i < 4; i++) assert_int_equal(count_pixels(small[i] & COLOR), CELLS / 4);
    assert_int_equal(pixels[49][100], small[1]);
    assert_int_equal(pixels[50][99], small[2]);
    silt_scale(world, &image, &(SiltImage){small, 1, 1, 1});
    assert_int_equal(small[0], 0xFF323232);
    silt_close(world);
}

TEST(the_smooth_style_rounds_a_grain_and_keeps_its_edge_sharp) {
    SiltWorld *world = open_still();
    command(world, "param: {name: picture.style, value: smooth}");
    uint32_t small[5][10];
    for (int i = 0; i < 50; i++) small[i / 10][i % 10] = i == 25 ? 0xFFC80000 : 0xFF000000;
    silt_scale(world, &(SiltImage){&small[0][0], 10, 5, 10}, &image);
    /* The cell is 20 pixels square, and a disc within it covers 314. */
    int inked = CELLS - count_pixels(0);
    assert_between(inked, 250, 400);
    assert_true(count_pixels(0xC80000) > inked * 2 / 3);
    assert_int_equal(pixels[40][100] & COLOR, 0);
    assert_int_equal(pixels[50][110] & COLOR, 0xC80000);
    silt_close(world);
}

TEST(a_field_view_runs_from_dark_to_light_over_its_legend) {
    SiltWorld *world = must_open((SiltWorldDesc){.scene = yaml_source("scene: {size: [200, 100]}"),
                                                 .plugins = KEEPSAKE_PLUGIN,
                                                 .plugin_count = 1});
    command(world, "set: {field: wear, value: 262, rect: [0, 0, 1, 1]}");
    command(world, "set: {field: wear, value: 107, rect: [1, 0, 1, 1]}");
    SiltLegend legend;
    assert_true(silt_draw_field(world, silt_find_field(world, "wear"), &image, &legend));
    assert_true(legend.low == 7 && legend.high == 262);
    assert_int_equal(pixels[0][0], legend.ramp[255]);
    assert_int_equal(pixels[0][1], legend.ramp[100]);
    assert_int_equal(pixels[99][199], legend.ramp[0]);
    for (int level = 0, last = -1; level < 256; level += 15) {
        uint32_t color = legend.ramp[level];
        int luma = 299 * (color >> 16 & 0xFF) + 587 * (color >> 8 & 0xFF) + 114 * (color & 0xFF);
        assert_true(luma > last);
        last = luma;
    }
    silt_tick(world);
    assert_true(silt_draw_field(world, silt_find_field(world, "tallies"), &image, &legend));
    assert_int_equal(count_pixels(legend.ramp[255] & COLOR), CELLS / 4);
    assert_int_equal(pixels[49][99], legend.ramp[255]);
    silt_close(world);
}

static void append(void *user, const char *text, size_t size) {
    strncat(user, text, size);
}

TEST(the_summary_says_what_is_where) {
    static char text[1 << 14];
    SiltWorld *world = must_open((SiltWorldDesc){.scene = yaml_source("scene: {size: [90, 60]}"),
                                                 .plugins = KEEPSAKE_PLUGIN,
                                                 .plugin_count = 1});
    silt_summarise(world, &(SiltWriter){append, text});
    assert_contains(text, "No cell holds a material.");
    command(world, "fill: {material: wall, rect: [0, 54, 90, 6]}");
    command(world, "fill: {material: wood, rect: [80, 2, 1, 1]}");
    run_ticks(world, 3);
    silt_summarise(world, &(SiltWriter){append, text});
    assert_contains(text, "90 by 60 cells seen from the side, walled in, at tick 3.\n"
                          "wall: 540 cells (10%), mostly along the bottom.\n"
                          "wood: 1 cell (under 1%), mostly at the top right.\n");
    assert_contains(text, "The keepsake has beaten 3 times.");
    assert_contains(text, "°C-like");
    assert_null(strstr(text, "energy"));
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_show_their_ink_on_the_colour_of_empty),
        cmocka_unit_test(cells_share_out_the_inks_evenly),
        cmocka_unit_test(grain_varies_brightness_by_a_fifth_and_can_be_turned_off),
        cmocka_unit_test(relief_lights_top_edges_and_shades_undersides),
        cmocka_unit_test(bloom_fades_alike_on_every_side_with_no_seam_between_tiles),
        cmocka_unit_test(layers_lie_under_and_over_the_inks_and_their_light_spreads),
        cmocka_unit_test(redrawing_matches_a_whole_drawing_and_reports_all_that_changed),
        cmocka_unit_test(the_picture_is_the_same_on_any_machine_and_changes_no_result),
        cmocka_unit_test(an_image_of_the_wrong_size_is_refused),
        cmocka_unit_test(scaling_repeats_pixels_going_up_and_averages_going_down),
        cmocka_unit_test(the_smooth_style_rounds_a_grain_and_keeps_its_edge_sharp),
        cmocka_unit_test(a_field_view_runs_from_dark_to_light_over_its_legend),
        cmocka_unit_test(the_summary_says_what_is_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
