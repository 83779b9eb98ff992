/* Logging in, registering and guests. Every question is answered later, from the loop. */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_ACCOUNTS_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_ACCOUNTS_H

#include "roguehold/data/stores/key_store.h"
#include "roguehold/service/accounts/secret.h"
#include "roguehold/service/accounts/throttle.h"
#include "roguehold/service/players/players.h"

struct accounts;
struct account_request;

/* Beside each, the fields of the plea that it uses. From ACCOUNT_NEW_GUEST on, they write. */
enum account_purpose {
    ACCOUNT_LOG_IN,    /* name, secret: a password, or a guest's resume code */
    ACCOUNT_RESUME,    /* secret: a resume code */
    ACCOUNT_FIND_KEY,  /* fingerprint */
    ACCOUNT_LIST_KEYS, /* account */
    ACCOUNT_NEW_GUEST, /* name: a stem, to which digits are added; fingerprint */
    ACCOUNT_REGISTER,  /* name, secret, fingerprint; account: the guest to make permanent, or 0 */
    ACCOUNT_NEW_CODE,  /* account: a guest */
    ACCOUNT_LINK_KEY,  /* account, fingerprint */
    ACCOUNT_CONFIRM,   /* account, secret: the password, unless it is a guest. For ACCOUNT_ERASE */
    ACCOUNT_CHANGE_PASSWORD, /* account, secret, new_secret */
    ACCOUNT_ADD_KEY,         /* account, fingerprint: an unproven key's; name: its comment */
    ACCOUNT_REMOVE_KEY,      /* account, fingerprint */
    ACCOUNT_ERASE,           /* account, which must be offline */
    ACCOUNT_PURPOSE_COUNT
};

enum account_verdict {
    ACCOUNT_GRANTED,
    ACCOUNT_UNKNOWN, /* nobody has that name or key */
    ACCOUNT_WRONG,
    ACCOUNT_TAKEN,
    ACCOUNT_CLOSED,   /* the operator has turned this off */
    ACCOUNT_TOO_MANY, /* new accounts from this address, or keys on this account */
    ACCOUNT_CROWDED,  /* the queue is full */
    ACCOUNT_PAUSED,   /* nothing can be stored just now */
    ACCOUNT_FAILED,
    ACCOUNT_VERDICT_COUNT
};

struct account_answer {
    enum account_purpose purpose;
    enum account_verdict verdict;
    int64_t account;
    struct resume_code code; /* empty unless one was made */
    struct linked_keys keys; /* for ACCOUNT_LIST_KEYS; freed after the answer */
};

/* The strings are copied, and may be NULL. A name to register must have passed name_read(). */
struct account_plea {
    enum account_purpose purpose;
    struct origin origin;
    int64_t account;
    const char *name;
    const char *secret, *new_secret;
    const char *fingerprint;
    bool welcomes_strangers; /* a name that nobody has is then no failure */
    void (*answer)(void *context, const struct account_answer *answer);
    void *context;
};

/* For the log and /metrics. NULL for a verdict that turns nobody away. */
extern const char *const account_refusal_names[ACCOUNT_VERDICT_COUNT];

struct accounts_figures {
    int64_t refusals[ACCOUNT_VERDICT_COUNT];
    int waiting_hashes;
};

struct accounts_figures accounts_figures(const struct accounts *accounts);

struct accounts *accounts_new(struct event_base *base, struct players *players,
                              const struct config *config);
bool accounts_are_idle(const struct accounts *accounts);
void accounts_free(struct accounts *accounts);

/* An operator's word. accounts.registration closes it too. */
void accounts_close_registration(struct accounts *accounts, bool is_closed);
bool accounts_take_registrations(const struct accounts *accounts);

/* The request is valid until it is answered or cancelled. */
struct account_request *accounts_ask(struct accounts *accounts, const struct account_plea *plea);

/* There will be no answer. What is on its way to the disk is still written. */
void accounts_cancel(struct account_request *request);

/* How many that came earlier still wait for a password to be hashed. */
int accounts_ahead_of(const struct account_request *request);

#endif
