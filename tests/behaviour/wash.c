/* Water in paper: soaking, spreading, drying, and what the colour in it does. */
#include "support/paper.h"
#include "support/pixels.h"
#include "support/sameness.h"

static const double capacity_mm = 0.15;

static SiltWorld *open_sheet(int width, int height, double drying) {
    SiltWorld *world = open_paper(width, height, 0.5, "wash", "");
    command(world, "param: {name: wash.drying, value: %g}", drying);
    return world;
}

static double mean_in_ring(SiltWorld *world, const char *field, double from, double to) {
    const SiltState *state = silt_state(world);
    double sum = 0, count = 0;
    for (int y = 0; y < state->height; y++)
        for (int x = 0; x < state->width; x++) {
            double radius = hypot(x - state->width / 2.0, y - state->height / 2.0);
            if (radius < from || radius >= to) continue;
            sum += value_at(world, field, x, y);
            count++;
        }
    return sum / count;
}

static double mean_x(SiltWorld *world, const char *field) {
    double moment = 0;
    for (int y = 0; y < silt_state(world)->height; y++)
        for (int x = 0; x < silt_state(world)->width; x++)
            moment += x * value_at(world, field, x, y);
    return moment / total_of(world, field);
}

static int ticks_to_dry(SiltWorld *world, int x, int y) {
    int ticks = 0;
    for (; value_at(world, "wetness", x, y) > 0 && ticks < 9999; ticks++) silt_tick(world);
    return ticks;
}

TEST(water_is_kept_as_it_soaks_and_spreads_and_then_rests) {
    SiltWorld *world = open_sheet(70, 40, 0);
    command(world, "fill: {material: water, circle: [62, 16, 5], depth: 0.6}");
    double poured = total_of(world, "depth");
    run_to_rest(world, 20000);
    assert_true(total_of(world, "depth") == 0);
    assert_near(total_of(world, "wetness") * capacity_mm, poured, poured * 1e-4);
    Footprint wet = footprint_of(world, "wetness", 0);
    assert_true(wet.radius > 9 && wet.least == 0 && wet.most <= 1);
    command(world, "param: {name: wash.drying, value: 20}");
    run_to_rest(world, 400);
    assert_true(total_of(world, "wetness") == 0);
    silt_close(world);
}

TEST(the_front_is_sharp_and_ragged_and_the_seed_shapes_it) {
    int fronts[2][48];
    for (int seed = 0; seed < 2; seed++) {
        SiltWorld *world =
            open_yaml("scene: {view: top, size: [40, 48], seed: %d, systems: [wash], params: "
                      "{wash.drying: 0},"
                      " steps: [{fill: {material: water, depth: 9, rect: [0, 0, 2, 48]}}]}",
                      seed);
        run_ticks(world, 600);
        int nearest = 99, farthest = 0;
        for (int y = 0; y < 48; y++) {
            int x = 0;
            while (value_at(world, "wetness", x, y) > 0.5) x++;
            fronts[seed][y] = x;
            nearest = x < nearest ? x : nearest;
            farthest = x > farthest ? x : farthest;
        }
        assert_between(farthest - nearest, 2, 10);
        double blur =
            footprint_of(world, "wetness", 0.05).area - footprint_of(world, "wetness", 0.5).area;
        assert_between(blur / 48, 0, 1.5);
        silt_close(world);
    }
    assert_memory_not_equal(fronts[0], fronts[1], sizeof fronts[0]);
}

TEST(wetter_paper_spreads_faster_and_a_damp_patch_stays_put) {
    double gains[3];
    for (int i = 0; i < 3; i++) {
        SiltWorld *world = open_sheet(64, 32, 0);
        command(world, "set: {field: wetness, value: %g, rect: [0, 0, 30, 32]}", 0.3 + 0.35 * i);
        run_ticks(world, 120);
        gains[i] = footprint_of(world, "wetness", 0).area - 30 * 32;
        silt_close(world);
    }
    assert_true(gains[0] == 0 && gains[1] > 0 && gains[2] > 2 * gains[1]);
}

TEST(hot_paper_dries_sooner_by_waters_vapour_pressure) {
    int ticks[2];
    for (int hot = 0; hot < 2; hot++) {
        SiltWorld *world = open_sheet(4, 4, 1);
        command(world, "set: {field: wetness, value: 1}");
        command(world, "set: {field: temperature, value: %d}", hot ? 60 : 20);
        ticks[hot] = ticks_to_dry(world, 1, 1);
        silt_close(world);
    }
    /* Steam tables: 19.9 kPa at 60 °C, and 2.34 kPa at 20 °C. */
    assert_near((double)ticks[0] / ticks[1], 19.9 / 2.34, 0.85);
}

