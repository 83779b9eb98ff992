/*
 * One hero's game, as a value: flat and free of pointers, so that assignment copies it.
 *
 * Only run_apply() changes a run. The same rules, seed and actions give the same run on every
 * compiler and machine. A run must always be used with the rules that it was started or loaded
 * with.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_RUN_H
#define ROGUEHOLD_DOMAIN_DUNGEON_RUN_H

#include "roguehold/base/rng.h"
#include "roguehold/domain/dungeon/action.h"
#include "roguehold/domain/dungeon/adaptation.h"
#include "roguehold/domain/dungeon/event.h"
#include "roguehold/domain/dungeon/floor.h"
#include "roguehold/domain/dungeon/statistics.h"

/* The hero's dealings with the cities. */
struct trade {
    int city; /* into deep.cities while the hero is in one, else RULES_NONE */
    int healings;
    uint8_t bought[DEEP_CITIES_MAX][DEEP_TYPES_MAX]; /* by city and ware */
};

struct run {
    int mode;         /* into rules->modes */
    unsigned systems; /* the mode's, when the run began. With any of them it keeps a ledger. */
    uint64_t seed;
    struct rng dice; /* for play alone: each floor draws on streams of its own */
    int depth;
    int ticks; /* into the present turn */
    enum outcome outcome;
    int killer; /* into rules->monsters if the hero died, else RULES_NONE */
    struct statistics statistics;
    struct adaptation adaptation;
    struct hero hero;
    struct floor floor;
    struct ledger ledger;
    struct reputation reputation;
    struct trade trade;
};

/* `mode` must be an index into rules->modes. */
void run_start(const struct rules *rules, int mode, uint64_t seed, struct run *run);

/*
 * The hero acts, and then everything else does. `events` is emptied first. Returns false, with the
 * run unchanged, if the action is malformed or impossible or the run is over; events may say why.
 */
bool run_apply(const struct rules *rules, struct run *run, struct action action,
               struct events *events);

/* Fetches what a turn will read into the processor's cache, far sooner than a piece at a time. */
void run_prefetch(const struct run *run);

/* Generates the next layout of `depth` and puts the hero at its start, for tools and tests. */
void run_enter_floor(const struct rules *rules, struct run *run, int depth);

/* The same, but the hero has not looked round yet, and so can be put on some other cell first. */
void run_generate(const struct rules *rules, struct run *run, int depth);

/* Brings what is lit and seen up to date, for code that has put a run together by itself. */
void run_look(const struct rules *rules, struct run *run);

#endif
