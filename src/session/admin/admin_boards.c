/* unscore and season. */
#include <inttypes.h>

#include "admin_table.h"
#include "bulletins.h"
#include "roguehold/base/clock.h"
#include "roguehold/data/stores/board_store.h"
#include "roguehold/data/stores/score_store.h"

static bool prepare_removal(struct admin_call *call)
{
    return admin_take_number(call, call->state) && call->arguments[0] == '\0';
}

/* The score is gone for good, so the log keeps what it was. */
static void remove_score(struct admin_call *call, struct database *database)
{
    const int64_t *run = call->state;
    struct score was = score_store_remove(database, *run);
    if (was.run == 0) {
        admin_fail(call, "admin.no_score", ARGS(ARG_NUMBER("run", *run)));
        return;
    }
    snprintf(call->entry.detail, sizeof call->entry.detail, "%" PRId64 " (%s, %s, %d)", was.run,
             was.name.text, was.mode, was.statistics.treasure);
    admin_say(call, "admin.unscored",
              ARGS(ARG_NUMBER("run", was.run), ARG_TEXT("name", was.name.text),
                   ARG_TEXT("mode", was.mode), ARG_NUMBER("treasure", was.statistics.treasure)));
}

static bool prepare_season(struct admin_call *call)
{
    call->entry.is_look = !admin_take_keyword(call, "new");
    return call->arguments[0] == '\0';
}

static void turn_season(struct admin_call *call, struct database *database)
{
    int *season = call->state;
    *season = call->entry.is_look ? board_store_season(database)
                                  : board_store_start_season(database, clock_unix());
    admin_say(call, call->entry.is_look ? "admin.season_is" : "bulletin.season",
              ARGS(ARG_NUMBER("number", *season)));
}

static void announce_season(struct admin_call *call)
{
    if (!call->entry.is_look) {
        const int *season = call->state;
        bulletins_post(call->hall, &(struct bulletin){.key = "bulletin.season", .number = *season});
    }
}

const struct admin_steps admin_unscore = {0, sizeof(int64_t), .prepare = prepare_removal,
                                          .work = remove_score};
const struct admin_steps admin_season = {0, sizeof(int), .prepare = prepare_season,
                                         .work = turn_season, .apply = announce_season};
