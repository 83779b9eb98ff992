#include "roguehold/domain/dungeon/pack.h"

#include "roguehold/base/util.h"

bool pack_has_room(const struct pack *pack, enum item_kind kind)
{
    return pack->counts[kind] < PACK_SLOTS;
}

bool pack_holds(const struct pack *pack, enum item_kind kind, int slot)
{
    return (unsigned)kind < PACK_KINDS && slot >= 0 && slot < pack->counts[kind];
}

void pack_add(struct pack *pack, enum item_kind kind, struct item item)
{
    pack->items[kind][pack->counts[kind]++] = item;
}

struct item pack_take(struct pack *pack, enum item_kind kind, int slot)
{
    struct item item = pack->items[kind][slot];
    pack->counts[kind]--;
    for (int i = slot; i < pack->counts[kind]; i++) {
        pack->items[kind][i] = pack->items[kind][i + 1];
    }
    return item;
}

/* Where the type is, or else the first free slot. */
static int pouch_slot(const struct pouch *pouch, int type)
{
    int slot = 0;
    while (slot < pouch->count && pouch->items[slot].type != type) {
        slot++;
    }
    return slot;
}

int pouch_count(const struct pouch *pouch, int type)
{
    int slot = pouch_slot(pouch, type);
    return slot < pouch->count ? pouch->items[slot].value : 0;
}

void pouch_add(struct pouch *pouch, struct item item)
{
    int slot = pouch_slot(pouch, item.type);
    item.value = int_min(item.value + pouch_count(pouch, item.type), AMOUNT_MAX);
    pouch->items[slot] = item;
    pouch->count = int_max(pouch->count, slot + 1);
}

void pouch_take(struct pouch *pouch, struct item item)
{
    int slot = pouch_slot(pouch, item.type);
    pouch->items[slot].value -= item.value;
    if (pouch->items[slot].value > 0) {
        return;
    }
    pouch->count--;
    for (int i = slot; i < pouch->count; i++) {
        pouch->items[i] = pouch->items[i + 1];
    }
}
