/* The games x + n.up + *m. For n > 0 their canonical forms are (Siegel, chapter II)
 *
 *     x + *m = {x, ..., x + *(m-1) | the same},    x + up + * = {x, x + * | x},
 *     and otherwise x + n.up + *m = {x | x + (n-1).up + *(m xor 1)},
 *
 * and downs mirror them. */
#include "values/game_store.h"

static void set_number_sections(Form *form, Game game)
{
    form->sections[SIDE_LEFT] = section_beside(form_number(form), game, false);
    form->sections[SIDE_RIGHT] = section_beside(form_number(form), game, true);
}

Game game_number(GameStore *store, Dyadic number)
{
    const uint64_t up = (uint64_t)number.numerator;
    const uint64_t down = 0 - up;
    const uint32_t words[2][FORM_COMPACT_WORDS] = {
        {(uint32_t)up, (uint32_t)(up >> 32), number.exponent},
        {(uint32_t)down, (uint32_t)(down >> 32), number.exponent}};
    const Form pair[2] = {{.words = words[0], .kind = FORM_NUMBER},
                          {.words = words[1], .kind = FORM_NUMBER}};
    Game game = GAME_ZERO;
    return form_table_find(&game, store->forms, &pair[0])
               ? game
               : store_add(store, pair, 0, set_number_sections);
}

/* x + n.up + *m exceeds x if n > 1, or if n = 1 and m is not 1; otherwise it is confused with x. */
static Form near_form(const GameStore *store, const uint32_t words[FORM_COMPACT_WORDS])
{
    const Section *const beside = store_form(store, words[0])->sections;
    const int32_t ups = (int32_t)words[1];
    const int32_t decisive = words[2] == 1 ? 2 : 1;
    return (Form){.words = words,
                  .sections = {beside[ups <= -decisive ? SIDE_LEFT : SIDE_RIGHT],
                               beside[ups >= decisive ? SIDE_RIGHT : SIDE_LEFT]},
                  .kind = FORM_NEAR};
}

Game compact_make(GameStore *store, Game number, int64_t ups, uint32_t nimber)
{
    if (ups == 0 && nimber == 0) {
        return number;
    }
    if (magnitude(ups) > GAME_MOST_UPS) {
        game_store_fail(store, STATUS_LIMIT, "too many ups or downs: the limit is %d",
                        GAME_MOST_UPS);
        return GAME_ZERO;
    }
    if (nimber > GAME_MOST_NIMBER) {
        game_store_fail(store, STATUS_LIMIT, "a nimber is too large: the limit is *%d",
                        GAME_MOST_NIMBER);
        return GAME_ZERO;
    }
    const uint32_t words[FORM_COMPACT_WORDS] = {number, (uint32_t)ups, nimber};
    Game game = GAME_ZERO;
    if (form_table_find(&game, store->forms, &(Form){.words = words, .kind = FORM_NEAR})) {
        return game;
    }
    const uint32_t negated[FORM_COMPACT_WORDS] = {game_negate(store, number), (uint32_t)-ups,
                                                  nimber};
    const Form pair[2] = {near_form(store, words), near_form(store, negated)};
    return store_add(store, pair, 0, NULL);
}

Game game_compact(GameStore *store, Compact compact)
{
    return compact_make(store, game_number(store, compact.number), compact.ups, compact.nimber);
}

bool game_is_compact(Compact *compact, const GameStore *store, Game game)
{
    const Form *const form = store_form(store, game);
    if (form->kind != FORM_GENERAL && compact != NULL) {
        const CompactParts parts = compact_parts(form, game);
        *compact = (Compact){form_number(store_form(store, parts.number)), parts.ups, parts.nimber};
    }
    return form->kind != FORM_GENERAL;
}

static int32_t sign_of(Side side)
{
    return side == SIDE_LEFT ? 1 : -1;
}

uint32_t compact_option_count(const Form *form, Side side)
{
    if (form->kind == FORM_NUMBER) {
        const Dyadic number = form_number(form);
        return number.exponent > 0 || sign_of(side) * number.numerator > 0;
    }
    const CompactParts parts = compact_parts(form, GAME_ZERO);
    if (parts.ups == 0) {
        return parts.nimber;
    }
    return parts.ups == sign_of(side) && parts.nimber == 1 ? 2 : 1;
}

Game compact_option(GameStore *store, const Form *form, Side side, uint32_t index)
{
    if (form->kind == FORM_NUMBER) {
        Dyadic option = form_number(form);
        if (!dyadic_subtract(&option, option, (Dyadic){sign_of(side), option.exponent})) {
            store_fail_for_range(store);
        }
        return game_number(store, option);
    }
    const CompactParts parts = compact_parts(form, GAME_ZERO);
    if (sign_of(side) * parts.ups >= 0) {
        return compact_make(store, parts.number, 0, index);
    }
    return compact_make(store, parts.number, parts.ups + sign_of(side), parts.nimber ^ 1);
}

/* Whether a side's options are x, x + *, ..., x + *(k-1), where k is their number. */
static bool are_first_nimbers(const GameStore *store, const Form *form, Side side, Game number)
{
    for (uint32_t i = 0; i < form->counts[side]; i++) {
        const Game option = form_options(form, side)[i];
        if (store_form(store, option)->kind == FORM_GENERAL) {
            return false;
        }
        const CompactParts parts = compact_parts(store_form(store, option), option);
        if (parts.number != number || parts.ups != 0 || parts.nimber >= form->counts[side]) {
            return false;
        }
    }
    return true;
}

/* Whether the form is x with some ups for `side`, who then has the first nimbers as options. */
static bool recognise_ups(Game *game, GameStore *store, const Form *form, Side side)
{
    const Game reply = form_options(form, side_opposite(side))[0];
    if (form->counts[side_opposite(side)] != 1 || store_form(store, reply)->kind == FORM_GENERAL) {
        return false;
    }
    const CompactParts parts = compact_parts(store_form(store, reply), reply);
    if (form->counts[side] != (reply == parts.number ? 2 : 1) || sign_of(side) * parts.ups < 0 ||
        !are_first_nimbers(store, form, side, parts.number)) {
        return false;
    }
    *game = compact_make(store, parts.number, parts.ups + sign_of(side), parts.nimber ^ 1);
    return true;
}

bool compact_recognise(Game *game, GameStore *store, const Form *form)
{
    const Game first = form->words[0];
    if (store_form(store, first)->kind == FORM_GENERAL) {
        return false;
    }
    const Game number = compact_parts(store_form(store, first), first).number;
    if (form->counts[SIDE_LEFT] == form->counts[SIDE_RIGHT] &&
        are_first_nimbers(store, form, SIDE_LEFT, number) &&
        are_first_nimbers(store, form, SIDE_RIGHT, number)) {
        *game = compact_make(store, number, 0, form->counts[SIDE_LEFT]);
        return true;
    }
    return recognise_ups(game, store, form, SIDE_LEFT) ||
           recognise_ups(game, store, form, SIDE_RIGHT);
}
