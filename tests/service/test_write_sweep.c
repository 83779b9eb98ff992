/*
 * One player's story, told once for every write, sync and truncation that it causes, with that one
 * spoilt. Whatever was acknowledged must be there afterwards, once, and nothing may be half there.
 *
 * That is slow under the sanitizers, so `make test` takes a sample and `make test-sweep` takes all.
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "roguehold/bot/bot.h"
#include "roguehold/data/runs/run_json.h"
#include "support/rig.h"
#include "support/seeded_luck.h"
#include "support/testing.h"

enum {
    MOST_ACTIONS = 400,
    ACCOUNT = 1,
    SAMPLE_STRIDE = 11,
};

/* A game that ends in death below the first floor. */
struct script {
    struct action actions[MOST_ACTIONS];
    struct run before[MOST_ACTIONS]; /* each action */
    int count;
    int stairs; /* the action that leaves the first floor */
};

/* The story's steps in order. Each move is one more, and the last of them is the death. */
enum {
    STEP_GUEST = 1,
    STEP_REGISTERED,
    STEP_RUN_BEGUN,
};

/* In memory that outlives a process which dies. */
struct progress {
    int attempted;
    int acknowledged;
};

/* Every telling has this dungeon, and so the same writes. */
static const uint64_t seed = 0x5a5a5a5a5a5a5a5a;

static bool play_to_death(const struct rules *rules, struct script *script)
{
    struct run run;
    struct bot bot = {.style = BOT_RECKLESS};
    run_start(rules, rules_find_mode(rules, "classic"), seed, &run);
    for (script->count = 0; run.outcome == OUTCOME_LIVING && script->count < MOST_ACTIONS;) {
        struct sight sight;
        struct events events;
        script->stairs = run.depth == 1 ? script->count : script->stairs;
        script->before[script->count] = run;
        perceive(rules, &run, &sight);
        script->actions[script->count] = bot_choose(rules, &bot, &sight);
        run_apply(rules, &run, script->actions[script->count++], &events);
    }
    return run.outcome == OUTCOME_DIED && run.depth > 1;
}

/* Keeps the game short: an empty first floor, a crowded second, and a frail hero. */
static void write_script(struct rules *rules, struct script *script)
{
    struct plan *plan = &rules->plans[rules->modes[rules_find_mode(rules, "classic")].plan];
    plan->monsters.first = 0;
    plan->monsters.per_ten_floors = 10 * plan->monsters.limit;
    rules->hero.stats[STAT_MAX_HEALTH] = 1;
    assert_true(play_to_death(rules, script));
}

/* A start that meets the fault says so, and the operator starts the server again. */
static void start(struct rig *rig)
{
    struct fault fault;
    for (int tries = 1; !rig_try_start(rig, &fault); tries++) {
        assert_contains(fault.text, rig->database.text);
        if (tries > 3) {
            fail_msg("%s", fault.text);
        }
    }
}

static void play_until(struct rig *rig, const struct script *script, struct progress *progress,
                       int count)
{
    struct player *player = rig_join(rig, ACCOUNT);
    while (progress->attempted - STEP_RUN_BEGUN < count) {
        rig_act(rig, player, script->actions[progress->attempted++ - STEP_RUN_BEGUN]);
    }
    if (player->whereabouts != PLAYER_AT_END) {
        rig_settle(rig);
    }
    progress->acknowledged = progress->attempted;
}

static void tell_story(struct rig *rig, const struct script *script, struct progress *progress)
{
    struct account_plea plea = {
        .purpose = ACCOUNT_NEW_GUEST, .name = "Otter", .fingerprint = "key"};
    start(rig);
    progress->attempted = STEP_GUEST;
    assert_int_equal(rig_ask(rig, plea).account, ACCOUNT);
    progress->acknowledged = progress->attempted++;
    struct player *player = rig_join(rig, ACCOUNT);
    plea = (struct account_plea){
        .purpose = ACCOUNT_REGISTER, .account = ACCOUNT, .name = "Ada", .secret = RIG_PASSWORD};
    assert_int_equal(rig_ask(rig, plea).account, ACCOUNT);
    progress->acknowledged = progress->attempted++;
    rig_delve(rig, player);
    progress->acknowledged = progress->attempted;

    play_until(rig, script, progress, script->stairs / 2);
    rig_crash(rig);
    start(rig);
    play_until(rig, script, progress, script->stairs);
    play_until(rig, script, progress, (script->stairs + script->count + 1) / 2);
    play_until(rig, script, progress, script->count);
    rig_stop(rig);
}

