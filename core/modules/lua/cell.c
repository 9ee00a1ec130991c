/* Cells as hooks see them. A cell is a place, packed into a light userdata so that it takes no
 * memory; in the top view it may also name the loose material there that a hook is about. Each
 * change is noted, so that a call that fails can be taken back. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/names.h"
#include "modules/lua/engine.h"

enum { COORDINATE_BITS = 16, CHANGE_COST = 16, POUR_COST = 256, LOOK_COST = 2 /* instructions */ };

/* What a script's `members` holds by name, besides methods. Any other number is a place among the
 * fields that are used, and a light userdata is a material key. */
enum {
    MEMBER_X = -1,
    MEMBER_Y = -2,
    MEMBER_MATERIAL = -3,
    MEMBER_TAGS = -4,
    MEMBER_CATEGORY = -5,
    MEMBER_ABOUT = -6
};

void push_cell(lua_State *lua, SiltPoint cell) {
    lua_pushlightuserdata(lua, (void *)((uintptr_t)cell.y << COORDINATE_BITS | (uintptr_t)cell.x));
}

SiltPoint cell_of(lua_State *lua, int index) {
    uintptr_t bits = (uintptr_t)lua_touserdata(lua, index);
    return (SiltPoint){(int)(bits & ((1U << COORDINATE_BITS) - 1)),
                       (int)((uint32_t)bits >> COORDINATE_BITS)};
}

void push_portion(lua_State *lua, SiltPoint cell, SiltMaterial material) {
    const Engine *engine = engine_of(lua);
    if (engine->host->world->view != SILT_TOP || material == material_in(engine, cell))
        material = SILT_EMPTY;
    uint64_t place = (uint64_t)cell.y << COORDINATE_BITS | (uint64_t)cell.x;
    lua_pushlightuserdata(lua,
                          (void *)(uintptr_t)((uint64_t)material << 2 * COORDINATE_BITS | place));
}

/* The loose material that the first argument stands for, or empty. */
static SiltMaterial portion_of(lua_State *lua) {
    return (SiltMaterial)((uint64_t)(uintptr_t)lua_touserdata(lua, 1) >> 2 * COORDINATE_BITS);
}

static SiltMaterial material_of(lua_State *lua) {
    return portion_of(lua) ? portion_of(lua) : material_in(engine_of(lua), cell_of(lua, 1));
}

SiltPoint check_cell(lua_State *lua, int index) {
    if (!lua_islightuserdata(lua, index))
        luaL_error(lua, "a cell is needed here, not %s%s", luaL_typename(lua, index),
                   index == 1 ? "; call its methods with a colon, as in cell:at(0, 1)" : "");
    return cell_of(lua, index);
}

/* ---- Taking changes back ---- */

static void note(lua_State *lua, Undo undo) {
    *(Undo *)sandbox_need(lua, array_add(&engine_of(lua)->undo, sizeof undo)) = undo;
}

static bool is_cargo(const Engine *engine, const Field *field) {
    return field->shown.desc->carried && field != engine->world->material &&
           field != engine->world->kind;
}

/* Taken back in reverse: first the material, which empties the cell's fields, and then those. */
static void note_matter(lua_State *lua, SiltPoint cell, SiltMaterial material) {
    const Engine *engine = engine_of(lua);
    const List *fields = &engine->world->registry.fields;
    uint64_t in_use = word_get(
        &tile_at(&engine->world->tiles, cell.x / SILT_TILE_WIDTH, cell.y / SILT_TILE_HEIGHT)
             ->in_use);
    for (size_t i = 0; i < fields->count; i++) {
        const Field *field = fields->items[i];
        if (!(field->bit & in_use) || !is_cargo(engine, field)) continue;
        double value = silt_get(engine->world, &field->shown, cell.x, cell.y);
        if (value != field->shown.fallback)
            note(lua, (Undo){&field->shown, cell, {.value = value}});
    }
    note(lua, (Undo){engine->host->material, cell, {.value = material}});
}

void cell_note_fields(lua_State *lua, SiltPoint cell) {
    const Engine *engine = engine_of(lua);
    const List *fields = &engine->world->registry.fields;
    for (size_t i = 0; i < fields->count; i++) {
        const Field *field = fields->items[i];
        const SiltFieldDesc *desc = field->shown.desc;
        if (!desc->shaped &&
            (desc->portions || desc->part_of || desc->rides || is_cargo(engine, field)))
            note(lua, (Undo){&field->shown,
                             cell,
                             {.value = silt_get(engine->world, &field->shown, cell.x, cell.y)}});
    }
}

