/* Gathers files into packs, and puts the packs in the order that their `requires` asks for. */
#include <stdlib.h>

#include "content/checker.h"
#include "platform/files.h"

static const char BASE_ID[] = "base";
static const char LONE_ID[] = "local";

typedef struct Gathering {
    Content *content;
    List packs; /* in the order given */
    bool from_user_folder;
    const PackText *carried; /* the one being added */
} Gathering;

static Pack *add_source(Gathering *gathering, const SiltSource *source);

/* `pack: kitchen` is short for `pack: {id: kitchen}`. */
static const Node *id_of(const Node *header) {
    return header->kind == NODE_SCALAR ? header : node_find(header, "id");
}

static Pack *find_pack(const Gathering *gathering, const char *id) {
    for (size_t i = 0; i < gathering->packs.count; i++) {
        Pack *pack = gathering->packs.items[i];
        if (pack->header && !pack->replaced && names_match(pack->id, id)) return pack;
    }
    return NULL;
}

/* Of a pack that a save carried and its copy on disk, the later gives way. */
static void give_way(Pack *later, Pack *earlier) {
    later->replaced = true;
    earlier->text.of_scene = true;
}

static void take_header(Gathering *gathering, Pack *pack, const Node *header) {
    Content *content = gathering->content;
    Checker checker = checker_for(content, NULL);
    if (pack->header) {
        refuse(&checker, header, "a pack has one `pack` key",
               "duplicate key \"pack\", first given at %s:%d", pack->header->place.file,
               pack->header->place.line);
        return;
    }
    const Node *id = id_of(header);
    check_value(&checker, &content->keys.pack, header);
    if (!id || node_is_blank(id) || !name_is_valid(content, id, "pack")) return;
    /* A pack named outright stands in for its copy in the user's folder. */
    Pack *twin = find_pack(gathering, id->text);
    if (twin && twin->from_user_folder && !pack->from_user_folder) twin->replaced = true;
    else if (twin && (twin->carried || pack->carried)) give_way(pack, twin);
    else if (twin)
        refuse(&checker, id, "give one of the two another id",
               "duplicate pack \"%s\", first loaded from %s", id->text, twin->path);
    pack->id = pack->text.id = id->text;
    pack->header = header;
}

static void take_file(Gathering *gathering, Pack *pack, File *file) {
    Content *content = gathering->content;
    Checker checker = checker_for(content, pack);
    file->pack = pack;
    list_add(&content->arena, &pack->text.files, &file->text);
    for (size_t i = 0; i < file->documents.count; i++) {
        const Node **parts =
            spread_members(&checker, &content->keys.file, file->documents.items[i]);
        if (!parts || !list_add(&content->arena, &pack->parts, parts)) continue;
        if (parts[TOP_PACK]) take_header(gathering, pack, parts[TOP_PACK]);
        if (pack->carried) parts[TOP_SCENE] = parts[TOP_SCENES] = parts[TOP_TESTS] = NULL;
        for (size_t key = 0; key < TOP_SCENE; key++) pack->text.defines |= parts[key] != NULL;
        for (size_t k = 0; k < content->registry->sections.count; k++)
            pack->text.defines |= parts[TOP_KEYS + k] != NULL;
    }
    /* A misspelt top-level key hides whatever is defined under it. */
    if (checker.faults) content->incomplete = true;
}

/* Where other packs have taken every file, gives the last of those instead. */
static Pack *make_pack(Gathering *gathering, const char *path, const List *files) {
    Arena *arena = &gathering->content->arena;
    Pack *pack = NULL;
    Pack *holder = NULL;
    for (size_t i = 0; i < files->count; i++) {
        File *file = files->items[i];
        if (file->pack) holder = file->pack;
        if (file->pack) continue;
        if (!pack) {
            pack = arena_take(arena, sizeof *pack);
            if (!pack || !list_add(arena, &gathering->packs, pack)) return NULL;
            *pack = (Pack){.id = LONE_ID,
                           .path = path_beside(arena, NULL, path ? path : file->path),
                           .from_user_folder = gathering->from_user_folder,
                           .carried = gathering->carried};
            pack->text = (PackText){.path = pack->path, .of_scene = pack->carried != NULL};
        }
        take_file(gathering, pack, file);
    }
    return pack ? pack : holder;
}

static bool holds_several_packs(const List *files) {
    const Node *first = NULL;
    for (size_t i = 0; i < files->count; i++) {
        const List *documents = &((const File *)files->items[i])->documents;
        for (size_t k = 0; k < documents->count; k++) {
            const Node *header = node_find(documents->items[k], "pack");
            const Node *id = header ? id_of(header) : NULL;
            if (id && first && !names_match(id->text, first->text)) return true;
            if (id) first = id;
        }
    }
    return false;
}

