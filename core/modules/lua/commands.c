/* Commands that scripts give, and the commands and tools that they define. */
#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "base/names.h"
#include "modules/lua/engine.h"

/* In instructions. A command with a shape pays by the cell, and any other a flat price. */
enum { GIVING_COST = 500, UNSHAPED_COST = 5000, CELLS_AN_INSTRUCTION = 2 };

enum { MOST_ARGUMENTS = 32, MOST_CHOICES = 64 };

/* ---- silt.command ---- */

static void count_run(void *cells, int y, int from, int to) {
    (void)y;
    *(double *)cells += to - from;
}

static double cost_of(const SiltHost *host, const Step *step) {
    if (!step->command->desc.shaped) return UNSHAPED_COST;
    double cells = 0;
    host->cover(host, step->arguments, count_run, &cells);
    return cells / CELLS_AN_INSTRUCTION;
}

/* It is checked now and run later, since a system may be in the middle of its work. */
int commands_give(lua_State *lua) {
    Engine *engine = engine_of(lua);
    Arena *arena = &engine->deferred_memory;
    require_running(lua, "silt.command");
    luaL_checktype(lua, 1, LUA_TSTRING);
    sandbox_charge(lua, GIVING_COST);
    lua_settop(lua, 2);
    lua_newtable(lua);
    lua_pushvalue(lua, 1);
    if (lua_isnil(lua, 2)) lua_newtable(lua);
    else lua_pushvalue(lua, 2);
    lua_rawset(lua, 3);
    Deferred deferred = {.giver = engine->routine};
    read_step(lua, arena, node_of(lua, 3, arena, sandbox_place(lua)), &deferred.step);
    sandbox_charge(lua, cost_of(engine->host, &deferred.step));
    *(Deferred *)sandbox_need(lua, array_add(&engine->deferred, sizeof deferred)) = deferred;
    return 0;
}

/* ---- Running a script's command ---- */

typedef struct Run {
    int y, from, to;
} Run;

typedef struct Order {
    const Routine *routine;
    const SiltValue *arguments;
    Array runs; /* Run */
    bool failed;
} Order;

typedef struct Cursor {
    size_t next, count;
    Run runs[];
} Cursor;

static void add_run(void *user, int y, int from, int to) {
    Order *order = user;
    Run *run = array_add(&order->runs, sizeof *run);
    if (run) *run = (Run){y, from, to};
    else order->failed = true;
}

static int next_cell(lua_State *lua) {
    Cursor *cursor = lua_touserdata(lua, lua_upvalueindex(1));
    for (; cursor->next < cursor->count; cursor->next++) {
        Run *run = &cursor->runs[cursor->next];
        if (run->from < run->to) return push_cell(lua, (SiltPoint){run->from++, run->y}), 1;
    }
    return 0;
}

static int push_order(lua_State *lua, const void *user) {
    const Order *order = user;
    const Command *command = order->routine->command;
    lua_newtable(lua);
    for (const SiltKeyDesc *key = command->desc.arguments; key->name; key++) {
        push_value(lua, key, silt_member(order->arguments, key->name));
        lua_setfield(lua, -2, key->name);
    }
    if (!command->desc.shaped) return 1;
    size_t size = order->runs.count * sizeof(Run);
    Cursor *cursor = lua_newuserdatauv(lua, sizeof *cursor + size, 0);
    *cursor = (Cursor){0, order->runs.count};
    if (size) memcpy(cursor->runs, order->runs.items, size);
    lua_pushcclosure(lua, next_cell, 1);
    return 2;
}

static bool run_command(const SiltHost *host, void *state, const SiltValue *arguments) {
    Routine *routine = state;
    Order order = {.routine = routine, .arguments = arguments};
    if (routine->command->desc.shaped) host->cover(host, arguments, add_run, &order);
    bool done = order.failed ? world_out_of_memory(routine->engine->world)
                             : routine_call(routine, (SiltPoint){0, 0}, push_order, &order,
                                            false) != VERDICT_FAILED;
    free(order.runs.items);
    return done;
}

/* A script's command pays in instructions instead. */
static double cost_in_cells(SiltWorld *world, const SiltValue *arguments) {
    (void)world;
    (void)arguments;
    return 0;
}

/* ---- Reading definitions ---- */

static void check_keys(lua_State *lua, int table, const char *const *known) {
    luaL_checktype(lua, table, LUA_TTABLE);
    lua_Integer count = push_sorted_keys(lua, table);
    for (lua_Integer i = 1; i <= count; i++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, -1, i);
        Guess guess = {.written = push_text_of(lua, -1)};
        const char *const *name = known;
        for (; *name && strcmp(*name, guess.written) != 0; name++) guess_offer(&guess, *name);
        const char *hint = guess_hint(&guess);
        if (!*name)
            luaL_error(lua, "unknown key \"%s\"%s%s", guess.written, hint ? "; " : "",
                       hint ? hint : "");
    }
    lua_pop(lua, 1);
}

