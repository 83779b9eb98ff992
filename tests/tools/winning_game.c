/*
 * winning_game SEED [ETC_DIRECTORY [MODE [lines]]]
 *
 * Prints the careful bot's whole game, classic unless MODE is given, on one line, as the keys that
 * a player would type; or with "lines", as the commands of line mode. Exits 0 only if the game is
 * won.
 */
#include <stdio.h>

#include "roguehold/bot/bot.h"
#include "roguehold/data/content/content.h"
#include "roguehold/domain/dungeon/run.h"

static void repeat(char key, int times)
{
    for (int i = 0; i < times; i++) {
        putchar(key);
    }
}

/* In town each deal opens the shops afresh. The bot takes the portal only to the floor it left. */
static void print_choice(const struct sight *sight, struct action action)
{
    int number = 0;
    int row = 0;
    for (const struct choice *each = sight->choices.list;
         each->kind != action.choice || each->subject != action.subject; each++) {
        number++;
        row += each->kind == action.choice;
    }
    if (sight->city == RULES_NONE) {
        printf("g%d", number + 1);
    } else if (action.choice == CHOICE_PORTAL) {
        fputs("/delve\r", stdout);
    } else {
        putchar('o');
        repeat('d', (int)action.choice - CHOICE_BUY);
        repeat('s', row);
        fputs("\ro", stdout);
    }
}

static void print_keys(const struct sight *sight, struct action action)
{
    if (action.kind == ACTION_WAIT) {
        putchar('.');
    } else if (action.kind == ACTION_MOVE) {
        putchar("wdsa"[action.direction]);
    } else if (action.kind == ACTION_USE) {
        printf("%s%c%d", sight->city != RULES_NONE ? "c" : "", "hjke"[action.item_kind],
               action.slot + 1);
    } else if (action.kind == ACTION_SEARCH) {
        putchar('f');
    } else if (action.kind == ACTION_CHOOSE) {
        print_choice(sight, action);
    }
}

static void print_line(const struct sight *sight, struct action action)
{
    static const char *const uses[PACK_KINDS] = {"wield", "eat", "drink", "read"};
    if (action.kind == ACTION_MOVE) {
        printf("%c\n", "nesw"[action.direction]);
    } else if (action.kind == ACTION_USE) {
        printf("%s %d\n", uses[action.item_kind], action.slot + 1);
    } else if (action.kind != ACTION_CHOOSE) {
        puts(action.kind == ACTION_SEARCH ? "search" : "wait");
    } else {
        const struct choice *each = sight->choices.list;
        int number = 1;
        for (; each->kind != action.choice || each->subject != action.subject; each++) {
            number += sight->city == RULES_NONE || each->kind == action.choice;
        }
        printf("%s %d\n", sight->city == RULES_NONE ? "choose" : choice_kind_names[each->kind],
               each->kind == CHOICE_PORTAL ? each->amount : number);
    }
}

static bool play(const struct rules *rules, int mode, uint64_t seed, bool in_lines)
{
    struct run run;
    struct bot bot = {.style = BOT_CAREFUL};
    run_start(rules, mode, seed, &run);
    while (run.outcome == OUTCOME_LIVING) {
        struct sight sight;
        struct events events;
        perceive(rules, &run, &sight);
        struct action action = bot_choose(rules, &bot, &sight);
        (in_lines ? print_line : print_keys)(&sight, action);
        run_apply(rules, &run, action, &events);
    }
    putchar('\n');
    return run.outcome == OUTCOME_WON;
}

int main(int argc, char **argv)
{
    char *end = NULL;
    uint64_t seed = argc > 1 ? strtoull(argv[1], &end, 10) : 0;
    if (end == NULL || end == argv[1] || *end != '\0' || argc > 5) {
        fputs("usage: winning_game SEED [ETC_DIRECTORY [MODE [lines]]]\n", stderr);
        return 2;
    }
    struct fault fault;
    struct content *content = content_load(argc > 2 ? argv[2] : "etc", &fault);
    if (content == NULL) {
        fprintf(stderr, "%s\n", fault.text);
        return 2;
    }
    int mode = rules_find_mode(&content->rules, argc > 3 ? argv[3] : "classic");
    bool won = mode != RULES_NONE && play(&content->rules, mode, seed, argc > 4);
    content_free(content);
    return won ? 0 : 1;
}
