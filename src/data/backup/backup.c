/* Taking a backup: into a draft, which gets its name only once it is checked and on the disk. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "backup_private.h"
#include "roguehold/data/state_dir.h"

enum {
    /* What is left free on the server's own disk: filling that would pause play. */
    HEADROOM_BYTES = 32 * 1024 * 1024,
    MEGABYTE = 1024 * 1024,
};

static bool refuse_existing(const char *path, struct fault *fault)
{
    return fault_set(fault, "%s: it exists already; choose another name, or add --force", path);
}

static bool is_servers_own(const struct backup_order *order)
{
    struct stat here, state;
    const char *slash = strrchr(order->path, '/');
    const char *name = slash != NULL ? slash + 1 : order->path;
    return stat(backup_directory_of(order->path).text, &here) == 0 &&
           stat(order->state_dir, &state) == 0 && here.st_dev == state.st_dev &&
           here.st_ino == state.st_ino &&
           (strncmp(name, "roguehold.", strlen("roguehold.")) == 0 ||
            strcmp(name, STATE_HOST_KEY) == 0);
}

static bool may_write(const struct backup_order *order, struct fault *fault)
{
    struct stat status;
    if (is_servers_own(order)) {
        return fault_set(fault, "%s: the server keeps that name for itself", order->path);
    }
    if (lstat(order->path, &status) != 0) {
        return true;
    }
    if (!S_ISREG(status.st_mode)) {
        return fault_set(fault, "%s: it is %s; name a file", order->path,
                         S_ISDIR(status.st_mode) ? "a directory" : "not an ordinary file");
    }
    return order->may_replace || refuse_existing(order->path, fault);
}

static bool has_room(const char *state_dir, sqlite3 *source, const struct path *draft,
                     struct fault *fault)
{
    struct statvfs disk;
    struct stat here, state;
    if (statvfs(draft->text, &disk) != 0 || disk.f_blocks == 0 || stat(draft->text, &here) != 0 ||
        stat(state_dir, &state) != 0) {
        return true;
    }
    struct buffer size = {0};
    bool is_known = backup_run(source,
                               "SELECT (page_count - freelist_count) * page_size"
                               " FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
                               NULL, &size, fault);
    uint64_t needed = strtoull(buffer_string(&size), NULL, 10) +
                      (here.st_dev == state.st_dev ? HEADROOM_BYTES : 0);
    uint64_t left = (uint64_t)disk.f_bavail * disk.f_frsize;
    buffer_release(&size);
    return is_known && (left >= needed || fault_set(fault,
                                                    "the disk is too full: %" PRIu64
                                                    " MiB are needed, and %" PRIu64 " free",
                                                    needed / MEGABYTE + 1, left / MEGABYTE));
}

static bool copy_database(const struct backup_order *order, const char *database,
                          const struct path *draft, struct fault *fault)
{
    sqlite3 *source = backup_open(database, SQLITE_OPEN_READONLY, order, fault);
    bool is_copied = source != NULL && has_room(order->state_dir, source, draft, fault) &&
                     backup_copy(source, draft, fault);
    sqlite3_close(source);
    return is_copied;
}

/* A server whose SSH door was never open has no key. */
static bool add_host_key(sqlite3 *copy, const char *state_dir, struct backup_facts *facts,
                         struct fault *fault)
{
    struct path path = path_join(state_dir, STATE_HOST_KEY);
    facts->has_host_key = access(path.text, F_OK) == 0;
    struct buffer key = {0};
    bool is_added =
        backup_run(copy, "DROP TABLE IF EXISTS backup_files", NULL, NULL, fault) &&
        backup_run(copy, "CREATE TABLE backup_files (name TEXT PRIMARY KEY, text TEXT NOT NULL)",
                   NULL, NULL, fault) &&
        (!facts->has_host_key ||
         (document_read(path.text, &key, fault) &&
          backup_run(copy, "INSERT INTO backup_files VALUES ('" STATE_HOST_KEY "', ?)",
                     buffer_string(&key), NULL, fault)));
    buffer_release(&key);
    return is_added;
}

static bool complete(const struct backup_order *order, const struct path *draft,
                     struct backup_facts *facts, struct fault *fault)
{
    sqlite3 *copy = backup_open(draft->text, SQLITE_OPEN_READWRITE, order, fault);
    bool is_sound =
        copy != NULL && backup_run(copy, "PRAGMA journal_mode = OFF", NULL, NULL, fault) &&
        add_host_key(copy, order->state_dir, facts, fault) && backup_check(copy, facts, fault);
    sqlite3_close(copy);
    return is_sound && backup_sync(draft->text, fault);
}

/* Some file systems cannot promise not to replace; may_write() has looked already. */
static bool publish(const struct backup_order *order, const struct path *draft, struct fault *fault)
{
    int result = renameat2(AT_FDCWD, draft->text, AT_FDCWD, order->path,
                           order->may_replace ? 0 : RENAME_NOREPLACE);
    if (result != 0 && errno == EINVAL) {
        result = rename(draft->text, order->path);
    }
    if (result != 0) {
        return errno == EEXIST
                   ? refuse_existing(order->path, fault)
                   : fault_set(fault, "%s: cannot write: %s", order->path, strerror(errno));
    }
    return backup_sync(backup_directory_of(order->path).text, fault);
}

/* SQLite asks only now and then, and never while the draft is synced. */
static bool is_still_wanted(const struct backup_order *order, struct fault *fault)
{
    return order->is_cancelled == NULL || !order->is_cancelled(order->context) ||
           fault_set(fault, "interrupted");
}

bool backup_take(const struct backup_order *order, struct backup_facts *facts, struct fault *fault)
{
    struct path database = path_join(order->state_dir, STATE_DATABASE);
    if (access(database.text, R_OK) != 0) {
        return fault_set(fault, "%s: %s", database.text,
                         errno == ENOENT ? "there is no database; check server.state_dir"
                                         : strerror(errno));
    }
    struct path draft;
    if (!may_write(order, fault) || !backup_draft(order->path, &draft, fault)) {
        return false;
    }
    bool is_whole = (copy_database(order, database.text, &draft, fault) &&
                     complete(order, &draft, facts, fault) && is_still_wanted(order, fault)) ||
                    fault_prefix(fault, "%s: no backup was written", order->path);
    bool is_taken = is_whole && publish(order, &draft, fault);
    if (!is_taken) {
        backup_discard(&draft);
    }
    return is_taken;
}
