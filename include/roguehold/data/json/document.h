/* Files as people really save them: with a BOM, with CRLF, in UTF-16, or named in other case. */
#ifndef ROGUEHOLD_DATA_JSON_DOCUMENT_H
#define ROGUEHOLD_DATA_JSON_DOCUMENT_H

#include <jansson.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"

struct path {
    char text[4096];
};

struct path path_join(const char *directory, const char *name);

/* The path as the disk spells it: a name that is missing is looked for in other letter case. */
struct path document_find(const char *path);

/* Fills an empty buffer with a file as it is, and refuses a larger one than `most_mib`. */
bool document_read_bytes(const char *path, int most_mib, struct buffer *bytes, struct fault *fault);

/* Appends a file's bytes to `text` as plain UTF-8 with LF line ends. `name` is for messages. */
bool document_decode(const char *name, const uint8_t *bytes, size_t length, struct buffer *text,
                     struct fault *fault);
bool document_read(const char *path, struct buffer *text, struct fault *fault);

/* NULL on a fault, which then names the file, the line and the column. Duplicate keys are one. */
json_t *document_parse_json(const char *name, const char *text, struct fault *fault);
json_t *document_read_json(const char *path, struct fault *fault);

/* Calls `visit` with each name in a directory that is not hidden, sorted, until it fails. */
typedef bool document_visit(void *context, const char *directory, const char *name,
                            struct fault *fault);
bool document_each(const char *directory, document_visit *visit, void *context,
                   struct fault *fault);

/* Whether a name ends in ".json", in any case. */
bool document_is_json(const char *name);

#endif
