#include "profile.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "machine.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

enum {
    STARTING_US = 500 * 1000,
    SAMPLE_US = 500, /* as -F says */
    FEWEST_SAMPLES = 10,
};

static pid_t run_perf(char *const arguments[], const char *output)
{
    pid_t pid = machine_fork();
    if (pid == 0) {
        dup2(creat(output, 0600), STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        execvp("perf", arguments);
        _exit(1);
    }
    return pid;
}

void profile_begin(struct profile *profile, const struct server *server)
{
    char process[16];
    snprintf(process, sizeof process, "%d", server->pid);
    *profile = (struct profile){.file = path_join(server->directory.text, "profile")};
    profile->recorder = run_perf((char *[]){"perf", "record", "-N", "-e", "cpu-clock", "-F", "2000",
                                            "-p", process, "-o", profile->file.text, NULL},
                                 "/dev/null");
    usleep(STARTING_US);
}

/* A line is like "1500000 [.] perceive", in nanoseconds. Addresses with no name are passed over. */
static void take_line(struct profile *profile, char *line, double keys)
{
    char *rest;
    double us = strtod(line, &rest) / 1000 / keys;
    char *name = strstr(rest, "] ");
    profile->all_us += us;
    if (us > 0 && name != NULL && strncmp(name, "] 0x", 4) != 0) {
        name += strlen("] ");
        name[strcspn(name, " \n")] = '\0';
        profile->rows =
            memory_resize(profile->rows, (size_t)profile->count + 1, sizeof *profile->rows);
        struct profile_row *row = &profile->rows[profile->count++];
        text_copy(row->name, sizeof row->name, name);
        row->us = us;
    }
}

void profile_end(struct profile *profile, double keys)
{
    profile->least_us = FEWEST_SAMPLES * SAMPLE_US / keys;
    kill(profile->recorder, SIGINT);
    waitpid(profile->recorder, NULL, 0);
    char report[sizeof profile->file.text + sizeof ".txt"];
    snprintf(report, sizeof report, "%s.txt", profile->file.text);
    waitpid(run_perf((char *[]){"perf", "report", "--stdio", "-q", "-F", "period,sym", "-s", "sym",
                                "-i", profile->file.text, NULL},
                     report),
            NULL, 0);
    FILE *file = memory_require(fopen(report, "r"));
    char line[512];
    while (fgets(line, sizeof line, file) != NULL) {
        take_line(profile, line, keys);
    }
    fclose(file);
}

double profile_us(const struct profile *profile, const char *name)
{
    double us = 0;
    for (int i = 0; i < profile->count; i++) {
        us += strcmp(profile->rows[i].name, name) == 0 ? profile->rows[i].us : 0;
    }
    return us > profile->least_us ? us : profile->least_us;
}

void profile_release(struct profile *profile)
{
    free(profile->rows);
}
