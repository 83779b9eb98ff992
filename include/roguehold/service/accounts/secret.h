/* Passwords and guests' resume codes. Neither is ever stored or logged as it is. */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_SECRET_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_SECRET_H

#include "roguehold/data/stores/account_store.h"

enum {
    SECRET_MOST_CHARACTERS = 128,
    SECRET_BYTES = 4 * SECRET_MOST_CHARACTERS + 1,
};

/* Like "7GQ4-M2XD-9TBK": 60 random bits. */
struct resume_code {
    char text[15];
};

struct resume_code secret_new_code(void);

/* Forgives case, spacing, dashes, O for 0, and I or L for 1. A code is too random to need salt. */
struct digest secret_hash_code(const char *typed);

/* Argon2id, which is slow on purpose: never call these on the loop. False without the memory. */
bool secret_hash_password(char hash[ACCOUNT_HASH_BYTES], const char *password, int passes,
                          int memory_kb);
bool secret_check_password(const char *hash, const char *password);

#endif
