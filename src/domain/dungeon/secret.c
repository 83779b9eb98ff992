#include "secret.h"

#include "budget.h"
#include "legacy.h"

/* Gives each hidden thing that is near and in sight its chance. Returns whether any was found. */
static bool look_around(struct turn *turn, int radius, int chance)
{
    struct run *run = turn->run;
    bool found = false;
    for (int i = 0; i < run->floor.feature_count; i++) {
        struct feature *feature = &run->floor.features[i];
        if (!feature->hidden || point_distance(feature->at, run->hero.at) > radius ||
            grid_visibility(&run->floor.grid, feature->at) != CELL_LIT ||
            !rng_chance(&run->dice, chance + hero_boon(turn->rules, &run->hero, BOON_KEENNESS))) {
            continue;
        }
        feature->hidden = false;
        found = true;
        enum event_kind news =
            feature->kind == FEATURE_TRAP ? EVENT_TRAP_SPOTTED : EVENT_PASSAGE_FOUND;
        turn_report(turn,
                    (struct event){.kind = news, .subject = feature->type, .at = feature->at});
    }
    return found;
}

bool secret_search(struct turn *turn, struct action action)
{
    (void)action;
    const struct secret_rules *secrets = &turn->rules->deep.secrets;
    unsigned systems = turn->run->systems;
    if (!systems_have(systems, SYSTEM_PASSAGES) && !systems_have(systems, SYSTEM_TRAPS)) {
        return turn_refuse(turn, HINDRANCE_NOT_HERE);
    }
    if (!look_around(turn, secrets->search_radius, secrets->search_chance)) {
        turn_report(turn, (struct event){.kind = EVENT_FOUND_NOTHING});
    }
    turn_pass(turn, TURN_TICKS);
    return true;
}

static void read_hint(struct turn *turn)
{
    struct floor *floor = &turn->run->floor;
    int index = floor_feature_at(floor, turn->run->hero.at);
    if (index >= 0 && floor->features[index].kind == FEATURE_HINT && !floor->hint_read) {
        floor->hint_read = true;
        turn_report(turn, (struct event){.kind = EVENT_HINT_READ,
                                         .subject = floor->features[index].type,
                                         .amount = floor->features[index].amount});
    }
}

void secret_notice(struct turn *turn)
{
    const struct secret_rules *secrets = &turn->rules->deep.secrets;
    struct run *run = turn->run;
    read_hint(turn);
    legacy_read_chalk(turn);
    if (grid_tile(&run->floor.grid, run->hero.at) == TILE_SAFE && !budget_record(run)->unlocked) {
        budget_record(run)->unlocked = true;
        turn_report(turn, (struct event){.kind = EVENT_SAFE_PLACE_FOUND, .at = run->hero.at});
    }
    look_around(turn, secrets->notice_radius, secrets->notice_chance);
}

void secret_show(struct floor *floor, enum feature_kind kind)
{
    int index = floor_find_feature(floor, kind);
    if (index < 0) {
        return;
    }
    struct point at = floor->features[index].at;
    floor->features[index].hidden = false;
    /* An open cell is never on the grid's edge, so all of these are on the grid. */
    for (int y = at.y - 1; y <= at.y + 1; y++) {
        for (int x = at.x - 1; x <= at.x + 1; x++) {
            grid_flag(&floor->grid, (struct point){x, y}, GRID_SEEN, true);
        }
    }
}
