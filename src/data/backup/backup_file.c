/* Copying and checking a database file. A copy has no log, so this does without database.h. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "backup_private.h"

enum {
    STEPS_BETWEEN_LOOKS = 10000
};

struct backup_date backup_date(int64_t time)
{
    struct backup_date date = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){time}, &parts) != NULL) {
        strftime(date.text, sizeof date.text, "%Y%m%dT%H%M%SZ", &parts);
    }
    return date;
}

struct path backup_directory_of(const char *path)
{
    struct path copy = path_join("", path);
    return path_join("", dirname(copy.text));
}

/* SQLite would take a relative name that starts with "file:" for a URI. */
static struct path plain_path(const char *path)
{
    return path_join(path[0] == '/' ? "" : ".", path);
}

bool backup_draft(const char *path, struct path *draft, struct fault *fault)
{
    int length = snprintf(draft->text, sizeof draft->text, "%s" BACKUP_DRAFT_MARK "XXXXXX", path);
    errno = ENAMETOOLONG;
    int file = length < (int)sizeof draft->text ? mkostemp(draft->text, O_CLOEXEC) : -1;
    if (file < 0) {
        draft->text[0] = '\0';
        return fault_set(fault, "%s: cannot write: %s", path, strerror(errno));
    }
    close(file);
    return true;
}

void backup_discard(const struct path *draft)
{
    char journal[sizeof draft->text + sizeof "-journal"];
    if (draft->text[0] != '\0') {
        snprintf(journal, sizeof journal, "%s-journal", draft->text);
        unlink(journal);
        unlink(draft->text);
    }
}

bool backup_sync(const char *path, struct fault *fault)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool is_synced = (file >= 0 && fsync(file) == 0) ||
                     fault_set(fault, "%s: cannot sync: %s", path, strerror(errno));
    if (file >= 0) {
        close(file);
    }
    return is_synced;
}

static bool fail(sqlite3 *handle, struct fault *fault)
{
    char words[128];
    int kind = sqlite3_errcode(handle);
    int error = sqlite3_system_errno(handle);
    if (kind == SQLITE_FULL) {
        return fault_set(fault, "the disk is full");
    }
    if ((kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN) && error != 0) {
        return fault_set(fault, "%s (%s)", sqlite3_errstr(kind),
                         strerror_r(error, words, sizeof words));
    }
    return fault_set(fault, "%s", sqlite3_errmsg(handle));
}

static int should_stop(void *context)
{
    const struct backup_order *order = context;
    return order->is_cancelled(order->context);
}

sqlite3 *backup_open(const char *path, int flags, const struct backup_order *order,
                     struct fault *fault)
{
    sqlite3 *handle = NULL;
    if (sqlite3_open_v2(plain_path(path).text, &handle, flags, NULL) != SQLITE_OK) {
        fail(handle, fault);
        sqlite3_close(handle);
        return NULL;
    }
    sqlite3_busy_timeout(handle, BACKUP_PATIENCE_MS);
    if (order != NULL && order->is_cancelled != NULL) {
        sqlite3_progress_handler(handle, STEPS_BETWEEN_LOOKS, should_stop, (void *)order);
    }
    return handle;
}

bool backup_run(sqlite3 *handle, const char *sql, const char *text, struct buffer *out,
                struct fault *fault)
{
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(handle, sql, -1, &statement, NULL);
    if (result == SQLITE_OK && text != NULL) {
        result = sqlite3_bind_text(statement, 1, text, -1, SQLITE_STATIC);
    }
    if (result == SQLITE_OK) {
        result = sqlite3_step(statement);
    }
    if (result == SQLITE_ROW && out != NULL && sqlite3_column_text(statement, 0) != NULL) {
        buffer_add_string(out, (const char *)sqlite3_column_text(statement, 0));
    }
    bool is_done = result == SQLITE_ROW || result == SQLITE_DONE || fail(handle, fault);
    sqlite3_finalize(statement);
    return is_done;
}

/* It is one read transaction, which in a write-ahead log holds no writer up. */
bool backup_copy(sqlite3 *source, const struct path *draft, struct fault *fault)
{
    return backup_run(source, "VACUUM INTO ?", plain_path(draft->text).text, NULL, fault);
}

static bool count(sqlite3 *handle, const char *sql, int64_t *number, struct fault *fault)
{
    struct buffer text = {0};
    bool is_counted = backup_run(handle, sql, NULL, &text, fault);
    *number = strtoll(buffer_string(&text), NULL, 10);
    buffer_release(&text);
    return is_counted;
}

bool backup_check(sqlite3 *handle, struct backup_facts *facts, struct fault *fault)
{
    struct buffer verdict = {0};
    bool is_sound = backup_run(handle, "PRAGMA integrity_check(1)", NULL, &verdict, fault) &&
                    (strcmp(buffer_string(&verdict), "ok") == 0 ||
                     fault_set(fault, "it is damaged: %s", buffer_string(&verdict)));
    buffer_release(&verdict);
    return is_sound && count(handle, "SELECT count(*) FROM accounts", &facts->accounts, fault) &&
           count(handle, "SELECT count(*) FROM runs", &facts->runs, fault) &&
           count(handle, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
                 &facts->bytes, fault);
}
