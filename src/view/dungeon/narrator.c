#include "roguehold/view/dungeon/narrator.h"

#include <stdio.h>

/* Which of an event's fields mean something. */
enum {
    MONSTER = 1,
    ITEM = 2,
};

struct wording {
    const char *name; /* of its message, in the group "event" */
    enum tone tone;
    unsigned fields;
};

static const struct wording wordings[EVENT_KIND_COUNT] = {
    [EVENT_BLOCKED] = {"blocked", TONE_PLAIN, 0},
    [EVENT_NO_SUCH_ITEM] = {"no_such_item", TONE_PLAIN, 0},
    [EVENT_TOO_MANY_EFFECTS] = {"too_many_effects", TONE_WARNING, ITEM},
    [EVENT_HERO_HITS] = {"hero_hits", TONE_PLAIN, MONSTER},
    [EVENT_HERO_MISSES] = {"hero_misses", TONE_PLAIN, MONSTER},
    [EVENT_FIRST_BLOW_LOST] = {"first_blow_lost", TONE_WARNING, MONSTER},
    [EVENT_MONSTER_SLAIN] = {"monster_slain", TONE_GOOD, MONSTER},
    [EVENT_MONSTER_HITS] = {"monster_hits", TONE_BAD, MONSTER},
    [EVENT_MONSTER_MISSES] = {"monster_misses", TONE_PLAIN, MONSTER},
    [EVENT_DRAINED] = {"drained", TONE_BAD, MONSTER},
    [EVENT_PUT_TO_SLEEP] = {"put_to_sleep", TONE_BAD, MONSTER},
    [EVENT_WOKE] = {"woke", TONE_PLAIN, 0},
    [EVENT_MONSTER_NOTICES] = {"monster_notices", TONE_WARNING, MONSTER},
    [EVENT_MONSTER_RESTS] = {"monster_rests", TONE_WARNING, MONSTER},
    [EVENT_MONSTER_VANISHES] = {"monster_vanishes", TONE_PLAIN, MONSTER},
    [EVENT_MONSTER_APPEARS] = {"monster_appears", TONE_WARNING, MONSTER},
    [EVENT_MONSTER_UNMASKED] = {"monster_unmasked", TONE_WARNING, MONSTER | ITEM},
    [EVENT_PICKED_UP] = {"picked_up", TONE_PLAIN, ITEM},
    [EVENT_PACK_FULL] = {"pack_full", TONE_WARNING, ITEM},
    [EVENT_WIELDED] = {"wielded", TONE_PLAIN, ITEM},
    [EVENT_DROPPED] = {"dropped", TONE_PLAIN, ITEM},
    [EVENT_ATE] = {"ate", TONE_GOOD, ITEM},
    [EVENT_DRANK] = {"drank", TONE_GOOD, ITEM},
    [EVENT_READ] = {"read", TONE_GOOD, ITEM},
    [EVENT_EFFECT_ENDS] = {"effect_ends", TONE_WARNING, ITEM},
    [EVENT_DESCENDED] = {"descended", TONE_NOTICE, 0},
    [EVENT_HARDER] = {"harder", TONE_WARNING, 0},
    [EVENT_EASIER] = {"easier", TONE_NOTICE, 0},
    [EVENT_DIED] = {"died", TONE_BAD, MONSTER},
    [EVENT_WON] = {"won", TONE_GOOD, 0},
    [EVENT_ABANDONED] = {"abandoned", TONE_NOTICE, 0},
};

/* A pick-up has a sentence for each kind of item, which says what to do with it. */
static const char *variant_of(const struct event *event, const struct item_type *item)
{
    if (event->kind == EVENT_PICKED_UP) {
        return item_kind_names[item->kind];
    }
    return event->kind == EVENT_ATE && event->amount == 0 ? "sated" : NULL;
}

struct phrase narrator_say(const struct catalog *words, const struct rules *rules,
                           const struct event *event)
{
    const struct wording *wording = &wordings[event->kind];
    const struct item_type *item = &rules->items[wording->fields & ITEM ? event->item.type : 0];
    const char *monster = rules->monsters[wording->fields & MONSTER ? event->monster : 0].id;
    const char *variant = variant_of(event, item);
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "event.%s%s%s", wording->name, variant != NULL ? "_" : "",
             variant != NULL ? variant : "");
    return catalog_say(
        words, key,
        ARGS(ARG_NOUN("monster", "monster", monster), ARG_NOUN("item", "item", item->id),
             ARG_NOUN("stat", "dungeon.stat", stat_names[item->stat]),
             ARG_NUMBER("value", event->item.value), ARG_NUMBER("amount", event->amount)));
}

void narrator_tell(struct feed *log, const struct catalog *words, const struct rules *rules,
                   const struct events *events)
{
    feed_age(log);
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        feed_add(log, wordings[event->kind].tone, narrator_say(words, rules, event).text);
    }
}

void narrator_greet(struct feed *log, const struct catalog *words, int floor, bool resumed)
{
    const char *key = resumed ? "dungeon.resumed" : "dungeon.begun";
    feed_age(log);
    feed_add(log, TONE_NOTICE, catalog_say(words, key, ARGS(ARG_NUMBER("floor", floor))).text);
}
