/* Says in words what a material does, and what happens when two meet. */

#include "base/text.h"
#include "content/checker.h"
#include "modules/authoring/rules.h"
#include "world/world.h"

#define PERCENT 100.0

static void write_place(SiltPlace place, const SiltWriter *writer) {
    text_print(writer, " (%s:%d)\n", place.file ? place.file : "?", place.line);
}

/* The chance and whatever else stands beside it, as it was written. */
static void write_terms(Content *content, const SiltRule *rule, const SiltWriter *writer) {
    const Slot *slots = ((const Reaction *)rule)->slots;
    text_print(writer, "chance %s", slots[RULE_CHANCE].node ? slots[RULE_CHANCE].node->text : "1");
    for (size_t i = RULE_WHEN; i < rule->record->count; i++) {
        if (!slots[i].node) continue;
        text_print(writer, ", %s ", content->keys.reaction.members[i].name);
        node_write(slots[i].node, writer);
    }
}

void write_rule(Content *content, const SiltRule *rule, const SiltWriter *writer) {
    const SiltReactionInfo *info = reaction_info(content, rule);
    text_print(writer, "%s + %s -> %s; ", info->a, info->b, info->becomes);
    write_terms(content, rule, writer);
    write_place(rule->place, writer);
}

/* ---- One material ---- */

/* Writes a heading before the first of the lines under it, and indents them. */
typedef struct Section {
    const SiltWriter *out;
    const char *heading;
    bool in_line;
} Section;

static void write_in_section(void *user, const char *text, size_t size) {
    Section *section = user;
    for (size_t i = 0; i < size; i++) {
        if (section->heading) text_print(section->out, "\n%s\n", section->heading);
        if (!section->in_line) text_print(section->out, "  ");
        section->out->write(section->out->user, text + i, 1);
        section->heading = NULL;
        section->in_line = text[i] != '\n';
    }
}

static void write_identity(const Material *material, const SiltWriter *writer) {
    const SiltMaterialInfo *info = &material->info;
    text_print(writer, "%s, from pack %s", info->name, info->pack);
    write_place(info->place, writer);
    if (info->about[0]) text_print(writer, "  %s\n", info->about);
    for (const Material *parent = material->parent; parent; parent = parent->parent)
        text_print(writer, "%s%s%s", parent == material->parent ? "  extends " : ", which extends ",
                   parent->info.name ? parent->info.name : parent->named.name,
                   parent->parent ? "" : "\n");
    for (size_t i = 0; i < info->tag_count; i++)
        text_print(writer, "%s%s%s", i ? ", " : "  tags: ", info->tags[i],
                   i + 1 == info->tag_count ? "\n" : "");
}

/* Only where a plugin works out something other than the default in the reference. */
static void write_default(SiltWorld *world, const Material *material, const SiltKeyDesc *desc,
                          const SiltWriter *writer) {
    const SiltKey *key = silt_find_key(world, desc->name);
    double value = key->values[material->id]->number;
    if (value != key->desc->fallback)
        text_print(writer, "%s: %g, as %s works it out\n", desc->name, value, key->owner);
}

static void write_keys(SiltWorld *world, const Material *material, const SiltWriter *writer) {
    const SiltKeyDesc *members = world->content->keys.material.members;
    for (size_t i = MATERIAL_KEYS; members[i].name; i++) {
        const Slot *slot = material->slots[i];
        if (!slot) {
            write_default(world, material, &members[i], writer);
            continue;
        }
        text_print(writer, "%s: ", members[i].name);
        node_write(slot->node, writer);
        if (slot->owner != material) text_print(writer, ", from %s", slot->owner->named.name);
        if (slot->pack != slot->owner->named.pack)
            text_print(writer, ", patched by %s", slot->pack->id);
        write_place(slot->node->place, writer);
    }
}

static void write_behaviour(SiltWorld *world, const Material *material, const SiltWriter *writer) {
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        const Plugin *plugin = world->registry.plugins.items[i];
        if (plugin->calls.explain)
            plugin->calls.explain(&plugin->host, plugin->state, material->id, writer);
    }
}

static void write_reactions(SiltWorld *world, const Material *material, const SiltWriter *writer) {
    const SiltRules *rules = &world->content->rules;
    for (size_t i = 0; i < rules->count; i++) {
        const Selector *const *sides = ((const Reaction *)rules->all[i])->sides;
        if ((set_has(&sides[0]->picks.all, material->id) && sides[1]->size) ||
            (set_has(&sides[1]->picks.all, material->id) && sides[0]->size))
            write_rule(world->content, rules->all[i], writer);
    }
}

/* Whether a value, or one within it, is a product with this material. */
static bool value_makes(const SiltKeyDesc *desc, const SiltValue *value, SiltMaterial material,
                        const Selector *const *sides) {
    for (size_t i = 0; i < value->count; i++) {
        const SiltValue *item = value->items[i];
        if (desc->type != SILT_PRODUCT) {
            const SiltKeyDesc *inner = desc->type == SILT_RECORD ? &desc->members[i] : desc->item;
            if (value_makes(inner, item, material, sides)) return true;
        } else if (item->named && sides) {
            FOR_EACH_IN (id, &sides[item->named_side]->picks.all)
                if (item->named[id] == material) return true;
        } else if (item->material == material) {
            return true;
        }
    }
    return desc->type == SILT_MATERIAL && value->given && value->material == material;
}

