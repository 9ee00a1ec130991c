/* Liquids and pastes in the top view: what they keep, what stops them, and what they carry. */
#include <png.h>

#include "support/paper.h"
#include "support/sameness.h"

static const char DYES[] = "elements: {tang: {}}\n"
                           "materials:\n"
                           "  red: {move: liquid, color: '#ff0000', carries: {tang: 2}}\n"
                           "  green: {move: liquid, color: '#00ff00', viscosity: 3}\n"
                           "  blue: {move: liquid, color: '#0000ff', density: 1100}\n"
                           "  tape: {flat: true}\n";

TEST(a_fill_adds_its_depth_and_counts_give_the_cells_where_each_is_present) {
    SiltWorld *world = open_paper(20, 10, 0.5, "", DYES);
    command(world, "fill: {material: red, rect: [0, 0, 10, 10], depth: 2}");
    command(world, "fill: {material: red, rect: [0, 0, 5, 10], depth: 0.5}");
    command(world, "fill: {material: blue, rect: [8, 0, 4, 10], depth: 1}");
    command(world, "fill: {material: sand, rect: [9, 0, 1, 10], depth: 3}");
    command(world, "fill: {material: tape, rect: [9, 0, 1, 5]}");
    assert_near(value_at(world, "depth", 0, 0), 2.5, 1e-6);
    assert_near(value_at(world, "depth", 9, 0), 3, 1e-6);
    assert_near(value_at(world, "heap", 9, 0), 3, 1e-6);
    assert_near(value_at(world, "element.tang", 0, 0), 5, 1e-6);
    assert_int_equal(count_of(world, "red"), 100);
    assert_int_equal(count_of(world, "blue"), 40);
    assert_int_equal(count_of(world, "sand"), 10);
    assert_int_equal(count_of(world, "tape"), 5);
    assert_int_equal(count_of(world, "empty"), 80);
    command(world, "fill: {material: empty}");
    assert_int_equal(count_of(world, "empty"), 200);
    assert_true(total_of(world, "element.tang") == 0);
    silt_close(world);
}

TEST(a_fill_with_no_depth_tops_up_to_a_millimetre) {
    SiltWorld *world = open_paper(4, 4, 0.5, "", "");
    for (int i = 0; i < 3; i++) command(world, "fill: {material: milk}");
    command(world, "fill: {material: oil}");
    assert_near(amount_at(world, "milk", 1, 1), 1, 1e-6);
    assert_near(value_at(world, "depth", 1, 1), 2, 1e-6);
    silt_close(world);
}

TEST(a_fill_can_be_kept_to_where_a_loose_material_lies) {
    SiltWorld *world = open_paper(10, 10, 0.5, "", "");
    command(world, "fill: {material: honey, rect: [0, 0, 3, 10]}");
    command(world, "fill: {material: sand, over: honey}");
    assert_int_equal(count_of(world, "sand"), 30);
    silt_close(world);
}

/* Heat over that at 20 degrees, in mm of water times degrees. Dry paper is worth 0.03 mm. */
static double heat_of(SiltWorld *world) {
    double heat = 0;
    for (int y = 0; y < silt_state(world)->height; y++)
        for (int x = 0; x < silt_state(world)->width; x++)
            heat += (value_at(world, "temperature", x, y) - 20) *
                    (0.03 + value_at(world, "depth", x, y));
    return heat;
}

TEST(a_splash_keeps_every_material_its_elements_and_its_heat) {
    static const char *const names[] = {"red", "green", "blue"};
    SiltWorld *world = open_paper(90, 50, 0.5, "film", DYES);
    command(world, "fill: {material: red, circle: [30, 20, 9], depth: 6, temperature: 80}");
    command(world, "fill: {material: green, circle: [50, 30, 8], depth: 3}");
    command(world, "fill: {material: blue, rect: [60, 5, 20, 10], depth: 2}");
    command(world, "fill: {material: wall, circle: [44, 14, 3]}");
    double volume = total_of(world, "depth"), heat = heat_of(world), each[3];
    for (int i = 0; i < 3; i++) each[i] = amount_of(world, names[i]);
    for (int tick = 0; tick < 120; tick++) {
        if (tick == 40) command(world, "smear: {from: [10, 10], to: [80, 40], radius: 5}");
        silt_tick(world);
        assert_true(footprint_of(world, "depth", 0).least >= 0);
    }
    assert_near(total_of(world, "depth"), volume, volume * 1e-5);
    for (int i = 0; i < 3; i++) assert_near(amount_of(world, names[i]), each[i], each[i] * 1e-4);
    assert_near(total_of(world, "element.tang"), 2 * each[0], each[0] * 2e-4);
    assert_near(heat_of(world), heat, heat * 1e-4);
    assert_between(footprint_of(world, "temperature", 0).most, 21, 80.001);
    assert_true(footprint_of(world, "temperature", 0).least > 19.999);
    /* The element went where the liquid that carries it did. */
    assert_true(count_of(world, "red") > 2000);
    for (int x = 5; x < 90; x += 10)
        assert_near(value_at(world, "element.tang", x, 25), 2 * amount_at(world, "red", x, 25),
                    0.1);
    silt_close(world);
}

