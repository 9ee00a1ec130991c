/* The program's commands and flags, as tables that the parser, the help and the reference share. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "app/basics.h"
#include "native/console.h"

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

/* The whole program. `play_in_window` is NULL in a build that has no window. */
int cli_main(int count, char **words, PlayInWindow play_in_window);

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

#endif
