/* What the hero can do, and what came of it. A field that means nothing for a kind is left out. */
#include "forms.h"

/* The field that holds a name from each table. */
static const char *const field_names[] = {
    [IDS_BLESSING] = "blessing",   [IDS_HINT] = "hint",
    [IDS_PROP] = "prop",           [IDS_TRAP] = "trap",
    [IDS_CITY] = "city",           [IDS_ADVENTURER] = "adventurer",
    [IDS_MOVE] = "move",           [IDS_ITEM_KIND] = "item_kind",
    [IDS_HALL_EVENT] = "hall",     [IDS_FEATURE_KIND] = "feature",
    [IDS_HINDRANCE] = "hindrance", [IDS_CHALK] = "chalk",
};

static void add_name(json_t *object, const struct rules *rules, enum ids table, int index)
{
    if (table != IDS_NONE) {
        json_object_set_new(object, field_names[table], json_form_id(rules, table, index));
    }
}

static const struct choice_form {
    enum ids type;
    const char *amount; /* the field that holds it; NULL if it has none */
    bool has_price;
} choice_forms[CHOICE_KIND_COUNT] = {
    [CHOICE_TELEPORT] = {IDS_CITY, NULL, false},
    [CHOICE_RESTORE] = {IDS_NONE, "health", false},
    [CHOICE_BLESSING] = {IDS_BLESSING, NULL, false},
    [CHOICE_PICK_LOCK] = {IDS_NONE, "chance", false},
    [CHOICE_DISARM] = {IDS_TRAP, "chance", false},
    [CHOICE_TEND] = {IDS_ADVENTURER, NULL, false},
    [CHOICE_FINISH] = {IDS_ADVENTURER, NULL, false},
    [CHOICE_BUY] = {IDS_NONE, "stock", true},
    [CHOICE_SELL] = {IDS_NONE, NULL, true},
    [CHOICE_HEAL] = {IDS_NONE, "health", true},
    [CHOICE_CRAFT] = {IDS_NONE, NULL, true},
    [CHOICE_PORTAL] = {IDS_NONE, "floor", false},
};

static json_t *parts_of(struct percept percept, const struct recipe *recipe)
{
    json_t *parts = json_array();
    for (int i = 0; i < recipe->part_count; i++) {
        struct item part = {recipe->parts[i].item, recipe->parts[i].count};
        json_array_append_new(parts, json_form_item(percept, part));
    }
    return parts;
}

static json_t *choice_of(struct percept percept, const struct choice *choice)
{
    const struct choice_form *form = &choice_forms[choice->kind];
    json_t *object =
        json_pack("{ss si ss?}", "kind", choice_kind_names[choice->kind], "subject",
                  choice->subject, "hindrance",
                  choice->hindrance != HINDRANCE_NONE ? hindrance_names[choice->hindrance] : NULL);
    add_name(object, percept.rules, form->type, choice->type);
    if (percept.sight->city == RULES_NONE) {
        json_form_place(object, choice->at);
    }
    if (choice->item.type != RULES_NONE) {
        json_object_set_new(object, "item", json_form_item(percept, choice->item));
    }
    if (form->has_price) {
        json_object_set_new(object, "price", json_integer(choice->price));
    }
    if (form->amount != NULL) {
        json_object_set_new(object, form->amount, json_integer(choice->amount));
    }
    if (choice->kind == CHOICE_CRAFT) {
        json_object_set_new(object, "parts",
                            parts_of(percept, &percept.rules->deep.recipes[choice->type]));
    } else if (choice->kind == CHOICE_PORTAL) {
        json_object_set_new(object, "picked_clean", json_boolean(choice->picked_clean));
    }
    return object;
}

json_t *json_form_choices(struct percept percept)
{
    json_t *array = json_array();
    for (int i = 0; i < percept.sight->choices.count; i++) {
        json_array_append_new(array, choice_of(percept, &percept.sight->choices.list[i]));
    }
    return array;
}

/* The field that holds an event's amount, where that is a number. */
static const char *const amount_names[EVENT_KIND_COUNT] = {
    [EVENT_HERO_HITS] = "damage",
    [EVENT_MONSTER_HITS] = "damage",
    [EVENT_BOSS_HITS] = "damage",
    [EVENT_TRAP_SPRUNG] = "damage",
    [EVENT_ADVENTURER_HITS] = "damage",
    [EVENT_ADVENTURER_HURT] = "damage",
    [EVENT_ATE] = "health",
    [EVENT_BOSS_HEALS] = "health",
    [EVENT_RESTORED] = "health",
    [EVENT_THIRST_SLAKED] = "health",
    [EVENT_HEALED] = "health",
    [EVENT_DRAINED] = "amount",
    [EVENT_DRANK] = "amount",
    [EVENT_READ] = "amount",
    [EVENT_EFFECT_ENDS] = "amount",
    [EVENT_WON] = "amount",
    [EVENT_DESCENDED] = "floor",
    [EVENT_PASSAGE_TAKEN] = "floor",
    [EVENT_PICKED_CLEAN] = "floor",
    [EVENT_RETURNED] = "floor",
    [EVENT_HARDER] = "adaptation",
    [EVENT_EASIER] = "adaptation",
    [EVENT_BOSS_WARNS] = "turns",
    [EVENT_WOUNDED_SEEN] = "turns",
    [EVENT_BOUGHT] = "price",
    [EVENT_SOLD] = "price",
};

/* An event without a place has the corner, where nothing can be. */
static bool has_place(const struct event *event)
{
    return event->at.x != 0 || event->at.y != 0;
}

static json_t *event_of(struct percept percept, const struct event *event)
{
    const struct event_form *form = &event_forms[event->kind];
    json_t *object = json_pack("{ss}", "kind", form->name);
    if (form->has_monster) {
        json_object_set_new(object, "monster",
                            json_form_id(percept.rules, IDS_MONSTER, event->monster));
    }
    if (form->has_item) {
        json_object_set_new(object, "item", json_form_item(percept, event->item));
    }
    add_name(object, percept.rules, form->subject,
             form->subject == IDS_MOVE ? ids_move(event->monster, event->subject) : event->subject);
    add_name(object, percept.rules, form->amount, event->amount);
    if (amount_names[event->kind] != NULL) {
        json_object_set_new(object, amount_names[event->kind], json_integer(event->amount));
    }
    if (has_place(event)) {
        json_form_place(object, event->at);
    }
    return object;
}

json_t *json_form_events(struct percept percept, const struct events *events)
{
    json_t *array = json_array();
    for (int i = 0; i < events->count; i++) {
        json_array_append_new(array, event_of(percept, &events->list[i]));
    }
    return array;
}
