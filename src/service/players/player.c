/* One player's way between the town, the dungeon and the end of a run. */
#include <string.h>

#include "players_private.h"
#include "roguehold/base/text.h"
#include "roguehold/service/players/estates.h"
#include "roguehold/service/world/coach.h"

static const char *mode_of(const struct delve *delve)
{
    return delve->state.content->rules.modes[delve->state.run.mode].id;
}

static void drop_hero(struct player *player)
{
    delves_close(player->players->delves, player->delve);
    player->delve = NULL;
}

static void remember_hero(struct player *player)
{
    text_copy(player->character.mode, sizeof player->character.mode, mode_of(player->delve));
    characters_touch(player);
}

static void enter_dungeon(struct player *player)
{
    world_leave(&player->presence);
    player->whereabouts = PLAYER_IN_DUNGEON;
    player->character.delving = true;
    remember_hero(player);
}

bool player_has_living_hero(const struct player *player)
{
    return player->delve != NULL && player->delve->state.run.outcome == OUTCOME_LIVING;
}

bool player_hero_is_in_town(const struct player *player)
{
    return player_has_living_hero(player) && player->delve->state.run.trade.city != RULES_NONE;
}

/* A daily that ran out is told of for as long as it is the hero last delved with. */
static void forget_daily(struct player *player)
{
    player->character.mode[0] = '\0';
    characters_touch(player);
}

void player_go_to_town(struct player *player)
{
    if (!player_has_living_hero(player)) {
        if (player->delve != NULL && delves_is_overdue(&player->delve->state)) {
            forget_daily(player);
        }
        drop_hero(player);
    }
    if (player->whereabouts == PLAYER_IN_TOWN) {
        return;
    }
    struct character *character = &player->character;
    const struct world_arrival arrival = {
        .city = character->city,
        .stance = character->stance,
        .name = player->account.name.text,
        .colour = character->colour,
    };
    world_enter(player->players->world, &player->presence, &arrival);
    coach_note_arrival(player);
    player->whereabouts = PLAYER_IN_TOWN;
    character->delving = false;
    characters_touch(player);
}

/* A stance off the map is the spawn point, and a city without a map the starting one. */
static void arrive_by_teleport(struct player *player)
{
    const struct run_state *state = &player->delve->state;
    struct character *character = &player->character;
    text_copy(character->city, sizeof character->city,
              state->content->rules.deep.cities[state->run.trade.city].id);
    character->stance.at = (struct point){-1, -1};
    player_go_to_town(player);
}

static void join_hero(struct player *player)
{
    if (player_hero_is_in_town(player)) {
        player_go_to_town(player);
        remember_hero(player);
        player->news |= DELVE_IN_TOWN;
    } else {
        enter_dungeon(player);
    }
}

static void take_result(struct player *player, const struct delve_result *result)
{
    player->news |= result->news;
    player->unreadable_run = result->unreadable_run;
    player->score = result->score;
    if (result->delve != NULL) {
        drop_hero(player);
        player->delve = result->delve;
    }
}

static void on_resumed(void *context, const struct delve_result *result)
{
    struct player *player = context;
    take_result(player, result);
    if (result->news & DELVE_DAY_OVER) {
        forget_daily(player);
        player_go_to_town(player);
    } else if (player->character.delving && player->delve != NULL &&
               !player_hero_is_in_town(player)) {
        enter_dungeon(player);
    } else {
        player->missed_end = player->character.delving && result->score.run != 0;
        player_go_to_town(player);
    }
    players_settle(player);
}

void player_resume(struct player *player)
{
    characters_note_seen(player);
    if (player->character.mode[0] == '\0') {
        on_resumed(player, &(struct delve_result){0});
    } else {
        delves_open(player->players->delves, player->account.id, player->character.mode, false,
                    on_resumed, player);
    }
}

static void on_opened(void *context, const struct delve_result *result)
{
    struct player *player = context;
    take_result(player, result);
    if (result->delve != NULL) {
        join_hero(player);
    } else if ((result->news & DELVE_TRY_SPENT) == 0) {
        player_go_to_town(player);
    }
    players_settle(player);
}

