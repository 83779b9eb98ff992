/*
 * The least that a server on our libraries can do for a key: plain libevent events on TCP, and
 * libssh inside them on SSH. It answers each byte with ECHO_UNIT times as many bytes as its value.
 */
#ifndef ROGUEHOLD_TESTS_BENCH_ECHO_H
#define ROGUEHOLD_TESTS_BENCH_ECHO_H

#include "server.h"

enum {
    ECHO_UNIT = 8
};

/* In a process of its own, on a free loopback port. It ends with the process that started it. */
void echo_start(struct server *server, enum link_door door);

#endif
