/* The volume plugin: a box of fluid, seen through tracers. */
#include "flow.h"
#include "silt/sdk/matter/state.h"

enum { LEAST_SIDE = 32, LEAST_TRACERS = 50000, DEFAULT_TRACERS = 240000, MOST_TRACERS = 1000000 };
/* No number that stirring keeps comes near this. */
static const float LARGEST_KEPT = 1e6F;

bool volume_ready(Volume *volume) {
    if (!flow_shape_fields(volume) || !tracers_resize(volume)) return false;
    device_choose(volume);
    return true;
}

bool volume_takes(Volume *volume, const SiltValue *arguments) {
    if (volume->flow) return volume_ready(volume);
    volume->host->report(volume->host, SILT_ERROR, arguments->place,
                         "\"%s\" needs a scene with `view: volume`, and the plugin \"volume\" on",
                         arguments->name);
    return false;
}

static void step(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)span;
    Volume *volume = state;
    if (!volume->flow || !volume_ready(volume)) return;
    stirring_begin_frame(volume);
    device_step(volume);
    stirring_end_frame(volume);
    volume->frame++;
    SiltRect everywhere = {0, 0, host->world->width, host->world->height};
    for (int i = 0; i < AXES; i++) host->changed(host, volume->faces[i], everywhere);
    if (has_dye(volume)) host->changed(host, volume->dye, everywhere);
    host->changed(host, volume->places, everywhere);
}

/* ---- Declaring ---- */

static double read_divergence(const SiltHost *host, void *state) {
    (void)host;
    return device_divergence(state);
}

static double read_mean_speed(const SiltHost *host, void *state) {
    (void)host;
    Volume *volume = state;
    return volume->flow && volume_ready(volume) ? device_mean_speed(volume) : 0;
}

static double read_pinch(const SiltHost *host, void *state) {
    (void)host;
    return hands_pinch(state);
}

static const char *const MODES[] = {"ink", NULL};
static const char *const SOLVERS[] = {"multigrid", "jacobi", "none", NULL};
static const char *const METHODS[] = {"maccormack", "semi_lagrangian", NULL};
static const char *const DEVICES[] = {"auto", "cpu", "gpu", NULL};
static const char SPEED[] = "cells a tick";

/* clang-format off */
static const SiltKeyDesc PARAMS[] = {
    {"mode", "How it moves and looks: one of the `modes` in content.", .type = SILT_CHOICE,
     .choices = MODES},
    {"tracers", "How many specks show the flow.", .type = SILT_INTEGER,
     .min = LEAST_TRACERS, .max = MOST_TRACERS, .fallback = DEFAULT_TRACERS},
    {"trails", "The share of the picture kept from frame to frame. Left at its default, it is the "
     "mode's own.", .min = 0.5, .max = 0.97, .fallback = 0.87, .drawing = true},
    {"solver", "What takes the divergence out: multigrid, or 10 cheap Jacobi sweeps.",
     .type = SILT_CHOICE, .choices = SOLVERS},
    {"advection", "How the flow carries itself. MacCormack's method keeps more of its eddies.",
     .type = SILT_CHOICE, .choices = METHODS},
    {"idle_stirrer", "Whether it stirs itself after 2.5 seconds untouched.", .type = SILT_FLAG,
     .fallback = 1},
    {"device", "What runs it. `auto` takes a real GPU while someone plays, and otherwise the CPU. "
     "A GPU's result is its own.", .type = SILT_CHOICE, .choices = DEVICES, .drawing = true}};

static const SiltFieldDesc FIELDS[] = {
    {"flow_u", "The flow to the right, on the faces between cells: depth, height, width + 1.",
     SPEED, SILT_F32, .shaped = true},
    {"flow_v", "The flow downward: depth, height + 1, width.", SPEED, SILT_F32, .shaped = true},
    {"flow_w", "The flow away: depth + 1, height, width.", SPEED, SILT_F32, .shaped = true},
    {"flow_dye", "The unseen dye that a mode with `buoyancy` lifts: depth, height, width.",
     .type = SILT_F32, .shaped = true},
    {"tracers", "Where each tracer is: N rows of x, y and z.", "cells", SILT_F32, .shaped = true},
    {"tracer_motion", "Five rows of N: each tracer's velocity along x, y and z, the share of its "
     "life that has passed, and 1 if it was born at a stirrer or a coal.", .type = SILT_F32, .shaped = true}};

static const SiltProbeDesc PROBES[] = {
    {"divergence", "The share of the divergence that the last projection left.",
     .read = read_divergence},
    {"mean_speed", "The mean speed of the flow.", SPEED, read_mean_speed},
    {"pinch", "How tightly a hand pinches, from 0 to 1.", .read = read_pinch}};
/* clang-format on */

