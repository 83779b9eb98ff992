/*
 * The entries lie end to end, oldest first. Each is its text, a NUL and then its `struct entry`, so
 * that the feed can be walked from the newest, which is all that a frame usually needs.
 */
#include "roguehold/view/ui/feed.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/stamp.h"
#include "roguehold/base/text.h"

enum {
    FIRST_CAPACITY = 384,
    MOST_REPEATS = 9999,
    MOST_REPEATS_TOLD = 4,
    FADE_PERCENT = 45,
};

struct entry {
    uint32_t colour; /* of its emphasis; COLOUR_NONE for the theme's */
    uint16_t length; /* of its text, with the NUL */
    uint16_t repeats;
    uint8_t tone;
};

static const enum ink_id tone_inks[] = {
    [TONE_PLAIN] = INK_BRIGHT,    [TONE_GOOD] = INK_GOOD, [TONE_BAD] = INK_BAD,
    [TONE_WARNING] = INK_WARNING, [TONE_CHAT] = INK_CHAT, [TONE_TELL] = INK_TELL,
    [TONE_NOTICE] = INK_NOTICE,
};

/* The entry that ends at this offset. It is copied out, since it is not aligned. */
static struct entry entry_before(const struct feed *feed, size_t end)
{
    struct entry entry;
    memcpy(&entry, feed->bytes + end - sizeof entry, sizeof entry);
    return entry;
}

static size_t start_of_entry(const struct feed *feed, size_t end)
{
    return end - sizeof(struct entry) - entry_before(feed, end).length;
}

static void make_room(struct feed *feed, size_t size)
{
    size_t dropped = 0;
    while (feed->length - dropped + size > FEED_MOST_BYTES) {
        dropped += strlen(feed->bytes + dropped) + 1 + sizeof(struct entry);
    }
    if (dropped > 0) {
        feed->length -= dropped;
        feed->fresh -= size_min(feed->fresh, dropped);
        memmove(feed->bytes, feed->bytes + dropped, feed->length);
    }
    while (feed->length + size > feed->capacity) {
        size_t doubled = feed->capacity > 0 ? feed->capacity * 2 : FIRST_CAPACITY;
        feed->capacity = size_min(doubled, FEED_MOST_BYTES);
        feed->bytes = memory_resize(feed->bytes, feed->capacity, 1);
    }
}

static bool fold_repeat(struct feed *feed, struct entry entry, const char *text)
{
    if (feed->length == 0) {
        return false;
    }
    struct entry last = entry_before(feed, feed->length);
    size_t start = start_of_entry(feed, feed->length);
    if (last.tone != entry.tone || last.colour != entry.colour ||
        strcmp(feed->bytes + start, text) != 0) {
        return false;
    }
    last.repeats = (uint16_t)int_min(last.repeats + 1, MOST_REPEATS);
    memcpy(feed->bytes + feed->length - sizeof last, &last, sizeof last);
    feed->fresh = size_min(feed->fresh, start);
    return true;
}

void feed_add_spoken(struct feed *feed, enum tone tone, uint32_t colour, const char *text)
{
    struct phrase line;
    text_copy(line.text, sizeof line.text, text);
    struct entry entry = {colour, (uint16_t)(strlen(line.text) + 1), 1, (uint8_t)tone};
    feed->added++;
    feed->untold += line.text[0] != '\0' && feed->untold < INT_MAX;
    if (line.text[0] == '\0' || fold_repeat(feed, entry, line.text)) {
        return;
    }
    make_room(feed, entry.length + sizeof entry);
    memcpy(feed->bytes + feed->length, line.text, entry.length);
    memcpy(feed->bytes + feed->length + entry.length, &entry, sizeof entry);
    feed->length += entry.length + sizeof entry;
    feed->written += entry.length + sizeof entry;
}

void feed_add(struct feed *feed, enum tone tone, const char *text)
{
    feed_add_spoken(feed, tone, COLOUR_NONE, text);
}

