/* Random messes of the bundled materials give one result, even with any value set in any field.
 *
 * Where cells differ from their neighbours, a kernel that decides by the vector shows. Where all
 * are alike, nothing else keeps a tile awake, and a system that sleeps too soon shows. */
#include "support/invent.h"
#include "support/lockstep.h"

enum { TICKS = 30 };

/* Half of all fills are of these, so that they meet often. */
static const char *const USUAL[] = {"water", "sand",  "oil",     "milk",      "honey",
                                    "salt",  "flour", "ketchup", "dish_soap", "blue_watercolour",
                                    "glue",  "pepper"};

static Inventor inventor;

static unsigned below(unsigned sides) {
    return roll(&inventor.dice, sides);
}

static const char *some_material(const SiltState *state) {
    return below(2) ? USUAL[below(sizeof USUAL / sizeof *USUAL)]
                    : state->material_names[below(state->material_count)];
}

static void scatter(Lockstep *lockstep) {
    const SiltState *state = silt_state(lockstep->worlds[0]);
    inventor.used = 0;
    say(&inventor, "fill: {material: %s", some_material(state));
    say(&inventor, ", share: 0.%02u", 2 + below(40));
    if (below(2)) say(&inventor, ", rect: [%u, 0, 50%%, 100%%]", below(state->width));
    if (state->view == SILT_TOP && below(3))
        say(&inventor, ", depth: %g", (5 + below(200)) / 100.0);
    say(&inventor, "}");
    lockstep_command(lockstep, inventor.text);
}

static void cover(Lockstep *lockstep) {
    const SiltState *state = silt_state(lockstep->worlds[0]);
    inventor.used = 0;
    say(&inventor, "fill: {material: %s}", some_material(state));
    lockstep_command(lockstep, inventor.text);
    if (below(2)) return;
    inventor.used = 0;
    say(&inventor, "set: {field: temperature, value: %d}", (int)below(below(2) ? 300 : 1500) - 50);
    lockstep_command(lockstep, inventor.text);
}

static const char *any_step(void) {
    unsigned kind = below(12);
    if (kind == 0) return invent_fill(&inventor, NULL);
    const char *step = invent_command(&inventor);
    while (kind >= 6 && strncmp(step, "set:", strlen("set:")) != 0)
        step = invent_command(&inventor);
    return step;
}

static void play(const char *view, int seed) {
    static const char *const edges[] = {"walls", "wrap", "open", "open_top"};
    char yaml[128];
    inventor = (Inventor){.dice = seed};
    unsigned width = 20 + below(180), height = 10 + below(50);
    bool endless = seed % 4 == 0 && strcmp(view, "side") == 0;
    snprintf(yaml, sizeof yaml, "scene: {view: %s, seed: %d, size: [%u, %u], boundary: %s%s}\n",
             view, seed, width, height, edges[seed % 4], endless ? ", endless: true" : "");
    Lockstep lockstep;
    lockstep_open(&lockstep, yaml);
    inventor.world = lockstep.worlds[0];
    for (unsigned fills = 1 + below(12); fills; fills--) scatter(&lockstep);
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick == TICKS / 3) lockstep_reopen(&lockstep);
        if (tick < TICKS * 2 / 3) lockstep_command(&lockstep, any_step());
        lockstep_tick(&lockstep);
    }
    lockstep_close(&lockstep);
}

static void play_evenly(const char *view, int seed) {
    char yaml[160];
    inventor = (Inventor){.dice = seed};
    snprintf(yaml, sizeof yaml,
             "scene: {view: %s, seed: %d, size: [8, 8], params: {heat.cooling: 0}}\n", view, seed);
    Lockstep lockstep;
    lockstep_open(&lockstep, yaml);
    for (int round = 0; round < 20; round++) {
        lockstep_command(&lockstep, "clear");
        for (unsigned fills = 1 + below(3); fills; fills--) cover(&lockstep);
        for (int tick = 0; tick < TICKS; tick++) lockstep_tick(&lockstep);
    }
    lockstep_close(&lockstep);
}

/* Chance builds no machine, so this meddles with those of the bundled scenes. */
static void play_in(const char *scene, int seed) {
    inventor = (Inventor){.dice = seed};
    Lockstep lockstep;
    lockstep_open(&lockstep, scene);
    inventor.world = lockstep.worlds[0];
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick == TICKS / 3) lockstep_reopen(&lockstep);
        if (tick == TICKS / 2) lockstep_undo(&lockstep, invent_command(&inventor));
        if (tick % 2)
            lockstep_command(
                &lockstep, invent_one_of(&inventor, " actor steer blast dig body grab throw joint "
                                                    "flip aim push paste scroll warm "));
        lockstep_tick(&lockstep);
    }
    lockstep_close(&lockstep);
}

