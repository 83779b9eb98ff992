#include "net/web/forwarded.h"

#include "support/testing.h"

/* `expected` is NULL for a header that is refused. */
static void check(const char *caller, const char *header, const char *expected)
{
    struct address_ranges proxies;
    struct address client;
    struct fault fault;
    assert_true(address_parse_ranges(&proxies, "10.0.0.0/8", &fault));
    assert_true(address_parse(&client, caller));
    assert_int_equal(forwarded_follow(header, &proxies, &client), expected != NULL);
    if (expected != NULL) {
        assert_string_equal(address_format(client).text, expected);
    }
}

TEST(only_what_listed_proxies_added_is_believed)
{
    check("192.0.2.1", "127.0.0.1", "192.0.2.1");
    check("10.0.0.1", "", "10.0.0.1");
    check("10.0.0.1", "127.0.0.1, 192.0.2.7", "192.0.2.7");
    check("10.0.0.1", "rubbish,192.0.2.7 ,\t10.0.0.2,", "192.0.2.7");
    check("10.0.0.1", "10.0.0.3, 10.0.0.2", "10.0.0.3");
}

TEST(an_entry_may_have_a_port)
{
    check("10.0.0.1", "192.0.2.7:4000", "192.0.2.7");
    check("10.0.0.1", "[2001:db8::7]:4000", "2001:db8::7");
    check("10.0.0.1", "2001:db8::7", "2001:db8::7");
}

TEST(a_proxy_that_names_no_address_does_not_lend_its_own)
{
    check("10.0.0.1", "127.0.0.1, unknown", NULL);
    check("10.0.0.1", "localhost", NULL);
    check("10.0.0.1", "[", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_listed_proxies_added_is_believed),
        cmocka_unit_test(an_entry_may_have_a_port),
        cmocka_unit_test(a_proxy_that_names_no_address_does_not_lend_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
