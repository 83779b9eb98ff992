/*
 * The way of a request:
 *
 *     log in, resume    find > line up > delay > check > recheck
 *     register          find > line up > hash > store
 *     confirm           find > line up > delay > check > recheck
 *     change password   find > line up > delay > check and hash > store
 *     find, list keys   find
 *     the others        store
 */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "account_refusals.h"
#include "hash_line.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

struct accounts {
    struct event_base *base;
    const struct config *config;
    struct players *players;
    struct pool *hashers;
    struct throttle throttle;
    struct hash_line line;
    bool registration_is_closed;
    struct account_refusals refusals;
};

struct home_job {
    struct job job;
    int64_t account;
    struct origin origin;
};

static void go_through(struct account_request *request);

static void leave_line(struct account_request *request)
{
    struct account_request *next = hash_line_leave(&request->accounts->line, request);
    if (next != NULL) {
        go_through(next);
    }
}

static void conclude(struct account_request *request, enum account_verdict verdict)
{
    leave_line(request);
    request->answer.verdict = verdict;
    account_refusals_note(&request->accounts->refusals, request);
    request->answer.account = verdict == ACCOUNT_GRANTED ? request->account.id : 0;
    if (!request->cancelled) {
        request->plea.answer(request->plea.context, &request->answer);
    }
    timer_release(&request->timer);
    free(request->answer.keys.list);
    sodium_memzero(request, sizeof *request);
    free(request);
}

static struct job *send_off(struct account_request *request,
                            void (*work)(struct job *, struct database *),
                            void (*done)(struct job *))
{
    request->is_with_worker = true;
    request->job = (struct job){.work = work, .done = done};
    return &request->job;
}

static struct account_request *take_back(struct job *job)
{
    struct account_request *request = CONTAINER_OF(job, struct account_request, job);
    request->is_with_worker = false;
    return request;
}

static void on_stored(struct job *job)
{
    struct account_request *request = take_back(job);
    enum account_verdict verdict = job->failed ? ACCOUNT_FAILED : request->answer.verdict;
    if (verdict == ACCOUNT_GRANTED) {
        players_update(request->accounts->players, &request->account);
    }
    if (verdict == ACCOUNT_GRANTED && request->plea.purpose == ACCOUNT_REGISTER) {
        log_info("registered name=%s address=%s", request->account.name.text,
                 request->plea.origin.caller);
    }
    conclude(request, verdict);
}

static void on_kept_up(struct job *job)
{
    static const char *const deeds[ACCOUNT_PURPOSE_COUNT] = {
        [ACCOUNT_CHANGE_PASSWORD] = "password changed",
        [ACCOUNT_ADD_KEY] = "ssh key added",
        [ACCOUNT_REMOVE_KEY] = "ssh key removed",
        [ACCOUNT_ERASE] = "account erased",
    };
    struct account_request *request = take_back(job);
    enum account_verdict verdict = job->failed ? ACCOUNT_FAILED : request->answer.verdict;
    if (verdict == ACCOUNT_GRANTED) {
        log_info("%s name=%s address=%s", deeds[request->plea.purpose], request->account.name.text,
                 request->plea.origin.caller);
    }
    conclude(request, verdict);
}

static void store(struct account_request *request)
{
    struct job *job = request->plea.purpose >= ACCOUNT_CHANGE_PASSWORD
                          ? send_off(request, account_upkeep_store, on_kept_up)
                          : send_off(request, account_work_store, on_stored);
    store_write_now(request->accounts->players->store, job);
}

static void on_hashed(struct job *job)
{
    struct account_request *request = take_back(job);
    if (job->failed || request->cancelled) {
        conclude(request, ACCOUNT_FAILED);
    } else {
        leave_line(request);
        store(request);
    }
}

/* Nothing new is queued for a database that cannot take it, so that memory stays bounded. */
static bool is_paused(const struct accounts *accounts)
{
    return store_health(accounts->players->store) == STORE_PAUSED;
}

