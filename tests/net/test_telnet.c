#include "net/telnet/telnet.h"

#include <stdio.h>

#include "roguehold/base/rng.h"
#include "support/testing.h"
#include "telnet_bytes.h"

struct outcome {
    struct telnet telnet;
    char keys[512], replies[512];
    size_t key_count, reply_count;
};

static void feed(struct outcome *outcome, const char *bytes, size_t length)
{
    uint8_t *keys = (uint8_t *)outcome->keys + outcome->key_count;
    memcpy(keys, bytes, length);
    outcome->key_count += telnet_read(&outcome->telnet, keys, length);
    outcome->keys[outcome->key_count] = '\0';

    struct buffer *replies = &outcome->telnet.wire;
    memcpy(outcome->replies + outcome->reply_count, buffer_string(replies), replies->length);
    outcome->reply_count += replies->length;
    buffer_release(replies);
}

static struct outcome hear_split(const char *bytes, size_t length, size_t split)
{
    struct outcome outcome = {0};
    telnet_greet(&outcome.telnet);
    buffer_release(&outcome.telnet.wire);
    feed(&outcome, bytes, split);
    feed(&outcome, bytes + split, length - split);
    return outcome;
}

/* What comes of the bytes after the greeting, which must not depend on where a read ends. */
static struct outcome hear(const char *bytes, size_t length)
{
    struct outcome whole = hear_split(bytes, length, 0);
    for (size_t split = 1; split < length; split++) {
        struct outcome parts = hear_split(bytes, length, split);
        assert_int_equal(parts.key_count, whole.key_count);
        assert_memory_equal(parts.keys, whole.keys, whole.key_count + 1);
        assert_memory_equal(parts.replies, whole.replies, sizeof whole.replies);
        assert_int_equal(parts.telnet.terminal.columns, whole.telnet.terminal.columns);
        assert_int_equal(parts.telnet.terminal.rows, whole.telnet.terminal.rows);
        assert_string_equal(parts.telnet.terminal.type, whole.telnet.terminal.type);
    }
    return whole;
}

static void assert_size(struct outcome outcome, int columns, int rows)
{
    assert_int_equal(outcome.telnet.terminal.columns, columns);
    assert_int_equal(outcome.telnet.terminal.rows, rows);
    assert_string_equal(outcome.keys, "w");
}

TEST(echo_is_offered_only_once_the_full_screen_is_chosen)
{
    struct outcome client = {0};
    telnet_greet(&client.telnet);
    feed(&client, BYTES(DO SGA DO ECHO));
    assert_string_equal(client.replies, WILL SGA DO TTYPE DO NAWS WILL CHARSET WILL
                        "\x19" WILL "\xc9" WILL "F" WILL MCCP2 WONT ECHO);
    assert_false(client.telnet.terminal.key_at_a_time);

    client.reply_count = 0;
    telnet_judge(&client.telnet);
    feed(&client, BYTES(DO ECHO));
    assert_int_equal(client.reply_count, 9);
    assert_memory_equal(client.replies, WILL ECHO WILL BINARY DO BINARY, 9);
    assert_true(client.telnet.terminal.key_at_a_time);
    feed(&client, BYTES(DONT ECHO));
    assert_false(client.telnet.terminal.key_at_a_time);
}

TEST(each_spelling_of_enter_is_one_return)
{
    assert_string_equal(hear(BYTES("p\r\0q\r\nr\rs\nt\r\r\n\n")).keys, "p\rq\rr\rs\rt\r\r\r");
    assert_string_equal(hear(BYTES("\r" IAC "\xf1\nw")).keys, "\rw");
}

TEST(a_size_may_hold_255_doubled_or_not)
{
    assert_size(hear(BYTES(SUB(NAWS "\x00\xff\xff\x00\x18") "w")), 255, 24);
    assert_size(hear(BYTES(SUB(NAWS "\x00\xff\x00\x18") "w")), 255, 24);
    assert_size(hear(BYTES(SUB(NAWS "\x00\x50\x00\xff\xff") "w")), 80, 255);
    assert_size(hear(BYTES(SUB(NAWS "\x00\x50\x00\xff") "w")), 80, 255);
    assert_size(hear(BYTES(SUB(NAWS "\x00\xff\x00\xff") "w")), 255, 255);
    assert_size(hear(BYTES(SUB(NAWS "\x00\xf0\x00\xf0") "w")), 240, 240);
    assert_size(hear(BYTES(SUB(NAWS "\x00\x50\x00") "w")), 0, 0);
}

TEST(no_negotiation_goes_on_for_ever)
{
    assert_string_equal(hear(BYTES(DO "c" DONT "c" WILL "c" WONT "c")).replies, WONT "c" DONT "c");
    assert_string_equal(hear(BYTES(DO SGA DO SGA DO SGA)).replies, "");
    assert_string_equal(hear(BYTES(DO SGA DONT SGA DONT SGA)).replies, WONT SGA);
    assert_string_equal(hear(BYTES(DONT SGA DO SGA DO SGA)).replies, WILL SGA);
}

