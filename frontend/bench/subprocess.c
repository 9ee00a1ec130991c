/* Measurements made in other processes: the engine's, and the yardstick's. */
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"
#include "native/print_json.h"

/* The quick height takes a sixteenth of the time, at much the same cost for each cell. */
#define SIDE "1024"
#define QUICK_HEIGHT "256"
enum { CELLS = 1024 * 1024 };

/* Forks. The child gets 0, and its stdout is the parent's `from_child`. */
static pid_t start_child(FILE **from_child) {
    int ends[2];
    fflush(NULL);
    if (pipe(ends) != 0) return -1;
    pid_t child = fork();
    if (child == 0) dup2(ends[1], STDOUT_FILENO);
    close(ends[1]);
    *from_child = child > 0 ? fdopen(ends[0], "r") : NULL;
    if (!*from_child) close(ends[0]);
    return child;
}

/* The child prints one JSON object, of which this gives one number. */
static double collect(pid_t child, FILE *from_child, const char *name) {
    if (child < 0) {
        failed("cannot start a process: %s", strerror(errno));
        return NAN;
    }
    json_t *answer = from_child ? json_loadf(from_child, 0, NULL) : NULL;
    const json_t *member = json_object_get(answer, name);
    double figure = json_is_number(member) ? json_number_value(member) : NAN;
    json_decref(answer);
    if (from_child) fclose(from_child);
    int status;
    if (waitpid(child, &status, 0) == child && WIFSIGNALED(status))
        failed("a measurement ended with: %s", strsignal(WTERMSIG(status)));
    return figure;
}

double measure_in_subprocess(const Benchmark *benchmark, const SiltWorldDesc *desc) {
    FILE *from_child = NULL;
    pid_t child = start_child(&from_child);
    if (child != 0) return collect(child, from_child, "figure");
    print_json(json_pack("{so}", "figure", json_figure(benchmark->measure(benchmark, desc))));
    fflush(stdout);
    _exit(STATUS_DONE);
}

double yardstick_seconds(const char *scene, bool quick) {
    char program[PATH_MAX];
    if (!bundled_path(program, "../../lib/silt/yardstick")) return NAN;
    FILE *from_child = NULL;
    pid_t child = start_child(&from_child);
    if (child != 0) return collect(child, from_child, "ns_per_cell") * 1e-9 * CELLS;
    execl(program, "yardstick", scene, SIDE, quick ? QUICK_HEIGHT : SIDE, (char *)NULL);
    _exit(failed("cannot run %s: %s", program, strerror(errno)));
}
