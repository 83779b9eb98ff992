/* Holds what the server has stored against what the guests typed. */
#ifndef ROGUEHOLD_TESTS_BENCH_PROOF_H
#define ROGUEHOLD_TESTS_BENCH_PROOF_H

#include "guest.h"

/* The answer to a query, which must be a string literal. */
int64_t proof_count(const struct venue *venue, const char *sql);

/* For a server that has stopped. Prints what was played, and says if it is what was typed. */
bool proof_judge(const struct venue *venue, const struct guest *guests, int count);

#endif
