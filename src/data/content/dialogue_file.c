/* Reads dialogues, and refuses one that a player could get lost or stuck in. */
#include <stdio.h>
#include <string.h>

#include "lore_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/domain/life/dialogue.h"

/* The arguments of a condition or an effect. */
enum {
    TAKES_ID = 1,
    TAKES_GOOD = 2,
    TAKES_AMOUNT = 4,
    TAKES_SERVICE = 8,
};

struct vocabulary {
    const char *key; /* under which a clause names its kind */
    const char *const *names;
    const unsigned *arguments;
    int count;
};

static const char *const CONDITION_NAMES[CONDITION_KINDS] = {
    [CONDITION_HURT] = "hurt",
    [CONDITION_HERO] = "hero",
    [CONDITION_HERO_IN_TOWN] = "hero_in_town",
    [CONDITION_GUEST] = "guest",
    [CONDITION_CITY] = "city",
    [CONDITION_HAS] = "has",
    [CONDITION_RENOWN] = "renown",
    [CONDITION_SLAIN] = "slain",
    [CONDITION_REMEMBERS] = "remembers",
};

static const unsigned CONDITION_ARGUMENTS[CONDITION_KINDS] = {
    [CONDITION_CITY] = TAKES_ID,       [CONDITION_HAS] = TAKES_GOOD | TAKES_AMOUNT,
    [CONDITION_RENOWN] = TAKES_AMOUNT, [CONDITION_SLAIN] = TAKES_AMOUNT,
    [CONDITION_REMEMBERS] = TAKES_ID,
};

static const char *const REPLY_NAMES[REPLY_EFFECTS] = {
    [REPLY_MEND] = "mend",     [REPLY_GIVE] = "give",         [REPLY_TAKE] = "take",
    [REPLY_RENOWN] = "renown", [REPLY_REMEMBER] = "remember", [REPLY_SHOP] = "shop",
    [REPLY_SCORES] = "scores",
};

static const unsigned REPLY_ARGUMENTS[REPLY_EFFECTS] = {
    [REPLY_GIVE] = TAKES_GOOD | TAKES_AMOUNT,
    [REPLY_TAKE] = TAKES_GOOD | TAKES_AMOUNT,
    [REPLY_RENOWN] = TAKES_AMOUNT,
    [REPLY_REMEMBER] = TAKES_ID,
    [REPLY_SHOP] = TAKES_SERVICE,
};

static const char *const SERVICES[] = {"merchant", "healer", "smith"};

static const struct vocabulary CONDITIONS = {"is", CONDITION_NAMES, CONDITION_ARGUMENTS,
                                             CONDITION_KINDS};
static const struct vocabulary EFFECTS = {"do", REPLY_NAMES, REPLY_ARGUMENTS, REPLY_EFFECTS};

struct reading {
    struct lore_source *source;
    struct dialogue *dialogue;
    struct map memories; /* of all dialogues so far */
};

static void read_arguments(struct node row, const struct lore *lore, unsigned takes,
                           struct clause *clause)
{
    if (takes & (TAKES_ID | TAKES_GOOD | TAKES_SERVICE)) {
        node_id(node_get(row, "id"), clause->id, sizeof clause->id);
    }
    if (takes & TAKES_GOOD) {
        lore_file_good(node_get(row, "id"), lore);
    }
    if (takes & TAKES_SERVICE) {
        node_choice(node_get(row, "id"), SERVICES, COUNT_OF(SERVICES));
    }
    if (takes & TAKES_AMOUNT) {
        clause->amount = node_int_or(node_get(row, "amount"), 1, LORE_AMOUNT_MOST, 1);
    }
}

static void read_clauses(struct node list, const struct lore *lore,
                         const struct vocabulary *vocabulary, struct clauses *clauses)
{
    clauses->count = node_exists(list) ? node_count(list, 0, DIALOGUE_CLAUSES_MOST) : 0;
    for (int i = 0; i < clauses->count; i++) {
        struct node row = node_at(list, i);
        struct clause *clause = &clauses->list[i];
        clause->negated = vocabulary == &CONDITIONS && node_exists(node_get(row, "not"));
        clause->kind = node_choice(node_get(row, clause->negated ? "not" : vocabulary->key),
                                   vocabulary->names, vocabulary->count);
        read_arguments(row, lore, vocabulary->arguments[clause->kind], clause);
    }
}

static int find_node(struct node name, const struct dialogue *dialogue)
{
    char id[LORE_ID_BYTES];
    node_id(name, id, sizeof id);
    for (int i = 0; i < dialogue->node_count; i++) {
        if (strcmp(dialogue->nodes[i].id, id) == 0) {
            return i;
        }
    }
    node_fail(name, "there is no node \"%s\"", id);
    return DIALOGUE_END;
}

static void check_effects(struct node row, struct reading *reading, const struct reply *reply)
{
    for (int i = 0; i < reply->effects.count; i++) {
        const struct clause *effect = &reply->effects.list[i];
        struct node place = node_at(node_get(row, "effects"), i);
        if (effect->kind == REPLY_REMEMBER) {
            map_put(&reading->memories, effect->id, strlen(effect->id), reading);
        }
        if (reading->memories.count > ESTATE_MEMORIES) {
            node_fail(place, "all dialogues together may remember %d things", ESTATE_MEMORIES);
        }
        if (effect->kind >= REPLY_SHOP && reply->next != DIALOGUE_END) {
            node_fail(place, "\"%s\" ends the conversation, so there can be no \"next\"",
                      REPLY_NAMES[effect->kind]);
        }
    }
}

