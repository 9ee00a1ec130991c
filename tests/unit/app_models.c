/* The parts of frontend/app that need no world: pace, autosave, search, sliders and clips. */
#include "support/world.h"

#include "app/autosave.h"
#include "app/guide.h"
#include "app/pace.h"
#include "app/search.h"
#include "app/slider.h"
#include "app/stamp.h"

static const double SIXTIETH = 1.0 / 60;

/* Ticks of a sixtieth, each of which takes `cost` seconds to run, in one frame at `now`. */
static int ticks_in_frame(Pace *pace, double now, double cost) {
    int ticks = 0;
    pace_begin_frame(pace, now);
    while (pace_take_tick(pace, SIXTIETH, now + ticks * cost)) {
        ticks++;
        pace->ticks_run++;
    }
    return ticks;
}

static int ticks_in_a_second(Pace pace, int frames) {
    int ticks = 0;
    for (int i = 0; i <= frames; i++) ticks += ticks_in_frame(&pace, 5 + (double)i / frames, 0);
    return ticks;
}

TEST(a_second_holds_sixty_ticks_at_any_frame_rate_times_the_speed) {
    assert_int_equal(ticks_in_a_second((Pace){0}, 60), 60);
    assert_int_equal(ticks_in_a_second((Pace){0}, 20), 60);
    assert_int_equal(ticks_in_a_second((Pace){0}, 144), 60);
    assert_int_equal(ticks_in_a_second((Pace){.speed = 2}, 60), 240);
    assert_int_equal(ticks_in_a_second((Pace){.speed = -2}, 60), 15);
}

TEST(no_tick_runs_while_paused_or_held_or_past_the_limit) {
    assert_int_equal(ticks_in_a_second((Pace){.paused = true}, 60), 0);
    assert_int_equal(ticks_in_a_second((Pace){.held = true}, 60), 0);
    assert_int_equal(ticks_in_a_second((Pace){.has_limit = true, .tick_limit = 7}, 20), 7);
}

TEST(a_slow_machine_slows_the_world_and_runs_up_no_debt) {
    Pace pace = {0};
    ticks_in_frame(&pace, 1, 0);
    assert_int_equal(ticks_in_frame(&pace, 11, 0), 6); /* a tenth of a second at most */
    assert_int_equal(ticks_in_frame(&pace, 11.1, 0.05), 1);
    assert_int_equal(ticks_in_frame(&pace, 11.1 + SIXTIETH, 0), 1);
    assert_true(pace.rate < 0.5);
}

TEST(an_autosave_follows_the_first_edit_and_later_ones_do_not_put_it_off) {
    AutosaveTimer timer = {0};
    assert_false(autosave_take_due(&timer, 100));
    autosave_after_tick(&timer, 100);
    autosave_after_edit(&timer, 100);
    autosave_after_edit(&timer, 101.5);
    assert_false(autosave_take_due(&timer, 101.9));
    assert_true(autosave_take_due(&timer, 102));
    assert_false(autosave_take_due(&timer, 500));
}

TEST(a_failed_autosave_is_tried_again_and_shown_once) {
    AutosaveTimer timer = {0};
    assert_true(autosave_record(&timer, false, 10));
    assert_true(autosave_take_due(&timer, 40));
    assert_false(autosave_record(&timer, false, 40));
    assert_false(autosave_record(&timer, true, 70));
    assert_true(autosave_record(&timer, false, 80));
}

TEST(a_search_ranks_the_whole_name_then_its_start_then_a_part_then_the_description) {
    assert_int_equal(match_text("dry_ice", "Frozen gas", " Dry-ice"), MATCH_WHOLE);
    assert_int_equal(match_text("dry_ice", "Frozen gas", "dry i"), MATCH_START);
    assert_int_equal(match_text("dry_ice", "Frozen gas", "ICE"), MATCH_PART);
    assert_int_equal(match_text("dry_ice", "Frozen gas", "froz"), MATCH_ABOUT);
    assert_int_equal(match_text("dry_ice", "Frozen gas", "lava"), MATCH_NONE);
}