static void write_home(struct job *job, struct database *database)
{
    const struct home_job *self = CONTAINER_OF(job, struct home_job, job);
    account_store_set_home(database, self->account, self->origin.address);
}

static void note_home(struct accounts *accounts, const struct account *account,
                      const struct origin *origin)
{
    if (strcmp(account->home_address, origin->address) != 0 && !is_paused(accounts)) {
        struct home_job *self = memory_new(sizeof *self);
        *self = (struct home_job){{.work = write_home, .done = job_free}, account->id, *origin};
        store_write(accounts->players->store, &self->job);
    }
}

static void on_rechecked(struct job *job)
{
    struct account_request *request = take_back(job);
    enum account_verdict verdict = job->failed ? ACCOUNT_FAILED : request->answer.verdict;
    if (verdict == ACCOUNT_GRANTED) {
        note_home(request->accounts, &request->account, &request->plea.origin);
    }
    conclude(request, verdict);
}

static void on_checked(struct job *job)
{
    struct account_request *request = take_back(job);
    struct accounts *accounts = request->accounts;
    const struct origin *origin = &request->plea.origin;
    if (request->answer.verdict == ACCOUNT_WRONG) {
        throttle_note_failure(&accounts->throttle, origin, request->account.id, clock_ms());
    }
    if (request->answer.verdict != ACCOUNT_GRANTED) {
        conclude(request, request->answer.verdict);
        return;
    }
    throttle_note_success(&accounts->throttle, origin, clock_ms());
    leave_line(request);
    if (request->plea.purpose == ACCOUNT_CHANGE_PASSWORD) {
        store(request);
    } else {
        store_read(accounts->players->store, send_off(request, account_work_recheck, on_rechecked));
    }
}

/* Rings after a try's delay, or with a refusal that accounts_ask() could not give itself. */
static void on_time(void *context)
{
    struct account_request *request = context;
    if (request->is_in_line) {
        pool_add(request->accounts->hashers, send_off(request, account_work_check, on_checked));
    } else {
        conclude(request, request->answer.verdict);
    }
}

static void go_through(struct account_request *request)
{
    struct accounts *accounts = request->accounts;
    if (request->plea.purpose == ACCOUNT_REGISTER) {
        pool_add(accounts->hashers, send_off(request, account_work_hash, on_hashed));
    } else {
        timer_set(&request->timer, throttle_delay_ms(&accounts->throttle, &request->plea.origin,
                                                     &request->account, clock_ms()));
    }
}

static void line_up(struct account_request *request)
{
    struct accounts *accounts = request->accounts;
    const struct config *config = accounts->config;
    const struct origin *origin = &request->plea.origin;
    struct hash_line *line = &accounts->line;
    bool is_through = hash_line_join(line, request, config->limits.hashes_per_address);
    struct account_request *crowded_out =
        line->length > config->limits.queued_hashes ? hash_line_least_deserving(line) : NULL;
    if (crowded_out == request) {
        conclude(request, ACCOUNT_CROWDED);
    } else if (request->plea.purpose == ACCOUNT_REGISTER &&
               !throttle_take_registration(&accounts->throttle, origin, clock_ms())) {
        conclude(request, ACCOUNT_TOO_MANY);
    } else {
        if (is_through) {
            go_through(request);
        }
        if (crowded_out != NULL) {
            conclude(crowded_out, ACCOUNT_CROWDED);
        }
    }
}

static void on_found(struct job *job)
{
    struct account_request *request = take_back(job);
    enum account_purpose purpose = request->plea.purpose;
    int64_t found = request->account.id;
    if (job->failed || request->cancelled) {
        conclude(request, ACCOUNT_FAILED);
    } else if (purpose == ACCOUNT_FIND_KEY || purpose == ACCOUNT_LIST_KEYS ||
               ((purpose == ACCOUNT_LOG_IN || purpose >= ACCOUNT_CONFIRM) && found == 0)) {
        conclude(request, found != 0 ? ACCOUNT_GRANTED : ACCOUNT_UNKNOWN);
    } else if (purpose == ACCOUNT_REGISTER && found != 0 && found != request->plea.account) {
        conclude(request, ACCOUNT_TAKEN);
    } else {
        line_up(request);
    }
}

