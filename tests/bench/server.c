#include "server.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "machine.h"
#include "roguehold/data/state_dir.h"
#include "support/scratch.h"

enum {
    LOOK_EVERY_US = 10 * 1000,
    PATIENCE_MS = 20 * 1000,
};

static _Noreturn void become_server(const char *program, const char *directory, int log)
{
    struct buffer state = {0};
    buffer_add_format(&state, "--set=server.state_dir=%s", directory);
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

static void await_ready(struct server *server, int log)
{
    char text[4096] = "";
    while (strstr(text, " ready") == NULL) {
        usleep(LOOK_EVERY_US);
        bool is_running = waitpid(server->pid, NULL, WNOHANG) == 0;
        if (pread(log, text, sizeof text - 1, 0) < 0 || !is_running) {
            bench_fail("the server did not start:\n%s", text);
        }
    }
    server->ports[LINK_TELNET] = port_after(text, "listening telnet 127.0.0.1:");
    server->ports[LINK_SSH] = port_after(text, "listening ssh 127.0.0.1:");
}

void server_restart(struct server *server, const char *program)
{
    struct path path = path_join(server->directory.text, "log");
    int log = open(path.text, O_RDWR | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0600);
    if (log < 0) {
        bench_fail("cannot write %s", path.text);
    }
    machine_use_all_cores();
    server->pid = machine_fork();
    if (server->pid == 0) {
        become_server(program, server->directory.text, log);
    }
    await_ready(server, log);
    close(log);
    machine_part_from(server->pid);
}

void server_start(struct server *server, const char *program)
{
    server->directory = scratch_directory();
    server_restart(server, program);
}

void server_kill(const struct server *server)
{
    kill(server->pid, SIGKILL);
    waitpid(server->pid, NULL, 0);
}

void server_ask_to_stop(const struct server *server)
{
    kill(server->pid, SIGTERM);
}

void server_await_stop(const struct server *server)
{
    int status = -1;
    waitpid(server->pid, &status, 0);
    if (status != 0) {
        bench_fail("the server did not stop cleanly: see %s/log", server->directory.text);
    }
}

void server_remove(const struct server *server)
{
    scratch_remove(server->directory.text);
}

void server_stop(const struct server *server)
{
    server_ask_to_stop(server);
    server_await_stop(server);
    server_remove(server);
}

struct content *server_content(void)
{
    struct fault fault;
    struct content *content = content_load("etc", &fault);
    if (content == NULL) {
        bench_fail("%s", fault.text);
    }
    return content;
}

struct database *server_database(const struct server *server)
{
    struct fault fault;
    struct path path = path_join(server->directory.text, STATE_DATABASE);
    struct database *database = database_open(path.text, DATABASE_READ, PATIENCE_MS, &fault);
    if (database == NULL) {
        bench_fail("%s", fault.text);
    }
    return database;
}

struct server_usage server_usage(const struct server *server)
{
    return (struct server_usage){
        .loop_seconds = machine_thread_seconds(server->pid),
        .all_seconds = machine_process_seconds(server->pid),
        .resident_mb = machine_figure(server->pid, "status", "VmRSS:") / 1024,
    };
}
