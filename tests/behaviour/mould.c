/* Mould: where and when it grows, what stops it, and skipping time. */
#include "support/paper.h"
#include "support/pixels.h"
#include "support/sameness.h"

static SiltWorld *open_loaf(int side) {
    SiltWorld *world = open_paper(side, side, 0.5, "mould, wash", "");
    command(world, "fill: {material: bread}");
    return world;
}

static double mouldy_cells(SiltWorld *world) {
    return footprint_of(world, "mould", 0).area;
}

TEST(nothing_shows_for_hours_and_then_it_grows_only_over_food) {
    SiltWorld *world = open_paper(128, 96, 0.5, "mould", "");
    command(world, "fill: {material: stone}");
    command(world, "fill: {material: cheese, rect: [0, 0, 64, 96]}");
    command(world, "skip: {hours: 8}");
    assert_true(mouldy_cells(world) == 0 && footprint_of(world, "mould.age", 0).area > 0);
    command(world, "skip: {hours: 200}");
    double grown = mouldy_cells(world);
    assert_true(grown > 500);
    for (int y = 0; y < 96; y++)
        for (int x = 64; x < 128; x++) assert_true(value_at(world, "mould", x, y) == 0);
    command(world, "skip: {hours: 2000}");
    assert_true(mouldy_cells(world) == grown);
    run_to_rest(world, 40);
    command(world, "fill: {material: stone}");
    run_ticks(world, 17);
    assert_true(mouldy_cells(world) + total_of(world, "mould.age") == 0);
    silt_close(world);
}

TEST(damp_food_has_more_colonies_and_they_differ) {
    double colonies[2];
    for (int damp = 0; damp < 2; damp++) {
        SiltWorld *world = open_loaf(256);
        command(world, "set: {field: wetness, value: %g}", damp * 0.2);
        command(world, "skip: {hours: 40}");
        colonies[damp] = footprint_of(world, "mould.age", 0).area;
        assert_true(footprint_of(world, "mould.species", 0).most >= 4);
        silt_close(world);
    }
    /* 256 spores, within three deviations of a binomial count. */
    assert_near(colonies[0], 256 * 0.25, 3 * sqrt(256 * 0.25 * 0.75));
    assert_near(colonies[1], 256 * 0.85, 3 * sqrt(256 * 0.85 * 0.15));
}

TEST(salt_acid_heat_and_frost_stop_it) {
    static const char *const cures[] = {
        "fill: {material: salt, depth: 0.1}",   "brush: {material: vinegar}",
        "brush: {material: salt_water}",        "set: {field: temperature, value: 60}",
        "set: {field: temperature, value: -5}", "fill: {material: sand, depth: 0.1}"};
    enum { CURES = 5 };
    for (int i = 0; i <= CURES; i++) {
        SiltWorld *world = open_loaf(64);
        command(world, "skip: {hours: 36}");
        double before = mouldy_cells(world);
        command(world, "%s", cures[i]);
        command(world, "skip: {hours: 72}");
        assert_true(before > 0 && (mouldy_cells(world) == before) == (i < CURES));
        silt_close(world);
    }
}

TEST(three_days_in_three_skips_are_three_days_in_one) {
    SiltWorld *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = open_paper(128, 96, 0.5, "mould, wash", "");
        command(worlds[i], "fill: {material: bread, rect: [0, 0, 60, 96]}");
        command(worlds[i], "brush: {material: water, rect: [0, 0, 60, 40]}");
        command(worlds[i], "fill: {material: milk, depth: 1, circle: [94, 48, 30]}");
        run_ticks(worlds[i], 20);
        for (int skips = 0; skips < 1 + 2 * i; skips++)
            command(worlds[i], "skip: {hours: %d}", i ? 24 : 72);
        assert_true(total_of(worlds[i], "depth") + total_of(worlds[i], "wetness") == 0);
    }
    static const char *const fields[] = {"mould", "mould.species", "mould.age"};
    double on_milk = 0;
    for (int y = 0; y < 96; y++)
        for (int x = 0; x < 128; x++) {
            for (int i = 0; i < 3; i++)
                assert_true(value_at(worlds[0], fields[i], x, y) ==
                            value_at(worlds[1], fields[i], x, y));
            on_milk += x >= 64 && value_at(worlds[0], "mould", x, y) > 0;
        }
    assert_true(on_milk > 200);
    for (int i = 0; i < 2; i++) silt_close(worlds[i]);
}

