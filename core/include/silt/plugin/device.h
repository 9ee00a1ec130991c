/* How a plugin runs on a GPU, and keeps shaped fields there. Include it after plugin.h. */
#ifndef SILT_PLUGIN_DEVICE_H
#define SILT_PLUGIN_DEVICE_H

#include "../types.h"

/* ---- OpenGL ES 3.0 or WebGL2, which the core provides ---- */

#define SILT_GL_SERVICE "silt.gl"
enum { SILT_GL_VERSION = 1 };

/* A context with no surface. It disturbs no context of the program's. */
typedef struct SiltGl SiltGl;
typedef void (*SiltGlFunction)(void);

/* All are [serial]. */
typedef struct SiltGlCalls {
    /* Whether the program lets a plugin take a GPU that the user has not asked for. */
    bool (*is_allowed)(const SiltHost *host, void *state);
    /* Whether any plugin but the field's owner has been given it, and is switched on. That one may
     * use its `data` at any time, so the field must not be kept on a GPU. */
    bool (*is_shared)(const SiltHost *host, void *state, const SiltField *field);
    /* NULL if there is none to be had, and then `fault` says why. */
    SiltGl *(*open)(const SiltHost *host, void *state, bool software_too, const char **fault);
    /* Calls `job` with the context current, perhaps on another thread, and waits for it. The job
     * may make no host call. False if the context has been lost: then the job may not have run, and
     * what it read is not to be trusted. */
    bool (*run)(const SiltHost *host, void *state, SiltGl *gl, void (*job)(void *), void *user);
    /* A function of GL by its name, to be called only in a job; or NULL. */
    SiltGlFunction (*find)(const SiltHost *host, void *state, SiltGl *gl, const char *name);
    /* Frees the context, and all that was made in it. */
    void (*close)(const SiltHost *host, void *state, SiltGl *gl);
} SiltGlCalls;

/* ---- What a plugin that does so provides. Every provider is called. ---- */

#define SILT_DEVICE_SERVICE "silt.device"
enum { SILT_DEVICE_VERSION = 1 };

typedef enum SiltGpuUse { SILT_GPU_NEVER, SILT_GPU_EARLIER, SILT_GPU_NOW } SiltGpuUse;

/* Both are [serial]. */
typedef struct SiltDeviceCalls {
    /* Brings the `data` of one of its own shaped fields up to date, for the core to read: for a
     * hash, a save or a picture of it. With `to_change`, the core is about to write there too. */
    void (*fetch)(const SiltHost *host, void *state, const SiltField *field, bool to_change);
    /* Since the world opened. */
    SiltGpuUse (*use)(const SiltHost *host, void *state);
} SiltDeviceCalls;

#endif
