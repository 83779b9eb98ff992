/* roguehold sim: a bot plays whole games, to show how hard the content is and what kills. */
#include <stdio.h>
#include <strings.h>

#include "commands.h"
#include "offline.h"
#include "roguehold/base/memory.h"
#include "roguehold/bot/bot.h"
#include "roguehold/domain/dungeon/run.h"

enum {
    RUNS_MAX = 1000000
};

struct request {
    const char *bot;
    uint64_t seed;
    int runs;
    bool json;
};

struct tally {
    int runs;
    int outcomes[OUTCOME_COUNT];
    int ended_at[DEPTH_MAX + 1], died_at[DEPTH_MAX + 1];
    int killed_by[RULES_MONSTERS_MAX];
    int64_t treasure, turns;
};

static void play(const struct rules *rules, enum bot_style style, struct run *run)
{
    struct bot bot = {.style = style};
    struct sight sight;
    struct events events;
    while (run->outcome == OUTCOME_LIVING) {
        perceive(rules, run, &sight);
        run_apply(rules, run, bot_choose(rules, &bot, &sight), &events);
    }
}

static void count(struct tally *tally, const struct run *run)
{
    tally->runs++;
    tally->outcomes[run->outcome]++;
    tally->ended_at[run->statistics.floor_reached]++;
    tally->treasure += run->statistics.treasure;
    tally->turns += run->statistics.turns;
    if (run->outcome == OUTCOME_DIED) {
        tally->died_at[run->depth]++;
        tally->killed_by[run->killer]++;
    }
}

static int median_depth(const struct tally *tally)
{
    int depth = 0;
    for (int passed = 0; passed * 2 < tally->runs; passed += tally->ended_at[depth]) {
        depth++;
    }
    return depth;
}

static json_t *depths_json(const struct tally *tally)
{
    json_t *depths = json_object();
    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        if (tally->died_at[depth] > 0) {
            char key[16];
            snprintf(key, sizeof key, "%d", depth);
            json_object_set_new(depths, key, json_integer(tally->died_at[depth]));
        }
    }
    return depths;
}

static json_t *report_json(const struct offline *offline, enum bot_style style,
                           const struct tally *tally)
{
    const struct rules *rules = &offline->content->rules;
    json_t *killers = json_object();
    for (int i = 0; i < rules->monster_count; i++) {
        json_object_set_new(killers, rules->monsters[i].id, json_integer(tally->killed_by[i]));
    }
    return json_pack("{ss ss si si si si si sI sI so so}", "mode", rules->modes[offline->mode].id,
                     "bot", bot_style_names[style], "runs", tally->runs, "wins",
                     tally->outcomes[OUTCOME_WON], "deaths", tally->outcomes[OUTCOME_DIED],
                     "abandoned", tally->outcomes[OUTCOME_ABANDONED], "median_depth",
                     median_depth(tally), "mean_treasure",
                     (json_int_t)(tally->treasure / tally->runs), "mean_turns",
                     (json_int_t)(tally->turns / tally->runs), "deaths_by_depth",
                     depths_json(tally), "deaths_by_killer", killers);
}

/* The same report for people: a line for each value, indented under each table's name. */
static void print_plain(json_t *report, int indent)
{
    const char *key;
    json_t *value;
    json_object_foreach (report, key, value) {
        if (json_is_object(value)) {
            printf("%s\n", key);
            print_plain(value, indent + 2);
        } else if (json_is_string(value)) {
            printf("%*s%-*s %s\n", indent, "", 16 - indent, key, json_string_value(value));
        } else {
            printf("%*s%-*s %lld\n", indent, "", 16 - indent, key, json_integer_value(value));
        }
    }
}

static void simulate(const struct offline *offline, enum bot_style style, struct request request)
{
    const struct rules *rules = &offline->content->rules;
    struct tally *tally = memory_new(sizeof *tally);
    do {
        struct run run;
        run_start(rules, offline->mode, request.seed + (uint64_t)tally->runs, &run);
        play(rules, style, &run);
        count(tally, &run);
    } while (tally->runs < request.runs);
    json_t *report = report_json(offline, style, tally);
    free(tally);
    if (request.json) {
        offline_print_json(report);
    } else {
        print_plain(report, 0);
        json_decref(report);
    }
}

static enum status simulate_named_bot(const struct offline *offline, struct request request)
{
    for (int style = 0; style < BOT_STYLE_COUNT; style++) {
        if (strcasecmp(request.bot, bot_style_names[style]) == 0) {
            simulate(offline, (enum bot_style)style, request);
            return STATUS_DONE;
        }
    }
    return options_fail(
        STATUS_USAGE,
        "--bot: unknown bot '%s'; expected careful, reckless, looper, hit_and_run or martyr",
        request.bot);
}

enum status sim_main(int argc, char **argv)
{
    struct offline offline = {0};
    struct request request = {.bot = bot_style_names[BOT_CAREFUL], .seed = 1, .runs = 100};
    const struct option_row rows[] = {
        {"mode", "M", "the mode (default: the content's default)", .text = &offline.mode_id},
        {"runs", "N", "how many games (default: 100)", .number = &request.runs, 1, RUNS_MAX},
        {"bot", "NAME", "careful (the default), reckless, looper, hit_and_run or martyr",
         .text = &request.bot},
        {"seed", "N", "the first game's seed (default: 1)", .seed = &request.seed},
        {"json", NULL, "print one JSON object", .flag = &request.json},
    };
    const struct usage usage = {"sim", "Lets a bot play whole games, and reports how they went.",
                                rows, COUNT_OF(rows)};
    enum status status;
    if (offline_open(&usage, argc, argv, &offline, &status)) {
        status = simulate_named_bot(&offline, request);
        offline_close(&offline);
    }
    return status;
}
