/* Puts the defaults that plugins work out for each material into their keys' tables. */
#include "content/model.h"

static bool work_out(Content *content, KeyDefault *rule) {
    const SiltKey *key = rule->key;
    if (!rule->values)
        rule->values = arena_array(&content->arena, content->material_count, sizeof(SiltValue));
    if (!rule->values) return false;
    /* Neighbours that come out alike share a value, so most of that memory is never written. */
    const SiltValue *last = NULL, *last_before = NULL;
    for (size_t id = 0; id < content->material_count; id++) {
        if (key->values[id]->given) continue;
        SiltValue value = *key->values[id];
        value.number = value.upper =
            rule->work_out(&rule->plugin->host, rule->plugin->state, (SiltMaterial)id);
        if (!last || last_before != key->values[id] || last->number != value.number) {
            rule->values[id] = value;
            last = &rule->values[id];
        }
        last_before = key->values[id];
        ((const SiltValue **)key->values)[id] = last;
        ((float *)key->numbers)[id] = (float)value.number;
    }
    return true;
}

bool content_work_out_defaults(Content *content) {
    const List *rules = &content->registry->key_defaults;
    for (size_t i = 0; i < rules->count; i++)
        if (!work_out(content, rules->items[i])) return false;
    return true;
}
