/* Domineering from the definitions: a board equals a game G exactly when the second player wins
 * the board beside -G. That sum is played out, with no pieces, no symmetry and no comparison or
 * sum of canonical forms. */
#ifndef CGATLAS_VERIFY_PLAIN_DOMINEERING_H
#define CGATLAS_VERIFY_PLAIN_DOMINEERING_H

#include "values/game.h"

enum { PLAIN_MOST_SQUARES = 31 };

/* Who wins the board minus `value`. `grid` is rows of '.' and '#', joined by '|'. */
Status plain_domineering_outcome(Outcome *outcome, const char *grid, GameStore *store, Game value,
                                 Error *error);

#endif
