/* Plain data that programs (silt.h) and plugins (plugin.h) both use. */
#ifndef SILT_TYPES_H
#define SILT_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define SILT_EXPORT __attribute__((visibility("default")))
#define SILT_PRINTF(text, first) __attribute__((format(printf, text, first)))

/* clang-format off */
#ifdef __cplusplus
#define SILT_BEGIN_C extern "C" {
#define SILT_END_C }
#else
#define SILT_BEGIN_C
#define SILT_END_C
#endif
/* clang-format on */

/* ---- Materials ---- */

/* A material's id in one world. Ids follow load order, so files store names instead. */
typedef uint16_t SiltMaterial;

enum {
    SILT_EMPTY = 0,
    SILT_MAX_MATERIALS = 4096,
    SILT_EDGE_WALL = 4096,      /* what lies beyond a closed edge of the world */
    SILT_EDGE_OPEN = 4097,      /* what lies beyond an open edge */
    SILT_MATERIAL_SLOTS = 4098, /* entries in any table indexed by material */
    SILT_WORD = 0xFF00,         /* in a product, SILT_WORD + i is the key's choices[i] */
    SILT_KEEP = 0xFFFF,         /* in a product: leave the cell as it is */
};

/* ---- Space ---- */

enum {
    SILT_MAX_SIDE = 16384,
    SILT_MAX_CELLS = 1 << 26,
    SILT_TILE_WIDTH = 64, /* a tile is the unit of sleep; one row of it is one 64-bit mask */
    SILT_TILE_HEIGHT = 16,
};

typedef enum SiltView { SILT_SIDE = 1, SILT_TOP = 2, SILT_VOLUME = 4 } SiltView;
typedef enum SiltBoundary { SILT_WALLS, SILT_OPEN_TOP, SILT_OPEN, SILT_WRAP } SiltBoundary;

typedef enum SiltSimd {
    SILT_SIMD_AUTO,
    SILT_SIMD_SCALAR,
    SILT_SIMD_AVX2,
    SILT_SIMD_AVX512,
    SILT_SIMD_NEON,
} SiltSimd;

/* (0, 0) is the top left cell, and y grows downward. */
typedef struct SiltPoint {
    int x, y;
} SiltPoint;

typedef struct SiltRect {
    int x, y, width, height;
} SiltRect;

/* The facts of a running world. The core owns it and keeps it current. */
typedef struct SiltState {
    int width, height, depth; /* in cells; depth is 1 outside the volume view */
    SiltView view;
    SiltBoundary boundary;
    double cell_mm; /* top view */
    uint64_t seed;
    uint64_t tick; /* ticks done; to a system or command, frames: sixtieths of a second */
    int substep;   /* which repeat of a repeating system this is, from 0 */
    int frames;    /* sixtieths of a second that a call of a system covers: always 1 */
    uint64_t step; /* repeats that the running system's kind has done; between ticks, frames */
    int threads;
    SiltSimd simd; /* never SILT_SIMD_AUTO */
    size_t material_count;
    const char *const *material_names; /* by id, as reports give them */
} SiltState;

/* How the volume view is seen. It circles the middle of the box, where the drawing parameters
 * `camera.*` put it. Places are in cells: x to the right, y down and z away, at a yaw of 0. */
typedef struct SiltCamera {
    int width, height; /* of the picture, in pixels */
    double eye[3];
    double right[3], down[3], forward[3]; /* each of length 1 */
    double distance;                      /* from the eye to the middle of the box */
    double focal_length;                  /* pixels for each cell, at a distance of one cell */
} SiltCamera;

/* The ray through a point of the picture, in pixels: its direction, of length 1 along `forward`. */
static inline void silt_ray(const SiltCamera *camera, double x, double y, double direction[3]) {
    double across = (x - camera->width / 2.0) / camera->focal_length;
    double below = (y - camera->height / 2.0) / camera->focal_length;
    for (int i = 0; i < 3; i++)
        direction[i] = camera->forward[i] + across * camera->right[i] + below * camera->down[i];
}

/* ---- Diagnostics ---- */

/* Lines and columns count from 1; 0 means that there is none. */
typedef struct SiltPlace {
    const char *file;
    int line, column;
} SiltPlace;

typedef enum SiltSeverity { SILT_ERROR, SILT_WARNING } SiltSeverity;

/* ---- Keys and their values ----
 *
 * One descriptor serves material keys, rule clauses, parameters and command arguments. The core
 * checks what users write against it, and hands over a SiltValue with the members listed here. */

