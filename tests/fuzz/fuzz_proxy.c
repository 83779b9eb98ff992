/* The input is what a listed proxy sends first, and also its X-Forwarded-For. */
#include <string.h>

#include "fuzz.h"
#include "net/proxy_header.h"
#include "net/web/forwarded.h"
#include "roguehold/base/util.h"

static size_t read_in_pieces(struct proxy_header *header, const uint8_t *bytes, size_t length,
                             size_t piece)
{
    size_t taken = 0;
    for (size_t at = 0; at < length; at += piece) {
        taken += proxy_header_read(header, bytes + at, size_min(piece, length - at));
    }
    return taken;
}

/* Where a good header ends, worked out without the parser. */
static size_t end_of(const uint8_t *bytes, size_t length)
{
    if (bytes[0] == 'P') {
        return (size_t)((const uint8_t *)memchr(bytes, '\n', length) - bytes) + 1;
    }
    return 16 + (size_t)(bytes[14] << 8 | bytes[15]);
}

/* Whatever a client has put before the entry that its proxy added, that entry stands. */
static void require_no_forgery(const uint8_t *bytes, size_t length)
{
    struct address_ranges proxies;
    struct fault fault;
    struct buffer header = {0};
    REQUIRE(address_parse_ranges(&proxies, "10.0.0.0/8", &fault));
    buffer_add(&header, bytes, strnlen((const char *)bytes, length));
    struct address client = proxies.items[0].first;
    forwarded_follow(buffer_string(&header), &proxies, &client);

    buffer_add_string(&header, ", 192.0.2.7");
    client = proxies.items[0].first;
    REQUIRE(forwarded_follow(buffer_string(&header), &proxies, &client));
    REQUIRE(strcmp(address_format(client).text, "192.0.2.7") == 0);
    buffer_release(&header);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct proxy_header whole = {0};
    struct proxy_header split = {0};
    size_t taken = proxy_header_read(&whole, bytes, length);
    REQUIRE(read_in_pieces(&split, bytes, length, 1 + fuzz_hash(bytes, length) % 4) == taken);
    REQUIRE(whole.verdict == split.verdict && whole.problem == split.problem);
    REQUIRE(memcmp(&whole.source, &split.source, sizeof whole.source) == 0);

    REQUIRE(taken <= PROXY_HEADER_BYTES);
    REQUIRE((whole.verdict == PROXY_INVALID) == (whole.problem != NULL));
    if (whole.verdict == PROXY_INCOMPLETE) {
        REQUIRE(taken == length);
    } else if (whole.verdict != PROXY_INVALID) {
        REQUIRE(taken == end_of(bytes, length));
    }
    require_no_forgery(bytes, length);
    return 0;
}
