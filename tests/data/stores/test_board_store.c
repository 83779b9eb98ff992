/* Every board and every player's page, against a plain sorted list. */
#include "roguehold/data/stores/board_store.h"

#include <glob.h>
#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/migrate.h"
#include "roguehold/data/stores/career_store.h"
#include "roguehold/data/stores/score_store.h"
#include "support/scratch.h"
#include "support/testing.h"

enum {
    SCORES = 2000, /* enough to split shelves, and to split those again */
    ACCOUNTS = 6,
    STAYING = 4, /* the others are erased on the way */
    OLD_SCHEMA = 14,
    PAGE = 7,
    ANCHORS = 4,
    TONIGHT = 1709337600, /* the end of the 1st of March 2024 */
    MARCH = TONIGHT - CLOCK_DAY_SECONDS,
    DAILY_LAG = 3600, /* a daily's day ends this long after midnight */
};

static const char *const names[ACCOUNTS] = {"Ada", "Bob", "Cy", "Dee", "Eve", "Fay"};
static const char *const modes[] = {"classic", "daily", "bot:classic"};
static const char *const killers[] = {"ghost", "ogre", "zombie"};

/* A removed score has run 0, and `rank` says only whether one is ranked. */
struct model {
    struct scratch *scratch;
    struct rng rng;
    struct score all[SCORES];
    int count;
    int season;
    int accounts;
};

struct list {
    const struct score *rows[SCORES];
    int count;
};

static int compare(const void *first, const void *second)
{
    const struct score *a = *(const struct score *const *)first;
    const struct score *b = *(const struct score *const *)second;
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

static bool is_on(const struct score *score, const struct board_choice *choice)
{
    int64_t time = score->closes_at != 0 ? score->closes_at - DAILY_LAG - 1 : score->ended_at;
    const bool fits[SPAN_COUNT] = {
        [SPAN_ALL_TIME] = true,
        [SPAN_MONTH] = time >= MARCH,
        [SPAN_TODAY] = time >= MARCH && time < TONIGHT,
        [SPAN_YESTERDAY] = time >= MARCH - CLOCK_DAY_SECONDS && time < MARCH,
    };
    return score->rank != 0 && score->season == choice->season && fits[choice->span];
}

static void list_board(const struct model *model, const struct score_query *query,
                       struct list *list)
{
    list->count = 0;
    for (const struct score *score = model->all; score < model->all + model->count; score++) {
        if (score->run != 0 && strcmp(score->mode, query->choice.mode) == 0 &&
            (query->only_own ? score->account == query->viewer : is_on(score, &query->choice))) {
            list->rows[list->count++] = score;
        }
    }
    qsort(list->rows, (size_t)list->count, sizeof(const struct score *), compare);
    bool seen[ACCOUNTS + 1] = {false};
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (!query->choice.only_bests || !seen[list->rows[i]->account]) {
            seen[list->rows[i]->account] = true;
            list->rows[kept++] = list->rows[i];
        }
    }
    list->count = kept;
}

