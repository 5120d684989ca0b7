/* An arena's geometry as sets, so that the search never looks at a coordinate. See dots/engine.h.
 */
#ifndef CGATLAS_DOTS_ENGINE_LAYOUT_H
#define CGATLAS_DOTS_ENGINE_LAYOUT_H

#include "dots/arena.h"
#include "dots/engine_sets.h"

typedef struct {
    Set blocks;       /* itself and the segments that it crosses */
    Triangles beside; /* those of which it is a side */
    Triangles cuts;
    /* Whatever has its middle under the segment. Summed modulo 2 round a cycle, they give what is
     * inside it. */
    Set segments_under;
    Triangles triangles_under;
} SegmentLayout;

/* Segments are numbered by direction. So the darts that leave a dot, in anticlockwise order, are
 * its darts of side 0 by rising number, and then those of side 1. */
typedef struct {
    Set leaving[2];
} DotLayout;

typedef struct {
    const DotsArena *arena;
    SegmentLayout segments[SET_SIZE];
    Set sides[2 * SET_SIZE]; /* of each triangle */
    DotLayout dots[SET_SIZE];
    Set below[SET_SIZE]; /* the segments of lesser number */
    uint32_t shoelace[2 * SET_SIZE];
    uint16_t tails[2 * SET_SIZE];
} Layout;

static Centroid arena_centroid(const DotsArena *arena, uint32_t triangle)
{
    Centroid centroid = {.count = 3};
    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t dart = dots_arena_board_dart(arena, arena->triangles[triangle][i]);
        centroid.sum = point_plus(centroid.sum, dots_board_from(arena->board, dart));
    }
    return centroid;
}

static void layout_segment(Layout *layout, uint32_t segment)
{
    const DotsArena *const arena = layout->arena;
    const DotsBoard *const board = arena->board;
    const Point a = dots_board_from(board, dart_of(arena->on_board[segment], 0));
    const Point b = dots_board_to(board, dart_of(arena->on_board[segment], 0));
    SegmentLayout *const entry = &layout->segments[segment];
    for (uint32_t other = 0; other < arena->segment_count; other++) {
        if (other == segment ||
            dots_board_crosses(board, arena->on_board[segment], arena->on_board[other])) {
            entry->blocks = set_with(entry->blocks, other);
        }
        if (centroid_is_under(dots_board_middle(board, arena->on_board[other]), a, b)) {
            entry->segments_under = set_with(entry->segments_under, other);
        }
    }
    for (uint32_t triangle = 0; triangle < arena->triangle_count; triangle++) {
        if (set_has(&layout->sides[triangle], segment)) {
            entry->beside = triangles_with(entry->beside, triangle);
        } else if (set_meets(layout->sides[triangle], entry->blocks)) {
            entry->cuts = triangles_with(entry->cuts, triangle);
        }
        if (centroid_is_under(arena_centroid(arena, triangle), a, b)) {
            entry->triangles_under = triangles_with(entry->triangles_under, triangle);
        }
    }
}

/* Fills a zeroed layout. */
static void layout_init(Layout *layout, const DotsArena *arena)
{
    layout->arena = arena;
    for (uint32_t triangle = 0; triangle < arena->triangle_count; triangle++) {
        for (uint32_t i = 0; i < 3; i++) {
            layout->sides[triangle] =
                set_with(layout->sides[triangle], dart_segment(arena->triangles[triangle][i]));
        }
    }
    for (uint32_t dart = 0; dart < 2 * arena->segment_count; dart++) {
        Set *const leaving = &layout->dots[arena->tails[dart]].leaving[dart_side(dart)];
        *leaving = set_with(*leaving, dart_segment(dart));
        layout->tails[dart] = arena->tails[dart];
        layout->shoelace[dart] =
            dots_board_shoelace(arena->board, dots_arena_board_dart(arena, dart));
    }
    Set below = {0};
    for (uint32_t segment = 0; segment < arena->segment_count; segment++) {
        layout_segment(layout, segment);
        layout->below[segment] = below;
        below = set_with(below, segment);
    }
}

#endif
