/* Files as people save and type them load like clean ones. */
#include <iconv.h>
#include <locale.h>

#include "support/content.h"
#include "support/shell.h"

static const char CLEAN[] = "# Crème, at 20 °C\n"
                            "materials:\n"
                            "  crème: {move: liquid, density: 1010.5}\n"
                            "scene:\n"
                            "  size: [4, 2]\n"
                            "  steps:\n"
                            "    - map:\n"
                            "        legend: {'#': wall, c: crème}\n"
                            "        rows: |\n"
                            "          #cc#\n"
                            "          ###c\n";

static void check_like_clean(SiltWorld *world) {
    if (!world) fail_msg("%s", reported());
    assert_int_equal(count_of(world, "crème"), 3);
    assert_int_equal(count_of(world, "wall"), 5);
    assert_true(key_of(world, "crème", "density")->number == 1010.5);
    silt_close(world);
}

static SiltWorld *try_encoded(const char *encoding, const char *mark, const char *line_end) {
    char text[512], bytes[2048];
    char *end = stpcpy(text, mark);
    for (const char *at = CLEAN; *at; at++)
        end = *at == '\n' ? stpcpy(end, line_end) : mempcpy(end, at, 1);
    char *in = text, *out = bytes;
    size_t left = (size_t)(end - text), room = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    return try_open((SiltWorldDesc){.scene = {"saved.yaml", bytes, (size_t)(out - bytes)}});
}

TEST(utf8_and_utf16_read_alike_with_any_line_end) {
    const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (int i = 0; i < 3; i++) {
        check_like_clean(try_encoded(encodings[i], "\xEF\xBB\xBF", "\n"));
        check_like_clean(try_encoded(encodings[i], "\xEF\xBB\xBF", "\r\n"));
        assert_string_equal(reported(), "");
    }
    check_like_clean(try_encoded("UTF-8", "", "\n"));
    check_like_clean(try_encoded("UTF-8", "", "\r"));
}

