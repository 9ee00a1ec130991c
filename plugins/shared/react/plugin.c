/* The react plugin: reactions between neighbours, and the one-cell rules `emits` and `without`. */
#include "react.h"
#include "silt/sdk/packing.h"

enum { COUNT_BYTES = 8 };

static double read_count(const SiltHost *host, void *state) {
    (void)host;
    return (double)((React *)state)->contact.count;
}

static bool declare(const SiltHost *host, void *state) {
    static const SiltKeyDesc hardness = {
        .name = "hardness",
        .max = 1,
        .help = "Resistance to acid and other rules with `resisted_by: hardness`; 1 is immune."};
    static const SiltProbeDesc count = {
        .name = "count",
        .help = "Reactions between two cells since the world began or was cleared.",
        .read = read_count};
    React *react = state;
    return host->material_key(host, &hardness) && host->probe(host, &count) &&
           nearby_declare(host) && contact_declare(host, &react->contact) &&
           unary_declare(host, &react->unaries) && mixing_declare(host, &react->mixing);
}

static bool start(const SiltHost *host, void *state) {
    React *react = state;
    return contact_start(host, &react->contact) && unary_start(host, &react->unaries) &&
           mixing_start(host, &react->mixing, react->contact.resistance, &react->contact.count);
}

static void configure(const SiltHost *host, void *state) {
    React *react = state;
    contact_configure(host, &react->contact);
    unary_configure(host, &react->unaries);
}

static void clear(const SiltHost *host, void *state) {
    (void)host;
    ((React *)state)->contact.count = 0;
}

static void stop(const SiltHost *host, void *state) {
    (void)host;
    React *react = state;
    contest_stop(&react->contact.contest);
    contest_stop(&react->unaries.contest);
    mixing_stop(&react->mixing);
}

static void save(const SiltHost *host, void *state, const SiltWriter *writer) {
    (void)host;
    uint64_t count = ((React *)state)->contact.count;
    Packer packer = {.writer = writer};
    if (count) pack_whole(&packer, count, COUNT_BYTES);
    pack_flush(&packer);
}

static bool load(const SiltHost *host, void *state, const void *bytes, size_t size) {
    (void)host;
    if (size != COUNT_BYTES) return size == 0;
    ((React *)state)->contact.count =
        unpack_whole(&(Unpacker){.bytes = bytes, .left = size}, COUNT_BYTES, UINT64_MAX);
    return true;
}

static void lint(const SiltHost *host, void *state) {
    unary_lint(host, &((React *)state)->unaries);
}

static void explain(const SiltHost *host, void *state, SiltMaterial material,
                    const SiltWriter *writer) {
    unary_explain(host, &((React *)state)->unaries, material, writer);
}

const SiltPlugin silt_plugin = {
    .abi = SILT_ABI,
    .name = "react",
    .about = "Reactions between neighbours; materials that emit others, or need them nearby.",
    .views = SILT_SIDE | SILT_TOP,
    .state_size = sizeof(React),
    .declare = declare,
    .start = start,
    .configure = configure,
    .clear = clear,
    .stop = stop,
    .save = save,
    .load = load,
    .lint = lint,
    .explain = explain,
};
