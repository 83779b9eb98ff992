/* The commands that move a player within a city. */
#include <limits.h>
#include <string.h>

#include "session/commands/commands.h"
#include "session/session.h"

/* The message that says why the player may not go there, or NULL if they may. */
static const char *teleport_objection(const struct session *session, struct point at)
{
    const struct presence *presence = &session->player->presence;
    struct city_tile tile = city_tile_at(presence->city, at);
    if (session->hall->is_paused) {
        return "refusal.paused";
    }
    if (!rect_contains(city_bounds(presence->city), at)) {
        return "teleport.off_map";
    }
    if (session->player->account.is_operator) {
        return NULL;
    }
    if (!tile.is_town) {
        return "teleport.wilds";
    }
    return city_is_open(presence->city, at) && tile.is_reachable ? NULL : "teleport.blocked";
}

/* The cell may be typed as the screen shows it, with a comma. */
bool town_travel_teleport(struct session *session, char *arguments)
{
    for (char *comma = strchr(arguments, ','); comma != NULL; comma = strchr(comma, ',')) {
        *comma = ' ';
    }
    struct presence *presence = &session->player->presence;
    struct stance stance = presence->figure.stance;
    if (!commands_read_number(commands_take_word(&arguments), INT_MIN, INT_MAX, &stance.at.x) ||
        !commands_read_number(arguments, INT_MIN, INT_MAX, &stance.at.y)) {
        return false;
    }
    const char *objection = teleport_objection(session, stance.at);
    if (objection != NULL) {
        session_say(session, TONE_WARNING, objection,
                    ARGS(ARG_NUMBER("x", presence->city->width - 1),
                         ARG_NUMBER("y", presence->city->height - 1)));
    } else {
        world_place(presence, stance);
    }
    return true;
}

bool town_travel_join(struct session *session, char *arguments)
{
    static const char *const messages[] = {
        [WORLD_JOINED] = "join.joined",
        [WORLD_TOGETHER] = "join.together",
        [WORLD_ELSEWHERE] = "join.elsewhere",
        [WORLD_FULL] = "join.full",
    };
    if (arguments[0] == '\0') {
        return false;
    }
    const struct player *friend = players_find(&session->hall->realm->players, arguments);
    if (friend == NULL) {
        session_say(session, TONE_WARNING, "chat.not_online", ARGS(ARG_TEXT("name", arguments)));
        return true;
    }
    enum world_joining joining = world_join(&session->player->presence, &friend->presence);
    struct point at = friend->presence.figure.stance.at;
    session_say(session, joining == WORLD_JOINED ? TONE_GOOD : TONE_NOTICE, messages[joining],
                ARGS(ARG_TEXT("name", friend->account.name.text),
                     ARG_NUMBER("district", friend->presence.district_number),
                     ARG_NUMBER("x", at.x), ARG_NUMBER("y", at.y)));
    return true;
}