TEST(the_clock_runs_in_play_at_its_rate) {
    SiltWorld *played = open_loaf(64), *skipped = open_loaf(64);
    command(played, "param: {name: mould.rate, value: 0}");
    run_ticks(played, 48);
    assert_true(total_of(played, "mould.age") == 0);
    command(played, "param: {name: mould.rate, value: 15}");
    run_ticks(played, 240);
    command(skipped, "skip: {hours: 60}");
    assert_true(mouldy_cells(played) > 0 &&
                total_of(played, "mould") == total_of(skipped, "mould"));
    silt_close(played);
    silt_close(skipped);
}

TEST(mould_is_drawn_and_erased) {
    SiltWorld *world = open_paper(64, 64, 0.5, "mould, wash",
                                  "materials: {broth: {move: liquid, tint: 0, nourishes: 1}}");
    smooth_the_paper(world);
    command(world, "fill: {material: broth}");
    command(world, "skip: {hours: 200}");
    uint32_t *pixels = pixels_of(world);
    int dark = 0;
    for (int i = 0; i < 64 * 64; i++) dark += light_of(pixels[i]).blue < 0.6;
    assert_true(dark > 1000);
    free(pixels);
    command(world, "fill: {material: empty}");
    command(world, "skip: {hours: 200}");
    assert_true(mouldy_cells(world) == 0);
    silt_close(world);
}

TEST(a_negative_or_absurd_skip_is_refused_and_changes_nothing) {
    static const char *const steps[] = {"skip: {hours: -1}", "skip: {hours: 1e9}",
                                        "skip: {hours: .nan}", "skip: {}"};
    SiltWorld *world = open_loaf(32);
    uint64_t hash = silt_hash(world);
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        assert_false(silt_command(world, steps[i]));
    assert_contains(reported(), "87840");
    assert_int_equal(silt_hash(world), hash);
    silt_close(world);
    assert_contains(refusal("scene: {steps: [{skip: {hours: 1}}]}"), "view: top");
}

TEST(one_result) {
    static const char *const edges[] = {"walls", "wrap"};
    for (int i = 0; i < 2; i++) {
        char yaml[1024];
        snprintf(yaml, sizeof yaml,
                 "scene: {view: top, size: [267, 99], boundary: %s, systems: [mould, wash],"
                 " params: {mould.rate: 50}, steps: ["
                 "{fill: {material: bread, rect: [0, 0, 90, 50]}},"
                 "{fill: {material: salt, depth: 0.1, rect: [0, 20, 30, 30]}},"
                 "{at: 20, brush: {material: water, rect: [50, 0, 30, 30]}},"
                 "{at: 35, fill: {material: milk, depth: 0.3, circle: [250, 80, 24]}},"
                 "{at: 50, skip: {hours: 20.5}},"
                 "{at: 70, fill: {material: empty, rect: [0, 20, 10, 30]}}]}",
                 edges[i]);
        assert_one_result(yaml, 120);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_shows_for_hours_and_then_it_grows_only_over_food),
        cmocka_unit_test(damp_food_has_more_colonies_and_they_differ),
        cmocka_unit_test(salt_acid_heat_and_frost_stop_it),
        cmocka_unit_test(three_days_in_three_skips_are_three_days_in_one),
        cmocka_unit_test(the_clock_runs_in_play_at_its_rate),
        cmocka_unit_test(mould_is_drawn_and_erased),
        cmocka_unit_test(a_negative_or_absurd_skip_is_refused_and_changes_nothing),
        cmocka_unit_test(one_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
