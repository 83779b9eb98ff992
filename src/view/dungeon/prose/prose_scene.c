/* The hero's surroundings: the place and its exits first, and what is urgent last, by the prompt.
 */
#include "prose_parts.h"
#include "roguehold/base/compass.h"
#include "roguehold/base/stamp.h"
#include "roguehold/domain/dungeon/sight.h"
#include "view/dungeon/describe.h"

static void tell_floor(struct prose *prose, const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    const char *band = rules_band(scene->rules, sight->mode, sight->floor);
    prose_heading(prose,
                  catalog_say(prose->words, band != NULL ? "lines.floor_of" : "dungeon.floor",
                              ARGS(ARG_NUMBER("floor", sight->floor),
                                   ARG_NOUN("band", "band", band != NULL ? band : "")))
                      .text);
    prose_describe(prose, "lines.band", band != NULL ? band : "");
}

static struct phrase way_of(const struct catalog *words, const struct sight *sight,
                            const struct spot *spot, const struct spot_way *way)
{
    const char *id = spot->kind == SPOT_ROOM ? (way->is_unexplored ? "door_unexplored" : "door")
                     : way->enters_room      ? "room"
                     : way->is_unexplored    ? "unexplored"
                                             : "corridor";
    return catalog_say_in(
        words, "lines.exit", id,
        ARGS(ARG_NOUN("direction", "lines.direction", compass_names[way->side]),
             ARG_TEXT("where", naming_where(words, sight->hero.at, way->at).text)));
}

static void tell_exits(struct prose *prose, const struct sight *sight, const struct spot *spot)
{
    struct prose_list list = {0};
    for (int i = 0; i < spot->way_count; i++) {
        prose_list_add(&list, way_of(prose->words, sight, spot, &spot->ways[i]).text);
    }
    if (list.count > 0) {
        prose_say(prose, TONE_PLAIN, "lines.exits",
                  ARGS(ARG_TEXT("exits", prose_list_and(&list, prose->words).text)));
    } else if (spot->kind != SPOT_HALL) {
        prose_say(prose, TONE_PLAIN, "lines.no_exits", NULL);
    }
}

static void tell_spot(struct prose *prose, const struct sight *sight, const struct spot *spot)
{
    static const char *const ids[] = {[SPOT_ROOM] = "room",
                                      [SPOT_HALL] = "hall",
                                      [SPOT_DOORWAY] = "doorway",
                                      [SPOT_CORRIDOR] = "corridor"};
    bool is_dark = spot->kind == SPOT_ROOM && !spot->is_whole;
    prose_add(
        prose, TONE_PLAIN,
        catalog_say_in(prose->words, "lines.spot", is_dark ? "dark_room" : ids[spot->kind],
                       ARGS(ARG_NUMBER("width", spot->room.w), ARG_NUMBER("height", spot->room.h)))
            .text);
    if (grid_tile(&sight->grid, sight->hero.at) == TILE_SAFE) {
        prose_go_on(prose, "lines.spot.safe", NULL);
    }
    tell_exits(prose, sight, spot);
}

void prose_dungeon_exits(struct prose *prose, const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    const struct spot spot = spot_of(sight);
    struct point at;
    tell_exits(prose, sight, &spot);
    if (sight_find_tile(sight, TILE_EXIT, &at)) {
        struct phrase where = naming_where(prose->words, sight->hero.at, at);
        struct phrase said = catalog_say_in(prose->words, "lines.way_is", describe_exit_id(scene),
                                            ARGS(ARG_TEXT("where", where.text)));
        prose_add(prose, TONE_PLAIN, said.text);
    } else {
        prose_say(prose, TONE_PLAIN, "halt.no_exit", NULL);
    }
}

