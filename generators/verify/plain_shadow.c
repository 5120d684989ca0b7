#include "verify/plain_shadow.h"

#include "base/integers.h"
#include "base/scanner.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ENDS = 4 * PLAIN_MOST_CROSSINGS, MOST_STATES = 1 << PLAIN_MOST_CROSSINGS };

typedef struct {
    uint32_t crossings;
    uint32_t mates[MOST_ENDS];
    bool twists[MOST_ENDS];
    bool is_connected[MOST_STATES];
} Diagram;

/* A move takes an unplayed row and adds it to the state, or does not. The connector wins if the
 * last state is connected. */
typedef struct {
    const Diagram *diagram;
    uint32_t rows[MOST_ENDS];
    uint32_t row_count;
    uint8_t *known; /* by unplayed rows and state: 0 unknown, else 1 + whether the connector wins */
} Contest;

static Status read_diagram(Diagram *diagram, const char *code, Error *error)
{
    Scanner scanner = scanner_start(code);
    bool is_sound = scanner_accept(&scanner, "map:");
    uint32_t ends = 0;
    for (; is_sound && !scanner_at_end(&scanner) && ends < MOST_ENDS; ends++) {
        int64_t mate = 0;
        diagram->twists[ends] = scanner_accept(&scanner, "~");
        is_sound = scanner_integer(&mate, &scanner, error) == STATUS_OK;
        diagram->mates[ends] = (uint32_t)mate;
    }
    for (uint32_t end = 0; end < ends && is_sound; end++) {
        const uint32_t mate = diagram->mates[end];
        is_sound = mate < ends && mate != end && diagram->mates[mate] == end &&
                   diagram->twists[mate] == diagram->twists[end];
    }
    diagram->crossings = ends / 4;
    if (!is_sound || ends == 0 || ends % 4 != 0 || !scanner_at_end(&scanner)) {
        return error_set(error, STATUS_BAD_INPUT, "not a map: code of at most %d crossings",
                         PLAIN_MOST_CROSSINGS);
    }
    return STATUS_OK;
}

/* Counts the closed curves when each end is joined to `end ^ joints[crossing]`. */
static int64_t count_curves(const Diagram *diagram, const uint32_t *joints)
{
    int64_t curves = 0;
    uint64_t visited = 0;
    for (uint32_t start = 0; start < 4 * diagram->crossings; start++) {
        curves += (visited & bit(start)) == 0;
        for (uint32_t end = start; (visited & bit(end)) == 0;) {
            const uint32_t exit = end ^ joints[end / 4];
            visited |= bit(end) | bit(exit);
            end = diagram->mates[exit];
        }
    }
    return curves;
}

static void find_connected_states(Diagram *diagram)
{
    for (uint32_t state = 0; state < bit(diagram->crossings); state++) {
        uint32_t joints[PLAIN_MOST_CROSSINGS] = {0};
        for (uint32_t crossing = 0; crossing < diagram->crossings; crossing++) {
            joints[crossing] = (state & bit(crossing)) == 0 ? 1 : 3;
        }
        diagram->is_connected[state] = count_curves(diagram, joints) == 1;
    }
}

/* A flag is an end and one of its two sides. A region alternates arcs and corners. */
static void find_regions(Contest *contest)
{
    const Diagram *const diagram = contest->diagram;
    bool visited[MOST_ENDS][2] = {{false}};
    for (uint32_t start = 0; start < 4 * diagram->crossings; start++) {
        uint32_t row = 0;
        uint32_t end = start;
        bool side = true;
        while (!visited[end][side]) {
            visited[end][side] = true;
            row |= 1U << end / 4;
            end = end / 4 * 4 + (end + (side ? 1 : 3)) % 4;
            side = !side;
            visited[end][side] = true;
            side = side == diagram->twists[end];
            end = diagram->mates[end];
        }
        if (row != 0) {
            contest->rows[contest->row_count++] = row;
        }
    }
}

static bool connector_wins(const Contest *contest, uint32_t unplayed, uint32_t state, bool to_move)
{
    if (unplayed == 0) {
        return contest->diagram->is_connected[state];
    }
    uint8_t *const known = &contest->known[unplayed << contest->diagram->crossings | state];
    bool mover_wins = false;
    for (uint32_t rest = unplayed; *known == 0 && rest != 0 && !mover_wins; rest &= rest - 1) {
        const uint32_t row = bits_lowest(rest);
        const uint32_t after = unplayed ^ 1U << row;
        mover_wins =
            connector_wins(contest, after, state, !to_move) == to_move ||
            connector_wins(contest, after, state ^ contest->rows[row], !to_move) == to_move;
    }
    if (*known == 0) {
        *known = (uint8_t)(1 + (mover_wins == to_move));
    }
    return *known == 2;
}

