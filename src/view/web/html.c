#include "roguehold/view/web/html.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"

static void add_character(struct buffer *out, uint32_t code)
{
    static const char *const entities[] = {
        ['"'] = "&quot;", ['&'] = "&amp;", ['\''] = "&#39;", ['<'] = "&lt;", ['>'] = "&gt;"};
    char bytes[TEXT_CHAR_BYTES];
    if (code < COUNT_OF(entities) && entities[code] != NULL) {
        buffer_add_string(out, entities[code]);
    } else if (code == '\n' || text_is_printable(code)) {
        buffer_add(out, bytes, text_encode(code, bytes));
    }
}

/* A browser takes "/\host" for "//host", and skips line feeds, which are all that we let by. */
static bool stays_on_this_host(const char *url)
{
    bool is_rooted =
        url[0] == '/' &&
        (url[1] == '\0' || (url[1] > ' ' && url[1] <= '~' && url[1] != '/' && url[1] != '\\'));
    return is_rooted || url[0] == '?' || url[0] == '#';
}

static void add_attribute(struct buffer *out, struct html_attribute attribute)
{
    bool is_url = strcmp(attribute.name, "href") == 0 || strcmp(attribute.name, "src") == 0 ||
                  strcmp(attribute.name, "action") == 0;
    if (attribute.value == NULL || (is_url && !stays_on_this_host(attribute.value))) {
        return;
    }
    buffer_add_format(out, " %s=\"", attribute.name);
    for (const char *cursor = attribute.value; *cursor != '\0';) {
        add_character(out, text_next(&cursor));
    }
    buffer_add_byte(out, '"');
}

void html_void(struct html *html, const char *tag, const struct html_attribute *attributes)
{
    buffer_add_byte(&html->out, '<');
    buffer_add_string(&html->out, tag);
    for (; attributes != NULL && attributes->name != NULL; attributes++) {
        add_attribute(&html->out, *attributes);
    }
    buffer_add_byte(&html->out, '>');
}

void html_open(struct html *html, const char *tag, const struct html_attribute *attributes)
{
    assert(html->depth < HTML_DEPTH);
    html->open[html->depth++] = tag;
    html_void(html, tag, attributes);
}

void html_close(struct html *html)
{
    assert(html->depth > 0);
    buffer_add_format(&html->out, "</%s>", html->open[--html->depth]);
}

void html_text(struct html *html, const char *text)
{
    bool is_emphasised = false;
    while (*text != '\0') {
        uint32_t code = text_next(&text);
        if (code == TEXT_EMPHASIS) {
            is_emphasised = !is_emphasised;
            buffer_add_string(&html->out, is_emphasised ? "<b>" : "</b>");
        } else {
            add_character(&html->out, code);
        }
    }
    if (is_emphasised) {
        buffer_add_string(&html->out, "</b>");
    }
}

void html_element(struct html *html, const char *tag, const struct html_attribute *attributes,
                  const char *text)
{
    html_open(html, tag, attributes);
    html_text(html, text);
    html_close(html);
}

struct html_value html_format(const char *format, ...)
{
    struct html_value value;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value.text, sizeof value.text, format, arguments);
    va_end(arguments);
    return value;
}

static void add_encoded(struct buffer *out, const char *text)
{
    for (const uint8_t *byte = (const uint8_t *)text; *byte != 0; byte++) {
        bool is_letter = (*byte | 0x20) >= 'a' && (*byte | 0x20) <= 'z';
        if (is_letter || strchr("0123456789-_.~", *byte) != NULL) {
            buffer_add_byte(out, *byte);
        } else {
            buffer_add_format(out, "%%%02X", *byte);
        }
    }
}

/* Takes the buffer. */
static struct html_url extended(struct html_url url, struct buffer *more)
{
    size_t length = strlen(url.text);
    if (length + more->length < sizeof url.text) {
        memcpy(url.text + length, buffer_string(more), more->length + 1);
    }
    buffer_release(more);
    return url;
}

struct html_url html_url(const char *path, const char *tail)
{
    struct html_url url;
    struct buffer more = {0};
    text_copy(url.text, sizeof url.text, path);
    add_encoded(&more, tail != NULL ? tail : "");
    return extended(url, &more);
}

struct html_url html_url_with(struct html_url url, const char *name, const char *value)
{
    struct buffer more = {0};
    if (value != NULL) {
        buffer_add_byte(&more, strchr(url.text, '?') != NULL ? '&' : '?');
        add_encoded(&more, name);
        buffer_add_byte(&more, '=');
        add_encoded(&more, value);
    }
    return extended(url, &more);
}
