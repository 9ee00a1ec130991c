/* What scripts add to a save and to the hash: silt.state, and which routines are switched off.
 *
 * The bytes are the tables in the order that they are first named, silt.state first, each a run of
 * keys in order with their values and then TAG_END; and after them a mark for each routine that is
 * off. Numbers take eight bytes, the lowest first. */
#include <math.h>
#include <stdlib.h>

#include "modules/lua/engine.h"

typedef enum Tag {
    TAG_END,
    TAG_NIL, /* for a key that the scripts set as they load, and that has since been removed */
    TAG_FALSE,
    TAG_TRUE,
    TAG_INTEGER,
    TAG_FLOAT,
    TAG_STRING,
    TAG_TABLE,
} Tag;

enum { WORD_BYTES = 8, TABLES = 2 /* on the stack: each by its number, and the reverse */ };

/* An edited script gets another chance, since its marks differ. */
static uint64_t mark_of(const Routine *routine) {
    return silt_mix(routine->seed) ^ routine->script->digest;
}

/* ---- Writing ---- */

static void put_tag(const SiltWriter *writer, Tag tag) {
    writer->write(writer->user, &(char){(char)tag}, 1);
}

static void put_word(const SiltWriter *writer, uint64_t word) {
    char bytes[WORD_BYTES];
    for (int i = 0; i < WORD_BYTES; i++) bytes[i] = (char)(word >> 8 * i);
    writer->write(writer->user, bytes, sizeof bytes);
}

static lua_Integer number_table(lua_State *lua, int index) {
    lua_pushvalue(lua, index);
    lua_rawget(lua, TABLES);
    lua_Integer number = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    if (number) return number;
    number = (lua_Integer)lua_rawlen(lua, TABLES) + 1;
    lua_pushvalue(lua, index);
    lua_rawseti(lua, TABLES, number);
    lua_pushvalue(lua, index);
    lua_pushinteger(lua, number);
    lua_rawset(lua, TABLES);
    return number;
}

static void put_value(lua_State *lua, const SiltWriter *writer, int index) {
    index = lua_absindex(lua, index);
    int type = lua_type(lua, index);
    if (type == LUA_TBOOLEAN) {
        put_tag(writer, lua_toboolean(lua, index) ? TAG_TRUE : TAG_FALSE);
    } else if (type == LUA_TNUMBER) {
        double number = lua_tonumber(lua, index);
        uint64_t word = (uint64_t)lua_tointeger(lua, index);
        if (!lua_isinteger(lua, index)) memcpy(&word, &number, sizeof word);
        put_tag(writer, lua_isinteger(lua, index) ? TAG_INTEGER : TAG_FLOAT);
        put_word(writer, word);
    } else if (type == LUA_TSTRING) {
        put_tag(writer, TAG_STRING);
        put_word(writer, lua_rawlen(lua, index));
        writer->write(writer->user, lua_tostring(lua, index), (size_t)lua_rawlen(lua, index));
    } else if (type == LUA_TTABLE) {
        put_tag(writer, TAG_TABLE);
        put_word(writer, (uint64_t)number_table(lua, index));
    } else {
        put_tag(writer, TAG_NIL);
    }
}

/* Writes the table's entries for the keys in the list on top of the stack, and pops that. */
static void put_entries(lua_State *lua, const SiltWriter *writer, int table, bool removed) {
    int keys = lua_gettop(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, keys, i) != LUA_TNIL; i++, lua_settop(lua, keys)) {
        lua_pushvalue(lua, -1);
        if ((lua_gettable(lua, table) == LUA_TNIL) != removed) continue;
        put_value(lua, writer, -2);
        put_value(lua, writer, -1);
    }
    lua_settop(lua, keys - 1);
}

