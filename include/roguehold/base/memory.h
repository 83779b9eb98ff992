/*
 * Allocation that cannot return NULL.
 *
 * Whatever a peer can grow has a limit of its own, so running out of memory means that the machine
 * is too small. The process then aborts, and the journal brings every run back.
 */
#ifndef ROGUEHOLD_BASE_MEMORY_H
#define ROGUEHOLD_BASE_MEMORY_H

#include <stddef.h>

/*
 * Has the heap grow in large steps and seldom shrink. To change it takes a lock on the whole
 * address space, which a password hash holds while it maps its 64 MB: the loop would wait for that.
 */
void memory_steady_heap(void);

/* Zeroed memory; release it with free(). */
void *memory_new(size_t size) __attribute__((returns_nonnull));
void *memory_new_array(size_t count, size_t size) __attribute__((returns_nonnull));

/* Like realloc() for an array. New elements are not zeroed. */
void *memory_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

char *memory_copy_string(const char *string) __attribute__((returns_nonnull));

/* Asks for memory in the processor's cache. Many lines at once cost little more than one. */
static inline void memory_prefetch(const void *memory, size_t size)
{
    enum {
        LINE_BYTES = 64
    };
    for (size_t at = 0; at < size; at += LINE_BYTES) {
        __builtin_prefetch((const char *)memory + at, 0, 2);
    }
}

/* Passes on what a library allocated, and aborts if that is NULL. */
void *memory_require(void *allocated) __attribute__((returns_nonnull));

#endif
