/* The `picture` command, on PNG files as programs write them. */
#include <png.h>

#include "support/keeping.h"

#define LEGEND "legend: {'#ffffff': sand, '#808080': wall, '#000000': water}"

/* Writes rows of `bytes` each, exactly as given. */
static void write_png(const char *path, int width, int height, int depth, int type,
                      const void *rows, size_t bytes) {
    static const png_color palette[] = {{0, 0, 0}, {128, 128, 128}, {255, 255, 255}, {255, 0, 0}};
    static const png_byte opacities[] = {255, 255, 255, 0};
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, width, height, depth, type, PNG_INTERLACE_NONE, 0, 0);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette, 4);
        png_set_tRNS(png, info, opacities, 4, NULL);
    }
    png_write_info(png, info);
    for (int y = 0; y < height; y++) png_write_row(png, (png_const_bytep)rows + y * bytes);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static SiltWorld *open_wood(void) {
    return open_yaml("scene: {size: [16, 8], systems: [], steps: [{fill: {material: wood}}]}");
}

/* Each picture is black, grey, white, and then something that must be left alone. */
TEST(any_depth_palette_or_alpha_gives_the_same_matter) {
    static const struct {
        int depth, type;
        uint8_t row[32];
    } pictures[] = {
        {2, PNG_COLOR_TYPE_PALETTE, {0x1B}},
        {4, PNG_COLOR_TYPE_GRAY, {0x08, 0xF4}},
        {16, PNG_COLOR_TYPE_GRAY, {0, 0, 128, 128, 255, 255, 64, 64}},
        {8, PNG_COLOR_TYPE_GRAY_ALPHA, {0, 255, 128, 255, 255, 200, 255, 20}},
        {8, PNG_COLOR_TYPE_RGB, {3, 0, 5, 128, 128, 128, 250, 255, 250, 255, 0, 0}},
        {16, PNG_COLOR_TYPE_RGB_ALPHA, {0,   0, 0,   0,   0,   0,   255, 255, 128, 0,   128, 0,
                                        128, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
    };
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++) {
        write_png("row.png", 4, 1, pictures[i].depth, pictures[i].type, pictures[i].row, 0);
        SiltWorld *world = open_wood();
        command(world, "picture: {file: row.png, origin: [2, 50%%], " LEGEND "}");
        assert_true(cell_is(world, 2, 4, "water") && cell_is(world, 3, 4, "wall") &&
                    cell_is(world, 4, 4, "sand"));
        assert_int_equal(count_of(world, "wood"), 16 * 8 - 3);
        silt_close(world);
    }
}

TEST(with_no_legend_each_pixel_takes_the_material_that_looks_most_alike) {
    SiltWorld *world =
        open_yaml("patch: {empty: {color: '#000000'}}\n"
                  "materials: {fuchsia: {color: '#ff00ff'}, teal: {color: '#00ffc8'}}\n"
                  "scene: {size: [3, 1], steps: [{fill: {material: wall}}]}");
    write_png("near.png", 3, 1, 8, PNG_COLOR_TYPE_RGB,
              (uint8_t[]){253, 2, 254, 1, 254, 201, 0, 0, 0}, 0);
    command(world, "picture: {file: near.png}");
    assert_true(cell_is(world, 0, 0, "fuchsia") && cell_is(world, 1, 0, "teal") &&
                cell_is(world, 2, 0, "empty"));
    command(world, "picture: {file: near.png, among: teal}");
    assert_int_equal(count_of(world, "fuchsia"), 0);
    assert_recording_repeats(world);
    silt_close(world);
}

TEST(a_picture_is_stretched_fitted_and_clipped) {
    write_png("square.png", 2, 2, 8, PNG_COLOR_TYPE_GRAY, (uint8_t[]){255, 0, 0, 0}, 2);
    SiltWorld *world = open_wood();
    command(world, "picture: {file: square.png, fit: true, " LEGEND "}");
    assert_int_equal(count_in(world, "sand", (SiltRect){4, 0, 4, 4}), 16);
    assert_int_equal(count_of(world, "wood"), 64);
    command(world, "picture: {file: square.png, origin: [-8, -2], size: [32, 16], " LEGEND "}");
    assert_int_equal(count_in(world, "sand", (SiltRect){0, 0, 8, 6}), 48);
    assert_int_equal(count_of(world, "water"), 128 - 48);
    silt_close(world);
}

TEST(a_bad_picture_is_refused_by_name_and_changes_nothing) {
    static uint8_t row[SILT_MAX_SIDE + 1];
    write_png("wide.png", sizeof row, 1, 8, PNG_COLOR_TYPE_GRAY, row, 0);
    write_png("whole.png", 64, 64, 8, PNG_COLOR_TYPE_GRAY, row, 0);
    char *whole = read_file("whole.png", NULL);
    write_bytes("cut.png", whole, 50);
    free(whole);
    write_file("text.png", "not a picture");
    write_bytes("nothing.png", "", 0);
    SiltWorld *world = open_wood();
    uint64_t hash = silt_hash(world);
    const char *const names[] = {"wide.png", "cut.png", "text.png", "nothing.png", "absent.png"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char step[64];
        snprintf(step, sizeof step, "picture: {file: %s}", names[i]);
        assert_false(silt_command(world, step));
        assert_contains(reported(), names[i]);
    }
    assert_contains(reported(), "the limit is 16384");
    assert_int_equal(silt_hash(world), hash);
    silt_close(world);
}

TEST(saves_and_recordings_carry_the_pictures_that_their_steps_read) {
    write_png("late.png", 1, 1, 8, PNG_COLOR_TYPE_GRAY, (uint8_t[]){128}, 0);
    write_file("late.yaml",
               "scene: {size: [8, 8], steps: [{at: 5, picture: {file: late.png, " LEGEND "}}]}");
    SiltWorld *world = open_path("late.yaml");
    must_save(world, "late.silt");
    /* The same path is read afresh each time that a user asks for it. */
    for (int shade = 0; shade < 256; shade += 255) {
        write_png("late.png", 1, 1, 8, PNG_COLOR_TYPE_GRAY, (uint8_t[]){shade}, 0);
        command(world, "picture: {file: late.png, origin: [4, 0], " LEGEND "}");
        run_ticks(world, 4);
    }
    remove_tree("late.png");
    assert_true(count_of(world, "water") == 1 && count_of(world, "sand") == 1 &&
                count_of(world, "wall") == 1);
    assert_recording_repeats(world);
    silt_close(world);
    world = open_path("late.silt");
    run_ticks(world, 5);
    assert_true(cell_is(world, 0, 0, "wall"));
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_depth_palette_or_alpha_gives_the_same_matter),
        cmocka_unit_test(with_no_legend_each_pixel_takes_the_material_that_looks_most_alike),
        cmocka_unit_test(a_picture_is_stretched_fitted_and_clipped),
        cmocka_unit_test(a_bad_picture_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(saves_and_recordings_carry_the_pictures_that_their_steps_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
