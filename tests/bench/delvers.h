/*
 * Players who really play the classic dungeon, half by each door, and time their keys.
 *
 * Each reads its new run from the server's database and keeps a copy in step. So a bot can choose
 * its keys, and it knows which turn the screen must show in answer. Time runs from when a key was
 * due: a stall counts against every key that it held up, and not only the first.
 */
#ifndef ROGUEHOLD_TESTS_BENCH_DELVERS_H
#define ROGUEHOLD_TESTS_BENCH_DELVERS_H

#include "roguehold/domain/name.h"
#include "samples.h"
#include "server.h"

struct event_base;
struct delvers;

struct delvers_record {
    struct samples answers[LINK_DOOR_COUNT];
    int descents, runs_ended;
    int stuck; /* players who were over a second behind when the record was taken */
};

/* Returns when all have logged in. They play while the loop runs. */
struct delvers *delvers_start(struct event_base *base, const struct server *server, int count,
                              int keys_per_second);

/* Hands over what was recorded since the last call. */
struct delvers_record delvers_take_record(struct delvers *delvers);
void delvers_release_record(struct delvers_record *record);

/* Prints the record and the noise, releases both, and says whether every player kept up. */
bool delvers_judge(struct delvers_record *record, struct samples *noise);

/* Of the one that logged in last. */
struct name delvers_last_name(const struct delvers *delvers);
bool delvers_last_sees(const struct delvers *delvers, const char *text);

void delvers_stop(struct delvers *delvers);

#endif
