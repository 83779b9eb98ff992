/*
 * What a bot is told. docs/bots.md is the contract: within a version, fields and values may be
 * added, and none may go or change its meaning.
 *
 * Each function returns a new reference.
 */
#ifndef ROGUEHOLD_VIEW_PROTOCOL_REPLY_H
#define ROGUEHOLD_VIEW_PROTOCOL_REPLY_H

#include <jansson.h>

#include "roguehold/base/catalog.h"
#include "roguehold/domain/dungeon/event.h"
#include "roguehold/domain/dungeon/perception.h"
#include "roguehold/view/protocol/request.h"

enum {
    PROTOCOL_VERSION = 1,
    PROTOCOL_WARNINGS_MOST = 4,
};

/* Without a server, all after `mode` is zero. */
struct greeting {
    const struct mode *mode;
    const char *name;
    const char *code; /* of a guest that was made for this bot; else NULL */
    int64_t run;
    bool is_resumed;
    const char *warnings[PROTOCOL_WARNINGS_MOST]; /* up to the first NULL */
    int lines_per_second, idle_seconds;
};

json_t *reply_hello(const struct greeting *greeting);

json_t *reply_state(const struct rules *rules, const struct sight *sight,
                    const struct events *events);

/* The state of a run that is over. A rank of 0 is none. */
json_t *reply_end(const struct rules *rules, const struct sight *sight, const struct events *events,
                  uint64_t seed, int64_t rank);

/* For a line that is no request. */
json_t *reply_fault(const struct catalog *words, const struct request *request);

/* For an action that the rules refused, with the events that say why. */
json_t *reply_refusal(const struct catalog *words, const struct rules *rules,
                      const struct sight *sight, const struct events *events);

/* An error after which nothing follows. Its message is "bot.error.ERROR", given `detail`. */
json_t *reply_fatal(const struct catalog *words, const char *error, const char *detail);

#endif
