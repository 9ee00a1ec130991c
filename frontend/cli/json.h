/* JSON from a world's values, and tables from JSON. A value that is NULL ran out of memory. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <jansson.h>

#include "silt/silt.h"

/* Takes NULL as empty, and bytes that are no UTF-8, as a path may hold, as question marks. */
json_t *json_text(const char *text);
/* An integer if it is whole, and null if it is not finite. */
json_t *json_figure(double number);
/* Each takes over the value. If it is NULL or does not fit, the container is freed and made NULL.
 */
void json_put(json_t **object, const char *name, json_t *value);
void json_push(json_t **array, json_t *value);

/* Prints on stdout with no newline, in a layout given by Jansson's flags. False if out of memory.
 */
bool json_print(const json_t *value, size_t layout);
/* Each prints on stdout, frees the value, and gives an exit status. */
int print_json(json_t *value);
/* An array of objects, with a column for each of the members named, up to NULL. */
int print_table(json_t *rows, const char *const *columns);

#endif
