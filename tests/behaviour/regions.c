/* Writing fields, and copy and paste with all of a region's state. */
#include "silt/region.h"
#include "support/keeping.h"
#include "support/whereabouts.h"

static SiltRect whole_of(SiltWorld *world) {
    return (SiltRect){0, 0, silt_state(world)->width, silt_state(world)->height};
}

static void copy_and_paste(SiltWorld *from, SiltRect rect, SiltWorld *to, SiltPaste how) {
    SiltRegion *region = silt_copy(from, rect);
    assert_non_null(region);
    if (!silt_paste(to, region, &how)) fail_msg("%s", reported());
    silt_region_free(region);
}

static void assert_same_cells(SiltWorld *first, SiltRect rect, SiltWorld *second, SiltPoint at) {
    const SiltField *field;
    for (size_t i = 0; (field = silt_field_at(first, i)); i++) {
        const SiltField *other = silt_field_at(second, i);
        for (int y = 0; y < rect.height && !field->desc->derived && !field->desc->shaped; y++)
            for (int x = 0; x < rect.width; x++)
                if (silt_get(first, field, rect.x + x, rect.y + y) !=
                    silt_get(second, other, at.x + x, at.y + y))
                    fail_msg("%s differs at %d, %d", field->desc->name, x, y);
    }
}

TEST(what_is_written_is_read_back_and_undone_and_recorded) {
    SiltWorld *world = open_yaml("scene: {size: [100, 40]}");
    const SiltField *material = silt_find_field(world, "material");
    const SiltField *temperature = silt_find_field(world, "temperature");
    SiltMaterial sand = silt_find_material(world, "sand"), lava = silt_find_material(world, "lava");
    SiltMaterial cells[] = {sand, 0, lava, sand, sand, 0};
    float heat[] = {1, 2, 3, 4, 5, 6.5F}, back[6];
    SiltRect rect = {62, 15, 3, 2};
    silt_keep_history(world, 1 << 24);
    uint64_t blank = silt_hash(world);
    silt_mark_undo(world);
    assert_true(silt_write(world, material, &rect, cells));
    assert_int_equal(count_of(world, "sand"), 3);
    assert_true(value_at(world, "temperature", 64, 15) > 900);
    assert_true(silt_write(world, temperature, &rect, heat));
    assert_true(silt_write(world, material, &rect, cells));
    assert_true(silt_read(world, temperature, &rect, back));
    assert_memory_equal(heat, back, sizeof heat);
    run_ticks(world, 5);
    assert_recording_repeats(world);
    assert_true(silt_undo(world));
    assert_int_equal(silt_hash(world), blank);
    silt_close(world);
}

TEST(a_write_that_does_not_fit_changes_nothing) {
    SiltWorld *world = open_yaml("scene: {size: [8, 8]}");
    const SiltField *temperature = silt_find_field(world, "temperature");
    uint64_t before = silt_hash(world);
    assert_false(silt_write(world, temperature, &(SiltRect){2, 3, 2, 1}, (float[]){50, NAN}));
    assert_contains(reported(), "(3, 3)");
    assert_false(silt_write(world, temperature, &(SiltRect){7, 0, 2, 1}, (float[]){50, 50}));
    assert_false(silt_write(world, silt_find_field(world, "material"), &(SiltRect){0, 0, 2, 1},
                            (SiltMaterial[]){1, 60000}));
    assert_false(silt_write(world, silt_find_field(world, "kind"), &(SiltRect){0, 0, 1, 1}, "x"));
    assert_int_equal(silt_hash(world), before);
    silt_close(world);
}

TEST(a_shaped_field_is_written_whole) {
    SiltWorld *world = open_yaml("scene: {view: volume, size: [32, 32, 32]}");
    const SiltField *flow = silt_find_field(world, "flow_u");
    static float values[32][32][33], back[32][32][33];
    values[3][4][5] = 0.25F;
    assert_true(silt_write(world, flow, NULL, values));
    assert_true(silt_read(world, flow, NULL, back));
    assert_memory_equal(values, back, sizeof values);
    silt_close(world);
}

