#include "base/budget.h"

#include <inttypes.h>
#include <stddef.h>

enum { STEPS_BETWEEN_REVIEWS = 4096 };

Status budget_review(Budget *budget, Error *error)
{
    if (budget_is_exhausted(budget)) {
        return error_set(error, STATUS_LIMIT, "the search used up its budget of %" PRIu64 " steps",
                         budget->limit);
    }
    if (budget->interrupted != NULL && budget->interrupted(budget->host)) {
        return error_set(error, STATUS_INTERRUPTED, "interrupted");
    }
    budget->next_review = budget->spent + STEPS_BETWEEN_REVIEWS;
    if (budget->limit != 0 && budget->next_review > budget->limit) {
        budget->next_review = budget->limit + 1;
    }
    return STATUS_OK;
}
