/* No client may hurt another: players keep their latency, and the server its size. */
#include <event2/event.h>

#include "bench.h"
#include "delvers.h"
#include "pests.h"
#include "watch.h"

enum {
    PLAYERS = 20,
    KEYS_PER_SECOND = 5,
    SPELL_SECONDS = 10,
    CROWDED_SPELLS = 6,
    TARGET_MS = 10,
    FLAT_PERCENT = 3,
};

struct phase {
    struct delvers_record record;
    struct samples noise;
    double peaks_mb[CROWDED_SPELLS];
};

static void measure(struct phase *phase, struct event_base *base, const struct server *server,
                    const char *name, int spells)
{
    for (int i = 0; i < spells; i++) {
        char label[64];
        snprintf(label, sizeof label, "%s, %d to %d s", name, i * SPELL_SECONDS,
                 (i + 1) * SPELL_SECONDS);
        phase->peaks_mb[i] = watch_for(base, server, SPELL_SECONDS, label, &phase->noise);
    }
}

/* Prints its figures, releases it, and says whether every player kept up. */
static bool judge_latency(struct phase *phase, const char *name)
{
    struct delvers_record *record = &phase->record;
    bool is_met = record->stuck == 0;
    samples_print_heading(name);
    for (enum link_door door = 0; door <= LINK_SSH; door++) {
        struct samples *answers = &record->answers[door];
        samples_print(answers, link_door_name(door));
        is_met &= samples_count(answers) > 0 && samples_percentile_ms(answers, 99) < TARGET_MS;
    }
    samples_print(&phase->noise, "the machine's noise");
    bench_judge(is_met, "p99 under %d ms (%d descents, %d runs ended, %d players stuck)", TARGET_MS,
                record->descents, record->runs_ended, record->stuck);
    delvers_release_record(record);
    samples_release(&phase->noise);
    return is_met;
}

static double peak_of_third(const struct phase *phase, int third)
{
    double peak_mb = 0;
    for (int i = third * CROWDED_SPELLS / 3; i < (third + 1) * CROWDED_SPELLS / 3; i++) {
        peak_mb = phase->peaks_mb[i] > peak_mb ? phase->peaks_mb[i] : peak_mb;
    }
    return peak_mb;
}

/* The first third is for buffers to fill. Peaks are compared, as each hash borrows 64 MB. */
static bool judge_memory(const struct phase *phase)
{
    double middle_mb = peak_of_third(phase, 1);
    double last_mb = peak_of_third(phase, 2);
    return bench_judge(last_mb <= middle_mb * (100 + FLAT_PERCENT) / 100,
                       "memory flat to %d%% (peak %.1f MB in the middle third, %.1f in the last)",
                       FLAT_PERCENT, middle_mb, last_mb);
}

bool abuse_run(const struct bench *bench)
{
    struct server server;
    struct phase alone = {0};
    struct phase crowded = {0};
    struct event_base *base = watch_new_loop();
    server_start(&server, bench->program);
    struct delvers *delvers = delvers_start(base, &server, PLAYERS, KEYS_PER_SECOND);
    watch_print_heading();
    measure(&alone, base, &server, "alone", 1);
    alone.record = delvers_take_record(delvers);

    struct pests *pests = pests_start(&server);
    measure(&crowded, base, &server, "crowded", CROWDED_SPELLS);
    crowded.record = delvers_take_record(delvers);
    delvers_stop(delvers);
    bool passed = bench_judge(pests_stop(pests), "all %d misbehaved", pests_count());
    server_stop(&server);
    event_base_free(base);

    passed &= judge_latency(&alone, "key to screen, alone");
    passed &= judge_latency(&crowded, "key to screen, crowded");
    return judge_memory(&crowded) && passed;
}
