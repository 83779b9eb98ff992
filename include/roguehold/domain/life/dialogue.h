/*
 * A branching conversation. It holds no words: a node's are the message "talk.DIALOGUE.NODE", and
 * a reply's "reply.ID".
 */
#ifndef ROGUEHOLD_DOMAIN_LIFE_DIALOGUE_H
#define ROGUEHOLD_DOMAIN_LIFE_DIALOGUE_H

#include "roguehold/domain/life/estate.h"

enum {
    DIALOGUE_NODES_MOST = 32,
    DIALOGUE_REPLIES_MOST = 9,
    DIALOGUE_CLAUSES_MOST = 4,
    DIALOGUE_END = -1,
};

enum condition_kind {
    CONDITION_HURT,
    CONDITION_HERO,         /* a living one */
    CONDITION_HERO_IN_TOWN, /* that came by teleport */
    CONDITION_GUEST,
    CONDITION_CITY,
    CONDITION_HAS,
    CONDITION_RENOWN,
    CONDITION_SLAIN,
    CONDITION_REMEMBERS,
    CONDITION_KINDS
};

/* None of them can touch a hero. The last two only open a panel, and end the conversation. */
enum reply_effect {
    REPLY_MEND,
    REPLY_GIVE,
    REPLY_TAKE,
    REPLY_RENOWN,
    REPLY_REMEMBER,
    REPLY_SHOP,
    REPLY_SCORES,
    REPLY_EFFECTS
};

/* A condition or an effect, with whichever of the arguments its kind takes. */
struct clause {
    int kind;
    bool negated;
    char id[LORE_ID_BYTES];
    int amount;
};

struct clauses {
    struct clause list[DIALOGUE_CLAUSES_MOST];
    int count;
};

struct reply {
    char id[LORE_ID_BYTES];
    struct clauses conditions, effects;
    int next; /* a node, or DIALOGUE_END */
};

struct dialogue_node {
    char id[LORE_ID_BYTES];
    struct reply replies[DIALOGUE_REPLIES_MOST];
    int reply_count;
};

struct dialogue {
    char id[LORE_ID_BYTES];
    struct dialogue_node openings; /* the first of its replies that is allowed leads in */
    struct dialogue_node nodes[DIALOGUE_NODES_MOST];
    int node_count;
};

/* The player, as far as a dialogue may know or change them. */
struct talker {
    const struct lore *lore;
    struct estate *estate;
    const char *city;
    bool is_guest, has_hero, hero_is_in_town;
};

/* The reply that begins the conversation; there is always one. */
const struct reply *dialogue_opening(const struct dialogue *dialogue, const struct talker *talker);

/* The replies whose conditions hold and whose price the satchel can pay. Returns how many. */
int dialogue_offer(const struct dialogue_node *node, const struct talker *talker,
                   const struct reply *replies[DIALOGUE_REPLIES_MOST]);

/* Applies all of a reply's effects to the estate; or none, if its gifts do not fit. */
bool dialogue_answer(const struct reply *reply, const struct talker *talker);

#endif
