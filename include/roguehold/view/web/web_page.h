/* The frame that every web page shares: its head, the bar with the menu, and the languages. */
#ifndef ROGUEHOLD_VIEW_WEB_WEB_PAGE_H
#define ROGUEHOLD_VIEW_WEB_WEB_PAGE_H

#include "roguehold/view/web/html.h"

enum {
    WEB_PAGE_MENU_MOST = 8
};

struct web_page_link {
    const char *path;
    const char *key; /* of its label */
    bool is_current;
};

struct web_page {
    struct html html;
    const char *server_name;
    const struct catalog *words;
    bool language_is_chosen; /* by ?lang=, which its links then carry */

    const struct catalog *languages;
    int language_count;
    struct web_page_link menu[WEB_PAGE_MENU_MOST];
    int menu_count;
    const char *files_version;
    struct html_url self; /* its own address, without the language */
};

/* Writes all that comes before the page's own content, which goes into <main>. */
void web_page_begin(struct web_page *page, const char *title);

/* Closes whatever is open. */
void web_page_end(struct web_page *page);

/* For a page with a layout of its own: leaves <head> open; and the bar, which it leaves open. */
void web_page_open_head(struct web_page *page, const char *title);
void web_page_open_bar(struct web_page *page);

/* html_url() for a link to another page. */
struct html_url web_page_url(const struct web_page *page, const char *path, const char *tail);

/* The address of a file in etc/web/, under which a browser may keep it for good. */
struct html_url web_page_file(const struct web_page *page, const char *name);

/* An element that holds a message. */
void web_page_say(struct web_page *page, const char *tag, const struct html_attribute *attributes,
                  const char *key, const struct arg *args);

/* The whole of the page for an HTTP error. `text` says what is wrong. */
void web_page_error(struct web_page *page, int status, const char *text);

#endif
