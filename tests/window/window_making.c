/* New worlds, the gallery's cache, the material editor, and keys under an input method. */
#include "support/desktop.h"

#define EDITS "data/silt/packs/edits_0"

TEST(a_new_world_has_the_view_and_size_that_were_chosen) {
    Player *player = play_board("", "");
    keys("ctrl+shift+n Down Left Return");
    await_words(player, "Opened paper");
    const SiltState *state = silt_state(snapshot(player));
    assert_true(state->view == SILT_TOP && state->width == 240 && state->height == 160);
}

TEST(the_gallery_starts_with_the_saves_and_keeps_its_thumbnails) {
    shell_expect(0, "mkdir -p data/silt/saves && " SILT
                    " run blank --ticks 0 --save data/silt/saves/mine.silt");
    Player *player = play_board("", "");
    keys("o");
    await_file("cache/silt/thumbnails/*.bmp");
    keys("Return");
    await_words(player, "Opened mine");
}

TEST(the_editor_writes_beside_a_pack_that_was_changed_by_hand) {
    Player *player = play_board("", "");
    choose("sand");
    /* Past the tools, their two options, the tabs and Done, to the colour. */
    keys("ctrl+m Tab Tab Tab Tab Tab Tab Return");
    type_text("123456");
    keys("Return");
    await_words(player, "edits_01.yaml");
    assert_contains(shell_expect(0, SILT " explain sand").out, "#123456");
    shell_expect(0, "echo '# mine' >> " EDITS "1.yaml && cp " EDITS "1.yaml mine");
    keys("Right");
    await_words(player, "was changed elsewhere");
    keys("Right");
    await_words(player, "edits_02.yaml");
    shell_expect(0, "cmp " EDITS "1.yaml mine");
}

TEST(with_an_input_method_named_letters_and_signs_are_still_shortcuts) {
    desktop_prefix("env XMODIFIERS=@im=absent");
    Player *player = play_board("", "");
    keys("period period b t");
    await_words(player, "Tool: paint, with chalk");
    assert_int_equal(silt_state(snapshot(player))->tick, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_new_world_has_the_view_and_size_that_were_chosen),
        WINDOW_TEST(the_gallery_starts_with_the_saves_and_keeps_its_thumbnails),
        WINDOW_TEST(the_editor_writes_beside_a_pack_that_was_changed_by_hand),
        WINDOW_TEST(with_an_input_method_named_letters_and_signs_are_still_shortcuts),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
