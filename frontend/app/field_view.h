/* False-colour views by name: of a field, or of the vector NAME that NAME_x and NAME_y make up. */
#ifndef APP_FIELD_VIEW_H
#define APP_FIELD_VIEW_H

#include "app/basics.h"

/* The name under which a field is offered: its vector's, or else its own. False for the second part
 * of a vector, which the first stands for. */
bool view_name(const SiltWorld *world, const SiltField *field, char name[NAME_SIZE]);
bool is_vector_view(const SiltWorld *world, const char *name);
/* Whether either part of the field's vector is in use, or else the field itself. */
bool view_in_use(const SiltWorld *world, const SiltField *field);
/* False if there is no such view, or no memory. A vector's legend is that of its length. */
bool draw_view(SiltWorld *world, const char *name, const SiltImage *image, SiltLegend *legend);
/* The colour of a vector's heading at full length; y is downward. */
uint32_t heading_color(double x, double y);

#endif
