/* On paper, every material in a mixture stays itself, and keeps its amount. */
#include <string.h>

#include "support/paper.h"
#include "support/pixels.h"
#include "support/sameness.h"

enum { LIMIT = 32, MANY = 12 };

/* A sheet with materials m0, m1 and so on, all with these keys. */
static SiltWorld *open_with(const char *keys, const char *systems) {
    char pack[8192] = "materials:\n";
    for (int i = 0; i <= LIMIT; i++)
        snprintf(pack + strlen(pack), sizeof pack - strlen(pack), "  m%d: {%s}\n", i, keys);
    return open_paper(72, 24, 0.5, systems, pack);
}

static double amount_of_number(SiltWorld *world, int number) {
    char name[16];
    snprintf(name, sizeof name, "m%d", number);
    return amount_of(world, name);
}

TEST(a_cell_holds_32_of_each_sort_and_refuses_one_more) {
    static const char *const sorts[][2] = {{"move: liquid", "depth"},
                                           {"move: powder", "depth"},
                                           {"move: gas, density: 2", "gas_depth"},
                                           {"move: gas, density: 0.5", "gas_depth"}};
    for (size_t sort = 0; sort < sizeof sorts / sizeof *sorts; sort++) {
        SiltWorld *world = open_with(sorts[sort][0], "");
        for (int i = 0; i < LIMIT; i++)
            command(world, "fill: {material: m%d, rect: [1, 1, 1, 1], %s: %g}", i, sorts[sort][1],
                    0.05 * (i + 1));
        assert_false(silt_command(world, "fill: {material: m32}"));
        assert_contains(reported(), "limit of 32 materials");
        assert_int_equal(count_of(world, "m32"), 0);
        for (int i = 0; i < LIMIT; i++)
            assert_near(amount_of_number(world, i), 0.05 * (i + 1), 1e-4);
        silt_close(world);
    }
}

static void stir_and_compare(SiltWorld *world) {
    double before[MANY];
    for (int i = 0; i < MANY; i++) {
        command(world, "fill: {material: m%d, circle: [%d, 12, 6], depth: 1}", i, 54 + i);
        before[i] = amount_of_number(world, i);
    }
    run_ticks(world, 15);
    command(world, "smear: {from: [50, 8], to: [68, 14], radius: 3}");
    command(world, "hammer: {center: [58, 12], radius: 3}");
    run_ticks(world, 40);
    for (int i = 0; i < MANY; i++)
        assert_near(amount_of_number(world, i), before[i], before[i] * 1e-3);
    assert_string_equal(reported(), "");
    silt_close(world);
}

TEST(many_liquids_keep_their_amounts_as_they_flow_and_splash) {
    stir_and_compare(open_with("move: liquid, viscosity: 50", "film, drops"));
}

TEST(many_powders_keep_their_amounts_as_they_slump_and_scatter) {
    stir_and_compare(open_with("move: powder", "heap, drops"));
}

TEST(gases_that_share_a_cell_thin_at_one_rate) {
    SiltWorld *world = open_with("move: gas, density: 2", "fumes");
    for (int i = 0; i < 3; i++) command(world, "fill: {material: m%d, gas_depth: %d}", i, i + 1);
    run_ticks(world, 60);
    /* A factor of e in 10 s. */
    for (int i = 0; i < 3; i++)
        assert_near(amount_of_number(world, i) / (72 * 24), (i + 1) * exp(-0.1), 0.01);
    silt_close(world);
}

TEST(a_scarce_gas_still_reacts) {
    SiltWorld *world = open_paper(8, 8, 0.5, "react", "");
    command(world, "fill: {material: carbon_dioxide, gas_depth: 6}");
    command(world, "fill: {material: ozone, gas_depth: 1}");
    command(world, "fill: {material: water, depth: 1}");
    run_ticks(world, 30);
    assert_int_equal(count_of(world, "peroxide"), 64);
    silt_close(world);
}

TEST(one_result) {
    static const char *const names[] = {"water",   "oil",    "honey",   "milk",          "petrol",
                                        "mercury", "ink",    "tar",     "sand",          "rust",
                                        "gravel",  "pepper", "soot",    "slag",          "helium",
                                        "neon",    "smoke",  "propane", "carbon_dioxide"};
    char yaml[4096] = "scene: {view: top, size: [80, 24], boundary: wrap, "
                      "systems: [film, heap, fumes], steps: [";
    for (int i = 0; i < (int)(sizeof names / sizeof *names); i++)
        snprintf(yaml + strlen(yaml), sizeof yaml - strlen(yaml),
                 "%s{fill: {material: %s, circle: [%d, 15, 7]}}", i ? ", " : "", names[i],
                 60 + i % 6);
    snprintf(yaml + strlen(yaml), sizeof yaml - strlen(yaml), "]}");
    assert_one_result(yaml, 8);
}

static Light brushed(const char *first, const char *second) {
    SiltWorld *world = open_paper(8, 8, 0.5, "wash", "");
    smooth_the_paper(world);
    command(world, "brush: {material: %s_watercolour}", first);
    command(world, "brush: {material: %s_watercolour}", second);
    Light light = light_at(world, 4, 4);
    silt_close(world);
    return light;
}

TEST(wet_colours_mix_as_their_descriptions_say_in_either_order) {
    static const char *const reds[] = {"red", "pink"};
    for (int turn = 0; turn < 4; turn++) {
        const char *red = reds[turn / 2];
        Light violet = turn % 2 ? brushed("blue", red) : brushed(red, "blue");
        assert_true(violet.red > 1.3 * violet.green && violet.blue > 0.95 * violet.red);
        Light green = turn % 2 ? brushed("blue", "yellow") : brushed("yellow", "blue");
        assert_true(green.green > 1.3 * green.red && green.green > 1.3 * green.blue);
    }
}

TEST(a_second_stroke_of_one_colour_adds_nothing) {
    SiltWorld *world = open_paper(8, 8, 0.5, "wash", "");
    command(world, "brush: {material: red_watercolour}");
    double once = total_of(world, "pigment");
    command(world, "brush: {material: red_watercolour}");
    assert_near(total_of(world, "pigment"), once, once * 1e-5);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_holds_32_of_each_sort_and_refuses_one_more),
        cmocka_unit_test(many_liquids_keep_their_amounts_as_they_flow_and_splash),
        cmocka_unit_test(many_powders_keep_their_amounts_as_they_slump_and_scatter),
        cmocka_unit_test(gases_that_share_a_cell_thin_at_one_rate),
        cmocka_unit_test(a_scarce_gas_still_reacts),
        cmocka_unit_test(one_result),
        cmocka_unit_test(wet_colours_mix_as_their_descriptions_say_in_either_order),
        cmocka_unit_test(a_second_stroke_of_one_colour_adds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
