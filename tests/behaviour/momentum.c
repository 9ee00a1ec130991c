/* How liquid and grains move with momentum. The laws with plots are in laws/momentum.c. */
#include "support/rest.h"
#include "support/world.h"

static const double g = 0.4;

static const char materials[] = "materials:\n"
                                "  grit: {move: powder, density: 1600}\n"
                                "  cork: {move: powder, density: 300}\n"
                                "  peg: {move: sturdy, density: 2000}\n"
                                "  fume: {move: gas, density: 0.5}\n";

static SiltWorld *open_box(int width, int height, const char *more) {
    return open_yaml("%sscene: {size: [%d, %d], systems: [motion, momentum], %s}", materials, width,
                     height, more);
}

static void fill(SiltWorld *world, const char *material, int x, int y, int width, int height) {
    command(world, "fill: {material: %s, rect: [%d, %d, %d, %d]}", material, x, y, width, height);
}

static long cells_in(SiltWorld *world, const char *material, int x, int y, int width, int height) {
    return count_in(world, material, (SiltRect){x, y, width, height});
}

typedef struct Spread {
    double x, y; /* the centre of mass */
    int left, right, top, bottom;
} Spread;

static Spread spread_of(SiltWorld *world, const char *material) {
    const SiltState *state = silt_state(world);
    const SiltField *field = silt_find_field(world, "material");
    int id = silt_find_material(world, material);
    double count = (double)count_of(world, material);
    Spread spread = {0, 0, state->width, -1, state->height, -1};
    for (int y = 0; y < state->height; y++)
        for (int x = 0; x < state->width; x++) {
            if (silt_get(world, field, x, y) != id) continue;
            spread = (Spread){spread.x + x / count,      spread.y + y / count,
                              (int)fmin(spread.left, x), (int)fmax(spread.right, x),
                              (int)fmin(spread.top, y),  y};
        }
    return spread;
}

static void run_to_sleep(SiltWorld *world, int most_ticks) {
    bool asleep = run_until_asleep(world, most_ticks);
    if (!asleep)
        fail_msg("still awake, with a top speed of %g", probe_value(world, "momentum.fastest"));
    assert_true(probe_value(world, "momentum.fastest") == 0);
}

/* ---- Flight ---- */

TEST(thrown_matter_flies_in_a_parabola_and_keeps_its_heat) {
    const char *const kinds[] = {"grit", "water", "peg"};
    for (int i = 0; i < 6; i++) {
        SiltWorld *world = open_box(260, 120, "");
        command(world,
                "fill: {material: %s, circle: [20, 100, %g], velocity: [5, -7], temperature: 60}",
                kinds[i % 3], i < 3 ? 0.5 : 6);
        Spread start = spread_of(world, kinds[i % 3]), now = start;
        for (int tick = 1; tick <= 32; tick++) {
            silt_tick(world);
            now = spread_of(world, kinds[i % 3]);
            assert_near(now.x, start.x + 5 * tick, 1.5);
            /* Half a step's worth of gravity comes early. */
            assert_near(now.y, start.y - 7 * tick + g * tick * tick / 2 + g * tick / 4,
                        1.5 + g * tick / 4);
        }
        assert_true(now.right - now.left <= start.right - start.left + 3);
        assert_near(value_at(world, "temperature", (int)lround(now.x), (int)lround(now.y)), 60,
                    1e-3);
        silt_close(world);
    }
}

TEST(a_block_falls_whole_from_the_top_edge_and_round_a_wrapping_world) {
    const char *const kinds[] = {"grit", "water", "peg"};
    for (int i = 0; i < 6; i++) {
        SiltWorld *world = open_box(150, i < 3 ? 400 : 90, i < 3 ? "" : "boundary: wrap");
        fill(world, kinds[i % 3], 50, 0, 50, 50);
        run_ticks(world, 36);
        int full_rows = 0, height = silt_state(world)->height;
        for (int y = 0; y < height; y++)
            full_rows += cells_in(world, kinds[i % 3], 50, y, 50, 1) >= 44;
        assert_between(full_rows, 48, 50);
        /* 30 ticks to reach the top speed of 12, and 6 more at it. */
        if (i < 3) assert_near(spread_of(world, kinds[i % 3]).top, 180 + 72, 8);
        silt_close(world);
    }
}

