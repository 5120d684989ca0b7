/* The search, for arenas of at most 128 segments. */
#define ENGINE_WORDS 2
#include "dots/engine_rounds.h"

const DotsEngine dots_engine_128 = {64 * ENGINE_WORDS, engine_create, engine_destroy, engine_ask};
