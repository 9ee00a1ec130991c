/* Hands in the volume: the command, and the lines that --hands reads. */
#include <jansson.h>

#include "support/shell.h"
#include "support/volume.h"

#define RUN SILT " run still.yaml --threads 1 --json "

/* A palm 0.2 long. `gap` parts the thumb from the index tip, and `spread` that from the little. */
typedef struct Pose {
    double x, y, size, gap, spread;
} Pose;

static const Pose OPEN = {0.5, 0.7, 1, 0.2, 0.25};

static Pose at(Pose pose, double x, double y) {
    pose.x = x;
    pose.y = y;
    return pose;
}

static void landmark(Pose pose, int index, double place[3]) {
    const double offsets[21][3] = {[9] = {0, -0.2, 0},
                                   [8] = {0, -0.35, 0},
                                   [4] = {-0.6 * pose.gap, -0.35, 0.8 * pose.gap},
                                   [20] = {pose.spread, -0.35, 0}};
    for (int i = 0; i < 3; i++)
        place[i] = (double[]){pose.x, pose.y, 0}[i] + pose.size * offsets[index][i];
}

static void show(SiltWorld *world, size_t count, const Pose *poses) {
    static const char *const NAMES[21] = {
        [0] = "wrist", [4] = "thumb", [8] = "index", [9] = "knuckle", [20] = "little"};
    char text[1024] = "";
    for (size_t h = 0; h < count; h++)
        for (int i = 0; i < 21; i++) {
            double place[3];
            landmark(poses[h], i, place);
            if (NAMES[i])
                sprintf(strchr(text, 0), "%s%s: [%f, %f, %f]%s, ", i ? "" : "{", NAMES[i], place[0],
                        place[1], place[2], i == 20 ? "}" : "");
        }
    command(world, "hands: {aspect: 1, seen: [%s]}", text);
}

static void show_for(SiltWorld *world, int ticks, Pose pose) {
    show(world, 1, &pose);
    run_ticks(world, ticks);
}

TEST(pinch_follows_its_formula_whatever_the_size_of_the_hand) {
    SiltWorld *world = open_still("");
    const double gaps[] = {0, 0.042, 0.105, 0.21, 0.3}, pinches[] = {1, 0.8, 0.5, 0, 0};
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++)
        for (int doublings = -2; doublings <= 1; doublings++) {
            show(world, 0, NULL);
            assert_true(probe_value(world, "volume.pinch") == 0);
            show(world, 1, &(Pose){0.4, 0.8, exp2(doublings), gaps[i], 0.2});
            assert_near(probe_value(world, "volume.pinch"), pinches[i], 1e-4);
        }
    show(world, 0, NULL);
    show_for(world, 1, (Pose){0.5, 0.5, 0, 0, 0});
    assert_true(probe_value(world, "volume.pinch") == 0 && flow_energy(world) == 0);
    silt_close(world);
}

TEST(a_hand_that_appears_jumps_vanishes_or_trades_places_gives_no_kick) {
    SiltWorld *world = open_still("");
    Pose left = at(OPEN, 0.4, 0.7), right = at(OPEN, 0.55, 0.7);
    show_for(world, 3, at(OPEN, 0.2, 0.6));
    show_for(world, 3, at(OPEN, 0.8, 0.9));
    show(world, 0, NULL);
    run_ticks(world, 3);
    show_for(world, 3, at(OPEN, 0.75, 0.9));
    for (int i = 0; i < 3; i++) {
        show(world, 2, (Pose[]){i % 2 ? left : right, i % 2 ? right : left});
        run_ticks(world, 2);
    }
    show_for(world, 3, left);
    assert_true(flow_energy(world) == 0);
    silt_close(world);
}

static double energy_of_sweep(double spread, double step, bool shaking) {
    SiltWorld *world = open_still("");
    for (int i = 0; i < 8; i++)
        show_for(world, 2, (Pose){0.35 + step * (shaking ? i % 2 : i), 0.7, 1, 0.2, spread});
    if (!shaking) assert_true(*face_at(world, 0, 12, 18, 16) > 0);
    double energy = flow_energy(world);
    silt_close(world);
    return energy;
}

TEST(spread_fingers_stir_harder_than_a_fist_and_jitter_hardly_at_all) {
    double fist = energy_of_sweep(0.1, 0.03, false);
    assert_between(energy_of_sweep(0.25, 0.03, false), 2 * fist, INFINITY);
    assert_between(energy_of_sweep(0.25, 0.005, true), 0, 1e-4 * fist);
}

