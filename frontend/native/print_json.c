/* JSON on stdout. */
#include "native/print_json.h"

#include <stdlib.h>

#include "native/console.h"

/* As many digits as leave 0.1 looking like 0.1. */
enum { DIGITS = 15 };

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
