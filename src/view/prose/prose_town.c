#include "roguehold/view/prose/prose_town.h"

#include <stdio.h>

#include "roguehold/base/compass.h"
#include "roguehold/domain/city/crowd.h"

enum {
    MAP_COLUMNS = 61,
    MAP_ROWS = 19,
};

static struct point self_of(const struct scene *scene)
{
    return scene->self->stance.at;
}

/* Nearest first. */
static int sort_landmarks(const struct scene *scene, const struct landmark *sorted[CITY_LANDMARKS])
{
    const struct city *city = scene->city;
    for (int i = 0; i < city->landmark_count; i++) {
        int steps = point_distance(self_of(scene), city->landmarks[i].at);
        int place = i;
        for (; place > 0 && point_distance(self_of(scene), sorted[place - 1]->at) > steps;
             place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = &city->landmarks[i];
    }
    return city->landmark_count;
}

static struct phrase placed_landmark(const struct catalog *words, const struct scene *scene,
                                     const struct landmark *landmark)
{
    return naming_placed(words, catalog_say_in(words, "landmark", landmark->id, NULL).text,
                         self_of(scene), landmark->at);
}

static void tell_ground(struct prose *prose, const struct scene *scene)
{
    struct point at = self_of(scene);
    struct city_tile tile = city_tile_at(scene->city, at);
    const struct landmark *house = city_house_at(scene->city, at);
    prose_say(prose, TONE_PLAIN,
              house != NULL  ? "lines.town.indoors"
              : tile.is_town ? "lines.town.in_town"
                             : "lines.town.in_wilds",
              ARGS(ARG_NOUN("ground", "lines.on", city_ground_name(tile.ground)),
                   ARG_NOUN("house", "landmark", house != NULL ? house->id : ""),
                   ARG_NUMBER("x", at.x), ARG_NUMBER("y", at.y)));
}

static void tell_landmarks(struct prose *prose, const struct scene *scene, int most)
{
    const struct landmark *sorted[CITY_LANDMARKS];
    struct prose_list list = {0};
    for (int i = 0, count = sort_landmarks(scene, sorted); i < int_min(count, most); i++) {
        prose_list_add(&list, placed_landmark(prose->words, scene, sorted[i]).text);
    }
    prose_say_list(prose, "lines.town", "landmarks", &list);
}

void prose_town_position(struct prose *prose, const struct scene *scene)
{
    tell_ground(prose, scene);
    tell_landmarks(prose, scene, 1);
}

void prose_town_places(struct prose *prose, const struct scene *scene)
{
    const struct landmark *sorted[CITY_LANDMARKS];
    for (int i = 0, count = sort_landmarks(scene, sorted); i < count; i++) {
        prose_say(prose, TONE_PLAIN, "lines.town.place",
                  ARGS(ARG_NOUN("name", "landmark", sorted[i]->id),
                       ARG_TEXT("where",
                                naming_where(prose->words, self_of(scene), sorted[i]->at).text)));
    }
    prose_say(prose, TONE_NOTICE, "lines.town.how_to_go", NULL);
}

void prose_town_landmark(struct prose *prose, const struct scene *scene,
                         const struct landmark *landmark)
{
    prose_say(
        prose, TONE_PLAIN, "lines.town.place",
        ARGS(ARG_NOUN("name", "landmark", landmark->id),
             ARG_TEXT("where", naming_where(prose->words, self_of(scene), landmark->at).text)));
    prose_describe(prose, "lines.about", landmark->id);
}

static struct phrase name_of(const struct catalog *words, const struct being *being)
{
    return catalog_say_in(words, "lines.town.name",
                          being->is_chasing ? "hunter" : being_group(being->kind),
                          ARGS(ARG_NOUN("name", being_group(being->kind), being->id),
                               ARG_NUMBER("count", being->count)));
}

static void add_rest(struct prose_list *list, const struct catalog *words, int count)
{
    if (count > list->count) {
        prose_list_add(list, catalog_say(words, "lines.town.others",
                                         ARGS(ARG_NUMBER("count", count - list->count)))
                                 .text);
    }
}

int prose_town_beings(struct prose *prose, const struct scene *scene, enum being_kind kind,
                      int steps)
{
    const struct being *found[TOWN_BEINGS_MOST];
    struct prose_list list = {0};
    int count = town_search_beings(scene, 1U << kind, steps, found);
    for (int i = 0; i < int_min(count, prose->scope.listed); i++) {
        prose_list_add(&list, naming_placed(prose->words, name_of(prose->words, found[i]).text,
                                            self_of(scene), found[i]->stance.at)
                                  .text);
    }
    add_rest(&list, prose->words, count);
    prose_say_list(prose, "lines.town.list", being_group(kind), &list);
    return count;
}

void prose_town_examine(struct prose *prose, const struct scene *scene, const struct being *being)
{
    struct phrase where = naming_where(prose->words, self_of(scene), being->stance.at);
    prose_say(
        prose, TONE_PLAIN, "lines.town.place",
        ARGS(ARG_TEXT("name", name_of(prose->words, being).text), ARG_TEXT("where", where.text)));
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "lines.town.examine.%s", being_group(being->kind));
    prose_go_on(prose, key,
                ARGS(ARG_NUMBER("health", being->health), ARG_NUMBER("most", being->max_health),
                     ARG_NOUN("greeting", "greeting", being->id)));
}

