/* A request goes to the database twice: to find whom it names, and then to do its work. */
#include "roguehold/service/post.h"

#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

struct post_request {
    struct job job;
    struct players *players;
    const struct config *config;
    const struct chat *chat; /* for the loop alone */
    struct post_plea plea;   /* `answer` is NULL once cancelled */
    struct account asker, named;
    char text[CHAT_TEXT_BYTES];
    struct buffer lines;

    struct post_answer answer;
    struct chat_ignores ignores;
    int64_t report;
};

static struct post_request *request_of(struct job *job)
{
    return CONTAINER_OF(job, struct post_request, job);
}

static bool keep_tell(struct post_request *request, struct database *database)
{
    struct letter letter = {.sender = request->asker.id, .sender_name = request->asker.name};
    text_copy(letter.text, sizeof letter.text, request->text);
    return chat_store_add_letter(database, request->named.id, &letter,
                                 request->config->limits.kept_tells,
                                 request->config->limits.kept_tells_each);
}

static bool ignore(struct post_request *request, struct database *database)
{
    return chat_store_ignore(database, request->asker.id, request->named.id,
                             request->config->limits.ignores);
}

static bool unignore(struct post_request *request, struct database *database)
{
    return chat_store_unignore(database, request->asker.id, request->named.id);
}

static bool report(struct post_request *request, struct database *database)
{
    const struct chat_report made = {request->asker, request->named, request->text,
                                     buffer_string(&request->lines)};
    request->report = chat_store_add_report(database, &made, clock_unix(),
                                            request->config->limits.reports_per_day,
                                            request->config->limits.reports);
    return request->report != 0;
}

static void do_work(struct job *job, struct database *database)
{
    static bool (*const works[])(struct post_request *, struct database *) = {
        [POST_TELL] = keep_tell,
        [POST_IGNORE] = ignore,
        [POST_UNIGNORE] = unignore,
        [POST_REPORT] = report,
    };
    struct post_request *request = request_of(job);
    bool is_done = works[request->plea.purpose](request, database);
    request->answer.verdict = is_done ? POST_DONE : POST_REFUSED;
    request->ignores = chat_store_ignores(database, request->asker.id, NULL);
}

static void answer(struct job *job)
{
    struct post_request *request = request_of(job);
    if (job->failed) {
        request->answer.verdict = POST_FAILED;
    }
    if (request->plea.answer != NULL) {
        request->plea.answer(request->plea.context, &request->answer);
    }
    buffer_release(&request->lines);
    free(request);
}

/* Either of the two may have come or gone meanwhile. */
static void on_worked(struct job *job)
{
    struct post_request *request = request_of(job);
    bool is_done = !job->failed && request->answer.verdict == POST_DONE;
    struct player *asker = players_by_id(request->players, request->asker.id);
    if (is_done && asker != NULL) {
        asker->ignores = request->ignores;
    }
    if (is_done && request->plea.purpose == POST_TELL) {
        post_collect(request->players, request->named.id, NULL);
    } else if (is_done && request->plea.purpose == POST_REPORT) {
        log_warn("report id=%lld by=%s about=%s reason=%s", (long long)request->report,
                 request->asker.name.text, request->named.name.text, log_quote(request->text).text);
    }
    answer(job);
}

static void find_named(struct job *job, struct database *database)
{
    struct post_request *request = request_of(job);
    request->named = account_store_by_name(database, request->answer.name.text);
}

static void on_found(struct job *job)
{
    struct post_request *request = request_of(job);
    if (job->failed || request->named.id == 0 || request->named.id == request->asker.id) {
        request->answer.verdict = request->named.id == 0 ? POST_UNKNOWN : POST_ONESELF;
        answer(job);
        return;
    }
    request->answer.name = request->named.name;
    if (request->plea.purpose == POST_REPORT) {
        chat_transcribe(request->chat, request->asker.id, request->named.id, &request->lines);
    }
    request->job = (struct job){.work = do_work, .done = on_worked};
    store_write_now(request->players->store, job);
}

static void list_ignored(struct job *job, struct database *database)
{
    struct post_request *request = request_of(job);
    request->answer.ignored_count =
        chat_store_ignores(database, request->asker.id, request->answer.ignored).count;
}

struct post_request *post_ask(struct player *player, const struct chat *chat,
                              const struct post_plea *plea)
{
    struct post_request *request = memory_new(sizeof *request);
    request->job = plea->purpose == POST_LIST_IGNORED
                       ? (struct job){.work = list_ignored, .done = answer}
                       : (struct job){.work = find_named, .done = on_found};
    request->players = player->players;
    request->config = player->players->config;
    request->chat = chat;
    request->plea = *plea;
    request->asker = player->account;
    request->answer.purpose = plea->purpose;
    text_copy(request->answer.name.text, sizeof request->answer.name.text, plea->name);
    text_copy(request->text, sizeof request->text, plea->text);
    if (plea->purpose == POST_MAIL) {
        request->job = (struct job){.done = answer};
        post_collect(request->players, request->asker.id, &request->job);
    } else {
        store_read(request->players->store, &request->job);
    }
    return request;
}

void post_cancel(struct post_request *request)
{
    request->plea.answer = NULL;
}
