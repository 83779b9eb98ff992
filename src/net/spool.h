/*
 * Bytes that wait their turn. A zeroed spool is empty, and an empty one owns no memory, so an idle
 * link pays nothing for it. Unlike a buffer, it wipes what it lets go of: it may be a password.
 */
#ifndef ROGUEHOLD_NET_SPOOL_H
#define ROGUEHOLD_NET_SPOOL_H

#include <stddef.h>
#include <stdint.h>

struct spool {
    uint8_t *memory;
    size_t capacity;
    size_t start;
    size_t length;
};

void spool_add(struct spool *spool, const void *bytes, size_t length);

/* The oldest bytes, valid until the next change. Not for an empty spool. */
const uint8_t *spool_front(const struct spool *spool);

/* Removes up to `length` bytes from the front. */
void spool_consume(struct spool *spool, size_t length);

void spool_release(struct spool *spool);

#endif
