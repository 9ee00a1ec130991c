/* Reads NumPy's .npy arrays. */
#ifndef SILT_NPY_H
#define SILT_NPY_H

#include <stdbool.h>
#include <stddef.h>

enum { NPY_MAX_RANK = 4 };

/* A view of an array in a file's bytes. */
typedef struct Npy {
    const unsigned char *data;
    char kind; /* b, i, u or f */
    size_t size, count;
    bool big_endian, fortran_order;
    int rank;
    size_t shape[NPY_MAX_RANK];
} Npy;

/* Returns what is wrong with the bytes, or NULL. */
const char *npy_parse(const void *bytes, size_t size, Npy *array);
/* An element, counting rows first whatever the order in the file. */
double npy_value(const Npy *array, size_t index);

#endif
