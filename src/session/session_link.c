/* A session from the opening of its link to the closing: the handlers and the goodbye. */
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/net/doors_figures.h"
#include "session.h"
#include "session/admin/admin_desk.h"
#include "session/admin/moderation.h"
#include "session/exec/exec.h"
#include "session/lines/lines.h"

static void note_if_turned_away(const struct session *session, const char *reason)
{
    bool is_slow = strcmp(reason, "slow_login") == 0;
    if (is_slow || strcmp(reason, "too_many_tries") == 0) {
        doors_note_refusal(session->hall->doors, link_peer(session->link),
                           is_slow ? DOORS_TOO_SLOW : DOORS_TOO_MANY_TRIES);
    }
}

static void let_go(struct session *session, const char *reason)
{
    if (session->is_welcomed && session->player != NULL) {
        log_info("logout name=%s reason=%s", session->player->account.name.text, reason);
    }
    note_if_turned_away(session, reason);
    session->is_ended = true;
    session_log_out(session);
    exec_cancel(session);
    hall_remove(session->hall, session);
    struct timer *timers[] = {
        &session->escape_timer,   &session->pace_timer,           &session->deadline.timer,
        &session->frame_timer,    &session->wait_timer,           &session->pointer.timer,
        &session->animator.timer, &session->animator.marks_timer, &session->autopilot.timer};
    for (int i = 0; i < COUNT_OF(timers); i++) {
        timer_release(timers[i]);
    }
}

static void add_line(struct session *session, struct buffer *out, struct phrase phrase)
{
    if (session->lines != NULL) {
        prose_add(lines_prose(session), TONE_PLAIN, phrase.text);
        return;
    }
    char plain[sizeof phrase.text];
    text_clean(plain, sizeof plain, phrase.text);
    buffer_add_format(out, "%s\r\n", plain);
}

static void say_goodbye(struct session *session, const struct phrase *why)
{
    struct buffer *out = &session->hall->output;
    buffer_clear(out);
    if (session->lines == NULL) {
        screen_leave(&session->screen, out);
    }
    add_line(session, out, *why);
    if (session->player != NULL) {
        const char *promise = session->hall->is_paused ? "goodbye.unsaved" : "goodbye.saved";
        add_line(session, out, catalog_say(session->words, promise, NULL));
    }
    if (session->player != NULL && session->code.text[0] != '\0') {
        add_line(session, out,
                 catalog_say(session->words, "goodbye.code",
                             ARGS(ARG_TEXT("code", session->code.text))));
    }
    if (session->lines != NULL) {
        lines_finish(session, out);
    }
    link_write(session->link, out->bytes, out->length);
}

void session_end_saying(struct session *session, const char *reason, struct phrase why)
{
    if (session->is_ended) {
        return;
    }
    int status = session->exec != NULL ? exec_status(session) : EXIT_SUCCESS;
    if (session->exec == NULL) {
        say_goodbye(session, &why);
    }
    let_go(session, reason);
    link_close(session->link, status);
}

void session_end(struct session *session, const char *reason)
{
    session_end_saying(session, reason, catalog_say_in(session->words, "goodbye", reason, NULL));
}

static void on_frame_time(void *owner)
{
    frame_send(owner);
}

static struct session *session_new(struct hall *hall, struct link *link)
{
    struct session *session = memory_new(sizeof *session);
    session->hall = hall;
    session->link = link;
    session->words = hall->looks->usual_language;
    session->escape_timer = timer_make(hall->base, input_flush_escape, session);
    session->pace_timer = timer_make(hall->base, input_resume, session);
    session->deadline.timer = timer_make(hall->base, deadline_ring, session);
    session->frame_timer = timer_make(hall->base, on_frame_time, session);
    session->wait_timer = timer_make(hall->base, frame_show_wait, session);
    session->pointer.timer = timer_make(hall->base, town_mouse_ring, session);
    session->animator.timer = timer_make(hall->base, animation_ring, session);
    session->animator.marks_timer = timer_make(hall->base, animation_end_marks, session);
    session->autopilot.timer = timer_make(hall->base, autopilot_ring, session);
    session->bulletins_read = hall->desk->bulletins.posted;
    hall_add(hall, session);
    return session;
}

static void *on_opened(void *context, struct link *link)
{
    struct session *session = session_new(context, link);
    const struct link_peer *peer = link_peer(link);
    frame_adapt(session);
    if (peer->has_command) {
        exec_start(session);
        return session;
    }
    lines_follow_link(session, true);
    if (moderation_turns_away(session, peer->account)) {
        return session;
    }
    deadline_restart(session);
    if (peer->account != 0) {
        login_as(session, peer->account);
    }
    frame_send(session);
    return session;
}

static void on_input_ended(void *owner)
{
    struct session *session = owner;
    if (session->lines != NULL) {
        lines_end_input(session);
    } else if (session->exec == NULL) {
        session_end(session, "quit");
    } else {
        exec_end_input(session);
    }
}

/* A terminal that changed size has rearranged its contents, even if it has since changed back. */
static void on_terminal_changed(void *owner)
{
    struct session *session = owner;
    frame_adapt(session);
    if (session->exec == NULL) {
        lines_follow_link(session, false);
    }
    screen_forget(&session->screen);
    frame_send(session);
}

static void on_drained(void *owner)
{
    struct session *session = owner;
    if (session->exec != NULL) {
        exec_go_on(session);
    } else if (session->frame_is_owed) {
        frame_send(session);
    }
}

static void on_closed(void *owner, enum link_end end)
{
    struct session *session = owner;
    if (!session->is_ended) {
        let_go(session, link_end_name(end));
    }
    input_release(session);
    lines_release(session);
    screen_release(&session->screen);
    free(session->notice);
    free(session);
}

const struct link_handlers session_link_handlers = {
    .opened = on_opened,
    .input = input_take,
    .input_ended = on_input_ended,
    .terminal_changed = on_terminal_changed,
    .drained = on_drained,
    .closed = on_closed,
};
