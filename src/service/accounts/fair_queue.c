#include "roguehold/service/accounts/fair_queue.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

struct fair_queue_lane {
    int through;
    TAILQ_HEAD(, fair_queue_pass) waiting;
    char key[];
};

bool fair_queue_enter(struct fair_queue *fair_queue, struct fair_queue_pass *pass, const char *key,
                      int width)
{
    size_t length = strlen(key);
    struct fair_queue_lane *lane = map_get(&fair_queue->lanes, key, length);
    if (lane == NULL) {
        lane = memory_new(sizeof *lane + length + 1);
        TAILQ_INIT(&lane->waiting);
        memcpy(lane->key, key, length + 1);
        map_put(&fair_queue->lanes, key, length, lane);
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

struct fair_queue_pass *fair_queue_leave(struct fair_queue *fair_queue,
                                         struct fair_queue_pass *pass)
{
    struct fair_queue_lane *lane = pass->lane;
    pass->lane = NULL;
    if (lane == NULL) {
        return NULL;
    }
    if (!pass->is_through) {
        TAILQ_REMOVE(&lane->waiting, pass, in_lane);
        return NULL;
    }
    struct fair_queue_pass *next = TAILQ_FIRST(&lane->waiting);
    if (next != NULL) {
        TAILQ_REMOVE(&lane->waiting, next, in_lane);
        next->is_through = true;
    } else if (--lane->through == 0) {
        free(map_remove(&fair_queue->lanes, lane->key, strlen(lane->key)));
    }
    return next;
}

void fair_queue_release(struct fair_queue *fair_queue)
{
    map_release(&fair_queue->lanes, free);
}
