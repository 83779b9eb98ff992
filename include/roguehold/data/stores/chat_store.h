/* Kept tells (letters), lists of the ignored, and reports in the database. */
#ifndef ROGUEHOLD_DATA_STORES_CHAT_STORE_H
#define ROGUEHOLD_DATA_STORES_CHAT_STORE_H

#include "roguehold/data/stores/account_store.h"
#include "roguehold/domain/chat.h"

enum {
    LETTERS_AT_ONCE = 5 /* so many of the longest fit in a player's history of messages */
};

struct letter {
    int64_t id;
    int64_t sender;
    struct name sender_name;
    char text[CHAT_TEXT_BYTES];
};

/* The oldest of those that wait for someone. */
struct letters {
    struct letter oldest[LETTERS_AT_ONCE];
    int count;
    int more;
};

struct chat_report {
    struct account reporter, accused;
    const char *reason;
    const char *lines;
};

/*
 * False if the recipient has `most` waiting, or `most_each` from this sender. One from a sender who
 * is ignored is dropped, and counts as kept.
 */
bool chat_store_add_letter(struct database *database, int64_t recipient,
                           const struct letter *letter, int most, int most_each);
void chat_store_letters(struct database *database, int64_t recipient, struct letters *letters);
void chat_store_drop_letters(struct database *database, int64_t recipient, int64_t up_to_id);

/* False if the list holds `most` others already. Also drops the letters that wait from them. */
bool chat_store_ignore(struct database *database, int64_t account, int64_t ignored, int most);

/* False if they were not ignored. */
bool chat_store_unignore(struct database *database, int64_t account, int64_t ignored);

/* In the order of their names, which go to `names` unless it is NULL. */
struct chat_ignores chat_store_ignores(struct database *database, int64_t account,
                                       struct name names[CHAT_IGNORES_MOST]);

/*
 * Returns the report's id, or 0 if the reporter has made `most_a_day` in the last 24 hours. Past
 * `most_kept` in all, the oldest go.
 */
int64_t chat_store_add_report(struct database *database, const struct chat_report *report,
                              int64_t now, int most_a_day, int most_kept);

#endif
