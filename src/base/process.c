#include "roguehold/base/process.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static void read_memory(struct process_usage *usage)
{
    FILE *file = fopen("/proc/self/statm", "re");
    if (file == NULL) {
        return;
    }
    char pages[128];
    if (fgets(pages, sizeof pages, file) != NULL) {
        char *rest;
        usage->virtual_bytes = strtoll(pages, &rest, 10) * sysconf(_SC_PAGESIZE);
        usage->resident_bytes = strtoll(rest, NULL, 10) * sysconf(_SC_PAGESIZE);
    }
    fclose(file);
}

static int64_t count_files(void)
{
    DIR *directory = opendir("/proc/self/fd");
    if (directory == NULL) {
        return -1;
    }
    int64_t count = 0;
    for (const struct dirent *entry; (entry = readdir(directory)) != NULL;) {
        count += entry->d_name[0] != '.';
    }
    closedir(directory);
    return count - 1; /* without the directory's own */
}

struct process_usage process_usage(void)
{
    struct process_usage usage = {-1, -1, -1, count_files(), -1};
    struct timespec used;
    if (clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used) == 0) {
        usage.cpu_us = (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;
    }
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        usage.most_files = (int64_t)files.rlim_cur;
    }
    read_memory(&usage);
    return usage;
}
