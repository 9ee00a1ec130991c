/* The report on a run, in JSON or in words. */
#include "cli/report.h"

#include <inttypes.h>
#include <silt/device.h>

#include "cli/commands.h"
#include "native/print_json.h"

static json_t *size_of(const SiltState *state) {
    if (state->view == SILT_VOLUME)
        return json_pack("[iii]", state->width, state->height, state->depth);
    return json_pack("[ii]", state->width, state->height);
}

static json_t *names_of(const SiltState *state) {
    json_t *names = json_array();
    for (size_t id = 0; id < state->material_count; id++)
        json_push(&names, json_text(state->material_names[id]));
    return names;
}

static json_t *counts_of(SiltWorld *world) {
    const SiltState *state = silt_state(world);
    uint64_t cells[SILT_MAX_MATERIALS];
    silt_counts(world, cells);
    json_t *counts = json_object();
    for (size_t id = 0; id < state->material_count; id++)
        if (cells[id]) json_put(&counts, state->material_names[id], json_figure((double)cells[id]));
    return counts;
}

static json_t *probes_of(SiltWorld *world) {
    json_t *probes = json_object();
    for (size_t i = 0; silt_probe_at(world, i); i++)
        json_put(&probes, silt_probe_at(world, i)->name, json_figure(silt_probe_value(world, i)));
    return probes;
}

static json_t *goals_of(const SiltQuest *quest) {
    json_t *goals = json_array();
    for (const SiltGoal *goal = quest->goals; goal < quest->goals + quest->goal_count; goal++)
        json_push(&goals, json_pack("{s:o,s:o,s:b}", "about", json_text(goal->about), "value",
                                    json_figure(goal->value), "met", goal->met));
    return goals;
}

int report_in_json(SiltWorld *world, double seconds) {
    const SiltState *state = silt_state(world);
    json_t *report = json_object();
    json_put(&report, "size", size_of(state));
    json_put(&report, "hash", json_sprintf("%016" PRIx64, silt_hash(world)));
    json_put(&report, "materials", names_of(state));
    json_put(&report, "counts", counts_of(world));
    json_put(&report, "probes", probes_of(world));
    json_t *across = json_object_get(json_object_get(report, "probes"), "endless.origin_x");
    json_t *down = json_object_get(json_object_get(report, "probes"), "endless.origin_y");
    if (across && down) json_put(&report, "origin", json_pack("[OO]", across, down));
    const SiltQuest *quest = silt_quest(world);
    if (quest) {
        json_put(&report, "goal_met", json_boolean(quest->met));
        json_put(&report, "goals", goals_of(quest));
    }
    json_put(&report, "seconds", json_real(seconds));
    json_put(&report, "awake_tiles", json_integer((json_int_t)silt_awake_tiles(world)));
    json_put(&report, "threads", json_integer(state->threads));
    json_put(&report, "simd", json_string(silt_simd_name(state->simd)));
    json_put(&report, "device", json_string(silt_device(world)));
    if (!report) return out_of_memory();
    /* Jansson's integers are signed, and a seed may use all 64 bits. */
    printf("{\"tick\": %" PRIu64 ", \"seed\": %" PRIu64 ", ", state->tick, state->seed);
    bool printed = json_print(report, JSON_EMBED);
    puts("}");
    json_decref(report);
    return printed ? STATUS_DONE : out_of_memory();
}

int report_in_words(SiltWorld *world, uint64_t ticks, double seconds) {
    const SiltState *state = silt_state(world);
    SiltWriter out = shown_writer(stdout);
    silt_summarise(world, &out);
    uint64_t hash = silt_hash(world);
    bool on_gpu = strcmp(silt_device(world), "gpu") == 0;
    printf("Ran %" PRIu64 " tick%s in %.3f s (%d thread%s, %s%s). Seed %" PRIu64
           ", hash %016" PRIx64 ".\n",
           ticks, plural(ticks), seconds, state->threads, plural((uint64_t)state->threads),
           silt_simd_name(state->simd), on_gpu ? ", on a GPU" : "", state->seed, hash);
    return STATUS_DONE;
}
