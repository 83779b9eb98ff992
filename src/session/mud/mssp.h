/* What the server says of itself to the crawlers of MUD lists (MSSP). */
#ifndef ROGUEHOLD_SESSION_MUD_MSSP_H
#define ROGUEHOLD_SESSION_MUD_MSSP_H

#include "roguehold/base/buffer.h"

/* The doors' `describe_server`; its context is the hall. */
void mssp_describe(void *context, struct buffer *lines);

#endif
