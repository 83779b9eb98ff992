/*
 * winning_game SEED [ETC_DIRECTORY]
 *
 * Prints the careful bot's whole classic game on one line, as the keys that a player would type.
 * Exits 0 only if the game is won.
 */
#include <stdio.h>

#include "roguehold/bot/bot.h"
#include "roguehold/data/content.h"
#include "roguehold/domain/dungeon/run.h"

static void print_keys(struct action action)
{
    if (action.kind == ACTION_WAIT) {
        putchar('.');
    } else if (action.kind == ACTION_MOVE) {
        putchar("wdsa"[action.direction]);
    } else if (action.kind == ACTION_USE) {
        printf("%c%d", "hjke"[action.item_kind], action.slot + 1);
    }
}

static bool play(const struct rules *rules, int mode, uint64_t seed)
{
    struct run run;
    struct bot bot = {.style = BOT_CAREFUL};
    run_start(rules, mode, seed, &run);
    while (run.outcome == OUTCOME_LIVING) {
        struct sight sight;
        struct events events;
        perceive(rules, &run, &sight);
        struct action action = bot_choose(rules, &bot, &sight);
        print_keys(action);
        run_apply(rules, &run, action, &events);
    }
    putchar('\n');
    return run.outcome == OUTCOME_WON;
}

int main(int argc, char **argv)
{
    char *end = NULL;
    uint64_t seed = argc > 1 ? strtoull(argv[1], &end, 10) : 0;
    if (end == NULL || end == argv[1] || *end != '\0' || argc > 3) {
        fputs("usage: winning_game SEED [ETC_DIRECTORY]\n", stderr);
        return 2;
    }
    struct fault fault;
    struct content *content = content_load(argc > 2 ? argv[2] : "etc", &fault);
    if (content == NULL) {
        fprintf(stderr, "%s\n", fault.text);
        return 2;
    }
    int mode = rules_find_mode(&content->rules, "classic");
    bool won = mode != RULES_NONE && play(&content->rules, mode, seed);
    content_free(content);
    return won ? 0 : 1;
}
