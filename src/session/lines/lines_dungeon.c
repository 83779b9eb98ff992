/* The dungeon in line mode: looking, walking and choosing. */
#include "lines_places.h"
#include "roguehold/base/compass.h"
#include "roguehold/domain/dungeon/sight.h"
#include "session/commands/commands.h"
#include "session/dungeon/tips.h"
#include "session/places.h"

/* How far `go north` has got. */
enum stage {
    STAGE_TO_DOOR,
    STAGE_ALONG_CORRIDOR,
};

void lines_dungeon_follow(struct session *session, bool has_arrived)
{
    struct lines *lines = session->lines;
    struct line_dungeon *state = &lines->dungeon;
    if (has_arrived || state->run != session->player->delve->state.id) {
        *state = (struct line_dungeon){.run = session->player->delve->state.id, .has_acted = true};
    }
    if (!state->has_acted) {
        return;
    }
    if (session->dungeon_view.page == PAGE_CHOICES) {
        session->dungeon_view.page = PAGE_MAP;
        state->told.choices = 0;
    }
    struct prose *prose = lines_prose(session);
    const struct dungeon_scene scene = places_perceive(session);
    prose_dungeon_news(prose, &scene, &state->told, state->has_travelled);
    if (prose->lines.length == 0 && !lines->has_answered) {
        prose_say(prose, TONE_PLAIN, state->if_silent != NULL ? state->if_silent : "lines.done",
                  ARGS(ARG_NOUN("direction", "lines.direction", compass_names[state->heading])));
    }
    state->has_acted = state->has_travelled = false;
    state->if_silent = NULL;
    tips_tell(session);
}

void lines_dungeon_act(struct session *session, struct action action)
{
    struct line_dungeon *state = &session->lines->dungeon;
    state->has_acted = true;
    state->heading = action.direction;
    state->if_silent = action.kind == ACTION_MOVE   ? "lines.you_step"
                       : action.kind == ACTION_WAIT ? "lines.you_wait"
                                                    : NULL;
    places_act(session, action);
}

static void on_stopped(struct session *session, const struct journey *journey)
{
    if (session->lines != NULL) {
        session->lines->dungeon.halt = journey->halt;
        session->lines->dungeon.has_travelled |= journey->steps > 1;
    }
}

void lines_dungeon_set_out(struct session *session, struct journey journey)
{
    session->lines->dungeon.has_acted = true;
    session->lines->dungeon.if_silent = "lines.you_arrive";
    autopilot_start(session, journey, (struct autopilot_style){.stopped = on_stopped});
}

static void look(struct session *session, const char *name)
{
    const struct dungeon_scene scene = places_perceive(session);
    enum direction direction = NORTH;
    struct point at;
    if (name[0] == '\0') {
        prose_dungeon_look(lines_prose(session), &scene);
    } else if (lines_places_direction(session, name, &direction)) {
        prose_dungeon_examine(lines_prose(session), &scene,
                              point_step(scene.sight->hero.at, direction));
    } else if (prose_dungeon_find(&scene, session->words, name, SIGHTING_ANY, &at)) {
        prose_dungeon_examine(lines_prose(session), &scene, at);
    } else if (!lines_pack_examine(session, name)) {
        lines_places_say_missing(session, name, NULL);
    }
}

static void step(struct session *session, enum direction direction, int steps)
{
    const struct sight *sight = steps > 1 ? places_perceive(session).sight : NULL;
    struct point goal = sight != NULL ? sight->hero.at : (struct point){0};
    int open = 0;
    for (; sight != NULL && open < steps && grid_is_open(&sight->grid, point_step(goal, direction));
         open++) {
        goal = point_step(goal, direction);
    }
    if (open > 1) {
        lines_dungeon_set_out(session, journey_to(goal));
    } else {
        lines_dungeon_act(session, (struct action){.kind = ACTION_MOVE, .direction = direction});
    }
}

static void run(struct session *session, enum direction direction)
{
    lines_dungeon_set_out(session, journey_run(direction));
}

/* A journey stops short of a way out. One that was asked for by name is then taken. */
static bool take_way_out(struct session *session, struct errand *errand)
{
    const struct halt *halt = &session->lines->dungeon.halt;
    if (halt->reason == HALT_AT_EXIT && point_equal(halt->at, errand->goal)) {
        lines_dungeon_set_out(session, journey_to(errand->goal));
    }
    return false;
}

static void go_to(struct session *session, struct point goal)
{
    lines_errand_start(session, (struct errand){.go_on = take_way_out, .goal = goal});
    lines_dungeon_set_out(session, journey_to(goal));
}

static void step_into_room(struct session *session, const struct spot *spot)
{
    for (int i = 0; spot->kind == SPOT_DOORWAY && i < spot->way_count; i++) {
        if (spot->ways[i].enters_room) {
            lines_dungeon_set_out(session, journey_to(spot->ways[i].at));
            return;
        }
    }
}

/* Out by the door, along the corridor and into the next room, unless something comes up. */
static bool go_through(struct session *session, struct errand *errand)
{
    const struct sight *sight = places_perceive(session).sight;
    enum halt_reason reason = session->lines->dungeon.halt.reason;
    if (errand->rounds++ == STAGE_TO_DOOR) {
        if (reason == HALT_ARRIVED) {
            run(session, errand->direction);
        }
        return reason == HALT_ARRIVED;
    }
    if (reason == HALT_FORK) {
        const struct spot spot = spot_of(sight);
        step_into_room(session, &spot);
    }
    return false;
}

