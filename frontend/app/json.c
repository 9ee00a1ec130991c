/* Building JSON. */
#include "app/json.h"

#include <math.h>
#include <stdlib.h>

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

char *json_to_string(json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT);
    json_decref(value);
    return text;
}
