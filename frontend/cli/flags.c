/* Every flag, and how its value is read. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "cli/commands.h"

enum { MAX_SCALE = 64, MIN_WINDOW_SIDE = 200, MAX_WINDOW_SIDE = 16384 };
static const double MIN_TEXT_SCALE = 0.5, MAX_TEXT_SCALE = 4;

/* Reads digits and moves past them. A number too large to hold reads as the largest. */
static bool take_digits(const char **text, uint64_t *number) {
    if (**text < '0' || **text > '9') return false;
    char *end;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return true;
}

static bool whole_number(const char *text, uint64_t least, uint64_t most, uint64_t *number) {
    errno = 0;
    return take_digits(&text, number) && !errno && !*text && *number >= least && *number <= most;
}

static int clamp_to_int(uint64_t number) {
    return number > INT_MAX ? INT_MAX : (int)number;
}

/* Reads "WxH" or "WxHxD", and gives how many sides there were, or 0. */
static int read_sides(const char *text, int sides[3]) {
    static const char TIMES_SIGN[] = "\xC3\x97";
    for (int count = 1; count <= 3; count++) {
        uint64_t side;
        if (!take_digits(&text, &side) || side == 0) break;
        sides[count - 1] = clamp_to_int(side);
        if (!*text) return count;
        if (*text == 'x' || *text == 'X') text++;
        else if (strncmp(text, TIMES_SIGN, strlen(TIMES_SIGN)) == 0) text += strlen(TIMES_SIGN);
        else break;
    }
    return 0;
}

static bool is_assignment(const char *text) {
    const char *equals = strchr(text, '=');
    return equals && equals != text && equals[1];
}

/* All readers have one signature, of which most use a part. */
#define READER(name)                                                                               \
    static const char *name(__attribute__((unused)) Options *options,                              \
                            __attribute__((unused)) void *member,                                  \
                            __attribute__((unused)) const char *text)

READER(read_switch) {
    *(bool *)member = true;
    return NULL;
}

static const char *output_path(Options *options, const char *text) {
    static const char STDOUT_PATH[] = "/dev/stdout";
    if (strcmp(text, "-") != 0 && strcmp(text, STDOUT_PATH) != 0) return text;
    options->stdout_taken = true;
    return STDOUT_PATH;
}

READER(read_path) {
    *(const char **)member = output_path(options, text);
    return *text ? NULL : "a file's name";
}

READER(read_input) {
    *(const char **)member = text;
    return *text ? NULL : "a file's name, or - for stdin";
}

/* The parser makes each list long enough for every word of the command line. */
READER(read_pack) {
    ((SiltSource *)options->world.packs)[options->world.pack_count++].path = text;
    return *text ? NULL : "a file or folder";
}

READER(read_plugin) {
    ((const char **)options->world.plugins)[options->world.plugin_count++] = text;
    return *text ? NULL : "a shared object";
}

READER(read_allowed) {
    struct stat facts;
    ((const char **)options->world.allow_read)[options->world.allow_read_count++] = text;
    return stat(text, &facts) == 0 && S_ISDIR(facts.st_mode) ? NULL : "a folder";
}

READER(read_setting) {
    ((const char **)options->world.settings)[options->world.setting_count++] = text;
    return is_assignment(text) ? NULL : "NAME=VALUE, such as heat.cooling=0";
}

READER(read_dump) {
    if (!is_assignment(text)) return "FIELD=FILE, such as temperature=heat.npy";
    const char *equals = strchr(text, '=');
    char *field = strndup(text, (size_t)(equals - text));
    if (!field) return "more memory";
    options->dumps[options->dump_count++] = (Dump){field, output_path(options, equals + 1)};
    return NULL;
}

READER(read_ticks) {
    options->has_ticks = true;
    return whole_number(text, 0, INT64_MAX, member) ? NULL : "a whole number, 0 or more";
}

READER(read_seed) {
    options->world.has_seed = true;
    return whole_number(text, 0, UINT64_MAX, member) ? NULL : "a whole number below 2^64";
}

READER(read_positive) {
    uint64_t number;
    if (!whole_number(text, 1, UINT64_MAX, &number)) return "a whole number, 1 or more";
    *(int *)member = clamp_to_int(number);
    return NULL;
}

READER(read_scale) {
    uint64_t number;
    if (!whole_number(text, 1, MAX_SCALE, &number)) return "a whole number from 1 to 64";
    options->scale = (int)number;
    return NULL;
}

READER(read_field) {
    options->show = text;
    return *text ? NULL : "a field's name";
}

READER(read_size) {
    int sides[3] = {0};
    if (read_sides(text, sides) < 2) return "WIDTHxHEIGHT in cells, such as 320x180";
    options->world.width = sides[0];
    options->world.height = sides[1];
    options->world.depth = sides[2];
    return NULL;
}

