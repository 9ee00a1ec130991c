/* How scripts add to content while it loads, and read values as content does afterwards. */
#ifndef SILT_EXTEND_H
#define SILT_EXTEND_H

#include "content/content.h"
#include "content/node.h"

/* The pack in which names are looked up. It lasts as long as the content. */
typedef struct Pack Pack;
struct Guess;

/* Set `registry->extension` before content_load(). A callback reports its own errors, which fail
 * the load; it returns false if what it should have defined may be missing. */
typedef struct Extension {
    void *user;
    /* Once for each entry of `scripts`, in load order, when all YAML has been read and no name has
     * been looked up. `path` is for messages and lasts; `place` is the entry's. It may add
     * materials, reactions and hooks. Commands that it adds to the registry work in scenes. */
    bool (*run_script)(void *user, Content *content, const Pack *pack, const char *path,
                       SiltPlace place);
    /* Once, when materials have their ids and every key's tables are filled in, and before rules
     * are compiled. It may add reactions and derived rules, and make the calls under "Reading". */
    bool (*derive)(void *user, Content *content);
    /* For the field that `guess->written` means in a pack, a name that means it anywhere. If there
     * is none it gives NULL, and may set `hint`. */
    const char *(*name_field)(void *user, const Pack *pack, Arena *arena, struct Guess *guess,
                              const char **hint);
    /* Once the world is open: the field that a name means outside any pack, or NULL. */
    const SiltField *(*find_field)(void *user, const char *name);
} Extension;

/* Where nodes given to the calls under "Adding" must be kept. */
Arena *content_arena(Content *content);
/* During run_script(): the text of that script, which may have come from a save. It lasts. */
const SiltSource *content_script(const Content *content);
/* During run_script(): one more file of its pack, from beside `script` or else from
 * the top of the pack. Saves carry it. NULL, with a report, if it cannot be had. */
const SiltSource *content_read_module(Content *content, const Pack *pack, const char *script,
                                      const char *name, SiltPlace place);
const char *content_pack_id(const Pack *pack);
/* Whether it is the base pack or a scene that comes with Silt. False for NULL. */
bool content_pack_is_bundled(const Content *content, const Pack *pack);

/* ---- Adding. Mistakes in a record are reported later, with those in the YAML. ---- */

bool content_add_material(Content *content, const Pack *pack, const Node *name, const Node *record);
bool content_add_reaction(Content *content, const Pack *pack, const Node *record);
/* A reaction without `a` and `b`, for exactly these two materials. */
bool content_add_derived(Content *content, const Pack *pack, SiltMaterial first,
                         SiltMaterial second, const Node *record);
/* A SILT_HOOK value with this name gets `id`, from 1, as its number. Hooks are looked up by pack as
 * materials are. The name is copied. */
bool content_add_hook(Content *content, const Pack *pack, const char *name, int id,
                      SiltPlace place);

/* ---- Reading. With no pack, names are those of reports. ---- */

/* The id that a name means in a pack, or -1. Reports nothing and takes no memory. */
int content_resolve(const Content *content, const Pack *pack, const char *name);
/* The material key that a name means in a pack, or NULL; and the reverse. */
const SiltKey *content_find_key(const Content *content, const Pack *pack, const char *name);
const char *content_key_name(const Content *content, const Pack *pack, const SiltKey *key);
/* Whether the pack declared the key, or asked for a pack that did. */
bool content_key_is_chosen(const Content *content, const Pack *pack, const SiltKey *key);
bool content_pack_sees(const Pack *pack, const Pack *other);
/* Whether it is the other, or requires it. `base` does not count, since nobody chooses it. */
bool content_pack_chose(const Pack *pack, const Pack *other);
/* Who gave a material an entry in one of its keys. Both are NULL if it has none. */
typedef struct KeyPacks {
    const Pack *writer;
    const Pack
        *heir; /* the material's own pack, unless a patch brought the key in behind its back */
} KeyPacks;
KeyPacks content_key_packs(const Content *content, const SiltKey *key, SiltMaterial material,
                           const char *entry);
/* The pack that last wrote a key of a rule, such as "when". */
const Pack *content_rule_pack(const Content *content, const SiltRule *rule, const char *key);
const SiltMaterialInfo *content_material_info(const Content *content, SiltMaterial material);
/* Checks a node, such as a selector, into `arena`. The value points to the node's text. Gives NULL
 * if it reported a mistake. */
const SiltValue *content_read_value(Content *content, Arena *arena, const Pack *pack,
                                    const SiltKeyDesc *desc, const Node *node);
/* The same for a step: a map such as {fill: {material: sand}}. */
bool content_read_step_node(Content *content, Arena *arena, const Pack *pack, const Node *node,
                            Step *step);

#endif
