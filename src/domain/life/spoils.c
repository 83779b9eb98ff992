/* Goods on their way between the ground, the nodes and a satchel. */
#include "life_private.h"
#include "roguehold/base/text.h"

enum {
    DROP_SLACK = 2 /* a cell holds one stack, so the next falls this far away at most */
};

/* A free place for an item of that visitor's; NULL if they, or everyone, have dropped too many. */
static struct dweller *claim_item(struct life *life, const struct visitor *visitor, int64_t now_ms)
{
    struct dweller *unused = NULL;
    int theirs = 0;
    for (int i = life->count - life->lore->tuning.ground_items; i < life->count; i++) {
        struct dweller *item = &life->dwellers[i];
        if (item->being.is_present && now_ms >= item->due_ms) {
            life_hide(life, item);
        }
        if (!item->being.is_present) {
            unused = item;
        } else if (item->dropped_by == visitor->id) {
            theirs++;
        }
    }
    return theirs < life->lore->tuning.ground_items_each ? unused : NULL;
}

static bool put_down(struct life *life, const struct visitor *visitor, const char *good, int count,
                     struct point at, int64_t now_ms)
{
    struct dweller *item = claim_item(life, visitor, now_ms);
    if (item == NULL || !settle_near(life, BEING_ITEM, &at, DROP_SLACK)) {
        return false;
    }
    text_copy(item->being.id, sizeof item->being.id, good);
    item->being.count = count;
    item->dropped_by = visitor->id;
    item->due_ms = now_ms + (int64_t)life->lore->tuning.ground_seconds * 1000;
    life_show(life, item, at);
    return true;
}

/* Returns how many did not fit. */
static int stow(struct life *life, struct visitor *visitor, const char *good, int count,
                struct point at)
{
    int added = estate_add(life->lore, visitor->estate, good, count);
    if (added > 0) {
        life_report(life, visitor, (struct deed){DEED_GOT, good, added, at});
    }
    if (added < count) {
        life_report(life, visitor, (struct deed){DEED_NO_ROOM, good, count - added, at});
    }
    return count - added;
}

void spoils_grant(struct life *life, struct visitor *visitor, const struct yields *yields,
                  struct point at, int64_t now_ms)
{
    for (int i = 0; i < yields->count; i++) {
        const struct yield *yield = &yields->list[i];
        if (rng_chance(&life->luck, yield->chance)) {
            int count = rng_between(&life->luck, yield->count.least, yield->count.most);
            int left = stow(life, visitor, yield->good->id, count, at);
            if (left > 0) {
                put_down(life, visitor, yield->good->id, left, at, now_ms);
            }
        }
    }
}

static void pick_up(struct life *life, struct visitor *visitor, struct dweller *item)
{
    struct being *being = &item->being;
    being->count = stow(life, visitor, being->id, being->count, being->stance.at);
    if (being->count == 0) {
        life_hide(life, item);
    }
}

/* A node is not spent on someone who has no room for its first yield. */
static void gather(struct life *life, struct visitor *visitor, struct dweller *dweller,
                   int64_t now_ms)
{
    const struct node_kind *kind = dweller->node;
    const char *chief = kind->yields.list[0].good->id;
    struct point at = dweller->being.stance.at;
    if (estate_room(life->lore, visitor->estate, chief) == 0) {
        life_report(life, visitor, (struct deed){DEED_NO_ROOM, chief, 1, at});
        return;
    }
    life_hide(life, dweller);
    dweller->due_ms = now_ms + (int64_t)kind->habitat.return_seconds * 1000;
    spoils_grant(life, visitor, &kind->yields, at, now_ms);
}

bool life_collect(struct life *life, struct visitor *visitor, struct point cell, int64_t now_ms)
{
    if (point_distance(visitor->figure->stance.at, cell) > 1) {
        return false;
    }
    struct dweller *item = life_dweller(life, BEING_ITEM, cell);
    struct dweller *node = life_dweller(life, BEING_NODE, cell);
    if (item != NULL) {
        pick_up(life, visitor, item);
    } else if (node != NULL) {
        gather(life, visitor, node, now_ms);
    }
    return item != NULL || node != NULL;
}

bool life_drop(struct life *life, struct visitor *visitor, int slot, int count, int64_t now_ms)
{
    const struct stack *stack = &visitor->estate->satchel[slot];
    int dropped = int_min(count, stack->count);
    if (dropped <= 0 ||
        !put_down(life, visitor, stack->good, dropped, visitor->figure->stance.at, now_ms)) {
        return false;
    }
    estate_take(visitor->estate, slot, dropped);
    return true;
}
