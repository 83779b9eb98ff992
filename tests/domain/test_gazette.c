#include "roguehold/domain/gazette.h"

#include "roguehold/base/rng.h"
#include "support/testing.h"

static void an_edition_names_the_greatest_and_counts_all_the_rest(void **state)
{
    (void)state;
    struct gazette gazette = {0};
    struct rng rng = rng_stream(3, 0);
    int64_t added[FEAT_COUNT] = {0};
    for (int i = 0; i < 10000; i++) {
        struct gazette_item item = {.feat = (enum feat)rng_below(&rng, FEAT_WIN),
                                    .floor = rng_between(&rng, 1, 20)};
        if (i == 4000 || i == 7000) {
            item = (struct gazette_item){.feat = FEAT_WIN, .floor = 21, .treasure = i};
        }
        added[item.feat]++;
        gazette_add(&gazette, &item, 3);
    }
    assert_int_equal(gazette.count, 3);
    assert_true(gazette.items[0].treasure == 7000 && gazette.items[1].treasure == 4000);
    assert_true(gazette.items[2].feat == FEAT_BOSS && gazette.items[2].floor == 20);
    added[FEAT_WIN] -= 2;
    added[FEAT_BOSS]--;
    assert_memory_equal(gazette.folded, added, sizeof added);
}

static void notable_news_is_all_but_the_shallow_deaths(void **state)
{
    (void)state;
    for (enum feat feat = FEAT_DEATH; feat <= FEAT_WIN; feat++) {
        assert_false(gazette_is_wanted(feat, CHOSEN_NEWS_OFF));
        assert_int_equal(gazette_is_wanted(feat, preferences_usual().news), feat != FEAT_DEATH);
        assert_true(gazette_is_wanted(feat, CHOSEN_NEWS_ALL));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edition_names_the_greatest_and_counts_all_the_rest),
        cmocka_unit_test(notable_news_is_all_but_the_shallow_deaths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
