#include "roguehold/view/web/play_page.h"

/* play.css shows an element with this attribute only in the connection's states that it names. */
#define WHEN(states) ATTRS({"data-when", (states)})

static void open_head(struct web_page *page)
{
    web_page_open_head(page, catalog_say(page->words, "web.menu.play", NULL).text);
    html_void(&page->html, "link",
              ATTRS({"rel", "stylesheet"}, {"href", web_page_file(page, "play.css").text}));
}

static void add_scripts(struct web_page *page)
{
    html_void(&page->html, "link",
              ATTRS({"rel", "stylesheet"}, {"href", web_page_file(page, "vendor/xterm.css").text}));
    html_void(
        &page->html, "link",
        ATTRS({"rel", "modulepreload"}, {"href", web_page_file(page, "vendor/xterm.mjs").text}));
    html_element(&page->html, "script",
                 ATTRS({"type", "module"}, {"src", web_page_file(page, "play.js").text}), "");
}

static void add_status(struct web_page *page)
{
    struct html *html = &page->html;
    struct phrase why = catalog_say(page->words, "web.clear.why", NULL);
    web_page_say(page, "span", ATTRS({"id", "clear"}, {"hidden", ""}, {"title", why.text}),
                 "web.clear.label", NULL);
    html_open(
        html, "div",
        ATTRS({"id", "status"}, {"title", catalog_say(page->words, "web.status_is", NULL).text}));
    web_page_say(page, "span", WHEN("connecting failing away"), "web.state.connecting", NULL);
    web_page_say(page, "span", WHEN("ended gone"), "web.state.offline", NULL);
    html_open(html, "span", WHEN("online"));
    html_element(html, "span", ATTRS({"id", "round-trip"}), "0");
    html_text(html, " ");
    web_page_say(page, "span", NULL, "web.state.ms", NULL);
    html_close(html);
    html_close(html);
}

static void open_curtain(struct web_page *page)
{
    html_open(&page->html, "section", CLASS("curtain"));
    html_void(&page->html, "img",
              ATTRS({"src", web_page_file(page, "icon.svg").text}, {"alt", ""}));
    web_page_say(page, "h1", NULL, "web.name", ARGS(ARG_TEXT("server", page->server_name)));
    web_page_say(page, "p", CLASS("lead"), "web.motto", NULL);
}

static void add_loading_screen(struct web_page *page)
{
    struct html *html = &page->html;
    open_curtain(page);
    html_element(html, "div", CLASS("progress"), "");
    web_page_say(page, "p", WHEN("connecting"), "web.loading", NULL);
    web_page_say(page, "p", WHEN("failing"), "web.failing", NULL);
    html_element(html, "p", ATTRS({"id", "cause"}, {"class", "bad"}), "");
    html_open(html, "noscript", NULL);
    web_page_say(page, "p", CLASS("bad"), "web.no_script", NULL);
    html_close(html);
    html_close(html);
}

static void add_news_of(struct web_page *page, const char *state)
{
    const char *group = "web.news";
    html_open(&page->html, "div", WHEN(state));
    html_element(
        &page->html, "h2", NULL,
        catalog_say_in(page->words, group, html_format("%s_title", state).text, NULL).text);
    html_element(&page->html, "p", NULL, catalog_say_in(page->words, group, state, NULL).text);
    html_close(&page->html);
}

static void add_news(struct web_page *page)
{
    struct html *html = &page->html;
    html_open(html, "aside", ATTRS({"class", "news"}, {"role", "status"}));
    html_open(html, "div", ATTRS({"class", "card"}, {"data-when", "away ended gone"}));
    add_news_of(page, "away");
    add_news_of(page, "ended");
    add_news_of(page, "gone");
    html_open(html, "div", WHEN("ended gone"));
    web_page_say(page, "button", ATTRS({"id", "again"}, {"class", "button"}), "web.again", NULL);
    html_close(html);
    html_close(html);
    web_page_say(page, "p", ATTRS({"id", "overflow"}, {"class", "card bad"}, {"hidden", ""}),
                 "web.overflow", NULL);
    html_close(html);
}

static void add_buttons(struct web_page *page, const char *class, const char *const *names,
                        bool has_text)
{
    html_open(&page->html, "div", CLASS(class));
    for (; *names != NULL; names++) {
        struct phrase label = catalog_say_in(page->words, "web.key", *names, NULL);
        html_element(&page->html, "button", ATTRS({"data-key", *names}, {"aria-label", label.text}),
                     has_text ? label.text : "");
    }
    html_close(&page->html);
}

static void add_touch_keys(struct web_page *page)
{
    static const char *const fixed[] = {"escape", "command", "type", "enter", NULL};
    static const char *const pad[] = {"up", "left", "wait", "right", "down", NULL};
    html_open(&page->html, "div", ATTRS({"id", "keys"}));
    add_buttons(page, "fixed", fixed, true);
    add_buttons(page, "pad", pad, false);
    struct phrase uses = catalog_say(page->words, "web.key.uses", NULL);
    html_element(&page->html, "div", ATTRS({"class", "offers"}, {"data-uses", uses.text}), "");
    html_void(&page->html, "input",
              ATTRS({"aria-label", catalog_say(page->words, "web.key.type", NULL).text},
                    {"autocomplete", "off"}, {"autocorrect", "off"}, {"autocapitalize", "none"},
                    {"spellcheck", "false"}, {"enterkeyhint", "send"}));
    html_close(&page->html);
}

void play_page_write(struct web_page *page, const struct play_page *play)
{
    struct html *html = &page->html;
    open_head(page);
    add_scripts(page);
    html_close(html);
    html_open(html, "body",
              ATTRS({"class", "play"}, {"data-state", "connecting"},
                    {"data-lines", play->wants_lines ? "" : NULL},
                    {"data-lag", html_format("%d", play->lag_ms).text}));
    if (!play->wants_lines) {
        struct html_url lines = html_url_with(web_page_url(page, "/", NULL), "lines", "1");
        web_page_say(page, "a", ATTRS({"class", "skip"}, {"href", lines.text}), "web.lines", NULL);
    }
    web_page_open_bar(page);
    add_status(page);
    html_close(html);
    html_element(html, "main",
                 ATTRS({"id", "screen"},
                       {"data-columns", html_format("%d", play->most_columns).text},
                       {"data-rows", html_format("%d", play->most_rows).text}),
                 "");
    add_news(page);
    add_touch_keys(page);
    add_loading_screen(page);
}

void play_page_write_missing(struct web_page *page, const char *file)
{
    struct html *html = &page->html;
    open_head(page);
    html_close(html);
    html_open(html, "body", CLASS("play"));
    web_page_open_bar(page);
    html_close(html);
    open_curtain(page);
    html_open(html, "div", CLASS("card"));
    web_page_say(page, "p", NULL, "web.missing.what", ARGS(ARG_TEXT("file", file)));
    web_page_say(page, "p", NULL, "web.missing.how", NULL);
    html_element(html, "pre", NULL, "sudo apt-get install npm\nmake xterm");
    web_page_say(page, "p", CLASS("dim"), "web.missing.meanwhile", NULL);
}