typedef enum SiltType {
    SILT_NUMBER,   /* number */
    SILT_INTEGER,  /* number */
    SILT_CHANCE,   /* number, 0 to 1; written 0.02, 2%, 1/50 or 2e-2 */
    SILT_FLAG,     /* number, 0 or 1 */
    SILT_CHOICE,   /* number is an index into the descriptor's choices; text */
    SILT_RANGE,    /* number and upper, whole; written N or [least, most] */
    SILT_LENGTH,   /* number, in cells; or, when `percent`, a share of the world from 0 to 100 */
    SILT_TEXT,     /* text */
    SILT_PATH,     /* text, already joined to the folder of the file that gave it */
    SILT_COLOR,    /* number holds 0xRRGGBB */
    SILT_MATERIAL, /* material */
    SILT_PRODUCT,  /* items, each a material with its share in number; the shares sum to 1 */
    SILT_SELECTOR, /* set; see silt_selects() */
    SILT_FIELD,    /* text: the name of a declared field */
    SILT_HOOK,     /* text: the hook's name; number: its id, from 1 */
    SILT_RECORD,   /* items, one for each of the descriptor's members, in their order */
    SILT_LIST,     /* items; one bare item counts as a list of one */
    SILT_MAP,      /* items, each with its key in name, and checked as a value in `key` */
} SiltType;

typedef struct SiltKeyDesc SiltKeyDesc;
struct SiltKeyDesc {
    const char *name;
    const char *help; /* one line, for the reference, tooltips and editors */
    const char *unit;
    SiltType type;
    double min, max; /* of a number, or of a list's length; both 0 means any */
    double fallback; /* `number` when the key is left out */
    bool required;
    bool drawing;               /* a parameter that changes only the picture: not in the hash */
    const char *const *choices; /* ends with NULL. For a product: extra words that it accepts */
    const SiltKeyDesc *members; /* of a record; ends with an entry that has no name */
    const SiltKeyDesc *item;    /* of a list or map */
    const SiltKeyDesc *key;     /* of a map: what its keys must be; NULL for any text */
};

typedef struct SiltValue SiltValue;
struct SiltValue {
    const char *name; /* within a record or map */
    bool given;       /* false: it was left out, `number` is the fallback and `material` empty */
    bool percent;
    SiltMaterial material;
    double number, upper;
    const char *text; /* of any scalar, as written */
    size_t count;
    const SiltValue *const *items;
    const SiltValue *key;
    const uint64_t *set; /* a bit for each material id; NULL selects nothing */
    /* A product named after a reactant is named[id of a], or named[id of b] when `named_side`. */
    const SiltMaterial *named;
    int named_side;
    SiltPlace place;
    /* Of a selector: the elements that it picks as such, with nothing more asked of a carrier. */
    size_t element_count;
    const char *const *elements;
};

/* The member of a record or map with this name, or NULL. */
static inline const SiltValue *silt_member(const SiltValue *record, const char *name) {
    for (size_t i = 0; i < record->count; i++)
        if (strcmp(record->items[i]->name, name) == 0) return record->items[i];
    return NULL;
}

static inline bool silt_selects(const SiltValue *selector, SiltMaterial material) {
    return selector->set && material < SILT_MAX_MATERIALS &&
           (selector->set[material / 64] >> (material % 64) & 1);
}

/* A declared material key. The tables are ready once content has loaded. */
typedef struct SiltKey {
    const SiltKeyDesc *desc;
    const char *owner;              /* the declaring plugin */
    const SiltValue *const *values; /* by material, never NULL for a loaded one */
    const float *numbers;           /* each value's number; SILT_MATERIAL_SLOTS long, edges 0 */
} SiltKey;

/* A declared key of scenes. Saves and recordings keep its value, and the hash leaves it out. */
typedef struct SiltSceneKey {
    const SiltKeyDesc *desc;
    const char *owner;
    const SiltValue *value; /* the open scene's, from start() on; see its `given` */
} SiltSceneKey;

/* A declared parameter: a number, integer, chance, flag, choice or colour. */
typedef struct SiltParam {
    const SiltKeyDesc *desc; /* its name is the full one, such as "heat.cooling" */
    const char *owner;
    double value;
} SiltParam;

/* ---- Fields ---- */

typedef enum SiltScalar {
    SILT_U8,
    SILT_U16,
    SILT_F32,
    SILT_ID, /* a SiltMaterial, which hashes and saves treat by name */
} SiltScalar;

static inline size_t silt_scalar_size(SiltScalar type) {
    return type == SILT_U8 ? 1 : type == SILT_F32 ? 4 : 2;
}

/* Why a cell changes material. */
typedef enum SiltCause {
    SILT_CREATED = 1, /* placed by a command or emitted; nothing of the old cell matters */
    SILT_REACTED = 2, /* a reaction, burning, decay or a hook */
    SILT_MELTED = 4,  /* a change of phase, in either direction */
} SiltCause;

/* Some of one material, lying loose in a cell. */
typedef struct SiltPortion {
    SiltMaterial material;
    double amount; /* in the unit of the field that holds it */
} SiltPortion;

enum { SILT_MAX_PORTIONS = 32 /* in one field, at one cell */ };

typedef struct SiltHost SiltHost; /* see plugin.h */

