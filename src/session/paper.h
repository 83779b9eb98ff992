/*
 * A document about finished runs, for any door. A worker makes it a piece at a time, and only when
 * the last piece has been taken, so a slow reader holds one piece and nothing else grows.
 */
#ifndef ROGUEHOLD_SESSION_PAPER_H
#define ROGUEHOLD_SESSION_PAPER_H

#include "hall_private.h"

enum paper_kind {
    PAPER_SUMMARY,
    PAPER_CAST,
    PAPER_XLOG,
};

struct paper_order {
    enum paper_kind kind;
    const struct catalog *words;
    int64_t run;
    int columns, rows; /* of a cast; see paper_read_size() */
    int64_t after;     /* the serial of the xlogfile's last line that the reader has */
};

struct paper_piece {
    struct buffer text; /* may be empty */
    bool is_last;
    const char *refusal;     /* NULL, or the key of a message that takes "run"; then no text */
    enum replay_state state; /* of the run; REPLAY_READY if the refusal is the server's fault */
};

struct paper;

/* It may close the paper. The piece is valid until then, or until more is asked for. */
typedef void paper_answer(void *context, const struct paper_piece *piece);

/* Asks for the first piece. NULL if too many are open: say "replay.busy". */
struct paper *paper_open(struct hall *hall, const struct link_peer *peer,
                         const struct paper_order *order, paper_answer *answer, void *context);

/* Only after an answer that was not the last. */
void paper_ask_more(struct paper *paper);

/* At any time. Accepts NULL. */
void paper_close(struct paper *paper);

/* Reads "100x30", or NULL for the least. False unless it is a size that a cast may have. */
bool paper_read_size(const char *text, struct paper_order *order);

#endif
