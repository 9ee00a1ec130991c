/* `silt manual`: the man page, written from the tables that --help reads. */
#include "cli/commands.h"

/* In roff a plain hyphen is not a minus sign, and a line that starts with a dot is a request. */
static void print_roff(const char *text) {
    for (bool fresh = true; *text; fresh = *text++ == '\n') {
        if (fresh && (*text == '.' || *text == '\'')) fputs("\\&", stdout);
        if (*text == '-') fputs("\\-", stdout);
        else if (*text == '\\') fputs("\\e", stdout);
        else if (*text == '`') fputs("\\(dq", stdout);
        else putchar(*text);
    }
}

static void print_entry(const char *prefix, const char *name, const char *rest, const char *help) {
    printf(".TP\n\\fB%s", prefix);
    print_roff(name);
    fputs(rest && *rest ? " \\fI" : "", stdout);
    print_roff(rest ? rest : "");
    puts("\\fR");
    print_roff(help);
    puts(".");
}

static void print_takers(FlagGroup group) {
    if (group == FLAGS_ALWAYS) return;
    const char *joint = "For ";
    for (const Subcommand *command = subcommands; command->name; command++) {
        if (!(command->groups & group)) continue;
        printf("%s\\fB%s\\fR", joint, command->name);
        joint = ", ";
    }
    puts(".");
}

int command_manual(const Options *options) {
    (void)options;
    printf(".TH SILT 1 \"\" \"Silt %s\"\n", silt_version());
    puts(".SH NAME\nsilt \\- a materials and reactions engine\n"
         ".SH SYNOPSIS\n\\fBsilt\\fR [\\fICOMMAND\\fR] [\\fIFLAGS\\fR]\n"
         ".SH DESCRIPTION\n"
         "Silt simulates falling sand from the side, wet paper from above, and fluid in a box.\n"
         "Materials and reactions are written in YAML and Lua, and physics in plugins.\n"
         "The same content, seed and commands always give the same result.\n"
         "With no command it opens the window, in which F1 lists every key.\n"
         ".SH COMMANDS");
    for (const Subcommand *command = subcommands; command->name; command++) {
        print_entry("", command->name, command->operands, command->help);
        print_roff(command->details);
    }
    puts(".SH FLAGS");
    for (const Flag *flag = flags; flag->name; flag++) {
        print_entry("\\-\\-", flag->name, flag->value, flag->help);
        print_takers(flag->group);
    }
    puts(".SH EXIT STATUS");
    print_entry("", "0", NULL, "Done");
    print_entry("", "1", NULL, "Bad content, a failed test, or a file that could not be written");
    print_entry("", "2", NULL, "Wrong usage");
    puts(".SH FILES");
    print_entry("", "~/.local/share/silt/", NULL,
                "Your packs and plugins, which load by themselves, and your saves and stamps. "
                "XDG_DATA_HOME moves it");
    print_entry("", "~/.config/silt/window.json", NULL,
                "What the window remembers. XDG_CONFIG_HOME moves it");
    puts(".SH EXAMPLES\n.nf");
    print_roff(EXAMPLE_COMMANDS);
    puts(".fi\n.SH SEE ALSO\nThe full manual is in \\fIshare/doc/silt\\fR, under the prefix where "
         "Silt is installed.");
    return STATUS_DONE;
}
