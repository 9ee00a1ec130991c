/* How matter falls, piles, flows and rises. */
#include "support/rest.h"
#include "support/world.h"

static const char materials[] = "materials:\n"
                                "  grit: {move: powder, density: 1600}\n"
                                "  chaff: {move: powder, density: 300}\n"
                                "  peg: {move: sturdy, density: 2000}\n"
                                "  beam: {move: supported, density: 2000}\n"
                                "  ball: {move: bounce}\n"
                                "  thin: {move: liquid, density: 1000}\n"
                                "  light: {move: liquid, density: 800}\n"
                                "  thick: {move: liquid, density: 1000, viscosity: 10000}\n"
                                "  fume: {move: gas, density: 0.5}\n"
                                "  damp: {move: gas, density: 3}\n";

static SiltWorld *open_box(int width, int height, const char *more) {
    return open_yaml("%sscene: {size: [%d, %d], systems: [motion], %s}", materials, width, height,
                     more);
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
            spread.x += x / count;
            spread.y += y / count;
            if (x < spread.left) spread.left = x;
            if (x > spread.right) spread.right = x;
            if (y < spread.top) spread.top = y;
            spread.bottom = y;
        }
    return spread;
}

static int depth_at(SiltWorld *world, const char *material, int x) {
    return (int)count_in(world, material, (SiltRect){x, 0, 1, silt_state(world)->height});
}

static int unevenness(SiltWorld *world, const char *material) {
    int least = INT32_MAX, most = 0;
    for (int x = 0; x < silt_state(world)->width; x++) {
        int depth = depth_at(world, material, x);
        if (depth < least) least = depth;
        if (depth > most) most = depth;
    }
    return most - least;
}

TEST(falling_matter_gains_two_fifths_of_a_cell_a_tick_up_to_eight) {
    const double gravities[] = {1, 2, 0.25};
    for (size_t i = 0; i < 3; i++) {
        SiltWorld *world =
            open_box(3, 900, "steps: [{fill: {material: grit, rect: [1, 0, 1, 1]}}]");
        command(world, "param: {name: motion.gravity, value: %g}", gravities[i]);
        double fallen = 0;
        for (int tick = 1; tick <= 100; tick++) {
            silt_tick(world);
            fallen += fmin(8, 0.4 * gravities[i] * tick);
            assert_near(spread_of(world, "grit").y, fallen, gravities[i] < 1 ? 5 : 1.5);
        }
        silt_close(world);
    }
}

TEST(a_falling_block_stays_a_block) {
    const char *const kinds[] = {"grit", "thin", "peg", "beam"};
    for (size_t i = 0; i < 8; i++) {
        SiltWorld *world = open_box(330, 400, i < 4 ? "" : "params: {motion.gravity: 0.3}");
        command(world, "fill: {material: %s, rect: [230, 5, 50, 50]}", kinds[i % 4]);
        for (int tick = 0; tick < 45; tick += 5) {
            run_ticks(world, 5);
            Spread block = spread_of(world, kinds[i % 4]);
            assert_true(block.left == 230 && block.right == 279 && block.bottom - block.top == 49);
        }
        assert_true(spread_of(world, kinds[i % 4]).top > 100);
        silt_close(world);
    }
}

TEST(a_block_stays_whole_as_it_goes_round_a_wrapping_world) {
    SiltWorld *world = open_box(
        40, 67, "boundary: wrap, steps: [{fill: {material: grit, rect: [10, 5, 20, 20]}}]");
    for (int tick = 0; tick < 100; tick++) {
        silt_tick(world);
        int full_rows = 0, tops = 0;
        for (int y = 0; y < 67; y++) {
            full_rows += count_in(world, "grit", (SiltRect){10, y, 20, 1}) == 20;
            tops += cell_is(world, 10, y, "grit") && cell_is(world, 10, y - 1, "empty");
        }
        assert_true(full_rows == 20 && tops == 1);
    }
    silt_close(world);
}