TEST(a_splash_favours_no_side_and_shows_no_seam) {
    SiltWorld *world = open_paper(101, 101, 0.5, "film", DYES);
    command(world, "fill: {material: blue, circle: [50, 50, 24], depth: 1}");
    command(world, "fill: {material: red, circle: [50, 50, 8], depth: 4}");
    run_ticks(world, 10);
    for (int y = 0; y <= 50; y++)
        for (int x = 0; x <= 50; x++) {
            double depth = value_at(world, "depth", x, y);
            assert_near(value_at(world, "depth", 100 - x, y), depth, 1e-3);
            assert_near(value_at(world, "depth", y, 100 - x), depth, 1e-3);
            assert_near(amount_at(world, "red", 100 - y, x), amount_at(world, "red", x, y), 1e-3);
        }
    Footprint print = footprint_of(world, "depth", 0.02);
    assert_true(print.radius > 30);
    double corner = print.radius / sqrt(2);
    assert_true(value_between(world, "depth", 50 + corner * 0.93, 50 + corner * 0.93) > 0.02);
    assert_true(value_between(world, "depth", 50 + corner * 1.07, 50 + corner * 1.07) < 0.02);
    silt_close(world);
}

TEST(a_very_thin_film_stays_put) {
    SiltWorld *world = open_paper(40, 40, 0.5, "film", "");
    command(world, "fill: {material: water, rect: [10, 10, 10, 10], depth: 0.05}");
    run_to_rest(world, 20);
    assert_int_equal(count_of(world, "water"), 100);
    silt_close(world);
}

TEST(water_levels_in_a_tray_and_then_sleeps) {
    SiltWorld *world = open_paper(40, 20, 0.5, "film", "");
    command(world, "fill: {material: water, rect: [0, 0, 10, 20], depth: 4}");
    run_to_rest(world, 900);
    Footprint print = footprint_of(world, "depth", 0);
    assert_near(print.least, 1, 2e-3);
    assert_near(print.most, 1, 2e-3);
    silt_close(world);
}

TEST(a_diagonal_wall_holds_and_a_flat_solid_does_not) {
    for (int flat = 0; flat < 2; flat++) {
        SiltWorld *world = open_paper(40, 40, 0.5, "film", DYES);
        for (int x = 0; x < 40; x++)
            command(world, "fill: {material: %s, rect: [%d, %d, 1, 1]}", flat ? "tape" : "wall", x,
                    39 - x);
        command(world, "fill: {material: water, circle: [10, 10, 8], depth: 40}");
        command(world, "smear: {from: [2, 2], to: [38, 38], radius: 6}");
        run_ticks(world, 20);
        double beyond = 0;
        for (int y = 0; y < 40; y++)
            for (int x = 39 - y; x < 40; x++) beyond += value_at(world, "depth", x, y);
        assert_true(flat ? beyond > 1000 : beyond == 0);
        silt_close(world);
    }
}

TEST(liquid_crosses_a_wrapping_edge_and_runs_off_an_open_one) {
    static const char scene[] =
        "scene: {view: top, size: [49, 33], boundary: %s, systems: [film],\n"
        "  steps: [{fill: {material: milk, rect: [1, 1, 8, 8], depth: 5}}]}";
    SiltWorld *world = open_yaml(scene, "wrap");
    run_ticks(world, 10);
    assert_true(amount_at(world, "milk", 46, 30) > 0.05);
    assert_near(value_at(world, "depth", 47, 4), value_at(world, "depth", 11, 4), 1e-3);
    assert_near(amount_of(world, "milk"), 320, 0.01);
    silt_close(world);
    world = open_yaml(scene, "open");
    run_ticks(world, 60);
    assert_true(total_of(world, "depth") < 120);
    silt_close(world);
}

