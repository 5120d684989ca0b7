/* The Dots games from the definitions, by minimax over every set of drawn segments.
 *
 * After a move, the two faces beside the new segment are traced. A face is claimed if its boundary
 * is one cycle that repeats no dot and nothing is drawn inside it, and in Dots-and-Triangles only
 * if its area is one half. This shares no code with dots/. */
#ifndef CGATLAS_VERIFY_PLAIN_DOTS_H
#define CGATLAS_VERIFY_PLAIN_DOTS_H

#include "base/status.h"

#include <stdbool.h>
#include <stdint.h>

/* So that 64 bits hold a set of segments. */
enum { PLAIN_MOST_DOTS = 11 };

typedef struct {
    int64_t dots;
    int64_t area2;
    int64_t net;
} PlainDotsResult;

/* `vertices` are the corners of a simple polygon, as "0,0 2,0 1,2". */
Status plain_dots_solve(PlainDotsResult *result, const char *vertices, bool triangles_only,
                        bool is_closed, Error *error);

#endif
