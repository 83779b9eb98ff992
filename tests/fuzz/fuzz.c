#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

/* Not to stderr: the server logs there, so `make fuzz` closes it. */
void fuzz_fail(const char *file, int line, const char *condition, const char *detail)
{
    printf("%s:%d: not true: %s\n%s\n", file, line, condition, detail);
    fflush(stdout);
    abort();
}

char *fuzz_string(const uint8_t *bytes, size_t length)
{
    return memory_require(strndup(length > 0 ? (const char *)bytes : "", length));
}

/* FNV-1a, with the high half folded in so that a small remainder depends on every bit. */
uint64_t fuzz_hash(const void *bytes, size_t length)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3;
    }
    return hash ^ hash >> 32;
}

bool fuzz_buffers_equal(const struct buffer *a, const struct buffer *b)
{
    return a->length == b->length && (a->length == 0 || memcmp(a->bytes, b->bytes, a->length) == 0);
}

bool fuzz_is_clean(const char *text)
{
    while (*text != '\0') {
        int32_t code;
        ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &code);
        if (length < 0 || !text_is_printable((uint32_t)code)) {
            return false;
        }
        text += length;
    }
    return true;
}