TEST(a_brush_that_is_held_pours) {
    SiltWorld *world =
        open_box(40, 60, "steps: [{every: 1, fill: {material: grit, rect: [18, 0, 4, 1]}}]");
    run_ticks(world, 50);
    assert_true(count_of(world, "grit") > 100);
    silt_close(world);
}

TEST(grains_leave_a_ramp_upward_and_scatter_where_they_land) {
    enum { SEEDS = 4 };
    long above_the_lip = 0, columns = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        SiltWorld *world = open_yaml(
            "%sscene: {size: [300, 135], seed: %d, systems: [motion, momentum]}", materials, seed);
        command(world, "fill: {material: wall, polygon: [0, 20, 59, 85, 68, 93, 78, 98, 90, 100, "
                       "102, 98, 113, 93, 113, 135, 0, 135]}");
        command(world, "fill: {material: grit, circle: [9, 18, 6], over: empty}");
        for (int tick = 0; tick < 200; tick++) {
            silt_tick(world);
            above_the_lip += cells_in(world, "grit", 118, 0, 182, 92);
        }
        for (int x = 125; x < 300; x++) columns += cells_in(world, "grit", x, 130, 1, 5) > 0;
        silt_close(world);
    }
    assert_true(above_the_lip / SEEDS > 30);
    assert_true(columns / SEEDS > 20);
}

/* A pool of grains and liquid that a shower has filled is level, and at rest but for its sorting.
 */
TEST(a_shower_of_slurry_lands_level_and_calms_while_it_sorts) {
    SiltWorld *world =
        open_box(128, 600, "steps: [{fill: {mix: {grit: 0.2, water: 0.2, oil: 0.1}}}]");
    int depth = 600 - (int)(count_of(world, "empty") / 128);
    run_ticks(world, 220);
    assert_true(cells_in(world, "empty", 0, 0, 128, 596 - depth) == 128 * (596 - depth));
    assert_true(cells_in(world, "empty", 0, 604 - depth, 128, depth - 4) == 0);
    assert_true(probe_value(world, "momentum.fastest") == 0);

    /* Half way down it is still mixed, and its pressure is the weight of all that lies above. */
    int y = 600 - depth / 2;
    assert_true(cells_in(world, "grit", 0, y, 128, 1) > 20);
    double head = (1.6 * (double)cells_in(world, "grit", 0, 0, 128, y) +
                   (double)cells_in(world, "water", 0, 0, 128, y) +
                   0.85 * (double)cells_in(world, "oil", 0, 0, 128, y)) /
                  128;
    for (int x = 0; x < 128; x++)
        if (cells_in(world, "water", x, y, 1, 1))
            assert_near(200 * silt_get(world, silt_find_field(world, "pressure"), x, y), head,
                        0.05 * head);
    silt_close(world);
}

/* However deep the stirring, the steepest wave that can stand rises 1 in 7 (Michell 1893), and a
 * surface drawn in cells may add a step of one. */
TEST(a_deep_shaken_tank_raises_no_comb_of_spikes) {
    SiltWorld *world = open_box(64, 800,
                                "steps: [{fill: {mix: {oil: 0.2, water: 0.3, mercury: 0.2, grit: "
                                "0.2}, rect: [0, 100, 64, 700]}}]");
    run_ticks(world, 110);
    double steps = 0;
    for (int x = 1; x < 64; x++)
        steps += (double)labs(cells_in(world, "empty", x, 0, 1, 800) -
                              cells_in(world, "empty", x - 1, 0, 1, 800));
    assert_true(steps / 63 < 1 + 2.0 / 7);
    silt_close(world);
}

