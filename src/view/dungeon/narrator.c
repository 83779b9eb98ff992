#include "roguehold/view/dungeon/narrator.h"

#include <stdio.h>

#include "describe.h"

/* Which of an event's fields mean something. */
enum {
    MONSTER = 1,
    ITEM = 2,

    /* What its subject is: at most one of these. */
    MOVE = 4,
    BLESSING = 8,
    HINT = 16,
    PROP = 32,
    TRAP = 64,
    PERSON = 128,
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
    [EVENT_ASKS] = {"asks", TONE_PLAIN, 0},
    [EVENT_CANNOT] = {"cannot", TONE_WARNING, 0},
    [EVENT_SEALED] = {"sealed", TONE_WARNING, 0},
    [EVENT_SHELTERED] = {"sheltered", TONE_PLAIN, 0},
    [EVENT_HALL_ENTERED] = {"hall_entered", TONE_NOTICE, 0},
    [EVENT_HALL_LEFT] = {"hall_left", TONE_PLAIN, 0},
    [EVENT_BOSS_APPEARS] = {"boss_appears", TONE_BAD, MONSTER},
    [EVENT_BOSS_WARNS] = {"boss_warns", TONE_WARNING, MONSTER | MOVE},
    [EVENT_BOSS_HITS] = {"boss_hits", TONE_BAD, MONSTER | MOVE},
    [EVENT_BOSS_MISSES] = {"boss_misses", TONE_GOOD, MONSTER | MOVE},
    [EVENT_BOSS_HEALS] = {"boss_heals", TONE_BAD, MONSTER},
    [EVENT_MINION_RISES] = {"minion_rises", TONE_WARNING, MONSTER},
    [EVENT_HALL_OPENS] = {"hall_opens", TONE_GOOD, 0},
    [EVENT_RESTORED] = {"restored", TONE_GOOD, 0},
    [EVENT_BLESSED] = {"blessed", TONE_GOOD, BLESSING},
    [EVENT_MONSTER_STUNNED] = {"monster_stunned", TONE_GOOD, MONSTER},
    [EVENT_THIRST_SLAKED] = {"thirst_slaked", TONE_GOOD, 0},
    [EVENT_FOUND_NOTHING] = {"found_nothing", TONE_PLAIN, 0},
    [EVENT_PASSAGE_FOUND] = {"passage_found", TONE_GOOD, 0},
    [EVENT_PASSAGE_TAKEN] = {"passage_taken", TONE_NOTICE, 0},
    [EVENT_HINT_READ] = {"hint_read", TONE_NOTICE, HINT},
    [EVENT_PICKED_CLEAN] = {"picked_clean", TONE_NOTICE, 0},
    [EVENT_SAFE_PLACE_FOUND] = {"safe_place_found", TONE_GOOD, 0},
    [EVENT_SAFE_PLACE_GRANTED] = {"safe_place_granted", TONE_GOOD, 0},
    [EVENT_MONSTER_GIVES_UP] = {"monster_gives_up", TONE_WARNING, MONSTER},
    [EVENT_SMASHED] = {"smashed", TONE_PLAIN, PROP},
    [EVENT_OPENED] = {"opened", TONE_PLAIN, 0},
    [EVENT_UNLOCKED] = {"unlocked", TONE_PLAIN, 0},
    [EVENT_LOCK_PICKED] = {"lock_picked", TONE_GOOD, 0},
    [EVENT_LOCK_JAMMED] = {"lock_jammed", TONE_WARNING, 0},
    [EVENT_GATHERED] = {"gathered", TONE_PLAIN, ITEM},
    [EVENT_TRAP_SPOTTED] = {"trap_spotted", TONE_WARNING, TRAP},
    [EVENT_TRAP_DISARMED] = {"trap_disarmed", TONE_GOOD, TRAP},
    [EVENT_TRAP_SPRUNG] = {"trap_sprung", TONE_BAD, TRAP},
    [EVENT_ADVENTURER_SWAPS] = {"adventurer_swaps", TONE_PLAIN, PERSON},
    [EVENT_ADVENTURER_JOINS] = {"adventurer_joins", TONE_GOOD, PERSON},
    [EVENT_ADVENTURER_CALLS] = {"adventurer_calls", TONE_WARNING, PERSON},
    [EVENT_ADVENTURER_THANKS] = {"adventurer_thanks", TONE_GOOD, PERSON},
    [EVENT_ADVENTURER_HITS] = {"adventurer_hits", TONE_PLAIN, PERSON | MONSTER},
    [EVENT_ADVENTURER_SLAYS] = {"adventurer_slays", TONE_GOOD, PERSON | MONSTER},
    [EVENT_ADVENTURER_HURT] = {"adventurer_hurt", TONE_PLAIN, PERSON | MONSTER},
    [EVENT_ADVENTURER_DIES] = {"adventurer_dies", TONE_BAD, PERSON | MONSTER},
    [EVENT_ADVENTURER_LEAVES] = {"adventurer_leaves", TONE_NOTICE, PERSON},
    [EVENT_WOUNDED_SEEN] = {"wounded_seen", TONE_WARNING, PERSON},
    [EVENT_WOUNDED_TENDED] = {"wounded_tended", TONE_GOOD, PERSON | ITEM},
    [EVENT_WOUNDED_KILLED] = {"wounded_killed", TONE_BAD, PERSON},
    [EVENT_WOUNDED_DIED] = {"wounded_died", TONE_BAD, PERSON},
    [EVENT_TELEPORTED] = {"teleported", TONE_NOTICE, 0},
    [EVENT_BOUGHT] = {"bought", TONE_GOOD, ITEM},
    [EVENT_SOLD] = {"sold", TONE_GOOD, ITEM},
    [EVENT_HEALED] = {"healed", TONE_GOOD, 0},
    [EVENT_CRAFTED] = {"crafted", TONE_GOOD, ITEM},
    [EVENT_GAVE] = {"gave", TONE_GOOD, ITEM},
    [EVENT_RETURNED] = {"returned", TONE_NOTICE, 0},
};

