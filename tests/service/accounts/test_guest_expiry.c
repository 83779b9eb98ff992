#include "roguehold/service/accounts/guest_expiry.h"

#include "support/rig.h"
#include "support/testing.h"

#define AWAY_FOR(days) "UPDATE accounts SET seen_at = unixepoch() - " days " * 86400"

static const char count_accounts[] = "SELECT count(*) FROM accounts";

/* One with a score and a living hero. */
static struct player *seasoned_guest(struct rig *rig)
{
    struct account_plea plea = {.purpose = ACCOUNT_NEW_GUEST, .name = "Otter"};
    struct player *player = rig_join(rig, rig_ask(rig, plea).account);
    rig_delve(rig, player);
    rig_act(rig, player, (struct action){.kind = ACTION_ABANDON});
    rig_delve(rig, player);
    rig_settle(rig);
    return player;
}

static void restart_after(struct rig *rig, const char *sql)
{
    rig_stop(rig);
    rig_sql(rig, sql);
    rig_start(rig);
}

static void a_guest_is_cleared_after_the_idle_days_and_the_scores_stay(void **state)
{
    struct rig *rig = *state;
    seasoned_guest(rig);
    restart_after(rig, AWAY_FOR("29"));
    assert_int_equal(rig_sql(rig, count_accounts), 1);
    restart_after(rig, AWAY_FOR("31"));
    assert_int_equal(rig_sql(rig, count_accounts), 0);
    assert_int_equal(rig_sql(rig, "SELECT (SELECT count(*) FROM snapshots) + count(*)"
                                  " FROM characters"),
                     0);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM runs"), 1);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM scores WHERE name LIKE 'Otter%' AND ranked"
                                  " AND account_id IS NULL"),
                     1);
    assert_int_equal(rig_register(rig, "Ada"), 2);
}

static void a_registered_player_is_never_cleared(void **state)
{
    struct rig *rig = *state;
    rig_register(rig, "Ada");
    restart_after(rig, AWAY_FOR("9000"));
    assert_int_equal(rig_sql(rig, count_accounts), 1);
}

static void a_guest_who_is_online_is_not_idle(void **state)
{
    struct rig *rig = *state;
    seasoned_guest(rig);
    rig_sql(rig, AWAY_FOR("40"));
    timer_set(&rig->realm->expiry.timer, 0);
    RIG_UNTIL(rig, rig_sql(rig, "SELECT min(seen_at) > unixepoch() - 60 FROM accounts"));
    assert_int_equal(rig_sql(rig, count_accounts), 1);
}

static void a_backlog_is_cleared_a_hundred_at_a_time(void **state)
{
    struct rig *rig = *state;
    restart_after(rig, "WITH RECURSIVE numbers (n) AS"
                       "    (VALUES (1) UNION SELECT n + 1 FROM numbers WHERE n < 130)"
                       " INSERT INTO accounts (name, name_key, created_at, seen_at)"
                       " SELECT n, n, 0, 0 FROM numbers");
    assert_int_equal(rig_sql(rig, count_accounts), 30);
    RIG_UNTIL(rig, !store_is_idle(rig->realm->store));
    rig_settle(rig);
    assert_int_equal(rig_sql(rig, count_accounts), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_guest_is_cleared_after_the_idle_days_and_the_scores_stay),
        RIG_TEST(a_registered_player_is_never_cleared),
        RIG_TEST(a_guest_who_is_online_is_not_idle),
        RIG_TEST(a_backlog_is_cleared_a_hundred_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