/* Counts the states among `starts` from which the connector wins. */
static int64_t count_wins(const Contest *contest, const bool *starts, bool moves_first)
{
    const uint32_t crossings = contest->diagram->crossings;
    memset(contest->known, 0, bit(crossings + contest->row_count));
    int64_t wins = 0;
    for (uint32_t state = 0; state < bit(crossings); state++) {
        wins += starts[state] && connector_wins(contest, (uint32_t)bits_below(contest->row_count),
                                                state, moves_first);
    }
    return wins;
}

/* Tries every way to pair the unpaired rows. `safe` holds the states that stay connected under the
 * pairs so far; `chosen` the rows, one from each pair and any opening, that the connector is free
 * to add in advance. */
static void try_pairings(bool *is_won, const Contest *contest, uint32_t unpaired, const bool *safe,
                         uint32_t chosen)
{
    const uint32_t states = 1U << contest->diagram->crossings;
    if (unpaired == 0) {
        uint32_t added = chosen;
        do {
            uint32_t shift = 0;
            for (uint32_t rest = added; rest != 0; rest &= rest - 1) {
                shift ^= contest->rows[bits_lowest(rest)];
            }
            for (uint32_t state = 0; state < states; state++) {
                is_won[state] |= safe[state ^ shift];
            }
            added = (added - 1) & chosen;
        } while (added != chosen);
        return;
    }
    const uint32_t a = bits_lowest(unpaired);
    const uint32_t others = unpaired ^ 1U << a;
    if (bits_count(unpaired) % 2 == 1) {
        try_pairings(is_won, contest, others, safe, chosen | 1U << a);
    }
    for (uint32_t rest = others; rest != 0; rest &= rest - 1) {
        const uint32_t b = bits_lowest(rest);
        bool safer[MOST_STATES] = {false};
        bool is_any_safe = false;
        for (uint32_t state = 0; state < states; state++) {
            safer[state] = safe[state] && safe[state ^ contest->rows[a] ^ contest->rows[b]];
            is_any_safe |= safer[state];
        }
        if (is_any_safe) {
            try_pairings(is_won, contest, others ^ 1U << b, safer, chosen | 1U << a);
        }
    }
}

static void solve_swap_game(PlainShadowResult *result, const Contest *contest)
{
    const bool *const is_board = contest->diagram->is_connected;
    bool has_pairing[MOST_STATES] = {false};
    try_pairings(has_pairing, contest, (uint32_t)bits_below(contest->row_count), is_board, 0);
    for (uint32_t state = 0; state < MOST_STATES; state++) {
        result->boards += is_board[state];
        result->pairing += is_board[state] && has_pairing[state];
    }
    result->c_first = count_wins(contest, is_board, true);
    result->c_second = count_wins(contest, is_board, false);
}

/* Smoothing a crossing one way or the other is a move on a row of that crossing alone. */
static const char *solve_link_game(Contest *contest)
{
    static const char *const by_connectors_wins[2][2] = {{"L", "P"}, {"N", "K"}};
    static const bool only_zero[MOST_STATES] = {true};
    contest->row_count = contest->diagram->crossings;
    for (uint32_t crossing = 0; crossing < contest->row_count; crossing++) {
        contest->rows[crossing] = 1U << crossing;
    }
    const int64_t first = count_wins(contest, only_zero, true);
    return by_connectors_wins[first][count_wins(contest, only_zero, false)];
}

Status plain_shadow_solve(PlainShadowResult *result, const char *code, Error *error)
{
    Diagram diagram = {0};
    const Status status = read_diagram(&diagram, code, error);
    if (status != STATUS_OK) {
        return status;
    }
    find_connected_states(&diagram);
    Contest contest = {.diagram = &diagram};
    find_regions(&contest);
    if (contest.row_count > diagram.crossings + 2) {
        return error_set(error, STATUS_BAD_INPUT, "the shadow is not connected");
    }
    contest.known = malloc(bit(2 * diagram.crossings + 2));
    if (contest.known == NULL) {
        return error_no_memory(error);
    }
    uint32_t straight_on[PLAIN_MOST_CROSSINGS];
    for (uint32_t crossing = 0; crossing < PLAIN_MOST_CROSSINGS; crossing++) {
        straight_on[crossing] = 2;
    }
    *result = (PlainShadowResult){.crossings = diagram.crossings,
                                  .components = count_curves(&diagram, straight_on)};
    solve_swap_game(result, &contest);
    result->link_game = solve_link_game(&contest);
    free(contest.known);
    return STATUS_OK;
}
