/* A thousand watchers do not slow the player whom they watch, and every one of them keeps up. */
#include <event2/event.h>

#include "bench.h"
#include "delvers.h"
#include "walkers.h"
#include "watch.h"

enum {
    WATCHERS = 1000,
    DELVERS = 2, /* the one on SSH is watched */
    KEYS_PER_SECOND = 15,
    SETTLING_SECONDS = 5,
    MEASURED_SECONDS = 20,
    TARGET_UPDATES = 2,
};

static struct walkers *gather(struct event_base *base, const struct server *server,
                              const struct delvers *delvers)
{
    char command[2 * sizeof(struct name)];
    snprintf(command, sizeof command, "/watch %s\r", delvers_last_name(delvers).text);
    const struct walkers_plan plan = {
        .count = WATCHERS, .ssh_percent = 10, .stride = 1, .set_up = command};
    return walkers_start(base, server, &plan);
}

static void settle(struct event_base *base, const struct server *server, struct walkers *watchers,
                   struct delvers *delvers)
{
    struct samples noise = {0};
    watch_for(base, server, SETTLING_SECONDS, "arriving", &noise);
    struct walkers_record watched = walkers_take_record(watchers);
    struct delvers_record delved = delvers_take_record(delvers);
    samples_release(&watched.gaps);
    delvers_release_record(&delved);
    samples_release(&noise);
}

/* Between two runs the player's screen has no count. */
static bool all_are_watching(struct event_base *base, const struct delvers *delvers)
{
    char count[32];
    snprintf(count, sizeof count, " %d watching", WATCHERS);
    for (int i = 0; i < SETTLING_SECONDS && !delvers_last_sees(delvers, count); i++) {
        event_base_loopexit(base, &(struct timeval){.tv_sec = 1});
        event_base_dispatch(base);
    }
    return bench_judge(delvers_last_sees(delvers, count), "the player sees%s", count);
}

static bool judge_watchers(struct walkers_record *record)
{
    samples_print_heading("between a watcher's updates");
    samples_print(&record->gaps, "both doors");
    samples_release(&record->gaps);
    return bench_judge(
        record->ended == 0 && record->fewest_updates >= TARGET_UPDATES,
        "%d updates a second for each (fewest %.1f, mean %.1f, %.1f KB/s each, %d cut off)",
        TARGET_UPDATES, record->fewest_updates, record->mean_updates, record->mean_kb,
        record->ended);
}

bool audience_run(const struct bench *bench)
{
    struct server server;
    struct samples noise = {0};
    struct event_base *base = watch_new_loop();
    server_start(&server, bench->program);
    struct delvers *delvers = delvers_start(base, &server, DELVERS, KEYS_PER_SECOND);
    struct walkers *watchers = gather(base, &server, delvers);
    watch_print_heading();
    settle(base, &server, watchers, delvers);

    watch_for(base, &server, MEASURED_SECONDS, "watching", &noise);
    struct walkers_record watched = walkers_take_record(watchers);
    struct delvers_record delved = delvers_take_record(delvers);
    bool passed = all_are_watching(base, delvers);
    delvers_stop(delvers);
    walkers_stop(watchers);
    server_stop(&server);
    event_base_free(base);

    passed &= judge_watchers(&watched);
    return delvers_judge(&delved, &noise) && passed;
}
