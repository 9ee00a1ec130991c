/* The table of host calls, and those small enough to need no file of their own. */
#include <stdio.h>
#include <stdlib.h>

#include "api/loader.h"
#include "base/text.h"
#include "modules/lua/script.h"
#include "platform/memory.h"
#include "registry/namesakes.h"
#include "registry/services.h"
#include "schedule/scheduler.h"
#include "world/matter.h"
#include "world/shapes.h"
#include "world/steps.h"

static const SiltField *find_field(const SiltHost *host, const char *name) {
    const SiltField *field = registry_find_field(&world_of(host)->registry, name);
    return field && field_lend(host, field) ? field : NULL;
}

static const SiltField *field_at(const SiltHost *host, size_t index) {
    const SiltField *field = silt_field_at(world_of(host), index);
    return field && field_lend(host, field) ? field : NULL;
}

static const SiltElement *element_at(const SiltHost *host, size_t index) {
    const List *elements = &world_of(host)->registry.elements;
    const SiltElement *element = index < elements->count ? elements->items[index] : NULL;
    return element && (!element->field || field_lend(host, element->field)) ? element : NULL;
}

static const SiltKey *find_key(const SiltHost *host, const char *name) {
    const SiltKey *own = plugin_of(host)->bundled ? hidden_key(registry_of(host), name) : NULL;
    return own ? own : silt_find_key(world_of(host), name);
}

static const SiltParam *find_param(const SiltHost *host, const char *name) {
    return silt_find_param(world_of(host), name);
}

static const SiltRules *rules(const SiltHost *host) {
    return content_rules(world_of(host)->content);
}

static bool has_tag(const SiltHost *host, SiltMaterial material, const char *tag) {
    return content_has_tag(world_of(host)->content, material, tag);
}

static void *allocate(const SiltHost *host, size_t size) {
    void *memory = arena_take_aligned(&world_of(host)->arena, size);
    if (!memory) world_out_of_memory(world_of(host));
    return memory;
}

static void advise(void *memory, size_t size, SiltAdvice advice) {
    if (advice == SILT_WILL_FILL) memory_expect_writes(memory, size);
    else if (advice == SILT_WILL_SWEEP) memory_expect_sweeps(memory, size);
    else if (advice == SILT_FREED_MUCH) memory_trim();
}

static void parallel(const SiltHost *host, int count, void (*job)(void *, int, int), void *user) {
    pool_run(world_of(host)->pool, count, job, user);
}

static uint64_t random_key(const SiltHost *host, const char *purpose) {
    static const uint64_t fnv_prime = 0x100000001B3;
    SiltWorld *world = world_of(host);
    const SiltState *state = &world->state;
    uint64_t key = silt_mix(state->seed + 1);
    for (; *purpose; purpose++) key = (key ^ (uint8_t)*purpose) * fnv_prime;
    key = silt_mix(silt_mix(key) + state->tick);
    if (!world->in_command) return silt_mix(key + (uint64_t)state->substep);
    world->command_drew = true;
    return silt_mix(~key + world->command_serial);
}

static bool run_command(const SiltHost *host, const char *step) {
    SiltWorld *world = world_of(host);
    Arena arena = {0};
    Step checked;
    bool done = step_read(world, &arena, step, &checked) && step_run(world, &checked);
    arena_free(&arena);
    return done;
}

static void event(const SiltHost *host, const SiltEvent *happened) {
    enum { FIRST_ROOM = 256 };
    SiltWorld *world = world_of(host);
    if (!world->keep_events) return;
    if (world->event_count == world->event_room) {
        size_t room = world->event_room ? world->event_room * 2 : FIRST_ROOM;
        SiltEvent *events = realloc(world->events, room * sizeof *events);
        if (!events) {
            world->keep_events = world_out_of_memory(world);
            return;
        }
        world->events = events;
        world->event_room = room;
    }
    world->events[world->event_count++] = *happened;
}

SILT_PRINTF(4, 5)
static void report(const SiltHost *host, SiltSeverity severity, SiltPlace place, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    world_report(world_of(host), severity, place, format, arguments);
    va_end(arguments);
}

void host_bind(SiltWorld *world, SiltHost *host) {
    *host = (SiltHost){
        .size = sizeof *host,
        .world = &world->state,
        .kinds = &world->kinds.shown,
        .find_field = find_field,
        .field_at = field_at,
        .element_at = element_at,
        .advise = advise,
        .find_key = find_key,
        .find_param = find_param,
        .rules = rules,
        .has_tag = has_tag,
        .allocate = allocate,
        .parallel = parallel,
        .random_key = random_key,
        .cover = shape_cover,
        .run_command = run_command,
        .event = event,
        .report = report,
        .print = text_print,
        .carry = matter_carry,
    };
    services_bind(host);
    registry_bind(&world->registry, host);
    schedule_bind(host);
    fields_bind(host);
    matter_bind(host);
    hooks_bind(host);
}
