/*
 * A game worked out ahead: the keys with which the reckless bot would play a seed to its end. They
 * go through the real view and rules, so each is known with the turn that it must bring.
 */
#ifndef ROGUEHOLD_TESTS_BENCH_SCRIPT_H
#define ROGUEHOLD_TESTS_BENCH_SCRIPT_H

#include "roguehold/base/buffer.h"
#include "roguehold/domain/dungeon/run.h"

#define SCRIPT_ABANDON "/abandon\ry"

struct step {
    char key[2];  /* empty for SCRIPT_ABANDON */
    bool is_move; /* or a blow */
    int turn;     /* after it */
    char menu[2]; /* the key of the menu that it leaves open, if any */
};

struct script {
    struct buffer steps;
    int taken;
    struct rehearsal *rehearsal; /* NULL once all the steps are known, and with them the end */
    enum outcome outcome;
    struct statistics totals;
};

/* Of the default mode. */
void script_begin(struct script *script, const struct rules *rules, uint64_t seed);

/* Works out so many steps, or to the end, and returns how many it has. A game takes some 5 ms. */
int script_work_out(struct script *script, int steps);

/* Works out a few more steps if it must. Only while the script is not over. */
struct step script_take(struct script *script);
bool script_is_over(const struct script *script);

const char *script_keys(const struct step *step);
void script_release(struct script *script);

#endif
