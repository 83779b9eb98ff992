#include "roguehold/domain/preferences.h"

#include <string.h>
#include <strings.h>

#include "roguehold/base/util.h"

#define FIELD(member)                                                                              \
    .offset = offsetof(struct preferences, member), .size = sizeof((struct preferences){0}.member)
#define WORDS(...) .words = ((const char *const[]){__VA_ARGS__, NULL})
#define SWITCH WORDS("off", "on")
#define NUMBER(from, to, by) .kind = PREFERENCE_NUMBER, .least = (from), .most = (to), .step = (by)

/* A group's rows stand together. The usual value is the first, unless the row says otherwise. */
static const struct preference rows[] = {
    {"language", "display", .kind = PREFERENCE_LANGUAGE},
    {"mode", "display", FIELD(mode), WORDS("auto", "line", "plain")},
    {"charset", "display", FIELD(charset), WORDS("auto", "unicode", "ascii")},
    {"depth", "display", FIELD(depth), WORDS("auto", "16", "256", "true")},
    {"palette", "display", FIELD(colourblind), WORDS("standard", "colourblind")},
    {"light", "display", FIELD(flat_light), WORDS("shaded", "flat")},
    {"animation", "display", FIELD(animation), WORDS("full", "reduced", "off")},

    {"sound", "play", FIELD(sound), SWITCH, .usual = true},
    {"volume", "play", FIELD(volume), NUMBER(0, PREFERENCES_VOLUME_MOST, 10),
     .usual = PREFERENCES_VOLUME_USUAL},
    {"mouse", "play", FIELD(mouse), SWITCH, .usual = true},
    {"watchers", "play", FIELD(watchable), SWITCH, .usual = true},
    {"tips", "play", FIELD(tips), SWITCH, .usual = true},
    {"news", "play", FIELD(news), WORDS("off", "notable", "all"), .usual = CHOSEN_NEWS_NOTABLE},

    {"colour", "town", .kind = PREFERENCE_COLOUR},
    {"view", "town", FIELD(view), WORDS("top", "iso")},
    {"zoom", "town", FIELD(zoom), NUMBER(PREFERENCES_ZOOM_LEAST, PREFERENCES_ZOOM_MOST, 1)},
    {"camera", "town", FIELD(easing), WORDS("jump", "ease"), .usual = true},
};

const struct preference *preference_at(int index)
{
    return index >= 0 && index < COUNT_OF(rows) ? &rows[index] : NULL;
}

const struct preference *preference_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (strcasecmp(rows[i].name, name) == 0) {
            return &rows[i];
        }
    }
    return NULL;
}

struct preferences preferences_usual(void)
{
    struct preferences preferences = {0};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        preference_set(&rows[i], &preferences, rows[i].usual);
    }
    return preferences;
}

bool preference_is_field(const struct preference *row)
{
    return row->size > 0;
}

int preference_get(const struct preference *row, const struct preferences *preferences)
{
    const char *field = (const char *)preferences + row->offset;
    if (row->size == sizeof(bool)) {
        return *(const bool *)field;
    }
    int value = 0;
    memcpy(&value, field, row->size);
    return value;
}

static bool has_value(const struct preference *row, int value)
{
    for (int i = 0; row->kind == PREFERENCE_WORD && row->words[i] != NULL; i++) {
        if (i == value) {
            return true;
        }
    }
    return row->kind == PREFERENCE_NUMBER && value >= row->least && value <= row->most;
}

bool preference_set(const struct preference *row, struct preferences *preferences, int value)
{
    if (!has_value(row, value)) {
        return false;
    }
    char *field = (char *)preferences + row->offset;
    if (row->size == sizeof(bool)) {
        *(bool *)field = value != 0;
    } else {
        memcpy(field, &value, sizeof value);
    }
    return true;
}

int preference_value_of(const struct preference *row, const char *word)
{
    for (int i = 0; row->kind == PREFERENCE_WORD && row->words[i] != NULL; i++) {
        if (strcasecmp(row->words[i], word) == 0) {
            return i;
        }
    }
    return -1;
}
