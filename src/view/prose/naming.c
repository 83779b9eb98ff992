#include "roguehold/view/prose/naming.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/compass.h"
#include "roguehold/base/text.h"

enum fit {
    FIT_NONE,
    FIT_STEM, /* "крысу" for "крыса", and "rats" for "rat" */
    FIT_START,
    FIT_WORD,
    FIT_WHOLE,
};

enum {
    STEM_LEAST = 3,
    ENDING_MOST = 2,
    ORDINAL_MOST_DIGITS = 4,
};

static const char SEPARATORS[] = " _,";

static bool is_filler(const struct catalog *words, const char *word)
{
    struct phrase fillers = catalog_say(words, "lines.fillers", NULL);
    for (char *rest = fillers.text; rest != NULL;) {
        if (text_is_alike(strsep(&rest, " "), word)) {
            return true;
        }
    }
    return false;
}

struct naming naming_read(const struct catalog *words, const char *typed)
{
    struct naming naming = {.ordinal = 1, .chosen = -1, .last_counted = -1};
    char copy[sizeof naming.text - 1];
    text_copy(copy, sizeof copy, typed);
    for (char *rest = copy; rest != NULL;) {
        const char *word = strsep(&rest, SEPARATORS);
        size_t digits = strspn(word, "0123456789");
        size_t length = strlen(naming.text);
        if (digits > 0 && digits <= ORDINAL_MOST_DIGITS && word[digits] == '\0') {
            naming.ordinal = (int)strtol(word, NULL, 10);
            naming.has_number = true;
        } else if (word[0] != '\0' && (rest == NULL || !is_filler(words, word))) {
            snprintf(naming.text + length, sizeof naming.text - length, "%s%s",
                     length > 0 ? " " : "", word);
        }
    }
    return naming;
}

/* Russians write "ё" as "е" more often than not. */
static uint32_t plain_letter(uint32_t code)
{
    return text_lower(code) == U'ё' ? U'е' : text_lower(code);
}

static enum fit fit_word(const char *typed, const char *word)
{
    int typed_left = text_length(typed);
    int word_left = text_length(word);
    int shared = 0;
    while (typed_left > 0 && plain_letter(text_next(&typed)) == plain_letter(text_next(&word))) {
        shared++;
        typed_left--;
        word_left--;
    }
    if (typed_left == 0) {
        return word_left == 0 ? FIT_WORD : FIT_START;
    }
    return shared >= STEM_LEAST && typed_left <= ENDING_MOST && word_left <= ENDING_MOST ? FIT_STEM
                                                                                         : FIT_NONE;
}

static enum fit fit_any_word(const char *typed, const char *name)
{
    struct phrase copy;
    text_copy(copy.text, sizeof copy.text, name);
    int best = FIT_NONE;
    for (char *rest = copy.text; rest != NULL;) {
        best = int_max(best, (int)fit_word(typed, strsep(&rest, SEPARATORS)));
    }
    return (enum fit)best;
}

/* As good as the worst of the typed words. */
static int fit_name(const struct naming *naming, const char *name)
{
    if (naming->text[0] == '\0' || text_is_alike(naming->text, name)) {
        return FIT_WHOLE;
    }
    struct naming copy = *naming;
    int worst = FIT_WORD;
    for (char *rest = copy.text; rest != NULL;) {
        worst = int_min(worst, (int)fit_any_word(strsep(&rest, " "), name));
    }
    return worst;
}

void naming_offer(struct naming *naming, int index, const char *name)
{
    int fit = fit_name(naming, name);
    if (fit > naming->best_fit) {
        naming->best_fit = fit;
        naming->best_count = 0;
        naming->chosen = naming->last_counted = -1;
    }
    if (fit != FIT_NONE && fit == naming->best_fit && index != naming->last_counted) {
        naming->last_counted = index;
        naming->chosen = ++naming->best_count == naming->ordinal ? index : naming->chosen;
    }
}

void naming_offer_noun(struct naming *naming, int index, const struct catalog *words,
                       const char *group, const char *id)
{
    naming_offer(naming, index, catalog_say_in(words, group, id, NULL).text);
    naming_offer(naming, index,
                 catalog_say(words, "lines.as_typed", ARGS(ARG_NOUN("thing", group, id))).text);
    naming_offer(naming, index, id);
}

static struct phrase leg(const struct catalog *words, int steps, enum direction ahead)
{
    enum direction way = steps > 0 ? ahead : direction_opposite(ahead);
    return catalog_say(words, "lines.where.leg",
                       ARGS(ARG_NUMBER("steps", abs(steps)),
                            ARG_NOUN("direction", "lines.direction", compass_names[way])));
}

struct phrase naming_where(const struct catalog *words, struct point from, struct point to)
{
    int across = to.x - from.x;
    int down = to.y - from.y;
    if (across == 0 && down == 0) {
        return catalog_say(words, "lines.where.here", NULL);
    }
    if (across == 0 || down == 0) {
        return down != 0 ? leg(words, down, SOUTH) : leg(words, across, EAST);
    }
    return catalog_say(words, "lines.where.legs",
                       ARGS(ARG_TEXT("first", leg(words, down, SOUTH).text),
                            ARG_TEXT("second", leg(words, across, EAST).text)));
}

struct phrase naming_placed(const struct catalog *words, const char *name, struct point from,
                            struct point to)
{
    return catalog_say(
        words, "lines.where.placed",
        ARGS(ARG_TEXT("name", name), ARG_TEXT("where", naming_where(words, from, to).text)));
}
