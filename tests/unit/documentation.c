/* Runs the examples in README.md and docs/, each page in a folder of its own.
 *
 * A block whose first line is a comment that holds only a file's name is written as that file.
 * Every `yaml` block is checked, and its tests are run. In a `console` block, each line after "$ "
 * is run, and the lines below it, if any, must be its output, where "..." stands for anything. */
#include <glob.h>

#include "support/shell.h"

#define IN_PAGE                                                                                    \
    "cd page && unset XDG_DATA_HOME DISPLAY WAYLAND_DISPLAY && export HOME=\"$PWD\" "              \
    "PATH='" BINARY_DIR "':\"$PATH\" PKG_CONFIG_PATH='" BINARY_DIR "/lib/pkgconfig' "              \
    "PYTHONPATH='" BINARY_DIR "/python' CMAKE_GENERATOR=Ninja && python3() { '" PYTHON             \
    "' \"$@\"; } && "

enum { MAX_BLOCKS = 64, MAX_NAME = 64, MAX_PAGES = 64, OWN_TESTS = 2 };

typedef struct Block {
    const char *language;
    char *text;
    char name[MAX_NAME]; /* of its file, or empty */
} Block;

static void find_name(Block *block) {
    char name[MAX_NAME];
    int end = 0;
    if (sscanf(block->text, "%*[#/*-] %63[A-Za-z0-9_./-]%n", name, &end) != 1) return;
    end += (int)strspn(block->text + end, " */");
    if (block->text[end] == '\n' && strchr(name, '.') && name[strlen(name) - 1] != '.')
        memcpy(block->name, name, sizeof name);
}

/* Cuts the page up in place. */
static size_t find_blocks(char *page, Block *blocks) {
    size_t count = 0;
    for (char *fence; (fence = strstr(page, "\n```")); count++) {
        char *text = strchr(fence + 1, '\n'), *end = text ? strstr(text, "\n```") : NULL;
        assert_true(end && count < MAX_BLOCKS);
        page = end + 2;
        *text = end[1] = '\0';
        blocks[count] = (Block){.language = fence + 4, .text = text + 1};
        find_name(&blocks[count]);
    }
    return count;
}

static void write_block(const Block *block, const char *name) {
    char path[2 * MAX_NAME];
    snprintf(path, sizeof path, "page/%s", name);
    write_file(path, "%s", block->text);
}

static bool matches(const char *text, const char *pattern) {
    for (; *pattern; text++, pattern++) {
        if (strncmp(pattern, "...", 3) == 0) {
            /* On a line of its own it may stand for no lines at all. */
            const char *rest = pattern + 3;
            if (*rest == '\n' && matches(text, rest + 1)) return true;
            while (!matches(text, rest))
                if (!*text++) return false;
            return true;
        }
        if (*text != *pattern) return false;
    }
    return !*text;
}

static void run_console(const char *text) {
    while (*text) {
        assert_memory_equal(text, "$ ", 2);
        const char *output = strchr(text, '\n') + 1, *next = strstr(output - 1, "\n$ ");
        next = next ? next + 1 : strchr(output, '\0');
        char *line = strndup(text + 2, output - text - 3),
             *expected = strndup(output, next - output);
        assert_true(line && expected);
        int status = strstr(expected, "error:") || strstr(expected, "FAIL") ? 1 : 0;
        const char *shown = shell_expect(status, IN_PAGE "{ %s\n} 2>&1", line).out;
        if (*expected && !matches(shown, expected))
            fail_msg("$ %s\ngave:\n%s\nbut the page says:\n%s", line, shown, expected);
        free(line);
        free(expected);
        text = next;
    }
}

static void run_block(const Block *block) {
    bool yaml = strcmp(block->language, "yaml") == 0;
    const char *name = *block->name ? block->name : "example.yaml";
    if (yaml || *block->name) write_block(block, name);
    if (yaml) shell_expect(0, IN_PAGE "silt check %s", name);
    if (yaml && strstr(block->text, "tests:")) shell_expect(0, IN_PAGE "silt test %s", name);
    if (strcmp(block->language, "console") == 0) run_console(block->text);
}

static void its_examples_work(void **path) {
    Block blocks[MAX_BLOCKS];
    char *page = read_file(*path, NULL);
    size_t count = find_blocks(page, blocks);
    remove_tree("page");
    write_file("page/example.yaml", "%s", "");
    /* YAML may name a script that the page shows further down, and means its first version. */
    for (size_t i = count; i-- > 0;)
        if (*blocks[i].name && strcmp(blocks[i].language, "lua") == 0)
            write_block(&blocks[i], blocks[i].name);
    for (size_t i = 0; i < count; i++) run_block(&blocks[i]);
    free(page);
}

TEST(only_the_dots_in_expected_output_match_loosely) {
    assert_true(matches("a\nb\nc\n", "a\n...\nc\n"));
    assert_true(matches("a\nc\n", "a\n...\nc\n"));
    assert_true(matches("took 3 s\n", "took ... s\n"));
    assert_false(matches("a\nb\n", "a\n"));
    assert_false(matches("a\nb\nd\n", "a\n...\nc\n"));
}

TEST(the_reference_is_current) {
    Outcome outcome = shell(SILT " reference | diff '" SOURCE_DIR "/docs/reference.md' -");
    if (outcome.status != 0)
        fail_msg("run `build/silt reference > docs/reference.md`, to bring in:\n%s", outcome.out);
}

int main(void) {
    glob_t pages;
    if (glob(SOURCE_DIR "/{README,docs/*}.md", GLOB_BRACE, NULL, &pages) != 0 ||
        pages.gl_pathc > MAX_PAGES)
        return 1;
    struct CMUnitTest tests[OWN_TESTS + MAX_PAGES] = {
        cmocka_unit_test(only_the_dots_in_expected_output_match_loosely),
        cmocka_unit_test(the_reference_is_current),
    };
    for (size_t i = 0; i < pages.gl_pathc; i++)
        tests[OWN_TESTS + i] = (struct CMUnitTest){.name = strrchr(pages.gl_pathv[i], '/') + 1,
                                                   .test_func = its_examples_work,
                                                   .initial_state = pages.gl_pathv[i]};
    int failures =
        _cmocka_run_group_tests("documentation", tests, OWN_TESTS + pages.gl_pathc, NULL, NULL);
    globfree(&pages);
    return failures;
}
