#include "metrics.h"

#include "roguehold/base/version.h"
#include "roguehold/net/doors_figures.h"

static void write_players(struct prometheus *out, const struct hall *hall)
{
    const struct counters *counters = &hall->counters;
    prometheus_family(out, "roguehold_players", "Players who are logged in.");
    for (enum link_door door = 0; door < LINK_DOOR_COUNT; door++) {
        for (int place = COUNTERS_TOWN; place < COUNTERS_PLACE_COUNT; place++) {
            prometheus_sample_by(out, "door", link_door_name(door), "place",
                                 counters_place_names[place], counters->players[door][place]);
        }
    }
    static const enum counters_place open_to_all[] = {COUNTERS_TITLE, COUNTERS_WATCHING};
    prometheus_family(out, "roguehold_visitors", "People who have not logged in.");
    for (enum link_door door = 0; door < LINK_DOOR_COUNT; door++) {
        for (int i = 0; i < COUNT_OF(open_to_all); i++) {
            enum counters_place place = open_to_all[i];
            prometheus_sample_by(out, "door", link_door_name(door), "place",
                                 counters_place_names[place], counters->visitors[door][place]);
        }
    }
    prometheus_number(out, "roguehold_bots", "Runs that bots are playing.",
                      hall->realm->bot_runs.count);
}

static void write_connections(struct prometheus *out, const struct doors_figures *doors)
{
    prometheus_family(out, "roguehold_connections", "Open telnet, SSH and WebSocket connections.");
    for (enum link_door door = 0; door < LINK_DOOR_COUNT; door++) {
        const struct doors_traffic *traffic = &doors->traffic[door];
        prometheus_sample(out, "door", link_door_name(door), traffic->opened - traffic->closed);
    }
    prometheus_family(out, "roguehold_admissions_total", "Such connections that were let in.");
    for (enum link_door door = 0; door < LINK_DOOR_COUNT; door++) {
        prometheus_sample(out, "door", link_door_name(door), doors->traffic[door].opened);
    }
    prometheus_number(out, "roguehold_connection_slots_used",
                      "Connections that count against the limit, plain HTTP included.",
                      doors->connections);
    prometheus_number(out, "roguehold_connection_slots", "The limit on connections in force.",
                      doors->most_connections);
    prometheus_number(out, "roguehold_strangers", "Connections that have not logged in.",
                      doors->strangers);
}

static void write_traffic(struct prometheus *out, const struct doors_figures *doors)
{
    prometheus_family(out, "roguehold_received_bytes_total", "Bytes from game connections.");
    for (enum link_door door = 0; door < LINK_DOOR_COUNT; door++) {
        prometheus_sample(out, "door", link_door_name(door), doors->traffic[door].received_bytes);
    }
    prometheus_family(out, "roguehold_sent_bytes_total", "Bytes to game connections.");
    for (enum link_door door = 0; door < LINK_DOOR_COUNT; door++) {
        prometheus_sample(out, "door", link_door_name(door), doors->traffic[door].sent_bytes);
    }
    prometheus_number(out, "roguehold_web_requests_total", "HTTP requests.", doors->web_requests);
}

static void write_refusals(struct prometheus *out, const struct doors_figures *doors,
                           const struct accounts_figures *accounts)
{
    prometheus_family(out, "roguehold_refusals_total", "Connections and requests turned away.");
    for (enum link_door door = 0; door < LINK_DOOR_COUNT; door++) {
        for (enum doors_notice why = 0; why < DOORS_WAITING; why++) {
            prometheus_sample_by(out, "door", link_door_name(door), "reason",
                                 doors_notice_name(why), doors->refusals[door][why]);
        }
    }
    prometheus_family(out, "roguehold_account_refusals_total",
                      "Failed logins, and refused guests, registrations and changes.");
    for (int verdict = 0; verdict < ACCOUNT_VERDICT_COUNT; verdict++) {
        if (account_refusal_names[verdict] != NULL) {
            prometheus_sample(out, "reason", account_refusal_names[verdict],
                              accounts->refusals[verdict]);
        }
    }
    prometheus_number(out, "roguehold_bad_proxy_headers_total",
                      "Connections from a proxy that were closed for want of a good header.",
                      doors->bad_proxy_headers);
}

