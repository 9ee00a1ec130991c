/* Puts into words what blasts do to a material, and what it does when it goes off. */
#include "blast.h"

static void end_line(const SiltHost *host, const SiltWriter *writer, SiltPlace place) {
    host->print(writer, " (%s:%d).\n", place.file ? place.file : "a script", place.line);
}

static void explain_explosive(const SiltHost *host, const SiltValue *explodes,
                              const SiltWriter *writer) {
    const SiltValue *const *members = explodes->items;
    host->print(writer,
                "It explodes with strength %g, to %g cells times the root of how many go off "
                "together, when it or a neighbour is above %g",
                members[EXPLODES_STRENGTH]->number, members[EXPLODES_RADIUS]->number,
                members[EXPLODES_ABOVE]->number);
    const char *lead = ", when it touches";
    for (size_t id = 0; id < host->world->material_count; id++) {
        if (!silt_selects(members[EXPLODES_TOUCHES], (SiltMaterial)id)) continue;
        host->print(writer, "%s %s", lead, host->world->material_names[id]);
        lead = " or";
    }
    host->print(writer, ", or in a blast stronger than %g", members[EXPLODES_SHOCK]->number);
    lead = ", but only near";
    for (size_t id = 0; id < host->world->material_count; id++) {
        if (!silt_selects(members[EXPLODES_WITH], (SiltMaterial)id)) continue;
        host->print(writer, "%s %s", lead, host->world->material_names[id]);
        lead = " or";
    }
    end_line(host, writer, explodes->place);
}

void blast_explain(const SiltHost *host, void *state, SiltMaterial material,
                   const SiltWriter *writer) {
    const Blast *blast = state;
    const SiltValue *explodes = blast->explodes->values[material];
    const SiltValue *rubble = blast->breaks_into->values[material];
    if (explodes->given) explain_explosive(host, explodes, writer);
    if (!rubble->given) return;
    host->print(writer, "A blast or tool stronger than %g breaks it into",
                (double)blast->durabilities[material]);
    for (size_t i = 0; i < rubble->count; i++) {
        SiltMaterial id = rubble->items[i]->material;
        host->print(writer, "%s %s", i ? " or" : "",
                    host->world->material_names[id == SILT_KEEP ? material : id]);
    }
    end_line(host, writer, rubble->place);
}
