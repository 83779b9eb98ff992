/*
 * Builds HTML (and SVG) in which text stays text: there is no way to add markup but by elements.
 *
 *     html_open(html, "p", ATTRS({"class", "lead"}));
 *     html_element(html, "a", ATTRS({"href", html_url("/player/", name).text}), name);
 *     html_close(html);
 *
 * Tags and the names of attributes are the program's own. Values and text may be anyone's.
 */
#ifndef ROGUEHOLD_VIEW_WEB_HTML_H
#define ROGUEHOLD_VIEW_WEB_HTML_H

#include <stdbool.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/catalog.h"

enum {
    HTML_DEPTH = 32
};

/* Starts zeroed. */
struct html {
    struct buffer out;
    const char *open[HTML_DEPTH];
    int depth;
};

/* One with a NULL value is left out. So is a link or a source that could name another host. */
struct html_attribute {
    const char *name;
    const char *value;
};

#define ATTRS(...) ((const struct html_attribute[]){__VA_ARGS__, {0}})
#define CLASS(names) ATTRS({"class", (names)})

/* Both are returned by value, so that `.text` can be an argument. */
struct html_value {
    char text[256];
};

struct html_url {
    char text[1024];
};

/* `attributes` may be NULL. */
void html_open(struct html *html, const char *tag, const struct html_attribute *attributes);
void html_close(struct html *html);

/* An element that has no end tag: "meta", "br". In SVG use html_element() with "". */
void html_void(struct html *html, const char *tag, const struct html_attribute *attributes);

/* Controls and invalid bytes are dropped; line feeds stay. A message's emphasis becomes <b>. */
void html_text(struct html *html, const char *text);

/* An element with nothing but text in it. */
void html_element(struct html *html, const char *tag, const struct html_attribute *attributes,
                  const char *text);

/* For numbers in attributes and text: html_format("%d", width).text. */
struct html_value html_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* `path` is the program's own. `tail`, which may be NULL, is encoded and put after it. */
struct html_url html_url(const char *path, const char *tail);

/* Adds NAME=VALUE to the query, unless the value is NULL or does not fit. */
struct html_url html_url_with(struct html_url url, const char *name, const char *value);

#endif
