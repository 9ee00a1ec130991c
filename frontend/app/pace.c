/* The world's clock: ticks at a fixed rate whatever the frame rate. */
#include "app/pace.h"

#include "app/document.h"

enum { FRAMES_A_SECOND = 60 };
static const double FRAME_SECONDS = 1.0 / FRAMES_A_SECOND;
/* A frame this near to a sixtieth counts as one, or jitter would give it no tick and the next two.
 */
static const double JITTER_SECONDS = 0.003;
/* Past these the world slows down, rather than chase a debt that grows with every frame. */
static const double LONGEST_GAP_SECONDS = 0.1, TICKING_BUDGET_SECONDS = 0.02;

enum { SLOWEST_SPEED = -3, FASTEST_SPEED = 4 };

bool has_run_its_ticks(const Pace *pace) {
    return pace->has_limit && pace->ticks_run >= pace->tick_limit;
}

bool is_running(const Pace *pace) {
    return !pace->paused && !pace->held && !has_run_its_ticks(pace);
}

void pace_change_speed(Pace *pace, int doublings) {
    pace->speed = clamp_int(pace->speed + doublings, SLOWEST_SPEED, FASTEST_SPEED);
}

void pace_begin_frame(Pace *pace, double now) {
    pace->gap = now - pace->last;
    pace->last = now;
    pace->done = 0;
    pace->in_frame = pace->was_running && is_running(pace);
    pace->was_running = is_running(pace);
    if (!pace->in_frame) {
        pace->owed = 0;
        pace->rate = 1;
        return;
    }
    bool on_time = fabs(pace->gap - FRAME_SECONDS) < JITTER_SECONDS;
    pace->owed +=
        exp2(pace->speed) * (on_time ? FRAME_SECONDS : fmin(pace->gap, LONGEST_GAP_SECONDS));
}

static void end_frame(Pace *pace) {
    pace->in_frame = false;
    if (pace->gap <= 0) return;
    double reached = pace->done / (pace->gap * exp2(pace->speed));
    pace->rate += (reached - pace->rate) * fmin(1, pace->gap / 2);
}

bool pace_take_tick(Pace *pace, double tick_seconds, double now) {
    if (!pace->in_frame) return false;
    bool due = pace->owed > tick_seconds * 0.999 && is_running(pace);
    bool out_of_time = pace->done > 0 && now - pace->last > TICKING_BUDGET_SECONDS;
    if (due && !out_of_time) {
        pace->owed -= tick_seconds;
        pace->done += tick_seconds;
        return true;
    }
    if (due) pace->owed = 0;
    end_frame(pace);
    return false;
}
