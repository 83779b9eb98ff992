/*
 * prepared_run DEPTH PLACE [FIRST_SEED]
 *
 * Prints the snapshot of a campaign whose hero stands just west of PLACE: a kind of feature, or the
 * door of a hall with that event. It takes the first seed whose floor has one, with room beside it.
 */
#include <stdio.h>
#include <string.h>

#include "roguehold/data/content/content.h"
#include "roguehold/data/runs/run_json.h"

enum {
    SEEDS_TRIED = 10000
};

static bool stand_beside(struct run *run, struct point place)
{
    run->hero.at = point_step(place, WEST);
    return grid_is_open(&run->floor.grid, run->hero.at) && floor_is_free(&run->floor, run->hero.at);
}

static bool find_place(struct run *run, const char *name)
{
    const struct floor *floor = &run->floor;
    for (int i = 0; i < floor->feature_count; i++) {
        if (strcmp(feature_kind_names[floor->features[i].kind], name) == 0) {
            return stand_beside(run, floor->features[i].at);
        }
    }
    return strcmp(hall_event_names[floor->hall.event], name) == 0 && stand_beside(run, floor->exit);
}

static bool print_run(const struct rules *rules, int depth, const char *place, uint64_t first_seed)
{
    struct run run;
    for (uint64_t seed = first_seed; seed < first_seed + SEEDS_TRIED; seed++) {
        run_start(rules, rules_find_mode(rules, "campaign"), seed, &run);
        if (depth > 1) {
            run_enter_floor(rules, &run, depth);
        }
        if (find_place(&run, place)) {
            run_look(rules, &run);
            char *text = run_json_print(rules, &run);
            puts(text);
            free(text);
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    if (argc < 3 || argc > 4) {
        fputs("usage: prepared_run DEPTH PLACE [FIRST_SEED]\n", stderr);
        return 2;
    }
    struct fault fault;
    struct content *content = content_load("etc", &fault);
    if (content == NULL) {
        fprintf(stderr, "%s\n", fault.text);
        return 2;
    }
    int depth = int_clamp((int)strtol(argv[1], NULL, 10), 1, DEPTH_MAX);
    bool found =
        print_run(&content->rules, depth, argv[2], argc > 3 ? strtoull(argv[3], NULL, 10) : 1);
    content_free(content);
    return found ? 0 : 1;
}
