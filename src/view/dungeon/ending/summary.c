#include "roguehold/view/dungeon/summary.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "roguehold/base/text.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/dungeon/narrator.h"
#include "summary_map.h"
#include "view/dungeon/describe.h"

enum {
    WIDTH = 76,
    NUMBER_END = 26,
    INDENT = 2,
};

struct sheet {
    const struct summary *summary;
    const struct catalog *words;
    struct buffer *out;
};

static void add_line(const struct sheet *sheet, int indent, struct phrase phrase)
{
    struct phrase clean;
    text_clean(clean.text, sizeof clean.text, phrase.text);
    buffer_add_format(sheet->out, "%*s", indent, "");
    int column = indent;
    for (char *rest = clean.text; rest != NULL;) {
        const char *word = strsep(&rest, " ");
        if (column > indent && column + 1 + text_width(word) > WIDTH &&
            !sheet->summary->is_spoken) {
            column = 2 * indent;
            buffer_add_format(sheet->out, "\n%*s", column, "");
        } else if (word != clean.text) {
            column++;
            buffer_add_byte(sheet->out, ' ');
        }
        buffer_add_string(sheet->out, word);
        column += text_width(word);
    }
    buffer_add_byte(sheet->out, '\n');
}

static void add_heading(const struct sheet *sheet, const char *id)
{
    buffer_add_byte(sheet->out, '\n');
    add_line(sheet, 0, catalog_say_in(sheet->words, "summary.heading", id, NULL));
}

static void add_number(const struct sheet *sheet, const char *label, int number)
{
    struct phrase text = catalog_say_in(sheet->words, "dungeon.label", label, NULL);
    if (sheet->summary->is_spoken) {
        buffer_add_format(sheet->out, "%*s%s: %d\n", INDENT, "", text.text, number);
    } else {
        buffer_add_format(sheet->out, "%*s%s %*d\n", INDENT, "", text.text,
                          int_max(0, NUMBER_END - text_width(text.text)), number);
    }
}

static struct phrase time_text(int64_t seconds)
{
    struct tm date = {0};
    struct phrase text;
    gmtime_r(&(const time_t){seconds}, &date);
    strftime(text.text, sizeof text.text, "%Y-%m-%d %H:%M", &date);
    return text;
}

static void add_ending(const struct sheet *sheet)
{
    const struct record *record = sheet->summary->record;
    const struct score *score = &record->score;
    int floor = record->stay_count > 0 ? record->stays[record->stay_count - 1].floor
                                       : score->statistics.floor_reached;
    const struct arg *args =
        ARGS(ARG_TEXT("name", score->name.text), ARG_NUMBER("run", score->run),
             ARG_NOUN("mode", "mode", bot_mode_plain(score->mode)), ARG_NUMBER("floor", floor),
             ARG_NOUN("killer", "monster", score->killer), ARG_NUMBER("rank", score->rank),
             ARG_NUMBER("treasure", score->statistics.treasure));
    add_line(sheet, 0, catalog_say(sheet->words, "summary.title", args));
    add_line(sheet, INDENT, catalog_say_in(sheet->words, "dungeon.story", score_fate(score), args));
    add_line(
        sheet, INDENT,
        catalog_say_in(sheet->words, "summary", score->rank != 0 ? "ranked" : "unranked", args));
    if (bot_mode_is(score->mode)) {
        add_line(sheet, INDENT, catalog_say(sheet->words, "summary.bot", NULL));
    }
    add_line(sheet, INDENT,
             catalog_say(sheet->words, "summary.times",
                         ARGS(ARG_TEXT("began", time_text(record->started_at).text),
                              ARG_TEXT("ended", time_text(score->ended_at).text))));
}

static void add_proof(const struct sheet *sheet)
{
    const struct record *record = sheet->summary->record;
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, record->seed);
    if (record->replay != REPLAY_SEALED) {
        add_line(sheet, INDENT,
                 catalog_say(sheet->words, "summary.seed", ARGS(ARG_TEXT("seed", seed))));
    }
    add_line(
        sheet, INDENT,
        catalog_say_in(sheet->words, "verdict.about", verdict_names[record->score.verdict], NULL));
    add_line(sheet, INDENT,
             catalog_say_in(sheet->words, "replay.state", replay_state_names[record->replay],
                            ARGS(ARG_NUMBER("run", record->score.run))));
}

