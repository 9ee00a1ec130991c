/* libFuzzer's way in to the target that FUZZ_TARGET names. */
#include <ctype.h>
#include <dlfcn.h>

#include "fuzz/targets.h"
#include "support/invent.h"
#include "support/unpacked.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_content
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
void *__interceptor_dlopen(const char *file, int mode);

/* libFuzzer counts edges in each library once and for all, so plugins are loaded only once. */
__attribute__((visibility("default"))) void *dlopen(const char *file, int mode) {
    return mode & RTLD_NOLOAD ? NULL : __interceptor_dlopen(file, mode | RTLD_NODELETE);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FUZZ_TARGET(bytes, size);
    return 0;
}

/* Puts an awkward number in place of one that is written out. */
static size_t change_figure(uint8_t *bytes, size_t size, size_t room, uint64_t *dice) {
    static const char *const FIGURES[] = {"0",     "1",     "2",      "7",          "16",    "63",
                                          "64",    "-1",    "-64",    "0.5",        "255",   "1000",
                                          "4095",  "16384", "-32768", "2147483647", "1e-30", "1e30",
                                          "1e308", "100%",  "-1e308", "536870912"};
    const uint8_t *part = memmem(bytes, size, PART_BREAK, strlen(PART_BREAK));
    size_t text = part ? (size_t)(part - bytes) : size, start = roll(dice, text + 1);
    while (start < text && !isdigit(bytes[start])) start++;
    if (start == text) return LLVMFuzzerMutate(bytes, size, room);
    size_t end = start;
    while (start && strchr("0123456789.-", bytes[start - 1])) start--;
    while (end < text && (isdigit(bytes[end]) || bytes[end] == '.')) end++;
    const char *figure = FIGURES[roll(dice, sizeof FIGURES / sizeof *FIGURES)];
    size_t length = strlen(figure), now = size - (end - start) + length;
    if (now > room) return size;
    memmove(bytes + start + length, bytes + end, size - end);
    mempcpy(bytes + start, figure, length);
    return now;
}

/* Changes one part and keeps its length. A plugin's few bytes are as likely as a field's many. */
static void change_part(uint8_t *bytes, size_t size, uint64_t *dice) {
    static const float FLOATS[] = {NAN, INFINITY, 3e38F, -3e38F, 1e9F, -1, 1e-40F};
    static const double DOUBLES[] = {NAN, 1e308, -1e308, 1e18, 3e9, -1, 1e-310, 0};
    static const int32_t WHOLE[] = {INT32_MAX, INT32_MIN, -1, 0, 1, 4096, 65536, 1 << 29};
    uint8_t *part = NULL, *end = bytes + size, *at = bytes;
    for (unsigned seen = 1; (at = memmem(at, end - at, PART_BREAK, strlen(PART_BREAK))); seen++) {
        at += strlen(PART_BREAK);
        if (!roll(dice, seen)) part = at;
    }
    at = memmem(part, end - part, PART_BREAK, strlen(PART_BREAK));
    size_t length = (at ? at : end) - part;
    if (length < sizeof(double)) return;
    size_t offset = roll(dice, length - sizeof(double) + 1);
    at = part + (roll(dice, 2) ? offset / 4 * 4 : offset);
    switch (roll(dice, 4)) {
    case 0: memcpy(at, &FLOATS[roll(dice, 7)], sizeof *FLOATS); break;
    case 1: memcpy(at, &DOUBLES[roll(dice, 8)], sizeof *DOUBLES); break;
    case 2: memcpy(at, &WHOLE[roll(dice, 8)], sizeof *WHOLE); break;
    default: *at = (uint8_t)roll(dice, 256);
    }
}

/* libFuzzer's own changes nearly always break a file's syntax or its lengths, so most are these. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    uint64_t dice = seed;
    unsigned way = roll(&dice, 6);
    if (way < 2) return LLVMFuzzerMutate(bytes, size, room);
    if (way == 2 || bytes[0] != '{' || !memmem(bytes, size, PART_BREAK, strlen(PART_BREAK)))
        return change_figure(bytes, size, room, &dice);
    change_part(bytes, size, &dice);
    return size;
}
