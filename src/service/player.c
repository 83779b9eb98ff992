/* One player's way between the town, the dungeon and the end of a run. */
#include <string.h>

#include "players_private.h"
#include "roguehold/base/text.h"
#include "roguehold/service/estates.h"

static const char *mode_of(const struct delve *delve)
{
    return delve->state.content->rules.modes[delve->state.run.mode].id;
}

static void drop_hero(struct player *player)
{
    delves_close(player->players->delves, player->delve);
    player->delve = NULL;
}

static void enter_dungeon(struct player *player)
{
    struct character *character = &player->character;
    world_leave(&player->presence);
    player->whereabouts = PLAYER_IN_DUNGEON;
    character->delving = true;
    text_copy(character->mode, sizeof character->mode, mode_of(player->delve));
    characters_touch(player);
}

bool player_has_living_hero(const struct player *player)
{
    return player->delve != NULL && player->delve->state.run.outcome == OUTCOME_LIVING;
}

void player_go_to_town(struct player *player)
{
    if (!player_has_living_hero(player)) {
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
    player->whereabouts = PLAYER_IN_TOWN;
    character->delving = false;
    characters_touch(player);
}

static void take_result(struct player *player, const struct delve_result *result)
{
    player->news |= result->news;
    player->unreadable_run = result->unreadable_run;
    if (result->delve != NULL) {
        drop_hero(player);
        player->delve = result->delve;
    }
}

static void on_resumed(void *context, const struct delve_result *result)
{
    struct player *player = context;
    take_result(player, result);
    if (player->character.delving && player->delve != NULL) {
        enter_dungeon(player);
    } else {
        player->missed_end = player->character.delving && result->score.run != 0;
        player->score = result->score;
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
        enter_dungeon(player);
    } else {
        player_go_to_town(player);
    }
    players_settle(player);
}

void player_delve(struct player *player, const char *mode)
{
    if (player_has_living_hero(player) && strcmp(mode_of(player->delve), mode) == 0) {
        player->unreadable_run = 0;
        enter_dungeon(player);
        return;
    }
    player->busy = true;
    delves_open(player->players->delves, player->account.id, mode, true, on_opened, player);
}

static void on_finished(void *context, const struct delve_result *result)
{
    struct player *player = context;
    player->news |= result->news;
    player->score = result->score;
    player->whereabouts = PLAYER_AT_END;
    if (result->news & DELVE_FAILED) {
        player_go_to_town(player);
    } else {
        estate_note_run(player->players->lore, &player->estate,
                        result->score.statistics.floor_reached);
        estates_touch(player);
    }
    players_settle(player);
}

bool player_act(struct player *player, struct action action, struct events *events)
{
    struct delves *delves = player->players->delves;
    if (action.kind == ACTION_CHOOSE && action.choice == CHOICE_GIVE) {
        return gifts_act(player, action, events);
    }
    if (!recorder_apply(delves->recorder, player->delve, action, events)) {
        return false;
    }
    if (!player_has_living_hero(player)) {
        enter_dungeon(player);
        player->busy = true;
        delves_finish(delves, player->delve, &player->account, on_finished, player);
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