TEST(another_encoding_is_refused_with_the_advice_to_save_as_utf8) {
    const char *const cases[][3] = {
        {"WINDOWS-1252", "", "saved.yaml:1:5: error: this is not text in UTF-8"},
        {"UTF-16LE", "", "saved.yaml:1:2: error"},
        {"UTF-32LE", "\xEF\xBB\xBF", "saved.yaml:1:1: error"},
        {"UTF-32BE", "\xEF\xBB\xBF", "saved.yaml:1:1: error"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_null(try_encoded(cases[i][0], cases[i][1], "\n"));
        assert_contains(reported(), cases[i][2]);
        assert_contains(reported(), "save the file as UTF-8");
    }
}

/* It carries YAML in Windows-1252, UTF-32BE and UTF-32LE, and a script in UTF-16 with no mark that
 * bakes its six cells at tick 20. */
TEST(a_save_of_the_first_release_opens_whatever_encodings_it_carries) {
    SiltWorld *world =
        try_open((SiltWorldDesc){.scene.path = SOURCE_DIR "/tests/fixtures/encodings.silt"});
    assert_string_equal(reported(), "");
    assert_int_equal(count_of(world, "crème"), 6);
    assert_string_equal(silt_material_at(world, id_of(world, "crème"))->about,
                        "Costs 2 € at 20 °C.");
    assert_string_equal(silt_material_at(world, id_of(world, "brûlée"))->about, "Σκληρή.");
    run_ticks(world, 20);
    assert_int_equal(count_of(world, "brûlée"), 6);
    silt_close(world);
}

TEST(an_error_in_a_windows_file_quotes_its_line) {
    assert_contains(refused_packs("\xEF\xBB\xBFmaterials:\r\n  x: {q: 1}\r\n"),
                    "1.yaml:2:7: error: unknown key \"q\" in a material\n      x: {q: 1}\n");
}

TEST(anchors_merge_and_every_document_is_read) {
    SiltWorld *world = load_packs("materials:\n"
                                  "  one: &one {density: 1, viscosity: 10}\n"
                                  "  two: &two {density: 2, conductivity: 0.25}\n"
                                  "  both: {viscosity: 30, <<: [*one, *two]}\n"
                                  "---\n---\n"
                                  "materials: {later: {extends: both}}\n...\n");
    assert_true(key_of(world, "later", "density")->number == 1);
    assert_true(key_of(world, "later", "viscosity")->number == 30);
    assert_true(key_of(world, "later", "conductivity")->number == 0.25);
}

TEST(names_match_in_any_case_and_script) {
    const char *const same[][2] = {{"Sea Foam", "SEA-foam"},
                                   {"crème", "CRE\u0300ME"},
                                   {"Песок", "пЕСОК"},
                                   {"йод", "И\u0306ОД"},
                                   {"πηλός", "ΠΗΛΌΣ"},
                                   {"Süßholz", "SU\u0308SSHOLZ"},
                                   {"đất sệt", "ĐẤT_SÊ\u0323T"},
                                   {"ılık İz", "ILIK iz"},
                                   {"물", "\u1106\u116E\u11AF"},
                                   {"ガス", "カ\u3099ス"},
                                   {"no", "NO"},
                                   {"1.10", "1.10"}};
    char text[1024] = "materials:\n";
    for (size_t i = 0; i < sizeof same / sizeof *same; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "  %s: {}\n", same[i][0]);
    SiltWorld *world = load_packs(text);
    for (size_t i = 0; i < sizeof same / sizeof *same; i++)
        assert_string_equal(silt_material_at(world, id_of(world, same[i][1]))->name, same[i][0]);
    assert_int_equal(silt_find_material(world, "creme"), -1);
    assert_int_equal(silt_find_material(world, "1.1"), -1);
}

TEST(keys_words_and_numbers_have_many_spellings) {
    SiltWorld *world = open_yaml("Materials:\n"
                                 "  x: {Colour: ['#F80', 00ff00], Heat Capacity: +2.5e0,\n"
                                 "      MOVE: Liquid, density: 1_200, temperature: \u221240}\n"
                                 "scene:\n"
                                 "  boundary: Open-Top\n"
                                 "  seed: 18446744073709551615\n"
                                 "  params: {heat: {enabled: Off}, motion.enabled: yes}\n"
                                 "  steps: [clear, clear: , clear: {}]\n");
    assert_true(key_of(world, "x", "color")->items[0]->number == 0xFF8800);
    assert_true(key_of(world, "x", "color")->items[1]->number == 0x00FF00);
    assert_true(key_of(world, "x", "heat_capacity")->number == 2.5);
    assert_true(key_of(world, "x", "density")->number == 1200);
    assert_true(key_of(world, "x", "temperature")->number == -40);
    assert_string_equal(key_of(world, "x", "move")->text, "liquid");
    assert_int_equal(silt_state(world)->boundary, SILT_OPEN_TOP);
    assert_true(silt_state(world)->seed == UINT64_MAX);
    assert_true(silt_find_param(world, "heat.enabled")->value == 0);
    assert_true(silt_find_param(world, "motion.enabled")->value == 1);
    silt_close(world);
}

TEST(a_chance_reads_the_same_in_each_form) {
    const char *const forms[] = {"0.02", "2%", "2 %", "1/50", "1 / 50", "2e-2", ".02"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        char text[80];
        snprintf(text, sizeof text, "reactions: [{a: sand, b: oil, chance: %s}]", forms[i]);
        SiltWorld *world = load_packs(text);
        size_t last = 0;
        while (silt_reaction_at(world, last + 1)) last++;
        assert_true(silt_reaction_at(world, last)->chance == 0.02);
    }
}

/* The locale is built here, since few machines have one with a decimal comma installed. */
TEST(a_decimal_comma_in_the_locale_changes_nothing) {
    write_file("comma.def", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\n"
                            "END LC_NUMERIC\n");
    write_file("ascii.map", "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\nCHARMAP\n"
                            "<U0000>..<U007F> /x00\nEND CHARMAP\n");
    shell("mkdir -p locales && localedef -c -f ./ascii.map -i ./comma.def locales/comma");
    setenv("LOCPATH", "locales", 1);
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    check_like_clean(try_encoded("UTF-8", "", "\n"));
    assert_contains(refused_packs("scene: {cell: 0}"), "from 0.001 to 1000");
    setlocale(LC_NUMERIC, "C");
}

static void append(void *user, const char *text, size_t size) {
    *(char *)mempcpy(strchr(user, 0), text, size) = 0;
}

TEST(quoted_text_stays_text) {
    const char *hostile = "a\"}, b: [\\ #\n\t\x7F \xC2\x85 \u2028 é";
    char text[256] = "materials: {x: {about: ";
    silt_quote(hostile, &(SiltWriter){append, text});
    append(text, "}}", 2);
    SiltWorld *world = load_packs(text);
    assert_string_equal(silt_material_at(world, id_of(world, "x"))->about, hostile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf8_and_utf16_read_alike_with_any_line_end),
        cmocka_unit_test(another_encoding_is_refused_with_the_advice_to_save_as_utf8),
        cmocka_unit_test(a_save_of_the_first_release_opens_whatever_encodings_it_carries),
        cmocka_unit_test(an_error_in_a_windows_file_quotes_its_line),
        cmocka_unit_test(anchors_merge_and_every_document_is_read),
        cmocka_unit_test(names_match_in_any_case_and_script),
        cmocka_unit_test(keys_words_and_numbers_have_many_spellings),
        cmocka_unit_test(a_chance_reads_the_same_in_each_form),
        cmocka_unit_test(a_decimal_comma_in_the_locale_changes_nothing),
        cmocka_unit_test(quoted_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, close_packs);
}
