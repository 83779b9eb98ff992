#include "delvers.h"

#include <event2/event.h>
#include <poll.h>
#include <stdlib.h>

#include "bench.h"
#include "glass.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/bot/bot.h"
#include "roguehold/data/runs/run_restore.h"

enum {
    PATIENCE_MS = 20 * 1000,
    FIRST_SOURCE = 1,
    SOURCES = 100,
    NO_TURN = -1,
    TARGET_MS = 10,
};

static const char MODE[] = "classic";
static const char DELVE[] = "/delve classic\r";

struct delver {
    struct delvers *all;
    enum link_door door;
    struct client client;
    VTerm *glass;
    struct event *readable, *timer;
    int64_t account;

    bool has_run;
    struct restored copy;
    struct bot bot;
    int64_t due_us;
    int awaited_turn;
};

struct delvers {
    struct content *content;
    struct database *database;
    struct sight sight;
    struct rng rng;
    int interval_us;
    struct delvers_record record;
    int count;
    struct delver each[];
};

/* The next key is due by the schedule, however late the last was answered. */
static void schedule(struct delver *delver)
{
    struct delvers *all = delver->all;
    delver->due_us += all->interval_us / 2 + rng_below(&all->rng, all->interval_us);
    int64_t wait_us = delver->due_us - clock_us();
    wait_us = wait_us > 0 ? wait_us : 0;
    evtimer_add(delver->timer, (&(struct timeval){wait_us / SECOND_US, wait_us % SECOND_US}));
}

static void press(struct delver *delver, struct action action)
{
    static const char moves[] = {[NORTH] = 'w', [EAST] = 'd', [SOUTH] = 's', [WEST] = 'a'};
    static const char menus[] = {
        [ITEM_WEAPON] = 'h', [ITEM_FOOD] = 'j', [ITEM_ELIXIR] = 'k', [ITEM_SCROLL] = 'e'};
    if (action.kind == ACTION_MOVE) {
        client_type(&delver->client, (char[]){moves[action.direction], '\0'});
    } else if (action.kind == ACTION_USE) {
        client_type(&delver->client,
                    (char[]){menus[action.item_kind], (char)('1' + action.slot), '\0'});
    } else {
        client_type(&delver->client, action.kind == ACTION_WAIT ? "." : "/abandon\ry");
    }
}

/* An agile hero's step may leave the turn as it was. That key is played, and not timed. */
static void act(struct delver *delver)
{
    struct delvers *all = delver->all;
    const struct rules *rules = &all->content->rules;
    struct run *run = &delver->copy.state.run;
    struct events events;
    perceive(rules, run, &all->sight);
    struct action action = bot_choose(rules, &delver->bot, &all->sight);
    press(delver, action);

    int turn = all->sight.turn;
    all->record.descents -= run->depth;
    run_apply(rules, run, action, &events);
    all->record.descents += run->depth;
    perceive(rules, run, &all->sight);
    if (run->outcome != OUTCOME_LIVING) {
        all->record.runs_ended++;
        delver->has_run = false;
        client_type(&delver->client, DELVE);
    } else if (all->sight.turn != turn) {
        delver->awaited_turn = all->sight.turn;
    }
}

/* The server stores a run before it shows it. */
static void look_for_run(struct delver *delver)
{
    struct delvers *all = delver->all;
    if (glass_number(delver->glass, "Turn ") != 0) {
        return;
    }
    struct fault fault;
    database_begin(all->database);
    run_restore(all->database, delver->account, MODE, all->content, &delver->copy);
    if (!database_end(all->database, &fault) || delver->copy.outcome != RESTORE_WHOLE ||
        delver->copy.own_content != NULL) {
        bench_fail("cannot follow a run: it is not stored, or not under the rules in etc/");
    }
    delver->bot = (struct bot){.style = BOT_RECKLESS};
    delver->has_run = true;
}

static void on_readable(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct delver *delver = context;
    glass_read(delver->glass, &delver->client);
    if (delver->client.has_ended) {
        bench_fail("a player was disconnected");
    }
    if (delver->awaited_turn != NO_TURN &&
        glass_number(delver->glass, "Turn ") == delver->awaited_turn) {
        samples_add(&delver->all->record.answers[delver->door], clock_us() - delver->due_us);
        delver->awaited_turn = NO_TURN;
        schedule(delver);
    }
}