TEST(no_part_of_a_subnegotiation_becomes_a_key)
{
    assert_string_equal(hear(BYTES(TYPE_IS("w") "s")).keys, "s");
    assert_string_equal(hear(BYTES(SUB(TTYPE "w" IAC "w" IAC IAC "w") "s")).keys, "s");
    assert_string_equal(hear(BYTES(IAC "\xfa" TTYPE "www" DO SGA "s")).keys, "s");
    assert_string_equal(hear(BYTES(WILL MCCP2 SUB(MCCP2) "s")).keys, "s");
}

TEST(an_oversized_subnegotiation_is_dropped_whole)
{
    char bytes[400];
    int length = snprintf(bytes, sizeof bytes, WILL TTYPE SUB(TTYPE "%c%0300d") "s", 0, 7);
    struct outcome client = hear(bytes, (size_t)length);
    assert_string_equal(client.keys, "s");
    assert_string_equal(client.telnet.terminal.type, "");
}

TEST(a_mud_client_gives_its_type_second_and_its_bits_third)
{
    struct outcome client =
        hear(BYTES(WILL TTYPE TYPE_IS("TINTIN++") TYPE_IS("XTERM") TYPE_IS("MTTS 77")));
    assert_string_equal(client.replies, ASK_TYPE ASK_TYPE ASK_TYPE);
    assert_string_equal(client.telnet.terminal.type, "xterm");
    assert_int_equal(client.telnet.terminal.mtts, 77);
}

TEST(any_other_client_keeps_its_first_type)
{
    struct outcome same = hear(BYTES(WILL TTYPE TYPE_IS("XTERM\a") TYPE_IS("XTERM\a")));
    assert_string_equal(same.replies, ASK_TYPE ASK_TYPE);
    assert_string_equal(same.telnet.terminal.type, "xterm");

    struct outcome list =
        hear(BYTES(WILL TTYPE TYPE_IS("VT220") TYPE_IS("VT100") TYPE_IS("VT52") TYPE_IS("X")));
    assert_string_equal(list.replies, ASK_TYPE ASK_TYPE ASK_TYPE);
    assert_string_equal(list.telnet.terminal.type, "vt220");
    assert_string_equal(hear(BYTES(WILL TTYPE TYPE_IS("ANSI"))).replies, ASK_TYPE);
}

TEST(charset_agrees_on_utf8_whoever_asks)
{
    struct outcome accepts = hear(BYTES(DO CHARSET SUB(CHARSET "\x02utf-8")));
    assert_string_equal(accepts.replies, SUB(CHARSET "\x01;UTF-8"));
    assert_true(accepts.telnet.terminal.charset_utf8);
    assert_false(hear(BYTES(DO CHARSET SUB(CHARSET "\x03"))).telnet.terminal.charset_utf8);

    struct outcome asks = hear(BYTES(DO CHARSET SUB(CHARSET "\x03") SUB(CHARSET "\x01 X UTF-8")));
    assert_contains(asks.replies, SUB(CHARSET "\x02UTF-8"));
    assert_true(asks.telnet.terminal.charset_utf8);
}

TEST(the_greeting_is_settled_by_the_last_answer)
{
    const char answers[] = DO SGA WILL TTYPE WILL NAWS DONT CHARSET TYPE_IS("X") TYPE_IS("X")
        SUB(NAWS "\x00\x50\x00\x18");
    for (size_t length = 0; length < sizeof answers; length++) {
        struct outcome client = hear_split(answers, length, 0);
        assert_int_equal(telnet_is_settled(&client.telnet), length == sizeof answers - 1);
    }
}

TEST(whatever_is_escaped_reads_back_the_same)
{
    const char text[] = "w" IAC IAC "\xfa\xd1\x86" IAC;
    struct telnet writer = {0};
    telnet_write(&writer, (const uint8_t *)text, strlen(text));
    assert_string_equal(hear(buffer_string(&writer.wire), writer.wire.length).keys, text);
    telnet_release(&writer);
}

TEST(random_streams_read_the_same_wherever_they_are_split)
{
    const char alphabet[] = IAC IAC IAC WILL WONT DO DONT SUB(TTYPE NAWS CHARSET SGA) "\0\1\r\nw";
    struct rng rng = rng_stream(1, 0);
    for (int round = 0; round < 1000; round++) {
        char bytes[48];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = alphabet[rng_below(&rng, sizeof alphabet - 1)];
        }
        hear(bytes, sizeof bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(echo_is_offered_only_once_the_full_screen_is_chosen),
        cmocka_unit_test(each_spelling_of_enter_is_one_return),
        cmocka_unit_test(a_size_may_hold_255_doubled_or_not),
        cmocka_unit_test(no_negotiation_goes_on_for_ever),
        cmocka_unit_test(no_part_of_a_subnegotiation_becomes_a_key),
        cmocka_unit_test(an_oversized_subnegotiation_is_dropped_whole),
        cmocka_unit_test(a_mud_client_gives_its_type_second_and_its_bits_third),
        cmocka_unit_test(any_other_client_keeps_its_first_type),
        cmocka_unit_test(charset_agrees_on_utf8_whoever_asks),
        cmocka_unit_test(the_greeting_is_settled_by_the_last_answer),
        cmocka_unit_test(whatever_is_escaped_reads_back_the_same),
        cmocka_unit_test(random_streams_read_the_same_wherever_they_are_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