/* Pushes a member; false if there is none. */
static bool push_member(lua_State *lua, int table, const char *name, int type) {
    int found = lua_getfield(lua, table, name);
    if (found != LUA_TNIL && found != type)
        luaL_error(lua, "`%s` must be a %s, not a %s", name, lua_typename(lua, type),
                   lua_typename(lua, found));
    return found != LUA_TNIL;
}

/* What these give stays on the stack, and so lasts until the definition is made. */
static const char *text_member(lua_State *lua, int table, const char *name, const char *otherwise) {
    return push_member(lua, table, name, LUA_TSTRING) ? lua_tostring(lua, -1) : otherwise;
}

static double number_member(lua_State *lua, int table, const char *name, double otherwise) {
    return push_member(lua, table, name, LUA_TNUMBER) ? lua_tonumber(lua, -1) : otherwise;
}

static bool flag_member(lua_State *lua, int table, const char *name) {
    return push_member(lua, table, name, LUA_TBOOLEAN) && lua_toboolean(lua, -1);
}

static int word_member(lua_State *lua, int table, const char *name, const char *const *words) {
    const char *word = text_member(lua, table, name, words[0]);
    for (int i = 0; words[i]; i++)
        if (strcmp(words[i], word) == 0) return i;
    lua_pushfstring(lua, "`%s` cannot be \"%s\"; it is one of", name, word);
    for (; *words; words++, lua_concat(lua, 2)) lua_pushfstring(lua, " \"%s\"", *words);
    return luaL_error(lua, "%s", lua_tostring(lua, -1));
}

static void read_choices(lua_State *lua, int table, SiltKeyDesc *key) {
    lua_Integer count = push_member(lua, table, "choices", LUA_TTABLE) ? luaL_len(lua, -1) : 0;
    int list = lua_gettop(lua);
    if (count < 1 || count > MOST_CHOICES)
        luaL_error(lua, "\"%s\" needs a list of 1 to %d `choices`", key->name, MOST_CHOICES);
    const char **choices = lua_newuserdatauv(lua, (size_t)(count + 1) * sizeof *choices, 0);
    for (lua_Integer i = 0; i < count; i++, lua_remove(lua, -2)) {
        lua_geti(lua, list, i + 1);
        choices[i] = push_text_of(lua, -1);
    }
    choices[count] = NULL;
    key->choices = choices;
    key->fallback = word_member(lua, table, "default", choices);
}

static void read_argument(lua_State *lua, int table, SiltKeyDesc *key) {
    static const char *const known[] = {"type", "help",    "unit",     "default", "min",
                                        "max",  "choices", "required", NULL};
    static const char *const words[] = {"number", "integer",  "chance",   "flag",  "choice",
                                        "text",   "material", "selector", "point", NULL};
    static const SiltType types[] = {SILT_NUMBER,   SILT_INTEGER,  SILT_CHANCE,
                                     SILT_FLAG,     SILT_CHOICE,   SILT_TEXT,
                                     SILT_MATERIAL, SILT_SELECTOR, SILT_LIST};
    static const SiltKeyDesc coordinate = {.name = "coordinate", .type = SILT_NUMBER};
    const double unbounded = 1e15;
    check_keys(lua, table, known);
    key->type = types[word_member(lua, table, "type", words)];
    key->help = text_member(lua, table, "help", "");
    key->unit = text_member(lua, table, "unit", NULL);
    key->required = flag_member(lua, table, "required");
    if (key->type <= SILT_CHANCE) {
        key->fallback = number_member(lua, table, "default", 0);
        key->min = number_member(lua, table, "min", -unbounded);
        key->max = number_member(lua, table, "max", unbounded);
        if (!(key->min <= key->max)) luaL_error(lua, "\"%s\" has `min` above `max`", key->name);
        if (key->min == -unbounded && key->max == unbounded) key->min = key->max = 0;
    } else if (key->type == SILT_FLAG) {
        key->fallback = flag_member(lua, table, "default");
    } else if (key->type == SILT_CHOICE) {
        read_choices(lua, table, key);
    } else if (lua_getfield(lua, table, "default") != LUA_TNIL) {
        luaL_error(lua, "only numbers, flags and choices have a `default`, and \"%s\" is none",
                   key->name);
    } else if (key->type == SILT_LIST) {
        key->item = &coordinate;
        key->min = key->max = 2;
    }
}

