/* A file that is no sound plugin is refused by name, and a careless one does no harm. */
#include <float.h>

#include "silt/authoring.h"
#include "support/keeping.h"

#define SOUND ".name = \"odd\", .declare = declare"

/* Builds odd.so around the members of its SiltPlugin. */
static void build(const char *symbol, const char *members, const char *flags) {
    write_file("odd.c",
               "#include <silt/plugin.h>\n"
               "void absent(void);\n"
               "static bool declare(const SiltHost *host, void *state) { return true; }\n"
               "static bool decline(const SiltHost *host, void *state) { return false; }\n"
               "const SiltPlugin %s = {%s};\n",
               symbol, members);
    shell_expect(0, "cc -w -shared -fPIC -I'%s/core/include' %s odd.c -o odd.so", SOURCE_DIR,
                 flags);
}

static SiltWorld *try_plugin(const char *path) {
    return try_open((SiltWorldDesc){.plugins = &path, .plugin_count = 1, .threads = 1});
}

static void assert_refused(const char *path, const char *cause) {
    assert_null(try_plugin(path));
    assert_contains(reported(), path);
    assert_contains(reported(), cause);
}

TEST(what_is_not_a_plugin_is_refused) {
    write_file("words.so", "%s",
               "Not code at all, though long enough to hold the header of a file.");
    write_file("folder.so/inside", "%s", "");
    shell_expect(0, "rm -f pipe.so && mkfifo pipe.so");
    assert_refused("absent.so", "No such file");
    assert_refused("words.so", "not a shared object");
    assert_refused("folder.so", "not a file");
    assert_refused("pipe.so", "not a file");
    build("something_else", ".abi = SILT_ABI, " SOUND, "");
    assert_refused("odd.so", "does not export `silt_plugin`");
}

