#include "shadows/states.h"

#include "base/array.h"
#include "base/integers.h"
#include "base/scanner.h"

#include <stdlib.h>
#include <string.h>

void state_list_free(StateList *list)
{
    free(list->items);
    *list = (StateList){0};
}

bool state_list_contains(const StateList *list, State state)
{
    size_t low = 0;
    for (size_t span = list->count; span > 1; span -= span / 2) {
        low += list->items[low + span / 2] <= state ? span / 2 : 0;
    }
    return list->count > 0 && list->items[low] == state;
}

uint32_t state_circles(const Shadow *shadow, State state)
{
    bool passed[SHADOW_MOST_ENDS] = {false};
    uint32_t circles = 0;
    for (uint32_t start = 0; start < shadow_ends(shadow); start++) {
        circles += !passed[start];
        for (uint32_t end = start; !passed[end]; end = shadow->mate[state_partner(state, end)]) {
            passed[end] = true;
            passed[state_partner(state, end)] = true;
        }
    }
    return circles;
}

/* A shadow part of the way through being smoothed, from its last crossing down: `far` gives the
 * other end of the strand that leaves each end of the crossings that remain. */
typedef struct {
    uint8_t far[SHADOW_MOST_ENDS];
} Strands;

/* Joins the strands at two ends of a crossing, and says whether that closes a circle. The entries
 * of those two ends are left as they were, which is all that unsplice needs. */
static inline bool splice(Strands *strands, uint32_t a, uint32_t b)
{
    const uint8_t beyond_a = strands->far[a];
    const uint8_t beyond_b = strands->far[b];
    if (beyond_a == b) {
        return true;
    }
    strands->far[beyond_a] = beyond_b;
    strands->far[beyond_b] = beyond_a;
    return false;
}

static inline void unsplice(Strands *strands, uint32_t a, uint32_t b)
{
    strands->far[strands->far[a]] = (uint8_t)a;
    strands->far[strands->far[b]] = (uint8_t)b;
}

/* Appends the ways to smooth the crossings from `crossing` down that close no circle before the
 * very last splice. The list has room for them all. */
static void list_connected(StateList *list, Strands *strands, uint32_t crossing, State state)
{
    const uint32_t end = 4 * crossing;
    for (uint32_t way = 0; way < 2; way++) {
        const uint32_t partner = end + 1 + 2 * way;
        const State smoothed = state | way << crossing;
        if (crossing == 0) {
            list->items[list->count] = smoothed;
            list->count += strands->far[end] != partner;
        } else if (!splice(strands, end, partner)) {
            if (!splice(strands, end ^ 2, partner ^ 2)) {
                list_connected(list, strands, crossing - 1, smoothed);
                unsplice(strands, end ^ 2, partner ^ 2);
            }
            unsplice(strands, end, partner);
        }
    }
}

Status shadow_connected_states(StateList *list, const Shadow *shadow, Error *error)
{
    if (shadow->crossings > STATES_MOST_CROSSINGS) {
        return error_set(error, STATUS_LIMIT, "the shadow has %u crossings, and the limit is %d",
                         shadow->crossings, STATES_MOST_CROSSINGS);
    }
    if (!ARRAY_RESERVE(list->items, list->capacity, bit(shadow->crossings))) {
        return error_no_memory(error);
    }
    Strands strands;
    memcpy(strands.far, shadow->mate, sizeof strands.far);
    list->count = 0;
    list_connected(list, &strands, shadow->crossings - 1, 0);
    return STATUS_OK;
}

static void count_circles(CircleCounts *counts, Strands *strands, uint32_t crossing,
                          uint32_t closed)
{
    const uint32_t end = 4 * crossing;
    for (uint32_t partner = end + 1; partner < end + 4; partner += 2) {
        if (crossing == 0) {
            counts->states[closed + (strands->far[end] == partner ? 2 : 1)]++;
            continue;
        }
        const bool first = splice(strands, end, partner);
        const bool second = splice(strands, end ^ 2, partner ^ 2);
        count_circles(counts, strands, crossing - 1, closed + first + second);
        unsplice(strands, end ^ 2, partner ^ 2);
        unsplice(strands, end, partner);
    }
}

void shadow_count_circles(CircleCounts *counts, const Shadow *shadow)
{
    Strands strands;
    memcpy(strands.far, shadow->mate, sizeof strands.far);
    *counts = (CircleCounts){.most = shadow->crossings + 1};
    count_circles(counts, &strands, shadow->crossings - 1, 0);
    while (counts->states[counts->most] == 0) {
        counts->most--;
    }
}

void circle_counts_write(Text *text, const CircleCounts *counts)
{
    for (uint32_t circles = 1; circles <= counts->most; circles++) {
        text_format(text, "%c%u", circles == 1 ? '[' : ',', counts->states[circles]);
    }
    text_append_char(text, ']');
}

const char *state_digits(char digits[STATE_DIGITS_SIZE], State state, uint32_t crossings)
{
    for (uint32_t crossing = 0; crossing < crossings; crossing++) {
        digits[crossing] = (state >> crossing & 1) == 0 ? '0' : '1';
    }
    digits[crossings] = '\0';
    return digits;
}

void state_write(Text *text, State state, uint32_t crossings)
{
    char digits[STATE_DIGITS_SIZE];
    text_append(text, state_digits(digits, state, crossings));
}

Status state_parse(State *state, const char *text, uint32_t crossings, Error *error)
{
    Scanner scanner = scanner_start(text);
    size_t digits = 0;
    *state = 0;
    while (!scanner_at_end(&scanner)) {
        const uint32_t character = scanner_peek(&scanner);
        if (character == '0' || character == '1') {
            *state |= digits < crossings ? (character - '0') << digits : 0;
            digits++;
        } else if (character >= 0x80 || strchr("[](){},;'", (int)character) == NULL) {
            return scanner_expected(&scanner, "0 or 1", error);
        }
        scanner_next(&scanner);
    }
    if (digits != crossings) {
        return error_set(
            error, STATUS_BAD_INPUT,
            "expected one digit for each of the %u crossings, but found %zu%s", crossings, digits,
            digits < crossings ? "; a spreadsheet may have dropped leading zeros" : "");
    }
    return STATUS_OK;
}

Status shadow_parse_board(State *board, const char *text, const Shadow *shadow, Error *error)
{
    if (state_parse(board, text, shadow->crossings, error) != STATUS_OK) {
        return error->status;
    }
    const uint32_t circles = state_circles(shadow, *board);
    if (circles != 1) {
        return error_set(error, STATUS_BAD_INPUT,
                         "this smoothing leaves %u circles, but the game starts from one", circles);
    }
    return STATUS_OK;
}
