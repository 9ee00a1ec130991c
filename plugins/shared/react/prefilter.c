/* Squeezes "which of the materials present react" into eight bits a side.
 *
 * Materials are put in groups, one for each bit, which they want; and each offers the bits of the
 * groups that hold a partner of its own. Two materials with different partners in one group let
 * through edges that have no rule, which costs time but changes no result. */
#include "react.h"

enum { GATE_BITS = 8, MOST_QUICK_BITS = 5, MOST_GROUPED = 512 /* kinds */ };

/* How common an edge is, roughly, beside one between two different materials. */
enum { LIKE_WEIGHT = 32, EMPTY_WEIGHT = 8 };

typedef struct Grouping {
    const Prefilter *prefilter;
    const SiltRules *rules;
    const SiltKinds *kinds;
    int groups; /* bits used so far */
    uint8_t wants[MOST_GROUPED], offers[MOST_GROUPED];
    uint8_t partners[MOST_GROUPED]; /* the Speed of the kind in hand with each */
    long weights[GATE_BITS];        /* of each group's members */
} Grouping;

static long weight_of(const SiltKinds *kinds, size_t kind) {
    return kinds->materials[kind] == SILT_EMPTY ? EMPTY_WEIGHT : 1;
}

/* The weight of the edges that would pass needlessly if a kind joined a group. */
static long joining_cost(const Grouping *grouping, size_t kind, Speed speed, int bit) {
    const SiltKinds *kinds = grouping->kinds;
    long cost = 0;
    for (size_t other = 0; other < kinds->count; other++) {
        long weight = weight_of(kinds, other);
        if (grouping->offers[other] >> bit & 1) {
            if (grouping->partners[other] < speed)
                cost += weight * weight_of(kinds, kind) * (other == kind ? LIKE_WEIGHT : 1);
        } else if (grouping->partners[other] == speed) {
            cost += weight * (grouping->weights[bit] +
                              (grouping->wants[other] >> bit & 1 ? LIKE_WEIGHT * weight : 0));
        }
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
    const SiltKinds *kinds = grouping->kinds;
    int first_bit = grouping->groups;
    for (size_t kind = 0; kind < kinds->count; kind++) {
        for (size_t other = 0; other < kinds->count; other++)
            grouping->partners[other] =
                pair_odds_of(grouping->prefilter, grouping->rules, kinds->materials[kind],
                             kinds->materials[other])
                    .speed;
        if (!memchr(grouping->partners, (int)speed, kinds->count)) continue;
        int bit = choose_bit(grouping, kind, speed, first_bit, end_bit);
        grouping->wants[kind] |= (uint8_t)(1 << bit);
        grouping->weights[bit] += weight_of(kinds, kind);
        for (size_t other = 0; other < kinds->count; other++)
            if (grouping->partners[other] == speed) grouping->offers[other] |= (uint8_t)(1 << bit);
    }
}

static Speed speed_of(double bound) {
    return bound == 0 ? SPEED_NONE : bound * SLOW_ODDS <= 1 ? SPEED_SLOW : SPEED_QUICK;
}

static void find_pair_odds(Prefilter *prefilter, const SiltRules *rules, SiltMaterial first) {
    if (first >= SILT_MAX_MATERIALS || prefilter->known[first]) return;
    prefilter->known[first] = true;
    for (size_t second = 0; second < rules->material_count; second++) {
        uint8_t set = rules->pairs[first * rules->material_count + second];
        if (!set) continue;
        double bound = chance_bound(rules->sets[first][set]);
        Speed speed = speed_of(bound);
        prefilter->odds_table[first][set] = (PairOdds){
            (uint8_t)speed, odds_covering(speed == SPEED_SLOW ? bound * SLOW_ODDS : bound)};
    }
}

static bool build_grouped(Prefilter *prefilter, const SiltHost *host, const SiltRules *rules) {
    const SiltKinds *kinds = host->kinds;
    Grouping grouping = {.prefilter = prefilter, .rules = rules, .kinds = kinds};
    group_pairs(&grouping, SPEED_QUICK, MOST_QUICK_BITS);
    prefilter->quick = (uint8_t)((1 << grouping.groups) - 1);
    group_pairs(&grouping, SPEED_SLOW, GATE_BITS);
    for (size_t kind = 0; kind < kinds->count; kind++) {
        prefilter->wants.by_material[kinds->materials[kind]] = grouping.wants[kind];
        prefilter->offers.by_material[kinds->materials[kind]] = grouping.offers[kind];
    }
    return grouping.groups > 0;
}

/* With too many kinds to compare, a material's group is simply its id modulo the bits. */
static bool build_scattered(Prefilter *prefilter, const SiltKinds *kinds, const SiltRules *rules) {
    bool any = false;
    for (size_t kind = 0; kind < kinds->count; kind++) {
        SiltMaterial material = kinds->materials[kind];
        uint8_t offers = 0;
        for (size_t other = 0; other < kinds->count; other++)
            if (silt_matches(rules, material, kinds->materials[other]))
                offers |= (uint8_t)(1 << kinds->materials[other] % GATE_BITS);
        prefilter->offers.by_material[material] = offers;
        prefilter->wants.by_material[material] = offers ? (uint8_t)(1 << material % GATE_BITS) : 0;
        any |= offers != 0;
    }
    prefilter->quick = UINT8_MAX;
    return any;
}

bool gate_build(Prefilter *prefilter, const SiltHost *host, const SiltRules *rules) {
    for (size_t kind = 0; kind < host->kinds->count; kind++)
        find_pair_odds(prefilter, rules, host->kinds->materials[kind]);
    bool any = host->kinds->count > MOST_GROUPED ? build_scattered(prefilter, host->kinds, rules)
                                                 : build_grouped(prefilter, host, rules);
    byte_table_refresh(&prefilter->wants, host->kinds);
    byte_table_refresh(&prefilter->offers, host->kinds);
    return any;
}
