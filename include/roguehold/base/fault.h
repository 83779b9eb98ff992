/*
 * Why something failed, in words for the operator. (Players read only the message catalogues.)
 *
 * A function that can fail takes a `struct fault *` last and returns false or NULL:
 *
 *     return fault_set(fault, "%s: cannot read: %s", path, strerror(errno));
 */
#ifndef ROGUEHOLD_BASE_FAULT_H
#define ROGUEHOLD_BASE_FAULT_H

#include <stdbool.h>

#include "roguehold/base/util.h"

struct fault {
    char text[768];
};

/* Both always return false. The text is made one clean line, whatever a file put into it. */
bool fault_set(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "PREFIX: " in front, to say where a deeper failure happened. */
bool fault_prefix(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
