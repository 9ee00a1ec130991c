/* Reads NumPy's .npy arrays: format versions 1 to 3, of plain numbers. */
#include "base/npy.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MAGIC_BYTES = 6, LONGEST_HEADER = 4096 };

static const char damaged[] = "its header is damaged";

/* What follows "'key':" in the header's Python dictionary, or "". */
static const char *value_of(const char *header, const char *key) {
    const char *at = strstr(header, key);
    at = at ? strchr(at, ':') : NULL;
    return at ? at + 1 + strspn(at + 1, " ") : "";
}

static const char *parse_type(const char *text, Npy *array) {
    static const char unknown[] = "it holds something other than plain numbers";
    if (strlen(text) < 5 || !strchr("'\"", text[0]) || !strchr("<>|=", text[1]) ||
        !strchr("biuf", text[2]) || !strchr("1248", text[3]) || text[4] != text[0])
        return unknown;
    array->big_endian = text[1] == '>';
    array->kind = text[2];
    array->size = (size_t)(text[3] - '0');
    return array->kind == 'f' && array->size == 1 ? unknown : NULL;
}

static const char *parse_shape(const char *text, Npy *array) {
    if (*text++ != '(') return damaged;
    array->count = 1;
    for (;;) {
        text += strspn(text, ", L");
        if (*text == ')') return NULL;
        if (*text < '0' || *text > '9') return damaged;
        if (array->rank == NPY_MAX_RANK) return "it has more than 4 dimensions";
        char *end = NULL;
        unsigned long long side = strtoull(text, &end, 10);
        if (side > INT32_MAX || side * array->count > INT32_MAX)
            return "it is larger than any field";
        array->shape[array->rank++] = (size_t)side;
        array->count *= (size_t)side;
        text = end;
    }
}

static uint64_t read_integer(const unsigned char *bytes, size_t size, bool big_endian) {
    uint64_t bits = 0;
    for (size_t i = 0; i < size; i++) bits = bits << 8 | bytes[big_endian ? i : size - 1 - i];
    return bits;
}

const char *npy_parse(const void *bytes, size_t size, Npy *array) {
    const unsigned char *file = bytes;
    *array = (Npy){0};
    if (size < MAGIC_BYTES + 6 || memcmp(file, "\x93NUMPY", MAGIC_BYTES) != 0)
        return "it is not a .npy file";
    if (file[MAGIC_BYTES] < 1 || file[MAGIC_BYTES] > 3)
        return "its format version is not 1, 2 or 3";
    size_t length_bytes = file[MAGIC_BYTES] == 1 ? 2 : 4, start = MAGIC_BYTES + 2 + length_bytes;
    size_t length = (size_t)read_integer(file + MAGIC_BYTES + 2, length_bytes, false);
    if (length >= LONGEST_HEADER || length > size - start) return damaged;
    char header[LONGEST_HEADER] = {0};
    memcpy(header, file + start, length);
    array->fortran_order = *value_of(header, "fortran_order") == 'T';
    array->data = file + start + length;
    const char *fault = parse_type(value_of(header, "descr"), array);
    if (!fault) fault = parse_shape(value_of(header, "shape"), array);
    if (fault) return fault;
    return array->count * array->size > size - start - length ? "it is cut short" : NULL;
}

static double half_float(uint64_t bits) {
    int exponent = (int)(bits >> 10 & 31);
    double fraction = (double)(bits & 1023);
    double size = exponent == 31 ? INFINITY
                  : exponent     ? ldexp(1024 + fraction, exponent - 25)
                                 : ldexp(fraction, -24);
    return bits >> 15 ? -size : size;
}

static double any_float(uint64_t bits, size_t size) {
    uint32_t low = (uint32_t)bits;
    float single;
    double wide;
    memcpy(&single, &low, sizeof single);
    memcpy(&wide, &bits, sizeof wide);
    return size == 2 ? half_float(bits) : size == 4 ? single : wide;
}

double npy_value(const Npy *array, size_t index) {
    if (array->fortran_order) {
        size_t rest = index;
        index = 0;
        for (int axis = array->rank - 1; axis >= 0; axis--) {
            index = index * array->shape[axis] + rest % array->shape[axis];
            rest /= array->shape[axis];
        }
    }
    uint64_t bits = read_integer(array->data + index * array->size, array->size, array->big_endian);
    if (array->kind == 'b') return bits != 0;
    if (array->kind == 'f') return any_float(bits, array->size);
    uint64_t sign = array->kind == 'i' ? (uint64_t)1 << (array->size * 8 - 1) : 0;
    return bits & sign ? -(double)(sign - (bits ^ sign)) : (double)bits;
}
