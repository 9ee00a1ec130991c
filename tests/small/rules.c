/* Random packs and streams of commands keep the rules that must always hold. */
#include "support/invent.h"
#include "support/keeping.h"
#include "support/lockstep.h"
#include "support/paper.h"

enum { INVENTED = 6, TICKS = 48 };

/* The first INVENTED are made up for each seed. */
static const char *const NAMES[] = {"m0", "m1", "m2", "m3", "m4", "m5", "water", "fire", "empty"};
static Inventor inventor;
static char pack[sizeof inventor.text];

static int open_declarations(void **unused) {
    inventor.world = must_open((SiltWorldDesc){.threads = 1});
    return 0;
}

static int close_declarations(void **unused) {
    silt_close(inventor.world);
    return 0;
}

static void invent_pack(const char *owners, bool reactions) {
    static const SiltKeyDesc any = {.type = SILT_MATERIAL}, odds = {.type = SILT_CHANCE};
    inventor.used = 0;
    inventor.materials = NAMES;
    inventor.material_count = sizeof NAMES / sizeof *NAMES;
    say(&inventor, "materials:\n");
    for (int i = 0; i < INVENTED; i++) {
        say(&inventor, "  %s: ", NAMES[i]);
        invent_material(&inventor, owners);
        say(&inventor, "\n");
    }
    for (int i = 0; reactions && i < INVENTED; i++) {
        const char *const before[] = {"b: ", ", becomes: [", ", "};
        say(&inventor, "%s  - {a: %s, ", i ? "" : "reactions:\n", NAMES[i]);
        for (int part = 0; part < 3; part++) {
            say(&inventor, "%s", before[part]);
            invent_value(&inventor, &any);
        }
        say(&inventor, "], chance: ");
        invent_value(&inventor, &odds);
        say(&inventor, "}\n");
    }
}

/* Keys that are each in range may contradict one another, so it tries until a pack loads. */
static SiltWorld *open_invented(int seed, const char *owners, const char *scene) {
    inventor.dice = seed;
    for (int tries = 0; tries < 50; tries++) {
        invent_pack(owners, !owners);
        say(&inventor, "scene: {seed: %d, %s}\n", seed, scene);
        memcpy(pack, inventor.text, sizeof pack);
        SiltWorld *world = try_open((SiltWorldDesc){.scene = yaml_source(pack), .threads = 1});
        if (world) return world;
    }
    fail_msg("%s%s", pack, reported());
    return NULL;
}

static const char *step_for(SiltWorld *world, bool fill) {
    SiltWorld *declarations = inventor.world;
    inventor.world = world;
    const char *step = fill ? invent_fill(&inventor, NULL) : invent_command(&inventor);
    inventor.world = declarations;
    return step;
}

static void play_in_step(int seed, const char *scene, int ticks) {
    Lockstep lockstep;
    silt_close(open_invented(seed, NULL, scene));
    lockstep_open(&lockstep, pack);
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % 16 == 5) lockstep_reopen(&lockstep);
        if (tick / 8 % 3 != 2)
            lockstep_command(&lockstep, step_for(lockstep.worlds[0], tick % 2 == 0));
        lockstep_tick(&lockstep);
    }
    lockstep_close(&lockstep);
}

#define EACH_SEED(usual)                                                                           \
    for (int seed = first_seed(); seed < first_seed() + test_rounds(usual); seed++)

TEST(from_the_side_there_is_one_result_and_sleep_is_exact) {
    static const char *const SCENES[] = {"size: [150, 40]", "size: [70, 50], boundary: wrap",
                                         "size: [131, 33], boundary: open"};
    EACH_SEED(9) play_in_step(seed, SCENES[seed % 3], TICKS);
}

TEST(from_above_there_is_one_result_and_sleep_is_exact) {
    static const char *const SCENES[] = {"view: top, size: [140, 36]",
                                         "view: top, size: [67, 33], boundary: wrap"};
    EACH_SEED(4) play_in_step(seed, SCENES[seed % 2], TICKS);
}

TEST(in_a_volume_there_is_one_result) {
    EACH_SEED(1)
    play_in_step(seed, "view: volume, size: [32, 32, 32], params: {volume.tracers: 50000}", 8);
}

static double heat_of(SiltWorld *world) {
    const float *capacity = silt_find_key(world, "heat_capacity")->numbers;
    const SiltField *material = silt_find_field(world, "material");
    const SiltField *temperature = silt_find_field(world, "temperature");
    double heat = 0;
    for (int y = 0; y < silt_state(world)->height; y++)
        for (int x = 0; x < silt_state(world)->width; x++)
            heat += capacity[(int)silt_get(world, material, x, y)] *
                    (silt_get(world, temperature, x, y) + 273.15);
    return heat;
}

TEST(moving_changes_no_count_and_no_heat) {
    EACH_SEED(10) {
        SiltWorld *world = open_invented(
            seed, " motion heat air ",
            "size: [100, 40], systems: [motion, heat, air], params: {heat.cooling: 0}");
        for (int i = 0; i < 12; i++) command(world, "%s", step_for(world, true));
        long counts[INVENTED];
        for (int i = 0; i < INVENTED; i++) counts[i] = count_of(world, NAMES[i]);
        double heat = heat_of(world);
        command(world, "blow: {circle: [50, 20, 15], spread: 9}");
        run_ticks(world, TICKS);
        for (int i = 0; i < INVENTED; i++) assert_int_equal(count_of(world, NAMES[i]), counts[i]);
        assert_near(heat_of(world) / heat, 1, 1e-4);
        silt_close(world);
    }
}

