/* Runs the frames on the CPU or on a GPU, and moves the world between the two.
 *
 * On a GPU the fields are left as they were last fetched, and a log holds each push and frame
 * since. So if the GPU fails, and takes the state with it, the CPU goes through the log and carries
 * on. */
#include <stdlib.h>

#include "flow.h"
#include "gpu.h"

/* A longer log costs fewer fetches, and a longer wait after a failure. */
enum { MOST_LOGGED_FRAMES = 120, MOST_ENTRIES = 10 * MOST_LOGGED_FRAMES };

typedef struct Entry {
    bool is_frame;
    union {
        Push push;
        struct {
            uint32_t frame;
            uint64_t key; /* of its births */
            Stirring stirring;
        };
    };
} Entry;

typedef struct Log {
    int count, frames;
    Entry entries[MOST_ENTRIES];
} Log;

static void step_on_cpu(Volume *volume, uint64_t key) {
    volume_flow_step(volume);
    tracers_step(volume, key);
}

static void push_on_cpu(const Volume *volume, const Push *push) {
    WIDE_PICK(volume->host->world->simd, flow_push)(volume, push);
}

/* ---- Leaving the GPU ---- */

static bool is_ahead(const Device *device) {
    return device->gpu && device->log->count > 0;
}

static void replay(Volume *volume, const Log *log) {
    Stirring stirring = volume->stirring;
    uint32_t frame = volume->frame;
    for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++) {
        if (!entry->is_frame) {
            push_on_cpu(volume, &entry->push);
            continue;
        }
        volume->frame = entry->frame;
        volume->stirring = entry->stirring;
        step_on_cpu(volume, entry->key);
        stirring.divergence = volume->stirring.divergence;
    }
    volume->stirring = stirring;
    volume->frame = frame;
}

void device_close(Volume *volume) {
    Device *device = &volume->device;
    gpu_close(device->gpu);
    free(device->log);
    device->gpu = NULL;
    device->log = NULL;
    picture_forget(volume);
}

void device_fall_back(Volume *volume) {
    Device *device = &volume->device;
    volume->host->report(volume->host, SILT_WARNING, (SiltPlace){0},
                         "the GPU failed, so the volume carries on with the CPU: %s",
                         gpu_fault(device->gpu));
    replay(volume, device->log);
    device_close(volume);
    device->refused = true;
}

/* Gives false if the CPU has had to take over. */
static bool measure(Volume *volume, GpuMeasures *measures) {
    if (!gpu_measure(volume->device.gpu, measures)) return device_fall_back(volume), false;
    if (volume->device.log->frames) volume->stirring.divergence = (float)measures->divergence;
    return true;
}

void device_fetch(Volume *volume, bool to_change) {
    Device *device = &volume->device;
    GpuMeasures measures;
    if (is_ahead(device) && measure(volume, &measures)) {
        if (gpu_download(device->gpu)) device->log->count = device->log->frames = 0;
        else device_fall_back(volume);
    }
    if (to_change) device_forget(volume);
}

void device_forget(Volume *volume) {
    Device *device = &volume->device;
    if (!device->gpu) return;
    device->log->count = device->log->frames = 0;
    gpu_forget(device->gpu);
}

/* ---- Choosing ---- */

static bool is_shared(const Volume *volume, SiltService gl) {
    const SiltGlCalls *calls = gl.calls;
    const SiltField *fields[] = {volume->faces[0], volume->faces[1], volume->faces[2],
                                 volume->dye,      volume->places,   volume->motion};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        if (calls->is_shared(gl.host, gl.state, fields[i])) return true;
    return false;
}

static void refuse(Volume *volume, const char *fault) {
    volume->device.refused = true;
    if (volume->device.chosen == DEVICE_GPU)
        volume->host->report(volume->host, SILT_WARNING, (SiltPlace){0},
                             "the volume cannot have a GPU, and runs on the CPU: %s", fault);
}

static void take_gpu(Volume *volume, SiltService gl) {
    Device *device = &volume->device;
    char fault[GPU_FAULT_BYTES] = "there is not enough memory";
    device->log = calloc(1, sizeof *device->log);
    if (device->log) device->gpu = gpu_open(volume, gl, device->chosen == DEVICE_GPU, fault);
    device->was_gpu |= device->gpu != NULL;
    picture_forget(volume);
    if (device->gpu) return;
    device_close(volume);
    refuse(volume, fault);
}

void device_choose(Volume *volume) {
    Device *device = &volume->device;
    SiltService gl = volume->host->find_service(volume->host, SILT_GL_SERVICE, SILT_GL_VERSION);
    const SiltGlCalls *calls = gl.calls;
    DeviceChoice choice = (DeviceChoice)device->wanted->value;
    bool wanted =
        choice == DEVICE_GPU || (choice == DEVICE_AUTO && calls->is_allowed(gl.host, gl.state));
    bool shared = wanted && is_shared(volume, gl), changed = choice != device->chosen;
    /* After any change, since `gpu` may have taken a driver that `auto` would not. */
    if (device->gpu && (changed || shared || !wanted)) {
        device_fetch(volume, false);
        device_close(volume);
    }
    device->chosen = choice;
    device->refused &= !changed;
    if (!wanted || device->gpu || device->refused) return;
    if (shared) refuse(volume, "another plugin uses its fields");
    else take_gpu(volume, gl);
}

/* ---- Running ---- */

/* False if it is for the CPU to do. */
static bool note(Volume *volume, const Entry *entry) {
    Device *device = &volume->device;
    if (device->gpu &&
        (device->log->count == MOST_ENTRIES || device->log->frames == MOST_LOGGED_FRAMES))
        device_fetch(volume, false);
    if (!device->gpu) return false;
    device->log->entries[device->log->count++] = *entry;
    device->log->frames += entry->is_frame;
    return true;
}

void device_push(Volume *volume, const Push *push) {
    if (!note(volume, &(Entry){.push = *push})) push_on_cpu(volume, push);
    else if (!gpu_push(volume->device.gpu, push)) device_fall_back(volume);
}

void device_step(Volume *volume) {
    uint64_t key = volume->host->random_key(volume->host, "volume.births");
    Entry entry = {
        .is_frame = true, .frame = volume->frame, .key = key, .stirring = volume->stirring};
    if (!note(volume, &entry)) step_on_cpu(volume, key);
    else if (!gpu_step(volume->device.gpu, key)) device_fall_back(volume);
}

/* The window plots both of these as it runs, so neither fetches the fields. */
double device_mean_speed(Volume *volume) {
    GpuMeasures measures;
    return is_ahead(&volume->device) && measure(volume, &measures) ? measures.mean_speed
                                                                   : flow_mean_speed(volume);
}

double device_divergence(Volume *volume) {
    GpuMeasures measures;
    if (is_ahead(&volume->device)) measure(volume, &measures);
    return volume->stirring.divergence;
}

/* ---- For the core ---- */

static void fetch(const SiltHost *host, void *state, const SiltField *field, bool to_change) {
    (void)host;
    Volume *volume = state;
    if (to_change || field != volume->dye || has_dye(volume)) device_fetch(volume, to_change);
}

static SiltGpuUse use(const SiltHost *host, void *state) {
    (void)host;
    const Device *device = &((const Volume *)state)->device;
    return device->gpu ? SILT_GPU_NOW : device->was_gpu ? SILT_GPU_EARLIER : SILT_GPU_NEVER;
}

bool device_offer(const SiltHost *host) {
    static const SiltDeviceCalls calls = {fetch, use};
    return host->provide(host, SILT_DEVICE_SERVICE, SILT_DEVICE_VERSION, 0, &calls);
}