/* An opening is a reply that nobody says, and that must lead somewhere. */
static void read_reply(struct node row, struct reading *reading, bool is_opening,
                       struct reply *reply)
{
    const struct lore *lore = reading->source->lore;
    if (!is_opening) {
        node_id(node_get(row, "say"), reply->id, sizeof reply->id);
        lore_file_need_words(node_get(row, "say"), reading->source, "reply", reply->id);
    }
    read_clauses(node_get(row, "if"), lore, &CONDITIONS, &reply->conditions);
    read_clauses(node_get(row, "effects"), lore, &EFFECTS, &reply->effects);
    struct node next = node_get(row, "next");
    reply->next =
        is_opening || node_exists(next) ? find_node(next, reading->dialogue) : DIALOGUE_END;
    check_effects(row, reading, reply);
}

static bool is_unconditional(const struct reply *reply)
{
    for (int i = 0; i < reply->effects.count; i++) {
        if (reply->effects.list[i].kind == REPLY_TAKE) {
            return false;
        }
    }
    return reply->conditions.count == 0;
}

static void read_replies(struct node list, struct reading *reading, struct dialogue_node *node)
{
    bool has_way_on = false;
    node->reply_count = node_count(list, 1, DIALOGUE_REPLIES_MOST);
    for (int i = 0; i < node->reply_count; i++) {
        read_reply(node_at(list, i), reading, node == &reading->dialogue->openings,
                   &node->replies[i]);
        has_way_on |= is_unconditional(&node->replies[i]);
    }
    if (!has_way_on) {
        node_fail(list, "one of these must have no condition and take nothing");
    }
}

static void name_nodes(struct node list, const struct reading *reading)
{
    struct dialogue *dialogue = reading->dialogue;
    char group[2 * LORE_ID_BYTES];
    snprintf(group, sizeof group, "talk.%s", dialogue->id);
    dialogue->node_count = node_count(list, 1, DIALOGUE_NODES_MOST);
    for (int i = 0; i < dialogue->node_count; i++) {
        struct node id = node_get(node_at(list, i), "id");
        node_id(id, dialogue->nodes[i].id, LORE_ID_BYTES);
        if (find_node(id, dialogue) != i) {
            node_fail(id, "\"%s\" is already the id of an earlier node", dialogue->nodes[i].id);
        }
        lore_file_need_words(id, reading->source, group, dialogue->nodes[i].id);
    }
}

static void check_reached(struct node list, const struct dialogue *dialogue)
{
    bool reached[DIALOGUE_NODES_MOST] = {0};
    const struct dialogue_node *found[DIALOGUE_NODES_MOST + 1] = {&dialogue->openings};
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (int r = 0; r < found[i]->reply_count; r++) {
            int next = found[i]->replies[r].next;
            if (next != DIALOGUE_END && !reached[next]) {
                reached[next] = true;
                found[count++] = &dialogue->nodes[next];
            }
        }
    }
    for (int i = 0; i < dialogue->node_count; i++) {
        if (!reached[i]) {
            node_fail(node_at(list, i), "nothing leads to \"%s\"", dialogue->nodes[i].id);
        }
    }
}

static void read_dialogue(struct node root, void *context)
{
    struct reading *reading = context;
    const struct lore *lore = reading->source->lore;
    struct dialogue *dialogue = reading->dialogue;
    node_id(node_get(root, "id"), dialogue->id, sizeof dialogue->id);
    for (int i = 0; lore->dialogues[i] != dialogue; i++) {
        if (strcmp(lore->dialogues[i]->id, dialogue->id) == 0) {
            node_fail(node_get(root, "id"), "another dialogue has the id \"%s\"", dialogue->id);
        }
    }
    struct node nodes = node_get(root, "nodes");
    name_nodes(nodes, reading);
    read_replies(node_get(root, "openings"), reading, &dialogue->openings);
    for (int i = 0; i < dialogue->node_count; i++) {
        read_replies(node_get(node_at(nodes, i), "replies"), reading, &dialogue->nodes[i]);
    }
    check_reached(nodes, dialogue);
}

static bool load_file(void *context, const char *directory, const char *name, struct fault *fault)
{
    struct reading *reading = context;
    struct lore *lore = reading->source->lore;
    if (!document_is_json(name)) {
        return true;
    }
    if (lore->dialogue_count == LORE_KINDS_MOST) {
        return fault_set(fault, "%s: more than %d dialogues", directory, LORE_KINDS_MOST);
    }
    reading->dialogue = memory_new(sizeof *reading->dialogue);
    lore->dialogues[lore->dialogue_count++] = reading->dialogue;
    return reader_load(path_join(directory, name).text, read_dialogue, reading, fault);
}

bool dialogue_file_load_all(const char *directory, struct lore_source *source, struct fault *fault)
{
    struct reading reading = {.source = source};
    bool is_loaded = document_each(directory, load_file, &reading, fault);
    map_release(&reading.memories, NULL);
    return is_loaded;
}
