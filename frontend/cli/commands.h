/* The program's commands and flags, as tables that the parser, the help and the reference share. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <stdio.h>

#include "cli/options.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* A command takes the flags of the groups that it names. */
typedef enum FlagGroup {
    FLAGS_ALWAYS = 1 << 0,
    FLAGS_CONTENT = 1 << 1,
    FLAGS_WORLD = 1 << 2,
    FLAGS_SPEED = 1 << 3,
    FLAGS_OUTPUT = 1 << 4,
    FLAGS_WINDOW = 1 << 5,
    FLAGS_JSON = 1 << 6,
    FLAGS_BENCH = 1 << 7,
} FlagGroup;

typedef struct Flag {
    const char *name;  /* without the dashes */
    const char *value; /* what help calls its value; NULL for a switch */
    FlagGroup group;
    const char *help;
    /* Stores the value in the member at `offset`, and gives NULL; or says what was expected. */
    const char *(*read)(Options *options, void *member, const char *text);
    size_t offset;
} Flag;

typedef struct Subcommand {
    const char *name, *operands, *help;
    size_t least, most; /* operands */
    unsigned groups;
    int (*run)(const Options *options);
    const char *details; /* whole lines, for its own help */
} Subcommand;

/* Each ends with an entry that has no name. */
extern const Flag flags[];
extern const Subcommand subcommands[];

/* Gives the exit status. The command is NULL if none was named. Call options_free() in any case. */
int options_parse(int count, char **words, Options *options, const Subcommand **command);
void options_free(Options *options);

extern const char EXAMPLE_COMMANDS[];
void print_help(const Subcommand *command);

/* Each prints "silt: error: ..." and gives its exit status. */
int wrong_usage(const char *format, ...) SILT_PRINTF(1, 2);
int failed(const char *format, ...) SILT_PRINTF(1, 2);
int out_of_memory(void);
/* Prints "did you mean ...?" if one of the names, which lie `stride` bytes apart and end with NULL,
 * is near the word. */
void suggest(const char *word, const char *prefix, const char *const *names, size_t stride);
SiltWriter stream_writer(FILE *stream);
/* These two are for whatever may hold content's text, and write it as silt_show() does. */
SiltWriter shown_writer(FILE *stream);
void print_shown(FILE *stream, const char *format, ...) SILT_PRINTF(2, 3);
/* Fills PATH_MAX bytes with a path under the folder of bundled content; or says why it cannot. */
bool bundled_path(char *path, const char *format, ...) SILT_PRINTF(2, 3);
/* "s", unless the count is 1. */
const char *plural(uint64_t count);
/* Seconds on a steady clock. */
double now(void);

/* `silt run`, which can end by saying where its PNG is. */
int run_without_window(const Options *options, bool names_picture);

int command_play(const Options *options);
int command_run(const Options *options);
int command_check(const Options *options);
int command_test(const Options *options);
int command_explain(const Options *options);
int command_list(const Options *options);
int command_new(const Options *options);
int command_schema(const Options *options);
int command_reference(const Options *options);
int command_manual(const Options *options);
int command_bench(const Options *options);

#endif
