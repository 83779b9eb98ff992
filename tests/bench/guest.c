#include "guest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "roguehold/base/clock.h"

enum {
    CODE_GROUP = 5,
    STRIDE = 12,
    /* Within a session's share of the server's time. Faster, it would have to queue. */
    SKIPPED_AT_ONCE = 40,
    SKIP_EVERY_US = 250 * 1000,
};

#define DELVE "/delve\r"

static void enter(struct guest *guest, int stage)
{
    guest->stage = stage;
    guest->moments = 0;
}

static bool has_code(const struct guest *guest)
{
    return guest->code_length + 1 == sizeof guest->code.text;
}

/* Looks for the like of 7GQ4-M2XD-9TBK. */
static void scan_for_code(struct guest *guest, const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length && !has_code(guest); i++) {
        bool wants_dash = (guest->code_length + 1) % CODE_GROUP == 0;
        bool fits = wants_dash ? bytes[i] == '-' : isupper(bytes[i]) || isdigit(bytes[i]);
        guest->code.text[guest->code_length] = (char)bytes[i];
        guest->code_length = fits ? guest->code_length + 1 : 0;
    }
}

static bool hear(struct typist *typist, const uint8_t *bytes, size_t length)
{
    struct guest *guest = CONTAINER_OF(typist, struct guest, typist);
    scan_for_code(guest, bytes, length);
    guest->has_heard = true;
    if (guest->stage == GUEST_RETURNS && memmem(bytes, length, "Turn", strlen("Turn")) != NULL) {
        enter(guest, GUEST_PLAYS);
    }
    if (guest->glass != NULL) {
        vterm_input_write(guest->glass, (const char *)bytes, length);
    }
    return typist->unanswered == 0 || typist->last.timing != TIMING_GLASS ||
           glass_number(guest->glass, "Turn ") == guest->step.turn;
}

static void find_account(struct guest *guest)
{
    struct database *database = guest->venue->database;
    struct fault fault;
    database_begin(database);
    guest->account =
        account_store_by_resume_hash(database, secret_hash_code(guest->code.text).text).id;
    if (!database_end(database, &fault) || guest->account == 0) {
        bench_fail("no account has the code %s", guest->code.text);
    }
}

static void find_run(struct guest *guest)
{
    struct venue *venue = guest->venue;
    struct fault fault;
    database_begin(venue->database);
    struct rows rows =
        database_query(venue->database, "SELECT id, seed FROM runs WHERE account_id = ? AND id > ?",
                       SQL_VALUES(SQL_NUMBER(guest->account), SQL_NUMBER(guest->run)));
    if (rows_next(&rows)) {
        guest->run = rows_number(&rows);
        guest->step = (struct step){0};
        script_begin(&guest->script, &venue->content->rules, (uint64_t)rows_number(&rows));
        enter(guest, GUEST_PLAYS);
    }
    if (!database_end(venue->database, &fault)) {
        bench_fail("%s", fault.text);
    }
}

bool guest_go_on(struct guest *guest)
{
    if (guest->stage == GUEST_AWAITS_CODE && has_code(guest)) {
        find_account(guest);
        client_type(&guest->typist.client, guest->venue->set_up);
        client_type(&guest->typist.client, DELVE);
        enter(guest, GUEST_AWAITS_RUN);
    } else if (guest->stage == GUEST_AWAITS_RUN) {
        find_run(guest);
    }
    return guest->stage == GUEST_PLAYS;
}

static void take_step(struct guest *guest)
{
    guest->step = script_take(&guest->script);
    guest->venue->steps++;
    if (script_is_over(&guest->script)) {
        const struct forecast end = {guest->run, guest->script.outcome, guest->script.totals};
        buffer_add(&guest->venue->forecasts, &end, sizeof end);
        script_release(&guest->script);
        enter(guest, GUEST_HAS_DIED);
    }
}

static struct stroke play(struct guest *guest)
{
    take_step(guest);
    bool shows_turn = guest->glass != NULL && guest->stage == GUEST_PLAYS;
    return (struct stroke){script_keys(&guest->step), guest->step.is_move,
                           shows_turn ? TIMING_GLASS : TIMING_BYTES};
}

/* An Esc comes before each arrow, to end any talk with a townsperson who was in the way. */
static struct stroke walk(const struct guest *guest)
{
    bool goes_east = guest->moments / STRIDE % 2 == 0;
    return (struct stroke){goes_east ? "\033\033[C" : "\033\033[D", .timing = TIMING_TOWN};
}

static struct stroke press(struct typist *typist)
{
    struct guest *guest = CONTAINER_OF(typist, struct guest, typist);
    guest->moments++;
    if (guest->stage == GUEST_WALKS) {
        return walk(guest);
    }
    if (guest->stage == GUEST_HAS_DIED) {
        enter(guest, GUEST_AWAITS_RUN);
        return (struct stroke){.keys = DELVE};
    }
    return guest_go_on(guest) ? play(guest) : (struct stroke){0};
}

static void connect_to(struct guest *guest, enum link_door door, int source)
{
    static const struct habits habits = {press, hear};
    guest->typist = (struct typist){.habits = &habits};
    if (!client_open(&guest->typist.client, guest->venue->server, door, source)) {
        bench_fail("a player could not connect by %s", link_door_name(door));
    }
}

void guest_knock(struct guest *guest, struct venue *venue, enum link_door door, int source)
{
    *guest = (struct guest){.venue = venue};
    connect_to(guest, door, source);
    client_type(&guest->typist.client, "g");
}

void guest_return(struct guest *guest, enum link_door door, int source)
{
    connect_to(guest, door, source);
    char keys[sizeof guest->code.text + 2];
    snprintf(keys, sizeof keys, "c%s\r", guest->code.text);
    client_type(&guest->typist.client, keys);
    /* A menu is no part of a run, and the script's next key may pick from one. */
    client_type(&guest->typist.client, guest->step.menu);
    enter(guest, GUEST_RETURNS);
}

void guest_leave(struct guest *guest, const char *keys)
{
    client_type(&guest->typist.client, keys);
    guest->typist.is_leaving = true;
    script_release(&guest->script);
    enter(guest, GUEST_LEAVES);
}

void guest_skip(struct guest *guest)
{
    if (guest->steps_to_skip == 0 || !guest->has_heard ||
        clock_us() - guest->skipped_us < SKIP_EVERY_US) {
        return;
    }
    struct buffer keys = {0};
    for (; guest->steps_to_skip > 0 && keys.length < SKIPPED_AT_ONCE; guest->steps_to_skip--) {
        take_step(guest);
        buffer_add_string(&keys, script_keys(&guest->step));
    }
    guest->has_heard = false;
    guest->skipped_us = clock_us();
    if (client_send(&guest->typist.client, keys.bytes, keys.length) != keys.length) {
        bench_fail("a player could not type ahead");
    }
    buffer_release(&keys);
}

/* They spread over the rows about the spawn point, and none of those has the gate in it. */
void guest_go_walking(struct guest *guest, int index)
{
    static const char *const ways_to_a_row[] = {"", "w", "s", "ww", "ss", "www"};
    client_type(&guest->typist.client, "/town\r");
    client_type(&guest->typist.client, ways_to_a_row[index % COUNT_OF(ways_to_a_row)]);
    enter(guest, GUEST_WALKS);
    guest->moments = (index + STRIDE / 2) % (2 * STRIDE);
}

void guest_release(struct guest *guest)
{
    script_release(&guest->script);
    if (guest->glass != NULL) {
        vterm_free(guest->glass);
        guest->glass = NULL;
    }
}
