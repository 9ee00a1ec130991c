/* Kinds of hook, and the queue through which threads ask for calls that are then made in order. */
#include <math.h>
#include <stdlib.h>

#include "modules/lua/engine.h"

/* Hooks and their commands may set off more hooks, in rounds. These bound a chain of them. */
enum { MOST_COMMAND_ROUNDS = 256, MOST_CHAINED = 100000, CHAINED_A_CELL = 4 };

static Engine *engine_of_host(const SiltHost *host) {
    return world_of(host)->lua;
}

/* ---- Declaring ---- */

static const SiltHook *add_kind(Engine *engine, SiltKeyDesc member) {
    SiltWorld *world = engine->world;
    for (size_t i = 0; i < engine->kind_count; i++)
        if (strcmp(engine->hook_members[i].name, member.name) == 0) return &engine->kinds[i].shown;
    if (engine->kind_count == MOST_HOOK_KINDS)
        return world_fail(world, (SiltPlace){0}, "the hook \"%s\" is past the limit of %d kinds",
                          member.name, MOST_HOOK_KINDS),
               NULL;
    HookKind *kind = &engine->kinds[engine->kind_count];
    kind->ids = arena_array(&world->arena, SILT_MATERIAL_SLOTS, sizeof *kind->ids);
    kind->shown.ids = kind->ids;
    member.name = arena_text(&world->arena, member.name);
    member.help = arena_text(&world->arena, member.help ? member.help : "");
    if (!kind->ids || !member.name || !member.help) return world_out_of_memory(world), NULL;
    engine->hook_members[engine->kind_count++] = member;
    return &kind->shown;
}

static const SiltHook *declare_kind(const SiltHost *host, const char *name, const char *help) {
    Engine *engine = engine_of_host(host);
    if (name && *name && engine && !engine->content)
        return add_kind(engine, (SiltKeyDesc){.name = name, .help = help, .type = SILT_HOOK});
    world_fail(world_of(host), (SiltPlace){plugin_of(host)->info.path, 0, 0},
               "a kind of hook needs a name, and must be declared in declare()");
    return NULL;
}

static int push_pair(lua_State *lua, const void *arguments) {
    const SiltPair *pair = arguments;
    for (int side = 0; side < 2; side++) push_portion(lua, pair->cell[side], pair->material[side]);
    if (pair->amount == 0) return 2;
    lua_pushnumber(lua, pair->amount);
    return 3;
}

static Routine *routine_of(const Engine *engine, int id) {
    return engine->routines.items[id - 1];
}

/* A reaction goes on without a hook that is switched off, but not in the call that failed. */
static bool ask_hook(const SiltHost *host, void *state, const SiltValue *value,
                     const SiltPair *pair) {
    (void)host;
    Engine *engine = state;
    Routine *routine = routine_of(engine, (int)value->number);
    if (routine->off) return true;
    uint32_t tracks[2];
    for (int side = 0; side < 2; side++)
        tracks[side] = tracks_begin(engine, pair->cell[side], pair->material[side]);
    if (routine_call(routine, pair->cell[0], push_pair, pair, true) != VERDICT_DONE) return false;
    /* A `before` that moves a reactant says in the pair where it went. */
    for (int side = 0; side < 2; side++)
        tracks_follow(engine, tracks[side], &((SiltPair *)pair)->cell[side]);
    return true;
}

bool hooks_declare(Engine *engine) {
    static const SiltKeyDesc tick[] = {
        {.name = "call", .type = SILT_HOOK, .required = true, .help = "Called with the cell."},
        {.name = "every",
         .type = SILT_INTEGER,
         .unit = "ticks",
         .min = 1,
         .max = INT32_MAX,
         .fallback = 1,
         .help = "How often."},
        {0}};
    static const SiltKeyDesc kinds[] = {
        [KIND_TICK] = {.name = "tick",
                       .type = SILT_RECORD,
                       .members = tick,
                       .help = "Called for each cell, again and again."},
        [KIND_CREATE] = {.name = "create",
                         .type = SILT_HOOK,
                         .help = "Called with a cell that has just become this material."},
        [KIND_DESTROY] =
            {.name = "destroy",
             .type = SILT_HOOK,
             .help = "Called with a cell that has just stopped being this material, and its name."},
        [KIND_TRANSITION] = {.name = "transition",
                             .type = SILT_HOOK,
                             .help = "As `destroy`, but only after `above` or `below`."}};
    static const SiltKeyDesc key = {
        .name = "hooks",
        .type = SILT_RECORD,
        .help = "Lua functions to call, by the names that scripts give them."};
    static const SiltClauseDesc clause = {
        .key = {.name = "hook",
                .type = SILT_HOOK,
                .help =
                    "A Lua function that gets both cells first, and vetoes by returning false."},
        .before = ask_hook};
    const SiltHost *host = engine->host;
    engine->hooks_key = host->material_key(host, &key);
    if (!engine->hooks_key || !host->clause(host, &clause)) return false;
    /* Plugins that declare later add to these. */
    ((SiltKeyDesc *)engine->hooks_key->desc)->members = engine->hook_members;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (!add_kind(engine, kinds[i])) return false;
    return true;
}

