#include "domineering/direct.h"

Game direct_value(GameStore *store, WordMap *known, const Grid *grid)
{
    const uint64_t pattern = grid_pattern(grid);
    Game value = GAME_ZERO;
    if (word_map_get(&value, known, pattern) || !game_store_enter(store)) {
        return value;
    }
    const GameDraft draft = game_draft_start(store);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const uint32_t moves = grid_move_count(grid, side);
        for (uint32_t move = 0; move < moves; move++) {
            Grid option;
            grid_copy(&option, grid);
            grid_place(&option, grid_move(grid, side, move));
            game_draft_add(store, side, direct_value(store, known, &option));
        }
    }
    value = game_draft_finish(store, draft);
    game_store_leave(store);
    if (!game_store_failed(store) && !word_map_put(known, pattern, value)) {
        game_store_fail(store, STATUS_NO_MEMORY, "out of memory");
    }
    return value;
}
