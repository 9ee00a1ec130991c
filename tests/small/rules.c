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

static void play_scene(const char *scene, int ticks, int fill_every) {
    Lockstep lockstep;
    lockstep_open(&lockstep, scene);
    SiltWorld *first = lockstep.worlds[0];
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % 16 == 5) lockstep_reopen(&lockstep);
        if (tick % 16 == 11) lockstep_undo(&lockstep, step_for(first, false));
        if (tick / 8 % 3 != 2) lockstep_command(&lockstep, step_for(first, tick % fill_every == 0));
        lockstep_tick(&lockstep);
    }
    assert_recording_repeats(first);
    lockstep_close(&lockstep);
}

static void play_in_step(int seed, const char *scene, int ticks) {
    silt_close(open_invented(seed, NULL, scene));
    play_scene(pack, ticks, 2);
}

#define EACH_SEED(usual)                                                                           \
    for (int seed = first_seed(); seed < first_seed() + test_rounds(usual); seed++)

TEST(from_the_side_there_is_one_result_and_sleep_is_exact) {
    static const char *const SCENES[] = {
        "size: [150, 40]", "size: [70, 50], boundary: wrap", "size: [131, 33], boundary: open",
        "size: [100, 37], endless: true",
        "size: [90, 40], params: {momentum.enabled: false, bodies.loose: true}"};
    EACH_SEED(9) play_in_step(seed, SCENES[seed % 5], TICKS);
}

TEST(the_scene_with_machines_sets_every_plugin_to_work) {
    static const char *const PROBES[] = {"beams.absorbed",    "bodies.awake",  "bodies.joints",
                                         "logic.powered",     "logic.signals", "momentum.fastest",
                                         "radiation.fissions"};
    static const char *const FIELDS[] = {"flash", "overpressure", "trapped_air", "gate_timer"};
    double probes[7] = {0}, fields[4] = {0};
    SiltWorld *world = open_path("works");
    for (int tick = 0; tick < 12; tick++) {
        silt_tick(world);
        for (int i = 0; i < 7; i++) probes[i] += probe_value(world, PROBES[i]);
        for (int i = 0; i < 4; i++)
            fields[i] += silt_field_in_use(world, silt_find_field(world, FIELDS[i]));
    }
    for (int i = 0; i < 7; i++)
        if (!probes[i]) fail_msg("%s stays at 0", PROBES[i]);
    for (int i = 0; i < 4; i++)
        if (!fields[i]) fail_msg("%s is never used", FIELDS[i]);
    assert_true(count_of(world, "rod") > 0);
    silt_close(world);
}

