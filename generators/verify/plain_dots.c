#include "verify/plain_dots.h"

#include "base/scanner.h"
#include "base/word_map.h"

/* Coordinates are small, so no product overflows, and no score reaches SCORE_OFFSET. */
enum { MOST_COORDINATE = 1000, MOST_SEGMENTS = 64, SCORE_OFFSET = 1000 };

typedef struct {
    int64_t x;
    int64_t y;
} Dot;

typedef struct {
    Dot corners[PLAIN_MOST_DOTS];
    uint32_t count;
} Ring;

typedef struct {
    bool triangles_only;
    Ring dots;
    uint32_t ends[MOST_SEGMENTS][2];
    uint64_t crossed[MOST_SEGMENTS];
    uint32_t segment_count;
    WordMap known;
    bool out_of_memory;
} Table;

typedef enum { OUTSIDE, ON_BOUNDARY, INSIDE } Placing;

static Dot minus(Dot a, Dot b)
{
    return (Dot){a.x - b.x, a.y - b.y};
}

static Dot plus(Dot a, Dot b)
{
    return (Dot){a.x + b.x, a.y + b.y};
}

static int64_t wedge(Dot a, Dot b)
{
    return a.x * b.y - a.y * b.x;
}

static int64_t turn(Dot a, Dot b, Dot c)
{
    return wedge(minus(b, a), minus(c, a));
}

