#include "admin_offline.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "roguehold/data/json/document.h"
#include "roguehold/data/migrate.h"
#include "roguehold/data/state_dir.h"

enum {
    PATIENCE_MS = 10 * 1000
};

struct stat admin_offline_owner(const struct config *config)
{
    struct stat status;
    if (stat(path_join(config->state_dir, STATE_DATABASE).text, &status) == 0 ||
        stat(config->state_dir, &status) == 0) {
        return status;
    }
    return (struct stat){.st_uid = geteuid(), .st_gid = getegid()};
}

/* Root takes on the identity of the database's owner, so that SQLite's files are that user's. */
static bool become_owner(const struct config *config, struct fault *fault)
{
    struct stat owner = admin_offline_owner(config);
    if (geteuid() != 0 || (setegid(owner.st_gid) == 0 && seteuid(owner.st_uid) == 0)) {
        return true;
    }
    return fault_set(fault, "cannot act as the database's owner: %s", strerror(errno));
}

static void become_caller(void)
{
    if (seteuid(getuid()) != 0 || setegid(getgid()) != 0) {
        abort();
    }
}

static void run_locked(struct admin_call *call, const char *path)
{
    struct fault fault;
    struct database *database = migrate_open(path, PATIENCE_MS, &fault);
    if (database == NULL) {
        admin_fail_with(call, &fault);
        return;
    }
    admin_run(call, database);
    database_close(database);
}

static bool run_as_owner(struct admin_call *call, const char *path)
{
    struct fault fault;
    struct state_loan loan;
    if (!state_dir_borrow(call->config->state_dir, &loan, &fault)) {
        admin_fail_with(call, &fault);
        return !loan.is_in_use;
    }
    if ((call->command->steps->traits & ADMIN_NEEDS_SERVER) != 0) {
        admin_fail(call, "admin.needs_server",
                   ARGS(ARG_TEXT("command", call->entry.command),
                        ARG_TEXT("directory", call->config->state_dir)));
    } else {
        run_locked(call, path);
    }
    state_dir_give_back(&loan);
    return true;
}

bool admin_offline_run(struct admin_call *call)
{
    unsigned traits = call->command->steps->traits;
    struct path path = path_join(call->config->state_dir, STATE_DATABASE);
    call->status = ADMIN_DONE;
    call->complaint.text[0] = '\0';
    if ((traits & ADMIN_CREATES) == 0 && access(path.text, F_OK) != 0) {
        admin_fail(call, traits & ADMIN_NEEDS_SERVER ? "admin.needs_server" : "admin.no_database",
                   ARGS(ARG_TEXT("command", call->entry.command),
                        ARG_TEXT("directory", call->config->state_dir)));
        return true;
    }
    struct fault fault;
    if (!become_owner(call->config, &fault)) {
        admin_fail_with(call, &fault);
        return true;
    }
    mode_t mask = umask(S_IRWXG | S_IRWXO);
    bool has_run = run_as_owner(call, path.text);
    umask(mask);
    become_caller();
    return has_run;
}
