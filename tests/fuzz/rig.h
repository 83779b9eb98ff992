/*
 * The whole server in this process, on a temporary state directory, with telnet clients on socket
 * pairs. It listens on no port. All that a client receives is judged by stream_check().
 */
#ifndef ROGUEHOLD_TESTS_FUZZ_RIG_H
#define ROGUEHOLD_TESTS_FUZZ_RIG_H

#include "net/telnet/telnet_parser.h"
#include "roguehold/session/assets.h"
#include "support/scratch.h"

enum {
    RIG_SEATS = 2
};

struct rig_seat {
    int fd; /* -1 while nobody sits here */
    struct telnet_parser parser;
    struct buffer received; /* not judged yet */
};

struct rig {
    struct path state;
    struct config config;
    struct assets assets;
    struct event_base *base;
    struct hall *hall;
    struct rig_seat seats[RIG_SEATS];
};

/* False, with nothing to close, if the content in `etc` is refused. */
bool rig_open(struct rig *rig, const char *etc, struct fault *fault);

/* Requires a clean shutdown, and a sound database after it. */
void rig_close(struct rig *rig);

/* These connect the seat if it is empty, and require the server to come to rest afterwards. */
void rig_send(struct rig *rig, int seat, const void *bytes, size_t length);
void rig_type(struct rig *rig, int seat, const char *keys);
void rig_resize(struct rig *rig, int seat, int columns, int rows);

void rig_hang_up(struct rig *rig, int seat);

#endif
