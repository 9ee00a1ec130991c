/* The passes that look for cells at which a rule may fire. */
#ifndef REACT_SCAN_H
#define REACT_SCAN_H

#include "react.h"

/* Bytes: a list of cells, row masks and the lottery for each side, and two rows of offers. */
enum {
    LOTTERY_PER_COLUMN = 12,
    SCAN_SCRATCH_PER_COLUMN =
        CELL_LIST_PER_COLUMN + SIDE_COUNT * (ROW_MASKS_PER_COLUMN + LOTTERY_PER_COLUMN) + 2
};

WIDE_DECLARE(void, scan_contacts, (const SiltHost *host, Contact *contact, const SiltSpan *span));
WIDE_DECLARE(void, scan_unary, (const SiltHost *host, UnaryRules *unaries, const SiltSpan *span));

#endif
