/* Materials and selectors as a script names them, in its own pack. What has been looked up is kept,
 * and a call pays the same either way, since a save does not keep it. */
#include "base/names.h"
#include "modules/lua/engine.h"

enum { MOST_SELECTORS = 4096 /* kept for one script */, SPELLING_COST = 8 /* instructions */ };

/* ---- Content's complaints as Lua errors ---- */

typedef struct Listener {
    Diagnostics *diagnostics;
    SiltReporter reporter;
    size_t errors, warnings;
    char message[256];
} Listener;

static void keep_first(void *user, const SiltDiagnostic *diagnostic) {
    Listener *listener = user;
    if (listener->message[0] || diagnostic->severity != SILT_ERROR) return;
    const char *hint = strstr(diagnostic->text, "did you mean \"");
    snprintf(listener->message, sizeof listener->message, "%s%s%.*s", diagnostic->message,
             hint ? "; " : "", hint ? (int)strcspn(hint, "\n") : 0, hint ? hint : "");
}

static void start_listening(lua_State *lua, Listener *listener) {
    Diagnostics *diagnostics = &engine_of(lua)->world->diagnostics;
    *listener = (Listener){diagnostics, diagnostics->reporter, diagnostics->errors,
                           diagnostics->warnings, ""};
    diagnostics->reporter = (SiltReporter){keep_first, listener};
}

static void stop_listening(lua_State *lua, const Listener *listener, bool sound) {
    Diagnostics *diagnostics = listener->diagnostics;
    sound &= diagnostics->errors == listener->errors;
    diagnostics->reporter = listener->reporter;
    diagnostics->errors = listener->errors;
    diagnostics->warnings = listener->warnings;
    if (!sound) luaL_error(lua, "%s", listener->message[0] ? listener->message : "a bad value");
}

static const SiltValue *check_value(lua_State *lua, Arena *arena, SiltType type, const Node *node) {
    static const SiltKeyDesc material = {.name = "material", .type = SILT_MATERIAL};
    static const SiltKeyDesc selector = {.name = "selector", .type = SILT_SELECTOR};
    const Engine *engine = engine_of(lua);
    Listener listener;
    start_listening(lua, &listener);
    const SiltValue *value =
        content_read_value(engine->content, arena, engine->sandbox.script->pack,
                           type == SILT_MATERIAL ? &material : &selector, node);
    stop_listening(lua, &listener, value);
    return value;
}

void read_step(lua_State *lua, Arena *arena, const Node *node, Step *step) {
    const Engine *engine = engine_of(lua);
    Listener listener;
    start_listening(lua, &listener);
    bool sound =
        content_read_step_node(engine->content, arena, engine->sandbox.script->pack, node, step) &&
        step_check(engine->world, step);
    stop_listening(lua, &listener, sound);
}

/* ---- Materials. A script's `names` holds each name by id, and each id by name. ---- */

void push_material_name(lua_State *lua, SiltMaterial material) {
    const Engine *engine = engine_of(lua);
    const Script *script = engine->sandbox.script;
    push_reference(lua, script->names);
    if (lua_rawgeti(lua, -1, material) == LUA_TNIL) {
        const char *exact = content_exact_names(engine->content)[material];
        const char *shown = content_material_names(engine->content)[material];
        const char *bare = strchr(shown, ':') ? strchr(shown, ':') + 1 : shown;
        bool means_it = content_resolve(engine->content, script->pack, bare) == material;
        lua_pop(lua, 1);
        lua_pushstring(lua, means_it ? bare : exact);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, material);
    }
    lua_remove(lua, -2);
}

