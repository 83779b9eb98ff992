/*
 * One player of a throng. It comes in by the title screen as anyone does, plays the default mode to
 * its death, and starts again. The server deals the seed, and the guest reads it from the database.
 */
#ifndef ROGUEHOLD_TESTS_BENCH_GUEST_H
#define ROGUEHOLD_TESTS_BENCH_GUEST_H

#include "glass.h"
#include "roguehold/service/accounts/secret.h"
#include "script.h"
#include "throng.h"

/* A run whose last key has been pressed, and how it should have ended. */
struct forecast {
    int64_t run;
    enum outcome outcome;
    struct statistics totals;
};

/* What the guests of one server share. */
struct venue {
    const struct server *server;
    struct content *content;
    struct database *database; /* only ever read */
    const char *set_up;        /* keys that each types on arriving */
    struct buffer forecasts;
    int64_t steps; /* of scripts, typed so far */
};

struct guest {
    struct typist typist;
    struct venue *venue;
    enum {
        GUEST_AWAITS_CODE,
        GUEST_AWAITS_RUN,
        GUEST_RETURNS,
        GUEST_PLAYS,
        GUEST_HAS_DIED,
        GUEST_WALKS,
        GUEST_LEAVES,
    } stage;
    int moments; /* in this stage */
    struct resume_code code;
    size_t code_length;
    int64_t account, run;
    struct script script;
    struct step step; /* the last that it typed in this run */
    int steps_to_skip;
    int64_t skipped_us; /* when it last typed ahead */
    bool has_heard;     /* since then */
    VTerm *glass;       /* for a sample of them */
};

/* Connects, and asks to play as a guest. Then seat it. */
void guest_knock(struct guest *guest, struct venue *venue, enum link_door door, int source);

/* Connects again, and gives its resume code. Only for one that was playing. Then seat it. */
void guest_return(struct guest *guest, enum link_door door, int source);

/* Types these, and no more. */
void guest_leave(struct guest *guest, const char *keys);

/* Takes whatever step of arriving it can without waiting, and returns whether it has a run. */
bool guest_go_on(struct guest *guest);

/* Types some of its steps_to_skip, if it is time to. Its game must be longer than they are. */
void guest_skip(struct guest *guest);

/* Leaves the hero in the dungeon, and walks about the town from now on. */
void guest_go_walking(struct guest *guest, int index);

void guest_release(struct guest *guest);

#endif
