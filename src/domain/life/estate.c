#include "roguehold/domain/life/estate.h"

#include <string.h>

#include "roguehold/base/text.h"

static int tally(int64_t amount)
{
    return amount < ESTATE_TALLY_MOST ? (int)amount : ESTATE_TALLY_MOST;
}

static bool holds(const struct stack *stack, const char *good)
{
    return stack->count > 0 && strcmp(stack->good, good) == 0;
}

/* An empty slot, or a good that the content has lost, is good for nothing. */
static struct good good_in(const struct lore *lore, const struct stack *stack)
{
    const struct good *good = stack->count > 0 ? lore_good(lore, stack->good) : NULL;
    return good != NULL ? *good : (struct good){0};
}

struct estate estate_new(const struct lore *lore, int max_health)
{
    return (struct estate){
        .health = max_health, .max_health = max_health, .materials = lore->tuning.first_materials};
}

int estate_count(const struct estate *estate, const char *good)
{
    int count = 0;
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        count += holds(&estate->satchel[slot], good) ? estate->satchel[slot].count : 0;
    }
    return count;
}

int estate_room(const struct lore *lore, const struct estate *estate, const char *good)
{
    int room = 0;
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        const struct stack *stack = &estate->satchel[slot];
        if (stack->count == 0 || holds(stack, good)) {
            room += int_max(0, lore->tuning.stack - stack->count);
        }
    }
    return room;
}

/* Returns how many are left over. */
static int top_up(const struct lore *lore, struct stack *stack, const char *good, int count)
{
    int added = int_min(count, lore->tuning.stack - stack->count);
    if (added <= 0) {
        return count;
    }
    text_copy(stack->good, sizeof stack->good, good);
    stack->count += added;
    return count - added;
}

int estate_add(const struct lore *lore, struct estate *estate, const char *good, int count)
{
    int left = count;
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        if (holds(&estate->satchel[slot], good)) {
            left = top_up(lore, &estate->satchel[slot], good, left);
        }
    }
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        if (estate->satchel[slot].count == 0) {
            left = top_up(lore, &estate->satchel[slot], good, left);
        }
    }
    return count - left;
}

struct stack estate_take(struct estate *estate, int slot, int count)
{
    struct stack *stack = &estate->satchel[slot];
    struct stack taken = *stack;
    taken.count = int_clamp(count, 0, stack->count);
    stack->count -= taken.count;
    if (stack->count == 0) {
        *stack = (struct stack){0};
    }
    return taken;
}

int estate_remove(struct estate *estate, const char *good, int count)
{
    int left = count;
    for (int slot = SATCHEL_SLOTS - 1; slot >= 0; slot--) {
        if (holds(&estate->satchel[slot], good)) {
            left -= estate_take(estate, slot, left).count;
        }
    }
    return count - left;
}

enum estate_use estate_use(const struct lore *lore, struct estate *estate, int slot, int *amount)
{
    struct good good = good_in(lore, &estate->satchel[slot]);
    *amount = 0;
    if (good.heals > 0) {
        *amount = int_min(good.heals, estate->max_health - estate->health);
        estate->health += *amount;
        return estate_take(estate, slot, *amount > 0).count > 0 ? ESTATE_HEALED : ESTATE_UNHURT;
    }
    if (good.materials > 0) {
        int fitting = (lore->tuning.most_materials - estate->materials) / good.materials;
        *amount = estate_take(estate, slot, fitting).count * good.materials;
        estate->materials += *amount;
        return *amount > 0 ? ESTATE_STOCKED : ESTATE_STOCK_FULL;
    }
    return ESTATE_USELESS;
}

int estate_donate(const struct lore *lore, struct estate *estate, int slot, int count)
{
    int each = good_in(lore, &estate->satchel[slot]).renown;
    int renown = each > 0 ? each * estate_take(estate, slot, count).count : 0;
    estate_honour(estate, renown);
    return renown;
}

int estate_materials(const struct lore *lore, const struct estate *estate)
{
    int materials = estate->materials;
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        const struct stack *stack = &estate->satchel[slot];
        materials += stack->count * good_in(lore, stack).materials;
    }
    return materials;
}

bool estate_spend(const struct lore *lore, struct estate *estate, int materials)
{
    if (materials < 0 || estate_materials(lore, estate) < materials) {
        return false;
    }
    /* Only as many goods are broken up as it takes, and the change stays in the stock. */
    for (int slot = 0; slot < SATCHEL_SLOTS && estate->materials < materials; slot++) {
        int each = good_in(lore, &estate->satchel[slot]).materials;
        if (each > 0) {
            int wanted = (materials - estate->materials + each - 1) / each;
            estate->materials += each * estate_take(estate, slot, wanted).count;
        }
    }
    estate->materials -= materials;
    return true;
}

void estate_honour(struct estate *estate, int renown)
{
    estate->renown = tally((int64_t)estate->renown + renown);
}

int estate_renown(const struct lore *lore, const struct estate *estate)
{
    return tally(estate->renown + (int64_t)estate->deep_floors * lore->tuning.deep_renown);
}

const struct title_rank *estate_title(const struct lore *lore, const struct estate *estate)
{
    return lore_title(lore, estate_renown(lore, estate));
}

void estate_note_runs(const struct lore *lore, struct estate *estate, int floor_reached,
                      int64_t count)
{
    int floors = int_max(0, floor_reached - lore->tuning.deep_from_floor + 1);
    estate->deep_floors = tally(estate->deep_floors + floors * count);
}

void estate_note_run(const struct lore *lore, struct estate *estate, int floor_reached)
{
    estate_note_runs(lore, estate, floor_reached, 1);
}

struct spread estate_damage(const struct lore *lore, const struct estate *estate)
{
    int best = 0;
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        best = int_max(best, good_in(lore, &estate->satchel[slot]).damage);
    }
    return (struct spread){lore->tuning.damage.least + best, lore->tuning.damage.most + best};
}

/* ESTATE_MEMORIES if there is no such memory. */
static int find_memory(const struct estate *estate, const char *memory)
{
    int i = 0;
    while (i < ESTATE_MEMORIES && strcmp(estate->memories[i], memory) != 0) {
        i++;
    }
    return i;
}

bool estate_remembers(const struct estate *estate, const char *memory)
{
    return find_memory(estate, memory) < ESTATE_MEMORIES;
}

bool estate_remember(struct estate *estate, const char *memory)
{
    int place = find_memory(estate, estate_remembers(estate, memory) ? memory : "");
    return place < ESTATE_MEMORIES && text_copy(estate->memories[place], LORE_ID_BYTES, memory);
}
