/* JSON from a world's values. A value that is NULL ran out of memory. */
#ifndef APP_JSON_H
#define APP_JSON_H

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
/* Compact text, to free(). It takes over the value. */
char *json_to_string(json_t *value);

#endif
