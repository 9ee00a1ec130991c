/* The per-cell numbers that materials declare under `fields`, and what a field's name means. */
#ifndef SILT_CELL_FIELDS_H
#define SILT_CELL_FIELDS_H

#include "content/extend.h"

enum { FIELDS_A_MATERIAL = 8 };

/* One name, whichever packs declare it. A cell has one material, so they can share its memory. As a
 * rule that is a plane of its own; where the world has none to spare, each material keeps the name
 * in a numbered slot. */
typedef struct FieldName {
    const char *text;    /* ends in ".material" if it holds one, apart from any number's name */
    const char *written; /* without that ending */
    bool holds_material;
    bool *kept;             /* by material: it says `keep`; NULL if none does */
    const SiltField *field; /* its plane, or an alias for the slots */
    float *initial;         /* by material, if it has a plane */
    List writers;           /* Pack: those that wrote it under `fields` */
    List heirs;             /* Pack: those with a material that inherits it */
    List views;             /* FieldAlias: as each pack that has asked sees it */
} FieldName;

/* A field with no memory, which stands for another in each cell, by the material there. */
typedef struct FieldAlias {
    Field field; /* first, so that its pointer is the alias's */
    const struct CellFields *fields;
    const FieldName *name; /* NULL: it stands for whatever name each material has in `slot` */
    size_t slot;
    const Pack *pack;
    const bool *hidden; /* by material: its field of this name is another pack's; may be NULL */
} FieldAlias;

typedef struct CellFields {
    const SiltKey *key;
    size_t material_count;
    List names;                                        /* FieldName */
    struct NameEntry *name_table;                      /* the same, by folded name */
    const FieldName *(*slot_names)[FIELDS_A_MATERIAL]; /* by material */
    FieldName slots[FIELDS_A_MATERIAL];
    FieldAlias *by_slot[FIELDS_A_MATERIAL]; /* what a save's slots go into */
    List aliases;                           /* FieldAlias: all of them */
    List used;                              /* SiltField: those that scripts name */
    List terms;                             /* for each clause of a rule; see field_clauses.c */
    List kept;                              /* FieldName: those that some material keeps */
    bool resolved;                          /* every name in a rule has been found */
} CellFields;

typedef enum Holds { HOLDS_NUMBER, HOLDS_COLOR, HOLDS_MATERIAL } Holds;

/* A field whose unit is "colour" holds 0xRRGGBB, or 0 for none. */
static inline Holds field_holds(const SiltField *field) {
    if (field->desc->type == SILT_ID) return HOLDS_MATERIAL;
    return field->desc->unit && strcmp(field->desc->unit, "colour") == 0 ? HOLDS_COLOR
                                                                         : HOLDS_NUMBER;
}

/* So black is held as the next colour up. */
static inline double color_as_held(double color) {
    return color == 0 ? 1 : color;
}

/* The materials in a plugin's own fields go with amounts that only it can keep in step. */
static inline bool field_is_settable(const SiltField *field) {
    return !field->desc->shaped &&
           (field->desc->type != SILT_ID || ((const Field *)field)->from_content);
}

/* One reactant's field, key or coordinate, or else a constant. */
typedef struct Operand {
    const SiltField *field;
    const SiltKey *key;
    char axis; /* 'x', 'y' or 0 */
    double constant;
    int side;
    Holds holds;
} Operand;

static inline bool operand_is_constant(const Operand *operand) {
    return !operand->field && !operand->key && !operand->axis;
}

struct Engine;
struct Guess;

/* ---- cell_fields.c ---- */

bool cell_fields_declare(struct Engine *engine);
/* Once materials are loaded: declares the fields that they name. */
bool cell_fields_gather(struct Engine *engine);
/* Once the world has its size. */
void cell_fields_start(struct Engine *engine);
/* [any] Just before a cell changes: starts afresh each kept name that is not to survive that. */
void cell_fields_on_become(const struct Engine *engine, SiltPoint cell, SiltMaterial was,
                           SiltMaterial now, SiltCause cause);
void cell_fields_free(CellFields *fields);
/* In any spelling. NULL if no material has it. */
FieldName *cell_fields_find(const CellFields *fields, const char *text);
/* The same for one that holds a material, by its name as written. */
FieldName *cell_fields_find_holder(const CellFields *fields, const char *written);
/* These two report it if they run out of memory, and give NULL or -1. The second gives the field's
 * place in `used`. */
FieldAlias *cell_fields_alias(struct Engine *engine, const FieldName *name);
ptrdiff_t cell_fields_use(struct Engine *engine, const SiltField *field);

/* ---- field_scope.c ---- */

/* The field that a name means in a pack; or, with none, in a flag or live command. `is_key` says
 * that it could mean a material key instead, and NULL then means that it does. */
const SiltField *field_scope_find(struct Engine *engine, const Pack *pack, const char *text,
                                  bool is_key);
/* The same for a name in a script or rule. If it means a key, gives NULL and sets `key`. */
const SiltField *field_scope_member(struct Engine *engine, const Pack *pack, const char *text,
                                    const SiltKey **key);
/* What to try for a name that means nothing, or NULL. */
const char *field_scope_hint(const struct Engine *engine, const Pack *pack, struct Guess *guess);
/* For Extension.name_field. */
const char *field_scope_name(void *user, const Pack *pack, Arena *arena, struct Guess *guess,
                             const char **hint);

/* ---- operands.c. Those that give false or NULL have reported why. ---- */

/* Finds the field or key that a name means. */
bool operand_name(struct Engine *engine, const Pack *pack, const char *text, SiltPlace place,
                  Operand *operand);
/* Reads what the subject is compared with or given: a constant, $a, or such as $a.age. */
bool operand_value(struct Engine *engine, const Pack *pack, const Operand *subject,
                   const SiltValue *text, Operand *operand);
/* [any] A material is its id. */
double operand_read(const struct Engine *engine, const Operand *operand, const SiltPair *pair);
/* Checks a value that was read as text, now that its type is known. */
const SiltValue *value_read_again(struct Engine *engine, const Pack *pack, const SiltKeyDesc *desc,
                                  const SiltValue *text);

/* ---- field_clauses.c: `when.a`, `when.b`, `inherit`, `set` and `add` ---- */

bool field_clauses_declare(const SiltHost *host);
bool field_clauses_start(struct Engine *engine);

#endif
