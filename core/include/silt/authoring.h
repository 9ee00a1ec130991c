/* Part of silt.h: what is in the loaded content, and the tools that check and explain it. */
#ifndef SILT_AUTHORING_H
#define SILT_AUTHORING_H

#include "types.h"

SILT_BEGIN_C

typedef struct SiltWorld SiltWorld;

typedef struct SiltMaterialInfo {
    const char *name, *pack, *about, *category; /* never NULL */
    size_t tag_count;
    const char *const *tags;
    uint32_t color; /* its first ink, 0xRRGGBB */
    SiltPlace place;
} SiltMaterialInfo;

typedef struct SiltReactionInfo {
    const char *name;                          /* its id, or else its two sides */
    const char *a, *b, *becomes, *when, *pack; /* in words; never NULL */
    double chance;
    SiltPlace place;
} SiltReactionInfo;

typedef struct SiltSceneInfo {
    const char *name, *about; /* never NULL */
    const char *guide;        /* something to try in it, for a window to show; never NULL */
    SiltView view;
    int width, height, depth;
    uint64_t ticks; /* how long a run goes by default */
    SiltPlace place;
    bool is_quest;
} SiltSceneInfo;

typedef struct SiltTestInfo {
    const char *name, *pack;
    uint64_t ticks;
    SiltPlace place;
} SiltTestInfo;

/* Each takes an index from 0, and gives NULL past the last. A material's index is its id. */
SILT_EXPORT const SiltMaterialInfo *silt_material_at(const SiltWorld *world, size_t index);
SILT_EXPORT const SiltReactionInfo *silt_reaction_at(const SiltWorld *world, size_t index);
/* The bundled scenes and those in loaded packs. */
SILT_EXPORT const SiltSceneInfo *silt_scene_at(SiltWorld *world, size_t index);
SILT_EXPORT const SiltTestInfo *silt_test_at(const SiltWorld *world, size_t index);
/* Every file that content was read from, for a program that watches them. */
SILT_EXPORT const char *silt_file_at(const SiltWorld *world, size_t index);
/* The scene that the world was opened with. */
SILT_EXPORT const SiltSceneInfo *silt_scene(const SiltWorld *world);

/* The name, in a list that ends with NULL, that a misspelt word most likely means; or NULL. */
SILT_EXPORT const char *silt_nearest(const char *word, const char *const *names);
/* Whether any rule that joins two materials can fire on them. */
SILT_EXPORT bool silt_reacts(const SiltWorld *world, SiltMaterial first, SiltMaterial second);
/* Runs the ticks of the test that the world was opened for, and reports each unmet expectation. */
SILT_EXPORT bool silt_run_test(SiltWorld *world);
/* Reports warnings about the content, and returns how many. */
SILT_EXPORT size_t silt_lint(SiltWorld *world);
/* What a material does; or, with `second`, what happens when two meet, or why nothing does. */
SILT_EXPORT bool silt_explain(SiltWorld *world, const char *first, const char *second,
                              const SiltWriter *writer);
/* A record that describes a whole content file, with every loaded plugin's keys. */
SILT_EXPORT const SiltKeyDesc *silt_content_keys(const SiltWorld *world);
/* The same as a JSON Schema, for editors. */
SILT_EXPORT bool silt_write_schema(SiltWorld *world, const SiltWriter *writer);

SILT_END_C

#endif