static const char *variant_of(const struct rules *rules, const struct event *event)
{
    switch (event->kind) {
    case EVENT_PICKED_UP: /* each kind of item has a sentence, which says what to do with it */
        return item_kind_names[rules->items[event->item.type].kind];
    case EVENT_ATE:
        return event->amount == 0 ? "sated" : NULL;
    case EVENT_CANNOT:
        return hindrance_names[event->amount];
    case EVENT_HALL_ENTERED:
        return hall_event_names[event->subject];
    case EVENT_TRAP_SPRUNG:
        return describe_trap_effect(&rules->deep.traps[event->subject]);
    case EVENT_ADVENTURER_LEAVES:
        return event->amount == FEATURE_SAFE_PLACE ? "safe_place" : "secret_passage";
    default:
        return NULL;
    }
}

static struct arg subject_of(const struct rules *rules, const struct event *event, unsigned fields)
{
    const struct deep_rules *deep = &rules->deep;
    switch (fields & ~(unsigned)(MONSTER | ITEM)) {
    case MOVE:
        return ARG_NOUN("subject", "move",
                        rules->monsters[event->monster].moves[event->subject].id);
    case BLESSING:
        return ARG_NOUN("subject", "blessing", deep->blessings[event->subject].id);
    case HINT:
        return ARG_NOUN("subject", "hint", deep->hints[event->subject].id);
    case PROP:
        return ARG_NOUN("subject", "prop", deep->props[event->subject].id);
    case TRAP:
        return ARG_NOUN("subject", "trap", deep->traps[event->subject].id);
    case PERSON:
        return ARG_NOUN("subject", "adventurer", deep->adventurers[event->subject].id);
    default:
        return ARG_TEXT("subject", "");
    }
}

struct phrase narrator_say(const struct catalog *words, const struct rules *rules,
                           const struct event *event)
{
    const struct wording *wording = &wordings[event->kind];
    const struct item_type *item = &rules->items[wording->fields & ITEM ? event->item.type : 0];
    const char *monster = rules->monsters[wording->fields & MONSTER ? event->monster : 0].id;
    bool is_hint = (wording->fields & HINT) != 0;
    const char *variant = variant_of(rules, event);
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "event.%s%s%s", wording->name, variant != NULL ? "_" : "",
             variant != NULL ? variant : "");
    return catalog_say(
        words, key,
        ARGS(ARG_NOUN("monster", "monster", monster), ARG_NOUN("item", "item", item->id),
             ARG_NOUN("stat", "dungeon.stat", stat_names[item->stat]),
             subject_of(rules, event, wording->fields),
             ARG_NOUN("hall", "hall", hall_event_names[is_hint ? event->amount : 0]),
             ARG_NUMBER("chance", rules->deep.hints[is_hint ? event->subject : 0].truth_chance),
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
