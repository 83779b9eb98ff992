/*
 * A growing run of bytes. A zeroed buffer is empty and owns no memory.
 *
 * The buffer has no limit of its own: whoever fills one from a peer checks `length` first.
 */
#ifndef ROGUEHOLD_BASE_BUFFER_H
#define ROGUEHOLD_BASE_BUFFER_H

#include <stddef.h>
#include <stdint.h>

#include "roguehold/base/util.h"

struct buffer {
    uint8_t *bytes; /* once not NULL, always followed by a NUL that `length` does not count */
    size_t length;
    size_t capacity;
};

void buffer_add(struct buffer *buffer, const void *bytes, size_t length);
void buffer_add_byte(struct buffer *buffer, uint8_t byte);
void buffer_add_string(struct buffer *buffer, const char *string);
void buffer_add_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The rare half of buffer_reserve(). */
void buffer_grow(struct buffer *buffer, size_t more);

/*
 * For writing in place: makes room for `most` more bytes and returns where they go. Nothing is
 * added until buffer_extend() says how many were written.
 */
static inline uint8_t *buffer_reserve(struct buffer *buffer, size_t most)
{
    if (buffer->bytes == NULL || buffer->length + most >= buffer->capacity) {
        buffer_grow(buffer, most);
    }
    return buffer->bytes + buffer->length;
}

static inline void buffer_extend(struct buffer *buffer, size_t written)
{
    buffer->length += written;
    buffer->bytes[buffer->length] = '\0';
}

/* The contents as a C string, valid until the next change. */
const char *buffer_string(const struct buffer *buffer);

/* Removes bytes from the front. */
void buffer_consume(struct buffer *buffer, size_t length);

/* Empties it, and keeps the memory for the next use. */
void buffer_clear(struct buffer *buffer);

/* Empties it, and gives the memory back. The buffer may be used again. */
void buffer_release(struct buffer *buffer);

#endif
