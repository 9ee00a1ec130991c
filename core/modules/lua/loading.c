/* Runs the scripts as content loads, and gives them the table `silt`. */
#include <xxhash.h>

#include "base/names.h"
#include "content/reader.h"
#include "modules/lua/engine.h"

enum { MOST_DERIVED = 200000 /* rules */, LONGEST_CHUNK = 48 /* bytes that Lua shows whole */ };

typedef struct Derivation {
    Script *script;
    const Node *selectors[2];
    int function;
    SiltPlace place;
    /* While it is worked through: */
    const SiltValue *sets[2];
    SiltMaterial pair[2];
} Derivation;

/* ---- What a script may call as it loads ---- */

static const Node *content_node(lua_State *lua, int index) {
    return node_of(lua, index, content_arena(engine_of(lua)->content), sandbox_place(lua));
}

static int define_material(lua_State *lua) {
    const Engine *engine = engine_of(lua);
    require_loading(lua, "silt.material");
    luaL_checktype(lua, 1, LUA_TSTRING);
    luaL_checktype(lua, 2, LUA_TTABLE);
    const Node *name = content_node(lua, 1);
    content_add_material(engine->content, engine->sandbox.script->pack, name, content_node(lua, 2));
    return 0;
}

static int define_reaction(lua_State *lua) {
    const Engine *engine = engine_of(lua);
    require_loading(lua, "silt.reaction");
    luaL_checktype(lua, 1, LUA_TTABLE);
    content_add_reaction(engine->content, engine->sandbox.script->pack, content_node(lua, 1));
    return 0;
}

static int define_derivation(lua_State *lua) {
    Engine *engine = engine_of(lua);
    Arena *arena = &engine->world->arena;
    require_loading(lua, "silt.derive");
    luaL_checktype(lua, 3, LUA_TFUNCTION);
    Derivation *derivation = sandbox_need(lua, arena_take(arena, sizeof *derivation));
    derivation->script = engine->sandbox.script;
    derivation->place = sandbox_place(lua);
    for (int side = 0; side < 2; side++) derivation->selectors[side] = content_node(lua, side + 1);
    lua_settop(lua, 3);
    derivation->function = luaL_ref(lua, LUA_REGISTRYINDEX);
    if (!list_add(arena, &engine->derivations, derivation)) sandbox_need(lua, NULL);
    return 0;
}

/* `silt.state = {...}` adds to the one table that all scripts share. */
static int write_silt(lua_State *lua) {
    enum { KEY = 2, VALUE, STATE };
    const Engine *engine = engine_of(lua);
    bool is_state =
        lua_type(lua, KEY) == LUA_TSTRING && strcmp(lua_tostring(lua, KEY), "state") == 0;
    push_reference(lua, engine->state);
    if (is_state && lua_rawequal(lua, VALUE, STATE)) return 0;
    if (!is_state || engine->stage == STAGE_SEALED)
        return luaL_error(lua, "silt.%s cannot be set; set the members of silt.state",
                          push_text_of(lua, KEY));
    luaL_checktype(lua, VALUE, LUA_TTABLE);
    push_contents(lua, VALUE);
    for (lua_pushnil(lua); lua_next(lua, STATE + 1);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_settable(lua, STATE);
    }
    return 0;
}

static void open_silt(lua_State *lua, Engine *engine) {
    static const luaL_Reg functions[] = {{"material", define_material},
                                         {"reaction", define_reaction},
                                         {"derive", define_derivation},
                                         {"define_command", commands_define},
                                         {"define_tool", commands_define_tool},
                                         {"command", commands_give},
                                         {"random", maths_random},
                                         {"noise", ground_noise},
                                         {"cell", cell_find},
                                         {NULL, NULL}};
    luaL_newlib(lua, functions);
    push_reference(lua, engine->state);
    lua_setfield(lua, -2, "state");
    lua_pushinteger(lua, 0);
    lua_setfield(lua, -2, "tick");
    guard_table(lua, -1, GUARD_FROZEN, write_silt);
    push_contents(lua, -1);
    engine->silt = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_setfield(lua, -2, "silt");
}

static int open_libraries(lua_State *lua) {
    Engine *engine = engine_of(lua);
    source_open(lua);
    cell_open(lua);
    state_open(lua);
    lua_newtable(lua);
    basics_open(lua);
    libraries_open(lua);
    maths_open(lua);
    lua_pushcfunction(lua, script_require);
    lua_setfield(lua, -2, "require");
    open_silt(lua, engine);
    engine->libraries = luaL_ref(lua, LUA_REGISTRYINDEX);
    return 0;
}

