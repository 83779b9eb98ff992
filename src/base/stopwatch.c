#include "roguehold/base/stopwatch.h"

#include "roguehold/base/clock.h"

struct lap stopwatch_start(struct stopwatch *watch)
{
    int64_t now_us = clock_us();
    if (now_us - watch->wall_us > STOPWATCH_SLACK_US) {
        *watch = (struct stopwatch){now_us, clock_thread_us()};
    }
    return (struct lap){now_us, watch->thread_us};
}

int64_t stopwatch_spent_us(struct lap lap)
{
    int64_t wall_us = clock_us() - lap.wall_us;
    if (wall_us <= STOPWATCH_SLACK_US) {
        return wall_us;
    }
    int64_t thread_us = clock_thread_us() - lap.thread_us;
    return thread_us < wall_us ? thread_us : wall_us;
}
