/* What a front end remembers of the brush and the palette, as JSON. */
#ifndef APP_PREFERENCES_H
#define APP_PREFERENCES_H

#include "app/json.h"
#include "app/palette.h"

/* Whatever is missing or damaged, as with NULL, gets its default. Call before a world opens. */
void preferences_from_json(Palette *palette, const json_t *stored);
/* An object, to which a front end may add members of its own. */
json_t *preferences_to_json(const Palette *palette);
double number_in(const json_t *object, const char *name, double fallback);
/* Adds the quests that it lists as finished to those that the document knows of. */
void recall_finished_quests(Document *document, const json_t *stored);

#endif
