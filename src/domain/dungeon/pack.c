#include "roguehold/domain/dungeon/pack.h"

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
