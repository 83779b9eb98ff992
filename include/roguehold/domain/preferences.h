/*
 * What a player has chosen, and the one table of it. The settings screen, /set, the database and
 * the export all read the table. They know a preference and its values by name, so rows and values
 * may be added and reordered freely, but never renamed.
 */
#ifndef ROGUEHOLD_DOMAIN_PREFERENCES_H
#define ROGUEHOLD_DOMAIN_PREFERENCES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PREFERENCES_ZOOM_LEAST = -2,
    PREFERENCES_ZOOM_MOST = 2,
    PREFERENCES_VOLUME_USUAL = 70,
    PREFERENCES_VOLUME_MOST = 100,
};

enum viewpoint {
    VIEWPOINT_TOP,
    VIEWPOINT_ISO,
    VIEWPOINT_COUNT
};

enum animation {
    ANIMATION_FULL,
    ANIMATION_LOW, /* beings glide and blows show; no fades, easing, dust or moving water */
    ANIMATION_OFF,
    ANIMATION_COUNT
};

enum chosen_mode {
    CHOSEN_MODE_AUTO, /* a full screen wherever the client can show one */
    CHOSEN_MODE_LINE,
    CHOSEN_MODE_PLAIN, /* lines for a screen reader: no colour, no wrapping, fewer prompts */
};

enum chosen_charset {
    CHOSEN_CHARSET_AUTO, /* whatever each terminal says of itself */
    CHOSEN_CHARSET_UNICODE,
    CHOSEN_CHARSET_ASCII,
};

enum chosen_depth {
    CHOSEN_DEPTH_AUTO,
    CHOSEN_DEPTH_16,
    CHOSEN_DEPTH_256,
    CHOSEN_DEPTH_24_BIT,
};

enum chosen_news {
    CHOSEN_NEWS_OFF,
    CHOSEN_NEWS_NOTABLE, /* wins, boss kills and deep deaths */
    CHOSEN_NEWS_ALL,
};

/* Each field is a bool, an int or an enum. */
struct preferences {
    enum chosen_mode mode;
    enum chosen_charset charset;
    enum chosen_depth depth;
    bool colourblind;
    enum viewpoint view;
    int zoom; /* steps from the usual size; more is closer */
    enum animation animation;
    bool easing; /* the camera glides, or else it jumps */
    bool sound;
    int volume;
    bool mouse;
    bool flat_light;
    bool watchable;
    bool tips;
    enum chosen_news news;
    uint32_t tips_seen; /* a bit for each enum tip; it is stored with these, but has no row */
};

enum preference_kind {
    PREFERENCE_WORD,
    PREFERENCE_NUMBER,
    /* The operator's files list the values of these two, and struct character holds them. */
    PREFERENCE_LANGUAGE,
    PREFERENCE_COLOUR,
};

struct preference {
    const char *name;
    const char *group; /* the heading that it stands under */
    size_t offset, size;
    const char *const *words; /* the values' names, by value; ends with NULL */
    int usual;
    enum preference_kind kind;
    int least, most, step; /* of a number */
};

/* The rows in the order of the settings screen; NULL after the last. */
const struct preference *preference_at(int index);
const struct preference *preference_find(const char *name);

/* Those of a player who has chosen nothing. */
struct preferences preferences_usual(void);

/* Whether struct preferences holds it. What follows is only for those that it does. */
bool preference_is_field(const struct preference *row);

int preference_get(const struct preference *row, const struct preferences *preferences);

/* False, and nothing is changed, if the row has no such value. */
bool preference_set(const struct preference *row, struct preferences *preferences, int value);

/* The value that a word names, in any case; -1 if none. */
int preference_value_of(const struct preference *row, const char *word);

#endif