static int tracers_near_the_middle(SiltWorld *world) {
    const float *places = floats_of(world, "tracers");
    int count = 0;
    for (const float *p = places; p < places + 3 * TRACERS; p += 3)
        count += pow(p[0] - 16, 2) + pow(p[1] - 16, 2) + pow(p[2] - 16, 2) < 25;
    return count;
}

TEST(a_tight_pinch_spins_about_the_line_of_sight_and_pulls_inward) {
    SiltWorld *world = open_still("");
    int before = tracers_near_the_middle(world);
    show_for(world, 3, (Pose){0.5, 0.85, 1, 0.21 * (1 - 0.44), 0.2});
    assert_true(flow_energy(world) == 0);
    show(world, 0, NULL);
    show_for(world, 15, (Pose){0.5, 0.85, 1, 0, 0.2});
    /* Clockwise: down on the right, and to the right above. */
    assert_true(*face_at(world, 1, 19, 16, 16) > 0.05 && *face_at(world, 1, 12, 16, 16) < -0.05);
    assert_true(*face_at(world, 0, 16, 12, 16) > 0.05 && *face_at(world, 0, 16, 19, 16) < -0.05);
    assert_between(tracers_near_the_middle(world), 1.5 * before, TRACERS);
    run_ticks(world, 45);
    assert_true(probe_value(world, "volume.pinch") == 0);
    silt_close(world);
}

/* ---- --hands ---- */

/* Lasts for the next few calls. */
static const char *line(double seconds, Pose pose) {
    static char texts[8][2048];
    static int turn;
    char *text = texts[turn++ % 8];
    sprintf(text, "{\"t\": %g, \"aspect\": 1, \"hands\": [[", seconds);
    for (int i = 0; i < 21; i++) {
        double place[3];
        landmark(pose, i, place);
        sprintf(strchr(text, 0), "[%g, %g, %g]%s", place[0], place[1], place[2],
                i < 20 ? ", " : "]]}");
    }
    return text;
}

static void write_scene(void) {
    write_file("still.yaml",
               STILL_MODE "scene: {view: volume, size: [32, 32, 32], params: {volume.mode: "
                          "still, volume.tracers: 50000, camera.yaw: 30}}");
}

typedef struct Report {
    double pinch;
    char hash[32];
} Report;

static Report report_of(Outcome outcome) {
    Report report;
    const char *hash;
    json_t *json = json_loads(outcome.out, 0, NULL);
    assert_int_equal(
        json_unpack(json, "{s:s,s:{s:F}}", "hash", &hash, "probes", "volume.pinch", &report.pinch),
        0);
    snprintf(report.hash, sizeof report.hash, "%s", hash);
    json_decref(json);
    return report;
}

static const Pose PINCHED = {0.5, 0.7, 1, 0.042, 0.25};

TEST(a_run_takes_lines_by_their_time_and_a_save_carries_on_with_them) {
    write_scene();
    write_file("hands.jsonl", "%s\n%s\n%s\n", line(0.05, PINCHED),
               line(0.1, at(PINCHED, 0.55, 0.7)), line(0.133, at(PINCHED, 0.6, 0.7)));
    Outcome early = shell_expect(0, RUN "--hands hands.jsonl --ticks 3");
    assert_contains(early.err, "no line fell within this run");
    assert_true(report_of(early).pinch == 0);
    assert_near(report_of(shell_expect(0, RUN "--hands - --ticks 4 < hands.jsonl")).pinch, 0.8,
                1e-4);

    Report whole = report_of(shell_expect(0, "cat hands.jsonl | " RUN "--hands - --ticks 12"));
    shell_expect(0, RUN "--hands hands.jsonl --ticks 7 --save half.silt");
    assert_string_equal(
        report_of(shell_expect(0, SILT " run half.silt --hands hands.jsonl --ticks 5 --json")).hash,
        whole.hash);
}

/* PINCHED, rolled and then tilted, as a camera of this aspect sees it. */
static void write_turned(const char *said, double aspect, double roll, double tilt) {
    char text[2048] = "";
    for (int i = 0; i < 21; i++) {
        double p[3];
        landmark(at(PINCHED, 0, 0), i, p);
        double x = p[0] * cos(roll) - p[1] * sin(roll), y = p[0] * sin(roll) + p[1] * cos(roll);
        sprintf(strchr(text, 0), "%s[%g, %g, %g]", i ? ", " : "", 0.5 + x,
                0.5 + aspect * (y * cos(tilt) - p[2] * sin(tilt)),
                y * sin(tilt) + p[2] * cos(tilt));
    }
    write_file("turned.jsonl", "{\"t\": 0, %s\"hands\": [[%s]]}\n", said, text);
}

