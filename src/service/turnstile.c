#include "roguehold/service/turnstile.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

struct turnstile_lane {
    int through;
    TAILQ_HEAD(, turnstile_pass) waiting;
    char key[];
};

bool turnstile_enter(struct turnstile *turnstile, struct turnstile_pass *pass, const char *key,
                     int width)
{
    size_t length = strlen(key);
    struct turnstile_lane *lane = map_get(&turnstile->lanes, key, length);
    if (lane == NULL) {
        lane = memory_new(sizeof *lane + length + 1);
        TAILQ_INIT(&lane->waiting);
        memcpy(lane->key, key, length + 1);
        map_put(&turnstile->lanes, key, length, lane);
    }
    pass->lane = lane;
    pass->is_through = lane->through < width;
    if (pass->is_through) {
        lane->through++;
    } else {
        TAILQ_INSERT_TAIL(&lane->waiting, pass, in_lane);
    }
    return pass->is_through;
}

struct turnstile_pass *turnstile_leave(struct turnstile *turnstile, struct turnstile_pass *pass)
{
    struct turnstile_lane *lane = pass->lane;
    pass->lane = NULL;
    if (lane == NULL) {
        return NULL;
    }
    if (!pass->is_through) {
        TAILQ_REMOVE(&lane->waiting, pass, in_lane);
        return NULL;
    }
    struct turnstile_pass *next = TAILQ_FIRST(&lane->waiting);
    if (next != NULL) {
        TAILQ_REMOVE(&lane->waiting, next, in_lane);
        next->is_through = true;
    } else if (--lane->through == 0) {
        free(map_remove(&turnstile->lanes, lane->key, strlen(lane->key)));
    }
    return next;
}

void turnstile_release(struct turnstile *turnstile)
{
    map_release(&turnstile->lanes, free);
}