/* A wide cloud is left to the cellular rules, and must come down as fast as a narrow one. */
TEST(a_cloud_falls_by_the_same_law_and_flies_off_a_slope) {
    SiltWorld *world =
        open_box(256, 400,
                 "steps: [{fill: {material: wall, polygon: [0, 272, 128, 400, 0, 400]}},"
                 "{fill: {mix: {grit: 0.1}, rect: [0, 0, 128, 32]}}]");
    double start = spread_of(world, "grit").y;
    run_ticks(world, 30);
    assert_near(spread_of(world, "grit").y - start, g * 30 * 30 / 2, 0.05 * 180);
    run_ticks(world, 50);
    assert_true(spread_of(world, "grit").right > 200);
    silt_close(world);
}

/* ---- Pouring ---- */

TEST(pouring_on_a_shelf_leaves_a_cone_and_a_film) {
    enum { LOOKS = 10 };
    SiltWorld *world = open_yaml("scene: {size: [240, 135]}");
    fill(world, "wall", 30, 70, 40, 4);
    fill(world, "spring", 45, 5, 10, 2);
    fill(world, "wall", 150, 70, 40, 4);
    fill(world, "sand_spout", 165, 5, 10, 2);
    fill(world, "void", 0, 133, 240, 2);
    run_ticks(world, 400);
    double film[40] = {0}; /* a mean, since drops pass over it */
    for (int look = 0; look < LOOKS; look++) {
        run_ticks(world, 20);
        for (int x = 0; x < 40; x++) {
            int sand = 0;
            while (cell_is(world, 150 + x, 69 - sand, "sand")) sand++;
            assert_between(sand, abs(x - 20) < 4 ? 6 : 0, 18);
            for (int y = 69; cell_is(world, 30 + x, y, "water"); y--) film[x] += 1.0 / LOOKS;
        }
    }
    for (int x = 0; x < 40; x++) assert_between(film[x], 0, 3);
    silt_close(world);
}

/* Dry sand stands at 30 to 35 degrees. */
TEST(a_poured_heap_stands_near_its_angle_of_repose) {
    SiltWorld *world = open_box(320, 180, "");
    for (int tick = 0; tick < 600; tick++) {
        command(world, "fill: {material: grit, rect: [157, 0, 6, 2], over: empty}");
        silt_tick(world);
    }
    run_to_sleep(world, 1000);
    /* A cone's flanks lie 2 x rise / tan(angle) further apart at each lower row. */
    int top = spread_of(world, "grit").top, high = top + (180 - top) / 5,
        low = 180 - (180 - top) / 5;
    double run = (double)(cells_in(world, "grit", 0, low, 320, 1) -
                          cells_in(world, "grit", 0, high, 320, 1)) /
                 2;
    assert_near(atan2(low - high, run) * 180 / M_PI, 32.5, 4);
    silt_close(world);
}

TEST(sand_plunges_into_a_lake_whose_surface_stays_level) {
    SiltWorld *world = open_box(160, 135,
                                "steps: [{every: 1, until: 300, fill: {material: grit, share: 0.5, "
                                "rect: [75, 5, 10, 1]}}]");
    fill(world, "water", 0, 80, 160, 55);
    for (int look = 0; look < 10; look++) {
        run_ticks(world, 30);
        int level = 80 - (int)cells_in(world, "grit", 0, 75, 160, 60) / 160;
        assert_true(cells_in(world, "water", 0, 0, 160, level - 3) < 10);
    }
    run_to_sleep(world, 3000);
    assert_int_equal(cells_in(world, "grit", 0, 0, 160, 95), 0);
    silt_close(world);
}

