/* The scenery: it only draws, a frame follows from the world alone, and each part does its job. */
#include "support/world.h"

enum { WIDTH = 150, HEIGHT = 90, PIXELS = WIDTH * HEIGHT };
enum { BLACK = 0x000000, WHITE = 0xFFFFFF, RED = 0xFF0000, BLUE = 0x0000FF, GREY = 0x808080 };

/* Flat inks on black, with nothing that moves unless a test asks for it. */
#define STAGE                                                                                      \
    "patch: {empty: {color: '#000000'}}\n"                                                         \
    "materials:\n"                                                                                 \
    "  ruddle: {color: '#ff0000', grain: 0}\n"                                                     \
    "  putty: {color: '#808080', grain: 0}\n"                                                      \
    "  dew: {color: '#0000ff', grain: 0, move: liquid}\n"                                          \
    "  bulb: {color: '#ff8000', grain: 0, glow: 1}\n"                                              \
    "scene:\n  size: [150, 90]\n  systems: []\n"                                                   \
    "  params: {picture: {relief: 0, bloom: 0}, shading: {style: cells}, scenery: {%s}}\n  "       \
    "steps: [%s]\n"

#define EVERYTHING                                                                                 \
    "sky: dusk, horizon: 0.7, hills: 0.4, clouds: 0.6, lightning: 1, fire: 0.5, shade: 0.6, "      \
    "shadows: 0.5, shafts: 0.5, fog: 0.5, haze: 1, reflection: 0.8, glints: 0.7, foam: 0.8, "      \
    "falls: 0.9, rain: 0.5, snow: 0.5, motes: 0.5, fireflies: 0.5, leaves: 0.5"
#define LANDSCAPE(more)                                                                            \
    "scene:\n  size: [150, 90]\n  seed: 7\n" more "  params: {scenery: {" EVERYTHING "}}\n"        \
    "  steps:\n"                                                                                   \
    "    - fill: {material: water, rect: [0, 70%, 100%, 30%]}\n"                                   \
    "    - fill: {material: wall, rect: [70%, 50%, 30%, 50%]}\n"                                   \
    "    - fill: {material: lava, rect: [75%, 50%, 20%, 10%]}\n"                                   \
    "    - {every: 1, fill: {material: water, rect: [20%, 10%, 2%, 2%]}}\n"
#define LAKE "{fill: {material: dew, rect: [0, 50, 150, 40]}}"

typedef struct Frame {
    uint32_t pixels[PIXELS];
} Frame;

static Frame first, second;

static void draw(SiltWorld *world, Frame *frame) {
    assert_true(silt_draw(world, &(SiltImage){frame->pixels, WIDTH, HEIGHT, WIDTH}));
}

static uint32_t at(const Frame *frame, int x, int y) {
    return frame->pixels[y * WIDTH + x] & WHITE;
}

static int red_at(const Frame *frame, int x, int y) {
    return (int)(at(frame, x, y) >> 16);
}

static int pixels_but(const Frame *frame, uint32_t color, SiltRect rect) {
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) count += at(frame, x, y) != color;
    return count;
}

static int colors_in(const Frame *frame, SiltRect rect) {
    static uint32_t seen[PIXELS];
    int count = 0;
    for (int i = 0; i < rect.width * rect.height; i++) {
        seen[count] = at(frame, rect.x + i % rect.width, rect.y + i / rect.width);
        int match = 0;
        while (seen[match] != seen[count]) match++;
        count += match == count;
    }
    return count;
}

/* Draws the stage at tick 0 into `first`, and after some ticks into `second`. */
static void stage(const char *settings, const char *steps, int ticks) {
    SiltWorld *world = open_yaml(STAGE, settings, steps);
    draw(world, &first);
    run_ticks(world, ticks);
    draw(world, &second);
    silt_close(world);
}

static const SiltRect ALL = {0, 0, WIDTH, HEIGHT};

/* ---- It only draws ---- */

