/* The machine that the figures come from. */
#ifndef ROGUEHOLD_TESTS_BENCH_MACHINE_H
#define ROGUEHOLD_TESTS_BENCH_MACHINE_H

/* Prints its processor, and how busy it was before we began. */
void machine_describe(void);

/* Processor seconds that a hypervisor has given to others since this machine started. */
double machine_stolen_seconds(void);

#endif
