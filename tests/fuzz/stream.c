#include "stream.h"

#include <string.h>
#include <utf8proc.h>

#include "fuzz.h"
#include "roguehold/base/text.h"

static bool is_among(uint8_t byte, const char *choices)
{
    return byte != 0 && strchr(choices, byte) != NULL;
}

static size_t sequence_length(const uint8_t *bytes, size_t length)
{
    REQUIRE(length > 2 && bytes[1] == '[');
    bool is_mode = bytes[2] == '?';
    size_t end = is_mode ? 3 : 2;
    while (end < length && is_among(bytes[end], "0123456789;")) {
        end++;
    }
    REQUIRE(end < length && is_among(bytes[end], is_mode ? "hl" : "@ABCDHJKLMPXmr"));
    return end + 1;
}

static size_t character_length(const uint8_t *bytes, size_t length)
{
    int32_t code;
    ssize_t taken = utf8proc_iterate(bytes, (ssize_t)length, &code);
    REQUIRE(taken > 0 && text_is_printable((uint32_t)code));
    return (size_t)taken;
}

void stream_check(const uint8_t *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        if (bytes[at] == '\033') {
            at += sequence_length(bytes + at, length - at);
        } else if (bytes[at] == '\r') {
            REQUIRE(at + 1 < length && bytes[at + 1] == '\n');
            at += 2;
        } else if ((bytes[at] >= ' ' && bytes[at] <= '~') || is_among(bytes[at], "\a\b")) {
            at++;
        } else {
            at += character_length(bytes + at, length - at);
        }
    }
}
