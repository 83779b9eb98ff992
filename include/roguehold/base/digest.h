/* A fingerprint of some text: BLAKE2b-256, in hex. */
#ifndef ROGUEHOLD_BASE_DIGEST_H
#define ROGUEHOLD_BASE_DIGEST_H

struct digest {
    char text[65];
};

struct digest digest_of(const char *text);

#endif
