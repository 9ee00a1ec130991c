/* The top view's picture: paper, colours that mix as paints do, slopes, gloss and shadows. */
#include "support/paper.h"
#include "support/pixels.h"

static SiltWorld *open_smooth(int side, const char *materials) {
    SiltWorld *world = open_paper(side, side, 0.5, "wash", materials);
    smooth_the_paper(world);
    return world;
}

static void coat(SiltWorld *world, const char *material, double mm) {
    command(world, "fill: {material: %s, depth: %g}", material, mm);
    command(world, "dry: {}");
}

static uint32_t pixel_at(SiltWorld *world, int x, int y) {
    uint32_t *pixels = pixels_of(world), pixel = pixels[y * silt_state(world)->width + x];
    free(pixels);
    return pixel;
}

TEST(paper_is_pale_and_textured_whichever_systems_run) {
    SiltWorld *world = open_paper(64, 64, 0.5, "film", "");
    uint32_t *pixels = pixels_of(world);
    double least = 1, most = 0;
    for (int i = 0; i < 64 * 64; i++) {
        least = fmin(least, light_of(pixels[i]).green);
        most = fmax(most, light_of(pixels[i]).green);
    }
    assert_between(least, 0.7, most - 0.05);
    free(pixels);
    silt_close(world);
}

TEST(a_clear_millimetre_or_a_thick_opaque_coat_shows_its_colour) {
    static const unsigned colours[] = {0x3A62C4, 0xFAD22C, 0xE63C34, 0x5C8A34, 0x404040};
    for (int i = 0; i < 10; i++) {
        char yaml[128];
        snprintf(yaml, sizeof yaml,
                 "materials: {sample: {move: liquid, color: '#%06X', opacity: %d}}", colours[i / 2],
                 i % 2);
        SiltWorld *world = open_smooth(2, yaml);
        coat(world, "sample", i % 2 ? 5 : 1);
        uint32_t shown = pixel_at(world, 0, 0);
        for (int shift = 0; shift < 24; shift += 8)
            assert_near(shown >> shift & 0xFF, colours[i / 2] >> shift & 0xFF, 2.0);
        silt_close(world);
    }
}

TEST(blue_and_yellow_make_green_mixed_or_glazed) {
    static const char *const pairs[][2] = {{"blue_watercolour", "yellow_watercolour"},
                                           {"pure_blue", "pure_yellow"},
                                           {"blue_gouache", "yellow_gouache"}};
    SiltWorld *world =
        open_smooth(2, "materials: {pure_blue: {move: liquid, color: '#0000ff', tint: 9},"
                       " pure_yellow: {move: liquid, color: '#ffff00', tint: 9}}");
    for (int i = 0; i < 5; i++) {
        command(world, "clear: {}");
        command(world, "fill: {material: %s, depth: 0.06}", pairs[i / 2][0]);
        if (i % 2) command(world, "dry: {}");
        coat(world, pairs[i / 2][1], 0.06);
        Light light = light_at(world, 0, 0);
        assert_true(light.green > 1.25 * light.red && light.green > 1.25 * light.blue);
    }
    silt_close(world);
}

TEST(white_gouache_covers_black_and_watercolour_does_not) {
    static const char *const blacks[] = {"black_gouache", "marker"};
    SiltWorld *world = open_smooth(2, "");
    for (int i = 0; i < 2; i++) {
        command(world, "clear: {}");
        coat(world, blacks[i], 0.1);
        coat(world, "yellow_watercolour", 0.1);
        assert_true(light_at(world, 0, 0).red < 0.03);
        coat(world, "gouache", 0.1);
        assert_true(light_at(world, 0, 0).blue > 0.85);
    }
    silt_close(world);
}

