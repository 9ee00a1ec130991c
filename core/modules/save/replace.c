/* Writes a world's file in one step, and reports why it could not. */
#include <errno.h>

#include "modules/save/save.h"

typedef struct Producer {
    SiltWorld *world;
    bool (*produce)(SiltWorld *, void *user, const SiltWriter *);
    void *user;
} Producer;

static bool produce_from_world(void *user, const SiltWriter *writer) {
    const Producer *producer = user;
    return producer->produce(producer->world, producer->user, writer);
}

bool replace_file(SiltWorld *world, const char *path,
                  bool (*produce)(SiltWorld *, void *user, const SiltWriter *), void *user) {
    int error = silt_replace_file(path, produce_from_world, &(Producer){world, produce, user});
    if (!error || error == ECANCELED) return !error;
    bool full = error == ENOSPC || error == EDQUOT;
    return diagnose(&world->diagnostics, SILT_ERROR, (SiltPlace){.file = path},
                    full ? "the disk is full: make room, or choose another place" : NULL,
                    "cannot write this file: %s", strerror(error));
}