static void write_origins(SiltWorld *world, const Material *material, const SiltWriter *writer) {
    Content *content = world->content;
    const SiltKeyDesc *members = content->keys.material.members;
    for (size_t id = 0; id < content->material_count; id++)
        for (size_t i = MATERIAL_KEYS; members[i].name; i++) {
            const Slot *slot = content->by_id[id]->slots[i];
            if (!slot || slot->owner != content->by_id[id] ||
                !value_makes(&members[i], slot->value, material->id, NULL))
                continue;
            text_print(writer, "%s, by %s: ", content->names[id], members[i].name);
            node_write(slot->node, writer);
            write_place(slot->node->place, writer);
        }
    for (size_t i = 0; i < content->rules.count; i++) {
        const SiltRule *rule = content->rules.all[i];
        if (value_makes(&content->keys.reaction.members[RULE_BECOMES],
                        rule->record->items[RULE_BECOMES], material->id,
                        ((const Reaction *)rule)->sides))
            write_rule(content, rule, writer);
    }
}

static void explain_material(SiltWorld *world, const Material *material, const SiltWriter *writer) {
    static const struct {
        const char *heading;
        void (*write)(SiltWorld *, const Material *, const SiltWriter *);
    } SECTIONS[] = {{"Keys", write_keys},
                    {"What it does", write_behaviour},
                    {"Reactions", write_reactions},
                    {"Made by", write_origins}};
    write_identity(material, writer);
    for (size_t i = 0; i < sizeof SECTIONS / sizeof *SECTIONS; i++) {
        Section section = {writer, SECTIONS[i].heading, false};
        SECTIONS[i].write(world, material, &(SiltWriter){write_in_section, &section});
    }
}

/* ---- Two materials ---- */

static void write_outcome(const Content *content, const SiltRule *rule, const SiltMaterial pair[2],
                          size_t side, const SiltWriter *writer) {
    const SiltValue *product = rule->becomes[side];
    text_print(writer, "%s", content->names[pair[side]]);
    for (size_t i = 0; i < product->count; i++) {
        SiltMaterial made = product_material(product->items[i], pair, side);
        text_print(writer, "%s", i ? " or " : " ");
        if (made == pair[side]) text_print(writer, "stays");
        else if (made == SILT_EMPTY) text_print(writer, "vanishes");
        else text_print(writer, "becomes %s", content->names[made]);
        if (product->count > 1)
            text_print(writer, " (%.3g%%)", PERCENT * product->items[i]->number);
    }
}

static void write_match(Content *content, const SiltMatch *list, size_t index,
                        const SiltMaterial asked[2], const SiltWriter *writer) {
    const SiltMatch *match = &list[index];
    const SiltRule *rule = match->rule;
    const SiltMaterial pair[2] = {asked[match->flipped], asked[!match->flipped]};
    text_print(writer, "\n  %zu. ", index + 1);
    write_outcome(content, rule, pair, 0, writer);
    text_print(writer, ", and ");
    write_outcome(content, rule, pair, 1, writer);
    text_print(writer, "%s\n     ",
               match->either && pair[0] != pair[1] ? ", or the other way round" : "");
    write_rule(content, rule, writer);
    const SiltValue *about = rule->record->items[RULE_ABOUT];
    if (about->given) text_print(writer, "     %s\n", about->text);
    const char *never = rule_never_fires(content, rule);
    if (never) text_print(writer, "     It never fires: %s.\n", never);
    const char *key = never ? NULL : match_spared_by(content, match, asked);
    if (key)
        text_print(writer, "     It never fires here: its `%s` spares %s.\n", key,
                   content->names[pair[1]]);
    for (size_t i = 0; i < index && !never && !key; i++) {
        if (!match_shadows(content, &list[i], match)) continue;
        text_print(writer, "     It never fires here, since rule %zu always fires first.\n", i + 1);
        break;
    }
}

static void explain_pair(SiltWorld *world, const SiltMaterial pair[2], const SiltWriter *writer) {
    Content *content = world->content;
    const SiltMatch *list = silt_matches(&content->rules, pair[0], pair[1]);
    text_print(writer, "%s and %s ", content->names[pair[0]], content->names[pair[1]]);
    if (list) {
        const char *verdict =
            !silt_reacts(world, pair[0], pair[1]) ? "do not react, though a rule fits them:"
            : list[1].rule ? "react. In each tick these rules are tried in turn, until one fires:"
                           : "react:";
        text_print(writer, "%s\n", verdict);
        for (size_t i = 0; list[i].rule; i++) write_match(content, list, i, pair, writer);
        return;
    }
    text_print(writer, "do not react: no rule has one of them as `a` and the other as `b`.\n");
    Section section = {writer, "Rules that come near", false};
    write_near_misses(content, pair, &(SiltWriter){write_in_section, &section});
    text_print(writer, "\nTheir own keys still act, as when one melts or lights the other; "
                       "explain each alone to see those.\n");
}

bool silt_explain(SiltWorld *world, const char *first, const char *second,
                  const SiltWriter *writer) {
    const SiltKeyDesc desc = {.name = "material", .type = SILT_MATERIAL};
    const char *names[2] = {first, second};
    SiltMaterial pair[2] = {0};
    Checker checker = checker_for(world->content, NULL);
    for (size_t i = 0; i < 2 && names[i]; i++) {
        SiltValue value = {0};
        if (!check_material(&checker, &desc, &(Node){.text = names[i]}, &value)) checker.faults++;
        pair[i] = value.material;
    }
    if (checker.faults) return false;
    if (second) explain_pair(world, pair, writer);
    else explain_material(world, world->content->by_id[pair[0]], writer);
    return true;
}
