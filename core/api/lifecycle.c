/* Puts a world together from the kernel, the modules and the plugins, and takes it apart. */
#include <limits.h>
#include <stdlib.h>

#include "api/lifecycle.h"
#include "api/loader.h"
#include "modules/authoring/descriptors.h"
#include "modules/device/device.h"
#include "modules/endless/endless.h"
#include "modules/game/game.h"
#include "modules/history/history.h"
#include "modules/lua/script.h"
#include "modules/quest/quest.h"
#include "modules/region/region.h"
#include "modules/render/picture.h"
#include "platform/files.h"
#include "platform/machine.h"
#include "schedule/scheduler.h"
#include "world/commands.h"
#include "world/matter.h"

/* ---- The modules ---- */

static const Observer *const observers[] = {&script_observer, &history_observer, &quest_observer,
                                            &events_observer, NULL};

/* In the order in which lists show the commands. */
static bool declare_core(const SiltHost *host, void *state) {
    (void)state;
    return world_declare(host) && declare_painting_commands(host) && declare_set_command(host) &&
           load_declare(host) && region_declare(host) && declare_world_commands(host) &&
           picture_declare(host) && events_declare(host) && device_declare(host);
}

static const SiltPlugin core_plugin = {.abi = SILT_ABI,
                                       .name = "core",
                                       .views = SILT_SIDE | SILT_TOP | SILT_VOLUME,
                                       .declare = declare_core,
                                       .lint = descriptors_lint};

static bool attach_modules(SiltWorld *world) {
    world->observers = observers;
    if (!save_open(world) || !history_open(world)) return world_out_of_memory(world);
    world->core = plugins_add_built_in(world, &core_plugin);
    return world->core && plugins_add_built_in(world, &script_plugin) &&
           plugins_add_built_in(world, &quest_plugin) &&
           plugins_add_built_in(world, &endless_plugin);
}

/* ---- Opening ---- */

static void keep_source(Arena *arena, SiltSource *source) {
    if (source->path) source->path = arena_text(arena, source->path);
    if (!source->bytes) return;
    void *bytes = arena_take(arena, source->size + 1);
    source->bytes = bytes ? memcpy(bytes, source->bytes, source->size) : NULL;
}

static const char *const *kept_texts(Arena *arena, const char *const *texts, size_t count) {
    const char **copy = arena_array(arena, count, sizeof *copy);
    for (size_t i = 0; copy && i < count; i++) copy[i] = arena_text(arena, texts[i]);
    return copy;
}

static bool keep_desc(SiltWorld *world) {
    SiltWorldDesc *desc = &world->desc;
    Arena *arena = &world->arena;
    SiltSource *packs = arena_array(arena, desc->pack_count, sizeof *packs);
    for (size_t i = 0; packs && i < desc->pack_count; i++) {
        packs[i] = desc->packs[i];
        keep_source(arena, &packs[i]);
    }
    desc->packs = packs;
    keep_source(arena, &desc->scene);
    desc->plugins = kept_texts(arena, desc->plugins, desc->plugin_count);
    desc->settings = kept_texts(arena, desc->settings, desc->setting_count);
    desc->allow_read = kept_texts(arena, desc->allow_read, desc->allow_read_count);
    return !arena->failed || world_out_of_memory(world);
}

static bool choose_machine(SiltWorld *world) {
    const SiltWorldDesc *desc = &world->desc;
    if (desc->threads < 0 || desc->threads > POOL_MAX_THREADS)
        return world_fail(world, (SiltPlace){0}, "%d threads is outside the limit of 1 to %d",
                          desc->threads, POOL_MAX_THREADS);
    if (!silt_simd_supported(desc->simd))
        return world_fail(
            world, (SiltPlace){0}, "%s is not supported on this processor; the best here is %s",
            silt_simd_name(desc->simd) ? silt_simd_name(desc->simd) : "that instruction set",
            silt_simd_name(machine_best_simd()));
    world->state.threads = desc->threads ? desc->threads : machine_threads();
    world->state.simd = desc->simd ? desc->simd : machine_best_simd();
    world->pool = pool_open(world->state.threads);
    return world->pool || world_out_of_memory(world);
}

static bool load_content(SiltWorld *world) {
    char folder[PATH_ROOM];
    if (!silt_data_folder(folder, sizeof folder))
        return world_fail(world, (SiltPlace){0}, "cannot tell where Silt's content is");
    world->content = content_load(&world->desc, folder, &world->registry, &world->diagnostics);
    world->registry.carried = NULL;
    if (!world->content) return false;
    registry_close(&world->registry);
    world->save->stamp = reload_stamp(world);
    world->state.material_count = content_material_count(world->content);
    world->state.material_names = content_material_names(world->content);
    world->scene = content_scene(world->content);
    return true;
}

static void take_scene(SiltWorld *world) {
    const Scene *scene = world->scene;
    const SiltWorldDesc *desc = &world->desc;
    SiltState *state = &world->state;
    state->width = desc->width ? desc->width : scene->info.width;
    state->height = desc->height ? desc->height : scene->info.height;
    state->depth = desc->depth ? desc->depth : scene->info.depth ? scene->info.depth : 1;
    state->view = scene->info.view;
    state->boundary = scene->boundary;
    state->cell_mm = scene->cell_mm;
    state->seed = desc->has_seed ? desc->seed : scene->seed;
    state->frames = 1;
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        bool on =
            (!scene->has_systems || plugin->calls.only_draws) && plugin->info.views & state->view;
        for (size_t j = 0; j < scene->systems.count; j++) on |= scene->systems.items[j] == plugin;
        if (plugin->enabled) ((SiltParam *)plugin->enabled)->value = on;
    }
    for (size_t i = 0; i < scene->settings.count; i++) {
        const Setting *setting = scene->settings.items[i];
        setting->param->value = setting->value;
    }
}