SiltMaterial material_argument(lua_State *lua, int index) {
    const Engine *engine = engine_of(lua);
    Script *script = engine->sandbox.script;
    luaL_checktype(lua, index, LUA_TSTRING);
    push_reference(lua, script->names);
    lua_pushvalue(lua, index);
    int material = lua_rawget(lua, -2) == LUA_TNIL ? -1 : (int)lua_tointeger(lua, -1);
    if (material < 0) {
        const char *name = lua_tostring(lua, index);
        material = content_resolve(engine->content, script->pack, name);
        if (material < 0) {
            Node node = {.kind = NODE_SCALAR, .text = name};
            check_value(lua, &script->selector_memory, SILT_MATERIAL, &node);
            luaL_error(lua, "there is no material named \"%s\"", name);
        }
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, material);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
    return (SiltMaterial)material;
}

/* ---- Selectors. A script's `selectors` holds them by name, by frozen table, and by spelling. ----
 */

typedef struct Spelling {
    char text[NAME_ROOM];
    size_t length; /* past the room if it did not fit */
} Spelling;

static void spell_text(Spelling *spelling, const char *text, size_t length) {
    if (spelling->length + length <= sizeof spelling->text)
        memcpy(spelling->text + spelling->length, text, length);
    spelling->length += length;
}

/* A text that no other selector has, and no name. One selector may have several. */
static void spell(lua_State *lua, int index, Spelling *spelling, int depth) {
    sandbox_charge(lua, SPELLING_COST);
    if (lua_type(lua, index) == LUA_TSTRING) {
        spell_text(spelling, "\"", 1);
        spell_text(spelling, lua_tostring(lua, index), strlen(lua_tostring(lua, index)) + 1);
    } else if (lua_isinteger(lua, index)) {
        lua_Integer number = lua_tointeger(lua, index);
        spell_text(spelling, "#", 1);
        spell_text(spelling, (const char *)&number, sizeof number);
    } else if (lua_istable(lua, index) && depth < DEEPEST_TABLE) {
        luaL_checkstack(lua, LUA_MINSTACK, NULL);
        spell_text(spelling, "\0{", 2);
        push_contents(lua, index);
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            spell(lua, lua_gettop(lua) - 1, spelling, depth + 1);
            spell(lua, lua_gettop(lua), spelling, depth + 1);
        }
        lua_pop(lua, 1);
        spell_text(spelling, "}", 1);
    } else {
        luaL_error(lua,
                   "a selector is a name, a list of names, or a table such as {tag = \"metal\"}");
    }
}

static void push_selector_key(lua_State *lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING ||
        (lua_istable(lua, index) && guard_of(lua, index) == GUARD_FROZEN)) {
        lua_pushvalue(lua, index);
        return;
    }
    Spelling spelling;
    spelling.length = 0;
    spell(lua, index, &spelling, 0);
    if (spelling.length <= sizeof spelling.text)
        lua_pushlstring(lua, spelling.text, spelling.length);
    else lua_newtable(lua);
}

static const SiltValue *compile_selector(lua_State *lua, int index) {
    Sandbox *sandbox = &engine_of(lua)->sandbox;
    Script *script = sandbox->script;
    if (script->selector_count++ == MOST_SELECTORS) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, script->selectors);
        arena_free(&script->selector_memory);
        script->selector_count = 1;
    }
    int64_t budget = sandbox->budget;
    const Node *node = node_of(lua, index, &script->selector_memory, sandbox_place(lua));
    sandbox->budget = budget;
    return check_value(lua, &script->selector_memory, SILT_SELECTOR, node);
}

const SiltValue *selector_argument(lua_State *lua, int index) {
    const Script *script = engine_of(lua)->sandbox.script;
    index = lua_absindex(lua, index);
    int top = lua_gettop(lua);
    luaL_checkany(lua, index);
    push_selector_key(lua, index);
    push_reference(lua, script->selectors);
    lua_pushvalue(lua, top + 1);
    lua_rawget(lua, -2);
    const SiltValue *selector = lua_touserdata(lua, -1);
    if (!selector) {
        selector = compile_selector(lua, index);
        push_reference(lua, script->selectors);
        lua_pushvalue(lua, top + 1);
        lua_pushlightuserdata(lua, (void *)selector);
        lua_rawset(lua, -3);
    }
    lua_settop(lua, top);
    return selector;
}