static int64_t home_rank(const struct model *model, const struct score *score)
{
    int64_t rank = 1;
    for (const struct score *other = model->all; other < model->all + model->count; other++) {
        rank += other->run != 0 && other->rank != 0 && other->season == score->season &&
                other->mode[0] == score->mode[0] && other->closes_at == score->closes_at &&
                compare(&other, &score) < 0;
    }
    return score->rank != 0 ? rank : 0;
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

/* Few values, so that every tie-break is needed; and on both sides of each carry and midnight. */
static void add_random(struct model *model)
{
    static const int treasures[] = {0, 0, 0, 0, 15, 16, 65536, INT32_MAX};
    struct rng *rng = &model->rng;
    struct score *score = &model->all[model->count];
    *score = (struct score){.run = (int64_t)UINT32_MAX - SCORES / 2 + model->count++};
    score->account = rng_chance(rng, 50) ? 1 : rng_between(rng, 2, model->accounts);
    text_copy(score->name.text, sizeof score->name.text, names[score->account - 1]);
    text_copy(score->mode, sizeof score->mode, modes[rng_chance(rng, 80) ? 0 : rng_below(rng, 3)]);
    score->outcome = (enum outcome)rng_between(rng, OUTCOME_DIED, OUTCOME_ABANDONED);
    text_copy(score->killer, sizeof score->killer,
              score->outcome == OUTCOME_DIED ? killers[rng_below(rng, 3)] : "");
    score->statistics.treasure = treasures[rng_below(rng, COUNT_OF(treasures))];
    score->statistics.floor_reached = rng_between(rng, 15, 17);
    score->statistics.turns = rng_between(rng, 255, 257);
    int64_t midnight = TONIGHT - (int64_t)rng_below(rng, 3) * CLOCK_DAY_SECONDS;
    score->ended_at = midnight - rng_below(rng, 2);
    score->closes_at = strcmp(score->mode, "daily") == 0 ? midnight + DAILY_LAG : 0;
    score->rank = rng_chance(rng, 90);
    score->season = model->season;
    assert_int_equal(store(model->scratch, *score), home_rank(model, score));
}

static void remove_score(struct model *model, struct score *score)
{
    assert_int_equal(score_store_remove(model->scratch->database, score->run).run, score->run);
    score->run = 0;
}

static void expect_page(struct model *model, struct score_query query, const struct list *list,
                        int first)
{
    struct score_page page;
    board_store_page(model->scratch->database, &query, &page);
    assert_int_equal(page.count, int_min(PAGE, list->count - first));
    assert_int_equal(page.total, list->count);
    for (int i = 0; i < page.count; i++) {
        const struct score *score = list->rows[first + i];
        assert_int_equal(page.skipped, first);
        assert_int_equal(page.rows[i].run, score->run);
        assert_int_equal(page.rows[i].rank,
                         query.only_own ? home_rank(model, score) : first + i + 1);
    }
    int own = 0;
    while (own < list->count && list->rows[own]->account != query.viewer) {
        own++;
    }
    assert_true(query.only_own || page.own.rank == (own < list->count ? own + 1 : 0));
}

static void check_board(struct model *model, struct score_query query)
{
    struct list list;
    query.count = PAGE;
    query.closes_at = TONIGHT + (strcmp(query.choice.mode, "daily") == 0 ? DAILY_LAG : 0);
    list_board(model, &query, &list);
    expect_page(model, query, &list, 0);
    for (int i = 0; i < ANCHORS && list.count > 0; i++) {
        int row = i == 0 ? list.count - 1 : rng_below(&model->rng, list.count);
        const int firsts[] = {[SCORES_FROM] = row,
                              [SCORES_AFTER] = row + 1,
                              [SCORES_BEFORE] = int_max(0, row - PAGE)};
        query.anchor = score_standing(list.rows[row]);
        for (query.turn = SCORES_FROM; query.turn <= SCORES_BEFORE; query.turn++) {
            expect_page(model, query, &list, firsts[query.turn]);
        }
    }
    struct fates fates;
    board_store_fates(model->scratch->database, &query, &fates);
    assert_true(query.only_own || query.choice.only_bests || fates.runs == list.count);
}

static void check_career(struct model *model, int account)
{
    struct fates fates = {0};
    int64_t treasure = 0;
    int64_t kills[COUNT_OF(killers)] = {0};
    const struct score *last = NULL;
    for (const struct score *score = model->all; score < model->all + model->count; score++) {
        if (score->run != 0 && score->account == account && score->mode[0] != 'b') {
            fates_add(&fates, score->statistics.floor_reached, score->outcome, 1);
            treasure += score->statistics.treasure;
            for (int i = 0; i < COUNT_OF(killers); i++) {
                kills[i] += strcmp(score->killer, killers[i]) == 0;
            }
            last = last == NULL || score->ended_at >= last->ended_at ? score : last;
        }
    }
    struct career career;
    career_store_read(model->scratch->database, names[account - 1], NULL,
                      (struct board_days){TONIGHT, TONIGHT + DAILY_LAG}, &career);
    assert_memory_equal(&career.fates, &fates, offsetof(struct fates, deepest));
    assert_memory_equal(career.fates.floors, fates.floors, sizeof fates.floors);
    assert_int_equal(career.totals[0], treasure);
    assert_int_equal(career.recent[0].run, last != NULL ? last->run : 0);
    for (int i = 0; i < COUNT_OF(killers); i++) {
        assert_true(career.fates.killers[0].count >= kills[i]);
        assert_true(strcmp(career.fates.killers[0].id, killers[i]) != 0 ||
                    career.fates.killers[0].count == kills[i]);
    }
    for (int i = 0; i < career.mode_count * CAREER_SPANS; i++) {
        const struct career_mode *mode = &career.modes[i / CAREER_SPANS];
        struct score_query query = {.choice = {"", i % CAREER_SPANS, model->season, true}};
        text_copy(query.choice.mode, sizeof query.choice.mode, mode->best.mode);
        struct list list;
        list_board(model, &query, &list);
        int rank = list.count;
        while (rank > 0 && list.rows[rank - 1]->account != account) {
            rank--;
        }
        assert_int_equal(mode->places[i % CAREER_SPANS].among_players, rank);
    }
}

static void check_all(struct model *model)
{
    for (int i = 0; i < COUNT_OF(modes) * SPAN_COUNT * 2 * model->season; i++) {
        struct score_query query = {
            .choice = {"", i / 2 % SPAN_COUNT, 1 + i / (2 * SPAN_COUNT * COUNT_OF(modes)), i % 2},
            .viewer = rng_between(&model->rng, 1, STAYING),
        };
        text_copy(query.choice.mode, sizeof query.choice.mode,
                  modes[i / (2 * SPAN_COUNT) % COUNT_OF(modes)]);
        check_board(model, query);
        if (i % (2 * SPAN_COUNT) == 0) {
            query.only_own = true;
            check_board(model, query);
        }
    }
    for (int account = 1; account <= STAYING; account++) {
        check_career(model, account);
    }
}

/* Each player's best on some board, so that an heir is needed, and others at random. */
static void remove_some(struct model *model)
{
    for (int i = 0; i < 40; i++) {
        struct score_query query = {.choice = {"classic", i % SPAN_COUNT, model->season, true}};
        struct list list;
        list_board(model, &query, &list);
        if (list.count > 0) {
            remove_score(model,
                         &model->all[list.rows[rng_below(&model->rng, list.count)] - model->all]);
        }
        remove_score(model, &model->all[rng_below(&model->rng, model->count)]);
    }
}

static void play_and_check(struct model *model, int until)
{
    while (model->count < until) {
        add_random(model);
    }
    check_all(model);
    remove_some(model);
    check_all(model);
}

/* Goes on in a database that got the same scores before there were boards. */
static void migrate_a_copy(struct scratch *scratch)
{
    struct buffer script = {0};
    glob_t files;
    assert_int_equal(glob("db/*.sql", 0, NULL, &files), 0);
    for (int i = 0; i < OLD_SCHEMA; i++) {
        assert_true(scratch_read_file(files.gl_pathv[i], &script));
    }
    globfree(&files);
    struct rows rows =
        database_query(scratch->database, "SELECT file FROM pragma_database_list", NULL);
    assert_true(rows_next(&rows));
    buffer_add_format(
        &script,
        "PRAGMA application_id = 0x52676864; PRAGMA user_version = %d; ATTACH '%s' AS newer;"
        "INSERT INTO accounts (id, name, name_key, created_at, seen_at)"
        " SELECT id, name, name_key, 0, 0 FROM newer.accounts;"
        "INSERT INTO content_sets SELECT hash, text FROM newer.content_sets;"
        "INSERT INTO scores SELECT run_id, account_id, name, mode, ranked, standing, outcome, "
        "killer,"
        " treasure, floor_reached, 0, 0, 0, 0, 0, 0, 0, turns, ended_at, closes_at, 1 FROM "
        "newer.scores",
        OLD_SCHEMA, rows_text(&rows));
    struct fault fault;
    assert_true(database_end(scratch->database, &fault));
    database_close(scratch->database);
    struct path path = path_join(scratch->directory.text, "old.db");
    scratch_sql(path.text, buffer_string(&script));
    buffer_release(&script);
    assert_non_null(scratch->database = migrate_open(path.text, 0, &fault));
    database_begin(scratch->database);
}

static void boards_stay_right_through_removals_migration_erasure_and_seasons(void **state)
{
    struct model *model = memory_new(sizeof *model);
    *model = (struct model){*state, rng_stream(7, 0), .season = 1, .accounts = ACCOUNTS};
    for (int i = 0; i < ACCOUNTS; i++) {
        scratch_add_guest(*state, names[i], 0);
    }
    play_and_check(model, 10);
    play_and_check(model, SCORES / 2);
    account_store_erase(model->scratch->database, model->accounts--);
    migrate_a_copy(*state);
    check_all(model);
    static const char cuts[] = "SELECT count(*) FROM shelves WHERE first != ''";
    int64_t migrated_cuts = scratch_number(*state, cuts);
    play_and_check(model, SCORES - 150);
    assert_true(migrated_cuts > 0 && scratch_number(*state, cuts) > migrated_cuts);
    account_store_erase(model->scratch->database, model->accounts--);
    assert_int_equal(board_store_start_season(model->scratch->database, TONIGHT), ++model->season);
    play_and_check(model, SCORES);
    assert_in_range(scratch_number(*state, "SELECT max(count) FROM shelves"), 256, 511);
    free(model);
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

static void a_score_that_is_unranked_afterwards_leaves_its_boards_to_the_next(void **state)
{
    struct scratch *scratch = *state;
    int64_t ada = scratch_add_guest(scratch, "Ada", 0);
    for (int run = 1; run <= 2; run++) {
        store(scratch, (struct score){run, ada, .mode = "classic", .rank = 1});
    }
    database_script(scratch->database, "UPDATE scores SET ranked = 0 WHERE run_id = 1");
    struct score_page page;
    board_store_page(scratch->database,
                     &(struct score_query){{"classic", .only_bests = true}, .count = PAGE}, &page);
    assert_true(page.total == 1 && page.rows[0].run == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_order_is_treasure_victory_depth_fewer_turns_and_the_earlier_run),
        SCRATCH_TEST(boards_stay_right_through_removals_migration_erasure_and_seasons),
        SCRATCH_TEST(the_latest_score_reads_back_with_every_statistic),
        SCRATCH_TEST(a_score_that_is_unranked_afterwards_leaves_its_boards_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
