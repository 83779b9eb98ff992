#include "roguehold/domain/record.h"

#include <stdlib.h>
#include <string.h>

enum {
    RUN_DIGITS_MOST = 18
};

const char *const replay_state_names[REPLAY_READY + 1] = {"no_run",     "sealed",  "pending",
                                                          "never_made", "expired", "ready"};

bool record_is_sealed(const struct score *score, int64_t now)
{
    return score->closes_at > now;
}

int record_stay_at(const struct record *record, int frame)
{
    int index = 0;
    while (index + 1 < record->stay_count && record->stays[index + 1].first_frame <= frame) {
        index++;
    }
    return index;
}

int64_t record_parse_run(const char *text)
{
    text += text[0] == '#';
    size_t digits = strspn(text, "0123456789");
    return digits <= RUN_DIGITS_MOST && text[digits] == '\0' ? strtoll(text, NULL, 10) : 0;
}
