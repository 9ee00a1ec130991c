/* The contract between the core and a plugin. This is a whole one:
 *
 *     #include <silt/plugin.h>
 *
 *     typedef struct State {
 *         const SiltKey *fades;
 *         const SiltSystem *system;
 *     } State;
 *
 *     static void fade(const SiltHost *host, void *user, const SiltSpan *span) {
 *         const State *state = user;
 *         uint64_t key = host->random_key(host, "fade");
 *         SiltRect tile = span->rect;
 *         for (int y = tile.y; y < tile.y + tile.height; y++)
 *             for (int x = tile.x; x < tile.x + tile.width; x++) {
 *                 const SiltMaterial *material = silt_cell(host->material, x, y);
 *                 float chance = state->fades->numbers[*material];
 *                 if (silt_uniform(silt_random(key, x, y, 0)) < chance)
 *                     host->become(host, x, y, SILT_EMPTY, SILT_REACTED);
 *                 else if (chance > 0)
 *                     host->stay_awake(host, state->system, tile);
 *             }
 *     }
 *
 *     static bool declare(const SiltHost *host, void *user) {
 *         State *state = user;
 *         state->fades = host->material_key(host, &(SiltKeyDesc){
 *             .name = "fades", .type = SILT_CHANCE, .help = "Its chance to vanish in a tick."});
 *         state->system = host->system(host, &(SiltSystemDesc){
 *             .name = "fade", .phase = SILT_PHASE_AGE, .run = fade,
 *             .reads = {"material"}, .writes = {"material"}});
 *         return state->fades && state->system;
 *     }
 *
 *     const SiltPlugin silt_plugin = {
 *         .abi = SILT_ABI, .name = "fade", .state_size = sizeof(State), .declare = declare};
 *
 * Below are cells, systems, the host's calls and the plugin itself. The descriptors of fields and
 * keys, SiltFieldDesc and SiltKeyDesc, are in types.h. Read the headers in plugin/ as you need
 * them.
 *
 * A plugin is a shared object that exports one SiltPlugin named `silt_plugin` and does not link
 * libsilt. Each world makes its own zeroed copy of the plugin's state, so keep no globals. The core
 * copies every descriptor; strings and the tables given to it must outlive the world.
 *
 * A plugin must give the same result on every run: draw random numbers from silt_random(), add in
 * a fixed order, and call no libm function but sqrt, floor and their exact kin.
 *
 * Host calls are marked with when they may be made:
 *   [declare]  in the plugin's declare()
 *   [serial]   anywhere but in work that runs on several threads
 *   [any]      also on those threads, for cells within the system's reach */
#ifndef SILT_PLUGIN_H
#define SILT_PLUGIN_H

#include "plugin/commands.h"
#include "plugin/hooks.h"
#include "plugin/layers.h"
#include "plugin/random.h"
#include "plugin/reactions.h"
#include "plugin/sections.h"
#include "plugin/services.h"
#include "types.h"

SILT_BEGIN_C

/* ---- Cells ----
 *
 * A cell field is a plain array with SILT_MARGIN_X columns and SILT_MARGIN_Y rows to spare on
 * every side. There `material` holds SILT_EDGE_WALL or SILT_EDGE_OPEN, or, where the world wraps,
 * each field that a system reads repeats the far side up to the system's reach. Memory is prepared
 * only near matter: a tile that a system is called for, and the tiles round it, are ready. To use
 * pointers anywhere else call prepare() first, or use get() and set(). */

enum { SILT_MARGIN_X = 64, SILT_MARGIN_Y = 16, SILT_MAX_REACH = 16 };

static inline void *silt_cell(const SiltField *field, int x, int y) {
    ptrdiff_t size = (ptrdiff_t)silt_scalar_size(field->desc->type);
    return (char *)field->data + (y * field->stride + x) * size;
}

/* A cell, and what it is to become. */
typedef struct SiltChange {
    uint16_t x, y;
    SiltMaterial material;
} SiltChange;

/* The materials that may be in the world, numbered densely so that a vector shuffle can look up
 * 64 cells at once. The derived byte field `kind` holds each cell's number. The numbering differs
 * from run to run, so let it only find things, never decide them. */
typedef struct SiltKinds {
    size_t count;                  /* above SILT_MAX_KINDS, `kind` is useless: go by `material` */
    const SiltMaterial *materials; /* by kind: empty, the two edges, then the rest */
} SiltKinds;

