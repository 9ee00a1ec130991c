/* A rectangle of matter, by name, so that it can go into any world. */
#ifndef APP_CLIP_H
#define APP_CLIP_H

#include "app/basics.h"
#include "silt/region.h"

typedef struct Clip {
    int width, height;
    uint16_t *cells; /* indices into `names`; 0 is empty */
    char **names;
    size_t name_count;
    /* All its state, as the bytes of a region, or NULL. The cells stand in where that cannot go. */
    unsigned char *state;
    size_t state_size;
    SiltView view;  /* of the world that the state came from */
    SiltPaste turn; /* how the cells have been turned since then */
} Clip;

typedef enum Turn { TURN_FLIP, TURN_UPEND, TURN_CLOCKWISE } Turn;

bool clip_allocate(Clip *clip, int width, int height, size_t most_names);
bool clip_keep_state(Clip *clip, SiltWorld *world, SiltRect area);
void clip_free(Clip *clip);
/* False if memory ran out. */
bool turn_clip(Clip *clip, Turn turn);
/* A translucent preview, in this world's colours. Free the image's pixels. */
bool clip_draw(const Clip *clip, const SiltWorld *world, SiltImage *image);

#endif
