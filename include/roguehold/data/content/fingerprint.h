/* Tells whether files have changed. */
#ifndef ROGUEHOLD_DATA_CONTENT_FINGERPRINT_H
#define ROGUEHOLD_DATA_CONTENT_FINGERPRINT_H

#include <stdbool.h>
#include <stdint.h>

struct fingerprint {
    uint8_t bytes[16];
};

/*
 * Of the names and bytes of a file, or of the files in a directory and in those inside it. With
 * `wanted`, only of the directory's entries whose names it accepts. What cannot be read is left
 * out.
 */
struct fingerprint fingerprint_of(const char *path, bool (*wanted)(const char *name));

bool fingerprint_equal(struct fingerprint a, struct fingerprint b);

#endif
