/* Where a process spends its time, by function, from Linux's perf. */
#ifndef ROGUEHOLD_TESTS_BENCH_PROFILE_H
#define ROGUEHOLD_TESTS_BENCH_PROFILE_H

#include "server.h"

struct profile_row {
    char name[64];
    double us;
};

struct profile {
    pid_t recorder;
    struct path file;
    double all_us;
    double least_us; /* that sampling can tell from nothing */
    int count;       /* 0 if perf is not installed, or may not look */
    struct profile_row *rows;
};

void profile_begin(struct profile *profile, const struct server *server);

/* The times are for one of so many keys. */
void profile_end(struct profile *profile, double keys);

/* Never under least_us. */
double profile_us(const struct profile *profile, const char *name);
void profile_release(struct profile *profile);

#endif