typedef struct SiltFieldDesc {
    const char *name;
    const char *help;
    const char *unit;
    SiltScalar type;
    double fallback;  /* what untouched cells read as */
    double low, high; /* the span of a legend; both 0 fits it to the data */
    bool carried;     /* moves with matter, and goes back to the fallback when matter changes */
    unsigned keeps;   /* the SiltCause bits under which a carried value stays instead */
    bool shaped;      /* an array whose shape the plugin gives, rather than a value in each cell */
    bool derived;     /* can be worked out again, so is left out of hashes and saves */
    /* Optional: an earlier field of which this one is a detail. The two then wake systems and count
     * as in use together, and a window's readout leaves this one out. Not for carried fields. */
    const char *part_of;
    /* Optional, for values that `set` and `load` must refuse, and that rules and scripts stop
     * short of: NULL if it can hold the value, or else what it does hold. */
    const char *(*limits)(const SiltHost *host, void *state, double value);
    /* Optional, for an amount of loose matter: what it is made of, at a cell where it is above 0.
     * Returns how many portions it gave. They go into the counts, and tell what lies in a cell. */
    size_t (*portions)(const SiltHost *host, void *state, int x, int y, SiltPortion *out);
    /* Optional, for an amount of something dissolved or afloat: the field of loose matter that it
     * goes along with, such as "depth". Whatever moves some of that moves this in proportion. */
    const char *rides;
    /* Most cells lack it: a cell may leave the fallback only by set() or by becoming something, and
     * then pointers will do. Moves pass over it; if it is not carried, set() may move `data`. */
    bool sparse;
    /* Optional, with `portions`, and [serial]: adds some of a material to a cell, or takes up to so
     * much if the amount is negative. False if that material does not belong in this field. */
    bool (*pour)(const SiltHost *host, void *state, int x, int y, SiltMaterial material,
                 double amount);
    /* Its range; both 0 means any. Whatever writes it stops at the nearer end, and so must a
     * plugin that writes through pointers. To have `set` and `load` refuse, give `limits`. */
    double min, max;
    /* Optional, for a shaped field, and [any]: its value at a cell, for Lua and rules. By
     * default an array of two axes is stretched over the world. */
    double (*sample)(const SiltHost *host, void *state, int x, int y);
    /* Optional, with `portions`, and asked once every plugin has started: whether a material can be
     * among them. By default any can. */
    bool (*can_hold)(const struct SiltHost *host, void *state, SiltMaterial material);
    /* Elements dissolve in this loose matter, so each `element.NAME` field rides it. The first
     * field that says so is the one. */
    bool solvent;
} SiltFieldDesc;

typedef struct SiltField {
    const SiltFieldDesc *desc;
    const char *owner;
    void *data;       /* cell (0, 0), or a shaped field's first element; NULL until it has a size */
    ptrdiff_t stride; /* elements from one row to the next; the same for every cell field */
    int rank;
    int shape[4]; /* slowest first, as NumPy gives it: {height, width} for a cell field */
    double fallback;
    /* If sparse: a bit that the field `extras` has in every cell where this is not the fallback. */
    uint8_t extra_bit;
} SiltField;

/* ---- Commands and tools ---- */

typedef enum SiltGesture {
    SILT_STROKE, /* sent again as the pointer moves, and each tick while it is held */
    SILT_CLICK,  /* sent once for each press */
    SILT_DRAG,   /* sent on release, from where the press was */
    SILT_HOVER,  /* in the volume view: sent on each tick that the pointer moves, with no press */
} SiltGesture;

/* A tool is a command with blanks, which a window fills in from the pointer:
 *   $x $y    where it is, in cells          $x0 $y0  where it was
 *   $dx $dy  the difference                 $radius $width  the brush
 *   $hx $hy  the way of its last move, however long ago, with a length of 1
 *   $material $color  the chosen ones, quoted        ${NAME}  an option's value
 * `${radius*PARAM}` gives it a brush of its own: its option `radius` times that parameter.
 * In the volume view a place is where the pointer's ray passes the middle of the box, kept inside
 * the box. It also has $z, $z0 and $dz, and $sight is the ray's direction as a list. */
typedef struct SiltToolDesc {
    const char *name;
    const char *help;
    const char *command; /* "warm: {by: 20, line: [$x0, $y0, $x, $y], width: $width}" */
    SiltGesture gesture;
    unsigned views;             /* SiltView bits; 0 means the plugin's own */
    const SiltKeyDesc *options; /* sliders and switches; ends with an entry that has no name */
    /* A line drawing on a grid of 24, or NULL for the name's initial. "M x y" starts a path, and
     * further pairs continue it; "A x y radius from to" continues it along an arc, in degrees
     * clockwise from the right; "Z" closes it, and "F" closes and fills it; "O x y radius" is a
     * ring, and "D x y radius" a dot. */
    const char *icon;
    int rank; /* tools are offered from the highest down, and equals in the order of declaring */
} SiltToolDesc;

/* ---- Text ---- */

/* Receives text in pieces. */
typedef struct SiltWriter {
    void (*write)(void *user, const char *text, size_t size);
    void *user;
} SiltWriter;

/* One reaction that took place: where, and what the two cells were and became. */
typedef struct SiltEvent {
    int x[2], y[2];
    SiltMaterial before[2], after[2];
    SiltPlace rule;
} SiltEvent;

#endif
