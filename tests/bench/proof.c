#include "proof.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/runs/run_restore.h"

static void end_reading(const struct venue *venue)
{
    struct fault fault;
    if (!database_end(venue->database, &fault)) {
        bench_fail("%s", fault.text);
    }
}

int64_t proof_count(const struct venue *venue, const char *sql)
{
    database_begin(venue->database);
    int64_t count = database_number(venue->database, sql, NULL);
    end_reading(venue);
    return count;
}

static bool is_scored_as(struct database *database, const struct forecast *forecast)
{
    const struct statistics *totals = &forecast->totals;
    return database_number(
               database,
               "SELECT count(*) FROM scores JOIN replays USING (run_id) WHERE run_id = ?"
               " AND outcome = ? AND turns = ? AND monsters_slain = ? AND floor_reached = ?"
               " AND treasure = ? AND verdict = ?",
               SQL_VALUES(SQL_NUMBER(forecast->run), SQL_NUMBER(forecast->outcome),
                          SQL_NUMBER(totals->turns), SQL_NUMBER(totals->monsters_slain),
                          SQL_NUMBER(totals->floor_reached), SQL_NUMBER(totals->treasure),
                          SQL_NUMBER(VERDICT_VERIFIED))) == 1;
}

static int count_scored(const struct venue *venue, int count)
{
    const struct forecast *forecasts = (const void *)venue->forecasts.bytes;
    int agreeing = 0;
    database_begin(venue->database);
    for (int i = 0; i < count; i++) {
        agreeing += is_scored_as(venue->database, &forecasts[i]);
    }
    end_reading(venue);
    return agreeing;
}

struct survey {
    int count, agreeing;
    int slain, descents;
};

static void add_living(const struct guest *guest, struct survey *living)
{
    const struct rules *rules = &guest->venue->content->rules;
    struct restored *restored = memory_new(sizeof *restored);
    database_begin(guest->venue->database);
    run_restore(guest->venue->database, guest->account, rules->modes[rules->default_mode].id,
                guest->venue->content, restored);
    end_reading(guest->venue);
    const struct statistics *totals = &restored->state.run.statistics;
    living->count++;
    if (restored->outcome == RESTORE_WHOLE && totals->turns == guest->step.turn) {
        living->agreeing++;
        living->slain += totals->monsters_slain;
        living->descents += totals->floor_reached - 1;
    }
    content_free(restored->own_content);
    free(restored);
}

static void print_totals(const struct venue *venue)
{
    printf("  stored: %" PRId64 " actions for %" PRId64 " keys; %" PRId64 " deaths, after %" PRId64
           " turns, %" PRId64 " kills and %" PRId64 " descents\n",
           proof_count(venue, "SELECT sum(sequence) FROM runs"), venue->steps,
           proof_count(venue, "SELECT count(*) FROM scores WHERE killer != ''"),
           proof_count(venue, "SELECT sum(turns) FROM scores"),
           proof_count(venue, "SELECT sum(monsters_slain) FROM scores"),
           proof_count(venue, "SELECT sum(floor_reached - 1) FROM scores"));
}

bool proof_judge(const struct venue *venue, const struct guest *guests, int count)
{
    struct survey living = {0};
    for (int i = 0; i < count; i++) {
        if (guests[i].script.steps.length > 0) {
            add_living(&guests[i], &living);
        }
    }
    int ended = (int)(venue->forecasts.length / sizeof(struct forecast));
    int scored = count_scored(venue, ended);
    print_totals(venue);
    return bench_judge(living.agreeing > 0 && living.agreeing == living.count && scored == ended,
                       "the play was real (%d of %d ended runs scored as foreseen, verified and "
                       "recorded; %d of %d living ones saved at their turn, with %d kills and %d "
                       "descents)",
                       scored, ended, living.agreeing, living.count, living.slain, living.descents);
}
