/* Everything that the plugins of one world have declared. */
#ifndef SILT_REGISTRY_H
#define SILT_REGISTRY_H

#include <stdatomic.h>

#include "base/diagnostics.h"
#include "registry/field.h"
#include "silt/plugin.h"
#include "silt/silt.h"

/* The core declares its own fields, keys and commands as the first plugin, named "core". */
typedef struct Plugin {
    SiltHost host; /* first, so that a host call can find its caller */
    SiltWorld *world;
    struct Registry *registry;
    SiltPlugin calls;
    SiltPluginInfo info;
    void *state;
    struct Library *library; /* NULL unless it was loaded from a file */
    bool built_in;           /* a part of the core, which is always on */
    bool bundled;            /* it comes with Silt; see namesakes.h */
    bool named, declared;
    bool declares_content;    /* its fields are those that packs name, apart from the plugins' */
    const SiltParam *enabled; /* NULL for the core */
} Plugin;

enum { MAX_SYSTEMS = 64, MAX_TILE_REACH = SILT_TILE_HEIGHT / 2 };

typedef struct System {
    SiltSystem promises; /* first, so that the public pointer is this one */
    SiltSystemDesc desc;
    SiltSystemInfo info;
    Plugin *plugin;
    List reads;                /* Field */
    List snapshots;            /* Field: what it both reads and writes, for beyond() */
    uint64_t heard;            /* the bits of `reads` */
    _Atomic uint64_t *stirred; /* a bit for each tile where what it reads has changed */
    _Atomic uint64_t *kept;    /* and for each where it asked to stay awake */
    atomic_bool pending;
} System;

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

typedef struct FileFormat {
    const char *noun, *magic; /* as "a PNG picture", and the bytes that start such a file */
} FileFormat;

typedef struct Command {
    SiltCommandInfo info; /* its arguments include the shape and what other plugins added */
    SiltCommandDesc desc;
    Plugin *plugin;
    bool yields; /* its name to a user's command; see namesakes.h */
    /* Optional, if it has no shape: the cells that it goes over, where that is not the whole world.
     */
    double (*cost)(SiltWorld *world, const SiltValue *arguments);
    const FileFormat *file_format; /* of its argument `file`, if saves carry that; or NULL */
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
    Arena *arena; /* the world's */
    Diagnostics *diagnostics;
    bool declaring;    /* until content has loaded */
    bool hides_keys;   /* a bundled key has given its name up */
    bool fields_fixed; /* they have memory, so no more can be declared */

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

static inline Registry *registry_of(const SiltHost *host) {
    return plugin_of(host)->registry;
}

static inline SiltWorld *world_of(const SiltHost *host) {
    return plugin_of(host)->world;
}

static inline bool plugin_enabled(const Plugin *plugin) {
    return !plugin->enabled || plugin->enabled->value != 0;
}

/* Reports it, and returns false. */
bool registry_out_of_memory(const Registry *registry);
/* A field as plugins name it: another plugin's before a pack's. It may be written OWNER:NAME. */
const SiltField *registry_find_field(const Registry *registry, const char *name);
/* The one with exactly this name among those of content, or among those of plugins. */
const SiltField *registry_field_among(const Registry *registry, const char *name, bool content);
/* Each takes an exact name, and gives NULL if there is none. */
const SiltKey *registry_find_key(const Registry *registry, const char *name);
const SiltParam *registry_find_param(const Registry *registry, const char *name);
Command *registry_find_command(const Registry *registry, const char *name);
/* Fills in the declaring calls of a plugin's host. */
void registry_bind(Registry *registry, SiltHost *host);
/* Once content has loaded, since its scripts may declare too: puts systems and layers in order. */
void registry_close(Registry *registry);

#endif
