/* Domineering boards, with each piece tinted, outlined and lettered. */
#include "base/array.h"
#include "base/integers.h"
#include "domineering/grid.h"
#include "publish/picture_kinds.h"

enum { FULL_SQUARE = 28, SMALL_SQUARE = 12, LETTERS = 26 };

/* Takes the first run of squares from a row's set. */
static bool take_run(uint32_t *first, uint32_t *end, uint64_t *squares)
{
    if (*squares == 0) {
        return false;
    }
    *first = bits_lowest(*squares);
    const uint64_t rest = *squares & (*squares + bit(*first));
    *end = *first + bits_count(*squares ^ rest);
    *squares = rest;
    return true;
}

static void trace_squares(Canvas *canvas, const Grid *grid, double side)
{
    uint32_t first = 0;
    uint32_t end = 0;
    for (uint32_t row = 0; row < grid->height; row++) {
        for (uint64_t squares = grid->rows[row]; take_run(&first, &end, &squares);) {
            canvas_box(canvas, side * spot(first, row), side * spot(end, row + 1));
        }
    }
}

/* Traces the level edges that have a free square on one side only, or else on both. `across` and
 * `down` are the sides of a square, so that a transposed grid gives the upright edges. */
static void trace_level_edges(Canvas *canvas, const Grid *grid, Spot across, Spot down,
                              bool is_outline)
{
    uint32_t first = 0;
    uint32_t end = 0;
    for (uint32_t row = 0; row <= grid->height; row++) {
        const uint64_t above = row > 0 ? grid->rows[row - 1] : 0;
        const uint64_t below = row < grid->height ? grid->rows[row] : 0;
        for (uint64_t edges = is_outline ? above ^ below : above & below;
             take_run(&first, &end, &edges);) {
            canvas_segment(canvas, first * across + row * down, end * across + row * down);
        }
    }
}

static void draw_edges(Canvas *canvas, const Grid *grid, double side, Pen pen, bool is_outline)
{
    Grid transposed;
    grid_transpose(&transposed, grid);
    canvas_begin(canvas, pen);
    trace_level_edges(canvas, grid, spot(side, 0), spot(0, side), is_outline);
    trace_level_edges(canvas, &transposed, spot(0, side), spot(side, 0), is_outline);
    canvas_end(canvas);
}

static Colour piece_colour(uint32_t number)
{
    static const Ink inks[] = {INK_SKY, INK_ORANGE, INK_GREEN, INK_PURPLE};
    return (Colour){inks[number % COUNT_OF(inks)], 28};
}

/* Returns the number of pieces. */
static uint32_t draw_pieces(Canvas *canvas, const Grid *grid, double side)
{
    Grid rest = *grid;
    Grid piece;
    uint32_t count = 0;
    while (grid_take_piece(&piece, &rest)) {
        canvas_begin(canvas, pen_fill(piece_colour(count++)));
        trace_squares(canvas, &piece, side);
        canvas_end(canvas);
    }
    draw_edges(canvas, grid, side, pen_line((Colour){INK_BLACK, 40}, 0.6), false);
    draw_edges(canvas, grid, side, pen_line(COLOUR_DARK, side > SMALL_SQUARE ? 1.6 : 1), true);
    return count;
}

static void draw_letters(Canvas *canvas, const Grid *grid, double side)
{
    Grid rest = *grid;
    Grid piece;
    for (uint32_t number = 0, row = 0; grid_take_piece(&piece, &rest); number++) {
        while (piece.rows[row] == 0) {
            row++;
        }
        canvas_label(canvas, side * spot(bits_lowest(piece.rows[row]) + 0.5, row + 0.5),
                     (Font){FONT_NORMAL, COLOUR_DARK, ANCHOR_MIDDLE}, "%c",
                     'A' + (int)(number % LETTERS));
    }
}

static Status draw_board(Canvas *canvas, const Picture *picture, bool is_small, Error *error)
{
    Grid grid;
    const Status status = grid_parse(&grid, picture->text, error);
    if (status != STATUS_OK) {
        return status;
    }
    text_append(&canvas->description, "The Domineering board ");
    grid_write(&canvas->description, &grid);
    const double side = is_small ? SMALL_SQUARE : FULL_SQUARE;
    if (!is_small || grid_free_squares(&grid) == 0) {
        canvas_begin(canvas, pen_fill((Colour){INK_BLACK, 30}));
        canvas_box(canvas, 0, side * spot(grid.width, grid.height));
        canvas_end(canvas);
    }
    if (draw_pieces(canvas, &grid, side) > 1 && !is_small) {
        draw_letters(canvas, &grid, side);
    }
    return STATUS_OK;
}

const PictureKind picture_board = {"board", (const char *const[]){NULL}, draw_board};
