/* A hot game's walls are traced upwards from tax 0, one straight stretch at a time. A player's
 * *scaffold* is the best, over that player's options, of the opponent's wall less the tax. The
 * scaffolds are the walls until they meet. To treat the sides alike, the tracing counts each
 * scaffold as a gain for its own player, so that it only ever stays level or falls. */
#include "values/thermograph.h"

#include "base/array.h"

#include <stdlib.h>

struct WallPair {
    size_t start; /* in `corners`, where the right wall follows the left */
    uint32_t counts[2];
};

/* How a scaffold goes on from some tax. */
typedef struct {
    Dyadic gain;
    bool falls;
    bool ends; /* or else it goes on for ever */
    Dyadic end;
} Stretch;

void thermometer_free(Thermometer *thermometer)
{
    word_map_free(&thermometer->measured);
    key_set_free(&thermometer->distinct);
    free(thermometer->pairs);
    free(thermometer->corners.items);
    free(thermometer->drafts[SIDE_LEFT].items);
    free(thermometer->drafts[SIDE_RIGHT].items);
    text_free(&thermometer->key);
    *thermometer = (Thermometer){0};
}

size_t thermometer_bytes(const Thermometer *thermometer)
{
    return thermometer->measured.capacity * sizeof(WordMapSlot) +
           thermometer->distinct.bytes.capacity + thermometer->pairs_capacity * sizeof(WallPair) +
           thermometer->corners.capacity * sizeof(Corner);
}

static void require_in_range(GameStore *store, bool in_range)
{
    if (!in_range) {
        game_store_fail(store, STATUS_LIMIT,
                        "the thermograph needs a number beyond the limits: numerators below 2^63, "
                        "denominators to 2^%d",
                        DYADIC_MOST_EXPONENT);
    }
}

static Dyadic plus(GameStore *store, Dyadic a, Dyadic b)
{
    Dyadic sum = a;
    require_in_range(store, dyadic_add(&sum, a, b));
    return sum;
}

static Dyadic minus(GameStore *store, Dyadic a, Dyadic b)
{
    return plus(store, a, dyadic_negate(b));
}

/* Turns a stop into a gain for the side, and back. */
static Dyadic seen_by(Side side, Dyadic a)
{
    return side == SIDE_LEFT ? a : dyadic_negate(a);
}

static void add_corner(GameStore *store, CornerList *list, Corner corner)
{
    if (ARRAY_RESERVE(list->items, list->capacity, list->count + 1)) {
        list->items[list->count++] = corner;
    } else {
        game_store_fail(store, STATUS_NO_MEMORY, "out of memory");
    }
}

/* A hot game has been measured already. */
static Wall wall_of(Thermometer *thermometer, Game game, Side side)
{
    uint32_t number = 0;
    if (!word_map_get(&number, &thermometer->measured, game)) {
        thermometer->lone_corner = (Corner){.stop = game_stop(thermometer->store, game, SIDE_LEFT)};
        return (Wall){&thermometer->lone_corner, 1};
    }
    const WallPair *const pair = &thermometer->pairs[number];
    const size_t start = pair->start + (side == SIDE_LEFT ? 0 : pair->counts[SIDE_LEFT]);
    return (Wall){&thermometer->corners.items[start], pair->counts[side]};
}

static void end_by(Stretch *stretch, Dyadic end)
{
    if (!stretch->ends || dyadic_compare(end, stretch->end) < 0) {
        stretch->ends = true;
        stretch->end = end;
    }
}

/* The gain from moving to an option: level where the opponent's wall leans, and falling where it
 * is upright. */
static Stretch option_stretch(Thermometer *thermometer, Game option, Side side, Dyadic tax)
{
    const Wall wall = wall_of(thermometer, option, side_opposite(side));
    const Corner *corner = &wall.corners[wall.count - 1];
    Stretch stretch = {.falls = true};
    while (dyadic_compare(corner->tax, tax) > 0) {
        corner--;
        stretch.falls = dyadic_compare(corner[0].stop, corner[1].stop) == 0;
        stretch.ends = true;
        stretch.end = corner[1].tax;
    }
    stretch.gain =
        minus(thermometer->store, seen_by(side, corner->stop), stretch.falls ? tax : corner->tax);
    return stretch;
}

static Stretch scaffold_stretch(Thermometer *thermometer, Game game, Side side, Dyadic tax)
{
    GameStore *const store = thermometer->store;
    Stretch result = {0};
    Dyadic best[2] = {{0}}; /* among the level options, and among the falling ones */
    bool found[2] = {false, false};
    const uint32_t count = game_option_count(store, game, side);
    for (uint32_t i = 0; i < count; i++) {
        const Stretch one =
            option_stretch(thermometer, game_option(store, game, side, i), side, tax);
        if (!found[one.falls] || dyadic_compare(one.gain, best[one.falls]) > 0) {
            best[one.falls] = one.gain;
            found[one.falls] = true;
        }
        if (one.ends) {
            end_by(&result, one.end);
        }
    }
    result.falls = !found[false] || (found[true] && dyadic_compare(best[true], best[false]) > 0);
    result.gain = best[result.falls];
    if (result.falls && found[false]) {
        end_by(&result, plus(store, tax, minus(store, best[true], best[false])));
    }
    return result;
}

/* The next tax at which a scaffold may bend or the two meet. One of these happens, because a
 * stretch that goes on for ever falls. */