static double reach_of(const char *material, int ticks) {
    SiltWorld *world = open_paper(72, 72, 0.5, "film", "");
    command(world, "fill: {material: %s, circle: [36, 36, 10], depth: 6}", material);
    run_ticks(world, ticks);
    double radius = footprint_of(world, "depth", 0.01).radius;
    silt_close(world);
    return radius;
}

TEST(paint_runs_further_than_ketchup) {
    assert_true(reach_of("paint", 240) > 1.3 * reach_of("ketchup", 240));
}

TEST(glue_stiffens_until_a_finger_cannot_move_it) {
    SiltWorld *world = open_paper(48, 48, 0.5, "film", "");
    command(world, "fill: {material: glue, circle: [24, 24, 10], depth: 4}");
    run_ticks(world, 120);
    /* It sets in 8 seconds. */
    assert_near(total_of(world, "setting") / total_of(world, "depth"), 0.25, 0.02);
    run_to_rest(world, 400);
    double middle = value_at(world, "depth", 24, 24);
    command(world, "smear: {from: [0, 24], to: [47, 24], radius: 5}");
    assert_true(middle > 1 && value_at(world, "depth", 24, 24) == middle);
    silt_close(world);
}

TEST(a_palms_track_through_a_puddle_is_half_refilled_within_a_second) {
    /* A palm is 80 mm wide. */
    static const double cells_mm[] = {0.5, 1};
    for (int i = 0; i < 2; i++) {
        int half = (int)(40 / cells_mm[i]);
        SiltWorld *world = open_paper(5 * half, 8, cells_mm[i], "film", "");
        command(world, "fill: {material: water, depth: 1}");
        command(world, "smear: {from: [50%%, 4], radius: %d}", half);
        assert_near(value_at(world, "depth", 5 * half / 2 + 9, 4), 0.04, 1e-3);
        run_ticks(world, 60);
        double sum = 0;
        for (int x = -half; x < half; x++) sum += value_at(world, "depth", 5 * half / 2 + x, 4);
        assert_between(sum / (2 * half), 0.5, 1.3);
        silt_close(world);
    }
}

TEST(a_fingers_track_stays_open_in_ketchup_and_a_light_touch_marbles_paint) {
    SiltWorld *world = open_paper(64, 40, 0.5, "film", "");
    command(world, "fill: {material: ketchup, depth: 1.5}");
    command(world, "smear: {from: [10, 20], to: [54, 20], radius: 8}");
    run_ticks(world, 60);
    assert_near(value_at(world, "depth", 30, 20), 0.04, 1e-3);
    assert_near(total_of(world, "depth"), 1.5 * 64 * 40, 0.05);
    command(world, "clear: {}");
    command(world, "fill: {material: red_paint, rect: [0, 0, 24, 40], depth: 1}");
    command(world, "fill: {material: yellow_paint, rect: [24, 0, 40, 40], depth: 1}");
    command(world, "smear: {from: [12, 20], to: [52, 20], radius: 4, leaves: 5}");
    assert_true(amount_at(world, "red_paint", 30, 20) > 0.5);
    assert_true(amount_at(world, "red_paint", 30, 2) == 0);
    assert_near(footprint_of(world, "depth", 0).most, 1, 0.01);
    silt_close(world);
}

TEST(oil_spreads_over_water_where_a_liquid_that_mixes_stays_in_a_patch) {
    double area[2];
    for (int mixes = 0; mixes < 2; mixes++) {
        char material[128];
        snprintf(material, sizeof material,
                 "materials: {slick: {move: liquid, density: 850, viscosity: 30, watery: %d}}",
                 mixes);
        SiltWorld *world = open_paper(48, 48, 0.5, "film", material);
        command(world, "fill: {material: water, depth: 2}");
        command(world, "fill: {material: empty, circle: [24, 24, 5]}");
        command(world, "fill: {material: slick, circle: [24, 24, 5], depth: 2}");
        double volume = amount_of(world, "slick");
        run_ticks(world, 180);
        area[mixes] = (double)count_of(world, "slick");
        assert_near(amount_of(world, "slick"), volume, volume * 1e-4);
        assert_near(value_at(world, "depth", 24, 24), 2, 1e-3);
        assert_true(mixes || amount_at(world, "water", 24, 24) > 1);
        silt_close(world);
    }
    assert_true(area[0] > 3 * area[1]);
}

