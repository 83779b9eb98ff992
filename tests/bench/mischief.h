/* The ways in which a connection misbehaves. */
#ifndef ROGUEHOLD_TESTS_BENCH_MISCHIEF_H
#define ROGUEHOLD_TESTS_BENCH_MISCHIEF_H

#include "client.h"

enum mischief_depth {
    MISCHIEF_CONNECTED,
    MISCHIEF_KEYS_EXCHANGED,
    MISCHIEF_AT_TERMINAL,
};

struct mischief {
    const char *name;
    int count; /* of connections */
    enum link_door door;
    enum mischief_depth depth;
    bool is_large; /* it has the largest window */
    bool is_deaf;  /* it reads nothing */
    const char *opening;
    const char *flood;                             /* sent many times over in each round, or NULL */
    void (*act)(struct client *client, int round); /* done in each round, or NULL */
    int pause_ms;                                  /* between rounds */
    int rounds; /* until it hangs up and comes back; 0 is never */
};

/* Ends with a NULL name. */
extern const struct mischief MISCHIEFS[];

/* Keys that register the account whose password is guessed at. */
extern const char MISCHIEF_VICTIM[];

bool mischief_begin(const struct mischief *mischief, struct client *client,
                    const struct server *server, int source);
void mischief_do(const struct mischief *mischief, struct client *client, int round);

#endif
