/* Contact reactions and one-cell rules, against the laws of chance. */
#include "support/world.h"

#define MATERIALS "materials: {p: {}, q: {}, r: {}, s: {}, t: {}%s}\n"

/* A world with the inert materials p to t and any `more`, in which only reactions run. */
static SiltWorld *open_rules(const char *more, const char *rules, const char *scene) {
    return open_yaml(MATERIALS "reactions: [%s]\nscene: {systems: [react], %s}", more, rules,
                     scene);
}

/* Five standard deviations of a binomial count. */
#define assert_binomial(count, trials, chance)                                                     \
    assert_near(count, (double)(trials) * (chance),                                                \
                5 * sqrt((double)(trials) * (chance) * (1 - (chance))))

/* Tiles the world with a pattern, whose rows are parted by slashes; a dot is empty. */
static void tile_with(SiltWorld *world, const char *pattern) {
    const SiltState *state = silt_state(world);
    int width = (int)strcspn(pattern, "/"), height = ((int)strlen(pattern) + 1) / (width + 1);
    char *rows = malloc((size_t)(state->width + 4) * state->height + 1), *at = rows;
    for (int y = 0; y < state->height; y++) {
        *at++ = '"';
        for (int x = 0; x < state->width; x++)
            *at++ = pattern[y % height * (width + 1) + x % width];
        at = stpcpy(at, "\",");
    }
    command(world, "map: {legend: {p: p, q: q, r: r, s: s, t: t, .: empty}, rows: [%s]}", rows);
    free(rows);
}

TEST(measured_rates_match_chance_on_all_four_sides) {
    static const char *const patterns[] = {"pq./...", "qp./...", "p./q./..", "q./p./.."};
    static const double chances[] = {0.01, 0.0625, 0.07, 0.5};
    enum { PAIRS = 192 * 96 / 6, TICKS = 60 };
    for (int side = 0; side < 4; side++)
        for (int i = 0; i < 4; i++) {
            char rule[80];
            snprintf(rule, sizeof rule, "{a: p, b: q, becomes: [keep, keep], chance: %g}",
                     chances[i]);
            SiltWorld *world = open_rules("", rule, "size: [192, 96]");
            tile_with(world, patterns[side]);
            run_ticks(world, TICKS);
            assert_binomial(probe_value(world, "react.count"), PAIRS * TICKS, chances[i]);
            silt_close(world);
        }
}

TEST(a_slow_reaction_keeps_its_rate_in_a_settled_world) {
    SiltWorld *world =
        open_yaml("materials: {p: {move: powder}, q: {}}\n"
                  "reactions: [{a: p, b: q, becomes: [keep, keep], chance: 1e-4}]\n"
                  "scene: {size: [500, 40], steps: [{fill: {material: q, rect: [0, 32, 100%%, 8]}},"
                  " {fill: {material: p, rect: [0, 28, 100%%, 4]}}]}");
    run_ticks(world, 20000);
    assert_binomial(probe_value(world, "react.count"), 500 * 20000, 1e-4);
    silt_close(world);
}

TEST(a_chance_of_one_in_ten_million_is_honoured) {
    SiltWorld *world =
        open_rules("", "{a: p, b: p, becomes: [keep, keep], chance: 1e-7}",
                   "size: [512, 512], boundary: wrap, steps: [{fill: {material: p}}]");
    run_ticks(world, 1000);
    assert_binomial(probe_value(world, "react.count"), 2.0 * 512 * 512 * 1000, 1e-7);
    silt_close(world);
}

TEST(a_cell_reacts_once_and_prefers_no_side_even_across_seams) {
    /* A period of 3 puts the middle cell on every place in a tile, and across the wrapping edges.
     */
    SiltWorld *world =
        open_rules("", "{a: p, b: q, becomes: [r, s]}", "size: [192, 192], boundary: wrap");
    tile_with(world, "pqq/q../q..");
    run_ticks(world, 1);
    enum { STARS = 64 * 64 };
    assert_int_equal(count_of(world, "r"), STARS);
    assert_int_equal(count_of(world, "s"), STARS);
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int side = 0; side < 4; side++) {
        int taken = 0;
        for (int y = 0; y < 192; y += 3)
            for (int x = 0; x < 192; x += 3)
                taken += cell_is(world, x + steps[side][0], y + steps[side][1], "s");
        assert_binomial(taken, STARS, 0.25);
    }
    silt_close(world);
}