TEST(a_wrong_abi_or_a_missing_part_is_named) {
    static const char *const CASES[][2] = {
        {".abi = {99}, " SOUND, "ABI version 99"},
        {".abi = {SILT_ABI_VERSION, sizeof(SiltPlugin), sizeof(SiltHost) + 8}, " SOUND,
         "newer Silt"},
        {".abi = {SILT_ABI_VERSION}, " SOUND, "SILT_ABI"},
        {".abi = SILT_ABI, .name = \"Odd one\", .declare = declare", "small letters"},
        {".abi = SILT_ABI, .name = \"odd\"", "no `declare`"},
        {".abi = SILT_ABI, .name = \"odd\", .declare = decline", "failed to declare"},
        {".abi = SILT_ABI, .start = decline, " SOUND, "failed to start"},
        {".abi = SILT_ABI, .stop = (void *)absent, " SOUND, "undefined symbol: absent"},
        {".abi = SILT_ABI, .name = \"core\", .declare = declare", "already a plugin"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        build("silt_plugin", CASES[i][0], "");
        assert_refused("odd.so", CASES[i][1]);
    }
}

/* Opens a world with a plugin that makes these declarations. */
static SiltWorld *try_declaring(const char *declarations) {
    write_file(
        "odd.c",
        "#include <silt/plugin.h>\n"
        "#define ADD(call, type, ...) host->call(host, &(type){.name = \"it\", __VA_ARGS__});\n"
        "#define TOOL(text) ADD(tool, SiltToolDesc, .command = text, .options = options)\n"
        "static const SiltKeyDesc options[] = {{\"power\"}, {\"radius\"}, {0}};\n"
        "static void idle() {}\n"
        "static bool declare(const SiltHost *host, void *state) { %s return true; }\n"
        "const SiltPlugin silt_plugin = {.abi = SILT_ABI, " SOUND "};\n",
        declarations);
    shell_expect(0, "cc -w -shared -fPIC -I'%s/core/include' odd.c -o odd.so", SOURCE_DIR);
    return try_plugin("odd.so");
}

static void assert_all_reported(const char *const *parts) {
    for (; *parts; parts++) assert_contains(reported(), *parts);
}

TEST(a_service_that_is_wrongly_declared_is_refused) {
    assert_null(try_declaring("host->provide(host, \"odd.a\", 0, 0, options);"
                              "host->provide(host, \"odd.b\", 1, 0, NULL);"
                              "host->provide(host, NULL, 1, 0, options);"
                              "host->provide(host, \"odd.c\", 1, 0, options);"
                              "host->provide(host, \"odd.c\", 2, 0, options);"));
    assert_all_reported((const char *[]){"versions count from 1", "has no table", "has no name",
                                         "\"odd.c\" of plugin \"odd\" is declared twice", NULL});
}

TEST(a_slip_in_a_tool_is_refused_with_its_mend) {
    assert_null(try_declaring("TOOL(\"wram: {by: 1}\") TOOL(\"warm: {by: 1, circel: [$x, $y, 2]}\")"
                              "TOOL(\"warm: {by: ${powr}}\") TOOL(\"warm: {by: $power}\")"
                              "TOOL(\"warm: {by: $raduis}\") TOOL(\"warm: {by: $z}\")"
                              "TOOL(\"warm: {by: ${radius*air.cel}}\") TOOL(\"warm: {by: [$x}\")"
                              "TOOL(\"set: {value: 1}\")"));
    assert_all_reported((const char *[]){
        "odd.so: error: the tool \"it\" of plugin \"odd\" runs the unknown command \"wram\"",
        "\"warm\"?", "\"circle\"?", "\"power\"?", "in braces", "\"$radius\"?", "volume view",
        "\"air.cell\"?", "not a step", "leaves out the argument \"field\"", NULL});
}

TEST(a_slip_in_the_name_of_a_field_is_reported_with_its_mend) {
    SiltWorld *world = try_declaring(
        "ADD(system, SiltSystemDesc, .run = idle, .reads = {\"matrial\"}, .writes = {\"shaed\"})"
        "ADD(layer, SiltLayerDesc, .draw = idle, .field = \"burnign\")"
        "ADD(field, SiltFieldDesc, .part_of = \"Temperature\", .rides = \"detph\")"
        "host->clause(host, &(SiltClauseDesc){{\"it\"}, .reads = \"presure\"});");
    assert_non_null(world);
    assert_all_reported((const char *[]){"\"material\"?", "\"shade\"?", "\"burning\"?",
                                         "\"temperature\"?", "\"depth\"?", "\"pressure\"?", NULL});
    silt_close(world);
}

TEST(what_an_absent_plugin_would_declare_is_only_mentioned_by_a_check) {
    SiltWorld *world =
        try_declaring("ADD(system, SiltSystemDesc, .run = idle, .reads = {\"magnetism\"})"
                      "TOOL(\"magnetise: {by: ${power}}\")"
                      "TOOL(\"fill: {material: $material, remanence: 1}\")");
    assert_non_null(world);
    run_ticks(world, 2);
    assert_string_equal(reported(), "");
    silt_lint(world);
    assert_all_reported((const char *[]){"\"magnetism\"", "\"magnetise\"", "\"remanence\"", NULL});
    silt_close(world);
}

TEST(a_file_that_is_cut_anywhere_is_refused) {
    build("silt_plugin", ".abi = SILT_ABI, " SOUND, "");
    size_t size;
    char *whole = read_file("odd.so", &size);
    for (size_t cut = 1; cut <= size; cut += size / 24) {
        write_bytes("cut.so", whole, size - cut);
        assert_refused("cut.so", size - cut < 64 ? "not a shared object" : "cut short");
    }
    free(whole);
}

/* Newer compilers leave out the start-up code that flushes tiny numbers to zero, unless asked. */
TEST(fast_math_in_a_plugin_leaves_our_arithmetic_alone) {
    build("silt_plugin", ".abi = SILT_ABI, " SOUND, "$(cc -print-file-name=crtfastmath.o)");
    SiltWorld *world = try_plugin("odd.so");
    assert_non_null(world);
    volatile float least = FLT_MIN;
    least /= 4;
    assert_true(least * 4 == FLT_MIN);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_a_plugin_is_refused),
        cmocka_unit_test(a_wrong_abi_or_a_missing_part_is_named),
        cmocka_unit_test(a_service_that_is_wrongly_declared_is_refused),
        cmocka_unit_test(a_slip_in_a_tool_is_refused_with_its_mend),
        cmocka_unit_test(a_slip_in_the_name_of_a_field_is_reported_with_its_mend),
        cmocka_unit_test(what_an_absent_plugin_would_declare_is_only_mentioned_by_a_check),
        cmocka_unit_test(a_file_that_is_cut_anywhere_is_refused),
        cmocka_unit_test(fast_math_in_a_plugin_leaves_our_arithmetic_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
