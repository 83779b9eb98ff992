#include "roguehold/net/address.h"

#include "roguehold/base/buffer.h"
#include "support/testing.h"

static struct address address_of(const char *text)
{
    struct address address;
    assert_true(address_parse(&address, text));
    return address;
}

static struct address_text key_of(const char *text)
{
    return address_format(address_key(address_of(text)));
}

static bool is_in(const char *text, const char *list)
{
    struct address_ranges ranges;
    struct fault fault;
    assert_true(address_parse_ranges(&ranges, list, &fault));
    return address_in_ranges(address_of(text), &ranges);
}

TEST(a_listen_list_is_separated_by_commas_or_spaces)
{
    const char *const expected[] = {"0.0.0.0:23", "[::]:23", "127.0.0.1:0", "[2001:db8::1]:65535"};
    struct address_endpoints list;
    struct fault fault;
    assert_true(address_parse_endpoints(
        &list, " 0.0.0.0:23,[::]:23\tLocalHost:0 , [2001:DB8:0::1]:65535,", &fault));
    assert_int_equal(list.count, COUNT_OF(expected));
    for (int i = 0; i < list.count; i++) {
        assert_string_equal(address_format_endpoint(list.items[i]).text, expected[i]);
    }
    assert_true(address_parse_endpoints(&list, " ", &fault));
    assert_int_equal(list.count, 0);
}

TEST(a_bad_entry_is_named_with_what_was_expected)
{
    const struct {
        bool (*check)(const char *, struct fault *);
        const char *list, *said;
    } cases[] = {
        {address_check_endpoints, "127.0.0.1:1 2323", "\"2323\": expected a numeric address"},
        {address_check_endpoints, "::1:23", "[::]:2323"},
        {address_check_endpoints, "[::1]", "\"[::1]\": expected a numeric address"},
        {address_check_endpoints, "example.org:23", "expected a numeric address"},
        {address_check_endpoints, "127.0.0.1:", "expected a port"},
        {address_check_endpoints, "127.0.0.1:65536", "expected a port"},
        {address_check_endpoints, "127.0.0.1:-1", "expected a port"},
        {address_check_endpoints, "127.0.0.1:23 localhost:23", "\"localhost:23\": listed twice"},
        {address_check_ranges, "10.0.0.0/33", "\"10.0.0.0/33\": expected a prefix length"},
        {address_check_ranges, "::/129", "from 0 to 128"},
        {address_check_ranges, "10.0.0.0/", "expected a prefix length"},
        {address_check_ranges, "10.0.0", "expected a numeric address or a range"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct fault fault;
        assert_false(cases[i].check(cases[i].list, &fault));
        assert_contains(fault.text, cases[i].said);
    }
}

static struct fault fault_of_many(bool (*check)(const char *, struct fault *), const char *entry)
{
    struct buffer list = {0};
    struct fault fault;
    for (int i = 0; i <= ADDRESS_MAX_RANGES; i++) {
        buffer_add_string(&list, entry);
    }
    assert_false(check(buffer_string(&list), &fault));
    buffer_release(&list);
    return fault;
}

TEST(lists_and_their_entries_have_limits)
{
    assert_contains(fault_of_many(address_check_endpoints, "[::1]:0 ").text, "more than 16");
    assert_contains(fault_of_many(address_check_ranges, "::1 ").text, "more than 128");
    assert_contains(fault_of_many(address_check_ranges, "1").text, "too long");
}

TEST(an_ipv6_customer_is_one_address_and_a_mapped_address_is_ipv4)
{
    assert_string_equal(key_of("2001:db8:1:2:3:4:5:6").text, "2001:db8:1:2::");
    assert_string_equal(key_of("::ffff:192.0.2.7").text, "192.0.2.7");
    assert_string_equal(key_of("192.0.2.8").text, "192.0.2.8");
}

TEST(a_range_holds_the_addresses_that_share_its_prefix)
{
    assert_true(is_in("192.0.2.127", "192.0.2.77/25"));
    assert_false(is_in("192.0.2.128", "192.0.2.77/25"));
    assert_true(is_in("::ffff:10.9.8.7", "::1, 10.0.0.0/8"));
    assert_false(is_in("192.0.2.8", "192.0.2.7"));
    assert_true(is_in("2001:db8:ffff::1", "2001:db8::/32"));
    assert_false(is_in("2001:db9::1", "2001:db8::/32"));
    assert_false(is_in("2001:db8::1", "0.0.0.0/0"));
    assert_false(is_in("127.0.0.1", ""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listen_list_is_separated_by_commas_or_spaces),
        cmocka_unit_test(a_bad_entry_is_named_with_what_was_expected),
        cmocka_unit_test(lists_and_their_entries_have_limits),
        cmocka_unit_test(an_ipv6_customer_is_one_address_and_a_mapped_address_is_ipv4),
        cmocka_unit_test(a_range_holds_the_addresses_that_share_its_prefix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
