/* The rules of dots/position.h again, on sets. See dots/engine.h.
 *
 * A node forgets each drawn segment that has no live triangle beside it. The boundary of every
 * unclaimed face is kept, so what is left, the key, still decides the rest of the game. */
#ifndef CGATLAS_DOTS_ENGINE_NODE_H
#define CGATLAS_DOTS_ENGINE_NODE_H

#include "dots/engine_layout.h"

typedef struct {
    Set legal;
    Set drawn;
} Key;

typedef struct {
    Key key;
    Triangles live;
    Triangles begun; /* with a side drawn; these two may hold dead triangles as well */
    Triangles ripe;  /* with two sides drawn */
    Set closing[2]; /* in Polygons, the darts of either side that would claim the face on their left
                     */
    int area;       /* unclaimed */
} Node;

/* The first drawn dart that is met in turning about the tail of a dart, away from it. */
static ENGINE_INLINE uint32_t turn(const Layout *layout, Set drawn, uint32_t dart,
                                   bool is_clockwise)
{
    const DotLayout *const dot = &layout->dots[layout->tails[dart]];
    const uint32_t side = dart_side(dart);
    const Set below = layout->below[dart_segment(dart)];
    const Set same = set_and(drawn, dot->leaving[side]);
    const Set opposite = set_and(drawn, dot->leaving[1 - side]);
    const Set near = is_clockwise ? set_and(same, below)
                                  : set_without(set_minus(same, below), dart_segment(dart));
    const bool is_opposite = !set_any(near) && set_any(opposite);
    const Set far = is_opposite ? opposite : same;
    const Set met = set_any(near) ? near : far;
    return dart_of(is_clockwise ? set_highest(met) : set_lowest(met), side ^ is_opposite);
}

typedef struct {
    Set sides;
    Set inside;
    Triangles triangles;
} Face;

/* The area that a dart would claim in Polygons, or 0; and if it claims, its face. */
static ENGINE_INLINE int trace(Face *face, const Layout *layout, Set drawn, uint32_t first)
{
    Set dots = {0};
    uint32_t area = 0;
    uint32_t dart = first;
    drawn = set_with(drawn, dart_segment(first));
    *face = (Face){0};
    do {
        if (set_has(&dots, layout->tails[dart])) {
            return 0;
        }
        const SegmentLayout *const segment = &layout->segments[dart_segment(dart)];
        dots = set_with(dots, layout->tails[dart]);
        area += layout->shoelace[dart];
        face->sides = set_with(face->sides, dart_segment(dart));
        face->inside = set_xor(face->inside, segment->segments_under);
        face->triangles = triangles_xor(face->triangles, segment->triangles_under);
        dart = turn(layout, drawn, dart_reverse(dart), true);
    } while (dart != first);
    face->inside = set_minus(face->inside, face->sides);
    return (int32_t)area > 0 && !set_meets(face->inside, drawn) ? (int32_t)area : 0;
}

/* The darts that leave the dots on the boundary of a dart's face, ahead of the dart or behind it,
 * until that walk repeats a dot. */
static ENGINE_INLINE DotLayout walk(const Layout *layout, Set drawn, uint32_t dart, bool is_ahead)
{
    DotLayout met = {0};
    dart = is_ahead ? dart_reverse(dart) : dart;
    Set dots = set_with((Set){0}, layout->tails[dart_reverse(dart)]);
    for (uint32_t dot = layout->tails[dart]; !set_has(&dots, dot); dot = layout->tails[dart]) {
        dots = set_with(dots, dot);
        met.leaving[0] = set_or(met.leaving[0], layout->dots[dot].leaving[0]);
        met.leaving[1] = set_or(met.leaving[1], layout->dots[dot].leaving[1]);
        dart = dart_reverse(turn(layout, drawn, dart, is_ahead));
    }
    return met;
}

/* Keeps those of the darts in `closing` that do claim. */
static ENGINE_INLINE void node_sift_closing(Node *node, const Layout *layout)
{
    for (uint32_t side = 0; side < 2; side++) {
        Set rest = set_and(node->closing[side], node->key.legal);
        Set closing = {0};
        for (uint32_t segment = 0; set_take(&segment, &rest);) {
            Face face;
            if (trace(&face, layout, node->key.drawn, dart_of(segment, side)) > 0) {
                closing = set_with(closing, segment);
            }
        }
        node->closing[side] = closing;
    }
}