enum { SILT_MAX_KINDS = 256 };

/* ---- Systems ---- */

/* Systems run by phase; within one, by plugin name and then as declared. Values between these
 * are fine. */
typedef enum SiltPhase {
    SILT_PHASE_HEAT = 100,
    SILT_PHASE_CHANGE = 200,
    SILT_PHASE_REACT = 300,
    SILT_PHASE_AGE = 400,
    SILT_PHASE_FORCE = 500,
    SILT_PHASE_MOVE = 600,
    SILT_PHASE_LATE = 700,
} SiltPhase;

/* How a system's work may be shared among threads. */
typedef enum SiltOrder {
    /* One call for each awake tile. It may read and write cells up to `reach` (at most 8) outside
     * the tile, in place. The one to start with. */
    SILT_ORDER_TILES,
    /* One call for each run of awake tiles in a band, all bands at once. It may write only in its
     * own rows; of a field that it also writes, it reads the next rows through beyond(). */
    SILT_ORDER_ROWS,
    /* One call for each run of up to SILT_MAX_STRIP awake tiles in a band, from the bottom up. Each
     * column of cells keeps to itself, and a change wakes the tile above at once. Where the world
     * wraps, a call covers one tile's width and the full height. */
    SILT_ORDER_COLUMNS,
    /* One call, [serial], for the bounding box of what is awake. It may call parallel(). */
    SILT_ORDER_WORLD,
} SiltOrder;

typedef enum SiltRepeat {
    SILT_EACH_TICK,    /* once for each sixtieth of a second, at any `tick_rate` */
    SILT_EACH_FRAME,   /* the same */
    SILT_EACH_SUBSTEP, /* `substeps` times for each sixtieth, in turn with its like */
} SiltRepeat;

typedef struct SiltSpan {
    SiltRect rect; /* inside the world; x is a multiple of SILT_TILE_WIDTH */
    int worker;    /* below the state's `threads` */
    void *scratch; /* this thread's own, aligned to 64 bytes, with any contents */
} SiltSpan;

enum { SILT_MAX_LISTED = 8, SILT_MAX_STRIP = 8 };

/* A tile wakes for a system when a field that the system reads changes in or beside it, and sleeps
 * after the call unless that happens again or the system calls stay_awake(). So a system must stay
 * awake wherever it might yet act, by chance or by the clock. `--no-sleep` shows whether it does.
 */
typedef struct SiltSystemDesc {
    const char *name;
    int phase; /* a SiltPhase */
    SiltOrder order;
    SiltRepeat repeat;
    int reach;                          /* cells outside its span that it looks at */
    int period;                         /* runs one time in this many; 0 means every time */
    const char *reads[SILT_MAX_LISTED]; /* names of any plugin's fields; absent ones are skipped */
    const char *writes[SILT_MAX_LISTED];
    size_t scratch_per_column; /* bytes of scratch for each column of the world and its margins */
    void (*run)(const SiltHost *host, void *state, const SiltSpan *span);
    /* Optional and [serial]: called once after the spans, if there were any. */
    void (*finish)(const SiltHost *host, void *state);
    unsigned views; /* SiltView bits outside which it never runs; 0 means any */
} SiltSystemDesc;

/* Promises that save work. The plugin may change them at any [serial] moment. */
typedef struct SiltSystem {
    bool idle;   /* it can do nothing with the materials that are present */
    bool always; /* call it everywhere on every tick */
    /* It does nothing in a tile where this field is at its fallback in and round the tile. */
    const SiltField *only_where;
    const SiltField *or_where; /* optional: unless this one is not */
} SiltSystem;

/* ---- The host ---- */

/* What a plugin expects of some memory. */
typedef enum SiltAdvice {
    SILT_WILL_FILL,  /* all of it is about to be written */
    SILT_WILL_SWEEP, /* it will be read from end to end, many times */
    SILT_FREED_MUCH, /* of no memory in particular: much has been freed, and for good */
} SiltAdvice;

struct SiltHost {
    size_t size; /* calls are only ever added at the end */
    const SiltState *world;
    const SiltKinds *kinds;
    const SiltField *material, *kind;

