/* A city in line mode. It is described on arrival and on request, and never with the tick. */
#include "lines_places.h"
#include "roguehold/view/prose/prose_town.h"
#include "session/places.h"

static struct scene scene_of(struct session *session)
{
    return world_peek(&session->player->presence);
}

static void tell_of_hero(struct session *session)
{
    const struct player *player = session->player;
    if (!player_has_living_hero(player)) {
        return;
    }
    const struct run *run = &player->delve->state.run;
    prose_say(lines_prose(session), TONE_PLAIN,
              player_hero_is_in_town(player) ? "lines.town.hero_here" : "lines.town.hero_below",
              ARGS(ARG_NOUN("mode", "mode", player->character.mode),
                   ARG_NUMBER("floor", run->depth), ARG_NUMBER("health", run->hero.health),
                   ARG_NUMBER("purse", run->hero.purse),
                   ARG_NUMBER("most", run->hero.stats[STAT_MAX_HEALTH])));
}

static void look_around(struct session *session)
{
    const struct scene scene = scene_of(session);
    prose_town_look(lines_prose(session), &scene);
    tell_of_hero(session);
}

/* Whoever comes up from the dungeon has heard the city described already. */
static void arrive(struct session *session, bool is_new_city)
{
    const struct player *player = session->player;
    struct prose *prose = lines_prose(session);
    if (is_new_city) {
        look_around(session);
    } else {
        prose_say(prose, TONE_PLAIN, "lines.town.back",
                  ARGS(ARG_NOUN("city", "city", player->presence.city->id)));
        tell_of_hero(session);
    }
    if (!player_has_living_hero(player)) {
        prose_say(prose, TONE_NOTICE, is_new_city ? "lines.town.first_steps" : "lines.town.anew",
                  NULL);
    }
}

/* Its window is one cell, so that the comings and goings of others bring it no frames. */
void lines_town_follow(struct session *session, bool has_arrived)
{
    struct line_town *told = &session->lines->town;
    struct presence *presence = &session->player->presence;
    world_set_window(presence, 1, 1);
    const struct scene scene = world_scene(presence);
    struct point at = presence->figure.stance.at;
    bool is_in_town = city_tile_at(presence->city, at).is_town;
    if (has_arrived || told->city != presence->city) {
        arrive(session, told->city != presence->city);
    } else if (told->has_walked || point_distance(told->at, at) > 1) {
        prose_town_position(lines_prose(session), &scene);
    } else if (told->is_in_town != is_in_town) {
        prose_say(lines_prose(session), TONE_NOTICE,
                  is_in_town ? "lines.town.entered" : "lines.town.left", NULL);
    }
    if (!has_arrived && told->city == presence->city && !point_equal(told->at, at) && !is_in_town) {
        prose_town_beings(lines_prose(session), &scene, BEING_BEAST,
                          session->hall->config->lines.sight / 2);
    }
    *told = (struct line_town){presence->city, at, .is_in_town = is_in_town};
}

/* A screen shows blows on its map. */
void lines_witness(struct session *session, const struct deed *deed)
{
    const struct estate *estate = &session->player->estate;
    if (deed->kind == DEED_STRUCK || deed->kind == DEED_WOUNDED) {
        bool is_own = deed->kind == DEED_STRUCK;
        session_say(session, is_own ? TONE_PLAIN : TONE_BAD,
                    is_own ? "lines.town.struck" : "lines.town.wounded",
                    ARGS(ARG_NOUN("beast", "beast", deed->id), ARG_NUMBER("amount", deed->amount)));
        if (!is_own && estate->health * 100 <
                           estate->max_health * session->hall->config->view.low_health_percent) {
            session_say(session, TONE_BAD, "lines.town.badly_hurt",
                        ARGS(ARG_NUMBER("health", estate->health)));
        }
    } else if (deed->kind == DEED_DEFEATED || deed->kind == DEED_AT_PEACE) {
        lines_errand_cancel(session);
    }
}

static void look(struct session *session, const char *name)
{
    const struct scene scene = scene_of(session);
    if (name[0] == '\0') {
        look_around(session);
        return;
    }
    const struct being *being =
        town_search_being(&scene, session->words, name, ~0U, session->hall->config->lines.sight);
    const struct landmark *landmark = town_search_landmark(scene.city, session->words, name);
    if (lines_pack_examine(session, name)) {
        return;
    }
    if (being != NULL) {
        prose_town_examine(lines_prose(session), &scene, being);
    } else if (landmark != NULL) {
        prose_town_landmark(lines_prose(session), &scene, landmark);
    } else {
        lines_places_say_missing(session, name, NULL);
    }
}

static void down(struct session *session)
{
    places_enter_gate(session);
}

static void exits(struct session *session)
{
    const struct scene scene = scene_of(session);
    prose_town_exits(lines_prose(session), &scene);
}

static void threats(struct session *session)
{
    const struct scene scene = scene_of(session);
    if (prose_town_beings(lines_prose(session), &scene, BEING_BEAST,
                          session->hall->config->lines.sight) == 0) {
        prose_say(lines_prose(session), TONE_PLAIN, "lines.no_threats", NULL);
    }
}

static void things(struct session *session)
{
    const struct scene scene = scene_of(session);
    prose_town_places(lines_prose(session), &scene);
}

static void map(struct session *session, int columns)
{
    const struct scene scene = scene_of(session);
    prose_town_map(lines_prose(session), &scene, columns);
}

const struct line_place lines_town = {
    look,
    lines_stroll_step,
    lines_stroll_run,
    lines_stroll_go,
    lines_stroll_explore,
    down,
    lines_stroll_attack,
    lines_stroll_get,
    exits,
    threats,
    things,
    map,
};
