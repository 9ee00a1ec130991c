/* Takes content through the stages of a load, and answers for it afterwards. */
#include <stdlib.h>

#include "content/checker.h"

static const Scene ONE_CELL = {.info = {.name = "",
                                        .about = "",
                                        .guide = "",
                                        .view = SILT_SIDE,
                                        .width = 1,
                                        .height = 1,
                                        .depth = 1},
                               .cell_mm = 0.5};

static const Scene *find_scene(Content *content, const char *name) {
    const NamedScene *named = scope_find(&content->scenes, NULL, name);
    if (named || content->incomplete) return named ? &named->scene : NULL;
    Guess guess = {.written = name};
    List paths = {0};
    bundled_scene_paths(content, &paths);
    for (size_t i = 0; i < paths.count; i++)
        guess_offer(&guess, path_stem(&content->arena, paths.items[i]));
    scope_offer(&content->scenes, NULL, &guess);
    fault(content, (SiltPlace){0}, guess.best ? guess_hint(&guess) : "see `silt list scenes`",
          "unknown scene \"%s\", and there is no such file", name);
    return NULL;
}

static const Scene *choose_scene(Content *content, const SiltWorldDesc *desc, const Pack *holder) {
    if (desc->test) {
        if (desc->test <= content->tests.count)
            content->test = content->tests.items[desc->test - 1];
        else if (!content->diagnostics->errors)
            fault(content, (SiltPlace){0}, NULL, "there is no test number %zu", desc->test);
        return content->test ? content->test->scene : NULL;
    }
    if (!holder) return desc->scene.path ? find_scene(content, desc->scene.path) : &ONE_CELL;
    const Scene *scene = main_scene(content, holder);
    if (scene || desc->scene.bytes) return scene ? scene : &ONE_CELL;
    if (!content->incomplete)
        fault(content, (SiltPlace){holder->path, 0, 0},
              "add a `scene` key, or name another scene and load this with --pack",
              "there is no scene here");
    return NULL;
}

static void run_stages(Content *content, const SiltWorldDesc *desc) {
    const Extension *extension = content->registry->extension;
    if (!keys_describe_packs(content)) return;
    const Pack *holder = packs_load(content, desc);
    if (content->arena.failed || !content->packs.count) return;
    if (!pack_keys_declare(content)) return;
    definitions_gather(content);
    sections_compile(content);
    if (content->arena.failed || !keys_describe_all(content) || !materials_compile(content)) return;
    if (extension && extension->derive && !extension->derive(extension->user, content))
        content->incomplete = true;
    reactions_compile(content);
    if (content->arena.failed) return;
    pairs_compile(content);
    scenes_compile(content);
    tests_compile(content);
    content->scene = choose_scene(content, desc, holder);
}

Content *content_load(const SiltWorldDesc *desc, const char *data_folder, Registry *registry,
                      Diagnostics *diagnostics) {
    size_t errors = diagnostics->errors;
    Content *content = malloc(sizeof *content);
    if (!content) {
        diagnose(diagnostics, SILT_ERROR, (SiltPlace){0}, NULL, "out of memory");
        return NULL;
    }
    *content = (Content){.registry = registry,
                         .diagnostics = diagnostics,
                         .desc = desc,
                         .loading = true,
                         .first_source = diagnostics->sources.count,
                         .declared_keys = registry->keys,
                         .materials.noun = "material",
                         .elements.noun = "element",
                         .tags.noun = "tag",
                         .pack_keys.noun = "key",
                         .reactions.noun = "reaction",
                         .hooks.noun = "hook",
                         .scenes.noun = "scene"};
    content->data_folder = arena_text(&content->arena, data_folder);
    if (content->data_folder) run_stages(content, desc);
    if (diagnostics->errors > errors) content_check_late_fields(content);
    content->loading = false;
    if (content->arena.failed || diagnostics->arena.failed)
        diagnose(diagnostics, SILT_ERROR, (SiltPlace){0}, NULL, "out of memory");
    else if (diagnostics->errors == errors && (content->incomplete || !content->scene))
        diagnose(diagnostics, SILT_ERROR, (SiltPlace){0}, NULL, "the content did not load");
    if (diagnostics->errors == errors) return content;
    content_free(content);
    return NULL;
}

void content_free(Content *content) {
    if (!content) return;
    diagnostics_drop_sources(content->diagnostics, content->first_source);
    content->registry->keys = content->declared_keys;
    arena_free(&content->arena);
    free(content);
}

bool content_has_tag(const Content *content, SiltMaterial material, const char *tag) {
    const Label *label = scope_find(&content->tags, NULL, tag);
    return label && material < content->material_count && set_has(&label->members, material);
}

size_t content_material_count(const Content *content) {
    return content->material_count;
}

const char *const *content_material_names(const Content *content) {
    return content->names;
}

const char *const *content_exact_names(const Content *content) {
    return content->exact_names;
}

int content_resolve(const Content *content, const Pack *pack, const char *name) {
    const Named *named = scope_find(&content->materials, pack, name);
    if (named && named->removal) named = named->target;
    return named ? ((const Material *)named)->id : -1;
}

int content_find_material(const Content *content, const char *name) {
    return content_resolve(content, NULL, name);
}

const SiltMaterialInfo *content_material_info(const Content *content, SiltMaterial material) {
    return material < content->material_count ? &content->by_id[material]->info : NULL;
}

const SiltRules *content_rules(const Content *content) {
    return &content->rules;
}

const Scene *content_scene(const Content *content) {
    return content->scene;
}

const Scene *content_scene_at(const Content *content, size_t index) {
    return index < content->all_scenes.count ? content->all_scenes.items[index] : NULL;
}

Arena *content_arena(Content *content) {
    return &content->arena;
}

const SiltSource *content_script(const Content *content) {
    return content->script;
}

const PackText *content_pack_text(const Content *content, size_t index) {
    return index + 1 < content->packs.count ? &((const Pack *)content->packs.items[index + 1])->text
                                            : NULL;
}

const char *content_folder_at(const Content *content, size_t index) {
    return index < content->folders.count ? content->folders.items[index] : NULL;
}

const char *content_pack_id(const Pack *pack) {
    return pack->id;
}

const SiltValue *content_read_value(Content *content, Arena *arena, const Pack *pack,
                                    const SiltKeyDesc *desc, const Node *node) {
    Checker checker = checker_for(content, pack);
    checker.arena = arena;
    const SiltValue *value = check_value(&checker, desc, node);
    if (arena->failed) fault(content, (SiltPlace){0}, NULL, "out of memory");
    return value;
}
