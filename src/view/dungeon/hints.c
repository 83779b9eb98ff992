/* The bottom row: first what can be done on this very cell, and then the keys that matter now. */
#include "describe.h"
#include "parts.h"

enum {
    HURT_SHARE = 2 /* below one part in this many of full health, the hints point at food */
};

static bool foe_is_adjacent(const struct sight *sight)
{
    return sight->monster_count > 0 && point_distance(sight->monsters[0].at, sight->hero.at) == 1;
}

/* The nearest that the hero knows of, or NULL. */
static const struct seen_feature *nearest(const struct sight *sight, enum feature_kind kind)
{
    for (int i = 0; i < sight->feature_count; i++) {
        if (sight->features[i].kind == kind) {
            return &sight->features[i];
        }
    }
    return NULL;
}

static bool is_within(const struct sight *sight, enum feature_kind kind, int steps)
{
    const struct seen_feature *feature = nearest(sight, kind);
    return feature != NULL && point_distance(feature->at, sight->hero.at) <= steps;
}

/* The id of a message in "dungeon.here", or NULL. */
static const char *chance_here(const struct sight *sight)
{
    static const enum feature_kind bumped[] = {FEATURE_CHEST, FEATURE_RESOURCE, FEATURE_PROP};
    if (sight->choices.count > 0) {
        return choice_kind_names[sight->choices.list[0].kind];
    }
    if (foe_is_adjacent(sight)) {
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(bumped); i++) {
        if (is_within(sight, bumped[i], 1)) {
            return feature_kind_names[bumped[i]];
        }
    }
    if (is_within(sight, FEATURE_TELL, TELL_DISTANCE) &&
        nearest(sight, FEATURE_SECRET_PASSAGE) == NULL) {
        return "tell";
    }
    return sight->in_hall && nearest(sight, FEATURE_SEAL) == NULL ? "hall" : NULL;
}

/* There is no "more" prompt, so when a turn's news has overflowed the log, the hints say so. */
static const char *situation(const struct sight *sight, bool overflowed)
{
    const struct hero *hero = &sight->hero;
    if (grid_is_marked(&sight->grid, hero->at)) {
        return "danger";
    }
    if (hero->health * HURT_SHARE < hero->stats[STAT_MAX_HEALTH] &&
        hero->pack.counts[ITEM_FOOD] > 0) {
        return "hurt";
    }
    if (overflowed) {
        return "unread";
    }
    if (foe_is_adjacent(sight)) {
        return "fight";
    }
    if (hero->weapon.type == RULES_NONE && hero->pack.counts[ITEM_WEAPON] > 0) {
        return "unarmed";
    }
    return systems_have(sight->systems, SYSTEM_PASSAGES) && !sight->in_hall ? "explore_deep"
                                                                            : "explore";
}

struct phrase hints_for_map(const struct dungeon_scene *scene, const struct catalog *words,
                            bool overflowed)
{
    struct phrase row = {""};
    const char *here = chance_here(scene->sight);
    if (here != NULL) {
        row = catalog_say_in(words, "dungeon.here", here, NULL);
    }
    describe_append(
        &row, "  ",
        catalog_say_in(words, "dungeon.hints", situation(scene->sight, overflowed), NULL));
    return row;
}

struct phrase hints_for_page(const struct dungeon_view *view, const struct sight *sight,
                             const struct catalog *words)
{
    const char *backpack = sight->systems != 0 ? "backpack_deep" : "backpack";
    const char *const hints[] = {
        [PAGE_MENU] = sight->hero.pack.counts[view->menu] > 0 ? "menu" : backpack,
        [PAGE_BACKPACK] = backpack,
        [PAGE_CHARACTER] = sight->systems != 0 ? "character_deep" : "character",
        [PAGE_HISTORY] = "history",
        [PAGE_POUCH] = "pouch",
        [PAGE_CHOICES] = sight->choices.count > 0 ? "choices" : "no_choices",
    };
    return catalog_say_in(words, "dungeon.hints", hints[view->page], NULL);
}
