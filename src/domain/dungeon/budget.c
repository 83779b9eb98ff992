#include "budget.h"

#include "draw.h"
#include "wounded.h"

void budget_open(struct run *run)
{
    if (!budget_is_kept(run)) {
        return;
    }
    /* A new depth takes over the record of one that is now too far above. */
    int first_new = int_max(run->statistics.floor_reached + 1, ledger_first_depth(run->depth));
    for (int depth = first_new; depth <= run->depth; depth++) {
        run->ledger.records[ledger_slot(depth)] = (struct depth_record){0};
    }
    struct depth_record *record = budget_record(run);
    if (record->layouts == 0) {
        record->level = run->adaptation.level;
        record->shortage = run->adaptation.shortage;
    }
    statistics_add(&record->layouts, 1);
    record->picked_clean = false;
}

struct rng budget_dice(const struct run *run, enum dice_purpose purpose)
{
    int earlier = int_max(0, run->ledger.records[ledger_slot(run->depth)].layouts - 1);
    return dice_for_layout(run->seed, purpose, run->depth, earlier);
}

struct pressure budget_pressure(const struct rules *rules, const struct run *run)
{
    const struct depth_record *record = &run->ledger.records[ledger_slot(run->depth)];
    struct adaptation first_visit = {.level = record->level, .shortage = record->shortage};
    return adaptation_pressure(rules, budget_is_kept(run) ? &first_visit : &run->adaptation);
}

static bool is_taken(const struct depth_record *record, int lot)
{
    return lot > LOT_NONE && (record->taken >> lot & 1U) != 0;
}

static void remove_what_is_gone(const struct depth_record *record, struct floor *floor)
{
    for (int i = floor->item_count - 1; i >= 0; i--) {
        if (is_taken(record, floor->items[i].lot)) {
            floor_remove_item(floor, i);
        }
    }
    for (int i = floor->feature_count - 1; i >= 0; i--) {
        const struct feature *feature = &floor->features[i];
        if (is_taken(record, feature->lot) ||
            (feature->kind == FEATURE_HINT && record->hall_entered)) {
            floor_remove_feature(floor, i);
        }
    }
    if (record->hall_entered) {
        floor->hall.event = HALL_NOTHING;
    }
}

/* Each monster gets what it would drop anywhere, while the fund lasts. Returns what is left. */
static int share_out(const struct rules *rules, struct run *run, int fund)
{
    struct floor *floor = &run->floor;
    struct rng rng = budget_dice(run, DICE_BOUNTY);
    for (int i = 0; i < floor->monster_count; i++) {
        floor->monsters[i].loot = int_min(fund, draw_loot(rules, run, &rng, &floor->monsters[i]));
        fund -= floor->monsters[i].loot;
    }
    for (int i = 0; i < floor->item_count; i++) {
        struct floor_item *item = &floor->items[i];
        if (item->lurker != RULES_NONE) {
            struct monster lurker = monster_new(rules, item->lurker, floor->power, item->at);
            item->loot = int_min(fund, draw_loot(rules, run, &rng, &lurker));
            fund -= item->loot;
        }
    }
    return fund;
}

void budget_apply(const struct rules *rules, struct run *run)
{
    if (!budget_is_kept(run)) {
        return;
    }
    struct depth_record *record = budget_record(run);
    remove_what_is_gone(record, &run->floor);
    if (record->wounded_seen) {
        wounded_expire(rules, run);
    }
    if (record->layouts == 1) {
        record->bounty = TOTAL_MAX - share_out(rules, run, TOTAL_MAX);
    } else {
        share_out(rules, run, record->bounty);
    }
}

void budget_take(struct run *run, int lot, struct item item)
{
    struct depth_record *record = budget_record(run);
    if (lot == LOT_BOUNTY) {
        record->bounty = int_max(0, record->bounty - item.value);
    } else if (lot != LOT_NONE && budget_is_kept(run)) {
        record->taken |= UINT64_C(1) << lot;
    }
}

static bool holds_a_lot(const struct floor *floor)
{
    bool found = false;
    for (int i = 0; i < floor->item_count; i++) {
        found |= floor->items[i].lot != LOT_NONE;
    }
    for (int i = 0; i < floor->feature_count; i++) {
        found |= floor->features[i].lot != LOT_NONE;
    }
    return found;
}

void budget_review(struct turn *turn)
{
    struct run *run = turn->run;
    struct depth_record *record = budget_record(run);
    if (budget_is_kept(run) && !record->picked_clean && record->bounty == 0 &&
        !holds_a_lot(&run->floor)) {
        record->picked_clean = true;
        turn_report(turn, (struct event){.kind = EVENT_PICKED_CLEAN, .amount = run->depth});
    }
}
