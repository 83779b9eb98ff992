/* The input is what a telnet client sends. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "net/telnet.h"
#include "roguehold/base/memory.h"

enum {
    OPENING_BYTES = 64,
    MOST_REPLY_BYTES_A_BYTE = 5
};

struct conversation {
    struct telnet telnet;
    struct buffer keys;
};

static void hear(struct conversation *talk, const uint8_t *bytes, size_t length, size_t piece)
{
    for (size_t at = 0; at < length; at += piece) {
        size_t size = size_min(piece, length - at);
        uint8_t *copy = memcpy(memory_new(size), bytes + at, size);
        size_t keys = telnet_read(&talk->telnet, copy, size);
        REQUIRE(keys <= size);
        buffer_add(&talk->keys, copy, keys);
        free(copy);
    }
}

/* The greeting ends half-way through. */
static void converse(struct conversation *talk, const uint8_t *bytes, size_t length, size_t piece)
{
    telnet_greet(&talk->telnet);
    hear(talk, bytes, length / 2, piece);
    telnet_judge(&talk->telnet);
    hear(talk, bytes + length / 2, length - length / 2, piece);
}

static void release(struct conversation *talk)
{
    buffer_release(&talk->keys);
    buffer_release(&talk->telnet.wire);
}

static void require_same(const struct conversation *a, const struct conversation *b)
{
    const struct link_terminal *first = &a->telnet.terminal;
    const struct link_terminal *second = &b->telnet.terminal;
    REQUIRE(fuzz_buffers_equal(&a->keys, &b->keys));
    REQUIRE(fuzz_buffers_equal(&a->telnet.wire, &b->telnet.wire));
    REQUIRE(telnet_is_settled(&a->telnet) == telnet_is_settled(&b->telnet));
    REQUIRE(first->columns == second->columns && first->rows == second->rows);
    REQUIRE(first->mtts == second->mtts && strcmp(first->type, second->type) == 0);
    REQUIRE(first->charset_utf8 == second->charset_utf8);
    REQUIRE(first->key_at_a_time == second->key_at_a_time);
}

static void require_only_whole_commands(const struct buffer *replies)
{
    struct telnet_parser parser = {0};
    for (size_t i = 0; i < replies->length; i++) {
        enum telnet_token token = telnet_parser_take(&parser, replies->bytes[i]);
        REQUIRE(token != TELNET_DATA && token != TELNET_IGNORED);
    }
    REQUIRE(parser.state == TELNET_IN_DATA);
}

static void require_escaping_to_keep_data(const uint8_t *bytes, size_t length)
{
    struct telnet writer = {0};
    struct telnet_parser parser = {0};
    size_t count = 0;
    telnet_write(&writer, bytes, length);
    struct buffer escaped = writer.wire;
    for (size_t i = 0; i < escaped.length; i++) {
        if (telnet_parser_take(&parser, escaped.bytes[i]) == TELNET_DATA) {
            REQUIRE(count < length && escaped.bytes[i] == bytes[count++]);
        }
    }
    REQUIRE(count == length);
    buffer_release(&escaped);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct conversation whole = {0};
    struct conversation split = {0};
    converse(&whole, bytes, length, length);
    converse(&split, bytes, length, 1 + fuzz_hash(bytes, length) % 4);
    require_same(&whole, &split);

    const struct buffer *replies = &whole.telnet.wire;
    REQUIRE(replies->length <= OPENING_BYTES + length * MOST_REPLY_BYTES_A_BYTE);
    REQUIRE(fuzz_is_clean(whole.telnet.terminal.type));
    require_only_whole_commands(replies);
    require_escaping_to_keep_data(bytes, length);
    release(&whole);
    release(&split);
    return 0;
}
