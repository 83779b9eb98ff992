/* Charts as inline SVG. Shapes are placed in percent, so that they stretch and the text does not.
 */
#include "score_parts.h"

enum {
    LEAST_FLOORS = 10,
    MOST_BANDS = 34,
    MOST_LABELS = 11,
    PLOT_TOP = 9,     /* percent of the height: above it stands the tallest bar's number */
    PLOT_BOTTOM = 86, /* and below it the axis's labels */
    PLOT_LEFT = 8,    /* percent of the width, where there are labels down the side */
    PLOT_UNITS = 1000,
};

static struct html_value percent(double value)
{
    int hundredths = (int)(value * 100);
    return html_format("%d.%02d%%", hundredths / 100, hundredths % 100);
}

static void open_chart(struct web_page *page, const char *key)
{
    html_open(&page->html, "svg",
              ATTRS({"class", "chart"}, {"role", "img"},
                    {"aria-label", catalog_say(page->words, key, NULL).text}));
}

static void add_label(struct web_page *page, double x, double y, const char *classes,
                      const char *text)
{
    html_element(&page->html, "text",
                 ATTRS({"class", classes}, {"x", percent(x).text}, {"y", percent(y).text}), text);
}

static void add_rule(struct web_page *page, double left, double y)
{
    html_element(&page->html, "line",
                 ATTRS({"x1", percent(left).text}, {"x2", "100%"}, {"y1", percent(y).text},
                       {"y2", percent(y).text}),
                 "");
}

/* However few its runs are beside the others', a band with any can be seen. */
static void add_bar(struct web_page *page, const struct depths *depths, int band)
{
    double width = 100.0 / depths->count;
    double height =
        1 + (PLOT_BOTTOM - PLOT_TOP - 1) * (double)depths->runs[band] / (double)depths->most;
    html_open(&page->html, "rect",
              ATTRS({"x", percent(width * (band + 0.12)).text},
                    {"width", percent(width * 0.76).text},
                    {"y", percent(PLOT_BOTTOM - height).text}, {"height", percent(height).text},
                    {"rx", "2"}));
    html_element(&page->html, "title", NULL, board_band(page->words, depths, band).text);
    html_close(&page->html);
}

void charts_depths(struct web_page *page, const struct fates *fates)
{
    struct depths depths = fates_depths(fates, LEAST_FLOORS, MOST_BANDS);
    int labelled = (depths.count + MOST_LABELS - 1) / MOST_LABELS;
    open_chart(page, "site.chart.depths");
    add_rule(page, 0, PLOT_TOP);
    add_rule(page, 0, PLOT_BOTTOM);
    add_label(
        page, 100, PLOT_TOP - 3, "end",
        catalog_say(page->words, "site.chart.runs", ARGS(ARG_NUMBER("count", depths.most))).text);
    for (int band = 0; band < depths.count; band++) {
        if (depths.runs[band] > 0) {
            add_bar(page, &depths, band);
        }
        if (band % labelled == 0) {
            add_label(page, 100 * (band + 0.5) / depths.count, 96, "middle",
                      html_format("%d", band * depths.floors_each + 1).text);
        }
    }
    html_close(&page->html);
    web_page_say(page, "p", CLASS("caption"), "site.chart.depths", NULL);
}

/* A staircase from the top left, and the area above it. */
static void add_staircase(struct web_page *page, const struct record *record, int deepest)
{
    int64_t turns = int_max(1, record->stays[record->stay_count - 1].turns);
    struct buffer steps = {0};
    buffer_add_format(&steps, "M0 0");
    for (const struct stay *stay = record->stays; stay < record->stays + record->stay_count;
         stay++) {
        bool is_last = stay == &record->stays[record->stay_count - 1];
        buffer_add_format(&steps, "V%dH%d", (int)((int64_t)stay->floor * PLOT_UNITS / deepest),
                          is_last ? PLOT_UNITS : (int)((int64_t)stay->turns * PLOT_UNITS / turns));
    }
    html_open(&page->html, "svg",
              ATTRS({"x", percent(PLOT_LEFT).text}, {"width", percent(100 - PLOT_LEFT).text},
                    {"height", percent(PLOT_BOTTOM).text}, {"preserveAspectRatio", "none"},
                    {"viewBox", html_format("0 0 %d %d", PLOT_UNITS, PLOT_UNITS).text}));
    html_element(&page->html, "path", ATTRS({"class", "trail"}, {"d", buffer_string(&steps)}), "");
    buffer_add_format(&steps, "V0Z");
    html_element(&page->html, "path", ATTRS({"class", "dug"}, {"d", buffer_string(&steps)}), "");
    html_close(&page->html);
    buffer_release(&steps);
}

void charts_descent(struct web_page *page, const struct record *record)
{
    int deepest = 2;
    for (int i = 0; i < record->stay_count; i++) {
        deepest = int_max(deepest, record->stays[i].floor);
    }
    open_chart(page, "site.chart.descent");
    for (int floor = deepest; floor > 0; floor -= (deepest + 5) / 6) {
        double y = (double)PLOT_BOTTOM * floor / deepest;
        add_rule(page, PLOT_LEFT, y);
        add_label(page, PLOT_LEFT - 2, y + 2, "end", html_format("%d", floor).text);
    }
    add_staircase(page, record, deepest);
    add_label(page, PLOT_LEFT, 97, NULL, "0");
    add_label(page, 100, 97, "end",
              catalog_say(page->words, "site.chart.turns",
                          ARGS(ARG_NUMBER("count", record->score.statistics.turns)))
                  .text);
    html_close(&page->html);
    web_page_say(page, "p", CLASS("caption"), "site.chart.descent", NULL);
}

void charts_share(struct web_page *page, int64_t count, int64_t most)
{
    html_open(&page->html, "svg", ATTRS({"class", "share"}, {"aria-hidden", "true"}));
    html_element(&page->html, "rect",
                 ATTRS({"width", percent(100.0 * (double)count / (double)most).text},
                       {"height", "100%"}, {"rx", "2"}),
                 "");
    html_close(&page->html);
}
