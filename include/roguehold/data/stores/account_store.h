/* Accounts, their SSH keys and their characters in the database. */
#ifndef ROGUEHOLD_DATA_STORES_ACCOUNT_STORE_H
#define ROGUEHOLD_DATA_STORES_ACCOUNT_STORE_H

#include "roguehold/base/digest.h"
#include "roguehold/data/database.h"
#include "roguehold/domain/city/crowd.h"
#include "roguehold/domain/dungeon/rules.h"
#include "roguehold/domain/name.h"
#include "roguehold/domain/preferences.h"

enum {
    ACCOUNT_HASH_BYTES = 128,
    ACCOUNT_ADDRESS_BYTES = 56,
};

struct account {
    int64_t id; /* 0 for no account */
    struct name name;
    char password_hash[ACCOUNT_HASH_BYTES]; /* empty for a guest */
    struct digest resume_hash;              /* empty for all others */
    char home_address[ACCOUNT_ADDRESS_BYTES];
    bool is_operator; /* account_store_put() leaves it as it is */
};

/* What a player has chosen, and where they are. Empty text is a choice not yet made. */
struct character {
    char language[16];
    char colour[FIGURE_COLOUR_BYTES];
    char city[CITY_ID_BYTES];
    struct stance stance;
    char mode[RULES_ID_SIZE]; /* of the hero last delved with */
    bool delving;
    struct preferences preferences;
};

struct account account_store_by_id(struct database *database, int64_t id);
struct account account_store_by_name(struct database *database, const char *name);
struct account account_store_by_key(struct database *database, const char *fingerprint);
struct account account_store_by_resume_hash(struct database *database, const char *hash);

/*
 * Adds the account if its id is 0, and otherwise replaces it, under its new name on its scores too.
 * Returns its id, or 0 if another account has the name.
 */
int64_t account_store_put(struct database *database, const struct account *account, int64_t now);

void account_store_set_home(struct database *database, int64_t id, const char *address);
void account_store_set_seen(struct database *database, int64_t id, int64_t now);

void account_store_make_operator(struct database *database, int64_t id);
void account_store_dismiss_operators(struct database *database);

/* Takes the key from any account that had it. Past `most_keys`, the account's oldest go. */
void account_store_link_key(struct database *database, int64_t id, const char *fingerprint,
                            int most_keys, int64_t now);

struct character account_store_character(struct database *database, int64_t id);
void account_store_put_character(struct database *database, int64_t id,
                                 const struct character *character);

/* With its living heroes. The schema says of all else whether it goes too, or stays ownerless. */
void account_store_erase(struct database *database, int64_t id);

/* Removes up to `most` guests last seen before then, with their living heroes. Returns how many. */
int account_store_clear_guests(struct database *database, int64_t seen_before, int most);

#endif