void player_delve(struct player *player, const char *mode)
{
    if (player_has_living_hero(player) && strcmp(mode_of(player->delve), mode) == 0) {
        player->unreadable_run = 0;
        join_hero(player);
        return;
    }
    const struct rules *rules = &player->players->delves->content->rules;
    int index = rules_find_mode(rules, mode);
    if (index != RULES_NONE && rules->modes[index].daily &&
        player->account.password_hash[0] == '\0') {
        player->news |= DELVE_NOT_FOR_GUESTS;
        return;
    }
    player->busy = true;
    delves_open(player->players->delves, player->account.id, mode, true, on_opened, player);
}

static void honour(struct player *player, int floor_reached)
{
    const struct players *players = player->players;
    int before = estate_renown(players->lore, &player->estate);
    estate_note_run(players->lore, &player->estate, floor_reached);
    int earned = estate_renown(players->lore, &player->estate) - before;
    if (earned > 0 && player->owner != NULL) {
        players->hooks.honoured(player->owner, earned);
    }
    estates_touch(player);
}

static void on_finished(void *context, const struct delve_result *result)
{
    struct player *player = context;
    player->news |= result->news;
    player->score = result->score;
    if (player->whereabouts == PLAYER_IN_TOWN || (result->news & DELVE_FAILED)) {
        player_go_to_town(player);
    } else {
        player->whereabouts = PLAYER_AT_END;
    }
    /* Only now, so that renown and a title are told where the player will read them: in town. */
    if ((result->news & DELVE_FAILED) == 0) {
        honour(player, result->score.statistics.floor_reached);
        announcer_note_score(&player->players->announcer, &result->score);
    }
    players_settle(player);
}

static void finish(struct player *player)
{
    player->busy = true;
    delves_finish(player->players->delves, player->delve, &player->account, on_finished, player);
}

/* A player who is in town stays there: the end of the day was not of their doing. */
void player_close_day(struct player *player)
{
    struct events events;
    recorder_apply(player->players->delves->recorder, player->delve,
                   (struct action){.kind = ACTION_ABANDON}, &events);
    player->news |= DELVE_DAY_OVER;
    finish(player);
}

bool player_act(struct player *player, struct action action, struct events *events)
{
    if (player_has_living_hero(player) && delves_is_overdue(&player->delve->state)) {
        events->count = 0;
        player_close_day(player);
        return false;
    }
    if (action.kind == ACTION_CHOOSE && action.choice == CHOICE_GIVE) {
        return gifts_act(player, action, events);
    }
    bool was_in_town = player_hero_is_in_town(player);
    if (!recorder_apply(player->players->delves->recorder, player->delve, action, events)) {
        return false;
    }
    bequests_follow(player, events);
    announcer_note_events(&player->players->announcer, player->account.id, &player->account.name,
                          &player->delve->state, events);
    if (!player_has_living_hero(player)) {
        enter_dungeon(player);
        finish(player);
        bequests_note_end(player);
    } else if (was_in_town && !player_hero_is_in_town(player)) {
        enter_dungeon(player);
    } else if (!was_in_town && player_hero_is_in_town(player)) {
        arrive_by_teleport(player);
    }
    return true;
}

void player_set_aside(struct player *player)
{
    player->busy = true;
    delves_set_aside(player->players->delves, player->unreadable_run, on_opened, player);
}

void player_set_language(struct player *player, const char *code)
{
    text_copy(player->character.language, sizeof player->character.language, code);
    characters_touch(player);
}

void player_set_colour(struct player *player, const char *colour)
{
    text_copy(player->character.colour, sizeof player->character.colour, colour);
    world_restyle(&player->presence, player->account.name.text, colour);
    characters_touch(player);
}

void player_set_preferences(struct player *player, struct preferences preferences)
{
    player->character.preferences = preferences;
    characters_touch(player);
}