TEST(thick_liquids_soak_slowly_and_oil_and_pastes_stay_on_top) {
    SiltWorld *world =
        open_paper(4, 4, 0.5, "wash", "materials: {thick: {move: liquid, viscosity: 40}}");
    command(world, "param: {name: wash.drying, value: 0}");
    command(world, "fill: {material: thick, depth: 1}");
    run_ticks(world, 120);
    assert_near(value_at(world, "wetness", 1, 1), 2 / (0.15 * 40), 1e-3);
    command(world, "clear: {}");
    command(world, "fill: {material: ketchup, depth: 1}");
    run_to_rest(world, 20);
    assert_true(total_of(world, "wetness") == 0);
    command(world, "clear: {}");
    command(world, "fill: {material: oil, depth: 1}");
    command(world, "fill: {material: water, depth: 0.1}");
    run_to_rest(world, 60);
    assert_near(amount_at(world, "oil", 1, 1), 1, 1e-5);
    assert_near(value_at(world, "wetness", 1, 1), 0.1 / capacity_mm, 1e-4);
    silt_close(world);
}

TEST(a_wall_holds_water_and_a_wrapped_sheet_has_no_edge) {
    SiltWorld *world = open_sheet(32, 32, 0);
    command(world, "fill: {material: wall, line: [0, 31, 31, 0]}");
    command(world, "fill: {material: ink, circle: [11, 11, 4], depth: 5}");
    run_ticks(world, 600);
    assert_true(value_at(world, "wetness", 15, 14) > 0.5);
    for (int y = 0; y < 32; y++)
        for (int x = 31 - y; x < 32; x++) assert_true(value_at(world, "wetness", x, y) == 0);
    silt_close(world);
    world = open_yaml("scene: {view: top, size: [70, 21], boundary: wrap, systems: [wash], params:"
                      " {wash.drying: 0}, steps: [{fill: {material: ink, rect: [0, 0, 3, 3]}}]}");
    run_ticks(world, 200);
    double pigment = total_of(world, "pigment");
    assert_true(total_of(world, "depth") == 0 && value_at(world, "pigment", 69, 20) > 0);
    run_ticks(world, 300);
    assert_near(total_of(world, "wetness") * capacity_mm, 9, 1e-3);
    assert_near(total_of(world, "pigment"), pigment, pigment * 1e-4);
    silt_close(world);
}

TEST(pigment_is_kept_while_it_is_carried_to_the_rim) {
    SiltWorld *world = open_sheet(64, 64, 1);
    command(world, "brush: {material: blue_watercolour, circle: [32, 32, 24]}");
    double laid = total_of(world, "pigment"), middle = mean_in_ring(world, "pigment", 0, 16);
    assert_true(mean_in_ring(world, "pigment", 22.5, 23.5) < 1.01 * middle);
    run_to_rest(world, 3000);
    assert_near(total_of(world, "pigment"), laid, laid * 1e-3);
    assert_true(total_of(world, "absorption.red") == 0);
    assert_between(mean_in_ring(world, "pigment", 23, 24) / mean_in_ring(world, "pigment", 0, 16),
                   1.3, 2.5);
    silt_close(world);
}

TEST(salt_rides_the_water_and_stays_when_it_dries) {
    SiltWorld *world = open_sheet(48, 48, 2);
    command(world, "fill: {material: salt_water, circle: [24, 24, 5], depth: 1}");
    double salt = total_of(world, "element.salt");
    run_to_rest(world, 5000);
    assert_true(salt > 0 && footprint_of(world, "element.salt", 0).radius > 8);
    assert_near(total_of(world, "element.salt"), salt, salt * 1e-3);
    silt_close(world);
}

TEST(clean_water_blooms_in_a_damp_wash_and_not_in_a_dry_one) {
    for (int dry = 0; dry < 2; dry++) {
        SiltWorld *world = open_sheet(48, 48, 1);
        command(world, "brush: {material: red_watercolour}");
        while (value_at(world, "wetness", 24, 24) > (dry ? 0 : 0.16)) silt_tick(world);
        double before = value_at(world, "pigment", 24, 24), darkest = 0;
        command(world, "fill: {material: water, circle: [24, 24, 5], depth: 0.6}");
        run_to_rest(world, 4000);
        for (int radius = 6; radius < 20; radius++)
            darkest = fmax(darkest, mean_in_ring(world, "pigment", radius, radius + 1));
        double centre = mean_in_ring(world, "pigment", 0, 4);
        if (dry) assert_true(fabs(centre - before) < 1e-4 && fabs(darkest - before) < 1e-4);
        else assert_true(centre < 0.7 * before && darkest > 1.2 * before);
        silt_close(world);
    }
}

