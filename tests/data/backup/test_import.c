#include <stdlib.h>

#include "roguehold/data/backup/export.h"
#include "roguehold/data/backup/import.h"
#include "support/sample_player.h"
#include "support/testing.h"

static bool take_in(struct scratch *scratch, json_t *document, struct import_report *report,
                    struct fault *fault)
{
    struct import *import = import_read("file", document, scratch->content, fault);
    const struct import_plan plan = {.name = {"Copy"}, .resume_hash = digest_of("code")};
    const struct config config = {.accounts.ssh_keys = 2};
    bool is_taken =
        import != NULL && import_store(scratch->database, import, &plan, &config, report, fault);
    import_free(import);
    return is_taken;
}

/* `value` is JSON, or NULL to remove the key. */
static void set(json_t *document, const char *place, const char *key, const char *value)
{
    json_t *object = place != NULL ? json_object_get(document, place) : document;
    object = json_is_array(object) ? json_array_get(object, 0) : object;
    assert_int_equal(
        value != NULL ? json_object_set_new(object, key, json_loads(value, JSON_DECODE_ANY, NULL))
                      : json_object_del(object, key),
        0);
}

static void a_damaged_file_is_refused_with_its_cause_and_writes_nothing(void **state)
{
    static const struct {
        const char *place, *key, *value, *cause;
    } cases[] = {
        {NULL, "format", NULL, "not a player's export"},
        {NULL, "version", "2", "from a newer Roguehold"},
        {NULL, "runs", NULL, "runs: missing"},
        {NULL, "name", "\"A\\u001b[2J\"", "name: expected printable text"},
        {"preferences", "zoom", "99", "preferences.zoom: expected a whole number"},
        {"estate", "renown", "-1", "estate.renown"},
        {"runs", "outcome", "\"living\"", "runs[0].outcome"},
        {"runs", "seed", "\"18446744073709551616\"", "runs[0].seed"},
        {"runs", "ended_at", "1700000000000", "looks like milliseconds"},
        {"runs", "killer", "\"<b>\"", "runs[0].killer"},
        {"runs", "verdict", "\"verified\"", "runs[0].verdict: unknown key"},
        {"runs", "closes_at", "99999999999", "runs[0].closes_at"},
        {"heroes", "state", NULL, "heroes[0].state: missing"},
        {"heroes", "state", "{}", "heroes[0].state"},
        {"heroes", "content", "{}", "heroes[0].content"},
        {"heroes", "rules_version", "9999", "from a newer Roguehold"},
        {"heroes", "mode", "\"campaign\"", "its state is of the mode classic"},
        {"heroes", "health", "1", "not those of its state"},
        {"heroes", "closes_at", "5", "heroes[0].closes_at"},
        {"login", "password_hash", "\"secret\"", "not an Argon2id hash"},
        {"login", "password_hash",
         "\"$argon2id$v=19$m=4000000,t=1,p=1$AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAA\"",
         "would cost too much"},
    };
    struct scratch *scratch = *state;
    json_t *clean = sample_player(scratch);
    int64_t changes = scratch_number(scratch, "SELECT total_changes()");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *document = json_deep_copy(clean);
        set(document, cases[i].place, cases[i].key, cases[i].value);
        struct fault fault = {"it was accepted"};
        if (take_in(scratch, document, &(struct import_report){0}, &fault) ||
            strstr(fault.text, cases[i].cause) == NULL) {
            fail_msg("%s: %s", cases[i].cause, fault.text);
        }
        json_decref(document);
    }
    assert_int_equal(scratch_number(scratch, "SELECT total_changes()"), changes);
    json_decref(clean);
}

static void the_estate_and_the_cities_come_across(void **state)
{
    static const char *const keys[] = {"estate", "open_cities", "keys", "created_at"};
    struct scratch *scratch = *state;
    json_t *sent = sample_player(scratch);
    struct import_report report = {0};
    assert_true(take_in(scratch, sent, &report, &(struct fault){""}));
    char *text = export_print(scratch->database, report.account.id, scratch->content, EXPORT_PLAIN);
    json_t *arrived = json_loads(text, 0, NULL);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_true(json_equal(json_object_get(sent, keys[i]), json_object_get(arrived, keys[i])));
    }
    json_decref(arrived);
    json_decref(sent);
    free(text);
}

static void a_file_without_the_optional_fields_is_read(void **state)
{
    static const char *const absent[][2] = {
        {NULL, "login"},        {NULL, "created_at"},     {NULL, "preferences"},
        {NULL, "keys"},         {"character", "mode"},    {"character", "delving"},
        {"runs", "started_at"}, {"heroes", "started_at"},
    };
    json_t *document = sample_player(*state);
    for (int i = 0; i < COUNT_OF(absent); i++) {
        set(document, absent[i][0], absent[i][1], NULL);
    }
    struct import_report report = {0};
    assert_true(take_in(*state, document, &report, &(struct fault){""}));
    assert_true(report.needs_code && report.runs == 1 && report.heroes == 1);
    json_decref(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_damaged_file_is_refused_with_its_cause_and_writes_nothing),
        SCRATCH_TEST(the_estate_and_the_cities_come_across),
        SCRATCH_TEST(a_file_without_the_optional_fields_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
