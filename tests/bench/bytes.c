/* What a move in the dungeon sends, with the frames that follow it, as it comes off the wire. */
#include "bench.h"
#include "usher.h"
#include "window.h"

enum {
    PLAYERS = 200,
    SECONDS = 25, /* long enough that one piece of news for everyone does not move the median */
};

static const struct lighting {
    const char *name;
    const char *set_up;
    int target;
} LIGHTINGS[] = {
    {"shaded light, 24-bit colour", "/set depth true\r", 300},
    {"flat light, 24-bit colour", "/set depth true\r/set light flat\r", 100},
    {"shaded light, 256 colours", "", 300},
    {"flat light, 256 colours", "/set light flat\r", 100},
};

static bool measure(const struct bench *bench, const struct lighting *lighting)
{
    const struct guests_plan plan = {.seats = bench_size(bench->players, PLAYERS),
                                     .set_up = lighting->set_up,
                                     .is_seasoned = bench->season != 0};
    struct guests *guests = guests_open(bench->program, &plan);
    usher_gather(guests, plan.seats);
    const struct window window = window_play(guests->throng, bench_size(bench->seconds, SECONDS));
    bool passed =
        bench_judge(window.move_bytes > 0 && window.move_bytes <= lighting->target,
                    "%d bytes a move in %s (median %.0f; the mean of all keys is %.0f)",
                    lighting->target, lighting->name, window.move_bytes, window.key_bytes);
    return guests_close(guests) && passed;
}

bool bytes_run(const struct bench *bench)
{
    bool passed = true;
    for (int i = 0; i < COUNT_OF(LIGHTINGS); i++) {
        passed &= measure(bench, &LIGHTINGS[i]);
    }
    return passed;
}
