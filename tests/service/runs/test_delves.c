/* A hero's way to the disk and back: the recorder, the snapshots and their restoring. */
#include "roguehold/service/runs/delves.h"

#include <stdlib.h>

#include "roguehold/bot/bot.h"
#include "roguehold/data/runs/run_json.h"
#include "support/leaves.h"
#include "support/rig.h"
#include "support/testing.h"

#define NEWEST "WHERE id = (SELECT max(id) FROM snapshots)"
#define SPOIL "UPDATE snapshots SET state = replace(state, 'hero', 'zero') "

enum {
    ADA = 1,
    MOVES = 4 /* too few to leave the first floor or to die in */
};

static struct digest hash_of(const struct player *player)
{
    struct digest hash;
    assert_non_null(player->delve);
    run_json_hash(&player->delve->state.content->rules, &player->delve->state.run, hash.text);
    return hash;
}

static struct digest play(struct rig *rig, struct player *player)
{
    const struct run_state *state = &player->delve->state;
    struct bot bot = {.style = BOT_CAREFUL};
    for (int i = 0; i < MOVES; i++) {
        struct sight sight;
        perceive(&state->content->rules, &state->run, &sight);
        rig_act(rig, player, bot_choose(&state->content->rules, &bot, &sight));
    }
    rig_settle(rig);
    return hash_of(player);
}

static struct player *new_hero(struct rig *rig, const char *name)
{
    struct player *player = rig_join(rig, rig_register(rig, name));
    rig_delve(rig, player);
    return player;
}

struct milestones {
    struct digest older, newer, latest;
};

/* Leaves the realm crashed, and Ada with two snapshots and some moves in the journal. */
static struct milestones play_and_crash(struct rig *rig)
{
    struct milestones hashes;
    struct player *player = new_hero(rig, "Ada");
    hashes.older = play(rig, player);
    recorder_save(rig->realm->delves.recorder, player->delve);
    hashes.newer = play(rig, player);
    recorder_save(rig->realm->delves.recorder, player->delve);
    hashes.latest = play(rig, player);
    rig_crash(rig);
    return hashes;
}

/* Starts the realm, and has Ada return. */
static struct player *assert_return(struct rig *rig, struct digest hash, unsigned news)
{
    rig_start(rig);
    struct player *player = rig_join(rig, ADA);
    assert_int_equal(player->whereabouts, PLAYER_IN_DUNGEON);
    assert_string_equal(hash_of(player).text, hash.text);
    assert_int_equal(player->news, news);
    return player;
}

/* Whatever was repaired, the run is as safe afterwards as any other, and nothing is said twice. */
static void assert_plays_on(struct rig *rig, struct player *player)
{
    struct digest hash = play(rig, player);
    rig_crash(rig);
    assert_return(rig, hash, 0);
}

static void a_crash_loses_no_committed_move(void **state)
{
    struct rig *rig = *state;
    assert_plays_on(rig, assert_return(rig, play_and_crash(rig).latest, 0));
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM snapshots"), 2);
    assert_int_equal(rig_sql(rig, "SELECT sum(count) FROM history"), 4 * MOVES);
    assert_int_equal(rig_sql(rig, "SELECT unbroken FROM runs"), 1);
}

static void a_damaged_snapshot_is_kept_for_good_and_the_previous_one_replayed(void **state)
{
    struct rig *rig = *state;
    struct milestones hashes = play_and_crash(rig);
    /* With another seed, only a snapshot can give the right hero. */
    rig_sql(rig, "UPDATE runs SET seed = seed - 1;" SPOIL NEWEST);
    assert_plays_on(rig, assert_return(rig, hashes.latest, DELVE_REPAIRED));
    rig_act(rig, rig_join(rig, ADA), (struct action){.kind = ACTION_ABANDON});
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM snapshots"), 1);
    assert_int_equal(rig_sql(rig, "SELECT damaged AND state LIKE '%zero%' FROM snapshots"), 1);
}

static void with_every_snapshot_damaged_the_run_is_replayed_from_its_seed(void **state)
{
    struct rig *rig = *state;
    struct milestones hashes = play_and_crash(rig);
    rig_sql(rig, SPOIL);
    assert_plays_on(rig, assert_return(rig, hashes.latest, DELVE_REPAIRED));
    assert_int_equal(rig_sql(rig, "SELECT sum(damaged) FROM snapshots"), 2);
}