static bool cross(Dot a, Dot b, Dot c, Dot d)
{
    return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

static int64_t signed_area2(const Ring *ring)
{
    int64_t area2 = 0;
    for (uint32_t i = 0; i < ring->count; i++) {
        area2 += wedge(ring->corners[i], ring->corners[(i + 1) % ring->count]);
    }
    return area2;
}

/* Where the midpoint of p and q lies. All is doubled, to stay on the lattice. */
static Placing place_midpoint(const Ring *ring, Dot p, Dot q)
{
    const Dot middle = plus(p, q);
    bool is_inside = false;
    for (uint32_t i = 0; i < ring->count; i++) {
        const Dot from = ring->corners[i];
        const Dot to = ring->corners[(i + 1) % ring->count];
        const Dot a = minus(plus(from, from), middle);
        const Dot b = minus(plus(to, to), middle);
        if (wedge(a, b) == 0 && a.x * b.x + a.y * b.y <= 0) {
            return ON_BOUNDARY;
        }
        is_inside ^= (a.y > 0) != (b.y > 0) && (wedge(a, b) > 0) == (b.y > 0);
    }
    return is_inside ? INSIDE : OUTSIDE;
}

static Status read_ring(Ring *ring, int64_t *reach, const char *vertices, Error *error)
{
    Scanner scanner = scanner_start(vertices);
    while (!scanner_at_end(&scanner)) {
        Dot dot;
        if (scanner_integer(&dot.x, &scanner, error) != STATUS_OK ||
            !scanner_accept(&scanner, ",") ||
            scanner_integer(&dot.y, &scanner, error) != STATUS_OK) {
            return scanner_expected(&scanner, "a corner x,y", error);
        }
        const uint64_t size =
            magnitude(dot.x) > magnitude(dot.y) ? magnitude(dot.x) : magnitude(dot.y);
        if (ring->count == PLAIN_MOST_DOTS || size > MOST_COORDINATE) {
            return error_set(error, STATUS_LIMIT, "the polygon is too large to solve plainly");
        }
        *reach = (int64_t)size > *reach ? (int64_t)size : *reach;
        ring->corners[ring->count++] = dot;
    }
    return STATUS_OK;
}

static Status find_dots(Ring *dots, const Ring *board, int64_t reach, Error *error)
{
    for (Dot dot = {-reach, 0}; dot.x <= reach; dot.x++) {
        for (dot.y = -reach; dot.y <= reach; dot.y++) {
            if (place_midpoint(board, dot, dot) == OUTSIDE) {
                continue;
            }
            if (dots->count == PLAIN_MOST_DOTS) {
                return error_set(error, STATUS_LIMIT, "more than %d dots", PLAIN_MOST_DOTS);
            }
            dots->corners[dots->count++] = dot;
        }
    }
    return STATUS_OK;
}

static bool is_segment(const Ring *board, Dot a, Dot b)
{
    for (uint32_t i = 0; i < board->count; i++) {
        if (cross(a, b, board->corners[i], board->corners[(i + 1) % board->count])) {
            return false;
        }
    }
    return greatest_common_divisor(magnitude(a.x - b.x), magnitude(a.y - b.y)) == 1 &&
           place_midpoint(board, a, b) != OUTSIDE;
}

static Dot end_of(const Table *table, uint32_t segment, int end)
{
    return table->dots.corners[table->ends[segment][end]];
}

static void find_segments(Table *table, const Ring *board)
{
    for (uint32_t a = 0; a < table->dots.count; a++) {
        for (uint32_t b = 0; b < a; b++) {
            if (is_segment(board, table->dots.corners[a], table->dots.corners[b])) {
                table->ends[table->segment_count][0] = a;
                table->ends[table->segment_count++][1] = b;
            }
        }
    }
    for (uint32_t s = 0; s < table->segment_count; s++) {
        for (uint32_t t = 0; t < table->segment_count; t++) {
            if (cross(end_of(table, s, 0), end_of(table, s, 1), end_of(table, t, 0),
                      end_of(table, t, 1))) {
                table->crossed[s] |= bit(t);
            }
        }
    }
}

static uint64_t segments_placed(const Table *table, const Ring *ring, Placing placing)
{
    uint64_t segments = 0;
    for (uint32_t s = 0; s < table->segment_count; s++) {
        if (place_midpoint(ring, end_of(table, s, 0), end_of(table, s, 1)) == placing) {
            segments |= bit(s);
        }
    }
    return segments;
}

/* Whether `a` comes before `b`, turning clockwise from the direction `back`, which is last. */
static bool comes_first(Dot back, Dot a, Dot b)
{
    const bool a_is_early = wedge(back, a) < 0;
    const bool b_is_early = wedge(back, b) < 0;
    const bool b_is_back = b.x == back.x && b.y == back.y;
    return b_is_back || (a_is_early != b_is_early ? a_is_early : wedge(a, b) < 0);
}

/* The dot after `from` and `at` on the face to their left. */
static uint32_t next_dot(const Table *table, uint64_t drawn, uint32_t from, uint32_t at)
{
    const Dot *const dots = table->dots.corners;
    uint32_t best = from;
    for (; drawn != 0; drawn &= drawn - 1) {
        const uint32_t *const ends = table->ends[bits_lowest(drawn)];
        const uint32_t other = ends[0] == at ? ends[1] : ends[0];
        if ((ends[0] == at || ends[1] == at) && other != from &&
            comes_first(minus(dots[from], dots[at]), minus(dots[other], dots[at]),
                        minus(dots[best], dots[at]))) {
            best = other;
        }
    }
    return best;
}

/* The area claimed to the left of a drawn segment. The segments inside it cease to be legal. */
static int64_t claim(uint64_t *legal, const Table *table, uint64_t drawn, uint32_t first,
                     uint32_t second)
{
    Ring face = {0};
    uint64_t visited = 0;
    uint32_t from = first;
    uint32_t at = second;
    do {
        if ((visited & bit(from)) != 0) {
            return 0;
        }
        visited |= bit(from);
        face.corners[face.count++] = table->dots.corners[from];
        const uint32_t next = next_dot(table, drawn, from, at);
        from = at;
        at = next;
    } while (from != first || at != second);

    const int64_t area2 = signed_area2(&face);
    if (area2 <= 0 || (table->triangles_only && area2 != 1)) {
        return 0;
    }
    const uint64_t within = segments_placed(table, &face, INSIDE);
    if ((within & drawn) != 0) {
        return 0;
    }
    *legal &= ~within;
    return area2;
}

/* The drawn segments determine the legal ones, so they alone are the key. */
static int64_t net_of(Table *table, uint64_t drawn, uint64_t legal)
{
    uint32_t known = SCORE_OFFSET;
    if (legal == 0 || table->out_of_memory || word_map_get(&known, &table->known, drawn)) {
        return (int64_t)known - SCORE_OFFSET;
    }
    int64_t best = -SCORE_OFFSET;
    for (uint64_t moves = legal; moves != 0; moves &= moves - 1) {
        const uint32_t segment = bits_lowest(moves);
        const uint32_t *const ends = table->ends[segment];
        const uint64_t after = drawn | bit(segment);
        uint64_t left = legal & ~after & ~table->crossed[segment];
        int64_t gain = claim(&left, table, after, ends[0], ends[1]);
        gain += claim(&left, table, after, ends[1], ends[0]);
        const int64_t rest = net_of(table, after, left);
        const int64_t net = gain > 0 ? gain + rest : -rest;
        best = net > best ? net : best;
    }
    table->out_of_memory |= !word_map_put(&table->known, drawn, (uint32_t)(best + SCORE_OFFSET));
    return best;
}

Status plain_dots_solve(PlainDotsResult *result, const char *vertices, bool triangles_only,
                        bool is_closed, Error *error)
{
    Table table = {.triangles_only = triangles_only};
    Ring board = {0};
    int64_t reach = 0;
    Status status = read_ring(&board, &reach, vertices, error);
    if (status == STATUS_OK) {
        status = find_dots(&table.dots, &board, reach, error);
    }
    if (status != STATUS_OK) {
        return status;
    }
    find_segments(&table, &board);
    const uint64_t drawn = is_closed ? segments_placed(&table, &board, ON_BOUNDARY) : 0;
    result->dots = table.dots.count;
    result->area2 = (int64_t)magnitude(signed_area2(&board));
    result->net = net_of(&table, drawn, bits_below(table.segment_count) & ~drawn);
    word_map_free(&table.known);
    return table.out_of_memory ? error_no_memory(error) : STATUS_OK;
}
