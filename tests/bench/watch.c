#include "watch.h"

#include <event2/event.h>

#include "machine.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"

enum {
    LOOK_EVERY_US = 20 * 1000
};

struct event_base *watch_new_loop(void)
{
    struct event_config *config = memory_require(event_config_new());
    event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_NO_CACHE_TIME);
    struct event_base *base = memory_require(event_base_new_with_config(config));
    event_config_free(config);
    return base;
}

void watch_print_heading(void)
{
    printf("  %-32s %8s %8s %8s %8s %8s\n", "server", "loop %", "all %", "least MB", "peak MB",
           "stolen %");
}

double watch_for(struct event_base *base, const struct server *server, int seconds,
                 const char *label, struct samples *noise)
{
    const struct server_usage first = server_usage(server);
    struct server_usage last = first;
    double stolen_seconds = machine_stolen_seconds();
    double least_mb = first.resident_mb;
    double peak_mb = first.resident_mb;
    for (int64_t until_ms = clock_ms() + seconds * 1000; clock_ms() < until_ms;) {
        int64_t due_us = clock_us() + LOOK_EVERY_US;
        event_base_loopexit(base, &(struct timeval){.tv_usec = LOOK_EVERY_US});
        event_base_dispatch(base);
        samples_add(noise, clock_us() - due_us);
        last = server_usage(server);
        least_mb = last.resident_mb < least_mb ? last.resident_mb : least_mb;
        peak_mb = last.resident_mb > peak_mb ? last.resident_mb : peak_mb;
    }
    printf("    %-30s %8.0f %8.0f %8.1f %8.1f %8.0f\n", label,
           100 * (last.loop_seconds - first.loop_seconds) / seconds,
           100 * (last.all_seconds - first.all_seconds) / seconds, least_mb, peak_mb,
           100 * (machine_stolen_seconds() - stolen_seconds) / seconds);
    return peak_mb;
}