int feed_tell(struct feed *feed, feed_listener *hear, void *context)
{
    size_t at = feed->length;
    int lacking = feed->untold; /* below 0, the repeats of the first entry that were told */
    for (; at > 0 && lacking > 0; at = start_of_entry(feed, at)) {
        lacking -= entry_before(feed, at).repeats;
    }
    for (int told = int_max(0, -lacking); at < feed->length; told = 0) {
        const char *text = feed->bytes + at;
        at += strlen(text) + 1 + sizeof(struct entry);
        struct entry entry = entry_before(feed, at);
        for (int left = int_min(entry.repeats - told, MOST_REPEATS_TOLD); left > 0; left--) {
            hear(context, (enum tone)entry.tone, text);
        }
    }
    feed->untold = 0;
    return int_max(0, lacking);
}

void feed_age(struct feed *feed)
{
    feed->fresh = feed->length;
}

uint64_t feed_stamp(const struct feed *feed)
{
    return STAMP((int64_t)feed->added, (int64_t)feed->length, (int64_t)feed->fresh);
}

/* An entry as it is shown, with its count of repeats. */
struct shown_line {
    char text[sizeof(struct phrase) + sizeof " (x65535)"];
};

static const char *line_before(const struct feed *feed, size_t end, struct shown_line *line)
{
    const char *text = feed->bytes + start_of_entry(feed, end);
    unsigned repeats = entry_before(feed, end).repeats;
    if (repeats == 1) {
        return text;
    }
    snprintf(line->text, sizeof line->text, "%s (x%u)", text, repeats);
    return line->text;
}

/* The rows of the entries from offset `first` on, counting no further back than `enough`. */
static int count_rows(const struct feed *feed, size_t first, int width, int enough)
{
    int rows = 0;
    for (size_t end = feed->length; end > first && rows < enough; end = start_of_entry(feed, end)) {
        struct shown_line line;
        rows += canvas_wrapped_height(line_before(feed, end, &line), width);
    }
    return rows;
}

int feed_height(const struct feed *feed, int width)
{
    return count_rows(feed, 0, width, FEED_MOST_BYTES);
}

int feed_height_up_to(const struct feed *feed, int width, int most)
{
    return int_min(count_rows(feed, 0, width, most), most);
}

int feed_new_height(const struct feed *feed, int width)
{
    return count_rows(feed, feed->fresh, width, FEED_MOST_BYTES);
}

int feed_rows_since(const struct feed *feed, int width, uint64_t *mark)
{
    uint64_t bytes = feed->written - *mark;
    *mark = feed->written;
    return count_rows(feed, bytes < feed->length ? feed->length - bytes : 0, width,
                      FEED_MOST_BYTES);
}

/* Draws an entry so that it ends just above `bottom`, and returns the rows that it takes. */
static int draw_entry(const struct feed *feed, size_t end, const struct canvas *canvas,
                      struct rect area, int bottom)
{
    struct entry entry = entry_before(feed, end);
    struct style style = canvas_style(canvas, tone_inks[entry.tone]);
    struct style emphasis = canvas_style(canvas, INK_EMPHASIS);
    emphasis.fg = entry.colour != COLOUR_NONE ? entry.colour : emphasis.fg;
    if (end <= feed->fresh) {
        style.fg = colour_mix(style.fg, canvas->grid->background, FADE_PERCENT);
        emphasis.fg = colour_mix(emphasis.fg, canvas->grid->background, FADE_PERCENT);
    }
    struct shown_line line;
    const char *text = line_before(feed, end, &line);
    int rows = canvas_wrapped_height(text, area.w);
    canvas_wrapped_with(canvas, (struct rect){area.x, bottom - rows, area.w, rows}, style, emphasis,
                        text);
    return rows;
}

int feed_draw(const struct feed *feed, const struct canvas *canvas, struct rect area, int scroll)
{
    scroll = int_clamp(scroll, 0, FEED_MOST_BYTES);
    if (scroll > 0) {
        scroll = int_clamp(count_rows(feed, 0, area.w, scroll + area.h) - area.h, 0, scroll);
    }
    struct rect clip = grid_clip(canvas->grid, area);
    int bottom = area.y + area.h + scroll;
    for (size_t end = feed->length; end > 0 && bottom > area.y; end = start_of_entry(feed, end)) {
        bottom -= draw_entry(feed, end, canvas, area, bottom);
    }
    canvas->grid->clip = clip;
    return scroll;
}

void feed_release(struct feed *feed)
{
    free(feed->bytes);
    *feed = (struct feed){0};
}
