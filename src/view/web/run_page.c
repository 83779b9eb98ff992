/* /runs/RUN */
#include <inttypes.h>

#include "roguehold/base/text.h"
#include "score_parts.h"

enum {
    STAYS_LISTED = 100 /* the summary has them all */
};

static void add_head(struct web_page *page, const struct score *score)
{
    struct html *html = &page->html;
    struct phrase title =
        catalog_say(page->words, "site.run.title",
                    ARGS(ARG_NUMBER("run", score->run), ARG_TEXT("name", score->name.text)));
    web_page_begin(page, title.text);
    web_page_say(page, "p", CLASS("over"), "site.run.over",
                 ARGS(ARG_NUMBER("run", score->run),
                      ARG_TEXT("mode", board_mode_name(page->words, score->mode).text),
                      ARG_TEXT("date", board_date(score->ended_at).text)));
    html_open(html, "h1", NULL);
    parts_name(page, score);
    html_text(html, ": ");
    html_element(html, "span", CLASS(score->outcome == OUTCOME_WON ? "good" : NULL),
                 board_fate(page->words, score).text);
    html_close(html);
    html_open(html, "p", CLASS("lead verdict"));
    parts_mark(page, score->verdict);
    html_text(
        html,
        catalog_say_in(page->words, "verdict.about", verdict_names[score->verdict], NULL).text);
    html_close(html);
}

/* A daily's rank is that of its own day, whose board is out of reach once the day is long past. */
static void add_rank(struct web_page *page, const struct score *score)
{
    struct board_choice choice = {.season = score->season};
    text_copy(choice.mode, sizeof choice.mode, score->mode);
    struct html_url url = parts_url_with_run(parts_board_url(page, &choice), "from", score->run);
    bool is_linked = score->rank != 0 && score->closes_at == 0;
    web_page_say(page, is_linked ? "a" : "span", ATTRS({"href", is_linked ? url.text : NULL}),
                 score->rank == 0 ? "site.run.unranked"
                 : is_linked      ? "site.run.rank"
                                  : "site.run.day_rank",
                 ARGS(ARG_TEXT("rank", parts_number(page, score->rank).text)));
}

static void add_file(struct web_page *page, const struct record *record, const char *type)
{
    struct html_value name = html_format("%" PRId64 ".%s", record->score.run, type);
    web_page_say(page, "a", ATTRS({"href", web_page_url(page, "/runs/", name.text).text}),
                 html_format("site.run.%s", type).text, NULL);
}

static void add_links(struct web_page *page, const struct record *record)
{
    html_open(&page->html, "nav", CLASS("tabs links"));
    add_rank(page, &record->score);
    if (record->replay != REPLAY_SEALED && record->replay != REPLAY_PENDING) {
        add_file(page, record, "txt");
    }
    if (record->replay == REPLAY_READY) {
        add_file(page, record, "cast");
    }
    html_close(&page->html);
}

static void add_stay(struct web_page *page, const struct stay *stay)
{
    html_open(&page->html, "tr", NULL);
    parts_cell(page, "number", stay->floor);
    parts_cell(page, "number", stay->turns);
    parts_cell(page, "number gold", stay->treasure);
    parts_cell(page, "number wide", stay->monsters_slain);
    html_element(&page->html, "td", CLASS(stay->health == 0 ? "number bad" : "number"),
                 html_format("%d/%d", stay->health, stay->max_health).text);
    html_close(&page->html);
}

static void add_descent(struct web_page *page, const struct record *record)
{
    html_open(&page->html, "section", CLASS("card descent"));
    web_page_say(page, "h2", NULL, "site.run.descent", NULL);
    charts_descent(page, record);
    html_close(&page->html);
    web_page_say(page, "h2", NULL, "site.run.stays", NULL);
    parts_open_table(page);
    parts_heading(page, "number", "board.column.floor");
    parts_heading(page, "number", "board.column.turns");
    parts_heading(page, "number", "board.column.treasure");
    parts_heading(page, "number wide", "site.run.slain");
    parts_heading(page, "number", "site.run.health");
    parts_open_body(page);
    for (int i = int_max(0, record->stay_count - STAYS_LISTED); i < record->stay_count; i++) {
        add_stay(page, &record->stays[i]);
    }
    parts_close_table(page);
}

static void add_notes(struct web_page *page, const struct record *record)
{
    html_open(&page->html, "p", CLASS("notes dim"));
    html_text(&page->html,
              catalog_say_in(page->words, "replay.state", replay_state_names[record->replay],
                             ARGS(ARG_NUMBER("run", record->score.run)))
                  .text);
    if (record->replay != REPLAY_SEALED) {
        html_void(&page->html, "br", NULL);
        html_text(&page->html,
                  catalog_say(page->words, "site.run.seed",
                              ARGS(ARG_TEXT("seed", html_format("%" PRIu64, record->seed).text)))
                      .text);
    }
    html_close(&page->html);
}

void run_page_write(struct web_page *page, const struct record *record)
{
    add_head(page, &record->score);
    add_links(page, record);
    html_open(&page->html, "dl", CLASS("figures fives"));
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        parts_figure(page, board_statistic(page->words, i).text,
                     statistics_get(&record->score.statistics, i));
    }
    html_close(&page->html);
    add_notes(page, record);
    if (record->stay_count > 0) {
        add_descent(page, record);
    }
}
