/* A viewport shows just what that part of the whole picture does. */
#include "silt/game.h"
#include "support/keeping.h"

enum { WIDTH = 400, HEIGHT = 200 };
static const uint32_t BLACK = 0xFF000000;

static uint32_t whole[HEIGHT][WIDTH], part[96][160];
static const SiltImage whole_image = {&whole[0][0], WIDTH, HEIGHT, WIDTH};
static const SiltImage part_image = {&part[0][0], 160, 96, 160};

static SiltWorld *open_scene(const char *name) {
    return must_open(
        (SiltWorldDesc){.scene.path = name, .width = WIDTH, .height = HEIGHT, .threads = 1});
}

static void assert_shows(int left, int top, int zoom) {
    for (int y = 0; y < 96; y++)
        for (int x = 0; x < 160; x++) {
            int column = (int)floor((double)(left + x) / zoom),
                row = (int)floor((double)(top + y) / zoom);
            bool inside = column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT;
            if (part[y][x] != (inside ? whole[row][column] : BLACK))
                fail_msg("pixel %d, %d from %d, %d at zoom %d", x, y, left, top, zoom);
        }
}

TEST(a_panning_viewport_matches_the_whole_picture_with_its_bloom_and_layers) {
    static const char *const scenes[] = {"volcano", "night_storm", "watercolour"};
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_scene(scenes[i]), *twin = open_scene(scenes[i]);
        command(world, "param: {name: picture.style, value: pixel}");
        for (int frame = 0; frame < 24; frame++) {
            int zoom = 1 + frame / 16 * 3, left = frame / 2 * 33 - 40, top = frame / 2 * 14 - 9;
            left *= zoom, top *= zoom;
            left += zoom / 2;
            run_ticks(world, 2);
            run_ticks(twin, 2);
            bool changed;
            SiltViewport viewport = {(double)left / zoom, (double)top / zoom, 160.0 / zoom,
                                     96.0 / zoom};
            assert_true(silt_redraw_viewport(world, viewport, &part_image, &changed));
            assert_true(silt_draw(twin, &whole_image));
            assert_shows(left, top, zoom);
        }
        silt_close(world);
        silt_close(twin);
    }
}

TEST(in_a_large_world_scenery_is_worked_out_near_the_viewport_and_looks_the_same) {
    enum { SIDE = 1001, TALL = 603 };
    SiltWorld *world =
        must_open((SiltWorldDesc){.scene.path = SOURCE_DIR "/tests/bench/scenery.yaml",
                                  .width = SIDE,
                                  .height = TALL,
                                  .threads = 1});
    static uint32_t large[TALL][SIDE];
    command(world, "param: {name: scenery.reflection, value: 0}");
    run_ticks(world, 3);
    assert_true(silt_draw(world, &(SiltImage){&large[0][0], SIDE, TALL, SIDE}));
    for (int step = 0; step <= 6; step++) {
        int left = (SIDE - 160) * (step * 5 % 7) / 6, top = (TALL - 96) * step / 6, unlike = 0;
        assert_true(silt_draw_viewport(world, (SiltViewport){left, top, 160, 96}, &part_image));
        for (int y = 0; y < 96; y++)
            for (int x = 0; x < 160; x++) unlike += part[y][x] != large[top + y][left + x];
        assert_between(unlike, 0, 160 * 96 * 0.1);
    }
    silt_close(world);
}

TEST(a_still_viewport_is_left_alone_and_the_whole_picture_stays_right) {
    SiltWorld *world = open_yaml("scene: {size: [%d, %d]}", WIDTH, HEIGHT);
    SiltViewport viewport = {0, 0, 160, 96};
    bool changed;
    size_t count;
    assert_true(silt_draw(world, &whole_image));
    uint32_t background = whole[190][390];
    assert_true(silt_draw_viewport(world, viewport, &part_image));
    command(world, "fill: {material: wall, rect: [380, 180, 20, 20]}");
    assert_true(silt_redraw_viewport(world, viewport, &part_image, &changed));
    assert_false(changed);
    command(world, "fill: {material: wall, rect: [5, 5, 2, 2]}");
    assert_true(silt_redraw_viewport(world, viewport, &part_image, &changed));
    assert_true(changed);
    assert_non_null(silt_redraw(world, &whole_image, &count));
    assert_int_not_equal(whole[190][390], background);
    assert_shows(0, 0, 1);
    assert_false(silt_draw_viewport(world, (SiltViewport){NAN, 0, 1, 1}, &part_image));
    assert_false(silt_draw_viewport(world, (SiltViewport){0, 0, 0, 1}, &part_image));
    assert_true(silt_draw_viewport(world, (SiltViewport){-1e9, 1e9, 1e9, 1e-6}, &part_image));
    assert_int_equal(part[0][0], BLACK);
    silt_close(world);
}

TEST(from_afar_cells_are_averaged_and_a_vast_world_is_a_map) {
    static const char pack[] = "materials: {red2: {color: '#c80000', grain: 0}, blue2: {color: "
                               "'#0000c8', grain: 0}}\nscene: {params: {picture.relief: 0}, ";
    SiltWorld *world = open_yaml("%s size: [320, 192], steps: [{fill: {material: red2}},"
                                 "{fill: {material: blue2, rect: [0, 0, 21, 192]}}]}",
                                 pack);
    assert_true(silt_draw_viewport(world, (SiltViewport){-2, 0, 320, 192}, &part_image));
    assert_int_equal(part[9][10], 0xFF0000C8);
    assert_int_equal(part[9][11], 0xFF640064);
    assert_int_equal(part[9][12], 0xFFC80000);
    silt_close(world);
    world = open_yaml(
        "%s size: [4096, 2048], steps: [{fill: {material: red2, rect: [0, 0, 256, 256]}}]}", pack);
    assert_true(silt_draw_viewport(world, (SiltViewport){0, 0, 4096, 2048}, &part_image));
    assert_int_equal(part[5][9], 0xFFC80000);
    assert_int_equal(part[5][10], part[90][150]);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panning_viewport_matches_the_whole_picture_with_its_bloom_and_layers),
        cmocka_unit_test(
            in_a_large_world_scenery_is_worked_out_near_the_viewport_and_looks_the_same),
        cmocka_unit_test(a_still_viewport_is_left_alone_and_the_whole_picture_stays_right),
        cmocka_unit_test(from_afar_cells_are_averaged_and_a_vast_world_is_a_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
