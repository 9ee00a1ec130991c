/* The world's picture, drawn again only when it is out of date, and the field that it shows. */
#ifndef APP_PICTURE_H
#define APP_PICTURE_H

#include "app/basics.h"

typedef struct Picture {
    SiltImage image;
    bool is_current, is_plain; /* plain: silt_redraw() may build on it */
    bool restyled;             /* so any scaled copy is out of date; for its owner to clear */
    char field[NAME_SIZE];     /* shown in false colour, unless it is empty */
    SiltLegend legend;
} Picture;

/* Keeps the pixels only if the size is the same. */
bool image_resize(SiltImage *image, int width, int height);
/* Returns whether any pixel may have changed. */
bool picture_refresh(Picture *picture, SiltWorld *world);
/* With "", matter is shown. */
void view_field(Picture *picture, const char *name);
bool can_be_viewed(const SiltField *field);
bool is_quantity(const SiltField *field);
bool is_worth_viewing(const SiltWorld *world, const SiltField *field);

#endif
