/* Lua values as content's nodes, and content's checked values as Lua's. */
#include <math.h>

#include "modules/lua/engine.h"

enum { NODE_COST = 100 /* instructions; nodes lie outside Lua's heap, so this bounds them */ };

enum { ENTRY_COST = 8 /* instructions, for each entry of a table that is made */ };

typedef struct Target {
    Arena *arena;
    SiltPlace place;
} Target;

static Node *convert(lua_State *lua, int index, const Target *target, int depth);

static Node *scalar(lua_State *lua, const Target *target, const char *text) {
    sandbox_charge(lua, (double)strlen(text));
    return sandbox_need(lua, node_scalar(target->arena, text, target->place));
}

/* In the fewest digits that read back as the same number. */
static Node *number(lua_State *lua, const Target *target, double value) {
    char text[32];
    double read = NAN;
    if (isnan(value)) return scalar(lua, target, "nan");
    for (int digits = 15; digits <= 17 && read != value; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        text_number(text, &read);
    }
    return scalar(lua, target, text);
}

static void append(lua_State *lua, const Target *target, Node *node, const Node *item) {
    if (!list_add(target->arena, &node->items, (void *)item)) sandbox_need(lua, NULL);
}

static Node *point(lua_State *lua, const Target *target, SiltPoint cell) {
    Node *node = sandbox_need(lua, node_new(target->arena, NODE_LIST, target->place));
    append(lua, target, node, number(lua, target, cell.x));
    append(lua, target, node, number(lua, target, cell.y));
    return node;
}

static Node *table(lua_State *lua, int index, const Target *target, int depth) {
    lua_Integer count = push_sorted_keys(lua, index);
    int keys = lua_gettop(lua);
    bool is_list = true;
    for (lua_Integer i = 1; i <= count; i++, lua_pop(lua, 1))
        is_list &= lua_rawgeti(lua, keys, i) == LUA_TNUMBER && lua_tointeger(lua, -1) == i;
    Node *node =
        sandbox_need(lua, node_new(target->arena, is_list ? NODE_LIST : NODE_MAP, target->place));
    push_contents(lua, index);
    for (lua_Integer i = 1; i <= count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, keys, i);
        if (!is_list) append(lua, target, node, scalar(lua, target, push_text_of(lua, -1)));
        lua_settop(lua, keys + 2);
        lua_rawget(lua, keys + 1);
        append(lua, target, node, convert(lua, keys + 2, target, depth + 1));
    }
    lua_settop(lua, keys - 1);
    return node;
}

/* A function stands for a hook that needs no name of its own. */
static Node *nameless_hook(lua_State *lua, int index, const Target *target) {
    Script *script = engine_of(lua)->sandbox.script;
    if (engine_of(lua)->stage == STAGE_SEALED) luaL_error(lua, "a function cannot be given here");
    const char *name =
        lua_pushfstring(lua, "%s #%d", script->chunk + 1, (int)++script->nameless_count);
    lua_pushvalue(lua, index);
    loading_add_hook(lua, name);
    Node *node = scalar(lua, target, name);
    lua_pop(lua, 1);
    return node;
}

static Node *convert(lua_State *lua, int index, const Target *target, int depth) {
    if (depth > DEEPEST_TABLE)
        luaL_error(lua, "a table is nested past the limit of %d levels", DEEPEST_TABLE);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    sandbox_charge(lua, NODE_COST);
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: return scalar(lua, target, lua_toboolean(lua, index) ? "true" : "false");
    case LUA_TNUMBER: return number(lua, target, lua_tonumber(lua, index));
    case LUA_TSTRING: return scalar(lua, target, lua_tostring(lua, index));
    case LUA_TLIGHTUSERDATA: return point(lua, target, cell_of(lua, index));
    case LUA_TTABLE: return table(lua, index, target, depth);
    case LUA_TFUNCTION: return nameless_hook(lua, index, target);
    default: return luaL_typeerror(lua, index, "a name or a table"), NULL;
    }
}

Node *node_of(lua_State *lua, int index, Arena *arena, SiltPlace place) {
    return convert(lua, lua_absindex(lua, index), &(Target){arena, place}, 0);
}

/* ---- From content to Lua ---- */

void push_number(lua_State *lua, double value) {
    if (fabs(value) < 0x1p53 && value == (double)(lua_Integer)value)
        lua_pushinteger(lua, (lua_Integer)value);
    else if (isnan(value)) lua_pushnil(lua);
    else lua_pushnumber(lua, value);
}

static void push_product_item(lua_State *lua, const SiltKeyDesc *desc, const SiltValue *item) {
    if (item->named) lua_pushstring(lua, item->text ? item->text : "");
    else if (item->material == SILT_KEEP) lua_pushliteral(lua, "keep");
    else if (item->material >= SILT_WORD)
        lua_pushstring(lua, desc->choices[item->material - SILT_WORD]);
    else push_material_name(lua, item->material);
}

