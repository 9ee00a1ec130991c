/* Explosives: what primes them, and how primed cells go off together.
 *
 * A primed cell takes the like cells round it along as one charge, so a heap of powder makes a few
 * large blasts and not one for each grain. Each tick does only so much, and the rest wait. */
#include "blast.h"

enum {
    SIDES = 4,
    CHARGE_REACH = 9,    /* cells from the primed one */
    WIDEST_CHARGE = 64,  /* its blast's radius, unless that of a single cell is more */
    AREA_A_TICK = 16000, /* the sum of the squares of the radii */
    AREA_A_BLAST = 100,  /* what even the least blast costs */
    CELLS_CONSIDERED = 8192,
};
static const double gas_a_strength = 0.5; /* cells of open air, from one cell */
static const SiltPoint sides[SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* ---- Priming ---- */

static bool has_partner(const Blast *blast, SiltPoint cell, SiltMaterial material) {
    const SiltValue *with = explodes_member(blast, material, EXPLODES_WITH);
    for (int dy = -PARTNER_REACH; dy <= PARTNER_REACH && with->given; dy++)
        for (int dx = -PARTNER_REACH; dx <= PARTNER_REACH; dx++)
            if (silt_selects(with, material_at(blast, (SiltPoint){cell.x + dx, cell.y + dy})))
                return true;
    return !with->given;
}

static bool is_triggered(const Blast *blast, int x, int y) {
    const SiltMaterial *own = silt_cell(blast->host->material, x, y);
    const SiltValue *const *members = blast->explodes->values[*own]->items;
    const float *degrees = blast->temperature ? silt_cell(blast->temperature, x, y) : NULL;
    const ptrdiff_t stride = blast->host->material->stride,
                    around[SIDES] = {1, -1, stride, -stride};
    double limit = members[EXPLODES_ABOVE]->number;
    bool triggered = degrees && *degrees > limit;
    for (const ptrdiff_t *side = around; side < around + SIDES; side++)
        triggered |= (degrees && own[*side] < SILT_MAX_MATERIALS && degrees[*side] > limit) ||
                     silt_selects(members[EXPLODES_TOUCHES], own[*side]);
    return triggered && has_partner(blast, (SiltPoint){x, y}, *own);
}

static void prime_tile(const Blast *blast, SiltRect tile) {
    const SiltHost *host = blast->host;
    Mask rows[SILT_TILE_HEIGHT];
    bool any = false;
    WIDE_PICK(host->world->simd, pockets_mark_tile)
    (host, tile, &blast->matter, MATTER_EXPLODES, rows, 1);
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (Mask cells = rows[y - tile.y]; cells;) {
            int x = tile.x + mask_take(&cells);
            uint8_t *primed = silt_cell(blast->primed, x, y);
            if (*primed || !is_triggered(blast, x, y)) continue;
            *primed = 1;
            any = true;
        }
    if (any) host->changed(host, blast->primed, tile);
}

void blast_prime(const SiltHost *host, void *state, const SiltSpan *span) {
    (void)host;
    SiltRect rect = span->rect;
    for (int x = rect.x; x < rect.x + rect.width; x += LANES)
        prime_tile(state, rect_overlap(rect, (SiltRect){x, rect.y, LANES, rect.height}));
}

bool blast_shock(const Blast *blast, SiltPoint cell, double strength) {
    SiltMaterial material = material_at(blast, cell);
    if (!(blast->matter.by_material[material] & MATTER_EXPLODES) ||
        strength <= explodes_member(blast, material, EXPLODES_SHOCK)->number ||
        !has_partner(blast, cell, material))
        return false;
    blast->host->set(blast->host, blast->primed, cell.x, cell.y, 1);
    return true;
}

/* ---- Going off ---- */

static bool joins_charge(const Blast *blast, SiltPoint cell, SiltMaterial material) {
    SiltMaterial found = material_at(blast, cell);
    return found == material ||
           silt_selects(explodes_member(blast, material, EXPLODES_WITH), found);
}

/* Lists the charge's cells, and shocks whatever touches it. */
static bool find_charge(Blast *blast, SiltPoint seed, SiltMaterial material) {
    bool seen[2 * CHARGE_REACH + 1][2 * CHARGE_REACH + 1] = {{false}};
    seen[CHARGE_REACH][CHARGE_REACH] = true;
    blast->charge.count = 0;
    if (!array_push(&blast->charge, seed)) return false;
    for (size_t i = 0; i < blast->charge.count; i++)
        for (const SiltPoint *side = sides; side < sides + SIDES; side++) {
            SiltPoint cell = {blast->charge.items[i].x + side->x,
                              blast->charge.items[i].y + side->y};
            int dx = cell.x - seed.x, dy = cell.y - seed.y;
            if (!joins_charge(blast, cell, material) ||
                dx * dx + dy * dy > CHARGE_REACH * CHARGE_REACH) {
                blast_shock(blast, cell,
                            explodes_member(blast, material, EXPLODES_STRENGTH)->number);
            } else if (!seen[CHARGE_REACH + dy][CHARGE_REACH + dx]) {
                seen[CHARGE_REACH + dy][CHARGE_REACH + dx] = true;
                if (!array_push(&blast->charge, cell)) return false;
            }
        }
    return true;
}

/* Its own cell that is nearest to its middle, so that the blast starts on its side of any wall. */
static SiltPoint heart_of_charge(const Blast *blast) {
    const SiltPoint *cells = blast->charge.items;
    int64_t count = (int64_t)blast->charge.count, x = 0, y = 0, nearest = INT64_MAX;
    SiltPoint heart = cells[0];
    for (int64_t i = 0; i < count; i++) x += cells[i].x, y += cells[i].y;
    for (int64_t i = 0; i < count; i++) {
        int64_t dx = cells[i].x * count - x, dy = cells[i].y * count - y;
        if (dx * dx + dy * dy >= nearest) continue;
        nearest = dx * dx + dy * dy;
        heart = cells[i];
    }
    return heart;
}

/* Returns the work that it took. The area of the blast is in step with the size of the charge. */
static double set_off(Blast *blast, SiltPoint seed, SiltMaterial material, uint64_t key) {
    const SiltHost *host = blast->host;
    const SiltValue *const *members = blast->explodes->values[material]->items;
    if (!find_charge(blast, seed, material)) {
        blast_lacks_memory(blast);
        return AREA_A_TICK;
    }
    double radius = members[EXPLODES_RADIUS]->number;
    Explosion explosion = {
        .centre = heart_of_charge(blast),
        .radius = fmax(radius, fmin(WIDEST_CHARGE, radius * sqrt((double)blast->charge.count))),
        .strength = members[EXPLODES_STRENGTH]->number,
        .heat = members[EXPLODES_HEAT]->number,
        .flame = members[EXPLODES_FLAME]->given ? members[EXPLODES_FLAME] : NULL};
    const SiltPoint *cells = blast->charge.items, *end = cells + blast->charge.count;
    for (const SiltPoint *cell = cells; cell < end; cell++)
        host->become(host, cell->x, cell->y, SILT_EMPTY, SILT_REACTED);
    blast_go_off(blast, &explosion);
    for (const SiltPoint *cell = cells; cell < end && members[EXPLODES_BECOMES]->given; cell++)
        host->become(
            host, cell->x, cell->y,
            silt_pick(members[EXPLODES_BECOMES], silt_random(key, cell->x, cell->y, 0))->material,
            SILT_REACTED);
    double amount = members[EXPLODES_GAS]->given ? members[EXPLODES_GAS]->number
                                                 : gas_a_strength * explosion.strength;
    SiltService gas = silt_gas_service(host);
    for (const SiltPoint *cell = cells; cell < end; cell++)
        silt_add_gas(gas, *cell, amount, INFINITY);
    return explosion.radius * explosion.radius + AREA_A_BLAST;
}

void blast_detonate(const SiltHost *host, void *state, const SiltSpan *span) {
    Blast *blast = state;
    uint64_t key = host->random_key(host, "blast.detonate");
    if (!blast_gather(blast, blast->primed, span->rect, (int)(key % SILT_MAX_SIDE),
                      CELLS_CONSIDERED))
        return;
    if (blast->found.count) host->stay_awake(host, blast->detonate, span->rect);
    blast_shuffle_found(blast, key);
    double work = 0;
    for (size_t i = 0; i < blast->found.count && work < AREA_A_TICK; i++) {
        SiltPoint cell = blast->found.items[i];
        SiltMaterial material = material_at(blast, cell);
        if (!*(const uint8_t *)silt_cell(blast->primed, cell.x, cell.y)) continue;
        if (blast->matter.by_material[material] & MATTER_EXPLODES)
            work += set_off(blast, cell, material, key);
        else host->set(host, blast->primed, cell.x, cell.y, 0);
    }
}
