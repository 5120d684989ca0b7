/* Sets of states as tables of bits, and the one operation that the toggle game needs on them.
 *
 * A state's lowest eight coordinates choose a bit in a block of 256, and the others, the axes,
 * choose the block. A table that does not depend on an axis leaves it out and is half as long, so a
 * table comes with the set of axes that it has. Everything is inline, to be compiled into callers
 * that are CPU_TUNED: a block then fills one vector register. */
#ifndef CGATLAS_SHADOWS_STATE_TABLE_H
#define CGATLAS_SHADOWS_STATE_TABLE_H

#include "base/cpu.h"
#include "base/integers.h"

enum { LANE_COORDINATES = 5, BLOCK_COORDINATES = 8, BLOCK_LANES = 8 };

typedef uint32_t Block __attribute__((vector_size(4 * BLOCK_LANES), aligned(4)));

/* A vector that is added to states, in coordinates. */
typedef struct {
    uint32_t in_lane;
    uint32_t lane;
    uint32_t axes;
    uint32_t axis; /* the same as `axes` if the vector is an axis to be left out, and otherwise 0 */
} Translation;

static inline Translation translation_by(uint32_t coordinates, bool may_be_axis)
{
    const uint32_t axes = coordinates >> BLOCK_COORDINATES;
    return (Translation){coordinates % 32, coordinates / 32 % BLOCK_LANES, axes,
                         may_be_axis ? axes : 0};
}

static ALWAYS_INLINE uint32_t table_blocks(uint32_t axes)
{
    return 1U << bits_count(axes);
}

/* The block at the given coordinates among the axes, in a table that has only some axes. */
static ALWAYS_INLINE uint32_t table_block_at(uint32_t coordinates, uint32_t axes)
{
    uint32_t block = 0;
    for (coordinates &= axes; coordinates != 0; coordinates &= coordinates - 1) {
        block |= table_blocks(axes & ((coordinates & (0 - coordinates)) - 1));
    }
    return block;
}

static inline bool table_contains(const Block *table, uint32_t axes, uint32_t coordinates)
{
    const Translation state = translation_by(coordinates, false);
    return (table[table_block_at(state.axes, axes)][state.lane] >> state.in_lane & 1) != 0;
}

/* For a table that has all the axes. */
static inline void table_add(Block *table, uint32_t coordinates)
{
    const Translation state = translation_by(coordinates, false);
    table[state.axes][state.lane] |= 1U << state.in_lane;
}

/* Adds a vector's lowest eight coordinates to every state of a block. */
static ALWAYS_INLINE void block_translate(Block *block, Translation by)
{
    static const uint32_t lower_halves[LANE_COORDINATES] = {0x55555555, 0x33333333, 0x0F0F0F0F,
                                                            0x00FF00FF, 0x0000FFFF};
#ifdef __clang__ /* which has no shuffle by a variable */
    const Block before = *block;
    for (uint32_t lane = 0; lane < BLOCK_LANES; lane++) {
        (*block)[lane] = before[lane ^ by.lane];
    }
#else
    *block = __builtin_shuffle(*block, (Block){0, 1, 2, 3, 4, 5, 6, 7} ^ by.lane);
#endif
    for (uint32_t left = by.in_lane; left != 0; left &= left - 1) {
        const uint32_t lower = lower_halves[bits_lowest(left)];
        const uint32_t distance = left & (0 - left);
        *block = (*block & lower) << distance | (*block >> distance & lower);
    }
}

/* With X the table `source`, makes `table` X | (X + v) if `unite`, and X & (X + v) otherwise; if
 * `accumulate`, it unites or intersects that with what the table held. The source has the table's
 * axes and v's own, if v is one. Returns whether the table has any state. */
static ALWAYS_INLINE bool table_merge(Block *table, uint32_t axes, const Block *source,
                                      Translation v, bool unite, bool accumulate)
{
    const uint32_t offset = table_block_at(v.axes, axes | v.axis);
    const uint32_t above_axis = v.axis == 0 ? 0 : 0 - offset;
    const uint32_t stale = accumulate ? 0 : UINT32_MAX;
    Block any = {0};
    for (uint32_t at = 0; at < table_blocks(axes); at++) {
        const uint32_t from = at + (at & above_axis);
        Block moved = source[from ^ offset];
        block_translate(&moved, v);
        table[at] = unite ? (table[at] & ~stale) | source[from] | moved
                          : (table[at] | stale) & source[from] & moved;
        any |= table[at];
    }
    return unite || (any[0] | any[1] | any[2] | any[3] | any[4] | any[5] | any[6] | any[7]) != 0;
}

#endif
