#include "spool.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

/* Not realloc(), which would leave a copy behind unwiped. */
static void move_to_larger(struct spool *spool, size_t more)
{
    struct spool larger = {.capacity = 2 * spool->length + more, .length = spool->length};
    larger.memory = memory_resize(NULL, larger.capacity, 1);
    if (spool->length > 0) {
        memcpy(larger.memory, spool_front(spool), spool->length);
    }
    spool_release(spool);
    *spool = larger;
}

void spool_add(struct spool *spool, const void *bytes, size_t length)
{
    if (length == 0) {
        return;
    }
    if (length > spool->capacity - spool->start - spool->length) {
        move_to_larger(spool, length);
    }
    memcpy(spool->memory + spool->start + spool->length, bytes, length);
    spool->length += length;
}

const uint8_t *spool_front(const struct spool *spool)
{
    return spool->memory + spool->start;
}

void spool_consume(struct spool *spool, size_t length)
{
    if (length >= spool->length) {
        spool_release(spool);
        return;
    }
    explicit_bzero(spool->memory + spool->start, length);
    spool->start += length;
    spool->length -= length;
}

void spool_release(struct spool *spool)
{
    if (spool->length > 0) {
        explicit_bzero(spool->memory + spool->start, spool->length);
    }
    free(spool->memory);
    *spool = (struct spool){0};
}
