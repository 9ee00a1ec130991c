/* One result, whatever the threads, the instruction set or sleep; and nothing lost by moving. */
#include "support/invent.h"

static uint64_t hash_after(SiltWorldDesc desc, int ticks) {
    SiltWorld *world = try_open(desc);
    if (!world) fail_msg("%s", reported());
    run_ticks(world, ticks);
    uint64_t hash = silt_hash(world);
    if (silt_error_count(world)) fail_msg("%s", reported());
    silt_close(world);
    return hash;
}

static void expect_one_hash(SiltWorldDesc desc, int ticks, const char *name) {
    desc.threads = 1;
    uint64_t expected = hash_after(desc, ticks);
    const SiltWorldDesc ways[] = {{.threads = 2},
                                  {.threads = 3, .no_sleep = true},
                                  {.threads = 8, .simd = SILT_SIMD_AVX2},
                                  {.threads = 1, .simd = SILT_SIMD_SCALAR},
                                  {.threads = 1, .simd = SILT_SIMD_AVX512}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        bool supported = silt_simd_supported(ways[i].simd);
        if (!supported && ways[i].threads == 1) continue;
        desc.threads = ways[i].threads;
        desc.simd = supported ? ways[i].simd : SILT_SIMD_AUTO;
        desc.no_sleep = ways[i].no_sleep;
        if (hash_after(desc, ticks) != expected)
            fail_msg("%s at %dx%d differs with %d threads, %s%s", name, desc.width, desc.height,
                     desc.threads, silt_simd_name(desc.simd), desc.no_sleep ? ", no sleep" : "");
    }
}

TEST(every_scene_has_one_hash) {
    const int sizes[][3] = {{1, 1, 20}, {67, 131, 80}, {333, 70, 40}};
    SiltWorld *catalogue = try_open((SiltWorldDesc){0});
    size_t count = 0;
    for (const SiltSceneInfo *scene; (scene = silt_scene_at(catalogue, count)); count++)
        for (size_t i = 0; i < 3 && scene->view != SILT_VOLUME; i++)
            expect_one_hash((SiltWorldDesc){.scene = {scene->name},
                                            .width = sizes[i][0],
                                            .height = sizes[i][1]},
                            sizes[i][2], scene->name);
    assert_true(count >= 7);
    silt_close(catalogue);
}

static const char *const stock[] = {"sand", "water", "oil",     "wall", "wall", "peg",
                                    "beam", "ball",  "tar_pit", "fume", "damp", "chaff",
                                    "wood", "lava",  "ice",     "fire", "empty"};
enum { STOCK = sizeof stock / sizeof *stock };

/* Small patches far apart and at different times, so that tiles keep falling asleep and waking. */
static const char *random_scene(uint64_t dice, const char *systems, int last_step) {
    static char yaml[8192];
    static const char *const boundaries[] = {"walls", "wrap", "open_top", "open"};
    unsigned boundary = (unsigned)dice % (last_step ? 4 : 2), width = 1 + roll(&dice, 600),
             height = 1 + roll(&dice, 100);
    int used = snprintf(
        yaml, sizeof yaml,
        "materials:\n  peg: {move: sturdy}\n  beam: {move: supported}\n  ball: {move: bounce}\n"
        "  tar_pit: {move: liquid, viscosity: 5000, density: 1100}\n  fume: {move: gas, density: "
        "0.3}\n"
        "  damp: {move: gas, density: 4}\n  chaff: {move: powder, density: 200}\n"
        "scene:\n  size: [%u, %u]\n  boundary: %s\n  %s\n  params: {motion.gravity: %s, substeps: "
        "%u, heat.cooling: 0.05}\n  steps:\n",
        width, height, boundaries[boundary], systems, roll(&dice, 3) ? "1" : "0.2",
        1 + !roll(&dice, 4));
    for (int i = 0; i < 14; i++) {
        unsigned at = last_step && i % 2 ? roll(&dice, last_step) : 0, x = roll(&dice, width),
                 y = roll(&dice, height);
        unsigned across = 1 + roll(&dice, 90), down = 1 + roll(&dice, 40),
                 share = roll(&dice, 2) ? 100 : 30;
        used +=
            snprintf(yaml + used, sizeof yaml - used,
                     "  - {at: %u, fill: {material: %s, rect: [%u, %u, %u, %u], share: %u%%}}\n",
                     at, stock[roll(&dice, STOCK)], x, y, across, down, share);
    }
    return yaml;
}

TEST(random_scenes_have_one_hash) {
    for (int seed = 0; seed < test_rounds(12); seed++) {
        const char *yaml = random_scene(
            seed,
            seed % 3 ? "systems: [motion, heat, phase, react, burn, decay]" : "systems: [motion]",
            120);
        expect_one_hash((SiltWorldDesc){.scene = yaml_source(yaml)}, 150, yaml);
    }
}

