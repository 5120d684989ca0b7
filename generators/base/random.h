/* Seeded random numbers, the same on every machine: SplitMix64 (Steele, Lea and Flood, 2014).
 * Start from `Random random = {seed}`. */
#ifndef CGATLAS_BASE_RANDOM_H
#define CGATLAS_BASE_RANDOM_H

#include "base/integers.h"

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_word(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return bits_mix(random->state);
}

/* Uniform on 0 .. bound - 1, for bound > 0. Words that would favour small results are redrawn. */
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    const uint64_t uneven = (0 - (uint64_t)bound) % bound;
    uint64_t word = random_word(random);
    while (word < uneven) {
        word = random_word(random);
    }
    return (uint32_t)(word % bound);
}

#endif
