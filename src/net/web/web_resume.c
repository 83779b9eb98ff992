/*
 * A link's token, and its time without a socket. The token is as good as the login, so it travels
 * only inside messages: an address would put it into a proxy's log.
 */
#include <sodium.h>
#include <string.h>

#include "web_door.h"
#include "web_link.h"

static void set_away(struct web_link *self, bool is_away)
{
    self->link.doors->web->links_away += is_away - self->is_away;
    self->is_away = is_away;
}

static void open_anew(struct web_link *self)
{
    uint8_t random[WEB_LINK_TOKEN_BYTES / 2];
    randombytes_buf(random, sizeof random);
    sodium_bin2hex(self->token, sizeof self->token, random, sizeof random);
    map_put(&self->link.doors->web->links_by_token, self->token, WEB_LINK_TOKEN_BYTES, self);
    web_talk_welcome(self);
    web_link_flush(self);
    link_open(&self->link);
}

/* An empty terminal has no use for what the last one missed: the owner is to draw all again. */
static void skip_output(struct web_link *self)
{
    web_talk_confirm(self, self->confirmed + (int64_t)self->unconfirmed.length);
    self->link.terminal_changed = true;
}

/* The old socket may still look alive: a peer often knows of a cut long before we do. */
static void take_over(struct web_link *old, struct web_link *fresh)
{
    struct link_terminal terminal = old->link.terminal;
    terminal.columns = fresh->link.terminal.columns;
    terminal.rows = fresh->link.terminal.rows;
    memcpy(terminal.language, fresh->link.terminal.language, sizeof terminal.language);
    link_set_terminal(&fresh->link, &(struct link_terminal){0}); /* gives back a large window */
    link_set_terminal(&old->link, &terminal);

    /* It is still counted where it began, but is shown, and banned, where it is. */
    old->link.peer.address = fresh->link.peer.address;
    old->link.peer.address_text = fresh->link.peer.address_text;

    web_socket_free(web_link_swap_socket(old, web_link_swap_socket(fresh, NULL)));
    set_away(old, false);
    old->link.deadline_ms = LINK_NEVER;
    web_talk_welcome(old);
    if (old->unconfirmed.length > 0) {
        web_socket_send(old->socket, false, spool_front(&old->unconfirmed),
                        old->unconfirmed.length);
    }
    web_link_flush(old);
    link_loop_wake(&old->link);
}

void web_resume_greet(struct web_link *self)
{
    if (!self->hello.wants_to_resume) {
        open_anew(self);
        return;
    }
    struct web_link *old =
        map_get(&self->link.doors->web->links_by_token, self->hello.token, WEB_LINK_TOKEN_BYTES);
    bool is_there = old != NULL && old->link.state == LINK_OPEN;
    if (is_there && self->hello.seen < 0) {
        skip_output(old);
    } else if (!is_there || !web_talk_confirm(old, self->hello.seen)) {
        web_link_dismiss(self, WEB_SOCKET_NOTHING_TO_RESUME, LINK_END_CLOSED);
        return;
    }
    take_over(old, self);
    link_cut(&self->link, LINK_END_CLOSED);
}

bool web_resume_wait(struct web_link *self, int most_seconds)
{
    const struct doors *doors = self->link.doors;
    int seconds = int_min(most_seconds, doors->limits.resume_seconds);
    if (seconds == 0 || doors->web->links_away >= doors->limits.resumable) {
        return false;
    }
    web_socket_free(web_link_swap_socket(self, NULL));
    set_away(self, true);
    link_limit_deadline(&self->link, (int64_t)1000 * seconds);
    return true;
}

void web_resume_forget(struct web_link *self)
{
    set_away(self, false);
    if (self->token[0] != '\0') {
        map_remove(&self->link.doors->web->links_by_token, self->token, WEB_LINK_TOKEN_BYTES);
    }
}
