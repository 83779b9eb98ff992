/* /top */
#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/scores/career_view.h"
#include "score_parts.h"

enum {
    SEASONS_SHOWN = 3, /* on each side of the one that is open */
    PODIUM = 3,
};

/* The headings of the statistics view, under "board.column"; one for each statistic but the turns.
 */
static const char *const statistic_columns[] = {"treasure", "floor", "slain", "food",  "elixirs",
                                                "scrolls",  "dealt", "taken", "walked"};

static struct html_url url_of(const struct web_page *page, const struct board *board)
{
    return html_url_with(parts_board_url(page, &board->choice), "stats",
                         board->shows_statistics ? "1" : NULL);
}

static void add_tab(struct web_page *page, const struct board *to, bool is_current,
                    struct phrase label)
{
    html_element(
        &page->html, "a",
        ATTRS({"href", url_of(page, to).text}, {"aria-current", is_current ? "true" : NULL}),
        label.text);
}

static struct phrase tab_label(const struct web_page *page, const char *id)
{
    return catalog_say_in(page->words, "board.tab", id, NULL);
}

static void add_modes(struct web_page *page, const struct board *board, const struct rules *rules)
{
    html_open(&page->html, "nav", CLASS("tabs"));
    for (int i = 0; i < rules->mode_count; i++) {
        const struct mode *mode = &rules->modes[(rules->default_mode + i) % rules->mode_count];
        struct board to = *board;
        if (!bot_mode_is(board->choice.mode) || !bot_mode_of(mode, to.choice.mode)) {
            text_copy(to.choice.mode, sizeof to.choice.mode, mode->id);
        }
        if (mode->daily != board->is_daily) {
            to.choice.span = mode->daily && to.choice.season == 0 ? SPAN_TODAY : SPAN_ALL_TIME;
        }
        add_tab(page, &to, strcmp(mode->id, bot_mode_plain(board->choice.mode)) == 0,
                board_mode_name(page->words, mode->id));
    }
    html_close(&page->html);
}

static void add_spans(struct web_page *page, const struct board *board)
{
    html_open(&page->html, "nav", CLASS("switch"));
    for (int span = 0; span < SPAN_COUNT; span++) {
        struct board to = *board;
        to.choice.span = (enum board_span)span;
        add_tab(page, &to, to.choice.span == board->choice.span,
                tab_label(page, board_span_names[span]));
    }
    html_close(&page->html);
}

/* Two tabs: the board as it is, and `other`. `is_second` says which of the two it is now. */
static void add_pair(struct web_page *page, const struct board *board, const struct board *other,
                     bool is_second, const char *const ids[2])
{
    html_open(&page->html, "nav", CLASS("switch"));
    add_tab(page, is_second ? other : board, !is_second, tab_label(page, ids[0]));
    add_tab(page, is_second ? board : other, is_second, tab_label(page, ids[1]));
    html_close(&page->html);
}

static void add_bots(struct web_page *page, const struct board *board, const struct rules *rules)
{
    int index = rules_find_mode(rules, bot_mode_plain(board->choice.mode));
    if (index == RULES_NONE) {
        return; /* a reload took the mode away while the page was read */
    }
    const struct mode *mode = &rules->modes[index];
    bool of_bots = bot_mode_is(board->choice.mode);
    struct board other = *board;
    text_copy(other.choice.mode, sizeof other.choice.mode, mode->id);
    if (of_bots || bot_mode_of(mode, other.choice.mode)) {
        add_pair(page, board, &other, of_bots, (const char *[]){"people", "bots"});
    }
}

static void add_seasons(struct web_page *page, const struct board *board)
{
    int last = board->page->seasons;
    int open = board->choice.season != 0 ? board->choice.season : last;
    html_open(&page->html, "nav", CLASS("switch"));
    for (int season = last; season > 0; season--) {
        struct board to = *board;
        to.choice.season = season < last ? season : 0;
        to.choice.span = SPAN_ALL_TIME;
        if (season == last || (season >= open - SEASONS_SHOWN && season <= open + SEASONS_SHOWN)) {
            add_tab(page, &to, season == open,
                    catalog_say(page->words, "site.season", ARGS(ARG_NUMBER("season", season))));
        }
    }
    html_close(&page->html);
}

static void add_switches(struct web_page *page, const struct board *board,
                         const struct rules *rules)
{
    html_open(&page->html, "div", CLASS("switches"));
    add_spans(page, board);
    struct board other = *board;
    other.choice.only_bests = !board->choice.only_bests;
    add_pair(page, board, &other, board->choice.only_bests, (const char *[]){"runs", "bests"});
    add_bots(page, board, rules);
    other = *board;
    other.shows_statistics = !board->shows_statistics;
    add_pair(page, board, &other, board->shows_statistics, (const char *[]){"fates", "statistics"});
    if (board->page->seasons > 1) {
        add_seasons(page, board);
    }
    html_close(&page->html);
}