TEST(the_hash_is_the_same_with_it_on_or_off) {
    const char *off = "scenery.enabled=false";
    SiltWorld *with = open_yaml("%s", LANDSCAPE(""));
    SiltWorld *without = try_open(
        (SiltWorldDesc){.scene = yaml_source(LANDSCAPE("")), .settings = &off, .setting_count = 1});
    for (int tick = 0; tick < 40; tick++) {
        draw(with, &first);
        silt_tick(with);
        silt_tick(without);
    }
    assert_true(silt_hash(with) == silt_hash(without));
    draw(without, &second);
    assert_memory_not_equal(&first, &second, sizeof first);
    silt_close(with);
    silt_close(without);
}

/* One world is drawn on every tick, and the others only at the end. */
TEST(a_frame_depends_on_neither_earlier_frames_nor_threads_nor_instructions) {
    enum { TICKS = 75 };
    SiltWorld *watched = open_yaml("%s", LANDSCAPE(""));
    for (int tick = 0; tick < TICKS; tick++) {
        silt_tick(watched);
        draw(watched, &first);
    }
    silt_close(watched);
    for (SiltSimd simd = SILT_SIMD_SCALAR; silt_simd_name(simd); simd++) {
        if (!silt_simd_supported(simd)) continue;
        SiltWorld *world = try_open((SiltWorldDesc){.scene = yaml_source(LANDSCAPE("")),
                                                    .simd = simd,
                                                    .threads = (int)simd + 1,
                                                    .no_sleep = simd == SILT_SIMD_SCALAR});
        run_ticks(world, TICKS);
        draw(world, &second);
        assert_memory_equal(&first, &second, sizeof first);
        silt_close(world);
    }
}

TEST(a_save_a_recording_and_a_rewind_give_the_same_frame) {
    SiltWorld *world = open_yaml("%s", LANDSCAPE("  palette: ['#102030', '#c04020', '#f0e0a0']\n"));
    assert_true(silt_keep_history(world, 16 << 20));
    run_ticks(world, 30);
    draw(world, &first);
    assert_true(silt_save(world, "scenery.silt") && silt_write_recording(world, "scenery.yaml"));
    run_ticks(world, 9);
    draw(world, &second);
    assert_true(silt_seek(world, 30));
    draw(world, &second);
    assert_memory_equal(&first, &second, sizeof first);
    silt_close(world);
    for (int recorded = 0; recorded < 2; recorded++) {
        world =
            try_open((SiltWorldDesc){.scene.path = recorded ? "./scenery.yaml" : "scenery.silt"});
        run_ticks(world, recorded ? 30 : 0);
        draw(world, &second);
        assert_memory_equal(&first, &second, sizeof first);
        silt_close(world);
    }
}

/* Long enough for lightning. Stars, clouds, flames, firelight and shade each change on their own.
 */
TEST(a_frame_that_builds_on_the_last_is_the_same_as_one_drawn_afresh) {
    static const char *const looks[] = {
        "sky: night, horizon: 0.7, hills: 0.3, shade: 0.8, snow: 0.5",
        "sky: day, clouds: 0.6, wind: 1, shadows: 1, shade: 0.6, fog: 0.5",
        "sky: storm, lightning: 1, rain: 0.5", EVERYTHING};
    const char *steps = "{fill: {material: putty, rect: [0, 60, 150, 30]}}, "
                        "{at: 9, fill: {material: bulb, rect: [50, 20, 8, 8]}}, "
                        "{at: 20, fill: {material: empty, rect: [40, 0, 20, 90]}}, "
                        "{at: 40, fill: {material: dew, rect: [40, 60, 20, 30]}}";
    for (size_t i = 0; i < sizeof looks / sizeof *looks; i++) {
        SiltWorld *stepwise = open_yaml(STAGE, looks[i], steps),
                  *whole = open_yaml(STAGE, looks[i], steps);
        for (int tick = 0; tick < 190; tick++) {
            size_t changes;
            silt_tick(stepwise);
            silt_tick(whole);
            assert_non_null(
                silt_redraw(stepwise, &(SiltImage){first.pixels, WIDTH, HEIGHT, WIDTH}, &changes));
            draw(whole, &second);
            if (memcmp(&first, &second, sizeof first) != 0) fail_msg("%s: tick %d", looks[i], tick);
        }
        silt_close(stepwise);
        silt_close(whole);
    }
}

