/* cmocka, with the headers that it needs included first. */
#ifndef ROGUEHOLD_TESTS_TESTING_H
#define ROGUEHOLD_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Defines a test, for those that need no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (strstr((text), (part)) == NULL) {                                                      \
            fail_msg("\"%s\" is not in:\n%s", (part), (text));                                     \
        }                                                                                          \
    } while (0)

#endif
