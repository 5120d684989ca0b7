/* What a search has learnt about a published claim of the form "for all x, P(x)".
 *
 * It counts the cases tried and those that fail, and keeps the smallest failure: the one of least
 * size, and among those the first as text. That choice is independent of the order of the search.
 * Start from `Evidence evidence = {0}`; end with evidence_free. */
#ifndef CGATLAS_BASE_EVIDENCE_H
#define CGATLAS_BASE_EVIDENCE_H

#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t cases;
    uint64_t failures;
    uint64_t witness_size;
    Text witness;
} Evidence;

void evidence_free(Evidence *evidence);

static inline void evidence_confirm(Evidence *evidence, uint64_t cases)
{
    evidence->cases += cases;
}

/* Counts one case that fails. */
void evidence_refute(Evidence *evidence, uint64_t size, const char *witness);

/* Counts one case, for a caller that has its witness at hand whether it is needed or not. */
void evidence_weigh(Evidence *evidence, bool holds, uint64_t size, const char *witness);

/* Adds what another thread found. */
void evidence_merge(Evidence *evidence, const Evidence *other);

#endif
