#include "sanctions.h"

#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/duration.h"
#include "roguehold/base/memory.h"

/* It has no padding, so that its bytes can be a map's key. */
struct target {
    int64_t account;
    struct address first;
    int32_t bits, kind;
};

static struct target target_of(const struct sanction *sanction)
{
    struct address_range range = {0};
    struct fault fault;
    if (sanction->account == 0) {
        address_parse_range(&range, sanction->target, &fault);
    }
    return (struct target){sanction->account, range.first, range.bits, (int32_t)sanction->kind};
}

void sanctions_put(struct sanctions *sanctions, const struct sanction *sanction)
{
    struct target target = target_of(sanction);
    struct sanction *copy = memory_new(sizeof *copy);
    *copy = *sanction;
    free(map_put(&sanctions->by_target, &target, sizeof target, copy));
    sanctions->has_prefix[target.bits] |= sanction->account == 0;
}

void sanctions_lift(struct sanctions *sanctions, const struct sanction *sanction)
{
    struct target target = target_of(sanction);
    free(map_remove(&sanctions->by_target, &target, sizeof target));
}

static void take(void *sanctions, const struct sanction *sanction)
{
    sanctions_put(sanctions, sanction);
}

void sanctions_load(struct sanctions *sanctions, struct database *database)
{
    for (enum sanction_kind kind = 0; kind < SANCTION_KINDS; kind++) {
        sanction_store_each(database, kind, 0, clock_unix(), take, sanctions);
    }
}

void sanctions_release(struct sanctions *sanctions)
{
    map_release(&sanctions->by_target, free);
}

static int64_t end_of(const struct sanction *sanction)
{
    return sanction == NULL ? 0 : sanction->ends_at != 0 ? sanction->ends_at : INT64_MAX;
}

static const struct sanction *find(const struct sanctions *sanctions, struct target target)
{
    const struct sanction *sanction = map_get(&sanctions->by_target, &target, sizeof target);
    return end_of(sanction) > clock_unix() ? sanction : NULL;
}

const struct sanction *sanctions_on_account(const struct sanctions *sanctions,
                                            enum sanction_kind kind, int64_t account)
{
    return account != 0
               ? find(sanctions, (struct target){.account = account, .kind = (int32_t)kind})
               : NULL;
}

const struct sanction *sanctions_on_address(const struct sanctions *sanctions,
                                            struct address address)
{
    const struct sanction *longest = NULL;
    for (int bits = address_least_bits(address); bits <= ADDRESS_BITS; bits++) {
        if (sanctions->has_prefix[bits]) {
            const struct sanction *ban = find(
                sanctions, (struct target){0, address_prefix(address, bits), bits, SANCTION_BAN});
            longest = end_of(ban) > end_of(longest) ? ban : longest;
        }
    }
    return longest;
}

struct phrase sanctions_word_term(const struct sanction *sanction, const struct catalog *words)
{
    /* Dates are shown to the minute, and one that has come must find the sanction over. */
    return catalog_say(words, sanction->ends_at != 0 ? "sanction.until" : "sanction.no_end",
                       ARGS(ARG_TEXT("date", duration_date(sanction->ends_at + 59).text)));
}

struct phrase sanctions_with_reason(const struct catalog *words, struct phrase sentence,
                                    const char *reason)
{
    return reason[0] == '\0'
               ? sentence
               : catalog_say(words, "sanction.because",
                             ARGS(ARG_TEXT("sentence", sentence.text), ARG_TEXT("reason", reason)));
}

struct phrase sanctions_word(const struct sanction *sanction, const struct catalog *words)
{
    const char *key = sanction->kind == SANCTION_MUTE ? "sanction.muted"
                      : sanction->account != 0        ? "sanction.account_banned"
                                                      : "sanction.address_banned";
    struct phrase term = sanctions_word_term(sanction, words);
    return sanctions_with_reason(words, catalog_say(words, key, ARGS(ARG_TEXT("term", term.text))),
                                 sanction->reason);
}