static bool take_setting(SiltWorld *world, const char *text) {
    SiltPlace place = {"--set", 0, 0};
    const char *equals = strchr(text, '=');
    if (!equals) return world_fail(world, place, "\"%s\" is not NAME=VALUE", text);
    const char *name = arena_format(&world->arena, "%.*s", (int)(equals - text), text);
    if (!name) return world_out_of_memory(world);
    Setting setting;
    if (!content_read_setting(world->content, place, name, equals + 1, &setting)) return false;
    setting.param->value = setting.value;
    return true;
}

static bool take_settings(SiltWorld *world) {
    bool sound = true;
    for (size_t i = 0; i < world->desc.setting_count; i++)
        sound &= take_setting(world, world->desc.settings[i]);
    return sound;
}

static bool check_size(SiltWorld *world) {
    const SiltState *state = &world->state;
    int sides[] = {state->width, state->height, state->depth};
    int64_t cells = 1;
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        if (sides[i] < 1 || sides[i] > SILT_MAX_SIDE)
            return world_fail(world, (SiltPlace){0},
                              "a side of %d cells is outside the limit of 1 to 16,384", sides[i]);
        cells *= sides[i];
    }
    if (state->depth > 1 && state->view != SILT_VOLUME)
        return world_fail(world, (SiltPlace){0}, "only the volume view has a depth");
    return cells <= SILT_MAX_CELLS ||
           world_fail(world, (SiltPlace){0},
                      "%lld cells is past the limit of 2^26 (67,108,864) in all", (long long)cells);
}

static bool take_scene_keys(SiltWorld *world) {
    const List *given = &world->scene->keys;
    for (size_t i = 0; i < world->registry.scene_keys.count; i++) {
        SiltSceneKey *key = world->registry.scene_keys.items[i];
        key->value = i < given->count && given->items[i]
                         ? given->items[i]
                         : content_read_text(world->content, &world->arena, "", key->desc, NULL);
        if (!key->value) return false;
    }
    return true;
}

static bool start_plugins(SiltWorld *world) {
    if (!content_work_out_defaults(world->content)) return world_out_of_memory(world);
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        size_t errors = world->diagnostics.errors;
        if (plugin->calls.start && !plugin->calls.start(&plugin->host, plugin->state) &&
            world->diagnostics.errors == errors)
            world_fail(world, (SiltPlace){plugin->info.path, 0, 0},
                       "the plugin \"%s\" failed to start", plugin->info.name);
    }
    return world->diagnostics.errors == 0;
}

static bool allocate_cells(SiltWorld *world) {
    world->registry.fields_fixed = true;
    if (!tiles_allocate(world)) return world_out_of_memory(world);
    if (!fields_open(world)) return false;
    if (!matter_open(world) || !schedule_open(world)) return world_out_of_memory(world);
    /* The edges of a wrapping world are prepared from the start. */
    if (world->state.boundary == SILT_WRAP && !fields_commit(world)) return false;
    kinds_reset(&world->kinds);
    tiles_reset(world);
    world_configure(world);
    return true;
}

/* Checks the steps of every scene, with the files that they name. */
static bool check_steps(SiltWorld *world) {
    bool sound = true;
    for (size_t i = 0; content_scene_at(world->content, i); i++) {
        const List *steps = &content_scene_at(world->content, i)->steps;
        for (size_t j = 0; j < steps->count; j++)
            sound &= step_check(world, steps->items[j]) && files_check_step(world, steps->items[j]);
    }
    return sound && work_check_scene(world);
}

static bool open_parts(SiltWorld *world, bool (*adjust)(SiltWorld *, void *), void *user) {
    /* A save opens even if a script that it carries has a faulty tool. */
    SiltSeverity of_tools = world->registry.carried ? SILT_WARNING : SILT_ERROR;
    if (!keep_desc(world) || !choose_machine(world) || !attach_modules(world) ||
        !plugins_load(world) || !plugins_declare(world) || !load_content(world))
        return false;
    take_scene(world);
    return (!adjust || adjust(world, user)) && take_settings(world) && check_size(world) &&
           take_scene_keys(world) && start_plugins(world) &&
           content_check_late_fields(world->content) && descriptors_check(world, of_tools) &&
           allocate_cells(world) && check_steps(world) && world->diagnostics.errors == 0;
}

SiltWorld *world_open_empty(const SiltWorldDesc *desc, const struct Carried *carried,
                            bool (*adjust)(SiltWorld *, void *), void *user) {
    SiltWorld *world = calloc(1, sizeof *world);
    if (!world) {
        Diagnostics diagnostics = {.reporter = desc->reporter};
        diagnose(&diagnostics, SILT_ERROR, (SiltPlace){0}, NULL, "out of memory");
        diagnostics_free(&diagnostics);
        return NULL;
    }
    world->desc = *desc;
    world->diagnostics.reporter = desc->reporter;
    world->registry =
        (Registry){.arena = &world->arena, .diagnostics = &world->diagnostics, .carried = carried};
    lock_init(&world->lock);
    if (open_parts(world, adjust, user)) return world;
    silt_close(world);
    return NULL;
}

void silt_close(SiltWorld *world) {
    if (!world) return;
    pool_close(world->pool);
    history_close(world);
    save_close(world);
    picture_free(world);
    plugins_close(world);
    if (world->content) content_free(world->content);
    fields_free(world);
    free(world->events);
    diagnostics_free(&world->diagnostics);
    lock_destroy(&world->lock);
    arena_free(&world->arena);
    free(world);
}
