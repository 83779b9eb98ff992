/* The SSH keys of accounts as their owners manage them, and the keyboard keys that they change. */
#ifndef ROGUEHOLD_DATA_STORES_KEY_STORE_H
#define ROGUEHOLD_DATA_STORES_KEY_STORE_H

#include "roguehold/data/database.h"

struct linked_key {
    char fingerprint[64];
    char comment[64];
    int64_t added_at;
};

/* Oldest first. The caller frees `list`. */
struct linked_keys {
    struct linked_key *list;
    int count;
};

struct linked_keys key_store_list(struct database *database, int64_t account);

/* Nobody may have the key yet. */
void key_store_add(struct database *database, int64_t account, const struct linked_key *key);

/* False if the account has no such key. */
bool key_store_remove(struct database *database, int64_t account, const char *fingerprint);

/* As view/keys/remap.h prints it. The caller frees it; NULL for the usual keys, as is empty text.
 */
char *key_store_keymap(struct database *database, int64_t account);
void key_store_put_keymap(struct database *database, int64_t account, const char *keys);

#endif
