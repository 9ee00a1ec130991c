/* Soap on a liquid: the burst, what it carries, and how it ends. */
#include "support/paper.h"
#include "support/sameness.h"

enum { SIDE = 97, MIDDLE = SIDE / 2 };

static SiltWorld *open_dish(const char *liquid) {
    SiltWorld *world = open_paper(SIDE, SIDE, 0.5, "soap", "");
    command(world, "fill: {material: %s, depth: 2}", liquid);
    return world;
}

static void add_soap(SiltWorld *world, double mm) {
    command(world, "fill: {material: dish_soap, depth: %g, circle: [%d, %d, 2]}", mm, MIDDLE,
            MIDDLE);
}

static double mean_radius(SiltWorld *world, const char *material) {
    double moment = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            moment += amount_at(world, material, x, y) * hypot(x - MIDDLE, y - MIDDLE);
    return moment / amount_of(world, material);
}

TEST(colours_burst_outward_stop_and_start_again_with_a_second_drop) {
    SiltWorld *world = open_dish("milk");
    command(world, "fill: {material: red_watercolour, depth: 0.3, circle: [%d, %d, 10]}", MIDDLE,
            MIDDLE);
    double colour = amount_of(world, "red_watercolour"), milk = amount_of(world, "milk");
    double before = mean_radius(world, "red_watercolour");
    run_to_rest(world, 20);
    add_soap(world, 0.2);
    run_ticks(world, 60);
    assert_true(mean_radius(world, "red_watercolour") > 1.5 * before);
    run_to_rest(world, 1500);
    assert_true(total_of(world, "soap") == 0);
    before = mean_radius(world, "red_watercolour");
    add_soap(world, 1);
    run_ticks(world, 90);
    assert_true(mean_radius(world, "red_watercolour") > before + 2);
    assert_near(amount_of(world, "red_watercolour"), colour, colour * 1e-3);
    assert_near(amount_of(world, "milk"), milk, milk * 1e-4);
    silt_close(world);
}

TEST(without_eddies_a_streak_stays_straight_and_with_them_it_curls) {
    double strays[2];
    for (int curl = 0; curl < 2; curl++) {
        SiltWorld *world = open_dish("milk");
        command(world, "param: {name: soap.curl, value: %d}", curl);
        command(world, "fill: {material: ink, depth: 0.2, rect: [20, %d, 56, 1]}", MIDDLE);
        add_soap(world, 0.5);
        run_ticks(world, 150);
        double off = 0;
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) off += amount_at(world, "ink", x, y) * abs(y - MIDDLE);
        strays[curl] = off / amount_of(world, "ink");
        silt_close(world);
    }
    assert_between(strays[0], 0, strays[1] / 2);
}

TEST(fat_binds_soap_and_water_keeps_it) {
    static const char *const liquids[] = {"water", "milk"};
    for (int fatty = 0; fatty < 2; fatty++) {
        SiltWorld *world = open_dish(liquids[fatty]);
        command(world, "set: {field: soap, value: 8, circle: [%d, %d, 4]}", MIDDLE, MIDDLE);
        double dose = total_of(world, "soap"), rate = 0.05 + fatty * 25 * 0.035;
        run_ticks(world, 60);
        assert_near(total_of(world, "soap") / dose, exp(-rate), 0.01);
        Footprint patch = footprint_of(world, "soap", 0.02);
        assert_true(patch.radius > 12 && patch.least >= 0);
        assert_true(fabs(patch.x - MIDDLE) < 0.01 && fabs(patch.y - MIDDLE) < 0.01);
        double diagonal = 0.9 * patch.radius / sqrt(2);
        assert_true(value_between(world, "soap", MIDDLE + diagonal, MIDDLE + diagonal) > 0.02);
        assert_true(value_between(world, "soap", MIDDLE + 0.9 * patch.radius, MIDDLE) > 0.02);
        silt_close(world);
    }
}

