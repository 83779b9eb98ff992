/*
 * Debian's NetHack, a process and a pty for each player, with no SSH or launcher before it. Each
 * has a playground of its own, so the machine's is not touched. They wander at random.
 */
#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "bench.h"
#include "glass.h"
#include "machine.h"
#include "rival.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/rng.h"
#include "support/scratch.h"

#define INSTALLED "/usr/lib/games/nethack"

enum {
    PATIENCE_MS = 20 * 1000
};

/* In explore mode nobody's game ends. With mention_walls every key has an answer. */
static char *const ENVIRONMENT[] = {
    "TERM=xterm-256color",
    "NETHACKOPTIONS=name:bench,role:valkyrie,race:human,gender:female,align:lawful,!legacy,!news,"
    "time,color,mention_walls,playmode:explore",
    NULL,
};

struct hacker {
    struct typist typist;
    pid_t pid;
    struct rng rng;
    bool has_begun, is_asked;
    VTerm *glass; /* for the first */
};

struct hackers {
    struct path directory;
    int count;
    struct hacker each[];
};

static bool holds(const uint8_t *bytes, size_t length, const char *text)
{
    return memmem(bytes, length, text, strlen(text)) != NULL;
}

static bool hear(struct typist *typist, const uint8_t *bytes, size_t length)
{
    struct hacker *hacker = CONTAINER_OF(typist, struct hacker, typist);
    hacker->is_asked |= holds(bytes, length, "--More--") || holds(bytes, length, "[yn");
    hacker->has_begun |= hacker->is_asked || holds(bytes, length, "Dlvl");
    if (hacker->glass != NULL) {
        vterm_input_write(hacker->glass, (const char *)bytes, length);
    }
    return true;
}

static struct stroke press(struct typist *typist)
{
    static const char *const moves[] = {"h", "j", "k", "l"};
    struct hacker *hacker = CONTAINER_OF(typist, struct hacker, typist);
    if (hacker->is_asked) {
        hacker->is_asked = false;
        return (struct stroke){.keys = "\r"};
    }
    return (struct stroke){moves[rng_below(&hacker->rng, COUNT_OF(moves))], .is_move = true};
}

static _Noreturn void become_nethack(const char *playground, int terminal)
{
    bool is_ready = mkdir(playground, 0700) == 0 && chdir(playground) == 0 &&
                    mkdir("save", 0700) == 0 && symlink(INSTALLED "/nhdat", "nhdat") == 0 &&
                    close(creat("perm", 0600)) == 0 && close(creat("record", 0600)) == 0;
    /* Without the group that it is installed with, it cannot write outside its playground. */
    if (is_ready && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && login_tty(terminal) == 0) {
        closefrom(STDERR_FILENO + 1);
        execle(INSTALLED "/nethack-console", "nethack", "-d", ".", NULL, ENVIRONMENT);
    }
    _exit(1);
}

static void start(struct hackers *all, int seat)
{
    static const struct habits habits = {press, hear};
    int ours, theirs;
    if (openpty(&ours, &theirs, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80}) != 0) {
        bench_fail("there is no pty for player %d", seat + 1);
    }
    char name[16];
    snprintf(name, sizeof name, "%d", seat);
    pid_t pid = machine_fork();
    if (pid == 0) {
        become_nethack(path_join(all->directory.text, name).text, theirs);
    }
    close(theirs);
    fcntl(ours, F_SETFL, O_NONBLOCK);
    all->each[seat] = (struct hacker){
        .typist = {.client = {.fd = ours, .is_pty = true}, .habits = &habits},
        .pid = pid,
        .rng = rng_stream(0, (uint64_t)seat),
        .glass = seat == 0 ? glass_new() : NULL,
    };
}

static void *gather(struct throng *throng, int count, enum link_door door)
{
    (void)door;
    struct hackers *all = memory_new(sizeof *all + (size_t)count * sizeof *all->each);
    *all = (struct hackers){scratch_directory(), count};
    for (int i = 0; i < count; i++) {
        struct hacker *hacker = &all->each[i];
        start(all, i);
        throng_seat(throng, i, &hacker->typist);
        for (int64_t until_ms = clock_ms() + PATIENCE_MS; !hacker->has_begun;) {
            throng_listen(throng, SECOND_US);
            if (hacker->typist.client.has_ended || clock_ms() > until_ms) {
                bench_fail("NetHack did not start: is nethack-console installed?");
            }
        }
    }
    for (int i = 0; i < count; i++) {
        machine_keep_apart(all->each[i].pid);
    }
    machine_part_from(all->each[0].pid);
    return all;
}

static double seconds_worked(void *state)
{
    const struct hackers *all = state;
    double seconds = 0;
    for (int i = 0; i < all->count; i++) {
        seconds += machine_process_seconds(all->each[i].pid);
    }
    return seconds;
}

/* Pages that they share count once. */
static double kib_in_all(void *state)
{
    const struct hackers *all = state;
    double kib = 0;
    for (int i = 0; i < all->count; i++) {
        kib += machine_figure(all->each[i].pid, "smaps_rollup", "Pss:");
    }
    return kib;
}

static void release(void *state)
{
    const struct hackers *all = state;
    printf("  an emulator shows a game of NetHack at turn %d\n",
           glass_number(all->each[0].glass, " T:"));
    for (int i = 0; i < all->count; i++) {
        kill(all->each[i].pid, SIGKILL);
        waitpid(all->each[i].pid, NULL, 0);
    }
    scratch_remove(all->directory.text);
}

const struct rival_kind rival_nethack = {
    "NetHack", gather, NULL, seconds_worked, kib_in_all, release,
};
