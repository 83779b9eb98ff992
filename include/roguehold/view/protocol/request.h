/* What a bot sends: bytes to lines, and lines to actions. docs/bots.md is the contract. */
#ifndef ROGUEHOLD_VIEW_PROTOCOL_REQUEST_H
#define ROGUEHOLD_VIEW_PROTOCOL_REQUEST_H

#include "roguehold/domain/dungeon/action.h"

enum {
    REQUEST_LINE_BYTES = 1024, /* without its line end */
    REQUEST_FIELD_BYTES = 48,
    REQUEST_DETAIL_BYTES = 200,
};

enum request_kind {
    REQUEST_ACTION,
    REQUEST_LOOK,
    REQUEST_FAULT,
};

struct request {
    enum request_kind kind;
    struct action action; /* a valid one */

    /* A fault's code, the field that it is about if any, and what was expected. All clean text. */
    const char *error;
    char field[REQUEST_FIELD_BYTES];
    char detail[REQUEST_DETAIL_BYTES];
};

/* Starts zeroed. A line ends with LF, CRLF or CR. */
struct request_reader {
    char line[REQUEST_LINE_BYTES];
    size_t length;
    bool is_too_long;
    bool after_cr;
};

/* Reads to the end of the next line, and moves the cursor. False if the bytes ran out first. */
bool request_read(struct request_reader *reader, const uint8_t **cursor, const uint8_t *end,
                  struct request *request);

/* At the end of the input: the last line, if it had no line end. */
bool request_flush(struct request_reader *reader, struct request *request);

#endif