/* Above the pool, or above the mound where the blob landed. */
static int highest_splash(const char *liquid) {
    SiltWorld *world = open_box(200, 140, "");
    fill(world, liquid, 0, 100, 200, 40);
    command(world, "fill: {material: %s, circle: [100, 20, 12]}", liquid);
    int highest = 0;
    run_ticks(world, 24);
    for (int tick = 0; tick < 30; tick++) {
        silt_tick(world);
        int middle = (int)fmin(100, 140 - (double)cells_in(world, liquid, 100, 0, 1, 140));
        for (int y = 0; y < middle - highest; y++)
            if (cells_in(world, liquid, 0, y, 75, 1) + cells_in(world, liquid, 125, y, 75, 1))
                highest = middle - y;
    }
    silt_close(world);
    return highest;
}

TEST(a_blob_of_water_throws_up_a_crown_and_honey_and_lava_do_not) {
    assert_true(highest_splash("water") > 20);
    assert_true(highest_splash("lava") < 8);
    assert_true(highest_splash("honey") < 4);
}

/* A viscous heap spreads under its own weight, and so is always wider than it is high. */
TEST(poured_honey_makes_a_dome_and_no_spire) {
    SiltWorld *world = open_box(320, 180, "");
    for (int tick = 0; tick < 150; tick++) {
        command(world, "fill: {material: honey, rect: [157, 0, 6, 3], over: empty}");
        silt_tick(world);
    }
    run_ticks(world, 35);
    assert_true(2 * cells_in(world, "honey", 160, 0, 1, 180) <
                cells_in(world, "honey", 0, 176, 320, 1));
    silt_close(world);
}

TEST(thick_liquids_fall_as_fast_as_thin_ones) {
    const char *const kinds[] = {"water", "honey", "tar", "lava"};
    for (int i = 0; i < 4; i++) {
        SiltWorld *world = open_box(128, 180, "");
        command(world, "fill: {material: %s, circle: [60, 30, 15]}", kinds[i]);
        double start = spread_of(world, kinds[i]).y;
        run_ticks(world, 20);
        assert_true(fabs(spread_of(world, kinds[i]).y - start - g * 20 * 20 / 2) < 6);
        silt_close(world);
    }
}

TEST(a_blob_of_honey_sinks_into_water) {
    SiltWorld *world = open_box(160, 140, "");
    fill(world, "water", 0, 70, 160, 70);
    command(world, "fill: {material: honey, circle: [80, 30, 14]}");
    run_ticks(world, 60);
    assert_true(spread_of(world, "honey").y > 85);
    silt_close(world);
}

TEST(a_steady_pour_falls_as_a_stream_and_not_as_stripes) {
    SiltWorld *world = open_box(64, 180, "");
    for (int tick = 0; tick < 60; tick++) {
        fill(world, "grit", 26, 0, 12, 2);
        run_ticks(world, 1);
    }
    int bare_rows = 0;
    for (int y = 40; y < 120; y++) bare_rows += !cells_in(world, "grit", 0, y, 64, 1);
    assert_true(bare_rows < 40);
    silt_close(world);
}

/* The jet, the wall and the pool enclose air, which must not be squeezed as if it were sealed. */
TEST(a_jet_is_not_blown_away_by_the_air_under_it) {
    SiltWorld *world = open_yaml("scene: {size: [320, 140]}");
    fill(world, "wall", 60, 10, 3, 130);
    fill(world, "empty", 60, 90, 3, 5);
    fill(world, "water", 0, 15, 60, 125);
    for (int tick = 0; tick < 220; tick++) {
        run_ticks(world, 1);
        assert_in_range(cells_in(world, "water", 68, 0, 100, 86), 0, 10); /* spray */
    }
    silt_close(world);
}

TEST(a_jet_is_unbroken) {
    SiltWorld *world = open_box(320, 140, "");
    fill(world, "wall", 60, 10, 3, 130);
    fill(world, "empty", 60, 90, 3, 5);
    fill(world, "water", 0, 15, 60, 125);
    run_ticks(world, 20);
    int whole = 0;
    for (int look = 0; look < 40; look++) {
        silt_tick(world);
        int x = 63;
        while (x < 133 && cells_in(world, "water", x, 85, 1, 45)) x++;
        whole += x == 133;
    }
    assert_true(whole >= 36);
    silt_close(world);
}

