/* Loaded content, as the files of this folder see it. */
#ifndef SILT_MODEL_H
#define SILT_MODEL_H

#include "base/names.h"
#include "base/table.h"
#include "content/carried.h"
#include "content/extend.h"

/* ---- Sets of materials ---- */

enum { SET_WORDS = SILT_MAX_MATERIALS / 64 };

typedef struct Set {
    uint64_t words[SET_WORDS];
} Set;

static inline bool set_has(const Set *set, size_t id) {
    return set->words[id / 64] >> (id % 64) & 1;
}

static inline void set_add(Set *set, size_t id) {
    set->words[id / 64] |= (uint64_t)1 << (id % 64);
}

/* The first member from `id` on, or SILT_MAX_MATERIALS. */
static inline size_t set_next(const Set *set, size_t id) {
    for (; id < SILT_MAX_MATERIALS; id = (id | 63) + 1) {
        uint64_t rest = set->words[id / 64] >> (id % 64);
        if (rest) return id + (size_t)__builtin_ctzll(rest);
    }
    return SILT_MAX_MATERIALS;
}

#define FOR_EACH_IN(id, set)                                                                       \
    for (size_t id = set_next(set, 0); (id) < SILT_MAX_MATERIALS; (id) = set_next(set, (id) + 1))

/* What a selector picks, and how closely: each set lies within the one before. */
typedef struct Selection {
    Set all, kin, exact;
} Selection;

/* Equal selections share one of these. */
typedef struct Selector {
    Selection picks;    /* first, so that a value's `set` leads back here */
    size_t size, first; /* how many it picks, and the lowest id among them */
    size_t index;
} Selector;

static inline const Selector *selector_of(const SiltValue *value) {
    return (const Selector *)value->set;
}

/* ---- Packs and what they name ---- */

typedef struct File {
    const char *path;
    SiltSource text;
    List documents; /* Node */
    bool in_memory;
    Pack *pack; /* NULL until one has taken it */
} File;

struct Pack {
    const char *id, *path;
    const Node *header; /* its `pack` key; a lone file or folder has none */
    List parts;         /* for each document, an array of Node by TopKey */
    size_t order;       /* from 1, once it has its place among the packs */
    bool *sees;         /* by order; NULL sees all */
    bool from_user_folder, replaced, visiting;
    const char *hookless; /* its scripts that gave no hooks, as a list for messages, or NULL */
    PackText text;
    const PackText *carried; /* what it was made from, if a save brought it; only while loading */
};

static inline const Node *part_of(const Pack *pack, size_t document, size_t key) {
    return ((const Node **)pack->parts.items[document])[key];
}

typedef struct Patch {
    const Node *body;
    const Pack *pack;
} Patch;

/* The head of anything that a pack defines. */
typedef struct Named {
    const char *name;      /* as it was defined; NULL for a reaction with no id */
    const char *qualifier; /* before the colon */
    const Pack *pack;
    SiltPlace place;
    const Node *body;
    List patches;         /* Patch */
    struct Named *older;  /* an earlier one with the same short name */
    struct Named *target; /* what an old name now means, or what stands in for a removed one */
    bool old_name;
    const Node *removal; /* the entry of `remove` that names it */
    const Pack *remover;
} Named;

typedef struct Scope {
    const char *noun;
    Table newest; /* Named, by folded short name */
    List all;     /* Named, in load order, without old names */
} Scope;

/* One key of a material or reaction, from whichever pack wrote it last. */
typedef struct Slot {
    const Node *node;
    const Pack *pack;
    const SiltValue *value;
    const struct Material *owner;
    struct Slot *layers; /* if it is patched: as it was defined, and then each patch */
    size_t patch_count;
} Slot;

/* A material key that a pack declares. */
typedef struct PackKey {
    Named named;
    SiltKey key;
    SiltKeyDesc desc, item; /* the second, if it holds a list */
    Slot fallback;          /* its `default`, if that has a node */
    size_t member;          /* of the material record */
    bool hides;             /* a plugin has a key of this name */
} PackKey;

/* A tag or an element. */
typedef struct Label {
    Named named;
    Set members;
} Label;

typedef struct Material {
    Named named;
    SiltMaterial id;
    SiltMaterialInfo info;
    struct Material *parent;
    List children; /* Material */
    List tags;     /* Label */
    Slot **slots;  /* by member of the material record; NULL where it has no such key */
    bool visiting;
    const Selector *selector; /* of its name, once one has been needed */
} Material;