TEST(a_surface_that_is_already_soapy_hardly_moves) {
    double speeds[2];
    for (int soapy = 0; soapy < 2; soapy++) {
        SiltWorld *world = open_dish("water");
        command(world, "set: {field: soap, value: %d}", soapy * 50);
        command(world, "set: {field: soap, value: %d, circle: [48, 48, 6]}", soapy * 50 + 10);
        run_ticks(world, 4);
        speeds[soapy] = footprint_of(world, "soap.flow_x", 0).most;
        silt_close(world);
    }
    assert_true(speeds[1] > 0 && speeds[1] < speeds[0] / 20);
}

TEST(pepper_flees_and_sand_stays) {
    SiltWorld *world = open_dish("water");
    command(world, "fill: {material: pepper, depth: 0.05, circle: [%d, %d, 12]}", MIDDLE, MIDDLE);
    command(world, "fill: {material: sand, depth: 0.2, circle: [%d, %d, 6]}", MIDDLE, MIDDLE);
    double pepper = amount_of(world, "pepper"), sand = mean_radius(world, "sand");
    add_soap(world, 0.3);
    run_ticks(world, 90);
    assert_true(mean_radius(world, "pepper") > 20);
    assert_near(mean_radius(world, "sand"), sand, 0.05);
    assert_near(amount_of(world, "pepper"), pepper, pepper * 1e-3);
    silt_close(world);
}

TEST(nothing_crosses_a_wall_or_moves_on_dry_paper) {
    SiltWorld *world = open_paper(40, 40, 0.5, "soap", "");
    command(world, "set: {field: soap, value: 90, circle: [14, 14, 4]}");
    double area = footprint_of(world, "soap", 0).area;
    run_to_rest(world, 20);
    assert_true(footprint_of(world, "soap", 0).area == area);
    command(world, "fill: {material: wall, line: [0, 39, 39, 0]}");
    command(world, "fill: {material: water, depth: 2}");
    command(world, "fill: {material: ink, depth: 0.2, circle: [14, 14, 5]}");
    run_ticks(world, 120);
    assert_true(value_at(world, "soap", 2, 35) > 0);
    for (int y = 0; y < 40; y++)
        for (int x = 39 - y; x < 40; x++)
            assert_true(value_at(world, "soap", x, y) == 0 && amount_at(world, "ink", x, y) == 0);
    silt_close(world);
}

TEST(one_result) {
    static const char *const edges[] = {"walls", "wrap"};
    for (int i = 0; i < 2; i++) {
        char yaml[1024];
        snprintf(yaml, sizeof yaml,
                 "scene: {view: top, size: [139, 75], boundary: %s, systems: [soap%s], steps: ["
                 "{fill: {material: milk, depth: 0.8, rect: [0, 0, 139, 70]}},"
                 "{fill: {material: wall, line: [70, 0, 75, 30]}},"
                 "{fill: {material: ink, depth: 0.1, circle: [60, 14, 8]}},"
                 "{fill: {material: oil, depth: 0.1, circle: [4, 60, 8]}},"
                 "{fill: {material: pepper, depth: 0.1, circle: [64, 20, 8]}},"
                 "{at: 3, fill: {material: dish_soap, depth: 0.2, circle: [63, 15, 2]}},"
                 "{at: 4, set: {field: element.surfactant, value: 0, rect: [50, 15, 12, 1]}},"
                 "{at: 12, set: {field: soap, value: 9, circle: [1, 62, 3]}}]}",
                 edges[i], i ? "" : ", film, wash");
        assert_one_result(yaml, 30);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_burst_outward_stop_and_start_again_with_a_second_drop),
        cmocka_unit_test(without_eddies_a_streak_stays_straight_and_with_them_it_curls),
        cmocka_unit_test(fat_binds_soap_and_water_keeps_it),
        cmocka_unit_test(a_surface_that_is_already_soapy_hardly_moves),
        cmocka_unit_test(pepper_flees_and_sand_stays),
        cmocka_unit_test(nothing_crosses_a_wall_or_moves_on_dry_paper),
        cmocka_unit_test(one_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
