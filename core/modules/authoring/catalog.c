/* Tells programs what is in the loaded content. */

#include "base/text.h"
#include "content/checker.h"
#include "modules/authoring/rules.h"
#include "world/world.h"

static void *item_at(const List *list, size_t index) {
    return index < list->count ? list->items[index] : NULL;
}

const SiltTestInfo *silt_test_at(const SiltWorld *world, size_t index) {
    const Test *test = item_at(&world->content->tests, index);
    return test ? &test->info : NULL;
}

const char *silt_file_at(const SiltWorld *world, size_t index) {
    return item_at(&world->content->files, index);
}

const SiltSceneInfo *silt_scene(const SiltWorld *world) {
    return &world->scene->info;
}

const SiltKeyDesc *silt_content_keys(const SiltWorld *world) {
    return &world->content->keys.file;
}

bool silt_reacts(const SiltWorld *world, SiltMaterial first, SiltMaterial second) {
    const Content *content = world->content;
    const SiltMaterial pair[2] = {first, second};
    for (const SiltMatch *match = silt_matches(&content->rules, first, second);
         match && match->rule; match++)
        if (!rule_never_fires(content, match->rule) && !match_spared_by(content, match, pair))
            return true;
    return false;
}

/* ---- Reactions ---- */

/* As it was written; `bare` leaves off the outermost brackets. */
static const char *in_words(Content *content, const Node *node, bool bare, const char *fallback) {
    if (!node) return fallback;
    if (node->kind == NODE_SCALAR) return node->text;
    Text text = {0};
    SiltWriter writer = text_writer(&text);
    node_write(node, &writer);
    if (bare && text.size >= 2) text.bytes[text.size - 1] = '\0';
    const char *words = text_keep(&text, &content->arena);
    return words + (bare && words[0]);
}

const SiltReactionInfo *reaction_info(Content *content, const SiltRule *rule) {
    Reaction *reaction = (Reaction *)rule;
    SiltReactionInfo *info = &reaction->info;
    if (info->name) return info;
    const Slot *slots = reaction->slots;
    const Named *named = reaction->named;
    *info = (SiltReactionInfo){
        .a = in_words(content, slots[RULE_A].node, false, rule->record->items[RULE_A]->text),
        .b = in_words(content, slots[RULE_B].node, false, rule->record->items[RULE_B]->text),
        .becomes = in_words(content, slots[RULE_BECOMES].node, true, "keep, keep"),
        .when = in_words(content, slots[RULE_WHEN].node, true, ""),
        .pack = named->pack->id,
        .chance = rule->chance,
        .place = rule->place};
    info->name = named->name ? scope_report_name(content, &content->reactions, named)
                             : arena_format(&content->arena, "%s + %s", info->a, info->b);
    if (!info->name) info->name = info->a;
    return info;
}

const SiltReactionInfo *silt_reaction_at(const SiltWorld *world, size_t index) {
    const SiltRules *rules = &world->content->rules;
    return index < rules->count ? reaction_info(world->content, rules->all[index]) : NULL;
}

/* ---- Scenes ---- */

static void list_bundled_scene(Content *content, const char *path) {
    List files = {0};
    size_t watched = content->files.count;
    files_gather(content, &(SiltSource){.path = path}, &files);
    content->files.count = watched;
    content->incomplete = false;
    const File *file = item_at(&files, 0);
    for (size_t i = 0; file && i < file->documents.count; i++) {
        const Node *node = node_find(file->documents.items[i], "scene");
        Checker checker = checker_for(content, NULL);
        const Node **members = node ? spread_members(&checker, &content->keys.scene, node) : NULL;
        SiltSceneInfo *info = members ? arena_take(&content->arena, sizeof *info) : NULL;
        if (!info) continue;
        *info = (SiltSceneInfo){.name = path_stem(&content->arena, path), .place = node->place};
        check_scene_info(&checker, members, info);
        info->is_quest = node_find_given(node, "quest") != NULL;
        list_add(&content->arena, &content->listed_scenes, info);
    }
}

/* A loaded scene takes the place of a bundled one with its name, here as when it is opened. */
static void list_loaded_scene(Content *content, NamedScene *scene) {
    List *listed = &content->listed_scenes;
    if (scope_find(&content->scenes, NULL, scene->named.name) != scene) return;
    for (size_t i = 0; i < listed->count; i++) {
        if (!names_match(((const SiltSceneInfo *)listed->items[i])->name, scene->named.name))
            continue;
        listed->items[i] = &scene->scene.info;
        return;
    }
    list_add(&content->arena, listed, &scene->scene.info);
}

const SiltSceneInfo *silt_scene_at(SiltWorld *world, size_t index) {
    Content *content = world->content;
    if (!content->scenes_listed) {
        List paths = {0};
        content->scenes_listed = true;
        bundled_scene_paths(content, &paths);
        for (size_t i = 0; i < paths.count; i++) list_bundled_scene(content, paths.items[i]);
        for (size_t i = 0; i < content->scenes.all.count; i++)
            list_loaded_scene(content, content->scenes.all.items[i]);
    }
    return item_at(&content->listed_scenes, index);
}
