/* What a rule's conditions and effects work on: a constant, or a field or key of one reactant. */
#include <float.h>
#include <math.h>

#include "base/names.h"
#include "modules/lua/engine.h"

static const char *const nouns[] = {
    [HOLDS_NUMBER] = "a number", [HOLDS_COLOR] = "a colour", [HOLDS_MATERIAL] = "a material"};

static double number_of(Holds holds, const SiltValue *value) {
    if (holds == HOLDS_COLOR) return value->given ? color_as_held(value->number) : 0;
    return holds == HOLDS_MATERIAL ? value->material : value->number;
}

double operand_read(const Engine *engine, const Operand *operand, const SiltPair *pair) {
    SiltPoint cell = pair->cell[operand->side];
    SiltMaterial material = pair->material[operand->side];
    if (operand->key) return number_of(operand->holds, operand->key->values[material]);
    if (operand->axis) {
        silt_locate(engine->host->world, &cell);
        return operand->axis == 'x' ? cell.x : cell.y;
    }
    if (!operand->field) return operand->constant;
    if (operand->field == engine->host->material) return material;
    if (!operand->field->desc->shaped)
        return silt_get(engine->world, operand->field, cell.x, cell.y);
    return silt_locate(engine->host->world, &cell)
               ? field_sample(engine->world, (const Field *)operand->field, cell)
               : 0;
}

static bool take_key(Engine *engine, const SiltKey *key, SiltPlace place, Operand *operand) {
    const SiltKeyDesc *desc = key->desc;
    bool inks = desc->type == SILT_LIST && desc->item->type == SILT_COLOR;
    operand->key = key;
    operand->holds = inks || desc->type == SILT_COLOR ? HOLDS_COLOR
                     : desc->type == SILT_MATERIAL    ? HOLDS_MATERIAL
                                                      : HOLDS_NUMBER;
    return operand->holds != HOLDS_NUMBER || desc->type <= SILT_CHOICE ||
           world_fail(engine->world, place,
                      "a rule needs one number, colour or material, and the key \"%s\" is not one",
                      desc->name);
}

bool operand_name(Engine *engine, const Pack *pack, const char *text, SiltPlace place,
                  Operand *operand) {
    if (strcmp(text, "x") == 0 || strcmp(text, "y") == 0) return operand->axis = text[0], true;
    const SiltKey *key = NULL;
    const SiltField *field = field_scope_member(engine, pack, text, &key);
    if (key) return take_key(engine, key, place, operand);
    Guess guess = {.written = text};
    if (!field)
        return diagnose(&engine->world->diagnostics, SILT_ERROR, place,
                        field_scope_hint(engine, pack, &guess),
                        "no material has a field named \"%s\"", text);
    operand->field = field;
    operand->holds = field_holds(field);
    return !(field->desc->derived || (field->desc->shaped && !field->desc->sample)) ||
           world_fail(engine->world, place,
                      "a rule needs a number that each cell keeps, and \"%s\" is not one", text);
}

const SiltValue *value_read_again(Engine *engine, const Pack *pack, const SiltKeyDesc *desc,
                                  const SiltValue *text) {
    Node node = {.kind = NODE_SCALAR, .text = text->text, .place = text->place};
    return content_read_value(engine->content, &engine->world->arena, pack, desc, &node);
}

static bool take_constant(Engine *engine, const Pack *pack, const Operand *subject,
                          const SiltValue *text, Operand *operand) {
    static const SiltType types[] = {
        [HOLDS_NUMBER] = SILT_NUMBER, [HOLDS_COLOR] = SILT_COLOR, [HOLDS_MATERIAL] = SILT_MATERIAL};
    const SiltKeyDesc *of_key = subject->key ? subject->key->desc : NULL;
    const char *name = subject->field ? subject->field->desc->name : "a coordinate";
    SiltKeyDesc desc = {.name = of_key ? of_key->name : name,
                        .type = types[subject->holds],
                        .min = -FLT_MAX,
                        .max = FLT_MAX};
    if (of_key && of_key->type > SILT_INTEGER && of_key->type <= SILT_CHOICE) desc = *of_key;
    if (subject->holds == HOLDS_COLOR && names_match(text->text, "none")) return true;
    const SiltValue *value = value_read_again(engine, pack, &desc, text);
    if (value) operand->constant = number_of(subject->holds, value);
    return value != NULL;
}

bool operand_value(Engine *engine, const Pack *pack, const Operand *subject, const SiltValue *text,
                   Operand *operand) {
    const char *word = text->text;
    *operand = (Operand){.holds = subject->holds};
    if (word[0] != '$') return take_constant(engine, pack, subject, text, operand);
    if (!word[1] || !strchr("abAB", word[1]) || (word[2] && word[2] != '.'))
        return world_fail(engine->world, text->place,
                          "\"%s\" should be $a or $b, or a field or key of one, as in $a.age",
                          word);
    operand->side = word[1] == 'b' || word[1] == 'B';
    if (!operand_name(engine, pack, word[2] ? word + 3 : "core:material", text->place, operand))
        return false;
    return operand->holds == subject->holds ||
           world_fail(engine->world, text->place, "%s is needed here, and \"%s\" is %s",
                      nouns[subject->holds], word, nouns[operand->holds]);
}
