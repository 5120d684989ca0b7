#include "tests/domineering/plain_board.h"

#include "tests/support/test.h"

#include <string.h>

Grid board_of(const char *text)
{
    Grid grid;
    REQUIRE_OK(grid_parse(&grid, text, &test_error));
    return grid;
}

Grid board_at_random(Random *random, uint32_t height, uint32_t width, uint32_t percent_free)
{
    Grid grid = {.height = height, .width = width};
    for (uint32_t square = 0; square < height * width; square++) {
        if (random_below(random, 100) < percent_free) {
            grid.rows[square / width] |= bit(square % width);
        }
    }
    return grid;
}

bool boards_are_equal(const Grid *a, const Grid *b)
{
    return a->height == b->height && a->width == b->width &&
           memcmp(a->rows, b->rows, a->height * sizeof *a->rows) == 0;
}

/* A step off the top or the left wraps round to a coordinate that is too large. */
static void visit(Grid *piece, const Grid *grid, uint32_t row, uint32_t column)
{
    if (row < grid->height && column < grid->width && grid_is_free(grid, row, column) &&
        !grid_is_free(piece, row, column)) {
        piece->rows[row] |= bit(column);
        visit(piece, grid, row - 1, column);
        visit(piece, grid, row + 1, column);
        visit(piece, grid, row, column - 1);
        visit(piece, grid, row, column + 1);
    }
}

Grid plain_piece_at(const Grid *grid, uint32_t row, uint32_t column)
{
    Grid piece = {.height = grid->height, .width = grid->width};
    visit(&piece, grid, row, column);
    return piece;
}
