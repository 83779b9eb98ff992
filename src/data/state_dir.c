#include "roguehold/data/state_dir.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "roguehold/base/log.h"
#include "roguehold/data/json/document.h"

static const char *const own_files[] = {"roguehold.*", (STATE_HOST_KEY "*"), "[0-9]*.sql",
                                        "lost+found", "backups"};

static bool make_directories(const char *path, struct fault *fault)
{
    struct path part = path_join("", path);
    for (char *end = part.text + 1;; end++) {
        char ending = *end;
        if (ending != '/' && ending != '\0') {
            continue;
        }
        *end = '\0';
        if (mkdir(part.text, S_IRWXU) != 0 && errno != EEXIST) {
            return fault_set(fault, "%s: cannot create the state directory: %s", path,
                             strerror(errno));
        }
        *end = ending;
        if (ending == '\0') {
            return true;
        }
    }
}

static bool is_own_file(void *context, const char *directory, const char *name, struct fault *fault)
{
    (void)context;
    (void)directory;
    for (int i = 0; i < COUNT_OF(own_files); i++) {
        if (fnmatch(own_files[i], name, 0) == 0) {
            return true;
        }
    }
    return fault_set(fault, "it also holds %s", log_quote(name).text);
}

/* The server creates them private, but a backup that was copied back need not be. */
static void close_files(const char *directory)
{
    static const char *const names[] = {STATE_DATABASE, STATE_DATABASE "-wal",
                                        STATE_DATABASE "-shm", STATE_HOST_KEY};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct path path = path_join(directory, names[i]);
        struct stat status;
        if (lstat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
            (status.st_mode & (S_IRWXG | S_IRWXO)) != 0 &&
            fchmodat(AT_FDCWD, path.text, status.st_mode & S_IRWXU, AT_SYMLINK_NOFOLLOW) != 0) {
            log_warn("cannot make it private path=%s cause=%s", path.text, strerror(errno));
        }
    }
}

/* Closing a directory that has other uses, such as /tmp or a home, would break those. */
static void make_private(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || (status.st_mode & (S_IRWXG | S_IRWXO)) == 0) {
        return;
    }
    struct fault cause = {"it is a shared directory"};
    if ((status.st_mode & S_ISVTX) == 0 && document_each(path, is_own_file, NULL, &cause)) {
        if (chmod(path, S_IRWXU) == 0) {
            return;
        }
        fault_set(&cause, "%s", strerror(errno));
    }
    log_warn("other users can list the state directory, though not read the server's files "
             "path=%s cause=%s",
             path, cause.text);
}

/* -1, with errno set, if it cannot. */
static int open_lock(const char *directory, const char *name)
{
    return open(path_join(directory, name).text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

/* The lock is only ever tried by the holder of the turn, so one that is taken is a server's. */
bool state_dir_borrow(const char *path, struct state_loan *loan, struct fault *fault)
{
    *loan = (struct state_loan){.turn = -1, .lock = -1};
    if (!make_directories(path, fault)) {
        return false;
    }
    loan->lock = open_lock(path, STATE_LOCK);
    loan->turn = loan->lock >= 0 ? open_lock(path, STATE_TURN) : -1;
    if (loan->turn < 0 || access(path, W_OK) != 0) {
        fault_set(fault, "%s: cannot write in the state directory: %s", path, strerror(errno));
    } else if (flock(loan->turn, LOCK_EX) != 0 || flock(loan->lock, LOCK_EX | LOCK_NB) != 0) {
        loan->is_in_use = errno == EWOULDBLOCK;
        fault_set(fault, "%s: cannot lock the state directory: %s", path,
                  loan->is_in_use ? "it is in use by another server" : strerror(errno));
    } else {
        return true;
    }
    state_dir_give_back(loan);
    return false;
}

void state_dir_give_back(struct state_loan *loan)
{
    if (loan->lock >= 0) {
        close(loan->lock);
    }
    if (loan->turn >= 0) {
        close(loan->turn);
    }
    loan->lock = loan->turn = -1;
}

int state_dir_claim(const char *path, struct fault *fault)
{
    struct state_loan loan;
    if (!state_dir_borrow(path, &loan, fault)) {
        return -1;
    }
    close(loan.turn);
    close_files(path);
    make_private(path);
    return loan.lock;
}
