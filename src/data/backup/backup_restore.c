/* Restoring a backup. All that is new is made ready as drafts before anything old is moved. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backup_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/data/migrate.h"
#include "roguehold/data/state_dir.h"

/* The key is last, since it stays unless the backup brings one. */
static const char *const replaced[] = {STATE_DATABASE, STATE_DATABASE "-wal", STATE_DATABASE "-shm",
                                       STATE_HOST_KEY};

struct restoration {
    const char *state_dir;
    struct path database, key; /* the drafts; empty text if there is none */
    struct path *aside;
};

/* Root may restore for the service's user, who must be able to open the result. */
static void hand_over(const char *state_dir, const char *path)
{
    struct stat owner;
    if (geteuid() == 0 && stat(state_dir, &owner) == 0 &&
        lchown(path, owner.st_uid, owner.st_gid) != 0) {
        errno = 0; /* a file system without owners */
    }
}

static bool is_database(const char *path, struct fault *fault)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        return fault_set(fault, "%s: cannot read: %s", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode) || status.st_size == 0) {
        return fault_set(fault, "%s: this is not a backup: it is %s", path,
                         S_ISREG(status.st_mode) ? "empty" : "not a file");
    }
    return migrate_check(path, BACKUP_PATIENCE_MS, fault);
}

static bool draft_database(struct restoration *self, const char *path, struct backup_facts *facts,
                           struct fault *fault)
{
    if (!backup_draft(path_join(self->state_dir, STATE_DATABASE).text, &self->database, fault)) {
        return false;
    }
    sqlite3 *source = backup_open(path, SQLITE_OPEN_READONLY, NULL, fault);
    bool is_copied = source != NULL && backup_check(source, facts, fault) &&
                     backup_copy(source, &self->database, fault);
    sqlite3_close(source);
    return is_copied || fault_prefix(fault, "%s", path);
}

/* A plain copy of a database has no such table, and restores too. */
static bool take_out_key(const struct restoration *self, struct buffer *key, struct fault *fault)
{
    sqlite3 *copy = backup_open(self->database.text, SQLITE_OPEN_READWRITE, NULL, fault);
    bool is_taken = copy != NULL &&
                    backup_run(copy, "PRAGMA journal_mode = OFF", NULL, NULL, fault) &&
                    backup_run(copy, "PRAGMA secure_delete = ON", NULL, NULL, fault) &&
                    backup_run(copy, "CREATE TABLE IF NOT EXISTS backup_files (name, text)", NULL,
                               NULL, fault) &&
                    backup_run(copy, "SELECT text FROM backup_files WHERE name = ?", STATE_HOST_KEY,
                               key, fault) &&
                    backup_run(copy, "DROP TABLE backup_files", NULL, NULL, fault);
    sqlite3_close(copy);
    return is_taken && backup_sync(self->database.text, fault);
}

static bool write_key(struct restoration *self, const struct buffer *key, struct fault *fault)
{
    struct path path = path_join(self->state_dir, STATE_HOST_KEY);
    if (!backup_draft(path.text, &self->key, fault)) {
        return false;
    }
    FILE *file = fopen(self->key.text, "we");
    bool is_written = file != NULL && fwrite(key->bytes, key->length, 1, file) == 1;
    if ((file != NULL && fclose(file) != 0) || !is_written) {
        return fault_set(fault, "%s: cannot write: %s", path.text, strerror(errno));
    }
    return backup_sync(self->key.text, fault);
}

static bool draft_key(struct restoration *self, struct backup_facts *facts, struct fault *fault)
{
    struct buffer key = {0};
    bool is_ready =
        take_out_key(self, &key, fault) && (key.length == 0 || write_key(self, &key, fault));
    facts->has_host_key = key.length > 0;
    buffer_release(&key);
    return is_ready;
}

static bool move(const char *from, const char *to, struct fault *fault)
{
    return rename(from, to) == 0 || errno == ENOENT ||
           fault_set(fault, "%s: cannot move it to %s: %s", from, to, strerror(errno));
}

static bool move_all(const char *from, const char *to, int count, struct fault *fault)
{
    bool are_moved = true;
    for (int i = 0; are_moved && i < count; i++) {
        are_moved = move(path_join(from, replaced[i]).text, path_join(to, replaced[i]).text, fault);
    }
    return are_moved;
}

static bool put_in_place(const struct restoration *self, const struct path *draft, const char *name,
                         struct fault *fault)
{
    if (draft->text[0] == '\0') {
        return true;
    }
    hand_over(self->state_dir, draft->text);
    return move(draft->text, path_join(self->state_dir, name).text, fault);
}

static bool swap(struct restoration *self, struct fault *fault)
{
    char name[64];
    snprintf(name, sizeof name, "roguehold.before-%s-XXXXXX", backup_date(clock_unix()).text);
    *self->aside = path_join(self->state_dir, name);
    char *aside = mkdtemp(self->aside->text);
    if (aside == NULL) {
        return fault_set(fault, "%s: cannot write: %s", self->state_dir, strerror(errno));
    }
    hand_over(self->state_dir, aside);
    int count = COUNT_OF(replaced) - (self->key.text[0] == '\0');
    bool is_swapped = move_all(self->state_dir, aside, count, fault) && backup_sync(aside, fault) &&
                      put_in_place(self, &self->key, STATE_HOST_KEY, fault) &&
                      put_in_place(self, &self->database, STATE_DATABASE, fault);
    if (!is_swapped) {
        move_all(aside, self->state_dir, count, &(struct fault){""});
    }
    if (rmdir(aside) == 0) {
        aside[0] = '\0';
    }
    return is_swapped;
}

static bool borrow(const char *state_dir, struct state_loan *loan, struct fault *fault)
{
    if (!state_dir_borrow(state_dir, loan, fault)) {
        return loan->is_in_use &&
               fault_set(fault, "a server is running in %s; stop it first", state_dir);
    }
    hand_over(state_dir, path_join(state_dir, STATE_LOCK).text);
    hand_over(state_dir, path_join(state_dir, STATE_TURN).text);
    return true;
}

bool backup_restore(const char *state_dir, const char *path, struct backup_facts *facts,
                    struct path *aside, struct fault *fault)
{
    struct state_loan loan;
    if (!is_database(path, fault) || !borrow(state_dir, &loan, fault)) {
        return fault_prefix(fault, "nothing was restored");
    }
    struct restoration self = {.state_dir = state_dir, .aside = aside};
    bool is_swapped = draft_database(&self, path, facts, fault) && draft_key(&self, facts, fault) &&
                      swap(&self, fault);
    if (!is_swapped) {
        backup_discard(&self.database);
        backup_discard(&self.key);
        fault_prefix(fault, "nothing was restored");
    }
    state_dir_give_back(&loan);
    return is_swapped && backup_sync(state_dir, fault);
}
