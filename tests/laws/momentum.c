/* Liquids and grains in the side view against measurement and theory, each at several sizes. */
#include "laws/law.h"
#include "support/rest.h"

static const double g = 0.4; /* cells a tick each tick */

enum { SEEDS = 3 /* over which a figure with some chance in it is averaged */ };

static SiltWorld *open_side(int width, int height, int seed) {
    return open_yaml("materials: {grit: {move: powder, density: 1600}}\n"
                     "scene: {size: [%d, %d], seed: %d, systems: [motion, momentum]}",
                     width, height, seed);
}

static void fill(SiltWorld *world, const char *material, int x, int y, int width, int height) {
    command(world, "fill: {material: %s, rect: [%d, %d, %d, %d]}", material, x, y, width, height);
}

static double water_in(SiltWorld *world, int x, int y, int width, int height) {
    return (double)count_in(world, "water", (SiltRect){x, y, width, height});
}

static int tick_of(SiltWorld *world) {
    return (int)silt_state(world)->tick;
}

/* ---- A dam ---- */

static double front_of(SiltWorld *world) {
    const SiltState *state = silt_state(world);
    int x = 0;
    while (x < state->width && water_in(world, x, state->height - 3, 1, 3)) x++;
    return x;
}

/* Martin and Moyce (1952), for a column twice as high as it is wide. */
LAW(dam_front, .title = "A dam's front, against Martin and Moyce", .x_label = "t √(2g / width)",
    .y_label = "Front / width") {
    static const double measured[][2] = {
        {1.997, 2.292}, {2.547, 2.995}, {3.345, 4.134}, {4.034, 4.944}, {5.091, 6.980}};
    for (int width = 20; width <= 80; width *= 2) {
        plot_series(plot, "%d cells wide", width);
        double fronts[5] = {0};
        for (int seed = 0; seed < SEEDS; seed++) {
            SiltWorld *world = open_side(9 * width, 2 * width + 8, seed);
            fill(world, "water", 0, 8, width, 2 * width);
            for (int i = 0; i < 5; i++) {
                double when = measured[i][0] / sqrt(2 * g / width);
                run_ticks(world, (int)when - tick_of(world));
                double before = front_of(world);
                silt_tick(world);
                fronts[i] += (before + (front_of(world) - before) * (when - floor(when))) / SEEDS;
            }
            silt_close(world);
        }
        for (int i = 0; i < 5; i++)
            plot_point(plot, measured[i][0], fronts[i] / width, measured[i][1],
                       0.15 * measured[i][1]);
    }
}

/* ---- Swinging ---- */

static double excess_on_the_left(SiltWorld *world) {
    int half = silt_state(world)->width / 2, height = silt_state(world)->height;
    double sum = 0;
    for (int x = 0; x < 2 * half; x++)
        sum += water_in(world, x, 0, 1, height) * cos(M_PI * (x + 0.5) / (2 * half));
    return sum;
}

/* Plots three whole swings. Then the water must come to rest within a cell of level. */
static void plot_swings(Plot *plot, SiltWorld *world, double period) {
    double last = excess_on_the_left(world), crossed = 0;
    for (int swing = 0; swing <= 3 && tick_of(world) < 4 * period;) {
        silt_tick(world);
        double now = excess_on_the_left(world);
        if (last > 0 && now <= 0) {
            double when = tick_of(world) - now / (now - last);
            if (swing++) plot_point(plot, swing - 1, when - crossed, period, 0.05 * period);
            crossed = when;
        }
        last = now;
    }
    assert_true(crossed > 3 * period);
    long count = count_of(world, "water");
    assert_true(run_until_asleep(world, 3000));
    const SiltState *state = silt_state(world);
    int top = 0;
    while (!water_in(world, 0, top, state->width, 1)) top++;
    assert_int_equal(
        count_in(world, "empty", (SiltRect){0, top + 1, state->width, state->height - top - 1}), 0);
    assert_int_equal(count_of(world, "water"), count);
    silt_close(world);
}

LAW(slosh, .title = "A tank sloshes with the period 2π / √(gk tanh kh)", .x_label = "Swing",
    .y_label = "Period (ticks)") {
    static const int tanks[][3] = {{60, 30, 4}, {120, 40, 6}, {200, 30, 4}};
    for (size_t i = 0; i < sizeof tanks / sizeof *tanks; i++) {
        int width = tanks[i][0], depth = tanks[i][1], rise = tanks[i][2], height = depth + 20;
        plot_series(plot, "%d wide, %d deep", width, depth);
        SiltWorld *world = open_side(width, height, 0);
        for (int x = 0; x < width; x++) {
            int column = depth + (int)lround(rise * cos(M_PI * (x + 0.5) / width));
            fill(world, "water", x, height - column, 1, column);
        }
        double k = M_PI / width;
        plot_swings(plot, world, 2 * M_PI / sqrt(g * k * tanh(k * depth)));
    }
}

