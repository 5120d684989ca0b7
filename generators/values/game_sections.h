/* Private to values/game*.c: where a game lies among the numbers (Conway, ONAG, chapter 9).
 *
 * The numbers x >= G are those above a cut in the number line, G's Left section L(G), and the
 * numbers x <= G are those below its Right section R(G). Each lies just below or just above a stop.
 * For a number x, L is just below x and R just above. For any other game, in any form,
 *
 *     L(G) = max R(G^L)  >=  R(G) = min L(G^R),
 *
 * and a form for which that inequality fails equals the simplest number between the two.
 *
 * An even Section is the fixed-point position itself, so that two of them compare as integers. An
 * odd one serves the numbers too large or too fine for that: it holds the number's Game. */
#ifndef CGATLAS_VALUES_GAME_SECTIONS_H
#define CGATLAS_VALUES_GAME_SECTIONS_H

#include "values/game_forms.h"

/* The section just below or above a number, whose Game is `game`. */
Section section_beside(Dyadic number, Game game, bool above);

Dyadic section_number(const FormTable *table, Section section);
Section section_negate(const FormTable *table, Section section);

/* The exact position, in units of 2^-64. */
Int128 section_position(const FormTable *table, Section section);

static inline bool section_is_below(const FormTable *table, Section a, Section b)
{
    return ((a | b) & 1) == 0 ? a < b : section_position(table, a) < section_position(table, b);
}

/* The simplest number above `*low` and below `*high`, either of which may be NULL for no bound.
 * False if it is out of a Dyadic's range. */
bool section_simplest_between(Dyadic *number, const FormTable *table, const Section *low,
                              const Section *high);

#endif
