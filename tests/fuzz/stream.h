/* Judges what the server sends to a terminal. */
#ifndef ROGUEHOLD_TESTS_FUZZ_STREAM_H
#define ROGUEHOLD_TESTS_FUZZ_STREAM_H

#include <stddef.h>
#include <stdint.h>

/* Requires printable UTF-8, and no controls but the few whole sequences that the renderer uses. */
void stream_check(const uint8_t *bytes, size_t length);

#endif
