/* The built-in plugin through which Lua joins a world. */
#include <stdlib.h>

#include "modules/lua/engine.h"

static const SiltField *find_field(void *engine, const char *name) {
    return field_scope_find(engine, NULL, name, false);
}

static bool declare(const SiltHost *host, void *state) {
    Engine *engine = state;
    engine->host = host;
    engine->world = world_of(host);
    engine->extension =
        (Extension){engine, loading_run_script, loading_derive, field_scope_name, find_field};
    plugin_of(host)->declares_content = true;
    engine->world->registry.extension = &engine->extension;
    engine->world->lua = engine;
    lock_init(&engine->queue_lock);
    return hooks_declare(engine) && cell_fields_declare(engine) && ticks_declare(engine) &&
           loose_declare(engine);
}

static int show_size(lua_State *lua) {
    const Engine *engine = engine_of(lua);
    push_reference(lua, engine->silt);
    lua_pushinteger(lua, engine->host->world->width);
    lua_setfield(lua, -2, "width");
    lua_pushinteger(lua, engine->host->world->height);
    lua_setfield(lua, -2, "height");
    return 0;
}

static bool start(const SiltHost *host, void *state) {
    (void)host;
    Engine *engine = state;
    cell_fields_start(engine);
    hooks_start(engine);
    loose_start(engine);
    return field_clauses_start(engine) && ticks_start(engine) &&
           (!engine->silt || sandbox_run_trusted(engine, show_size, NULL));
}

static void configure(const SiltHost *host, void *state) {
    (void)host;
    Engine *engine = state;
    hooks_configure(engine);
    loose_configure(engine);
    engine->ticks.system->idle = !engine->kinds[KIND_TICK].shown.present;
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    Engine *engine = state;
    engine->queue.count = 0;
    /* A chain that clears the world must not revive the hooks that were stopped to end it. */
    for (size_t i = 0; i < engine->routines.count && !engine->flushing; i++)
        ((Routine *)engine->routines.items[i])->off = false;
    saving_clear(engine);
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    Engine *engine = state;
    sandbox_close(&engine->sandbox);
    cell_fields_free(&engine->fields);
    for (size_t i = 0; i < engine->scripts.count; i++)
        arena_free(&((Script *)engine->scripts.items[i])->selector_memory);
    arena_free(&engine->deferred_memory);
    free(engine->first_state.bytes);
    free(engine->queue.items);
    free(engine->batch.items);
    free(engine->deferred.items);
    free(engine->undo.items);
    free(engine->tracks.places.items);
    lock_destroy(&engine->queue_lock);
}

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    saving_write(state, writer);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    (void)host;
    return saving_read(state, bytes, size);
}

static void explain(const SiltHost *host, void *state, SiltMaterial material,
                    const SiltWriter *writer) {
    const Engine *engine = state;
    const SiltValue *fields = engine->fields.key->values[material];
    for (size_t i = 0; i < fields->count; i++) {
        const SiltValue *item = fields->items[i];
        host->print(writer, "keeps the field %s, at first ", item->name);
        if (engine->fields.slot_names[material][i]->holds_material)
            host->print(writer, "%s", host->world->material_names[item->material]);
        else host->print(writer, "%g", item->number);
        host->print(writer, " (%s:%d)\n", fields->place.file, fields->place.line);
    }
    for (size_t kind = 0; kind < engine->kind_count; kind++) {
        int id = engine->kinds[kind].ids[material];
        if (!id) continue;
        const Routine *routine = engine->routines.items[id - 1];
        const SiltValue *hook = engine->hooks_key->values[material]->items[kind];
        host->print(writer, "calls the %s hook \"%s\"", engine->hook_members[kind].name,
                    routine->name);
        if (kind == KIND_TICK && hook->items[1]->number > 1)
            host->print(writer, " every %.0f ticks", hook->items[1]->number);
        host->print(writer, " (%s:%d)\n", routine->place.file, routine->place.line);
    }
}

const SiltPlugin script_plugin = {
    .abi = SILT_ABI,
    .name = "script",
    .about = "Lua scripts, their hooks, and the fields that materials declare.",
    .views = SILT_SIDE | SILT_TOP | SILT_VOLUME,
    .state_size = sizeof(Engine),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = stop,
    .save = save,
    .load = load,
    .explain = explain,
};
