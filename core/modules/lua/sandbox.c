/* Runs Lua under limits on work and memory, and says where and why a run failed. */
#include <stdlib.h>

#include "modules/lua/engine.h"

enum {
    COUNT_STEP = 256, /* instructions between looks at the budget */
    /* Shorter strings may be shared with garbage, so making one need not take memory. */
    SHORT_STRING_BYTES = 128,
    /* Comparing strings takes time but no memory, so each instruction costs one more for each this
     * many bytes in the longest string about. */
    COMPARED_BYTES = 1024,
    REFUSAL_COST = HOOK_BUDGET / 4, /* Lua answers a refusal with a full collection */
    DEEPEST_CALL = 5000,
    DEEPEST_TRACE = 12,
    HANDLER = 1, /* the place on the stack of describe_error() */
};

static const char ran_away[] = "it used up its budget of instructions; is a loop endless?";

static Sandbox *sandbox_of(lua_State *lua) {
    return &engine_of(lua)->sandbox;
}

/* ---- Where it went wrong ---- */

/* NULL unless it is a file of the running script. */
static const char *file_of(const Sandbox *sandbox, const lua_Debug *frame) {
    return sandbox->script && frame->currentline > 0
               ? script_file_of(sandbox->script, frame->source)
               : NULL;
}

static void trace_frame(Sandbox *sandbox, const lua_Debug *frame) {
    Fault *fault = &sandbox->fault;
    size_t used = strlen(fault->trace);
    char *end = fault->trace + used;
    size_t room = sizeof fault->trace - used;
    const char *path = file_of(sandbox, frame);
    if (frame->name)
        snprintf(end, room, "\n      %s:%d: in function '%s'", path, frame->currentline,
                 frame->name);
    else if (frame->linedefined)
        snprintf(end, room, "\n      %s:%d: in the function from line %d", path, frame->currentline,
                 frame->linedefined);
    else snprintf(end, room, "\n      %s:%d: in the script's body", path, frame->currentline);
}

/* Takes no Lua memory, so that it also serves when there is none. */
static void trace_stack(Sandbox *sandbox) {
    lua_Debug frame;
    sandbox->fault.line = 0;
    sandbox->fault.trace[0] = '\0';
    for (int level = 0; level < DEEPEST_TRACE && lua_getstack(sandbox->lua, level, &frame);
         level++) {
        lua_getinfo(sandbox->lua, "Sln", &frame);
        if (!file_of(sandbox, &frame)) continue;
        if (!sandbox->fault.line) {
            sandbox->fault.file = file_of(sandbox, &frame);
            sandbox->fault.line = frame.currentline;
        }
        trace_frame(sandbox, &frame);
    }
}

static int describe_error(lua_State *lua) {
    trace_stack(sandbox_of(lua));
    return 1;
}

/* Lua begins its messages with "name:line: ", which becomes the fault's place. */
static void keep_message(Sandbox *sandbox, const char *message) {
    for (const char *colon = strchr(message, ':');
         sandbox->script && colon && colon - message < LUA_IDSIZE; colon = strchr(colon + 1, ':')) {
        char chunk[LUA_IDSIZE + 1], *end;
        snprintf(chunk, sizeof chunk, "=%.*s", (int)(colon - message), message);
        const char *file = script_file_of(sandbox->script, chunk);
        long line = strtol(colon + 1, &end, 10);
        if (!file || line <= 0 || line > INT32_MAX || end[0] != ':' || end[1] != ' ') continue;
        sandbox->fault.file = file;
        sandbox->fault.line = (int)line;
        message = end + 2;
        break;
    }
    snprintf(sandbox->fault.message, sizeof sandbox->fault.message, "%s", message);
}

static SiltPlace place_of_line(const Engine *engine, const char *file, int line) {
    SiltPlace place = {file, line, line > 0};
    const char *text = line > 0 ? diagnostics_source_at(&engine->world->diagnostics, place) : NULL;
    if (text) place.column += (int)strspn(text, " \t");
    return place;
}

void sandbox_report(Engine *engine, SiltPlace place, const char *subject) {
    const Fault *fault = &engine->sandbox.fault;
    char trace[sizeof "traceback:" + sizeof fault->trace];
    snprintf(trace, sizeof trace, "traceback:%s", fault->trace);
    diagnose(&engine->world->diagnostics, SILT_ERROR,
             fault->line ? place_of_line(engine, fault->file, fault->line)
                         : place_of_line(engine, place.file, place.line),
             fault->trace[0] ? trace : NULL, "%s: %s", subject, fault->message);
}

SiltPlace sandbox_place(lua_State *lua) {
    const Sandbox *sandbox = sandbox_of(lua);
    lua_Debug frame;
    for (int level = 0; level < DEEPEST_TRACE && lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "Sl", &frame) && file_of(sandbox, &frame))
            return (SiltPlace){file_of(sandbox, &frame), frame.currentline, 1};
    return (SiltPlace){sandbox->script->path, 0, 0};
}

/* ---- Work ---- */

static void count_instructions(lua_State *lua, lua_Debug *frame) {
    Sandbox *sandbox = sandbox_of(lua);
    if (sandbox->doomed) sandbox_doom(lua, "%s", ran_away);
    /* Passing on `...` is one instruction, however many values it holds. */
    if (lua_getlocal(lua, frame, -(MOST_VALUES + 1)))
        sandbox_doom(lua, "a function was given more than the limit of %d values", MOST_VALUES);
    if (lua_getstack(lua, DEEPEST_CALL, &(lua_Debug){0}))
        sandbox_doom(lua, "stack overflow: calls nest past the limit of %d", DEEPEST_CALL);
    size_t weight = 1 + sandbox->longest / COMPARED_BYTES;
    sandbox_charge(lua, (double)(COUNT_STEP * weight));
}

