/* who [NAME|ADDRESS]. The loop only copies each connection's facts, and a worker words them. */
#include <stdlib.h>
#include <string.h>

#include "admin_table.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/duration.h"
#include "roguehold/base/memory.h"
#include "session/session.h"

struct caller {
    struct name name; /* empty for a stranger */
    struct address address;
    enum link_door door;
    const char *doing; /* the message "admin.who.doing.DOING" */
    const char *rank;
    int depth;
    int64_t idle_ms;
};

struct roll {
    struct caller *callers;
    size_t count, room;
    const char *part; /* of the names that are wanted */
    bool has_range;
    struct address_range range;
};

static void note_player(struct caller *caller, const struct player *player)
{
    caller->name = player->account.name;
    caller->rank = player->account.is_operator                ? "operator"
                   : player->account.password_hash[0] != '\0' ? "player"
                                                              : "guest";
    bool is_below = player->whereabouts == PLAYER_IN_DUNGEON && !player->busy;
    caller->doing = player->whereabouts == PLAYER_IN_TOWN ? "town" : is_below ? "floor" : "between";
    caller->depth = is_below ? player->delve->state.run.depth : 0;
}

static struct caller *add(struct roll *roll, const struct session *session)
{
    if (roll->count == roll->room) {
        roll->room = 2 * roll->room + 64;
        roll->callers = memory_resize(roll->callers, roll->room, sizeof *roll->callers);
    }
    const struct link_peer *peer = link_peer(session->link);
    roll->callers[roll->count] = (struct caller){
        .address = peer->address,
        .door = peer->door,
        .doing = session->exec != NULL ? "command" : "title",
        .rank = "stranger",
        .idle_ms = session->exec != NULL ? 0 : clock_ms() - session->active_ms,
    };
    return &roll->callers[roll->count++];
}

static void call_roll(struct roll *roll, const struct hall *hall)
{
    struct map bots = {0};
    struct bot_run *run;
    LIST_FOREACH (run, &hall->realm->bot_runs.all, in_all) {
        map_put(&bots, &run->owner, sizeof run->owner, run);
    }
    const struct session *session;
    TAILQ_FOREACH (session, &hall->sessions, in_hall) {
        struct caller *caller = add(roll, session);
        if (session->is_welcomed && session->player != NULL) {
            note_player(caller, session->player);
        } else if (session->exec != NULL &&
                   (run = map_get(&bots, &session, sizeof(void *))) != NULL) {
            caller->name = run->account.name;
            caller->rank = "bot";
        }
        caller->doing = session->watching.watcher != NULL ? "watching" : caller->doing;
    }
    map_release(&bots, NULL);
}

static bool prepare(struct admin_call *call)
{
    struct roll *roll = call->state;
    struct fault fault;
    roll->part = commands_take_word(&call->arguments);
    roll->has_range = strpbrk(roll->part, ".:/") != NULL;
    if (roll->has_range && !address_parse_range(&roll->range, roll->part, &fault)) {
        admin_fail(call, "admin.bad_address", ARGS(ARG_TEXT("typed", roll->part)));
        return false;
    }
    call_roll(roll, call->hall);
    return call->arguments[0] == '\0';
}

static void tell(struct admin_call *call, const struct caller *caller)
{
    const struct catalog *words = call->words;
    struct phrase doing = catalog_say_in(words, "admin.who.doing", caller->doing,
                                         ARGS(ARG_NUMBER("floor", caller->depth)));
    admin_say(
        call, "admin.who.row",
        ARGS(ARG_TEXT("name", caller->name.text[0] != '\0' ? caller->name.text : "-"),
             ARG_TEXT("door", link_door_name(caller->door)),
             ARG_TEXT("address", address_format(caller->address).text),
             ARG_TEXT("rank", catalog_say_in(words, "admin.who.rank", caller->rank, NULL).text),
             ARG_TEXT("doing", doing.text),
             ARG_TEXT("idle", duration_say(words, caller->idle_ms / 1000).text)));
}

static void read_out(struct admin_call *call)
{
    const struct roll *roll = call->state;
    struct name_key part = name_key_of(roll->part);
    int count = 0;
    for (size_t i = 0; i < roll->count; i++) {
        const struct caller *caller = &roll->callers[i];
        if (roll->has_range ? address_in_range(caller->address, roll->range)
                            : strstr(name_key_of(caller->name.text).text, part.text) != NULL) {
            tell(call, caller);
            count++;
        }
    }
    admin_say(call, "admin.who.total", ARGS(ARG_NUMBER("count", count)));
}

static void release(struct admin_call *call)
{
    free(((struct roll *)call->state)->callers);
}

const struct admin_steps admin_who = {ADMIN_NEEDS_SERVER | ADMIN_LOOKS, sizeof(struct roll),
                                      .prepare = prepare, .labour = read_out, .release = release};
