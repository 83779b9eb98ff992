#include "roguehold/view/score_json.h"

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

json_t *score_json(const struct score *score)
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
