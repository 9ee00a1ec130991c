/* What a quest lets the player use: tools, materials, amounts and an area. */
#include "base/names.h"
#include "modules/quest/quest.h"

/* The names that programs give to their tools for `fill`. The last two have uses of their own. */
static const char *const drawing_tools[] = {"paint",   "pour",  "line", "box", "circle",
                                            "replace", "erase", "fill", NULL};
enum { ERASING_TOOL = 6, FLOODING_TOOL = 7 };

static bool is_drawing_tool(const char *name) {
    for (const char *const *tool = drawing_tools; *tool; tool++)
        if (names_match(*tool, name)) return true;
    return false;
}

static bool check_tool(SiltWorld *world, const SiltValue *name) {
    Guess guess = {.written = name->text};
    if (is_drawing_tool(name->text)) return true;
    for (const char *const *tool = drawing_tools; *tool; tool++) guess_offer(&guess, *tool);
    for (size_t i = 0; i < world->registry.tools.count; i++) {
        const Tool *tool = world->registry.tools.items[i];
        if (names_match(tool->desc.name, name->text)) return true;
        guess_offer(&guess, tool->desc.name);
    }
    return diagnose(&world->diagnostics, SILT_ERROR, name->place, guess_hint(&guess),
                    "unknown tool \"%s\"", name->text);
}

bool limits_check(SiltWorld *world, const SiltValue *const *terms) {
    const SiltValue *tools = terms[QUEST_TOOLS], *amounts = terms[QUEST_AMOUNTS];
    bool sound =
        amounts->count <= MOST_AMOUNTS ||
        world_fail(world, amounts->place, "a quest has at most %d `amounts`, and this has %zu",
                   MOST_AMOUNTS, amounts->count);
    for (size_t i = 0; i < tools->count; i++) sound &= check_tool(world, tools->items[i]);
    return sound;
}

static bool quest_has_limits(const Quest *quest) {
    for (int term = QUEST_MATERIALS; quest->terms && term <= QUEST_OVER; term++)
        if (quest->terms[term]->given) return true;
    return false;
}

/* ---- Materials ---- */

/* Its place among the amounts, or -1. */
static int ration_of(const Quest *quest, SiltMaterial material) {
    const SiltValue *amounts = quest->terms[QUEST_AMOUNTS];
    for (size_t i = 0; i < amounts->count; i++)
        if (amounts->items[i]->key->material == material) return (int)i;
    return -1;
}

bool silt_quest_offers(const SiltWorld *world, SiltMaterial material) {
    const Quest *quest = world->quest;
    if (!quest->shown.limits_materials) return true;
    const SiltValue *free = quest->terms[QUEST_MATERIALS];
    for (size_t i = 0; i < free->count; i++)
        if (free->items[i]->material == material) return true;
    return ration_of(quest, material) >= 0;
}

int64_t silt_quest_allowance(const SiltWorld *world, SiltMaterial material) {
    const Quest *quest = world->quest;
    int ration = quest->terms ? ration_of(quest, material) : -1;
    if (ration < 0) return silt_quest_offers(world, material) ? SILT_UNLIMITED : 0;
    uint64_t amount = (uint64_t)quest->terms[QUEST_AMOUNTS]->items[ration]->number;
    uint64_t spent = quest->progress.spent[ration];
    return spent < amount ? (int64_t)(amount - spent) : 0;
}

static bool in_area(const Quest *quest, int x, int y) {
    SiltRect area = quest->shown.area;
    return !quest->terms[QUEST_AREA]->given ||
           (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height);
}

static bool may_cover(const SiltWorld *world, SiltMaterial material) {
    const SiltValue *over = world->quest->terms[QUEST_OVER];
    if (material == SILT_EMPTY) return true;
    if (over->given) return silt_selects(over, material);
    const SiltKey *move = silt_find_key(world, "move");
    return silt_quest_offers(world, material) ||
           (move && strcmp(move->desc->choices[(int)move->numbers[material]], "gas") == 0);
}

/* Whether this cell may be placed; if so, it is charged for. */
static bool spend(SiltWorld *world, SiltPoint cell, SiltMaterial material) {
    Quest *quest = world->quest;
    if (!in_area(quest, cell.x, cell.y)) return false;
    SiltMaterial old = (SiltMaterial)silt_get(world, &world->material->shown, cell.x, cell.y);
    if (!may_cover(world, old)) return false;
    int ration = ration_of(quest, material);
    if (ration < 0) return true;
    /* A brush that is held still would otherwise pay for the same cells on every tick. */
    if (old == material || silt_quest_allowance(world, material) == 0) return false;
    quest->progress.spent[ration]++;
    return true;
}

