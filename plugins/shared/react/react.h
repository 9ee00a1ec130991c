/* What the files of the react plugin share. */
#ifndef REACT_H
#define REACT_H

#include "contest.h"
#include "mixing.h"
#include "nearby.h"
#include "silt/dispatch.h"
#include "silt/sdk/simd/cell_lists.h"
#include "silt/sdk/simd/tables.h"

/* ---- Contact reactions ---- */

/* A pair of materials whose chances sum to at most 1 / SLOW_ODDS is slow. Its edges first draw
 * lots for that much, 64 at a time, so that most of them are never visited.
 * The lottery is held only in ticks of a sixtieth of a second. */
enum { SLOW_DIGITS = 4, SLOW_ODDS = 1 << SLOW_DIGITS };

typedef enum Speed { SPEED_NONE, SPEED_SLOW, SPEED_QUICK } Speed;

enum { RULE_SETS = 256 };

typedef struct PairOdds {
    uint8_t speed;
    uint8_t odds; /* the pair can react only if the top byte of its draw is no more than this */
} PairOdds;

/* An edge can react only if its first cell wants a bit that its second cell offers. */
typedef struct Prefilter {
    ByteTable wants, offers;
    uint8_t quick; /* the bits that stand for pairs that are not slow */
    /* By first material and its set of rules with the second; worked out once it is present. */
    PairOdds (*odds_table)[RULE_SETS];
    bool known[SILT_MAX_MATERIALS];
} Prefilter;

/* A cell owns the edges to its right and below it. */
typedef enum Side { SIDE_RIGHT, SIDE_BELOW, SIDE_COUNT } Side;

typedef struct Edge {
    SiltPoint cell[2];
    SiltMaterial material[2];
} Edge;

typedef struct Contact {
    SiltSystem *system;
    const SiltRules *rules;
    const SiltField *temperature;
    const float **resistance; /* by rule: by material, or NULL */
    Prefilter prefilter;
    Contest contest;
    uint64_t count; /* reactions since the world was last cleared */
} Contact;

/* ---- One-cell rules ---- */

/* One item of `emits` or `without`. */
typedef struct UnaryRule {
    bool emits;
    double chance;
    unsigned directions;
    int radius;
    const SiltValue *product, *replaces; /* of `emits` */
    const SiltValue *becomes, *near, *without, *above, *below;
    SiltPlace place;
} UnaryRule;

typedef struct UnaryList {
    UnaryRule *items;
    size_t count;
} UnaryList;

typedef struct UnaryRules {
    SiltSystem *system;
    const SiltKey *emits, *without;
    const SiltField *temperature;
    UnaryList *lists; /* by material */
    ByteTable has_any;
    ByteTable
        odds; /* no less than the chance that any of its rules is drawn, in 256ths, minus one */
    Contest contest;
} UnaryRules;

typedef struct React {
    Mixing mixing;
    Contact contact;
    UnaryRules unaries;
} React;

/* Fresh random bits from an entry's luck, as SplitMix64 makes them. */
static inline uint64_t next_luck(uint64_t *luck) {
    *luck += 0x9E3779B97F4A7C15U;
    return silt_mix(*luck);
}

/* What a product gives this time. `reactants` are a and b, for a product named after one. */
static inline SiltMaterial product_pick(const SiltValue *product, const SiltMaterial *reactants,
                                        uint64_t bits) {
    if (!product || !product->count) return SILT_KEEP;
    const SiltValue *item = product->count == 1 ? product->items[0] : silt_pick(product, bits);
    return item->named ? item->named[reactants[item->named_side]] : item->material;
}

/* The most that the chance of any of these rules firing in a sixtieth of a second can be. */
static inline double chance_bound(const SiltMatch *matches) {
    double sum = 0;
    for (; matches->rule; matches++) sum += matches->rule->chance;
    return sum;
}

/* The most that a random byte may be, for a chance of no less than this. */
static inline uint8_t odds_covering(double chance) {
    return chance >= 1 ? UINT8_MAX : (uint8_t)(chance * ODDS_CERTAIN);
}

static inline PairOdds pair_odds_of(const Prefilter *prefilter, const SiltRules *rules,
                                    SiltMaterial first, SiltMaterial second) {
    if (first >= SILT_MAX_MATERIALS || second >= SILT_MAX_MATERIALS)
        return (PairOdds){SPEED_NONE, 0};
    return prefilter->odds_table[first][rules->pairs[first * rules->material_count + second]];
}

/* prefilter.c. Returns false if no two of the materials that are present have a rule. */
bool gate_build(Prefilter *prefilter, const SiltHost *host, const SiltRules *rules);

#define LOTTERY_STRIDE(span) ((span)->rect.width / LANES + 8)

/* contact.c */
bool contact_declare(const SiltHost *host, Contact *contact);
bool contact_start(const SiltHost *host, Contact *contact);
void contact_configure(const SiltHost *host, Contact *contact);
/* Draws for the edges that these cells own, and enters those that fire. `lucky` are those that have
 * won the lottery for slow pairs: LOTTERY_STRIDE() masks for each row of the span. */
void contact_draw(const SiltHost *host, Contact *contact, const SiltSpan *span, Side side,
                  CellList cells, const Mask *lucky);
/* Whether a rule on any of these edges has its conditions met. */
bool contact_possible(const SiltHost *host, const Contact *contact, SiltPoint first, Side side,
                      Mask edges);

/* unary.c */
bool unary_declare(const SiltHost *host, UnaryRules *unaries);
bool unary_start(const SiltHost *host, UnaryRules *unaries);
void unary_configure(const SiltHost *host, UnaryRules *unaries);
/* Draws for the rules of cells, which in a tick of one frame have beaten `odds`. */
void unary_draw(const SiltHost *host, UnaryRules *unaries, CellList cells);
/* Whether a rule of any of 64 cells from `first` on could fire. */
bool unary_possible(const SiltHost *host, const UnaryRules *unaries, SiltPoint first, Mask cells);

/* describe.c */
void unary_lint(const SiltHost *host, const UnaryRules *unaries);
void unary_explain(const SiltHost *host, const UnaryRules *unaries, SiltMaterial material,
                   const SiltWriter *writer);

#endif
