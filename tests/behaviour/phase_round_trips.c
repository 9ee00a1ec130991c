/* A change of phase and back loses nothing that was dissolved, for all of the base pack. */
#include <string.h>

#include "support/paper.h"

enum { SIDE = 8, CELLS = SIDE * SIDE, MOST_TICKS = 400, THRESHOLD = 0, BECOMES = 1 };

static const char *const views[] = {"side", "top"};

static SiltWorld *open_view(int top) {
    return open_yaml(
        "scene: {view: %s, size: [%d, %d], systems: [phase%s], params: {heat.cooling: 0}}",
        views[top], SIDE, SIDE, top ? ", heat" : "");
}

static const SiltValue *rule_of(SiltWorld *world, const char *way, size_t id) {
    return silt_find_key(world, way)->values[id];
}

static bool is_liquid(SiltWorld *world, size_t id) {
    const SiltKey *move = silt_find_key(world, "move");
    return strcmp(move->desc->choices[(int)move->numbers[id]], "liquid") == 0;
}

/* Holds a temperature until none of a material is left. */
static void hold(SiltWorld *world, const char *name, double degrees) {
    for (int tick = 0; count_of(world, name); tick++) {
        if (tick == MOST_TICKS) fail_msg("%s lasts at %g", name, degrees);
        command(world, "set: {field: temperature, value: %g}", degrees);
        run_ticks(world, 1);
    }
}

static void lay(SiltWorld *world, const char *name) {
    command(world, "clear");
    command(world, "fill: {material: %s}", name);
}

/* The amount of a material, in cells or in mm. */
static double held(SiltWorld *world, int top, const char *name) {
    return top ? amount_of(world, name) : (double)count_of(world, name);
}

TEST(every_liquid_that_freezes_thaws_to_itself) {
    for (int top = 0; top < 2; top++) {
        SiltWorld *world = open_view(top);
        const SiltMaterialInfo *material;
        int swept = 0;
        for (size_t id = 1; (material = silt_material_at(world, id)); id++) {
            const SiltValue *down = rule_of(world, "below", id);
            if (!down->given || !is_liquid(world, id)) continue;
            const SiltValue *product = silt_member(down, "otherwise");
            size_t solid = (product->given ? product : down->items[BECOMES])->items[0]->material;
            lay(world, material->name);
            double salt = top ? total_of(world, "element.salt") : 0;
            double acid = top ? total_of(world, "element.acid") : 0;
            hold(world, material->name, down->items[THRESHOLD]->number - 10);
            const SiltValue *up = rule_of(world, "above", solid);
            const char *frozen = silt_material_at(world, solid)->name;
            hold(world, frozen, up->items[THRESHOLD]->number + 8);
            /* Slush is only ice and water. */
            const char *thawed = strcmp(material->name, "slush") ? material->name : "water";
            if (thawed != material->name) hold(world, "slush", 10);
            if (fabs(held(world, top, thawed) - CELLS) > 0.01)
                fail_msg("%s is lost from the %s view", material->name, views[top]);
            if (top) assert_near(total_of(world, "element.salt"), salt, 1e-3);
            if (top) assert_near(total_of(world, "element.acid"), acid, 1e-3);
            swept++;
        }
        assert_true(swept >= 25);
        silt_close(world);
    }
}

static bool holds_more_than_water(SiltWorld *world, int top) {
    const SiltMaterialInfo *material;
    static uint64_t counts[SILT_MAX_MATERIALS];
    silt_counts(world, counts);
    for (size_t id = 1; (material = silt_material_at(world, id)); id++)
        if (counts[id] && strcmp(material->name, "water") != 0 &&
            strcmp(material->name, "steam") != 0)
            return true;
    const SiltField *field;
    for (size_t i = 0; top && (field = silt_field_at(world, i)); i++)
        if ((field->desc->rides || strcmp(field->desc->name, "pigment") == 0) &&
            total_of(world, field->desc->name) > 0)
            return true;
    return false;
}

TEST(no_solution_boils_away_to_plain_water) {
    for (int top = 0; top < 2; top++) {
        SiltWorld *world = open_view(top);
        const SiltMaterialInfo *material;
        int swept = 0;
        for (size_t id = 1; (material = silt_material_at(world, id)); id++) {
            const SiltValue *up = rule_of(world, "above", id);
            if (!up->given || !is_liquid(world, id) || strcmp(material->name, "water") == 0 ||
                strcmp(material->name, "slush") == 0)
                continue;
            lay(world, material->name);
            hold(world, material->name, up->items[THRESHOLD]->number + 30);
            if (!holds_more_than_water(world, top))
                fail_msg("%s leaves nothing in the %s view", material->name, views[top]);
            swept++;
        }
        assert_true(swept >= 50);
        silt_close(world);
    }
}

TEST(no_alloy_melts_to_just_one_of_its_metals) {
    static const char *const alloys[][2] = {
        {"steel", "molten_steel"},   {"bronze", "molten_bronze"},   {"brass", "molten_brass"},
        {"solder", "molten_solder"}, {"electrum", "molten_silver"}, {"electrum", "molten_gold"}};
    for (int top = 0; top < 2; top++) {
        SiltWorld *world = open_view(top);
        for (size_t i = 0; i < sizeof alloys / sizeof *alloys; i++) {
            lay(world, alloys[i][0]);
            hold(world, alloys[i][0], 1800);
            assert_true(count_of(world, alloys[i][1]) > 0);
        }
        silt_close(world);
    }
}

TEST(a_packs_own_solution_thaws_to_itself_from_the_side) {
    SiltWorld *world = open_yaml("materials: {tea: {extends: water}}\n"
                                 "scene: {size: [8, 8], systems: [phase]}");
    lay(world, "tea");
    hold(world, "tea", -20);
    assert_int_equal(count_of(world, "ice"), CELLS);
    hold(world, "ice", 20);
    assert_int_equal(count_of(world, "tea"), CELLS);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_liquid_that_freezes_thaws_to_itself),
        cmocka_unit_test(no_solution_boils_away_to_plain_water),
        cmocka_unit_test(no_alloy_melts_to_just_one_of_its_metals),
        cmocka_unit_test(a_packs_own_solution_thaws_to_itself_from_the_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