/* ---- Commands ---- */

bool silt_quest_allows_tool(const SiltWorld *world, const char *name) {
    if (!quest_has_limits(world->quest)) return true;
    const SiltValue *tools = world->quest->terms[QUEST_TOOLS];
    for (size_t i = 0; i < tools->count; i++)
        if (names_match(tools->items[i]->text, name)) return true;
    return !tools->given && is_drawing_tool(name);
}

static bool refuse(SiltWorld *world, const Step *step, const char *what, const char *name) {
    return world_fail(world, step->arguments->place, "this quest does not offer %s\"%s\"", what,
                      name);
}

static bool permits_tool(SiltWorld *world, const Step *step, int tool) {
    return silt_quest_allows_tool(world, drawing_tools[tool]) ||
           refuse(world, step, "the tool ", drawing_tools[tool]);
}

static bool permits_drawing(SiltWorld *world, const Step *step, SiltMaterial material) {
    if (material == SILT_EMPTY) return permits_tool(world, step, ERASING_TOOL);
    if (!silt_quest_offers(world, material))
        return refuse(world, step, "", world->state.material_names[material]);
    if (silt_member(step->arguments, "flood")->given)
        return permits_tool(world, step, FLOODING_TOOL);
    for (int tool = 1; tool < ERASING_TOOL; tool++)
        if (silt_quest_allows_tool(world, drawing_tools[tool])) return true;
    return permits_tool(world, step, 0);
}

/* What plugins add to `fill`, such as a temperature, would be a way round the materials. */
static bool permits_fill(SiltWorld *world, const Step *step) {
    const List *added = &world->registry.fill_arguments;
    for (size_t i = 0; i < added->count; i++) {
        const char *name = ((const FillArgument *)added->items[i])->desc.key.name;
        if (silt_member(step->arguments, name)->given)
            return refuse(world, step, "the argument ", name);
    }
    const SiltValue *mix = silt_member(step->arguments, "mix");
    for (size_t i = 0; i < mix->count; i++)
        if (!permits_drawing(world, step, mix->items[i]->key->material)) return false;
    return mix->given ||
           permits_drawing(world, step, silt_member(step->arguments, "material")->material);
}

static bool some_tool_gives(const SiltWorld *world, const char *command) {
    size_t length = strlen(command);
    for (size_t i = 0; i < world->registry.tools.count; i++) {
        const SiltToolDesc *tool = &((const Tool *)world->registry.tools.items[i])->desc;
        const char *text = tool->command + strspn(tool->command, "{ ");
        if (strncmp(text, command, length) == 0 && (text[length] == ':' || !text[length]) &&
            silt_quest_allows_tool(world, tool->name))
            return true;
    }
    return false;
}

/* Only `fill` counts its cells, so no other command may place what there is an amount of. */
static bool permits_other(SiltWorld *world, const Step *step) {
    const char *name = step->command->info.name;
    if (!some_tool_gives(world, name)) return refuse(world, step, "the command ", name);
    const SiltKeyDesc *keys = step->command->info.arguments->members;
    for (size_t i = 0; keys[i].name; i++) {
        const SiltValue *value = step->arguments->items[i];
        if (keys[i].type == SILT_MATERIAL && value->given &&
            silt_quest_allowance(world, value->material) != SILT_UNLIMITED)
            return refuse(world, step, "this tool with ",
                          world->state.material_names[value->material]);
    }
    return true;
}

/* How the world looks is always the player's to change. */
static bool permits_parameter(SiltWorld *world, const Step *step) {
    const char *name = silt_member(step->arguments, "name")->text;
    Setting setting;
    return content_read_setting(world->content, step->arguments->place, name,
                                silt_member(step->arguments, "value")->text, &setting) &&
           (setting.param->desc->drawing || refuse(world, step, "the parameter ", name));
}

bool limits_admit(SiltWorld *world, const Step *step) {
    const char *name = step->command->info.name;
    if (!step->player || !quest_has_limits(world->quest)) return true;
    world->may_place = spend;
    if (strcmp(name, "fill") == 0) return permits_fill(world, step);
    return strcmp(name, "param") == 0 ? permits_parameter(world, step) : permits_other(world, step);
}
