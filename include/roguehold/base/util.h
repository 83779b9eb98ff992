/* The few one-liners that every layer wants. */
#ifndef ROGUEHOLD_BASE_UTIL_H
#define ROGUEHOLD_BASE_UTIL_H

#include <stddef.h>

/* The number of elements of an array (not of a pointer), as an int. */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* From a pointer to a member, back to the struct that holds it. */
#define CONTAINER_OF(pointer, type, member)                                                        \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* Lets the compiler check a printf-like function's arguments against its format. */
#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int lowest, int highest)
{
    return int_max(lowest, int_min(value, highest));
}

static inline size_t size_min(size_t a, size_t b)
{
    return a < b ? a : b;
}

#endif
