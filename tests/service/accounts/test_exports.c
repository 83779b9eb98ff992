#include "roguehold/service/accounts/exports.h"

#include <stdlib.h>

#include "support/rig.h"
#include "support/testing.h"

struct tally {
    int files, failures;
};

static void take(void *context, char *text)
{
    struct tally *tally = context;
    tally->files += text != NULL;
    tally->failures += text == NULL;
    free(text);
}

static void an_account_has_one_export_with_the_workers_even_if_it_was_cancelled(void **state)
{
    struct rig *rig = *state;
    int64_t ada = rig_register(rig, "Ada");
    int64_t bob = rig_register(rig, "Bob");
    struct tally tally = {0};
    for (enum exports_wish wish = EXPORTS_PLAIN; wish <= EXPORTS_WITH_UNRANKED; wish++) {
        struct exports_request *request = exports_ask(rig->realm, ada, wish, take, &tally);
        assert_non_null(request);
        exports_cancel(request);
        assert_null(exports_ask(rig->realm, ada, wish, take, &tally));
        assert_non_null(exports_ask(rig->realm, bob, wish, take, &tally));
        RIG_UNTIL(rig, store_is_idle(rig->realm->store));
    }
    assert_int_equal(tally.files, 3);
    assert_int_equal(tally.failures, 0);
}

static void heroes_that_could_not_be_unranked_are_not_exported(void **state)
{
    struct rig *rig = *state;
    int64_t ada = rig_register(rig, "Ada");
    rig_delve(rig, rig_join(rig, ada));
    rig_sql(rig, "CREATE TRIGGER stubborn BEFORE UPDATE OF ranked ON runs"
                 " BEGIN SELECT raise(ABORT, 'no'); END");
    struct tally tally = {0};
    exports_ask(rig->realm, ada, EXPORTS_WITH_HEROES, take, &tally);
    RIG_UNTIL(rig, tally.files + tally.failures > 0);
    assert_int_equal(tally.files, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_account_has_one_export_with_the_workers_even_if_it_was_cancelled),
        RIG_TEST(heroes_that_could_not_be_unranked_are_not_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
