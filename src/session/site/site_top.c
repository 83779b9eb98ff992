/* /top and /api/top */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/scores/score_json.h"
#include "roguehold/view/web/score_pages.h"
#include "session/commands/commands.h"
#include "session/panels/boards.h"
#include "site_scores.h"

struct top_call {
    struct site_call call;
    struct board_wish wish;
    bool shows_statistics;
    int limit;
    enum score_turn turn;
    int64_t anchor;
    struct score_query query;
    struct scores_request *request;
};

static bool read_mode(struct top_call *self, const char *value)
{
    const struct rules *rules = &self->call.hall->content->rules;
    for (const struct mode *mode = rules->modes; mode < rules->modes + rules->mode_count; mode++) {
        if (strcasecmp(value, mode->id) == 0) {
            text_copy(self->wish.choice.mode, sizeof self->wish.choice.mode, mode->id);
            return true;
        }
    }
    return false;
}

static bool read_span(struct top_call *self, const char *value)
{
    for (int span = 0; span < SPAN_COUNT; span++) {
        if (strcasecmp(value, board_span_names[span]) == 0) {
            self->wish.choice.span = (enum board_span)span;
            self->wish.names_span = true;
        }
    }
    return self->wish.names_span;
}

static bool read_switch(const char *value, bool *is_on)
{
    *is_on = strcmp(value, "1") == 0 || strcasecmp(value, "true") == 0;
    return *is_on || strcmp(value, "0") == 0 || strcasecmp(value, "false") == 0;
}

static bool read_best(struct top_call *self, const char *value)
{
    return read_switch(value, &self->wish.choice.only_bests);
}

static bool read_bots(struct top_call *self, const char *value)
{
    return read_switch(value, &self->wish.of_bots);
}

static bool read_stats(struct top_call *self, const char *value)
{
    return read_switch(value, &self->shows_statistics);
}

static bool read_season(struct top_call *self, const char *value)
{
    return commands_read_number(value, 1, INT32_MAX, &self->wish.choice.season);
}

static bool read_limit(struct top_call *self, const char *value)
{
    return commands_read_number(value, 1, SCORE_PAGE_MOST, &self->limit);
}

static bool read_anchor(struct top_call *self, const char *value, enum score_turn turn)
{
    bool is_first = self->anchor == 0;
    self->turn = turn;
    self->anchor = record_parse_run(value);
    return is_first && self->anchor != 0;
}

static bool read_from(struct top_call *self, const char *value)
{
    return read_anchor(self, value, SCORES_FROM);
}

static bool read_after(struct top_call *self, const char *value)
{
    return read_anchor(self, value, SCORES_AFTER);
}

static bool read_before(struct top_call *self, const char *value)
{
    return read_anchor(self, value, SCORES_BEFORE);
}

/* Others are let be, since links gather them as they are passed round. */
static const struct parameter {
    const char *name;
    bool (*read)(struct top_call *self, const char *value);
    const char *advice; /* under "site.error.expected" */
} parameters[] = {
    {"mode", read_mode, "mode"},     {"span", read_span, "span"},
    {"best", read_best, "switch"},   {"bots", read_bots, "switch"},
    {"stats", read_stats, "switch"}, {"season", read_season, "season"},
    {"limit", read_limit, "limit"},  {"from", read_from, "anchor"},
    {"after", read_after, "anchor"}, {"before", read_before, "anchor"},
};

static void refuse(const struct site_call *call, const struct parameter *parameter,
                   const char *value)
{
    const struct rules *rules = &call->hall->content->rules;
    struct buffer modes = {0};
    for (int i = 0; i < rules->mode_count; i++) {
        buffer_add_format(&modes, "%s%s", i > 0 ? ", " : "", rules->modes[i].id);
    }
    struct name shown;
    text_clean(shown.text, sizeof shown.text, value);
    struct phrase advice = catalog_say_in(
        call->words, "site.error.expected", parameter->advice,
        ARGS(ARG_TEXT("modes", buffer_string(&modes)), ARG_NUMBER("most", SCORE_PAGE_MOST)));
    buffer_release(&modes);
    site_fail(call, WEB_BAD_REQUEST, "site.error.parameter",
              ARGS(ARG_TEXT("name", parameter->name), ARG_TEXT("value", shown.text),
                   ARG_TEXT("advice", advice.text)));
}

/* If they are not sound, it has answered. */
static bool read_parameters(struct top_call *self)
{
    for (const struct parameter *each = parameters; each < parameters + COUNT_OF(parameters);
         each++) {
        const char *value = web_parameter(self->call.request, each->name);
        if (value != NULL && value[0] != '\0' && !each->read(self, value)) {
            refuse(&self->call, each, value);
            return false;
        }
    }
    self->query = boards_query(self->call.hall, &self->wish);
    self->query.turn = self->turn;
    self->query.count = self->limit;
    if (self->wish.of_bots && !bot_mode_is(self->query.choice.mode)) {
        site_fail(&self->call, WEB_BAD_REQUEST, "board.no_bots", NULL);
        return false;
    }
    return true;
}

static void send_survey(const struct top_call *self, const struct survey *survey)
{
    const struct site_call *call = &self->call;
    if (call->route->form == SITE_JSON) {
        web_set_header(call->request, "X-Total-Count",
                       html_format("%lld", (long long)survey->page.total).text);
        site_send_json(call, score_json_page(&survey->page));
        return;
    }
    const struct board board = {
        .page = &survey->page,
        .choice = self->query.choice,
        .is_daily = boards_is_daily(call->hall, self->query.choice.mode),
        .shows_statistics = self->shows_statistics,
    };
    struct web_page page = site_page(call);
    top_page_write(&page, &board, &survey->fates, &call->hall->content->rules,
                   self->turn == SCORES_FROM ? self->anchor : 0);
    site_send_page(call, &page);
}

static void on_survey(void *context, const struct survey *survey)
{
    struct top_call *self = context;
    if (survey == NULL) {
        site_fail(&self->call, WEB_UNAVAILABLE, "web.error.unavailable", NULL);
    } else if (survey->lost_anchor) {
        site_fail(&self->call, WEB_NOT_FOUND, "site.error.no_run",
                  ARGS(ARG_NUMBER("run", self->anchor)));
    } else if (self->query.choice.season > survey->page.seasons) {
        site_fail(&self->call, WEB_NOT_FOUND, "board.no_season",
                  ARGS(ARG_NUMBER("seasons", survey->page.seasons)));
    } else {
        send_survey(self, survey);
    }
    free(self);
}

static void cancel(void *context)
{
    struct top_call *self = context;
    scores_cancel(self->request);
    free(self);
}

void site_top(const struct site_call *call)
{
    struct top_call *self = memory_new(sizeof *self);
    self->call = *call;
    self->limit = SCORE_PAGE_MOST;
    if (!read_parameters(self)) {
        free(self);
        return;
    }
    web_wait(call->request, cancel, self);
    self->request =
        scores_ask_survey(call->hall->realm->store, &self->query, self->anchor, on_survey, self);
}