LAW(u_tube, .title = "A U-tube swings with the period 2π √(L / 2g)", .x_label = "Swing",
    .y_label = "Period (ticks)") {
    static const int tubes[][3] = {{6, 20, 30}, {10, 30, 60}, {16, 60, 100}};
    for (size_t i = 0; i < sizeof tubes / sizeof *tubes; i++) {
        int bore = tubes[i][0], gap = tubes[i][1], arm = tubes[i][2], rise = arm / 4;
        int width = 2 * bore + gap, height = arm + bore + 2 * rise;
        plot_series(plot, "bore %d, arms %d", bore, arm);
        SiltWorld *world = open_side(width, height, 0);
        fill(world, "water", 0, 3 * rise, width, height - 3 * rise);
        fill(world, "water", 0, rise, bore, 2 * rise);
        fill(world, "wall", bore, 0, gap, height - bore);
        double length = (double)count_of(world, "water") / bore;
        plot_swings(plot, world, 2 * M_PI * sqrt(length / (2 * g)));
    }
}

/* ---- A jet ---- */

LAW(jet, .title = "A jet reaches 2 √(head × drop)", .x_label = "Drop (cells)",
    .y_label = "Reach (cells)") {
    static const int tanks[][2] = {{4, 30}, {5, 75}, {10, 140}};
    enum { WIDE = 100, WALL = 2, LOOKS = 12 };
    for (size_t i = 0; i < sizeof tanks / sizeof *tanks; i++) {
        int hole = tanks[i][0], head = tanks[i][1], width = WIDE + 220, height = head + 72;
        plot_series(plot, "hole %d, head %d", hole, head);
        SiltWorld *world = open_side(width, height, 0);
        fill(world, "water", 0, 0, WIDE, height);
        fill(world, "wall", WIDE, 0, WALL, height);
        fill(world, "empty", WIDE, head - hole / 2, WALL, hole);
        run_ticks(world, 24);
        double reach[3] = {0}, ideal[3] = {0}, seen[3] = {0};
        for (int look = 0; look < LOOKS; look++) {
            silt_tick(world);
            fill(world, "empty", WIDE + WALL, height - 14, width, 14);
            double now = head - (height - water_in(world, 0, 0, WIDE, height) / WIDE);
            for (int j = 0; j < 3; j++) {
                int drop = 12 * (j + 2);
                double cells = 0, moment = 0;
                for (int x = 8; x < width - WIDE - WALL; x++) {
                    double here = water_in(world, WIDE + WALL + x, head + drop - 2, 1, 5);
                    cells += here;
                    moment += here * x;
                }
                seen[j] += cells;
                reach[j] += moment;
                ideal[j] += 2 * sqrt(now * drop) / LOOKS;
            }
        }
        for (int j = 0; j < 3; j++)
            plot_point(plot, 12 * (j + 2), reach[j] / seen[j], ideal[j], 0.2 * ideal[j]);
        silt_close(world);
    }
}

/* ---- An hourglass ---- */

static double grains_in_one_run(int neck, int depth, int seed) {
    enum { WIDTH = 160, BELOW = 100, SETTLING = 40, TIMED = 60 };
    SiltWorld *world = open_side(WIDTH, depth + BELOW, seed);
    fill(world, "grit", 0, 0, WIDTH, depth);
    fill(world, "wall", 0, depth, WIDTH, 2);
    fill(world, "empty", (WIDTH - neck) / 2, depth, neck, 2);
    long before = 0;
    for (int tick = 0; tick < SETTLING + TIMED; tick++) {
        if (tick == SETTLING) before = count_in(world, "grit", (SiltRect){0, 0, WIDTH, depth});
        silt_tick(world);
        fill(world, "empty", 0, depth + BELOW / 2, WIDTH, BELOW / 2);
    }
    double rate =
        (double)(before - count_in(world, "grit", (SiltRect){0, 0, WIDTH, depth})) / TIMED;
    silt_close(world);
    return rate;
}

static double grains_a_tick(int neck, int depth) {
    double sum = 0;
    for (int seed = 0; seed < SEEDS; seed++) sum += grains_in_one_run(neck, depth, seed);
    return sum / SEEDS;
}

/* The law gives the power and not the factor, so each rate is over that at a neck of 8. */
LAW(beverloo, .title = "An hourglass runs as its neck to the power 1.5, at any height",
    .x_label = "Neck (cells)", .y_label = "Rate, over that at a neck of 8 and 120 deep",
    .log_x = true, .log_y = true) {
    double usual = grains_a_tick(8, 120);
    plot_series(plot, "120 deep");
    static const int necks[] = {4, 6, 12, 16};
    double xy = 0, xx = 0, x_sum = 0, y_sum = 0;
    for (int i = 0; i < 4; i++) {
        double rate = grains_a_tick(necks[i], 120) / usual, x = log(necks[i] / 8.0), y = log(rate);
        plot_point(plot, necks[i], rate, exp(1.5 * x), 0.4 * exp(1.5 * x));
        xy += x * y, xx += x * x, x_sum += x, y_sum += y;
    }
    /* By least squares, with the neck of 8 as a fifth point at the origin. */
    double power = (5 * xy - x_sum * y_sum) / (5 * xx - x_sum * x_sum);
    printf("the power is %.2f\n", power);
    assert_near(power, 1.5, 0.3);
    for (int depth = 60; depth <= 240; depth *= 4) {
        plot_series(plot, "%d deep", depth);
        plot_point(plot, 8, grains_a_tick(8, depth) / usual, 1, 0.1);
    }
}
