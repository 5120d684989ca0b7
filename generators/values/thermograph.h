/* Thermographs, temperatures and means, after Berlekamp, Conway and Guy.
 *
 * Tax every move by t. The left wall of G is Left's stop as a function of t, and the right wall is
 * Right's. They close in as t rises, meet at the *temperature*, and go on as one upright mast at
 * the *mean*. An integer has temperature -1, any other number m/2^k has -1/2^k, and a game that
 * differs from a number by an infinitesimal has 0.
 *
 * A Thermometer remembers the thermographs of one store's games. Start from
 * `Thermometer thermometer = {.store = store}`; end with thermometer_free. Its failures stick to
 * the store, so ask game_store_status before a result is used. */
#ifndef CGATLAS_VALUES_THERMOGRAPH_H
#define CGATLAS_VALUES_THERMOGRAPH_H

#include "base/key_set.h"
#include "base/word_map.h"
#include "values/game.h"

typedef struct {
    Dyadic tax;
    Dyadic stop;
} Corner;

/* A wall from tax 0 up to the foot of the mast, straight between corners: upright, or at 45
 * degrees towards the mast. The first corner is the game's stop and the last lies on the mast, so
 * a game that is not hot has only one. */
typedef struct {
    const Corner *corners;
    uint32_t count;
} Wall;

typedef struct {
    Dyadic temperature;
    Dyadic mean;
    Wall walls[2]; /* by Side; the corners last until the thermometer's next use */
} Thermograph;

typedef struct {
    Corner *items;
    size_t count;
    size_t capacity;
} CornerList;

typedef struct WallPair WallPair;

typedef struct {
    GameStore *store; /* not owned */
    WordMap measured; /* from a hot game to the number of its pair of walls */
    KeySet distinct;  /* numbers the pairs, which very many games share */
    WallPair *pairs;
    size_t pairs_capacity;
    CornerList corners;   /* of all the pairs */
    CornerList drafts[2]; /* the walls being traced */
    Text key;
    Corner lone_corner; /* of the latest game that was not hot */
} Thermometer;

void thermometer_free(Thermometer *thermometer);
size_t thermometer_bytes(const Thermometer *thermometer);

/* Whether the temperature is positive, which it is exactly when the stops differ. */
bool game_is_hot(const GameStore *store, Game game);

Thermograph game_thermograph(Thermometer *thermometer, Game game);
Dyadic game_temperature(Thermometer *thermometer, Game game);
Dyadic game_mean(Thermometer *thermometer, Game game);

/* A game's figures as the catalogue stores them. One that a double would round fails the store. */
typedef struct {
    double temperature;
    double mean;
    double stops[2]; /* by Side */
} GameFigures;

GameFigures game_figures(Thermometer *thermometer, Game game);

#endif
