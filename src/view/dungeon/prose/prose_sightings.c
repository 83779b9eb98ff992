/* The beings and things that the hero knows of: listed, and found by name. */
#include <string.h>

#include "prose_parts.h"
#include "roguehold/domain/dungeon/ids.h"
#include "roguehold/domain/dungeon/sight.h"
#include "view/dungeon/describe.h"

enum {
    SIGHTINGS_MOST =
        SIGHT_MONSTERS_MAX + SIGHT_ADVENTURERS_MAX + 2 + SIGHT_FEATURES_MAX + SIGHT_ITEMS_MAX,
};

struct sighting {
    enum sighting_kind kind;
    int index; /* into the sight's list of that kind; a way's is its tile */
    struct point at;
};

/* What matters most comes first, and of one kind the nearest. */
struct sightings {
    struct sighting list[SIGHTINGS_MOST];
    int count;
};

static void add_features(struct sightings *all, const struct sight *sight, bool props)
{
    for (int i = 0; i < sight->feature_count; i++) {
        if ((sight->features[i].kind == FEATURE_PROP) == props) {
            all->list[all->count++] = (struct sighting){SIGHTING_FEATURE, i, sight->features[i].at};
        }
    }
}

static void add_way(struct sightings *all, const struct sight *sight, enum tile tile)
{
    struct point at;
    if (sight_find_tile(sight, tile, &at) && !grid_is_blocked(&sight->grid, at)) {
        all->list[all->count++] = (struct sighting){SIGHTING_WAY, (int)tile, at};
    }
}

static void gather(struct sightings *all, const struct sight *sight)
{
    all->count = 0;
    for (int i = 0; i < sight->monster_count; i++) {
        all->list[all->count++] = (struct sighting){SIGHTING_MONSTER, i, sight->monsters[i].at};
    }
    for (int i = 0; i < sight->adventurer_count; i++) {
        all->list[all->count++] =
            (struct sighting){SIGHTING_ADVENTURER, i, sight->adventurers[i].at};
    }
    add_way(all, sight, TILE_EXIT);
    if (sight->in_hall) {
        add_way(all, sight, TILE_DOOR);
    }
    add_features(all, sight, false);
    for (int i = 0; i < sight->item_count; i++) {
        all->list[all->count++] = (struct sighting){SIGHTING_ITEM, i, sight->items[i].at};
    }
    add_features(all, sight, true);
}

static const char *way_id(const struct dungeon_scene *scene, const struct sighting *way)
{
    return way->index == TILE_DOOR ? "way_back" : describe_exit_id(scene);
}

static struct phrase with_article(const struct catalog *words, const char *group, const char *id)
{
    return catalog_say(words, "lines.a_thing", ARGS(ARG_NOUN("thing", group, id)));
}

static struct phrase feature_name(const struct dungeon_scene *scene, const struct catalog *words,
                                  const struct seen_feature *feature)
{
    const struct rules *rules = scene->rules;
    switch (feature->kind) {
    case FEATURE_TRAP:
        return with_article(words, "trap", rules->deep.traps[feature->type].id);
    case FEATURE_PROP:
        return with_article(words, "prop", rules->deep.props[feature->type].id);
    case FEATURE_RESOURCE:
        return with_article(words, "item", rules->items[feature->type].id);
    default:
        return catalog_say_in(words, "lines.feature", feature_kind_names[feature->kind],
                              ARGS(ARG_TEXT("name", describe_feature(scene, words, feature).text)));
    }
}

static struct phrase name_of(const struct dungeon_scene *scene, const struct catalog *words,
                             const struct sighting *seen)
{
    const struct rules *rules = scene->rules;
    const struct sight *sight = scene->sight;
    switch (seen->kind) {
    case SIGHTING_MONSTER:
        return with_article(words, "monster",
                            rules->monsters[sight->monsters[seen->index].type].id);
    case SIGHTING_ADVENTURER:
        return describe_adventurer(scene, words, sight->adventurers[seen->index].type);
    case SIGHTING_WAY:
        return catalog_say_in(words, "lines.way", way_id(scene, seen), NULL);
    case SIGHTING_FEATURE:
        return feature_name(scene, words, &sight->features[seen->index]);
    default:
        return with_article(words, "item", rules->items[sight->items[seen->index].item.type].id);
    }
}

/* The id of a message in "lines.kind": the other words that it answers to. */
static const char *kind_id(const struct dungeon_scene *scene, const struct sighting *seen)
{
    const struct sight *sight = scene->sight;
    switch (seen->kind) {
    case SIGHTING_MONSTER:
        return "monster";
    case SIGHTING_ADVENTURER:
        return "adventurer";
    case SIGHTING_WAY:
        return way_id(scene, seen);
    case SIGHTING_FEATURE:
        return feature_kind_names[sight->features[seen->index].kind];
    default:
        return item_kind_names[scene->rules->items[sight->items[seen->index].item.type].kind];
    }
}

