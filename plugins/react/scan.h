/* The passes that look for cells at which a rule may fire. */
#ifndef REACT_SCAN_H
#define REACT_SCAN_H

#include "react/react.h"

/* Bytes: two rows of offers, and a flag for each tile. */
enum { SCAN_SCRATCH_PER_COLUMN = 3 };

WIDE_DECLARE(void, scan_contacts, (const SiltHost *host, Contact *contact, const SiltSpan *span));
WIDE_DECLARE(void, scan_solos, (const SiltHost *host, Solos *solos, const SiltSpan *span));

#endif
