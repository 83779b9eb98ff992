/* bench PROGRAM [SCENARIO...]: runs the named scenarios, or all, against servers of its own. */
#include "bench.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "machine.h"

static const struct scenario {
    const char *name;
    const char *summary;
    bool (*run)(const char *program);
    unsigned most_seconds;
} SCENARIOS[] = {
    {"abuse", "players in the dungeon, alone and then among connections that misbehave", abuse_run,
     240},
    {"city", "1,000 players walking in one city, beside players in the dungeon", city_run_crowd,
     180},
    {"watching", "1,000 watchers of one game, beside a player whom nobody watches", audience_run,
     180},
    {"isometric", "one player walking in the isometric view at 80 x 24", city_run_isometric, 90},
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

/* Whatever goes wrong, the alarm ends us. */
static bool run(const struct scenario *scenario, const char *program)
{
    printf("\n%s: %s\n", scenario->name, scenario->summary);
    alarm(scenario->most_seconds);
    return scenario->run(program);
}

static const struct scenario *find(const char *name)
{
    for (int i = 0; i < COUNT_OF(SCENARIOS); i++) {
        if (strcmp(SCENARIOS[i].name, name) == 0) {
            return &SCENARIOS[i];
        }
    }
    bench_fail("there is no scenario named %s", name);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: bench PROGRAM [SCENARIO...]\n", stderr);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    machine_describe();
    bool passed = true;
    for (int i = 0; i < (argc > 2 ? argc - 2 : COUNT_OF(SCENARIOS)); i++) {
        passed &= run(argc > 2 ? find(argv[2 + i]) : &SCENARIOS[i], argv[1]);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
