#include "journey_news.h"

#include "roguehold/domain/dungeon/sight.h"

static struct halt new_monster(struct journey_memory *memory, const struct sight *sight)
{
    struct halt halt = {.reason = HALT_NONE};
    uint8_t counts[RULES_MONSTERS_MAX] = {0};
    for (int i = 0; i < sight->monster_count; i++) {
        const struct seen_monster *seen = &sight->monsters[i];
        if (++counts[seen->type] > memory->monsters[seen->type] && halt.reason == HALT_NONE) {
            halt = (struct halt){HALT_MONSTER, .monster = seen->type, .at = seen->at};
        }
    }
    for (int type = 0; type < RULES_MONSTERS_MAX; type++) {
        memory->monsters[type] = counts[type];
    }
    return halt;
}

/* The rest ask for no decision: exploring takes them as it comes to them. */
static bool is_notable(const struct seen_feature *feature)
{
    enum feature_kind kind = feature->kind;
    return kind != FEATURE_PROP && kind != FEATURE_RESOURCE && kind != FEATURE_HINT &&
           kind != FEATURE_CHALK && (kind != FEATURE_CHEST || feature->type != LOCK_NONE);
}

static uint16_t number_of(struct point cell)
{
    return (uint16_t)(cell.y * GRID_WIDTH_MAX + cell.x);
}

static bool remembers(const struct journey_memory *memory, struct point cell)
{
    for (int i = 0; i < memory->feature_count; i++) {
        if (memory->features[i] == number_of(cell)) {
            return true;
        }
    }
    return false;
}

static struct halt new_feature(struct journey_memory *memory, const struct sight *sight)
{
    struct halt halt = {.reason = HALT_NONE};
    for (int i = 0; i < sight->feature_count && halt.reason == HALT_NONE; i++) {
        const struct seen_feature *seen = &sight->features[i];
        if (is_notable(seen) && !remembers(memory, seen->at)) {
            halt = (struct halt){HALT_FEATURE, .feature = *seen, .at = seen->at};
        }
    }
    memory->feature_count = sight->feature_count;
    for (int i = 0; i < sight->feature_count; i++) {
        memory->features[i] = number_of(sight->features[i].at);
    }
    return halt;
}

static struct halt new_exit(struct journey_memory *memory, const struct sight *sight)
{
    struct point exit;
    if (memory->knows_exit || !sight_find_tile(sight, TILE_EXIT, &exit)) {
        return (struct halt){.reason = HALT_NONE};
    }
    memory->knows_exit = true;
    return (struct halt){HALT_EXIT_FOUND, .at = exit};
}

struct halt journey_news(struct journey_memory *memory, const struct sight *sight)
{
    struct halt monster = new_monster(memory, sight);
    struct halt feature = new_feature(memory, sight);
    struct halt exit = new_exit(memory, sight);
    if (monster.reason != HALT_NONE) {
        return monster;
    }
    return feature.reason != HALT_NONE ? feature : exit;
}

struct halt journey_threat(const struct sight *sight)
{
    for (int i = 0; i < sight->monster_count; i++) {
        const struct seen_monster *seen = &sight->monsters[i];
        if (seen->state != MONSTER_WANDERING) {
            return (struct halt){HALT_HUNTED, .monster = seen->type, .at = seen->at};
        }
    }
    return (struct halt){.reason = HALT_NONE};
}

static enum halt_reason reason_in(const struct rules *rules, const struct event *event)
{
    switch (event->kind) {
    case EVENT_PICKED_UP:
        return rules->items[event->item.type].kind == ITEM_WEAPON ? HALT_NEWS : HALT_NONE;
    case EVENT_PACK_FULL:
    case EVENT_SMASHED:
    case EVENT_OPENED:
    case EVENT_GATHERED:
    case EVENT_PICKED_CLEAN:
    case EVENT_MONSTER_VANISHES:
    case EVENT_ADVENTURER_SWAPS:
    case EVENT_ADVENTURER_HITS:
    case EVENT_ADVENTURER_HURT:
        return HALT_NONE;
    case EVENT_MONSTER_HITS:
    case EVENT_BOSS_HITS:
        return HALT_HURT;
    default:
        return HALT_NEWS;
    }
}

void journey_hear(const struct rules *rules, struct journey *journey, const struct events *events)
{
    for (int i = 0; i < events->count && journey->halt.reason == HALT_NONE; i++) {
        journey->halt.reason = reason_in(rules, &events->list[i]);
    }
}
