/* One-cell rules in words, and warnings about those that can never fire. */
#include "react.h"

enum { MOST_NAMED = 4 /* materials of a selector */ };

static size_t count_selected(const SiltHost *host, const SiltValue *selector,
                             const SiltValue *unless) {
    size_t count = 0;
    for (SiltMaterial material = 0; material < host->world->material_count; material++)
        count += silt_selects(selector, material) && !(unless && silt_selects(unless, material));
    return count;
}

static const char *why_never(const SiltHost *host, const UnaryRule *unary) {
    if (unary->chance == 0) return "its chance is 0";
    if (unary->above && unary->below && unary->above->number >= unary->below->number)
        return "nothing is both hotter than `above` and colder than `below`";
    if (unary->replaces && !count_selected(host, unary->replaces, NULL))
        return "no material fits `replaces`";
    bool looks_all_round = unary->emits || !unary->directions;
    if (unary->near && !count_selected(host, unary->near, looks_all_round ? unary->without : NULL))
        return "no material that is allowed nearby fits `near`";
    return NULL;
}

void unary_lint(const SiltHost *host, const UnaryRules *unaries) {
    for (size_t material = 0; material < host->world->material_count; material++)
        for (size_t i = 0; i < unaries->lists[material].count; i++) {
            const UnaryRule *unary = &unaries->lists[material].items[i];
            const char *reason = why_never(host, unary);
            if (reason)
                host->report(host, SILT_WARNING, unary->place, "this rule of %s can never fire: %s",
                             host->world->material_names[material], reason);
        }
}

static void print_selector(const SiltHost *host, const SiltWriter *writer, const char *lead,
                           const SiltValue *selector) {
    if (!selector) return;
    size_t count = count_selected(host, selector, NULL), named = 0;
    host->print(writer, "%s%s", lead, count ? "" : "nothing");
    for (SiltMaterial material = 0; named < count && named < MOST_NAMED; material++)
        if (silt_selects(selector, material))
            host->print(writer, "%s%s", named++ ? " or " : "",
                        host->world->material_names[material]);
    if (count > named) host->print(writer, " or %zu more", count - named);
}

static void print_product(const SiltHost *host, const SiltWriter *writer, const char *lead,
                          const SiltValue *product, SiltMaterial own) {
    for (size_t i = 0; product && i < product->count; i++) {
        const SiltValue *item = product->items[i];
        SiltMaterial material = item->named ? item->named[own] : item->material;
        host->print(writer, "%s%s", i ? " or " : lead,
                    material == SILT_KEEP ? "no change" : host->world->material_names[material]);
        if (product->count > 1) host->print(writer, " (%.3g%%)", 100 * item->number);
    }
}

static void print_directions(const SiltHost *host, const SiltWriter *writer, Mask directions) {
    static const char *const words[COMPASS_POINTS] = {
        "up", "down", "left", "right", "up_left", "up_right", "down_left", "down_right"};
    if (directions == TO_SIDES) host->print(writer, " on any side");
    else if (directions == TO_AROUND) host->print(writer, " all round");
    else
        for (bool first = true; directions; first = false)
            host->print(writer, "%s%s", first ? ", direction " : " or ",
                        words[mask_take(&directions)]);
}

static void explain_rule(const SiltHost *host, const SiltWriter *writer, const UnaryRule *unary,
                         SiltMaterial material) {
    if (unary->emits) {
        print_product(host, writer, "emits ", unary->product, material);
        print_selector(host, writer, " in place of ", unary->replaces);
        print_directions(host, writer, unary->directions);
        print_product(host, writer, ", and becomes ", unary->becomes, material);
        print_selector(host, writer, ", without ", unary->without);
    } else {
        if (!unary->becomes) host->print(writer, "vanishes");
        print_product(host, writer, "becomes ", unary->becomes, material);
        print_selector(host, writer, " without ", unary->without);
        print_directions(host, writer, unary->directions);
    }
    print_selector(host, writer, ", near ", unary->near);
    if (unary->radius > 1) host->print(writer, " within %d cells", unary->radius);
    if (unary->above) host->print(writer, ", above %g", unary->above->number);
    if (unary->below) host->print(writer, ", below %g", unary->below->number);
    host->print(writer, ", chance %g (%s:%d)\n", unary->chance, unary->place.file,
                unary->place.line);
}

void unary_explain(const SiltHost *host, const UnaryRules *unaries, SiltMaterial material,
                   const SiltWriter *writer) {
    for (size_t i = 0; i < unaries->lists[material].count; i++)
        explain_rule(host, writer, &unaries->lists[material].items[i], material);
}
