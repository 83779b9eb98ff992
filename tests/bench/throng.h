/*
 * Many connections that each press two keys a second, at a moment of their own, and time the
 * answers. It is the same for the game and for what the game is compared with.
 *
 * A key goes when it is due, whether or not the last has been answered, and its time runs from
 * then. So a stall of the server, or of the generator, counts against every key that it held up.
 */
#ifndef ROGUEHOLD_TESTS_BENCH_THRONG_H
#define ROGUEHOLD_TESTS_BENCH_THRONG_H

#include "client.h"
#include "samples.h"

enum {
    THRONG_KEYS_PER_SECOND = 2
};

/* What counts as a key's answer. */
enum timing {
    TIMING_BYTES, /* the first bytes after it */
    TIMING_GLASS, /* an emulator shows the turn that it brings */
    TIMING_TOWN,  /* the first bytes after it, in town */
    TIMING_COUNT
};

struct stroke {
    const char *keys; /* NULL lets the moment pass */
    bool is_move;
    enum timing timing;
};

struct typist;

struct habits {
    struct stroke (*press)(struct typist *typist);
    /* Whether the keys so far now have their answer. Without it, any bytes are one. */
    bool (*hear)(struct typist *typist, const uint8_t *bytes, size_t length);
};

/* To be embedded. Its owner opens the client and sets the habits, and the rest is the throng's. */
struct typist {
    struct client client;
    const struct habits *habits;
    bool is_leaving; /* so the end of its connection is no drop */

    struct throng *throng;
    struct stroke last;
    size_t bytes;   /* since the last key */
    int unanswered; /* keys */
    int64_t due_us; /* of the first of those */
};

struct tally {
    int64_t keys, bytes;
    int unanswered; /* keys, by the end */
    int dropped;    /* connections, ever */
    double load;    /* the generator's share of its core */
    struct samples answers[TIMING_COUNT];
    struct samples lateness;   /* of the generator, in sending */
    struct samples move_bytes; /* from a move to the next key */
};

struct throng *throng_new(int seats);
void throng_free(struct throng *throng); /* closes the clients */

void throng_seat(struct throng *throng, int seat, struct typist *typist);
void throng_unseat(struct throng *throng, int seat); /* closes its client */

/* Reads what has come, or waits this long for something to. Returns whether anything had. */
bool throng_listen(struct throng *throng, int64_t wait_us);

void throng_listen_for(struct throng *throng, int64_t us);

/* Plays, and then waits for the last answers. Adds to `tally`, which starts zeroed. */
void throng_play(struct throng *throng, int seconds, struct tally *tally);

void throng_release_tally(struct tally *tally);

#endif
