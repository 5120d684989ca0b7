#include "base/evidence.h"

#include <string.h>

void evidence_free(Evidence *evidence)
{
    text_free(&evidence->witness);
    *evidence = (Evidence){0};
}

static void offer_witness(Evidence *evidence, uint64_t size, const char *witness)
{
    if (evidence->failures == 0 || size < evidence->witness_size ||
        (size == evidence->witness_size && strcmp(witness, text_string(&evidence->witness)) < 0)) {
        evidence->witness_size = size;
        text_truncate(&evidence->witness, 0);
        text_append(&evidence->witness, witness);
    }
}

void evidence_refute(Evidence *evidence, uint64_t size, const char *witness)
{
    offer_witness(evidence, size, witness);
    evidence->cases++;
    evidence->failures++;
}

void evidence_weigh(Evidence *evidence, bool holds, uint64_t size, const char *witness)
{
    if (holds) {
        evidence_confirm(evidence, 1);
    } else {
        evidence_refute(evidence, size, witness);
    }
}

void evidence_merge(Evidence *evidence, const Evidence *other)
{
    if (other->failures > 0) {
        offer_witness(evidence, other->witness_size, text_string(&other->witness));
    }
    evidence->witness.failed |= other->witness.failed;
    evidence->cases += other->cases;
    evidence->failures += other->failures;
}