    /* [declare]. On a mistake these report it, return NULL or false, and the load fails. Plugins
     * that declare a field with the same name and type share it; start() may declare fields too. */
    const SiltField *(*field)(const SiltHost *host, const SiltFieldDesc *desc);
    const SiltKey *(*material_key)(const SiltHost *host, const SiltKeyDesc *desc);
    const SiltParam *(*param)(const SiltHost *host, const SiltKeyDesc *desc);
    SiltSystem *(*system)(const SiltHost *host, const SiltSystemDesc *desc);
    bool (*clause)(const SiltHost *host, const SiltClauseDesc *desc);
    bool (*command)(const SiltHost *host, const SiltCommandDesc *desc);
    bool (*fill_argument)(const SiltHost *host, const SiltFillDesc *desc);
    bool (*tool)(const SiltHost *host, const SiltToolDesc *desc);
    bool (*probe)(const SiltHost *host, const SiltProbeDesc *desc);
    bool (*layer)(const SiltHost *host, const SiltLayerDesc *desc);

    /* [serial], from start() on: what any plugin declared, or NULL; and the reactions. */
    const SiltField *(*find_field)(const SiltHost *host, const char *name);
    const SiltKey *(*find_key)(const SiltHost *host, const char *name);
    const SiltParam *(*find_param)(const SiltHost *host, const char *name);
    const SiltRules *(*rules)(const SiltHost *host);

    /* [serial] Zeroed memory, aligned to 64 bytes, that lasts as long as the world. Large blocks
     * cost nothing until they are written. NULL, with a report, if there is none. */
    void *(*allocate)(const SiltHost *host, size_t size);
    /* [serial] Gives a shaped field its shape (rank 1 to 4), with every element at the fallback. */
    bool (*shape_field)(const SiltHost *host, const SiltField *field, int rank, const int *shape);
    /* In start(): what untouched cells read as, where that depends on a parameter. */
    void (*set_fallback)(const SiltHost *host, const SiltField *field, double value);
    /* [serial] What a carried field is set to when a cell becomes a material for these causes.
     * `by_material` is SILT_MATERIAL_SLOTS long; NAN in it leaves the choice to `keeps`. Call this
     * again after changing it. */
    void (*set_initial)(const SiltHost *host, const SiltField *field, unsigned causes,
                        const float *by_material);
    /* [serial] Adds to the fields that a system reads. */
    void (*listen)(const SiltHost *host, SiltSystem *system, const SiltField *field);

    /* [any] Swaps cell (x + i, y) with (x + i + dx, y + dy), with all that they carry, for each bit
     * i of `count` masks laid end to end. x is a multiple of 64, |dx| <= 64, and no cell may be in
     * two pairs. Across an open edge matter leaves; across a closed one nothing happens. */
    void (*swap)(const SiltHost *host, int x, int y, const uint64_t *masks, int count, int dx,
                 int dy);
    /* [any] The same for one pair, any distance apart. */
    void (*swap_cells)(const SiltHost *host, SiltPoint first, SiltPoint second);
    /* [any] Changes a cell's material. SILT_KEEP, or a cell outside the world, does nothing. */
    void (*become)(const SiltHost *host, int x, int y, SiltMaterial material, SiltCause cause);
    /* [any] The same for many different cells of the world, several times faster. */
    void (*become_all)(const SiltHost *host, const SiltChange *changes, size_t count,
                       SiltCause cause);
    /* [any] One value of a cell field. Outside the world get() gives the fallback, or the edge. */
    double (*get)(const SiltHost *host, const SiltField *field, int x, int y);
    void (*set)(const SiltHost *host, const SiltField *field, int x, int y, double value);
    /* [any] Must go with every write through a pointer, before those cells move or become; for a
     * shaped field, give the cells affected.
     */
    void (*changed)(const SiltHost *host, const SiltField *field, SiltRect rect);
    /* [any] False if the field is sure to be at its fallback all over the rectangle. */
    bool (*in_use)(const SiltHost *host, const SiltField *field, SiltRect rect);
    /* [any] Has the system called for these cells the next time that it runs. */
    void (*stay_awake)(const SiltHost *host, const SiltSystem *system, SiltRect rect);
    /* [any] In a system's call: whether it is due in this cell's tile because something that it
     * reads has changed, and not only because it asked. Let this decide nothing but when to sleep.
     */
    bool (*is_stirred)(const SiltHost *host, int x, int y);
    /* [serial] Makes these cells, and those a tile round them, safe to use through pointers. */
    void (*prepare)(const SiltHost *host, SiltRect rect);
    /* [any] For SILT_ORDER_ROWS: column 0 of the row just above (side -1) or below (side 1) the
     * span, as it was before the system began. */
    const void *(*beyond)(const SiltHost *host, const SiltSpan *span, const SiltField *field,
                          int side);

