/* Room.Info. A mapper's room is one cell, and its exits are the steps that can be seen to be open.
 */
#include "session/session.h"

enum {
    /* A room's number is its zone's and its place, within the 31 bits that mappers have. */
    SIDE_CELLS = 256,
    ZONES = 1 << 15,
    FIRST_DUNGEON_ZONE = 1 + CITY_ATLAS_MOST,
    ZONES_A_RUN = 1021, /* a prime, so that runs in a row start far apart */
    ZONES_A_FLOOR = 16,
};

struct room {
    int zone;
    struct point at;
    struct phrase name, area;
    const char *environment;
    bool is_open[DIRECTION_COUNT];
};

static int number_of(const struct room *room, struct point at)
{
    return (room->zone * SIDE_CELLS + at.y) * SIDE_CELLS + at.x;
}

static void look_at_town(const struct session *session, struct room *room)
{
    const struct presence *presence = &session->player->presence;
    const struct city *city = presence->city;
    room->at = presence->figure.stance.at;
    struct city_tile tile = city_tile_at(city, room->at);
    const struct landmark *house = city_house_at(city, room->at);
    room->zone = 1 + city_atlas_find(session->hall->realm->players.atlas, city->id);
    room->name = room->area = catalog_say_in(session->words, "city", city->id, NULL);
    if (house != NULL) {
        room->name = catalog_say_in(session->words, "landmark", house->id, NULL);
    } else if (!tile.is_town) {
        room->name =
            catalog_say(session->words, "side.wilds", ARGS(ARG_TEXT("city", room->area.text)));
    }
    room->environment = city_ground_name((enum city_ground)tile.ground);
    for (enum direction way = 0; way <= WEST; way++) {
        room->is_open[way] = city_is_open(city, point_step(room->at, way));
    }
}

static void look_at_dungeon(const struct session *session, const struct sight *sight,
                            struct room *room)
{
    static const char *const environments[TILE_COUNT] = {
        [TILE_ROCK] = "rock",         [TILE_WALL] = "wall", [TILE_FLOOR] = "room",
        [TILE_DOOR] = "door",         [TILE_EXIT] = "exit", [TILE_SAFE] = "safe_place",
        [TILE_CORRIDOR] = "corridor",
    };
    int64_t zone = session->player->delve->state.id % ZONES * ZONES_A_RUN +
                   (int64_t)sight->floor * ZONES_A_FLOOR + sight->layout % ZONES_A_FLOOR;
    const struct arg *floor = ARGS(ARG_NUMBER("floor", sight->floor));
    room->zone = FIRST_DUNGEON_ZONE + (int)(zone % (ZONES - FIRST_DUNGEON_ZONE));
    room->at = sight->hero.at;
    room->area = catalog_say(session->words, "side.floor", floor);
    room->name = sight->in_hall ? catalog_say(session->words, "side.hall", floor) : room->area;
    room->environment = environments[grid_tile(&sight->grid, room->at)];
    for (enum direction way = 0; way <= WEST; way++) {
        struct point next = point_step(room->at, way);
        room->is_open[way] =
            grid_is_open(&sight->grid, next) && !grid_is_blocked(&sight->grid, next);
    }
}

json_t *side_channel_room(const struct session *session, const struct sight *sight)
{
    static const char *const letters[DIRECTION_COUNT] = {"n", "e", "s", "w"};
    struct room room = {0};
    if (sight == NULL) {
        look_at_town(session, &room);
    } else {
        look_at_dungeon(session, sight, &room);
    }
    json_t *exits = json_object();
    for (enum direction way = 0; way <= WEST; way++) {
        if (room.is_open[way]) {
            int number = number_of(&room, point_step(room.at, way));
            json_object_set_new(exits, letters[way], json_integer(number));
        }
    }
    return json_pack("{si ss ss si ss si si so}", "num", number_of(&room, room.at), "name",
                     room.name.text, "area", room.area.text, "zone", room.zone, "environment",
                     room.environment, "x", room.at.x, "y", room.at.y, "exits", exits);
}