static Pack *add_each_in(Gathering *gathering, const char *folder) {
    List paths = {0};
    Pack *last = NULL;
    folder_list(gathering->content, folder, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        List files = {0};
        SiltSource source = {.path = paths.items[i]};
        files_gather(gathering->content, &source, &files);
        if (files.count) last = add_source(gathering, &source);
    }
    return last;
}

static Pack *add_source(Gathering *gathering, const SiltSource *source) {
    Content *content = gathering->content;
    List files = {0};
    if (!files_gather(content, source, &files)) return NULL;
    bool folder = !source->bytes && source->path && path_is_folder(source->path);
    if (folder && !files.count)
        fault(content, (SiltPlace){source->path, 0, 0}, NULL,
              "this folder holds no .yaml or .yml file");
    if (folder && holds_several_packs(&files)) return add_each_in(gathering, source->path);
    return make_pack(gathering, source->path, &files);
}

static void add_base(Gathering *gathering) {
    static const char *const FOLDERS[] = {"materials", "reactions"};
    Content *content = gathering->content;
    List files = {0};
    for (size_t i = 0; i < sizeof FOLDERS / sizeof *FOLDERS; i++) {
        SiltSource source = {
            .path = arena_format(&content->arena, "%s/%s", content->data_folder, FOLDERS[i])};
        files_gather(content, &source, &files);
    }
    Pack *base = make_pack(gathering, content->data_folder, &files);
    if (base && !base->header) {
        base->id = BASE_ID;
        base->header = node_scalar(&content->arena, BASE_ID, (SiltPlace){base->path, 0, 0});
    }
    if (!base && !content->incomplete)
        fault(content, (SiltPlace){content->data_folder, 0, 0}, NULL, "the base pack is missing");
}

static void add_user_packs(Gathering *gathering) {
    char folder[PATH_ROOM];
    gathering->from_user_folder = true;
    if (folder_of_user("packs", folder)) add_each_in(gathering, folder);
    gathering->from_user_folder = false;
}

static void add_carried(Gathering *gathering, const Carried *carried) {
    for (size_t i = 0; i < carried->packs.count; i++) {
        const PackText *text = gathering->carried = carried->packs.items[i];
        List files = {0};
        for (size_t k = 0; k < text->files.count; k++)
            files_gather(gathering->content, text->files.items[k], &files);
        make_pack(gathering, text->path, &files);
    }
    gathering->carried = NULL;
}

static bool same_text(const List *first, const List *second) {
    for (size_t i = 0; first->count == second->count && i < first->count; i++) {
        const SiltSource *a = first->items[i], *b = second->items[i];
        if (!a->bytes || !b->bytes || a->size != b->size ||
            memcmp(a->bytes, b->bytes, a->size) != 0)
            return false;
    }
    return first->count == second->count;
}

/* A lone file has no id, so its carried copy is known by its text. */
static void drop_lone_copies(const Gathering *gathering) {
    for (size_t i = 0; i < gathering->packs.count; i++) {
        Pack *later = gathering->packs.items[i];
        for (size_t k = 0; k < i && !later->header; k++) {
            Pack *earlier = gathering->packs.items[k];
            if (!earlier->carried != !later->carried &&
                same_text(&earlier->text.files, &later->text.files))
                give_way(later, earlier);
        }
    }
}

void bundled_scene_paths(Content *content, List *paths) {
    const char *folder = arena_format(&content->arena, "%s/scenes", content->data_folder);
    List entries = {0};
    if (folder) folder_list(content, folder, &entries);
    for (size_t i = 0; i < entries.count; i++)
        if (!path_is_folder(entries.items[i])) list_add(&content->arena, paths, entries.items[i]);
}

const char *bundled_scene_path(Content *content, const char *name) {
    List paths = {0};
    bundled_scene_paths(content, &paths);
    for (size_t i = 0; i < paths.count; i++)
        if (names_match(path_stem(&content->arena, paths.items[i]), name)) return paths.items[i];
    return NULL;
}

static bool some_pack_names_scene(const Gathering *gathering, const char *name) {
    for (size_t i = 0; i < gathering->packs.count; i++) {
        const Pack *pack = gathering->packs.items[i];
        for (size_t k = 0; k < pack->parts.count && !pack->replaced; k++) {
            const Node *scenes = part_of(pack, k, TOP_SCENES);
            if (scenes && node_find(scenes, name)) return true;
        }
    }
    return false;
}

static Pack *add_bundled_scene(Gathering *gathering, const char *name) {
    const char *path = some_pack_names_scene(gathering, name)
                           ? NULL
                           : bundled_scene_path(gathering->content, name);
    return path ? add_source(gathering, &(SiltSource){.path = path}) : NULL;
}

