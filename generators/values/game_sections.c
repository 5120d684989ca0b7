#include "values/game_sections.h"

/* An even Section counts in units of 2^-19, and lies two units from its number. */
enum { SMALL_MOST_EXPONENT = 16, SMALL_POINT = 19, SMALL_BOUND = 1 << 11, SMALL_OFFSET = 2 };
enum { POSITION_POINT = 64 };

Section section_beside(Dyadic number, Game game, bool above)
{
    if (number.exponent > SMALL_MOST_EXPONENT ||
        magnitude(number.numerator) >> number.exponent >= SMALL_BOUND) {
        return (Section)(game << 2 | (above ? 3U : 1U));
    }
    const int64_t position = number.numerator * (int64_t)bit(SMALL_POINT - number.exponent);
    return (Section)(position + (above ? SMALL_OFFSET : -SMALL_OFFSET));
}

static bool is_above_its_number(Section section)
{
    return (section & 1) == 0 ? (section & 7) == SMALL_OFFSET : (section & 2) != 0;
}

static const Form *large_number(const FormTable *table, Section section)
{
    return form_table_get(table, (uint32_t)section >> 2);
}

Dyadic section_number(const FormTable *table, Section section)
{
    if ((section & 1) != 0) {
        return form_number(large_number(table, section));
    }
    const int32_t position = section - (is_above_its_number(section) ? 1 : -1) * SMALL_OFFSET;
    const uint32_t zeros = bits_lowest((uint32_t)position | bit(SMALL_POINT));
    return (Dyadic){position / (1 << zeros), SMALL_POINT - zeros};
}

Section section_negate(const FormTable *table, Section section)
{
    if ((section & 1) == 0) {
        return -section;
    }
    const Game negative = large_number(table, section)->negative;
    return (Section)(negative << 2 | (is_above_its_number(section) ? 1U : 3U));
}

Int128 section_position(const FormTable *table, Section section)
{
    const Dyadic number = section_number(table, section);
    return number.numerator * ((Int128)1 << (POSITION_POINT - number.exponent)) +
           (is_above_its_number(section) ? 1 : -1);
}

/* For 0 < low < high: the least integer between them, or else the fraction of least denominator. */
static bool simplest_positive(Dyadic *number, Uint128 low, Uint128 high)
{
    for (uint32_t exponent = 0; exponent <= DYADIC_MOST_EXPONENT; exponent++) {
        const uint32_t shift = POSITION_POINT - exponent;
        const Uint128 numerator = (low >> shift) + 1;
        if (numerator << shift < high) {
            *number = (Dyadic){(int64_t)numerator, exponent};
            return numerator <= INT64_MAX;
        }
    }
    return false;
}

bool section_simplest_between(Dyadic *number, const FormTable *table, const Section *low,
                              const Section *high)
{
    const Int128 far = (Int128)(~(Uint128)0 >> 1);
    const Int128 from = low == NULL ? -far : section_position(table, *low);
    const Int128 to = high == NULL ? far : section_position(table, *high);
    *number = dyadic_integer(0);
    if (from > 0) {
        return simplest_positive(number, (Uint128)from, (Uint128)to);
    }
    if (to < 0) {
        if (!simplest_positive(number, (Uint128)-to, (Uint128)-from)) {
            return false;
        }
        *number = dyadic_negate(*number);
    }
    return true;
}