int sandbox_doom(lua_State *lua, const char *format, ...) {
    sandbox_of(lua)->doomed = true;
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, 1);
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(lua, format, arguments);
    va_end(arguments);
    return lua_error(lua);
}

void sandbox_charge(lua_State *lua, double instructions) {
    Sandbox *sandbox = sandbox_of(lua);
    if (sandbox->trusted) return;
    if (instructions <= (double)sandbox->budget) {
        sandbox->budget -= instructions > 0 ? (int64_t)instructions : 0;
        return;
    }
    sandbox->budget = -1;
    sandbox_doom(lua, "%s", ran_away);
}

void *sandbox_need(lua_State *lua, void *memory) {
    if (!memory) sandbox_doom(lua, "out of memory");
    return memory;
}

/* ---- Memory ---- */

static const char *why_refuse(Sandbox *sandbox, size_t growth, bool is_string) {
    if (is_string && growth > SHORT_STRING_BYTES) {
        if (growth > STRING_LIMIT_BYTES + SHORT_STRING_BYTES)
            return "a string is past the limit of 1 MiB";
        if (growth > sandbox->longest) sandbox->longest = growth;
        sandbox->budget -= (int64_t)(growth / BYTES_AN_INSTRUCTION);
        if (sandbox->budget < 0) return ran_away;
    }
    if (sandbox->heap_bytes + growth <= HEAP_LIMIT_BYTES && growth <= HEAP_LIMIT_BYTES) return NULL;
    sandbox->budget -= REFUSAL_COST;
    return "it is past the limit of 64 MiB of Lua heap";
}

static void *allocate(void *user, void *block, size_t old_size, size_t size) {
    Sandbox *sandbox = user;
    /* For a new block, Lua passes the type of the object as the old size. */
    bool is_string = !block && old_size == LUA_TSTRING;
    if (!block) old_size = 0;
    if (size > old_size && !sandbox->trusted) {
        const char *refusal = why_refuse(sandbox, size - old_size, is_string);
        if (refusal) {
            sandbox->refusal = refusal;
            if (!block) trace_stack(sandbox); /* the block might be the stack itself */
            return NULL;
        }
    }
    void *moved = NULL;
    if (size) moved = realloc(block, size);
    else free(block);
    if (moved || !size) sandbox->heap_bytes += size - old_size;
    return moved;
}

/* ---- Running ---- */

static void keep_fault(Sandbox *sandbox, int status) {
    lua_State *lua = sandbox->lua;
    if (status == LUA_ERRMEM) sandbox->doomed = true;
    if (status == LUA_ERRMEM && sandbox->refusal) keep_message(sandbox, sandbox->refusal);
    else if (lua_type(lua, -1) == LUA_TSTRING) keep_message(sandbox, lua_tostring(lua, -1));
    else
        snprintf(sandbox->fault.message, sizeof sandbox->fault.message,
                 "it raised a %s as an error", luaL_typename(lua, -1));
    lua_settop(lua, HANDLER);
}

/* Lua formats, compares and classifies text by the locale. */
static int call_protected(Sandbox *sandbox, int arguments, int results) {
    Locale *outer = locale_use(sandbox->locale);
    int status = lua_pcall(sandbox->lua, arguments, results, HANDLER);
    locale_use(outer);
    return status;
}

static void push_work(lua_State *lua, lua_CFunction work, void *user) {
    lua_pushcfunction(lua, work);
    lua_pushlightuserdata(lua, user);
}

bool sandbox_call(Engine *engine, Script *script, int64_t budget, int arguments, int results) {
    Sandbox *sandbox = &engine->sandbox;
    sandbox->script = script;
    sandbox->budget = budget;
    sandbox->longest = sandbox->longest_at_load;
    sandbox->doomed = sandbox->trusted = false;
    sandbox->refusal = NULL;
    sandbox->fault.line = 0;
    sandbox->fault.trace[0] = '\0';
    /* This also starts the count afresh, so that no call pays for an earlier one. */
    lua_sethook(sandbox->lua, count_instructions, LUA_MASKCOUNT, COUNT_STEP);
    int status = call_protected(sandbox, arguments, results);
    sandbox->trusted = true;
    if (status != LUA_OK) keep_fault(sandbox, status);
    return status == LUA_OK;
}

bool sandbox_run(Engine *engine, Script *script, int64_t budget, lua_CFunction work, void *user) {
    push_work(engine->sandbox.lua, work, user);
    return sandbox_call(engine, script, budget, 1, 0);
}

bool sandbox_run_trusted(Engine *engine, lua_CFunction work, void *user) {
    push_work(engine->sandbox.lua, work, user);
    if (call_protected(&engine->sandbox, 1, 0) == LUA_OK) return true;
    lua_settop(engine->sandbox.lua, HANDLER);
    return world_out_of_memory(engine->world);
}

bool sandbox_open(Engine *engine) {
    Sandbox *sandbox = &engine->sandbox;
    sandbox->trusted = true;
    sandbox->locale = locale_open_plain();
    sandbox->lua = sandbox->locale ? lua_newstate(allocate, sandbox) : NULL;
    if (!sandbox->lua) return world_out_of_memory(engine->world);
    *(Engine **)lua_getextraspace(sandbox->lua) = engine;
    lua_pushcfunction(sandbox->lua, describe_error);
    return true;
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->lua) lua_close(sandbox->lua);
    locale_close(sandbox->locale);
}
