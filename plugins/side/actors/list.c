/* The list of actors. */
#include "actors.h"

Actor *actor_named(const Actors *actors, const char *name) {
    for (Actor *actor = actors->all; actor < actors->all + actors->count; actor++)
        if (strcmp(actor->name, name) == 0) return actor;
    return NULL;
}

Actor *actors_add(Actors *actors, const Actor *actor) {
    actors->system->idle = false;
    actors->host->stay_awake(actors->host, actors->system, actor->box);
    actors->all[actors->count] = *actor;
    return &actors->all[actors->count++];
}

void actors_remove(Actors *actors, Actor *actor) {
    actor_erase(actors, actor);
    actors->system->idle = --actors->count == 0;
    memmove(actor, actor + 1, (size_t)(actors->all + actors->count - actor) * sizeof *actor);
}
