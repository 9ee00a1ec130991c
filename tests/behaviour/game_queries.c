/* Rays, queries, outlines, handles to bodies, and events. */
#include "silt/game.h"
#include "support/keeping.h"

static SiltSelector selector(SiltWorld *world, const char *text) {
    SiltSelector chosen;
    if (!silt_select(world, text, &chosen)) fail_msg("%s", reported());
    return chosen;
}

TEST(a_ray_passes_smoke_and_water_and_gives_the_face_that_it_hits) {
    SiltWorld *world = open_yaml("scene: {size: [64, 32], steps: [{fill: {material: smoke}},"
                                 "{fill: {material: water, rect: [10, 0, 5, 32]}},"
                                 "{fill: {material: sand, rect: [30, 0, 2, 32]}}]}");
    SiltSelector solid = selector(world, "{move: [static, powder]}"),
                 water = selector(world, "water");
    SiltRayHit hit;
    assert_true(silt_trace(world, &solid, 2, 1, 42, 31, &hit));
    assert_int_equal(hit.x, 30);
    assert_near(hit.distance, 35, 1e-9);
    assert_true(hit.normal_x == -1 && hit.normal_y == 0);
    assert_true(silt_trace(world, &solid, 30.5, 90, 30.5, 0, &hit));
    assert_true(hit.y == 31 && hit.normal_y == 1);
    SiltPoint cells[2];
    assert_int_equal(silt_query(world, &water, (SiltRect){12, -5, INT32_MAX, 8}, cells, 2), 9);
    assert_true(cells[1].x == 13 && cells[1].y == 0);
    SiltHit near;
    assert_true(silt_find_nearest(world, &water, 50.5, 7.5, INFINITY, &near));
    assert_true(near.x == 14 && near.y == 7 && near.distance == 36);
    assert_false(silt_find_nearest(world, &water, 50.5, 7.5, 35.9, &near));
    assert_false(silt_select(world, "wter", &water));
    assert_contains(reported(), "water");
    silt_close(world);
}

typedef struct Loops {
    int count;
    size_t corners;
    double area;
} Loops;

static void add_loop(void *user, const SiltPoint *corners, size_t count) {
    Loops *loops = user;
    loops->count++;
    loops->corners += count;
    for (size_t i = 0, j = count - 1; i < count; j = i++)
        loops->area += (corners[j].x * corners[i].y - corners[i].x * corners[j].y) / 2.0;
}

static Loops outline(SiltWorld *world, double tolerance) {
    Loops loops = {0};
    assert_true(silt_outline(world, &(SiltOutlineDesc){.rect = {-9, -9, 999, 999},
                                                       .tolerance = tolerance,
                                                       .loop = add_loop,
                                                       .user = &loops}));
    return loops;
}

TEST(outlines_enclose_just_the_ground) {
    SiltWorld *world = open_yaml(
        "scene: {size: [100, 80], steps: [{fill: {material: stone, rect: [0, 40, 100, 40]}},"
        "{fill: {material: empty, rect: [10, 50, 5, 6]}},"
        "{body: {material: wood, rect: [5, 5, 8, 8]}}]}");
    Loops loops = outline(world, 0);
    assert_true(loops.count == 2 && loops.corners == 8);
    assert_near(loops.area, 4000 - 30, 0);
    command(world, "clear: {}");
    command(world, "fill: {material: stone, circle: [50, 40, 30]}");
    loops = outline(world, 1);
    assert_between(loops.corners, 8, 40);
    assert_near(loops.area, M_PI * 900, 2 * M_PI * 30);
    command(world, "fill: {mix: {stone: 0.5, empty: 0.5}}");
    assert_near(outline(world, 0).area, count_of(world, "stone"), 0);
    silt_close(world);
}

TEST(a_handle_follows_its_body_and_dies_with_it) {
    SiltWorld *world = open_yaml("scene: {size: [128, 64], params: {motion.gravity: 0}, steps: ["
                                 "{body: {material: iron, rect: [10, 10, 8, 4]}}]}");
    uint32_t handle = silt_body_at(world, 12, 12);
    assert_int_equal(silt_next_body(world, 0), handle);
    assert_int_equal(silt_next_body(world, handle), 0);
    assert_true(silt_throw_body(world, handle, 2, 0, 0));
    run_ticks(world, 10);
    SiltBody body;
    assert_true(silt_read_body(world, handle, &body));
    assert_near(body.x, 14 + 20, 0.3);
    assert_near(body.velocity_x, 2, 0.05);
    assert_int_equal(body.cells, 32);
    assert_recording_repeats(world);
    command(world, "fill: {material: empty}");
    silt_tick(world);
    command(world, "body: {material: iron, rect: [10, 10, 8, 4]}");
    assert_false(silt_read_body(world, handle, &body));
    assert_false(silt_throw_body(world, handle, 1, 0, 0));
    silt_close(world);
}

static long tally(const SiltGameEvent *events, size_t count, SiltEventKind kind, int material) {
    long sum = 0;
    for (size_t i = 0; i < count; i++)
        if (events[i].kind == kind && events[i].material == material) sum += events[i].count;
    return sum;
}

