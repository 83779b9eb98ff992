/* Connections that misbehave, a thread each. Any that the server drops comes straight back. */
#ifndef ROGUEHOLD_TESTS_BENCH_PESTS_H
#define ROGUEHOLD_TESTS_BENCH_PESTS_H

#include "server.h"

struct pests;

struct pests *pests_start(const struct server *server);
int pests_count(void);

/* Prints what each kind did. False if any of them never got to misbehave. */
bool pests_stop(struct pests *pests);

#endif
