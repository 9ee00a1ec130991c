/* Everything that a world simulates, into an archive's "state" and back. Materials go by name. */
#ifndef SILT_STATE_H
#define SILT_STATE_H

#include "modules/save/archive.h"
#include "world/world.h"

typedef enum Restore {
    RESTORE_ALL,
    RESTORE_BUT_LOOKS, /* leaves the drawing parameters as they are */
    /* Leaves every parameter as it is. The world must be closed if this fails, since fields are
     * uncompressed and checked one at a time, as they are written. */
    RESTORE_OPENING,
    RESTORE_LOOKS, /* for state_set_params(): the drawing parameters alone */
} Restore;

/* Not compressed. NULL with a report. */
Archive *state_take(SiltWorld *world);
/* Compressed field by field, so that each uses the memory of the one before. */
Archive *state_take_packed(SiltWorld *world);
/* Checks all that it can before it changes anything. Fields, parameters and plugins that the world
 * lacks are passed over. Messages blame the file called `name`, which may be NULL. */
bool state_restore(SiltWorld *world, const Archive *archive, Restore how, const char *name);

/* Gives an empty archive the state of another, sharing its blobs. */
bool state_borrow(Archive *archive, const Archive *from);

/* The id, name and colour of each material that is marked in `used`. */
json_t *state_name_materials(const SiltWorld *world, const bool *used);
/* Every parameter by name, as text. */
json_t *state_params(const SiltWorld *world);
/* Sets the world's parameters from such an object, all or none, without telling the plugins. */
bool state_set_params(SiltWorld *world, json_t *params, Restore how, const char *name);
/* Adds to `missing` each material that the state holds and the world lacks, with its colour. */
bool state_find_missing(const SiltWorld *world, const Archive *archive, json_t *missing);
/* The field that an entry of the state's "fields" is for, if the world has it with that type. */
Field *state_field(const SiltWorld *world, const json_t *entry);
Plugin *state_plugin(const SiltWorld *world, const char *name);
/* Reports that the file makes no sense in this respect, and returns false. */
bool state_damaged(Diagnostics *diagnostics, const char *name, const char *what);

static inline json_t *state_part(const Archive *archive, const char *part) {
    return json_object_get(json_object_get(archive->manifest, "state"), part);
}

/* A member that should be text; "" if it is not. */
static inline const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

extern const char *const scalar_names[];
/* How many frames had been done. A state that does not say had done one in each tick. */
uint64_t state_frame(const Archive *archive);

#endif
