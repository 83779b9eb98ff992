#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/view/screens/watching.h"
#include "support/testing.h"

TEST(games_in_motion_come_first_then_the_most_watched_then_the_deepest)
{
    static const struct game_entry entries[] = {
        {.account = 5, .depth = 20, .watchers = 9, .idle_seconds = 60},
        {.account = 3, .depth = 1},
        {.account = 2, .depth = 7, .idle_seconds = 59},
        {.account = 4, .depth = 1},
        {.account = 1, .depth = 1, .watchers = 1},
    };
    struct games *games = memory_new(sizeof *games);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        games_add(games, &entries[i]);
    }
    for (int i = 0; i < COUNT_OF(entries); i++) {
        assert_int_equal(games->entries[i].account, i + 1);
    }
    free(games);
}

TEST(a_full_list_keeps_the_best_and_counts_the_rest)
{
    struct games *games = memory_new(sizeof *games);
    for (int i = 0; i < 3 * GAMES_MOST; i++) {
        games_add(games, &(struct game_entry){.depth = i * 7 % (3 * GAMES_MOST)});
    }
    assert_int_equal(games->total, 3 * GAMES_MOST);
    assert_int_equal(games->count, GAMES_MOST);
    for (int i = 0; i < GAMES_MOST; i++) {
        assert_int_equal(games->entries[i].depth, 3 * GAMES_MOST - 1 - i);
    }
    free(games);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_in_motion_come_first_then_the_most_watched_then_the_deepest),
        cmocka_unit_test(a_full_list_keeps_the_best_and_counts_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