/* Chance builds no machine, so this starts from some. */
TEST(with_machines_at_work_there_is_one_result_and_sleep_is_exact) {
    EACH_SEED(4) {
        inventor.dice = seed;
        inventor.materials = NULL;
        play_scene("works", TICKS, 8);
    }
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

/* None of these materials breaks, burns or gives anything off. */
static const char MOVERS[] =
    "patch: {wall: {conductivity: 0}}\n"
    "materials:\n"
    "  oil: {move: liquid, density: 800, viscosity: 50, heat_capacity: 2}\n"
    "  plank: {density: 500, heat_capacity: 3}\n"
    "  iron: {density: 7000}\n"
    "  pump: {faces: true, powered: {pumps: {head: 60, rate: 1}, unwired: true}}\n"
    "  valve: {powered: {passes: true, unwired: true}}\n"
    "  laser: {faces: true, beam: {power: 1}}\n";
static const char *const MOVED[] = {"sand", "water", "oil", "smoke", "plank", "iron"};
static const char SHOVES[] = " push throw grab shove joint unjoin steer blow aim ";
enum { MOVED_COUNT = sizeof MOVED / sizeof *MOVED };

/* Loose matter, bodies, pumps and an actor, within 12 cells of a place. */
static void stock_round(SiltWorld *world, int x, int y) {
    for (int i = 0; i < 16; i++) {
        int left = x - 8 + (int)roll(&inventor.dice, 11),
            top = y - 6 + (int)roll(&inventor.dice, 8);
        int width = 2 + (int)roll(&inventor.dice, 4), height = 1 + (int)roll(&inventor.dice, 4);
        command(world, "%s: {material: %s, rect: [%d, %d, %d, %d]%s}", i < 12 ? "fill" : "body",
                MOVED[i < 12 ? i % 4 : 4 + i % 2], left, top, width, height,
                i % 3 || i >= 12 ? "" : ", temperature: 90");
    }
    command(world, "fill: {material: pump, rect: [%d, %d, 1, 2], facing: right}", x + 9, y + 2);
    command(world, "fill: {material: valve, rect: [%d, %d, 1, 2]}", x - 10, y + 1);
    command(world, "actor: {name: a0, at: [%d, %d], size: [2, 3]}", x - 1, y - 10);
}

static void shove_about(SiltWorld *world, const char *commands) {
    for (int tick = 0; tick < TICKS; tick++) {
        SiltWorld *declarations = inventor.world;
        inventor.world = world;
        silt_command(world, invent_one_of(&inventor, commands));
        inventor.world = declarations;
        silt_tick(world);
    }
}

TEST(momentum_bodies_actors_pumps_and_scrolling_change_no_count_and_no_heat) {
    static const char *const EDGES[] = {"endless: true", "boundary: wrap", "boundary: walls"};
    EACH_SEED(9) {
        SiltWorld *world = open_yaml(
            "%sscene: {seed: %d, size: [90, 36], %s, params: {heat.cooling: 0, phase.enabled: "
            "false, blast.enabled: false}}",
            MOVERS, seed, EDGES[seed % 3]);
        inventor.dice = seed;
        /* What scrolls into view is past this, and must stay empty and cold. */
        if (seed % 3 == 0) command(world, "fill: {material: wall, rect: [89, 0, 1, 36]}");
        stock_round(world, 64, 20);
        stock_round(world, 14, 24);
        long counts[MOVED_COUNT];
        for (int i = 0; i < MOVED_COUNT; i++) counts[i] = count_of(world, MOVED[i]);
        double heat = heat_of(world);
        shove_about(world, SHOVES);
        if (seed % 3 == 0) {
            command(world, "scroll: {by: [64, 0]}");
            shove_about(world, SHOVES);
            command(world, "scroll: {by: [-64, 0]}");
        }
        for (int i = 0; i < MOVED_COUNT; i++)
            if (count_of(world, MOVED[i]) != counts[i])
                fail_msg("seed %d: %ld of %s became %ld", seed, counts[i], MOVED[i],
                         count_of(world, MOVED[i]));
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

/* The same for a column that falls, a floating plank, a burst of gas and a blast. */
TEST(no_side_is_favoured_by_momentum_or_pressure) {
    static const char *const STARTS[] = {
        "fill: {material: water, rect: [52, 4, 24, 28]}",
        "fill: {material: sand, rect: [52, 4, 24, 20], velocity: [0, 4]}",
        "fill: {material: water, rect: [40, 24, 48, 8]}}, {body: {material: plank, rect: [58, 6, "
        "12, 4]}",
        "fill: {material: smoke, rect: [52, 16, 24, 16]}}, {set: {field: overpressure, value: 2, "
        "rect: [60, 20, 8, 8]}",
        "fill: {material: sand, rect: [48, 24, 32, 8]}}, {fill: {material: tnt, rect: [63, 28, 2, "
        "2], temperature: 400}"};
    static const char *const MATTER[] = {"water", "sand", "water", "smoke", "sand"};
    for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++) {
        double sum = 0, squares = 0, tosses = 0;
        EACH_SEED(8) {
            SiltWorld *world = open_yaml("%sscene: {seed: %d, size: [128, 32], steps: [{%s}]}",
                                         MOVERS, seed, STARTS[i]);
            run_ticks(world, TICKS / 2);
            double lean = 2.0 * count_in(world, MATTER[i], (SiltRect){0, 0, 64, 32}) /
                              count_of(world, MATTER[i]) -
                          1;
            sum += lean, squares += lean * lean, tosses++;
            silt_close(world);
        }
        double mean = sum / tosses, error = sqrt((squares / tosses - mean * mean) / tosses);
        /* Four standard errors, and a hundredth of the matter. */
        if (fabs(mean) > 4 * error + 0.01) fail_msg("%s leans by %g", STARTS[i], mean);
    }
}

static void draw_diamond(SiltWorld *world) {
    for (int step = 0; step < 80; step++) {
        int along = step / 4 - (step % 2 ? 20 : 0), rest = 20 - abs(along);
        command(world, "fill: {material: wall, rect: [%d, %d, 1, 1]}", 64 + along,
                24 + (step & 2 ? rest : -rest));
    }
    command(world, "fill: {material: wall, rect: [84, 24, 1, 1]}");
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
        draw_diamond(world);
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

TEST(it_holds_bodies_actors_pumped_liquid_and_light_too) {
    EACH_SEED(8) {
        snprintf(pack, sizeof pack, "%sscene: {seed: %d, size: [96, 48]}", MOVERS, seed);
        SiltWorld *world = open_yaml("%s", pack);
        inventor.dice = seed;
        draw_diamond(world);
        stock_round(world, 64, 24);
        command(world, "fill: {material: laser, rect: [72, 18, 1, 1], facing: %u}",
                roll(&inventor.dice, 360));
        shove_about(world, SHOVES);
        assert_nothing_outside(world, seed);
        /* Any ray that got out would fall on this. */
        command(world, "fill: {material: iron, flood: [0, 0]}");
        silt_tick(world);
        for (int y = 0; y < 48; y++)
            for (int x = 0; x < 96; x++)
                if (abs(x - 64) + abs(y - 24) > 20 && value_at(world, "light", x, y) != 0)
                    fail_msg("seed %d: light is at (%d, %d)", seed, x, y);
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
        cmocka_unit_test(the_scene_with_machines_sets_every_plugin_to_work),
        cmocka_unit_test(with_machines_at_work_there_is_one_result_and_sleep_is_exact),
        cmocka_unit_test(from_above_there_is_one_result_and_sleep_is_exact),
        cmocka_unit_test(in_a_volume_there_is_one_result),
        cmocka_unit_test(moving_changes_no_count_and_no_heat),
        cmocka_unit_test(momentum_bodies_actors_pumps_and_scrolling_change_no_count_and_no_heat),
        cmocka_unit_test(flowing_and_slumping_change_no_volume),
        cmocka_unit_test(no_side_is_favoured),
        cmocka_unit_test(no_side_is_favoured_by_momentum_or_pressure),
        cmocka_unit_test(a_diamond_of_wall_one_cell_thick_holds),
        cmocka_unit_test(it_holds_bodies_actors_pumped_liquid_and_light_too),
        cmocka_unit_test(a_garbled_command_or_pack_changes_nothing),
    };
    return cmocka_run_group_tests(tests, open_declarations, close_declarations);
}