TEST(unused_scenery_leaves_a_still_picture_alone) {
    SiltWorld *world = open_yaml(STAGE, "rain: 1", LAKE);
    SiltImage image = {first.pixels, WIDTH, HEIGHT, WIDTH};
    size_t changes;
    draw(world, &first);
    command(world, "param: {name: scenery.rain, value: 0}");
    assert_non_null(silt_redraw(world, &image, &changes));
    assert_int_equal(pixels_but(&first, BLACK, (SiltRect){0, 0, WIDTH, 50}), 0);
    silt_tick(world);
    assert_non_null(silt_redraw(world, &image, &changes));
    assert_int_equal(changes, 0);
    silt_close(world);
}

TEST(any_size_and_any_extreme_draws_opaque_pixels) {
    static const int sizes[][2] = {{1, 1}, {1, 70}, {70, 1}, {9, 7}, {65, 17}, {300, 40}};
    static const char *const extremes[][4] = {
        {"scenery.horizon=0", "scenery.wind=-1", "scenery.sun_y=1", "scenery.fog_height=0"},
        {"scenery.horizon=1", "scenery.fire=1", "scenery.ripple=1", "scenery.sun_x=0"}};
    for (size_t i = 0; i < 2 * sizeof sizes / sizeof *sizes; i++) {
        int width = sizes[i / 2][0], height = sizes[i / 2][1];
        SiltWorld *world = try_open((SiltWorldDesc){.scene = yaml_source(LANDSCAPE("")),
                                                    .width = width,
                                                    .height = height,
                                                    .threads = 1,
                                                    .simd = SILT_SIMD_SCALAR,
                                                    .settings = extremes[i % 2],
                                                    .setting_count = 4});
        uint32_t *pixels = malloc(sizeof *pixels * width * height);
        for (int frame = 0; frame < 16; frame++) {
            run_ticks(world, 10);
            assert_true(silt_draw(world, &(SiltImage){pixels, width, height, width}));
            for (int k = 0; k < width * height; k++) assert_true(pixels[k] >> 24 == 0xFF);
        }
        free(pixels);
        silt_close(world);
    }
}

/* ---- Water ---- */

