/* The leaderboard, against a plain sorted list. */
#include "roguehold/data/score_store.h"

#include <stdlib.h>

#include "roguehold/base/text.h"
#include "support/scratch.h"
#include "support/testing.h"

enum {
    SCORES = 300,
    ACCOUNTS = 4,
    DAYS = 2,
    PAGE = 7
};

struct model {
    struct score all[SCORES]; /* in the order of play; `rank` is 0 or 1 until they are listed */
    int count;
};

struct list {
    struct score rows[SCORES];
    int count;
};

static int compare(const void *first, const void *second)
{
    const struct score *a = first;
    const struct score *b = second;
    const int64_t differences[] = {
        (int64_t)b->statistics.treasure - a->statistics.treasure,
        (b->outcome == OUTCOME_WON) - (a->outcome == OUTCOME_WON),
        b->statistics.floor_reached - a->statistics.floor_reached,
        a->statistics.turns - b->statistics.turns,
        a->run - b->run,
    };
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static bool is_of_day(const struct score *score, int64_t day)
{
    return day == 0 || score->closes_at == day;
}

static int64_t rank_in(const struct model *model, const struct score *score, int64_t day)
{
    int64_t rank = 1;
    for (const struct score *other = model->all; other < model->all + model->count; other++) {
        rank += other->rank != 0 && strcmp(other->mode, score->mode) == 0 &&
                is_of_day(other, day) && compare(other, score) < 0;
    }
    return score->rank != 0 ? rank : 0;
}

/* The classic board of a day, or of all time; or with a viewer, their own runs. */
static void list_board(const struct model *model, int64_t viewer, int64_t day, struct list *list)
{
    list->count = 0;
    for (const struct score *score = model->all; score < model->all + model->count; score++) {
        if (strcmp(score->mode, "classic") == 0 &&
            (viewer != 0 ? score->account == viewer : score->rank != 0 && is_of_day(score, day))) {
            list->rows[list->count] = *score;
            list->rows[list->count++].rank =
                rank_in(model, score, viewer != 0 ? score->closes_at : day);
        }
    }
    qsort(list->rows, (size_t)list->count, sizeof list->rows[0], compare);
}

static int64_t store(struct scratch *scratch, struct score score)
{
    database_run(scratch->database,
                 "INSERT INTO runs (id, mode, seed, content_hash, rules_version, started_at)"
                 " SELECT ?, 'any', 0, hash, 1, 0 FROM content_sets",
                 SQL_VALUES(SQL_NUMBER(score.run)));
    score_store_add(scratch->database, &score, score.rank != 0);
    return score.rank;
}

/* Few values, so that every tie-break is needed; and on both sides of a digit's carry. */
static struct score random_score(struct rng *rng, int64_t run)
{
    static const int treasures[] = {0, 15, 16, 65536, INT32_MAX};
    struct score score = {.run = run, .account = rng_between(rng, 1, ACCOUNTS)};
    text_copy(score.mode, sizeof score.mode, rng_chance(rng, 80) ? "classic" : "other");
    score.outcome = (enum outcome)rng_between(rng, OUTCOME_DIED, OUTCOME_ABANDONED);
    score.statistics.treasure = treasures[rng_below(rng, COUNT_OF(treasures))];
    score.statistics.floor_reached = rng_between(rng, 15, 17);
    score.statistics.turns = rng_between(rng, 255, 257);
    score.closes_at = rng_below(rng, DAYS + 1);
    score.rank = rng_chance(rng, 90);
    return score;
}

static void fill(struct scratch *scratch, struct model *model)
{
    static const char *const names[ACCOUNTS] = {"Ada", "Bob", "Cy", "Dee"};
    for (int i = 0; i < ACCOUNTS; i++) {
        scratch_add_guest(scratch, names[i], 0);
    }
    struct rng rng = rng_stream(7, 0);
    for (model->count = 0; model->count < SCORES; model->count++) {
        struct score *score = &model->all[model->count];
        *score = random_score(&rng, (int64_t)UINT32_MAX - SCORES / 2 + model->count);
        assert_int_equal(store(scratch, *score), rank_in(model, score, score->closes_at));
    }
}

static void assert_page(const struct score_page *page, const struct list *list, int first)
{
    assert_int_equal(page->count, int_min(PAGE, list->count - first));
    assert_int_equal(page->total, list->count);
    assert_int_equal(page->skipped, first);
    for (int i = 0; i < page->count; i++) {
        assert_int_equal(page->rows[i].run, list->rows[first + i].run);
        assert_int_equal(page->rows[i].rank, list->rows[first + i].rank);
    }
}

static void turn(struct scratch *scratch, struct score_query query, enum score_turn way,
                 const struct score *anchor, struct score_page *page)
{
    query.turn = way;
    query.anchor = score_standing(anchor);
    score_store_page(scratch->database, &query, page);
}

static void assert_pages_from_every_row(struct scratch *scratch, const struct model *model,
                                        int64_t viewer, int64_t day)
{
    const struct score_query query = {.mode = "classic",
                                      .closes_at = day,
                                      .viewer = viewer,
                                      .only_own = viewer != 0,
                                      .count = PAGE};
    struct list list;
    struct score_page page;
    list_board(model, viewer, day, &list);
    assert_true(list.count > 3 * PAGE);
    score_store_page(scratch->database, &query, &page);
    assert_page(&page, &list, 0);
    for (int row = 0; row < list.count; row++) {
        turn(scratch, query, SCORES_FROM, &list.rows[row], &page);
        assert_page(&page, &list, row);
        turn(scratch, query, SCORES_BEFORE, &list.rows[row], &page);
        assert_page(&page, &list, int_max(0, row - PAGE));
        turn(scratch, query, SCORES_AFTER, &list.rows[row], &page);
        if (row + 1 < list.count) {
            assert_page(&page, &list, row + 1);
        }
    }
    assert_int_equal(page.count, 0);
}

static void the_order_is_treasure_victory_depth_fewer_turns_and_the_earlier_run(void **state)
{
    /* Each beats all that are stored before it by one rule, and loses by every later rule. */
    static const struct score ladder[] = {
        {.run = 2, .outcome = OUTCOME_DIED, .statistics = {10, .floor_reached = 3, .turns = 50}},
        {.run = 1, .outcome = OUTCOME_DIED, .statistics = {10, .floor_reached = 3, .turns = 50}},
        {.run = 3, .outcome = OUTCOME_DIED, .statistics = {10, .floor_reached = 3, .turns = 49}},
        {.run = 4, .outcome = OUTCOME_DIED, .statistics = {10, .floor_reached = 4, .turns = 90}},
        {.run = 5, .outcome = OUTCOME_WON, .statistics = {10, .floor_reached = 2, .turns = 95}},
        {.run = 6, .outcome = OUTCOME_DIED, .statistics = {11, .floor_reached = 1, .turns = 99}},
    };
    for (int i = 0; i < COUNT_OF(ladder); i++) {
        struct score score = ladder[i];
        score.rank = 1;
        assert_int_equal(store(*state, score), 1);
    }
}

static void the_board_pages_both_ways_from_any_row_with_the_right_ranks(void **state)
{
    struct model model;
    fill(*state, &model);
    for (int day = 0; day <= DAYS; day++) {
        assert_pages_from_every_row(*state, &model, 0, day);
    }
}

static void ones_own_runs_page_likewise_with_the_unranked_among_them(void **state)
{
    struct model model;
    fill(*state, &model);
    assert_pages_from_every_row(*state, &model, 2, 0);
}

static void every_page_has_the_viewers_best_ranked_run(void **state)
{
    struct scratch *scratch = *state;
    struct model model;
    struct list list;
    struct score_page page;
    fill(scratch, &model);
    for (int i = 0; i < ACCOUNTS * (DAYS + 1); i++) {
        int64_t viewer = 1 + i % ACCOUNTS;
        int64_t day = i / ACCOUNTS;
        list_board(&model, 0, day, &list);
        const struct score *best = list.rows;
        while (best->account != viewer) {
            best++;
        }
        const struct score_query query = {
            .mode = "classic", .closes_at = day, .viewer = viewer, .count = 1};
        score_store_page(scratch->database, &query, &page);
        assert_int_equal(page.own.run, best->run);
        assert_int_equal(page.own.rank, best->rank);
    }
    score_store_page(scratch->database, &(struct score_query){.mode = "classic", .count = 1},
                     &page);
    assert_int_equal(page.own.run, 0);
}

static void a_score_that_the_operator_deletes_leaves_no_gap_in_the_ranks(void **state)
{
    struct scratch *scratch = *state;
    struct model model;
    fill(scratch, &model);
    database_script(scratch->database, "DELETE FROM scores WHERE account_id = 1");
    for (int i = 0; i < model.count; i++) {
        model.all[i].rank = model.all[i].account != 1 && model.all[i].rank != 0;
    }
    for (int day = 0; day <= DAYS; day++) {
        assert_pages_from_every_row(scratch, &model, 0, day);
    }
}

static void the_latest_score_reads_back_with_every_statistic(void **state)
{
    struct scratch *scratch = *state;
    struct score score = {.run = 8,
                          .account = scratch_add_guest(scratch, "Ada", 0),
                          .name = {"Ada"},
                          .mode = "classic",
                          .outcome = OUTCOME_DIED,
                          .killer = "ogre",
                          .statistics = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10},
                          .ended_at = 11,
                          .rank = 1};
    struct score earlier = score;
    earlier.run = 7;
    store(scratch, earlier);
    store(scratch, score);
    struct score read = score_store_latest(scratch->database, score.account, "classic");
    assert_true(read.run == 8 && read.rank == 2 && read.ended_at == 11);
    assert_int_equal(read.outcome, OUTCOME_DIED);
    assert_string_equal(read.killer, "ogre");
    assert_memory_equal(&read.statistics, &score.statistics, sizeof score.statistics);
    assert_int_equal(score_store_latest(scratch->database, score.account, "other").run, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_order_is_treasure_victory_depth_fewer_turns_and_the_earlier_run),
        SCRATCH_TEST(the_board_pages_both_ways_from_any_row_with_the_right_ranks),
        SCRATCH_TEST(ones_own_runs_page_likewise_with_the_unranked_among_them),
        SCRATCH_TEST(every_page_has_the_viewers_best_ranked_run),
        SCRATCH_TEST(a_score_that_the_operator_deletes_leaves_no_gap_in_the_ranks),
        SCRATCH_TEST(the_latest_score_reads_back_with_every_statistic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
