/* The table of commands, and running the one that is asked for. */
#include <errno.h>
#include <signal.h>

#include "bench/bench.h"
#include "cli/commands.h"

enum { FLAGS_RUNNING = FLAGS_CONTENT | FLAGS_WORLD | FLAGS_SPEED | FLAGS_OUTPUT };

#define ABOUT_SCENE                                                                                \
    "SCENE is a name from `silt list scenes`, a YAML file or pack that holds a scene, or a\n"      \
    "saved world (.silt), which carries on from its tick.\n"

const Subcommand subcommands[] = {
    {"play", "[SCENE]", "Open a world in the window", 0, 1, FLAGS_RUNNING | FLAGS_WINDOW,
     command_play,
     ABOUT_SCENE
     "The default is avalanche. With no display, it runs the scene and writes a PNG.\n"},
    {"run", "SCENE", "Run a world with no window, and report on it", 1, 1,
     FLAGS_RUNNING | FLAGS_JSON, command_run,
     ABOUT_SCENE "Ctrl-C finishes the tick, and still writes the report and every file.\n"},
    {"check", "[PATH...]", "Find the mistakes in content, and run nothing", 0, SIZE_MAX,
     FLAGS_CONTENT, command_check,
     "The files and folders load together. With no PATH, or `base`, it checks the bundled pack.\n"
     "Errors give status 1; warnings do not.\n"},
    {"test", "[PATH...]", "Run the tests written in content", 0, SIZE_MAX,
     FLAGS_CONTENT | FLAGS_SPEED, command_test,
     "Runs the `tests:` in these files and folders. With no PATH it runs all that are loaded,\n"
     "and with `base` those of the bundled pack.\n"},
    {"explain", "A [B]", "Say what a material does, or what happens when two meet", 1, 2,
     FLAGS_CONTENT, command_explain,
     "Each rule comes with its file and line. If two materials do not react, it says why.\n"},
    {"list", "WHAT", "List materials, scenes, parameters and more", 1, 1,
     FLAGS_CONTENT | FLAGS_JSON, command_list,
     "WHAT is materials, reactions, scenes, plugins, params, commands, fields or probes.\n"},
    {"new", "pack|plugin DIR", "Write a small working pack or plugin, named after DIR", 2, 2, 0,
     command_new, "It never replaces a file.\n"},
    {"schema", "", "Print a JSON Schema of content files, for editors", 0, 0, FLAGS_CONTENT,
     command_schema, "It has the keys of every loaded plugin.\n"},
    {"reference", "", "Print every key, parameter, command and field, as Markdown", 0, 0,
     FLAGS_CONTENT, command_reference,
     "It covers the bundled plugins and those given with --plugin.\n"},
    {"manual", "", "Print the man page", 0, 0, 0, command_manual,
     "To read it without installing it: silt manual | man -l -\n"},
    {"bench", "[NAME...]", "Time the engine against a textbook loop", 0, SIZE_MAX,
     FLAGS_SPEED | FLAGS_JSON | FLAGS_BENCH, command_bench,
     "NAME is a benchmark from the table, or any scene file. The default is all of the table,\n"
     "on two threads. 1 Y is one tick of the textbook loop on churn at 1024x1024.\n"},
    {0},
};

static int dispatch(const Options *options, const Subcommand *command) {
    if (options->version) printf("silt %s\n", silt_version());
    else if (options->help) print_help(command);
    else return command ? command->run(options) : command_play(options);
    return STATUS_DONE;
}

int cli_main(int count, char **words, PlayInWindow play_in_window) {
    /* A file that outgrows its quota is then a failed write, which can be reported. */
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    const Subcommand *command;
    int status = options_parse(count, words, &options, &command);
    options.play_in_window = play_in_window;
    if (status == STATUS_DONE) status = dispatch(&options, command);
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout))
        return failed("cannot write the output: %s", strerror(errno));
    return status;
}
