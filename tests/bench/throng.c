#include "throng.h"

#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "bench.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/rng.h"

enum {
    PERIOD_US = SECOND_US / THRONG_KEYS_PER_SECOND,
    /* A generator that has fallen behind still takes turns at reading and writing. */
    READS_AT_ONCE = 64,
    KEYS_AT_ONCE = 16,
    /* Longer than the mark of a blow is shown, so that the frame which removes it is counted. */
    REST_US = 400 * 1000,
    PATIENCE_US = 3 * SECOND_US,
};

struct moment {
    int phase_us;
    int seat;
};

struct throng {
    int poller;
    int seats;
    struct typist **seated;
    struct moment *moments; /* in order of time */
    struct tally *tally;    /* NULL between plays */
    int unanswered, dropped;
};

static int by_phase(const void *left, const void *right)
{
    return ((const struct moment *)left)->phase_us - ((const struct moment *)right)->phase_us;
}

struct throng *throng_new(int seats)
{
    struct throng *throng = memory_new(sizeof *throng);
    throng->poller = epoll_create1(EPOLL_CLOEXEC);
    throng->seats = seats;
    throng->seated = memory_new_array((size_t)seats, sizeof(struct typist *));
    throng->moments = memory_new_array((size_t)seats, sizeof *throng->moments);
    struct rng rng = {0};
    for (int i = 0; i < seats; i++) {
        throng->moments[i] = (struct moment){rng_below(&rng, PERIOD_US), i};
    }
    qsort(throng->moments, (size_t)seats, sizeof *throng->moments, by_phase);
    return throng;
}

void throng_free(struct throng *throng)
{
    for (int i = 0; i < throng->seats; i++) {
        throng_unseat(throng, i);
    }
    close(throng->poller);
    free(throng->seated);
    free(throng->moments);
    free(throng);
}

static void forget_keys(struct typist *typist)
{
    typist->throng->unanswered -= typist->unanswered;
    typist->unanswered = 0;
}

static void on_heard(struct client *client, const uint8_t *bytes, size_t length)
{
    struct typist *typist = CONTAINER_OF(client, struct typist, client);
    struct tally *tally = typist->throng->tally;
    bool is_answer = typist->habits->hear == NULL || typist->habits->hear(typist, bytes, length);
    if (tally == NULL) {
        return;
    }
    tally->bytes += (int64_t)length;
    typist->bytes += length;
    if (is_answer && typist->unanswered > 0) {
        int64_t waited_us = clock_us() - typist->due_us;
        for (int64_t i = 0; i < typist->unanswered; i++) {
            samples_add(&tally->answers[typist->last.timing], waited_us - i * PERIOD_US);
        }
        forget_keys(typist);
    }
}

void throng_seat(struct throng *throng, int seat, struct typist *typist)
{
    throng->seated[seat] = typist;
    typist->throng = throng;
    client_listen(&typist->client, on_heard);
    struct epoll_event event = {.events = EPOLLIN, .data.u32 = (uint32_t)seat};
    if (epoll_ctl(throng->poller, EPOLL_CTL_ADD, typist->client.fd, &event) != 0) {
        bench_fail("cannot watch a connection");
    }
}

void throng_unseat(struct throng *throng, int seat)
{
    struct typist *typist = throng->seated[seat];
    if (typist != NULL) {
        forget_keys(typist);
        epoll_ctl(throng->poller, EPOLL_CTL_DEL, typist->client.fd, NULL);
        client_close(&typist->client);
        throng->seated[seat] = NULL;
    }
}

static void drop_if_ended(struct throng *throng, int seat)
{
    if (throng->seated[seat]->client.has_ended) {
        throng->dropped += !throng->seated[seat]->is_leaving;
        throng_unseat(throng, seat);
    }
}

bool throng_listen(struct throng *throng, int64_t wait_us)
{
    struct epoll_event events[READS_AT_ONCE];
    wait_us = wait_us > 0 ? wait_us : 0;
    const struct timespec wait = {wait_us / SECOND_US, wait_us % SECOND_US * 1000};
    int count = epoll_pwait2(throng->poller, events, READS_AT_ONCE, &wait, NULL);
    for (int i = 0; i < count; i++) {
        int seat = (int)events[i].data.u32;
        client_pump(&throng->seated[seat]->client);
        drop_if_ended(throng, seat);
    }
    return count > 0;
}

void throng_listen_for(struct throng *throng, int64_t us)
{
    for (int64_t until_us = clock_us() + us; clock_us() < until_us;) {
        throng_listen(throng, until_us - clock_us());
    }
}

static void press(struct throng *throng, int seat, int64_t due_us)
{
    struct typist *typist = throng->seated[seat];
    const struct stroke stroke =
        typist != NULL ? typist->habits->press(typist) : (struct stroke){0};
    if (stroke.keys == NULL) {
        return;
    }
    struct tally *tally = throng->tally;
    if (typist->last.is_move && typist->unanswered == 0) {
        samples_add(&tally->move_bytes, (int64_t)typist->bytes);
    }
    typist->last = stroke;
    typist->bytes = 0;
    if (typist->unanswered++ == 0) {
        typist->due_us = due_us;
    }
    throng->unanswered++;
    tally->keys++;
    samples_add(&tally->lateness, clock_us() - due_us);
    client_type(&typist->client, stroke.keys);
    drop_if_ended(throng, seat);
}

static void play_period(struct throng *throng, int64_t start_us)
{
    int in_a_row = 0;
    for (int i = 0; i < throng->seats; i++) {
        int64_t due_us = start_us + throng->moments[i].phase_us;
        while (clock_us() < due_us || in_a_row == KEYS_AT_ONCE) {
            throng_listen(throng, due_us - clock_us());
            in_a_row = 0;
        }
        press(throng, throng->moments[i].seat, due_us);
        in_a_row++;
    }
}

static void await_answers(struct throng *throng)
{
    int64_t began_us = clock_us();
    while (clock_us() - began_us < (throng->unanswered > 0 ? PATIENCE_US : REST_US)) {
        throng_listen(throng, REST_US / 10);
    }
    throng->tally->unanswered += throng->unanswered;
    for (int i = 0; i < throng->seats; i++) {
        if (throng->seated[i] != NULL) {
            forget_keys(throng->seated[i]);
        }
    }
}

void throng_play(struct throng *throng, int seconds, struct tally *tally)
{
    throng->tally = tally;
    int64_t start_us = clock_us();
    int64_t worked_us = clock_thread_us();
    for (int64_t i = 0; i < (int64_t)seconds * THRONG_KEYS_PER_SECOND; i++) {
        play_period(throng, start_us + i * PERIOD_US);
    }
    tally->load = (double)(clock_thread_us() - worked_us) / (double)(clock_us() - start_us);
    await_answers(throng);
    tally->dropped = throng->dropped;
    throng->tally = NULL;
}

void throng_release_tally(struct tally *tally)
{
    for (int i = 0; i < TIMING_COUNT; i++) {
        samples_release(&tally->answers[i]);
    }
    samples_release(&tally->lateness);
    samples_release(&tally->move_bytes);
}
