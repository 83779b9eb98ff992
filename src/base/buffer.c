#include "roguehold/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

enum {
    FIRST_CAPACITY = 64
};

void buffer_grow(struct buffer *buffer, size_t more)
{
    size_t needed = buffer->length + more + 1;
    size_t doubled = buffer->capacity > 0 ? buffer->capacity * 2 : FIRST_CAPACITY;
    buffer->capacity = needed > doubled ? needed : doubled;
    buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t length)
{
    if (length == 0) {
        return;
    }
    memcpy(buffer_reserve(buffer, length), bytes, length);
    buffer_extend(buffer, length);
}

void buffer_add_byte(struct buffer *buffer, uint8_t byte)
{
    *buffer_reserve(buffer, 1) = byte;
    buffer_extend(buffer, 1);
}

void buffer_add_string(struct buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string));
}

void buffer_add_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0) {
        return;
    }
    char *end = (char *)buffer_reserve(buffer, (size_t)length);
    va_start(arguments, format);
    vsnprintf(end, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

const char *buffer_string(const struct buffer *buffer)
{
    return buffer->length > 0 ? (const char *)buffer->bytes : "";
}

void buffer_consume(struct buffer *buffer, size_t length)
{
    if (length >= buffer->length) {
        buffer_clear(buffer);
        return;
    }
    buffer->length -= length;
    memmove(buffer->bytes, buffer->bytes + length, buffer->length + 1);
}

void buffer_clear(struct buffer *buffer)
{
    buffer->length = 0;
    if (buffer->bytes != NULL) {
        buffer->bytes[0] = '\0';
    }
}

void buffer_release(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
