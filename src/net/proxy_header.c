#include "proxy_header.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/util.h"

static const char TEXT_MARK[] = "PROXY ";
static const char BINARY_MARK[] = "\r\n\r\n\0\r\nQUIT\n";

enum {
    /* Version 2: the mark, a byte of version and command, one of family, and two of length. */
    COMMAND_AT = sizeof BINARY_MARK - 1,
    FAMILY_AT,
    LENGTH_AT,
    ADDRESSES_AT = LENGTH_AT + 2,

    COMMAND_LOCAL = 0x20,
    COMMAND_PROXY = 0x21,
    TCP_OVER_V4 = 0x11,
    TCP_OVER_V6 = 0x21,
    LAST_FAMILY = 3,
    LAST_TRANSPORT = 2,
    PORTS_BYTES = 4,
};

static void reject(struct proxy_header *header, const char *problem)
{
    header->verdict = PROXY_INVALID;
    header->problem = problem;
}

static bool is_port(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits >= 1 && digits <= 5 && text[digits] == '\0' && strtol(text, NULL, 10) <= 65535;
}

static bool read_address(struct address *address, const char *text, bool is_v6)
{
    return strchr(text, is_v6 ? ':' : '.') != NULL && (is_v6 || strchr(text, ':') == NULL) &&
           address_parse(address, text);
}

/* "TCP4 SOURCE DESTINATION PORT PORT", or "UNKNOWN" and anything. */
static void read_line(struct proxy_header *header, char *rest)
{
    const char *words[5];
    for (int i = 0; i < COUNT_OF(words); i++) {
        words[i] = rest != NULL ? strsep(&rest, " ") : "";
    }
    bool is_v6 = strcmp(words[0], "TCP6") == 0;
    struct address destination;
    if (strcmp(words[0], "UNKNOWN") == 0) {
        header->verdict = PROXY_OWN;
    } else if (!is_v6 && strcmp(words[0], "TCP4") != 0) {
        reject(header, "bad_family");
    } else if (!read_address(&header->source, words[1], is_v6) ||
               !read_address(&destination, words[2], is_v6) || !is_port(words[3]) ||
               !is_port(words[4]) || rest != NULL) {
        reject(header, "bad_address");
    } else {
        header->verdict = PROXY_RELAYED;
    }
}

static void judge_text(struct proxy_header *header)
{
    uint8_t *last = &header->start[header->length - 1];
    if (last[-1] == '\r' && *last == '\n') {
        last[-1] = '\0';
        read_line(header, (char *)header->start + strlen(TEXT_MARK));
    } else if (last[-1] == '\r' || *last == '\n' || *last == '\0') {
        reject(header, "bad_line");
    } else if (header->length == PROXY_LINE_BYTES) {
        reject(header, "too_long");
    }
}

/* A family that has no address of our kind, such as a Unix socket's, counts as UNKNOWN. */
static void read_addresses(struct proxy_header *header)
{
    uint8_t family = header->start[FAMILY_AT];
    size_t size = family == TCP_OVER_V4 ? 4 : sizeof header->source.bytes;
    bool is_local = header->start[COMMAND_AT] == COMMAND_LOCAL;
    if (!is_local && (family >> 4 > LAST_FAMILY || (family & 0xf) > LAST_TRANSPORT)) {
        reject(header, "bad_family");
    } else if (is_local || (family != TCP_OVER_V4 && family != TCP_OVER_V6)) {
        header->verdict = PROXY_OWN;
    } else if (header->length < ADDRESSES_AT + 2 * size + PORTS_BYTES) {
        reject(header, "bad_address");
    } else {
        header->source = (struct address){.bytes = {[10] = 0xff, [11] = 0xff}};
        memcpy(header->source.bytes + sizeof header->source.bytes - size,
               header->start + ADDRESSES_AT, size);
        header->verdict = PROXY_RELAYED;
    }
}

static void judge_binary(struct proxy_header *header)
{
    const uint8_t *start = header->start;
    if (header->length < ADDRESSES_AT) {
        return;
    }
    size_t whole = ADDRESSES_AT + (size_t)(start[LENGTH_AT] << 8 | start[LENGTH_AT + 1]);
    if (start[COMMAND_AT] != COMMAND_LOCAL && start[COMMAND_AT] != COMMAND_PROXY) {
        reject(header, "bad_version");
    } else if (whole > PROXY_HEADER_BYTES) {
        reject(header, "too_long");
    } else if (header->length == whole) {
        read_addresses(header);
    }
}

static void judge(struct proxy_header *header)
{
    bool is_text = header->start[0] == (uint8_t)TEXT_MARK[0];
    const char *mark = is_text ? TEXT_MARK : BINARY_MARK;
    size_t at = header->length - 1;
    if (at >= (is_text ? sizeof TEXT_MARK : sizeof BINARY_MARK) - 1) {
        (is_text ? judge_text : judge_binary)(header);
    } else if (header->start[at] != (uint8_t)mark[at]) {
        reject(header, "no_header");
    }
}

size_t proxy_header_read(struct proxy_header *header, const uint8_t *bytes, size_t length)
{
    size_t taken = 0;
    for (; taken < length && header->verdict == PROXY_INCOMPLETE; taken++) {
        if (header->length < PROXY_LINE_BYTES) {
            header->start[header->length] = bytes[taken];
        }
        header->length++;
        judge(header);
    }
    return taken;
}