TEST(a_long_run_of_writes_can_be_rewound_and_recorded) {
    SiltWorld *world = open_yaml("scene: {size: [64, 64], steps: [{fill: {material: stone}}]}");
    silt_keep_history(world, 1 << 24);
    static float heat[64 * 64];
    uint64_t halfway = 0;
    for (int tick = 0; tick < 40; tick++) {
        for (int i = 0; i < 64 * 64; i++) heat[i] = (float)((i * 7919 + tick * 104729) % 9973) / 31;
        assert_true(silt_write(world, silt_find_field(world, "temperature"), NULL, heat));
        if (tick == 21) halfway = silt_hash(world);
        silt_tick(world);
    }
    assert_recording_repeats(world);
    assert_true(silt_seek(world, 21));
    assert_int_equal(silt_hash(world), halfway);
    silt_close(world);
}

TEST(a_paste_replaces_every_field_in_both_flat_views) {
    static const char *const scenes[][2] = {{"foundry", "volcano"}, {"table_top", "watercolour"}};
    for (int i = 0; i < 2; i++) {
        SiltWorldDesc desc = {.scene.path = scenes[i][0], .width = 160, .height = 96, .threads = 1};
        SiltWorld *from = must_open(desc);
        desc.scene.path = scenes[i][1];
        SiltWorld *to = must_open(desc);
        run_ticks(from, 40);
        run_ticks(to, 40);
        copy_and_paste(from, (SiltRect){11, 20, 130, 70}, to, (SiltPaste){.at = {27, 5}});
        assert_same_cells(from, (SiltRect){11, 20, 130, 70}, to, (SiltPoint){27, 5});
        run_ticks(to, 5);
        assert_recording_repeats(to);
        silt_close(from);
        silt_close(to);
    }
}

TEST(materials_and_their_own_fields_go_by_name) {
    SiltWorld *from = open_yaml("materials: {moss2: {color: '#208020', fields: {age2: 3}}}\n"
                                "scene: {size: [8, 8], steps: [{fill: {material: moss2}}]}");
    command(from, "set: {field: age2, value: 9, rect: [1, 1, 1, 1]}");
    SiltWorld *to = open_yaml("materials: {a2: {color: '#ffffff', fields: {b2: 1}},\n"
                              "  moss2: {color: '#208020', fields: {c2: 0, age2: 3}}}\n"
                              "scene: {size: [8, 8]}");
    copy_and_paste(from, whole_of(from), to, (SiltPaste){0});
    assert_int_equal(count_of(to, "moss2"), 64);
    assert_near(value_at(to, "age2", 1, 1), 9, 0);
    assert_near(value_at(to, "age2", 2, 1), 3, 0);
    SiltWorld *lacking = open_yaml("scene: {size: [8, 8]}");
    SiltRegion *region = silt_copy(from, whole_of(from));
    assert_false(silt_paste(lacking, region, &(SiltPaste){0}));
    assert_contains(reported(), "moss2\", which is not loaded");
    silt_region_free(region);
    silt_close(lacking);
    silt_close(from);
    silt_close(to);
}

/* The cell (4, 0) of a region of 5 by 3 moves right by 2 and down by 1. */
TEST(mirroring_and_turning_carry_cells_and_their_vectors) {
    static const struct {
        bool mirror;
        int turns, x, y, flow_x, flow_y;
    } cases[] = {{false, 0, 4, 0, 2, 1},   {false, 1, 2, 4, -1, 2}, {false, 2, 0, 2, -2, -1},
                 {false, -1, 0, 0, 1, -2}, {true, 0, 0, 0, -2, 1},  {true, 1, 2, 0, -1, -2}};
    SiltWorld *world = open_yaml("scene: {view: top, size: [32, 32]}");
    command(world, "set: {field: flow_x, value: 2, rect: [4, 0, 1, 1]}");
    command(world, "set: {field: flow_y, value: 1, rect: [4, 0, 1, 1]}");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        copy_and_paste(world, (SiltRect){0, 0, 5, 3}, world,
                       (SiltPaste){{10, 20}, cases[i].mirror, cases[i].turns});
        assert_near(value_at(world, "flow_x", 10 + cases[i].x, 20 + cases[i].y), cases[i].flow_x,
                    0);
        assert_near(value_at(world, "flow_y", 10 + cases[i].x, 20 + cases[i].y), cases[i].flow_y,
                    0);
    }
    silt_close(world);
}