static struct phrase item_line(const struct sheet *sheet, const char *key, struct item item)
{
    const struct dungeon_scene *scene = sheet->summary->scene;
    struct phrase name =
        item.type == RULES_NONE
            ? catalog_say(sheet->words, "dungeon.bare_hands", NULL)
            : catalog_say_in(sheet->words, "item", scene->rules->items[item.type].id, NULL);
    return catalog_say(
        sheet->words, key,
        ARGS(ARG_TEXT("item", name.text), ARG_NUMBER("count", item.value),
             ARG_TEXT("does", describe_item(scene, sheet->words, "dungeon.does", item).text)));
}

static void add_hero(const struct sheet *sheet)
{
    const struct rules *rules = sheet->summary->scene->rules;
    const struct hero *hero = &sheet->summary->scene->sight->hero;
    add_heading(sheet, "hero");
    add_number(sheet, "health", hero->health);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        add_number(sheet, stat_names[stat], hero->stats[stat]);
    }
    add_number(sheet, "purse", hero->purse);
    add_line(sheet, INDENT, item_line(sheet, "summary.wielded", hero->weapon));
    for (int i = 0; i < rules->deep.blessing_count; i++) {
        if (hero->blessings[i] > 0) {
            add_line(sheet, INDENT,
                     catalog_say_in(
                         sheet->words, "summary", hero->blessings[i] > 1 ? "blessings" : "blessing",
                         ARGS(ARG_NOUN("blessing", "blessing", rules->deep.blessings[i].id),
                              ARG_NUMBER("count", hero->blessings[i]))));
        }
    }
}

static void add_pack(const struct sheet *sheet)
{
    const struct hero *hero = &sheet->summary->scene->sight->hero;
    add_heading(sheet, "pack");
    size_t empty = sheet->out->length;
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        for (int i = 0; i < hero->pack.counts[kind]; i++) {
            add_line(sheet, INDENT, item_line(sheet, "summary.item", hero->pack.items[kind][i]));
        }
    }
    for (int i = 0; i < hero->pouch.count; i++) {
        add_line(sheet, INDENT, item_line(sheet, "summary.heap", hero->pouch.items[i]));
    }
    if (sheet->out->length == empty) {
        add_line(sheet, INDENT, catalog_say(sheet->words, "summary.empty", NULL));
    }
}

static void add_stays(const struct sheet *sheet)
{
    const struct record *record = sheet->summary->record;
    add_heading(sheet, "floors");
    struct stay before = {0};
    for (int i = 0; i < record->stay_count; before = record->stays[i++]) {
        const struct stay *stay = &record->stays[i];
        add_line(sheet, INDENT,
                 catalog_say(sheet->words, "summary.stay",
                             ARGS(ARG_NUMBER("floor", stay->floor),
                                  ARG_NUMBER("turns", stay->turns - before.turns),
                                  ARG_NUMBER("treasure", stay->treasure - before.treasure),
                                  ARG_NUMBER("slain", stay->monsters_slain - before.monsters_slain),
                                  ARG_NUMBER("health", stay->health),
                                  ARG_NUMBER("most", stay->max_health))));
    }
}

static void add_last_moment(const struct sheet *sheet)
{
    const struct summary *summary = sheet->summary;
    add_heading(sheet, "messages");
    for (int i = 0; i < summary->last_events->count; i++) {
        add_line(sheet, INDENT,
                 narrator_say(sheet->words, summary->scene->rules, &summary->last_events->list[i]));
    }
    if (!summary->is_spoken) {
        add_heading(sheet, "map");
        summary_map_write(summary, INDENT, sheet->out);
    }
}

void summary_write(const struct summary *summary, struct buffer *out)
{
    const struct sheet sheet = {summary, summary->words, out};
    add_ending(&sheet);
    add_proof(&sheet);
    if (summary->scene != NULL) {
        add_hero(&sheet);
        add_pack(&sheet);
    }
    add_heading(&sheet, "statistics");
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        add_number(&sheet, statistic_names[i],
                   statistics_get(&summary->record->score.statistics, i));
    }
    if (summary->scene != NULL) {
        add_stays(&sheet);
        add_last_moment(&sheet);
    }
}
