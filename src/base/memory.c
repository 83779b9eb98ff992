#include "roguehold/base/memory.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/log.h"

void *memory_require(void *allocated)
{
    if (allocated == NULL) {
        log_error("out of memory");
        abort();
    }
    return allocated;
}

void *memory_new(size_t size)
{
    return memory_new_array(1, size);
}

/* A request for no bytes may return NULL, so these two never ask for none. */

void *memory_new_array(size_t count, size_t size)
{
    return memory_require(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *memory, size_t count, size_t size)
{
    return memory_require(reallocarray(memory, count > 0 ? count : 1, size));
}

char *memory_copy_string(const char *string)
{
    return memory_require(strdup(string));
}

/* A step costs address space, and no memory until it is used. */
void memory_steady_heap(void)
{
    enum {
        STEP_BYTES = 32 * 1024 * 1024
    };
    mallopt(M_MMAP_THRESHOLD, STEP_BYTES);
    mallopt(M_TOP_PAD, STEP_BYTES);
    mallopt(M_TRIM_THRESHOLD, 4 * STEP_BYTES);
}