/* `keys` has room for MOST_ARGUMENTS and the nameless one after them. */
static void read_arguments(lua_State *lua, int definition, const char *name, SiltKeyDesc *keys) {
    if (!push_member(lua, definition, name, LUA_TTABLE)) return;
    int table = lua_gettop(lua);
    lua_Integer count = push_sorted_keys(lua, table);
    if (count > MOST_ARGUMENTS) luaL_error(lua, "past the limit of %d %s", MOST_ARGUMENTS, name);
    for (lua_Integer i = 0; i < count; i++) {
        luaL_checkstack(lua, MOST_CHOICES + 2 * LUA_MINSTACK, NULL);
        lua_rawgeti(lua, table + 1, i + 1);
        keys[i].name = push_text_of(lua, -1);
        if (!push_member(lua, table, keys[i].name, LUA_TTABLE))
            luaL_error(lua, "`%s` must give each one by name", name);
        read_argument(lua, lua_gettop(lua), &keys[i]);
    }
}

/* ---- silt.define_command and silt.define_tool ---- */

/* A command is told only its plugin's state, and is bundled if its script is, so each declaration
 * has a copy of the plugin to itself. */
static Plugin *declarer(lua_State *lua) {
    const Engine *engine = engine_of(lua);
    Plugin *plugin = sandbox_need(lua, arena_take(&engine->world->arena, sizeof *plugin));
    *plugin = *plugin_of(engine->host);
    plugin->bundled = content_pack_is_bundled(engine->content, engine->sandbox.script->pack);
    return plugin;
}

static const char *check_new_name(lua_State *lua) {
    const SiltWorld *world = engine_of(lua)->world;
    const char *name = luaL_checkstring(lua, 1);
    for (size_t i = 0; i < world->registry.commands.count; i++) {
        const Command *command = world->registry.commands.items[i];
        if (!command->yields && names_match(command->info.name, name))
            luaL_error(lua, "there is already a command named \"%s\"", name);
    }
    if (!*name || names_match(name, "at") || names_match(name, "every") ||
        names_match(name, "until") || names_match(name, "player"))
        luaL_error(lua, "a command cannot be named \"%s\"", name);
    return name;
}

int commands_define(lua_State *lua) {
    static const char *const known[] = {"help", "arguments", "shaped", "run", NULL};
    Engine *engine = engine_of(lua);
    require_loading(lua, "silt.define_command");
    SiltKeyDesc keys[MOST_ARGUMENTS + 1] = {0};
    SiltCommandDesc desc = {.name = check_new_name(lua), .arguments = keys, .run = run_command};
    check_keys(lua, 2, known);
    desc.help = text_member(lua, 2, "help", "");
    desc.shaped = flag_member(lua, 2, "shaped");
    read_arguments(lua, 2, "arguments", keys);
    if (!push_member(lua, 2, "run", LUA_TFUNCTION))
        luaL_error(lua, "a command needs a function named `run`");
    Plugin *plugin = declarer(lua);
    Routine *routine = routine_new(lua, desc.name);
    plugin->state = routine;
    if (!plugin->host.command(&plugin->host, &desc))
        luaL_error(lua, "the command \"%s\" was refused", desc.name);
    const List *commands = &engine->world->registry.commands;
    Command *command = commands->items[commands->count - 1];
    command->cost = cost_in_cells;
    routine->command = command;
    return 0;
}

int commands_define_tool(lua_State *lua) {
    static const char *const known[] = {"help", "command", "gesture", "options",
                                        "icon", "rank",    NULL};
    static const char *const gestures[] = {
        [SILT_STROKE] = "stroke", [SILT_CLICK] = "click", [SILT_DRAG] = "drag", NULL};
    require_loading(lua, "silt.define_tool");
    const SiltHost *host = &declarer(lua)->host;
    SiltKeyDesc keys[MOST_ARGUMENTS + 1] = {0};
    SiltToolDesc desc = {.name = luaL_checkstring(lua, 1), .options = keys};
    check_keys(lua, 2, known);
    desc.help = text_member(lua, 2, "help", "");
    desc.gesture = (SiltGesture)word_member(lua, 2, "gesture", gestures);
    desc.icon = text_member(lua, 2, "icon", NULL);
    double rank = number_member(lua, 2, "rank", 0);
    if (!(fabs(rank) <= INT_MAX) || rank != floor(rank))
        luaL_error(lua, "`rank` must be a whole number");
    desc.rank = (int)rank;
    desc.command = text_member(lua, 2, "command", NULL);
    if (!desc.command) luaL_error(lua, "a tool needs a `command`, written as a step with blanks");
    read_arguments(lua, 2, "options", keys);
    for (const SiltKeyDesc *key = keys; key->name; key++)
        if (key->type > SILT_CHOICE)
            luaL_error(lua, "the option \"%s\" must be a number, a flag or a choice", key->name);
    if (!host->tool(host, &desc)) luaL_error(lua, "the tool \"%s\" was refused", desc.name);
    return 0;
}
