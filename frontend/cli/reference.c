/* `silt reference`: a Markdown page written from the declarations. */

#include "cli/catalogue.h"
#include "cli/commands.h"

enum { MAX_SHOWN = 256, MAX_PATH = 128 };

/* A record's members are shown once; wherever they come up again, the page points there. */
typedef struct Page {
    struct {
        const SiltKeyDesc *members;
        char path[MAX_PATH];
    } shown[MAX_SHOWN];
    size_t shown_count;
    const char *first_param; /* marks the record of parameters, which has a section of its own */
    bool short_of_memory;
} Page;

static void write_markdown(void *user, const char *text, size_t size) {
    (void)user;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '|' || text[i] == '<') putchar('\\');
        putchar(text[i] == '\n' ? ' ' : text[i]);
    }
}

static void print_text(const char *text) {
    if (text) silt_show(text, strlen(text), &(SiltWriter){write_markdown, NULL});
}

static void print_value(const json_t *value) {
    if (json_is_string(value)) print_text(json_string_value(value));
    else if (json_is_boolean(value)) fputs(json_is_true(value) ? "true" : "false", stdout);
    else if (json_is_number(value)) printf("%.10g", json_number_value(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (i) fputs(", ", stdout);
        print_value(json_array_get(value, i));
    }
}

static void print_cell(Page *page, json_t *value) {
    page->short_of_memory |= !value;
    print_value(value);
    fputs(" | ", stdout);
    json_decref(value);
}

static void print_head(const char *const *headings) {
    for (size_t i = 0; headings[i]; i++) printf("| %s ", headings[i]);
    puts("|");
    for (size_t i = 0; headings[i]; i++) fputs("| --- ", stdout);
    puts("|");
}

/* ---- Keys ---- */

static const char *const KEY_HEADINGS[] = {"Key", "Takes", "Default", "Meaning", NULL};

static const SiltKeyDesc *members_of(const SiltKeyDesc *key) {
    while (key->item && key->type != SILT_RECORD) key = key->item;
    return key->members && key->members->name ? key->members : NULL;
}

static bool same_members(const SiltKeyDesc *one, const SiltKeyDesc *other) {
    for (; one->name && other->name; one++, other++)
        if (strcmp(one->name, other->name) != 0 || one->help != other->help) return false;
    return !one->name && !other->name;
}

/* Where these members are shown; or NULL, having noted that they will be at `path`. */
static const char *shown_at(Page *page, const SiltKeyDesc *members, const char *path) {
    for (size_t i = 0; i < page->shown_count; i++)
        if (same_members(page->shown[i].members, members)) return page->shown[i].path;
    if (page->shown_count == MAX_SHOWN) return NULL;
    page->shown[page->shown_count].members = members;
    snprintf(page->shown[page->shown_count++].path, MAX_PATH, "%s", path);
    return NULL;
}

/* A condition that is left out asks nothing, and some keys' help says how a default is found. */
static json_t *shown_default(const SiltKeyDesc *key, const char *within) {
    const char *help = key->help ? key->help : "";
    if (key->required) return json_string("required");
    bool asks = strcmp(within, "reactions.when") == 0 && key->fallback == 0;
    return asks || strstr(help, "; by default") || strstr(help, ". By default") ? json_null()
                                                                                : key_default(key);
}

/* A row for each member, and for theirs. Rows leave out the first `hidden` letters of the path. */
static void print_members(Page *page, const SiltKeyDesc *members, const char *within,
                          size_t hidden) {
    for (const SiltKeyDesc *key = members; key->name; key++) {
        char path[MAX_PATH];
        if (snprintf(path, sizeof path, "%s.%s", within, key->name) >= MAX_PATH) continue;
        const SiltKeyDesc *inner = members_of(key);
        if (inner && strcmp(inner->name, page->first_param) == 0) inner = NULL;
        const char *elsewhere = inner ? shown_at(page, inner, path) : NULL;
        print_shown(stdout, "| `%s` | ", path + hidden);
        print_cell(page, key_in_words(key));
        print_cell(page, shown_default(key, within));
        print_text(key->help);
        if (elsewhere) print_shown(stdout, " Its keys are those of `%s`.", elsewhere);
        puts(" |");
        if (inner && !elsewhere) print_members(page, inner, path, hidden);
    }
}

static void print_record(Page *page, const SiltKeyDesc *members, const char *name) {
    if (!members) return;
    const char *elsewhere = shown_at(page, members, name);
    if (elsewhere && strcmp(elsewhere, name) != 0) {
        print_shown(stdout, "\nIts keys are those of `%s`.\n", elsewhere);
        return;
    }
    putchar('\n');
    print_head(KEY_HEADINGS);
    print_members(page, members, name, strlen(name) + 1);
}

static void print_content(Page *page, const SiltWorld *world) {
    const SiltCommandInfo *command;
    for (size_t i = 0; (command = silt_command_at(world, i)); i++)
        if (members_of(command->arguments))
            shown_at(page, members_of(command->arguments), command->name);
    page->first_param = silt_param_at(world, 0)->desc->name;
    puts("\n## Content files\n\nA file may hold any of these keys. Where no default is shown, a "
         "key that is left out\n"
         "counts as 0 or as absent, unless its meaning says otherwise.");
    for (const SiltKeyDesc *key = silt_content_keys(world)->members; key->name; key++) {
        json_t *takes = key_in_words(key);
        page->short_of_memory |= !takes;
        printf("\n### `%s`\n\n%s Takes: ", key->name, key->help ? key->help : "");
        print_value(takes);
        puts(".");
        json_decref(takes);
        print_record(page, members_of(key), key->name);
    }
    puts("\n## Commands\n\nScenes, the window's tools, Lua and recordings all use these.");
    for (size_t i = 0; (command = silt_command_at(world, i)); i++) {
        print_shown(stdout, "\n### `%s`\n\n%s From `%s`.\n", command->name,
                    command->help ? command->help : "", command->owner);
        print_record(page, members_of(command->arguments), command->name);
    }
}

/* ---- Lists ---- */

typedef struct Section {
    const char *catalogue, *opening;
    const char *members[8], *headings[8];
} Section;

static const Section SECTIONS[] = {
    {"params",
     "## Parameters\n\nSet them with `--set NAME=VALUE`, a scene's `params`, or the `param` "
     "command.",
     {"name", "takes", "default", "help"},
     {"Parameter", "Takes", "Default", "Meaning"}},
    {"fields",
     "## Fields\n\n`--dump` writes them, and `set` and `load` change them. A carried field moves "
     "with matter.",
     {"name", "plugin", "type", "unit", "range", "carried", "help"},
     {"Field", "Plugin", "Type", "Unit", "Range", "Carried", "Meaning"}},
    {"probes",
     "## Probes\n\nThey appear in the report, in `--csv` and in a test's `expect`.",
     {"name", "unit", "help"},
     {"Probe", "Unit", "Meaning"}},
    {"plugins", "## Plugins", {"name", "views", "about"}, {"Plugin", "Views", "Does"}},
};

static void print_section(Page *page, const Section *section, SiltWorld *world,
                          const SiltWorldDesc *desc) {
    json_t *rows = catalogue_rows(catalogue_named(section->catalogue), world, desc);
    page->short_of_memory |= !rows;
    printf("\n%s\n\n", section->opening);
    print_head(section->headings);
    for (size_t row = 0; row < json_array_size(rows); row++) {
        for (size_t i = 0; section->members[i]; i++) {
            fputs(i ? " " : "| `", stdout);
            print_value(json_object_get(json_array_get(rows, row), section->members[i]));
            fputs(i ? " |" : "` |", stdout);
        }
        putchar('\n');
    }
    json_decref(rows);
}

static void print_flags(void) {
    puts("\n## Flags\n");
    print_head((const char *const[]){"Flag", "Commands", "Meaning", NULL});
    for (const Flag *flag = flags; flag->name; flag++) {
        printf("| `--%s%s%s` |", flag->name, flag->value ? " " : "",
               flag->value ? flag->value : "");
        const char *gap = " ";
        if (flag->group == FLAGS_ALWAYS) fputs(" all", stdout);
        for (const Subcommand *command = subcommands; command->name; command++) {
            if (!(command->groups & flag->group)) continue;
            printf("%s%s", gap, command->name);
            gap = ", ";
        }
        printf(" | %s. |\n", flag->help);
    }
}

int command_reference(const Options *options) {
    SiltWorldDesc desc = options->world;
    desc.no_user_folders = true;
    SiltWorld *world = silt_open(&desc);
    if (!world) return STATUS_FAILED;
    Page page = {0};
    puts("# Reference\n\n"
         "Every key, command, parameter, field and flag. `silt reference` writes this page from "
         "their\n"
         "declarations: after changing one, run `build/silt reference > docs/reference.md`.");
    print_content(&page, world);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        print_section(&page, &SECTIONS[i], world, &desc);
    print_flags();
    silt_close(world);
    return page.short_of_memory ? out_of_memory() : STATUS_DONE;
}