TEST(a_name_is_cut_between_characters) {
    char name[4];
    copy_text(name, "ab\xC3\xA9", sizeof name);
    assert_string_equal(name, "ab");
    copy_text(name, "a\xC3\xA9z", sizeof name);
    assert_string_equal(name, "a\xC3\xA9");
}

TEST(a_wide_slider_puts_its_default_a_third_of_the_way_along) {
    SliderScale scale = slider_scale(&(SiltKeyDesc){.max = 100, .fallback = 5});
    assert_near(slider_share(scale, 5), 1.0 / 3, 1e-9);
    assert_near(slider_value(scale, 0), 0, 0);
    assert_near(slider_value(scale, 1), 100, 0);
    assert_near(slider_value(scale, 1.0 / 3), 5, 1e-9);
}

TEST(a_typed_value_may_have_a_comma_a_percentage_or_a_fraction) {
    const SiltKeyDesc key = {.max = 2};
    double value = 0;
    assert_true(parse_value((char[]){"1,5"}, &key, &value) && value == 1.5);
    assert_true(parse_value((char[]){"25%"}, &key, &value) && value == 0.25);
    assert_true(parse_value((char[]){"1/8"}, &key, &value) && value == 0.125);
    assert_true(parse_value((char[]){"9"}, &key, &value) && value == 2);
    assert_true(!parse_value((char[]){"1/0"}, &key, &value) && value == 2);
}

static bool read_stamp(Clip *clip, const char *runs) {
    char text[128];
    snprintf(text, sizeof text, "{\"size\": [3, 2], \"materials\": [\"a\", \"b\"], \"runs\": %s}",
             runs);
    return stamp_from_json(clip, json_loads(text, 0, NULL));
}

TEST(a_stamp_turns_clockwise_and_a_damaged_one_is_refused) {
    Clip clip;
    assert_true(read_stamp(&clip, "[2, 1, 3, 0, 1, 2]")); /* aa. over ..b */
    assert_true(turn_clip(&clip, TURN_CLOCKWISE));
    assert_int_equal(clip.width, 2);
    assert_memory_equal(clip.cells, ((uint16_t[]){0, 1, 0, 1, 2, 0}), 6 * sizeof(uint16_t));
    clip_free(&clip);
    assert_false(read_stamp(&clip, "[5, 1]"));
    assert_false(read_stamp(&clip, "[7, 1]"));
    assert_false(read_stamp(&clip, "[6, 3]"));
}

TEST(a_guide_is_read_step_by_step_without_its_numbers) {
    const char *text = "1. Pour `chalk`.\n\n 12. Wait.\n", *end;
    char name[NAME_SIZE];
    assert_true(next_step(&text, &end) && next_quoted_name(&text, end, name));
    assert_string_equal(name, "chalk");
    text = end;
    assert_true(next_step(&text, &end));
    assert_string_equal(text, "Wait.\n");
    assert_false(next_step(&end, &text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_holds_sixty_ticks_at_any_frame_rate_times_the_speed),
        cmocka_unit_test(no_tick_runs_while_paused_or_held_or_past_the_limit),
        cmocka_unit_test(a_slow_machine_slows_the_world_and_runs_up_no_debt),
        cmocka_unit_test(an_autosave_follows_the_first_edit_and_later_ones_do_not_put_it_off),
        cmocka_unit_test(a_failed_autosave_is_tried_again_and_shown_once),
        cmocka_unit_test(
            a_search_ranks_the_whole_name_then_its_start_then_a_part_then_the_description),
        cmocka_unit_test(a_name_is_cut_between_characters),
        cmocka_unit_test(a_wide_slider_puts_its_default_a_third_of_the_way_along),
        cmocka_unit_test(a_typed_value_may_have_a_comma_a_percentage_or_a_fraction),
        cmocka_unit_test(a_stamp_turns_clockwise_and_a_damaged_one_is_refused),
        cmocka_unit_test(a_guide_is_read_step_by_step_without_its_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
