/* Squeezes "which of the materials present react" into eight bits a side.
 *
 * Materials are put in groups, one for each bit, which they want; and each offers the bits of the
 * groups that hold a partner of its own. Two materials with different partners in one group let
 * through edges that have no rule, which costs time but changes no result. */
#include "react/react.h"

enum { GATE_BITS = 8, MOST_QUICK_BITS = 5 };

/* How common an edge is, roughly, beside one between two different materials. */
enum { LIKE_WEIGHT = 32, EMPTY_WEIGHT = 8 };

typedef struct Grouping {
    Gate *gate;
    const SiltKinds *kinds;
    int groups; /* bits used so far */
    uint8_t wants[SILT_MAX_KINDS], offers[SILT_MAX_KINDS];
} Grouping;

static long edge_weight(const SiltKinds *kinds, size_t first, size_t second) {
    bool empty = kinds->materials[first] == SILT_EMPTY || kinds->materials[second] == SILT_EMPTY;
    return (first == second ? LIKE_WEIGHT : 1L) * (empty ? EMPTY_WEIGHT : 1);
}

/* The weight of the edges that would pass needlessly if a kind joined a group. */
static long joining_cost(const Grouping *grouping, size_t kind, Speed speed, int bit) {
    const SiltKinds *kinds = grouping->kinds;
    const Gate *gate = grouping->gate;
    long cost = 0;
    for (size_t other = 0; other < kinds->count; other++) {
        bool offered = grouping->offers[other] >> bit & 1;
        if (offered && gate->speeds[kind][other] < speed) cost += edge_weight(kinds, kind, other);
        if (offered || gate->speeds[kind][other] != speed) continue;
        for (size_t member = 0; member < kind; member++)
            if (grouping->wants[member] >> bit & 1) cost += edge_weight(kinds, member, other);
    }
    return cost;
}

static int choose_bit(Grouping *grouping, size_t kind, Speed speed, int first_bit, int end_bit) {
    int best = first_bit;
    long least = -1;
    for (int bit = first_bit; bit < grouping->groups && least != 0; bit++) {
        long cost = joining_cost(grouping, kind, speed, bit);
        if (least < 0 || cost < least) least = cost, best = bit;
    }
    return least != 0 && grouping->groups < end_bit ? grouping->groups++ : best;
}

static void group_pairs(Grouping *grouping, Speed speed, int end_bit) {
    size_t count = grouping->kinds->count;
    int first_bit = grouping->groups;
    for (size_t kind = 0; kind < count; kind++) {
        const uint8_t *partners = grouping->gate->speeds[kind];
        if (!memchr(partners, (int)speed, count)) continue;
        uint8_t bit = (uint8_t)(1 << choose_bit(grouping, kind, speed, first_bit, end_bit));
        grouping->wants[kind] |= bit;
        for (size_t other = 0; other < count; other++)
            if (partners[other] == speed) grouping->offers[other] |= bit;
    }
}

static Speed speed_of(double bound) {
    return bound == 0 ? SPEED_NONE : bound * SLOW_ODDS <= 1 ? SPEED_SLOW : SPEED_QUICK;
}

static bool build_grouped(Gate *gate, const SiltHost *host, const SiltRules *rules) {
    const SiltKinds *kinds = host->kinds;
    bool any_slow = false;
    for (size_t first = 0; first < kinds->count; first++)
        for (size_t second = 0; second < kinds->count; second++) {
            const SiltMatch *matches =
                silt_matches(rules, kinds->materials[first], kinds->materials[second]);
            double bound = matches ? chance_bound(matches) : 0;
            Speed speed = speed_of(bound);
            gate->odds[first][second] =
                odds_covering(speed == SPEED_SLOW ? bound * SLOW_ODDS : bound);
            gate->speeds[first][second] = (uint8_t)speed;
            any_slow |= speed == SPEED_SLOW;
        }
    Grouping grouping = {.gate = gate, .kinds = kinds};
    group_pairs(&grouping, SPEED_QUICK, any_slow ? MOST_QUICK_BITS : GATE_BITS);
    gate->quick = (uint8_t)((1 << grouping.groups) - 1);
    group_pairs(&grouping, SPEED_SLOW, GATE_BITS);
    for (size_t kind = 0; kind < kinds->count; kind++) {
        gate->wants.by_material[kinds->materials[kind]] = grouping.wants[kind];
        gate->offers.by_material[kinds->materials[kind]] = grouping.offers[kind];
    }
    return grouping.groups > 0;
}

/* With too many kinds to compare, a material's group is simply its id modulo the bits. */
static bool build_scattered(Gate *gate, const SiltKinds *kinds, const SiltRules *rules) {
    bool any = false;
    for (size_t kind = 0; kind < kinds->count; kind++) {
        SiltMaterial material = kinds->materials[kind];
        uint8_t offers = 0;
        for (size_t other = 0; other < kinds->count; other++)
            if (silt_matches(rules, material, kinds->materials[other]))
                offers |= (uint8_t)(1 << kinds->materials[other] % GATE_BITS);
        gate->offers.by_material[material] = offers;
        gate->wants.by_material[material] = offers ? (uint8_t)(1 << material % GATE_BITS) : 0;
        any |= offers != 0;
    }
    gate->quick = UINT8_MAX;
    return any;
}

bool gate_build(Gate *gate, const SiltHost *host, const SiltRules *rules) {
    bool any = host->kinds->count > SILT_MAX_KINDS ? build_scattered(gate, host->kinds, rules)
                                                   : build_grouped(gate, host, rules);
    byte_table_refresh(&gate->wants, host->kinds);
    byte_table_refresh(&gate->offers, host->kinds);
    return any;
}
