#include "site_health.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/replays/verification.h"
#include "roguehold/net/doors_figures.h"
#include "session/admin/bulletins.h"
#include "session/metrics.h"

struct scrape {
    struct job job;
    struct hall *hall;
    struct web_request *request;
    struct metrics_survey survey;
};

void site_health_check(const struct site_call *call)
{
    const struct hall *hall = call->hall;
    bool is_stopping = hall->is_stopping || bulletins_are_counting_down(hall);
    const char *trouble = is_stopping ? "stopping\n" : hall->is_paused ? "paused\n" : NULL;
    const char *word = trouble != NULL ? trouble : "ok\n";
    web_answer(call->request, trouble != NULL ? WEB_UNAVAILABLE : WEB_OK, WEB_TEXT, word,
               strlen(word));
}

static bool is_among(struct address address, const char *list)
{
    struct address_ranges ranges;
    struct fault fault;
    return address_parse_ranges(&ranges, list, &fault) && address_in_ranges(address, &ranges);
}

static bool may_scrape(const struct site_call *call)
{
    struct address address = web_peer(call->request)->address;
    return !web_is_relayed_by_stranger(call->request) &&
           (is_among(address, "127.0.0.0/8, ::1") ||
            is_among(address, call->hall->config->metrics.allow_from));
}

static void survey(struct job *job, struct database *database)
{
    CONTAINER_OF(job, struct scrape, job)->survey =
        (struct metrics_survey){process_usage(), verification_count_waiting(database)};
}

static void on_surveyed(struct job *job)
{
    struct scrape *scrape = CONTAINER_OF(job, struct scrape, job);
    if (job->failed) {
        scrape->survey.unverified_runs = -1;
    }
    if (!job->is_cancelled) {
        struct prometheus out = {0};
        metrics_write(&out, scrape->hall, &scrape->survey);
        web_answer(scrape->request, WEB_OK, PROMETHEUS_TYPE, out.text.bytes, out.text.length);
        buffer_release(&out.text);
    }
    free(scrape);
}

static void on_gone(void *context)
{
    struct scrape *scrape = context;
    job_cancel(&scrape->job);
}

void site_health_metrics(const struct site_call *call)
{
    struct hall *hall = call->hall;
    if (!may_scrape(call)) {
        doors_note_refusal(hall->doors, web_peer(call->request), DOORS_NOT_ALLOWED);
        site_fail(call, WEB_FORBIDDEN, "door.not_allowed", NULL);
        return;
    }
    lag_probe(&hall->counters.lag, clock_us());
    struct scrape *scrape = memory_new(sizeof *scrape);
    scrape->job = (struct job){.work = survey, .done = on_surveyed};
    scrape->hall = hall;
    scrape->request = call->request;
    web_wait(call->request, on_gone, scrape);
    records_read(hall->realm->records, &scrape->job);
}
