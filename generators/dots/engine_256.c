/* The search, for arenas of at most 256 segments. */
#define ENGINE_WORDS 4
#include "dots/engine_rounds.h"

const DotsEngine dots_engine_256 = {64 * ENGINE_WORDS, engine_create, engine_destroy, engine_ask};