static void refuse(struct account_request *request, enum account_verdict verdict)
{
    request->answer.verdict = verdict;
    timer_set(&request->timer, 0);
}

void accounts_close_registration(struct accounts *accounts, bool is_closed)
{
    accounts->registration_is_closed = is_closed;
}

bool accounts_take_registrations(const struct accounts *accounts)
{
    return accounts->config->accounts.registration && !accounts->registration_is_closed;
}

static void set_out(struct account_request *request)
{
    struct accounts *accounts = request->accounts;
    enum account_purpose purpose = request->plea.purpose;
    if ((purpose == ACCOUNT_NEW_GUEST && !accounts->config->accounts.guests) ||
        (purpose == ACCOUNT_REGISTER && !accounts_take_registrations(accounts))) {
        refuse(request, ACCOUNT_CLOSED);
    } else if (purpose >= ACCOUNT_NEW_GUEST && is_paused(accounts)) {
        refuse(request, ACCOUNT_PAUSED);
    } else if (purpose == ACCOUNT_NEW_GUEST &&
               !throttle_take_guest(&accounts->throttle, &request->plea.origin, clock_ms())) {
        refuse(request, ACCOUNT_TOO_MANY);
    } else if (purpose == ACCOUNT_NEW_GUEST || purpose == ACCOUNT_NEW_CODE ||
               purpose == ACCOUNT_LINK_KEY || purpose >= ACCOUNT_ADD_KEY) {
        store(request);
    } else {
        store_read(accounts->players->store, send_off(request, account_work_find, on_found));
    }
}

static const char *keep(char *copy, size_t size, const char *text)
{
    text_copy(copy, size, text != NULL ? text : "");
    return copy;
}

struct account_request *accounts_ask(struct accounts *accounts, const struct account_plea *plea)
{
    struct account_request *request = memory_new(sizeof *request);
    request->accounts = accounts;
    request->config = accounts->config;
    request->plea = *plea;
    request->plea.name = keep(request->name, sizeof request->name, plea->name);
    request->plea.secret = keep(request->secret, sizeof request->secret, plea->secret);
    request->plea.new_secret =
        keep(request->new_secret, sizeof request->new_secret, plea->new_secret);
    request->plea.fingerprint =
        keep(request->fingerprint, sizeof request->fingerprint, plea->fingerprint);
    request->answer = (struct account_answer){.purpose = plea->purpose, .verdict = ACCOUNT_FAILED};
    request->timer = timer_make(accounts->base, on_time, request);
    set_out(request);
    return request;
}

void accounts_cancel(struct account_request *request)
{
    request->cancelled = true;
    if (!request->is_with_worker) {
        conclude(request, ACCOUNT_FAILED);
    }
}

struct accounts *accounts_new(struct event_base *base, struct players *players,
                              const struct config *config)
{
    struct accounts *accounts = memory_new(sizeof *accounts);
    accounts->base = base;
    accounts->config = config;
    accounts->players = players;
    accounts->hashers =
        pool_new(base, &(struct pool_settings){"hasher", config->accounts.hash_workers, NULL,
                                               .yields = true});
    throttle_start(&accounts->throttle, config);
    hash_line_start(&accounts->line);
    return accounts;
}

struct accounts_figures accounts_figures(const struct accounts *accounts)
{
    struct accounts_figures figures = {.waiting_hashes = accounts->line.length};
    memcpy(figures.refusals, accounts->refusals.counts, sizeof figures.refusals);
    return figures;
}

bool accounts_are_idle(const struct accounts *accounts)
{
    return accounts->line.length == 0;
}

void accounts_free(struct accounts *accounts)
{
    pool_free(accounts->hashers);
    throttle_release(&accounts->throttle);
    hash_line_release(&accounts->line);
    free(accounts);
}
