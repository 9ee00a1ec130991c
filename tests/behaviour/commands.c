/* The core's commands with their shapes, and the ray cast. Pictures are worked out by hand. */
#include "support/shell.h"

static SiltWorld *world;

static int open_sheet(void **unused) {
    world = open_yaml("scene: {size: [7, 5], systems: [heat]}");
    return 0;
}

static int close_sheet(void **unused) {
    silt_close(world);
    return 0;
}

/* Rows with "/" between: a dot for empty, and otherwise a material's first letter. */
static const char *picture(void) {
    static char text[40];
    for (int i = 0; i < 39; i++) {
        int id = i % 8 == 7 ? -1 : (int)value_at(world, "material", i % 8, i / 8);
        text[i] = (char)(id < 0 ? '/' : id ? silt_state(world)->material_names[id][0] : '.');
    }
    return text;
}

static const char *const SHAPES[][2] = {
    {"", "sssssss/sssssss/sssssss/sssssss/sssssss"},
    {"rect: [1, 2, 3, 2]", "......./......./.sss.../.sss.../......."},
    {"rect: [-9, -9, 11, 10]", "ss...../......./......./......./......."},
    {"rect: [5, 4, 900, 900]", "......./......./......./......./.....ss"},
    {"rect: [0, 80%, 100%, 20%]", "......./......./......./......./sssssss"},
    {"rect: [2, 2, 0, 3]", "......./......./......./......./......."},
    {"circle: [3, 2, 2]", "...s.../..sss../.sssss./..sss../...s..."},
    {"circle: [3, 2, 0]", "......./......./...s.../......./......."},
    {"circle: [-1, 0, 2]", "ss...../s....../......./......./......."},
    {"circle: [90, 90, 5]", "......./......./......./......./......."},
    {"line: [1, 0, 5, 4]", ".s...../..s..../...s.../....s../.....s."},
    {"line: [-5, 2, 50, 2], width: 3", "......./sssssss/sssssss/sssssss/......."},
    {"polygon: [0, 0, 4.2, 0, 0, 4.2]", "ssss.../sss..../ss...../s....../......."},
    {"polygon: [0, 0, 6, 0, 6, 4, 4, 4, 4, 1, 0, 1]", "ssssss./....ss./....ss./....ss./......."},
};
enum { SHAPE_COUNT = sizeof SHAPES / sizeof *SHAPES };

TEST(fill_covers_each_shape_clipped_to_the_world) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        command(world, "clear");
        command(world, "fill: {material: sand, %s}", SHAPES[i][0]);
        assert_string_equal(picture(), SHAPES[i][1]);
    }
}

TEST(set_covers_the_same_shapes_and_clear_undoes_it) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        command(world, "clear");
        command(world, "set: {field: temperature, value: 55, %s}", SHAPES[i][0]);
        for (int cell = 0; cell < 35; cell++)
            assert_near(value_at(world, "temperature", cell % 7, cell / 7),
                        SHAPES[i][1][cell / 7 * 8 + cell % 7] == 's' ? 55 : 20, 0);
    }
}

TEST(a_value_that_rounds_to_zero_from_below_is_plain_zero) {
    command(world, "set: {field: temperature, value: 0}");
    uint64_t hash = silt_hash(world);
    command(world, "set: {field: temperature, value: -1e-60}");
    assert_false(signbit(value_at(world, "temperature", 3, 3)));
    assert_true(silt_hash(world) == hash);
}

TEST(a_flood_stops_at_a_diagonal_and_over_chooses_its_cells) {
    command(world, "fill: {material: wall, line: [1, 0, 5, 4]}");
    command(world, "fill: {material: sand, flood: [0, 4]}");
    assert_string_equal(picture(), "sw...../ssw..../sssw.../ssssw../sssssw.");
    command(world,
            "fill: {material: ice, rect: [0, 1, 7, 1], over: [sand, empty], temperature: -9}");
    assert_string_equal(picture(), "sw...../iiwiiii/sssw.../ssssw../sssssw.");
    assert_near(value_at(world, "temperature", 0, 1), -9, 0);
    assert_near(value_at(world, "temperature", 2, 1), 20, 0);
}

TEST(a_mix_gives_its_shares_and_leaves_the_rest) {
    SiltWorld *large = open_yaml("scene: {size: [100, 100], steps: [fill: {material: wall}, "
                                 "fill: {mix: {sand: 0.2, water: 0.5}, share: 50%%}]}");
    /* Four deviations of a binomial count. */
    assert_near(count_of(large, "sand"), 1000, 4 * sqrt(10000 * 0.1 * 0.9));
    assert_near(count_of(large, "water"), 2500, 4 * sqrt(10000 * 0.25 * 0.75));
    assert_int_equal(count_of(large, "empty"), 0);
    silt_close(large);
}

TEST(a_map_is_placed_by_characters_and_clipped) {
    command(world, "fill: {material: ice, rect: [0, 4, 7, 1]}");
    command(world, "map: {origin: [-1, 3], legend: {é: sand, '#': wall, _: empty}, "
                   "rows: ['#é#.éééééé', '## ._é', '####']}");
    assert_string_equal(picture(), "......./......./......./sw.ssss/wii.sii");
}

TEST(load_takes_rows_first_in_any_type) {
    int16_t values[35];
    for (int i = 0; i < 35; i++) values[i] = (int16_t)(10 * i - 50);
    write_array("whole.npy", "<i2", "(5, 7)", values, sizeof values);
    command(world, "load: {field: temperature, file: whole.npy}");
    assert_near(value_at(world, "temperature", 0, 0), -50, 0);
    assert_near(value_at(world, "temperature", 2, 3), 10 * (3 * 7 + 2) - 50, 0);
    uint8_t ids[35] = {[8] = (uint8_t)silt_find_material(world, "sand")};
    write_array("ids.npy", "|u1", "(5, 7)", ids, sizeof ids);
    command(world, "load: {field: material, file: ids.npy}");
    assert_string_equal(picture(), "......./.s...../......./......./.......");
}