/* 10,000 cells are a triangle 100 high at 45 degrees, and 82 high at the 34 where they stop. */
TEST(a_square_of_grains_has_slumped_to_a_heap_in_150_ticks) {
    SiltWorld *world =
        open_box(400, 120, "steps: [{fill: {material: grit, rect: [150, 20, 100, 100]}}]");
    run_ticks(world, 150);
    Spread heap = spread_of(world, "grit");
    assert_true(heap.right - heap.left >= 180);
    assert_between(120 - heap.top, 60, 95);
    for (int x = 0; x + 10 < 400; x++)
        assert_near(depth_at(world, "grit", x + 10), depth_at(world, "grit", x), 16);
    run_ticks(world, 1200);
    assert_near(120 - spread_of(world, "grit").top, sqrt(10000 / 1.5), 8);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

static double poured_slope_degrees(double gravity) {
    SiltWorld *world = open_box(
        260, 80, "steps: [{every: 2, until: 5000, fill: {material: grit, rect: [130, 0, 1, 1]}}]");
    command(world, "param: {name: motion.gravity, value: %g}", gravity);
    run_ticks(world, 5300);
    double rise = depth_at(world, "grit", 125) - depth_at(world, "grit", 90);
    silt_close(world);
    return atan(rise / 35) * 180 / M_PI;
}

/* Dry sand stands at about 34 degrees; with every step two cells wide it is atan(1/2). */
TEST(a_poured_heap_is_flatter_under_stronger_gravity) {
    assert_near(poured_slope_degrees(1), 34, 3);
    assert_near(poured_slope_degrees(2), 26.6, 3);
}

/* The low 7 bits of a cell's `motion` are from 1 to 63 while it falls. */
static bool is_settled(SiltWorld *world, const char *material, int x, int y) {
    int state = (int)value_at(world, "motion", x, y) % 128;
    return cell_is(world, x, y, material) && (state == 0 || state > 63);
}

/* How high matter stands in a column above row `floor`, with no gap and leaving out what falls. */
static int standing_at(SiltWorld *world, const char *material, int x, int floor) {
    int height = 0;
    while (is_settled(world, material, x, floor - 1 - height)) height++;
    return height;
}

/* Pours `rate` cells a tick from 10 columns onto the middle of a shelf whose top is row 70. */
static SiltWorld *open_shelf(const char *material, int width, double rate) {
    char more[300];
    snprintf(more, sizeof more,
             "boundary: open, steps: [{fill: {material: wall, rect: [%d, 70, %d, 4]}},"
             "{every: 1, fill: {material: %s, rect: [59, 7, 10, 1], share: %g}}]",
             64 - width / 2, width, material, rate / 10);
    SiltWorld *world = open_box(128, 96, more);
    run_ticks(world, 1000);
    return world;
}

/* A cone at 34 degrees is a third as high as it is wide, and 4 or 5 more are on their way down. */
TEST(grains_poured_on_a_shelf_leave_a_cone) {
    const struct {
        int width;
        double rate;
    } shelves[] = {{40, 5}, {40, 1}, {20, 5}, {80, 5}, {60, 3}};
    for (size_t i = 0; i < sizeof shelves / sizeof *shelves; i++) {
        int width = shelves[i].width;
        SiltWorld *world = open_shelf("grit", width, shelves[i].rate);
        for (int look = 0; look < 20; look++) {
            run_ticks(world, 7);
            int highest = 0;
            for (int x = 0; x < 128; x++)
                highest = (int)fmax(highest, standing_at(world, "grit", x, 70));
            assert_between(highest, width / 4.0, width / 3.0 + 5);
        }
        silt_close(world);
    }
}

TEST(liquid_poured_on_a_shelf_leaves_a_film) {
    enum { LOOKS = 50 };
    const struct {
        int width;
        double rate;
    } shelves[] = {{40, 5}, {40, 1}, {30, 5}, {80, 2}};
    for (size_t i = 0; i < sizeof shelves / sizeof *shelves; i++) {
        int width = shelves[i].width;
        SiltWorld *world = open_shelf("thin", width, shelves[i].rate);
        double depths[128] = {0};
        for (int look = 0; look < LOOKS; look++) {
            run_ticks(world, 3);
            for (int x = 0; x < 128; x++)
                depths[x] += (double)standing_at(world, "thin", x, 70) / LOOKS;
        }
        for (int away = 10; away < width / 2; away++) {
            assert_between(depths[64 + away], 0, 3);
            assert_between(depths[63 - away], 0, 3);
        }
        silt_close(world);
    }
}

/* Of 2,000 grains, the cone that may stay holds 40 x 13 / 2. */
TEST(half_of_a_block_has_spilt_off_a_shelf_in_half_a_second) {
    const char *const kinds[] = {"grit", "thin"};
    for (size_t i = 0; i < 2; i++) {
        SiltWorld *world = open_box(
            128, 96, "boundary: open, steps: [{fill: {material: wall, rect: [44, 70, 40, 4]}}]");
        command(world, "fill: {material: %s, rect: [44, 20, 40, 50]}", kinds[i]);
        run_ticks(world, 30);
        assert_between(count_in(world, kinds[i], (SiltRect){44, 0, 40, 70}), 0, 1000);
        run_ticks(world, 170);
        assert_between(count_of(world, kinds[i]), 0, i ? 40 : 300);
        silt_close(world);
    }
}

/* What a stream of 5 grains a tick displaces in 150 ticks raises this lake by 3. */
TEST(grains_poured_into_a_lake_lift_no_hill) {
    SiltWorld *world =
        open_box(250, 160,
                 "steps: [{fill: {material: thin, rect: [0, 80, 250, 80]}},"
                 "{every: 1, fill: {material: grit, rect: [120, 5, 10, 1], share: 0.5}}]");
    long lifted = 0;
    for (int tick = 0; tick < 150; tick++) {
        silt_tick(world);
        int level = 160 - standing_at(world, "thin", 20, 160);
        lifted += count_in(world, "thin", (SiltRect){100, 0, 50, level - 5});
    }
    assert_between(lifted / 150.0, 0, 5); /* drops of spray */
    silt_close(world);
}

TEST(random_mixes_among_random_walls_come_to_rest) {
    const char *const mixes[] = {
        "wall: 0.3, thin: 0.3, light: 0.4", "peg: 0.3, thin: 0.35, light: 0.35",
        "chaff: 0.3, thin: 0.3, light: 0.3", "wall: 0.25, thin: 0.3, light: 0.1",
        "wall: 0.15, grit: 0.1, chaff: 0.15, peg: 0.05, beam: 0.05, thin: 0.2, light: 0.2"};
    for (int seed = 0; seed < 60; seed++) {
        SiltWorld *world =
            open_yaml("%sscene: {size: [%d, 24], seed: %d, systems: [motion], steps: "
                      "[{fill: {mix: {%s}}}]}",
                      materials, 30 + seed, seed, mixes[seed % 5]);
        if (!run_until_asleep(world, 3000)) fail_msg("seed %d is still awake", seed);
        silt_close(world);
    }
}

TEST(sturdy_matter_falls_straight) {
    SiltWorld *world = open_box(21, 60, "steps: [{fill: {material: peg, rect: [10, 0, 1, 30]}}]");
    run_ticks(world, 100);
    assert_int_equal(count_in(world, "peg", (SiltRect){10, 30, 1, 30}), 30);
    silt_close(world);
}

TEST(a_sleeping_beam_still_hangs_when_its_motion_is_wiped) {
    SiltWorld *world = open_box(40, 20, "steps: [{fill: {material: beam, rect: [0, 5, 30, 1]}}]");
    run_ticks(world, 10);
    command(world, "set: {field: motion, value: 0}");
    run_ticks(world, 10);
    assert_int_equal(count_in(world, "beam", (SiltRect){0, 5, 30, 1}), 30);
    silt_close(world);
}

TEST(a_supported_beam_hangs_until_its_last_support_goes) {
    SiltWorld *world = open_box(300, 40,
                                "steps: [{fill: {material: wall, rect: [5, 10, 290, 1]}}, {fill: "
                                "{material: beam, rect: [6, 10, 288, 1]}}]");
    command(world, "fill: {material: empty, rect: [5, 10, 1, 1]}");
    run_ticks(world, 50);
    assert_near(spread_of(world, "beam").y, 10, 1e-9);
    command(world, "fill: {material: empty, rect: [294, 10, 1, 1]}");
    run_ticks(world, 50);
    assert_int_equal(count_in(world, "beam", (SiltRect){0, 39, 300, 1}), 288);
    silt_close(world);
}

TEST(a_bouncer_reaches_every_wall_and_never_stops) {
    SiltWorld *world = open_box(70, 23, "steps: [{fill: {material: ball, rect: [30, 10, 1, 1]}}]");
    Spread before = spread_of(world, "ball"), reach = before;
    for (int tick = 0; tick < 300; tick++) {
        silt_tick(world);
        Spread now = spread_of(world, "ball");
        assert_true(abs(now.left - before.left) == 1 && abs(now.top - before.top) == 1);
        reach = (Spread){0,
                         0,
                         (int)fmin(reach.left, now.x),
                         (int)fmax(reach.right, now.x),
                         (int)fmin(reach.top, now.y),
                         (int)fmax(reach.bottom, now.y)};
        before = now;
    }
    assert_true(reach.left == 0 && reach.right == 69 && reach.top == 0 && reach.bottom == 22);
    silt_close(world);
}

TEST(denser_sinks_through_lighter_gases_included) {
    const char *const downward[] = {"fume", "empty", "damp", "chaff", "light", "thin", "grit"};
    SiltWorld *world = open_box(70, 140, "");
    for (int i = 0; i < 7; i++)
        if (i != 3)
            command(world, "fill: {material: %s, rect: [0, %d, 70, 20]}", downward[i],
                    120 - 20 * i);
    command(world, "fill: {material: chaff, rect: [0, 60, 70, 20], share: 0.1}");
    command(world, "fill: {material: light, rect: [0, 60, 70, 20], over: empty}");
    run_ticks(world, 1500);
    for (int i = 1; i < 7; i++)
        assert_true(spread_of(world, downward[i]).y > spread_of(world, downward[i - 1]).y + 5);
    silt_close(world);
}

TEST(a_column_of_water_levels_and_then_sleeps) {
    SiltWorld *world = open_yaml("scene: {size: [300, 120], params: {momentum.enabled: false}, "
                                 "steps: [{fill: {material: water, rect: [0, 20, 40, 100]}}]}");
    run_ticks(world, 600);
    assert_between(unevenness(world, "water"), 0, 2);
    run_ticks(world, 600);
    assert_int_equal(silt_awake_tiles(world), 0);
    assert_int_equal(unevenness(world, "water"), 1);
    assert_int_equal(count_of(world, "water"), 4000);
    silt_close(world);
}

TEST(a_liquid_levels_under_a_lighter_one) {
    SiltWorld *world = open_box(200, 60,
                                "steps: [{fill: {material: light}}, {fill: {material: thin, "
                                "polygon: [20, 60, 70, 10, 120, 60]}}]");
    run_ticks(world, 2000);
    assert_between(unevenness(world, "thin"), 0, 1);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

static SiltWorld *open_u_tube(void) {
    return open_box(
        60, 150,
        "steps: [{fill: {material: wall}}, {fill: {material: empty, rect: [5, 0, 10, 140]}},"
        "{fill: {material: empty, rect: [45, 0, 10, 140]}}, {fill: {material: thin, rect: [5, 130, "
        "50, 10]}}]");
}

TEST(the_arms_of_a_u_tube_find_one_level) {
    SiltWorld *world = open_u_tube();
    command(world, "fill: {material: thin, rect: [5, 30, 10, 100]}");
    run_ticks(world, 3000);
    assert_near(depth_at(world, "thin", 10), 60, 1);
    assert_near(depth_at(world, "thin", 50), 60, 1);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

static int front_after_40_ticks(const char *liquid, const char *more) {
    SiltWorld *world = open_box(400, 40, more);
    command(world, "fill: {material: %s, rect: [0, 20, 20, 20]}", liquid);
    run_ticks(world, 40);
    int front = spread_of(world, liquid).right - 20;
    silt_close(world);
    return front;
}

TEST(liquids_spread_by_viscosity_and_dispersion) {
    int thin = front_after_40_ticks("thin", "");
    assert_true(front_after_40_ticks("thick", "") * 4 < thin);
    assert_true(front_after_40_ticks("thin", "params: {motion.dispersion: 1}") * 2 < thin);
}

TEST(a_drop_keeps_its_heading_along_the_floor) {
    SiltWorld *world = open_box(400, 8, "steps: [{fill: {material: thin, rect: [200, 0, 1, 1]}}]");
    double away = 0;
    for (int tick = 0; tick < 60; tick++) {
        silt_tick(world);
        double now = fabs(spread_of(world, "thin").x - 200);
        assert_true(now >= away);
        away = now;
    }
    assert_true(away > 20);
    silt_close(world);
}

TEST(each_boundary_keeps_or_loses_what_it_should) {
    const struct {
        const char *name;
        long gas, grains, liquid;
    } modes[] = {{"walls", 100, 100, 100},
                 {"open_top", 0, 100, 100},
                 {"open", 0, 0, 0},
                 {"wrap", 100, 100, 100}};
    for (size_t i = 0; i < 4; i++) {
        SiltWorld *world = open_yaml("%sscene: {size: [67, 41], systems: [motion], boundary: %s}",
                                     materials, modes[i].name);
        command(world, "fill: {material: fume, rect: [0, 10, 10, 10]}");
        command(world, "fill: {material: grit, rect: [30, 10, 10, 10]}");
        command(world, "fill: {material: thin, rect: [57, 10, 10, 10]}");
        run_ticks(world, 400);
        assert_int_equal(count_of(world, "fume"), modes[i].gas);
        assert_int_equal(count_of(world, "grit"), modes[i].grains);
        assert_int_equal(count_of(world, "thin"), modes[i].liquid);
        silt_close(world);
    }
}

TEST(liquid_flows_round_a_wrapping_world) {
    SiltWorld *world =
        open_box(101, 40,
                 "boundary: wrap, steps: [{fill: {material: wall, rect: [0, 39, 101, 1]}},"
                 "{fill: {material: wall, rect: [50, 0, 1, 39]}}, {fill: {material: thin, rect: "
                 "[0, 19, 50, 20]}}]");
    run_ticks(world, 600);
    assert_near(depth_at(world, "thin", 25), 10, 1);
    assert_near(depth_at(world, "thin", 75), 10, 1);
    silt_close(world);
}

TEST(gas_spreads_only_with_diffusion) {
    for (int diffusion = 0; diffusion <= 1; diffusion++) {
        SiltWorld *world =
            open_box(201, 200, "steps: [{fill: {material: fume, rect: [100, 180, 1, 20]}}]");
        command(world, "param: {name: motion.gas_diffusion, value: %d}", diffusion);
        run_ticks(world, 100);
        Spread cloud = spread_of(world, "fume");
        assert_true(cloud.y < 150);
        assert_true(diffusion ? cloud.right - cloud.left > 15 : cloud.right == cloud.left);
        silt_close(world);
    }
}

/* The sum of 0.4 n for n up to 20 is 84. */
TEST(substeps_and_a_lower_tick_rate_do_more_in_a_tick) {
    const char *const ways[] = {"params: {substeps: 2}", "params: {tick_rate: 30}"};
    for (size_t i = 0; i < 2; i++) {
        SiltWorld *world = open_box(3, 200, ways[i]);
        command(world, "fill: {material: grit, rect: [1, 0, 1, 1]}");
        run_ticks(world, 10);
        assert_near(spread_of(world, "grit").y, 84, 1);
        silt_close(world);
    }
}

TEST(nothing_falls_without_gravity) {
    SiltWorld *world = open_box(40, 40,
                                "params: {motion.gravity: 0}, steps: [{fill: {mix: {grit: 0.3, "
                                "thin: 0.3}, rect: [10, 5, 20, 10]}}]");
    long before = count_of(world, "empty");
    run_ticks(world, 50);
    assert_int_equal(count_in(world, "empty", (SiltRect){10, 5, 20, 10}), before - (1600 - 200));
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(a_centred_pour_keeps_its_centre_on_and_off_a_tile_border) {
    enum { SEEDS = 12 };
    const char *const kinds[] = {"grit", "thin", "fume"};
    const int widths[] = {256, 512, 230};
    for (size_t i = 0; i < 9; i++) {
        int width = widths[i / 3];
        double sum = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            SiltWorld *world =
                open_yaml("%sscene: {size: [%d, 64], seed: %d, systems: [motion], steps: [{every: "
                          "1, until: 150, fill: {material: %s, rect: [%d, 30, 8, 1]}}]}",
                          materials, width, seed, kinds[i % 3], width / 2 - 4);
            run_ticks(world, 160);
            sum += spread_of(world, kinds[i % 3]).x;
            silt_close(world);
        }
        assert_near(sum / SEEDS, (width - 1) / 2.0, 1);
    }
}

TEST(nothing_crosses_a_wall_one_cell_thick) {
    const struct {
        const char *line;
        int across, down, constant; /* the side that is filled is across x + down y < constant */
    } walls[] = {{"0, 128, 199, 128", 0, 1, 128}, {"0, 70, 199, 70", 0, -1, -70},
                 {"64, 0, 64, 199", 1, 0, 64},    {"0, 199, 199, 0", 1, 1, 199},
                 {"0, 0, 199, 199", -1, 1, 0},    {"0, 0, 199, 199", 1, -1, 0}};
    for (size_t i = 0; i < sizeof walls / sizeof *walls; i++) {
        SiltWorld *world = open_yaml(
            "%sscene: {size: [200, 200], params: {motion.gravity: 4, motion.dispersion: 16}}",
            materials);
        command(world, "fill: {material: wall, line: [%s]}", walls[i].line);
        int x = walls[i].across > 0 ? 1 : 190, y = walls[i].down > 0 ? 5 : 190;
        command(world,
                "fill: {mix: {grit: 0.1, thin: 0.1, light: 0.05, fume: 0.1, damp: 0.05, ball: "
                "0.01}, flood: [%d, %d]}",
                x, y);
        assert_true(count_of(world, "grit") > 500);
        run_ticks(world, 300);
        for (y = 0; y < 200; y++)
            for (x = 0; x < 200; x++)
                if (walls[i].across * x + walls[i].down * y > walls[i].constant)
                    assert_true(value_at(world, "material", x, y) == SILT_EMPTY);
        silt_close(world);
    }
}

/* More densities than a byte can rank, and more materials than a byte can number. */
TEST(three_hundred_liquids_sort_by_their_exact_densities) {
    static char yaml[1 << 16];
    int used = snprintf(yaml, sizeof yaml, "materials:\n");
    for (int i = 0; i < 300; i++)
        used += snprintf(yaml + used, sizeof yaml - used,
                         "  m%d: {move: liquid, density: 1000.%03d}\n", i, i);
    SiltWorld *world = open_yaml("%sscene: {size: [1, 300], systems: [motion]}", yaml);
    for (int i = 0; i < 300; i++)
        command(world, "fill: {material: m%d, rect: [0, %d, 1, 1]}", i, 299 - i);
    run_ticks(world, 2000);
    for (int y = 0; y < 300; y++) {
        snprintf(yaml, sizeof yaml, "m%d", y);
        assert_true(cell_is(world, 0, y, yaml));
    }
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(falling_matter_gains_two_fifths_of_a_cell_a_tick_up_to_eight),
        cmocka_unit_test(a_falling_block_stays_a_block),
        cmocka_unit_test(a_block_stays_whole_as_it_goes_round_a_wrapping_world),
        cmocka_unit_test(a_square_of_grains_has_slumped_to_a_heap_in_150_ticks),
        cmocka_unit_test(a_poured_heap_is_flatter_under_stronger_gravity),
        cmocka_unit_test(grains_poured_on_a_shelf_leave_a_cone),
        cmocka_unit_test(liquid_poured_on_a_shelf_leaves_a_film),
        cmocka_unit_test(half_of_a_block_has_spilt_off_a_shelf_in_half_a_second),
        cmocka_unit_test(grains_poured_into_a_lake_lift_no_hill),
        cmocka_unit_test(random_mixes_among_random_walls_come_to_rest),
        cmocka_unit_test(sturdy_matter_falls_straight),
        cmocka_unit_test(a_sleeping_beam_still_hangs_when_its_motion_is_wiped),
        cmocka_unit_test(a_supported_beam_hangs_until_its_last_support_goes),
        cmocka_unit_test(a_bouncer_reaches_every_wall_and_never_stops),
        cmocka_unit_test(denser_sinks_through_lighter_gases_included),
        cmocka_unit_test(a_column_of_water_levels_and_then_sleeps),
        cmocka_unit_test(a_liquid_levels_under_a_lighter_one),
        cmocka_unit_test(the_arms_of_a_u_tube_find_one_level),
        cmocka_unit_test(liquids_spread_by_viscosity_and_dispersion),
        cmocka_unit_test(a_drop_keeps_its_heading_along_the_floor),
        cmocka_unit_test(each_boundary_keeps_or_loses_what_it_should),
        cmocka_unit_test(liquid_flows_round_a_wrapping_world),
        cmocka_unit_test(gas_spreads_only_with_diffusion),
        cmocka_unit_test(substeps_and_a_lower_tick_rate_do_more_in_a_tick),
        cmocka_unit_test(nothing_falls_without_gravity),
        cmocka_unit_test(a_centred_pour_keeps_its_centre_on_and_off_a_tile_border),
        cmocka_unit_test(nothing_crosses_a_wall_one_cell_thick),
        cmocka_unit_test(three_hundred_liquids_sort_by_their_exact_densities),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
