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

/* Puts one more process on the server's core. Call it first. */
void machine_keep_apart(pid_t server);

/* Undoes that, so that the next server's workers may use any core. */
void machine_use_all_cores(void);

/* A child that is killed when we end, however we do. Returns as fork() does, and never fails. */
pid_t machine_fork(void);

/* The start of a file in /proc/ID/, for a process or a thread that must exist. */
struct proc_text {
    char text[4096];
};
struct proc_text machine_read(pid_t id, const char *name);

/* The number after a label in such a file. */
double machine_figure(pid_t id, const char *name, const char *label);

/* Processor time, to the nanosecond: of all of a process's threads, and of one. */
double machine_process_seconds(pid_t process);
double machine_thread_seconds(pid_t thread);

int machine_open_files(pid_t process);

/* Processor seconds that a hypervisor has given to others since this machine started. */
double machine_stolen_seconds(void);

#endif
