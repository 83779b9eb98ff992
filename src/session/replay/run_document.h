/*
 * A document about finished runs, for any door. A worker makes it a piece at a time, and only when
 * the last piece has been taken, so a slow reader holds one piece and nothing else grows.
 */
#ifndef ROGUEHOLD_SESSION_REPLAY_RUN_DOCUMENT_H
#define ROGUEHOLD_SESSION_REPLAY_RUN_DOCUMENT_H

#include "session/hall_private.h"

enum run_document_kind {
    RUN_DOCUMENT_SUMMARY,
    RUN_DOCUMENT_CAST,
    RUN_DOCUMENT_XLOG,
};

struct run_document_order {
    enum run_document_kind kind;
    const struct catalog *words;
    int64_t run;
    int columns, rows; /* of a cast; see run_document_read_size() */
    int64_t after;     /* the serial of the xlogfile's last line that the reader has */
};

struct run_document_piece {
    struct buffer text; /* may be empty */
    bool is_last;
    const char *refusal;     /* NULL, or the key of a message that takes "run"; then no text */
    enum replay_state state; /* of the run; REPLAY_READY if the refusal is the server's fault */
};

struct run_document;

/* It may close the document. The piece is valid until then, or until more is asked for. */
typedef void run_document_answer(void *context, const struct run_document_piece *piece);

/* Asks for the first piece. NULL if too many are open: say "replay.busy". */
struct run_document *run_document_open(struct hall *hall, const struct link_peer *peer,
                                       const struct run_document_order *order,
                                       run_document_answer *answer, void *context);

/* Only after an answer that was not the last. */
void run_document_ask_more(struct run_document *document);

/* At any time. Accepts NULL. */
void run_document_close(struct run_document *document);

/* Reads "100x30", or NULL for the least. False unless it is a size that a cast may have. */
bool run_document_read_size(const char *text, struct run_document_order *order);

#endif
