/*
 * Lets the bots play the first seeds of each mode, and prints a line for each game: mode, bot,
 * seed, outcome, floor, killer, treasure, turns, and the hash of the final state.
 */
#include <stdio.h>

#include "roguehold/bot/bot.h"
#include "roguehold/data/content/content.h"
#include "roguehold/data/runs/run_json.h"

static void play(const struct rules *rules, int mode, enum bot_style style, long seed)
{
    struct run run;
    struct bot bot = {.style = style};
    run_start(rules, mode, (uint64_t)seed, &run);
    while (run.outcome == OUTCOME_LIVING) {
        struct sight sight;
        struct events events;
        perceive(rules, &run, &sight);
        run_apply(rules, &run, bot_choose(rules, &bot, &sight), &events);
    }
    char hash[RUN_HASH_SIZE];
    run_json_hash(rules, &run, hash);
    printf("%s %s %ld %s %d %s %d %d %.16s\n", rules->modes[mode].id, bot_style_names[style], seed,
           outcome_names[run.outcome], run.depth,
           run.killer == RULES_NONE ? "-" : rules->monsters[run.killer].id, run.statistics.treasure,
           run.statistics.turns, hash);
}

int main(void)
{
    struct fault fault;
    struct content *content = content_load("etc", &fault);
    if (content == NULL) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    const struct rules *rules = &content->rules;
    for (int mode = 0; mode < rules->mode_count; mode++) {
        for (long seed = 1; seed <= (rules->modes[mode].systems == 0 ? 20 : 3); seed++) {
            play(rules, mode, BOT_CAREFUL, seed);
            play(rules, mode, BOT_RECKLESS, seed);
        }
    }
    content_free(content);
    return 0;
}