static void a_history_that_does_not_replay_to_its_hash_sets_the_hero_back(void **state)
{
    struct rig *rig = *state;
    struct milestones hashes = play_and_crash(rig);
    rig_sql(rig, SPOIL NEWEST "; UPDATE history SET state_hash = 'other' WHERE first > 0");
    assert_plays_on(rig, assert_return(rig, hashes.older, DELVE_REPAIRED | DELVE_SET_BACK));
    assert_int_equal(rig_sql(rig, "SELECT unbroken FROM runs"), 0);
}

static void a_player_is_told_of_moves_that_a_damaged_journal_lost(void **state)
{
    struct rig *rig = *state;
    struct player *player = new_hero(rig, "Ada");
    struct digest first = hash_of(player);
    play(rig, player);
    play(rig, player);
    rig_crash(rig);
    rig_sql(rig, "UPDATE journal SET records = x'ff' WHERE id = (SELECT min(id) FROM journal)");
    assert_plays_on(rig, assert_return(rig, first, DELVE_SET_BACK));
}

static void an_unreadable_run_is_never_overwritten_by_a_new_one(void **state)
{
    static const char kept[] = "SELECT count(*) FROM snapshots WHERE state LIKE '%zero%'";
    struct rig *rig = *state;
    play_and_crash(rig);
    rig_sql(rig, SPOIL "; UPDATE runs SET unbroken = 0");
    rig_start(rig);
    struct player *player = rig_join(rig, ADA);
    rig_delve(rig, player);
    assert_int_equal(player->news, DELVE_UNREADABLE);
    assert_int_equal(player->whereabouts, PLAYER_IN_TOWN);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM runs"), 1);

    player_set_aside(player);
    RIG_UNTIL(rig, !player->busy);
    rig_delve(rig, player);
    assert_int_equal(player->delve->state.id, 2);
    assert_plays_on(rig, player);
    assert_int_equal(rig_sql(rig, kept), 2);
    assert_int_equal(rig_sql(rig, "SELECT sum(count) FROM history WHERE run_id = 1"), 3 * MOVES);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM scores"), 0);
}

static void under_another_rules_version_the_snapshot_alone_is_used(void **state)
{
    struct rig *rig = *state;
    struct milestones hashes = play_and_crash(rig);
    rig_sql(rig, "UPDATE snapshots SET rules_version = 0; UPDATE runs SET rules_version = 0");
    assert_plays_on(rig, assert_return(rig, hashes.newer, DELVE_RULES_CHANGED | DELVE_SET_BACK));
}

static void edit_content(struct rig *rig)
{
    struct fault fault;
    json_t *bundle = json_loads(rig->content->text, 0, NULL);
    leaves_set(bundle, "hero.json/sight_radius", "3");
    char *text = json_dumps(bundle, 0);
    content_free(rig->content);
    rig->content = content_parse(text, &fault);
    assert_non_null(rig->content);
    free(text);
    json_decref(bundle);
}

static int sight_of(const struct player *player)
{
    return player->delve->state.content->rules.hero.sight_radius;
}

static void a_run_keeps_its_content_across_restarts_and_new_runs_get_the_edited_one(void **state)
{
    struct rig *rig = *state;
    int shipped = rig->content->rules.hero.sight_radius;
    struct milestones hashes = play_and_crash(rig);
    edit_content(rig);
    assert_plays_on(rig, assert_return(rig, hashes.latest, 0));
    struct player *ada = rig_join(rig, ADA);
    assert_int_equal(sight_of(ada), shipped);
    assert_int_equal(sight_of(new_hero(rig, "Bob")), 3);

    rig_act(rig, ada, (struct action){.kind = ACTION_ABANDON});
    rig_delve(rig, ada);
    assert_int_equal(sight_of(ada), 3);
}

static void content_is_kept_only_while_a_run_in_memory_uses_it(void **state)
{
    struct rig *rig = *state;
    play(rig, new_hero(rig, "Ada"));
    new_hero(rig, "Bob");
    rig_stop(rig);
    assert_int_equal(rig->content->shares, 0);

    edit_content(rig);
    rig_start(rig);
    const struct map *shelved = &rig->realm->delves.shelf.by_hash;
    struct player *ada = rig_join(rig, ADA);
    struct player *bob = rig_join(rig, ADA + 1);
    assert_ptr_equal(ada->delve->state.content, bob->delve->state.content);
    assert_ptr_not_equal(ada->delve->state.content, rig->content);
    players_leave(ada);
    play(rig, bob);
    assert_int_equal(shelved->count, 1);
    players_leave(bob); /* with moves to save, under content that only their snapshot now has */
    rig_settle(rig);
    assert_int_equal(shelved->count, 0);
}