static int write_tables(lua_State *lua) {
    const Engine *engine = engine_of(lua);
    SiltWriter writer = text_writer(lua_touserdata(lua, 1));
    lua_newtable(lua);
    push_reference(lua, engine->state);
    number_table(lua, TABLES + 1);
    push_reference(lua, engine->first_keys);
    put_entries(lua, &writer, TABLES + 1, true);
    lua_settop(lua, TABLES);
    for (lua_Integer i = 1; lua_rawgeti(lua, TABLES, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        push_sorted_keys(lua, -1);
        put_entries(lua, &writer, TABLES + 1, false);
        put_tag(&writer, TAG_END);
    }
    return 0;
}

void saving_write(Engine *engine, const SiltWriter *writer) {
    bool any_off = false;
    for (size_t i = 0; i < engine->routines.count; i++)
        any_off |= ((const Routine *)engine->routines.items[i])->off;
    if (!any_off && !engine->state_touched) return;
    Text text = {0};
    const Text *first = &engine->first_state;
    if (sandbox_run_trusted(engine, write_tables, &text) && text.failed)
        world_out_of_memory(engine->world);
    if (text.size &&
        (any_off || text.size != first->size || memcmp(text.bytes, first->bytes, text.size) != 0))
        writer->write(writer->user, text.bytes, text.size);
    free(text.bytes);
    for (size_t i = 0; i < engine->routines.count; i++) {
        const Routine *routine = engine->routines.items[i];
        if (routine->off) put_word(writer, mark_of(routine));
    }
}

/* ---- Reading ---- */

typedef struct Reader {
    const uint8_t *at, *end;
} Reader;

static const uint8_t *take(lua_State *lua, Reader *reader, uint64_t size) {
    if (size > (uint64_t)(reader->end - reader->at)) luaL_error(lua, "cut short");
    reader->at += size;
    return reader->at - size;
}

static uint64_t take_word(lua_State *lua, Reader *reader) {
    const uint8_t *bytes = take(lua, reader, WORD_BYTES);
    uint64_t word = 0;
    for (int i = 0; i < WORD_BYTES; i++) word |= (uint64_t)bytes[i] << 8 * i;
    return word;
}

static void push_table(lua_State *lua, uint64_t number) {
    if (number == lua_rawlen(lua, TABLES) + 1) {
        lua_newtable(lua);
        state_guard(lua);
        lua_rawseti(lua, TABLES, (lua_Integer)number);
    }
    if (lua_rawgeti(lua, TABLES, (lua_Integer)number) == LUA_TNIL) luaL_error(lua, "no such table");
}

/* Pushes a value, unless the tag is TAG_END. */
static Tag take_value(lua_State *lua, Reader *reader) {
    Tag tag = *take(lua, reader, 1);
    uint64_t word = tag >= TAG_INTEGER ? take_word(lua, reader) : 0;
    double number;
    memcpy(&number, &word, sizeof number);
    if (tag > TAG_TABLE || (tag == TAG_FLOAT && isnan(number))) luaL_error(lua, "no such value");
    switch (tag) {
    case TAG_END: break;
    case TAG_NIL: lua_pushnil(lua); break;
    case TAG_FALSE:
    case TAG_TRUE: lua_pushboolean(lua, tag == TAG_TRUE); break;
    case TAG_INTEGER: lua_pushinteger(lua, (lua_Integer)word); break;
    case TAG_FLOAT: lua_pushnumber(lua, number); break;
    case TAG_STRING:
        lua_pushlstring(lua, (const char *)take(lua, reader, word), (size_t)word);
        break;
    case TAG_TABLE: push_table(lua, word); break;
    }
    return tag;
}

/* Lays the entries over what silt.state holds, so that a key which a script has gained since the
 * save keeps its first value. */
static void read_tables(lua_State *lua, Reader *reader) {
    lua_settop(lua, TABLES - 1);
    lua_newtable(lua);
    push_reference(lua, engine_of(lua)->state);
    lua_rawseti(lua, TABLES, 1);
    for (lua_Integer i = 1; lua_rawgeti(lua, TABLES, i) != LUA_TNIL; i++, lua_settop(lua, TABLES)) {
        push_contents(lua, -1);
        for (Tag key; (key = take_value(lua, reader)) != TAG_END; lua_rawset(lua, TABLES + 2))
            if (key == TAG_TABLE || take_value(lua, reader) == TAG_END)
                luaL_error(lua, "a broken entry");
    }
}

static void switch_off(Engine *engine, uint64_t mark) {
    for (size_t i = 0; i < engine->routines.count; i++) {
        Routine *routine = engine->routines.items[i];
        if (mark_of(routine) != mark) continue;
        routine->off = true;
        if (!routine->reported)
            diagnose(&engine->world->diagnostics, SILT_WARNING, routine->place, NULL,
                     "\"%s\" had failed before this world was saved, and is still switched off",
                     routine->name);
        routine->reported = true;
    }
}

static int read_all(lua_State *lua) {
    Reader *reader = lua_touserdata(lua, 1);
    read_tables(lua, reader);
    while (reader->at < reader->end) switch_off(engine_of(lua), take_word(lua, reader));
    return 0;
}

bool saving_read(Engine *engine, const void *bytes, size_t size) {
    if (!size || !engine->sandbox.lua) return true;
    Reader reader = {bytes, (const uint8_t *)bytes + size};
    engine->state_touched = true;
    return sandbox_run(engine, NULL, INT64_MAX / 2, read_all, &reader);
}

static int restore_first_state(lua_State *lua) {
    Engine *engine = engine_of(lua);
    push_reference(lua, engine->state);
    push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, -4);
    }
    const uint8_t *bytes = (const uint8_t *)engine->first_state.bytes;
    read_tables(lua, &(Reader){bytes, bytes + engine->first_state.size});
    engine->state_touched = false;
    return state_forget_writes(lua);
}

void saving_clear(Engine *engine) {
    if (engine->state_touched) sandbox_run_trusted(engine, restore_first_state, NULL);
}

/* The state is then built afresh, as it will be after any load, so that no script is left holding
 * a part of it. */
int saving_seal(lua_State *lua) {
    Engine *engine = engine_of(lua);
    push_reference(lua, engine->state);
    push_sorted_keys(lua, -1);
    engine->first_keys = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pushcfunction(lua, write_tables);
    lua_pushlightuserdata(lua, &engine->first_state);
    lua_call(lua, 1, 0);
    sandbox_need(lua, engine->first_state.failed ? NULL : engine->first_state.bytes);
    return restore_first_state(lua);
}
