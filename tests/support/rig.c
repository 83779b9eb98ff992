#include "rig.h"

#include <event2/event.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "meadow.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/content/city_file.h"
#include "roguehold/data/state_dir.h"
#include "seeded_luck.h"
#include "testing.h"

enum {
    PATIENCE_MS = 30000
};

static void configure(struct config *config, const char *directory)
{
    struct fault fault;
    struct buffer assignment = {0};
    buffer_add_format(&assignment, "server.state_dir=%s", directory);
    config_start(config);
    assert_true(config_override(config, buffer_string(&assignment), &fault));
    buffer_release(&assignment);
    config->accounts.hash_memory_kb = 8;
    config->accounts.hash_passes = 1;
    config->storage.commit_ms = 0;
    config->storage.retry_ms = 1;
    config->storage.window_ms = config->storage.stall_ms = PATIENCE_MS;
}

int rig_open_stopped(void **state)
{
    struct fault fault;
    struct rig *rig = *state = memory_new(sizeof *rig);
    struct path directory = scratch_directory();
    assert_true(sodium_init() >= 0);
    seeded_luck_rewind();
    faulty_disk_insert(&rig->disk);
    configure(&rig->config, directory.text);
    rig->database = path_join(directory.text, STATE_DATABASE);
    rig->lore = meadow_load_lore();
    rig->content = content_load("etc", &fault);
    if (rig->content == NULL || !city_file_load_all("etc/cities", &rig->atlas, &fault)) {
        fail_msg("%s", fault.text);
    }
    return 0;
}

int rig_open(void **state)
{
    rig_open_stopped(state);
    rig_start(*state);
    return 0;
}

int rig_close(void **state)
{
    struct rig *rig = *state;
    rig->disk.hangs = false;
    faulty_disk_mend(&rig->disk);
    if (rig->realm != NULL) {
        rig_stop(rig);
    }
    faulty_disk_remove(&rig->disk);
    scratch_remove(rig->config.state_dir);
    city_atlas_release(&rig->atlas);
    lore_free(rig->lore);
    content_free(rig->content);
    config_release(&rig->config);
    free(rig);
    return 0;
}

static void ignore(void *owner)
{
    (void)owner;
}

static void ignore_deed(void *owner, const struct deed *deed)
{
    (void)owner;
    (void)deed;
}

static void ignore_person(void *owner, const struct person *person)
{
    (void)owner;
    (void)person;
}

static void ignore_renown(void *owner, int renown)
{
    (void)owner;
    (void)renown;
}

static void count_progress(void *context)
{
    struct rig *rig = context;
    rig->progress_calls++;
}

bool rig_try_start(struct rig *rig, struct fault *fault)
{
    const struct realm_settings settings = {
        .config = &rig->config,
        .content = rig->content,
        .atlas = &rig->atlas,
        .lore = rig->lore,
        .player_hooks = {.settled = ignore,
                         .displaced = ignore,
                         .redraw = ignore,
                         .at_gate = ignore,
                         .witnessed = ignore_deed,
                         .met = ignore_person,
                         .honoured = ignore_renown,
                         .promoted = ignore},
        .store_hooks = {count_progress, rig},
    };
    rig->base = event_base_new();
    rig->realm = realm_open(rig->base, &settings, fault);
    if (rig->realm == NULL) {
        event_base_free(rig->base);
        return false;
    }
    /* The guest expiry's first round. */
    RIG_UNTIL(rig, !store_is_idle(rig->realm->store));
    rig_settle(rig);
    return true;
}

void rig_start(struct rig *rig)
{
    struct fault fault;
    if (!rig_try_start(rig, &fault)) {
        fail_msg("%s", fault.text);
    }
}

void rig_stop(struct rig *rig)
{
    struct player *next;
    for (struct player *each = TAILQ_FIRST(&rig->realm->players.all); each != NULL; each = next) {
        next = TAILQ_NEXT(each, in_all);
        players_leave(each);
    }
    RIG_UNTIL(rig, realm_is_idle(rig->realm));
    realm_close(rig->realm);
    event_base_free(rig->base);
    rig->realm = NULL;
}

void rig_crash(struct rig *rig)
{
    static const char *const names[] = {STATE_DATABASE, STATE_DATABASE "-wal"};
    struct buffer files[COUNT_OF(names)] = {0};
    rig_settle(rig);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(scratch_read_file(path_join(rig->config.state_dir, names[i]).text, &files[i]));
    }
    /* What is written on the way out is thrown away, so no fault is spent on it. */
    int operations = rig->disk.operations;
    int fails_until = atomic_exchange(&rig->disk.fails_until, 0);
    rig_stop(rig);
    rig->disk.operations = operations;
    rig->disk.fails_until = fails_until;
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_write_file(path_join(rig->config.state_dir, names[i]).text, &files[i]);
        buffer_release(&files[i]);
    }
}

void rig_turn(struct rig *rig, int64_t since_ms, const char *awaited)
{
    if (clock_ms() - since_ms > PATIENCE_MS) {
        fail_msg("gave up waiting for %s", awaited);
    }
    struct timer alarm = timer_make(rig->base, ignore, NULL);
    timer_set(&alarm, 5);
    event_base_loop(rig->base, EVLOOP_ONCE);
    timer_release(&alarm);
}

void rig_settle(struct rig *rig)
{
    RIG_UNTIL(rig, store_is_idle(rig->realm->store));
}

static void take_answer(void *context, const struct account_answer *answer)
{
    struct rig_reply *reply = context;
    assert_false(reply->has_come);
    *reply = (struct rig_reply){true, *answer};
}

struct account_request *rig_plead(struct rig *rig, struct account_plea plea,
                                  struct rig_reply *reply)
{
    if (plea.origin.address[0] == '\0') {
        plea.origin = (struct origin){.address = "192.0.2.1"};
    }
    *reply = (struct rig_reply){0};
    plea.answer = take_answer;
    plea.context = reply;
    return accounts_ask(rig->realm->accounts, &plea);
}

struct account_answer rig_ask(struct rig *rig, struct account_plea plea)
{
    struct rig_reply reply;
    rig_plead(rig, plea, &reply);
    RIG_UNTIL(rig, reply.has_come);
    return reply.answer;
}

int64_t rig_register(struct rig *rig, const char *name)
{
    struct account_answer answer = rig_ask(
        rig,
        (struct account_plea){.purpose = ACCOUNT_REGISTER, .name = name, .secret = RIG_PASSWORD});
    assert_int_equal(answer.verdict, ACCOUNT_GRANTED);
    return answer.account;
}

struct player *rig_join(struct rig *rig, int64_t account)
{
    struct player *player = players_join(&rig->realm->players, account, rig);
    RIG_UNTIL(rig, !player->busy);
    return player;
}

void rig_delve(struct rig *rig, struct player *player)
{
    player_delve(player, "classic");
    RIG_UNTIL(rig, !player->busy);
}

void rig_act(struct rig *rig, struct player *player, struct action action)
{
    struct events events;
    assert_true(player_act(player, action, &events));
    RIG_UNTIL(rig, !player->busy);
}

int64_t rig_sql(struct rig *rig, const char *sql)
{
    return scratch_sql(rig->database.text, sql);
}