TEST(a_fountain_rises_most_of_the_way_to_its_head) {
    SiltWorld *world = open_box(300, 140, "");
    fill(world, "water", 0, 30, 200, 110);
    fill(world, "water", 0, 113, 300, 27);
    fill(world, "wall", 200, 0, 3, 110);
    fill(world, "wall", 200, 110, 100, 3);
    fill(world, "water", 250, 110, 5, 3);
    run_ticks(world, 25);
    double sum = 0;
    for (int look = 0; look < 40; look++) {
        silt_tick(world);
        int top = 0;
        while (top < 110 && cells_in(world, "water", 204, top, 96, 1) < 2) top++;
        sum += (110 - top) / ((double)cells_in(world, "water", 0, 0, 200, 110) / 200) / 40;
    }
    assert_between(sum, 0.6, 1.05);
    silt_close(world);
}

/* ---- Pressure ---- */

TEST(pressure_is_the_weight_above_in_atmospheres) {
    SiltWorld *world = open_box(30, 130, "params: {momentum.atmosphere: 50}");
    fill(world, "water", 0, 30, 30, 100);
    run_to_sleep(world, 300);
    assert_near(value_at(world, "pressure", 15, 129), 99.5 / 50, 0.02);
    assert_true(value_at(world, "pressure", 15, 10) == 0);
    silt_close(world);
}

/* 20 rows at a density of 850 weigh as much as 17 of water. */
TEST(a_stir_deep_in_a_calm_lake_leaves_its_pressure_as_it_was) {
    SiltWorld *world =
        open_box(64, 240, "steps: [{fill: {material: water, rect: [0, 20, 64, 220]}}]");
    run_to_sleep(world, 300);
    command(world, "fill: {material: water, rect: [20, 220, 12, 6], velocity: [3, 0]}");
    run_to_sleep(world, 1000);
    for (int y = 40; y < 240; y += 32)
        assert_near(200 * value_at(world, "pressure", 30, y), y - 19.5, 1);
    silt_close(world);
}

TEST(oil_in_one_arm_of_a_u_tube_stands_higher) {
    SiltWorld *world = open_box(12, 60, "");
    fill(world, "water", 0, 30, 12, 30);
    fill(world, "wall", 4, 0, 4, 56);
    fill(world, "oil", 0, 10, 4, 20);
    run_to_sleep(world, 3000);
    assert_near((cells_in(world, "water", 8, 0, 4, 60) - cells_in(world, "water", 0, 0, 4, 60)) /
                    4.0,
                17, 1.5);
    silt_close(world);
}

/* Three rows of 14 lie below the inlet, but the rush may draw some of them up,
 * and the 26 cells of the rising pipe may run back. */
TEST(a_primed_siphon_drains_its_tank) {
    static const int water[][4] = {{11, 6, 2, 13}, {11, 6, 17, 2}, {26, 6, 2, 26}};
    for (int seed = 0; seed < 4; seed++) {
        SiltWorld *world = open_yaml("scene: {size: [40, 44], seed: %d}", seed);
        fill(world, "wall", 0, 3, 40, 41);
        fill(world, "empty", 1, 0, 8, 22);
        fill(world, "empty", 24, 32, 15, 11);
        fill(world, "empty", 31, 0, 8, 43);
        fill(world, "water", 1, 12, 8, 10);
        fill(world, "water", 1, 19, 14, 3);
        for (int i = 0; i < 3; i++)
            fill(world, "water", water[i][0], water[i][1], water[i][2], water[i][3]);
        run_to_sleep(world, 3000);
        assert_between(cells_in(world, "water", 0, 0, 15, 22), 14, 42 + 26);
        silt_close(world);
    }
}

