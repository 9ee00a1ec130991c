/* `require`, which runs another file of a script's pack with that script's globals. */
#include <xxhash.h>

#include "base/names.h"
#include "modules/lua/engine.h"

enum {
    MOST_MODULES = 256 /* for one script */,
    LONGEST_CHUNK = 48 /* bytes that Lua shows whole */
};

/* Replaces the name at index 1 with its file's path: "lib.util" is lib/util.lua. */
static const char *path_of_name(lua_State *lua) {
    static const char ending[] = ".lua";
    size_t length;
    const char *name = luaL_checklstring(lua, 1, &length);
    if (length > strlen(ending) && strcmp(name + length - strlen(ending), ending) == 0)
        length -= strlen(ending);
    const char *path = luaL_gsub(lua, lua_pushlstring(lua, name, length), ".", "/");
    if (!length || length > NAME_MAX_BYTES || strlen(path) != length || path[0] == '/' ||
        strstr(path, "//"))
        luaL_error(lua, "require takes a name in this pack, such as \"tools\" or \"lib.tools\"");
    lua_pushfstring(lua, "%s%s", path, ending);
    lua_replace(lua, 1);
    lua_settop(lua, 1);
    return lua_tostring(lua, 1);
}

static void run_module(lua_State *lua, const char *path) {
    Engine *engine = engine_of(lua);
    Script *script = engine->sandbox.script;
    Arena *arena = &engine->world->arena;
    if (script->modules.count == MOST_MODULES)
        sandbox_doom(lua, "a script requires more than the limit of %d files", MOST_MODULES);
    const char *kept = sandbox_need(lua, (void *)arena_text(arena, path));
    const SiltSource *source =
        content_read_module(engine->content, script->pack, script->path, kept, sandbox_place(lua));
    const char *text = source ? loading_read_text(engine, source) : NULL;
    if (!text) {
        sandbox_doom(lua, "it requires %s, which cannot be read", path);
        return;
    }
    Module *module = sandbox_need(lua, arena_take(arena, sizeof *module));
    module->path = source->path;
    module->chunk = arena_format(arena, "=%.*s", LONGEST_CHUNK, path);
    if (!module->chunk || !list_add(arena, &script->modules, module)) sandbox_need(lua, NULL);
    script->digest = XXH64(text, strlen(text), script->digest);
    loading_run_text(lua, text, module->chunk);
}

int script_require(lua_State *lua) {
    enum { PATH = 1, LOADED, RESULT };
    Script *script = engine_of(lua)->sandbox.script;
    require_loading(lua, "require");
    const char *path = path_of_name(lua);
    if (!script->loaded) script->loaded = new_reference_table(lua);
    push_reference(lua, script->loaded);
    if (lua_getfield(lua, LOADED, path) != LUA_TNIL)
        return lua_rawequal(lua, RESULT, LOADED)
                   ? luaL_error(lua, "%s requires itself, or has failed already", path)
                   : 1;
    lua_copy(lua, LOADED, RESULT); /* marks it as under way */
    lua_setfield(lua, LOADED, path);
    run_module(lua, path);
    if (lua_isnil(lua, RESULT)) lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LOADED, path);
    return 1;
}

const char *script_file_of(const Script *script, const char *chunk) {
    if (strcmp(chunk, script->chunk) == 0) return script->path;
    for (size_t i = 0; i < script->modules.count; i++) {
        const Module *module = script->modules.items[i];
        if (strcmp(chunk, module->chunk) == 0) return module->path;
    }
    return NULL;
}
