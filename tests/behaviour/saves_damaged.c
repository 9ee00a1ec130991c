/* Cut, damaged and lying saves are refused, and a save that fails leaves the old file whole. */
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xxhash.h>
#include <zstd.h>

#include "support/keeping.h"

/* From docs/saves.md. */
enum { VERSION_AT = 8, MANIFEST_AT = 16, PART_HEADER = 16, CHECKSUM = 8, ROOM = 1 << 16 };
enum { UNTRACEABLE = 77 };

static char *good;
static size_t good_size;

static int make_good_save(void **unused) {
    SiltWorld *world = must_open(
        (SiltWorldDesc){.scene = yaml_source("scene: {size: [70, 20], steps: [{fill: {material: "
                                             "sand, rect: [0, 17, 9, 3]}}, {at: 9, clear: {}}]}"),
                        .plugins = KEEPSAKE_PLUGIN,
                        .plugin_count = 1});
    run_ticks(world, 2);
    must_save(world, "good.silt");
    silt_close(world);
    good = read_file("good.silt", &good_size);
    return 0;
}

static int free_good_save(void **unused) {
    free(good);
    return 0;
}

static const char *refused(const char *bytes, size_t size) {
    assert_null(try_open((SiltWorldDesc){
        .scene = {"bad.silt", bytes, size}, .plugins = KEEPSAKE_PLUGIN, .plugin_count = 1}));
    assert_contains(reported(), "bad.silt");
    return reported();
}

static void put_number(char *at, uint64_t number) {
    for (int i = 0; i < 8; i++) at[i] = (char)(number >> 8 * i);
}

static uint64_t number_at(const char *at) {
    uint64_t number = 0;
    for (int i = 0; i < 8; i++) number |= (uint64_t)(uint8_t)at[i] << 8 * i;
    return number;
}

static const char *refused_with_checksum(char *bytes, size_t size) {
    put_number(bytes + size - CHECKSUM, XXH3_64bits(bytes, size - CHECKSUM));
    return refused(bytes, size);
}

/* Swaps some text in the manifest, and makes the rest of the file agree. */
static const char *refused_lie(const char *truth, const char *lie) {
    static char manifest[ROOM], edited[ROOM], bytes[ROOM];
    size_t first = MANIFEST_AT + PART_HEADER, stored = number_at(good + MANIFEST_AT + 8);
    manifest[ZSTD_decompress(manifest, ROOM - 1, good + first, stored)] = '\0';
    assert_contains(manifest, truth);
    const char *at = strstr(manifest, truth);
    int size =
        snprintf(edited, ROOM, "%.*s%s%s", (int)(at - manifest), manifest, lie, at + strlen(truth));
    size_t packed = ZSTD_compress(bytes + first, ROOM / 2, edited, size, 1);
    memcpy(bytes, good, MANIFEST_AT);
    put_number(bytes + MANIFEST_AT, size);
    put_number(bytes + MANIFEST_AT + 8, packed);
    memcpy(bytes + first + packed, good + first + stored, good_size - first - stored);
    return refused_with_checksum(bytes, good_size - stored + packed);
}

TEST(a_save_cut_at_any_length_is_refused) {
    for (size_t size = 0; size < good_size; size++)
        assert_contains(refused(good, size), "cut short");
}

TEST(a_change_to_any_byte_is_noticed) {
    for (size_t at = 0; at < good_size; at++) {
        good[at] = (char)(good[at] ^ 1 << at % 8);
        assert_contains(refused(good, good_size), "damaged");
        good[at] = (char)(good[at] ^ 1 << at % 8);
    }
}

TEST(a_newer_format_asks_for_a_newer_silt) {
    static char bytes[ROOM];
    memcpy(bytes, good, good_size);
    bytes[VERSION_AT] = 99;
    assert_contains(refused_with_checksum(bytes, good_size), "format version 99");
}

TEST(a_part_that_claims_a_terabyte_is_refused) {
    static char bytes[ROOM];
    for (size_t at = MANIFEST_AT; at < good_size - CHECKSUM;
         at += PART_HEADER + number_at(good + at + 8))
        for (size_t half = 0; half < PART_HEADER; half += 8) {
            memcpy(bytes, good, good_size);
            put_number(bytes + at + half, (uint64_t)1 << 40);
            assert_contains(refused_with_checksum(bytes, good_size), "damaged");
        }
}

