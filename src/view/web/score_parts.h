/* What the pages of score_pages.h are made of. */
#ifndef ROGUEHOLD_VIEW_WEB_SCORE_PARTS_H
#define ROGUEHOLD_VIEW_WEB_SCORE_PARTS_H

#include "roguehold/view/web/score_pages.h"

/* With its thousands set apart. */
struct html_value parts_number(const struct web_page *page, int64_t number);

struct html_url parts_board_url(const struct web_page *page, const struct board_choice *choice);
struct html_url parts_url_with_run(struct html_url url, const char *name, int64_t run);
struct html_url parts_run_url(const struct web_page *page, int64_t run);

/* A link to the player's page, if they have one still. */
void parts_name(struct web_page *page, const struct score *score);
void parts_mark(struct web_page *page, enum verdict verdict);

/* One of a <dl class="figures">. */
void parts_figure(struct web_page *page, const char *label, int64_t number);

/* A table is opened, given headings and then its body, and closed. */
void parts_open_table(struct web_page *page);
void parts_heading(struct web_page *page, const char *classes, const char *key);
void parts_open_body(struct web_page *page);
void parts_close_table(struct web_page *page);
void parts_cell(struct web_page *page, const char *classes, int64_t number);

/* The cell that says how a run ended, and leads to its page. */
void parts_fate_cell(struct web_page *page, const struct score *score);

/* The chart of depths reached, beside the commonest killers. */
void parts_fates(struct web_page *page, const struct fates *fates);

/* charts.c */
void charts_depths(struct web_page *page, const struct fates *fates);
void charts_descent(struct web_page *page, const struct record *record);
void charts_share(struct web_page *page, int64_t count, int64_t most);

#endif
