/* Walking in a city in line mode, to a place or after someone, at the speed of everyone else. */
#include <string.h>

#include "lines_places.h"
#include "roguehold/base/compass.h"
#include "roguehold/service/world/wilds.h"
#include "roguehold/view/prose/prose_town.h"
#include "session/commands/commands.h"
#include "session/town/town_life.h"

enum {
    MOST_LEGS = 24,  /* a trail is short, and a quarry moves, so a walk may take several */
    NEAR_ENOUGH = 4, /* to a landmark, which may stand on a wall or in a lake */
};

static struct presence *presence_of(const struct session *session)
{
    return &session->player->presence;
}

static struct point here(const struct session *session)
{
    return presence_of(session)->figure.stance.at;
}

static bool is_walking(const struct session *session, struct errand *errand)
{
    errand->waits = presence_of(session)->is_on_trail || presence_of(session)->walk.count > 0;
    return errand->waits;
}

/* A trail knows nothing of beasts, and a walker who bumps into one strikes it and stops. */
static bool step_round_beast(struct session *session, const struct errand *errand)
{
    struct presence *presence = presence_of(session);
    const struct life *life = wilds_life(session->player);
    enum direction ahead = presence->figure.stance.facing;
    const struct being *beast = life_find(life, BEING_BEAST, point_step(here(session), ahead));
    for (int turn = 1; beast != NULL && beast != errand->quarry && turn <= 3; turn += 2) {
        enum direction side = (enum direction)(((int)ahead + turn) % DIRECTION_COUNT);
        struct point beside = point_step(here(session), side);
        if (city_is_open(presence->city, beside) && life_at(life, beside) == NULL &&
            city_is_open(presence->city, point_step(beside, ahead))) {
            world_step(presence, side);
            world_step(presence, ahead);
            return true;
        }
    }
    return false;
}

static bool set_out(struct session *session, struct errand *errand, struct point goal, int reach)
{
    input_charge_search(session);
    errand->waits = true;
    if (errand->rounds > 0 && step_round_beast(session, errand)) {
        return ++errand->rounds < MOST_LEGS;
    }
    world_walk_to(presence_of(session), goal, reach);
    return presence_of(session)->trail.count > 0 && ++errand->rounds < MOST_LEGS;
}

static bool tell_step(struct session *session, struct errand *errand)
{
    if (is_walking(session, errand)) {
        return true;
    }
    const struct city *city = presence_of(session)->city;
    struct stance stance = {.at = errand->goal};
    const struct arg way =
        ARG_NOUN("direction", "lines.direction", compass_names[errand->direction]);
    if (!point_equal(here(session), errand->goal)) {
        prose_say(lines_prose(session), TONE_PLAIN, "lines.you_step", ARGS(way));
    } else if (walk_towards(city, &stance, errand->direction) == WALK_BLOCKED) {
        struct point ahead = point_step(errand->goal, errand->direction);
        prose_say(
            lines_prose(session), TONE_PLAIN, "lines.town.blocked",
            ARGS(way, ARG_TEXT("obstacle", prose_town_obstacle(session->words, city, ahead).text)));
    }
    return false;
}

static bool walk_on(struct session *session, struct errand *errand)
{
    if (is_walking(session, errand)) {
        return true;
    }
    int steps = point_distance(here(session), errand->goal);
    bool has_knocked = steps == 1 && errand->rounds > 0; /* at a gate, if it is not open */
    bool is_there =
        steps == 0 || (has_knocked && !city_is_open(presence_of(session)->city, errand->goal));
    if (!is_there && set_out(session, errand, errand->goal, 0)) {
        return true;
    }
    if (steps > NEAR_ENOUGH) {
        session_say(session, TONE_WARNING, "lines.town.no_nearer", NULL);
    }
    session->lines->town.has_walked = true;
    return false;
}

static void walk_to(struct session *session, struct point goal)
{
    lines_errand_start(session,
                       (struct errand){.go_on = walk_on, .goal = goal, .takes_time = true});
}

void lines_stroll_step(struct session *session, enum direction direction, int steps)
{
    struct point goal = here(session);
    int open = 0;
    for (; open < steps && city_is_open(presence_of(session)->city, point_step(goal, direction));
         open++) {
        goal = point_step(goal, direction);
    }
    if (open > 1) {
        walk_to(session, goal);
        return;
    }
    lines_errand_start(
        session,
        (struct errand){.go_on = tell_step, .goal = here(session), .direction = direction});
    world_step(presence_of(session), direction);
}

void lines_stroll_run(struct session *session, enum direction direction)
{
    lines_stroll_step(session, direction, TRAIL_RADIUS);
}

static void say_of(struct session *session, const char *key, const struct being *being)
{
    session_say(session, TONE_PLAIN, key,
                ARGS(ARG_NOUN("name", being_group(being->kind), being->id)));
}

