/*
 * A bot's run over SSH. A line is read only when the answer to the last one has gone, the database
 * is keeping up and the bot is within its rate. So one that sends ahead loses nothing, and one that
 * floods, or never reads, holds up only itself.
 */
#include <inttypes.h>
#include <stdlib.h>

#include "exec_bot.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "session/admin/moderation.h"

static void let_go(struct session *session)
{
    struct bot_task *self = exec_bot_task(session);
    self->is_over = true;
    timer_release(&self->idle_timer);
    if (self->run != NULL) {
        bot_runs_leave(self->run);
        self->run = NULL;
    }
}

static void finish(struct session *session, int status)
{
    let_go(session);
    exec_finish(session, status);
    session_wake(session);
}

void exec_bot_fail(struct session *session, const char *error, const char *detail)
{
    exec_print_json(session, reply_fatal(session->words, error, detail));
    finish(session, EXIT_FAILURE);
}

static void print_state(struct session *session, bool was_refused)
{
    struct bot_task *self = exec_bot_task(session);
    const struct run_state *state = &self->run->delve->state;
    const struct rules *rules = &state->content->rules;
    struct sight *sight = &session->hall->sight;
    perceive(rules, &state->run, sight);
    if (was_refused) {
        exec_print_json(session, reply_refusal(session->words, rules, sight, &self->events));
    } else if (sight->outcome == OUTCOME_LIVING) {
        exec_print_json(session, reply_state(rules, sight, &self->events));
    } else {
        exec_print_json(session, reply_end(rules, sight, &self->events, state->run.seed,
                                           self->run->score.rank));
        finish(session, EXIT_SUCCESS);
    }
}

static void add_warnings(struct greeting *greeting, unsigned news)
{
    static const struct {
        enum delve_news news;
        const char *name;
    } warnings[PROTOCOL_WARNINGS_MOST] = {
        {DELVE_REPAIRED, "repaired"},
        {DELVE_SET_BACK, "set_back"},
        {DELVE_RULES_CHANGED, "rules_changed"},
        {DELVE_UNREADABLE, "unreadable"},
    };
    for (int i = 0, count = 0; i < COUNT_OF(warnings); i++) {
        if (news & warnings[i].news) {
            greeting->warnings[count++] = warnings[i].name;
        }
    }
}

static void greet(struct session *session, struct bot_run *run)
{
    const struct config *config = session->hall->config;
    const struct run_state *state = &run->delve->state;
    struct greeting greeting = {
        .mode = &state->content->rules.modes[state->run.mode],
        .name = run->account.name.text,
        .code = session->code.text[0] != '\0' ? session->code.text : NULL,
        .run = state->id,
        .is_resumed = (run->news & DELVE_BEGUN) == 0,
        .lines_per_second = config->bots.lines_per_second,
        .idle_seconds = config->bots.idle_seconds,
    };
    add_warnings(&greeting, run->news);
    run->news = 0;
    exec_print_json(session, reply_hello(&greeting));
    link_mark_logged_in(session->link);
    link_read_ahead(session->link);
    log_info("bot name=%s run=%" PRId64 " address=%s", greeting.name, greeting.run,
             link_peer(session->link)->address_text.text);
}

/* The time is looked at only when the timer rings, so that a line costs no change to a timer. */
static void check_idleness(void *owner)
{
    struct session *session = owner;
    struct bot_task *self = exec_bot_task(session);
    int64_t allowed_ms = (int64_t)session->hall->config->bots.idle_seconds * 1000;
    int64_t left_ms = session->active_ms + allowed_ms - clock_ms();
    if (left_ms > 0 || self->run->busy || session->is_held) {
        timer_set(&self->idle_timer, left_ms > 0 ? left_ms : allowed_ms);
    } else {
        exec_bot_fail(session, "idle", "");
    }
}

