/* Finds misspelt fields, commands, arguments and blanks in what plugins declare. */
#include "modules/authoring/descriptors.h"

#include <stdio.h>

#include "content/model.h"
#include "content/reader.h"

/* One descriptor, under review. */
typedef struct Review {
    SiltWorld *world;
    bool linting;
    SiltSeverity severity;
    const Plugin *plugin;
    const char *kind, *name;
} Review;

static void report(const Review *review, const char *hint, const char *fault, const char *word) {
    diagnose(&review->world->diagnostics, review->severity,
             (SiltPlace){review->plugin->info.path, 0, 0}, hint,
             "the %s \"%s\" of plugin \"%s\" %s \"%s\"", review->kind, review->name,
             review->plugin->info.name, fault, word);
}

/* For a name that another plugin could declare. Each is told of at one time only. */
static void report_unknown(const Review *review, const char *fault, Guess *guess) {
    if (review->linting == (guess->best != NULL)) return;
    report(review, guess->best ? guess_hint(guess) : "that is right only if it is another plugin's",
           fault, guess->written);
}

/* ---- Fields ---- */

static void check_field(const Review *review, const char *fault, const char *name) {
    const List *fields = &review->world->registry.fields;
    if (!name || registry_find_field(&review->world->registry, name)) return;
    Guess guess = {.written = name};
    for (size_t i = 0; i < fields->count; i++)
        guess_offer(&guess, ((const SiltField *)fields->items[i])->desc->name);
    report_unknown(review, fault, &guess);
}

/* A plugin need not declare its fields in a world where it does not run. */
static bool turn_to(Review *review, const Plugin *plugin, const char *kind, const char *name) {
    review->plugin = plugin;
    review->kind = kind;
    review->name = name;
    return plugin_enabled(plugin) || review->linting;
}

static void check_fields(Review *review) {
    const Registry *registry = &review->world->registry;
    for (size_t i = 0; i < registry->systems.count; i++) {
        const System *system = registry->systems.items[i];
        if (!turn_to(review, system->plugin, "system", system->desc.name)) continue;
        for (int k = 0; k < SILT_MAX_LISTED; k++) {
            check_field(review, "has in `reads` the unknown field", system->desc.reads[k]);
            check_field(review, "has in `writes` the unknown field", system->desc.writes[k]);
        }
    }
    for (size_t i = 0; i < registry->layers.count; i++) {
        const Layer *layer = registry->layers.items[i];
        if (turn_to(review, layer->plugin, "layer", layer->desc.name))
            check_field(review, "draws the unknown field", layer->desc.field);
    }
    for (size_t i = 0; i < registry->clauses.count; i++) {
        const Clause *clause = registry->clauses.items[i];
        if (turn_to(review, clause->plugin, "clause", clause->desc.key.name))
            check_field(review, "reads the unknown field", clause->desc.reads);
    }
    for (size_t i = 0; i < registry->fields.count; i++) {
        const Field *field = registry->fields.items[i];
        if (!turn_to(review, field->plugin, "field", field->shown.desc->name)) continue;
        check_field(review, "is `part_of` the unknown field", field->shown.desc->part_of);
        check_field(review, "`rides` the unknown field", field->shown.desc->rides);
    }
}

/* ---- A tool's blanks, as SiltToolDesc lists them ---- */

#define FILLED "0"

static const char OWN_BRUSH[] = "radius*";
/* The first few are for the volume view alone. */
enum { VOLUME_BLANKS = 4 };
static const char *const BLANKS[] = {"$z",      "$z0",    "$dz",       "$sight", "$x",  "$y",
                                     "$x0",     "$y0",    "$dx",       "$dy",    "$hx", "$hy",
                                     "$radius", "$width", "$material", "$color", NULL};

static bool check_option(const Review *review, const Tool *tool, const char *name) {
    Guess guess = {.written = name};
    for (const SiltKeyDesc *option = tool->desc.options; option->name; option++) {
        if (strcmp(option->name, name) == 0) return true;
        guess_offer(&guess, option->name);
    }
    if (!review->linting)
        report(review, guess.best ? guess_hint(&guess) : "declare it in the tool's `options`",
               "uses the unknown option", name);
    return false;
}

static bool check_braces(const Review *review, const Tool *tool, const char *within) {
    if (strncmp(within, OWN_BRUSH, strlen(OWN_BRUSH)) != 0)
        return check_option(review, tool, within);
    const List *params = &review->world->registry.params;
    Guess guess = {.written = within + strlen(OWN_BRUSH)};
    if (!silt_find_param(review->world, guess.written)) {
        for (size_t i = 0; i < params->count; i++)
            guess_offer(&guess, ((const SiltParam *)params->items[i])->desc->name);
        report_unknown(review, "uses the unknown parameter", &guess);
    }
    return check_option(review, tool, "radius");
}

static bool check_blank(const Review *review, const Tool *tool, const char *blank) {
    Guess guess = {.written = blank};
    const char *const *known = BLANKS + (tool->desc.views & SILT_VOLUME ? 0 : VOLUME_BLANKS);
    for (size_t i = 0; known[i]; i++)
        if (strcmp(known[i], blank) == 0) return true;
    for (size_t i = 0; known[i]; i++) guess_offer(&guess, known[i]);
    const char *hint = guess_hint(&guess);
    for (const char *const *other = BLANKS; other < known; other++)
        if (strcmp(*other, blank) == 0) hint = "only a tool of the volume view has that one";
    for (const SiltKeyDesc *option = tool->desc.options; option->name; option++)
        if (strcmp(option->name, blank + 1) == 0) hint = "an option goes in braces: ${NAME}";
    if (!review->linting) report(review, hint, "has the unknown blank", blank);
    return false;
}

