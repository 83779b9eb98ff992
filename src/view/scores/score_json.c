#include "roguehold/view/scores/score_json.h"

#include <inttypes.h>
#include <stdio.h>

#include "roguehold/base/util.h"

json_t *score_json_statistics(const struct statistics *totals)
{
    const struct {
        const char *name;
        int value;
    } fields[] = {
        {"treasure", totals->treasure},
        {"depth", totals->floor_reached},
        {"monsters_slain", totals->monsters_slain},
        {"food_eaten", totals->food_eaten},
        {"elixirs_drunk", totals->elixirs_drunk},
        {"scrolls_read", totals->scrolls_read},
        {"blows_dealt", totals->blows_dealt},
        {"blows_taken", totals->blows_taken},
        {"cells_walked", totals->cells_walked},
        {"turns", totals->turns},
    };
    json_t *object = json_object();
    for (int i = 0; i < COUNT_OF(fields); i++) {
        json_object_set_new(object, fields[i].name, json_integer(fields[i].value));
    }
    return object;
}

static json_t *score_json(const struct score *score)
{
    json_t *object = json_pack(
        "{so ss sI ss ss ss? sI}", "rank",
        score->rank != 0 ? json_integer(score->rank) : json_null(), "name", score->name.text, "run",
        (json_int_t)score->run, "mode", score->mode, "outcome", score_fate(score), "killer",
        score->killer[0] != '\0' ? score->killer : NULL, "ended_at", (json_int_t)score->ended_at);
    json_object_set_new(object, "verdict", json_string(verdict_names[score->verdict]));
    json_object_set_new(object, "season", json_integer(score->season));
    json_object_update_new(object, score_json_statistics(&score->statistics));
    return object;
}

json_t *score_json_page(const struct score_page *page)
{
    json_t *array = json_array();
    for (int i = 0; i < page->count; i++) {
        json_array_append_new(array, score_json(&page->rows[i]));
    }
    return array;
}

static json_t *places_json(const struct career_mode *mode)
{
    json_t *object = json_object();
    for (int span = 0; span < CAREER_SPANS; span++) {
        const struct career_place *place = &mode->places[span];
        json_object_set_new(object, board_span_names[span],
                            place->run == 0
                                ? json_null()
                                : json_pack("{sI sI sI}", "run", (json_int_t)place->run,
                                            "among_runs", (json_int_t)place->among_runs,
                                            "among_players", (json_int_t)place->among_players));
    }
    return object;
}

static json_t *modes_json(const struct career *career)
{
    json_t *array = json_array();
    for (const struct career_mode *mode = career->modes; mode < career->modes + career->mode_count;
         mode++) {
        json_array_append_new(
            array, json_pack("{ss sI sI so so}", "mode", mode->best.mode, "runs",
                             (json_int_t)mode->runs, "wins", (json_int_t)mode->wins, "best",
                             score_json(&mode->best), "ranks", places_json(mode)));
    }
    return array;
}

static json_t *totals_json(const struct career *career)
{
    json_t *object = json_object();
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        if (career_is_summed(i)) {
            json_object_set_new(object, statistic_names[i], json_integer(career->totals[i]));
        }
    }
    return object;
}

static json_t *fates_json(const struct fates *fates)
{
    json_t *killers = json_array();
    for (int i = 0; i < fates->killer_count; i++) {
        json_array_append_new(killers, json_pack("{ss sI}", "killer", fates->killers[i].id, "count",
                                                 (json_int_t)fates->killers[i].count));
    }
    json_t *depths = json_array();
    for (int i = 0; i < int_min(fates->deepest, FATES_FLOORS); i++) {
        json_array_append_new(depths, json_integer(fates->floors[i]));
    }
    return json_pack("{sI sI sI si so so}", "runs", (json_int_t)fates->runs, "wins",
                     (json_int_t)fates->wins, "deaths", (json_int_t)fates->deaths, "deepest",
                     fates->deepest, "killers", killers, "depths", depths);
}

json_t *score_json_career(const struct career *career)
{
    json_t *recent = json_array();
    for (int i = 0; i < career->recent_count; i++) {
        json_t *score = score_json(&career->recent[i]);
        json_object_del(score, "rank");
        json_array_append_new(recent, score);
    }
    json_t *object = json_pack("{ss sb sI ss si so so so}", "name", career->name.text, "guest",
                               career->is_guest, "created_at", (json_int_t)career->created_at,
                               "title", career->title, "renown", career->renown, "totals",
                               totals_json(career), "modes", modes_json(career), "recent", recent);
    json_object_update_new(object, fates_json(&career->fates));
    return object;
}

/* The seed is text, since it has more digits than a script's numbers may. */
json_t *score_json_record(const struct record *record)
{
    json_t *stays = json_array();
    for (const struct stay *stay = record->stays; stay < record->stays + record->stay_count;
         stay++) {
        json_array_append_new(stays, json_pack("{si si si si si si}", "depth", stay->floor, "turns",
                                               stay->turns, "treasure", stay->treasure,
                                               "monsters_slain", stay->monsters_slain, "health",
                                               stay->health, "max_health", stay->max_health));
    }
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, record->seed);
    json_t *object = score_json(&record->score);
    json_object_update_new(
        object, json_pack("{sI ss? ss so}", "started_at", (json_int_t)record->started_at, "seed",
                          record->replay != REPLAY_SEALED ? seed : NULL, "replay",
                          replay_state_names[record->replay], "floors", stays));
    return object;
}
