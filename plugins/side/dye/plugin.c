/* The dye plugin: what it declares, and its life. */
#include "dye.h"
#include "silt/sdk/packing.h"

static void draw(const SiltHost *host, void *state, const SiltCanvas *canvas) {
    const Dye *dye = state;
    if (dye->cell && coarse_fits(host, dye->field, AT_CELLS, CHANNELS, dye->cell))
        WIDE_PICK(host->world->simd, draw_dye)(dye, canvas);
}

static void stain(const SiltHost *host, void *state, const SiltSpan *span) {
    const Dye *dye = state;
    if (!dye_fit(host, state)) return;
    if (dye->rested == host->world->step + 1) {
        host->stay_awake(host, dye->stain, span->rect);
        return;
    }
    Staining task = {host, dye, rect_coarser(span->rect, dye->cell)};
    grid_share(&(Grid){host, .width = task.box.width}, task.box.height,
               WIDE_PICK(host->world->simd, stain_rows), &task);
}

static void declare_stains(const SiltHost *host, Dye *dye) {
    static const SiltKeyDesc dyes = {
        .name = "dyes",
        .type = SILT_COLOR,
        .help = "It keeps each channel of the dye in its air cell up to this colour's."};
    static const SiltSystemDesc system = {.name = "stain",
                                          .phase = SILT_PHASE_FORCE,
                                          .order = SILT_ORDER_WORLD,
                                          .repeat = SILT_EACH_FRAME,
                                          .reads = {"dye", "material"},
                                          .writes = {"dye"},
                                          .run = stain};
    dye->dyes = host->material_key(host, &dyes);
    dye->stain = host->system(host, &system);
}

static void explain(const SiltHost *host, void *state, SiltMaterial material,
                    const SiltWriter *writer) {
    const SiltValue *dyes = ((const Dye *)state)->dyes->values[material];
    if (!dyes->given) return;
    host->print(writer, "It dyes the air #%06x.", (unsigned)dyes->number);
    if (dyes->place.file) host->print(writer, " (%s:%d)", dyes->place.file, dyes->place.line);
    host->print(writer, "\n");
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltFieldDesc field = {
        .name = "dye",
        .type = SILT_F32,
        .shaped = true,
        .high = 1,
        .max = 1,
        .help = "The red, green and blue dye in each air cell, from 0 to 1."};
    static const SiltKeyDesc dissipation = {
        .name = "dissipation",
        .min = 0.9,
        .max = 1,
        .fallback = 0.99,
        .help = "The share of its strength that dye keeps from tick to tick."};
    static const SiltSystemDesc drift = {.name = "drift",
                                         .phase = SILT_PHASE_FORCE,
                                         .order = SILT_ORDER_WORLD,
                                         .repeat = SILT_EACH_FRAME,
                                         .reads = {"dye", "wind_u", "wind_v"},
                                         .writes = {"dye"},
                                         .run = drift_run};
    static const SiltLayerDesc layer = {.name = "dye", .depth = -1, .field = "dye", .draw = draw};
    Dye *dye = state;
    dye->field = host->field(host, &field);
    dye->dissipation = host->param(host, &dissipation);
    dye->drift = host->system(host, &drift);
    declare_stains(host, dye);
    return host->layer(host, &layer) && declare_brushes(host) && dye_declare_probes(host) &&
           dye_provide_regions(host);
}

static bool start(const SiltHost *host, void *state) {
    Dye *dye = state;
    dye->wind = wind_find(host);
    dye->advection = host->find_param(host, "air.advection");
    for (int i = 0; i < CHANNELS; i++)
        memset(dye->lacks[i].by_material, UINT8_MAX, sizeof dye->lacks[i].by_material);
    for (size_t id = 0; id < host->world->material_count; id++) {
        if (!dye->dyes->values[id]->given) continue;
        dye->stains.by_material[id] = 1;
        for (int i = 0; i < CHANNELS; i++)
            dye->lacks[i].by_material[id] =
                (uint8_t) ~((uint32_t)dye->dyes->numbers[id] >> 8 * (CHANNELS - 1 - i));
    }
    return dye_fit(host, dye);
}

static void configure(const SiltHost *host, void *state) {
    Dye *dye = state;
    byte_table_refresh(&dye->stains, host->kinds);
    for (int i = 0; i < CHANNELS; i++) byte_table_refresh(&dye->lacks[i], host->kinds);
    dye->stain->idle = !byte_table_present(&dye->stains, host->kinds);
    /* Dye that was lasting may now fade. */
    if (dye_fit(host, dye) && dye->busy.width)
        host->stay_awake(host, dye->drift, rect_finer(host, dye->busy, dye->cell));
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    Dye *dye = state;
    dye->busy = (SiltRect){0};
    dye->refusing = false;
    dye->splashes = dye->rested = 0;
    stock_free(&dye->planes);
}

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    const Dye *dye = state;
    Packer packer = {.writer = writer};
    if (dye->splashes) pack_whole(&packer, dye->splashes, sizeof dye->splashes);
    pack_flush(&packer);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    (void)host;
    Dye *dye = state;
    Unpacker unpacker = {.bytes = bytes, .left = size};
    if (size) dye->splashes = unpack_whole(&unpacker, sizeof dye->splashes, UINT64_MAX);
    return !unpacker.failed && !unpacker.left;
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "dye",
    .about = "Coloured dye, which the wind carries.",
    .state_size = sizeof(Dye),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = clear,
    .save = save,
    .load = load,
    .explain = explain,
    .summarise = summarise_dye,
};