TEST(a_manifest_that_lies_is_refused) {
    assert_contains(refused_lie("[70,20,1]", "[16384,16384,1]"), "past the limit");
    assert_contains(refused_lie("[70,20,1]", "[2147483647,2147483647,9]"), "past the limit");
    assert_contains(refused_lie("\"substeps\":\"1\"", "\"substeps\":\"1000000\""), "substeps");
    assert_contains(refused_lie("clear", "erase"), "erase");
    const char *const lies[][2] = {
        {"[70,20,1]", "[8192,8192,1]"},
        {"[70,20,1]", "[63,20,1]"},
        {"[70,20,1]", "[-70,20,1]"},
        {"\"side\"", "\"slant\""},
        {"\"tick\":2", "\"tick\":-2"},
        {"[[0,", "[[70000,"},
        {"\"base:sand\"", "7"},
        {"\"values\":1", "\"values\":999,\"x\":1"},
        {"\"fallback\":0", "\"fallback\":4096"},
        {"\"shape\":[2,2]", "\"shape\":[99999,99999]"},
        {"\"shape\":[2,2]", "\"shape\":[2,3]"},
        {"\"state\"", "\"estate\""},
        {"{", "["},
    };
    for (size_t i = 0; i < sizeof lies / sizeof *lies; i++)
        assert_contains(refused_lie(lies[i][0], lies[i][1]), "damaged");
}

TEST(a_save_that_runs_out_of_room_leaves_the_old_file_whole) {
    remove_tree("disk");
    write_bytes("disk/world.silt", good, good_size);
    SiltWorld *world = open_yaml("%s", BUSY_SCENE);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){512, usual.rlim_max});
    bool saved = silt_save(world, "disk/world.silt");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(reported(), "disk/world.silt: error: cannot write");
    assert_string_equal(shell_expect(0, "cmp disk/world.silt good.silt && ls -A disk").out,
                        "world.silt\n");
    assert_false(silt_save(world, "disk/absent/world.silt"));
    assert_false(silt_save(world, "disk"));
    silt_close(world);
}

/* Runs a save in a child, and kills it as it enters or leaves its nth system call. False if the
 * save ended first. */
static bool killed_in_save(SiltWorld *world, int stops) {
    pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0 || raise(SIGSTOP) != 0) _exit(UNTRACEABLE);
        _exit(!silt_save(world, "disk/world.silt"));
    }
    int status = 0;
    while (waitpid(child, &status, 0) == child && WIFSTOPPED(status))
        if (stops-- > 0) ptrace(PTRACE_SYSCALL, child, NULL, NULL);
        else kill(child, SIGKILL);
    if (WIFEXITED(status) && WEXITSTATUS(status) == UNTRACEABLE) skip();
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

TEST(a_kill_at_any_moment_of_a_save_leaves_the_old_file_or_the_new) {
    SiltWorld *world = open_yaml("%s", BUSY_SCENE);
    must_save(world, "new.silt");
    size_t new_size, size;
    char *new = read_file("new.silt", &new_size);
    int olds = 0, news = 0;
    for (bool killed = true; killed;) {
        remove_tree("disk");
        write_bytes("disk/world.silt", good, good_size);
        killed = killed_in_save(world, olds + news);
        char *left = read_file("disk/world.silt", &size);
        if (killed && size == good_size && memcmp(left, good, size) == 0) olds++;
        else if (size == new_size && memcmp(left, new, size) == 0) news++;
        else fail_msg("the file is neither after %d stops", olds + news);
        free(left);
    }
    assert_true(olds > 4 && news > 1);
    free(new);
    silt_close(world);
}

TEST(saving_through_a_link_keeps_the_link_and_the_permissions) {
    remove_tree("links");
    write_file("links/real.silt", "old");
    assert_int_equal(chmod("links/real.silt", 0600) | symlink("real.silt", "links/link.silt"), 0);
    SiltWorld *world = open_yaml("%s", BUSY_SCENE);
    must_save(world, "links/link.silt");
    silt_close(world);
    struct stat link, real;
    assert_int_equal(lstat("links/link.silt", &link) | stat("links/real.silt", &real), 0);
    assert_true(S_ISLNK(link.st_mode));
    assert_int_equal(real.st_mode & 0777, 0600);
    silt_close(open_path("links/real.silt"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_cut_at_any_length_is_refused),
        cmocka_unit_test(a_change_to_any_byte_is_noticed),
        cmocka_unit_test(a_newer_format_asks_for_a_newer_silt),
        cmocka_unit_test(a_part_that_claims_a_terabyte_is_refused),
        cmocka_unit_test(a_manifest_that_lies_is_refused),
        cmocka_unit_test(a_save_that_runs_out_of_room_leaves_the_old_file_whole),
        cmocka_unit_test(a_kill_at_any_moment_of_a_save_leaves_the_old_file_or_the_new),
        cmocka_unit_test(saving_through_a_link_keeps_the_link_and_the_permissions),
    };
    return cmocka_run_group_tests(tests, make_good_save, free_good_save);
}
