#include "bulletins.h"

#include <signal.h>
#include <unistd.h>

#include "admin_desk.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/duration.h"
#include "session/session.h"

/* The seconds left at which a countdown is announced again. */
static const int64_t reminders[] = {3600, 1800, 900, 300, 120, 60, 30, 10};

void bulletins_post(struct hall *hall, const struct bulletin *bulletin)
{
    struct bulletins *bulletins = &hall->desk->bulletins;
    bulletins->ring[bulletins->posted++ % BULLETINS_KEPT] = *bulletin;
    hall_spread_news(hall);
}

static void tell(struct session *session, const struct bulletin *bulletin)
{
    const struct catalog *words = session->words;
    struct phrase sentence =
        catalog_say(words, bulletin->key,
                    ARGS(ARG_TEXT("text", bulletin->text), ARG_NUMBER("number", bulletin->number),
                         ARG_TEXT("time", duration_say(words, bulletin->number).text)));
    session_say(
        session, TONE_WARNING, "admin.text",
        ARGS(ARG_TEXT("text", sanctions_with_reason(words, sentence, bulletin->reason).text)));
}

bool bulletins_read(struct session *session)
{
    const struct bulletins *bulletins = &session->hall->desk->bulletins;
    if (session->exec != NULL || session->bulletins_read == bulletins->posted) {
        return false;
    }
    if (bulletins->posted - session->bulletins_read > BULLETINS_KEPT) {
        session->bulletins_read = bulletins->posted - BULLETINS_KEPT;
    }
    while (session->bulletins_read < bulletins->posted) {
        tell(session, &bulletins->ring[session->bulletins_read++ % BULLETINS_KEPT]);
    }
    return true;
}

void bulletins_welcome(struct session *session)
{
    const struct bulletins *bulletins = &session->hall->desk->bulletins;
    if (bulletins_are_counting_down(session->hall)) {
        struct bulletin warning = bulletins->warning;
        warning.number = (bulletins->stop_at_ms - clock_ms() + 999) / 1000;
        tell(session, &warning);
    }
}

static void warn_and_wait(struct hall *hall)
{
    struct bulletins *bulletins = &hall->desk->bulletins;
    int64_t left = bulletins->warning.number;
    if (left > 0) {
        bulletins_post(hall, &bulletins->warning);
    }
    bulletins->warning.number = 0;
    for (int i = COUNT_OF(reminders) - 1; i >= 0 && reminders[i] < left; i--) {
        bulletins->warning.number = reminders[i];
    }
    timer_set(&bulletins->countdown,
              bulletins->stop_at_ms - 1000 * bulletins->warning.number - clock_ms());
}

static void on_ring(void *context)
{
    struct hall *hall = context;
    if (hall->desk->bulletins.warning.number > 0) {
        warn_and_wait(hall);
    } else {
        kill(getpid(), SIGTERM);
    }
}

void bulletins_start(struct hall *hall)
{
    hall->desk->bulletins.countdown = timer_make(hall->base, on_ring, hall);
}

void bulletins_count_down(struct hall *hall, int64_t seconds, const char *reason)
{
    struct bulletins *bulletins = &hall->desk->bulletins;
    bulletins->stop_at_ms = clock_ms() + 1000 * seconds;
    bulletins->warning = (struct bulletin){.key = "bulletin.shutdown", .number = seconds};
    text_copy(bulletins->warning.reason, sizeof bulletins->warning.reason, reason);
    warn_and_wait(hall);
}

bool bulletins_are_counting_down(const struct hall *hall)
{
    return hall->desk->bulletins.countdown.is_set;
}

bool bulletins_cancel_countdown(struct hall *hall)
{
    struct timer *countdown = &hall->desk->bulletins.countdown;
    bool was_set = countdown->is_set;
    timer_cancel(countdown);
    if (was_set) {
        bulletins_post(hall, &(struct bulletin){.key = "bulletin.reprieve"});
    }
    return was_set;
}
