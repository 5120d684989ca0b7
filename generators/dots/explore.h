/* Every position that play can reach from a start, each once, by the plain rules.
 *
 * A position is known by the set of segments played, which decides the faces claimed though not who
 * has them. So all that is said here of a position is about the play still to come. */
#ifndef CGATLAS_DOTS_EXPLORE_H
#define CGATLAS_DOTS_EXPLORE_H

#include "dots/position.h"

enum { DOTS_EXPLORE_MOST_SEGMENTS = 64 };

typedef struct {
    int16_t net;   /* the value, by plain minimax */
    int16_t sweep; /* the most area that the mover can claim in this turn */
    /* Over the lines of play to the end: the least and the greatest number of turns, less
     * doublecrosses, plus dots left unused. The turn in hand counts, and so does the last. */
    int16_t least_turns;
    int16_t most_turns;
    /* The least area that the mover can leave by claims and then a double-dealing move, such that
     * the opponent can take it all; or 0 if the mover cannot. */
    int16_t least_gift;
    bool every_move_ends;   /* the game */
    bool can_join_interior; /* by claims alone, until no legal segment joins two interior dots */
    uint64_t lines;         /* of play to the end; UINT64_MAX stands for any more */
    uint64_t doublecrosses; /* as a set of segments */
} DotsFuture;

typedef struct {
    uint32_t segment;
    DotsClaim claim;
    bool is_double_deal;
    int net; /* to the mover */
    DotsFuture after;
} DotsChoice;

typedef struct {
    const DotsPosition *position;
    const uint32_t *path; /* moves that lead here from the start */
    uint32_t path_length;
    const DotsChoice *choices;
    uint32_t choice_count;
    DotsFuture future;
} DotsVisit;

typedef Status (*DotsVisitor)(void *context, const DotsVisit *visit, Error *error);

/* Visits each position after all that follow it, so the start comes last. STATUS_LIMIT if the board
 * has more than DOTS_EXPLORE_MOST_SEGMENTS segments. */
Status dots_explore(const DotsPosition *start, DotsVisitor visitor, void *context, Error *error);

#endif
