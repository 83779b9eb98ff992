#include "server.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "machine.h"
#include "support/scratch.h"

enum {
    LOOK_EVERY_US = 10 * 1000,
    /* Counted from 1, as in proc(5). */
    STAT_STATE = 3,
    STAT_USER_TICKS = 14,
    STAT_SYSTEM_TICKS = 15,
    STAT_RESIDENT_PAGES = 24,
};

static _Noreturn void become_server(const char *program, const char *directory, int log)
{
    struct buffer state = {0};
    buffer_add_format(&state, "--set=server.state_dir=%s", directory);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(log, STDERR_FILENO);
    execl(program, program, "serve", buffer_string(&state), "--set=telnet.listen=127.0.0.1:0",
          "--set=ssh.listen=127.0.0.1:0", "--set=web.listen=", NULL);
    bench_fail("cannot run %s", program);
}

static int port_after(const char *log, const char *words)
{
    const char *found = strstr(log, words);
    if (found == NULL) {
        bench_fail("the server did not log \"%s\":\n%s", words, log);
    }
    return (int)strtol(found + strlen(words), NULL, 10);
}

void server_start(struct server *server, const char *program)
{
    machine_use_all_cores();
    server->directory = scratch_directory();
    int log =
        open(path_join(server->directory.text, "log").text, O_RDWR | O_CREAT | O_APPEND, 0600);
    server->pid = log < 0 ? -1 : fork();
    if (server->pid == 0) {
        become_server(program, server->directory.text, log);
    }
    char text[4096] = "";
    while (strstr(text, " ready") == NULL) {
        usleep(LOOK_EVERY_US);
        bool is_running = server->pid > 0 && waitpid(server->pid, NULL, WNOHANG) == 0;
        if (pread(log, text, sizeof text - 1, 0) < 0 || !is_running) {
            bench_fail("the server did not start:\n%s", text);
        }
    }
    close(log);
    machine_part_from(server->pid);
    server->ports[LINK_TELNET] = port_after(text, "listening telnet 127.0.0.1:");
    server->ports[LINK_SSH] = port_after(text, "listening ssh 127.0.0.1:");
}

void server_stop(struct server *server)
{
    int status = -1;
    kill(server->pid, SIGTERM);
    waitpid(server->pid, &status, 0);
    if (status != 0) {
        bench_fail("the server did not stop cleanly: see %s/log", server->directory.text);
    }
    scratch_remove(server->directory.text);
}

static void read_stat(const char *path, double fields[STAT_RESIDENT_PAGES + 1])
{
    char text[1024] = "";
    int fd = open(path, O_RDONLY);
    char *cursor = fd >= 0 && read(fd, text, sizeof text - 1) > 0 ? strrchr(text, ')') : NULL;
    if (cursor == NULL) {
        bench_fail("cannot read %s", path);
    }
    close(fd);
    cursor += strlen(") S");
    for (int i = STAT_STATE + 1; i <= STAT_RESIDENT_PAGES; i++) {
        fields[i] = strtod(cursor, &cursor);
    }
}

struct server_usage server_usage(const struct server *server)
{
    char path[64];
    double all[STAT_RESIDENT_PAGES + 1];
    double loop[STAT_RESIDENT_PAGES + 1];
    snprintf(path, sizeof path, "/proc/%d/stat", server->pid);
    read_stat(path, all);
    snprintf(path, sizeof path, "/proc/%d/task/%d/stat", server->pid, server->pid);
    read_stat(path, loop);
    double ticks = (double)sysconf(_SC_CLK_TCK);
    return (struct server_usage){
        .loop_seconds = (loop[STAT_USER_TICKS] + loop[STAT_SYSTEM_TICKS]) / ticks,
        .all_seconds = (all[STAT_USER_TICKS] + all[STAT_SYSTEM_TICKS]) / ticks,
        .resident_mb = all[STAT_RESIDENT_PAGES] * getpagesize() / (1024 * 1024),
    };
}
