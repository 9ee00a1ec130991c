/* The dye's probe, and its part of the summary. */
#include <math.h>

#include "dye.h"
#include "silt/sdk/geometry/regions.h"

/* A cell has dye if its brightest channel is above this. */
static const float visible = 0.05F;

enum { RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE, PINK, WHITE, GREY, COLOR_NAMES };

typedef struct Ninth {
    double cells, dyed, speeds;
} Ninth;

typedef struct Census {
    Ninth ninths[THIRDS][THIRDS]; /* down, then across */
    double colors[COLOR_NAMES], dyed;
} Census;

static float brightest(const float *inks) {
    return fmaxf(fmaxf(inks[0], inks[1]), inks[2]);
}

static int color_named(const float *inks) {
    /* The hue, in degrees, at which each name gives way to the next. */
    static const float ends[] = {15, 45, 70, 160, 200, 255, 295, 345};
    static const float palest_colour = 0.2F, darkest_white = 0.6F;
    float most = brightest(inks), range = most - fminf(fminf(inks[0], inks[1]), inks[2]);
    if (range < most * palest_colour) return most < darkest_white ? GREY : WHITE;
    int main = inks[0] == most ? 0 : inks[1] == most ? 1 : 2;
    float lean = (inks[(main + 1) % CHANNELS] - inks[(main + 2) % CHANNELS]) / range;
    float hue = 120 * (float)main + 60 * lean;
    for (int name = RED; name <= PINK; name++)
        if ((hue < 0 ? hue + 360 : hue) < ends[name]) return name;
    return RED;
}

static SiltRect dyed_box(const SiltHost *host, const Dye *dye) {
    bool any = coarse_fits(host, dye->field, AT_CELLS, CHANNELS, dye->cell) &&
               host->in_use(host, dye->field, whole_world(host));
    return any ? coarse_box(host, dye->field, all_dye(dye), visible) : (SiltRect){0};
}

static double dyed_share(const SiltHost *host, void *state) {
    const Dye *dye = state;
    SiltRect box = dyed_box(host, dye), whole = all_dye(dye);
    double dyed = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            dyed += brightest(coarse_at(dye->field, x, y)) > visible;
    return box.width ? dyed / whole.width / whole.height : 0;
}

bool dye_declare_probes(const SiltHost *host) {
    static const SiltProbeDesc share = {
        "share", "The share of air cells whose brightest dye is above 0.05.", NULL, dyed_share};
    return host->probe(host, &share);
}

static Census take_census(const SiltHost *host, const Dye *dye) {
    Census census = {0};
    SiltRect whole = all_dye(dye);
    bool windy = wind_is_ready(host, &dye->wind);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++) {
            Ninth *ninth = &census.ninths[third_of(y, whole.height)][third_of(x, whole.width)];
            const float *inks = coarse_at(dye->field, x, y);
            Velocity wind = windy ? wind_in(&dye->wind, x, y) : (Velocity){0};
            ninth->cells++;
            ninth->speeds += sqrt((double)wind.x * wind.x + (double)wind.y * wind.y);
            if (!(brightest(inks) > visible)) continue;
            ninth->dyed++;
            census.dyed++;
            census.colors[color_named(inks)]++;
        }
    return census;
}

static void print_sentence(const SiltHost *host, const Dye *dye, const Census *census,
                           const SiltWriter *writer) {
    static const char *const names[COLOR_NAMES] = {"red",  "orange", "yellow", "green", "cyan",
                                                   "blue", "purple", "pink",   "white", "grey"};
    int color = 0, across = 0, down = 0;
    for (int i = 1; i < COLOR_NAMES; i++)
        if (census->colors[i] > census->colors[color]) color = i;
    for (int y = 0; y < THIRDS; y++)
        for (int x = 0; x < THIRDS; x++)
            if (census->ninths[y][x].dyed > census->ninths[down][across].dyed) across = x, down = y;
    SiltRect whole = all_dye(dye);
    int percent = (int)(100 * census->dyed / whole.width / whole.height + 0.5);
    host->print(writer, "Dye covers %s%d%% of %d by %d cells, most of all at the %s. ",
                percent ? "" : "under ", percent ? percent : 1, whole.width, whole.height,
                ninth_name(across, down));
    host->print(writer, "Its commonest colour is %s.\n", names[color]);
}

static void print_table(const SiltHost *host, const Census *census, const SiltWriter *writer) {
    static const char *const rows[THIRDS] = {"Top:   ", "Middle:", "Bottom:"};
    host->print(writer, "Share with dye and mean speed, at the left, centre and right:\n");
    for (int y = 0; y < THIRDS; y++) {
        host->print(writer, "%s", rows[y]);
        for (int x = 0; x < THIRDS; x++) {
            const Ninth *ninth = &census->ninths[y][x];
            double cells = fmax(ninth->cells, 1);
            int hundredths = (int)(fmin(ninth->speeds / cells, 1e6) * 100 + 0.5);
            host->print(writer, " %3d%% %d.%02d%s", (int)(100 * ninth->dyed / cells + 0.5),
                        hundredths / 100, hundredths % 100, x + 1 < THIRDS ? " |" : "\n");
        }
    }
}

/* A world that has never had dye has nothing to say of it. */
void summarise_dye(const SiltHost *host, void *state, const SiltWriter *writer) {
    const Dye *dye = state;
    if (!dyed_box(host, dye).width) {
        if (dye->splashes) host->print(writer, "No dye is left.\n");
        return;
    }
    Census census = take_census(host, dye);
    print_sentence(host, dye, &census, writer);
    print_table(host, &census, writer);
}
