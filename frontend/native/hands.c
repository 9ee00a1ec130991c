/* Follows a stream of landmarks, by the world's clock or as they come. */
#include "native/hands.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/basics.h"
#include "native/console.h"
#include "native/hands_command.h"

/* A live stream that never pauses gets no more than this many readings between two ticks. */
enum { MOST_LIVE_READS = 4, MOST_FAULTS = 16 };
/* Times are written to the millisecond, so one this near to a tick belongs to it. */
static const double NEARLY_SECONDS = 0.001;
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

struct HandFeed {
    const char *name;
    int descriptor;
    bool live, ended;
    int reads_left;

    char bytes[2 * LONGEST_HANDS_LINE];
    size_t start, end;
    bool overlong; /* the rest of a line that has been reported is being dropped */
    uint64_t line;

    const char *faults[MOST_FAULTS]; /* those that have been reported */
    uint64_t unreported;

    Landmarks next;
    bool has_next, has_time, any_due, any_used;
    double last_seconds;
};

/* Each kind of fault is told of once, so that a tracker gone wrong does not flood the terminal. */
static void skip_line(HandFeed *feed, const char *fault) {
    size_t i = 0;
    while (i < MOST_FAULTS && feed->faults[i] && feed->faults[i] != fault) i++;
    if (i == MOST_FAULTS || feed->faults[i]) {
        feed->unreported++;
        return;
    }
    feed->faults[i] = fault;
    fprintf(stderr, "%s:%" PRIu64 ": warning: this line is skipped: %s\n", feed->name, feed->line,
            fault);
}

/* False if there is no more for now. A signal ends any waiting. */
static bool read_more(HandFeed *feed) {
    if (feed->ended || (feed->live && feed->reads_left-- <= 0) ||
        poll(&(struct pollfd){feed->descriptor, POLLIN, 0}, 1, feed->live ? 0 : -1) <= 0)
        return false;
    memmove(feed->bytes, feed->bytes + feed->start, feed->end - feed->start);
    feed->end -= feed->start;
    feed->start = 0;
    ssize_t size = read(feed->descriptor, feed->bytes + feed->end, LONGEST_HANDS_LINE - 1);
    if (size < 0 && (errno == EAGAIN || errno == EINTR)) return !feed->live;
    if (size < 0) fprintf(stderr, "%s: warning: cannot read on: %s\n", feed->name, strerror(errno));
    feed->ended = size <= 0;
    if (feed->ended) feed->bytes[feed->end++] = '\n';
    else feed->end += (size_t)size;
    return true;
}

/* A line that is too long is given as far as it has come, and the rest is dropped. */
static bool take_line(HandFeed *feed, const char **line, size_t *size) {
    for (;;) {
        *line = feed->bytes + feed->start;
        size_t held = feed->end - feed->start;
        const char *end = memchr(*line, '\n', held);
        if (!end && held <= LONGEST_HANDS_LINE) {
            if (!read_more(feed)) return false;
            continue;
        }
        *size = end ? (size_t)(end - *line) : held;
        feed->start += *size + (end != NULL);
        bool dropped = feed->overlong;
        feed->overlong = !end;
        if (!dropped) return true;
    }
}

static bool is_blank(const char *line, size_t size) {
    while (size > 0 && isspace((unsigned char)line[size - 1])) size--;
    return size == 0;
}

/* Reads on to the next good line, if there is one yet. */
static bool read_next(HandFeed *feed) {
    const char *line;
    size_t size, mark = strlen(BYTE_ORDER_MARK);
    while (!feed->has_next && take_line(feed, &line, &size)) {
        size_t skipped = size >= mark && memcmp(line, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
        feed->line++;
        if (is_blank(line + skipped, size - skipped)) continue;
        const char *fault = landmarks_parse(line + skipped, size - skipped, &feed->next);
        if (!fault && !feed->live && feed->has_time && feed->next.seconds < feed->last_seconds)
            fault = "its \"t\" is earlier than that of the line before";
        if (fault) skip_line(feed, fault);
        else feed->last_seconds = feed->next.seconds;
        feed->has_next = !fault;
        feed->has_time |= !fault;
    }
    return feed->has_next;
}

void hands_drain(HandFeed *feed) {
    if (!feed || !feed->live) return;
    feed->reads_left = MOST_LIVE_READS;
    while (read_next(feed)) feed->has_next = false;
}

/* A line belongs to the first tick that starts at or after its time. So a run that is saved and
 * carried on with the same file passes over just those that it has had. */
void hands_feed(HandFeed *feed, SiltWorld *world) {
    if (!feed) return;
    double rate = silt_find_param(world, "tick_rate")->value,
           tick = (double)silt_state(world)->tick;
    Landmarks newest = {0};
    bool any = false;
    feed->reads_left = MOST_LIVE_READS;
    while (read_next(feed)) {
        double due = fmax(0, ceil((feed->next.seconds - NEARLY_SECONDS) * rate));
        if (!feed->live && due > tick) break;
        feed->has_next = false;
        if (!feed->live && due < tick) continue;
        newest = feed->next;
        any = true;
    }
    feed->any_due = true;
    feed->any_used |= any;
    if (any && world_takes_hands(world)) landmarks_send(world, &newest);
}

HandFeed *hands_open(const char *path, const SiltWorld *world, bool may_be_live) {
    if (!world_takes_hands(world)) {
        failed("--hands needs a scene with `view: volume`, such as ink");
        return NULL;
    }
    bool is_stdin = strcmp(path, "-") == 0;
    int descriptor = is_stdin ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat facts = {0};
    bool readable = descriptor >= 0 && fstat(descriptor, &facts) == 0 && !S_ISDIR(facts.st_mode);
    HandFeed *feed = readable ? calloc(1, sizeof *feed) : NULL;
    if (!feed) {
        failed("cannot read %s: %s", path, strerror(S_ISDIR(facts.st_mode) ? EISDIR : errno));
        if (descriptor >= 0) close(descriptor);
        return NULL;
    }
    feed->name = is_stdin ? "stdin" : path;
    feed->descriptor = descriptor;
    feed->live = may_be_live && !S_ISREG(facts.st_mode);
    return feed;
}

void hands_close(HandFeed *feed) {
    if (!feed) return;
    if (feed->unreported)
        fprintf(stderr, "%s: warning: %" PRIu64 " more line%s skipped for the same reasons\n",
                feed->name, feed->unreported, feed->unreported == 1 ? " was" : "s were");
    if (!feed->live && feed->any_due && !feed->any_used && feed->has_time)
        fprintf(stderr,
                "%s: warning: no line fell within this run; \"t\" counts seconds from tick 0, and "
                "the last one read is %g\n",
                feed->name, feed->last_seconds);
    close(feed->descriptor);
    free(feed);
}
