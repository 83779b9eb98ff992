/* The input is what a telnet client sends. */
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "fuzz.h"
#include "net/telnet/telnet.h"
#include "roguehold/base/memory.h"

enum {
    OWN_BYTES = 512, /* what the server says unasked */
    MOST_REPLY_BYTES_A_BYTE = 10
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

/* What a session does to a link, as the input's hash chooses. */
static void play(struct telnet *telnet, uint64_t choices)
{
    if (choices & 1) {
        bool wish = (choices & 2) != 0;
        bool before = telnet->terminal.line_mode;
        bool granted = telnet_set_line_mode(telnet, wish);
        REQUIRE(telnet->terminal.line_mode == (granted ? wish : before));
    }
    telnet_hide_input(telnet, (choices & 4) != 0);
    telnet_write(telnet, (const uint8_t *)"\xff>", 2);
    telnet_mark_prompt(telnet);
    telnet_send_message(telnet, "Room.Info", "{}");
    if (telnet->status_is_due) {
        telnet_send_status(telnet, "NAME\t\xff\n");
    }
}

/* The greeting ends after a third, and the session acts after each of the other two. */
static void converse(struct conversation *talk, const uint8_t *bytes, size_t length, size_t piece)
{
    struct telnet *telnet = &talk->telnet;
    uint64_t choices = fuzz_hash(bytes, length) >> 2;
    size_t third = length / 3;
    telnet->may_compress = true;
    telnet_greet(telnet);
    hear(talk, bytes, third, piece);
    telnet_judge(telnet);
    hear(talk, bytes + third, third, piece);
    play(telnet, choices);

    bool was_final = telnet->mode_is_final;
    bool was_line_mode = telnet->terminal.line_mode;
    hear(talk, bytes + 2 * third, length - 2 * third, piece);
    telnet_judge(telnet);
    REQUIRE(!was_final || telnet->terminal.line_mode == was_line_mode);
    REQUIRE(!telnet->terminal.line_mode || !telnet->terminal.key_at_a_time);
    play(telnet, choices >> 3);
    telnet_say_goodbye(telnet);
}

static void release(struct conversation *talk)
{
    buffer_release(&talk->keys);
    telnet_release(&talk->telnet);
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
    REQUIRE(first->line_mode == second->line_mode && first->topics == second->topics);
}

struct reading {
    struct telnet_parser parser;
    struct buffer data;
};

/* True at the subnegotiation that starts a compressed stream. */
static bool read_byte(struct reading *reading, uint8_t byte)
{
    enum telnet_token token = telnet_parser_take(&reading->parser, byte);
    REQUIRE(token != TELNET_IGNORED || byte == TELNET_GA || byte == TELNET_EOR);
    if (token == TELNET_DATA) {
        buffer_add_byte(&reading->data, byte);
    }
    return token == TELNET_SUBNEGOTIATION && reading->parser.option == TELNET_MCCP2;
}

/* It must end, and must not start another inside itself. Returns its length. */
static size_t read_stream(struct reading *reading, const uint8_t *bytes, size_t length)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)length};
    REQUIRE(inflateInit2(&stream, 0) == Z_OK);
    for (int status = Z_OK; status != Z_STREAM_END;) {
        uint8_t byte = 0;
        stream.next_out = &byte;
        stream.avail_out = 1;
        status = inflate(&stream, Z_NO_FLUSH);
        REQUIRE(status == Z_OK || status == Z_STREAM_END);
        REQUIRE(stream.avail_out == 1 || !read_byte(reading, byte));
    }
    inflateEnd(&stream);
    return stream.total_in;
}

/* Whatever it has said, a client reads whole commands, and no text but the two prompts. */
static void require_readable(const struct buffer *wire)
{
    struct reading reading = {0};
    for (size_t at = 0; at < wire->length;) {
        if (read_byte(&reading, wire->bytes[at++])) {
            at += read_stream(&reading, wire->bytes + at, wire->length - at);
        }
    }
    REQUIRE(reading.parser.state == TELNET_IN_DATA);
    REQUIRE(strcmp(buffer_string(&reading.data), "\xff>\xff>") == 0);
    buffer_release(&reading.data);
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
    REQUIRE(replies->length <= OWN_BYTES + length * MOST_REPLY_BYTES_A_BYTE);
    REQUIRE(fuzz_is_clean(whole.telnet.terminal.type));
    REQUIRE(fuzz_is_clean(whole.telnet.gmcp.client));
    require_readable(replies);
    require_escaping_to_keep_data(bytes, length);
    release(&whole);
    release(&split);
    return 0;
}
