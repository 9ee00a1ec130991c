/* Calls a hook or a command as one step, which either happens whole or not at all. */
#include <stdlib.h>
#include <xxhash.h>

#include "base/names.h"
#include "modules/lua/engine.h"

enum {
    FIRST_ROOM = 64,
    MOST_ROUTINES = UINT16_MAX,
    MOST_STALE_WRITES = 64, /* whose old values may be left to hold on to memory */
};

void *array_add(Array *array, size_t item_size) {
    if (array->count == array->room) {
        size_t room = array->room ? 2 * array->room : FIRST_ROOM;
        void *items = realloc(array->items, room * item_size);
        if (!items) return NULL;
        array->items = items;
        array->room = room;
    }
    return (char *)array->items + array->count++ * item_size;
}

void require_running(lua_State *lua, const char *what) {
    if (!engine_of(lua)->routine)
        luaL_error(lua, "%s needs a running world: call it from a hook or a command", what);
}

void require_loading(lua_State *lua, const char *what) {
    if (engine_of(lua)->stage != STAGE_SCRIPTS)
        luaL_error(lua, "%s can be called only while the script loads", what);
}

Routine *routine_new(lua_State *lua, const char *name) {
    Engine *engine = engine_of(lua);
    Arena *arena = &engine->world->arena;
    if (engine->routines.count == MOST_ROUTINES)
        luaL_error(lua, "past the limit of %d hooks and commands", MOST_ROUTINES);
    Routine *routine = sandbox_need(lua, arena_take(arena, sizeof *routine));
    lua_Debug function;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &function);
    const char *file = script_file_of(engine->sandbox.script, function.source);
    *routine = (Routine){.engine = engine,
                         .script = engine->sandbox.script,
                         .name = sandbox_need(lua, arena_text(arena, name)),
                         .place = {file ? file : engine->sandbox.script->path,
                                   function.linedefined > 0 ? function.linedefined : 1, 1},
                         .seed = XXH64(name, strlen(name), 0),
                         .pass = UINT64_MAX};
    routine->function = luaL_ref(lua, LUA_REGISTRYINDEX);
    if (!list_add(arena, &engine->routines, routine)) sandbox_need(lua, NULL);
    return routine;
}

static void report(Routine *routine) {
    char subject[NAME_ROOM];
    snprintf(subject, sizeof subject, "the %s \"%s\" failed%s",
             routine->command ? "command" : "hook", routine->name,
             routine->off ? ", and is switched off" : "");
    if (!routine->reported) sandbox_report(routine->engine, routine->place, subject);
    routine->reported |= routine->off;
}

void routine_stop(Routine *routine, const char *reason) {
    Fault *fault = &routine->engine->sandbox.fault;
    *fault = (Fault){0};
    snprintf(fault->message, sizeof fault->message, "%s", reason);
    routine->off = true;
    report(routine);
}

typedef struct Call {
    ArgumentPusher *push;
    const void *arguments;
} Call;

static void show_tick(lua_State *lua, Engine *engine) {
    push_reference(lua, engine->silt);
    lua_pushinteger(lua, (lua_Integer)engine->world->frame);
    lua_setfield(lua, -2, "tick");
    engine->shown_tick = engine->world->frame;
}

static int push_and_call(lua_State *lua) {
    Engine *engine = engine_of(lua);
    const Call *call = lua_touserdata(lua, 1);
    if (engine->shown_tick != engine->world->frame) show_tick(lua, engine);
    push_reference(lua, engine->routine->function);
    lua_call(lua, call->push(lua, call->arguments), 1);
    return 1;
}

static int refuse_upvalue(lua_State *lua) {
    return sandbox_doom(lua,
                        "it keeps state in the upvalue \"%s\", which would not survive a save or a "
                        "rewind; keep it in a cell field or in silt.state",
                        (const char *)lua_touserdata(lua, 1));
}

static Verdict make_call(Routine *routine, Call call, bool plain, int64_t budget) {
    Engine *engine = routine->engine;
    lua_State *lua = engine->sandbox.lua;
    int arguments = 1;
    if (plain && engine->shown_tick == engine->world->frame) {
        push_reference(lua, routine->function);
        arguments = call.push(lua, call.arguments);
    } else {
        lua_pushcfunction(lua, push_and_call);
        lua_pushlightuserdata(lua, &call);
    }
    if (!sandbox_call(engine, routine->script, budget, arguments, 1)) return VERDICT_FAILED;
    int type = lua_type(lua, -1);
    engine->answer =
        type == LUA_TNUMBER ? lua_tonumber(lua, -1) : type != LUA_TNIL && lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    const char *changed = routine->upvalue_count ? seal_restore(lua, routine) : NULL;
    if (!changed)
        return type == LUA_TBOOLEAN && engine->answer == 0 ? VERDICT_VETOED : VERDICT_DONE;
    sandbox_run(engine, routine->script, engine->sandbox.budget, refuse_upvalue, (void *)changed);
    return VERDICT_FAILED;
}

static int64_t budget_of(Routine *routine) {
    const SiltState *world = routine->engine->host->world;
    if (routine->pass != routine->engine->pass) {
        routine->pass = routine->engine->pass;
        routine->spare = routine->command
                             ? LONG_BUDGET + (int64_t)CELL_ALLOWANCE * world->width * world->height
                             : PASS_BUDGET;
    }
    routine->spare += CALL_ALLOWANCE;
    return routine->command || routine->spare < HOOK_BUDGET ? routine->spare : HOOK_BUDGET;
}

/* One bad use of a command says nothing of the next, so only a grave fault switches it off. */
static void take_back(Routine *routine, size_t queued, size_t deferred) {
    Engine *engine = routine->engine;
    routine->off = !routine->command || engine->sandbox.doomed;
    report(routine);
    seal_restore(engine->sandbox.lua, routine);
    sandbox_run_trusted(engine, state_roll_back, NULL);
    cells_roll_back(engine);
    engine->queue.count = queued;
    engine->deferred.count = deferred;
}

Verdict routine_call(Routine *routine, SiltPoint cell, ArgumentPusher *push, const void *arguments,
                     bool plain) {
    if (routine->off) return VERDICT_FAILED;
    Engine *engine = routine->engine;
    const char *refusal = work_refuses_lua(engine->world);
    if (refusal) routine_stop(routine, refusal);
    if (refusal || engine->world->work.halted) return VERDICT_FAILED;
    size_t queued = engine->queue.count, deferred = engine->deferred.count;
    engine->waiting = true;
    engine->routine = routine;
    engine->cell = cell;
    engine->calls_in_pass++;
    engine->random_ready = false;
    int64_t budget = budget_of(routine);
    Verdict verdict = make_call(routine, (Call){push, arguments}, plain, budget);
    routine->spare -= budget - engine->sandbox.budget;
    work_take_call(engine->world, budget - engine->sandbox.budget);
    engine->routine = NULL;
    if (verdict == VERDICT_FAILED) take_back(routine, queued, deferred);
    if (engine->state_undo_count > MOST_STALE_WRITES)
        sandbox_run_trusted(engine, state_forget_writes, NULL);
    engine->state_undo_count = engine->undo.count = 0;
    return verdict;
}