READER(read_window) {
    int sides[3] = {0};
    bool fits = read_sides(text, sides) == 2;
    for (int i = 0; i < 2; i++) fits &= sides[i] >= MIN_WINDOW_SIDE && sides[i] <= MAX_WINDOW_SIDE;
    options->window_width = sides[0];
    options->window_height = sides[1];
    return fits ? NULL : "WIDTHxHEIGHT, each from 200 to 16384 pixels";
}

READER(read_simd) {
    for (SiltSimd simd = SILT_SIMD_AUTO; silt_simd_name(simd); simd++) {
        options->world.simd = simd;
        if (strcasecmp(text, silt_simd_name(simd)) == 0) return NULL;
    }
    return "auto, scalar, avx2, avx512 or neon";
}

READER(read_text_scale) {
    char *end;
    options->text_scale = strtod(text, &end);
    bool fits = options->text_scale >= MIN_TEXT_SCALE && options->text_scale <= MAX_TEXT_SCALE;
    return fits && !*end ? NULL : "a number from 0.5 to 4, such as 1.5";
}

#define AT(member) offsetof(Options, member)

const Flag flags[] = {
    {"pack", "PATH", FLAGS_CONTENT, "Load this file or folder too; repeatable", read_pack, 0},
    {"plugin", "FILE.so", FLAGS_CONTENT, "Load this plugin too; repeatable", read_plugin, 0},
    {"set", "NAME=VALUE", FLAGS_CONTENT, "Set a parameter; repeatable", read_setting, 0},
    {"allow-read", "DIR", FLAGS_CONTENT, "Let content read files in this folder too; repeatable",
     read_allowed, 0},
    {"no-user-folders", NULL, FLAGS_CONTENT, "Leave out your own pack and plugin folders",
     read_switch, AT(world.no_user_folders)},

    {"ticks", "N", FLAGS_WORLD, "Stop after N ticks; `run` defaults to the scene's, or 600",
     read_ticks, AT(ticks)},
    {"size", "WxH", FLAGS_WORLD, "Replace the scene's size, in cells; WxHxD for a volume",
     read_size, 0},
    {"seed", "N", FLAGS_WORLD, "Replace the scene's seed", read_seed, AT(world.seed)},
    {"hands", "FILE", FLAGS_WORLD, "Stir a volume with JSON lines of hand landmarks; - is stdin",
     read_input, AT(hands)},
    {"placeholders", NULL, FLAGS_WORLD, "Open a save even if its packs or plugins are missing",
     read_switch, AT(world.placeholders)},

    {"threads", "N", FLAGS_SPEED, "Threads to use; the result is the same", read_positive,
     AT(world.threads)},
    {"simd", "SET", FLAGS_SPEED, "auto, scalar, avx2, avx512 or neon; the result is the same",
     read_simd, 0},
    {"no-sleep", NULL, FLAGS_SPEED, "Work on settled tiles too; the result is the same",
     read_switch, AT(world.no_sleep)},

    {"png", "FILE", FLAGS_OUTPUT, "Write the last frame", read_path, AT(png)},
    {"gif", "FILE", FLAGS_OUTPUT, "Write an animation", read_path, AT(gif)},
    {"scale", "N", FLAGS_OUTPUT, "Pixels for each cell in those two", read_scale, 0},
    {"show", "FIELD", FLAGS_OUTPUT, "Draw this in false colour: velocity, pressure or any field",
     read_field, 0},
    {"csv", "FILE", FLAGS_OUTPUT, "Write counts and probes over time", read_path, AT(csv)},
    {"every", "N", FLAGS_OUTPUT, "Ticks between GIF frames (default 3) and CSV rows (default 1)",
     read_positive, AT(every)},
    {"dump", "FIELD=FILE", FLAGS_OUTPUT, "Write a field at the end, for NumPy; repeatable",
     read_dump, 0},
    {"save", "FILE.silt", FLAGS_OUTPUT, "Write the whole state at the end", read_path, AT(save)},

    {"record", "FILE.yaml", FLAGS_WINDOW, "Write what you do, as a scene that `run` repeats",
     read_path, AT(record)},
    {"reduced-motion", NULL, FLAGS_WINDOW, "Open paused", read_switch, AT(reduced_motion)},
    {"text-scale", "X", FLAGS_WINDOW, "Make text this many times larger", read_text_scale, 0},
    {"window", "WxH", FLAGS_WINDOW, "The window's size, in pixels", read_window, 0},

    {"quick", NULL, FLAGS_BENCH, "Estimate from a smaller yardstick, in a few seconds", read_switch,
     AT(quick)},
    {"json", NULL, FLAGS_JSON, "Print JSON, and nothing else, on stdout", read_switch, AT(json)},
    {"help", NULL, FLAGS_ALWAYS, "Show help, for the program or one command", read_switch,
     AT(help)},
    {"version", NULL, FLAGS_ALWAYS, "Show the version", read_switch, AT(version)},
    {0},
};
