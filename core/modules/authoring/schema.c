/* Writes the keys of a content file as a JSON Schema (draft 7), for editors. */
#include <jansson.h>
#include <math.h>

#include "content/model.h"
#include "world/world.h"

#define NUMBER_PATTERN "[0-9.eE+-]+"

/* jansson's calls take NULL for a value and fail in turn, so a lack of memory needs only one flag.
 */
typedef struct Schema {
    const Content *content;
    bool failed;
} Schema;

static json_t *describe(Schema *schema, const SiltKeyDesc *desc);

static json_t *put(Schema *schema, json_t *object, const char *key, json_t *value) {
    schema->failed |= json_object_set_new(object, key, value) != 0;
    return object;
}

static void add_word(Schema *schema, json_t *words, const char *word) {
    schema->failed |= json_array_append_new(words, json_string(word)) != 0;
}

static json_t *either(json_t *first, json_t *second) {
    return json_pack("{s:[o,o]}", "anyOf", first, second);
}

static json_t *of_type(const char *type) {
    return json_pack("{s:s}", "type", type);
}

static json_t *shared(const char *name) {
    return json_pack("{s:s+}", "$ref", "#/definitions/", name);
}

static json_t *number_or(const char *pattern) {
    return json_pack("{s:[s,s],s:s}", "type", "number", "string", "pattern", pattern);
}

/* Editors read some words as numbers or flags, where Silt reads only text. */
static json_t *any_text(void) {
    return json_pack("{s:[s,s,s]}", "type", "string", "number", "boolean");
}

static json_t *list_of(json_t *item) {
    return json_pack("{s:s,s:o}", "type", "array", "items", item);
}

static json_t *one_or_list(json_t *item) {
    return either(json_incref(item), list_of(item));
}

static json_t *words_of(Schema *schema, const char *const *choices) {
    json_t *words = json_array();
    for (size_t i = 0; choices && choices[i]; i++) add_word(schema, words, choices[i]);
    return json_pack("{s:o}", "enum", words);
}

/* Offers the loaded names, but allows others, since a file defines its own. */
static json_t *names_in(Schema *schema, const Scope *scope) {
    json_t *words = json_array();
    for (size_t i = 0; i < scope->all.count; i++) {
        const Named *named = scope->all.items[i];
        if (!named->removal && scope_find(scope, NULL, named->name) == named)
            add_word(schema, words, named->name);
    }
    if (json_array_size(words)) return either(json_pack("{s:o}", "enum", words), any_text());
    json_decref(words);
    return any_text();
}

static json_t *bounded(Schema *schema, const char *type, const SiltKeyDesc *desc) {
    json_t *number = of_type(type);
    if (desc->min == 0 && desc->max == 0) return number;
    if (isfinite(desc->min)) put(schema, number, "minimum", json_real(desc->min));
    if (isfinite(desc->max) && desc->max >= desc->min)
        put(schema, number, "maximum", json_real(desc->max));
    return number;
}

static json_t *describe_record(Schema *schema, const SiltKeyDesc *desc) {
    const Keys *keys = &schema->content->keys;
    bool droppable = desc == &keys->material || desc == &keys->reaction;
    json_t *properties = json_pack("{s:{}}", "<<");
    json_t *required = json_array();
    for (const SiltKeyDesc *member = desc->members; member && member->name; member++) {
        json_t *value = describe(schema, member);
        if (droppable && !member->required) value = either(value, of_type("null"));
        else if (json_object_get(value, "$ref")) value = json_pack("{s:[o]}", "allOf", value);
        if (member->help) put(schema, value, "description", json_string(member->help));
        if (strcmp(member->name, "color") == 0)
            put(schema, properties, "colour", json_incref(value));
        put(schema, properties, member->name, value);
        if (member->required) add_word(schema, required, member->name);
    }
    bool brief = desc->item ||
                 (json_array_size(required) == 1 && desc->members && desc->members[0].required);
    json_t *record = json_pack("{s:[s,s],s:o,s:o,s:b}", "type", "object", "null", "properties",
                               properties, "required", required, "additionalProperties", false);
    return brief ? either(record, describe(schema, desc->members)) : record;
}

static json_t *describe_list(Schema *schema, const SiltKeyDesc *desc) {
    json_t *item = describe(schema, desc->item);
    json_t *list = list_of(json_incref(item));
    if (desc->min > 0) put(schema, list, "minItems", json_integer((json_int_t)desc->min));
    if (desc->max > 0 && desc->max <= INT32_MAX)
        put(schema, list, "maxItems", json_integer((json_int_t)desc->max));
    if (desc->min <= 1) return either(list, item);
    json_decref(item);
    return list;
}

