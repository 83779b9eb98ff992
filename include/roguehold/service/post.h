/*
 * The parts of chat that need the database: tells for those who are away, ignoring, and reports.
 * A request is answered later, from the loop, and only once what it did is on the disk.
 */
#ifndef ROGUEHOLD_SERVICE_POST_H
#define ROGUEHOLD_SERVICE_POST_H

#include "roguehold/data/stores/chat_store.h"
#include "roguehold/service/players/players.h"

struct post_request;

enum post_purpose {
    POST_TELL,
    POST_IGNORE,
    POST_UNIGNORE,
    POST_REPORT,
    POST_LIST_IGNORED, /* names nobody */
    POST_MAIL,         /* likewise; answered once the `letters` hook has been called */
    POST_PURPOSE_COUNT
};

enum post_verdict {
    POST_DONE,
    POST_REFUSED, /* a limit was reached; or, for POST_UNIGNORE, they were not ignored */
    POST_UNKNOWN, /* nobody has that name */
    POST_ONESELF,
    POST_FAILED,
    POST_VERDICT_COUNT
};

struct post_answer {
    enum post_purpose purpose;
    enum post_verdict verdict;
    struct name name;                       /* as the account spells it, if there is one */
    struct name ignored[CHAT_IGNORES_MOST]; /* for POST_LIST_IGNORED */
    int ignored_count;
};

/* The strings are copied. */
struct post_plea {
    enum post_purpose purpose;
    const char *name;
    const char *text; /* a tell, or a report's reason; already clean */
    void (*answer)(void *context, const struct post_answer *answer);
    void *context;
};

/* A report takes its lines from `chat`. The request is valid until it is answered or cancelled. */
struct post_request *post_ask(struct player *player, const struct chat *chat,
                              const struct post_plea *plea);

/* There will be no answer, but what was asked for is still done. */
void post_cancel(struct post_request *request);

/*
 * Looks for an account's letters. If it is then online, the oldest go to the `letters` hook, and
 * are forgotten. `asked` may be NULL. If not, the account must be online: the hook is called though
 * there are none, and that job's `done` after it.
 */
void post_collect(struct players *players, int64_t account, struct job *asked);

#endif
