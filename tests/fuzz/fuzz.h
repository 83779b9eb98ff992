/* What every fuzzer shares. docs/testing.md says how to run them, and how to add one. */
#ifndef ROGUEHOLD_TESTS_FUZZ_FUZZ_H
#define ROGUEHOLD_TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"

/* Each fuzz_NAME.c defines this. It undoes what an input did, so that a finding is one file. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Aborts, which is how libFuzzer learns of a finding. `detail` is read only then. */
#define REQUIRE_THAT(condition, detail)                                                            \
    ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition, (detail)))
#define REQUIRE(condition) REQUIRE_THAT(condition, "")

_Noreturn void fuzz_fail(const char *file, int line, const char *condition, const char *detail);

/* The input as a string, up to its first NUL. Release it with free(). */
char *fuzz_string(const uint8_t *bytes, size_t length);

/* For choices that the input should make without spelling them out. */
uint64_t fuzz_hash(const void *bytes, size_t length);

bool fuzz_buffers_equal(const struct buffer *a, const struct buffer *b);

/* Whether it is UTF-8 in which every character is printable. */
bool fuzz_is_clean(const char *text);

#endif