/* Writes the command with FILLED for each blank, which is never longer. */
static bool fill_blanks(const Review *review, const Tool *tool, char *filled) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    bool sound = true;
    for (const char *at = tool->desc.command; *at;) {
        bool braced = at[0] == '$' && at[1] == '{' && strchr(at, '}');
        size_t length = *at != '$' ? 0
                        : braced   ? strcspn(at, "}") + 1
                                   : strspn(at + 1, LETTERS) + 1;
        if (length < 2 || (at[1] >= '0' && at[1] <= '9')) {
            *filled++ = *at++;
            continue;
        }
        char name[NAME_ROOM];
        if (braced) snprintf(name, sizeof name, "%.*s", (int)(length - strlen("${}")), at + 2);
        else snprintf(name, sizeof name, "%.*s", (int)length, at);
        sound &= braced ? check_braces(review, tool, name) : check_blank(review, tool, name);
        *filled++ = *FILLED;
        at += length;
    }
    return sound;
}

/* ---- A tool's command ---- */

static void check_keys(const Review *review, const SiltKeyDesc *record, const Node *node) {
    bool all_known = true;
    for (size_t i = 0; node->kind == NODE_MAP && i < node_count(node); i++) {
        Guess guess = {.written = node_key(node, i)->text};
        const Node *value = node_item(node, i);
        int index = member_index(record, guess.written);
        all_known &= index >= 0;
        if (index < 0) {
            for (size_t k = 0; k < member_count(record); k++)
                guess_offer(&guess, record->members[k].name);
            report_unknown(review, "gives the unknown argument", &guess);
        } else if (record->members[index].type == SILT_RECORD) {
            check_keys(review, &record->members[index], value);
        } else if (record->members[index].type == SILT_FIELD && strcmp(value->text, FILLED) != 0) {
            Review lenient = *review;
            lenient.severity = SILT_WARNING;
            check_field(&lenient, "names the unknown field", value->text);
        }
    }
    if (!all_known || review->linting || node->kind != NODE_MAP) return;
    for (const SiltKeyDesc *member = record->members; member && member->name; member++)
        if (member->required && !node_find(node, member->name))
            report(review, NULL, "leaves out the argument", member->name);
}

static void check_step(const Review *review, const Node *step) {
    const List *commands = &review->world->registry.commands;
    bool bare = step->kind == NODE_SCALAR;
    Guess guess = {.written = bare ? step->text : node_key(step, 0)->text};
    for (size_t i = 0; i < commands->count; i++) {
        const SiltCommandInfo *command = commands->items[i];
        if (!key_matches(guess.written, command->name)) continue;
        if (!bare) check_keys(review, command->arguments, node_item(step, 0));
        return;
    }
    for (size_t i = 0; i < commands->count; i++)
        guess_offer(&guess, ((const SiltCommandInfo *)commands->items[i])->name);
    report_unknown(review, "runs the unknown command", &guess);
}

static void keep_first(void *user, const SiltDiagnostic *diagnostic) {
    char *cause = user;
    if (!*cause) snprintf(cause, NAME_ROOM, "%s", diagnostic->message);
}

static void check_tool(const Review *review, const Tool *tool, Arena *arena) {
    char *filled = arena_take(arena, strlen(tool->desc.command) + 1);
    if (!filled || !fill_blanks(review, tool, filled)) return;
    char cause[NAME_ROOM] = "";
    Diagnostics aside = {.reporter = {keep_first, cause}};
    List documents = {0};
    bool read = reader_parse(arena, &aside, &(SiltSource){"", filled, strlen(filled)}, &documents);
    arena->failed |= aside.arena.failed;
    diagnostics_free(&aside);
    const Node *step = read && !aside.errors && documents.count == 1 ? documents.items[0] : NULL;
    if (step && (step->kind == NODE_MAP ? node_count(step) == 1 : *step->text))
        check_step(review, step);
    else if (!review->linting && !arena->failed)
        report(review, *cause ? cause : "write one command, as in `fill: {material: $material}`",
               "has a `command` that is not a step:", tool->desc.command);
}

static void review_all(SiltWorld *world, bool linting, SiltSeverity of_tools) {
    Review review = {.world = world, .linting = linting, .severity = SILT_WARNING};
    check_fields(&review);
    review.severity = of_tools;
    Arena arena = {0};
    for (size_t i = 0; i < world->registry.tools.count; i++) {
        const Tool *tool = world->registry.tools.items[i];
        turn_to(&review, tool->plugin, "tool", tool->desc.name);
        check_tool(&review, tool, &arena);
    }
    if (arena.failed) world_out_of_memory(world);
    arena_free(&arena);
}

bool descriptors_check(SiltWorld *world, SiltSeverity of_tools) {
    size_t errors = world->diagnostics.errors;
    review_all(world, false, of_tools);
    return world->diagnostics.errors == errors;
}

void descriptors_lint(const SiltHost *core, void *state) {
    (void)state;
    review_all(world_of(core), true, SILT_WARNING);
}