static void tell_danger(struct prose *prose, const struct sight *sight)
{
    const struct arg turns = ARG_NUMBER("turns", sight->danger_turns);
    if (sight->danger_turns == 0) {
        return;
    }
    if (!grid_is_marked(&sight->grid, sight->hero.at)) {
        prose_say(prose, TONE_GOOD, "lines.danger.clear", ARGS(turns));
        return;
    }
    prose_say(prose, TONE_BAD, "lines.danger.exposed", ARGS(turns));
    struct refuge refuge = sight_find_refuge(sight);
    if (refuge.steps > 0) {
        prose_go_on(
            prose, "lines.danger.refuge",
            ARGS(ARG_TEXT("where", naming_where(prose->words, sight->hero.at, refuge.at).text)));
    }
}

/* An adventurer's every step would be chatter, so only what they are doing counts. */
static uint64_t stamp_beings(const struct sight *sight)
{
    uint64_t stamp = 0;
    for (int i = 0; i < sight->monster_count; i++) {
        const struct seen_monster *seen = &sight->monsters[i];
        stamp = stamp_add(stamp, STAMP(seen->at.x - sight->hero.at.x, seen->at.y - sight->hero.at.y,
                                       seen->type, seen->state, seen->health));
    }
    for (int i = 0; i < sight->adventurer_count; i++) {
        stamp = stamp_add(stamp, STAMP(sight->adventurers[i].type, sight->adventurers[i].state));
    }
    return stamp;
}

static uint64_t stamp_choices(const struct choices *choices)
{
    uint64_t stamp = 0;
    for (int i = 0; i < choices->count; i++) {
        stamp = stamp_add(stamp, STAMP(choices->list[i].kind, choices->list[i].type));
    }
    return stamp;
}

static bool is_elsewhere(const struct dungeon_told *told, const struct spot *spot, bool has_paused)
{
    if (spot->kind == SPOT_CORRIDOR || spot->kind == SPOT_DOORWAY) {
        bool is_straight =
            spot->way_count == 2 && spot->ways[0].side == direction_opposite(spot->ways[1].side);
        return has_paused || told->spot != spot->kind || !is_straight;
    }
    return told->spot != spot->kind || rect_overlap(told->room, spot->room).w == 0 ||
           rect_overlap(told->room, spot->room).h == 0;
}

static void tell_place(struct prose *prose, const struct dungeon_scene *scene,
                       struct dungeon_told *told, bool has_paused)
{
    const struct sight *sight = scene->sight;
    const struct spot spot = spot_of(sight);
    bool is_new_floor = told->floor != sight->floor || told->layout != sight->layout;
    if (is_new_floor) {
        *told = (struct dungeon_told){.floor = sight->floor, .layout = sight->layout};
        tell_floor(prose, scene);
    }
    if (is_new_floor || is_elsewhere(told, &spot, has_paused)) {
        tell_spot(prose, sight, &spot);
        if (spot.kind == SPOT_ROOM || spot.kind == SPOT_HALL) {
            prose_sightings_forget(sight, told);
        }
    } else if (spot.kind == SPOT_ROOM && spot.way_count > told->way_count) {
        tell_exits(prose, sight, &spot);
    }
    told->spot = spot.kind;
    told->room = spot.room;
    told->way_count = spot.way_count;
}

void prose_dungeon_news(struct prose *prose, const struct dungeon_scene *scene,
                        struct dungeon_told *told, bool has_paused)
{
    const struct sight *sight = scene->sight;
    tell_place(prose, scene, told, has_paused);
    prose_sightings_news(prose, scene, told);
    if (stamp_beings(sight) != told->beings) {
        prose_dungeon_beings(prose, scene, false);
    }
    if (stamp_choices(&sight->choices) != told->choices) {
        prose_choices(prose, scene);
    }
    tell_danger(prose, sight);
    told->beings = stamp_beings(sight);
    told->choices = stamp_choices(&sight->choices);
}

void prose_dungeon_look(struct prose *prose, const struct dungeon_scene *scene)
{
    struct dungeon_told nothing = {0};
    prose_dungeon_news(prose, scene, &nothing, true);
    if (scene->sight->countdown > 0) {
        prose_say(prose, TONE_WARNING, "lines.countdown",
                  ARGS(ARG_NUMBER("turns", scene->sight->countdown)));
    }
}
