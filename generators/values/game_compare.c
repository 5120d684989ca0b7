/* The partial order of games, and the total order in which they are listed. */
#include "values/game_store.h"

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {"L", "R", "N", "P"};
    return names[outcome];
}

const char *relation_name(Relation relation)
{
    static const char *const names[] = {"<", "=", ">", "||"};
    return names[relation];
}

Outcome game_outcome(const GameStore *store, Game game)
{
    const Section *const zero = store_form(store, GAME_ZERO)->sections;
    const Section *const sections = store_form(store, game)->sections;
    const bool left_wins_first =
        section_is_below(store->forms, zero[SIDE_LEFT], sections[SIDE_LEFT]);
    const bool right_wins_first =
        section_is_below(store->forms, sections[SIDE_RIGHT], zero[SIDE_RIGHT]);
    if (left_wins_first) {
        return right_wins_first ? OUTCOME_NEXT : OUTCOME_LEFT;
    }
    return right_wins_first ? OUTCOME_RIGHT : OUTCOME_PREVIOUS;
}

/* a <= b unless some a^L >= b or some b^R <= a. */
static bool no_option_refutes(GameStore *store, uint32_t a, const Form *a_form, uint32_t b,
                              const Form *b_form)
{
    const uint32_t left_count = store_option_count(a_form, SIDE_LEFT);
    const uint32_t right_count = store_option_count(b_form, SIDE_RIGHT);
    if (!store_spend(store, left_count + right_count)) {
        return false;
    }
    for (uint32_t i = 0; i < left_count; i++) {
        const Game option = store_option(store, a_form, SIDE_LEFT, i);
        if (forms_are_ordered(store, b, b_form, option, store_form(store, option))) {
            return false;
        }
    }
    for (uint32_t i = 0; i < right_count; i++) {
        const Game option = store_option(store, b_form, SIDE_RIGHT, i);
        if (forms_are_ordered(store, option, store_form(store, option), a, a_form)) {
            return false;
        }
    }
    return true;
}

bool forms_are_ordered(GameStore *store, uint32_t a, const Form *a_form, uint32_t b,
                       const Form *b_form)
{
    /* If a <= b, every number above b is above a, and every number below a is below b. If a number
     * lies between them, a <= b. One of the two applies whenever a or b is itself a number. */
    const FormTable *const forms = store->forms;
    if (section_is_below(forms, b_form->sections[SIDE_LEFT], a_form->sections[SIDE_LEFT]) ||
        section_is_below(forms, b_form->sections[SIDE_RIGHT], a_form->sections[SIDE_RIGHT])) {
        return false;
    }
    if (a == b ||
        section_is_below(forms, a_form->sections[SIDE_LEFT], b_form->sections[SIDE_RIGHT])) {
        return true;
    }
    if (a_form->kind == FORM_NEAR && b_form->kind == FORM_NEAR) {
        const CompactParts low = compact_parts(a_form, a);
        const CompactParts high = compact_parts(b_form, b);
        return high.ups - low.ups >= ((high.nimber ^ low.nimber) == 1 ? 2 : 1);
    }
    PairMemo *const memo =
        (a | b) < FIRST_DRAFT_NAME ? &store->comparisons : &store->draft_comparisons;
    uint32_t remembered = 0;
    if (pair_memo_get(&remembered, memo, a, b)) {
        return remembered;
    }
    if (!game_store_enter(store)) {
        return false;
    }
    const bool ordered = no_option_refutes(store, a, a_form, b, b_form);
    game_store_leave(store);
    if (!store_failed(store)) {
        pair_memo_put(memo, a, b, ordered);
    }
    return ordered;
}

bool game_is_at_most(GameStore *store, Game a, Game b)
{
    return forms_are_ordered(store, a, store_form(store, a), b, store_form(store, b));
}

Relation game_compare(GameStore *store, Game a, Game b)
{
    if (a == b) {
        return RELATION_EQUAL;
    }
    if (game_is_at_most(store, a, b)) {
        return RELATION_LESS;
    }
    return game_is_at_most(store, b, a) ? RELATION_GREATER : RELATION_CONFUSED;
}

static int order_compact(const GameStore *store, Game a, Game b)
{
    const CompactParts first = compact_parts(store_form(store, a), a);
    const CompactParts second = compact_parts(store_form(store, b), b);
    if (first.number != second.number) {
        return dyadic_compare(form_number(store_form(store, first.number)),
                              form_number(store_form(store, second.number)));
    }
    return first.ups != second.ups ? THREE_WAY(first.ups, second.ups)
                                   : THREE_WAY(first.nimber, second.nimber);
}

/* Orders general forms by all but the options themselves. */
static int order_outlines(const GameStore *store, const Form *a, const Form *b)
{
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (a->sections[side] != b->sections[side]) {
            return section_is_below(store->forms, a->sections[side], b->sections[side]) ? -1 : 1;
        }
    }
    return a->counts[SIDE_LEFT] != b->counts[SIDE_LEFT]
               ? THREE_WAY(a->counts[SIDE_LEFT], b->counts[SIDE_LEFT])
               : THREE_WAY(a->counts[SIDE_RIGHT], b->counts[SIDE_RIGHT]);
}

int game_order(const GameStore *store, Game a, Game b)
{
    while (a != b) {
        const Form *const first = store_form(store, a);
        const Form *const second = store_form(store, b);
        if (first->kind != FORM_GENERAL) {
            return second->kind == FORM_GENERAL ? -1 : order_compact(store, a, b);
        }
        const int order = second->kind == FORM_GENERAL ? order_outlines(store, first, second) : 1;
        if (order != 0) {
            return order;
        }
        /* Distinct forms differ in some option, and the first such decides. */
        uint32_t i = 0;
        while (first->words[i] == second->words[i]) {
            i++;
        }
        a = first->words[i];
        b = second->words[i];
    }
    return 0;
}