static void a_run_whose_content_is_damaged_goes_on_under_the_current_one(void **state)
{
    struct rig *rig = *state;
    play_and_crash(rig);
    rig_sql(rig, "UPDATE content_sets SET text = '{}'");
    edit_content(rig);
    rig_start(rig);
    struct player *player = rig_join(rig, ADA);
    assert_int_equal(player->news, DELVE_RULES_CHANGED | DELVE_SET_BACK);
    assert_int_equal(sight_of(player), 3);
    assert_plays_on(rig, player);
}

static void the_journal_keeps_a_row_only_while_some_run_needs_it(void **state)
{
    static const char rows[] = "SELECT count(*) FROM journal";
    struct rig *rig = *state;
    struct player *ada = new_hero(rig, "Ada");
    struct player *bob = new_hero(rig, "Bob");
    play(rig, bob);
    struct digest hash = play(rig, ada);
    play(rig, bob);
    assert_int_equal(rig_sql(rig, rows), 3);
    players_leave(bob);
    rig_settle(rig);
    assert_int_equal(rig_sql(rig, rows), 2);
    rig_crash(rig);
    play(rig, assert_return(rig, hash, 0));
    rig_stop(rig);
    assert_int_equal(rig_sql(rig, rows), 0);
}

static void a_snapshot_is_taken_after_so_many_moves_and_after_so_long(void **state)
{
    static const char saved[] = "SELECT max(sequence) FROM snapshots";
    struct rig *rig = *state;
    rig->config.storage.snapshot_actions = MOVES - 1;
    struct player *player = new_hero(rig, "Ada");
    play(rig, player);
    assert_int_equal(rig_sql(rig, saved), MOVES - 1);
    rig_stop(rig);

    rig->config.storage.snapshot_actions = 1000;
    rig->config.storage.snapshot_seconds = 0;
    rig_start(rig);
    play(rig, rig_join(rig, ADA));
    RIG_UNTIL(rig, rig_sql(rig, saved) == 2 * MOVES);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM journal"), 0);
}

static void one_who_leaves_and_returns_before_the_commit_finds_the_same_hero(void **state)
{
    struct rig *rig = *state;
    struct player *player = new_hero(rig, "Ada");
    rig->config.storage.commit_ms = 60000;
    rig_act(rig, player, (struct action){.kind = ACTION_WAIT});
    struct digest hash = hash_of(player);
    players_leave(player);
    rig->config.storage.commit_ms = 0;
    assert_string_equal(hash_of(rig_join(rig, ADA)).text, hash.text);
}

static void an_ending_is_stored_once_though_its_player_leaves_while_it_waits(void **state)
{
    struct rig *rig = *state;
    struct events events;
    struct player *player = new_hero(rig, "Ada");
    faulty_disk_break(&rig->disk);
    player_act(player, (struct action){.kind = ACTION_ABANDON}, &events);
    RIG_UNTIL(rig, store_health(rig->realm->store) == STORE_PAUSED);
    assert_true(player->busy && player->whereabouts == PLAYER_IN_DUNGEON);
    players_leave(player);
    faulty_disk_mend(&rig->disk);
    RIG_UNTIL(rig, realm_is_idle(rig->realm));

    player = rig_join(rig, ADA);
    assert_true(player->missed_end && player->whereabouts == PLAYER_IN_TOWN);
    assert_int_equal(player->score.outcome, OUTCOME_ABANDONED);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM scores"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_crash_loses_no_committed_move),
        RIG_TEST(a_damaged_snapshot_is_kept_for_good_and_the_previous_one_replayed),
        RIG_TEST(with_every_snapshot_damaged_the_run_is_replayed_from_its_seed),
        RIG_TEST(a_history_that_does_not_replay_to_its_hash_sets_the_hero_back),
        RIG_TEST(a_player_is_told_of_moves_that_a_damaged_journal_lost),
        RIG_TEST(an_unreadable_run_is_never_overwritten_by_a_new_one),
        RIG_TEST(under_another_rules_version_the_snapshot_alone_is_used),
        RIG_TEST(a_run_keeps_its_content_across_restarts_and_new_runs_get_the_edited_one),
        RIG_TEST(content_is_kept_only_while_a_run_in_memory_uses_it),
        RIG_TEST(a_run_whose_content_is_damaged_goes_on_under_the_current_one),
        RIG_TEST(the_journal_keeps_a_row_only_while_some_run_needs_it),
        RIG_TEST(a_snapshot_is_taken_after_so_many_moves_and_after_so_long),
        RIG_TEST(one_who_leaves_and_returns_before_the_commit_finds_the_same_hero),
        RIG_TEST(an_ending_is_stored_once_though_its_player_leaves_while_it_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
