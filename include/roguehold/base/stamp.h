/*
 * A stamp is one number that stands for a list of facts, to tell cheaply whether any has changed.
 * A change of one fact always changes it. It is no defence against someone who wants a collision.
 */
#ifndef ROGUEHOLD_BASE_STAMP_H
#define ROGUEHOLD_BASE_STAMP_H

#include <stdint.h>
#include <string.h>

/* Each step can be undone, so different facts never give one result. */
static inline uint64_t stamp_add(uint64_t stamp, uint64_t fact)
{
    stamp = (stamp ^ fact) * 0x9e3779b97f4a7c15U;
    return stamp ^ stamp >> 32;
}

/* `length` must be a multiple of 8. */
static inline uint64_t stamp_add_words(uint64_t stamp, const void *words, size_t length)
{
    for (size_t at = 0; at < length; at += sizeof stamp) {
        uint64_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        stamp = stamp_add(stamp, word);
    }
    return stamp;
}

static inline uint64_t stamp_add_text(uint64_t stamp, const char *text)
{
    do {
        stamp = stamp_add(stamp, (uint8_t)*text);
    } while (*text++ != '\0');
    return stamp;
}

/* Of some whole numbers, and of the place in the source that lists them. */
#define STAMP(...)                                                                                 \
    stamp_add_words(stamp_add((uintptr_t)__FILE__, __LINE__), (const int64_t[]){__VA_ARGS__},      \
                    sizeof((const int64_t[]){__VA_ARGS__}))

#endif
