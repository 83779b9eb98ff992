/* What operators do to a city as a whole: save it, and roll back one player's works. */
#include "land_private.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/content/city_file.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/stores/land_store.h"

struct save_job {
    struct land_errand errand;
    struct path directory;
    struct city *map;
    bool is_saved;
    struct fault fault;
};

struct rollback_job {
    struct land_errand errand;
    struct name name;
    int64_t account;
    int removed;
};

static enum work_verdict judge_keeper(const struct land *land, const struct player *player)
{
    if (!player->account.is_operator) {
        return WORK_NOT_OPERATOR;
    }
    const struct parcel *parcel = &land->parcels[land_index_of(land, player->presence.city)];
    return land_is_busy(land, parcel) ? WORK_BUSY : WORK_ALLOWED;
}

static void write_map(struct job *job, struct database *database)
{
    (void)database;
    struct save_job *self = CONTAINER_OF(job, struct save_job, errand.job);
    self->is_saved = city_file_save(self->directory.text, self->map, &self->fault);
}

/* The database needs no change: the file's `built_until` says which works it has in it. */
static void on_saved(struct job *job)
{
    struct save_job *self = CONTAINER_OF(job, struct save_job, errand.job);
    struct parcel *parcel = self->errand.parcel;
    struct land_news news = {.outcome = LAND_FAILED, .text = self->fault.text};
    if (self->is_saved) {
        log_info("map saved city=%s by=%s", parcel->city->id,
                 self->errand.player->account.name.text);
        news = (struct land_news){LAND_SAVED, NULL, parcel->work_count, parcel->city->file};
        city_free(parcel->base);
        parcel->base = self->map;
        parcel->city->built_until = self->map->built_until;
        parcel->work_count = 0;
    } else {
        log_error("map not saved cause=%s", log_quote(self->fault.text).text);
        city_free(self->map);
    }
    land_finish(&self->errand, news);
    free(self);
}

enum work_verdict land_save(struct land *land, struct player *player, land_answer *answer)
{
    enum work_verdict verdict = judge_keeper(land, player);
    if (verdict == WORK_ALLOWED) {
        struct save_job *self = memory_new(sizeof *self);
        self->errand = land_begin(land, player, answer);
        self->directory = path_join(land->players->config->content_dir, "cities");
        self->map = land_copy_map(land, player->presence.city);
        self->errand.job = (struct job){.work = write_map, .done = on_saved};
        pool_add(land->pool, &self->errand.job);
    }
    return verdict;
}

static struct rollback_job *rollback_of(struct job *job)
{
    return CONTAINER_OF(job, struct rollback_job, errand.job);
}

static void end_rollback(struct rollback_job *self, enum land_outcome outcome)
{
    const char *text = outcome == LAND_FAILED ? NULL : self->name.text;
    land_finish(&self->errand, (struct land_news){outcome, NULL, self->removed, text});
    free(self);
}

static void on_replayed(struct job *job)
{
    struct rollback_job *self = rollback_of(job);
    const struct city *city = self->errand.parcel->city;
    land_take_replay(&self->errand);
    log_info("rolled back name=%s city=%s works=%d by=%s", self->name.text, city->id, self->removed,
             self->errand.player->account.name.text);
    end_rollback(self, LAND_ROLLED_BACK);
}

static void delete_works(struct job *job, struct database *database)
{
    struct rollback_job *self = rollback_of(job);
    const struct city *base = self->errand.parcel->base;
    self->account = account_store_by_name(database, self->name.text).id;
    land_store_remove_works(database, base->id, self->account, base->built_until);
}

static int forget_works(struct parcel *parcel, int64_t account)
{
    int count = parcel->work_count;
    parcel->work_count = 0;
    for (int i = 0; i < count; i++) {
        if (parcel->works[i].account != account) {
            parcel->works[parcel->work_count++] = parcel->works[i];
        }
    }
    return count - parcel->work_count;
}

static void on_deleted(struct job *job)
{
    struct rollback_job *self = rollback_of(job);
    if (job->failed || self->account == 0) {
        end_rollback(self, job->failed ? LAND_FAILED : LAND_NO_SUCH_PLAYER);
        return;
    }
    self->removed = forget_works(self->errand.parcel, self->account);
    land_start_replay(&self->errand, on_replayed);
}

enum work_verdict land_roll_back(struct land *land, struct player *player, const char *name,
                                 land_answer *answer)
{
    enum work_verdict verdict = judge_keeper(land, player);
    if (verdict == WORK_ALLOWED) {
        struct rollback_job *self = memory_new(sizeof *self);
        self->errand = land_begin(land, player, answer);
        text_copy(self->name.text, sizeof self->name.text, name);
        self->errand.job = (struct job){.work = delete_works, .done = on_deleted};
        store_write_now(land->players->store, &self->errand.job);
    }
    return verdict;
}
