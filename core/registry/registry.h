/* Everything that the plugins of one world have declared. */
#ifndef SILT_REGISTRY_H
#define SILT_REGISTRY_H

#include "base/arena.h"
#include "silt/plugin.h"
#include "silt/silt.h"

/* The core declares its own fields, keys and commands as the first plugin, named "core". */
typedef struct Plugin {
    SiltHost host; /* first, so that a host call can find its caller */
    SiltWorld *world;
    SiltPlugin calls;
    SiltPluginInfo info;
    void *state;
    struct Library *library; /* NULL if it is built in */
    bool named, declared;
    const SiltParam *enabled; /* NULL for the core */
} Plugin;

enum { CAUSE_COUNT = 3 };

typedef struct Field {
    SiltField shown; /* first, so that the public pointer is this one */
    Plugin *plugin;
    uint64_t bit; /* its mark in a tile; fields past the 63rd share the last bit */
    size_t size;  /* bytes in one value */
    uint32_t fallback_bits;
    const float *initial[CAUSE_COUNT];
    char *halo;        /* two rows for each band, for beyond() */
    Arena memory;      /* holds `data` */
    bool from_content; /* named under a material's `fields`, apart from the plugins' names */
    /* Of an alias, which has no memory: the field that it stands for in this material, or NULL. */
    const struct Field *(*locate)(const struct Field *alias, SiltMaterial material);
} Field;

typedef struct KeyDefault {
    const SiltKey *key;
    double (*work_out)(const SiltHost *host, void *state, SiltMaterial id);
    Plugin *plugin;
    SiltValue *values; /* by material, once content has loaded */
} KeyDefault;

typedef struct Clause {
    SiltClauseDesc desc;
    Plugin *plugin;
} Clause;

typedef struct Command {
    SiltCommandInfo info; /* its arguments include the shape and what other plugins added */
    SiltCommandDesc desc;
    Plugin *plugin;
} Command;

typedef struct FillArgument {
    SiltFillDesc desc;
    Plugin *plugin;
} FillArgument;

typedef struct Tool {
    SiltToolDesc desc;
    Plugin *plugin;
} Tool;

typedef struct Probe {
    SiltProbeInfo info;
    SiltProbeDesc desc;
    Plugin *plugin;
    bool unlisted; /* it means nothing in this world */
} Probe;

typedef struct Layer {
    SiltLayerDesc desc;
    Plugin *plugin;
} Layer;

typedef struct RecordSection {
    SiltSection shown;
    SiltKeyDesc record; /* its last member is `extends` */
    const SiltParam *chooser;
} RecordSection;

typedef struct Registry {
    List plugins;        /* Plugin: the core, then by name */
    List fields;         /* Field */
    List keys;           /* SiltKey; loading content fills in their tables */
    List key_defaults;   /* KeyDefault */
    List params;         /* SiltParam */
    List systems;        /* System, in the order that they run */
    List clauses;        /* Clause */
    List commands;       /* Command */
    List fill_arguments; /* FillArgument */
    List tools;          /* Tool */
    List probes;         /* Probe */
    List sections;       /* RecordSection */
    List layers;         /* Layer, by depth */
    List scene_keys;     /* SiltSceneKey */
    List services;       /* Provider; see services.c */
    List element_keys;   /* SiltKeyDesc */
    List elements;       /* SiltElement, once content has loaded */

    const struct Extension *extension; /* what runs the scripts in content; see content/extend.h */
    const struct Carried *carried;     /* packs that a save brought along; see content/carried.h */
} Registry;

static inline Plugin *plugin_of(const SiltHost *host) {
    return (Plugin *)host;
}

static inline SiltWorld *world_of(const SiltHost *host) {
    return plugin_of(host)->world;
}

static inline bool plugin_enabled(const Plugin *plugin) {
    return !plugin->enabled || plugin->enabled->value != 0;
}

/* A field as plugins name it: another plugin's before a pack's. It may be written OWNER:NAME. */
const SiltField *registry_find_field(const Registry *registry, const char *name);
/* The one with exactly this name among those of content, or among those of plugins. */
const SiltField *registry_field_among(const Registry *registry, const char *name, bool content);
/* Fills in the host's declaring calls. */
void registry_bind(SiltHost *host);
/* Once content has loaded, since its scripts may declare too: puts systems and layers in order. */
void registry_close(SiltWorld *world);

#endif