typedef struct Reaction {
    SiltRule rule; /* first, so that a rule leads back here */
    Named *named;
    Slot *slots; /* by member of the reaction record */
    const Selector *sides[2];
    bool derived;
    SiltMaterial pair[2];  /* of a derived one */
    SiltReactionInfo info; /* filled in when it is first asked for */
} Reaction;

/* What one item of a rule's product makes of one side of a pair, given as a and b. */
static inline SiltMaterial product_material(const SiltValue *item, const SiltMaterial pair[2],
                                            size_t side) {
    SiltMaterial material = item->named ? item->named[pair[item->named_side]] : item->material;
    return material == SILT_KEEP ? pair[side] : material;
}

typedef struct Hook {
    Named named;
    int id;
} Hook;

typedef struct NamedScene {
    Named named;
    Scene scene;
    bool main; /* given under `scene` */
} NamedScene;

typedef struct Expectation {
    const Node *name;
    const Probe *probe; /* NULL for a count */
    SiltMaterial material;
    double least, most;
} Expectation;

typedef struct Test {
    SiltTestInfo info;
    const Scene *scene;
    List expectations; /* Expectation */
} Test;

/* ---- The keys that the loader reads for itself; those of plugins follow them ---- */

typedef enum TopKey {
    TOP_PACK,
    TOP_MATERIAL_KEYS,
    TOP_MATERIALS,
    TOP_DEFAULTS,
    TOP_ELEMENTS,
    TOP_REACTIONS,
    TOP_SCRIPTS,
    TOP_PATCH,
    TOP_REMOVE,
    TOP_SCENE,
    TOP_SCENES,
    TOP_TESTS,
    TOP_KEYS
} TopKey;

enum { PACK_ID, PACK_VERSION, PACK_ABOUT, PACK_REQUIRES, PACK_RENAMED };
enum { MATERIAL_EXTENDS, MATERIAL_TAGS, MATERIAL_CATEGORY, MATERIAL_ABOUT, MATERIAL_KEYS };
enum { RULE_ID, RULE_ABOUT, RULE_A, RULE_B, RULE_BECOMES, RULE_CHANCE, RULE_WHEN, RULE_KEYS };
enum {
    SELECT_NAME,
    SELECT_EXACTLY,
    SELECT_TAG,
    SELECT_ELEMENT,
    SELECT_MOVE,
    SELECT_HAS,
    SELECT_EXCEPT
};
enum { STEP_AT, STEP_EVERY, STEP_UNTIL, STEP_PLAYER, STEP_KEYS };
enum { TEST_NAME, TEST_ABOUT, TEST_SCENE, TEST_TICKS, TEST_EXPECT };
enum { BOUND_MIN, BOUND_MAX };
enum {
    SCENE_ABOUT,
    SCENE_GUIDE,
    SCENE_VIEW,
    SCENE_SIZE,
    SCENE_CELL,
    SCENE_SEED,
    SCENE_TICKS,
    SCENE_BOUNDARY,
    SCENE_SYSTEMS,
    SCENE_PARAMS,
    SCENE_STEPS,
    SCENE_START,
    SCENE_KEYS
};

typedef struct Keys {
    SiltKeyDesc file, pack, element, material, defaults, reaction, when, selector, step, params,
        scene, test, bounds;
    const SiltKey *move; /* NULL if no plugin declares it */
    const SiltKey *carries, *aliases;
    List conditions, effects; /* Clause: by member of `when`, and by member from RULE_KEYS on */
} Keys;

struct Content {
    Arena arena;
    Registry *registry;
    Diagnostics *diagnostics;
    const char *data_folder;
    const SiltWorldDesc *desc;
    bool from_stranger; /* text that belongs to no pack is a save's or a tool's, not the user's */
    bool refused_path;
    bool loading;
    bool incomplete;     /* a file did not load, so an unknown name may be no mistake */
    size_t first_source; /* of the diagnostics */
    List declared_keys;  /* the registry's, before `carries` joined them */
    Table reported;      /* errors of this load, since an alias has one node checked many times */
    size_t reported_count;
    List late_fields; /* that steps name, and that were not declared when they were read */
    Keys keys;

    Table files_by_inode;
    List files;               /* const char: all that was read from disk */
    List folders;             /* const char: all that were searched for a pack's files */
    const SiltSource *script; /* the one being run */
    List packs;               /* Pack, in load order */
    Scope materials, elements, tags, reactions, hooks, scenes, pack_keys;
    List written; /* Reaction, in load order */

    size_t material_count;
    Material **by_id;
    const char **names, **exact_names;
    Set *by_move; /* by choice of the `move` key */
    Table selectors, absent_values, namesakes;
    size_t selector_count;