static void go_by_side(struct session *session, enum direction side, int ordinal)
{
    const struct spot spot = spot_of(places_perceive(session).sight);
    const struct spot_way *way = spot.ways;
    while (way < spot.ways + spot.way_count && (way->side != side || --ordinal > 0)) {
        way++;
    }
    if (way == spot.ways + spot.way_count && spot.kind == SPOT_ROOM && spot.is_whole) {
        session_say(session, TONE_PLAIN, "lines.no_door",
                    ARGS(ARG_NOUN("direction", "lines.direction", compass_names[side])));
    } else if (way == spot.ways + spot.way_count) {
        run(session, side);
    } else if (spot.kind == SPOT_DOORWAY && way->enters_room) {
        step(session, side, 1);
    } else {
        bool is_door = spot.kind == SPOT_ROOM;
        lines_errand_start(
            session, (struct errand){.go_on = go_through,
                                     .direction = side,
                                     .rounds = is_door ? STAGE_TO_DOOR : STAGE_ALONG_CORRIDOR});
        lines_dungeon_set_out(session, is_door ? journey_to(way->at) : journey_run(side));
    }
}

static void go(struct session *session, const char *name)
{
    const struct naming naming = naming_read(session->words, name);
    const struct dungeon_scene scene = places_perceive(session);
    enum direction direction = NORTH;
    struct point at;
    if (lines_places_direction(session, naming.text, &direction)) {
        go_by_side(session, direction, naming.ordinal);
    } else if (prose_dungeon_find(&scene, session->words, name, SIGHTING_ANY, &at)) {
        go_to(session, at);
    } else {
        lines_places_say_missing(session, name, NULL);
    }
}

static void explore(struct session *session)
{
    lines_dungeon_set_out(session, journey_explore());
}

static void down(struct session *session)
{
    struct point at;
    if (sight_find_tile(places_perceive(session).sight, TILE_EXIT, &at)) {
        go_to(session, at);
    } else {
        session_say(session, TONE_NOTICE, "halt.no_exit", NULL);
    }
}

static void get(struct session *session, const char *name)
{
    const struct dungeon_scene scene = places_perceive(session);
    unsigned kinds = SIGHTING_ITEM | (name[0] != '\0' ? SIGHTING_FEATURE : 0U);
    struct point at;
    if (!prose_dungeon_find(&scene, session->words, name, kinds, &at)) {
        lines_places_say_missing(session, name, "lines.nothing_to_get");
    } else if (point_equal(at, scene.sight->hero.at)) {
        session_say(session, TONE_PLAIN, "lines.underfoot", NULL);
    } else {
        go_to(session, at);
    }
}

static void exits(struct session *session)
{
    const struct dungeon_scene scene = places_perceive(session);
    prose_dungeon_exits(lines_prose(session), &scene);
}

static void threats(struct session *session)
{
    const struct dungeon_scene scene = places_perceive(session);
    if (prose_dungeon_beings(lines_prose(session), &scene, true) == 0) {
        prose_say(lines_prose(session), TONE_PLAIN, "lines.no_threats", NULL);
    }
}

static void things(struct session *session)
{
    const struct dungeon_scene scene = places_perceive(session);
    if (prose_dungeon_things(lines_prose(session), &scene) == 0) {
        prose_say(lines_prose(session), TONE_PLAIN, "lines.nothing_to_get", NULL);
    }
}

static void map(struct session *session, int columns)
{
    const struct dungeon_scene scene = places_perceive(session);
    prose_dungeon_map(lines_prose(session), &scene, columns);
}

const struct line_place lines_dungeon = {
    look, step, run, go, explore, down, lines_fight_attack, get, exits, threats, things, map,
};

static bool spend_turn(struct session *session, enum action_kind kind)
{
    if (session_may_act(session)) {
        lines_dungeon_act(session, (struct action){.kind = kind});
    }
    return true;
}

bool lines_dungeon_wait(struct session *session, char *arguments)
{
    (void)arguments;
    return spend_turn(session, ACTION_WAIT);
}

bool lines_dungeon_search(struct session *session, char *arguments)
{
    (void)arguments;
    return spend_turn(session, ACTION_SEARCH);
}

/* Only by number: a word that was misread could kill someone who was to be tended. */
bool lines_dungeon_choose(struct session *session, char *arguments)
{
    bool is_below = session->player->whereabouts == PLAYER_IN_DUNGEON;
    const struct dungeon_scene scene =
        is_below ? places_perceive(session) : (struct dungeon_scene){0};
    int number = 0;
    if (!is_below || scene.sight->choices.count == 0) {
        session_say(session, TONE_PLAIN, "choice.none", NULL);
    } else if (!commands_read_number(arguments, 1, scene.sight->choices.count, &number)) {
        prose_choices(lines_prose(session), &scene);
    } else if (session_may_act(session)) {
        lines_dungeon_act(session, action_choose(&scene.sight->choices.list[number - 1]));
    }
    return true;
}