void hooks_start(Engine *engine) {
    for (size_t material = 0; material < engine->host->world->material_count; material++) {
        const SiltValue *hooks = engine->hooks_key->values[material];
        for (size_t kind = 0; kind < hooks->count; kind++) {
            const SiltValue *hook = hooks->items[kind];
            if (!hook->given) continue;
            engine->kinds[kind].ids[material] =
                (uint16_t)(kind == KIND_TICK ? hook->items[0] : hook)->number;
            if (kind >= KIND_CREATE && kind <= KIND_TRANSITION)
                engine->world->watched[material] |= 1;
        }
    }
}

void hooks_configure(Engine *engine) {
    const SiltKinds *present = engine->host->kinds;
    for (HookKind *kind = engine->kinds; kind < engine->kinds + engine->kind_count; kind++) {
        kind->shown.present = false;
        for (size_t i = 0; i < present->count; i++)
            kind->shown.present |= kind->ids[present->materials[i]] != 0;
    }
}

/* ---- Calling ---- */

static void flush(SiltWorld *world);

static int push_call(lua_State *lua, const void *arguments) {
    const SiltHookCall *call = arguments;
    SiltPoint other = call->other;
    push_portion(lua, call->cell, call->gone ? SILT_EMPTY : call->material);
    if (call->gone) push_material_name(lua, call->material);
    else if (call->has_other && silt_locate(engine_of(lua)->host->world, &other))
        push_cell(lua, other);
    else return 1;
    return 2;
}

bool hooks_call(Engine *engine, int id, const SiltHookCall *call) {
    return routine_call(routine_of(engine, id), call->cell, push_call, call, !call->gone) !=
           VERDICT_VETOED;
}

double hooks_ask(Engine *engine, int id) {
    const SiltHookCall call = {0};
    Verdict verdict = routine_call(routine_of(engine, id), call.cell, push_call, &call, true);
    double answer = verdict == VERDICT_FAILED ? NAN : engine->answer;
    flush(engine->world);
    return answer;
}

/* Gives the hook's id, or 0 if there is nothing to call; and brings the cell into the world. */
static uint16_t admit(const Engine *engine, const SiltHook *hook, SiltHookCall *call) {
    uint16_t id = call->material < SILT_MAX_MATERIALS ? hook->ids[call->material] : 0;
    return id && !routine_of(engine, id)->off && silt_locate(engine->host->world, &call->cell) ? id
                                                                                               : 0;
}

static bool call_now(const SiltHost *host, const SiltHook *hook, const SiltHookCall *given) {
    Engine *engine = engine_of_host(host);
    SiltHookCall call = *given;
    uint16_t id = admit(engine, hook, &call);
    return !id || hooks_call(engine, id, &call);
}

static void enqueue(Engine *engine, const SiltHook *hook, SiltHookCall call) {
    uint16_t id = admit(engine, hook, &call);
    if (!id) return;
    lock_acquire(&engine->queue_lock);
    Queued *queued = array_add(&engine->queue, sizeof *queued);
    if (queued) {
        *queued = (Queued){call, (uint32_t)engine->queue.count, .id = id};
        queued->tracks[0] = tracks_begin(engine, call.cell, call.material);
        if (call.has_other && silt_locate(engine->host->world, &call.other))
            queued->tracks[1] = tracks_begin(engine, call.other, SILT_EMPTY);
    }
    engine->queue_failed |= !queued;
    engine->waiting = true;
    lock_release(&engine->queue_lock);
}