static void add_headings(struct web_page *page, bool statistics)
{
    parts_heading(page, "number", "site.rank");
    parts_heading(page, NULL, "board.column.name");
    for (int i = 0; i < (statistics ? COUNT_OF(statistic_columns) : 2); i++) {
        if (i < 2) {
            parts_heading(page, "number",
                          html_format("board.column.%s", statistic_columns[i]).text);
        } else {
            html_element(&page->html, "th", ATTRS({"class", "number long"}, {"scope", "col"}),
                         board_statistic(page->words, i).text);
        }
    }
    parts_heading(page, statistics ? "number" : "number wide", "board.column.turns");
    if (!statistics) {
        parts_heading(page, "fate", "board.column.fate");
        parts_heading(page, "number wide", "career.column.date");
    }
}

static void add_row(struct web_page *page, const struct score *score, bool statistics,
                    bool is_marked)
{
    struct html *html = &page->html;
    html_open(html, "tr", CLASS(is_marked ? "marked" : NULL));
    html_open(html, "td", CLASS("number"));
    html_element(
        html, "a",
        ATTRS({"class",
               html_format("rank place%d", score->rank <= PODIUM ? (int)score->rank : 0).text},
              {"href", parts_run_url(page, score->run).text}),
        parts_number(page, score->rank).text);
    html_close(html);
    html_open(html, "td", CLASS("who"));
    parts_name(page, score);
    parts_mark(page, score->verdict);
    html_close(html);
    for (int i = 0; i < (statistics ? COUNT_OF(statistic_columns) : 2); i++) {
        parts_cell(page, i == 0 ? "number gold" : "number", statistics_get(&score->statistics, i));
    }
    parts_cell(page, statistics ? "number" : "number wide", score->statistics.turns);
    if (!statistics) {
        parts_fate_cell(page, score);
        html_element(html, "td", CLASS("number wide dim"), board_date(score->ended_at).text);
    }
    html_close(html);
}

static void add_turn(struct web_page *page, const struct board *board, const char *way, int64_t run)
{
    struct html_url url = parts_url_with_run(url_of(page, board), way, run);
    web_page_say(page, run != 0 ? "a" : "span",
                 ATTRS({"class", way}, {"href", run != 0 ? url.text : NULL}),
                 html_format("site.turn.%s", way).text, NULL);
}

static void add_pager(struct web_page *page, const struct board *board)
{
    const struct score_page *scores = board->page;
    int64_t last = scores->skipped + scores->count;
    html_open(&page->html, "nav", CLASS("pager"));
    add_turn(page, board, "before", scores->skipped > 0 ? scores->rows[0].run : 0);
    web_page_say(page, "span", NULL, "page.range",
                 ARGS(ARG_NUMBER("first", scores->skipped + 1), ARG_NUMBER("last", last),
                      ARG_NUMBER("total", scores->total)));
    add_turn(page, board, "after", last < scores->total ? scores->rows[scores->count - 1].run : 0);
    html_close(&page->html);
}

static void add_scores(struct web_page *page, const struct board *board, int64_t marked)
{
    html_open(&page->html, "div", CLASS(board->shows_statistics ? "dense" : NULL));
    parts_open_table(page);
    add_headings(page, board->shows_statistics);
    parts_open_body(page);
    for (int i = 0; i < board->page->count; i++) {
        const struct score *score = &board->page->rows[i];
        add_row(page, score, board->shows_statistics, score->run == marked);
    }
    parts_close_table(page);
    html_close(&page->html);
    add_pager(page, board);
}

static void add_emptiness(struct web_page *page, const struct board *board)
{
    bool is_past_the_end = board->page->total > 0;
    html_open(&page->html, "div", CLASS("card empty"));
    html_element(&page->html, "p", NULL,
                 is_past_the_end ? catalog_say(page->words, "site.past_the_end", NULL).text
                                 : board_empty_line(board, page->words).text);
    struct html_url to = is_past_the_end ? url_of(page, board) : web_page_url(page, "/", NULL);
    web_page_say(page, "a", ATTRS({"class", "button"}, {"href", to.text}),
                 is_past_the_end ? "site.to_the_top" : "web.menu.play", NULL);
    html_close(&page->html);
}

static void add_search(struct web_page *page)
{
    struct phrase label = catalog_say(page->words, "site.find.label", NULL);
    html_open(&page->html, "form",
              ATTRS({"class", "find"}, {"action", "/players/"}, {"role", "search"}));
    html_void(&page->html, "input",
              ATTRS({"name", "name"}, {"type", "search"}, {"required", ""},
                    {"autocapitalize", "off"}, {"placeholder", label.text},
                    {"aria-label", label.text}));
    if (page->language_is_chosen) {
        html_void(&page->html, "input",
                  ATTRS({"name", "lang"}, {"type", "hidden"}, {"value", page->words->code}));
    }
    web_page_say(page, "button", NULL, "site.find.button", NULL);
    html_close(&page->html);
}

void top_page_write(struct web_page *page, const struct board *board, const struct fates *fates,
                    const struct rules *rules, int64_t marked)
{
    struct phrase title = board_title(board, page->words);
    web_page_begin(page, title.text);
    html_element(&page->html, "h1", NULL, title.text);
    html_element(&page->html, "p", CLASS("lead"), career_words_runs(page->words, fates).text);
    html_open(&page->html, "div", CLASS("tools"));
    add_modes(page, board, rules);
    add_search(page);
    html_close(&page->html);
    add_switches(page, board, rules);
    if (board->page->count > 0) {
        add_scores(page, board, marked);
    } else {
        add_emptiness(page, board);
    }
    parts_fates(page, fates);
}