static Dyadic next_event(GameStore *store, const Stretch stretches[2], Dyadic gap, Dyadic tax)
{
    Stretch next = stretches[SIDE_LEFT];
    if (stretches[SIDE_RIGHT].ends) {
        end_by(&next, stretches[SIDE_RIGHT].end);
    }
    if (stretches[SIDE_LEFT].falls && stretches[SIDE_RIGHT].falls) {
        require_in_range(store, dyadic_midpoint(&gap, gap, dyadic_integer(0)));
    }
    if (stretches[SIDE_LEFT].falls || stretches[SIDE_RIGHT].falls) {
        end_by(&next, plus(store, tax, gap));
    }
    return next.end;
}

/* Fills the drafts with the walls of a hot game whose options have been measured. It is kept out
 * of line so that the frames of the recursion stay small. */
__attribute__((noinline)) static void trace(Thermometer *thermometer, Game game)
{
    GameStore *const store = thermometer->store;
    thermometer->drafts[SIDE_LEFT].count = thermometer->drafts[SIDE_RIGHT].count = 0;
    bool fell[2] = {false, false};
    bool met = false;
    for (Dyadic tax = {0}; !met && !game_store_failed(store);) {
        const Stretch stretches[2] = {scaffold_stretch(thermometer, game, SIDE_LEFT, tax),
                                      scaffold_stretch(thermometer, game, SIDE_RIGHT, tax)};
        const Dyadic gap = plus(store, stretches[SIDE_LEFT].gain, stretches[SIDE_RIGHT].gain);
        met = gap.numerator <= 0;
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            if (met || tax.numerator == 0 || stretches[side].falls != fell[side]) {
                add_corner(store, &thermometer->drafts[side],
                           (Corner){tax, seen_by(side, stretches[side].gain)});
            }
            fell[side] = stretches[side].falls;
        }
        if (!met) {
            tax = next_event(store, stretches, gap, tax);
        }
    }
}

/* Numbers the drafted pair of walls, and stores it if it is new. */
__attribute__((noinline)) static bool keep_drafts(uint32_t *number, Thermometer *thermometer)
{
    const CornerList *const drafts = thermometer->drafts;
    Text *const key = &thermometer->key;
    text_reset(key);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        for (size_t i = 0; i < drafts[side].count; i++) {
            /* Spelt out, because a Dyadic has padding. */
            const Corner *const corner = &drafts[side].items[i];
            const int64_t words[] = {corner->tax.numerator, corner->stop.numerator,
                                     corner->tax.exponent << 8 | corner->stop.exponent};
            text_append_bytes(key, words, sizeof words);
        }
    }
    CornerList *const corners = &thermometer->corners;
    const uint32_t before = thermometer->distinct.count;
    const WallPair pair = {corners->count,
                           {(uint32_t)drafts[SIDE_LEFT].count, (uint32_t)drafts[SIDE_RIGHT].count}};
    Error error;
    if (key->failed ||
        !ARRAY_RESERVE(thermometer->pairs, thermometer->pairs_capacity, (size_t)before + 1) ||
        !ARRAY_RESERVE(corners->items, corners->capacity,
                       pair.start + pair.counts[SIDE_LEFT] + pair.counts[SIDE_RIGHT]) ||
        key_set_add(number, &thermometer->distinct, key->bytes, key->length, &error) != STATUS_OK) {
        return false;
    }
    if (*number == before) {
        thermometer->pairs[before] = pair;
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            for (size_t i = 0; i < drafts[side].count; i++) {
                corners->items[corners->count++] = drafts[side].items[i];
            }
        }
    }
    return true;
}

static void measure(Thermometer *thermometer, Game game)
{
    GameStore *const store = thermometer->store;
    uint32_t number = 0;
    if (!game_is_hot(store, game) || word_map_get(&number, &thermometer->measured, game) ||
        !game_store_enter(store)) {
        return;
    }
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        for (uint32_t i = 0; i < game_option_count(store, game, side); i++) {
            measure(thermometer, game_option(store, game, side, i));
        }
    }
    game_store_leave(store);
    trace(thermometer, game);
    if (!game_store_failed(store) && !(keep_drafts(&number, thermometer) &&
                                       word_map_put(&thermometer->measured, game, number))) {
        game_store_fail(store, STATUS_NO_MEMORY, "out of memory");
    }
}

bool game_is_hot(const GameStore *store, Game game)
{
    return dyadic_compare(game_stop(store, game, SIDE_LEFT), game_stop(store, game, SIDE_RIGHT)) >
           0;
}

Thermograph game_thermograph(Thermometer *thermometer, Game game)
{
    measure(thermometer, game);
    const Wall left = wall_of(thermometer, game, SIDE_LEFT);
    const Corner foot = left.corners[left.count - 1];
    const bool is_number = game_is_number(thermometer->store, game);
    return (Thermograph){
        .temperature = is_number ? (Dyadic){-1, foot.stop.exponent} : foot.tax,
        .mean = foot.stop,
        .walls = {left, wall_of(thermometer, game, SIDE_RIGHT)},
    };
}

Dyadic game_temperature(Thermometer *thermometer, Game game)
{
    return game_thermograph(thermometer, game).temperature;
}

Dyadic game_mean(Thermometer *thermometer, Game game)
{
    return game_thermograph(thermometer, game).mean;
}

static double exact_double(GameStore *store, Dyadic number)
{
    double real = 0;
    if (!dyadic_to_double(&real, number)) {
        game_store_fail(store, STATUS_LIMIT, "a number has too many digits for the catalogue");
    }
    return real;
}

GameFigures game_figures(Thermometer *thermometer, Game game)
{
    GameStore *const store = thermometer->store;
    const Thermograph thermograph = game_thermograph(thermometer, game);
    return (GameFigures){
        .temperature = exact_double(store, thermograph.temperature),
        .mean = exact_double(store, thermograph.mean),
        .stops = {exact_double(store, game_stop(store, game, SIDE_LEFT)),
                  exact_double(store, game_stop(store, game, SIDE_RIGHT))},
    };
}
