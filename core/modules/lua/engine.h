/* What the files of modules/lua share. A function that takes a lua_State may raise a Lua error, so
 * it must be called under sandbox_run(). */
#ifndef SILT_ENGINE_H
#define SILT_ENGINE_H

#include <lauxlib.h>
#include <lua.h>

#include "base/text.h"
#include "content/extend.h"
#include "modules/lua/cell_fields.h"
#include "modules/lua/script.h"
#include "platform/locale.h"
#include "platform/threads.h"
#include "world/steps.h"
#include "world/world.h"

typedef struct Engine Engine;

/* ---- Limits. Work is counted in Lua instructions, never in seconds. ---- */

enum {
    HEAP_LIMIT_BYTES = 64 << 20,
    STRING_LIMIT_BYTES = 1 << 20,
    MOST_VALUES = 4096, /* that one call passes or returns */
    DEEPEST_TABLE = 32,
    HOOK_BUDGET = 5000000,   /* for one call of a hook */
    LONG_BUDGET = 100000000, /* for loading a script, or one command */
    /* All of one hook's calls in a pass share PASS_BUDGET, and each adds CALL_ALLOWANCE to it. */
    PASS_BUDGET = 50000000,
    CALL_ALLOWANCE = 2000,
    CELL_ALLOWANCE = 50,       /* more for a command, for each cell of the world */
    BYTES_AN_INSTRUCTION = 16, /* the exchange rate for work on strings */
    MOST_HOOK_KINDS = 32,
};

/* ---- Scripts and their functions ---- */

/* A file that a script has required. */
typedef struct Module {
    const char *path, *chunk;
} Module;

typedef struct Script {
    const Pack *pack;
    const char *path, *chunk; /* Lua knows it by `chunk`, which holds no folder */
    uint64_t digest;          /* of its text */
    int globals;              /* this and all ints named for Lua values are registry references */
    int names, selectors;     /* caches; see names.c */
    int members;              /* what names mean in a cell; see cell.c */
    int loaded;               /* what `require` gave, by path */
    List modules;             /* Module */
    Arena selector_memory;
    size_t selector_count, nameless_count;
} Script;

/* A Lua function that the world calls: a hook or a command. */
typedef struct Routine {
    Engine *engine;
    Script *script;
    const char *name;
    const Command *command; /* NULL for a hook */
    int function;
    SiltPlace place; /* where it is defined */
    uint64_t seed;   /* from its name */
    int upvalues;    /* those that it can reach, with their values at load; see seal.c */
    size_t upvalue_count;
    const uint8_t *upvalue_slots;
    bool off, reported;
    uint64_t pass; /* the one in which `spare` was last filled */
    int64_t spare;
} Routine;

/* ---- The sandbox ---- */

typedef struct Fault {
    char message[512], trace[1536];
    const char *file; /* the running script's, or one that it required */
    int line;         /* 0 if it is not known */
} Fault;

typedef struct Sandbox {
    lua_State *lua;
    Locale *locale;
    size_t heap_bytes;
    size_t longest, longest_at_load; /* of strings, in bytes */
    int64_t budget;
    bool trusted;        /* the engine's own work is running, which has no limits */
    bool doomed;         /* the error in flight may not be caught */
    const char *refusal; /* why memory was last refused */
    Script *script;      /* the one that is running */
    Fault fault;
} Sandbox;

/* ---- Hooks ---- */

typedef struct HookKind {
    SiltHook shown; /* first, so that the public pointer is this one */
    uint16_t *ids;
} HookKind;

typedef struct Queued {
    SiltHookCall call;
    uint32_t arrival;
    uint32_t tracks[2]; /* of its cell and of the other */
    uint16_t id;
} Queued;

/* A command that a routine gave, to be run once it has returned. */
typedef struct Deferred {
    Step step;
    Routine *giver;
} Deferred;

typedef struct Undo {
    const SiltField *field; /* NULL: the cells were swapped */
    SiltPoint cell;
    union {
        SiltPoint other;
        double value;
    };
} Undo;

/* A growing array on the C heap. Zero is empty. */
typedef struct Array {
    void *items;
    size_t count, room;
} Array;