/* Rows 40 to 44 lie 9 to 5 rows over the last of the air, so they show in rows 59 to 55. */
TEST(water_mirrors_what_stands_above_its_shore_even_under_a_boat) {
    stage("reflection: 1, ripple: 0",
          LAKE ", {fill: {material: ruddle, rect: [20, 40, 10, 5]}},"
               "{fill: {material: putty, rect: [10, 50, 30, 3]}}",
          0);
    for (int y = 53; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(red_at(&first, x, y) > 0, x >= 20 && x < 30 && y >= 55 && y < 60);
    assert_int_equal(at(&first, 25, 42), RED);
    assert_true(red_at(&first, 25, 55) > red_at(&first, 25, 59));
}

TEST(each_pool_has_its_own_shore) {
    stage("reflection: 1, ripple: 0",
          LAKE ", {fill: {material: dew, rect: [100, 20, 40, 10]}},"
               "{fill: {material: ruddle, rect: [110, 17, 5, 1]}}",
          0);
    for (int y = 20; y < 30; y++) assert_int_equal(red_at(&first, 112, y) > 0, y == 22);
}

static int reflection_start(const Frame *frame, int y) {
    int x = 0;
    while (x < WIDTH && !red_at(frame, x, y)) x++;
    return x;
}

TEST(each_row_of_a_reflection_sways_as_a_whole) {
    stage("reflection: 1, ripple: 1", LAKE ", {fill: {material: ruddle, rect: [60, 0, 10, 50]}}",
          20);
    int shifted = 0, moved = 0;
    for (int y = 50; y < 80; y++) {
        int start = reflection_start(&first, y);
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(red_at(&first, x, y) > 0, x >= start && x < start + 10);
        shifted += start != 60;
        moved += start != reflection_start(&second, y);
    }
    assert_true(shifted > 15 && moved > 15);
}

TEST(glints_and_foam_cycle_on_the_water_and_not_below) {
    static const char *const settings[] = {"glints: 1", "foam: 1"};
    for (int i = 0; i < 2; i++) {
        stage(settings[i], LAKE, 20);
        assert_true(pixels_but(&first, BLUE, (SiltRect){0, 50, WIDTH, 12}) > 10);
        assert_int_equal(pixels_but(&first, BLUE, (SiltRect){0, 65, WIDTH, 25}), 0);
        assert_int_equal(pixels_but(&first, BLACK, (SiltRect){0, 0, WIDTH, 50}), 0);
        assert_memory_not_equal(&first, &second, sizeof first);
    }
}

TEST(the_inks_of_a_fall_run_down_a_cell_a_tick) {
    stage("falls: 1", "{fill: {material: dew, rect: [70, 0, 4, 90]}}", 3);
    assert_true(colors_in(&first, (SiltRect){71, 10, 1, 60}) > 4);
    for (int y = 10; y < 70; y++) assert_int_equal(at(&second, 71, y + 3), at(&first, 71, y));
}

/* ---- Weather ---- */

TEST(all_weather_moves_and_none_is_matter) {
    static const char *const kinds[] = {"rain: 1", "snow: 1", "motes: 1", "fireflies: 1",
                                        "leaves: 1"};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        stage(kinds[i], "{fill: {material: putty, rect: [0, 70, 150, 20]}}", 30);
        assert_between(pixels_but(&first, BLACK, (SiltRect){0, 0, WIDTH, 70}), 4, PIXELS / 8.0);
        assert_int_equal(pixels_but(&first, GREY, (SiltRect){0, 70, WIDTH, 20}), 0);
        assert_memory_not_equal(&first, &second, sizeof first);
    }
}

TEST(a_roof_keeps_off_rain_and_snow) {
    stage("rain: 1, snow: 1, wind: 1", "{fill: {material: putty, rect: [40, 30, 70, 1]}}", 0);
    assert_int_equal(pixels_but(&first, BLACK, (SiltRect){40, 31, 70, 59}), 0);
    assert_true(pixels_but(&first, BLACK, (SiltRect){0, 31, 40, 59}) > 20);
}

/* ---- Layers ---- */

/* Dithered fog has at most four thicknesses: none, a quarter, a half and three quarters. */
TEST(fog_lies_low_and_is_smooth_or_dithered) {
    stage("fog: 0.7, fog_height: 0.5", "", 0);
    assert_int_equal(pixels_but(&first, BLACK, (SiltRect){0, 0, WIDTH, 36}), 0);
    assert_int_equal(pixels_but(&first, BLACK, (SiltRect){0, 80, WIDTH, 10}), WIDTH * 10);
    assert_true(colors_in(&first, ALL) > 30);
    stage("fog: 0.7, fog_style: dithered", "", 0);
    assert_between(colors_in(&first, ALL), 2, 4);
}

TEST(clouds_drift_with_the_wind_and_shade_the_ground) {
    const char *ground = "{fill: {material: putty, rect: [0, 80, 150, 10]}}";
    const SiltRect floor = {0, 80, WIDTH, 10};
    stage("clouds: 0.6, wind: 0", ground, 60);
    assert_true(pixels_but(&first, BLACK, (SiltRect){0, 0, WIDTH, 60}) > 1000);
    assert_memory_equal(&first, &second, sizeof first);
    assert_int_equal(pixels_but(&first, GREY, floor), 0);
    stage("clouds: 0.6, wind: 1, shadows: 1", ground, 60);
    assert_memory_not_equal(&first.pixels[80 * WIDTH], &second.pixels[80 * WIDTH], WIDTH * 4);
    for (int x = 0; x < WIDTH; x++) assert_between(red_at(&first, x, 85), 0x3E, 0x80);
}

TEST(matter_blocks_shafts_of_light) {
    stage("shafts: 1, sun_y: 0", "{fill: {material: putty, rect: [0, 40, 150, 16]}}", 0);
    assert_true(pixels_but(&first, BLACK, (SiltRect){0, 10, WIDTH, 26}) > 500);
    assert_int_equal(pixels_but(&first, BLACK, (SiltRect){0, 56, WIDTH, 34}), 0);
}

