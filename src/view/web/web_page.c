#include "roguehold/view/web/web_page.h"

#include "roguehold/base/text.h"

struct html_url web_page_url(const struct web_page *page, const char *path, const char *tail)
{
    return html_url_with(html_url(path, tail), "lang",
                         page->language_is_chosen ? page->words->code : NULL);
}

struct html_url web_page_file(const struct web_page *page, const char *name)
{
    return html_url(html_format("/static/%s/%s", page->files_version, name).text, NULL);
}

void web_page_say(struct web_page *page, const char *tag, const struct html_attribute *attributes,
                  const char *key, const struct arg *args)
{
    html_element(&page->html, tag, attributes, catalog_say(page->words, key, args).text);
}

/* A <title> holds no elements, so it cannot take emphasis. */
static void add_title(struct web_page *page, const char *title)
{
    struct phrase plain;
    text_clean(plain.text, sizeof plain.text,
               catalog_say(page->words, "web.title",
                           ARGS(ARG_TEXT("page", title), ARG_TEXT("server", page->server_name)))
                   .text);
    html_element(&page->html, "title", NULL, plain.text);
}

void web_page_open_head(struct web_page *page, const char *title)
{
    struct html *html = &page->html;
    html_void(html, "!doctype html", NULL);
    html_open(html, "html", ATTRS({"lang", page->words->code}));
    html_open(html, "head", NULL);
    html_void(html, "meta", ATTRS({"charset", "utf-8"}));
    html_void(html, "meta",
              ATTRS({"name", "viewport"},
                    {"content", "width=device-width, initial-scale=1, viewport-fit=cover, "
                                "interactive-widget=resizes-content"}));
    html_void(html, "meta",
              ATTRS({"name", "description"},
                    {"content", catalog_say(page->words, "web.motto", NULL).text}));
    add_title(page, title);
    html_void(html, "link", ATTRS({"rel", "icon"}, {"href", web_page_file(page, "icon.svg").text}));
    html_void(html, "link",
              ATTRS({"rel", "stylesheet"}, {"href", web_page_file(page, "site.css").text}));
}

static void add_menu(struct web_page *page)
{
    html_open(&page->html, "nav", CLASS("menu"));
    for (int i = 0; i < page->menu_count; i++) {
        const struct web_page_link *link = &page->menu[i];
        web_page_say(page, "a",
                     ATTRS({"href", web_page_url(page, link->path, NULL).text},
                           {"aria-current", link->is_current ? "page" : NULL}),
                     link->key, NULL);
    }
    html_close(&page->html);
}

static void add_languages(struct web_page *page)
{
    html_open(&page->html, "nav",
              ATTRS({"class", "languages"},
                    {"aria-label", catalog_say(page->words, "web.languages", NULL).text}));
    for (int i = 0; i < page->language_count; i++) {
        const struct catalog *language = &page->languages[i];
        html_element(&page->html, "a",
                     ATTRS({"href", html_url_with(page->self, "lang", language->code).text},
                           {"hreflang", language->code}, {"title", language->name},
                           {"aria-current", language == page->words ? "true" : NULL}),
                     language->code);
    }
    html_close(&page->html);
}

void web_page_open_bar(struct web_page *page)
{
    html_open(&page->html, "header", CLASS("bar"));
    html_open(&page->html, "a",
              ATTRS({"class", "brand"}, {"href", web_page_url(page, "/", NULL).text}));
    html_void(&page->html, "img",
              ATTRS({"src", web_page_file(page, "icon.svg").text}, {"alt", ""}));
    web_page_say(page, "span", NULL, "web.name", ARGS(ARG_TEXT("server", page->server_name)));
    html_close(&page->html);
    add_menu(page);
    add_languages(page);
}

void web_page_begin(struct web_page *page, const char *title)
{
    web_page_open_head(page, title);
    html_close(&page->html);
    html_open(&page->html, "body", NULL);
    web_page_open_bar(page);
    html_close(&page->html);
    html_open(&page->html, "main", NULL);
}

void web_page_end(struct web_page *page)
{
    while (page->html.depth > 0) {
        html_close(&page->html);
    }
}

void web_page_error(struct web_page *page, int status, const char *text)
{
    struct html_value code = html_format("%d", status);
    struct phrase title = catalog_say_in(page->words, "web.status", code.text, NULL);
    web_page_begin(page, title.text);
    html_open(&page->html, "section", CLASS("error"));
    html_element(&page->html, "p", CLASS("code"), code.text);
    html_element(&page->html, "h1", NULL, title.text);
    html_element(&page->html, "p", CLASS("lead"), text);
    web_page_say(page, "a",
                 ATTRS({"class", "button"}, {"href", web_page_url(page, "/", NULL).text}),
                 "web.error.back", NULL);
}
