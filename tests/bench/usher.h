/* Brings a great many guests in, as fast as the server takes them. */
#ifndef ROGUEHOLD_TESTS_BENCH_USHER_H
#define ROGUEHOLD_TESTS_BENCH_USHER_H

#include "guests.h"

/* Admits more until there are `count`, and returns when all are in dungeons and at rest. */
void usher_gather(struct guests *guests, int count);

/* Readmits everyone, and returns likewise. */
void usher_bring_back(struct guests *guests);

#endif
