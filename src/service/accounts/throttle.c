#include "roguehold/service/accounts/throttle.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/rate.h"
#include "roguehold/base/text.h"

enum {
    MINUTE_MS = 60 * 1000,
    HOUR_MS = 60 * MINUTE_MS,
    MOST_DOUBLINGS = 20,
};

struct throttle_record {
    char key[ACCOUNT_ADDRESS_BYTES]; /* an address, or "#" and an account's id */
    int failures;
    int64_t failed_ms;
    struct rate_meter guests, registrations;
    TAILQ_ENTRY(throttle_record) by_use;
};

static bool has_failures(const struct throttle *throttle, const struct throttle_record *record,
                         int64_t now_ms)
{
    int64_t memory_ms = (int64_t)throttle->config->limits.login_forget_minutes * MINUTE_MS;
    return record->failures > 0 && now_ms - record->failed_ms < memory_ms;
}

/* Makes room for one more, and drops the oldest anyway if it no longer says anything. */
static void forget_oldest(struct throttle *throttle, int64_t now_ms)
{
    struct throttle_record *oldest = TAILQ_FIRST(&throttle->by_use);
    if (oldest == NULL) {
        return;
    }
    bool is_blank = !has_failures(throttle, oldest, now_ms) &&
                    rate_is_full(&oldest->guests, now_ms) &&
                    rate_is_full(&oldest->registrations, now_ms);
    if (is_blank || throttle->records.count >= THROTTLE_MOST_RECORDS) {
        TAILQ_REMOVE(&throttle->by_use, oldest, by_use);
        free(map_remove(&throttle->records, oldest->key, strlen(oldest->key)));
    }
}

static struct throttle_record *record_of(struct throttle *throttle, const char *key, int64_t now_ms)
{
    struct throttle_record *record = map_get(&throttle->records, key, strlen(key));
    if (record != NULL) {
        TAILQ_REMOVE(&throttle->by_use, record, by_use);
    } else {
        forget_oldest(throttle, now_ms);
        record = memory_new(sizeof *record);
        text_copy(record->key, sizeof record->key, key);
        map_put(&throttle->records, record->key, strlen(record->key), record);
    }
    TAILQ_INSERT_TAIL(&throttle->by_use, record, by_use);
    if (!has_failures(throttle, record, now_ms)) {
        record->failures = 0;
    }
    return record;
}

static struct throttle_record *record_of_account(struct throttle *throttle, int64_t account,
                                                 int64_t now_ms)
{
    char key[32];
    snprintf(key, sizeof key, "#%" PRId64, account);
    return record_of(throttle, key, now_ms);
}

int64_t throttle_delay_ms(struct throttle *throttle, const struct origin *origin,
                          const struct account *account, int64_t now_ms)
{
    int failures = origin->trusted ? 0 : record_of(throttle, origin->address, now_ms)->failures;
    /* Others' guesses do not slow the owner at the address where they last logged in. */
    if (account->id != 0 && strcmp(account->home_address, origin->address) != 0) {
        failures = int_max(failures, record_of_account(throttle, account->id, now_ms)->failures);
    }
    const struct config *config = throttle->config;
    int doublings = failures - config->limits.login_free_failures - 1;
    if (doublings < 0) {
        return 0;
    }
    int64_t delay_ms = (int64_t)config->limits.login_delay_ms << int_min(doublings, MOST_DOUBLINGS);
    return delay_ms < config->limits.login_delay_most_ms ? delay_ms
                                                         : config->limits.login_delay_most_ms;
}

static void add_failure(const struct throttle *throttle, struct throttle_record *record,
                        int64_t now_ms)
{
    int most = throttle->config->limits.login_free_failures + MOST_DOUBLINGS;
    record->failures = int_min(record->failures + 1, most);
    record->failed_ms = now_ms;
}

void throttle_note_failure(struct throttle *throttle, const struct origin *origin, int64_t account,
                           int64_t now_ms)
{
    add_failure(throttle, record_of(throttle, origin->address, now_ms), now_ms);
    if (account != 0) {
        add_failure(throttle, record_of_account(throttle, account, now_ms), now_ms);
    }
}

void throttle_note_success(struct throttle *throttle, const struct origin *origin, int64_t now_ms)
{
    struct throttle_record *record = record_of(throttle, origin->address, now_ms);
    record->failures = int_max(0, record->failures - 1);
}

static struct rate hourly(int count)
{
    return (struct rate){.count = count, .period_ms = HOUR_MS, .burst = count};
}

bool throttle_take_guest(struct throttle *throttle, const struct origin *origin, int64_t now_ms)
{
    return origin->trusted || rate_take(&record_of(throttle, origin->address, now_ms)->guests,
                                        hourly(throttle->config->limits.guests_per_hour), now_ms);
}

bool throttle_take_registration(struct throttle *throttle, const struct origin *origin,
                                int64_t now_ms)
{
    return origin->trusted ||
           rate_take(&record_of(throttle, origin->address, now_ms)->registrations,
                     hourly(throttle->config->limits.registrations_per_hour), now_ms);
}

void throttle_start(struct throttle *throttle, const struct config *config)
{
    *throttle = (struct throttle){.config = config};
    TAILQ_INIT(&throttle->by_use);
}

void throttle_release(struct throttle *throttle)
{
    map_release(&throttle->records, free);
}
