/* The `picture` command, on PNG files as programs write them. */
#include <png.h>

#include "support/keeping.h"

#define LEGEND "legend: {'#ffffff': sand, '#808080': wall, '#000000': water}"

/* Writes rows of `bytes` each, exactly as given. */
static void write_png_as(const char *path, int width, int height, int depth, int type,
                         const void *rows, size_t bytes, bool interlaced, double gamma) {
    static const png_color palette[] = {{0, 0, 0}, {128, 128, 128}, {255, 255, 255}, {255, 0, 0}};
    static const png_byte opacities[] = {255, 255, 255, 0};
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, width, height, depth, type, interlaced, 0, 0);
    if (gamma) png_set_gAMA(png, info, gamma);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette, depth == 1 ? 2 : 4);
        png_set_tRNS(png, info, opacities, depth == 1 ? 2 : 4, NULL);
    }
    png_write_info(png, info);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--)
        for (int y = 0; y < height; y++) png_write_row(png, (png_const_bytep)rows + y * bytes);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static void write_png(const char *path, int width, int height, int depth, int type,
                      const void *rows, size_t bytes) {
    write_png_as(path, width, height, depth, type, rows, bytes, false, 0);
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

/* Cell (x, y) is black, grey or white by turns. One bit has no grey, and 2 or 4 no #808080. */
static int tone_at(int x, int y, int depth, int type) {
    int tone = (x * x + 2 * y + x * y) % 3;
    if (type == PNG_COLOR_TYPE_PALETTE) return depth == 1 ? tone % 2 : tone;
    return depth < 8 && tone == 1 ? 0 : tone;
}

static void draw_tones(uint8_t rows[8][128], int depth, int type) {
    static const int CHANNELS[] = {1, 0, 3, 1, 2, 0, 4};
    memset(rows, 0, sizeof(uint8_t[8][128]));
    for (int y = 0; y < 8; y++)
        for (int bit = 0; bit < 13 * CHANNELS[type] * depth; bit++) {
            int sample = bit / depth, tone = tone_at(sample / CHANNELS[type], y, depth, type);
            if (type & PNG_COLOR_MASK_ALPHA && (sample + 1) % CHANNELS[type] == 0) tone = 2;
            int value = type == PNG_COLOR_TYPE_PALETTE ? tone : (int[]){0, 0x8080, 0xFFFF}[tone];
            rows[y][bit / 8] |= (value >> (depth - 1 - bit % depth) & 1) << (7 - bit % 8);
        }
}

TEST(every_form_of_png_gives_its_stored_colours_exactly) {
    static const int FORMS[][2] = {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 1},
                                   {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
    static const char *const MATTER[] = {"water", "wall", "sand"};
    SiltWorld *world = open_wood();
    for (size_t i = 0; i < 6 * sizeof FORMS / sizeof *FORMS; i++) {
        int type = FORMS[i / 6][0], depth = FORMS[i / 6][1];
        uint8_t rows[8][128];
        draw_tones(rows, depth, type);
        write_png_as("form.png", 13, 8, depth, type, rows, sizeof *rows, i % 2,
                     (double[]){0, 1, 1 / 1.8}[i % 3]);
        command(world, "fill: {material: wood}");
        command(world, "picture: {file: form.png, tolerance: 0, " LEGEND "}");
        for (int cell = 0; cell < 13 * 8; cell++)
            assert_true(cell_is(world, cell % 13, cell / 13,
                                MATTER[tone_at(cell % 13, cell / 13, depth, type)]));
    }
    silt_close(world);
}

TEST(a_legend_that_matches_nothing_is_an_error) {
    SiltWorld *world = open_wood();
    write_png("dim.png", 2, 1, 8, PNG_COLOR_TYPE_GRAY, (uint8_t[]){64, 40}, 0);
    assert_false(silt_command(world, "picture: {file: dim.png, " LEGEND "}"));
    assert_contains(reported(), "\"#282828\", for one, which would need a `tolerance` of 40");
    write_png("clear.png", 1, 1, 8, PNG_COLOR_TYPE_GRAY_ALPHA, (uint8_t[]){0, 0}, 0);
    assert_false(silt_command(world, "picture: {file: clear.png, " LEGEND "}"));
    assert_contains(reported(), "all are transparent");
    assert_int_equal(count_of(world, "wood"), 16 * 8);
    command(world, "picture: {file: dim.png, tolerance: 40, " LEGEND "}");
    assert_int_equal(count_of(world, "water"), 1);
    silt_close(world);
}

TEST(any_byte_but_zero_is_true_in_a_numpy_mask) {
    write_array("mask.npy", "|b1", "(1, 4)", (uint8_t[]){255, 0, 1, 2}, 4);
    SiltWorld *world = open_yaml("scene: {size: [4, 1]}");
    command(world, "load: {field: shade, file: mask.npy}");
    for (int x = 0; x < 4; x++) assert_true(value_at(world, "shade", x, 0) == (x != 1));
    silt_close(world);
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
        cmocka_unit_test(every_form_of_png_gives_its_stored_colours_exactly),
        cmocka_unit_test(a_legend_that_matches_nothing_is_an_error),
        cmocka_unit_test(any_byte_but_zero_is_true_in_a_numpy_mask),
        cmocka_unit_test(with_no_legend_each_pixel_takes_the_material_that_looks_most_alike),
        cmocka_unit_test(a_picture_is_stretched_fitted_and_clipped),
        cmocka_unit_test(a_bad_picture_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(saves_and_recordings_carry_the_pictures_that_their_steps_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
