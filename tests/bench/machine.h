/* The machine that the figures come from. */
#ifndef ROGUEHOLD_TESTS_BENCH_MACHINE_H
#define ROGUEHOLD_TESTS_BENCH_MACHINE_H

#include <sys/types.h>

/* Prints its processor, and how busy it was before we began. */
void machine_describe(void);

/*
 * Gives the server's event loop one core and the load generator another. Left alone, Linux runs two
 * threads that wake each other on the same core, however idle the rest are.
 */
void machine_part_from(pid_t server);

/* Undoes that, so that the next server's workers may use any core. */
void machine_use_all_cores(void);

/* Processor seconds that a hypervisor has given to others since this machine started. */
double machine_stolen_seconds(void);

#endif