TEST(no_two_neighbours_that_must_react_are_both_left_over) {
    SiltWorld *world = open_rules("", "{a: p, b: p, becomes: [r, r]}",
                                  "size: [67, 131], steps: [{fill: {material: p}}]");
    run_ticks(world, 1);
    double first = probe_value(world, "react.count");
    assert_int_equal(count_of(world, "r"), 2 * first);
    /* Dimers laid at random on a square lattice jam at a coverage of 0.9068. */
    assert_near(2 * first / (67 * 131), 0.9068, 0.015);
    run_ticks(world, 1);
    assert_int_equal(probe_value(world, "react.count"), first);
    silt_close(world);
}

TEST(rules_on_one_pair_are_tried_in_turn) {
    SiltWorld *world = open_rules("",
                                  "{a: p, b: q, becomes: [r, empty], chance: 0.5},"
                                  "{a: q, b: p, becomes: [empty, {s: 3, t: 1}], chance: 0.4}",
                                  "size: [300, 200]");
    tile_with(world, "pq./...");
    run_ticks(world, 1);
    assert_binomial(count_of(world, "r"), 10000, 0.5);
    assert_binomial(count_of(world, "s"), 10000, 0.5 * 0.4 * 0.75);
    assert_binomial(count_of(world, "t"), 10000, 0.5 * 0.4 * 0.25);
    silt_close(world);
}

TEST(a_rule_that_fits_both_ways_picks_one_at_random) {
    SiltWorld *world =
        open_rules("", "{a: [p, q], b: [p, q], becomes: [r, s]}", "size: [300, 200]");
    tile_with(world, "pq./...");
    run_ticks(world, 1);
    int left = 0;
    for (int x = 0; x < 300; x += 3) left += count_in(world, "r", (SiltRect){x, 0, 1, 200});
    assert_binomial(left, 10000, 0.5);
    silt_close(world);
}

TEST(direction_says_where_b_lies_even_across_a_wrapping_edge) {
    static const struct {
        const char *word;
        int x, y;
    } cases[] = {{"right", 1, 0}, {"left", 2, 0}, {"down", 0, 1}, {"up", 0, 2}};
    for (int i = 0; i < 4; i++) {
        char rule[80];
        snprintf(rule, sizeof rule, "{a: p, b: q, becomes: [r, s], when: {direction: %s}}",
                 cases[i].word);
        SiltWorld *world = open_rules("", rule, "size: [3, 3], boundary: wrap");
        tile_with(world, "pqq/q../q..");
        run_ticks(world, 1);
        assert_true(cell_is(world, cases[i].x, cases[i].y, "s"));
        silt_close(world);
    }
}

TEST(a_condition_decides_which_way_round_a_rule_goes) {
    SiltWorld *world =
        open_rules("", "{a: p, b: p, becomes: [r, s], when: {direction: up}}", "size: [100, 2]");
    tile_with(world, "p");
    run_ticks(world, 1);
    assert_int_equal(count_in(world, "s", (SiltRect){0, 0, 100, 1}), 100);
    silt_close(world);
}

TEST(hardness_scales_the_chance) {
    SiltWorld *world = open_yaml(
        "materials: {p: {}, q: {hardness: 0.75}, r: {hardness: 1}, s: {}, t: {}}\n"
        "reactions: [{a: p, b: [q, r], becomes: [keep, s], chance: 0.8, resisted_by: hardness}]\n"
        "scene: {systems: [react], size: [400, 200]}");
    tile_with(world, "qpr./....");
    run_ticks(world, 1);
    assert_binomial(count_of(world, "s"), 10000, 0.2);
    assert_int_equal(count_of(world, "r"), 10000);
    silt_close(world);
    assert_contains(
        refusal("reactions: [{a: sand, b: water, becomes: [keep, empty], resisted_by: hard}]"),
        "\"hard\" is not one");
}

TEST(a_third_material_wakes_a_pair_from_as_far_as_the_radius) {
    SiltWorld *world =
        open_rules("", "{a: p, b: q, becomes: [r, r], when: {near: s, without: t, radius: 8}}",
                   "size: [200, 40]");
    command(world, "map: {origin: [59, 12], legend: {p: p, q: q}, rows: [pq]}");
    command(world, "fill: {material: s, rect: [69, 20, 1, 1]}");
    run_ticks(world, 20);
    assert_int_equal(silt_awake_tiles(world), 0);
    command(world, "fill: {material: t, rect: [51, 4, 1, 1]}");
    command(world, "fill: {material: s, rect: [68, 20, 1, 1]}");
    run_ticks(world, 20);
    assert_int_equal(count_of(world, "r"), 0);
    command(world, "fill: {material: empty, rect: [51, 4, 1, 1]}");
    run_ticks(world, 1);
    assert_int_equal(count_of(world, "r"), 2);
    silt_close(world);
}

