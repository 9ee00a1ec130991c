/* Reads numbers, chances, flags, choices, colours, paths, fields and hooks. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "content/checker.h"

#define PERCENT 100.0

static bool refuse_number(Checker *checker, const Node *node, const char *wanted) {
    double number = 0;
    const char *rest = text_number(node->text, &number);
    if (rest && rest[0] == ',' && rest[1] >= '0' && rest[1] <= '9')
        return refuse(
            checker, node, "write decimals with a point, as in 0.5, and thousands with no comma",
            "\"%s\" takes %s, and \"%s\" has a comma in it", checker->key, wanted, node->text);
    return refuse_shape(checker, node, wanted);
}

static bool check_bounds(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                         double number) {
    bool open = desc->max < desc->min || isinf(desc->max);
    if (desc->min == 0 && desc->max == 0) return true;
    if (number >= desc->min && (open || number <= desc->max)) return true;
    if (open)
        return refuse(checker, node, NULL, "\"%s\" must be at least %.16g, not %s", checker->key,
                      desc->min, node->text);
    return refuse(checker, node, NULL, "\"%s\" must be from %.16g to %.16g, not %s", checker->key,
                  desc->min, desc->max, node->text);
}

static bool check_number(Checker *checker, const SiltKeyDesc *desc, const Node *node, bool whole,
                         double *number) {
    const char *rest = text_number(node->text, number);
    if (!rest || *rest || (whole && *number != floor(*number)))
        return refuse_number(checker, node, whole ? "a whole number" : "a number");
    return check_bounds(checker, desc, node, *number);
}

static bool check_chance(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                         double *chance) {
    const char *rest = text_number(node->text, chance);
    double divisor = 1;
    if (rest && *rest == '%') {
        divisor = PERCENT;
        rest++;
    } else if (rest && *rest == '/') {
        rest = text_number(rest + 1, &divisor);
    }
    if (!rest || *rest || divisor == 0)
        return refuse_number(checker, node, "a chance such as 0.02, 2% or 1/50");
    *chance /= divisor;
    if (*chance >= 0 && *chance <= 1) return check_bounds(checker, desc, node, *chance);
    return refuse(checker, node,
                  divisor == 1 && *chance > 1 && *chance <= PERCENT ? "a percentage ends with %"
                                                                    : NULL,
                  "\"%s\" must be from 0 to 1, not %s", checker->key, node->text);
}

static bool check_cells(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                        SiltValue *value) {
    const char *rest = text_number(node->text, &value->number);
    value->percent = rest && *rest == '%';
    if (!rest || rest[value->percent])
        return refuse_number(checker, node, "a number of cells or a share such as 50%");
    return check_bounds(checker, desc, node, value->number);
}

int choice_index(const char *const *choices, const char *word) {
    for (int i = 0; choices && choices[i]; i++)
        if (key_matches(word, choices[i])) return i;
    return -1;
}

static bool check_flag(Checker *checker, const Node *node, double *flag) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on",
                                        "n",     "y",    "0",  "1",   NULL};
    int index = choice_index(WORDS, node->text);
    *flag = index % 2;
    return index >= 0 || refuse_shape(checker, node, "true or false");
}

static bool check_choice(Checker *checker, const SiltKeyDesc *desc, const Node *node,
                         SiltValue *value) {
    int index = choice_index(desc->choices, node->text);
    if (index >= 0) {
        value->number = index;
        value->text = desc->choices[index];
        return true;
    }
    Guess guess = {.written = node->text};
    char words[NAME_ROOM] = "";
    size_t used = 0;
    for (size_t i = 0; desc->choices[i] && used < sizeof words; i++) {
        guess_offer(&guess, desc->choices[i]);
        const char *joint = desc->choices[i + 1] ? ", " : " or ";
        used += (size_t)snprintf(words + used, sizeof words - used, "%s%s", i ? joint : "",
                                 desc->choices[i]);
    }
    if (!node->text[0]) return refuse_shape(checker, node, words);
    return refuse(checker, node, guess_hint(&guess), "\"%s\" takes %s, not \"%s\"", checker->key,
                  words, node->text);
}

static bool check_color(Checker *checker, const Node *node, double *color) {
    const char *digits = node->text + (node->text[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    bool brief = count == 3 && digits != node->text;
    if (digits[count] || (count != 6 && !brief))
        return refuse_shape(checker, node, "a colour such as \"#ff8800\"");
    unsigned long bits = strtoul(digits, NULL, 16);
    if (brief) bits = ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 0x11;
    *color = (double)bits;
    return true;
}

typedef struct LateField {
    Checker checker;
    const Node *node;
    SiltValue *value;
} LateField;

/* A plugin may yet declare it in start(). A command can name such a field, so a step must too. */
static bool check_later(Checker *checker, const Node *node, SiltValue *value) {
    LateField *late = arena_take(checker->arena, sizeof *late);
    if (late) *late = (LateField){*checker, node, value};
    return late && list_add(checker->arena, &checker->content->late_fields, late);
}