static void tell_players(struct prose *prose, const struct scene *scene)
{
    struct prose_list list = {0};
    struct point self = self_of(scene);
    struct rect area =
        rect_overlap(city_bounds(scene->city),
                     rect_grow((struct rect){self.x, self.y, 1, 1}, prose->scope.sight));
    int count = 0;
    for (int i = 0; i < area.w * area.h; i++) {
        const struct figure *figure = crowd_at(scene->crowd, rect_cell(area, i), scene->self);
        for (; figure != NULL; figure = LIST_NEXT(figure, on_cell)) {
            if (figure != scene->self && count++ < prose->scope.listed) {
                prose_list_add(
                    &list, naming_placed(prose->words, figure->name, self, figure->stance.at).text);
            }
        }
    }
    add_rest(&list, prose->words, count);
    prose_say_list(prose, "lines.town.list", "players", &list);
}

void prose_town_look(struct prose *prose, const struct scene *scene)
{
    prose_heading(prose, catalog_say(prose->words,
                                     scene->districts > 1 ? "lines.town.district" : "coach.city",
                                     ARGS(ARG_NOUN("city", "city", scene->city->id),
                                          ARG_NUMBER("district", scene->district)))
                             .text);
    if (city_tile_at(scene->city, self_of(scene)).is_town) {
        prose_describe(prose, "lines.city", scene->city->id);
    }
    tell_ground(prose, scene);
    tell_landmarks(prose, scene, 3);
    prose_town_beings(prose, scene, BEING_PERSON, prose->scope.sight);
    tell_players(prose, scene);
    prose_town_beings(prose, scene, BEING_ITEM, prose->scope.sight);
    prose_town_beings(prose, scene, BEING_NODE, prose->scope.sight);
    prose_town_beings(prose, scene, BEING_BEAST, prose->scope.sight);
}

struct phrase prose_town_obstacle(const struct catalog *words, const struct city *city,
                                  struct point at)
{
    struct city_tile tile = city_tile_at(city, at);
    struct city_tile bare = tile;
    bare.object = OBJECT_NONE;
    if (!rect_contains(city_bounds(city), at)) {
        return catalog_say(words, "lines.town.edge", NULL);
    }
    if (city_tile_is_open(&bare)) {
        return catalog_say_in(words, "object", city_object_name(tile.object), NULL);
    }
    return city_is_water(tile.ground)
               ? catalog_say_in(words, "ground", city_ground_name(tile.ground), NULL)
               : catalog_say(words, "lines.town.cliff", NULL);
}

void prose_town_exits(struct prose *prose, const struct scene *scene)
{
    for (enum direction way = NORTH; way <= WEST; way++) {
        struct point at = point_step(self_of(scene), way);
        int steps = 0;
        for (; steps < prose->scope.sight && city_is_open(scene->city, at); steps++) {
            at = point_step(at, way);
        }
        prose_say(
            prose, TONE_PLAIN,
            steps == prose->scope.sight ? "lines.town.open"
            : steps > 0                 ? "lines.town.open_until"
                                        : "lines.town.shut",
            ARGS(ARG_NOUN("direction", "lines.direction", compass_names[way]),
                 ARG_NUMBER("steps", steps),
                 ARG_TEXT("obstacle", prose_town_obstacle(prose->words, scene->city, at).text)));
    }
}

static char glyph_at(const void *context, struct point at)
{
    static const char beings[BEING_KINDS] = {
        [BEING_BEAST] = 'M', [BEING_PERSON] = 'T', [BEING_ITEM] = '*', [BEING_NODE] = '*'};
    static const char objects[OBJECT_COUNT] = {
        [OBJECT_GATE] = '>', [OBJECT_DOOR] = '+', [OBJECT_COACH] = 'C'};
    const struct scene *scene = context;
    const struct being *being = scene->life != NULL ? life_at(scene->life, at) : NULL;
    struct city_tile tile = city_tile_at(scene->city, at);
    if (point_equal(at, self_of(scene))) {
        return '@';
    }
    if (being != NULL || crowd_at(scene->crowd, at, scene->self) != NULL) {
        return (char)(being != NULL ? beings[being->kind] : 'P');
    }
    if (objects[tile.object] != '\0') {
        return objects[tile.object];
    }
    if (!city_tile_is_open(&tile)) {
        return city_is_water(tile.ground) ? '~' : '#';
    }
    return tile.is_town ? '.' : ',';
}

void prose_town_map(struct prose *prose, const struct scene *scene, int columns)
{
    int width = int_min(columns, MAP_COLUMNS);
    struct rect area = {self_of(scene).x - width / 2, self_of(scene).y - MAP_ROWS / 2, width,
                        MAP_ROWS};
    prose_picture(prose, rect_overlap(area, city_bounds(scene->city)), glyph_at, scene);
    prose_say(prose, TONE_PLAIN, "lines.legend.town", NULL);
}