/* The stripes are shown through the air, so they are hills: the haze bends their outline. */
TEST(air_shimmers_over_hot_cells_only) {
    const char *hot = "{fill: {material: putty, rect: [0, 60, 40, 8], temperature: 300}}";
    static Frame still;
    stage("sky: day, hills: 0.6", hot, 0);
    still = first;
    stage("sky: day, hills: 0.6, haze: 1", hot, 0);
    int bent = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            if (at(&first, x, y) == at(&still, x, y)) continue;
            assert_true(x < 40 && y < 72);
            bent++;
        }
    assert_true(bent > 10);
}

TEST(in_the_dark_what_glows_or_is_red_hot_lights_what_is_near) {
    static const char *const lamps[] = {"material: bulb", "material: ruddle, temperature: 1000"};
    for (int i = 0; i < 2; i++) {
        char steps[256];
        snprintf(
            steps, sizeof steps,
            "{fill: {material: putty, rect: [0, 60, 150, 2]}}, {fill: {%s, rect: [8, 48, 8, 8]}}",
            lamps[i]);
        stage("darkness: 1", steps, 0);
        assert_true(red_at(&first, 12, 60) > 0x60);
        assert_true(red_at(&first, 12, 60) > red_at(&first, 50, 60));
        assert_true(red_at(&first, 50, 60) > red_at(&first, 140, 60));
        assert_true(red_at(&first, 140, 60) < 0x18);
        assert_true(red_at(&first, 12, 60) > 2 * (int)(at(&first, 12, 60) & 0xFF));
        stage("darkness: 1, firelight: 0", steps, 0);
        assert_int_equal(at(&first, 12, 60), at(&first, 140, 60));
    }
}

TEST(lightning_flashes_once_in_three_seconds) {
    SiltWorld *world = open_yaml(STAGE, "sky: storm, lightning: 1", "");
    int flashes = 0, before = UINT8_MAX;
    for (int frame = 0; frame < 3 * 180 / 6; frame++, run_ticks(world, 6)) {
        draw(world, &first);
        flashes += red_at(&first, 0, 0) > before;
        before = red_at(&first, 0, 0);
    }
    assert_int_equal(flashes, 3);
    silt_close(world);
}

/* ---- The backdrop fire ---- */

TEST(the_fire_has_37_levels_and_burns_behind_the_cells) {
    stage("fire: 0.7", "{fill: {material: putty, rect: [0, 70, 10, 20]}}", 4);
    assert_int_equal(colors_in(&first, (SiltRect){10, 0, WIDTH - 10, HEIGHT}), 37);
    assert_int_equal(colors_in(&first, (SiltRect){10, HEIGHT - 1, WIDTH - 10, 1}), 1);
    assert_int_equal(at(&first, 5, 80), GREY);
    assert_int_equal(at(&first, 75, 0), BLACK);
    assert_memory_not_equal(&first, &second, sizeof first);
}

/* The shift at which a row is most like one lower down, over several frames. */
static int lean_of(const char *settings) {
    enum { REACH = 8, RISE = 5 };
    long misfits[2 * REACH + 1] = {0};
    SiltWorld *world = open_yaml(STAGE, settings, "");
    for (int frame = 0; frame < 20; frame++) {
        draw(world, &first);
        run_ticks(world, 2 * RISE);
        draw(world, &second);
        for (int shift = -REACH; shift <= REACH; shift++)
            for (int x = REACH; x < WIDTH - REACH; x++)
                misfits[shift + REACH] +=
                    abs((int)(at(&first, x, 72) >> 8 & 0xFF) -
                        (int)(at(&second, x + shift, 72 - RISE) >> 8 & 0xFF) - 25);
    }
    silt_close(world);
    int best = 0;
    for (int i = 0; i <= 2 * REACH; i++) best = misfits[i] < misfits[best] ? i : best;
    return best - REACH;
}