    /* [serial] Calls job(user, index, worker) for each index below count, on all threads. */
    void (*parallel)(const SiltHost *host, int count, void (*job)(void *, int, int), void *user);
    /* [any] A key for silt_random(), made from the seed, the tick, the substep and the purpose. In
     * a command it also differs from one command to the next. */
    uint64_t (*random_key)(const SiltHost *host, const char *purpose);

    /* [serial] Calls row(user, y, from, to) for each run of cells, `to` excluded, in a shaped
     * command's shape, clipped to the world. No cell is given twice. */
    void (*cover)(const SiltHost *host, const SiltValue *arguments,
                  void (*row)(void *, int, int, int), void *user);
    /* [serial] Runs any command, written as a step in YAML: "fill: {material: empty}". */
    bool (*run_command)(const SiltHost *host, const char *step);
    /* [serial] Tells an embedding program of a reaction. */
    void (*event)(const SiltHost *host, const SiltEvent *event);
    /* [any] An error while loading fails the load; later, it makes `silt run` end with status 1. */
    void (*report)(const SiltHost *host, SiltSeverity severity, SiltPlace place, const char *format,
                   ...) SILT_PRINTF(4, 5);
    /* [serial] printf to a writer. */
    void (*print)(const SiltWriter *writer, const char *format, ...) SILT_PRINTF(2, 3);

    /* [declare] Adds a member to the material key `hooks`. Plugins that give one name share it. */
    const SiltHook *(*hook_kind)(const SiltHost *host, const char *name, const char *help);
    /* [any] Has the material's hook, if any, called when this system or command ends, in the order
     * of the cells. Unless `gone`, the call is dropped if the cell holds something else by then. */
    void (*queue_hook)(const SiltHost *host, const SiltHook *hook, const SiltHookCall *call);
    /* [serial] Calls it now; it may change any cell. False if it returned false. */
    bool (*call_hook)(const SiltHost *host, const SiltHook *hook, const SiltHookCall *call);
    /* [declare] Adds a key to scenes, for what is more than a parameter can hold. */
    const SiltSceneKey *(*scene_key)(const SiltHost *host, const SiltKeyDesc *desc);
    /* [serial], from start() on: each field in turn, and NULL past the last. Among them is
     * `element.NAME`, the amount dissolved in each cell, for every element in the content. */
    const SiltField *(*field_at)(const SiltHost *host, size_t index);

    /* [declare] `record` gives the section's name, help and members. `chooser`, unless NULL, is a
     * SILT_CHOICE parameter whose choices become the names of the records, the first by default. */
    const SiltSection *(*section)(const SiltHost *host, const SiltKeyDesc *record,
                                  const SiltParam *chooser);
    /* [declare] Adds a key to elements. */
    bool (*element_key)(const SiltHost *host, const SiltKeyDesc *desc);
    /* [serial], from start() on: each element in turn, and NULL past the last. */
    const SiltElement *(*element_at)(const SiltHost *host, size_t index);
    /* [serial] Moves many cells at once, with all that they carry: cell from[i] goes to to[i]. Both
     * lists hold the same cells, each once, as y * stride + x, and all lie in `area`. `scratch` has
     * room for `count` values. */
    void (*carry)(const SiltHost *host, SiltRect area, const int32_t *from, const int32_t *to,
                  size_t count, uint32_t *scratch);
    /* [serial], from start() on: whether a material has a tag, of its own or inherited. */
    bool (*has_tag)(const SiltHost *host, SiltMaterial material, const char *tag);
    /* [declare] Has a numeric key's default worked out for each material that leaves the key out,
     * so that the key's tables, Lua and `explain` all hold the value in force. `work_out` may use
     * find_key() and has_tag(). It is called for `silt.derive`, as if in the side view with default
     * parameters, and again just before start(). */
    bool (*key_default)(const SiltHost *host, const SiltKey *key,
                        double (*work_out)(const SiltHost *host, void *state, SiltMaterial id));

