#include "roguehold/base/duration.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "roguehold/base/clock.h"

enum {
    YEAR_SECONDS = 365 * CLOCK_DAY_SECONDS,
    MOST_YEARS = 100,
};

/* A unit may be cut to its first letters, and the first that fits is meant. */
static const struct {
    const char *name;
    int64_t seconds;
    bool is_spoken;
} units[] = {
    {"seconds", 1, true},
    {"minutes", 60, true},
    {"hours", 3600, true},
    {"days", CLOCK_DAY_SECONDS, true},
    {"weeks", (int64_t)7 * CLOCK_DAY_SECONDS, false},
    {"months", (int64_t)30 * CLOCK_DAY_SECONDS, false},
    {"years", YEAR_SECONDS, false},
};

/* 0 if there is no such unit. */
static int64_t unit_seconds(const char *name, size_t length)
{
    for (int i = 0; length > 0 && i < COUNT_OF(units); i++) {
        if (strncasecmp(units[i].name, name, length) == 0) {
            return units[i].seconds;
        }
    }
    return 0;
}

bool duration_read(const char *word, int64_t *seconds)
{
    const int64_t most = (int64_t)MOST_YEARS * YEAR_SECONDS;
    int64_t total = 0;
    do {
        char *unit;
        int64_t count = strtoll(word, &unit, 10);
        size_t length = strcspn(unit, "0123456789");
        int64_t each = unit_seconds(unit, length);
        if (word[0] < '0' || word[0] > '9' || each == 0 || count > (most - total) / each) {
            return false;
        }
        total += count * each;
        word = unit + length;
    } while (*word != '\0');
    *seconds = total;
    return true;
}

struct phrase duration_say(const struct catalog *words, int64_t seconds)
{
    int unit = 0;
    for (int i = 1; units[i].is_spoken; i++) {
        int64_t each = units[i].seconds;
        unit = seconds >= 2 * each || seconds == each ? i : unit;
    }
    int64_t count = (seconds + units[unit].seconds / 2) / units[unit].seconds;
    return catalog_say_in(words, "duration", units[unit].name, ARGS(ARG_NUMBER("count", count)));
}

struct duration_date duration_date(int64_t unix_seconds)
{
    struct duration_date date = {""};
    time_t moment = (time_t)unix_seconds;
    struct tm parts;
    if (gmtime_r(&moment, &parts) != NULL) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M UTC", &parts);
    }
    return date;
}