void cells_roll_back(Engine *engine) {
    const SiltHost *host = engine->host;
    const List *fields = &engine->world->registry.fields;
    while (engine->undo.count) {
        const Undo *undo = (const Undo *)engine->undo.items + --engine->undo.count;
        if (!undo->field) {
            host->swap_cells(host, undo->cell, undo->other);
            ticks_note_swap(engine, undo->cell, undo->other);
            continue;
        }
        host->set(host, undo->field, undo->cell.x, undo->cell.y, undo->value);
        for (size_t i = 0; undo->field == host->material && i < fields->count; i++) {
            const Field *field = fields->items[i];
            if (is_cargo(engine, field))
                host->set(host, &field->shown, undo->cell.x, undo->cell.y, field->shown.fallback);
        }
    }
}

/* ---- Methods ---- */

static int push_cell_or_nil(lua_State *lua, SiltPoint cell, int first) {
    const SiltState *world = engine_of(lua)->host->world;
    lua_Integer dx = luaL_checkinteger(lua, first), dy = luaL_checkinteger(lua, first + 1);
    if (world->boundary == SILT_WRAP) dx %= world->width, dy %= world->height;
    if (dx < -SILT_MAX_SIDE || dx > SILT_MAX_SIDE || dy < -SILT_MAX_SIDE || dy > SILT_MAX_SIDE)
        return lua_pushnil(lua), 1;
    cell = (SiltPoint){cell.x + (int)dx, cell.y + (int)dy};
    if (silt_locate(world, &cell)) push_cell(lua, cell);
    else lua_pushnil(lua);
    return 1;
}

int cell_find(lua_State *lua) {
    require_running(lua, "silt.cell");
    return push_cell_or_nil(lua, (SiltPoint){0, 0}, 1);
}

static int cell_at(lua_State *lua) {
    return push_cell_or_nil(lua, check_cell(lua, 1), 2);
}

static bool holds(const Engine *engine, SiltPoint cell, const SiltValue *selector) {
    return silt_selects(selector, material_in(engine, cell)) ||
           (engine->host->world->view == SILT_TOP && loose_amount(engine, cell, selector, 0) > 0);
}

static int cell_is(lua_State *lua) {
    SiltPoint cell = check_cell(lua, 1);
    const SiltValue *selector = selector_argument(lua, 2);
    lua_pushboolean(lua, portion_of(lua) ? silt_selects(selector, portion_of(lua))
                                         : holds(engine_of(lua), cell, selector));
    return 1;
}

static int cell_count(lua_State *lua) {
    SiltPoint cell = check_cell(lua, 1);
    const SiltValue *selector = selector_argument(lua, 2);
    int count = 0;
    sandbox_charge(lua, 8 * LOOK_COST);
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            count += (dx || dy) &&
                     holds(engine_of(lua), (SiltPoint){cell.x + dx, cell.y + dy}, selector);
    lua_pushinteger(lua, count);
    return 1;
}

static int cell_amount(lua_State *lua) {
    SiltPoint cell = check_cell(lua, 1);
    const SiltValue *selector = lua_isnoneornil(lua, 2) ? NULL : selector_argument(lua, 2);
    sandbox_charge(lua, CHANGE_COST);
    lua_pushnumber(lua, loose_amount(engine_of(lua), cell, selector, portion_of(lua)));
    return 1;
}

static bool pour(lua_State *lua, SiltPoint cell, SiltMaterial material, double amount) {
    if (engine_of(lua)->host->world->view != SILT_TOP) return false;
    sandbox_charge(lua, POUR_COST);
    cell_note_fields(lua, cell);
    return loose_pour(engine_of(lua), cell, material, amount);
}

static int cell_add(lua_State *lua) {
    SiltPoint cell = check_cell(lua, 1);
    SiltMaterial material = material_argument(lua, 2);
    double amount = luaL_checknumber(lua, 3);
    if (!isfinite((float)amount)) return luaL_error(lua, "an amount must be a finite number of mm");
    if (pour(lua, cell, material, amount)) return 0;
    return luaL_error(lua,
                      "only a liquid, powder or gas in the top view has an amount; for \"%s\" "
                      "here, call cell:become(name)",
                      engine_of(lua)->host->world->material_names[material]);
}

static int cell_become(lua_State *lua) {
    Engine *engine = engine_of(lua);
    SiltPoint cell = check_cell(lua, 1);
    SiltMaterial material = material_argument(lua, 2), was = material_in(engine, cell);
    sandbox_charge(lua, CHANGE_COST);
    /* In the top view a loose material turns mm for mm, and a solid is as good as one. */
    SiltMaterial portion = portion_of(lua);
    double amount = portion ? loose_amount(engine, cell, NULL, portion) : 1;
    if (portion) pour(lua, cell, portion, -amount);
    bool poured = material != SILT_EMPTY && pour(lua, cell, material, amount);
    if (portion && (poured || material == SILT_EMPTY)) return 0;
    if (poured) material = SILT_EMPTY;
    if (material == was) return 0;
    note_matter(lua, cell, was);
    engine->host->become(engine->host, cell.x, cell.y, material, SILT_REACTED);
    ticks_note_become(engine, cell);
    return 0;
}

