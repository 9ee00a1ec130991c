/* The `picture` command, which turns a PNG into matter. */
#include <math.h>
#include <png.h>
#include <stdlib.h>

#include "modules/render/painter.h"
#include "modules/render/png_file.h"
#include "modules/save/save.h"
#include "world/commands.h"

enum { HALF_OPAQUE = 128, MEMO_BITS = 12 };
enum { FILE_NAME, LEGEND, TOLERANCE, AMONG, ORIGIN, SIZE, FIT };

static const SiltKeyDesc a_color = {.name = "color", .type = SILT_COLOR};
static const SiltKeyDesc a_material = {.name = "material", .type = SILT_MATERIAL};
static const SiltKeyDesc a_length = {.name = "length", .type = SILT_LENGTH};
static const SiltKeyDesc picture_arguments[] = {
    [FILE_NAME] = {.name = "file", .type = SILT_PATH, .required = true, .help = "A PNG file."},
    [LEGEND] = {.name = "legend",
                .type = SILT_MAP,
                .key = &a_color,
                .item = &a_material,
                .max = SILT_MAX_MATERIALS,
                .help = "The material for each colour; without it, the one that looks most alike."},
    [TOLERANCE] = {.name = "tolerance",
                   .max = 255,
                   .fallback = 24,
                   .help = "How far a pixel may be from a legend's colour; others are left alone."},
    [AMONG] = {.name = "among",
               .type = SILT_SELECTOR,
               .help = "Without a legend: the materials to choose from, besides empty."},
    [ORIGIN] = {.name = "origin",
                .type = SILT_LIST,
                .item = &a_length,
                .min = 2,
                .max = 2,
                .help = "Where its top left corner goes: [x, y]."},
    [SIZE] = {.name = "size",
              .type = SILT_LIST,
              .item = &a_length,
              .min = 2,
              .max = 2,
              .help = "Stretches it to [width, height]; otherwise a pixel is a cell."},
    [FIT] = {.name = "fit",
             .type = SILT_FLAG,
             .help = "Keeps its shape and centres it in `size`, or in the rest of the world."},
    {0},
};

typedef struct Swatch {
    uint32_t color;
    SiltMaterial material;
} Swatch;

typedef struct Import {
    Bitmap image;
    Swatch swatches[SILT_MAX_MATERIALS];
    size_t swatch_count;
    double reach;                /* squared: a pixel further from every swatch is left alone */
    Swatch memo[1 << MEMO_BITS]; /* recent answers; their colours have OPAQUE set */
} Import;

typedef struct Box {
    double x, y, width, height;
} Box;

/* Squared, with green counting most and blue least, as for the eye. */
static double distance(uint32_t first, uint32_t second) {
    static const int ninths[] = {2, 4, 3};
    int sum = 0;
    for (int c = 0; c < 3; c++) {
        int difference = channel_of(first, c) - channel_of(second, c);
        sum += ninths[c] * difference * difference;
    }
    return sum / 9.0;
}

static SiltMaterial nearest(Import *import, uint32_t color) {
    Swatch *memo = &import->memo[silt_mix(color) >> (64 - MEMO_BITS)];
    if (memo->color == (color | OPAQUE)) return memo->material;
    *memo = (Swatch){color | OPAQUE, SILT_KEEP};
    double best = INFINITY;
    for (size_t i = 0; i < import->swatch_count; i++) {
        double apart = distance(color, import->swatches[i].color);
        if (apart >= best || apart > import->reach) continue;
        best = apart;
        memo->material = import->swatches[i].material;
    }
    return memo->material;
}

static void choose_swatches(const SiltWorld *world, const SiltValue *arguments, Import *import) {
    const SiltValue *legend = arguments->items[LEGEND], *among = arguments->items[AMONG];
    double tolerance = arguments->items[TOLERANCE]->number;
    import->reach = legend->given ? tolerance * tolerance : INFINITY;
    for (size_t i = 0; i < legend->count; i++)
        import->swatches[import->swatch_count++] =
            (Swatch){(uint32_t)legend->items[i]->key->number, legend->items[i]->material};
    for (SiltMaterial id = 0; !legend->given && id < world->state.material_count; id++)
        if (id == SILT_EMPTY || !among->given || silt_selects(among, id))
            import->swatches[import->swatch_count++] = (Swatch){inks_average(world, id), id};
}

static bool refuse(const SiltHost *host, const SiltValue *file, const char *reason) {
    host->report(host, SILT_ERROR, file->place, "cannot read \"%s\" as a PNG picture: %s",
                 file->text, reason);
    return false;
}

static bool read_pixels(const SiltHost *host, const SiltValue *file, Bitmap *image) {
    size_t size;
    const void *bytes = files_read(world_of(host), file, &size);
    return bytes && (bitmap_from_png(image, bytes, size) || refuse(host, file, image->fault));
}

