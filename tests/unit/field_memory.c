/* Fields take memory only once they may be written, and a lack of it changes nothing. */
#include <sys/resource.h>

#include "support/keeping.h"

/* With its margins, one plane of floats in this world takes 67 MiB. */
#define VAST "scene: {size: [4096, 4096], view: %s}"
enum { PLANE_MIB = 67 };

static long data_mib(void) {
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    while (fgets(line, sizeof line, status) && strncmp(line, "VmData:", 7) != 0) continue;
    fclose(status);
    return strtol(line + 7, NULL, 10) / 1024;
}

static void cap_data(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_DATA, &limit), 0);
}

/* Runs a command with less to spare than one plane takes. */
static bool command_when_short(SiltWorld *world, const char *command) {
    cap_data((rlim_t)(data_mib() + PLANE_MIB / 2) << 20);
    bool done = silt_command(world, command);
    cap_data(RLIM_INFINITY);
    return done;
}

static SiltWorld *open_vast(const char *view) {
    char text[128];
    snprintf(text, sizeof text, VAST, view);
    return must_open((SiltWorldDesc){.scene = {"vast.yaml", text, strlen(text)}, .threads = 1});
}

TEST(a_blank_world_of_4096_squared_runs_in_a_quarter_of_a_gibibyte) {
    const char *const views[] = {"side", "top"};
    for (int i = 0; i < 2; i++) {
        write_file("vast.yaml", VAST, views[i]);
        shell_expect(0, "ulimit -d 262144; exec " SILT " run vast.yaml --ticks 10 --threads 2");
    }
}

TEST(sand_falls_in_that_world_in_three_and_a_quarter_gibibytes) {
    write_file(
        "vast.yaml", "%s",
        "scene: {size: [4096, 4096], steps: [fill: {material: sand, rect: [0, 0, 8, 4096]}]}");
    assert_contains(
        shell_expect(0, "ulimit -d 3407872; exec " SILT " run vast.yaml --ticks 10 --threads 2")
            .out,
        "sand: 32");
}

TEST(a_first_stroke_with_no_memory_changes_nothing_and_can_be_made_later) {
    static const char stroke[] = "fill: {material: sand, rect: [9, 9, 3, 2]}";
    SiltWorld *world = open_vast("side");
    uint64_t hash = silt_hash(world);
    long before = data_mib();
    assert_false(command_when_short(world, stroke));
    assert_contains(reported(), "out of memory: the fields of this world of 4096 by 4096 cells");
    assert_int_equal(silt_hash(world), hash);
    assert_in_range(data_mib(), 0, before + 4);
    assert_true(silt_command(world, stroke));
    assert_int_equal(count_of(world, "sand"), 6);
    silt_close(world);
}

TEST(a_field_of_another_view_takes_memory_when_it_is_set) {
    static const char wet[] = "set: {field: wetness, value: 0.5, rect: [9, 9, 3, 2]}";
    SiltWorld *world = open_vast("side");
    assert_true(silt_command(world, "fill: {material: wall, rect: [9, 9, 3, 2]}"));
    uint64_t hash = silt_hash(world);
    assert_false(command_when_short(world, wet));
    assert_int_equal(silt_hash(world), hash);
    long before = data_mib();
    assert_true(silt_command(world, wet));
    assert_in_range(data_mib() - before, PLANE_MIB - 2, PLANE_MIB + 4);
    assert_near(value_at(world, "wetness", 10, 10), 0.5, 0);
    silt_close(world);
}

/* It is for the top view, so here it is switched off; and it finds the fields only as it runs. */
TEST(a_plugin_that_promises_nothing_may_use_any_field_through_pointers) {
    write_file("rogue.c", "%s",
               "#include <silt/plugin.h>\n"
               "static const SiltField *own;\n"
               "static bool run(const SiltHost *host, void *state, const SiltValue *arguments) {\n"
               "    const SiltField *fields[] = {own, host->find_field(host, \"soap\"),\n"
               "                                 host->element_at(host, 0)->field};\n"
               "    host->prepare(host, (SiltRect){2, 3, 1, 1});\n"
               "    for (int i = 0; i < 3; i++) {\n"
               "        *(float *)silt_cell(fields[i], 2, 3) += 0.25F;\n"
               "        host->changed(host, fields[i], (SiltRect){2, 3, 1, 1});\n"
               "    }\n"
               "    return true;\n"
               "}\n"
               "static bool declare(const SiltHost *host, void *state) {\n"
               "    own = host->field(host, &(SiltFieldDesc){.name = \"own\", .type = SILT_F32});\n"
               "    return host->command(host, &(SiltCommandDesc){.name = \"poke\", .run = run});\n"
               "}\n"
               "const SiltPlugin silt_plugin = {SILT_ABI, \"rogue\", .views = SILT_TOP,\n"
               "                                .declare = declare};\n");
    shell_expect(0, "tar -xf '" SOURCE_DIR "/tests/fixtures/headers.tar.gz' && "
                    "cc -w -shared -fPIC -I. rogue.c -o rogue.so");
    static const char scene[] = "scene: {size: [8, 8], steps: [poke: {}]}";
    SiltWorld *world = must_open((SiltWorldDesc){.scene = {"poke.yaml", scene, strlen(scene)},
                                                 .plugins = (const char *[]){"./rogue.so"},
                                                 .plugin_count = 1});
    assert_near(value_at(world, "own", 2, 3), 0.25, 0);
    assert_near(value_at(world, "soap", 2, 3), 0.25, 0);
    assert_near(value_at(world, "element.acid", 2, 3), 0.25, 0);
    silt_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blank_world_of_4096_squared_runs_in_a_quarter_of_a_gibibyte),
        cmocka_unit_test(sand_falls_in_that_world_in_three_and_a_quarter_gibibytes),
        cmocka_unit_test(a_first_stroke_with_no_memory_changes_nothing_and_can_be_made_later),
        cmocka_unit_test(a_field_of_another_view_takes_memory_when_it_is_set),
        cmocka_unit_test(a_plugin_that_promises_nothing_may_use_any_field_through_pointers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