/* ---- Running a script ---- */

/* Replaces the table on top of the stack with a copy, and so too the plain tables in it. Each
 * script has its own globals and libraries, so none can disturb another. */
static void copy_tables(lua_State *lua) {
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, -3);) {
        if (lua_istable(lua, -1) && guard_of(lua, -1) == GUARD_NONE) copy_tables(lua);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_remove(lua, -2);
}

void loading_add_hook(lua_State *lua, const char *name) {
    Engine *engine = engine_of(lua);
    const Routine *routine = routine_new(lua, name);
    content_add_hook(engine->content, routine->script->pack, name, (int)engine->routines.count,
                     routine->place);
}

static void add_hooks(lua_State *lua, int table) {
    if (lua_isnil(lua, table)) return;
    if (!lua_istable(lua, table))
        luaL_error(lua, "it must return a table of hooks or nothing, not a %s",
                   luaL_typename(lua, table));
    lua_Integer count = push_sorted_keys(lua, table);
    int keys = lua_gettop(lua);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, keys)) {
        if (lua_rawgeti(lua, keys, i) != LUA_TSTRING) continue;
        lua_pushvalue(lua, -1);
        if (lua_gettable(lua, table) == LUA_TFUNCTION) loading_add_hook(lua, lua_tostring(lua, -2));
    }
}

void loading_run_text(lua_State *lua, const char *text, const char *chunk) {
    if (strncmp(text, "#!", 2) == 0) text += strcspn(text, "\n");
    if (source_compile(lua, text, strlen(text), chunk) != LUA_OK) lua_error(lua);
    push_reference(lua, engine_of(lua)->sandbox.script->globals);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 1);
}

static int run_text(lua_State *lua) {
    const Engine *engine = engine_of(lua);
    Script *script = engine->sandbox.script;
    const char *text = lua_touserdata(lua, 1);
    script->names = new_reference_table(lua);
    script->selectors = new_reference_table(lua);
    push_reference(lua, engine->libraries);
    copy_tables(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, "_G");
    script->globals = luaL_ref(lua, LUA_REGISTRYINDEX);
    loading_run_text(lua, text, script->chunk);
    add_hooks(lua, lua_gettop(lua));
    return 0;
}

const char *loading_read_text(Engine *engine, const SiltSource *source) {
    SiltWorld *world = engine->world;
    const char *path = source->path, *text = NULL;
    if (source->size && *(const char *)source->bytes == LUA_SIGNATURE[0])
        world_fail(world, (SiltPlace){path, 1, 1},
                   "a script must be text, and this is compiled Lua");
    else text = reader_decode(&world->arena, &world->diagnostics, source);
    if (text && !diagnostics_add_source(&world->diagnostics, path, text))
        return world_out_of_memory(world), NULL;
    return text;
}

/* Strings made while loading may be kept, and be compared by any later call. */
static bool run_loading(Engine *engine, Script *script, int64_t budget, lua_CFunction work,
                        void *user) {
    const char *refusal =
        engine->world->work.halted ? "it was stopped" : work_refuses_lua(engine->world);
    if (refusal) {
        Fault *fault = &engine->sandbox.fault;
        *fault = (Fault){0};
        snprintf(fault->message, sizeof fault->message, "%s", refusal);
        return false;
    }
    bool done = sandbox_run(engine, script, budget, work, user);
    work_take_call(engine->world, budget - engine->sandbox.budget);
    engine->sandbox.longest_at_load = engine->sandbox.longest;
    return done;
}

bool loading_run_script(void *user, Content *content, const Pack *pack, const char *path,
                        SiltPlace place) {
    (void)place;
    Engine *engine = user;
    Arena *arena = &engine->world->arena;
    engine->content = content;
    if (!engine->sandbox.lua && sandbox_open(engine))
        sandbox_run_trusted(engine, open_libraries, NULL);
    const char *text =
        engine->libraries ? loading_read_text(engine, content_script(content)) : NULL;
    if (!text) return false;
    Script *script = arena_take(arena, sizeof *script);
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *chunk = arena_format(arena, "=%.*s", LONGEST_CHUNK, name);
    if (!script || !chunk || !list_add(arena, &engine->scripts, script))
        return world_out_of_memory(engine->world);
    *script = (Script){pack, path, chunk, .digest = XXH64(text, strlen(text), 0)};
    if (run_loading(engine, script, LONG_BUDGET, run_text, (void *)text)) return true;
    sandbox_report(engine, (SiltPlace){path, 1, 1}, "the script failed to load");
    return false;
}

