/* What a peer says of its terminal, made clean and short. */
#ifndef ROGUEHOLD_NET_PEER_TEXT_H
#define ROGUEHOLD_NET_PEER_TEXT_H

#include "roguehold/net/link.h"

/* Which variable each of the terminal's locale names came from. Starts zeroed. */
struct peer_text_ranks {
    int language, ctype;
};

/* Telnet clients shout their terminal types, and SSH clients do not. */
void peer_text_type(char out[LINK_NAME_BYTES], const char *reported);

/* Takes an environment variable, in any order. Returns false for one that we have no use for. */
bool peer_text_variable(struct link_terminal *terminal, struct peer_text_ranks *ranks,
                        const char *name, const char *value);

#endif
