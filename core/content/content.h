/* Content as the rest of the core sees it: loaded, checked and compiled. */
#ifndef SILT_CONTENT_H
#define SILT_CONTENT_H

#include "base/diagnostics.h"
#include "registry/registry.h"

typedef struct Content Content;

/* One command of a scene. With `every` 0 it runs once, when `at` ticks are done. */
typedef struct Step {
    const Command *command;
    const SiltValue *arguments; /* a record; its place is the step's */
    uint64_t at, every, until;  /* `until` is UINT64_MAX if there is no end */
    bool player;                /* it is the player's doing, not the scene's */
    const char *text;           /* the YAML of a command that was given as text; otherwise NULL */
} Step;

typedef struct Setting {
    SiltParam *param;
    double value;
} Setting;

#define LEAST_CELL_MM 0.001
#define MOST_CELL_MM 1000

typedef struct Scene {
    SiltSceneInfo info;
    SiltBoundary boundary;
    double cell_mm;
    uint64_t seed;
    bool has_systems;
    bool has_start; /* it begins from a save, which is read before content loads */
    List systems;   /* Plugin */
    List settings;  /* Setting */
    List steps;     /* Step, in file order */
    List keys;      /* SiltValue or NULL, for each of the registry's scene keys; may be short */
} Scene;

/* Loads the base pack from `data_folder`, the user's packs, and the packs and scene that `desc`
 * names; fills in the tables of the registry's keys; and chooses the scene. Reports every error,
 * and returns NULL if there was one. A command's own check() is left to the caller. */
Content *content_load(const SiltWorldDesc *desc, const char *data_folder, Registry *registry,
                      Diagnostics *diagnostics);
void content_free(Content *content);

/* Has plugins work out their keys' defaults, for the world as it now is. False if out of memory. */
bool content_work_out_defaults(Content *content);
/* Once plugins have started: reports the fields that steps name, and that are still unknown. */
bool content_check_late_fields(Content *content);

size_t content_material_count(const Content *content);
bool content_has_tag(const Content *content, SiltMaterial material, const char *tag);
/* By id: the short name where a material has it, and otherwise pack:name. */
const char *const *content_material_names(const Content *content);
/* By id: the name that stays the same whatever else is loaded, for hashes and saves. */
const char *const *content_exact_names(const Content *content);
/* Takes a name in any spelling, qualified, or since renamed. -1 if there is none. */
int content_find_material(const Content *content, const char *name);
const SiltRules *content_rules(const Content *content);

/* Each folder that was searched for a pack's files; NULL past the last. */
const char *content_folder_at(const Content *content, size_t index);
/* Whether a file of this name in a pack's folder would be read. */
bool content_is_yaml_name(const char *name);

/* The chosen scene; with none asked for, one empty cell. */
const Scene *content_scene(const Content *content);
/* Every scene that was read, those of tests too; NULL past the last. */
const Scene *content_scene_at(const Content *content, size_t index);

/* While this is set, the text given to the calls below is not the user's, and reaches no disk. */
void content_distrust(Content *content, bool from_stranger);
/* Whether such text has named a file that it may not read, since the last content_distrust(). */
bool content_refused_path(const Content *content);
/* Reads one step from YAML text into `arena`. Messages call the text `origin`. */
bool content_read_step(Content *content, Arena *arena, const char *origin, const char *text,
                       Step *step);
/* The same for any value. With no text, gives that of a key that was left out. NULL if it fails. */
const SiltValue *content_read_text(Content *content, Arena *arena, const char *origin,
                                   const SiltKeyDesc *desc, const char *text);
/* Checks a parameter's name and value, both given as text. */
bool content_read_setting(Content *content, SiltPlace place, const char *name, const char *value,
                          Setting *setting);

#endif