/* A flame rises a row in two ticks, and a full wind carries it a cell for each row. */
TEST(wind_carries_the_fire_sideways) {
    assert_near(lean_of("fire: 0.8, wind: 0"), 0, 1);
    assert_near(lean_of("fire: 0.8, wind: 1"), 5, 1);
    assert_near(lean_of("fire: 0.8, wind: -1"), -5, 1);
}

/* ---- Palettes ---- */

TEST(every_pixel_is_an_ink_of_the_palette) {
    SiltWorld *world = open_yaml("%s", LANDSCAPE("  palette: ['#102030', '#c04020', '#f0e0a0']\n"));
    for (int frame = 0; frame < 6; frame++, run_ticks(world, 20)) {
        draw(world, &first);
        assert_int_equal(pixels_but(&first, 0x102030, ALL) + pixels_but(&first, 0xC04020, ALL) +
                             pixels_but(&first, 0xF0E0A0, ALL),
                         2 * PIXELS);
        assert_int_equal(colors_in(&first, ALL), 3);
    }
    command(world, "param: {name: scenery.palette, value: moss}");
    draw(world, &first);
    assert_int_equal(colors_in(&first, ALL), 4);
    command(world, "param: {name: scenery.palette, value: none}");
    draw(world, &first);
    assert_true(colors_in(&first, ALL) > 256);
    silt_close(world);
}

/* Mid grey lies about halfway between the two inks. */
TEST(dithering_mixes_inks_in_proportion) {
    stage("palette: ink, dither: 1", "{fill: {material: putty}}", 0);
    assert_near(pixels_but(&first, 0x14121C, ALL), PIXELS / 2.0, PIXELS / 12.0);
    stage("palette: ink, dither: 0", "{fill: {material: putty}}", 0);
    assert_int_equal(colors_in(&first, ALL), 1);
}

TEST(mistakes_are_named) {
    assert_contains(refusal("scene: {params: {scenery: {sky: nigth}}}"), "night");
    assert_contains(refusal("scene: {params: {scenery: {rian: 1}}}"), "scenery.rain");
    assert_contains(refusal("scene: {palette: ['#000000']}"), "palette");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_is_the_same_with_it_on_or_off),
        cmocka_unit_test(a_frame_depends_on_neither_earlier_frames_nor_threads_nor_instructions),
        cmocka_unit_test(a_save_a_recording_and_a_rewind_give_the_same_frame),
        cmocka_unit_test(a_frame_that_builds_on_the_last_is_the_same_as_one_drawn_afresh),
        cmocka_unit_test(unused_scenery_leaves_a_still_picture_alone),
        cmocka_unit_test(any_size_and_any_extreme_draws_opaque_pixels),
        cmocka_unit_test(water_mirrors_what_stands_above_its_shore_even_under_a_boat),
        cmocka_unit_test(each_pool_has_its_own_shore),
        cmocka_unit_test(each_row_of_a_reflection_sways_as_a_whole),
        cmocka_unit_test(glints_and_foam_cycle_on_the_water_and_not_below),
        cmocka_unit_test(the_inks_of_a_fall_run_down_a_cell_a_tick),
        cmocka_unit_test(all_weather_moves_and_none_is_matter),
        cmocka_unit_test(a_roof_keeps_off_rain_and_snow),
        cmocka_unit_test(fog_lies_low_and_is_smooth_or_dithered),
        cmocka_unit_test(clouds_drift_with_the_wind_and_shade_the_ground),
        cmocka_unit_test(matter_blocks_shafts_of_light),
        cmocka_unit_test(air_shimmers_over_hot_cells_only),
        cmocka_unit_test(in_the_dark_what_glows_or_is_red_hot_lights_what_is_near),
        cmocka_unit_test(lightning_flashes_once_in_three_seconds),
        cmocka_unit_test(the_fire_has_37_levels_and_burns_behind_the_cells),
        cmocka_unit_test(wind_carries_the_fire_sideways),
        cmocka_unit_test(every_pixel_is_an_ink_of_the_palette),
        cmocka_unit_test(dithering_mixes_inks_in_proportion),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