TEST(flowing_and_slumping_change_no_volume) {
    EACH_SEED(8) {
        SiltWorld *world = open_invented(seed, " motion film heap ",
                                         "view: top, size: [80, 36], systems: [film, heap]");
        for (int i = 0; i < 12; i++) silt_command(world, step_for(world, true));
        double volume = total_of(world, "depth") + total_of(world, "heap");
        run_ticks(world, TICKS);
        /* Grains that dissolve are a rule's doing, and can only lessen it. */
        double now = total_of(world, "depth") + total_of(world, "heap");
        assert_between(now, strstr(pack, "dissolves") ? 0 : volume * (1 - 1e-4),
                       volume * (1 + 1e-4));
        silt_close(world);
    }
}

/* A mirrored start ends as often to the left as to the right, though its middle is a tile's edge.
 * Over n fair tosses the difference has a deviation of the root of n. */
TEST(no_side_is_favoured) {
    int lean = 0, tosses = 0;
    EACH_SEED(8) {
        SiltWorld *world = open_invented(seed, " motion ", "size: [128, 32], systems: [motion]");
        for (int i = 0; i < INVENTED; i++) {
            command(world, "clear");
            command(world, "fill: {material: %s, rect: [56, 8, 16, 16]}", NAMES[i]);
            run_ticks(world, TICKS);
            long left = count_in(world, NAMES[i], (SiltRect){0, 0, 64, 32});
            assert_between(left, 128 - 48, 128 + 48);
            lean += (left > 128) - (left < 128);
            tosses += left != 128;
        }
        silt_close(world);
    }
    assert_between(abs(lean), 0, 4 * sqrt(tosses));
}

static void assert_nothing_outside(SiltWorld *world, int seed) {
    SiltPortion portion;
    for (int y = 0; y < 48; y++)
        for (int x = 0; x < 96; x++)
            if (abs(x - 64) + abs(y - 24) > 20 &&
                (!cell_is(world, x, y, "empty") || silt_portions(world, x, y, &portion, 1)))
                fail_msg("seed %d: matter is at (%d, %d)\n%s", seed, x, y, pack);
}

TEST(a_diamond_of_wall_one_cell_thick_holds) {
    EACH_SEED(10) {
        bool top = seed % 3 == 2;
        SiltWorld *world = open_invented(
            seed, top ? " motion film heap " : " motion air heat react decay bodies ",
            top ? "view: top, size: [96, 48], systems: [film, heap]"
                : "size: [96, 48], params: {motion.gravity: 4, motion.dispersion: 16}");
        for (int step = 0; step < 80; step++) {
            int along = step / 4 - (step % 2 ? 20 : 0), rest = 20 - abs(along);
            command(world, "fill: {material: wall, rect: [%d, %d, 1, 1]}", 64 + along,
                    24 + (step & 2 ? rest : -rest));
        }
        command(world, "fill: {material: wall, rect: [84, 24, 1, 1]}");
        for (int i = 0; i < INVENTED; i++) {
            command(world, "fill: {material: %s, circle: [64, 24, 12], share: 0.3}", NAMES[i]);
            if (!top && i % 2) command(world, "blast: {center: [62, 26], radius: 9, strength: 40}");
            if (!top) command(world, "blow: {circle: [64, 24, 10], spread: 30}");
            run_ticks(world, 10);
        }
        assert_nothing_outside(world, seed);
        silt_close(world);
    }
}

static void garble(char *text) {
    static const char MARKS[] = "{}[]:,-&*!#\"' 9e\n\xff";
    for (int i = 0; i < 3; i++)
        text[roll(&inventor.dice, strlen(text))] = MARKS[roll(&inventor.dice, sizeof MARKS - 1)];
}

TEST(a_garbled_command_or_pack_changes_nothing) {
    int refused = 0;
    EACH_SEED(6) {
        SiltWorld *world =
            open_invented(seed, NULL, seed % 2 ? "view: top, size: [70, 20]" : "size: [70, 20]");
        for (int i = 0; i < 40; i++) {
            silt_command(world, step_for(world, i % 2));
            silt_tick(world);
            uint64_t hash = silt_hash(world);
            step_for(world, false);
            garble(inventor.text);
            if (silt_command(world, inventor.text)) continue;
            refused++;
            if (silt_hash(world) != hash) fail_msg("`%s` changed the world", inventor.text);
        }
        uint64_t hash = silt_hash(world);
        garble(pack);
        write_file("garbled.yaml", "%s", pack);
        silt_close(silt_reload(world, "garbled.yaml"));
        assert_int_equal(silt_hash(world), hash);
        silt_close(world);
    }
    assert_true(refused > 0);
}

int main(int count, char **arguments) {
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    allowance_set(4);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_side_there_is_one_result_and_sleep_is_exact),
        cmocka_unit_test(from_above_there_is_one_result_and_sleep_is_exact),
        cmocka_unit_test(in_a_volume_there_is_one_result),
        cmocka_unit_test(moving_changes_no_count_and_no_heat),
        cmocka_unit_test(flowing_and_slumping_change_no_volume),
        cmocka_unit_test(no_side_is_favoured),
        cmocka_unit_test(a_diamond_of_wall_one_cell_thick_holds),
        cmocka_unit_test(a_garbled_command_or_pack_changes_nothing),
    };
    return cmocka_run_group_tests(tests, open_declarations, close_declarations);
}
