/* Key descriptors in words and as JSON. */
#include <math.h>
#include <stdlib.h>

#include "cli/catalogue.h"

/* A bound this large stands for none. */
static const double UNBOUNDED = 1e6;

static const char *const TYPE_NAMES[] = {
    [SILT_NUMBER] = "number",     [SILT_INTEGER] = "whole number",
    [SILT_CHANCE] = "chance",     [SILT_FLAG] = "true or false",
    [SILT_CHOICE] = "",           [SILT_RANGE] = "whole number or [least, most]",
    [SILT_LENGTH] = "length",     [SILT_TEXT] = "text",
    [SILT_PATH] = "path",         [SILT_COLOR] = "colour",
    [SILT_MATERIAL] = "material", [SILT_PRODUCT] = "product",
    [SILT_SELECTOR] = "selector", [SILT_FIELD] = "field",
    [SILT_HOOK] = "hook",         [SILT_RECORD] = "record",
    [SILT_LIST] = "list",         [SILT_MAP] = "map",
};

/* Brackets hold the range and the unit: "number (0 to 1 mm)", "list (2 items)". */
static void write_bounds(FILE *out, const SiltKeyDesc *key) {
    bool bounded = (key->min != 0 || key->max != 0) && key->type != SILT_CHANCE &&
                   (key->min > -UNBOUNDED || key->max < UNBOUNDED);
    const char *unit = key->item ? (bounded ? "items" : "") : key->unit ? key->unit : "";
    if (!bounded && !*unit) return;
    fputs(" (", out);
    if (bounded) {
        if (key->min == key->max) fprintf(out, "%.10g", key->min);
        else if (key->max >= UNBOUNDED) fprintf(out, "at least %.10g", key->min);
        else fprintf(out, "%.10g to %.10g", key->min, key->max);
    }
    fprintf(out, "%s%s)", bounded && *unit ? " " : "", unit);
}

static void write_type(FILE *out, const SiltKeyDesc *key) {
    fputs(TYPE_NAMES[key->type], out);
    for (size_t i = 0; key->choices && key->choices[i]; i++) {
        bool first = i == 0 && key->type == SILT_CHOICE;
        fprintf(out, "%s%s", first ? "" : key->choices[i + 1] ? ", " : " or ", key->choices[i]);
    }
    write_bounds(out, key);
    if (!key->item || key->type == SILT_RECORD) return;
    if (key->key) fprintf(out, " from %s to ", TYPE_NAMES[key->key->type]);
    else fputs(key->type == SILT_MAP ? " from name to " : " of ", out);
    write_type(out, key->item);
}

json_t *key_in_words(const SiltKeyDesc *key) {
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out) return NULL;
    write_type(out, key);
    json_t *words = fclose(out) == 0 ? json_text(text) : NULL;
    free(text);
    return words;
}

json_t *key_value(const SiltKeyDesc *key, double number) {
    if (key->type == SILT_FLAG) return json_boolean(number != 0);
    if (key->type == SILT_COLOR) return json_sprintf("#%06x", (unsigned)number);
    if (key->type != SILT_CHOICE) return json_figure(number);
    for (size_t i = 0; key->choices[i]; i++)
        if ((double)i == number) return json_text(key->choices[i]);
    return json_null();
}

json_t *key_default(const SiltKeyDesc *key) {
    /* A descriptor cannot tell a fallback of 0 from none, as in a threshold that is left out. */
    bool says = (key->fallback != 0 && isfinite(key->fallback)) || key->type == SILT_FLAG ||
                key->type == SILT_CHOICE;
    if (!says) return json_null();
    return key_value(key, key->fallback);
}