TEST(wet_pigment_bleeds_and_dry_pigment_stays) {
    for (int dry = 0; dry < 2; dry++) {
        SiltWorld *world = open_sheet(48, 16, 0);
        command(world, "brush: {material: red_watercolour, rect: [20, 0, 8, 16]}");
        if (dry) command(world, "param: {name: wash.drying, value: 1}");
        if (dry) command(world, "dry: {}");
        double area = footprint_of(world, "pigment", 0.01).area;
        command(world, "set: {field: wetness, value: 0.8}");
        run_ticks(world, 120);
        double gain = footprint_of(world, "pigment", 0.01).area - area;
        assert_true(dry ? gain == 0 : gain > 8 * 16);
        silt_close(world);
    }
}

TEST(a_wetted_marker_line_parts_into_bands) {
    SiltWorld *world = open_sheet(64, 16, 1);
    smooth_the_paper(world);
    command(world, "brush: {material: marker, rect: [5, 0, 3, 16], wetness: 0.15, strength: 3}");
    command(world, "dry: {}");
    Light line = light_at(world, 6, 8);
    assert_true(line.red < 0.05 && line.green < 0.05 && line.blue < 0.05);
    double dye = total_of(world, "pigment");
    command(world, "param: {name: wash.drying, value: 0}");
    command(world, "fill: {material: water, rect: [0, 0, 3, 16], depth: 9}");
    run_ticks(world, 3000);
    double yellow = mean_x(world, "ink.yellow"), magenta = mean_x(world, "ink.magenta"),
           cyan = mean_x(world, "ink.cyan");
    assert_true(magenta > yellow + 4 && cyan > magenta + 8);
    Light last = light_at(world, (int)yellow, 8), first = light_at(world, (int)cyan, 8);
    assert_true(last.red > 1.5 * last.blue && first.blue > 1.5 * first.red);
    assert_near(total_of(world, "pigment"), dye, dye * 1e-3);
    silt_close(world);
}

TEST(hours_dry_what_they_would_and_set_paint) {
    SiltWorld *world = open_sheet(8, 8, 1);
    command(world, "fill: {material: coffee, depth: 2, rect: [0, 0, 4, 8]}");
    command(world, "fill: {material: glue, depth: 1, rect: [4, 0, 4, 8]}");
    command(world, "dry: {hours: 4}");
    double left = value_at(world, "depth", 1, 1) + value_at(world, "wetness", 1, 1) * capacity_mm;
    assert_near(left, 2 - 4 * 0.25, 1e-4);
    command(world, "dry: {hours: 4.1}");
    assert_true(value_at(world, "depth", 1, 1) == 0 && value_at(world, "wetness", 1, 1) == 0);
    assert_true(value_at(world, "stain.blue", 1, 1) > 0.5);
    assert_true(value_at(world, "setting", 6, 1) == 1 && value_at(world, "depth", 6, 1) == 1);
    silt_close(world);
}

TEST(a_stroke_in_pieces_is_as_even_as_one_and_a_light_one_skips) {
    SiltWorld *world = open_sheet(64, 24, 0);
    for (int x = 8; x < 56; x += 2)
        command(world, "brush: {material: ink, line: [%d, 12, %d, 12], width: 12}", x, x + 2);
    double full = value_at(world, "pigment", 30, 12), area = footprint_of(world, "pigment", 0).area;
    assert_near(footprint_of(world, "pigment", 0).most, full, 1e-5);
    command(world, "fill: {material: empty, keep_stains: true}");
    assert_true(value_at(world, "pigment", 30, 12) == full);
    command(world, "fill: {material: empty}");
    assert_true(total_of(world, "pigment") + total_of(world, "wetness") == 0);
    command(world, "brush: {material: ink, path: [8, 12, 6, 56, 12, 6], pressure: 0.35}");
    assert_between(footprint_of(world, "pigment", 0).area / area, 0.2, 0.7);
    command(world, "brush: {material: ketchup, wetness: 1, strength: 2}");
    assert_near(amount_at(world, "ketchup", 5, 5), 2 * capacity_mm, 1e-5);
    silt_close(world);
}

TEST(a_sponge_takes_puddles_and_wet_colour_but_not_dry) {
    SiltWorld *world = open_sheet(24, 24, 1);
    command(world, "brush: {material: ink, strength: 0.1}");
    command(world, "dry: {}");
    double dried = total_of(world, "pigment");
    command(world, "brush: {material: ink, wetness: 1}");
    command(world, "fill: {material: water, depth: 1}");
    double wet = total_of(world, "pigment") - dried;
    for (int i = 0; i < 40; i++) command(world, "sponge: {strength: 1}");
    assert_true(total_of(world, "depth") < 0.01 * 24 * 24);
    assert_between(total_of(world, "pigment") - dried, 0.09 * wet, 0.12 * wet);
    silt_close(world);
}

