/* Turns the words of a command line into Options. */
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands.h"

static const char DEFAULT_SCENE[] = "avalanche";

typedef struct Parser {
    Options *options;
    char **words;   /* those still to read; ends with NULL */
    uint64_t given; /* a bit for each entry of `flags` */
} Parser;

static const Flag *find_flag(const char *name, size_t length) {
    for (const Flag *flag = flags; flag->name; flag++)
        if (strlen(flag->name) == length && strncmp(flag->name, name, length) == 0) return flag;
    return NULL;
}

static const Subcommand *find_command(const char *name) {
    for (const Subcommand *command = subcommands; command->name; command++)
        if (strcmp(command->name, name) == 0) return command;
    return NULL;
}

static int unknown_flag(const char *word) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    wrong_usage("there is no flag %s", name);
    suggest(name + strspn(name, "-"), "--", &flags->name, sizeof *flags);
    return STATUS_USAGE;
}

static int unknown_command(const char *word) {
    wrong_usage("there is no command \"%s\"; `silt --help` lists them", word);
    char scene[PATH_MAX];
    bool bundled = strlen(word) < NAME_MAX && bundled_path(scene, "scenes/%s.yaml", word) &&
                   access(scene, F_OK) == 0;
    if (bundled || (access(word, F_OK) == 0 && strchr(word, '.')))
        print_shown(stderr, "  did you mean \"silt play %s\"?\n", word);
    else suggest(word, "", &subcommands->name, sizeof *subcommands);
    return STATUS_USAGE;
}

/* Reads "--name", "--name value" or "--name=value". */
static int parse_flag(Parser *parser, const char *word) {
    if (strcmp(word, "-h") == 0) word = "--help";
    size_t length = strcspn(word, "=");
    const Flag *flag = word[1] == '-' ? find_flag(word + 2, length - 2) : NULL;
    if (!flag) return unknown_flag(word);
    const char *value = word[length] ? word + length + 1 : NULL;
    if (!flag->value && value) return wrong_usage("--%s takes no value", flag->name);
    if (flag->value && !value) {
        if (!*parser->words || strncmp(*parser->words, "--", 2) == 0)
            return wrong_usage("--%s needs a value: --%s %s", flag->name, flag->name, flag->value);
        value = *parser->words++;
    }
    parser->given |= (uint64_t)1 << (flag - flags);
    const char *wanted = flag->read(parser->options, (char *)parser->options + flag->offset, value);
    if (wanted) return wrong_usage("--%s needs %s, not \"%s\"", flag->name, wanted, value);
    return STATUS_DONE;
}

static int parse_words(Parser *parser, const Subcommand **command) {
    Options *options = parser->options;
    bool flags_ended = false;
    while (*parser->words) {
        const char *word = *parser->words++;
        if (!flags_ended && strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && word[0] == '-' && word[1]) {
            int status = parse_flag(parser, word);
            if (status != STATUS_DONE) return status;
        } else if (*command) {
            options->operands[options->operand_count++] = word;
        } else if (strcmp(word, "help") == 0) {
            options->help = true;
        } else {
            *command = find_command(word);
            if (!*command) return unknown_command(word);
        }
    }
    return STATUS_DONE;
}

static int check_fit(const Parser *parser, const Subcommand *command) {
    const Options *options = parser->options;
    for (const Flag *flag = flags; flag->name; flag++)
        if ((parser->given >> (flag - flags) & 1) &&
            !(flag->group & (command->groups | FLAGS_ALWAYS)))
            return wrong_usage("`silt %s` does not take --%s; see `silt %s --help`", command->name,
                               flag->name, command->name);
    if (options->json && options->stdout_taken)
        return wrong_usage("--json and a file cannot both go to stdout");
    if (options->operand_count < command->least)
        return wrong_usage("something is missing: silt %s %s", command->name, command->operands);
    if (options->operand_count > command->most)
        return wrong_usage("\"%s\" is one word too many: silt %s %s",
                           options->operands[command->most], command->name, command->operands);
    for (size_t i = 0; i < options->operand_count; i++)
        if (!*options->operands[i])
            return wrong_usage("a word is empty: silt %s %s", command->name, command->operands);
    return STATUS_DONE;
}

int options_parse(int count, char **words, Options *options, const Subcommand **command) {
    size_t most = (size_t)count + 1;
    *command = NULL;
    *options = (Options){
        .world = {.size = sizeof(SiltWorldDesc),
                  .packs = calloc(most, sizeof(SiltSource)),
                  .plugins = calloc(most, sizeof(char *)),
                  .settings = calloc(most, sizeof(char *)),
                  .allow_read = calloc(most, sizeof(char *))},
        .operands = calloc(most, sizeof(char *)),
        .dumps = calloc(most, sizeof(Dump)),
    };
    SiltWorldDesc *world = &options->world;
    if (!world->packs || !world->plugins || !world->settings || !world->allow_read ||
        !options->operands || !options->dumps)
        return out_of_memory();

    Parser parser = {options, words + (count > 0), 0};
    int status = parse_words(&parser, command);
    if (status != STATUS_DONE || options->help || options->version) return status;
    const Subcommand *chosen = *command ? *command : find_command("play");
    if (chosen->groups & FLAGS_WORLD) {
        options->scene_given = options->operand_count > 0;
        world->scene.path = options->scene_given ? options->operands[0] : DEFAULT_SCENE;
    }
    return check_fit(&parser, chosen);
}

void options_free(Options *options) {
    for (size_t i = 0; i < options->dump_count; i++) free(options->dumps[i].field);
    free(options->dumps);
    free((void *)options->operands);
    free((void *)options->world.packs);
    free((void *)options->world.plugins);
    free((void *)options->world.settings);
    free((void *)options->world.allow_read);
}
