/* The two hash tables, each beside a plain array. */
#include "base/key_set.h"
#include "base/random.h"
#include "base/word_map.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

enum { KEYS = 1500 };

START_TEST(empty_tables_find_nothing)
{
    const WordMap map = {0};
    const KeySet set = {0};
    uint32_t value = 0;
    ck_assert(!word_map_get(&value, &map, 0));
    ck_assert(!key_set_find(&value, &set, "", 0));
}
END_TEST

START_TEST(word_map_agrees_with_an_array)
{
    static uint32_t plain[KEYS];
    static bool is_set[KEYS];
    WordMap map = {0};
    Random random = {2};
    size_t count = 0;
    for (int step = 0; step < 20000; step++) {
        const uint32_t index = random_below(&random, KEYS);
        const uint64_t key = (uint64_t)index << 40;
        uint32_t value = 0;
        REQUIRE(word_map_get(&value, &map, key) == is_set[index] && value == plain[index]);
        count += !is_set[index];
        is_set[index] = true;
        plain[index] = step % 2 == 0 ? 0 : random_below(&random, UINT32_MAX);
        REQUIRE(word_map_put(&map, key, plain[index]) && map.count == count);
    }
    word_map_free(&map);
}
END_TEST

START_TEST(key_set_agrees_with_an_array)
{
    static char plain[KEYS][8];
    KeySet set = {0};
    Random random = {3};
    uint32_t count = 0;
    for (int step = 0; step < 4000; step++) {
        char key[8] = "";
        const uint32_t length = random_below(&random, 7);
        for (uint32_t i = 0; i < length; i++) {
            key[i] = "abc"[random_below(&random, 3)];
        }
        uint32_t wanted = 0;
        while (wanted < count && strcmp(plain[wanted], key) != 0) {
            wanted++;
        }
        uint32_t number = 0;
        REQUIRE(key_set_find(&number, &set, key, length) == (wanted < count));
        count += wanted == count;
        memcpy(plain[wanted], key, sizeof key);
        REQUIRE_OK(key_set_add(&number, &set, key, length, &test_error));
        size_t held = 0;
        REQUIRE(number == wanted && set.count == count);
        REQUIRE(memcmp(key_set_key(&held, &set, number), key, length) == 0 && held == length);
    }
    uint32_t *order = NULL;
    REQUIRE_OK(key_set_sorted(&order, &set, &test_error));
    for (uint32_t i = 1; i < count; i++) {
        REQUIRE(strcmp(plain[order[i - 1]], plain[order[i]]) < 0);
    }
    free(order);
    key_set_free(&set);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, empty_tables_find_nothing);
    tcase_add_test(tests, word_map_agrees_with_an_array);
    tcase_add_test(tests, key_set_agrees_with_an_array);
}