TEST(the_radius_reaches_across_a_narrow_last_tile) {
    SiltWorld *world = open_rules("", "{a: p, b: q, becomes: [r, r], when: {near: s, radius: 4}}",
                                  "size: [257, 65], boundary: wrap");
    command(world, "map: {legend: {p: p, q: q}, rows: [pq]}");
    run_ticks(world, 20);
    command(world, "fill: {material: s, rect: [254, 62, 1, 1]}");
    run_ticks(world, 1);
    assert_int_equal(count_of(world, "r"), 2);
    silt_close(world);
}

TEST(warming_a_sleeping_pair_sets_it_off) {
    SiltWorld *world =
        open_rules("", "{a: p, b: q, becomes: [r, r], when: {above: 100}}", "size: [2, 1]");
    tile_with(world, "pq");
    run_ticks(world, 20);
    assert_int_equal(silt_awake_tiles(world), 0);
    command(world, "set: {field: temperature, value: 150}");
    run_ticks(world, 1);
    assert_int_equal(count_of(world, "r"), 2);
    silt_close(world);
}

TEST(other_tick_rates_keep_the_pace) {
    static const int rates[] = {15, 30, 45, 120};
    for (int i = 0; i < 4; i++) {
        char scene[80];
        snprintf(scene, sizeof scene, "size: [300, 200], params: {tick_rate: %d}", rates[i]);
        SiltWorld *world = open_rules("", "{a: p, b: q, becomes: [r, empty], chance: 0.05}", scene);
        tile_with(world, "pq./...");
        run_ticks(world, rates[i] / 3);
        assert_binomial(count_of(world, "r"), 10000, 1 - pow(0.95, 20));
        silt_close(world);
    }
}

TEST(a_cell_does_not_react_with_itself_in_a_world_of_one) {
    SiltWorld *world =
        open_rules("", "{a: p, b: p, becomes: [r, r]}", "size: [1, 1], boundary: wrap");
    tile_with(world, "p");
    run_ticks(world, 5);
    assert_int_equal(count_of(world, "p"), 1);
    silt_close(world);
}

TEST(every_pair_reacts_when_the_gate_is_overfull) {
    for (int pairs = 20; pairs <= 150; pairs += 130) {
        char *yaml = calloc(pairs, 400), *at = yaml;
        for (int i = 0; i < pairs; i++)
            at += sprintf(at,
                          "---\nmaterials: {a%d: {}, b%d: {}}\nreactions: [{a: a%d, b: b%d, "
                          "becomes: [empty, empty], chance: %g}]\n",
                          i, i, i, i, i % 2 ? 1 : 0.05);
        SiltWorld *world = open_yaml("%s---\nscene: {systems: [react], size: [300, 1]}", yaml);
        for (int i = 0; i < pairs; i++)
            command(world, "map: {origin: [%d, 0], legend: {a: a%d, b: b%d}, rows: [ab]}", 2 * i, i,
                    i);
        run_ticks(world, 400);
        assert_int_equal(count_of(world, "empty"), 300);
        silt_close(world);
        free(yaml);
    }
}

TEST(reactions_are_told_as_events_in_the_rules_order) {
    SiltWorld *world = open_rules("", "{a: p, b: q, becomes: [r, keep]}", "size: [2, 1]");
    tile_with(world, "qp");
    silt_keep_events(world, true);
    run_ticks(world, 1);
    size_t count;
    const SiltEvent *event = silt_events(world, &count);
    assert_int_equal(count, 1);
    assert_int_equal(event->x[0], 1);
    assert_int_equal(event->after[0], silt_find_material(world, "r"));
    assert_int_equal(event->after[1], silt_find_material(world, "q"));
    assert_int_equal(event->rule.line, 2);
    silt_close(world);
}