static void assert_sound(struct rig *rig)
{
    static const char *const faults[] = {
        "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'",
        "SELECT count(*) FROM pragma_foreign_key_check",
        "SELECT count(*) > 1 FROM accounts",
        "SELECT count(*) > 1 FROM runs",
        "SELECT count(*) != (SELECT count(*) FROM ssh_keys) FROM accounts",
        "SELECT count(*) FROM accounts WHERE (name = 'Ada') != (password_hash IS NOT NULL)"
        "    OR (name = 'Ada') != (resume_hash IS NULL)",
        "SELECT count(*) FROM runs WHERE (ended_at IS NULL) = (id IN (SELECT run_id FROM scores))"
        "    OR (ended_at IS NULL) != (id IN (SELECT run_id FROM snapshots))"
        "    OR sequence != (SELECT total(count) FROM history) OR NOT unbroken",
        "SELECT count(*) != (SELECT total(count) FROM shelves JOIN boards USING (board)"
        " WHERE span = 0 AND NOT best) FROM scores",
    };
    sqlite3 *handle;
    assert_int_equal(sqlite3_open(rig->database.text, &handle), SQLITE_OK);
    for (int i = 0; i < COUNT_OF(faults); i++) {
        sqlite3_stmt *statement;
        sqlite3_prepare_v2(handle, faults[i], -1, &statement, NULL);
        if (sqlite3_step(statement) != SQLITE_ROW || sqlite3_column_int(statement, 0) != 0) {
            fail_msg("%s (%s)", faults[i], sqlite3_errmsg(handle));
        }
        sqlite3_finalize(statement);
    }
    sqlite3_close(handle);
}

static void assert_hero(struct rig *rig, const struct run *expected)
{
    char wanted[RUN_HASH_SIZE];
    char found[RUN_HASH_SIZE];
    struct player *player = rig_join(rig, ACCOUNT);
    rig_delve(rig, player);
    assert_int_equal(player->news, 0);
    run_json_hash(&rig->content->rules, expected, wanted);
    run_json_hash(&rig->content->rules, &player->delve->state.run, found);
    assert_string_equal(found, wanted);
}

static void check_and_clear(struct rig *rig, const struct script *script, struct progress progress)
{
    faulty_disk_mend(&rig->disk);
    rig_start(rig);
    assert_sound(rig);
    int64_t steps = rig_sql(rig, "SELECT (SELECT count(*) + count(password_hash) FROM accounts)"
                                 "     + (SELECT count(*) + total(sequence) FROM runs)");
    assert_in_range(steps, progress.acknowledged, progress.attempted);
    int64_t actions = steps - STEP_RUN_BEGUN;
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM scores WHERE outcome = 1"),
                     actions == script->count);
    if (actions >= 0 && actions < script->count) {
        assert_hero(rig, &script->before[actions]);
    }
    rig_stop(rig);
    scratch_remove(rig->config.state_dir);
    assert_int_equal(mkdir(rig->config.state_dir, S_IRWXU), 0);
}

/* Returns whether the story came to the spoilt operation. */
typedef bool teller(struct rig *rig, const struct script *script, struct progress *progress);

static bool tell_in_passing_trouble(struct rig *rig, const struct script *script,
                                    struct progress *progress)
{
    tell_story(rig, script, progress);
    return rig->disk.operations >= rig->disk.fails_from;
}

static bool tell_and_die(struct rig *rig, const struct script *script, struct progress *progress)
{
    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", true);
        rig->disk.is_fatal = true;
        tell_story(rig, script, progress);
        _exit(EXIT_SUCCESS);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_true(WEXITSTATUS(status) == EXIT_SUCCESS || WEXITSTATUS(status) == FAULTY_DISK_EXIT);
    return WEXITSTATUS(status) == FAULTY_DISK_EXIT;
}

static void sweep(struct rig *rig, teller *tell)
{
    struct script *script = test_malloc(sizeof *script);
    struct progress *progress =
        mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    write_script(&rig->content->rules, script);
    int stride = getenv("ROGUEHOLD_SWEEP_ALL") != NULL ? 1 : SAMPLE_STRIDE;
    int spoilt = 0;
    for (bool reached = true; reached;) {
        *progress = (struct progress){0};
        rig->disk.operations = 0;
        rig->disk.fails_from = spoilt += stride;
        /* Every other fault also spoils whatever is done about it. */
        rig->disk.fails_until = spoilt + 1 + spoilt % 2;
        reached = tell(rig, script, progress);
        check_and_clear(rig, script, *progress);
    }
    print_message("%d faults, in a game of %d moves\n", spoilt / stride - 1, script->count);
    assert_int_equal(progress->acknowledged, STEP_RUN_BEGUN + script->count);
    assert_true(spoilt > 100);
    munmap(progress, sizeof *progress);
    test_free(script);
}

static void whichever_write_fails_the_story_goes_on_and_is_stored_once(void **state)
{
    sweep(*state, tell_in_passing_trouble);
}

static void at_whichever_write_the_process_dies_nothing_is_half_saved(void **state)
{
    sweep(*state, tell_and_die);
}

#define SWEEP_TEST(name) cmocka_unit_test_setup_teardown(name, rig_open_stopped, rig_close)

int main(void)
{
    seeded_luck_fix(seed);
    const struct CMUnitTest tests[] = {
        SWEEP_TEST(whichever_write_fails_the_story_goes_on_and_is_stored_once),
        SWEEP_TEST(at_whichever_write_the_process_dies_nothing_is_half_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