TEST(a_mistake_is_named_and_changes_nothing) {
    const float values[35] = {1, 2, [34] = NAN};
    write_array("nan.npy", "<f4", "(5, 7)", values, sizeof values);
    write_array("turned.npy", "<f4", "(7, 5)", values, sizeof values);
    write_array("cut.npy", "<f4", "(5, 7)", values, sizeof values - 1);
    write_array("objects.npy", "|O8", "(5, 7)", values, sizeof values);
    static const char *const CASES[][2] = {
        {"fill: {}", "needs a `material`"},
        {"fill: {material: sand, mix: {ice: 1}}", "not both"},
        {"fill: {mix: {ice: 0.7, sand: 0.7}}", "140%"},
        {"fill: {material: sand, rect: [0, 0, 1, 1], circle: [0, 0, 1]}", "one shape"},
        {"fill: {material: sand, rect: [0, 0, -1, 1]}", "negative"},
        {"fill: {material: sand, circle: [0, 0, -1]}", "negative"},
        {"fill: {material: sand, width: 2}", "`line`"},
        {"fill: {material: sand, polygon: [0, 0, 1, 1, 2, 0, 3]}", "7 numbers"},
        {"map: {legend: {s: sand}, rows: [ss, sx]}", "row 2"},
        {"map: {legend: {ss: sand}, rows: [s]}", "single characters"},
        {"set: {field: material, value: 1}", "`fill`"},
        {"set: {field: kind, value: 1}", "cannot be set"},
        {"set: {field: shade, value: 256}", "0 to 255"},
        {"set: {field: temperature, value: 1e30}", "temperature"},
        {"load: {field: temperature, file: nan.npy}", "element 34"},
        {"load: {field: temperature, file: turned.npy}", "(7, 5)"},
        {"load: {field: temperature, file: cut.npy}", "cut short"},
        {"load: {field: temperature, file: objects.npy}", "plain numbers"},
        {"load: {field: temperature, file: absent.npy}", "No such file"},
    };
    uint64_t hash = silt_hash(world);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        forget_reported();
        assert_false(silt_command(world, CASES[i][0]));
        assert_contains(reported(), CASES[i][1]);
        assert_int_equal(silt_hash(world), hash);
    }
}

TEST(a_ray_finds_the_first_cell_on_its_way) {
    command(world, "map: {legend: {s: sand, w: wall}, rows: ['.', '.', '..s..w', '.', '...w']}");
    SiltHit hit;
    assert_true(silt_ray_cast(world, 0.5, 2.5, 6.5, 2.5, &hit));
    assert_true(hit.x == 2 && hit.y == 2 && hit.material == silt_find_material(world, "sand"));
    assert_near(hit.distance, 1.5, 1e-9);
    assert_true(silt_ray_cast(world, 100, 2.5, -100, 2.5, &hit) && hit.x == 5);
    assert_near(hit.distance, 94, 1e-9);
    /* Three across and four down, so five along. */
    assert_true(silt_ray_cast(world, 0.1, 0, 6.1, 8, &hit) && hit.x == 2 && hit.y == 2);
    assert_near(hit.distance, 1.9 * 5 / 3, 1e-9);
    assert_true(silt_ray_cast(world, 3.5, 4.5, 3.5, 4.5, &hit) && hit.distance == 0);
    assert_false(silt_ray_cast(world, 0.5, 2.5, 1.9, 2.5, &hit));
    assert_false(silt_ray_cast(world, -3, -1, 9, -1, &hit));
    assert_false(silt_ray_cast(world, NAN, 2.5, 6, 2.5, &hit));
    assert_false(silt_ray_cast(world, 0, 2.5, INFINITY, 2.5, &hit));
}

TEST(events_are_kept_only_on_request_and_for_one_tick) {
    static const char PAIRS[] = "map: {legend: {p: p, q: q}, rows: [pq.pq]}";
    SiltWorld *pairs = open_yaml("materials: {p: {}, q: {}}\n"
                                 "reactions: [{a: p, b: q, becomes: [empty, empty]}]\n"
                                 "scene: {size: [5, 1], steps: [%s, {at: 1, %s}]}",
                                 PAIRS, PAIRS);
    const size_t expected[] = {0, 2, 0};
    for (size_t tick = 0, count; tick < 3; tick++) {
        silt_keep_events(pairs, tick > 0);
        silt_tick(pairs);
        silt_events(pairs, &count);
        assert_int_equal(count, expected[tick]);
    }
    silt_close(pairs);
}

#define ON_A_SHEET(test) cmocka_unit_test_setup_teardown(test, open_sheet, close_sheet)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_SHEET(fill_covers_each_shape_clipped_to_the_world),
        ON_A_SHEET(set_covers_the_same_shapes_and_clear_undoes_it),
        ON_A_SHEET(a_value_that_rounds_to_zero_from_below_is_plain_zero),
        ON_A_SHEET(a_flood_stops_at_a_diagonal_and_over_chooses_its_cells),
        cmocka_unit_test(a_mix_gives_its_shares_and_leaves_the_rest),
        ON_A_SHEET(a_map_is_placed_by_characters_and_clipped),
        ON_A_SHEET(load_takes_rows_first_in_any_type),
        ON_A_SHEET(a_mistake_is_named_and_changes_nothing),
        ON_A_SHEET(a_ray_finds_the_first_cell_on_its_way),
        cmocka_unit_test(events_are_kept_only_on_request_and_for_one_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
