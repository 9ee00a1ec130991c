/* Past each limit, the program refuses by name, in a second of processor time and 1 GiB of memory.
 */
#include "support/keeping.h"
#include "support/unpacked.h"

/* The system ends a process that passes either cap. Time on the clock would depend on the load. */
static void assert_refused(const char *words, const char *limit) {
    assert_contains(
        shell_expect(1, "ulimit -v 1048576; ulimit -t 1; exec " SILT " run --threads 2 %s", words)
            .err,
        limit);
}

static void assert_yaml_refused(const char *script, const char *limit) {
    shell_expect(0, "(%s; echo; echo ---; echo 'scene: {size: [4, 4]}') >past.yaml", script);
    assert_refused("past.yaml", limit);
}

TEST(the_size_of_a_world) {
    assert_refused("blank --size 16385x1", "16,384");
    assert_refused("blank --size 16384x4097", "2^26");
    assert_refused("ink --size 129x128x128", "128");
    write_file("past.yaml", "scene: {size: [16384, 16384], steps: [fill: {material: sand}]}");
    assert_refused("past.yaml", "2^26");
}

TEST(materials_and_their_rules) {
    assert_yaml_refused("echo materials:; seq -f '  m%g: {}' 4096", "limit of 4096");
    assert_yaml_refused("echo materials:; seq -f '  m%g: {}' 900000", "4,096");
    assert_yaml_refused("echo materials:; seq -f '  m%g: {}' 0 256; echo reactions:; "
                        "seq -f '  - {a: m0, b: m%g, becomes: [keep, empty]}' 256",
                        "limit of 255");
}

TEST(the_size_and_depth_of_yaml) {
    assert_yaml_refused("yes '# 16 bytes long' | head -n 1048577", "limit of 16 MiB");
    assert_yaml_refused("yes [ | head -n 4000000", "limit of 32 levels");
    assert_yaml_refused("echo '- &x [x, x]'; yes -- '- &x [*y, *y, *y]' | head -n 12 | "
                        "sed 's/^/- \\&y [*x, *x, *x]\\n/'",
                        "limit of 16 MiB");
    assert_refused("/dev/zero", "limit of 16 MiB");
}

TEST(the_lua_heap) {
    write_file("hog.lua", "local t = {}\nfor i = 1, 1e9 do t[i] = string.rep('x', 1e5) .. i end");
    assert_yaml_refused("echo 'scripts: [hog.lua]'", "64 MiB");
}

/* Swaps some text in a sound save, and makes its sizes and checksum agree. */
static void write_claim(SiltWorld *world, const char *truth, const char *claim) {
    must_save(world, "claim.silt");
    size_t size, extra = strlen(claim) - strlen(truth);
    char *save = read_file("claim.silt", &size);
    uint8_t *open = save_unpacked((uint8_t *)save, size, &size);
    uint8_t *edited = memcpy(malloc(size + extra), open, size);
    uint8_t *at = memmem(edited, size, truth, strlen(truth));
    assert_non_null(at);
    memmove(at + extra, at, size - (at - edited));
    for (size_t i = 0; claim[i]; i++) at[i] = claim[i];
    uint8_t *packed = save_packed(edited, size + extra, &size);
    assert_true(size < 8192);
    write_bytes("claim.silt", packed, size);
    free(packed);
    free(edited);
    free(open);
    free(save);
}

TEST(a_small_save_that_claims_a_huge_world) {
    static const char *const CLAIMS[][3] = {
        {"[70,20,1]", "[16384,16384,1]", "limit"},
        {"[70,20,1]", "[2147483647,2147483647,1]", "limit"},
        {"[70,20,1]", "[8192,8192,1]", "error: "},
        {"\"shape\":[", "\"shape\":[30000,", "damaged"},
    };
    SiltWorld *world = open_yaml("scene: {size: [70, 20], steps: [fill: {material: sand, rect: [0, "
                                 "17, 9, 3]}, blow: {spread: 1}]}");
    for (size_t i = 0; i < sizeof CLAIMS / sizeof *CLAIMS; i++) {
        write_claim(world, CLAIMS[i][0], CLAIMS[i][1]);
        assert_refused("claim.silt", CLAIMS[i][2]);
    }
    silt_close(world);
}

TEST(a_legal_world_that_does_not_fit_is_an_error) {
    write_file("full.yaml", "scene: {size: [8192, 8192], steps: [fill: {material: lava}]}");
    assert_refused("full.yaml", "memory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_size_of_a_world),
        cmocka_unit_test(materials_and_their_rules),
        cmocka_unit_test(the_size_and_depth_of_yaml),
        cmocka_unit_test(the_lua_heap),
        cmocka_unit_test(a_small_save_that_claims_a_huge_world),
        cmocka_unit_test(a_legal_world_that_does_not_fit_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
