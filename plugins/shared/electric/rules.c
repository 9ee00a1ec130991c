/* The conditions `current` and `electrode`, with which a reaction can be an electrolysis. */
#include "electric.h"

static double output_at(const SiltHost *host, const Electric *electric, Output output,
                        SiltPoint cell) {
    return host->get(host, electric->outputs[output], cell.x, cell.y);
}

static bool carries_current(const SiltHost *host, void *state, const SiltValue *value,
                            const SiltPair *pair) {
    return output_at(host, state, CURRENT, pair->cell[0]) > value->number &&
           output_at(host, state, CURRENT, pair->cell[1]) > value->number;
}

/* Current enters a from an anode, and leaves it for a cathode. */
static bool is_electrode(const SiltHost *host, void *state, const SiltValue *value,
                         const SiltPair *pair) {
    double rise = output_at(host, state, VOLTAGE, pair->cell[1]) -
                  output_at(host, state, VOLTAGE, pair->cell[0]);
    return (value->number != 0 ? rise < 0 : rise > 0) &&
           carries_current(host, state, &(SiltValue){0}, pair);
}

static void listen_to_flow(const SiltHost *host, void *state, const SiltValue *value,
                           SiltSystem *system) {
    (void)value;
    host->listen(host, system, ((const Electric *)state)->outputs[CURRENT]);
}

bool rules_declare(const SiltHost *host) {
    static const char *const electrodes[] = {"anode", "cathode", NULL};
    static const SiltClauseDesc current = {
        .key = {.name = "current",
                .unit = "A",
                .max = 1e12,
                .help = "More than this flows through each of the two cells."},
        .reads = "current",
        .test = carries_current};
    static const SiltClauseDesc electrode = {
        .key = {.name = "electrode",
                .type = SILT_CHOICE,
                .choices = electrodes,
                .help = "What b must be: current flows from an anode into a, or from a into a "
                        "cathode."},
        .reads = "voltage",
        .test = is_electrode,
        .listen = listen_to_flow};
    return host->clause(host, &current) && host->clause(host, &electrode);
}