TEST(on_a_waxed_sheet_a_puddle_stops_round_and_as_deep_as_its_edge) {
    SiltWorld *world =
        open_paper(72, 72, 0.5, "film", "materials: {goo: {move: liquid, viscosity: 40}}");
    command(world, "param: {name: film.edge, value: 1}");
    command(world, "fill: {material: goo, circle: [36, 36, 12], depth: 4}");
    run_ticks(world, 300);
    double radius = sqrt(total_of(world, "depth") / M_PI);
    assert_near(value_at(world, "depth", 36, 36), 1, 0.03);
    for (int degrees = 0; degrees < 90; degrees += 15)
        for (int out = -1; out <= 1; out += 2) {
            double far = radius + out * 1.5, angle = degrees * M_PI / 180;
            assert_true((value_between(world, "depth", 36 + far * cos(angle),
                                       36 + far * sin(angle)) > 0.5) == (out < 0));
        }
    silt_close(world);
}

TEST(a_depth_that_is_set_with_no_material_flows_as_water) {
    SiltWorld *world = open_paper(30, 30, 0.5, "film", "");
    command(world, "set: {field: depth, value: 2, circle: [15, 15, 4]}");
    double volume = total_of(world, "depth");
    run_ticks(world, 10);
    assert_true(count_of(world, "water") > 200);
    assert_near(amount_of(world, "water"), volume, 1e-3);
    silt_close(world);
}

TEST(the_deepest_water_allowed_stays_calm) {
    static const double cells_mm[] = {0.05, 0.5}, limits[] = {3.75, 100};
    for (int i = 0; i < 2; i++) {
        SiltWorld *world = open_paper(24, 24, cells_mm[i], "film", "");
        command(world, "fill: {material: water, rect: [0, 0, 12, 20], depth: %g}", limits[i]);
        run_ticks(world, 60);
        assert_near(total_of(world, "depth"), 240 * limits[i], limits[i] * 0.02);
        assert_between(footprint_of(world, "depth", 0).most, limits[i] * 0.4, limits[i] * 0.5);
        silt_close(world);
    }
}

TEST(a_depth_past_the_limit_is_refused_and_changes_nothing) {
    assert_contains(refusal("scene: {view: top, steps: [{fill: {material: water, depth: 500}}]}"),
                    "limit of 100 mm");
    assert_contains(
        refusal("scene: {view: top, cell: 0.05, steps: [{fill: {material: water, depth: 5}}]}"),
        "limit of 3.758 mm");
    assert_contains(
        refusal("scene: {view: top, steps: [{at: 9, fill: {material: water, depth: 1e5}}]}"),
        "limit of 100 mm");
    assert_contains(refusal("scene: {view: top, steps: [{set: {field: depth, value: -1}}]}"),
                    "from 0 to the limit");
    assert_contains(refusal("scene: {view: top, steps: [{set: {field: heap, value: 501}}]}"),
                    "limit of 500 mm");
    SiltWorld *world = open_paper(8, 8, 0.5, "", "");
    command(world, "fill: {material: water, rect: [7, 7, 1, 1], depth: 95}");
    assert_false(silt_command(world, "fill: {material: water, depth: 10}"));
    assert_contains(reported(), "105 mm at (7, 7)");
    assert_near(total_of(world, "depth"), 95, 0);
    silt_close(world);
}

TEST(values_with_no_physical_meaning_are_load_errors) {
    static const char *const keys[] = {
        "viscosity: -1", "viscosity: 0", "yield_stress: -2", "repose: 95",    "repose: 90",
        "repose: -5",    "watery: 2",    "sets: -1",         "dissolves: -1", "lifted_by: -3"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        char name[32];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(keys[i], ":"), keys[i]);
        assert_contains(refusal("materials: {odd: {%s}}", keys[i]), name);
    }
    assert_contains(refusal("scene: {view: top, steps: [{fill: {material: water, depth: -1}}]}"),
                    "depth");
    assert_contains(refusal("scene: {steps: [{smear: {from: [1, 1]}}]}"), "view: top");
}

