/*
 * A log of messages: the dungeon's news, or a chat pane. It grows as needed up to FEED_MOST_BYTES,
 * and then forgets its oldest lines. A zeroed feed is empty and owns no memory.
 */
#ifndef ROGUEHOLD_VIEW_UI_FEED_H
#define ROGUEHOLD_VIEW_UI_FEED_H

#include "roguehold/view/ui/canvas.h"

enum {
    FEED_MOST_BYTES = 6144
};

enum tone {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
    TONE_WARNING,
    TONE_CHAT,
    TONE_TELL,
    TONE_NOTICE,
};

struct feed {
    char *bytes;
    size_t length, capacity;
    size_t fresh;     /* lines from this offset on are new */
    uint64_t added;   /* messages ever, repeats included */
    int untold;       /* how many of them feed_tell() has yet to pass on */
    uint64_t written; /* bytes ever, which marks a place that forgetting does not move */
};

/* Adds a formatted message, cut to a phrase's length. A repeat of the last line is counted. */
void feed_add(struct feed *feed, enum tone tone, const char *text);

/* The same, with what is in emphasis (the speaker's name) drawn in `colour`. */
void feed_add_spoken(struct feed *feed, enum tone tone, uint32_t colour, const char *text);

/* Passes on the untold messages, oldest first. Returns how many of them it had forgotten. */
typedef void feed_listener(void *context, enum tone tone, const char *text);
int feed_tell(struct feed *feed, feed_listener *hear, void *context);

/* Makes every line so far an old one, which is drawn faded. */
void feed_age(struct feed *feed);

/* It changes whenever what feed_draw() shows does, short of feed_release(). */
uint64_t feed_stamp(const struct feed *feed);

/* The rows that all of it takes at this width. */
int feed_height(const struct feed *feed, int width);

/* The same, but it counts no further than `most`. */
int feed_height_up_to(const struct feed *feed, int width, int most);

/* The same for its new lines alone. */
int feed_new_height(const struct feed *feed, int width);

/*
 * The rows that have come since `*mark` was set, by which a reader who has scrolled back must go
 * further to stay in place. Sets `*mark` to now.
 */
int feed_rows_since(const struct feed *feed, int width, uint64_t *mark);

/*
 * Draws the newest lines, wrapped, ending in the area's last row; or those `scroll` rows earlier.
 * Returns `scroll` cut to how far back there is to go.
 */
int feed_draw(const struct feed *feed, const struct canvas *canvas, struct rect area, int scroll);

void feed_release(struct feed *feed);

#endif