TEST(wind_and_dye_go_along_and_turn) {
    SiltWorld *from = open_path("dye"), *to = open_path("dye");
    run_ticks(from, 20);
    command(to, "clear: {}");
    copy_and_paste(from, whole_of(from), to, (SiltPaste){0});
    static const char *const names[] = {"wind_u", "wind_v", "dye"};
    for (int i = 0; i < 3; i++) {
        const SiltField *a = silt_find_field(from, names[i]), *b = silt_find_field(to, names[i]);
        assert_true(silt_field_in_use(to, b));
        for (ptrdiff_t at = 0; at < a->shape[0] * a->stride; at++)
            assert_true(((float *)a->data)[at] == ((float *)b->data)[at]);
    }
    silt_close(from);
    silt_close(to);
    to = open_yaml("scene: {size: [128, 64], params: {air.cell: 4}}");
    command(to, "blow: {rect: [0, 0, 32, 32], velocity: [2, 0]}");
    copy_and_paste(to, (SiltRect){0, 0, 32, 32}, to, (SiltPaste){.at = {64, 0}, .turns = 1});
    const SiltField *down = silt_find_field(to, "wind_v");
    assert_near(((float *)down->data)[4 * down->stride + 20], 2.0 / 4, 1e-6);
    silt_close(to);
}

TEST(a_mirrored_grain_flies_the_other_way) {
    for (int momentum = 0; momentum < 2; momentum++) {
        SiltWorld *world =
            open_yaml("scene: {size: [200, 64], params: {motion.gravity: 0, momentum.enabled: %s},"
                      " steps: [{fill: {material: sand, rect: [50, 30, 1, 1]}},"
                      "{blast: {center: [46, 30], radius: 8, strength: 6, heat: 0}}]}",
                      momentum ? "true" : "false");
        run_ticks(world, 2);
        SiltWorld *mirrored =
            open_yaml("scene: {size: [200, 64], params: {motion.gravity: 0, momentum.enabled: %s}}",
                      momentum ? "true" : "false");
        copy_and_paste(world, whole_of(world), mirrored, (SiltPaste){.mirror = true});
        double from = whereabouts(world, "sand").x;
        run_ticks(world, 10);
        run_ticks(mirrored, 10);
        assert_true(whereabouts(world, "sand").x > from + 4);
        assert_near(200 - whereabouts(mirrored, "sand").x, whereabouts(world, "sand").x, 3);
        silt_close(world);
        silt_close(mirrored);
    }
}

TEST(empty_cells_can_be_left_out_and_the_edge_cuts) {
    SiltWorld *world =
        open_yaml("scene: {size: [32, 32], steps: [{fill: {material: stone, rect: "
                  "[0, 16, 32, 16]}}, {fill: {material: wood, rect: [0, 0, 4, 2]}}]}");
    copy_and_paste(world, (SiltRect){0, 0, 8, 8}, world,
                   (SiltPaste){.at = {-1, 20}, .skip_empty = true});
    assert_int_equal(count_of(world, "wood"), 8 + 6);
    assert_int_equal(count_of(world, "stone"), 512 - 6);
    copy_and_paste(world, (SiltRect){0, 0, 8, 8}, world, (SiltPaste){.at = {500, -500}});
    assert_int_equal(count_of(world, "wood"), 8 + 6);
    silt_close(world);
}