static void on_due(evutil_socket_t fd, short what, void *context)
{
    struct delver *delver = context;
    if (delver->has_run) {
        act(delver);
    } else {
        look_for_run(delver);
    }
    if (delver->awaited_turn == NO_TURN) {
        schedule(delver);
    }
    /* A write of libssh's also reads, so the answer may have come with no event to say so. */
    on_readable(fd, what, delver);
}

static void log_in(struct delver *delver, const struct server *server, int source)
{
    if (!client_open(&delver->client, server, delver->door, source)) {
        bench_fail("a player could not connect by %s", link_door_name(delver->door));
    }
    client_type(&delver->client, "g");
    client_type(&delver->client, DELVE);
    struct pollfd watch = {.fd = delver->client.fd, .events = POLLIN};
    for (glass_read(delver->glass, &delver->client); glass_number(delver->glass, "Turn ") != 0;
         glass_read(delver->glass, &delver->client)) {
        if (delver->client.has_ended || poll(&watch, 1, PATIENCE_MS) != 1) {
            bench_fail("a player did not reach the dungeon");
        }
    }
    delver->account = database_number(delver->all->database, "SELECT max(id) FROM accounts", NULL);
}

struct delvers *delvers_start(struct event_base *base, const struct server *server, int count,
                              int keys_per_second)
{
    struct delvers *all = memory_new(sizeof *all + (size_t)count * sizeof *all->each);
    all->count = count;
    all->interval_us = SECOND_US / keys_per_second;
    all->content = server_content();
    all->database = server_database(server);
    for (int i = 0; i < count; i++) {
        struct delver *delver = &all->each[i];
        delver->all = all;
        delver->door = i % 2 == 0 ? LINK_TELNET : LINK_SSH;
        delver->glass = glass_new();
        delver->awaited_turn = NO_TURN;
        log_in(delver, server, FIRST_SOURCE + i % SOURCES);
    }
    for (struct delver *delver = all->each; delver < all->each + count; delver++) {
        delver->timer = memory_require(evtimer_new(base, on_due, delver));
        delver->readable = memory_require(
            event_new(base, delver->client.fd, EV_READ | EV_PERSIST, on_readable, delver));
        event_add(delver->readable, NULL);
        delver->due_us = clock_us();
        schedule(delver);
    }
    return all;
}

struct delvers_record delvers_take_record(struct delvers *delvers)
{
    struct delvers_record record = delvers->record;
    delvers->record = (struct delvers_record){0};
    for (const struct delver *each = delvers->each; each < delvers->each + delvers->count; each++) {
        record.stuck += clock_us() - each->due_us > SECOND_US;
    }
    return record;
}

void delvers_release_record(struct delvers_record *record)
{
    for (int door = 0; door <= LINK_SSH; door++) {
        samples_release(&record->answers[door]);
    }
}

bool delvers_judge(struct delvers_record *record, struct samples *noise)
{
    bool is_met = record->stuck == 0;
    samples_print_heading("key to screen in the dungeon");
    for (enum link_door door = 0; door <= LINK_SSH; door++) {
        struct samples *answers = &record->answers[door];
        samples_print(answers, link_door_name(door));
        is_met &= samples_count(answers) > 0 && samples_percentile_ms(answers, 99) < TARGET_MS;
    }
    samples_print(noise, "the machine's noise");
    samples_release(noise);
    delvers_release_record(record);
    return bench_judge(is_met, "p99 under %d ms", TARGET_MS);
}

struct name delvers_last_name(const struct delvers *delvers)
{
    return account_store_by_id(delvers->database, delvers->each[delvers->count - 1].account).name;
}

bool delvers_last_sees(const struct delvers *delvers, const char *text)
{
    return glass_number(delvers->each[delvers->count - 1].glass, text) >= 0;
}

void delvers_stop(struct delvers *delvers)
{
    for (struct delver *each = delvers->each; each < delvers->each + delvers->count; each++) {
        event_free(each->readable);
        event_free(each->timer);
        client_close(&each->client);
        vterm_free(each->glass);
    }
    delvers_release_record(&delvers->record);
    database_close(delvers->database);
    content_free(delvers->content);
    free(delvers);
}
