/* ssh HOST who [--json]. It lists those who were online when asked, and still are when reached. */
#include <jansson.h>
#include <stdlib.h>

#include "exec.h"
#include "roguehold/base/memory.h"
#include "roguehold/view/scores/listing.h"
#include "session/session.h"

enum {
    PLAYERS_A_PIECE = 100
};

struct who_task {
    struct exec_task task;
    bool as_json;
    int count, next, listed;
    int64_t accounts[];
};

static void add_entry(struct session *session, struct who_task *self, struct buffer *text,
                      const struct roster_entry *entry)
{
    if (self->as_json) {
        json_t *value = listing_player_json(entry);
        char *line = json_dumps(value, JSON_COMPACT);
        buffer_add_format(text, "%s%s", self->listed > 0 ? "," : "", line);
        free(line);
        json_decref(value);
    } else {
        listing_add_player(text, session->words, entry);
    }
    self->listed++;
}

static void print_piece(struct session *session)
{
    struct who_task *self = CONTAINER_OF(exec_task(session), struct who_task, task);
    struct buffer text = {0};
    for (int end = int_min(self->count, self->next + PLAYERS_A_PIECE); self->next < end;) {
        const struct player *player =
            players_by_id(&session->hall->realm->players, self->accounts[self->next++]);
        if (player != NULL) {
            struct roster_entry entry = hall_roster_entry(session->hall, player);
            add_entry(session, self, &text, &entry);
        }
    }
    exec_print(session, buffer_string(&text));
    buffer_release(&text);
    if (self->next == self->count) {
        exec_print(session, self->as_json ? "]\n" : "");
        exec_finish(session, EXIT_SUCCESS);
    }
}

bool exec_who(struct session *session, char *arguments)
{
    bool as_json = exec_take_flag(arguments, "--json");
    if (arguments[0] != '\0') {
        return false;
    }
    const struct players *players = &session->hall->realm->players;
    struct who_task *self =
        memory_new(sizeof *self + (size_t)players->online * sizeof self->accounts[0]);
    self->task.more = print_piece;
    self->as_json = as_json;
    const struct player *player;
    TAILQ_FOREACH (player, &players->all, in_all) {
        if (player->whereabouts != PLAYER_NOWHERE && self->count < players->online) {
            self->accounts[self->count++] = player->account.id;
        }
    }
    exec_set_task(session, &self->task);
    exec_print(session, as_json ? "[" : "");
    return true;
}
