#include "roguehold/service/accounts/accounts.h"

#include <stdio.h>

#include "support/rig.h"
#include "support/testing.h"

static const struct origin elsewhere = {.address = "198.51.100.1"};
static const struct account_plea new_guest = {.purpose = ACCOUNT_NEW_GUEST, .name = "Otter"};

static struct account_plea login(const char *name, const char *secret)
{
    return (struct account_plea){.purpose = ACCOUNT_LOG_IN, .name = name, .secret = secret};
}

static struct account_plea registration(const char *name, int64_t guest)
{
    return (struct account_plea){
        .purpose = ACCOUNT_REGISTER, .name = name, .secret = RIG_PASSWORD, .account = guest};
}

static struct account_plea with_key(struct account_plea plea, const char *fingerprint)
{
    plea.fingerprint = fingerprint;
    return plea;
}

static int64_t holder_of_key(struct rig *rig, const char *fingerprint)
{
    return rig_ask(rig, with_key((struct account_plea){.purpose = ACCOUNT_FIND_KEY}, fingerprint))
        .account;
}

static int64_t holder_of_code(struct rig *rig, struct resume_code code)
{
    return rig_ask(rig, (struct account_plea){.purpose = ACCOUNT_RESUME, .secret = code.text})
        .account;
}

static void only_the_right_password_logs_in_under_a_name_in_any_case(void **state)
{
    struct rig *rig = *state;
    int64_t ada = rig_register(rig, "Ada");
    assert_int_equal(rig_ask(rig, login("aDA", RIG_PASSWORD)).account, ada);
    assert_int_equal(rig_ask(rig, login("Ada", "")).verdict, ACCOUNT_WRONG);
    assert_int_equal(rig_ask(rig, login("Bob", RIG_PASSWORD)).verdict, ACCOUNT_UNKNOWN);
    assert_int_equal(holder_of_code(rig, (struct resume_code){""}), 0);
    assert_int_equal(rig_sql(rig, "SELECT password_hash LIKE '$argon2id$%' FROM accounts"), 1);
}

static void of_two_who_register_one_name_at_once_one_gets_it(void **state)
{
    struct rig *rig = *state;
    struct rig_reply first;
    struct rig_reply second;
    rig_plead(rig, registration("Ada", 0), &first);
    rig_plead(rig, registration("ADA", 0), &second);
    RIG_UNTIL(rig, first.has_come && second.has_come);
    assert_int_equal(first.answer.verdict, ACCOUNT_GRANTED);
    assert_int_equal(second.answer.verdict, ACCOUNT_TAKEN);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM accounts"), 1);
}

static void a_guest_who_registers_keeps_the_scores_and_loses_the_code(void **state)
{
    struct rig *rig = *state;
    struct account_answer guest = rig_ask(rig, new_guest);
    struct player *player = rig_join(rig, guest.account);
    rig_delve(rig, player);
    rig_act(rig, player, (struct action){.kind = ACTION_ABANDON});
    assert_int_equal(holder_of_code(rig, guest.code), guest.account);

    assert_int_equal(rig_ask(rig, registration("Ada", guest.account)).account, guest.account);
    assert_ptr_equal(players_find(&rig->realm->players, "ada"), player);
    assert_int_equal(rig_sql(rig, "SELECT name = 'Ada' FROM scores"), 1);
    assert_int_equal(holder_of_code(rig, guest.code), 0);
    assert_int_equal(rig_ask(rig, registration("Eve", guest.account)).account, 0);
}

static void a_new_code_replaces_the_old_one(void **state)
{
    struct rig *rig = *state;
    struct account_answer guest = rig_ask(rig, new_guest);
    struct account_plea plea = {.purpose = ACCOUNT_NEW_CODE, .account = guest.account};
    assert_int_equal(holder_of_code(rig, rig_ask(rig, plea).code), guest.account);
    assert_int_equal(holder_of_code(rig, guest.code), 0);
}

static void a_key_leaves_its_account_only_when_its_owner_asks(void **state)
{
    struct rig *rig = *state;
    int64_t ada = rig_ask(rig, with_key(registration("Ada", 0), "laptop")).account;
    int64_t guest = rig_ask(rig, with_key(new_guest, "laptop")).account;
    struct account_plea plea = {.purpose = ACCOUNT_NEW_CODE, .account = guest};
    assert_int_equal(rig_ask(rig, with_key(plea, "laptop")).verdict, ACCOUNT_GRANTED);
    assert_int_equal(holder_of_key(rig, "laptop"), ada);

    plea.purpose = ACCOUNT_LINK_KEY;
    rig_ask(rig, with_key(plea, "laptop"));
    assert_int_equal(holder_of_key(rig, "laptop"), guest);
    guest = rig_ask(rig, with_key(new_guest, "phone")).account;
    assert_int_equal(holder_of_key(rig, "phone"), guest);
}

