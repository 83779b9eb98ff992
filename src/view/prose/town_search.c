/* Finds what is in a city, by distance and by name. */
#include "roguehold/view/prose/prose_town.h"

enum {
    NEAR = 3
};

static int steps_to(const struct scene *scene, const struct being *being)
{
    return point_distance(scene->self->stance.at, being->stance.at);
}

/* When the list is full, the farthest drops off it. */
static int insert(const struct scene *scene, const struct being *being,
                  const struct being *found[TOWN_BEINGS_MOST], int count)
{
    int place = count;
    for (; place > 0 && steps_to(scene, found[place - 1]) > steps_to(scene, being); place--) {
        if (place < TOWN_BEINGS_MOST) {
            found[place] = found[place - 1];
        }
    }
    if (place < TOWN_BEINGS_MOST) {
        found[place] = being;
    }
    return int_min(count + 1, TOWN_BEINGS_MOST);
}

int town_search_beings(const struct scene *scene, unsigned kinds, int steps,
                       const struct being *found[TOWN_BEINGS_MOST])
{
    struct point self = scene->self->stance.at;
    struct rect area = rect_overlap(city_bounds(scene->city),
                                    rect_grow((struct rect){self.x, self.y, 1, 1}, steps));
    int end = area.x + area.w;
    int count = 0;
    for (int y = area.y; scene->life != NULL && y < area.y + area.h; y++) {
        for (int x = area.x; (x = life_scan(scene->life, (struct rect){x, y, end - x, 1})) < end;
             x++) {
            const struct being *being = life_at(scene->life, (struct point){x, y});
            if ((kinds & 1U << being->kind) != 0 && steps_to(scene, being) <= steps) {
                count = insert(scene, being, found, count);
            }
        }
    }
    return count;
}

const struct being *town_search_being(const struct scene *scene, const struct catalog *words,
                                      const char *typed, unsigned kinds, int sight)
{
    const struct being *found[TOWN_BEINGS_MOST];
    struct naming naming = naming_read(words, typed);
    int steps = naming.text[0] != '\0' ? PROSE_TOWN_ANYWHERE : sight;
    for (int i = 0, count = town_search_beings(scene, kinds, steps, found); i < count; i++) {
        naming_offer_noun(&naming, i, words, being_group(found[i]->kind), found[i]->id);
    }
    return naming.chosen >= 0 ? found[naming.chosen] : NULL;
}

const struct landmark *town_search_landmark(const struct city *city, const struct catalog *words,
                                            const char *typed)
{
    struct naming naming = naming_read(words, typed);
    for (int i = 0; naming.text[0] != '\0' && i < city->landmark_count; i++) {
        naming_offer_noun(&naming, i, words, "landmark", city->landmarks[i].id);
    }
    return naming.chosen >= 0 ? &city->landmarks[naming.chosen] : NULL;
}

struct point town_search_goal(const struct city *city, const struct landmark *landmark)
{
    struct rect around = rect_grow((struct rect){landmark->at.x, landmark->at.y, 1, 1}, NEAR);
    for (int i = 0; landmark->room.w == 0 && i < around.w * around.h; i++) {
        struct point at = rect_cell(around, i);
        enum city_object object = city_tile_at(city, at).object;
        if ((object == OBJECT_GATE || object == OBJECT_COACH) && city_can_approach(city, at)) {
            return at;
        }
    }
    return landmark->room.w > 0 ? rect_centre(landmark->room) : landmark->at;
}

struct point town_search_wilds(const struct city *city, struct point from)
{
    struct point best = from;
    int least = PROSE_TOWN_ANYWHERE;
    for (int i = 0; i < city->width * city->height; i++) {
        struct point at = rect_cell(city_bounds(city), i);
        bool is_wild = city->tiles[i].is_reachable && point_distance(from, at) < least;
        for (int part = 0; is_wild && part < city->town_count; part++) {
            is_wild = !rect_contains(rect_grow(city->town[part], NEAR), at);
        }
        if (is_wild) {
            least = point_distance(from, at);
            best = at;
        }
    }
    return best;
}
