/* Random games on the boards of a given width, from two rows up to a square. */
#include "base/integers.h"
#include "stages/domineering/play_rows.h"
#include "stages/driver.h"

#include <stdlib.h>

enum { LEAST_SIDE = 2, MOST_SIDE = 8, MOST_GAMES = 100000000 };

typedef struct {
    Part *part;
    uint32_t width;
    int64_t games;
    int64_t seed;
} Study;

static Status play_on_board(void *context, uint32_t thread, uint64_t unit, Error *error)
{
    (void)thread;
    const Study *const study = context;
    const Grid board = grid_rectangle(study->width - (uint32_t)unit, study->width);
    Play *const play = calloc(1, sizeof *play);
    if (play == NULL) {
        return error_no_memory(error);
    }
    /* Each board has a stream of its own, whichever thread or shard plays on it. */
    const uint64_t seed = bits_mix((uint64_t)study->seed << 16 | board.height << 8 | board.width);
    play_random_games(play, &board, (uint32_t)study->games, seed);
    const Status status = play_rows_write(study->part, play, board.height, board.width, error);
    free(play);
    return status;
}

static Status play_on_boards(const StageRun *run, Error *error)
{
    Study study = {.part = run->part, .width = run->size};
    Status status = arguments_integer(&study.games, run->arguments, "games", 2, MOST_GAMES, error);
    if (status == STATUS_OK) {
        status = arguments_integer(&study.seed, run->arguments, "seed", 0, UINT32_MAX, error);
    }
    if (status == STATUS_OK) {
        status = work_run(&run->work, "boards", run->size - LEAST_SIDE + 1, play_on_board, &study,
                          error);
    }
    return status;
}

int main(int argc, char **argv)
{
    static const Option options[] = {
        {"games", "N", NULL, "games to play on each board"},
        {"seed", "N", "1", "decides the moves"},
        {0},
    };
    static const Stage stage = {
        .name = "random_games",
        .family = "domineering",
        .topic = "decompositions",
        .coverage = {"random games of Domineering", "columns",
                     "a sample, on boards with 2 <= height <= width; Left starts, and each move is "
                     "drawn uniformly from the legal ones; intervals are 95%"},
        .least_size = LEAST_SIDE,
        .most_size = MOST_SIDE,
        .options = options,
        .run = play_on_boards,
    };
    return stage_main(&stage, argc, argv);
}
