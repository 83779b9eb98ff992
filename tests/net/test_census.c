#include "net/census.h"

#include "support/testing.h"

enum {
    ADMITTED = -1
};

static const struct doors_limits LIMITS = {
    .connections = 5, .connections_per_address = 2, .strangers = 3, .strangers_per_address = 1};

static struct link_peer peer_at(const char *text)
{
    struct link_peer peer = {0};
    assert_true(address_parse(&peer.address, text));
    peer.key = address_key(peer.address);
    return peer;
}

static int knock(struct census *census, struct link_peer peer)
{
    enum doors_notice refusal;
    return census_admit(census, &LIMITS, &peer, &refusal) ? ADMITTED : (int)refusal;
}

TEST(a_whole_ipv6_network_shares_the_limits_of_one_address)
{
    struct census census = {0};
    struct link_peer first = peer_at("2001:db8::1");
    struct link_peer second = peer_at("2001:db8::2");
    assert_int_equal(knock(&census, first), ADMITTED);
    assert_int_equal(knock(&census, second), DOORS_ADDRESS_STRANGERS_FULL);
    census_log_in(&census, &first);
    assert_int_equal(knock(&census, second), ADMITTED);
    census_log_in(&census, &second);
    assert_int_equal(knock(&census, peer_at("2001:db8::3")), DOORS_ADDRESS_FULL);
    assert_int_equal(knock(&census, peer_at("2001:db8:0:1::3")), ADMITTED);
    census_release(&census);
}

TEST(a_trusted_address_meets_only_the_limits_in_all)
{
    struct census census = {0};
    struct link_peer peer = peer_at("192.0.2.7");
    peer.trusted = true;
    for (int i = 0; i < LIMITS.strangers; i++) {
        assert_int_equal(knock(&census, peer), ADMITTED);
    }
    for (int i = LIMITS.strangers; i < LIMITS.connections; i++) {
        assert_int_equal(knock(&census, peer), DOORS_STRANGERS_FULL);
        census_log_in(&census, &peer);
        assert_int_equal(knock(&census, peer), ADMITTED);
    }
    assert_int_equal(knock(&census, peer), DOORS_FULL);
    census_release(&census);
}

TEST(an_address_is_forgotten_when_its_last_connection_leaves)
{
    struct census census = {0};
    struct link_peer peer = peer_at("192.0.2.7");
    assert_int_equal(knock(&census, peer), ADMITTED);
    census_log_in(&census, &peer);
    assert_int_equal(knock(&census, peer), ADMITTED);
    census_leave(&census, &peer, false);
    census_leave(&census, &peer, true);
    assert_int_equal(census.by_address.count, 0);
    assert_int_equal(census.all.connections, 0);
    assert_int_equal(census.all.strangers, 0);
    census_release(&census);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_ipv6_network_shares_the_limits_of_one_address),
        cmocka_unit_test(a_trusted_address_meets_only_the_limits_in_all),
        cmocka_unit_test(an_address_is_forgotten_when_its_last_connection_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
