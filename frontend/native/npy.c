/* A field as a NumPy array file, format version 1.0. */
#include <stdlib.h>

#include "native/output.h"

/* The magic word, version and header length; and what the data's start is a multiple of. */
enum { PREAMBLE_BYTES = 10, ALIGNMENT = 64 };

typedef struct Array {
    const SiltField *field;
    void *values;
    size_t bytes;
} Array;

static const char *type_code(SiltScalar type) {
    bool little = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    if (type == SILT_U8) return "|u1";
    if (type == SILT_F32) return little ? "<f4" : ">f4";
    return little ? "<u2" : ">u2";
}

static bool write_array(FILE *file, const void *user) {
    const Array *array = user;
    const SiltField *field = array->field;
    char header[2 * ALIGNMENT];
    int length =
        snprintf(header, sizeof header, "{'descr': '%s', 'fortran_order': False, 'shape': (",
                 type_code(field->desc->type));
    for (int i = 0; i < field->rank; i++)
        length += snprintf(header + length, sizeof header - (size_t)length, i ? ", %d" : "%d",
                           field->shape[i]);
    length += snprintf(header + length, sizeof header - (size_t)length, "%s), }",
                       field->rank == 1 ? "," : "");
    int padded = (PREAMBLE_BYTES + length + ALIGNMENT) / ALIGNMENT * ALIGNMENT - PREAMBLE_BYTES;
    fprintf(file, "\x93NUMPY%c%c%c%c%-*s\n", 1, 0, padded, 0, padded - 1, header);
    return fwrite(array->values, 1, array->bytes, file) == array->bytes;
}

bool export_field(SiltWorld *world, const SiltField *field, const char *path, Failure *failure) {
    if (field->rank == 0)
        return cannot_write(failure, path, "the field \"%s\" has no values in this world",
                            field->desc->name);
    Array array = {field, NULL, silt_scalar_size(field->desc->type)};
    for (int i = 0; i < field->rank; i++) array.bytes *= (size_t)field->shape[i];
    array.values = malloc(array.bytes + 1);
    bool written = array.values && silt_read(world, field, NULL, array.values)
                       ? output_write(path, write_array, &array, failure)
                       : cannot_write(failure, path, "the field could not be read");
    free(array.values);
    return written;
}
