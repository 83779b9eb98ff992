/*
 * The header with which a proxy begins a connection, in version 1 (text) or 2 (binary) of HAProxy's
 * PROXY protocol. It takes bytes in any pieces, and none past the header's end. Starts zeroed.
 */
#ifndef ROGUEHOLD_NET_PROXY_HEADER_H
#define ROGUEHOLD_NET_PROXY_HEADER_H

#include <stddef.h>

#include "roguehold/net/address.h"

enum {
    PROXY_LINE_BYTES = 107,    /* the longest of version 1, by the protocol */
    PROXY_HEADER_BYTES = 4096, /* the longest of version 2 that we take */
};

enum proxy_verdict {
    PROXY_INCOMPLETE,
    PROXY_RELAYED, /* for the client at `source` */
    PROXY_OWN,     /* LOCAL or UNKNOWN: the connection's own address stands */
    PROXY_INVALID, /* see `problem` */
};

struct proxy_header {
    enum proxy_verdict verdict;
    struct address source;
    const char *problem; /* one word, for the log */
    size_t length;
    uint8_t start[PROXY_LINE_BYTES + 1]; /* what comes after it is extensions, which are skipped */
};

/* Returns how many of the bytes it took: all of them, unless it has come to a verdict. */
size_t proxy_header_read(struct proxy_header *header, const uint8_t *bytes, size_t length);

#endif
