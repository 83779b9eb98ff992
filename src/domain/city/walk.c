#include "roguehold/domain/city/walk.h"

#include <string.h>

enum walk_outcome walk_towards(const struct city *city, struct stance *stance,
                               enum direction direction)
{
    struct point ahead = point_step(stance->at, direction);
    stance->facing = direction;
    enum city_object object = city_tile_at(city, ahead).object;
    if (object == OBJECT_GATE || object == OBJECT_COACH) {
        return WALK_GATE;
    }
    if (!city_is_open(city, ahead)) {
        return WALK_BLOCKED;
    }
    stance->at = ahead;
    return WALK_MOVED;
}

static struct rate speed_limit(const struct walk_rules *rules)
{
    return (struct rate){rules->steps_per_second, 1000, rules->burst};
}

/*
 * A terminal never says that a key was let go; only the timing tells. Keys that a lag held back
 * arrive all at once, and each was meant. A held key's repeats arrive one by one, faster than
 * anyone walks, and a queue of them would carry the walker on after the release.
 */
void walk_ask(struct walk *walk, const struct walk_rules *rules, enum direction direction,
              int64_t now_ms)
{
    bool repeats = walk->count > 0 && walk->waiting[walk->count - 1] == direction;
    bool in_burst = now_ms - walk->last_key_ms < rules->held_ms;
    walk->last_key_ms = now_ms;
    if ((repeats && !in_burst) || walk->count >= int_min(rules->buffer, WALK_BUFFER_MOST)) {
        return;
    }
    walk->waiting[walk->count++] = (uint8_t)direction;
}

bool walk_take(struct walk *walk, const struct walk_rules *rules, int64_t now_ms,
               enum direction *direction)
{
    if (walk->count == 0 || !rate_take(&walk->meter, speed_limit(rules), now_ms)) {
        return false;
    }
    *direction = (enum direction)walk->waiting[0];
    walk->count--;
    memmove(walk->waiting, walk->waiting + 1, (size_t)walk->count);
    return true;
}

int64_t walk_wait(const struct walk *walk, const struct walk_rules *rules, int64_t now_ms)
{
    return rate_wait(&walk->meter, speed_limit(rules), now_ms);
}

void walk_halt(struct walk *walk)
{
    walk->count = 0;
}