static bool declare(const SiltHost *host, void *state) {
    static const SiltSystemDesc system = {.name = "flow",
                                          .phase = SILT_PHASE_MOVE,
                                          .order = SILT_ORDER_WORLD,
                                          .repeat = SILT_EACH_FRAME,
                                          .run = step};
    static const SiltLayerDesc layer = {.name = "tracers", .render = picture_render};
    Volume *volume = state;
    const SiltParam **params[] = {&volume->chosen,       &volume->count,   &volume->trails,
                                  &volume->solvers,      &volume->methods, &volume->idle_stirrer,
                                  &volume->device.wanted};
    const SiltField **fields[] = {&volume->faces[0], &volume->faces[1], &volume->faces[2],
                                  &volume->dye,      &volume->places,   &volume->motion};
    volume->host = host;
    for (size_t i = 0; i < sizeof PARAMS / sizeof *PARAMS; i++)
        *params[i] = host->param(host, &PARAMS[i]);
    for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++)
        *fields[i] = host->field(host, &FIELDS[i]);
    for (size_t i = 0; i < sizeof PROBES / sizeof *PROBES; i++) host->probe(host, &PROBES[i]);
    volume->modes = modes_declare(host, volume->chosen);
    volume->system = host->system(host, &system);
    return host->layer(host, &layer) && stirring_declare(host) && hands_declare(host) &&
           device_offer(host);
}

/* ---- Its life ---- */

static bool is_wanted(const SiltHost *host) {
    return host->world->view == SILT_VOLUME && host->find_param(host, "volume.enabled")->value != 0;
}

static bool suits(const Volume *volume) {
    const SiltHost *host = volume->host;
    const SiltState *world = host->world;
    bool sized = true;
    for (int i = 0; i < AXES; i++)
        sized &= box_size(volume).on[i] >= LEAST_SIDE && box_size(volume).on[i] <= BLOCK_MOST_SIDE;
    if (!sized)
        host->report(host, SILT_ERROR, (SiltPlace){0},
                     "a volume of %dx%dx%d is outside the limit of %d to %d cells a side",
                     world->width, world->height, world->depth, LEAST_SIDE, BLOCK_MOST_SIDE);
    else if (world->boundary != SILT_WALLS)
        host->report(host, SILT_ERROR, (SiltPlace){0},
                     "a volume has walls all round; leave out `boundary`");
    else if (!volume->modes->count)
        host->report(host, SILT_ERROR, (SiltPlace){0}, "no pack has any `modes` for the volume");
    return sized && world->boundary == SILT_WALLS && volume->modes->count;
}

static bool start(const SiltHost *host, void *state) {
    Volume *volume = state;
    volume->side = vector_dot(box_size(volume), vector_of(1, 1, 1)) / AXES;
    volume->bloom = host->find_param(host, "picture.bloom");
    stirring_clear(volume);
    return !is_wanted(host) || suits(volume);
}

/* What a GPU has done so far must be fetched under the rules that it was done by. */
static void take_rules(Volume *volume) {
    Mode mode = mode_read(volume->modes->records[(size_t)volume->chosen->value], volume->side);
    float gravity = (float)gravity_scale(gravity_find(volume->host));
    mode.buoyancy *= gravity;
    mode.rise *= gravity;
    Solver solver = (Solver)volume->solvers->value;
    AdvectMethod advection = (AdvectMethod)volume->methods->value;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */
    if (memcmp(&mode, &volume->mode, sizeof mode) != 0 || solver != volume->solver ||
        advection != volume->advection)
        device_fetch(volume, false);
    volume->mode = mode;
    volume->solver = solver;
    volume->advection = advection;
}

static void configure(const SiltHost *host, void *state) {
    Volume *volume = state;
    bool open = volume->flow || (is_wanted(host) && suits(volume) && flow_open(volume));
    volume->system->always = open;
    volume->system->idle = !open;
    if (!open) return;
    take_rules(volume);
    volume_ready(volume);
    picture_restyle(volume);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    Volume *volume = state;
    device_forget(volume);
    volume->born = 0;
    volume->frame = 0;
    stirring_clear(volume);
    picture_forget(volume);
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    Volume *volume = state;
    device_close(volume);
    if (volume->flow) stock_free(&volume->flow->workspace);
    volume_picture_free(volume);
}

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    Volume *volume = state;
    if (!volume->flow) return;
    device_fetch(volume, false);
    writer->write(writer->user, (const char *)&volume->frame, sizeof volume->frame);
    writer->write(writer->user, (const char *)&volume->stirring, sizeof volume->stirring);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    Volume *volume = state;
    float numbers[sizeof(Stirring) / sizeof(float)];
    if (size != sizeof volume->frame + sizeof numbers || host->world->view != SILT_VOLUME)
        return false;
    memcpy(numbers, (const char *)bytes + sizeof volume->frame, sizeof numbers);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (!(fabsf(numbers[i]) <= LARGEST_KEPT)) return false;
    /* A world that was saved with the plugin switched off still holds its flow. */
    if (!volume->flow && !(suits(volume) && flow_open(volume))) return false;
    memcpy(&volume->frame, bytes, sizeof volume->frame);
    memcpy(&volume->stirring, numbers, sizeof numbers);
    volume->born = (int)volume->count->value;
    configure(host, state);
    return true;
}

static void summarise(const SiltHost *host, void *state, const SiltWriter *writer) {
    Volume *volume = state;
    if (!volume->flow) return;
    const SiltValue *mode = volume->modes->records[(size_t)volume->chosen->value];
    host->print(writer, "%d tracers show the fluid as %s. %s\n", volume->born, mode->name,
                silt_member(mode, "about")->text);
    host->print(writer, "On average it moves %.0f%% of the box's side in a second.\n",
                100 * read_mean_speed(host, state) * FRAMES_A_SECOND / volume->side);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "volume",
    .about = "A box of fluid to stir, seen through tracers.",
    .views = SILT_VOLUME,
    .state_size = sizeof(Volume),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = stop,
    .save = save,
    .load = load,
    .summarise = summarise,
};
