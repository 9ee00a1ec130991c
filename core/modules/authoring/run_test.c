/* Runs one of the tests in content. */
#include <stdlib.h>

#include "content/model.h"
#include "world/world.h"

static bool meets(SiltWorld *world, const Test *test, const Expectation *expectation,
                  const uint64_t *counts) {
    const Probe *probe = expectation->probe;
    const Node *name = expectation->name;
    if (probe && !plugin_enabled(probe->plugin))
        return diagnose(&world->diagnostics, SILT_ERROR, name->place, "add it to `systems`",
                        "test \"%s\" reads %s, but the plugin %s is switched off", test->info.name,
                        name->text, probe->plugin->info.name);
    double found = probe ? probe->desc.read(&probe->plugin->host, probe->plugin->state)
                         : (double)counts[expectation->material];
    if (found >= expectation->least && found <= expectation->most) return true;
    bool low = !(found >= expectation->least);
    const char *bound = low ? "at least " : "at most ";
    return diagnose(&world->diagnostics, SILT_ERROR, name->place, NULL,
                    "test \"%s\": after %llu ticks %s is %.10g, but should be %s%.10g",
                    test->info.name, (unsigned long long)test->info.ticks, name->text, found,
                    expectation->least == expectation->most ? "" : bound,
                    low ? expectation->least : expectation->most);
}

bool silt_run_test(SiltWorld *world) {
    const Test *test = world->content->test;
    if (!test)
        return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){0}, NULL,
                        "this world was not opened for a test");
    uint64_t *counts = calloc(world->state.material_count, sizeof *counts);
    if (!counts)
        return diagnose(&world->diagnostics, SILT_ERROR, test->info.place, NULL, "out of memory");
    while (world->state.tick < test->info.ticks) silt_tick(world);
    silt_counts(world, counts);
    for (size_t i = 0; i < test->expectations.count; i++)
        meets(world, test, test->expectations.items[i], counts);
    free(counts);
    /* A step or hook that failed on the way fails the test too. */
    return world->diagnostics.errors == 0;
}
