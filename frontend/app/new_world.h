/* The views and sizes in which an empty world is offered. */
#ifndef APP_NEW_WORLD_H
#define APP_NEW_WORLD_H

#include "app/basics.h"

enum { NEW_WORLD_SIZES = 4, USUAL_SIZE = 1 };

/* In cells. Zero leaves a side as the scene has it. */
typedef struct WorldSize {
    int width, height, depth;
} WorldSize;

typedef struct NewWorld {
    const char *scene, *title, *about;
    WorldSize sizes[NEW_WORLD_SIZES];
} NewWorld;

/* Ends with one that has no scene. */
extern const NewWorld NEW_WORLDS[];

#endif
