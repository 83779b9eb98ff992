/*
 * What line mode has to say: lines of text, each in a tone, that are wrapped and coloured only when
 * they are sent. A zeroed prose is empty and owns no memory.
 *
 * Emphasis that begins with a slash names a command. It is shown as it is typed, without the
 * slash and in the reader's language, and in quotes, since colour is not read aloud.
 */
#ifndef ROGUEHOLD_VIEW_PROSE_PROSE_H
#define ROGUEHOLD_VIEW_PROSE_PROSE_H

#include "roguehold/term/teletype.h"
#include "roguehold/view/ui/feed.h"

/* How much is told. A listener cannot skim, so a list ends in a count of the rest. */
struct prose_scope {
    int sight; /* steps, in a city */
    int listed, listed_in_full;
};

struct prose {
    const struct catalog *words;
    struct prose_scope scope;
    struct buffer lines;
};

/* Each starts a line: with a formatted message, or with one from the catalogue. */
void prose_add(struct prose *prose, enum tone tone, const char *text);
void prose_say(struct prose *prose, enum tone tone, const char *key, const struct arg *args);

/* The same as prose_add(), as a feed_listener. */
void prose_hear(void *prose, enum tone tone, const char *text);

/* Adds a sentence to the last line. */
void prose_go_on(struct prose *prose, const char *key, const struct arg *args);

/* A line that stands out, such as the name of a place. */
void prose_heading(struct prose *prose, const char *text);

/* Says "GROUP.ID" if there is such a message: what an operator has added may have none. */
void prose_describe(struct prose *prose, const char *group, const char *id);

/* "2. Text", for a list that is answered with a number. */
void prose_numbered(struct prose *prose, int number, const char *text);

/* A map, with a line for each row of the area. */
void prose_picture(struct prose *prose, struct rect area,
                   char (*glyph_at)(const void *context, struct point at), const void *context);

/* Appends all of it to `out`, and empties it. */
void prose_print(struct prose *prose, const struct teletype *teletype, struct buffer *out);

void prose_release(struct prose *prose);

/* Joins "a, b and c". It starts zeroed, and leaves out what would not fit in a phrase. */
struct prose_list {
    struct phrase joined;
    size_t last; /* where the last separator is */
    int count;
};

void prose_list_add(struct prose_list *list, const char *text);

/* Adds the noun "GROUP.ID" with how many there are of it, unless there is none. */
void prose_list_count(struct prose_list *list, const struct catalog *words, const char *group,
                      const char *id, int count);

/* Says the message "GROUP.ID" with the argument {list}, unless the list is empty. */
void prose_say_list(struct prose *prose, const char *group, const char *id,
                    const struct prose_list *list);

struct phrase prose_list_and(const struct prose_list *list, const struct catalog *words);
struct phrase prose_list_or(const struct prose_list *list, const struct catalog *words);

/* A word that is shown as a command. */
struct phrase prose_command(const char *word);

#endif
