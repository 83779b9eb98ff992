/*
 * seed_catalogue COUNT
 *
 * Lets each bot play seeds 1 to COUNT of the classic mode, and prints a line for each game: bot,
 * seed, outcome, floor, killer, treasure, turns, and the hash of the final state.
 */
#include <stdio.h>

#include "roguehold/bot/bot.h"
#include "roguehold/data/content.h"
#include "roguehold/data/run_json.h"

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
    printf("%s %ld %s %d %s %d %d %.16s\n", bot_style_names[style], seed,
           outcome_names[run.outcome], run.depth,
           run.killer == RULES_NONE ? "-" : rules->monsters[run.killer].id, run.statistics.treasure,
           run.statistics.turns, hash);
}

int main(int argc, char **argv)
{
    long count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (count < 1) {
        fputs("usage: seed_catalogue COUNT\n", stderr);
        return 2;
    }
    struct fault fault;
    struct content *content = content_load("etc", &fault);
    if (content == NULL) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    int mode = rules_find_mode(&content->rules, "classic");
    for (long seed = 1; seed <= count && mode != RULES_NONE; seed++) {
        play(&content->rules, mode, BOT_CAREFUL, seed);
        play(&content->rules, mode, BOT_RECKLESS, seed);
    }
    content_free(content);
    return mode == RULES_NONE;
}