TEST(shaken_oil_and_water_part_again) {
    SiltWorld *world = open_box(
        80, 70,
        "steps: [{every: 20, until: 100, push: {velocity: [5, -3], rect: [0, 0, 40, 70]}}]");
    fill(world, "oil", 0, 30, 80, 15);
    fill(world, "water", 0, 45, 80, 25);
    run_ticks(world, 110);
    assert_true(cells_in(world, "oil", 0, 47, 80, 23) > 50);
    run_to_sleep(world, 3000);
    assert_int_equal(cells_in(world, "oil", 0, 30, 80, 15), 80 * 15);
    silt_close(world);
}

/* A quarter at 90 degrees and the rest at 20 mix to 37.5. Conduction alone takes far longer. */
TEST(hot_water_rises) {
    SiltWorld *world = open_yaml("scene: {size: [20, 40], params: {heat.cooling: 0}}");
    fill(world, "water", 0, 0, 20, 40);
    command(world, "fill: {material: water, rect: [0, 30, 20, 10], temperature: 90}");
    run_ticks(world, 600);
    double top = 0;
    for (int i = 0; i < 200; i++) top += value_at(world, "temperature", i % 20, i / 20) / 200;
    assert_between(top, 33, 60);
    silt_close(world);
}

TEST(a_river_carries_what_floats_in_it) {
    SiltWorld *world = open_box(300, 40, "boundary: wrap");
    fill(world, "wall", 0, 39, 300, 1);
    command(world, "fill: {material: water, rect: [0, 19, 300, 20], velocity: [2, 0]}");
    fill(world, "cork", 20, 18, 6, 1);
    run_ticks(world, 60);
    assert_near(spread_of(world, "cork").x, 23 + 2 * 60, 40);
    assert_true(spread_of(world, "cork").bottom <= 20);
    silt_close(world);
}

TEST(a_bubble_stays_under_water_while_it_rises) {
    SiltWorld *world = open_box(100, 120, "");
    fill(world, "water", 0, 20, 100, 100);
    command(world, "fill: {material: fume, circle: [50, 105, 8]}");
    run_ticks(world, 8);
    assert_between(spread_of(world, "fume").y, 70, 104);
    assert_int_equal(cells_in(world, "fume", 0, 0, 100, 22), 0);
    run_ticks(world, 300);
    assert_int_equal(cells_in(world, "fume", 0, 30, 100, 90), 0);
    silt_close(world);
}

/* ---- Rest, and rough use ---- */

TEST(water_comes_to_rest_under_the_strongest_gravity) {
    SiltWorld *world = open_box(128, 48, "params: {motion.gravity: 4}");
    fill(world, "water", 0, 18, 50, 30);
    run_to_sleep(world, 3000);
    silt_close(world);
}

static long soaked_into_a_porous_wall(int face) {
    SiltWorld *world = open_box(192, 120, "");
    command(world, "fill: {material: wall, rect: [%d, 0, 64, 120], share: 0.25}", face);
    fill(world, "wall", face - 64, 0, 1, 120);
    fill(world, "water", face - 63, 0, 63, 120);
    run_ticks(world, 20);
    long soaked = cells_in(world, "water", face, 0, 64, 120);
    silt_close(world);
    return soaked;
}

TEST(a_porous_wall_lets_water_in_alike_on_and_off_a_tile_border) {
    assert_near((double)soaked_into_a_porous_wall(64) / (double)soaked_into_a_porous_wall(96), 1,
                0.25);
}

TEST(a_cloud_sleeps_where_there_is_no_gravity) {
    SiltWorld *world = open_box(128, 96, "params: {motion.gravity: 0}");
    command(world, "fill: {mix: {grit: 0.2}}");
    run_to_sleep(world, 200);
    silt_close(world);
}

