/* The world's picture, drawn again only when it is out of date, and the field that it shows. */
#include "app/picture.h"

#include <stdlib.h>

#include "app/field_view.h"
#include "app/names.h"

bool image_resize(SiltImage *image, int width, int height) {
    if (image->pixels && image->width == width && image->height == height) return true;
    free(image->pixels);
    *image =
        (SiltImage){calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height, width};
    return image->pixels != NULL;
}

bool picture_refresh(Picture *picture, SiltWorld *world) {
    if (picture->is_current) return false;
    int width, height;
    silt_picture_size(world, &width, &height);
    if (width != picture->image.width || height != picture->image.height) picture->is_plain = false;
    if (!image_resize(&picture->image, width, height)) return false;
    picture->is_current = true;
    if (*picture->field && draw_view(world, picture->field, &picture->image, &picture->legend)) {
        picture->is_plain = false;
        return true;
    }
    *picture->field = '\0';
    size_t changes = 1;
    picture->is_plain = picture->is_plain ? silt_redraw(world, &picture->image, &changes) != NULL
                                          : silt_draw(world, &picture->image);
    return changes > 0;
}

bool can_be_viewed(const SiltField *field) {
    return field->desc->type != SILT_ID && (field->rank == 2 || field->rank == 3);
}

/* As against the flags and counters that plugins keep for themselves. */
bool is_quantity(const SiltField *field) {
    return field->desc->type == SILT_F32 && !field->desc->derived && !field->desc->part_of;
}

/* Every plugin declares its fields in every view, so most have nothing to show. */
bool is_worth_viewing(const SiltWorld *world, const SiltField *field) {
    return can_be_viewed(field) && is_quantity(field) && view_in_use(world, field);
}

void view_field(Picture *picture, const char *name) {
    copy_text(picture->field, name, sizeof picture->field);
    picture->is_current = false;
}
