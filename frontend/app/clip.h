/* A rectangle of matter, by name, so that it can go into any world. */
#ifndef APP_CLIP_H
#define APP_CLIP_H

#include "app/basics.h"

typedef struct Clip {
    int width, height;
    uint16_t *cells; /* indices into `names`; 0 is empty */
    char **names;
    size_t name_count;
} Clip;

typedef enum Turn { TURN_FLIP, TURN_UPEND, TURN_CLOCKWISE } Turn;

bool clip_allocate(Clip *clip, int width, int height, size_t most_names);
void clip_free(Clip *clip);
/* False if memory ran out. */
bool turn_clip(Clip *clip, Turn turn);
/* A translucent preview, in this world's colours. Free the image's pixels. */
bool clip_draw(const Clip *clip, const SiltWorld *world, SiltImage *image);

#endif
