#include "ssh_keys_page.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/view/screens/settings_page.h"
#include "roguehold/view/ui/dialog.h"

enum {
    FINGERPRINT_WIDTH = 51,
    PASTE_SHOWN = 48, /* characters, from its end */
};

struct reading {
    const struct ssh_keys_page *page;
    const struct catalog *words;
};

static bool may_link(const struct ssh_keys_page *page)
{
    for (int i = 0; i < page->keys.count; i++) {
        if (strcmp(page->keys.list[i].fingerprint, page->offered) == 0) {
            return false;
        }
    }
    return page->offered[0] != '\0';
}

int ssh_keys_page_rows(const struct ssh_keys_page *page)
{
    return page->keys.count + 1 + may_link(page);
}

void ssh_keys_page_fill(struct ssh_keys_page *page, const struct linked_keys *keys)
{
    free(page->keys.list);
    page->keys = (struct linked_keys){memory_new((size_t)(keys->count + 1) * sizeof *keys->list),
                                      keys->count};
    for (int i = 0; i < keys->count; i++) {
        page->keys.list[i] = keys->list[i];
    }
    page->row = int_min(page->row, ssh_keys_page_rows(page) - 1);
}

static struct phrase say_key(const struct catalog *words, const char *message,
                             const struct ssh_keys_page *page, int index)
{
    const struct linked_key *key = &page->keys.list[index];
    char date[32] = "";
    struct tm parts;
    if (gmtime_r(&(time_t){key->added_at}, &parts) != NULL) {
        strftime(date, sizeof date, "%Y-%m-%d", &parts);
    }
    struct phrase unnamed = catalog_say(words, "ssh_keys.unnamed", NULL);
    return catalog_say(
        words, message,
        ARGS(ARG_NUMBER("number", index + 1), ARG_TEXT("fingerprint", key->fingerprint),
             ARG_TEXT("comment", key->comment[0] != '\0' ? key->comment : unnamed.text),
             ARG_TEXT("date", date)));
}

static struct phrase say_page(const struct catalog *words, const char *message,
                              const struct ssh_keys_page *page)
{
    return catalog_say(words, message,
                       ARGS(ARG_NUMBER("count", page->keys.count), ARG_NUMBER("most", page->most),
                            ARG_TEXT("fingerprint", page->offered)));
}

static void describe(const void *context, int index, struct settings_row *row)
{
    const struct reading *reading = context;
    const struct ssh_keys_page *page = reading->page;
    if (index < page->keys.count) {
        row->name = settings_label_of(say_key(reading->words, "ssh_keys.row", page, index).text);
        row->value = settings_label_of(page->keys.list[index].fingerprint);
    } else {
        const char *message = index == page->keys.count ? "ssh_keys.add" : "ssh_keys.link";
        row->name = settings_label_of(catalog_say(reading->words, message, NULL).text);
    }
}

static void explain(const struct ssh_keys_page *page, const struct catalog *words,
                    struct settings_page *shown)
{
    bool is_key = page->row < page->keys.count;
    bool is_asking = page->state == SSH_KEYS_CONFIRMING;
    shown->note_ink = is_asking ? INK_WARNING : INK_DIM;
    if (page->news.text[0] != '\0' && page->state == SSH_KEYS_BROWSING) {
        shown->note = page->news;
        shown->note_ink = page->news_is_good ? INK_GOOD : INK_WARNING;
    } else if (is_key) {
        shown->note =
            say_key(words, is_asking ? "ssh_keys.question" : "ssh_keys.note", page, page->row);
    } else {
        shown->note = say_page(
            words, page->row == page->keys.count ? "ssh_keys.add_note" : "ssh_keys.link_note",
            page);
    }
    shown->hints = catalog_say(words,
                               is_asking ? "bind.hints_confirm"
                               : is_key  ? "ssh_keys.hints_key"
                                         : "ssh_keys.hints",
                               NULL);
}

static void draw_paste_box(const struct ssh_keys_page *page, const struct canvas *canvas)
{
    const char *tail = page->pasted;
    int length = text_length(tail);
    for (int i = PASTE_SHOWN; i < length; i++) {
        text_next(&tail);
    }
    struct phrase text =
        catalog_say(canvas->words, "ssh_keys.paste",
                    ARGS(ARG_TEXT("text", tail), ARG_TEXT("error", page->news.text)));
    dialog_draw(canvas, catalog_say(canvas->words, "ssh_keys.add", NULL).text, text.text,
                catalog_say(canvas->words, "form.hints_last", NULL).text);
}

void ssh_keys_page_draw(struct ssh_keys_page *page, const struct canvas *canvas)
{
    struct settings_page shown = {
        .tabs = {settings_label_of(say_page(canvas->words, "ssh_keys.heading", page).text)},
        .tab_count = 1,
        .row_count = ssh_keys_page_rows(page),
        .row = page->row,
        .value_width = FINGERPRINT_WIDTH,
        .describe = describe,
        .context = &(struct reading){page, canvas->words},
        .spots = &page->spots,
    };
    page->spots.count = 0;
    explain(page, canvas->words, &shown);
    settings_page_draw(&shown, &page->top, canvas);
    if (page->state == SSH_KEYS_PASTING) {
        draw_paste_box(page, canvas);
    }
}

void ssh_keys_page_speak(const struct ssh_keys_page *page, struct prose *prose)
{
    if (page->news.text[0] != '\0') {
        prose_add(prose, page->news_is_good ? TONE_GOOD : TONE_WARNING, page->news.text);
    }
    prose_heading(prose, say_page(prose->words, "ssh_keys.heading", page).text);
    for (int i = 0; i < page->keys.count; i++) {
        prose_add(prose, TONE_PLAIN, say_key(prose->words, "ssh_keys.entry", page, i).text);
    }
    prose_say(prose, TONE_NOTICE, "ssh_keys.how", NULL);
    if (may_link(page)) {
        prose_go_on(prose, "ssh_keys.how_link", NULL);
    }
}
