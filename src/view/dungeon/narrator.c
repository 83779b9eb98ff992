#include "roguehold/view/dungeon/narrator.h"

#include <stdio.h>

#include "describe.h"
#include "roguehold/domain/dungeon/ids.h"
#include "roguehold/domain/dungeon/odds.h"

/* Any other event is TONE_PLAIN. */
static const enum tone tones[EVENT_KIND_COUNT] = {
    [EVENT_TOO_MANY_EFFECTS] = TONE_WARNING,
    [EVENT_FIRST_BLOW_LOST] = TONE_WARNING,
    [EVENT_MONSTER_SLAIN] = TONE_GOOD,
    [EVENT_MONSTER_HITS] = TONE_BAD,
    [EVENT_DRAINED] = TONE_BAD,
    [EVENT_PUT_TO_SLEEP] = TONE_BAD,
    [EVENT_MONSTER_NOTICES] = TONE_WARNING,
    [EVENT_MONSTER_RESTS] = TONE_WARNING,
    [EVENT_MONSTER_APPEARS] = TONE_WARNING,
    [EVENT_MONSTER_UNMASKED] = TONE_WARNING,
    [EVENT_PACK_FULL] = TONE_WARNING,
    [EVENT_ATE] = TONE_GOOD,
    [EVENT_DRANK] = TONE_GOOD,
    [EVENT_READ] = TONE_GOOD,
    [EVENT_EFFECT_ENDS] = TONE_WARNING,
    [EVENT_DESCENDED] = TONE_NOTICE,
    [EVENT_HARDER] = TONE_WARNING,
    [EVENT_EASIER] = TONE_NOTICE,
    [EVENT_DIED] = TONE_BAD,
    [EVENT_WON] = TONE_GOOD,
    [EVENT_ABANDONED] = TONE_NOTICE,
    [EVENT_CANNOT] = TONE_WARNING,
    [EVENT_SEALED] = TONE_WARNING,
    [EVENT_HALL_ENTERED] = TONE_NOTICE,
    [EVENT_BOSS_APPEARS] = TONE_BAD,
    [EVENT_BOSS_WARNS] = TONE_WARNING,
    [EVENT_BOSS_HITS] = TONE_BAD,
    [EVENT_BOSS_MISSES] = TONE_GOOD,
    [EVENT_BOSS_HEALS] = TONE_BAD,
    [EVENT_MINION_RISES] = TONE_WARNING,
    [EVENT_HALL_OPENS] = TONE_GOOD,
    [EVENT_RESTORED] = TONE_GOOD,
    [EVENT_BLESSED] = TONE_GOOD,
    [EVENT_MONSTER_STUNNED] = TONE_GOOD,
    [EVENT_THIRST_SLAKED] = TONE_GOOD,
    [EVENT_PASSAGE_FOUND] = TONE_GOOD,
    [EVENT_PASSAGE_TAKEN] = TONE_NOTICE,
    [EVENT_HINT_READ] = TONE_NOTICE,
    [EVENT_PICKED_CLEAN] = TONE_NOTICE,
    [EVENT_SAFE_PLACE_FOUND] = TONE_GOOD,
    [EVENT_SAFE_PLACE_GRANTED] = TONE_GOOD,
    [EVENT_MONSTER_GIVES_UP] = TONE_WARNING,
    [EVENT_LOCK_PICKED] = TONE_GOOD,
    [EVENT_LOCK_JAMMED] = TONE_WARNING,
    [EVENT_TRAP_SPOTTED] = TONE_WARNING,
    [EVENT_TRAP_DISARMED] = TONE_GOOD,
    [EVENT_TRAP_SPRUNG] = TONE_BAD,
    [EVENT_ADVENTURER_JOINS] = TONE_GOOD,
    [EVENT_ADVENTURER_CALLS] = TONE_WARNING,
    [EVENT_ADVENTURER_THANKS] = TONE_GOOD,
    [EVENT_ADVENTURER_SLAYS] = TONE_GOOD,
    [EVENT_ADVENTURER_DIES] = TONE_BAD,
    [EVENT_ADVENTURER_LEAVES] = TONE_NOTICE,
    [EVENT_WOUNDED_SEEN] = TONE_WARNING,
    [EVENT_WOUNDED_TENDED] = TONE_GOOD,
    [EVENT_WOUNDED_KILLED] = TONE_BAD,
    [EVENT_WOUNDED_DIED] = TONE_BAD,
    [EVENT_TELEPORTED] = TONE_NOTICE,
    [EVENT_BOUGHT] = TONE_GOOD,
    [EVENT_SOLD] = TONE_GOOD,
    [EVENT_HEALED] = TONE_GOOD,
    [EVENT_CRAFTED] = TONE_GOOD,
    [EVENT_GAVE] = TONE_GOOD,
    [EVENT_RETURNED] = TONE_NOTICE,
    [EVENT_CHALK_READ] = TONE_NOTICE,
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

static struct arg subject_of(const struct rules *rules, const struct event *event)
{
    static const char *const groups[IDS_EVENT + 1] = {
        [IDS_MOVE] = "move",   [IDS_BLESSING] = "blessing", [IDS_HINT] = "hint",
        [IDS_PROP] = "prop",   [IDS_TRAP] = "trap",         [IDS_ADVENTURER] = "adventurer",
        [IDS_CHALK] = "chalk",
    };
    enum ids table = event_forms[event->kind].subject;
    if (table == IDS_ADVENTURER && event->name.text[0] != '\0') {
        return ARG_TITLED("subject", "fallen", "hero", event->name.text);
    }
    int index = table == IDS_MOVE ? ids_move(event->monster, event->subject) : event->subject;
    const char *id = groups[table] != NULL ? ids_name(rules, table, index) : NULL;
    return id != NULL ? ARG_NOUN("subject", groups[table], id) : ARG_TEXT("subject", "");
}

struct phrase narrator_say(const struct catalog *words, const struct rules *rules,
                           const struct event *event)
{
    const struct event_form *form = &event_forms[event->kind];
    const struct item_type *item = &rules->items[form->has_item ? event->item.type : 0];
    const char *monster = rules->monsters[form->has_monster ? event->monster : 0].id;
    bool is_hint = form->subject == IDS_HINT;
    const char *variant = variant_of(rules, event);
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "event.%s%s%s", form->name, variant != NULL ? "_" : "",
             variant != NULL ? variant : "");
    return catalog_say(
        words, key,
        ARGS(ARG_NOUN("monster", "monster", monster), ARG_NOUN("item", "item", item->id),
             ARG_NOUN("stat", "dungeon.stat", stat_names[item->stat]), subject_of(rules, event),
             ARG_NOUN("hall", "hall", hall_event_names[is_hint ? event->amount : 0]),
             ARG_NUMBER("chance", rules->deep.hints[is_hint ? event->subject : 0].truth_chance),
             ARG_TEXT("name", event->name.text), ARG_NUMBER("value", event->item.value),
             ARG_NUMBER("amount", event->amount)));
}

