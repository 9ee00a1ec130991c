/* The top view, and what a scene opens with, under a real pointer and keyboard. */
#include "support/desktop.h"
#include "support/paper.h"

enum { ACCENT_COLOR = 0xEDBD6C };

static Player *play_sheet(const char *more_yaml) {
    write_file("sheet.yaml", "scene:\n  view: top\n  size: [80, 45]\n%s", more_yaml);
    Player *player = play("sheet.yaml --reduced-motion");
    await_color(ACCENT_COLOR, true); /* the first frame */
    return player;
}

static void assert_in_hand(Player *player, const char *words) {
    keys("t");
    assert_memory_equal(await_words(player, "Tool: "), words, strlen(words));
}

TEST(each_view_has_picks_of_its_own) {
    Player *player = play_sheet("");
    assert_in_hand(player, "paint, with blue_watercolour");
    keys("6");
    assert_in_hand(player, "paint, with water,");
    write_file("side.yaml", "scene: {size: [8, 8], steps: [fill: {material: wood}]}");
    name_file("ctrl+o", "side.yaml");
    assert_in_hand(player, "paint, with wood");
    quit(player, 0);
    assert_in_hand(play_sheet(""), "paint, with water,");
}

TEST(a_guide_names_what_is_in_hand) {
    Player *player = play_sheet("  guide: |\n    Wait.\n    Use the `finger`.\n    Add `oil`.\n");
    assert_in_hand(player, "finger, 9 cells wide.");
    keys("u");
    assert_in_hand(player, "pour, with oil");
    write_file("next.yaml", "scene: {view: top, guide: \"Add `milk`.\\nUse the `hammer`.\"}");
    name_file("ctrl+o", "next.yaml");
    assert_in_hand(player, "paint, with milk");
    write_file("last.yaml", "scene: {view: top, guide: '`paint` with `salt`.'}");
    name_file("ctrl+o", "last.yaml");
    assert_in_hand(player, "paint, with salt");
}

TEST(a_brush_refuses_a_solid_in_plain_words_and_bare_paper_is_called_so) {
    Player *player = play_sheet("  guide: '`brush` `wood`'\n");
    keys("Right Return");
    await_words(player, "A brush takes a liquid or a powder");
    keys("t");
    assert_null(strstr(await_words(player, "Paper at "), "fuel"));
}

TEST(clear_stops_the_scene_until_it_is_undone) {
    Player *player = play_sheet("  steps: [{at: 2, brush: {material: marker}}]\n");
    keys("ctrl+n period period period");
    assert_true(total_of(snapshot(player), "pigment") == 0);
    keys("ctrl+z period period period");
    assert_true(total_of(snapshot(player), "pigment") > 0);
}

TEST(loose_matter_is_cut_and_pasted) {
    Player *player = play_sheet("  steps: [fill: {material: honey, rect: [30, 20, 6, 5]},\n"
                                "    fill: {material: wood, rect: [44, 20, 2, 2]}]\n");
    keys("Right ctrl+a ctrl+x");
    assert_int_equal(count_of(snapshot(player), "honey"), 0);
    keys("ctrl+v Return");
    SiltWorld *world = snapshot(player);
    assert_int_equal(count_of(world, "honey"), 6 * 5);
    assert_int_equal(count_of(world, "wood"), 2 * 2);
}

TEST(one_touch_of_the_iron_is_enough_to_brown_lemon_juice) {
    Player *player = play_sheet("  guide: '`iron`'\n");
    keys("Right Return");
    assert_near(footprint_of(snapshot(player), "temperature", 100).most, 190, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(each_view_has_picks_of_its_own),
        WINDOW_TEST(a_guide_names_what_is_in_hand),
        WINDOW_TEST(a_brush_refuses_a_solid_in_plain_words_and_bare_paper_is_called_so),
        WINDOW_TEST(clear_stops_the_scene_until_it_is_undone),
        WINDOW_TEST(loose_matter_is_cut_and_pasted),
        WINDOW_TEST(one_touch_of_the_iron_is_enough_to_brown_lemon_juice),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
