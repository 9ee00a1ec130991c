/* Worlds with no edge: what leaves comes back, and new ground depends only on its place. */
#include <limits.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "silt/game.h"
#include "support/keeping.h"
#include "support/world.h"

enum { WIDTH = 150, HEIGHT = 70 }; /* no multiple of a tile */

static void scroll(SiltWorld *world, int dx, int dy) {
    command(world, "scroll: {by: [%d, %d]}", dx, dy);
}

static SiltWorld *open_busy(int budget) {
    SiltWorld *world = open_yaml("scene:\n  size: [%d, %d]\n  endless: true\n  page_budget: %d\n"
                                 "  steps:\n"
                                 "  - fill: {mix: {sand: 0.2, water: 0.3}, rect: [0, 0, 150, 30]}\n"
                                 "  - fill: {material: wood, rect: [10, 60, 100, 10]}\n"
                                 "  - fill: {material: lava, rect: [50, 52, 30, 8]}\n"
                                 "  - {at: 5, push: {velocity: [3, -1], rect: [0, 0, 150, 30]}}\n",
                                 WIDTH, HEIGHT, budget);
    run_ticks(world, 12);
    return world;
}

static SiltWorld *open_caves(int width, int height, uint64_t seed) {
    return must_open((SiltWorldDesc){
        .scene = {"caves"}, .width = width, .height = height, .seed = seed, .has_seed = true});
}

static void assert_same_cells(SiltWorld *first, SiltWorld *second) {
    static const char *const fields[] = {"material",   "shade",      "temperature",
                                         "velocity_x", "velocity_y", "burning"};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        static float a[WIDTH * HEIGHT], b[WIDTH * HEIGHT];
        assert_true(silt_read(first, silt_find_field(first, fields[i]), NULL, a));
        assert_true(silt_read(second, silt_find_field(second, fields[i]), NULL, b));
        assert_memory_equal(a, b, sizeof a);
    }
}

static void assert_replays(SiltWorld *world) {
    assert_true(silt_write_recording(world, "recording.yaml"));
    SiltWorld *again = open_path("recording.yaml");
    run_ticks(again, (int)silt_scene(again)->ticks);
    assert_int_equal(silt_hash(again), silt_hash(world));
    silt_close(again);
}

TEST(a_scroll_moves_the_cells_and_the_origin) {
    SiltWorld *world = open_yaml("scene: {size: [150, 70], endless: true}");
    command(world, "fill: {material: stone, rect: [100, 40, 1, 1]}");
    scroll(world, 64, -16);
    assert_true(cell_is(world, 36, 56, "stone"));
    assert_int_equal(count_of(world, "stone"), 1);
    assert_near(probe_value(world, "endless.origin_x"), 64, 0);
    assert_near(probe_value(world, "endless.origin_y"), -16, 0);
    silt_close(world);
}

TEST(any_walk_that_comes_home_finds_all_as_it_was) {
    for (int budget = 0; budget < 2; budget++) {
        SiltWorld *home = open_busy(budget), *walker = open_busy(budget);
        int x = 0, y = 0;
        for (unsigned i = 0, bits = 7 + budget; i < 60; i++) {
            bits = bits * 1664525 + 1013904223;
            int to_x = ((int)(bits >> 8) % 7 - 3) * 64, to_y = ((int)(bits >> 16) % 11 - 5) * 16;
            scroll(walker, to_x - x, to_y - y);
            x = to_x, y = to_y;
        }
        scroll(walker, -x, -y);
        assert_same_cells(home, walker);
        silt_close(home), silt_close(walker);
    }
}

TEST(nothing_drains_out_while_it_runs_and_scrolls) {
    SiltWorld *world = open_yaml("scene: {size: [150, 70], endless: true}");
    command(world, "fill: {material: water, rect: [40, 10, 60, 30]}");
    for (int i = 0; i < 6; i++) run_ticks(world, 20), scroll(world, i % 2 ? -64 : 64, 0);
    long water = count_of(world, "water");
    scroll(world, 192, 0);
    water += count_of(world, "water");
    scroll(world, -64, 0);
    water += count_in(world, "water", (SiltRect){22, 0, 42, HEIGHT});
    assert_int_equal(water, 60 * 30);
    silt_close(world);
}

