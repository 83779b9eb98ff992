/* A public SSH key as a player pastes it. */
#ifndef ROGUEHOLD_NET_PUBLIC_KEY_H
#define ROGUEHOLD_NET_PUBLIC_KEY_H

#include "roguehold/net/link.h"

enum {
    PUBLIC_KEY_MOST_BYTES = 4096, /* enough for RSA of 16,384 bits */
    PUBLIC_KEY_COMMENT_BYTES = 64,
};

enum public_key_flaw {
    PUBLIC_KEY_SOUND,
    PUBLIC_KEY_PRIVATE,
    PUBLIC_KEY_UNKNOWN_TYPE,
    PUBLIC_KEY_DAMAGED,
};

struct public_key {
    char fingerprint[LINK_FINGERPRINT_BYTES];
    char comment[PUBLIC_KEY_COMMENT_BYTES]; /* cleaned, and cut to fit */
};

/* Takes the line of a .pub file, a fingerprint, or the line that `ssh-keygen -l` prints. */
enum public_key_flaw public_key_read(const char *text, struct public_key *key);

#endif
