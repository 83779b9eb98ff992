/* Letters are dropped only after they were handed over, so a crash may repeat one but loses none.
 */
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/service/post.h"

struct collection {
    struct job job;
    struct players *players;
    int64_t account;
    struct job *asked; /* may be NULL */
    struct letters letters;
};

static struct collection *collection_of(struct job *job)
{
    return CONTAINER_OF(job, struct collection, job);
}

static void read_letters(struct job *job, struct database *database)
{
    struct collection *self = collection_of(job);
    chat_store_letters(database, self->account, &self->letters);
}

static void drop_letters(struct job *job, struct database *database)
{
    const struct collection *self = collection_of(job);
    const struct letters *letters = &self->letters;
    chat_store_drop_letters(database, self->account, letters->oldest[letters->count - 1].id);
}

/* Two collections may overlap, and have read the same letters. */
static void keep_unseen(struct letters *letters, const struct player *player)
{
    int kept = 0;
    for (int i = 0; i < letters->count; i++) {
        if (letters->oldest[i].id > player->last_letter) {
            letters->oldest[kept++] = letters->oldest[i];
        }
    }
    letters->count = kept;
}

static void hand_over(struct job *job)
{
    struct collection *self = collection_of(job);
    struct player *player = players_by_id(self->players, self->account);
    if (job->failed || player == NULL || player->owner == NULL) {
        free(self);
        return;
    }
    keep_unseen(&self->letters, player);
    const struct letters *letters = &self->letters;
    bool is_shown = (letters->count > 0 || self->asked != NULL) &&
                    self->players->hooks.letters(player->owner, letters);
    if (!is_shown || letters->count == 0) {
        free(self);
        return;
    }
    player->last_letter = letters->oldest[letters->count - 1].id;
    self->job = (struct job){.work = drop_letters, .done = job_free};
    store_write_now(self->players->store, job);
}

static void on_letters_read(struct job *job)
{
    struct job *asked = collection_of(job)->asked;
    bool failed = job->failed;
    hand_over(job);
    if (asked != NULL) {
        asked->failed = failed;
        asked->done(asked);
    }
}

void post_collect(struct players *players, int64_t account, struct job *asked)
{
    if (players_by_id(players, account) == NULL) {
        return;
    }
    struct collection *self = memory_new(sizeof *self);
    self->job = (struct job){.work = read_letters, .done = on_letters_read};
    self->players = players;
    self->account = account;
    self->asked = asked;
    store_read_fresh(players->store, &self->job);
}
