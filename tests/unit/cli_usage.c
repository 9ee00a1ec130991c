/* The command line's help, and what it says to wrong usage. */
#include "support/shell.h"

static const char *const COMMANDS[] = {"play", "run", "check",  "test",      "explain",
                                       "list", "new", "schema", "reference", "bench"};

static void expect_usage(const char *words, const char *message) {
    Outcome outcome = shell_expect(2, SILT " %s", words);
    assert_contains(outcome.err, message);
    assert_string_equal(outcome.out, "");
}

TEST(the_version_is_the_librarys) {
    char line[64];
    snprintf(line, sizeof line, "silt %s\n", silt_version());
    assert_string_equal(shell_expect(0, SILT " --version").out, line);
}

TEST(every_command_has_help_of_its_own) {
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        char line[64];
        snprintf(line, sizeof line, "\n  %s ", COMMANDS[i]);
        assert_contains(shell_expect(0, SILT " --help").out, line);
        snprintf(line, sizeof line, "Usage: silt %s ", COMMANDS[i]);
        assert_contains(shell_expect(0, SILT " %s --help", COMMANDS[i]).out, line);
        assert_contains(shell_expect(0, SILT " help %s", COMMANDS[i]).out, line);
    }
    assert_contains(shell_expect(0, SILT " play -h").out, "--record");
    assert_null(strstr(shell_expect(0, SILT " run -h").out, "--record"));
}

TEST(a_misspelt_word_gets_a_suggestion) {
    expect_usage("rnu blank", "did you mean \"run\"?");
    expect_usage("run blank --tikcs 5", "did you mean \"--ticks\"?");
    expect_usage("run blank -ticks=5", "did you mean \"--ticks\"?");
    expect_usage("list material", "did you mean \"materials\"?");
    expect_usage("new plugn somewhere", "did you mean \"plugin\"?");
    expect_usage("bench chrun", "did you mean \"churn\"?");
    expect_usage("volcano", "did you mean \"silt play volcano\"?");
    write_file("scene.yaml", "scene: {}");
    expect_usage("scene.yaml", "did you mean \"silt play scene.yaml\"?");
}

TEST(a_bad_value_is_named_with_its_flag) {
    static const char *const WRONG[][2] = {{"ticks", "-1"},
                                           {"ticks", "1.5"},
                                           {"ticks", "99999999999999999999"},
                                           {"size", "320"},
                                           {"size", "0x10"},
                                           {"size", "10x"},
                                           {"size", "-4x4"},
                                           {"size", "1x2x3x4"},
                                           {"seed", "lucky"},
                                           {"seed", "18446744073709551616"},
                                           {"threads", "0"},
                                           {"simd", "mmx"},
                                           {"scale", "65"},
                                           {"every", "0"},
                                           {"set", "substeps"},
                                           {"set", "=1"},
                                           {"dump", "a.npy"},
                                           {"png", ""},
                                           {"text-scale", "1,5"},
                                           {"window", "9x9"},
                                           {"text-scale", "nan"}};
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++) {
        char words[96], message[96];
        snprintf(words, sizeof words, "play blank --%s '%s'", WRONG[i][0], WRONG[i][1]);
        snprintf(message, sizeof message, "--%s needs ", WRONG[i][0]);
        expect_usage(words, message);
    }
}

TEST(words_that_are_missing_or_out_of_place_are_wrong_usage) {
    expect_usage("run", "silt run SCENE");
    expect_usage("run ''", "empty");
    expect_usage("run blank table", "\"table\" is one word too many");
    expect_usage("explain", "silt explain A [B]");
    expect_usage("run blank --ticks", "--ticks needs a value");
    expect_usage("run blank --png --json", "--png needs a value");
    expect_usage("run blank --json=yes", "--json takes no value");
    expect_usage("list materials --png a.png", "`silt list` does not take --png");
    expect_usage("run blank --csv - --json", "cannot both go to stdout");
    expect_usage("run blank --png same --csv same", "same is named for two outputs");
}

TEST(output_that_is_lost_is_a_failure) {
    assert_contains(shell_expect(1, SILT " --help >/dev/full").err, "No space left");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_is_the_librarys),
        cmocka_unit_test(every_command_has_help_of_its_own),
        cmocka_unit_test(a_misspelt_word_gets_a_suggestion),
        cmocka_unit_test(a_bad_value_is_named_with_its_flag),
        cmocka_unit_test(words_that_are_missing_or_out_of_place_are_wrong_usage),
        cmocka_unit_test(output_that_is_lost_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