/* ---- Deriving rules ---- */

static void push_kept_record(lua_State *lua, SiltMaterial material) {
    push_reference(lua, engine_of(lua)->records);
    if (lua_rawgeti(lua, -1, material) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_record(lua, material);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, material);
    }
    lua_remove(lua, -2);
}

static int derive_pair(lua_State *lua) {
    Engine *engine = engine_of(lua);
    const Derivation *derivation = lua_touserdata(lua, 1);
    push_reference(lua, derivation->function);
    for (int side = 0; side < 2; side++) push_kept_record(lua, derivation->pair[side]);
    lua_call(lua, 2, 1);
    if (!lua_toboolean(lua, -1)) return 0;
    if (!lua_istable(lua, -1))
        luaL_error(lua, "it must return a reaction or nil, not a %s", luaL_typename(lua, -1));
    if (++engine->derived_count > MOST_DERIVED)
        luaL_error(lua, "past the limit of %d derived rules", MOST_DERIVED);
    content_add_derived(engine->content, derivation->script->pack, derivation->pair[0],
                        derivation->pair[1],
                        node_of(lua, -1, content_arena(engine->content), derivation->place));
    return 0;
}

/* Records hold names as one script sees them, and a script may write in them. */
static int forget_records(lua_State *lua) {
    luaL_unref(lua, LUA_REGISTRYINDEX,
               engine_of(lua)->records ? engine_of(lua)->records : LUA_NOREF);
    engine_of(lua)->records = new_reference_table(lua);
    return 0;
}

static bool derive_pairs(Engine *engine, Derivation *derivation) {
    size_t count = content_material_count(engine->content);
    int64_t spare = LONG_BUDGET;
    SiltMaterial *pair = derivation->pair;
    for (pair[0] = 0; pair[0] < count; pair[0]++)
        for (pair[1] = 0; pair[1] < count && silt_selects(derivation->sets[0], pair[0]);
             pair[1]++) {
            if (!silt_selects(derivation->sets[1], pair[1])) continue;
            if (!run_loading(engine, derivation->script, spare + CALL_ALLOWANCE, derive_pair,
                             derivation))
                return false;
            spare = engine->sandbox.budget < LONG_BUDGET ? engine->sandbox.budget : LONG_BUDGET;
        }
    return true;
}

static bool derive(Engine *engine, Derivation *derivation) {
    static const SiltKeyDesc selector = {.name = "selector", .type = SILT_SELECTOR};
    Content *content = engine->content;
    for (int side = 0; side < 2; side++)
        derivation->sets[side] =
            content_read_value(content, content_arena(content), derivation->script->pack, &selector,
                               derivation->selectors[side]);
    if (!derivation->sets[0] || !derivation->sets[1]) return false;
    bool done =
        sandbox_run_trusted(engine, forget_records, NULL) && derive_pairs(engine, derivation);
    if (!done) {
        char subject[NAME_ROOM];
        snprintf(subject, sizeof subject, "silt.derive failed for %s and %s",
                 content_material_names(content)[derivation->pair[0]],
                 content_material_names(content)[derivation->pair[1]]);
        sandbox_report(engine, derivation->place, subject);
    }
    return sandbox_run_trusted(engine, forget_records, NULL) && done;
}

/* ---- The end of loading ---- */

static int seal_one(lua_State *lua) {
    seal_routine(lua, lua_touserdata(lua, 1));
    return 0;
}

static bool seal(Engine *engine) {
    if (!engine->libraries) return true;
    if (!sandbox_run_trusted(engine, saving_seal, NULL)) return false;
    int64_t spare = LONG_BUDGET;
    for (size_t i = 0; i < engine->routines.count; i++) {
        Routine *routine = engine->routines.items[i];
        if (!sandbox_run(engine, routine->script, spare + CALL_ALLOWANCE, seal_one, routine)) {
            sandbox_report(engine, routine->place, "this function cannot be a hook");
            return false;
        }
        spare = engine->sandbox.budget;
    }
    return true;
}

bool loading_derive(void *user, Content *content) {
    Engine *engine = user;
    engine->content = content;
    engine->stage = STAGE_DERIVING;
    engine->world->content = content; /* for has_tag(), as plugins work out their defaults */
    bool sound = content_work_out_defaults(content) && cell_fields_gather(engine);
    for (size_t i = 0; i < engine->derivations.count; i++)
        sound &= derive(engine, engine->derivations.items[i]);
    engine->stage = STAGE_SEALED;
    return seal(engine) && sound;
}
