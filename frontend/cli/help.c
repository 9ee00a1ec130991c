/* The text of --help. */
#include "bench/bench.h"
#include "cli/commands.h"

enum { NAME_COLUMNS = 24 };

const char EXAMPLE_COMMANDS[] = "  silt play volcano\n"
                                "  silt run hourglass --ticks 900 --png hourglass.png --scale 3\n"
                                "  silt explain lava water\n"
                                "  silt new pack kitchen\n";

static void print_row(const char *prefix, const char *name, const char *rest, const char *help) {
    int used = printf("  %s%s %s", prefix, name, rest ? rest : "");
    printf("%*s %s\n", used < NAME_COLUMNS ? NAME_COLUMNS - used : 0, "", help);
}

static void print_overview(void) {
    puts("Silt, a materials and reactions engine.\n\n"
         "Usage: silt [COMMAND] [FLAGS]\n\n"
         "Commands (with none, play):");
    for (const Subcommand *command = subcommands; command->name; command++)
        print_row("", command->name, command->operands, command->help);
}

static void print_benchmarks(void) {
    puts("\nBenchmarks:");
    for (const Benchmark *benchmark = benchmarks; benchmark->name; benchmark++)
        print_row("", benchmark->name, NULL, benchmark->about);
}

void print_help(const Subcommand *command) {
    if (command)
        printf("Usage: silt %s %s%s[FLAGS]\n\n%s.\n%s", command->name, command->operands,
               *command->operands ? " " : "", command->help, command->details);
    else print_overview();
    puts(command ? "\nFlags:" : "\nFlags (`silt COMMAND --help` shows which a command takes):");
    for (const Flag *flag = flags; flag->name; flag++)
        if (!command || flag->group & (command->groups | FLAGS_ALWAYS))
            print_row("--", flag->name, flag->value, flag->help);
    if (command && command->run == command_bench) print_benchmarks();
    if (!command)
        printf("\nExamples:\n%s\n"
               "Exit status: 0 done, 1 bad content or a failed test, 2 wrong usage.\n",
               EXAMPLE_COMMANDS);
}
