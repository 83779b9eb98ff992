/* How a server's processor time is shared among its threads. */
#ifndef ROGUEHOLD_TESTS_BENCH_THREADS_H
#define ROGUEHOLD_TESTS_BENCH_THREADS_H

#include <sys/types.h>

struct threads {
    pid_t process;
    int count;
    struct {
        char name[16];
        double us;
    } each[16]; /* in the order of their starting */
};

struct threads threads_read(pid_t process);

/* What each has worked since, for one of so many keys. */
struct threads threads_since(const struct threads *before, double keys);
void threads_print(const struct threads *threads);

#endif
