#include "script.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/bot/bot.h"
#include "roguehold/view/dungeon/dungeon_menu.h"

enum {
    /* Enough to pay for bringing a run into the cache, and too few to hold up other players. */
    ACTIONS_AT_ONCE = 8
};

#define CHOICES_KEY 'g'

static const char MENU_KEYS[] = {
    [ITEM_WEAPON] = 'h', [ITEM_FOOD] = 'j', [ITEM_ELIXIR] = 'k', [ITEM_SCROLL] = 'e'};

struct rehearsal {
    const struct rules *rules;
    struct run run;
    struct bot bot;
    struct dungeon_view view;
};

void script_begin(struct script *script, const struct rules *rules, uint64_t seed)
{
    *script = (struct script){.rehearsal = memory_new(sizeof *script->rehearsal)};
    script->rehearsal->rules = rules;
    script->rehearsal->bot.style = BOT_RECKLESS;
    run_start(rules, rules->default_mode, seed, &script->rehearsal->run);
}

static char digit_of_choice(const struct sight *sight, struct action action)
{
    for (int i = 0; i < int_min(sight->choices.count, DUNGEON_MENU_ROWS); i++) {
        const struct choice *choice = &sight->choices.list[i];
        if (choice->kind == action.choice && choice->subject == action.subject) {
            return (char)('1' + i);
        }
    }
    return '\0';
}

/* The next key on the way to the action; none if the hero must give up. */
static char key_towards(const struct dungeon_view *view, const struct sight *sight,
                        struct action action)
{
    static const char moves[] = {[NORTH] = 'w', [EAST] = 'd', [SOUTH] = 's', [WEST] = 'a'};
    bool has_menu = view->page == PAGE_MENU && view->menu == action.item_kind;
    switch (action.kind) {
    case ACTION_MOVE:
        return moves[action.direction];
    case ACTION_WAIT:
        return '.';
    case ACTION_SEARCH:
        return 'f';
    case ACTION_USE:
        return (char)(has_menu ? '1' + action.slot : MENU_KEYS[action.item_kind]);
    case ACTION_CHOOSE:
        return (char)(view->page == PAGE_CHOICES ? digit_of_choice(sight, action) : CHOICES_KEY);
    default:
        return '\0';
    }
}

static char key_of_open_menu(const struct dungeon_view *view)
{
    if (view->page == PAGE_MENU) {
        return MENU_KEYS[view->menu];
    }
    return view->page == PAGE_CHOICES ? CHOICES_KEY : '\0';
}

/* Presses a key at the view, and returns whether that came to an action. */
static bool press(struct rehearsal *self, const struct sight *sight, char key,
                  struct action *action)
{
    *action = (struct action){.kind = ACTION_ABANDON};
    const struct key pressed = {.code = (uint8_t)key};
    enum dungeon_reply reply = key == '\0' ? DUNGEON_ACTION : DUNGEON_NOT_MINE;
    if (reply == DUNGEON_NOT_MINE && dungeon_menu_is_open(&self->view)) {
        reply = dungeon_menu_key(&self->view, sight, pressed, action);
    }
    if (reply == DUNGEON_NOT_MINE) {
        reply = dungeon_view_key(&self->view, pressed, action);
    }
    return reply == DUNGEON_ACTION;
}

static void rehearse_action(struct script *script)
{
    struct rehearsal *self = script->rehearsal;
    struct sight sight;
    perceive(self->rules, &self->run, &sight);
    const struct action wanted = bot_choose(self->rules, &self->bot, &sight);
    for (bool has_acted = false; !has_acted;) {
        struct step step = {.key = {key_towards(&self->view, &sight, wanted)}};
        struct action action;
        has_acted = press(self, &sight, step.key[0], &action);
        if (has_acted) {
            struct events events;
            run_apply(self->rules, &self->run, action, &events);
            dungeon_view_hear(&self->view, &events);
        }
        step.is_move = has_acted && action.kind == ACTION_MOVE;
        step.turn = self->run.statistics.turns;
        step.menu[0] = key_of_open_menu(&self->view);
        buffer_add(&script->steps, &step, sizeof step);
    }
    if (self->run.outcome != OUTCOME_LIVING) {
        script->outcome = self->run.outcome;
        script->totals = self->run.statistics;
        script->rehearsal = NULL;
        free(self);
    }
}

static int known(const struct script *script)
{
    return (int)(script->steps.length / sizeof(struct step));
}

int script_work_out(struct script *script, int steps)
{
    while (script->rehearsal != NULL && known(script) < steps) {
        rehearse_action(script);
    }
    return known(script);
}

struct step script_take(struct script *script)
{
    int actions = script->taken == known(script) ? ACTIONS_AT_ONCE : 0;
    for (; actions > 0 && script->rehearsal != NULL; actions--) {
        rehearse_action(script);
    }
    return ((const struct step *)(const void *)script->steps.bytes)[script->taken++];
}

bool script_is_over(const struct script *script)
{
    return script->rehearsal == NULL && script->taken == known(script);
}

const char *script_keys(const struct step *step)
{
    return step->key[0] != '\0' ? step->key : SCRIPT_ABANDON;
}

void script_release(struct script *script)
{
    free(script->rehearsal);
    buffer_release(&script->steps);
    *script = (struct script){0};
}