TEST(digging_is_counted_exactly_within_the_bound) {
    SiltWorld *world =
        open_yaml("scene: {size: [300, 200], steps: [{fill: {mix: {gold: 0.1, stone: 0.9}}}]}");
    long gold = count_of(world, "gold");
    silt_listen(world, SILT_ALL_EVENTS);
    command(world, "fill: {material: empty, circle: [150, 100, 90]}");
    size_t count;
    const SiltGameEvent *events = silt_take_events(world, &count);
    assert_between(count, 16, SILT_MAX_EVENTS);
    assert_int_equal(tally(events, count, SILT_EVENT_DIG, silt_find_material(world, "gold")),
                     gold - count_of(world, "gold"));
    silt_take_events(world, &count);
    assert_int_equal(count, 0);
    silt_close(world);
}

TEST(a_body_splashes_and_another_lands) {
    SiltWorld *world = open_yaml(
        "scene: {size: [128, 100], steps: [{fill: {material: stone, rect: [64, 60, 64, 40]}},"
        "{fill: {material: water, rect: [0, 60, 64, 40]}},"
        "{body: {material: wood, rect: [20, 12, 8, 8]}},"
        "{body: {material: iron, rect: [90, 12, 8, 8]}}]}");
    silt_listen(world, SILT_EVENT_IMPACT | SILT_EVENT_SPLASH);
    run_ticks(world, 25);
    size_t count;
    const SiltGameEvent *events = silt_take_events(world, &count);
    double strongest[2] = {0};
    for (const SiltGameEvent *event = events; event < events + count; event++) {
        bool splash = event->kind == SILT_EVENT_SPLASH;
        if (event->material == silt_find_material(world, splash ? "wood" : "iron") &&
            event->other == silt_find_material(world, splash ? "water" : "stone"))
            strongest[splash] = fmax(strongest[splash], event->strength);
    }
    double speed = sqrt(2 * 0.4 * 40);
    assert_between(strongest[0], speed / 2 - 0.5, speed + 0.5); /* it may stop over two ticks */
    assert_near(strongest[1], speed, 1);
    silt_close(world);
}

TEST(a_grain_lands_and_another_splashes_and_a_pick_digs) {
    SiltWorld *world = open_yaml(
        "scene: {size: [128, 100], steps: [{fill: {material: stone, rect: [64, 60, 64, 40]}},"
        "{fill: {material: water, rect: [0, 60, 64, 40]}},"
        "{fill: {material: gravel, rect: [20, 20, 1, 1]}},"
        "{fill: {material: sand, rect: [90, 20, 1, 1]}}]}");
    silt_listen(world, SILT_ALL_EVENTS);
    run_ticks(world, 25);
    command(world, "dig: {rect: [70, 70, 5, 4], strength: 1000}");
    size_t count;
    const SiltGameEvent *events = silt_take_events(world, &count);
    assert_true(tally(events, count, SILT_EVENT_IMPACT, silt_find_material(world, "sand")) > 0);
    assert_true(tally(events, count, SILT_EVENT_SPLASH, silt_find_material(world, "gravel")) > 0);
    assert_int_equal(tally(events, count, SILT_EVENT_DIG, silt_find_material(world, "stone")), 20);
    silt_close(world);
}

TEST(events_are_the_same_on_any_threads_and_change_no_result) {
    static const char scene[] =
        "scene: {size: [256, 128], steps: [{fill: {material: wood, rect: [0, 100, 100, 28], "
        "temperature: 600}},"
        "{fill: {material: ice, rect: [110, 60, 60, 60], temperature: 300}},"
        "{at: 5, blast: {center: [220, 30], radius: 12}}]}";
    SiltWorld *worlds[3];
    for (int i = 0; i < 3; i++) {
        worlds[i] =
            must_open((SiltWorldDesc){.scene = yaml_source(scene), .threads = 1 + 2 * (i == 1)});
        if (i < 2) silt_listen(worlds[i], SILT_ALL_EVENTS);
        run_ticks(worlds[i], 30);
    }
    size_t count, other_count;
    const SiltGameEvent *events = silt_take_events(worlds[0], &count);
    const SiltGameEvent *others = silt_take_events(worlds[1], &other_count);
    assert_int_equal(count, other_count);
    for (size_t i = 0; i < count; i++)
        assert_true(events[i].x == others[i].x && events[i].y == others[i].y &&
                    events[i].count == others[i].count && events[i].strength == others[i].strength);
    assert_true(events[0].kind == SILT_EVENT_BLAST && events[0].x == 220 &&
                events[0].strength == 12);
    assert_true(tally(events, count, SILT_EVENT_IGNITION, silt_find_material(worlds[0], "wood")) >
                0);
    assert_true(tally(events, count, SILT_EVENT_PHASE, silt_find_material(worlds[0], "ice")) >=
                3600 - count_of(worlds[0], "ice"));
    assert_true(count_of(worlds[0], "ice") < 3600);
    assert_int_equal(silt_hash(worlds[0]), silt_hash(worlds[2]));
    for (int i = 0; i < 3; i++) silt_close(worlds[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_passes_smoke_and_water_and_gives_the_face_that_it_hits),
        cmocka_unit_test(outlines_enclose_just_the_ground),
        cmocka_unit_test(a_handle_follows_its_body_and_dies_with_it),
        cmocka_unit_test(digging_is_counted_exactly_within_the_bound),
        cmocka_unit_test(a_body_splashes_and_another_lands),
        cmocka_unit_test(a_grain_lands_and_another_splashes_and_a_pick_digs),
        cmocka_unit_test(events_are_the_same_on_any_threads_and_change_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
