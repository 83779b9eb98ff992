#include "roguehold/view/dungeon/tip.h"

#include "describe.h"
#include "roguehold/domain/dungeon/odds.h"
#include "roguehold/domain/dungeon/sight.h"

_Static_assert(TIP_COUNT <= 32, "each has a bit in a uint32_t");

enum {
    FIRST_STEPS = 5 /* after which a player has shown that they can walk */
};

/* Most urgent first. Those that are `calm` wait until no monster is in sight. */
static const struct lesson {
    const char *name;
    enum tip tip;
    bool calm;
} lessons[] = {
    {"boss", TIP_BOSS, false},       {"hurt", TIP_HURT, false},
    {"monster", TIP_MONSTER, false}, {"peril", TIP_PERIL, false},
    {"trap", TIP_TRAP, true},        {"wounded", TIP_WOUNDED, true},
    {"start", TIP_START, true},      {"weapon", TIP_WEAPON, true},
    {"choice", TIP_CHOICE, true},    {"exit", TIP_EXIT, true},
    {"scroll", TIP_SCROLL, true},    {"safe_place", TIP_SAFE_PLACE, true},
    {"tell", TIP_TELL, true},        {"elixir", TIP_ELIXIR, true},
    {"leaving", TIP_LEAVING, true},  {"travel", TIP_TRAVEL, true},
};

_Static_assert(COUNT_OF(lessons) == TIP_COUNT - 1, "each has a row");

static bool sees_feature(const struct sight *sight, enum feature_kind kind)
{
    for (int i = 0; i < sight->feature_count; i++) {
        const struct seen_feature *feature = &sight->features[i];
        if (feature->kind == kind && grid_visibility(&sight->grid, feature->at) == CELL_LIT) {
            return true;
        }
    }
    return false;
}

static bool is_in_peril(const struct rules *rules, const struct sight *sight)
{
    return sight->monster_count > 0 &&
           odds_against(rules, &sight->hero, &sight->monsters[0]).peril >= PERIL_RISKY;
}

static bool has_come_up(const struct rules *rules, const struct sight *sight, enum tip tip)
{
    static const enum feature_kind features[TIP_COUNT] = {[TIP_TELL] = FEATURE_TELL,
                                                          [TIP_SAFE_PLACE] = FEATURE_SAFE_PLACE,
                                                          [TIP_TRAP] = FEATURE_TRAP,
                                                          [TIP_WOUNDED] = FEATURE_WOUNDED};
    const struct hero *hero = &sight->hero;
    struct point exit;
    switch (tip) {
    case TIP_START:
        return sight->statistics.cells_walked < FIRST_STEPS;
    case TIP_MONSTER:
        return sight->monster_count > 0;
    case TIP_PERIL:
        return is_in_peril(rules, sight);
    case TIP_HURT:
        return describe_needs_food(hero);
    case TIP_WEAPON:
        return describe_has_better_weapon(rules, hero);
    case TIP_SCROLL:
    case TIP_ELIXIR:
        return hero->pack.counts[tip == TIP_SCROLL ? ITEM_SCROLL : ITEM_ELIXIR] > 0;
    case TIP_EXIT:
        return sight_find_tile(sight, TILE_EXIT, &exit);
    case TIP_TRAVEL:
        return sight->statistics.monsters_slain > 1;
    case TIP_LEAVING:
        return sight->floor > 1;
    case TIP_CHOICE:
        return sight->choices.count > 0;
    case TIP_BOSS:
        return sight->danger_turns > 0;
    default:
        return sees_feature(sight, features[tip]);
    }
}

static const struct lesson *lesson_of(enum tip tip)
{
    const struct lesson *lesson = lessons;
    while (lesson->tip != tip && lesson < lessons + COUNT_OF(lessons) - 1) {
        lesson++;
    }
    return lesson;
}

/* This ends a tip, but does not forestall it: a walk into a hidden monster is a blow too. */
static bool has_been_followed(const struct sight *sight, enum tip tip)
{
    return tip == TIP_MONSTER && sight->statistics.blows_dealt > 0;
}

enum tip tip_choose(const struct rules *rules, const struct sight *sight, uint32_t seen,
                    enum tip shown)
{
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        enum tip tip = lessons[i].tip;
        bool is_news = tip == shown ? !has_been_followed(sight, tip) : (seen >> tip & 1) == 0;
        if (is_news && (!lessons[i].calm || sight->monster_count == 0) &&
            has_come_up(rules, sight, tip)) {
            return tip;
        }
    }
    return TIP_NONE;
}

struct phrase tip_say(const struct catalog *words, enum tip tip, bool is_typed)
{
    return catalog_say_in(words, is_typed ? "tip.typed" : "tip.keyed", lesson_of(tip)->name, NULL);
}