static Pack *add_scene(Gathering *gathering, const SiltSource *scene) {
    if (scene->bytes || strchr(scene->path, '/')) return add_source(gathering, scene);
    bool exists = file_facts(scene->path).kind != FILE_ABSENT;
    if (exists && !path_is_folder(scene->path)) return add_source(gathering, scene);
    /* A folder that merely shares a bundled scene's name, such as one for its pictures, yields. */
    List files = {0};
    if (exists) files_gather(gathering->content, scene, &files);
    Pack *bundled = files.count ? NULL : add_bundled_scene(gathering, scene->path);
    if (bundled) return bundled;
    bool named = some_pack_names_scene(gathering, scene->path);
    return exists || (strchr(scene->path, '.') && !named) ? add_source(gathering, scene) : NULL;
}

/* A test may name a bundled scene, which is otherwise not read. */
static void add_scenes_of_tests(Gathering *gathering, const Pack *pack) {
    for (size_t i = 0; i < pack->parts.count; i++) {
        const Node *tests = part_of(pack, i, TOP_TESTS);
        for (size_t k = 0; tests && k < node_each_count(tests); k++) {
            const Node *scene = node_find(node_each(tests, k), "scene");
            if (scene && scene->text[0]) add_bundled_scene(gathering, scene->text);
        }
    }
}

static void place_pack(Gathering *gathering, Pack *pack);

static void refuse_requirement(const Gathering *gathering, const Pack *pack, const Node *id) {
    Guess guess = {.written = id->text};
    for (size_t i = 0; i < gathering->packs.count; i++)
        guess_offer(&guess, ((const Pack *)gathering->packs.items[i])->id);
    if (!gathering->content->incomplete)
        fault(gathering->content, id->place,
              guess.best ? guess_hint(&guess)
                         : "load it with --pack, or put it in your pack folder",
              "pack \"%s\" requires \"%s\", which is not loaded", pack->id, id->text);
}

/* Gives false if it is not there to be had. */
static bool require(Gathering *gathering, Pack *pack, const Node *id) {
    Pack *needed = find_pack(gathering, id->text);
    if (!needed) {
        refuse_requirement(gathering, pack, id);
        return false;
    }
    if (needed->visiting)
        return fault(gathering->content, id->place, NULL,
                     "`requires` makes a cycle: \"%s\" requires \"%s\", which needs it first",
                     pack->id, needed->id);
    place_pack(gathering, needed);
    for (size_t i = 1; needed->sees && i <= needed->order; i++) pack->sees[i] |= needed->sees[i];
    return true;
}

static void place_pack(Gathering *gathering, Pack *pack) {
    Content *content = gathering->content;
    if (pack->order || pack->replaced) return;
    if (pack->header) pack->sees = arena_take(&content->arena, gathering->packs.count + 1);
    const Node *needs = pack->sees ? node_find_given(pack->header, "requires") : NULL;
    pack->visiting = true;
    bool met = true;
    for (size_t i = 0; needs && i < node_each_count(needs); i++)
        met &= require(gathering, pack, node_each(needs, i));
    if (!met) content->incomplete = true;
    pack->visiting = false;
    if (!list_add(&content->arena, &content->packs, pack)) return;
    pack->order = content->packs.count;
    if (!pack->sees) return;
    pack->sees[pack->order] = true;
    if (!needs) pack->sees[1] = true;
}

const Pack *packs_load(Content *content, const SiltWorldDesc *desc) {
    Gathering gathering = {.content = content};
    add_base(&gathering);
    if (!gathering.packs.count) return NULL;
    const Carried *carried = content->registry->carried;
    if (carried && carried->exact) add_carried(&gathering, carried);
    else if (!desc->no_user_folders) add_user_packs(&gathering);
    for (size_t i = 0; i < desc->pack_count; i++) {
        const SiltSource *source = &desc->packs[i];
        bool loaded = !source->bytes && source->path &&
                      file_facts(source->path).kind == FILE_ABSENT &&
                      find_pack(&gathering, source->path);
        if (!loaded) add_source(&gathering, source);
    }
    if (carried && !carried->exact) add_carried(&gathering, carried);
    bool asked = desc->scene.path || desc->scene.bytes;
    Pack *holder = asked ? add_scene(&gathering, &desc->scene) : NULL;
    if (holder) holder->text.of_scene = true;
    if (carried) drop_lone_copies(&gathering);
    for (size_t i = 0; i < gathering.packs.count; i++)
        add_scenes_of_tests(&gathering, gathering.packs.items[i]);
    for (size_t i = 0; i < gathering.packs.count; i++)
        place_pack(&gathering, gathering.packs.items[i]);
    return holder;
}
