/* Runs the generator's loop for a while, and watches the server and the machine meanwhile. */
#ifndef ROGUEHOLD_TESTS_BENCH_WATCH_H
#define ROGUEHOLD_TESTS_BENCH_WATCH_H

#include "samples.h"
#include "server.h"

struct event_base;

/* With timers that keep to the microsecond. */
struct event_base *watch_new_loop(void);

/*
 * Prints a row under watch_print_heading(), and returns the server's peak resident megabytes. Adds
 * to `noise` how late each of its own timers rang, which the server has no part in.
 */
double watch_for(struct event_base *base, const struct server *server, int seconds,
                 const char *label, struct samples *noise);
void watch_print_heading(void);

#endif