static json_t *describe_type(Schema *schema, const SiltKeyDesc *desc) {
    switch (desc->type) {
    case SILT_NUMBER: return bounded(schema, "number", desc);
    case SILT_INTEGER: return bounded(schema, "integer", desc);
    case SILT_CHANCE: return shared("chance");
    case SILT_FLAG:
        return either(of_type("boolean"),
                      json_pack("{s:[s,s,s,s,i,i]}", "enum", "yes", "no", "on", "off", 0, 1));
    case SILT_CHOICE: return words_of(schema, desc->choices);
    case SILT_RANGE: return one_or_list(bounded(schema, "integer", desc));
    case SILT_LENGTH: return number_or("^" NUMBER_PATTERN " *%$");
    case SILT_COLOR:
        return json_pack("{s:s,s:s,s:s}", "type", "string", "format", "color-hex", "pattern",
                         "^(#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})$");
    case SILT_MATERIAL: return shared("name");
    case SILT_PRODUCT:
        return desc->choices ? either(words_of(schema, desc->choices), shared("product"))
                             : shared("product");
    case SILT_SELECTOR: return shared("selector");
    case SILT_RECORD: return describe_record(schema, desc);
    case SILT_LIST: return describe_list(schema, desc);
    case SILT_MAP:
        return json_pack("{s:[s,s],s:o}", "type", "object", "null", "additionalProperties",
                         describe(schema, desc->item));
    default: return any_text();
    }
}

/* The loader's own keys have forms that a descriptor cannot state. */
static json_t *describe(Schema *schema, const SiltKeyDesc *desc) {
    const Keys *keys = &schema->content->keys;
    const SiltKeyDesc *top = keys->file.members;
    if (desc == &keys->material) return shared("material");
    if (desc == &keys->reaction) return shared("reaction");
    if (desc == &keys->scene || desc == &top[TOP_SCENE]) return shared("scene");
    if (desc == &keys->test.members[TEST_SCENE]) return either(shared("scene"), of_type("string"));
    if (desc == &keys->selector.members[SELECT_TAG] ||
        desc == &keys->material.members[MATERIAL_TAGS])
        return one_or_list(shared("tag"));
    if (desc == &keys->selector.members[SELECT_ELEMENT])
        return one_or_list(names_in(schema, &schema->content->elements));
    if (desc == &keys->selector.members[SELECT_MOVE] && keys->move)
        return one_or_list(words_of(schema, keys->move->desc->choices));

    json_t *plain = describe_type(schema, desc);
    if (desc == &keys->bounds) return either(plain, of_type("number"));
    if (desc == &keys->step) return either(plain, of_type("string"));
    if (desc == &top[TOP_REMOVE]) return either(plain, one_or_list(shared("name")));
    if (desc == &keys->scene.members[SCENE_PARAMS])
        return put(schema, plain, "additionalProperties", of_type("object"));
    if (desc != &top[TOP_PATCH]) return plain;
    json_t *reaction =
        put(schema, describe_record(schema, &keys->reaction), "required", json_array());
    return put(schema, plain, "additionalProperties", either(shared("material"), reaction));
}

static json_t *describe_shared(Schema *schema) {
    const Content *content = schema->content;
    json_t *all = json_object();
    json_t *chance = number_or("^" NUMBER_PATTERN " *(%|/ *" NUMBER_PATTERN ")?$");
    put(schema, put(schema, chance, "minimum", json_integer(0)), "maximum", json_integer(1));
    put(schema, all, "chance", chance);
    put(schema, all, "name", names_in(schema, &content->materials));
    put(schema, all, "tag", names_in(schema, &content->tags));
    put(schema, all, "product",
        json_pack("{s:[o,{s:s},{s:s,s:o}]}", "anyOf", shared("name"), "const", "keep", "type",
                  "object", "additionalProperties", number_or("^" NUMBER_PATTERN " *%$")));
    put(schema, all, "selector",
        json_pack("{s:[o,o,o]}", "anyOf", shared("name"), list_of(shared("selector")),
                  describe_record(schema, &content->keys.selector)));
    put(schema, all, "material", describe_record(schema, &content->keys.material));
    put(schema, all, "reaction", describe_record(schema, &content->keys.reaction));
    return put(schema, all, "scene", describe_record(schema, &content->keys.scene));
}

static int write_piece(const char *text, size_t size, void *user) {
    const SiltWriter *writer = user;
    writer->write(writer->user, text, size);
    return 0;
}

bool silt_write_schema(SiltWorld *world, const SiltWriter *writer) {
    enum { DIGITS = 15 };
    Schema schema = {.content = world->content};
    json_t *root = json_pack("{s:s,s:s}", "$schema", "http://json-schema.org/draft-07/schema#",
                             "title", "Silt content");
    schema.failed |=
        json_object_update_new(root, describe_record(&schema, &world->content->keys.file)) != 0;
    put(&schema, root, "definitions", describe_shared(&schema));
    bool written =
        !schema.failed && json_dump_callback(root, write_piece, (void *)writer,
                                             JSON_INDENT(1) | JSON_REAL_PRECISION(DIGITS)) == 0;
    json_decref(root);
    if (written) writer->write(writer->user, "\n", 1);
    return written ||
           fault(world->content, (SiltPlace){0}, NULL, "the schema could not be written");
}