/* A beast is struck for as long as it stands. Anything else is dealt with once. */
static bool pursue(struct session *session, struct errand *errand)
{
    const struct being *being = errand->quarry;
    if (!being->is_present) {
        if (!errand->has_met) {
            say_of(session, "lines.town.gone", being);
        }
        return false;
    }
    int reach = town_life_reach(session, being->kind);
    if (point_distance(here(session), being->stance.at) <= reach) {
        world_halt(presence_of(session));
        errand->has_met = errand->waits = true;
        session->lines->town.at = here(session);
        if (errand->only_walks) {
            const struct scene scene = world_peek(presence_of(session));
            prose_town_examine(lines_prose(session), &scene, being);
        } else {
            town_life_click(session, being->stance.at);
        }
        return being->kind == BEING_BEAST && !errand->only_walks;
    }
    if (is_walking(session, errand) || set_out(session, errand, being->stance.at, 1)) {
        return true;
    }
    say_of(session, "lines.town.out_of_reach", being);
    return false;
}

static void go_after(struct session *session, const struct being *being, bool only_walks)
{
    lines_errand_start(session, (struct errand){.go_on = pursue,
                                                .quarry = being,
                                                .only_walks = only_walks,
                                                .takes_time = true});
}

static void deal_with(struct session *session, const char *name, unsigned kinds,
                      const char *if_none)
{
    const struct scene scene = world_peek(presence_of(session));
    const struct being *being =
        town_search_being(&scene, session->words, name, kinds, session->hall->config->lines.sight);
    if (being != NULL) {
        go_after(session, being, false);
    } else {
        lines_places_say_missing(session, name, if_none);
    }
}

void lines_stroll_attack(struct session *session, const char *name)
{
    deal_with(session, name, 1U << BEING_BEAST, "lines.town.no_beast");
}

void lines_stroll_get(struct session *session, const char *name)
{
    deal_with(session, name, 1U << BEING_ITEM | 1U << BEING_NODE, "lines.town.nothing_to_gather");
}

bool lines_stroll_talk(struct session *session, char *arguments)
{
    if (session_may_act(session)) {
        deal_with(session, arguments, 1U << BEING_PERSON, "lines.town.nobody");
    }
    return true;
}

void lines_stroll_explore(struct session *session)
{
    const struct being *found[TOWN_BEINGS_MOST];
    const struct scene scene = world_peek(presence_of(session));
    if (town_search_beings(&scene, 1U << BEING_NODE, PROSE_TOWN_ANYWHERE, found) > 0) {
        say_of(session, "lines.town.foraging", found[0]);
        go_after(session, found[0], false);
    } else {
        session_say(session, TONE_PLAIN, "lines.town.nothing_to_gather", NULL);
    }
}

static bool read_cell(const struct city *city, const char *typed, struct point *at)
{
    struct phrase copy;
    text_copy(copy.text, sizeof copy.text, typed);
    char *rest = copy.text;
    const char *first = strsep(&rest, " ,");
    return rest != NULL && commands_read_number(first, 0, city->width - 1, &at->x) &&
           commands_read_number(rest, 0, city->height - 1, &at->y);
}

/* A cell, the town, the wilds or a player in the same district. */
static bool find_spot(const struct session *session, const char *name, struct point *at)
{
    const struct presence *presence = presence_of(session);
    const struct naming naming = naming_read(session->words, name);
    const struct player *other = players_find(&session->hall->realm->players, naming.text);
    if (lines_word_is(session, naming.text, "town")) {
        *at = presence->city->spawn.at;
    } else if (lines_word_is(session, naming.text, "wilds")) {
        *at = town_search_wilds(presence->city, here(session));
    } else if (other != NULL && other->presence.district == presence->district) {
        *at = other->presence.figure.stance.at;
    } else {
        return read_cell(presence->city, name, at);
    }
    return true;
}

void lines_stroll_go(struct session *session, const char *name)
{
    const struct scene scene = world_peek(presence_of(session));
    const struct landmark *landmark = town_search_landmark(scene.city, session->words, name);
    const struct being *being =
        town_search_being(&scene, session->words, name, ~0U, session->hall->config->lines.sight);
    enum direction direction = NORTH;
    struct point at;
    if (lines_places_direction(session, naming_read(session->words, name).text, &direction)) {
        lines_stroll_run(session, direction);
    } else if (find_spot(session, name, &at)) {
        walk_to(session, at);
    } else if (being != NULL && (landmark == NULL || being->kind == BEING_PERSON)) {
        go_after(session, being, true);
    } else if (landmark != NULL) {
        walk_to(session, town_search_goal(scene.city, landmark));
    } else {
        lines_places_say_missing(session, name, NULL);
    }
}
