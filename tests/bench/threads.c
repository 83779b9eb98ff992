#include "threads.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "machine.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/util.h"

struct threads threads_read(pid_t process)
{
    struct threads threads = {.process = process};
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *tasks = memory_require(opendir(path));
    const struct dirent *entry;
    while ((entry = readdir(tasks)) != NULL && threads.count < COUNT_OF(threads.each)) {
        pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        if (thread == 0) {
            continue;
        }
        const struct proc_text name = machine_read(thread, "comm");
        snprintf(threads.each[threads.count].name, sizeof threads.each->name, "%.*s",
                 (int)strcspn(name.text, "\n"), thread == process ? "loop" : name.text);
        threads.each[threads.count++].us = machine_thread_seconds(thread) * 1e6;
    }
    closedir(tasks);
    return threads;
}

struct threads threads_since(const struct threads *before, double keys)
{
    struct threads threads = threads_read(before->process);
    for (int i = 0; i < threads.count; i++) {
        threads.each[i].us = (threads.each[i].us - before->each[i].us) / keys;
    }
    return threads;
}

void threads_print(const struct threads *threads)
{
    printf("  us a key by thread:");
    for (int i = 0; i < threads->count; i++) {
        printf(" %s %.1f%s", threads->each[i].name, threads->each[i].us,
               i + 1 < threads->count ? "," : "\n");
    }
}