static void on_settled(void *owner)
{
    struct session *session = owner;
    struct bot_task *self = exec_bot_task(session);
    if (self->run->delve == NULL || (self->run->news & DELVE_FAILED)) {
        exec_bot_fail(session, "storage", "");
        return;
    }
    if (self->run->account.password_hash[0] == '\0' && !session->hall->config->guests.bots) {
        exec_bot_fail(session, "no_account", catalog_say(session->words, "guests.bots", NULL).text);
        return;
    }
    if (!self->is_greeted) {
        self->is_greeted = true;
        greet(session, self->run);
        session->active_ms = clock_ms();
        check_idleness(session);
    }
    print_state(session, false);
}

/* The run lives on under its new owner, so this session must not be the one to let it go. */
static void on_displaced(void *owner)
{
    exec_bot_task(owner)->run = NULL;
    exec_bot_fail(owner, "displaced", "");
}

void exec_bot_join(struct session *session, int64_t account)
{
    static const struct bot_hooks hooks = {on_settled, on_displaced};
    struct bot_task *self = exec_bot_task(session);
    struct bot_runs *runs = &session->hall->realm->bot_runs;
    if (moderation_turns_away(session, account)) {
        return;
    }
    if (runs->count >= session->hall->config->bots.connections &&
        bot_runs_find(runs, account, self->mode) == NULL) {
        exec_bot_fail(session, "crowded", "");
        return;
    }
    self->run = bot_runs_join(runs, account, self->mode, &hooks, session);
    if (!self->run->busy) {
        on_settled(session);
    }
}

static struct rate line_rate(const struct session *session)
{
    const struct config *config = session->hall->config;
    return (struct rate){config->bots.lines_per_second, 1000, config->bots.line_burst};
}

/* The end of a run is told once it is stored. */
static void answer(struct session *session, struct bot_task *self, const struct request *request)
{
    session->active_ms = clock_ms();
    rate_spend(&self->meter, line_rate(session), session->active_ms, 1);
    self->events.count = 0;
    if (request->kind == REQUEST_FAULT) {
        exec_print_json(session, reply_fault(session->words, request));
        return;
    }
    bool is_done =
        request->kind == REQUEST_LOOK || bot_runs_act(self->run, request->action, &self->events);
    if (!self->run->busy) {
        print_state(session, !is_done);
    }
}

static bool is_ready(const struct session *session, const struct bot_task *self)
{
    return self->run != NULL && !self->run->busy && !exec_is_backed_up(session);
}

/* If the next line must wait, the session is sure to be woken. */
static bool may_take_line(struct session *session, const struct bot_task *self)
{
    if (!is_ready(session, self)) {
        return false;
    }
    if (store_health(session->hall->realm->store) != STORE_KEEPING_UP) {
        hall_hold(session->hall, session);
        return false;
    }
    int64_t wait_ms = rate_wait(&self->meter, line_rate(session), clock_ms());
    if (wait_ms > 0) {
        timer_set(&session->pace_timer, wait_ms);
    }
    return wait_ms == 0;
}

static size_t take_input(struct session *session, const uint8_t *bytes, size_t length)
{
    struct bot_task *self = exec_bot_task(session);
    struct share_work work;
    if (!may_take_line(session, self) || !time_share_begin_keys(session, &work)) {
        link_pause(session->link);
        return 0;
    }
    const uint8_t *cursor = bytes;
    struct request request;
    if (request_read(&self->reader, &cursor, bytes + length, &request)) {
        answer(session, self, &request);
    }
    time_share_end(session, work);
    return (size_t)(cursor - bytes);
}

static void go_on(struct session *session)
{
    struct bot_task *self = exec_bot_task(session);
    struct request request;
    if (!self->input_has_ended) {
        session_wake(session);
    } else if (is_ready(session, self) && request_flush(&self->reader, &request)) {
        answer(session, self, &request);
    } else if (is_ready(session, self)) {
        finish(session, EXIT_SUCCESS);
    }
}

static void end_input(struct session *session)
{
    exec_bot_task(session)->input_has_ended = true;
    go_on(session);
}

struct bot_task *exec_bot_begin(struct session *session)
{
    struct bot_task *self = memory_new(sizeof *self);
    self->task = (struct exec_task){go_on, take_input, end_input, let_go};
    self->idle_timer = timer_make(session->hall->base, check_idleness, session);
    exec_set_task(session, &self->task);
    return self;
}