static void past_the_limit_the_oldest_key_is_unlinked(void **state)
{
    struct rig *rig = *state;
    struct account_plea link = {.purpose = ACCOUNT_LINK_KEY, .account = rig_register(rig, "Ada")};
    rig->config.accounts.ssh_keys = 2;
    rig_ask(rig, with_key(link, "first"));
    rig_sql(rig, "UPDATE ssh_keys SET added_at = 0");
    rig_ask(rig, with_key(link, "second"));
    rig_ask(rig, with_key(link, "third"));
    assert_int_equal(holder_of_key(rig, "first"), 0);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM ssh_keys"), 2);
}

static void a_classroom_behind_one_address_registers_and_logs_in_at_once(void **state)
{
    struct rig *rig = *state;
    struct rig_reply replies[60];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < COUNT_OF(replies); i++) {
            char name[24];
            snprintf(name, sizeof name, "Pupil%d", i);
            rig_plead(rig, round == 0 ? registration(name, 0) : login(name, RIG_PASSWORD),
                      &replies[i]);
        }
        for (int i = 0; i < COUNT_OF(replies); i++) {
            RIG_UNTIL(rig, replies[i].has_come);
            assert_int_equal(replies[i].answer.verdict, ACCOUNT_GRANTED);
        }
    }
}

static void guesses_that_fill_the_queue_do_not_keep_the_owner_out(void **state)
{
    struct rig *rig = *state;
    struct account_plea guess = login("Ada", "wrong");
    guess.origin = elsewhere;
    rig_register(rig, "Ada");
    rig->config.limits.login_free_failures = 0;
    rig->config.limits.login_delay_ms = rig->config.limits.login_delay_most_ms = 600000;
    rig->config.limits.queued_hashes = 10;
    assert_int_equal(rig_ask(rig, guess).verdict, ACCOUNT_WRONG);

    struct rig_reply replies[10];
    struct account_request *requests[COUNT_OF(replies)];
    for (int i = 0; i < COUNT_OF(replies); i++) {
        requests[i] = rig_plead(rig, guess, &replies[i]);
    }
    assert_int_equal(rig_ask(rig, guess).verdict, ACCOUNT_CROWDED);
    assert_int_equal(accounts_ahead_of(requests[9]), 9);
    enum account_verdict owners = rig_ask(rig, login("Ada", RIG_PASSWORD)).verdict;
    for (int i = 0; i < COUNT_OF(replies); i++) {
        if (!replies[i].has_come) {
            accounts_cancel(requests[i]);
        }
    }
    assert_int_equal(owners, ACCOUNT_GRANTED);
    assert_false(replies[8].has_come);
    assert_int_equal(replies[9].answer.verdict, ACCOUNT_CROWDED);
}

static void while_paused_nothing_new_is_queued_for_the_disk(void **state)
{
    struct rig *rig = *state;
    struct rig_reply waiting;
    faulty_disk_break(&rig->disk);
    rig_plead(rig, new_guest, &waiting);
    RIG_UNTIL(rig, store_health(rig->realm->store) == STORE_PAUSED);
    assert_int_equal(rig_ask(rig, new_guest).verdict, ACCOUNT_PAUSED);
    assert_int_equal(rig_ask(rig, registration("Ada", 0)).verdict, ACCOUNT_PAUSED);
    assert_false(waiting.has_come);
    faulty_disk_mend(&rig->disk);
    RIG_UNTIL(rig, waiting.has_come);
    assert_int_equal(holder_of_code(rig, waiting.answer.code), waiting.answer.account);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM accounts"), 1);
}

static void a_request_that_is_cancelled_at_any_stage_gets_no_answer(void **state)
{
    struct rig *rig = *state;
    rig_register(rig, "Ada");
    for (int turns = 0; turns < 8; turns++) {
        struct rig_reply reply;
        struct account_request *request = rig_plead(rig, login("Ada", RIG_PASSWORD), &reply);
        for (int i = 0; i < turns && !reply.has_come; i++) {
            rig_turn(rig, clock_ms(), "a turn");
        }
        if (!reply.has_come) {
            accounts_cancel(request);
            RIG_UNTIL(rig, realm_is_idle(rig->realm));
            assert_false(reply.has_come);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(only_the_right_password_logs_in_under_a_name_in_any_case),
        RIG_TEST(of_two_who_register_one_name_at_once_one_gets_it),
        RIG_TEST(a_guest_who_registers_keeps_the_scores_and_loses_the_code),
        RIG_TEST(a_new_code_replaces_the_old_one),
        RIG_TEST(a_key_leaves_its_account_only_when_its_owner_asks),
        RIG_TEST(past_the_limit_the_oldest_key_is_unlinked),
        RIG_TEST(a_classroom_behind_one_address_registers_and_logs_in_at_once),
        RIG_TEST(guesses_that_fill_the_queue_do_not_keep_the_owner_out),
        RIG_TEST(while_paused_nothing_new_is_queued_for_the_disk),
        RIG_TEST(a_request_that_is_cancelled_at_any_stage_gets_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