static int cell_swap(lua_State *lua) {
    Engine *engine = engine_of(lua);
    SiltPoint cell = check_cell(lua, 1), other = check_cell(lua, 2);
    sandbox_charge(lua, CHANGE_COST);
    note(lua, (Undo){NULL, cell, {.other = other}});
    engine->host->swap_cells(engine->host, cell, other);
    ticks_note_swap(engine, cell, other);
    return 0;
}

/* ---- Members ---- */

static const char *const labels[] = {"tags", "category", "about", NULL}; /* from MEMBER_TAGS down */

/* The members that a field or key of the same name hides. Pushes nothing if there is none. */
static bool push_last_resort(lua_State *lua, const char *name) {
    for (const luaL_Reg *sense = cell_senses; sense->name; sense++)
        if (strcmp(name, sense->name) == 0) return lua_pushcfunction(lua, sense->func), true;
    for (int i = 0; labels[i]; i++)
        if (strcmp(name, labels[i]) == 0) return lua_pushinteger(lua, MEMBER_TAGS - i), true;
    return false;
}

static int refuse_member(lua_State *lua, const char *name) {
    const Engine *engine = engine_of(lua);
    Guess guess = {.written = name};
    for (lua_pushnil(lua); lua_next(lua, lua_upvalueindex(1)); lua_pop(lua, 1))
        if (lua_isfunction(lua, -1)) guess_offer(&guess, lua_tostring(lua, -2));
    guess_offer(&guess, "material");
    for (size_t i = 0; silt_key_at(engine->world, i); i++)
        guess_offer(&guess, silt_key_at(engine->world, i)->desc->name);
    for (const luaL_Reg *sense = cell_senses; sense->name; sense++)
        guess_offer(&guess, sense->name);
    for (int i = 0; labels[i]; i++) guess_offer(&guess, labels[i]);
    const char *hint = field_scope_hint(engine, engine->sandbox.script->pack, &guess);
    return luaL_error(lua, "a cell has no field named \"%s\"; %s", name,
                      hint ? hint : "declare it under the material's `fields`");
}

/* Pushes what the name at index 2 means in the running script's pack. */
static void find_member(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return;
    lua_pop(lua, 1);
    Engine *engine = engine_of(lua);
    const char *text = luaL_checkstring(lua, 2);
    const SiltKey *key = NULL;
    const SiltField *field = field_scope_member(engine, engine->sandbox.script->pack, text, &key);
    if (field && !field->desc->derived) {
        ptrdiff_t index = cell_fields_use(engine, field);
        if (index < 0) sandbox_need(lua, NULL);
        lua_pushinteger(lua, index);
    } else if (key) {
        lua_pushlightuserdata(lua, (void *)key);
    } else if (field) {
        luaL_error(lua, "a cell's \"%s\" is not a number that a script can use", text);
    } else if (!push_last_resort(lua, text)) {
        refuse_member(lua, text);
    }
}

/* The same, from what the script has looked up before; returns the type of what it pushed. */
static int push_member(lua_State *lua) {
    Script *script = engine_of(lua)->sandbox.script;
    if (!script->members) script->members = new_reference_table(lua);
    push_reference(lua, script->members);
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, -2);
    if (type != LUA_TNIL) return type;
    lua_pop(lua, 1);
    find_member(lua);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, -4);
    return lua_type(lua, -1);
}

static double read_field(lua_State *lua, const SiltField *field, SiltPoint cell) {
    const SiltWorld *world = engine_of(lua)->world;
    if (!field->desc->shaped) return silt_get(world, field, cell.x, cell.y);
    field_fetch((const Field *)field, false);
    double value = field_sample(world, (const Field *)field, cell);
    if (isnan(value))
        luaL_error(lua, "the field \"%s\" has no one value for a cell", field->desc->name);
    return value;
}

static void push_field(lua_State *lua, const SiltField *field, SiltPoint cell) {
    double value = read_field(lua, field, cell);
    char color[sizeof "#rrggbb"];
    switch (field_holds(field)) {
    case HOLDS_NUMBER: push_number(lua, value); break;
    case HOLDS_MATERIAL: push_material_name(lua, (SiltMaterial)value); break;
    case HOLDS_COLOR:
        snprintf(color, sizeof color, "#%06x",
                 value == color_as_held(0) ? 0 : (unsigned)value & 0xFFFFFF);
        lua_pushstring(lua, value == 0 ? NULL : color);
    }
}

