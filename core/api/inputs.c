/* Lists the files on which a world depends, so that a program can keep from replacing them. */
#include "modules/save/save.h"

typedef struct Visitor {
    void (*visit)(void *user, const char *path);
    void *user;
} Visitor;

static void tell(const Visitor *visitor, const char *path) {
    if (path && *path) visitor->visit(visitor->user, path);
}

static void tell_paths_in(const Visitor *visitor, const SiltKeyDesc *desc, const SiltValue *value) {
    if (desc->type == SILT_PATH) tell(visitor, value->text);
    if (desc->type != SILT_RECORD && desc->type != SILT_LIST && desc->type != SILT_MAP) return;
    for (size_t i = 0; i < value->count; i++)
        if (desc->type != SILT_RECORD) tell_paths_in(visitor, desc->item, value->items[i]);
        else if (value->items[i]->given) tell_paths_in(visitor, &desc->members[i], value->items[i]);
}

void silt_each_input(const SiltWorld *world, void (*visit)(void *user, const char *path),
                     void *user) {
    const Visitor visitor = {visit, user};
    for (size_t i = 0; silt_file_at(world, i); i++) tell(&visitor, silt_file_at(world, i));
    for (size_t i = 0; silt_plugin_at(world, i); i++)
        tell(&visitor, silt_plugin_at(world, i)->path);
    tell(&visitor, world->save->start_file);
    for (const Attachment *file = world->save->files.newest; file; file = file->next)
        tell(&visitor, file->path);
    for (size_t i = 0; i < world->scene->steps.count; i++) {
        const Step *step = world->scene->steps.items[i];
        tell_paths_in(&visitor, step->command->info.arguments, step->arguments);
    }
    for (size_t i = 0; i < world->registry.scene_keys.count; i++) {
        const SiltSceneKey *key = world->registry.scene_keys.items[i];
        if (key->value->given) tell_paths_in(&visitor, key->desc, key->value);
    }
}