    SiltRules rules;
    List match_lists; /* every different list of SiltMatch */

    const Scene *scene;
    List all_scenes; /* Scene */
    List tests;      /* Test */
    const Test *test;
    bool scenes_listed;
    List listed_scenes; /* SiltSceneInfo */
};

/* ---- scope.c ---- */

/* Reports an error, once, and returns false. */
bool fault(Content *content, SiltPlace place, const char *hint, const char *format, ...)
    SILT_PRINTF(4, 5);
bool fault_list(Content *content, SiltPlace place, const char *hint, const char *format,
                va_list arguments) SILT_PRINTF(4, 0);
/* Whether so much has been reported that the rest is not worth the time. */
bool faults_exhausted(const Content *content);
/* Whether text can serve as a name; the second also reports why not. */
bool name_is_plain(const char *text);
bool name_is_valid(Content *content, const Node *name, const char *noun);
/* Makes a zeroed thing of `size` bytes that starts with a Named. NULL if it was refused. */
void *scope_define(Content *content, Scope *scope, const Pack *pack, const Node *name, size_t size);
/* What a name means in a pack, or in reports if that is NULL. It may have been removed. */
void *scope_find(const Scope *scope, const Pack *pack, const char *name);
/* The same, but reports a name that means nothing. */
void *scope_require(Content *content, const Scope *scope, const Pack *pack, const Node *name);
/* Offers the guess each name that the pack sees; the second also gives the best hint, or NULL. */
void scope_offer(const Scope *scope, const Pack *pack, Guess *guess);
const char *scope_hint(const Scope *scope, const Pack *pack, Guess *guess);
/* The short name if it has it, and otherwise pack:name. */
const char *scope_report_name(Content *content, const Scope *scope, const Named *named);

/* What a name would mean in a pack that did not define it. */
void *scope_find_outside(const Named *own);

/* ---- keys.c ---- */

size_t member_count(const SiltKeyDesc *record);
/* The index of a record's member, in any spelling, or -1. */
int member_index(const SiltKeyDesc *record, const char *name);
/* What can be described before scripts have run; and then the rest, with their commands. */
bool keys_describe_packs(Content *content);
bool keys_describe_all(Content *content);

/* ---- pack_keys.c ---- */

extern const SiltKeyDesc PACK_KEY_RECORD;
/* Adds the packs' own keys to the registry, and to the material record. */
bool pack_keys_declare(Content *content);
/* NULL for a plugin's key. */
PackKey *pack_key_of(const Content *content, const SiltKey *key);
/* The member of the material record that a name means in a pack, or -1. */
int material_member(const Content *content, const Pack *pack, const char *name);

/* ---- files.c ---- */

bool path_exists(const char *path);
bool path_is_folder(const char *path);
/* Joins a path to the folder of the file that gave it. */
const char *path_beside(Arena *arena, const char *file, const char *path);
/* Adds the sorted paths of a folder's YAML files and folders. */
bool folder_list(Content *content, const char *folder, List *paths);
/* Adds a File for the source, or for each one under it. False if any was out of its reach. */
bool files_gather(Content *content, const SiltSource *source, List *files);
/* The text of a pack's next script, or NULL with a report. */
const SiltSource *files_read_script(Content *content, Pack *pack, const SiltValue *path);

/* ---- reach.c ---- */

/* Whether the content in `source`, a file or folder, may read `path`. If not, it reports why. */
bool reach_permits(Content *content, const char *source, const char *path, SiltPlace place);

/* ---- packs.c ---- */

/* Reads all that `desc` asks for, and orders the packs. Gives the pack that holds the scene. */
const Pack *packs_load(Content *content, const SiltWorldDesc *desc);
/* The path of the bundled scene with this name, or NULL. */
const char *bundled_scene_path(Content *content, const char *name);
/* Adds the path of each bundled scene. */
void bundled_scene_paths(Content *content, List *paths);
/* A file's name without its folder and ending. */
const char *path_stem(Arena *arena, const char *path);

/* ---- The stages of a load, in order ---- */

/* definitions.c: names what each pack defines, runs its scripts, and then makes its changes. */
void definitions_gather(Content *content);
typedef void Definer(Content *content, const Pack *pack, const Node *name, const Node *body);
void each_top_entry(Content *content, const Pack *pack, TopKey key, Definer *define);
/* sections.c: reads the top-level keys that plugins declare. */
void sections_compile(Content *content);
bool materials_compile(Content *content);
void reactions_compile(Content *content);
void pairs_compile(Content *content);
void scenes_compile(Content *content);
void tests_compile(Content *content);

#endif
