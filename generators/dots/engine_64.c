/* The search, for arenas of at most 64 segments. */
#define ENGINE_WORDS 1
#include "dots/engine_rounds.h"

const DotsEngine dots_engine_64 = {64 * ENGINE_WORDS, engine_create, engine_destroy, engine_ask};
