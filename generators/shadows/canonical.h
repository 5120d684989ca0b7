/* Canonical forms of shadows, up to every homeomorphism of the surface, reflections included.
 *
 * A root is an end with a sense of rotation; there are 8n. A root numbers the whole shadow: the
 * crossings breadth first, and the ends of each from the one by which it is entered, in the sense
 * that leaves the entering arc untwisted. Its code lists the pairs (mate, twist) in that numbering.
 * Two roots have the same code exactly when an isomorphism takes one to the other, so the least
 * code is a canonical form, and the roots that give it count the automorphisms. */
#ifndef CGATLAS_SHADOWS_CANONICAL_H
#define CGATLAS_SHADOWS_CANONICAL_H

#include "shadows/shadow.h"

/* The least code of the roots tried so far. Start from `LeastCode least = {0}`. */
typedef struct {
    uint32_t roots;                    /* how many of them gave it */
    uint8_t entries[SHADOW_MOST_ENDS]; /* twice the mate, plus the twist */
} LeastCode;

/* Tries one more root of the same shadow. Returns -1, 0 or 1 as its code is less than, equal to or
 * greater than the least before it. */
int least_code_try(LeastCode *least, const Shadow *shadow, Flag root);

void least_code_of_all_roots(LeastCode *least, const Shadow *shadow);

/* The shadow in the numbering that gave the code. */
void least_code_shadow(Shadow *shadow, const LeastCode *least, uint32_t crossings);

/* Renumbers a shadow by its least code, in place if wanted. Returns the number of automorphisms. */
uint32_t shadow_canonical(Shadow *canonical, const Shadow *shadow);

/* Whether two shadows are the same with the same numbering. */
bool shadow_equal(const Shadow *a, const Shadow *b);

#endif
