/* Samples taken as a world runs, kept on disk until it ends. */
#include "native/sampler.h"

#include <errno.h>
#include <stdlib.h>

bool sampler_open(Sampler *sampler, const char *path, int every, Failure *failure) {
    if (!output_possible(path, failure)) return false;
    sampler->every = (uint64_t)every;
    sampler->path = strdup(path);
    sampler->spool = sampler->path ? tmpfile() : NULL;
    return sampler->spool || cannot_write(failure, path, "no temporary file: %s", strerror(errno));
}

bool sampler_due(Sampler *sampler) {
    return sampler->calls++ % sampler->every == 0 && !sampler->error;
}

bool sampler_behind(const Sampler *sampler) {
    return (sampler->calls == 0 || (sampler->calls - 1) % sampler->every != 0) && !sampler->error;
}

void sampler_keep(Sampler *sampler, const void *bytes, size_t size) {
    if (!sampler->error && fwrite(bytes, 1, size, sampler->spool) != size) sampler->error = errno;
}

bool sampler_deliver(Sampler *sampler, bool (*fill)(FILE *, const void *), const void *user,
                     Failure *failure) {
    if (!sampler->error && fseek(sampler->spool, 0, SEEK_SET) != 0) sampler->error = errno;
    if (sampler->error) return cannot_write(failure, sampler->path, "%s", strerror(sampler->error));
    return output_write(sampler->path, fill, user, failure);
}

void sampler_close(Sampler *sampler) {
    if (sampler->spool) fclose(sampler->spool);
    free(sampler->path);
}