/* False for a pixel that is mostly transparent. */
static bool color_at(const Bitmap *image, size_t index, uint32_t *color) {
    const uint8_t *pixel = &image->pixels[index * BITMAP_CHANNELS];
    *color = (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
    return pixel[3] >= HALF_OPAQUE;
}

static bool legend_matches(const SiltHost *host, const SiltValue *arguments, Import *import) {
    const SiltValue *legend = arguments->items[LEGEND], *file = arguments->items[FILE_NAME];
    const Bitmap *image = &import->image;
    uint32_t color, closest = 0;
    double least = INFINITY;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++)
        if (color_at(image, i, &color) && nearest(import, color) != SILT_KEEP) return true;
    /* The memo now holds a sample of the picture's colours. */
    for (size_t i = 0; i < 1 << MEMO_BITS; i++)
        for (size_t k = 0; import->memo[i].color && k < import->swatch_count; k++) {
            double apart = distance(import->memo[i].color, import->swatches[k].color);
            if (apart < least) closest = import->memo[i].color & ~OPAQUE;
            least = fmin(least, apart);
        }
    if (isinf(least))
        host->report(host, SILT_ERROR, legend->place, "the legend matches no pixel of \"%s\": %s",
                     file->text, legend->count ? "all are transparent" : "it has no colours");
    else
        host->report(host, SILT_ERROR, legend->place,
                     "the legend matches no pixel of \"%s\": it has \"#%06x\", for one, which "
                     "would need a `tolerance` of %.0f",
                     file->text, closest, ceil(sqrt(least)));
    return false;
}

static double length_or(const SiltValue *pair, size_t axis, int side, double fallback) {
    if (!pair->given) return fallback;
    const SiltValue *length = pair->items[axis];
    return floor((length->percent ? length->number * side / 100 : length->number) + 0.5);
}

static Box place(const SiltState *world, const SiltValue *arguments, const Bitmap *image) {
    const SiltValue *origin = arguments->items[ORIGIN], *size = arguments->items[SIZE];
    bool fit = arguments->items[FIT]->number != 0;
    Box box = {length_or(origin, 0, world->width, 0), length_or(origin, 1, world->height, 0), 0, 0};
    box.width = length_or(size, 0, world->width, fit ? world->width - box.x : image->width);
    box.height = length_or(size, 1, world->height, fit ? world->height - box.y : image->height);
    if (!fit || box.width < 1 || box.height < 1) return box;
    double scale = fmin(box.width / image->width, box.height / image->height);
    double width = fmax(1, floor(image->width * scale + 0.5));
    double height = fmax(1, floor(image->height * scale + 0.5));
    return (Box){box.x + floor((box.width - width) / 2), box.y + floor((box.height - height) / 2),
                 width, height};
}

static int clip(double value, int side) {
    return (int)fmin(fmax(value, 0), side);
}

static size_t pixel_under(int cell, double start, double length, uint32_t pixels) {
    return (size_t)clip((cell + 0.5 - start) * pixels / length, (int)pixels - 1);
}

static void lay_matter(const SiltHost *host, Import *import, Box box) {
    const Bitmap *image = &import->image;
    int left = clip(box.x, host->world->width), right = clip(box.x + box.width, host->world->width);
    int bottom = clip(box.y + box.height, host->world->height);
    for (int y = clip(box.y, host->world->height); y < bottom; y++) {
        size_t row = pixel_under(y, box.y, box.height, image->height) * image->width;
        for (int x = left; x < right; x++) {
            uint32_t color;
            if (color_at(image, row + pixel_under(x, box.x, box.width, image->width), &color))
                place_plainly(host, (SiltPoint){x, y}, nearest(import, color));
        }
    }
}

static bool check_picture(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltValue *size = arguments->items[SIZE], *among = arguments->items[AMONG];
    if (size->given && (size->items[0]->number <= 0 || size->items[1]->number <= 0)) {
        host->report(host, SILT_ERROR, size->place, "a picture's width and height must be above 0");
        return false;
    }
    if (among->given && arguments->items[LEGEND]->given) {
        host->report(host, SILT_ERROR, among->place, "give `legend` or `among`, but not both");
        return false;
    }
    return true;
}

static bool run_picture(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)state;
    const SiltValue *file = arguments->items[FILE_NAME];
    Import *import = calloc(1, sizeof *import);
    if (!import) return refuse(host, file, "there is not enough memory");
    choose_swatches(world_of(host), arguments, import);
    bool read = read_pixels(host, file, &import->image) &&
                (!arguments->items[LEGEND]->given || legend_matches(host, arguments, import));
    if (read) lay_matter(host, import, place(host->world, arguments, &import->image));
    free(import->image.pixels);
    free(import);
    return read;
}

static const FileFormat png_format = {"a PNG picture", "\x89PNG\r\n\x1A\n"};

static double pixels_in(const Blob *file) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_BYTES = 24 };
    if (file->size < HEADER_BYTES ||
        memcmp(file->bytes, png_format.magic, strlen(png_format.magic)) != 0)
        return 0;
    double pixels =
        (double)png_get_uint_32(file->bytes + WIDTH_AT) * png_get_uint_32(file->bytes + HEIGHT_AT);
    return pixels <= SILT_MAX_CELLS ? pixels : 0; /* a larger one is never decoded */
}

static double picture_cost(SiltWorld *world, const SiltValue *arguments) {
    const Attachment *file = files_get(&world->save->files, arguments->items[FILE_NAME]);
    return world_cell_count(world) + (file ? pixels_in(file->blob) : 0);
}

bool import_declare(const SiltHost *core) {
    static const SiltCommandDesc desc = {.name = "picture",
                                         .help = "Turns a PNG picture into matter.",
                                         .arguments = picture_arguments,
                                         .check = check_picture,
                                         .run = run_picture};
    if (!core->command(core, &desc)) return false;
    Command *command = registry_find_command(&world_of(core)->registry, desc.name);
    command->cost = picture_cost;
    command->file_format = &png_format;
    return true;
}
