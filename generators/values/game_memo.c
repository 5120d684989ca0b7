#include "values/game_memo.h"

#include "base/pages.h"

#include <stdlib.h>

enum { LEAST_BUCKETS = 256, MOST_BUCKETS = 1 << 23 };

void pair_memo_free(PairMemo *memo)
{
    free(memo->buckets);
    *memo = (PairMemo){0};
}

static void insert(PairMemo *memo, uint64_t key, uint32_t result)
{
    MemoBucket *const bucket = pair_memo_bucket(memo, key);
    *bucket = (MemoBucket){{key, bucket->keys[0]}, {result, bucket->results[0]}};
}

static void grow(PairMemo *memo)
{
    PairMemo grown = {.bucket_count =
                          memo->bucket_count == 0 ? LEAST_BUCKETS : 2 * memo->bucket_count};
    grown.buckets = pages_new(grown.bucket_count, sizeof *grown.buckets);
    memo->writes = 0;
    if (grown.buckets == NULL) {
        return;
    }
    for (size_t i = 0; i < memo->bucket_count; i++) {
        for (uint32_t way = MEMO_WAYS; way-- > 0;) {
            if (memo->buckets[i].keys[way] != 0) {
                insert(&grown, memo->buckets[i].keys[way], memo->buckets[i].results[way]);
            }
        }
    }
    free(memo->buckets);
    *memo = grown;
}

void pair_memo_put(PairMemo *memo, uint32_t a, uint32_t b, uint32_t result)
{
    if (memo->writes++ >= memo->bucket_count && memo->bucket_count < MOST_BUCKETS) {
        grow(memo);
    }
    if (memo->bucket_count > 0) {
        insert(memo, (uint64_t)a << 32 | b, result);
    }
}
