/* From options to the canonical form.
 *
 * A draft first loses its dominated options. What is left is a number if its sections say so.
 * If not, its reversible options are bypassed, which may bring new ones to drop or to bypass. */
#include "base/array.h"
#include "values/game_store.h"

#include <string.h>

/* Drafts take their names in the memo from beyond the Games. */
#define FIRST_DRAFT_NAME (UINT32_C(1) << 31)

static bool reserve(GameStore *store, GameStack *stack, size_t count)
{
    if (!ARRAY_RESERVE(stack->games, stack->capacity, count)) {
        game_store_fail(store, STATUS_NO_MEMORY, "out of memory");
    }
    return !store_failed(store);
}

GameDraft game_draft_start(const GameStore *store)
{
    return (GameDraft){{store->drafts[SIDE_LEFT].count, store->drafts[SIDE_RIGHT].count}};
}

void game_draft_add(GameStore *store, Side side, Game option)
{
    GameStack *const stack = &store->drafts[side];
    if (reserve(store, stack, stack->count + 1)) {
        stack->games[stack->count++] = option;
    }
}

/* Whether `side` likes `a` at least as much as `b`. */
static bool is_as_good(GameStore *store, Side side, Game a, Game b)
{
    return side == SIDE_LEFT ? game_is_at_most(store, b, a) : game_is_at_most(store, a, b);
}

/* Keeps at the front the options that no other dominates, and returns their number. */
static size_t keep_best(GameStore *store, Side side, Game *options, size_t count)
{
    size_t kept = 0;
    for (size_t next = 0; next < count && store_spend(store, kept + 1); next++) {
        const Game option = options[next];
        bool is_dominated = false;
        for (size_t i = 0; i < kept && !is_dominated; i++) {
            is_dominated = is_as_good(store, side, options[i], option);
        }
        if (is_dominated) {
            continue;
        }
        size_t survivors = 0;
        for (size_t i = 0; i < kept; i++) {
            if (!is_as_good(store, side, option, options[i])) {
                options[survivors++] = options[i];
            }
        }
        options[survivors] = option;
        kept = survivors + 1;
    }
    return kept;
}

/* The best section that `side` can move to, among options of which there is at least one. */
static Section best_section(const GameStore *store, Side side, const Game *options, size_t count)
{
    Section best = store_form(store, options[0])->sections[side_opposite(side)];
    for (size_t i = 1; i < count; i++) {
        const Section section = store_form(store, options[i])->sections[side_opposite(side)];
        if (section_is_below(store->forms, best, section) == (side == SIDE_LEFT)) {
            best = section;
        }
    }
    return best;
}

/* Drops the draft's dominated options, and copies the rest into store->words as a form, leaving
 * room for its negative. False on failure. */
static bool outline(Form *form, GameStore *store, GameDraft draft)
{
    *form = (Form){.kind = FORM_GENERAL};
    size_t total = 0;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        GameStack *const stack = &store->drafts[side];
        if (stack->count == draft.start[side]) {
            continue;
        }
        Game *const options = stack->games + draft.start[side];
        const size_t count = keep_best(store, side, options, stack->count - draft.start[side]);
        if (count > GAME_MOST_OPTIONS) {
            game_store_fail(store, STATUS_LIMIT, "too many options: the limit is %d a side",
                            GAME_MOST_OPTIONS);
        }
        if (!reserve(store, &store->words, 2 * (total + count))) {
            return false;
        }
        stack->count = draft.start[side] + count;
        memcpy(store->words.games + total, options, count * sizeof *options);
        form->counts[side] = (uint16_t)count;
        form->sections[side] = best_section(store, side, options, count);
        total += count;
    }
    form->words = store->words.games;
    return !store_failed(store);
}

static bool equals_a_number(Game *game, GameStore *store, const Form *form)
{
    const Section *const low = form->counts[SIDE_LEFT] > 0 ? &form->sections[SIDE_LEFT] : NULL;
    const Section *const high = form->counts[SIDE_RIGHT] > 0 ? &form->sections[SIDE_RIGHT] : NULL;
    if (low != NULL && high != NULL && !section_is_below(store->forms, *low, *high)) {
        return false;
    }
    Dyadic number;
    if (section_simplest_between(&number, store->forms, low, high)) {
        *game = game_number(store, number);
    } else {
        store_fail_for_range(store);
    }
    return true;
}

/* The reply through which an option of `side` reverses: one that leaves `side` no better off than
 * in the whole form, which the memo knows as `name`. NULL if there is none. */
