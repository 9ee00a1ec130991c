/* Measurements of amounts in the top view. */
#include "support/paper.h"

SiltWorld *open_paper(int width, int height, double cell_mm, const char *systems,
                      const char *rest) {
    return open_yaml("scene: {view: top, size: [%d, %d], cell: %g, systems: [%s]}\n%s", width,
                     height, cell_mm, systems, rest);
}

static const SiltField *field_named(SiltWorld *world, const char *name) {
    const SiltField *field = silt_find_field(world, name);
    assert_non_null(field);
    return field;
}

double total_of(SiltWorld *world, const char *name) {
    const SiltField *field = field_named(world, name);
    double total = 0;
    for (int y = 0; y < silt_state(world)->height; y++)
        for (int x = 0; x < silt_state(world)->width; x++) total += silt_get(world, field, x, y);
    return total;
}

static double amount_within(SiltWorld *world, const char *name, SiltRect rect) {
    int material = silt_find_material(world, name);
    assert_true(material >= 0);
    double total = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            SiltPortion portions[2 * SILT_MAX_PORTIONS];
            size_t count = silt_portions(world, x, y, portions, sizeof portions / sizeof *portions);
            for (size_t i = 0; i < count; i++)
                if (portions[i].material == material) total += portions[i].amount;
        }
    return total;
}

double amount_at(SiltWorld *world, const char *material, int x, int y) {
    return amount_within(world, material, (SiltRect){x, y, 1, 1});
}

double amount_of(SiltWorld *world, const char *material) {
    const SiltState *state = silt_state(world);
    return amount_within(world, material, (SiltRect){0, 0, state->width, state->height});
}

static Footprint measure(SiltWorld *world, const char *name, double above, const bool *only) {
    const SiltField *field = field_named(world, name);
    Footprint print = {.least = INFINITY, .most = -INFINITY};
    double xx = 0, xy = 0, yy = 0;
    for (int y = 0; y < silt_state(world)->height; y++)
        for (int x = 0; x < silt_state(world)->width; x++) {
            double value = silt_get(world, field, x, y);
            print.least = fmin(print.least, value);
            print.most = fmax(print.most, value);
            if (!(value > above) || (only && !only[y * silt_state(world)->width + x])) continue;
            print.area++;
            print.x += x, print.y += y;
            xx += x * x, xy += x * y, yy += y * y;
        }
    if (print.area == 0) return print;
    print.x /= print.area, print.y /= print.area;
    xx = xx / print.area - print.x * print.x;
    xy = xy / print.area - print.x * print.y;
    yy = yy / print.area - print.y * print.y;
    double mean = (xx + yy) / 2, apart = hypot((xx - yy) / 2, xy);
    print.radius = sqrt(print.area / M_PI);
    print.length = 4 * sqrt(mean + apart);
    print.width = 4 * sqrt(fmax(0, mean - apart));
    print.heading = atan2(2 * xy, xx - yy) * 90 / M_PI;
    return print;
}

Footprint footprint_of(SiltWorld *world, const char *name, double above) {
    return measure(world, name, above, NULL);
}

Footprint patch_at(SiltWorld *world, const char *name, double above, int x, int y) {
    const SiltField *field = field_named(world, name);
    int width = silt_state(world)->width, height = silt_state(world)->height, count = 1;
    bool *joined = test_calloc((size_t)width * height, sizeof *joined);
    int *waiting = test_calloc((size_t)width * height, sizeof *waiting);
    waiting[0] = y * width + x;
    joined[waiting[0]] = true;
    while (count > 0) {
        int cell = waiting[--count];
        for (int near = 0; near < 9; near++) {
            x = cell % width + near % 3 - 1, y = cell / width + near / 3 - 1;
            if (x < 0 || y < 0 || x >= width || y >= height || joined[y * width + x] ||
                !(silt_get(world, field, x, y) > above))
                continue;
            joined[waiting[count++] = y * width + x] = true;
        }
    }
    Footprint print = measure(world, name, above, joined);
    test_free(joined);
    test_free(waiting);
    return print;
}

double value_between(SiltWorld *world, const char *name, double x, double y) {
    const SiltField *field = field_named(world, name);
    int left = (int)floor(x), top = (int)floor(y);
    double across = x - left, down = y - top, sum = 0;
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 2; column++)
            sum += silt_get(world, field, left + column, top + row) *
                   (column ? across : 1 - across) * (row ? down : 1 - down);
    return sum;
}

void run_to_rest(SiltWorld *world, int most_ticks) {
    enum { QUIET_TICKS = 8 /* some systems run only now and then */ };
    for (int tick = 0, quiet = 0; quiet < QUIET_TICKS; tick++) {
        if (tick > most_ticks) fail_msg("it is still awake after %d ticks", most_ticks);
        silt_tick(world);
        quiet = silt_awake_tiles(world) ? 0 : quiet + 1;
    }
}
