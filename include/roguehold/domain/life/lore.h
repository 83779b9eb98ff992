/* What the cities' life is made of, as etc/life/ describes it. Immutable once loaded. */
#ifndef ROGUEHOLD_DOMAIN_LIFE_LORE_H
#define ROGUEHOLD_DOMAIN_LIFE_LORE_H

#include "roguehold/domain/city/city.h"

enum {
    LORE_ID_BYTES = 32,
    LORE_KINDS_MOST = 48, /* of each table */
    LORE_YIELDS_MOST = 4,
    LORE_STACK_MOST = 999,
    LORE_CITIES_MOST = 8,
    LORE_ROUTE_MOST = 12,
    LORE_COUNT_MOST = 64, /* beasts or nodes of one kind in one city */
    LORE_CHASE_MOST = 16, /* the farthest that a beast may notice, or stray from its lair */
};

struct dialogue;

struct spread {
    int least, most;
};

/* Something that a satchel can hold. Using it heals, or else turns it into materials. */
struct good {
    char id[LORE_ID_BYTES];
    int heals;
    int materials;
    int renown; /* for giving one to the city */
    int damage; /* the best that is carried adds to each blow */
};

struct yield {
    const struct good *good;
    int chance; /* per cent */
    struct spread count;
};

struct yields {
    struct yield list[LORE_YIELDS_MOST];
    int count;
};

/* The cities in which something is found: all of them, if it names none. */
struct homeland {
    char cities[LORE_CITIES_MOST][CITY_ID_BYTES];
    int count;
};

/* Where the beasts or nodes of one kind are scattered. */
struct habitat {
    struct homeland homeland;
    int count;
    struct spread steps; /* from the town, on foot */
    int return_seconds;  /* after one is slain or gathered */
};

struct beast_kind {
    char id[LORE_ID_BYTES];
    struct habitat habitat;
    int health;
    struct spread damage;
    int notice; /* in steps; 0 for one that fights only when struck */
    int patrol_ms, chase_ms, blow_ms;
    int renown;
    struct yields yields;
};

struct node_kind {
    char id[LORE_ID_BYTES];
    struct habitat habitat;
    struct yields yields;
};

/* A townsperson's round. It suits each city of its homeland that has its landmark. */
struct patrol {
    struct homeland homeland;
    char landmark[CITY_ID_BYTES];        /* empty for the spawn point */
    struct point route[LORE_ROUTE_MOST]; /* the stops, counted from the landmark */
    int stop_count;
};

struct person {
    char id[LORE_ID_BYTES];
    struct patrol patrols[LORE_CITIES_MOST]; /* the first that suits a city; with none, not there */
    int patrol_count;
    int step_ms;
    struct spread pause_ms; /* at each stop */
    const struct dialogue *dialogue;
};

struct title_rank {
    char id[LORE_ID_BYTES];
    int renown;
    int radius; /* of building */
};

struct lore_tuning {
    int active_steps; /* what is farther than this from every player, on either axis, is frozen */
    int greet_steps, talk_steps;
    int letter_ms;  /* of a dialogue's typing */
    int walk_on_ms; /* a step repeated this soon after a bump walks on instead of talking */

    int reach_steps, cooldown_ms;
    struct spread damage;
    int wake_percent; /* of health, after a defeat */
    int patrol_steps, leash_steps;

    int stack;
    int first_materials, most_materials;
    int ground_items, ground_items_each, ground_seconds;

    int deep_from_floor, deep_renown; /* a finished run earns that much a floor, from that one on */
};

struct lore {
    struct lore_tuning tuning;
    struct good goods[LORE_KINDS_MOST];
    struct beast_kind beasts[LORE_KINDS_MOST];
    struct node_kind nodes[LORE_KINDS_MOST];
    struct person persons[LORE_KINDS_MOST];
    struct title_rank titles[LORE_KINDS_MOST]; /* by rising renown; the first needs none */
    struct dialogue *dialogues[LORE_KINDS_MOST];
    int good_count, beast_count, node_count, person_count, title_count, dialogue_count;
};

/* NULL if there is none of that id. */
const struct good *lore_good(const struct lore *lore, const char *id);

/* The highest title that this much renown brings. */
const struct title_rank *lore_title(const struct lore *lore, int renown);

bool lore_lives_in(const struct homeland *homeland, const char *city);

/* Accepts NULL. */
void lore_free(struct lore *lore);

#endif