static void push_product(lua_State *lua, const SiltKeyDesc *desc, const SiltValue *value) {
    if (value->count == 1) {
        push_product_item(lua, desc, value->items[0]);
        return;
    }
    sandbox_charge(lua, ENTRY_COST * (double)value->count);
    lua_newtable(lua);
    for (size_t i = 0; i < value->count; i++) {
        push_product_item(lua, desc, value->items[i]);
        lua_pushnumber(lua, value->items[i]->number);
        lua_rawset(lua, -3);
    }
}

static void push_selected(lua_State *lua, const SiltValue *selector) {
    lua_newtable(lua);
    lua_Integer count = 0;
    size_t material_count = content_material_count(engine_of(lua)->content);
    sandbox_charge(lua, (double)material_count);
    for (size_t id = 0; id < material_count; id++) {
        if (!silt_selects(selector, (SiltMaterial)id)) continue;
        push_material_name(lua, (SiltMaterial)id);
        lua_rawseti(lua, -2, ++count);
    }
}

static void push_range(lua_State *lua, const SiltValue *value) {
    lua_createtable(lua, 2, 0);
    push_number(lua, value->number);
    lua_rawseti(lua, -2, 1);
    push_number(lua, value->upper);
    lua_rawseti(lua, -2, 2);
}

static void push_items(lua_State *lua, const SiltKeyDesc *desc, const SiltValue *value) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    sandbox_charge(lua, ENTRY_COST * (double)value->count);
    lua_newtable(lua);
    for (size_t i = 0; i < value->count; i++) {
        push_value(lua, desc->type == SILT_RECORD ? &desc->members[i] : desc->item,
                   value->items[i]);
        if (desc->type == SILT_LIST) lua_rawseti(lua, -2, (lua_Integer)i + 1);
        else lua_setfield(lua, -2, value->items[i]->name);
    }
}

/* An entry of `fields` shows only the value that it starts at. */
static void push_start(lua_State *lua, const SiltValue *value) {
    if (silt_member(value, "type")->number != 0) push_material_name(lua, value->material);
    else push_number(lua, value->number);
}

void push_value(lua_State *lua, const SiltKeyDesc *desc, const SiltValue *value) {
    if (desc == engine_of(lua)->fields.key->desc->item) {
        push_start(lua, value);
        return;
    }
    bool has_default = desc->type <= SILT_CHOICE || desc->type == SILT_MAP;
    if (!value->given && !has_default) {
        lua_pushnil(lua);
        return;
    }
    char color[sizeof "#rrggbb"];
    switch (desc->type) {
    case SILT_NUMBER:
    case SILT_INTEGER:
    case SILT_CHANCE:
    case SILT_LENGTH: push_number(lua, value->number); break;
    case SILT_FLAG: lua_pushboolean(lua, value->number != 0); break;
    case SILT_CHOICE: lua_pushstring(lua, desc->choices[(int)value->number]); break;
    case SILT_RANGE: push_range(lua, value); break;
    case SILT_COLOR:
        snprintf(color, sizeof color, "#%06x", (unsigned)value->number & 0xFFFFFF);
        lua_pushstring(lua, color);
        break;
    case SILT_MATERIAL: push_material_name(lua, value->material); break;
    case SILT_PRODUCT: push_product(lua, desc, value); break;
    case SILT_SELECTOR: push_selected(lua, value); break;
    case SILT_RECORD:
    case SILT_LIST:
    case SILT_MAP: push_items(lua, desc, value); break;
    default: lua_pushstring(lua, value->text);
    }
}

static void set_text(lua_State *lua, const char *key, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

void push_tags(lua_State *lua, SiltMaterial material) {
    const SiltMaterialInfo *info = content_material_info(engine_of(lua)->content, material);
    sandbox_charge(lua, ENTRY_COST * (double)info->tag_count);
    lua_newtable(lua);
    for (size_t i = 0; i < info->tag_count; i++) {
        lua_pushstring(lua, info->tags[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, info->tags[i]);
    }
}

void push_record(lua_State *lua, SiltMaterial material) {
    const Engine *engine = engine_of(lua);
    const SiltMaterialInfo *info = content_material_info(engine->content, material);
    lua_newtable(lua);
    for (size_t i = 0; silt_key_at(engine->world, i); i++) {
        const SiltKey *key = silt_key_at(engine->world, i);
        const char *name = content_key_name(engine->content, engine->sandbox.script->pack, key);
        if (!name) continue;
        push_value(lua, key->desc, key->values[material]);
        lua_setfield(lua, -2, name);
    }
    push_material_name(lua, material);
    lua_setfield(lua, -2, "name");
    set_text(lua, "about", info->about);
    set_text(lua, "category", info->category);
    push_tags(lua, material);
    lua_setfield(lua, -2, "tags");
}
