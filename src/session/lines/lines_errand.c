/* What goes on between one line and the next: an errand's steps, and a line that had to wait. */
#include "lines.h"
#include "roguehold/base/clock.h"
#include "session/commands/commands.h"

void lines_errand_start(struct session *session, struct errand errand)
{
    session->lines->errand = errand;
    session->lines->errand.whereabouts = session->player->whereabouts;
}

void lines_errand_cancel(struct session *session)
{
    if (session->lines != NULL && session->lines->errand.go_on != NULL) {
        session->lines->errand = (struct errand){0};
        if (session->player != NULL) {
            world_halt(&session->player->presence);
        }
    }
}

bool lines_is_engaged(const struct session *session)
{
    return session_is_waiting(session) || session->autopilot.is_on ||
           session->lines->errand.go_on != NULL;
}

static void take_step(struct session *session)
{
    struct errand *errand = &session->lines->errand;
    bool is_overtaken = session->player == NULL ||
                        session->player->whereabouts != errand->whereabouts ||
                        session->panel != NULL || session->hall->is_paused;
    errand->waits = false;
    if (is_overtaken || !errand->go_on(session, errand)) {
        lines_errand_cancel(session);
    }
}

static bool has_work(const struct session *session)
{
    const struct lines *lines = session->lines;
    if (session_is_waiting(session) || session->autopilot.is_on) {
        return false;
    }
    bool all_is_read = lines->input_has_ended && session->typed_ahead == NULL;
    return lines->errand.go_on != NULL ||
           (!lines->owes_answer && (lines->line_is_held || all_is_read));
}

void lines_errand_wake(struct session *session)
{
    struct lines *lines = session->lines;
    if (lines != NULL && has_work(session)) {
        timer_ensure(&lines->timer, lines->errand.waits ? session->hall->config->town.tick_ms : 0);
    }
}

static void work(struct session *session)
{
    const struct lines *lines = session->lines;
    if (lines->errand.go_on != NULL) {
        take_step(session);
    } else if (lines->line_is_held || lines->typed.text[0] != '\0') {
        lines_submit(session);
    } else {
        session_end(session, session->player != NULL ? "quit" : "left");
    }
}

void lines_errand_ring(void *owner)
{
    struct session *session = owner;
    struct share_work share;
    if (session->is_ended || !has_work(session)) {
        return;
    }
    int64_t wait_ms = session->lines->errand.go_on == NULL ? commands_wait_ms(session) : 0;
    if (wait_ms > 0) {
        timer_set(&session->lines->timer, wait_ms);
        return;
    }
    if (!input_may_act(session, clock_ms()) || !time_share_begin_keys(session, &share)) {
        return; /* until session_wake() */
    }
    work(session);
    time_share_end(session, share);
    frame_send(session);
}