TEST(new_ground_is_the_same_by_any_road_and_differs_by_seed) {
    SiltWorld *first = open_caves(WIDTH, HEIGHT, 3), *second = open_caves(WIDTH, HEIGHT, 3);
    SiltWorld *other = open_caves(WIDTH, HEIGHT, 4);
    scroll(first, -640, 320), scroll(other, -640, 320);
    run_ticks(second, 7);
    scroll(second, -704, 288), scroll(second, 128, 16), scroll(second, -64, 16);
    assert_same_cells(first, second);
    assert_int_not_equal(count_of(first, "empty"), count_of(other, "empty"));
    silt_close(first), silt_close(second), silt_close(other);
}

TEST(a_plugin_can_generate) {
    const char *const plugins[] = {BINARY_DIR "/tests/plugins/strata.so"};
    SiltWorld *world =
        must_open((SiltWorldDesc){.scene = yaml_source("scene: {size: [70, 7], endless: true}"),
                                  .plugins = plugins,
                                  .plugin_count = 1});
    assert_int_equal(count_of(world, "wall"), 70);
    scroll(world, 64, 0);
    assert_int_equal(count_of(world, "wall"), 70);
    assert_true(cell_is(world, 6, 0, "wall") && cell_is(world, 69, 0, "wall"));
    silt_close(world);
}

TEST(bodies_and_actors_across_the_edge_come_back_whole) {
    SiltWorld *world = open_yaml("scene: {size: [150, 70], endless: true}");
    command(world, "body: {material: wood, rect: [54, 10, 20, 6], velocity: [0.5, 0]}");
    command(world, "actor: {name: edge, at: [62, 50], size: [5, 8]}");
    command(world, "actor: {name: hero, at: [100, 50], size: [5, 8]}");
    SiltActor actor;
    scroll(world, 64, 0);
    assert_true(silt_find_actor(world, "hero", &actor));
    assert_near(actor.x, 36, 0);
    assert_false(silt_find_actor(world, "edge", &actor));
    run_ticks(world, 10);
    scroll(world, 640, 0);
    must_save(world, "things.silt");
    silt_close(world);
    world = open_path("things.silt");
    scroll(world, -704, 0);
    assert_true(silt_find_actor(world, "edge", &actor));
    assert_near(actor.x, 62, 0);
    assert_near(actor.y, 50, 0);
    assert_near(probe_value(world, "bodies.count"), 1, 0);
    assert_int_equal(count_in(world, "wood", (SiltRect){54, 10, 20, 6}), 120);
    run_ticks(world, 8);
    assert_int_equal(count_of(world, "wood"), 120);
    assert_int_equal(count_in(world, "wood", (SiltRect){0, 0, 57, HEIGHT}), 0);
    silt_close(world);
}

TEST(a_save_with_an_atlas_of_version_1_opens_whole) {
    SiltWorld *world = open_path(SOURCE_DIR "/tests/fixtures/endless-1.silt");
    assert_near(probe_value(world, "endless.origin_x"), 704, 0);
    scroll(world, -704, 0);
    assert_int_equal(count_in(world, "wood", (SiltRect){54, 10, 20, 6}), 120);
    assert_near(probe_value(world, "bodies.count"), 1, 0);
    SiltActor actor;
    assert_true(silt_find_actor(world, "edge", &actor) && silt_find_actor(world, "hero", &actor));
    silt_close(world);
}

TEST(joined_bodies_still_hang_when_they_come_back) {
    SiltWorld *world = open_yaml("scene: {size: [150, 70], endless: true}");
    command(world, "body: {material: wood, rect: [60, 10, 8, 8]}");
    command(world, "body: {material: stone, rect: [60, 30, 8, 8]}");
    command(world, "joint: {kind: weld, at: [64, 12]}");
    command(world, "joint: {kind: rope, at: [64, 16], to: [64, 32]}");
    scroll(world, 64, 16), scroll(world, 640, 0), scroll(world, -704, -16);
    run_ticks(world, 60);
    assert_near(probe_value(world, "bodies.count"), 2, 0);
    assert_int_equal(count_in(world, "stone", (SiltRect){50, 25, 30, 20}), 64);
    silt_close(world);
}

