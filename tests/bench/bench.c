/* Runs the named scenarios, or all, against servers of its own. */
#include "bench.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "machine.h"
#include "net/tcp.h"
#include "roguehold/base/clock.h"

enum {
    FEWEST_PLAYERS = 20,
    MOST_PLAYERS = 10000, /* the default of limits.connections */
    SPARE_FILES = 1000,
    MOST_WINDOWS = 30,
};

static const struct scenario {
    const char *name;
    const char *summary;
    bool (*run)(const struct bench *bench);
    int most_seconds; /* at the usual lengths */
} SCENARIOS[] = {
    {"telnet", "a full house on telnet, against an echo", door_run_telnet, 600},
    {"ssh", "a full house on SSH, against an echo", door_run_ssh, 600},
    {"nethack", "players on telnet, against as many of NetHack on ptys", nethack_run, 300},
    {"bytes", "what a move sends, with the light shaded and flat", bytes_run, 300},
    {"idle", "players in dungeons who press nothing", idle_run, 180},
    {"growth", "the cost of a player in a tenth of a full house, and in all of it", growth_run,
     600},
    {"recovery", "kill -9 of a full house, and everyone's return", recovery_run, 600},
    {"abuse", "players in the dungeon, alone and then among connections that misbehave", abuse_run,
     240},
    {"city", "1,000 players walking in one city, beside players in the dungeon", city_run_crowd,
     180},
    {"watching", "1,000 watchers of one game, beside a player whom nobody watches", audience_run,
     180},
    {"isometric", "one player walking in the isometric view at 80 x 24", city_run_isometric, 90},
    {"boards", "leaderboards and players' pages at 1,000,000 finished runs", boards_run, 900},
    {"churn", "players who come and go by both doors", churn_run, 1800},
};

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _exit(EXIT_FAILURE);
}

bool bench_judge(bool is_met, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("  %-6s", is_met ? "ok" : "FAIL");
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    return is_met;
}

/* Whatever goes wrong, the alarm ends us, and with us all that we started. */
static bool run(const struct scenario *scenario, const struct bench *bench)
{
    printf("\n%s: %s\n", scenario->name, scenario->summary);
    int64_t began_ms = clock_ms();
    alarm((unsigned)(scenario->most_seconds + MOST_WINDOWS * bench_size(bench->seconds, 0) +
                     2 * 60 * bench_size(bench->minutes, 0)));
    bool passed = scenario->run(bench);
    printf("  %s took %.0f s\n", scenario->name, (double)(clock_ms() - began_ms) / 1000);
    return passed;
}

static _Noreturn void explain_usage(const char *word)
{
    fprintf(stderr,
            "bench: cannot make sense of \"%s\"\n"
            "usage: bench PROGRAM [SCENARIO...] [players=%d..%d] [seconds=N] [minutes=N] "
            "[season=0] [town=0]\n",
            word, FEWEST_PLAYERS, MOST_PLAYERS);
    for (int i = 0; i < COUNT_OF(SCENARIOS); i++) {
        fprintf(stderr, "  %-10s %s\n", SCENARIOS[i].name, SCENARIOS[i].summary);
    }
    exit(2);
}

static bool take_size(struct bench *bench, const char *word)
{
    const struct {
        const char *prefix;
        int *value;
        int lowest, highest;
    } sizes[] = {
        {"players=", &bench->players, FEWEST_PLAYERS, MOST_PLAYERS},
        {"seconds=", &bench->seconds, 1, 600},
        {"minutes=", &bench->minutes, 0, 600},
        {"season=", &bench->season, 0, 1},
        {"town=", &bench->town, 0, 1},
    };
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        size_t length = strlen(sizes[i].prefix);
        if (strncmp(word, sizes[i].prefix, length) == 0) {
            char *end;
            long value = strtol(word + length, &end, 10);
            *sizes[i].value = (int)value;
            return end > word + length && *end == '\0' && value >= sizes[i].lowest &&
                   value <= sizes[i].highest;
        }
    }
    return false;
}

static bool take_scenario(bool is_named[], const char *word)
{
    for (int i = 0; i < COUNT_OF(SCENARIOS); i++) {
        if (strcmp(SCENARIOS[i].name, word) == 0) {
            return is_named[i] = true;
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        explain_usage("");
    }
    struct bench bench = {argv[1], BENCH_USUAL, BENCH_USUAL, BENCH_USUAL, BENCH_USUAL, BENCH_USUAL};
    bool is_named[COUNT_OF(SCENARIOS)] = {false};
    bool wants_all = true;
    for (int i = 2; i < argc; i++) {
        if (take_scenario(is_named, argv[i])) {
            wants_all = false;
        } else if (!take_size(&bench, argv[i])) {
            explain_usage(argv[i]);
        }
    }
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    tcp_raise_file_limit(MOST_PLAYERS + SPARE_FILES);
    machine_describe();
    bool passed = true;
    for (int i = 0; i < COUNT_OF(SCENARIOS); i++) {
        passed &= !(wants_all || is_named[i]) || run(&SCENARIOS[i], &bench);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