typedef struct Ticks {
    SiltSystem *system;
    uint64_t *due; /* a bit for each cell whose hook has yet to be called */
    bool *band_due;
    bool calling;
} Ticks;

/* Matter that a call is about, which hooks may move before the call is made or has ended. */
typedef struct Tracks {
    Array places;    /* SiltPoint: where the matter of track 1, 2, ... is now */
    uint32_t *marks; /* for each cell, its track or 0 */
} Tracks;

typedef enum Stage { STAGE_SCRIPTS, STAGE_DERIVING, STAGE_SEALED } Stage;

struct Engine {
    const SiltHost *host;
    SiltWorld *world;
    Content *content;
    Extension extension;
    Sandbox sandbox;
    Stage stage;
    List scripts, routines, derivations;
    size_t derived_count;

    int libraries, silt, records; /* `silt` is what that table holds */
    uint64_t shown_tick;

    int state, first_keys, state_undo;
    size_t state_undo_count;
    bool state_touched;
    Text first_state; /* silt.state when loading ended, as saves hold it */

    CellFields fields;

    const SiltKey *hooks_key;
    SiltKeyDesc hook_members[MOST_HOOK_KINDS + 1];
    HookKind kinds[MOST_HOOK_KINDS];
    size_t kind_count;
    Ticks ticks;
    Tracks tracks;
    SiltSystem *loose_ticks;
    Array queue, batch; /* Queued */
    Lock queue_lock;
    bool queue_failed;
    Array deferred; /* Deferred */
    Arena deferred_memory;
    Array undo;   /* Undo */
    bool waiting; /* hooks have been called or queued since the last flush */
    bool flushing;

    /* The call in progress. A pass is the time from one flush to the next. */
    Routine *routine;
    double answer; /* what the last one returned, as a number */
    SiltPoint cell;
    uint64_t pass, calls_in_pass;
    uint64_t random_bits;
    bool random_ready;
};

enum { KIND_TICK, KIND_CREATE, KIND_DESTROY, KIND_TRANSITION };

static inline Engine *engine_of(lua_State *lua) {
    return *(Engine **)lua_getextraspace(lua);
}

static inline void push_reference(lua_State *lua, int reference) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, reference);
}

