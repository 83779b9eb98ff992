/* The input is what a listed proxy sends first. */
#include <string.h>

#include "fuzz.h"
#include "net/proxy_header.h"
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
    return 0;
}
