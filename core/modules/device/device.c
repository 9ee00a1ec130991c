/* GPUs: the service by which plugins reach one, and what a program may say and ask about that. */
#include "modules/device/device.h"

#include "platform/gl.h"
#include "registry/services.h"
#include "silt/device.h"

typedef struct Device {
    bool allowed, exact;
} Device;

/* ---- For plugins ---- */

static bool is_allowed(const SiltHost *host, void *state) {
    (void)state;
    const Device *device = world_of(host)->device;
    return device->allowed && !device->exact;
}

/* The built-in plugins fetch a field, as the rest of the core does. */
static bool is_shared(const SiltHost *host, void *state, const SiltField *shown) {
    (void)host, (void)state;
    const Field *field = (const Field *)shown;
    for (size_t i = 0; i < field->holders.count; i++) {
        const Plugin *holder = field->holders.items[i];
        if (holder != field->plugin && !holder->built_in && plugin_enabled(holder)) return true;
    }
    return false;
}

static SiltGl *open_gl(const SiltHost *host, void *state, bool software_too, const char **fault) {
    (void)host, (void)state;
    return gl_open(software_too, fault);
}

static bool run_gl(const SiltHost *host, void *state, SiltGl *gl, void (*job)(void *), void *user) {
    (void)host, (void)state;
    return gl_run(gl, job, user);
}

static SiltGlFunction find_gl(const SiltHost *host, void *state, SiltGl *gl, const char *name) {
    (void)host, (void)state;
    return gl_find(gl, name);
}

static void close_gl(const SiltHost *host, void *state, SiltGl *gl) {
    (void)host, (void)state;
    gl_close(gl);
}

bool device_declare(const SiltHost *core) {
    static const SiltGlCalls calls = {is_allowed, is_shared, open_gl, run_gl, find_gl, close_gl};
    SiltWorld *world = world_of(core);
    world->device = arena_take(&world->arena, sizeof *world->device);
    return world->device ? core->provide(core, SILT_GL_SERVICE, SILT_GL_VERSION, 0, &calls)
                         : world_out_of_memory(world);
}

/* ---- For programs ---- */

bool silt_has_gpu(void) {
    const char *fault;
    SiltGl *gl = gl_open(false, &fault);
    if (gl) gl_close(gl);
    return gl != NULL;
}

void silt_allow_gpu(SiltWorld *world, bool allowed) {
    world->device->allowed = allowed;
}

void device_keep_exact(SiltWorld *world) {
    world->device->exact = true;
}

static SiltGpuUse most_use(const SiltWorld *world) {
    SiltGpuUse most = SILT_GPU_NEVER;
    for (size_t i = 0; i < world->registry.plugins.count; i++) {
        Plugin *plugin = world->registry.plugins.items[i];
        const SiltDeviceCalls *calls = service_of(plugin, SILT_DEVICE_SERVICE);
        SiltGpuUse use = calls ? calls->use(&plugin->host, plugin->state) : SILT_GPU_NEVER;
        if (use > most) most = use;
    }
    return most;
}

const char *silt_device(const SiltWorld *world) {
    return most_use(world) == SILT_GPU_NOW ? "gpu" : "cpu";
}

bool device_was_gpu(const SiltWorld *world) {
    return most_use(world) != SILT_GPU_NEVER;
}