static inline int new_reference_table(lua_State *lua) {
    lua_newtable(lua);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

static inline SiltMaterial material_in(const Engine *engine, SiltPoint cell) {
    return (SiltMaterial)silt_get(engine->world, engine->host->material, cell.x, cell.y);
}

/* ---- sandbox.c ---- */

bool sandbox_open(Engine *engine);
void sandbox_close(Sandbox *sandbox);
/* Calls work(lua), with `user` as its one argument, under a budget. On failure see `fault`. */
bool sandbox_run(Engine *engine, Script *script, int64_t budget, lua_CFunction work, void *user);
/* The same for a function and arguments that are already on the stack, as for lua_call(). */
bool sandbox_call(Engine *engine, Script *script, int64_t budget, int arguments, int results);
/* As sandbox_run(), for the engine's own work, which runs no script. */
bool sandbox_run_trusted(Engine *engine, lua_CFunction work, void *user);
/* Reports the fault: "<subject>: <message>", then the traceback. `place` serves if it has none. */
void sandbox_report(Engine *engine, SiltPlace place, const char *subject);
void sandbox_charge(lua_State *lua, double instructions);
/* Raises an error that pcall cannot catch. */
int sandbox_doom(lua_State *lua, const char *format, ...);
/* Raises an error if `memory` is NULL. */
void *sandbox_need(lua_State *lua, void *memory);
/* The line that the script has reached. */
SiltPlace sandbox_place(lua_State *lua);

/* ---- source.c ---- */

/* Compiles text, never bytecode. Like lua_load(), pushes a function or a message. */
int source_compile(lua_State *lua, const char *text, size_t size, const char *chunk);
/* Sets up what the compiled `^` and `..` need. */
void source_open(lua_State *lua);

/* ---- concat.c ---- */

/* Joins all its arguments but the first and the last. */
int concat_chain(lua_State *lua);

/* ---- basics.c, libraries.c, maths.c, patterns.c: each adds to the table on top of the stack ----
 */

void basics_open(lua_State *lua);
void libraries_open(lua_State *lua);
void maths_open(lua_State *lua);
void patterns_open(lua_State *lua);
/* The sign of a NaN depends on the processor. This clears it in all of a function's arguments. */
void unsign_nans(lua_State *lua);
/* As luaL_addvalue(), but paid for, kept to the limit on strings, and with no sign on a NaN. */
void add_to_buffer(lua_State *lua, luaL_Buffer *buffer);
/* As luaL_tolstring(), but with no address in it. */
const char *push_text_of(lua_State *lua, int index);
/* Pushes a list of a table's keys in a fixed order, and returns how many there are. */
lua_Integer push_sorted_keys(lua_State *lua, int index);
int maths_random(lua_State *lua);

/* ---- ground.c ---- */

int ground_noise(lua_State *lua);

/* ---- guard.c: tables whose contents are kept aside, so that every write is seen ---- */

typedef enum Guard { GUARD_NONE, GUARD_WATCHED, GUARD_FROZEN, GUARD_STATE } Guard;

/* Every table's real metatable is the sandbox's own, and holds these beside the metamethods. */
enum { META_GIVEN = 1, META_CONTENTS, META_GUARD, META_SHADOW, META_HEIRS };

Guard guard_of(lua_State *lua, int index);
/* Pushes the table that really holds a table's entries. */
void push_contents(lua_State *lua, int index);
void guard_table(lua_State *lua, int index, Guard guard, lua_CFunction on_write);
int guard_refuse_write(lua_State *lua);
lua_Integer guard_length(lua_State *lua, int index);
/* Gives a guarded table a script's metatable, or nil. Both indices are absolute. */
void guard_inherit(lua_State *lua, int table, int given);

/* ---- metatables.c ---- */

void metatables_open(lua_State *lua);
/* Pushes an entry of the metatable that a script gave a value, or nil; and returns its type. */
int push_metamethod(lua_State *lua, int index, const char *event);
/* Keeps a guarded table's real metatable in step with the given one, or nil, from now on. */
void metatables_adopt(lua_State *lua, int real, int given);

/* ---- seal.c ---- */

/* Freezes every table that a routine can reach, and notes its upvalues. */
void seal_routine(lua_State *lua, Routine *routine);
/* Puts back any upvalue that has changed. Returns the name of one, or NULL. Raises no error. */
const char *seal_restore(lua_State *lua, const Routine *routine);

/* ---- state.c ---- */

void state_open(lua_State *lua);
/* Makes the new table on top of the stack a part of silt.state. */
void state_guard(lua_State *lua);
/* These two go under sandbox_run_trusted(). The first takes back the last call's writes. */
int state_roll_back(lua_State *lua);
int state_forget_writes(lua_State *lua);

/* ---- saving.c ---- */

/* Notes what silt.state holds at the end of loading. For sandbox_run_trusted(). */
int saving_seal(lua_State *lua);
void saving_clear(Engine *engine);
void saving_write(Engine *engine, const SiltWriter *writer);
bool saving_read(Engine *engine, const void *bytes, size_t size);

/* ---- convert.c ---- */

Node *node_of(lua_State *lua, int index, Arena *arena, SiltPlace place);
/* As an integer if it is whole, and as nil if it is not a number. */
void push_number(lua_State *lua, double value);
void push_value(lua_State *lua, const SiltKeyDesc *desc, const SiltValue *value);
/* A list, in which each tag is also a key. */
void push_tags(lua_State *lua, SiltMaterial material);
/* A material's keys, with the defaults filled in. */
void push_record(lua_State *lua, SiltMaterial material);

/* ---- names.c ---- */

void push_material_name(lua_State *lua, SiltMaterial material);
SiltMaterial material_argument(lua_State *lua, int index);
const SiltValue *selector_argument(lua_State *lua, int index);
/* Reads a step as content does, and raises its first mistake as a Lua error. */
void read_step(lua_State *lua, Arena *arena, const Node *node, Step *step);

/* ---- cell.c ---- */

void cell_open(lua_State *lua);
void push_cell(lua_State *lua, SiltPoint cell);
SiltPoint cell_of(lua_State *lua, int index);
/* The same, standing for one material in the cell unless that is its solid, or empty. */
void push_portion(lua_State *lua, SiltPoint cell, SiltMaterial material);
/* silt.cell(x, y) */
int cell_find(lua_State *lua);
SiltPoint check_cell(lua_State *lua, int index);
/* Notes all that the cell carries or holds loose, before a plugin changes any of it. */
void cell_note_fields(lua_State *lua, SiltPoint cell);
/* Takes back what the last call did to cells. */
void cells_roll_back(Engine *engine);

/* ---- senses.c ---- */

/* Methods that a pack's own field or key of the same name hides. */
extern const luaL_Reg cell_senses[];

/* ---- require.c ---- */

int script_require(lua_State *lua);
/* The path of the script's file that Lua knows by this chunk name, or NULL. */
const char *script_file_of(const Script *script, const char *chunk);

/* ---- routines.c ---- */

/* Makes room for one more item, or gives NULL. */
void *array_add(Array *array, size_t item_size);
/* Takes the function on top of the stack. Its id is then the length of `routines`. */
Routine *routine_new(lua_State *lua, const char *name);
typedef int ArgumentPusher(lua_State *lua, const void *arguments);
typedef enum Verdict { VERDICT_DONE, VERDICT_VETOED, VERDICT_FAILED } Verdict;
/* Calls it with what `push` pushes. If it fails, nothing has changed. `plain` promises that pushing
 * takes no memory and raises no error, which makes the call quicker. */
Verdict routine_call(Routine *routine, SiltPoint cell, ArgumentPusher *push, const void *arguments,
                     bool plain);
/* Switches it off, and says why unless that has been said. */
void routine_stop(Routine *routine, const char *reason);
/* Raises an error unless the world is running, or unless content is loading. */
void require_running(lua_State *lua, const char *what);
void require_loading(lua_State *lua, const char *what);

/* ---- loading.c ---- */

bool loading_run_script(void *engine, Content *content, const Pack *pack, const char *path,
                        SiltPlace place);
bool loading_derive(void *engine, Content *content);
/* A script's file as UTF-8, or NULL with a report. */
const char *loading_read_text(Engine *engine, const SiltSource *source);
/* Runs it with the running script's globals, and pushes its result. */
void loading_run_text(lua_State *lua, const char *text, const char *chunk);
/* Adds the function on top of the stack to the running script's hooks, and pops it. */
void loading_add_hook(lua_State *lua, const char *name);

/* ---- commands.c: silt.command, silt.define_command and silt.define_tool ---- */

int commands_give(lua_State *lua);
int commands_define(lua_State *lua);
int commands_define_tool(lua_State *lua);

/* ---- hooks.c ---- */

bool hooks_declare(Engine *engine);
void hooks_start(Engine *engine);
void hooks_configure(Engine *engine);
bool hooks_call(Engine *engine, int id, const SiltHookCall *call);

/* ---- ticks.c ---- */

/* In sixtieths of a second; 0 if the material has no tick hook that is switched on. */
uint32_t ticks_period(const Engine *engine, SiltMaterial material);
bool ticks_declare(Engine *engine);
bool ticks_start(Engine *engine);
/* Keep the cells that are due in step with what a hook does to them. */
void ticks_note_swap(Engine *engine, SiltPoint first, SiltPoint second);
void ticks_note_become(Engine *engine, SiltPoint cell);

/* ---- tracks.c ---- */

bool tracks_start(Engine *engine);
/* Starts to follow a material in a cell. Gives 0 if no swap can move it. */
uint32_t tracks_begin(Engine *engine, SiltPoint cell, SiltMaterial material);
/* Brings `cell` up to date, unless the track is 0. */
void tracks_follow(const Engine *engine, uint32_t track, SiltPoint *cell);
void tracks_note_swap(Engine *engine, SiltPoint first, SiltPoint second);
void tracks_forget(Engine *engine);

/* ---- loose.c ---- */

bool loose_declare(Engine *engine);
void loose_start(Engine *engine);
void loose_configure(Engine *engine);
/* The sum of a cell's loose matter that is selected; or, with no selector, of one material. */
double loose_amount(const Engine *engine, SiltPoint cell, const SiltValue *selector,
                    SiltMaterial material);
/* False if the material does not lie loose in this view. */
bool loose_pour(const Engine *engine, SiltPoint cell, SiltMaterial material, double amount);

#endif
