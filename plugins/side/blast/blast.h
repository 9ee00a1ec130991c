/* What the parts of the blast plugin share. */
#ifndef BLAST_H
#define BLAST_H

#include "silt/sdk/geometry/pockets.h"
#include "silt/sdk/geometry/rects.h"
#include "silt/sdk/matter/pressure.h"
#include "silt/sdk/matter/state.h"
#include "silt/sdk/services.h"

enum {
    WIDEST_BLAST = 1024, /* its radius, in cells */
    STRONGEST_BLAST = 1000,
    PARTNER_REACH = 2, /* cells, within which an explosive needs what it explodes `with` */
    MATTER_EXPLODES = 1 << MATTER_BITS,
};

/* The members of `explodes`. */
enum {
    EXPLODES_RADIUS,
    EXPLODES_STRENGTH,
    EXPLODES_HEAT,
    EXPLODES_ABOVE,
    EXPLODES_TOUCHES,
    EXPLODES_SHOCK,
    EXPLODES_BECOMES,
    EXPLODES_FLAME,
    EXPLODES_GAS,
    EXPLODES_WITH,
};

typedef struct Explosion {
    SiltPoint centre;
    double radius, strength, heat;
    const SiltValue *flame; /* a product, or NULL */
} Explosion;

typedef struct Blast {
    const SiltHost *host;
    const SiltKey *durability, *breaks_into, *explodes, *heat_capacity;
    const SiltParam *gravity, *bodies, *cavity;
    const SiltField *primed, *flight, *flight_from, *flash, *temperature, *motion;
    SiltSystem *prime, *detonate, *fly, *fade;
    ByteTable matter;
    float durabilities[SILT_MATERIAL_SLOTS];

    /* Room to work in; nothing here outlasts a call. */
    ARRAY_OF(uint8_t) marks;
    ARRAY_OF(SiltPoint) found, charge;
} Blast;

static inline SiltMaterial material_at(const Blast *blast, SiltPoint cell) {
    return (SiltMaterial)blast->host->get(blast->host, blast->host->material, cell.x, cell.y);
}

static inline unsigned matter_at(const Blast *blast, SiltPoint cell) {
    return blast->matter.by_material[material_at(blast, cell)];
}

static inline const SiltValue *explodes_member(const Blast *blast, SiltMaterial id, int member) {
    return blast->explodes->values[id]->items[member];
}

static inline bool blast_lacks_memory(const Blast *blast) {
    blast->host->report(blast->host, SILT_ERROR, (SiltPlace){0}, "out of memory for a blast");
    return false;
}

/* wave.c */
/* False, with a report and nothing changed, if there is no memory. */
bool blast_go_off(Blast *blast, const Explosion *explosion);
/* Turns a cell into its rubble; or, if it has none, into `otherwise`. */
void blast_break(const Blast *blast, SiltPoint cell, SiltMaterial otherwise, uint64_t key);

/* gather.c: lists in `found` up to so many cells of a span where a field is not 0. */
bool blast_gather(Blast *blast, const SiltField *field, SiltRect span, int first_band, size_t most);
/* So that no side goes first. */
void blast_shuffle_found(Blast *blast, uint64_t key);

/* flight.c */
void blast_throw(const Blast *blast, SiltPoint cell, SiltVelocity velocity, uint64_t bits);
bool blast_provide_regions(const SiltHost *host);
bool blast_provide_launch(const SiltHost *host);
void blast_fly(const SiltHost *host, void *state, const SiltSpan *span);

/* charges.c */
/* Primes the cell if it is an explosive that a blast of this strength sets off. */
bool blast_shock(const Blast *blast, SiltPoint cell, double strength);
void blast_prime(const SiltHost *host, void *state, const SiltSpan *span);
void blast_detonate(const SiltHost *host, void *state, const SiltSpan *span);

/* flash.c */
void blast_fade(const SiltHost *host, void *state, const SiltSpan *span);
void blast_draw_flash(const SiltHost *host, void *state, const SiltCanvas *canvas);

/* commands.c, describe.c */
bool blast_declare_commands(const SiltHost *host);
void blast_explain(const SiltHost *host, void *state, SiltMaterial material,
                   const SiltWriter *writer);

#endif
