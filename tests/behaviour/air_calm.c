/* Wind that nothing drives dies away. */
#include "support/air.h"

static const double dissipation = 0.992;

static double energy_of(SiltWorld *world) {
    Array u = array_of(world, "wind_u"), v = array_of(world, "wind_v");
    return pow(norms_of(u).rms, 2) * u.columns * u.rows +
           pow(norms_of(v).rms, 2) * v.columns * v.rows;
}

/* From at most 10 air cells a tick, 0.992 a tick leaves under 1/512 after 1,064. */
static void assert_dies_away(SiltWorld *world) {
    double start = energy_of(world);
    for (int ticks = 100; ticks <= 1100; ticks += 100) {
        run_ticks(world, 100);
        assert_between(energy_of(world), 0, start * pow(dissipation, 2 * ticks));
    }
    run_ticks(world, 40);
    assert_true(energy_of(world) == 0);
    assert_int_equal(silt_awake_tiles(world), 0);
    silt_close(world);
}

TEST(a_puff_beside_a_block_dies_away) {
    assert_dies_away(open_yaml("scene: {size: [64, 64], steps: [{fill: {material: wall, rect: [48, "
                               "28, 9, 10]}}, {blow: {velocity: [8, 8], circle: [32, 32, 10]}}]}"));
}

static int below(int limit, int seed, int draw) {
    return (int)((noise_at(draw, 0, seed) + 1) / 2 * limit) % limit;
}

TEST(any_puff_dies_away_among_any_obstacles) {
    const char *boundaries[] = {"walls", "wrap", "open", "open_top"};
    const char *methods[] = {"", "air.vorticity: 1", "air.advection: semi_lagrangian",
                             "air.solver: jacobi", "air.cell: 3, air.screening: 0.1"};
    for (int seed = first_seed(); seed < first_seed() + test_rounds(20); seed++) {
        int width = 8 + below(120, seed, 0), height = 8 + below(90, seed, 1);
        SiltWorld *world =
            open_yaml("scene: {size: [%d, %d], systems: [air], boundary: %s, params: {%s}}", width,
                      height, boundaries[seed % 4], methods[seed % 5]);
        for (int i = 0, draw = 10; i < below(8, seed, 2); i++, draw += 4)
            command(world, "fill: {material: wall, rect: [%d, %d, %d, %d]}",
                    below(width, seed, draw), below(height, seed, draw + 1),
                    1 + below(14, seed, draw + 2), 1 + below(14, seed, draw + 3));
        command(world, "blow: {velocity: [%d, %d], circle: [%d, %d, %d]}", below(41, seed, 3) - 20,
                below(41, seed, 4) - 20, width / 2, height / 2, 4 + below(30, seed, 5));
        assert_dies_away(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puff_beside_a_block_dies_away),
        cmocka_unit_test(any_puff_dies_away_among_any_obstacles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
