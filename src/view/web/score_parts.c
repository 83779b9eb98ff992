#include "score_parts.h"

#include <inttypes.h>

#include "roguehold/domain/bot_mode.h"

struct html_value parts_number(const struct web_page *page, int64_t number)
{
    if (number < 1000) {
        return html_format("%" PRId64, number);
    }
    struct phrase gap = catalog_say(page->words, "site.thousands", NULL);
    struct html_value tail = {""};
    for (; number >= 1000; number /= 1000) {
        tail = html_format("%s%03d%s", gap.text, (int)(number % 1000), tail.text);
    }
    return html_format("%d%s", (int)number, tail.text);
}

struct html_url parts_board_url(const struct web_page *page, const struct board_choice *choice)
{
    struct html_url url = web_page_url(page, "/top", NULL);
    url = html_url_with(url, "mode", bot_mode_plain(choice->mode));
    url = html_url_with(url, "span", board_span_names[choice->span]);
    url = html_url_with(url, "best", choice->only_bests ? "1" : NULL);
    url = html_url_with(url, "bots", bot_mode_is(choice->mode) ? "1" : NULL);
    return html_url_with(url, "season",
                         choice->season != 0 ? html_format("%d", choice->season).text : NULL);
}

struct html_url parts_url_with_run(struct html_url url, const char *name, int64_t run)
{
    return html_url_with(url, name, html_format("%" PRId64, run).text);
}

struct html_url parts_run_url(const struct web_page *page, int64_t run)
{
    return web_page_url(page, "/runs/", html_format("%" PRId64, run).text);
}

void parts_name(struct web_page *page, const struct score *score)
{
    struct html_url url = web_page_url(page, "/players/", score->name.text);
    html_element(&page->html, score->account != 0 ? "a" : "span",
                 ATTRS({"class", "name"}, {"href", score->account != 0 ? url.text : NULL}),
                 score->name.text);
}

void parts_mark(struct web_page *page, enum verdict verdict)
{
    const char *id = verdict_names[verdict];
    html_element(&page->html, "span",
                 ATTRS({"class", html_format("mark %s", id).text}, {"role", "img"},
                       {"aria-label", catalog_say_in(page->words, "verdict", id, NULL).text},
                       {"title", catalog_say_in(page->words, "verdict.about", id, NULL).text}),
                 board_mark(verdict, true));
}

void parts_figure(struct web_page *page, const char *label, int64_t number)
{
    html_open(&page->html, "div", NULL);
    html_element(&page->html, "dt", NULL, label);
    html_element(&page->html, "dd", NULL, parts_number(page, number).text);
    html_close(&page->html);
}

void parts_open_table(struct web_page *page)
{
    html_open(&page->html, "div", ATTRS({"class", "table"}, {"tabindex", "0"}));
    html_open(&page->html, "table", NULL);
    html_open(&page->html, "thead", NULL);
    html_open(&page->html, "tr", NULL);
}

void parts_heading(struct web_page *page, const char *classes, const char *key)
{
    web_page_say(page, "th", ATTRS({"class", classes}, {"scope", "col"}), key, NULL);
}

void parts_open_body(struct web_page *page)
{
    html_close(&page->html);
    html_close(&page->html);
    html_open(&page->html, "tbody", NULL);
}

void parts_close_table(struct web_page *page)
{
    html_close(&page->html);
    html_close(&page->html);
    html_close(&page->html);
}

void parts_cell(struct web_page *page, const char *classes, int64_t number)
{
    html_element(&page->html, "td", CLASS(classes), parts_number(page, number).text);
}

void parts_fate_cell(struct web_page *page, const struct score *score)
{
    html_open(&page->html, "td", CLASS("fate"));
    html_element(&page->html, "a",
                 ATTRS({"class", score->outcome == OUTCOME_WON ? "good" : NULL},
                       {"href", parts_run_url(page, score->run).text}),
                 board_fate(page->words, score).text);
    html_close(&page->html);
}

static void add_killers(struct web_page *page, const struct fates *fates)
{
    html_open(&page->html, "ol", CLASS("killers"));
    for (int i = 0; i < fates->killer_count; i++) {
        html_open(&page->html, "li", NULL);
        html_element(&page->html, "span", NULL,
                     board_killer(page->words, fates->killers[i].id).text);
        html_element(&page->html, "span", CLASS("number"),
                     parts_number(page, fates->killers[i].count).text);
        charts_share(page, fates->killers[i].count, fates->killers[0].count);
        html_close(&page->html);
    }
    html_close(&page->html);
}

void parts_fates(struct web_page *page, const struct fates *fates)
{
    if (fates->runs == 0) {
        return;
    }
    html_open(&page->html, "div", CLASS("fates"));
    html_open(&page->html, "section", CLASS("card"));
    web_page_say(page, "h2", NULL, "career.depths", NULL);
    charts_depths(page, fates);
    html_close(&page->html);
    html_open(&page->html, "section", CLASS("card"));
    web_page_say(page, "h2", NULL, "career.killers", NULL);
    if (fates->killer_count > 0) {
        add_killers(page, fates);
    } else {
        web_page_say(page, "p", CLASS("dim"), "career.no_killers", NULL);
    }
    html_close(&page->html);
    html_close(&page->html);
}
