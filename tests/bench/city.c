/* A crowded city keeps its tick and spares the dungeon, and the isometric view fits a slow link. */
#include <event2/event.h>

#include "bench.h"
#include "delvers.h"
#include "walkers.h"
#include "watch.h"

enum {
    DELVERS = 20,
    KEYS_PER_SECOND = 5,
    SETTLING_SECONDS = 5,
    MEASURED_SECONDS = 20,
    TARGET_UPDATES = 10,
    TARGET_GAP_MS = 150, /* a walker's own steps are updates too, and must not hide a lost tick */
    TARGET_KB = 100,
};

static const struct walkers_plan CROWD = {
    .count = 1000, .ssh_percent = 10, .steps_per_second = 4, .stride = 12, .set_up = ""};

static void settle(struct event_base *base, const struct server *server, struct walkers *walkers)
{
    struct samples noise = {0};
    watch_for(base, server, SETTLING_SECONDS, "arriving", &noise);
    struct walkers_record record = walkers_take_record(walkers);
    samples_release(&record.gaps);
    samples_release(&noise);
}

static bool judge_walkers(struct walkers_record *record)
{
    samples_print_heading("between a walker's updates");
    samples_print(&record->gaps, "both doors");
    bool is_met = record->ended == 0 && record->fewest_updates >= TARGET_UPDATES &&
                  samples_percentile_ms(&record->gaps, 99) < TARGET_GAP_MS;
    samples_release(&record->gaps);
    return bench_judge(is_met,
                       "%d updates a second for each, p99 gap under %d ms (fewest %.1f, mean %.1f, "
                       "%.1f KB/s each, %d cut off)",
                       TARGET_UPDATES, TARGET_GAP_MS, record->fewest_updates, record->mean_updates,
                       record->mean_kb, record->ended);
}

bool city_run_crowd(const struct bench *bench)
{
    struct server server;
    struct samples noise = {0};
    struct event_base *base = watch_new_loop();
    server_start(&server, bench->program);
    struct walkers *walkers = walkers_start(base, &server, &CROWD);
    struct delvers *delvers = delvers_start(base, &server, DELVERS, KEYS_PER_SECOND);
    watch_print_heading();
    settle(base, &server, walkers);
    struct delvers_record delved = delvers_take_record(delvers);
    delvers_release_record(&delved);

    watch_for(base, &server, MEASURED_SECONDS, "walking", &noise);
    struct walkers_record walked = walkers_take_record(walkers);
    delved = delvers_take_record(delvers);
    delvers_stop(delvers);
    walkers_stop(walkers);
    server_stop(&server);
    event_base_free(base);

    bool passed = judge_walkers(&walked);
    return delvers_judge(&delved, &noise) && passed;
}

/* At a held key's speed, and far enough each way that the camera has to follow. */
static bool walk_isometric(const char *program, const char *colours, const char *set_up)
{
    const struct walkers_plan plan = {
        .count = 1, .steps_per_second = 15, .stride = 40, .set_up = set_up};
    struct server server;
    struct samples noise = {0};
    struct event_base *base = watch_new_loop();
    server_start(&server, program);
    struct walkers *walkers = walkers_start(base, &server, &plan);
    settle(base, &server, walkers);
    watch_for(base, &server, MEASURED_SECONDS, "walking", &noise);
    struct walkers_record record = walkers_take_record(walkers);
    walkers_stop(walkers);
    server_stop(&server);
    event_base_free(base);
    samples_release(&record.gaps);
    samples_release(&noise);
    return bench_judge(record.mean_updates >= TARGET_UPDATES && record.mean_kb < TARGET_KB,
                       "under %d KB/s in %s (%.1f KB/s in %.1f updates a second)", TARGET_KB,
                       colours, record.mean_kb, record.mean_updates);
}

bool city_run_isometric(const struct bench *bench)
{
    watch_print_heading();
    bool passed = walk_isometric(bench->program, "256 colours", "/view iso\r");
    return walk_isometric(bench->program, "24-bit colour", "/display true\r/view iso\r") && passed;
}