/* Each way of looking up a table serves a range of counts; the scalar one goes by none of them. */
TEST(any_number_of_kinds_has_one_hash) {
    static const int counts[] = {13, 14, 29, 30, 94, 125, 126, 253, 254, 700};
    static const char *const moves[] = {"static", "powder", "liquid", "gas", "liquid"};
    static char yaml[256 << 10];
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        uint64_t dice = i;
        int count = counts[i], used = snprintf(yaml, sizeof yaml, "materials:\n");
        for (int made = 0; made < count; made++) {
            const char *move = moves[roll(&dice, 5)];
            unsigned density = 1 + roll(&dice, 3000), viscosity = 1 + roll(&dice, 2000),
                     degrees = roll(&dice, 400), other = roll(&dice, count);
            used += snprintf(yaml + used, sizeof yaml - used,
                             "  kind_%d: {move: %s, density: %u, viscosity: %u, temperature: %u, "
                             "conductivity: 0.%u, ",
                             made, move, density, viscosity, degrees, density);
            used += snprintf(yaml + used, sizeof yaml - used,
                             made % 3 == 0   ? "burn: {ignites: %u.3, flame: kind_%u}}\n"
                             : made % 3 == 1 ? "above: {temperature: %u.7, becomes: kind_%u}}\n"
                                             : "lifetime: {ticks: 1%u, becomes: kind_%u}}\n",
                             viscosity / 8, other);
        }
        used += snprintf(yaml + used, sizeof yaml - used,
                         "scene:\n  size: [150, 40]\n  boundary: open_top\n"
                         "  systems: [motion, heat, phase, burn, decay]\n  steps:\n"
                         "    - fill: {mix: {");
        for (int made = 0; made < count; made++)
            used += snprintf(yaml + used, sizeof yaml - used, "kind_%d: 1/%d, ", made, 2 * count);
        snprintf(yaml + used, sizeof yaml - used, "}}\n");
        char name[32];
        snprintf(name, sizeof name, "a mix of %d", count);
        expect_one_hash((SiltWorldDesc){.scene = yaml_source(yaml)}, 20, name);
    }
}

TEST(motion_alone_changes_no_count) {
    for (int seed = 0; seed < test_rounds(20); seed++) {
        SiltWorld *world = open_yaml("%s", random_scene(seed, "systems: [motion]", 0));
        long before[STOCK];
        for (size_t i = 0; i < STOCK; i++) before[i] = count_of(world, stock[i]);
        run_ticks(world, 200);
        for (size_t i = 0; i < STOCK; i++) assert_int_equal(count_of(world, stock[i]), before[i]);
        silt_close(world);
    }
}

TEST(the_seed_and_the_state_change_the_hash_and_unused_content_does_not) {
    SiltWorldDesc desc = {
        .scene = yaml_source(
            "scene: {size: [40, 40], steps: [{fill: {mix: {sand: 0.3, water: 0.3}}}]}")};
    uint64_t plain = hash_after(desc, 20);
    SiltSource pack = {"more.yaml", "materials: {unused: {move: powder, density: 1234}}", 50};
    assert_int_equal(
        hash_after((SiltWorldDesc){.scene = desc.scene, .packs = &pack, .pack_count = 1}, 20),
        plain);
    assert_int_not_equal(
        hash_after((SiltWorldDesc){.scene = desc.scene, .has_seed = true, .seed = 99}, 20), plain);
    SiltWorld *world = try_open(desc);
    run_ticks(world, 20);
    command(world, "param: {name: heat.glow, value: 0}");
    assert_int_equal(silt_hash(world), plain);
    command(world, "warm: {by: 0.001, rect: [39, 39, 1, 1]}");
    assert_int_not_equal(silt_hash(world), plain);
    silt_close(world);
}

TEST(clear_empties_every_scene_and_repeats_exactly) {
    SiltWorld *catalogue = try_open((SiltWorldDesc){0});
    const SiltSceneInfo *scene = NULL;
    for (size_t i = 0; (scene = silt_scene_at(catalogue, i)); i++) {
        if (scene->view == SILT_VOLUME || scene->is_quest) continue;
        uint64_t hashes[2];
        for (int early = 0; early < 2; early++) {
            SiltWorld *world = try_open(
                (SiltWorldDesc){.scene = {scene->name}, .width = 90, .height = 50, .threads = 1});
            if (early) command(world, "fill: {material: lava, circle: [40, 10, 8]}");
            run_ticks(world, 30);
            command(world, "clear");
            assert_int_equal(count_of(world, "empty"), 90 * 50);
            hashes[early] = silt_hash(world);
            silt_close(world);
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
    silt_close(catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_has_one_hash),
        cmocka_unit_test(random_scenes_have_one_hash),
        cmocka_unit_test(any_number_of_kinds_has_one_hash),
        cmocka_unit_test(motion_alone_changes_no_count),
        cmocka_unit_test(the_seed_and_the_state_change_the_hash_and_unused_content_does_not),
        cmocka_unit_test(clear_empties_every_scene_and_repeats_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
