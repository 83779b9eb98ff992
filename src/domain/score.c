#include "roguehold/domain/score.h"

#include "roguehold/base/util.h"

const char *const verdict_names[VERDICT_COUNT] = {"pending",     "verified", "rules_changed",
                                                  "interrupted", "mismatch", "imported"};

bool score_ran_out(const struct score *score)
{
    return score->outcome == OUTCOME_ABANDONED && score->closes_at != 0 &&
           score->ended_at >= score->closes_at;
}

const char *score_fate(const struct score *score)
{
    return score_ran_out(score) ? "day_over" : outcome_names[score->outcome];
}

struct standing score_standing(const struct score *score)
{
    /* Where more is better, the bits are inverted. */
    const uint32_t fields[] = {
        ~(uint32_t)score->statistics.treasure,      score->outcome != OUTCOME_WON,
        ~(uint32_t)score->statistics.floor_reached, (uint32_t)score->statistics.turns,
        (uint32_t)((uint64_t)score->run >> 32),     (uint32_t)score->run,
    };
    struct standing standing = {""};
    char *out = standing.text;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        for (int digit = STANDING_FIELD_DIGITS - 1; digit >= 0; digit--) {
            *out++ = "0123456789abcdef"[fields[i] >> (4 * digit) & 0xf];
        }
    }
    return standing;
}
