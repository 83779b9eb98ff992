/* /players/NAME */
#include "roguehold/base/text.h"
#include "roguehold/view/scores/career_view.h"
#include "score_parts.h"

/* It leads to the page of that board on which the player stands. */
static void add_place(struct web_page *page, const struct career_mode *mode, enum board_span span)
{
    const struct career_place *place = &mode->places[span];
    struct board_choice choice = {.span = span, .only_bests = true};
    text_copy(choice.mode, sizeof choice.mode, mode->best.mode);
    struct html_url url = parts_url_with_run(parts_board_url(page, &choice), "from", place->run);
    html_open(&page->html, "td", CLASS(span == SPAN_ALL_TIME ? "number dim" : "number dim wide"));
    if (place->run != 0) {
        html_element(&page->html, "a", ATTRS({"href", url.text}),
                     parts_number(page, place->among_players).text);
    } else {
        html_text(&page->html, "-");
    }
    html_close(&page->html);
}

static void add_mode(struct web_page *page, const struct career_mode *mode)
{
    html_open(&page->html, "tr", NULL);
    html_element(&page->html, "td", NULL, board_mode_name(page->words, mode->best.mode).text);
    parts_cell(page, "number", mode->runs);
    parts_cell(page, mode->wins > 0 ? "number wide good" : "number wide", mode->wins);
    html_open(&page->html, "td", CLASS("number"));
    html_element(&page->html, "a", ATTRS({"href", parts_run_url(page, mode->best.run).text}),
                 parts_number(page, mode->best.statistics.treasure).text);
    html_close(&page->html);
    parts_cell(page, "number wide", mode->best.statistics.floor_reached);
    for (int span = 0; span < CAREER_SPANS; span++) {
        add_place(page, mode, (enum board_span)span);
    }
    html_close(&page->html);
}

static void add_modes(struct web_page *page, const struct career *career)
{
    static const char *const headings[][2] = {
        {NULL, "mode"},           {"number", "runs"},       {"number wide", "wins"},
        {"number", "best"},       {"number wide", "floor"}, {"number", "all"},
        {"number wide", "month"}, {"number wide", "today"},
    };
    web_page_say(page, "h2", NULL, "site.by_mode", NULL);
    parts_open_table(page);
    for (int i = 0; i < COUNT_OF(headings); i++) {
        parts_heading(page, headings[i][0], html_format("career.column.%s", headings[i][1]).text);
    }
    parts_open_body(page);
    for (int i = 0; i < career->mode_count; i++) {
        add_mode(page, &career->modes[i]);
    }
    parts_close_table(page);
}

static void add_totals(struct web_page *page, const struct career *career)
{
    web_page_say(page, "h2", NULL, "career.totals", NULL);
    html_open(&page->html, "dl", CLASS("figures fives"));
    parts_figure(page, catalog_say(page->words, "career.column.runs", NULL).text,
                 career->fates.runs);
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        if (career_is_summed(i)) {
            parts_figure(page, board_statistic(page->words, i).text, career->totals[i]);
        }
    }
    html_close(&page->html);
}

static void add_run(struct web_page *page, const struct score *score)
{
    html_open(&page->html, "tr", NULL);
    html_open(&page->html, "td", CLASS("who"));
    html_element(&page->html, "a",
                 ATTRS({"class", "name"}, {"href", parts_run_url(page, score->run).text}),
                 board_mode_name(page->words, score->mode).text);
    parts_mark(page, score->verdict);
    html_close(&page->html);
    parts_cell(page, "number gold", score->statistics.treasure);
    parts_cell(page, "number", score->statistics.floor_reached);
    parts_fate_cell(page, score);
    html_element(&page->html, "td", CLASS("number wide dim"), board_date(score->ended_at).text);
    html_close(&page->html);
}

static void add_recent(struct web_page *page, const struct career *career)
{
    web_page_say(page, "h2", NULL, "career.recent", NULL);
    parts_open_table(page);
    parts_heading(page, NULL, "career.column.mode");
    parts_heading(page, "number", "board.column.treasure");
    parts_heading(page, "number", "board.column.floor");
    parts_heading(page, "fate", "board.column.fate");
    parts_heading(page, "number wide", "career.column.date");
    parts_open_body(page);
    for (int i = 0; i < career->recent_count; i++) {
        add_run(page, &career->recent[i]);
    }
    parts_close_table(page);
}

void career_page_write(struct web_page *page, const struct career *career)
{
    web_page_begin(page, career->name.text);
    html_element(&page->html, "h1", CLASS("hero"), career->name.text);
    html_open(&page->html, "p", CLASS("lead"));
    html_text(&page->html, career_words_who(page->words, career).text);
    html_void(&page->html, "br", NULL);
    html_text(&page->html, career_words_runs(page->words, &career->fates).text);
    html_close(&page->html);
    if (career->mode_count > 0) {
        add_modes(page, career);
    }
    if (career->fates.runs > 0) {
        parts_fates(page, &career->fates);
        add_totals(page, career);
        add_recent(page, career);
    }
}