TEST(more_elements_than_can_be_carried_are_refused_only_from_above) {
    char elements[4096] = "";
    for (int i = 0; i < 260; i++)
        snprintf(elements + strlen(elements), sizeof elements - strlen(elements), "e%d: {}, ", i);
    assert_contains(refusal("elements: {%s}\nscene: {view: top}", elements), "limit of 256");
    silt_close(open_yaml("elements: {%s}\nscene: {size: [8, 8]}", elements));
}

TEST(a_picture_lays_liquids_down_as_amounts) {
    const uint8_t blue[] = {0, 0, 255};
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = 1, .height = 1, .format = PNG_FORMAT_RGB};
    assert_true(png_image_write_to_file(&image, "dot.png", 0, blue, 0, NULL));
    SiltWorld *world = open_paper(1, 1, 0.5, "", "");
    command(world, "picture: {file: dot.png, legend: {'#0000ff': ink}}");
    assert_true(cell_is(world, 0, 0, "empty"));
    assert_near(amount_at(world, "ink", 0, 0), 1, 1e-6);
    silt_close(world);
}

TEST(every_edge_gives_one_result) {
    static const char *const boundaries[] = {"walls", "wrap", "open"};
    for (int i = 0; i < 3; i++) {
        char yaml[2048];
        snprintf(yaml, sizeof yaml,
                 "scene:\n  view: top\n  size: [%d, %d]\n  cell: 1\n  boundary: %s\n"
                 "  systems: [film, heap, drops, air]\n  params: {film.edge: %g}\n  steps:\n"
                 "  - fill: {material: water, line: [4, 4, 90%%, 50%%], width: 24, depth: 1.5}\n"
                 "  - fill: {material: coffee, circle: [12, 8, 9], depth: 2}\n"
                 "  - fill: {material: oil, circle: [60, 20, 6], depth: 2}\n"
                 "  - fill: {material: ketchup, circle: [95%%, 90%%, 5], depth: 1}\n"
                 "  - fill: {material: glue, circle: [20, 80%%, 6], depth: 3}\n"
                 "  - fill: {material: salt, circle: [40, 20, 4], depth: 8}\n"
                 "  - fill: {material: flour, circle: [60, 90%%, 6], depth: 8}\n"
                 "  - fill: {material: wall, line: [50, 0, 58, 12]}\n"
                 "  - {every: 2, dryer: {center: [50, 85%%], radius: 8, speed: 400}}\n"
                 "  - {at: 4, smear: {from: [10, 70%%], to: [70, 10], radius: 4}}\n"
                 "  - {at: 9, hammer: {center: [14, 10], radius: 7}}\n"
                 "  - {at: 8, drop: {material: milk, center: [99%%, 2], angle: 30, depth: 2}}\n",
                 i ? 97 : 211, i ? 49 : 131, boundaries[i], i * 0.4);
        assert_one_result(yaml, 20);
    }
}

TEST(a_puddle_that_comes_to_rest_beside_a_moving_one_gives_one_result) {
    assert_one_result("scene:\n  view: top\n  size: [330, 40]\n  systems: [film, heap]\n  steps:\n"
                      "  - fill: {material: wall, rect: [30, 0, 1, 40]}\n"
                      "  - fill: {material: water, rect: [0, 0, 30, 40], depth: 9}\n"
                      "  - fill: {material: sand, circle: [200, 20, 3], depth: 2}\n"
                      "  - {at: 20, fill: {material: milk, circle: [300, 20, 12], depth: 3}}\n"
                      "  - {at: 40, fill: {material: empty, rect: [30, 18, 1, 3]}}\n",
                      60);
}