TEST(a_body_flies_on_in_its_mirrored_way_and_replaces_the_one_beneath) {
    SiltWorld *world = open_yaml("scene: {size: [200, 64], params: {motion.gravity: 0}, steps: ["
                                 "{body: {material: wood, rect: [10, 10, 8, 4], velocity: [1, 0]}},"
                                 "{body: {material: wood, rect: [142, 40, 8, 4]}}]}");
    copy_and_paste(world, (SiltRect){0, 0, 30, 20}, world, (SiltPaste){{130, 30}, true});
    assert_near(probe_value(world, "bodies.count"), 2, 0);
    run_ticks(world, 20);
    assert_int_equal(count_in(world, "wood", (SiltRect){120, 38, 12, 8}), 32);
    must_save(world, "pasted.silt");
    SiltWorld *opened = open_path("pasted.silt");
    assert_int_equal(silt_hash(opened), silt_hash(world));
    silt_close(opened);
    silt_close(world);
}

/* Hot iron, hinged to the world and turning; an actor; and a patch of wind. */
TEST(a_region_of_version_1_opens_whole) {
    SiltWorld *world = open_yaml("scene: {size: [96, 64]}");
    command(world, "paste: {file: '" SOURCE_DIR "/tests/fixtures/version1.region', at: [32, 16]}");
    assert_int_equal(count_of(world, "iron"), 48);
    assert_near(value_at(world, "temperature", 37, 21), 400, 0);
    assert_near(probe_value(world, "bodies.count"), 1, 0);
    assert_near(probe_value(world, "bodies.joints"), 1, 0);
    assert_true(silt_field_in_use(world, silt_find_field(world, "wind_u")));
    command(world, "dismiss: {name: hero}");
    silt_close(world);
}

TEST(a_region_in_a_file_is_pasted_by_a_scene_and_damage_is_refused) {
    SiltWorld *world = open_yaml("scene: {size: [8, 4], steps: [{fill: {material: wood}}]}");
    SiltRegion *region = silt_copy(world, whole_of(world));
    size_t size;
    const void *bytes = silt_region_bytes(region, &size);
    write_bytes("plank.region", bytes, size);
    write_bytes("short.region", bytes, size - 9);
    write_file("yard.yaml", "scene: {size: [32, 32], steps: "
                            "[{paste: {file: plank.region, at: [3, 5], turns: 1}}]}");
    SiltWorld *yard = open_path("yard.yaml");
    assert_int_equal(count_in(yard, "wood", (SiltRect){3, 5, 4, 8}), 32);
    assert_null(silt_region_open(yard, (SiltSource){"short.region"}));
    assert_contains(reported(), "short.region");
    silt_region_free(region);
    region = silt_region_open(yard, (SiltSource){"plank.region"});
    SiltMaterial cells[32];
    assert_true(silt_region_materials(yard, region, cells));
    assert_int_equal(cells[31], silt_find_material(yard, "wood"));
    silt_region_free(region);
    silt_close(yard);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_is_read_back_and_undone_and_recorded),
        cmocka_unit_test(a_write_that_does_not_fit_changes_nothing),
        cmocka_unit_test(a_shaped_field_is_written_whole),
        cmocka_unit_test(a_long_run_of_writes_can_be_rewound_and_recorded),
        cmocka_unit_test(a_paste_replaces_every_field_in_both_flat_views),
        cmocka_unit_test(materials_and_their_own_fields_go_by_name),
        cmocka_unit_test(mirroring_and_turning_carry_cells_and_their_vectors),
        cmocka_unit_test(wind_and_dye_go_along_and_turn),
        cmocka_unit_test(a_mirrored_grain_flies_the_other_way),
        cmocka_unit_test(empty_cells_can_be_left_out_and_the_edge_cuts),
        cmocka_unit_test(a_body_flies_on_in_its_mirrored_way_and_replaces_the_one_beneath),
        cmocka_unit_test(a_region_of_version_1_opens_whole),
        cmocka_unit_test(a_region_in_a_file_is_pasted_by_a_scene_and_damage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
