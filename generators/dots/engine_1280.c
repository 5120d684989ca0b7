/* The search, for arenas of at most 1280 segments. */
#define ENGINE_WORDS 20
#include "dots/engine_rounds.h"

const DotsEngine dots_engine_1280 = {64 * ENGINE_WORDS, engine_create, engine_destroy, engine_ask};
