#include "roguehold/view/records/xlog.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "roguehold/base/text.h"

/* Cleaning leaves no tab or line break, and NetHack too writes "_" for "=". */
static void add_text(struct buffer *out, const char *field, const char *text)
{
    char clean[128];
    text_clean(clean, sizeof clean, text);
    for (char *sign = clean; (sign = strchr(sign, '=')) != NULL;) {
        *sign = '_';
    }
    buffer_add_format(out, "\t%s=%s", field, clean);
}

static void add_number(struct buffer *out, const char *field, int64_t number)
{
    buffer_add_format(out, "\t%s=%" PRId64, field, number);
}

static void add_date(struct buffer *out, const char *field, int64_t seconds)
{
    struct tm date = {0};
    gmtime_r(&(const time_t){seconds}, &date);
    add_number(out, field,
               (date.tm_year + 1900LL) * 10000 + (date.tm_mon + 1LL) * 100 + date.tm_mday);
}

/* In NetHack's words, by which scoreboards tell a win from a death. */
static void add_death(struct buffer *out, const struct catalog *english, const struct score *score)
{
    if (score->outcome != OUTCOME_DIED) {
        add_text(out, "death", score->outcome == OUTCOME_WON ? "ascended" : "quit");
        return;
    }
    char text[CATALOG_KEY_BYTES];
    snprintf(text, sizeof text, "monster.%s:a", score->killer);
    const char *killer = catalog_find(english, text);
    snprintf(text, sizeof text, "killed by %s", killer != NULL ? killer : score->killer);
    add_text(out, "death", text);
}

static void add_own_fields(struct buffer *out, const struct ending_entry *entry)
{
    const struct score *score = &entry->score;
    add_number(out, "serial", entry->serial);
    add_number(out, "run", score->run);
    add_text(out, "mode", score->mode);
    add_text(out, "outcome", score_fate(score));
    add_number(out, "ranked", score->rank != 0);
    add_text(out, "verdict", verdict_names[score->verdict]);
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        add_number(out, statistic_names[i], statistics_get(&score->statistics, i));
    }
    if (entry->has_seed) {
        buffer_add_format(out, "\tseed=%" PRIu64, entry->seed);
    }
}

void xlog_add(struct buffer *out, const struct catalog *english, const struct ending_entry *entry)
{
    const struct score *score = &entry->score;
    const struct stay *last = &entry->last_stay;
    buffer_add_format(out, "version=%d", entry->rules_version);
    add_number(out, "points", score->statistics.treasure);
    add_number(out, "deathlev", last->floor != 0 ? last->floor : score->statistics.floor_reached);
    add_number(out, "maxlvl", score->statistics.floor_reached);
    if (last->floor != 0) {
        add_number(out, "hp", last->health);
        add_number(out, "maxhp", last->max_health);
    }
    add_number(out, "deaths", score->outcome == OUTCOME_DIED);
    add_date(out, "deathdate", score->ended_at);
    add_date(out, "birthdate", entry->started_at);
    add_number(out, "uid", score->account);
    add_text(out, "name", score->name.text);
    add_death(out, english, score);
    add_number(out, "starttime", entry->started_at);
    add_number(out, "endtime", score->ended_at);
    add_own_fields(out, entry);
    buffer_add_byte(out, '\n');
}
