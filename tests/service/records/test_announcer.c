#include "roguehold/service/records/announcer.h"

#include "support/rig.h"
#include "support/testing.h"

static struct announcer *announcer_of(struct rig *rig)
{
    return &rig->realm->players.announcer;
}

static struct score death(int floor)
{
    return (struct score){.outcome = OUTCOME_DIED, .statistics.floor_reached = floor, .rank = 1};
}

static void a_flood_after_the_first_news_waits_and_comes_as_one_edition(void **state)
{
    struct rig *rig = *state;
    struct announcer *announcer = announcer_of(rig);
    rig->config.news.pause_seconds = 1;
    for (int i = 0; i <= 10000; i++) {
        struct score score = death(1 + i % 20);
        announcer_note_score(announcer, &score);
        RIG_UNTIL(rig, announcer->editions > 0);
    }
    assert_int_equal(announcer->editions, 1);
    RIG_UNTIL(rig, announcer->editions == 2);
    const struct gazette *latest = &announcer->latest;
    assert_true(latest->count == rig->config.news.lines && latest->items[0].floor == 20);
    assert_int_equal(latest->count + latest->folded[FEAT_DEATH] + latest->folded[FEAT_DEEP_DEATH],
                     10000);
}

static void of_a_daily_only_a_win_is_news_and_of_an_unranked_run_nothing(void **state)
{
    struct announcer *announcer = announcer_of(*state);
    const struct score untold[] = {
        {.outcome = OUTCOME_DIED, .rank = 1, .closes_at = 1},
        {.outcome = OUTCOME_ABANDONED, .rank = 1},
        {.outcome = OUTCOME_WON},
    };
    for (int i = 0; i < COUNT_OF(untold); i++) {
        announcer_note_score(announcer, &untold[i]);
        assert_false(announcer->has_news);
    }
    announcer_note_score(announcer,
                         &(struct score){.outcome = OUTCOME_WON, .rank = 1, .closes_at = 1});
    assert_int_equal(announcer->next.items[0].feat, FEAT_WIN);
}

static void note_kill(struct rig *rig, const struct run_state *run, bool of_boss)
{
    struct events events = {.list = {{.kind = EVENT_MONSTER_SLAIN}}, .count = 1};
    while ((rig->content->rules.monsters[events.list[0].monster].move_count > 0) != of_boss) {
        events.list[0].monster++;
    }
    announcer_note_events(announcer_of(rig), 1, &(struct name){"Ada"}, run, &events);
    assert_false(announcer_of(rig)->has_news);
    rig_settle(rig);
}

static void a_boss_kill_waits_for_the_disk_and_is_untold_in_a_daily_or_unranked(void **state)
{
    struct rig *rig = *state;
    struct player *player = rig_join(rig, rig_register(rig, "Ada"));
    rig_delve(rig, player);
    struct run_state *run = &player->delve->state;
    note_kill(rig, run, false);
    run->closes_at = INT64_MAX;
    note_kill(rig, run, true);
    run->closes_at = 0;
    rig_sql(rig, "UPDATE runs SET ranked = 0");
    note_kill(rig, run, true);
    assert_true(!announcer_of(rig)->has_news && announcer_of(rig)->editions == 0);
    rig_sql(rig, "UPDATE runs SET ranked = 1");
    note_kill(rig, run, true);
    RIG_UNTIL(rig, announcer_of(rig)->editions == 1);
    assert_int_equal(announcer_of(rig)->latest.items[0].feat, FEAT_BOSS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_flood_after_the_first_news_waits_and_comes_as_one_edition),
        RIG_TEST(of_a_daily_only_a_win_is_news_and_of_an_unranked_run_nothing),
        RIG_TEST(a_boss_kill_waits_for_the_disk_and_is_untold_in_a_daily_or_unranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
