/* The calls of silt.h that take structs, in numbers and strings, for TypeScript.
 *
 * Diagnostics go to stderr. A `char *` that is given back is to free(), or NULL if memory ran out.
 */
#ifndef WEB_BINDINGS_H
#define WEB_BINDINGS_H

#include "app/api.h"

/* Takes {scene, packs, settings, size, seed}, each optional. The seed is text. */
SiltWorld *silt_web_open(const char *json);
/* Prints what `silt run --json` does. */
void silt_web_report(SiltWorld *world, double seconds);
/* The width, the height, and then the pixels; to free(). */
uint32_t *silt_web_picture(SiltWorld *world);
char *silt_web_summary(SiltWorld *world);
char *silt_web_schema(SiltWorld *world);
/* What silt_app_scene() gives, without the steps: for the world's own scene, and then for every
 * one that it knows. */
char *silt_web_scenes(SiltWorld *world);
bool silt_web_is_on_gpu(SiltWorld *world);
bool silt_web_takes_hands(SiltWorld *world);
/* Takes a line as `--hands` does. */
bool silt_web_hands(App *app, const char *line);
/* An app whose notices also go to stderr. */
App *silt_web_new_app(void);

#endif