TEST(saves_reloads_undo_and_recordings_cover_what_is_outside) {
    SiltWorld *home = open_busy(0), *world = open_busy(0);
    assert_true(silt_keep_history(world, 1 << 26));
    scroll(world, 640, 32);
    uint64_t away = silt_hash(world);
    assert_replays(world);
    must_save(world, "away.silt");
    assert_true(silt_mark_undo(world));
    scroll(world, -640, -32);
    command(world, "fill: {material: empty}");
    scroll(world, 640, 32);
    assert_int_not_equal(silt_hash(world), away);
    SiltWorld *worlds[] = {silt_reload(world, NULL), open_path("away.silt")};
    silt_close(world);
    assert_true(silt_undo(worlds[0]));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(silt_hash(worlds[i]), away);
        scroll(worlds[i], -640, -32);
        assert_same_cells(home, worlds[i]);
        assert_replays(worlds[i]);
        silt_close(worlds[i]);
    }
    silt_close(home);
}

TEST(a_save_opens_without_a_material_that_is_only_outside) {
    SiltWorld *world = open_yaml("materials: {rare: {extends: stone}}\n"
                                 "scene: {size: [64, 16], endless: true}");
    command(world, "fill: {material: rare}");
    scroll(world, 64, 0);
    must_save(world, "rare.silt");
    silt_close(world);
    world = open_path("rare.silt");
    scroll(world, -64, 0);
    assert_int_equal(count_of(world, "empty"), 0);
    silt_close(world);
}

/* Gives the next page file a folder of its own. Its handle alone does not tell it from those of the
 * worlds that a sanitizer's cases leave open, or from their plugins, which have no names either. */
static void page_into(const char *folder) {
    mkdir(folder, S_IRWXU);
    setenv("TMPDIR", folder, 1);
}

static int page_file(void) {
    for (int handle = 3; handle < 4096; handle++) {
        char link[32], target[PATH_MAX] = "";
        snprintf(link, sizeof link, "/proc/self/fd/%d", handle);
        if (readlink(link, target, sizeof target - 1) > 0 && strstr(target, getenv("TMPDIR")))
            return handle;
    }
    fail_msg("there is no page file");
    return -1;
}

static double page_file_bytes(void) {
    struct stat facts;
    assert_int_equal(fstat(page_file(), &facts), 0);
    return (double)facts.st_size;
}

/* Each turn leaves one new page outside, in place of the last. */
static void pace(SiltWorld *world, int turns) {
    for (int i = 0; i < turns; i++) {
        command(world, "fill: {mix: {stone: 0.5, granite: 0.5}}");
        scroll(world, i % 2 ? -256 : 256, 0);
    }
}

TEST(the_page_file_keeps_only_what_can_come_back) {
    page_into("swept_pages");
    SiltWorld *world = open_yaml("scene: {size: [256, 64], endless: true, page_budget: 0}");
    assert_true(silt_keep_history(world, 1 << 26));
    pace(world, 1);
    double page = page_file_bytes();
    scroll(world, -256, 0);
    int first = (int)count_of(world, "granite");
    scroll(world, 256, 0);
    must_save(world, "paced.silt");
    assert_true(silt_mark_undo(world));
    scroll(world, -256, 0);
    pace(world, 40);
    /* Undo's page, the one outside, and those that are added between two sweeps. */
    assert_true(page_file_bytes() < 5 * page + (64 << 10));
    assert_true(page * 40 > 3 * (5 * page + (64 << 10)));

    page_into("other_pages");
    SiltWorld *worlds[] = {silt_reload(world, NULL), open_path("paced.silt")};
    silt_close(world);
    scroll(worlds[1], -256, 0);
    for (int i = 0; i < 2; i++) {
        pace(worlds[i], 16);
        assert_true(i ? silt_reset(worlds[i]) : silt_undo(worlds[i]));
        scroll(worlds[i], -256, 0);
        assert_int_equal(count_of(worlds[i], "granite"), first);
        silt_close(worlds[i]);
    }
}

TEST(a_damaged_page_is_reported_and_no_other_is_lost) {
    page_into("harmed_pages");
    SiltWorld *world = open_yaml("scene: {size: [128, 16], endless: true, page_budget: 0}");
    command(world, "fill: {mix: {stone: 0.5, granite: 0.5}}");
    scroll(world, 64, 0), scroll(world, 64, 0);
    assert_int_equal(pwrite(page_file(), "harm", 4, 100), 4);
    must_save(world, "harmed.silt");
    assert_contains(reported(), "[0, 0, 64, 16] is damaged, and is not saved");
    scroll(world, -128, 0);
    assert_contains(reported(), "[0, 0, 64, 16] is damaged, so they are made afresh");
    assert_int_equal(count_in(world, "empty", (SiltRect){0, 0, 64, 16}), 64 * 16);
    assert_int_equal(count_of(world, "empty"), 64 * 16);
    silt_close(world);
}