/* The English name will do in any language. */
bool prose_dungeon_find(const struct dungeon_scene *scene, const struct catalog *words,
                        const char *typed, unsigned kinds, struct point *at)
{
    struct sightings all;
    struct naming naming = naming_read(words, typed);
    gather(&all, scene->sight);
    for (int i = 0; i < all.count; i++) {
        const struct sighting *seen = &all.list[i];
        for (const struct catalog *each = words; (seen->kind & kinds) != 0 && each != NULL;
             each = each->fallback) {
            naming_offer(&naming, i, name_of(scene, each, seen).text);
            naming_offer(&naming, i,
                         catalog_say_in(each, "lines.kind", kind_id(scene, seen), NULL).text);
        }
    }
    *at = naming.chosen >= 0 ? all.list[naming.chosen].at : scene->sight->hero.at;
    return naming.chosen >= 0;
}

static void tell_being(struct prose *prose, const struct dungeon_scene *scene,
                       const struct sighting *seen)
{
    const struct sight *sight = scene->sight;
    bool is_foe = seen->kind == SIGHTING_MONSTER;
    const struct seen_monster *foe = is_foe ? &sight->monsters[seen->index] : NULL;
    const char *state = is_foe ? ids_name(scene->rules, IDS_MONSTER_STATE, (int)foe->state)
                               : adventurer_state_names[sight->adventurers[seen->index].state];
    bool is_hurt = is_foe && foe->health < foe->max_health;
    prose_say(prose, is_foe ? TONE_WARNING : TONE_PLAIN, "lines.being",
              ARGS(ARG_TEXT("name", name_of(scene, prose->words, seen).text),
                   ARG_NOUN("state", "lines.state", state),
                   ARG_TEXT("where", naming_where(prose->words, sight->hero.at, seen->at).text)));
    if (is_hurt) {
        prose_go_on(prose, "lines.being_health",
                    ARGS(ARG_NUMBER("health", foe->health), ARG_NUMBER("most", foe->max_health)));
    }
}

int prose_dungeon_beings(struct prose *prose, const struct dungeon_scene *scene, bool in_full)
{
    struct sightings all;
    gather(&all, scene->sight);
    int count = scene->sight->monster_count + scene->sight->adventurer_count;
    int told = in_full || count <= prose->scope.listed + 1 ? count : prose->scope.listed;
    for (int i = 0; i < told; i++) {
        tell_being(prose, scene, &all.list[i]);
    }
    if (told < count) {
        prose_say(prose, TONE_WARNING, "lines.more_beings",
                  ARGS(ARG_NUMBER("count", count - told)));
    }
    return count;
}

static bool is_thing(const struct sighting *seen)
{
    return seen->kind != SIGHTING_MONSTER && seen->kind != SIGHTING_ADVENTURER;
}

static void tell_things(struct prose *prose, const struct dungeon_scene *scene,
                        const struct sightings *things, const char *key, int most)
{
    const struct catalog *words = prose->words;
    struct prose_list list = {0};
    int told = things->count <= most + 1 ? things->count : most;
    for (const struct sighting *seen = things->list; seen < things->list + told; seen++) {
        prose_list_add(&list, naming_placed(words, name_of(scene, words, seen).text,
                                            scene->sight->hero.at, seen->at)
                                  .text);
    }
    if (list.count < things->count) {
        prose_list_add(&list, catalog_say(words, "lines.more_things",
                                          ARGS(ARG_NUMBER("count", things->count - list.count)))
                                  .text);
    }
    if (list.count > 0) {
        prose_say(prose, TONE_PLAIN, key,
                  ARGS(ARG_TEXT("things", prose_list_and(&list, words).text)));
    }
}

int prose_dungeon_things(struct prose *prose, const struct dungeon_scene *scene)
{
    struct sightings things;
    gather(&things, scene->sight);
    int beings = scene->sight->monster_count + scene->sight->adventurer_count;
    things.count -= beings;
    memmove(things.list, things.list + beings, (size_t)things.count * sizeof things.list[0]);
    tell_things(prose, scene, &things, "lines.you_know", prose->scope.listed_in_full);
    return things.count;
}

static uint8_t *byte_of(struct dungeon_told *told, struct point at)
{
    return &told->things[at.y][at.x / 8];
}

static uint8_t bit_of(struct point at)
{
    return (uint8_t)(1U << at.x % 8);
}

void prose_sightings_forget(const struct sight *sight, struct dungeon_told *told)
{
    struct sightings all;
    gather(&all, sight);
    for (const struct sighting *seen = all.list; seen < all.list + all.count; seen++) {
        if (sight_is_lit(sight, seen->at)) {
            *byte_of(told, seen->at) &= (uint8_t)~bit_of(seen->at);
        }
    }
}

void prose_sightings_news(struct prose *prose, const struct dungeon_scene *scene,
                          struct dungeon_told *told)
{
    struct sightings all;
    struct sightings fresh = {.count = 0};
    gather(&all, scene->sight);
    for (const struct sighting *seen = all.list; seen < all.list + all.count; seen++) {
        if (is_thing(seen) && sight_is_lit(scene->sight, seen->at) &&
            (*byte_of(told, seen->at) & bit_of(seen->at)) == 0) {
            fresh.list[fresh.count++] = *seen;
        }
    }
    tell_things(prose, scene, &fresh, "lines.you_see", prose->scope.listed);
    memset(told->things, 0, sizeof told->things);
    for (const struct sighting *seen = all.list; seen < all.list + all.count; seen++) {
        *byte_of(told, seen->at) |= is_thing(seen) ? bit_of(seen->at) : 0;
    }
}
