/* Kinds of value, recognised from their canonical forms. Failures stick to the store. */
#ifndef CGATLAS_VALUES_CLASSES_H
#define CGATLAS_VALUES_CLASSES_H

#include "values/thermograph.h"

/* Every value is in exactly one class. */
typedef enum {
    CLASS_INTEGER,
    CLASS_OTHER_NUMBER,
    CLASS_NUMBERISH, /* a number plus an infinitesimal that is not zero */
    CLASS_SWITCH,    /* {a | b}, for numbers a > b */
    CLASS_OTHER_HOT,
} GameClass;
enum { CLASS_COUNT = 5 };

GameClass game_class(GameStore *store, Game game);

/* "integer", "other number", "number plus infinitesimal", "switch" or "other hot game". */
const char *game_class_name(GameClass game_class);

/* Each of the following says whether the game has a form, and if so gives its parameters. */

/* *n, for n >= 1. */
bool game_is_nimber(uint32_t *nimber, const GameStore *store, Game game);

/* number + ups.U + *nimber, where U is up-k-th, or with `is_sum` the sum of up-first to up-k-th,
 * and k is the `order`. Beyond order 1, `ups` is 1 or -1; without ups the order is 0. So the
 * compact games are those of order 0 or 1. */
typedef struct {
    Dyadic number;
    int32_t ups;
    uint32_t order;
    bool is_sum;
    uint32_t nimber;
} Uptimal;

bool game_is_uptimal(Uptimal *uptimal, GameStore *store, Game game);
Game game_uptimal(GameStore *store, const Uptimal *uptimal);

/* number + {0 || 0 | -subscript}, which favours Left, or number minus that, a miny, which favours
 * Right. game_is_tiny asks that the subscript have a positive mean. */
typedef struct {
    Dyadic number;
    Side favoured;
    Game subscript;
} Tiny;

bool game_is_tiny(Tiny *tiny, Thermometer *thermometer, Game game);
Game game_tiny(GameStore *store, const Tiny *tiny);

#endif