    /* [declare] Offers a service: a table of functions, which must outlive the world. */
    bool (*provide)(const SiltHost *host, const char *name, unsigned version, int rank,
                    const void *calls);
    /* [any], from configure() on: the service at this version or a later one, from the plugin that
     * is switched on and gave the highest rank. Plugins are switched while a world runs, so ask in
     * each call of a system or command, or in configure(). */
    SiltService (*find_service)(const SiltHost *host, const char *name, unsigned version);
    /* [any] A hint about the plugin's own memory, which changes only speed and what is resident. */
    void (*advise)(void *memory, size_t size, SiltAdvice advice);
};

/* Brings a cell outside a wrapping world back in. False if it lies beyond an edge. */
static inline bool silt_locate(const SiltState *world, SiltPoint *cell) {
    if (cell->x >= 0 && cell->x < world->width && cell->y >= 0 && cell->y < world->height)
        return true;
    if (world->boundary != SILT_WRAP) return false;
    cell->x = (cell->x % world->width + world->width) % world->width;
    cell->y = (cell->y % world->height + world->height) % world->height;
    return true;
}

/* ---- The plugin ---- */

enum { SILT_ABI_VERSION = 1 };

/* The sizes that a plugin was compiled with. Structs only ever grow at the end, and the core reads
 * what is missing as zero, so an old plugin loads in a newer Silt. */
typedef struct SiltAbi {
    uint32_t version;
    uint16_t plugin, host, key, field, system, clause, command, fill, tool, probe, layer;
    uint16_t spare[11];
} SiltAbi;

/* Only `abi`, `name` and `declare` are needed. All callbacks are [serial]. */
typedef struct SiltPlugin {
    SiltAbi abi; /* SILT_ABI */
    const char *name;
    const char *about;
    unsigned views; /* SiltView bits in which it runs by default; 0 means the side view */
    size_t state_size;

    bool (*declare)(const SiltHost *host, void *state);
    /* Content is loaded, and size and parameters are known: build tables. Cell fields have no
     * memory yet. It is called even where the plugin is switched off. */
    bool (*start)(const SiltHost *host, void *state);
    /* Follows start(), and then any change to a parameter or to the kinds. */
    void (*configure)(const SiltHost *host, void *state);
    /* The world was cleared or loaded: forget what is not in a field. */
    void (*clear)(const SiltHost *host, void *state);
    /* Frees what did not come from allocate(). Called even if declare() or start() failed. */
    void (*stop)(const SiltHost *host, void *state);

    /* State that is not a field, for saves and the hash: little-endian, with materials by name.
     * Write nothing while there is none. load() follows clear(), and must refuse bad bytes. */
    void (*save)(const SiltHost *host, void *state, const SiltWriter *writer);
    bool (*load)(const SiltHost *host, void *state, const void *bytes, size_t size);

    /* Warns, through report(), of content that is legal but cannot be what was meant. */
    void (*lint)(const SiltHost *host, void *state);
    /* Whole lines on what this plugin does to a material, each with the place that says so. */
    void (*explain)(const SiltHost *host, void *state, SiltMaterial material,
                    const SiltWriter *writer);
    /* Whole lines on the world as it is, for those who cannot see the picture. */
    void (*summarise)(const SiltHost *host, void *state, const SiltWriter *writer);

    bool only_draws; /* it runs in its views even if a scene's `systems` leaves it out */
    /* A promise that saves memory: outside its `views`, and unless it is switched on there, it
     * writes no cell field through a pointer. Its fields then take none until set() writes them. */
    bool stays_in_views;
} SiltPlugin;

/* clang-format off */
#define SILT_ABI {SILT_ABI_VERSION, sizeof(SiltPlugin), sizeof(SiltHost), sizeof(SiltKeyDesc), \
    sizeof(SiltFieldDesc), sizeof(SiltSystemDesc), sizeof(SiltClauseDesc), \
    sizeof(SiltCommandDesc), sizeof(SiltFillDesc), sizeof(SiltToolDesc), sizeof(SiltProbeDesc), \
    sizeof(SiltLayerDesc), {0}}
/* clang-format on */

SILT_EXPORT extern const SiltPlugin silt_plugin;

SILT_END_C

#endif