TEST(mistakes_are_refused_by_name) {
    static const char *const cases[][2] = {
        {"brush: {material: ink, path: [1, 2, 3, 4, 5, 6, 7]}", "an x, a y and a radius"},
        {"brush: {material: ink, path: [1, 2, 3, 4, 5, -6]}", "cannot be negative"},
        {"sponge: {path: [1, 2, 3, 4, 5, 6], circle: [1, 2, 3]}", "has both"},
        {"brush: {material: stone}", "a liquid or a powder"},
        {"brush: {material: ink, wetness: 2}", "wetness"},
        {"set: {field: wetness, value: 1.5}", "from 0 to 1"},
        {"dry: {hours: -1}", "hours"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(refusal("scene: {view: top, size: [8, 8], steps: [{%s}]}", cases[i][0]),
                        cases[i][1]);
    assert_contains(refusal("scene: {steps: [{brush: {material: ink}}]}"), "view: top");
    assert_contains(refusal("materials: {a: {tint: -1}}"), "tint");
}

TEST(one_result) {
    static const char *const edges[] = {"walls", "wrap"};
    for (int i = 0; i < 2; i++) {
        char yaml[1024];
        snprintf(
            yaml, sizeof yaml,
            "scene: {view: top, size: [203, 85], cell: %g, boundary: %s, systems: [wash, film],"
            " params: {wash.drying: 0}, steps: ["
            "{fill: {material: wall, line: [60, 0, 70, 30]}},"
            "{brush: {material: marker, line: [40, 14, 90, 18], width: 3, wetness: 0.1}},"
            "{fill: {material: salt_water, circle: [62, 15, 8], depth: 0.4}},"
            "{brush: {material: red_watercolour, rect: [180, 70, 23, 15], wetness: 0.9}},"
            "{brush: {material: blue_watercolour, rect: [0, 60, 20, 8], wetness: 0.15}},"
            "{at: 9, brush: {material: gouache, path: [50, 5, 2, 70, 20, 6, 200, 80, 1]}},"
            "{at: 25, param: {name: wash.drying, value: 30}},"
            "{at: 70, brush: {material: water, circle: [64, 16, 9], wetness: 1}}]}",
            i ? 0.3 : 0.5, edges[i]);
        assert_one_result(yaml, 100);
    }
}

static void append(void *user, const char *text, size_t size) {
    strncat(user, text, size);
}

TEST(the_summary_names_the_colours_of_a_painting_wet_and_dry) {
    static const char *const paints[][2] = {
        {"red_watercolour", "red"},       {"orange_watercolour", "orange"},
        {"yellow_watercolour", "yellow"}, {"green_watercolour", "green"},
        {"blue_watercolour", "blue"},     {"violet_watercolour", "violet"},
        {"blue_gouache", "blue"},         {"marker", "black"}};
    SiltWorld *world = open_sheet(16, 16, 3);
    for (size_t i = 0; i < sizeof paints / sizeof *paints; i++) {
        char expected[64];
        snprintf(expected, sizeof expected, "The colour in it is 100%% %s.\n", paints[i][1]);
        command(world, "clear");
        command(world, "brush: {material: %s, strength: 2}", paints[i][0]);
        for (int dried = 0; dried < 2; dried++) {
            char text[1024] = "";
            silt_summarise(world, &(SiltWriter){append, text});
            assert_contains(text, expected);
            assert_null(strstr(text, "empty"));
            command(world, "dry: {hours: 5}");
        }
    }
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_is_kept_as_it_soaks_and_spreads_and_then_rests),
        cmocka_unit_test(the_front_is_sharp_and_ragged_and_the_seed_shapes_it),
        cmocka_unit_test(wetter_paper_spreads_faster_and_a_damp_patch_stays_put),
        cmocka_unit_test(hot_paper_dries_sooner_by_waters_vapour_pressure),
        cmocka_unit_test(thick_liquids_soak_slowly_and_oil_and_pastes_stay_on_top),
        cmocka_unit_test(a_wall_holds_water_and_a_wrapped_sheet_has_no_edge),
        cmocka_unit_test(pigment_is_kept_while_it_is_carried_to_the_rim),
        cmocka_unit_test(salt_rides_the_water_and_stays_when_it_dries),
        cmocka_unit_test(clean_water_blooms_in_a_damp_wash_and_not_in_a_dry_one),
        cmocka_unit_test(wet_pigment_bleeds_and_dry_pigment_stays),
        cmocka_unit_test(a_wetted_marker_line_parts_into_bands),
        cmocka_unit_test(hours_dry_what_they_would_and_set_paint),
        cmocka_unit_test(a_stroke_in_pieces_is_as_even_as_one_and_a_light_one_skips),
        cmocka_unit_test(a_sponge_takes_puddles_and_wet_colour_but_not_dry),
        cmocka_unit_test(mistakes_are_refused_by_name),
        cmocka_unit_test(one_result),
        cmocka_unit_test(the_summary_names_the_colours_of_a_painting_wet_and_dry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
