/* The fallen, the chalk and the tidings. Each table keeps only its latest rows. */
#ifndef ROGUEHOLD_DATA_STORES_LEGACY_STORE_H
#define ROGUEHOLD_DATA_STORES_LEGACY_STORE_H

#include "roguehold/data/database.h"
#include "roguehold/domain/dungeon/rules.h"
#include "roguehold/domain/name.h"

enum {
    TIDINGS_MOST = 8, /* for one account; older ones make way */
    FATE_BYTES = 16,
};

/* Who has come to which floor. */
struct legacy_visit {
    int64_t account, run;
    int depth;
};

/* Something that another player has left. Its name is empty if there is nothing. */
struct keepsake {
    int64_t id;
    struct name name;
    char phrase[RULES_ID_SIZE]; /* of chalk */
};

struct tiding {
    int64_t id;
    char fate[FATE_BYTES];
    int depth;
    struct name witness;
};

struct tidings {
    struct tiding oldest[TIDINGS_MOST];
    int count;
};

/* `kept` is for each depth. A player's chalk replaces their earlier one at that depth. */
void legacy_store_add_fallen(struct database *database, struct legacy_visit end, int kept);
void legacy_store_add_chalk(struct database *database, struct legacy_visit visit,
                            const char *phrase, int kept);

/* At random, and never the visitor's own, nor that of someone whom they ignore. */
struct keepsake legacy_store_find_fallen(struct database *database, struct legacy_visit visit,
                                         int floors_off);
struct keepsake legacy_store_find_chalk(struct database *database, struct legacy_visit visit);

/* After its last return, a hero is at rest. */
void legacy_store_count_return(struct database *database, int64_t fallen, int64_t run, int most);

/* Returns the account of that name, or 0 if there is none. */
int64_t legacy_store_add_tiding(struct database *database, const char *owner,
                                const struct tiding *tiding);
void legacy_store_tidings(struct database *database, int64_t account, struct tidings *tidings);
void legacy_store_drop_tidings(struct database *database, int64_t account, int64_t up_to_id);

#endif