TEST(pinch_is_the_same_however_the_hand_is_turned_in_a_picture_of_any_shape) {
    const char *const said[] = {"", "\"aspect\": 1.77778, ", "\"aspect\": 0.5625, "};
    const double aspects[] = {4.0 / 3, 16.0 / 9, 9.0 / 16};
    const double turns[][2] = {{0, 0}, {M_PI / 2, 0}, {2.2, 0.9}};
    write_scene();
    for (int i = 0; i < 9; i++) {
        write_turned(said[i / 3], aspects[i / 3], turns[i % 3][0], turns[i % 3][1]);
        assert_near(report_of(shell_expect(0, RUN "--hands turned.jsonl --ticks 1")).pinch, 0.8,
                    1e-3);
    }
    write_turned("\"aspect\": \"16:9\", ", 1, 0, 0);
    assert_contains(shell_expect(0, RUN "--hands turned.jsonl --ticks 1").err, "width divided by");
}

TEST(a_bad_line_is_reported_once_and_skipped) {
    write_scene();
    const char *first = line(0, PINCHED), *second = line(0.05, at(PINCHED, 0.55, 0.7));
    write_file("clean.jsonl", "%s\n%s\n", first, second);
    write_file(
        "messy.jsonl",
        "\xEF\xBB\xBF%s\r\n\r\nnonsense\n{\"t\": 0.01, \"hands\": [[[1, 2, 3]]]}\n{\"t\": NaN}\n"
        "{\"hands\": []}\n%s\n%0200000d\n{\"t\": -1, \"hands\": []}\n[\n%s",
        first, line(0.02, at(OPEN, 640, 480)), 7, second);
    Report clean = report_of(shell_expect(0, RUN "--hands clean.jsonl --ticks 6"));
    Outcome messy = shell_expect(0, RUN "--hands messy.jsonl --ticks 6");
    assert_string_equal(report_of(messy).hash, clean.hash);
    assert_string_equal(
        messy.err,
        "messy.jsonl:3: warning: this line is skipped: it is not one whole JSON object\n"
        "messy.jsonl:4: warning: this line is skipped: a hand must be a list of 21 landmarks\n"
        "messy.jsonl:6: warning: this line is skipped: it needs \"t\", a number of seconds\n"
        "messy.jsonl:7: warning: this line is skipped: a landmark is far outside the picture, "
        "which runs from 0 to 1\n"
        "messy.jsonl:8: warning: this line is skipped: it is past the limit of 64 KiB for a line\n"
        "messy.jsonl:9: warning: this line is skipped: its \"t\" is earlier than that of the line "
        "before\n"
        "messy.jsonl: warning: 2 more lines were skipped for the same reasons\n");
}

TEST(hands_that_cannot_be_used_are_refused_before_the_run) {
    write_scene();
    write_file("kept.jsonl", "%s\n", line(0, OPEN));
    assert_contains(shell_expect(1, RUN "--hands missing.jsonl").err, "cannot read missing.jsonl");
    assert_contains(shell_expect(1, RUN "--hands .").err, "directory");
    assert_contains(shell_expect(1, SILT " run blank --hands kept.jsonl").err, "view: volume");
    assert_contains(shell_expect(2, RUN "--hands kept.jsonl --csv kept.jsonl").err, "replaced");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pinch_follows_its_formula_whatever_the_size_of_the_hand),
        cmocka_unit_test(a_hand_that_appears_jumps_vanishes_or_trades_places_gives_no_kick),
        cmocka_unit_test(spread_fingers_stir_harder_than_a_fist_and_jitter_hardly_at_all),
        cmocka_unit_test(a_tight_pinch_spins_about_the_line_of_sight_and_pulls_inward),
        cmocka_unit_test(a_run_takes_lines_by_their_time_and_a_save_carries_on_with_them),
        cmocka_unit_test(pinch_is_the_same_however_the_hand_is_turned_in_a_picture_of_any_shape),
        cmocka_unit_test(a_bad_line_is_reported_once_and_skipped),
        cmocka_unit_test(hands_that_cannot_be_used_are_refused_before_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