static void push_label(lua_State *lua, lua_Integer member) {
    SiltMaterial material = material_of(lua);
    const SiltMaterialInfo *info = content_material_info(engine_of(lua)->content, material);
    if (member == MEMBER_TAGS) push_tags(lua, material);
    else lua_pushstring(lua, member == MEMBER_ABOUT ? info->about : info->category);
}

static int read_member(lua_State *lua) {
    int type = push_member(lua);
    if (type == LUA_TFUNCTION) return 1;
    const Engine *engine = engine_of(lua);
    SiltPoint cell = cell_of(lua, 1);
    if (type == LUA_TLIGHTUSERDATA) {
        const SiltKey *key = lua_touserdata(lua, -1);
        push_value(lua, key->desc, key->values[material_of(lua)]);
        return 1;
    }
    lua_Integer member = lua_tointeger(lua, -1);
    if (member >= 0) {
        push_field(lua, engine->fields.used.items[member], cell);
    } else if (member <= MEMBER_TAGS) {
        push_label(lua, member);
    } else if (member == MEMBER_MATERIAL) {
        push_material_name(lua, material_of(lua));
    } else {
        lua_pushinteger(lua, member == MEMBER_X ? cell.x : cell.y);
    }
    return 1;
}

static double color_argument(lua_State *lua, int index) {
    if (lua_isnil(lua, index)) return 0;
    size_t length = 0;
    const char *text =
        lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : "";
    if (text[0] != '#' || (length != sizeof "#rgb" - 1 && length != sizeof "#rrggbb" - 1) ||
        strspn(text + 1, "0123456789abcdefABCDEF") != length - 1)
        luaL_error(lua, "a cell's \"%s\" must be a colour such as \"#ff8800\", or nil, not %s",
                   lua_tostring(lua, 2), push_text_of(lua, index));
    unsigned long color = strtoul(text + 1, NULL, 16);
    if (length == sizeof "#rgb" - 1)
        color = ((color & 0xF00) << 8 | (color & 0xF0) << 4 | (color & 0xF)) * 0x11;
    return color_as_held((double)color);
}

static double value_for(lua_State *lua, const SiltField *field) {
    Holds holds = field_holds(field);
    if (holds == HOLDS_COLOR) return color_argument(lua, 3);
    if (holds == HOLDS_MATERIAL && !field_is_settable(field))
        luaL_error(lua, "a cell's \"%s\" cannot be set", lua_tostring(lua, 2));
    if (holds == HOLDS_MATERIAL) return lua_isnil(lua, 3) ? SILT_EMPTY : material_argument(lua, 3);
    double value = lua_type(lua, 3) == LUA_TNUMBER ? lua_tonumber(lua, 3) : NAN;
    if (!isfinite((float)value))
        luaL_error(lua, "a cell's \"%s\" must be a finite number, not %s", lua_tostring(lua, 2),
                   push_text_of(lua, 3));
    return value;
}

static int write_member(lua_State *lua) {
    lua_Integer member = push_member(lua) == LUA_TNUMBER ? lua_tointeger(lua, -1) : MEMBER_X;
    if (member < 0)
        return luaL_error(lua, "a cell's \"%s\" cannot be set%s", lua_tostring(lua, 2),
                          member == MEMBER_MATERIAL ? "; call cell:become(name)" : "");
    const Engine *engine = engine_of(lua);
    double value = value_for(lua, engine->fields.used.items[member]);
    SiltPoint cell = cell_of(lua, 1);
    const SiltField *field = field_home(engine->world, engine->fields.used.items[member], cell);
    if (!field) return 0;
    if (field->desc->shaped)
        return luaL_error(lua, "a cell's \"%s\" cannot be set; give the command `set` a shape",
                          lua_tostring(lua, 2));
    sandbox_charge(lua, CHANGE_COST);
    double before = silt_get(engine->world, field, cell.x, cell.y);
    note(lua, (Undo){field, cell, {.value = before}});
    engine->host->set(engine->host, field, cell.x, cell.y,
                      field_nearest((const Field *)field, before, value));
    return 0;
}

void cell_open(lua_State *lua) {
    static const luaL_Reg methods[] = {{"at", cell_at},       {"is", cell_is},
                                       {"count", cell_count}, {"become", cell_become},
                                       {"swap", cell_swap},   {"amount", cell_amount},
                                       {"add", cell_add},     {NULL, NULL}};
    static const luaL_Reg access[] = {
        {"__index", read_member}, {"__newindex", write_member}, {NULL, NULL}};
    static const char *const facts[] = {"x", "y", "material"};
    push_cell(lua, (SiltPoint){0, 0});
    lua_newtable(lua);
    luaL_newlib(lua, methods);
    for (int member = MEMBER_X; member >= MEMBER_MATERIAL; member--) {
        lua_pushinteger(lua, member);
        lua_setfield(lua, -2, facts[MEMBER_X - member]);
    }
    luaL_setfuncs(lua, access, 1);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
