/* The terminals and the last solution's totals, as little-endian words of 64 bits. */
#include <math.h>

#include "electric/electric.h"

enum { WORD_BYTES = 8, SOLUTION_WORDS = 4, RECT_WORDS = 4, TERMINAL_WORDS = 2 * RECT_WORDS + 1 };

static void put_word(const SiltWriter *writer, uint64_t word) {
    unsigned char bytes[WORD_BYTES];
    for (int i = 0; i < WORD_BYTES; i++) bytes[i] = (unsigned char)(word >> 8 * i);
    writer->write(writer->user, (const char *)bytes, sizeof bytes);
}

static void put_number(const SiltWriter *writer, double number) {
    uint64_t word;
    memcpy(&word, &number, sizeof word);
    put_word(writer, word);
}

static void put_rect(const SiltWriter *writer, SiltRect rect) {
    const int sides[RECT_WORDS] = {rect.x, rect.y, rect.width, rect.height};
    for (int i = 0; i < RECT_WORDS; i++) put_word(writer, (uint64_t)sides[i]);
}

void saving_write(const Electric *electric, const SiltWriter *writer) {
    const Solution *solution = &electric->solution;
    if (!solution->signature && !solution->ready_tick && !electric->terminal_count) return;
    put_word(writer, solution->signature);
    put_word(writer, solution->ready_tick);
    put_number(writer, solution->amperes);
    put_number(writer, solution->watts);
    for (int i = 0; i < electric->terminal_count; i++) {
        put_rect(writer, electric->terminals[i].minus);
        put_rect(writer, electric->terminals[i].plus);
        put_number(writer, electric->terminals[i].volts);
    }
}

static uint64_t take_word(const uint8_t **bytes) {
    uint64_t word = 0;
    for (int i = 0; i < WORD_BYTES; i++) word |= (uint64_t) * (*bytes)++ << 8 * i;
    return word;
}

static bool take_number(const uint8_t **bytes, double *number) {
    uint64_t word = take_word(bytes);
    memcpy(number, &word, sizeof word);
    return isfinite(*number);
}

static bool take_rect(const uint8_t **bytes, const SiltState *world, SiltRect *rect) {
    int *sides[RECT_WORDS] = {&rect->x, &rect->y, &rect->width, &rect->height};
    for (int i = 0; i < RECT_WORDS; i++) {
        uint64_t word = take_word(bytes);
        if (word > SILT_MAX_SIDE) return false;
        *sides[i] = (int)word;
    }
    return rect->x + rect->width <= world->width && rect->y + rect->height <= world->height;
}

bool saving_read(const SiltState *world, Electric *electric, const uint8_t *bytes, size_t size) {
    size_t words = size / WORD_BYTES;
    if (size % WORD_BYTES || words < SOLUTION_WORDS || (words - SOLUTION_WORDS) % TERMINAL_WORDS ||
        words > SOLUTION_WORDS + MOST_TERMINALS * TERMINAL_WORDS)
        return size == 0;
    Solution solution;
    solution.signature = take_word(&bytes);
    solution.ready_tick = take_word(&bytes);
    if (!take_number(&bytes, &solution.amperes) || !take_number(&bytes, &solution.watts))
        return false;
    int count = (int)(words - SOLUTION_WORDS) / TERMINAL_WORDS;
    for (Terminals *pair = electric->terminals; pair < electric->terminals + count; pair++)
        if (!take_rect(&bytes, world, &pair->minus) || !take_rect(&bytes, world, &pair->plus) ||
            !take_number(&bytes, &pair->volts) || fabs(pair->volts) > MOST_VOLTS)
            return false;
    electric->solution = solution;
    electric->terminal_count = count;
    return true;
}