void narrator_tell(struct feed *log, const struct catalog *words, const struct rules *rules,
                   const struct events *events)
{
    feed_age(log);
    narrator_tell_more(log, words, rules, events);
}

void narrator_tell_more(struct feed *log, const struct catalog *words, const struct rules *rules,
                        const struct events *events)
{
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        feed_add(log, tones[event->kind], narrator_say(words, rules, event).text);
    }
}

static struct phrase say_to_player(const struct catalog *words, const struct rules *rules,
                                   const struct hero *hero, const struct event *event)
{
    if (event->kind != EVENT_PICKED_UP || rules->items[event->item.type].kind != ITEM_WEAPON ||
        odds_weapon_gain(rules, hero, event->item) <= 0) {
        return narrator_say(words, rules, event);
    }
    return catalog_say(words, "event.picked_up_better_weapon",
                       ARGS(ARG_NOUN("item", "item", rules->items[event->item.type].id),
                            ARG_NUMBER("gain", odds_weapon_gain(rules, hero, event->item))));
}

void narrator_tell_player(struct feed *log, const struct catalog *words, const struct rules *rules,
                          const struct hero *hero, const struct events *events)
{
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        feed_add(log, tones[event->kind], say_to_player(words, rules, hero, event).text);
    }
}

void narrator_greet(struct feed *log, const struct catalog *words, int floor, bool resumed)
{
    const char *key = resumed ? "dungeon.resumed" : "dungeon.begun";
    feed_age(log);
    feed_add(log, TONE_NOTICE, catalog_say(words, key, ARGS(ARG_NUMBER("floor", floor))).text);
}

struct phrase narrator_say_halt(const struct dungeon_scene *scene, const struct catalog *words,
                                const char *reason, int monster, const struct seen_feature *feature)
{
    struct phrase thing =
        feature != NULL ? describe_feature(scene, words, feature) : describe_exit(scene, words);
    return catalog_say_in(words, "halt", reason,
                          ARGS(ARG_NOUN("monster", "monster", scene->rules->monsters[monster].id),
                               ARG_TEXT("thing", thing.text)));
}