/* Brings `closing` up to date after a move. A claim that is new has the move on its boundary, and
 * so goes from a dot ahead of the move to one behind it. */
static ENGINE_INLINE void node_find_closing(Node *node, const Layout *layout, uint32_t move)
{
    for (uint32_t side = 0; side < 2 && set_has(&node->key.drawn, move); side++) {
        const DotLayout ahead = walk(layout, node->key.drawn, dart_of(move, side), true);
        const DotLayout behind = walk(layout, node->key.drawn, dart_of(move, side), false);
        node->closing[0] = set_or(node->closing[0], set_and(ahead.leaving[0], behind.leaving[1]));
        node->closing[1] = set_or(node->closing[1], set_and(ahead.leaving[1], behind.leaving[0]));
    }
    node_sift_closing(node, layout);
}

/* The moves that claim. In Polygons, node_find_closing comes first. */
static ENGINE_INLINE Set node_claims(const Node *node, const Layout *layout, DotsGame game)
{
    if (game == DOTS_POLYGONS) {
        return set_or(node->closing[0], node->closing[1]);
    }
    Set sides = {0};
    Triangles rest = triangles_and(node->ripe, node->live);
    for (uint32_t triangle = 0; triangles_take(&triangle, &rest);) {
        sides = set_or(sides, layout->sides[triangle]);
    }
    return set_and(sides, node->key.legal);
}

static ENGINE_INLINE Key key_after_quiet_move(Key key, const Layout *layout, uint32_t move)
{
    return (Key){set_minus(key.legal, layout->segments[move].blocks), set_with(key.drawn, move)};
}

/* The whole of a move that claims nothing, and the first half of one that does. */
static ENGINE_INLINE void node_draw(Node *next, const Node *node, const Layout *layout,
                                    uint32_t move)
{
    const SegmentLayout *const segment = &layout->segments[move];
    *next = (Node){.key = key_after_quiet_move(node->key, layout, move),
                   .live = triangles_minus(node->live, segment->cuts),
                   .begun = triangles_or(node->begun, segment->beside),
                   .ripe = triangles_or(node->ripe, triangles_and(node->begun, segment->beside)),
                   .closing = {node->closing[0], node->closing[1]},
                   .area = node->area};
}

/* Any legal move. It claims the difference between the two areas. */
static ENGINE_INLINE void node_play(Node *next, const Node *node, const Layout *layout,
                                    uint32_t move, DotsGame game)
{
    Set sides = {0};
    node_draw(next, node, layout, move);
    if (game == DOTS_TRIANGLES) {
        Triangles taken =
            triangles_and(triangles_and(node->ripe, node->live), layout->segments[move].beside);
        next->live = triangles_minus(next->live, taken);
        for (uint32_t triangle = 0; triangles_take(&triangle, &taken); next->area--) {
            sides = set_or(sides, layout->sides[triangle]);
        }
    }
    for (uint32_t side = 0; game == DOTS_POLYGONS && side < 2; side++) {
        if (set_has(&node->closing[side], move)) {
            Face face;
            next->area -= trace(&face, layout, node->key.drawn, dart_of(move, side));
            next->key.legal = set_minus(next->key.legal, face.inside);
            next->live = triangles_minus(next->live, face.triangles);
            sides = set_or(sides, face.sides);
        }
    }
    for (uint32_t segment = 0; set_take(&segment, &sides);) {
        if (!triangles_meet(next->live, layout->segments[segment].beside)) {
            next->key.drawn = set_without(next->key.drawn, segment);
        }
    }
}

static void node_start(Node *node, const Layout *layout)
{
    const DotsArena *const arena = layout->arena;
    *node = (Node){.area = arena->area};
    for (uint32_t segment = 0; segment < arena->segment_count; segment++) {
        node->key.legal = set_with(node->key.legal, segment);
        node->live = triangles_or(node->live, layout->segments[segment].beside);
    }
    for (uint32_t segment = 0; segment < arena->segment_count; segment++) {
        if (arena->is_drawn[segment]) {
            node_draw(node, node, layout, segment);
        }
    }
    node->closing[0] = node->closing[1] = node->key.legal;
    node_sift_closing(node, layout);
}

#endif