TEST(a_full_disk_is_reported_and_loses_nothing) {
    SiltWorld *home = open_busy(0), *world = open_busy(0);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, usual.rlim_max});
    bool moved = silt_command(world, "scroll: {by: [64, 0]}");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(moved);
    assert_contains(reported(), "cannot write the page file");
    scroll(world, 640, 0), scroll(world, -704, 0);
    assert_same_cells(home, world);
    silt_close(home), silt_close(world);
}

TEST(mistakes_are_refused) {
    assert_contains(refusal("scene: {endless: true, boundary: open}"), "leave `boundary` out");
    assert_contains(refusal("scene: {endless: true, view: top}"), "only the side view");
    assert_contains(refusal("scene: {endless: true, steps: [scroll: {by: [1, 0]}]}"),
                    "whole tiles");
    SiltWorld *world = open_yaml("scene: {size: [8, 8]}");
    assert_false(silt_command(world, "scroll: {by: [64, 0]}"));
    assert_contains(reported(), "endless: true");
    silt_close(world);
    world = open_yaml("scene: {size: [8, 8], endless: true}");
    scroll(world, 1 << 29, 0);
    assert_false(silt_command(world, "scroll: {by: [64, 0]}"));
    assert_contains(reported(), "limit");
    silt_close(world);
}

TEST(the_window_follows_a_person_through_the_caves) {
    SiltWorld *world = must_open((SiltWorldDesc){.scene = {"caves"}});
    command(world, "steer_people: {x: 1, y: -1}");
    run_ticks(world, 300);
    assert_true(probe_value(world, "endless.origin_x") >= 64);
    assert_int_equal(count_of(world, "person"), 1);
    assert_replays(world);
    silt_close(world);
}

TEST(a_field_that_nothing_uses_does_not_change_the_hash) {
    uint64_t hashes[2];
    for (size_t i = 0; i < 2; i++) {
        SiltWorld *world = must_open((SiltWorldDesc){
            .scene = yaml_source("scene: {size: [64, 32], endless: true, systems: [motion]}"),
            .plugins = KEEPSAKE_PLUGIN,
            .plugin_count = i});
        scroll(world, 64, 0);
        hashes[i] = silt_hash(world);
        silt_close(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(a_scrolling_world_has_one_result) {
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        SiltWorld *world = must_open((SiltWorldDesc){
            .scene = {"caves"}, .width = WIDTH, .height = HEIGHT, .threads = 1 + i, .no_sleep = i});
        command(world, "body: {material: wood, rect: [60, 30, 8, 4], spin: 3}");
        for (int turn = 0; turn < 8; turn++) {
            run_ticks(world, 9);
            scroll(world, turn % 2 ? -64 : 64, turn % 4 < 2 ? 32 : -32);
            if (!i || turn != 4) continue;
            must_save(world, "halfway.silt");
            silt_close(world);
            world = must_open((SiltWorldDesc){.scene = {"halfway.silt"}, .no_sleep = true});
        }
        hashes[i] = silt_hash(world);
        silt_close(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scroll_moves_the_cells_and_the_origin),
        cmocka_unit_test(any_walk_that_comes_home_finds_all_as_it_was),
        cmocka_unit_test(nothing_drains_out_while_it_runs_and_scrolls),
        cmocka_unit_test(new_ground_is_the_same_by_any_road_and_differs_by_seed),
        cmocka_unit_test(a_plugin_can_generate),
        cmocka_unit_test(bodies_and_actors_across_the_edge_come_back_whole),
        cmocka_unit_test(a_save_with_an_atlas_of_version_1_opens_whole),
        cmocka_unit_test(joined_bodies_still_hang_when_they_come_back),
        cmocka_unit_test(saves_reloads_undo_and_recordings_cover_what_is_outside),
        cmocka_unit_test(a_save_opens_without_a_material_that_is_only_outside),
        cmocka_unit_test(the_page_file_keeps_only_what_can_come_back),
        cmocka_unit_test(a_damaged_page_is_reported_and_no_other_is_lost),
        cmocka_unit_test(a_full_disk_is_reported_and_loses_nothing),
        cmocka_unit_test(a_field_that_nothing_uses_does_not_change_the_hash),
        cmocka_unit_test(a_scrolling_world_has_one_result),
        cmocka_unit_test(mistakes_are_refused),
        cmocka_unit_test(the_window_follows_a_person_through_the_caves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
