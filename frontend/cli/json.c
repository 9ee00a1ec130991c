/* Building and printing JSON. */
#include "cli/json.h"

#include <math.h>
#include <stdlib.h>

#include "cli/commands.h"

/* As many digits as leave 0.1 looking like 0.1. */
enum { DIGITS = 15 };

json_t *json_text(const char *text) {
    json_t *value = json_string(text ? text : "");
    if (value || !text) return value;
    char *plain = strdup(text);
    if (!plain) return NULL;
    for (char *letter = plain; *letter; letter++)
        if (*letter & 0x80) *letter = '?';
    value = json_string(plain);
    free(plain);
    return value;
}

json_t *json_figure(double number) {
    if (!isfinite(number)) return json_null();
    bool whole = number == floor(number) && fabs(number) <= 0x1p53;
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

static void drop(json_t **container) {
    json_decref(*container);
    *container = NULL;
}

void json_put(json_t **object, const char *name, json_t *value) {
    json_t *key = json_text(name);
    if (json_object_set_new(*object, json_string_value(key), value) != 0) drop(object);
    json_decref(key);
}

void json_push(json_t **array, json_t *value) {
    if (json_array_append_new(*array, value) != 0) drop(array);
}

bool json_print(const json_t *value, size_t layout) {
    /* The library leaves DEL and the C1 codes bare. Their shown form is also their JSON escape. */
    char *text = json_dumps(value, layout | JSON_REAL_PRECISION(DIGITS));
    if (!text) return false;
    print_shown(stdout, "%s", text);
    free(text);
    return true;
}

int print_json(json_t *value) {
    bool printed = value != NULL;
    if (json_array_size(value) > 0) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            fputs(i ? ",\n " : "[", stdout);
            printed &= json_print(json_array_get(value, i), 0);
        }
        puts("]");
    } else if (value) {
        printed = json_print(value, 0);
        putchar('\n');
    }
    json_decref(value);
    return printed ? STATUS_DONE : out_of_memory();
}
