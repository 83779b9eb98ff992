#include "roguehold/base/clock.h"
#include "roguehold/base/text.h"
#include "session/admin/sanctions.h"
#include "support/testing.h"

static struct sanction ban_of(const char *range, int64_t ends_at)
{
    struct sanction ban = {.kind = SANCTION_BAN, .ends_at = ends_at};
    text_copy(ban.target, sizeof ban.target, range);
    return ban;
}

static void put(struct sanctions *sanctions, const char *range, int64_t ends_at)
{
    struct sanction ban = ban_of(range, ends_at);
    sanctions_put(sanctions, &ban);
}

static const char *ban_on(const struct sanctions *sanctions, const char *text)
{
    struct address address;
    assert_true(address_parse(&address, text));
    const struct sanction *ban = sanctions_on_address(sanctions, address);
    return ban != NULL ? ban->target : "none";
}

static void an_address_meets_the_longest_lasting_ban_of_its_own_family(void **state)
{
    (void)state;
    struct sanctions sanctions = {0};
    put(&sanctions, "192.0.2.7", clock_unix() + 1000);
    put(&sanctions, "192.0.2.0/25", 0);
    put(&sanctions, "::/1", 0);
    assert_string_equal(ban_on(&sanctions, "192.0.2.7"), "192.0.2.0/25");
    assert_string_equal(ban_on(&sanctions, "::ffff:192.0.2.127"), "192.0.2.0/25");
    assert_string_equal(ban_on(&sanctions, "192.0.2.128"), "none");
    assert_string_equal(ban_on(&sanctions, "2001:db8::1"), "::/1");
    struct sanction wide = ban_of("192.0.2.0/25", 0);
    sanctions_lift(&sanctions, &wide);
    assert_string_equal(ban_on(&sanctions, "192.0.2.7"), "192.0.2.7");
    sanctions_release(&sanctions);
}

static void a_sanction_ends_at_its_time_and_is_of_one_kind(void **state)
{
    (void)state;
    struct sanctions sanctions = {0};
    put(&sanctions, "192.0.2.7", clock_unix());
    sanctions_put(&sanctions, &(struct sanction){.account = 1, .ends_at = clock_unix()});
    sanctions_put(&sanctions, &(struct sanction){.kind = SANCTION_MUTE, .account = 1});
    assert_string_equal(ban_on(&sanctions, "192.0.2.7"), "none");
    assert_null(sanctions_on_account(&sanctions, SANCTION_BAN, 1));
    assert_non_null(sanctions_on_account(&sanctions, SANCTION_MUTE, 1));
    assert_null(sanctions_on_account(&sanctions, SANCTION_MUTE, 2));
    sanctions_release(&sanctions);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_meets_the_longest_lasting_ban_of_its_own_family),
        cmocka_unit_test(a_sanction_ends_at_its_time_and_is_of_one_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