TEST(a_heap_is_lit_from_the_top_left_and_only_a_liquid_shines) {
    SiltWorld *world =
        open_smooth(48, "materials: {chalky: {move: powder, color: '#808080', grain: 0},"
                        " goo: {move: liquid, color: '#808080', opacity: 1}}");
    for (int liquid = 0; liquid < 2; liquid++) {
        command(world, "clear: {}");
        for (int step = 0; step < 60; step++) /* a paraboloid, 3 mm tall and 8 mm in radius */
            command(world, "fill: {material: %s, depth: 0.05, circle: [24, 24, %g]}",
                    liquid ? "goo" : "chalky", 16 * sqrt(1 - step / 60.0));
        assert_true(light_at(world, 15, 15).green > 1.25 * light_at(world, 33, 33).green);
        assert_true(light_at(world, 36, 36).green < 0.99 && light_at(world, 11, 11).green == 1);
        double brightest = 0;
        for (int at = 15; at < 24; at++) brightest = fmax(brightest, light_at(world, at, at).green);
        assert_true(liquid ? brightest > 0.6 : brightest < 0.3);
    }
    silt_close(world);
}

TEST(light_grains_show_on_milk_and_heavy_ones_sink) {
    SiltWorld *world =
        open_smooth(8, "materials: {cork_dust: {move: powder, color: '#202020', density: 300},"
                       " grit: {move: powder, color: '#202020', density: 3000}}");
    for (int floats = 0; floats < 2; floats++) {
        command(world, "clear: {}");
        command(world, "fill: {material: milk, depth: 3}");
        command(world, "fill: {material: %s, depth: 2}", floats ? "cork_dust" : "grit");
        assert_true(floats ? light_at(world, 4, 4).green < 0.2 : light_at(world, 4, 4).green > 0.7);
    }
    silt_close(world);
}

TEST(redrawing_only_what_changed_gives_the_whole_picture_on_any_processor) {
    enum { WIDTH = 203, HEIGHT = 85 };
    static uint32_t kept[WIDTH * HEIGHT];
    const char *yaml = "scene: {view: top, size: [203, 85], systems: [film, wash], steps: ["
                       "{fill: {material: wall, rect: [120, 40, 8, 8]}},"
                       "{at: 2, fill: {material: sand, circle: [60, 28, 3], depth: 9}},"
                       "{at: 3, brush: {material: gouache, circle: [200, 80, 9]}},"
                       "{at: 4, fill: {material: coffee, circle: [64, 32, 6]}}]}";
    SiltWorld *world = open_yaml("%s", yaml);
    SiltWorld *plain =
        try_open((SiltWorldDesc){.scene = yaml_source(yaml), .simd = SILT_SIMD_SCALAR});
    SiltImage image = {kept, WIDTH, HEIGHT, WIDTH};
    size_t changes;
    for (int tick = 0; tick < 12; tick++) {
        silt_tick(world);
        silt_tick(plain);
        assert_non_null(silt_redraw(world, &image, &changes));
    }
    uint32_t *whole = pixels_of(plain);
    assert_memory_equal(kept, whole, sizeof kept);
    assert_non_null(silt_redraw(world, &image, &changes));
    assert_int_equal(changes, 0);
    free(whole);
    silt_close(plain);
    silt_close(world);
}

TEST(smooth_enlargement_follows_a_ramp) {
    uint32_t small[8], large[32 * 4];
    for (int x = 0; x < 8; x++) small[x] = 0xFF000000U | 0x010101U * (32U * x);
    SiltWorld *world = open_paper(8, 1, 0.5, "wash", "");
    command(world, "param: {name: picture.style, value: smooth}");
    silt_scale(world, &(SiltImage){small, 8, 1, 8}, &(SiltImage){large, 32, 4, 32});
    for (int x = 6; x < 26; x++)
        assert_int_equal(large[32 + x], 0xFF000000U | 0x010101U * (8U * x - 12));
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paper_is_pale_and_textured_whichever_systems_run),
        cmocka_unit_test(a_clear_millimetre_or_a_thick_opaque_coat_shows_its_colour),
        cmocka_unit_test(blue_and_yellow_make_green_mixed_or_glazed),
        cmocka_unit_test(white_gouache_covers_black_and_watercolour_does_not),
        cmocka_unit_test(a_heap_is_lit_from_the_top_left_and_only_a_liquid_shines),
        cmocka_unit_test(light_grains_show_on_milk_and_heavy_ones_sink),
        cmocka_unit_test(redrawing_only_what_changed_gives_the_whole_picture_on_any_processor),
        cmocka_unit_test(smooth_enlargement_follows_a_ramp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
