/* One zlib stream to a MUD client (MCCP2). Nothing that a client sends is ever inflated. */
#ifndef ROGUEHOLD_NET_TELNET_MCCP_H
#define ROGUEHOLD_NET_TELNET_MCCP_H

#include "roguehold/base/buffer.h"

struct mccp;

/* NULL if zlib has no memory for it. */
struct mccp *mccp_new(void);

/* Appends the bytes compressed, and flushed so that the client can read all of them now. */
void mccp_add(struct mccp *mccp, struct buffer *out, const uint8_t *bytes, size_t length);

/* Appends the end of the stream, after which the client reads plain bytes again. */
void mccp_end(struct mccp *mccp, struct buffer *out);

void mccp_free(struct mccp *mccp);

#endif