TEST(a_drip_leaves_a_lake_asleep) {
    SiltWorld *world = open_box(
        1024, 128, "steps: [{at: 200, every: 10, fill: {material: water, rect: [500, 0, 1, 1]}}]");
    fill(world, "water", 0, 64, 1024, 64);
    run_ticks(world, 199);
    size_t awake = 0;
    for (int tick = 0; tick < 300; tick++) {
        silt_tick(world);
        awake += silt_awake_tiles(world);
    }
    assert_true(awake / 300 < 128 / 4);
    silt_close(world);
}

TEST(a_huge_push_in_a_sealed_tank_loses_nothing_and_dies_away) {
    for (int air = 0; air <= 6; air += 6) {
        SiltWorld *world = open_box(70, 50, "");
        fill(world, "water", 0, air, 70, 50);
        command(world, "fill: {material: wall, line: [0, 49, 49, 0]}");
        long upper = 0, all = count_of(world, "water");
        for (int y = 0; y < 49; y++) upper += cells_in(world, "water", 0, y, 49 - y, 1);
        for (int tick = 0; tick < 30; tick++) {
            command(world, "push: {velocity: [1e6, %d], circle: [%d, 25, 14]}", tick % 2 * -1000000,
                    20 + tick);
            silt_tick(world);
            assert_between(probe_value(world, "momentum.fastest"), 0, 12 * sqrt(2) + 1e-3);
        }
        run_to_sleep(world, 3000);
        for (int y = 0; y < 49; y++) upper -= cells_in(world, "water", 0, y, 49 - y, 1);
        assert_int_equal(upper, 0);
        assert_int_equal(count_of(world, "water"), all);
        silt_close(world);
    }
}

/* Whatever is poured over any rough ground comes to rest, so no rule feeds it energy. */
TEST(anything_poured_anywhere_comes_to_rest) {
    const char *const kinds[] = {"water", "grit", "oil", "cork", "peg", "water"};
    for (int seed = first_seed(); seed < first_seed() + test_rounds(6); seed++) {
        SiltWorld *world = open_yaml(
            "%sscene: {size: [100, 70], seed: %d, systems: [motion, momentum]}", materials, seed);
        unsigned dice = (unsigned)seed;
        for (int i = 0; i < 10; i++) {
            int x = rand_r(&dice) % 100, y = rand_r(&dice) % 70, to_x = rand_r(&dice) % 100,
                to_y = rand_r(&dice) % 70;
            if (i < 6)
                command(world, "fill: {material: %s, circle: [%d, %d, %d], velocity: [%d, %d]}",
                        kinds[rand_r(&dice) % 6], x, y, 4 + to_x % 16, to_x % 17 - 8,
                        to_y % 17 - 8);
            else command(world, "fill: {material: wall, line: [%d, %d, %d, %d]}", x, y, to_x, to_y);
        }
        long empty = count_of(world, "empty"), water = count_of(world, "water");
        printf("seed %d\n", seed);
        run_to_sleep(world, 3000);
        assert_true(count_of(world, "empty") == empty && count_of(world, "water") == water);
        silt_close(world);
    }
}

TEST(a_centred_dam_spreads_evenly_on_and_off_a_tile_border) {
    for (int i = 0; i < 4; i++) {
        const char *kind = i % 2 ? "grit" : "water";
        int width = i < 2 ? 256 : 230;
        double sum = 0;
        for (int seed = 0; seed < 6; seed++) {
            SiltWorld *world =
                open_yaml("%sscene: {size: [%d, 50], seed: %d, systems: [motion, momentum]}",
                          materials, width, seed);
            fill(world, kind, width / 2 - 12, 10, 24, 40);
            run_ticks(world, 22);
            sum += spread_of(world, kind).x / 6;
            silt_close(world);
        }
        assert_near(sum, (width - 1) / 2.0, 0.5);
    }
}

