/* `silt run`: a world with no window. */
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "native/export.h"
#include "native/hands.h"
#include "native/progress.h"

typedef struct Run {
    const Options *options;
    SiltWorld *world;
    Progress progress;
    bool names_picture;
    Gif *gif;
    Csv *csv;
    HandFeed *hands;
    uint64_t ticks; /* done in this run */
    double seconds; /* in those ticks alone */
    double heard;   /* when a signal was first noticed */
} Run;

static volatile sig_atomic_t stopped_by;

static void note_signal(int number) {
    stopped_by = number;
}

/* A tick that will not end within this long of a signal is cut short. */
static const double PATIENCE_SECONDS = 1;

static bool should_stop(void *user) {
    Run *run = user;
    if (!stopped_by) return false;
    if (run->heard == 0) run->heard = now();
    return now() > run->heard + PATIENCE_SECONDS;
}

/* The first signal lets the tick end and the files be written; a second ends the program. */
static void catch_signal(int number) {
    struct sigaction action = {.sa_handler = note_signal,
                               .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
}

static bool start_samples(Run *run) {
    const Options *options = run->options;
    Failure failure;
    if (options->gif) {
        run->gif = gif_start(run->world, options->gif, options->scale, options->show,
                             options->every, &failure);
        if (!run->gif) return export_told(false, &failure);
    }
    if (options->csv) {
        run->csv = csv_start(options->csv, options->every, &failure);
        if (!run->csv) return export_told(false, &failure);
    }
    return true;
}

static void sample(const Run *run) {
    if (run->gif) gif_sample(run->gif, run->world);
    if (run->csv) csv_sample(run->csv, run->world);
}

static bool finish_samples(const Run *run) {
    Failure failure;
    bool written = !run->gif || export_told(gif_finish(run->gif, run->world, &failure), &failure);
    if (run->csv) written &= export_told(csv_finish(run->csv, run->world, &failure), &failure);
    return written;
}

static void run_ticks(Run *run) {
    uint64_t wanted = run->options->has_ticks ? run->options->ticks : silt_scene(run->world)->ticks;
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    run->progress = progress_start();
    sample(run);
    while (run->ticks < wanted && !stopped_by) {
        hands_feed(run->hands, run->world);
        double start = now();
        silt_tick(run->world);
        run->seconds += now() - start;
        run->ticks++;
        sample(run);
        progress_show(&run->progress, (double)run->ticks / (double)wanted,
                      "tick %" PRIu64 " of %" PRIu64, run->ticks, wanted);
    }
    progress_clear(&run->progress);
    if (stopped_by)
        fprintf(stderr, "silt: stopped after %" PRIu64 " of %" PRIu64 " ticks\n", run->ticks,
                wanted);
}

static void name_picture(const char *path) {
    char whole[PATH_MAX];
    print_shown(stdout, "Wrote %s\n", realpath(path, whole) ? whole : path);
}

static int run_world(Run *run) {
    const Options *options = run->options;
    int status = export_check_world(run->world, options);
    if (status != STATUS_DONE) return status;
    if (options->record) silt_keep_recording(run->world, NULL);
    if (options->hands && !(run->hands = hands_open(options->hands, run->world, false)))
        return STATUS_FAILED;
    if (!start_samples(run)) {
        finish_samples(run);
        return STATUS_FAILED;
    }
    run_ticks(run);
    bool written = export_last_state(run->world, options);
    written &= finish_samples(run);
    if (options->record) written &= export_work(run->world, options->record, silt_write_recording);
    status = options->stdout_taken ? STATUS_DONE
             : options->json       ? report_in_json(run->world, run->seconds)
                                   : report_in_words(run->world, run->ticks, run->seconds);
    if (written && run->names_picture && !options->stdout_taken) name_picture(options->png);
    return written && silt_error_count(run->world) == 0 ? status : STATUS_FAILED;
}

int run_without_window(const Options *options, bool names_picture) {
    int status = export_check_paths(options);
    if (status != STATUS_DONE) return status;
    Run run = {.options = options, .names_picture = names_picture};
    SiltWorldDesc desc = options->world;
    desc.reporter = progress_reporter(&run.progress);
    desc.stopper = (SiltStopper){should_stop, &run};
    run.world = silt_open(&desc);
    if (!run.world) return STATUS_FAILED;
    status = run_world(&run);
    hands_close(run.hands);
    silt_close(run.world);
    /* Ending by the signal tells a calling script to stop too. */
    if (stopped_by && fflush(stdout) == 0) raise(stopped_by);
    return status;
}

int command_run(const Options *options) {
    return run_without_window(options, false);
}
