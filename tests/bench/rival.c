#include "rival.h"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "machine.h"

struct request {
    int seconds;
    int reply_bytes;
};

static struct window play(const struct rival_kind *kind, void *state, struct throng *throng,
                          struct request request)
{
    if (kind->prepare != NULL) {
        kind->prepare(state, request.reply_bytes);
    }
    double worked = kind->seconds_worked(state);
    struct window window = window_play(throng, request.seconds);
    window_charge(&window, kind->seconds_worked(state) - worked);
    return window;
}

static _Noreturn void serve(const struct rival_kind *kind, int count, enum link_door door, int line)
{
    struct throng *throng = throng_new(count);
    void *state = kind->gather(throng, count, door);
    struct window window = {0};
    struct request request;
    while (send(line, &window, sizeof window, 0) > 0 &&
           recv(line, &request, sizeof request, 0) > 0) {
        window = play(kind, state, throng, request);
        window.kib = kind->kib_in_all(state) / count;
    }
    kind->release(state);
    _exit(0);
}

struct rival rival_start(const struct rival_kind *kind, int count, enum link_door door)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        bench_fail("cannot start %s", kind->name);
    }
    machine_use_all_cores();
    pid_t pid = machine_fork();
    if (pid == 0) {
        close(ends[0]);
        serve(kind, count, door, ends[1]);
    }
    close(ends[1]);
    return (struct rival){kind, pid, ends[0]};
}

static struct window receive(const struct rival *rival)
{
    struct window window;
    if (recv(rival->line, &window, sizeof window, 0) != sizeof window) {
        bench_fail("the players of %s have gone", rival->kind->name);
    }
    return window;
}

void rival_await(const struct rival *rival)
{
    receive(rival);
}

struct window rival_play(const struct rival *rival, int seconds, int reply_bytes)
{
    const struct request request = {seconds, reply_bytes};
    send(rival->line, &request, sizeof request, 0);
    return receive(rival);
}

void rival_stop(const struct rival *rival)
{
    close(rival->line);
    waitpid(rival->pid, NULL, 0);
}
