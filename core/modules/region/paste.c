/* The `paste` command, which reads a region from a file that saves then carry. */
#include "modules/region/region.h"
#include "modules/save/save.h"

enum { PASTE_FILE, PASTE_AT, PASTE_MIRROR, PASTE_TURNS, PASTE_SKIP_EMPTY, FARTHEST = 1000000 };

static const SiltKeyDesc paste_keys[] = {
    {.name = "file", .type = SILT_PATH, .required = true, .help = "A region that was copied."},
    {.name = "at",
     .type = SILT_LIST,
     .min = 2,
     .max = 2,
     .item = &(const SiltKeyDesc){.type = SILT_INTEGER, .min = -FARTHEST, .max = FARTHEST},
     .help = "[x, y] of its top left cell, after turning; by default [0, 0]."},
    {.name = "mirror", .type = SILT_FLAG, .help = "Swap left and right, before turning."},
    {.name = "turns",
     .type = SILT_INTEGER,
     .min = -3,
     .max = 3,
     .help = "Quarter turns clockwise."},
    {.name = "skip_empty",
     .type = SILT_FLAG,
     .help = "Where the region holds nothing, leave the world as it is."},
    {0},
};

static bool run_paste(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    SiltWorld *world = world_of(host);
    const SiltValue *const *given = arguments->items, *file = given[PASTE_FILE],
                           *at = given[PASTE_AT];
    SiltPaste how = {.mirror = given[PASTE_MIRROR]->number != 0,
                     .turns = (int)given[PASTE_TURNS]->number,
                     .skip_empty = given[PASTE_SKIP_EMPTY]->number != 0};
    if (at->given) how.at = (SiltPoint){(int)at->items[0]->number, (int)at->items[1]->number};
    size_t size = 0;
    const void *bytes = files_read(world, file, &size);
    if (!bytes) return false;
    const char *name = world->save->files.lately->transient ? NULL : file->text;
    Archive *region = archive_read(bytes, size, name, &world->diagnostics);
    bool done = region && region_put(world, region, &how, name);
    archive_release(region);
    return done;
}

bool region_declare(const SiltHost *core) {
    static const FileFormat format = {"a region", "\x89SILT"};
    static const SiltCommandDesc paste = {
        .name = "paste",
        .help = "Puts in a copied region, with its heat, motion, bodies and all else.",
        .arguments = paste_keys,
        .run = run_paste};
    if (!core->command(core, &paste)) return false;
    Command *command = registry_find_command(&world_of(core)->registry, paste.name);
    command->file_format = &format;
    command->yields = true;
    return true;
}