static bool check_field(Checker *checker, const Node *node, SiltValue *value) {
    if (!expect_scalar(checker, node, "a field's name")) return false;
    const Extension *extension = checker->content->registry->extension;
    Guess guess = {.written = node->text};
    const char *hint = NULL;
    const char *name =
        extension->name_field(extension->user, checker->pack, checker->arena, &guess, &hint);
    if (name) value->text = name;
    else if (checker->carriable && checker->content->loading)
        return check_later(checker, node, value);
    return name || (!checker->content->incomplete &&
                    refuse(checker, node, hint, "unknown field \"%s\"", node->text));
}

bool content_check_late_fields(Content *content) {
    bool sound = true;
    for (size_t i = 0; i < content->late_fields.count; i++) {
        LateField *late = content->late_fields.items[i];
        late->checker.carriable = false;
        sound &= check_field(&late->checker, late->node, late->value);
    }
    return sound;
}

static bool check_hook(Checker *checker, const Node *node, SiltValue *value) {
    if (!expect_scalar(checker, node, "a hook's name")) return false;
    const Hook *hook =
        scope_require(checker->content, &checker->content->hooks, checker->pack, node);
    if (hook) value->number = hook->id;
    return hook != NULL;
}

bool check_scalar(Checker *checker, const SiltKeyDesc *desc, const Node *node, SiltValue *value) {
    switch (desc->type) {
    case SILT_NUMBER: return check_number(checker, desc, node, false, &value->number);
    case SILT_INTEGER: return check_number(checker, desc, node, true, &value->number);
    case SILT_CHANCE: return check_chance(checker, desc, node, &value->number);
    case SILT_LENGTH: return check_cells(checker, desc, node, value);
    case SILT_FLAG: return check_flag(checker, node, &value->number);
    case SILT_CHOICE: return check_choice(checker, desc, node, value);
    case SILT_COLOR: return check_color(checker, node, &value->number);
    case SILT_FIELD: return check_field(checker, node, value);
    case SILT_HOOK: return check_hook(checker, node, value);
    case SILT_PATH: return check_path(checker, node, value);
    default: return expect_scalar(checker, node, "text");
    }
}

bool check_range(Checker *checker, const SiltKeyDesc *desc, const Node *node, SiltValue *value) {
    bool pair = node->kind == NODE_LIST && node_count(node) == 2;
    if (!pair && !expect_scalar(checker, node, "a whole number or [least, most]")) return false;
    if (!check_number(checker, desc, node_each(node, 0), true, &value->number) ||
        !check_number(checker, desc, node_each(node, pair), true, &value->upper))
        return false;
    return value->number <= value->upper ||
           refuse(checker, node, "write [least, most]", "\"%s\" runs backward, from %s to %s",
                  checker->key, node_each(node, 0)->text, node_each(node, pair)->text);
}