static const Form *reversing_reply(GameStore *store, const Form *whole, uint32_t name, Side side,
                                   Game option)
{
    const Form *const form = store_form(store, option);
    const uint32_t count = store_option_count(form, side_opposite(side));
    for (uint32_t i = 0; i < count && store_spend(store, 1); i++) {
        const Game reply = store_option(store, form, side_opposite(side), i);
        const Form *const reply_form = store_form(store, reply);
        if (side == SIDE_LEFT ? forms_are_ordered(store, reply, reply_form, name, whole)
                              : forms_are_ordered(store, name, whole, reply, reply_form)) {
            return reply_form;
        }
    }
    return NULL;
}

static uint32_t name_a_draft(GameStore *store)
{
    if (++store->drafts_made == FIRST_DRAFT_NAME) {
        store->drafts_made = 0;
        pair_memo_free(&store->comparisons);
    }
    return FIRST_DRAFT_NAME + store->drafts_made;
}

/* Bypasses every reversible option of a draft whose value is `whole`; true if there was one.
 *
 * Numbers count as having no options here. Say that a Left option is a number x with x^R <= G, or
 * reverses through a number y <= G. G is no number, so L(G) >= R(G), and some other Left option is
 * at least x^R, or y. It dominates x, or the y^L that bypassing would bring. */
static bool bypass(GameStore *store, GameDraft draft, const Form *whole)
{
    const uint32_t name = name_a_draft(store);
    bool changed = false;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        GameStack *const stack = &store->drafts[side];
        for (size_t i = draft.start[side]; i < stack->count && !store_failed(store);) {
            const Form *const reply = reversing_reply(store, whole, name, side, stack->games[i]);
            if (reply == NULL) {
                i++;
                continue;
            }
            changed = true;
            stack->games[i] = stack->games[--stack->count];
            for (uint32_t j = 0; j < store_option_count(reply, side); j++) {
                game_draft_add(store, side, store_option(store, reply, side, j));
            }
        }
    }
    return changed;
}

static void sort_options(const GameStore *store, Game *options, size_t count)
{
    for (size_t next = 1; next < count; next++) {
        const Game option = options[next];
        size_t at = next;
        for (; at > 0 && game_order(store, option, options[at - 1]) < 0; at--) {
            options[at] = options[at - 1];
        }
        options[at] = option;
    }
}

/* Adds the canonical form that `outline` left in store->words. */
static Game intern(GameStore *store, const Form *form)
{
    const uint32_t left = form->counts[SIDE_LEFT];
    const uint32_t right = form->counts[SIDE_RIGHT];
    Game *const words = store->words.games;
    Game *const negated = words + left + right;
    uint32_t depth = 0;
    for (uint32_t i = 0; i < left + right; i++) {
        const Form *const option = store_form(store, words[i]);
        negated[left + right - 1 - i] = option->negative;
        depth = form_depth(option) > depth ? form_depth(option) : depth;
    }
    sort_options(store, words, left);
    sort_options(store, words + left, right);
    sort_options(store, negated, right);
    sort_options(store, negated + right, left);
    const Form pair[2] = {*form,
                          {.words = negated,
                           .sections = {section_negate(store->forms, form->sections[SIDE_RIGHT]),
                                        section_negate(store->forms, form->sections[SIDE_LEFT])},
                           .counts = {form->counts[SIDE_RIGHT], form->counts[SIDE_LEFT]},
                           .kind = FORM_GENERAL}};
    return store_add(store, pair, depth + 1, NULL);
}

static Game simplify(GameStore *store, GameDraft draft)
{
    Game game = GAME_ZERO;
    Form form;
    if (!outline(&form, store, draft) || equals_a_number(&game, store, &form) ||
        form_table_find(&game, store->forms, &form)) {
        return game;
    }
    if (bypass(store, draft, &form) &&
        (!outline(&form, store, draft) || form_table_find(&game, store->forms, &form))) {
        return game;
    }
    if (store_failed(store) || compact_recognise(&game, store, &form)) {
        return game;
    }
    return intern(store, &form);
}

Game game_draft_finish(GameStore *store, GameDraft draft)
{
    const Game game = simplify(store, draft);
    store->drafts[SIDE_LEFT].count = draft.start[SIDE_LEFT];
    store->drafts[SIDE_RIGHT].count = draft.start[SIDE_RIGHT];
    return game;
}

Game game_make(GameStore *store, const Game *left, size_t left_count, const Game *right,
               size_t right_count)
{
    const GameDraft draft = game_draft_start(store);
    for (size_t i = 0; i < left_count; i++) {
        game_draft_add(store, SIDE_LEFT, left[i]);
    }
    for (size_t i = 0; i < right_count; i++) {
        game_draft_add(store, SIDE_RIGHT, right[i]);
    }
    return game_draft_finish(store, draft);
}
