/* Where the player is in line mode: arrivals, the prompt, and the commands that work everywhere. */
#include "lines_places.h"

#include <string.h>

#include "roguehold/base/compass.h"
#include "session/commands/commands.h"
#include "session/places.h"

enum {
    MOST_STEPS = 99,
};

static const struct line_place *place_of(const struct session *session)
{
    return session->player->whereabouts == PLAYER_IN_TOWN ? &lines_town : &lines_dungeon;
}

/* A screen stays on the ending until a key is pressed, but lines stay where they were printed. */
static void tell_ending(struct session *session)
{
    const struct ending ending = places_ending(session);
    prose_hero_ending(lines_prose(session), &ending);
    session->lines->whereabouts = PLAYER_AT_END;
    player_go_to_town(session->player);
}

void lines_places_follow(struct session *session)
{
    struct lines *lines = session->lines;
    if (session->watching.watcher != NULL) {
        watch_lines_follow(session);
        lines->has_begun = false; /* so that the way back is an arrival */
        return;
    }
    if (session->player != NULL && session->player->whereabouts == PLAYER_AT_END) {
        tell_ending(session);
    }
    enum whereabouts now = session->player != NULL ? session->player->whereabouts : PLAYER_NOWHERE;
    bool has_arrived = !lines->has_begun || lines->whereabouts != now;
    if (now == PLAYER_NOWHERE &&
        (has_arrived || strcmp(lines->language, session->words->code) != 0)) {
        lines->town = (struct line_town){0};
        lines->last[0] = '\0';
        lines_login_greet(session);
    } else if (now == PLAYER_IN_TOWN) {
        lines_town_follow(session, has_arrived);
    } else if (now == PLAYER_IN_DUNGEON) {
        lines_dungeon_follow(session, has_arrived);
    }
    text_copy(lines->language, sizeof lines->language, session->words->code);
    lines->has_begun = true;
    lines->whereabouts = now;
}

struct phrase lines_places_prompt(struct session *session, bool is_brief)
{
    const struct player *player = session->player;
    if (session->watching.watcher != NULL) {
        return watch_lines_prompt(session);
    }
    if (player == NULL) {
        return catalog_say(session->words, "lines.prompt.title", NULL);
    }
    const struct run *run =
        player->whereabouts != PLAYER_IN_TOWN ? &player->delve->state.run : NULL;
    return catalog_say_in(
        session->words, "lines.prompt",
        is_brief      ? "brief"
        : run != NULL ? "dungeon"
                      : "town",
        ARGS(ARG_NUMBER("health", run != NULL ? run->hero.health : player->estate.health),
             ARG_NUMBER("most",
                        run != NULL ? run->hero.stats[STAT_MAX_HEALTH] : player->estate.max_health),
             ARG_NUMBER("floor", run != NULL ? run->depth : 0),
             ARG_NOUN("city", "city", player->character.city)));
}

bool lines_places_direction(const struct session *session, const char *word,
                            enum direction *direction)
{
    const char *command = commands_by_word(session, word);
    for (enum direction way = NORTH; command != NULL && way <= WEST; way++) {
        if (strcmp(command, compass_names[way]) == 0) {
            *direction = way;
            return true;
        }
    }
    return false;
}

void lines_places_say_missing(struct session *session, const char *name, const char *if_unnamed)
{
    const struct naming naming = naming_read(session->words, name);
    session_say(session, TONE_WARNING, name[0] != '\0' ? "lines.missing" : if_unnamed,
                ARGS(ARG_TEXT("typed", naming.text[0] != '\0' ? naming.text : name)));
}

bool lines_look(struct session *session, char *arguments)
{
    if (session->player == NULL) {
        lines_login_greet(session);
    } else {
        place_of(session)->look(session, arguments);
    }
    return true;
}

static bool step(struct session *session, enum direction direction, const char *arguments)
{
    int steps = 1;
    bool is_usable = arguments[0] == '\0' || commands_read_number(arguments, 1, MOST_STEPS, &steps);
    if (is_usable && session_may_act(session)) {
        place_of(session)->step(session, direction, steps);
    }
    return is_usable;
}

bool lines_north(struct session *session, char *arguments)
{
    return step(session, NORTH, arguments);
}

bool lines_east(struct session *session, char *arguments)
{
    return step(session, EAST, arguments);
}

bool lines_south(struct session *session, char *arguments)
{
    return step(session, SOUTH, arguments);
}

bool lines_west(struct session *session, char *arguments)
{
    return step(session, WEST, arguments);
}

bool lines_go(struct session *session, char *arguments)
{
    if (arguments[0] != '\0' && session_may_act(session)) {
        place_of(session)->go(session, arguments);
    }
    return arguments[0] != '\0';
}

bool lines_run(struct session *session, char *arguments)
{
    enum direction direction = NORTH;
    bool is_usable =
        lines_places_direction(session, naming_read(session->words, arguments).text, &direction);
    if (is_usable && session_may_act(session)) {
        place_of(session)->run(session, direction);
    }
    return is_usable;
}

bool lines_explore(struct session *session, char *arguments)
{
    (void)arguments;
    if (session_may_act(session)) {
        place_of(session)->explore(session);
    }
    return true;
}

bool lines_down(struct session *session, char *arguments)
{
    (void)arguments;
    if (session_may_act(session)) {
        place_of(session)->down(session);
    }
    return true;
}

bool lines_attack(struct session *session, char *arguments)
{
    if (session_may_act(session)) {
        place_of(session)->attack(session, arguments);
    }
    return true;
}

bool lines_get(struct session *session, char *arguments)
{
    if (session_may_act(session)) {
        place_of(session)->get(session, lines_word_is(session, arguments, "all") ? "" : arguments);
    }
    return true;
}

bool lines_exits(struct session *session, char *arguments)
{
    (void)arguments;
    place_of(session)->exits(session);
    return true;
}

bool lines_threats(struct session *session, char *arguments)
{
    (void)arguments;
    place_of(session)->threats(session);
    return true;
}

bool lines_things(struct session *session, char *arguments)
{
    (void)arguments;
    place_of(session)->things(session);
    return true;
}

bool lines_map(struct session *session, char *arguments)
{
    (void)arguments;
    place_of(session)->map(session, lines_columns(session));
    return true;
}

static int count_up_to(const struct feed *feed, int most)
{
    return feed->added < (uint64_t)most ? (int)feed->added : most;
}

/* The feed tells its last lines again. What it has forgotten, it counts. */
bool lines_history(struct session *session, char *arguments)
{
    bool wants_chat = lines_word_is(session, arguments, "chat");
    int count = session->hall->config->lines.history;
    if (!wants_chat && arguments[0] != '\0' &&
        !commands_read_number(arguments, 1, MOST_STEPS, &count)) {
        return false;
    }
    struct feed *feed = wants_chat || session->player->whereabouts == PLAYER_IN_TOWN
                            ? &session->chat
                            : &session->log;
    struct prose *prose = lines_prose(session);
    feed->untold = count_up_to(feed, count);
    prose_say(prose, TONE_NOTICE, feed->length > 0 ? "lines.history" : "lines.no_history", NULL);
    feed_tell(feed, prose_hear, prose);
    return true;
}
