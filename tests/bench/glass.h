/* A terminal of 80 x 24, to see what a client's player would. */
#ifndef ROGUEHOLD_TESTS_BENCH_GLASS_H
#define ROGUEHOLD_TESTS_BENCH_GLASS_H

#include <vterm.h>

#include "client.h"

VTerm *glass_new(void);

/* Takes in whatever has come for the client. */
void glass_read(VTerm *glass, struct client *client);

/* The number that follows `label` on the screen; -1 if there is none. */
int glass_number(VTerm *glass, const char *label);

#endif
