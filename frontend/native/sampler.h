/* What an animation and a table over time share: when to sample, and where samples wait. */
#ifndef NATIVE_SAMPLER_H
#define NATIVE_SAMPLER_H

#include "native/output.h"

typedef struct Sampler {
    char *path;
    FILE *spool; /* has no name, so a killed run leaves nothing behind */
    uint64_t every, calls;
    int error; /* the first errno; after it, nothing more is sampled */
} Sampler;

bool sampler_open(Sampler *sampler, const char *path, int every, Failure *failure);
/* Counts a call, and says whether this one is to be sampled. */
bool sampler_due(Sampler *sampler);
/* Whether the last call went unsampled. */
bool sampler_behind(const Sampler *sampler);
void sampler_keep(Sampler *sampler, const void *bytes, size_t size);
/* Writes the file with `fill`, which reads the spool from its start. */
bool sampler_deliver(Sampler *sampler, bool (*fill)(FILE *, const void *), const void *user,
                     Failure *failure);
void sampler_close(Sampler *sampler);

#endif