TEST(a_source_emits_at_its_chance_on_all_sides_alike) {
    SiltWorld *world = open_yaml(
        "materials: {p: {emits: {material: q, chance: 0.4}}, q: {}, r: {}, s: {}, t: {}}\n"
        "scene: {systems: [react], size: [300, 300]}");
    tile_with(world, ".../.p./...");
    run_ticks(world, 1);
    assert_binomial(count_of(world, "q"), 10000, 0.4);
    int left = 0, above = 0;
    for (int i = 0; i < 300; i += 3) {
        left += count_in(world, "q", (SiltRect){i, 0, 1, 300});
        above += count_in(world, "q", (SiltRect){0, i, 300, 1});
    }
    assert_binomial(left, 10000, 0.1);
    assert_binomial(above, 10000, 0.1);
    run_ticks(world, 250);
    assert_int_equal(count_of(world, "q"), 40000);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(a_tip_grows_a_cell_a_tick_and_a_drain_takes_only_what_it_may) {
    SiltWorld *world =
        open_rules(", tip: {emits: {material: tip, direction: up, becomes: p}},"
                   "hole: {emits: {material: empty, replaces: q, direction: sideways}}",
                   "", "size: [9, 40]");
    command(world, "map: {origin: [0, 39], legend: {i: tip, h: hole, q: q, r: r}, rows: [iqhr]}");
    run_ticks(world, 30);
    assert_true(cell_is(world, 0, 9, "tip"));
    assert_int_equal(count_of(world, "p"), 30);
    assert_int_equal(count_of(world, "q"), 0);
    assert_int_equal(count_of(world, "r"), 1);
    silt_close(world);
}

TEST(nothing_is_emitted_through_a_diagonal_wall) {
    SiltWorld *world =
        open_rules(", well: {emits: {material: q, direction: around}}", "", "size: [2, 2]");
    command(world, "map: {legend: {w: well, p: p, .: empty}, rows: [wp, p.]}");
    run_ticks(world, 100);
    assert_int_equal(count_of(world, "q"), 0);
    command(world, "fill: {material: empty, rect: [1, 0, 1, 1]}");
    run_ticks(world, 200);
    assert_true(cell_is(world, 1, 0, "q"));
    silt_close(world);
}

TEST(a_cell_changes_only_without_what_it_needs) {
    SiltWorld *world = open_rules(", carp: {without: {material: q, becomes: r}},"
                                  "reed: {without: {material: p, direction: down, radius: 2}}",
                                  "", "size: [70, 3]");
    command(world, "map: {origin: [63, 0], legend: {c: carp, e: reed, q: q, p: p, .: empty},"
                   " rows: [c..e.ep, .q....., ...p...]}");
    run_ticks(world, 20);
    assert_true(cell_is(world, 63, 0, "carp") && cell_is(world, 66, 0, "reed"));
    assert_true(cell_is(world, 68, 0, "empty"));
    assert_int_equal(silt_awake_tiles(world), 0);
    command(world, "fill: {material: empty, rect: [64, 1, 1, 1]}");
    run_ticks(world, 1);
    assert_true(cell_is(world, 63, 0, "r"));
    silt_close(world);
}

TEST(rules_test_set_add_to_and_pass_on_fields) {
    SiltWorld *world = open_rules(
        ", tip: {fields: {height: 0, vigour: 7}}",
        "{a: tip, b: empty, becomes: [p, tip], when: {direction: up, a: {height: {max: 9}}},"
        " add: {b: {height: 2}}, inherit: {b: [height]}, set: {b: {vigour: 3}}}",
        "size: [1, 40], steps: [{fill: {material: tip, rect: [0, 39, 1, 1]}}]");
    assert_near(value_at(world, "vigour", 0, 39), 7, 0);
    run_ticks(world, 30);
    assert_true(cell_is(world, 0, 34, "tip"));
    assert_near(value_at(world, "height", 0, 34), 10, 0);
    assert_near(value_at(world, "vigour", 0, 34), 3, 0);
    assert_near(value_at(world, "height", 0, 35), 0, 0);
    assert_int_equal(silt_awake_tiles(world), 0);
    command(world, "set: {field: height, value: 9, rect: [0, 34, 1, 1]}");
    run_ticks(world, 5);
    assert_true(cell_is(world, 0, 33, "tip"));
    silt_close(world);
    assert_contains(
        refusal("materials: {p: {fields: {height: 0}}}\n"
                "reactions: [{a: p, b: p, becomes: [keep, keep], add: {a: {hieght: 1}}}]"),
        "did you mean \"height\"?");
}

static uint64_t hash_of(SiltWorldDesc desc, const char *boundary) {
    char yaml[1200];
    snprintf(yaml, sizeof yaml,
             "materials:\n"
             "  p: {move: powder, density: 2000, fields: {wear: 0}}\n"
             "  q: {move: liquid}\n"
             "  r: {move: gas, density: 0.5, without: {material: p, chance: 0.05, radius: 3}}\n"
             "  s: {emits: {material: q, chance: 0.02, direction: around}}\n"
             "reactions:\n"
             "  - {a: p, b: q, becomes: [keep, r], chance: 0.03, add: {a: {wear: 1}}, heat: 20}\n"
             "  - {a: p, b: p, becomes: [s, empty], chance: 0.3, when: {a: {wear: {min: 2}}, near: "
             "r, radius: 5}}\n"
             "  - {a: s, b: r, becomes: [p, {q: 1, empty: 1}], when: {above: 21}}\n"
             "scene: {seed: 5, boundary: %s, steps: [{fill: {mix: {p: 0.3, q: 0.2, s: 0.01}, rect: "
             "[0, 0, 60%%, 100%%]}}]}",
             boundary);
    desc.scene = yaml_source(yaml);
    SiltWorld *world = try_open(desc);
    if (!world) fail_msg("%s", reported());
    run_ticks(world, 80);
    assert_true(desc.width == 1 || probe_value(world, "react.count") > 100);
    uint64_t hash = silt_hash(world);
    silt_close(world);
    return hash;
}

TEST(one_hash_for_any_threads_instruction_set_and_sleep) {
    static const int sizes[][2] = {{1, 1}, {67, 131}, {333, 70}};
    for (int i = 0; i < 6; i++) {
        const char *boundary = i % 2 ? "wrap" : "walls";
        SiltWorldDesc plain = {.width = sizes[i / 2][0], .height = sizes[i / 2][1], .threads = 1},
                      desc = plain;
        uint64_t expected = hash_of(plain, boundary);
        for (desc.threads = 2; desc.threads <= 8; desc.threads += desc.threads == 2 ? 1 : 5)
            assert_int_equal(hash_of(desc, boundary), expected);
        for (desc = plain, desc.simd = SILT_SIMD_SCALAR; silt_simd_name(desc.simd); desc.simd++)
            if (silt_simd_supported(desc.simd)) assert_int_equal(hash_of(desc, boundary), expected);
        plain.no_sleep = true;
        assert_int_equal(hash_of(plain, boundary), expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(measured_rates_match_chance_on_all_four_sides),
        cmocka_unit_test(a_slow_reaction_keeps_its_rate_in_a_settled_world),
        cmocka_unit_test(a_chance_of_one_in_ten_million_is_honoured),
        cmocka_unit_test(a_cell_reacts_once_and_prefers_no_side_even_across_seams),
        cmocka_unit_test(no_two_neighbours_that_must_react_are_both_left_over),
        cmocka_unit_test(rules_on_one_pair_are_tried_in_turn),
        cmocka_unit_test(a_rule_that_fits_both_ways_picks_one_at_random),
        cmocka_unit_test(direction_says_where_b_lies_even_across_a_wrapping_edge),
        cmocka_unit_test(a_condition_decides_which_way_round_a_rule_goes),
        cmocka_unit_test(hardness_scales_the_chance),
        cmocka_unit_test(a_third_material_wakes_a_pair_from_as_far_as_the_radius),
        cmocka_unit_test(the_radius_reaches_across_a_narrow_last_tile),
        cmocka_unit_test(warming_a_sleeping_pair_sets_it_off),
        cmocka_unit_test(other_tick_rates_keep_the_pace),
        cmocka_unit_test(a_cell_does_not_react_with_itself_in_a_world_of_one),
        cmocka_unit_test(every_pair_reacts_when_the_gate_is_overfull),
        cmocka_unit_test(reactions_are_told_as_events_in_the_rules_order),
        cmocka_unit_test(a_source_emits_at_its_chance_on_all_sides_alike),
        cmocka_unit_test(a_tip_grows_a_cell_a_tick_and_a_drain_takes_only_what_it_may),
        cmocka_unit_test(nothing_is_emitted_through_a_diagonal_wall),
        cmocka_unit_test(a_cell_changes_only_without_what_it_needs),
        cmocka_unit_test(rules_test_set_add_to_and_pass_on_fields),
        cmocka_unit_test(one_hash_for_any_threads_instruction_set_and_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