TEST(in_the_scenes_with_machines) {
    static const char *const SCENES[] = {"steam_engine", "optics", "adder", "water_wheel",
                                         "reactor",      "cannon", "caves", "demolition"};
    for (int seed = first_seed(); seed < first_seed() + test_rounds(3); seed++)
        play_in(SCENES[seed % 8], seed);
}

/* A system that is idle for want of another plugin still runs in the world that never sleeps. */
static void play_with_switches(const char *view, int seed) {
    char yaml[128];
    inventor = (Inventor){.dice = seed};
    snprintf(yaml, sizeof yaml, "scene: {view: %s, seed: %d, size: [70, 24]}\n", view, seed);
    Lockstep lockstep;
    lockstep_open(&lockstep, yaml);
    SiltWorld *world = inventor.world = lockstep.worlds[0];
    lockstep_command(&lockstep, "fill: {mix: {snow: 0.1, smoke: 0.1}}");
    for (int fills = 0; fills < 4; fills++) scatter(&lockstep);
    const SiltPluginInfo *plugin = NULL;
    for (size_t i = 0; (plugin = silt_plugin_at(world, i)); i++) {
        if (!plugin->enabled) continue;
        for (int on = 0; on < 2; on++) {
            char step[128];
            snprintf(step, sizeof step, "param: {name: %s.enabled, value: %s}", plugin->name,
                     on ? "true" : "false");
            lockstep_command(&lockstep, step);
            if (!on && !below(8)) lockstep_reopen(&lockstep);
            lockstep_command(&lockstep, "blow: {circle: [30, 12, 9], spread: 5}");
            lockstep_command(&lockstep, invent_command(&inventor));
            for (int tick = 0; tick < 2; tick++) lockstep_tick(&lockstep);
        }
    }
    lockstep_close(&lockstep);
}

TEST(with_each_plugin_switched_off_in_turn) {
    for (int seed = first_seed(); seed < first_seed() + test_rounds(2); seed++)
        play_with_switches(seed % 2 ? "top" : "side", seed);
}

/* Momentum tells these by whole tiles, so they need a world that is many tiles high. */
static void play_with_mixtures(int seed) {
    static const char *const edges[] = {"walls", "wrap", "open", "open_top"};
    static const char *const mixtures[] = {"sand: 0.1", "water: 0.3, sand: 0.2",
                                           "water: 0.5, sand: 0.3, oil: 0.2",
                                           "wall: 0.1, water: 0.2, smoke: 0.2"};
    char yaml[160], step[160];
    inventor = (Inventor){.dice = seed};
    unsigned width = 60 + below(140), height = 90 + below(90);
    snprintf(
        yaml, sizeof yaml,
        "scene: {seed: %d, size: [%u, %u], boundary: %s, systems: [motion, momentum, pressure]}\n",
        seed, width, height, edges[seed % 4]);
    Lockstep lockstep;
    lockstep_open(&lockstep, yaml);
    for (int tick = 0; tick < 2 * TICKS; tick++) {
        if (tick % 20 == 15) lockstep_reopen(&lockstep);
        for (int fills = tick ? tick == TICKS : 3; fills; fills--) {
            unsigned x = below(width / 2), y = below(height), mixture = below(4);
            snprintf(step, sizeof step, "fill: {mix: {%s}, rect: [%u, %u, %u, 50]}",
                     mixtures[mixture], x, y, width);
            lockstep_command(&lockstep, step);
        }
        lockstep_tick(&lockstep);
    }
    lockstep_close(&lockstep);
}

TEST(of_clouds_thickets_and_slurries) {
    for (int i = 0; i < test_rounds(4); i++) play_with_mixtures(first_seed() + i);
}

TEST(evenly_covered) {
    for (int i = 0; i < test_rounds(2); i++) play_evenly(i % 2 ? "side" : "top", first_seed() + i);
}

TEST(from_the_side) {
    for (int i = 0; i < test_rounds(4); i++) play("side", first_seed() + i);
}

TEST(from_above) {
    for (int i = 0; i < test_rounds(4); i++) play("top", first_seed() + i);
}

int main(int count, char **arguments) {
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    allowance_set(2);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(evenly_covered),
        cmocka_unit_test(of_clouds_thickets_and_slurries),
        cmocka_unit_test(from_the_side),
        cmocka_unit_test(from_above),
        cmocka_unit_test(with_each_plugin_switched_off_in_turn),
        cmocka_unit_test(in_the_scenes_with_machines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
