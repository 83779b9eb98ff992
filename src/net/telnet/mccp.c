#include "mccp.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

#include "roguehold/base/memory.h"

enum {
    /* zlib's usual 15 and 8 would cost a link 260 KB, and these cost it 23. */
    WINDOW_BITS = 11,
    MEMORY_LEVEL = 4,
    LEVEL = 3,
    PIECE_BYTES = 2048,
};

struct mccp {
    z_stream stream;
};

struct mccp *mccp_new(void)
{
    struct mccp *mccp = memory_new(sizeof *mccp);
    if (deflateInit2(&mccp->stream, LEVEL, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        free(mccp);
        return NULL;
    }
    return mccp;
}

/* zlib has said all that it has to say once it leaves some of a piece unused. */
static void squeeze(z_stream *stream, struct buffer *out, int flush)
{
    uint8_t piece[PIECE_BYTES];
    do {
        stream->next_out = piece;
        stream->avail_out = sizeof piece;
        deflate(stream, flush);
        buffer_add(out, piece, sizeof piece - stream->avail_out);
    } while (stream->avail_out == 0);
    stream->next_out = NULL;
}

void mccp_add(struct mccp *mccp, struct buffer *out, const uint8_t *bytes, size_t length)
{
    mccp->stream.next_in = bytes;
    mccp->stream.avail_in = (uInt)length;
    squeeze(&mccp->stream, out, Z_SYNC_FLUSH);
}

void mccp_end(struct mccp *mccp, struct buffer *out)
{
    squeeze(&mccp->stream, out, Z_FINISH);
}

void mccp_free(struct mccp *mccp)
{
    if (mccp != NULL) {
        deflateEnd(&mccp->stream);
        free(mccp);
    }
}
