/* What anyone may know of a player. Their bots have modes of their own, and count nowhere else. */
#ifndef ROGUEHOLD_DOMAIN_CAREER_H
#define ROGUEHOLD_DOMAIN_CAREER_H

#include "roguehold/domain/board.h"
#include "roguehold/domain/life/lore.h"

enum {
    CAREER_MODES_MOST = 16,
    CAREER_RECENT_MOST = 10,
    CAREER_SPANS = SPAN_TODAY + 1,
};

/* Where a player's best run stands on one of this season's boards. All 0 if they are not on it. */
struct career_place {
    int64_t run;
    int64_t among_runs, among_players;
};

struct career_mode {
    struct score best; /* of all seasons, ranked or not; it names the mode */
    int64_t runs, wins;
    struct career_place places[CAREER_SPANS];
};

struct career {
    int64_t account; /* 0 if nobody has the name */
    struct name name;
    bool is_guest;
    int64_t created_at;
    char title[LORE_ID_BYTES];
    int renown;
    struct fates fates;
    int64_t totals[STATISTIC_COUNT];
    struct career_mode modes[CAREER_MODES_MOST]; /* those played, people's first */
    int mode_count;
    struct score recent[CAREER_RECENT_MOST]; /* newest first, and without ranks */
    int recent_count;
};

/* Whether the total of the statistic with that number means anything: that of depths does not. */
bool career_is_summed(int statistic);

#endif