static void write_times(struct prometheus *out, const struct hall *hall)
{
    prometheus_histogram(out, "roguehold_key_latency_seconds",
                         "From reading a key to sending the next frame.",
                         &hall->counters.key_latency);
    prometheus_histogram(out, "roguehold_tick_seconds", "The work of one district's tick.",
                         world_tick_times(hall->realm->players.world));
    prometheus_histogram(out, "roguehold_loop_lag_seconds",
                         "How long ready work waits for the event loop.",
                         &hall->counters.lag.waits);
}

static void write_store(struct prometheus *out, const struct hall *hall,
                        const struct store_figures *store)
{
    static const char *const states[] = {
        [STORE_KEEPING_UP] = "keeping_up", [STORE_BEHIND] = "behind", [STORE_PAUSED] = "paused"};
    prometheus_histogram(out, "roguehold_commit_seconds",
                         "From handing a batch to the writer to hearing that it is on the disk.",
                         &store->commit_times);
    prometheus_number(out, "roguehold_commit_failures_total", "Commits that had to be tried again.",
                      store->failed_commits);
    int health = (int)store_health(hall->realm->store);
    prometheus_family(out, "roguehold_store_state", "1 for the state that the database is in.");
    for (int state = 0; state < COUNT_OF(states); state++) {
        prometheus_sample(out, "state", states[state], state == health);
    }
}

static void write_runs(struct prometheus *out, const struct delves *delves)
{
    prometheus_number(out, "roguehold_runs_begun_total", "Runs begun.", delves->begun);
    prometheus_family(out, "roguehold_runs_ended_total", "Runs ended and scored.");
    for (int outcome = OUTCOME_DIED; outcome < OUTCOME_COUNT; outcome++) {
        prometheus_sample(out, "outcome", outcome_names[outcome], delves->ended[outcome]);
    }
    prometheus_sample(out, "outcome", "day_over", delves->ran_out);
}

static void write_process(struct prometheus *out, const struct process_usage *usage,
                          int64_t started_at)
{
    prometheus_family(out, "roguehold_build_info", "Always 1.");
    prometheus_sample(out, "version", ROGUEHOLD_VERSION, 1);
    prometheus_seconds(out, "process_cpu_seconds_total", "Processor time of all threads.",
                       usage->cpu_us);
    prometheus_number(out, "process_resident_memory_bytes", "Resident memory.",
                      usage->resident_bytes);
    prometheus_number(out, "process_virtual_memory_bytes", "Virtual memory.", usage->virtual_bytes);
    prometheus_number(out, "process_open_fds", "Open file descriptors.", usage->open_files);
    prometheus_number(out, "process_max_fds", "The limit on them.", usage->most_files);
    prometheus_number(out, "process_start_time_seconds", "When the doors opened, since 1970.",
                      started_at);
}

void metrics_write(struct prometheus *out, const struct hall *hall,
                   const struct metrics_survey *survey)
{
    const struct doors_figures doors = doors_figures(hall->doors);
    const struct store_figures store = store_figures(hall->realm->store);
    const struct accounts_figures accounts = accounts_figures(hall->realm->accounts);
    write_players(out, hall);
    write_connections(out, &doors);
    write_traffic(out, &doors);
    write_refusals(out, &doors, &accounts);
    write_times(out, hall);
    write_store(out, hall, &store);

    prometheus_family(out, "roguehold_queue_depth", "Work that waits or is under way.");
    prometheus_sample(out, "queue", "writer", store.waiting_writes);
    prometheus_sample(out, "queue", "reader", store.waiting_reads);
    prometheus_sample(out, "queue", "hashers", accounts.waiting_hashes);
    prometheus_sample(out, "queue", "handshakes", doors.waiting_handshakes);
    prometheus_sample(out, "queue", "proxy_headers", doors.waiting_proxy_headers);
    if (survey->unverified_runs >= 0) {
        prometheus_sample(out, "queue", "verification", survey->unverified_runs);
    }
    write_runs(out, &hall->realm->delves);
    write_process(out, &survey->process, doors.opened_at);
}
