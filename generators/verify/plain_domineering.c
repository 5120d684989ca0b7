#include "verify/plain_domineering.h"

#include "base/word_map.h"

typedef struct {
    GameStore *store;
    uint32_t dominoes[2][PLAIN_MOST_SQUARES]; /* by Side, each a set of two squares */
    uint32_t domino_counts[2];
    WordMap known;
    bool out_of_memory;
} Contest;

static Status lay_out(uint32_t *squares, Contest *contest, const char *grid, Error *error)
{
    int rows[PLAIN_MOST_SQUARES];
    int columns[PLAIN_MOST_SQUARES];
    uint32_t count = 0;
    int row = 0;
    int column = 0;
    for (const char *at = grid; *at != '\0'; at++) {
        if (*at == '.' && count == PLAIN_MOST_SQUARES) {
            return error_set(error, STATUS_LIMIT, "more than %d squares", PLAIN_MOST_SQUARES);
        }
        if (*at == '.') {
            rows[count] = row;
            columns[count++] = column;
        }
        row += *at == '|';
        column = *at == '|' ? 0 : column + 1;
    }
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++) {
            const bool is_vertical = columns[a] == columns[b] && rows[a] + 1 == rows[b];
            if (is_vertical || (rows[a] == rows[b] && columns[a] + 1 == columns[b])) {
                const Side side = is_vertical ? SIDE_LEFT : SIDE_RIGHT;
                contest->dominoes[side][contest->domino_counts[side]++] = 1U << a | 1U << b;
            }
        }
    }
    *squares = (uint32_t)bits_below(count);
    return STATUS_OK;
}

static bool mover_wins(Contest *contest, uint32_t squares, Game value, Side mover)
{
    const uint64_t key = (uint64_t)value << 32 | squares << 1 | mover;
    uint32_t known = 0;
    if (word_map_get(&known, &contest->known, key) || contest->out_of_memory ||
        !game_store_enter(contest->store)) {
        return known != 0;
    }
    const Side other = side_opposite(mover);
    bool wins = false;
    for (uint32_t i = 0; i < contest->domino_counts[mover] && !wins; i++) {
        const uint32_t domino = contest->dominoes[mover][i];
        wins = (squares & domino) == domino && !mover_wins(contest, squares ^ domino, value, other);
    }
    /* The mover's moves in -G are the other player's in G. */
    for (uint32_t i = 0; i < game_option_count(contest->store, value, other) && !wins; i++) {
        wins = !mover_wins(contest, squares, game_option(contest->store, value, other, i), other);
    }
    game_store_leave(contest->store);
    contest->out_of_memory |= !word_map_put(&contest->known, key, wins);
    return wins;
}

Status plain_domineering_outcome(Outcome *outcome, const char *grid, GameStore *store, Game value,
                                 Error *error)
{
    static const Outcome by_first_movers_wins[2][2] = {{OUTCOME_PREVIOUS, OUTCOME_RIGHT},
                                                       {OUTCOME_LEFT, OUTCOME_NEXT}};
    Contest contest = {.store = store};
    uint32_t squares = 0;
    const Status status = lay_out(&squares, &contest, grid, error);
    if (status != STATUS_OK) {
        return status;
    }
    const bool left_wins = mover_wins(&contest, squares, value, SIDE_LEFT);
    const bool right_wins = mover_wins(&contest, squares, value, SIDE_RIGHT);
    *outcome = by_first_movers_wins[left_wins][right_wins];
    word_map_free(&contest.known);
    return contest.out_of_memory ? error_no_memory(error) : game_store_status(store, error);
}
