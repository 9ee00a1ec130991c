/* Worlds of air and dye, and their fields as arrays. */
#include "support/air.h"

SiltWorld *open_air(int width, int height, const char *systems, const char *params,
                    const char *more) {
    return open_yaml("scene: {size: [%d, %d], systems: [%s], params: {air.cell: 1, %s}, %s}", width,
                     height, systems, params, more);
}

Array array_of(SiltWorld *world, const char *name) {
    const SiltField *field = silt_find_field(world, name);
    assert_non_null(field);
    return (Array){field->data, field->shape[1], field->shape[0],
                   field->rank > 2 ? field->shape[2] : 1};
}

void load_formula(SiltWorld *world, const char *field, Formula *formula, const void *user) {
    enum { HEADER_BYTES = 118 };
    Array array = array_of(world, field);
    char header[HEADER_BYTES];
    snprintf(header, sizeof header, "{'descr': '<f4', 'fortran_order': False, 'shape': (%d, %d%s)}",
             array.rows, array.columns, array.channels > 1 ? ", 3" : "");
    FILE *file = fopen("formula.npy", "wb");
    assert_non_null(file);
    fprintf(file, "\x93NUMPY%c%c%c%c%-*s\n", 1, 0, HEADER_BYTES, 0, HEADER_BYTES - 1, header);
    for (int y = 0; y < array.rows; y++)
        for (int x = 0; x < array.columns; x++) {
            float value = (float)formula(x, y, user);
            for (int i = 0; i < array.channels; i++) fwrite(&value, sizeof value, 1, file);
        }
    assert_int_equal(fclose(file), 0);
    command(world, "load: {field: %s, file: formula.npy}", field);
}

void spoil(SiltWorld *world, const char *field, int x, int y, float value) {
    Array array = array_of(world, field);
    ((float *)array.values)[((ptrdiff_t)y * array.columns + x) * array.channels] = value;
}

double noise_at(int x, int y, int seed) {
    uint32_t bits = (uint32_t)x * 73856093U ^ (uint32_t)y * 19349663U ^ (uint32_t)seed * 83492791U;
    for (int round = 0; round < 3; round++) bits = (bits ^ bits >> 15) * 2246822519U;
    return bits / 2147483648.0 - 1;
}

/* Unlike fmax(), it keeps a NaN. */
static void take_in(Norms *norms, double value) {
    if (isnan(value) || fabs(value) > norms->largest) norms->largest = fabs(value);
    norms->rms += value * value;
}

Norms norms_of(Array array) {
    Norms norms = {0};
    int count = array.rows * array.columns * array.channels;
    for (int i = 0; i < count; i++) take_in(&norms, array.values[i]);
    return (Norms){norms.largest, sqrt(norms.rms / count)};
}

double largest_wind(SiltWorld *world, SiltRect cells) {
    Array u = array_of(world, "wind_u"), v = array_of(world, "wind_v");
    Norms norms = {0};
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            for (int side = 0; side < 2; side++) {
                take_in(&norms, array_at(u, x + side, y));
                take_in(&norms, array_at(v, x, y + side));
            }
    return norms.largest;
}

Norms divergence_of(SiltWorld *world) {
    Array u = array_of(world, "wind_u"), v = array_of(world, "wind_v");
    Norms norms = {0};
    for (int y = 0; y < u.rows; y++)
        for (int x = 0; x < v.columns; x++)
            take_in(&norms, array_at(u, x + 1, y) - array_at(u, x, y) + array_at(v, x, y + 1) -
                                array_at(v, x, y));
    return (Norms){norms.largest, sqrt(norms.rms / u.rows / v.columns)};
}

void middle_of(SiltWorld *world, const char *material, double *x, double *y) {
    const SiltField *field = silt_find_field(world, "material");
    double id = silt_find_material(world, material), count = (double)count_of(world, material);
    *x = *y = 0;
    for (int row = 0; row < silt_state(world)->height; row++)
        for (int column = 0; column < silt_state(world)->width; column++) {
            if (silt_get(world, field, column, row) != id) continue;
            *x += column / count;
            *y += row / count;
        }
}
