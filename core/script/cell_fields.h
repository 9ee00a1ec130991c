/* The per-cell numbers that materials declare under `fields`. */
#ifndef SILT_CELL_FIELDS_H
#define SILT_CELL_FIELDS_H

#include "host/arena.h"
#include "silt/plugin.h"

enum { FIELDS_A_MATERIAL = 8 };

/* As a rule a name is a field of its own, which commands, dumps and saves then know. Where a plugin
 * has the name, or the world has no fields to spare, each material keeps it in a numbered slot. */
typedef struct FieldName {
    const char *text;
    const SiltField *field; /* the one of this name, whoever declared it; or NULL */
    size_t index;           /* in `names` */
    bool slotted;
    float *initial; /* by material, if the field is its own */
} FieldName;

typedef struct CellFields {
    const SiltKey *key;
    List names;                                        /* FieldName */
    struct NameEntry *name_table;                      /* the same, by folded name */
    const FieldName *(*slot_names)[FIELDS_A_MATERIAL]; /* by material */
    FieldName slots[FIELDS_A_MATERIAL];
    bool resolved;                          /* every name in a rule has been found */
    double inherited[2][FIELDS_A_MATERIAL]; /* in the middle of a reaction */
} CellFields;

struct Engine;

bool cell_fields_declare(struct Engine *engine);
/* Once materials are loaded: declares the fields that they name. */
bool cell_fields_gather(struct Engine *engine);
void cell_fields_free(CellFields *fields);
/* A material's or a plugin's cell field, in any spelling. NULL if there is none. */
const FieldName *cell_fields_find(struct Engine *engine, const char *text);
/* Where a material keeps that name; NULL if it has no such field. */
const SiltField *cell_fields_locate(const CellFields *fields, const FieldName *name,
                                    SiltMaterial material);

struct Guess;
void cell_fields_offer(const struct Engine *engine, struct Guess *guess);

/* field_clauses.c: `when.a`, `when.b`, `inherit`, `set` and `add`. */
bool field_clauses_declare(const SiltHost *host);
bool field_clauses_start(struct Engine *engine);

#endif