/* Many of its pipes work out a flux of -0, and then fall idle. */
TEST(a_smeared_mess_gives_one_result) {
    assert_one_result("scene:\n  view: top\n  size: [131, 67]\n  steps:\n"
                      "  - fill: {material: water, share: 0.3, depth: 0.8}\n"
                      "  - fill: {material: coffee, share: 0.3, depth: 0.4}\n"
                      "  - fill: {material: oil, share: 0.2, depth: 0.6}\n"
                      "  - fill: {material: milk, share: 0.2, depth: 0.6}\n"
                      "  - fill: {material: honey, share: 0.1, depth: 0.6}\n"
                      "  - fill: {material: blue_watercolour, share: 0.2, depth: 0.9}\n"
                      "  - fill: {material: sand, share: 0.1, depth: 3}\n"
                      "  - fill: {material: flour, share: 0.1, depth: 3}\n"
                      "  - fill: {material: salt, share: 0.1, depth: 3}\n"
                      "  - {at: 5, smear: {from: [2, 2], to: [60, 8], radius: 6}}\n",
                      6);
}

/* Whether it is wiped must not depend on the mixed cells that share its vector. */
TEST(a_share_set_where_there_is_no_second_material_gives_one_result) {
    assert_one_result("scene:\n  view: top\n  size: [40, 20]\n  systems: [film]\n  steps:\n"
                      "  - fill: {material: water, rect: [0, 0, 10, 20], depth: 1}\n"
                      "  - fill: {material: oil, rect: [0, 0, 2, 20], depth: 0.5}\n"
                      "  - set: {field: depth.share_2, value: 0.25}\n",
                      3);
}

TEST(a_flood_keeps_to_a_puddle_or_to_the_paper_that_one_rings) {
    SiltWorld *world = open_paper(20, 20, 0.5, "film", "");
    command(world, "fill: {material: ketchup, rect: [4, 4, 10, 10]}");
    command(world, "fill: {material: empty, rect: [6, 6, 6, 6]}");
    command(world, "fill: {material: oil, flood: [8, 8]}");
    assert_int_equal(count_of(world, "oil"), 6 * 6);
    command(world, "fill: {material: empty, flood: [4, 4]}");
    assert_int_equal(count_of(world, "ketchup"), 0);
    assert_int_equal(count_of(world, "oil"), 6 * 6);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_adds_its_depth_and_counts_give_the_cells_where_each_is_present),
        cmocka_unit_test(a_fill_with_no_depth_tops_up_to_a_millimetre),
        cmocka_unit_test(a_fill_can_be_kept_to_where_a_loose_material_lies),
        cmocka_unit_test(a_splash_keeps_every_material_its_elements_and_its_heat),
        cmocka_unit_test(a_splash_favours_no_side_and_shows_no_seam),
        cmocka_unit_test(a_very_thin_film_stays_put),
        cmocka_unit_test(water_levels_in_a_tray_and_then_sleeps),
        cmocka_unit_test(a_diagonal_wall_holds_and_a_flat_solid_does_not),
        cmocka_unit_test(liquid_crosses_a_wrapping_edge_and_runs_off_an_open_one),
        cmocka_unit_test(paint_runs_further_than_ketchup),
        cmocka_unit_test(glue_stiffens_until_a_finger_cannot_move_it),
        cmocka_unit_test(a_palms_track_through_a_puddle_is_half_refilled_within_a_second),
        cmocka_unit_test(a_fingers_track_stays_open_in_ketchup_and_a_light_touch_marbles_paint),
        cmocka_unit_test(oil_spreads_over_water_where_a_liquid_that_mixes_stays_in_a_patch),
        cmocka_unit_test(on_a_waxed_sheet_a_puddle_stops_round_and_as_deep_as_its_edge),
        cmocka_unit_test(a_depth_that_is_set_with_no_material_flows_as_water),
        cmocka_unit_test(the_deepest_water_allowed_stays_calm),
        cmocka_unit_test(a_depth_past_the_limit_is_refused_and_changes_nothing),
        cmocka_unit_test(values_with_no_physical_meaning_are_load_errors),
        cmocka_unit_test(more_elements_than_can_be_carried_are_refused_only_from_above),
        cmocka_unit_test(a_picture_lays_liquids_down_as_amounts),
        cmocka_unit_test(every_edge_gives_one_result),
        cmocka_unit_test(a_puddle_that_comes_to_rest_beside_a_moving_one_gives_one_result),
        cmocka_unit_test(a_smeared_mess_gives_one_result),
        cmocka_unit_test(a_share_set_where_there_is_no_second_material_gives_one_result),
        cmocka_unit_test(a_flood_keeps_to_a_puddle_or_to_the_paper_that_one_rings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
