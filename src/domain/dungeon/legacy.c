#include "legacy.h"

static bool takes_legacy(const struct run *run)
{
    return systems_have(run->systems, SYSTEM_LEGACY) && run->trade.city == RULES_NONE &&
           !floor_in_hall(&run->floor, run->hero.at);
}

static bool is_unmet(const struct run *run, int type, struct point at)
{
    return run->reputation.bonds[type] == BOND_STRANGER &&
           grid_visibility(&run->floor.grid, at) != CELL_LIT;
}

/* The wounded come first, since they stay to be found. RULES_NONE if there is nobody. */
static int find_stranger(const struct rules *rules, const struct run *run)
{
    const struct floor *floor = &run->floor;
    int wounded = floor_find_feature(floor, FEATURE_WOUNDED);
    if (wounded >= 0 && floor->countdown == 0 &&
        is_unmet(run, floor->features[wounded].type, floor->features[wounded].at)) {
        return floor->features[wounded].type;
    }
    for (int i = 0; i < floor->adventurer_count; i++) {
        const struct adventurer *one = &floor->adventurers[i];
        if (is_unmet(run, one->type, one->at) && !adventurer_is_heard(rules, one, run->hero.at)) {
            return one->type;
        }
    }
    return RULES_NONE;
}

bool legacy_name_stranger(struct turn *turn, struct action action)
{
    struct fallen *fallen = &turn->run->floor.fallen;
    int type = find_stranger(turn->rules, turn->run);
    if (!takes_legacy(turn->run) || fallen->name.text[0] != '\0' || type == RULES_NONE) {
        return false;
    }
    *fallen = (struct fallen){type, action.name};
    return true;
}

static void report_chalk(struct turn *turn, const struct feature *chalk)
{
    turn_report(turn, (struct event){.kind = EVENT_CHALK_READ,
                                     .subject = chalk->type,
                                     .at = chalk->at,
                                     .name = turn->run->floor.chalker});
}

bool legacy_draw_chalk(struct turn *turn, struct action action)
{
    struct run *run = turn->run;
    struct floor *floor = &run->floor;
    struct feature chalk = {
        .kind = FEATURE_CHALK, .type = action.subject, .item = NO_ITEM, .lot = LOT_NONE};
    if (!takes_legacy(run) || action.subject >= turn->rules->deep.chalk_count ||
        floor_find_feature(floor, FEATURE_CHALK) >= 0 ||
        floor->feature_count >= FLOOR_FEATURES_MAX - HALL_FEATURES_MAX ||
        !floor_find_free_cell(floor, run->hero.at, run->hero.at, &chalk.at) ||
        grid_visibility(&floor->grid, chalk.at) != CELL_LIT) {
        return false;
    }
    floor_add_feature(floor, chalk);
    floor->chalker = action.name;
    report_chalk(turn, &chalk);
    return true;
}

void legacy_read_chalk(struct turn *turn)
{
    const struct floor *floor = &turn->run->floor;
    int index = floor_feature_at(floor, turn->run->hero.at);
    if (index >= 0 && floor->features[index].kind == FEATURE_CHALK) {
        report_chalk(turn, &floor->features[index]);
    }
}