TEST(matter_in_flight_falls_on_when_momentum_is_switched_off) {
    SiltWorld *world = open_box(60, 100, "");
    command(world, "fill: {material: grit, circle: [30, 10, 5]}");
    run_ticks(world, 8);
    command(world, "param: {name: momentum.enabled, value: 0}");
    run_ticks(world, 60);
    assert_true(spread_of(world, "grit").top > 85);
    silt_close(world);
}

TEST(what_crosses_an_open_edge_is_gone) {
    const char *const ways[] = {"[-9, -2]", "[9, -2]", "[0, -9]", "[0, 0]"};
    for (int i = 0; i < 4; i++) {
        SiltWorld *world = open_box(70, 60, "boundary: open");
        if (i < 3) fill(world, "wall", 0, 59, 70, 1);
        command(world, "fill: {material: water, circle: [35, 20, 8], velocity: %s}", ways[i]);
        run_to_sleep(world, 200);
        assert_int_equal(count_of(world, "water"), 0);
        silt_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thrown_matter_flies_in_a_parabola_and_keeps_its_heat),
        cmocka_unit_test(a_block_falls_whole_from_the_top_edge_and_round_a_wrapping_world),
        cmocka_unit_test(a_brush_that_is_held_pours),
        cmocka_unit_test(grains_leave_a_ramp_upward_and_scatter_where_they_land),
        cmocka_unit_test(pouring_on_a_shelf_leaves_a_cone_and_a_film),
        cmocka_unit_test(sand_plunges_into_a_lake_whose_surface_stays_level),
        cmocka_unit_test(a_blob_of_water_throws_up_a_crown_and_honey_and_lava_do_not),
        cmocka_unit_test(thick_liquids_fall_as_fast_as_thin_ones),
        cmocka_unit_test(a_blob_of_honey_sinks_into_water),
        cmocka_unit_test(a_steady_pour_falls_as_a_stream_and_not_as_stripes),
        cmocka_unit_test(a_jet_is_not_blown_away_by_the_air_under_it),
        cmocka_unit_test(a_jet_is_unbroken),
        cmocka_unit_test(a_fountain_rises_most_of_the_way_to_its_head),
        cmocka_unit_test(pressure_is_the_weight_above_in_atmospheres),
        cmocka_unit_test(oil_in_one_arm_of_a_u_tube_stands_higher),
        cmocka_unit_test(a_primed_siphon_drains_its_tank),
        cmocka_unit_test(shaken_oil_and_water_part_again),
        cmocka_unit_test(hot_water_rises),
        cmocka_unit_test(a_cloud_sleeps_where_there_is_no_gravity),
        cmocka_unit_test(water_comes_to_rest_under_the_strongest_gravity),
        cmocka_unit_test(a_porous_wall_lets_water_in_alike_on_and_off_a_tile_border),
        cmocka_unit_test(poured_honey_makes_a_dome_and_no_spire),
        cmocka_unit_test(a_poured_heap_stands_near_its_angle_of_repose),
        cmocka_unit_test(a_deep_shaken_tank_raises_no_comb_of_spikes),
        cmocka_unit_test(a_stir_deep_in_a_calm_lake_leaves_its_pressure_as_it_was),
        cmocka_unit_test(a_shower_of_slurry_lands_level_and_calms_while_it_sorts),
        cmocka_unit_test(a_cloud_falls_by_the_same_law_and_flies_off_a_slope),
        cmocka_unit_test(a_river_carries_what_floats_in_it),
        cmocka_unit_test(a_bubble_stays_under_water_while_it_rises),
        cmocka_unit_test(a_drip_leaves_a_lake_asleep),
        cmocka_unit_test(a_huge_push_in_a_sealed_tank_loses_nothing_and_dies_away),
        cmocka_unit_test(anything_poured_anywhere_comes_to_rest),
        cmocka_unit_test(a_centred_dam_spreads_evenly_on_and_off_a_tile_border),
        cmocka_unit_test(matter_in_flight_falls_on_when_momentum_is_switched_off),
        cmocka_unit_test(what_crosses_an_open_edge_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
