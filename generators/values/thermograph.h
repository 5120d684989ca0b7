/* Thermographs, temperatures and means (Berlekamp, Conway and Guy, Winning Ways, chapter 6).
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
    size_t start; /* in `corners`, where the right wall follows the left */
    uint32_t counts[2];
} WallPair;

typedef struct {
    GameStore *store; /* not owned */
    uint32_t *known;  /* by Game: the number of its walls plus one, or 0 */
    size_t known_capacity;
    KeySet distinct; /* numbers the pairs of walls, which very many games share */
    WallPair *pairs;
    size_t pairs_capacity;
    Corner *corners;
    size_t corner_count;
    size_t corners_capacity;
    struct {
        Corner *corners;
        uint32_t count;
        size_t capacity;
    } drafts[2];
    Text key;
} Thermometer;

void thermometer_free(Thermometer *thermometer);
size_t thermometer_bytes(const Thermometer *thermometer);

Thermograph game_thermograph(Thermometer *thermometer, Game game);
Dyadic game_temperature(Thermometer *thermometer, Game game);
Dyadic game_mean(Thermometer *thermometer, Game game);

#endif
