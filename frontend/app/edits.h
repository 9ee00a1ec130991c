/* Changes to bundled materials, and the pack that holds them. */
#ifndef APP_EDITS_H
#define APP_EDITS_H

#include "app/json.h"
#include "app/text.h"

/* Zero is no changes. */
typedef struct Edits {
    json_t *patch, *reactions; /* as in a pack */
    bool changed;              /* since the front end last wrote them */
} Edits;

/* One value of a material: a key, or a member of a key that is a record. */
typedef struct Setting {
    const char *material, *record; /* record: NULL for a key itself */
    SiltKeyDesc control;           /* its name is the key's or the member's */
    double loaded;                 /* the value in the world */
} Setting;

/* The pack loads in every world, so it may name only what every world has. */
bool is_editable(const SiltWorld *world, int material);
bool is_editable_key(const SiltWorld *world, const SiltKey *key);
/* False if no control suits that type. */
bool setting_of(Setting *setting, const SiltKeyDesc *desc, const SiltValue *value);
double edited_value(const Edits *edits, const Setting *setting);
void edit_value(Edits *edits, const Setting *setting, double value);
/* `typed` is the partner and the two products; an empty product is no change. If one is no bundled
 * material it gives that one, and otherwise NULL. */
const char *add_reaction(Edits *edits, const SiltWorld *world, const char *material,
                         const char *const typed[3], double chance);
/* Whether the reaction at this index is the material's, and if so, its words. */
bool describe_reaction(const Edits *edits, size_t index, const char *material, Text *words);
void remove_reaction(Edits *edits, size_t index);
void revert_material(Edits *edits, const char *material);

/* The pack, as YAML. Its first line holds a checksum of the rest. */
void edits_write(const Edits *edits, const char *pack_id, Text *yaml);
/* False, with no changes, unless the text is just as edits_write() gave it. */
bool edits_read(Edits *edits, const char *yaml);
void edits_free(Edits *edits);

#endif
