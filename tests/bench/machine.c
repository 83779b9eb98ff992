#include "machine.h"

#include <dirent.h>
#include <fcntl.h>
#include <libssh/libssh.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "bench.h"
#include "roguehold/base/memory.h"

static void print_processor(void)
{
    char line[256];
    FILE *file = fopen("/proc/cpuinfo", "r");
    while (file != NULL && fgets(line, sizeof line, file) != NULL) {
        const char *colon = strchr(line, ':');
        if (colon != NULL && strncmp(line, "model name", strlen("model name")) == 0) {
            printf("%.*s,", (int)strcspn(colon + 1, "\n"), colon + 1);
            break;
        }
    }
    if (file != NULL) {
        fclose(file);
    }
}

void machine_describe(void)
{
    double load = 0;
    getloadavg(&load, 1);
    printf("machine:");
    print_processor();
    printf(" %ld cores, load %.2f, niceness %d, libssh %s\n", sysconf(_SC_NPROCESSORS_ONLN), load,
           getpriority(PRIO_PROCESS, 0), ssh_version(0));
}

/* To the first or the second of the cores that we may use. With only one, nothing changes. */
static void keep_to(pid_t thread, int which)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 || CPU_COUNT(&allowed) < 2) {
        return;
    }
    int core = 0;
    while (!CPU_ISSET(core, &allowed) || which-- > 0) {
        core++;
    }
    CPU_ZERO(&allowed);
    CPU_SET(core, &allowed);
    sched_setaffinity(thread, sizeof allowed, &allowed);
}

void machine_keep_apart(pid_t server)
{
    keep_to(server, 1);
}

void machine_part_from(pid_t server)
{
    machine_keep_apart(server);
    keep_to(0, 0);
}

void machine_use_all_cores(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(getppid(), sizeof allowed, &allowed) == 0) {
        sched_setaffinity(0, sizeof allowed, &allowed);
    }
}

pid_t machine_fork(void)
{
    pid_t pid = fork();
    if (pid < 0) {
        bench_fail("cannot start a process");
    }
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    }
    return pid;
}

struct proc_text machine_read(pid_t id, const char *name)
{
    struct proc_text file = {""};
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", id, name);
    int fd = open(path, O_RDONLY);
    if (fd < 0 || read(fd, file.text, sizeof file.text - 1) <= 0) {
        bench_fail("cannot read %s", path);
    }
    close(fd);
    return file;
}

double machine_figure(pid_t id, const char *name, const char *label)
{
    const struct proc_text file = machine_read(id, name);
    const char *found = strstr(file.text, label);
    if (found == NULL) {
        bench_fail("process %d has ended, or its %s has no %s", id, name, label);
    }
    return strtod(found + strlen(label), NULL);
}

double machine_process_seconds(pid_t process)
{
    clockid_t clock;
    struct timespec worked;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &worked) != 0) {
        bench_fail("process %d has ended", process);
    }
    return (double)worked.tv_sec + (double)worked.tv_nsec / 1e9;
}

double machine_thread_seconds(pid_t thread)
{
    return machine_figure(thread, "schedstat", "") / 1e9;
}

int machine_open_files(pid_t process)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", process);
    DIR *files = memory_require(opendir(path));
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(files)) != NULL;) {
        count += entry->d_name[0] != '.';
    }
    closedir(files);
    return count;
}

double machine_stolen_seconds(void)
{
    enum {
        STEAL_FIELD = 8
    };
    char line[256] = "";
    FILE *file = memory_require(fopen("/proc/stat", "r"));
    char *cursor = (char *)memory_require(fgets(line, sizeof line, file)) + strlen("cpu");
    fclose(file);
    double ticks = 0;
    for (int i = 0; i < STEAL_FIELD; i++) {
        ticks = strtod(cursor, &cursor);
    }
    return ticks / (double)sysconf(_SC_CLK_TCK);
}
