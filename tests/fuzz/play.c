#include "play.h"

#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "roguehold/base/memory.h"
#include "roguehold/bot/bot.h"
#include "roguehold/data/runs/run_json.h"

enum {
    RANDOM_PERCENT = 25
};

/* By way of the packed form, so that every kind of action comes up, whatever its fields. */
static struct action random_action(struct rng *rng)
{
    for (;;) {
        uint8_t bytes[ACTION_BYTES_MAX];
        for (int i = 0; i < ACTION_BYTES_MAX; i++) {
            bytes[i] = (uint8_t)rng_below(rng, rng_chance(rng, 50) ? 8 : 256);
        }
        struct action action;
        if (action_unpack(bytes, sizeof bytes, &action) > 0 && action.kind != ACTION_ABANDON) {
            return action;
        }
    }
}

static void try_at_random(const struct rules *rules, struct run *run, struct rng *rng)
{
    struct events events;
    void *before = memcpy(memory_new(sizeof *run), run, sizeof *run);
    REQUIRE(run_apply(rules, run, random_action(rng), &events) ||
            memcmp(before, (const void *)run, sizeof *run) == 0);
    free(before);
}

void play_some(const struct rules *rules, struct run *run, struct rng *rng, int actions)
{
    struct sight *sight = memory_new(sizeof *sight);
    struct bot bot = {.style = rng_below(rng, BOT_STYLE_COUNT)};
    for (int i = 0; i < actions && run->outcome == OUTCOME_LIVING; i++) {
        struct events events;
        if (rng_chance(rng, RANDOM_PERCENT)) {
            try_at_random(rules, run, rng);
        } else {
            perceive(rules, run, sight);
            REQUIRE(run_apply(rules, run, bot_choose(rules, &bot, sight), &events));
        }
    }
    free(sight);
}

void play_require_saveable(const struct rules *rules, const struct run *run)
{
    struct fault fault;
    struct run *loaded = memory_new(sizeof *loaded);
    json_t *saved = run_json_encode(rules, run);
    REQUIRE_THAT(run_json_decode(rules, saved, loaded, &fault), fault.text);
    json_t *again = run_json_encode(rules, loaded);
    REQUIRE(json_equal(saved, again));
    json_decref(again);
    json_decref(saved);
    free(loaded);
}