static void queue_hook(const SiltHost *host, const SiltHook *hook, const SiltHookCall *call) {
    enqueue(engine_of_host(host), hook, *call);
}

static void queue_change(SiltWorld *world, SiltPoint cell, SiltMaterial was, SiltMaterial now,
                         SiltCause cause) {
    Engine *engine = world->lua;
    cell_fields_on_become(engine, cell, was, now, cause);
    SiltHookCall leaving = {.cell = cell, .material = was, .gone = true};
    if (was != now && cause == SILT_MELTED)
        enqueue(engine, &engine->kinds[KIND_TRANSITION].shown, leaving);
    if (was != now) enqueue(engine, &engine->kinds[KIND_DESTROY].shown, leaving);
    enqueue(engine, &engine->kinds[KIND_CREATE].shown,
            (SiltHookCall){.cell = cell, .material = now});
}

void hooks_bind(SiltHost *host) {
    host->hook_kind = declare_kind;
    host->queue_hook = queue_hook;
    host->call_hook = call_now;
}

/* ---- Flushing ---- */

/* Threads arrive in any order, but the changes to any one cell are made in a fixed one. */
static int by_cell(const void *left, const void *right) {
    const Queued *first = left, *second = right;
    if (first->call.cell.y != second->call.cell.y) return first->call.cell.y - second->call.cell.y;
    if (first->call.cell.x != second->call.cell.x) return first->call.cell.x - second->call.cell.x;
    return (first->arrival > second->arrival) - (first->arrival < second->arrival);
}

static const char endless[] = "it is part of an endless chain of hooks and commands";

static void call_queued(Engine *engine, bool is_endless) {
    Array batch = engine->queue;
    engine->queue = engine->batch;
    engine->queue.count = 0;
    engine->batch = batch;
    if (batch.count) qsort(batch.items, batch.count, sizeof(Queued), by_cell);
    for (size_t i = 0; i < batch.count; i++) {
        Queued *queued = (Queued *)batch.items + i;
        tracks_follow(engine, queued->tracks[0], &queued->call.cell);
        tracks_follow(engine, queued->tracks[1], &queued->call.other);
        if (is_endless) routine_stop(routine_of(engine, queued->id), endless);
        else if (queued->call.gone ||
                 material_in(engine, queued->call.cell) == queued->call.material ||
                 loose_amount(engine, queued->call.cell, NULL, queued->call.material) > 0)
            hooks_call(engine, queued->id, &queued->call);
    }
}

/* Each round has memory of its own, since running one step may add more. */
static void run_deferred(Engine *engine, bool is_endless) {
    Array steps = engine->deferred;
    Arena memory = engine->deferred_memory;
    engine->deferred = (Array){0};
    engine->deferred_memory = (Arena){0};
    for (size_t i = 0; i < steps.count && !work_halted(engine->world); i++) {
        const Deferred *deferred = (const Deferred *)steps.items + i;
        if (is_endless) routine_stop(deferred->giver, endless);
        else if (!deferred->giver->off && !step_run(engine->world, &deferred->step) &&
                 !deferred->giver->command)
            routine_stop(deferred->giver, "a command that it gave failed");
    }
    free(steps.items);
    arena_free(&memory);
}

static void run_waiting(Engine *engine) {
    engine->flushing = true;
    const SiltState *world = engine->host->world;
    int64_t allowed = MOST_CHAINED + (int64_t)CHAINED_A_CELL * world->width * world->height;
    allowed += (int64_t)engine->queue.count;
    for (int rounds = 0; engine->queue.count || engine->deferred.count;) {
        allowed -= (int64_t)engine->queue.count;
        call_queued(engine, allowed < 0);
        if (engine->deferred.count) run_deferred(engine, ++rounds > MOST_COMMAND_ROUNDS);
    }
    if (engine->queue_failed) world_out_of_memory(engine->world);
    arena_free(&engine->deferred_memory);
    tracks_forget(engine);
    engine->pass++;
    engine->calls_in_pass = 0;
    engine->flushing = engine->queue_failed = engine->waiting = false;
}

/* Calls the hooks that a system or command has queued, and runs the commands that they gave. */
static void flush(SiltWorld *world) {
    if (world->lua->waiting && !world->lua->flushing) run_waiting(world->lua);
}

const Observer script_observer = {
    .on_become = queue_change, .after_system = flush, .after_command = flush};
