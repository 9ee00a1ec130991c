/* The terminals and the last solution's totals, as words of 64 bits. */
#include <float.h>

#include "electric.h"
#include "silt/sdk/packing.h"

enum { WORD_BYTES = 8, RECT_WORDS = 4 };

static void pack_rect(Packer *packer, SiltRect rect) {
    const int sides[RECT_WORDS] = {rect.x, rect.y, rect.width, rect.height};
    for (int i = 0; i < RECT_WORDS; i++) pack_whole(packer, (uint64_t)sides[i], WORD_BYTES);
}

void electric_save(const Electric *electric, const SiltWriter *writer) {
    const Solution *solution = &electric->solution;
    if (!solution->signature && !solution->ready_tick && !electric->terminal_count) return;
    Packer packer = {.writer = writer};
    pack_whole(&packer, solution->signature, WORD_BYTES);
    pack_whole(&packer, solution->ready_tick, WORD_BYTES);
    pack_real(&packer, solution->amperes);
    pack_real(&packer, solution->watts);
    for (int i = 0; i < electric->terminal_count; i++) {
        pack_rect(&packer, electric->terminals[i].minus);
        pack_rect(&packer, electric->terminals[i].plus);
        pack_real(&packer, electric->terminals[i].volts);
    }
    pack_flush(&packer);
}

static SiltRect unpack_rect(Unpacker *unpacker, const SiltState *world) {
    SiltRect rect;
    rect.x = (int)unpack_whole(unpacker, WORD_BYTES, (uint64_t)world->width);
    rect.y = (int)unpack_whole(unpacker, WORD_BYTES, (uint64_t)world->height);
    rect.width = (int)unpack_whole(unpacker, WORD_BYTES, (uint64_t)(world->width - rect.x));
    rect.height = (int)unpack_whole(unpacker, WORD_BYTES, (uint64_t)(world->height - rect.y));
    return rect;
}

bool electric_load(const SiltState *world, Electric *electric, const uint8_t *bytes, size_t size) {
    if (!size) return true;
    Unpacker unpacker = {.bytes = bytes, .left = size};
    Solution solution;
    solution.signature = unpack_whole(&unpacker, WORD_BYTES, UINT64_MAX);
    solution.ready_tick = unpack_whole(&unpacker, WORD_BYTES, UINT64_MAX);
    solution.amperes = unpack_real(&unpacker, DBL_MAX);
    solution.watts = unpack_real(&unpacker, DBL_MAX);
    int count = 0;
    for (; unpacker.left && !unpacker.failed && count < MOST_TERMINALS; count++) {
        Terminals *pair = &electric->terminals[count];
        pair->minus = unpack_rect(&unpacker, world);
        pair->plus = unpack_rect(&unpacker, world);
        pair->volts = unpack_real(&unpacker, MOST_VOLTS);
    }
    if (unpacker.left || unpacker.failed) return false;
    electric->solution = solution;
    electric->terminal_count = count;
    return true;
}
