#include "net/proxy_header.h"

#include <stdio.h>

#include "support/testing.h"

#define V2 "\r\n\r\n\0\r\nQUIT\n"
#define V4_BLOCK "\xc0\x00\x02\x07\x0a\x00\x00\x01\x30\x39\x00\x17"
#define V6_ADDRESS "\x20\x01\x0d\xb8\0\0\0\0\0\0\0\0\0\0\0\x07"
#define CHECK(literal, expected) check(literal "rest", sizeof(literal) - 1, expected)

static const char *outcome_of(const struct proxy_header *header, struct address_text *text)
{
    *text = address_format(header->source);
    const char *outcomes[] = {"incomplete", text->text, "own", header->problem};
    return outcomes[header->verdict];
}

/* Wherever it is split. A good header is taken exactly, without the four bytes that follow it. */
static void check(const char *bytes, size_t length, const char *expected)
{
    for (size_t split = 0; split <= length + 4; split++) {
        struct proxy_header header = {0};
        struct address_text text;
        size_t taken = proxy_header_read(&header, (const uint8_t *)bytes, split);
        taken += proxy_header_read(&header, (const uint8_t *)bytes + split, length + 4 - split);
        assert_string_equal(outcome_of(&header, &text), expected);
        assert_true(header.verdict == PROXY_INVALID || taken == length);
    }
}

TEST(a_line_gives_the_source)
{
    CHECK("PROXY TCP4 192.0.2.7 10.0.0.1 65535 23\r\n", "192.0.2.7");
    CHECK("PROXY TCP6 2001:db8::7 ::1 1 23\r\n", "2001:db8::7");
    CHECK("PROXY TCP6 ::ffff:192.0.2.7 ::1 1 23\r\n", "192.0.2.7");
    CHECK("PROXY UNKNOWN\r\n", "own");
    CHECK("PROXY UNKNOWN 192.0.2.7 10.0.0.1 1 23 more\r\n", "own");
}

TEST(a_line_must_be_exact)
{
    CHECK("guest\r\n", "no_header");
    CHECK("POST / HTTP/1.1\r\n", "no_header");
    CHECK("PROXY \r\n", "bad_family");
    CHECK("PROXY UDP4 192.0.2.7 10.0.0.1 1 23\r\n", "bad_family");
    CHECK("PROXY TCP4 192.0.2.7 10.0.0.1 1 23\n", "bad_line");
    CHECK("PROXY TCP4 192.0.2.7 10.0.0.1 1 23\0\r\n", "bad_line");
    CHECK("PROXY TCP4 localhost 10.0.0.1 1 23\r\n", "bad_address");
    CHECK("PROXY TCP4 ::ffff:192.0.2.7 10.0.0.1 1 23\r\n", "bad_address");
    CHECK("PROXY TCP6 192.0.2.7 ::1 1 23\r\n", "bad_address");
    CHECK("PROXY TCP4 192.0.2.7  10.0.0.1 1 23\r\n", "bad_address");
    CHECK("PROXY TCP4 192.0.2.7 10.0.0.1 65536 23\r\n", "bad_address");
    CHECK("PROXY TCP4 192.0.2.7 10.0.0.1 1\r\n", "bad_address");
    CHECK("PROXY TCP4 192.0.2.7 10.0.0.1 1 23 4\r\n", "bad_address");
}

TEST(a_line_has_107_bytes_at_most)
{
    for (int length = 107; length <= 108; length++) {
        char line[128];
        snprintf(line, sizeof line, "%-*s\r\nrest", length - 2, "PROXY UNKNOWN");
        check(line, (size_t)length, length == 107 ? "own" : "too_long");
    }
}

TEST(a_binary_header_gives_the_source_and_its_extensions_are_skipped)
{
    CHECK(V2 "\x21\x11\x00\x0c" V4_BLOCK, "192.0.2.7");
    CHECK(V2 "\x21\x21\x00\x24" V6_ADDRESS V6_ADDRESS "pppp", "2001:db8::7");
    char padded[16 + 0x200 + 4] = V2 "\x21\x11\x02\x00" V4_BLOCK;
    check(padded, sizeof padded - 4, "192.0.2.7");
}

TEST(local_and_unknown_families_keep_the_proxys_address)
{
    CHECK(V2 "\x20\x00\x00\x00", "own");
    CHECK(V2 "\x20\x11\x00\x0c" V4_BLOCK, "own");
    CHECK(V2 "\x21\x00\x00\x00", "own");
    CHECK(V2 "\x21\x31\x00\x0c" V4_BLOCK, "own");
}

TEST(a_binary_header_must_be_exact)
{
    CHECK("\r\n\r\n\0\r\nQUIZ\n", "no_header");
    CHECK(V2 "\x31\x11\x00\x0c" V4_BLOCK, "bad_version");
    CHECK(V2 "\x22\x11\x00\x0c" V4_BLOCK, "bad_version");
    CHECK(V2 "\x21\x41\x00\x0c" V4_BLOCK, "bad_family");
    CHECK(V2 "\x21\x21\x00\x0c" V4_BLOCK, "bad_address");
    CHECK(V2 "\x21\x11\x00\x0b" V4_BLOCK, "bad_address");
    CHECK(V2 "\x21\x11\xff\xff", "too_long");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_gives_the_source),
        cmocka_unit_test(a_line_must_be_exact),
        cmocka_unit_test(a_line_has_107_bytes_at_most),
        cmocka_unit_test(a_binary_header_gives_the_source_and_its_extensions_are_skipped),
        cmocka_unit_test(local_and_unknown_families_keep_the_proxys_address),
        cmocka_unit_test(a_binary_header_must_be_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
