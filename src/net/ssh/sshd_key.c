#include "sshd_key.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/log.h"
#include "roguehold/base/text.h"

/* libssh 0.12 deprecates ssh_pki_generate() for a call that 0.10 does not have. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

struct sshd_fingerprint sshd_key_fingerprint(ssh_key key)
{
    struct sshd_fingerprint fingerprint = {""};
    unsigned char *hash = NULL;
    size_t length = 0;
    if (key == NULL ||
        ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != 0) {
        return fingerprint;
    }
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    if (text != NULL) {
        text_copy(fingerprint.text, sizeof fingerprint.text, text);
    }
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    return fingerprint;
}

static bool write_all(int fd, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t count = write(fd, text, left);
        if (count < 0) {
            return false;
        }
        text += count;
        left -= (size_t)count;
    }
    return fsync(fd) == 0;
}

/* Makes a new name outlast a power cut. Some file systems cannot, which is no reason to stop. */
static void sync_directory(const char *directory)
{
    int fd = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

/* The file appears whole or not at all, with mode 0600. Unlike rename(), link() never replaces. */
static bool store(const char *path, const char *text, struct fault *fault)
{
    struct buffer draft = {0};
    buffer_add_format(&draft, "%s.XXXXXX", path);
    char *draft_path = (char *)draft.bytes;
    int fd = mkostemp(draft_path, O_CLOEXEC);
    bool stored = fd >= 0 && write_all(fd, text) && link(draft_path, path) == 0;
    if (!stored) {
        fault_set(fault, "%s: cannot create the SSH host key: %s", path, strerror(errno));
    }
    if (fd >= 0) {
        close(fd);
        unlink(draft_path);
        sync_directory(dirname(draft_path));
    }
    buffer_release(&draft);
    return stored;
}

static bool create(const char *path, struct fault *fault)
{
    ssh_key key = NULL;
    char *text = NULL;
    if (ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) != SSH_OK ||
        ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) != SSH_OK) {
        ssh_key_free(key);
        return fault_set(fault, "%s: libssh cannot make an ed25519 host key", path);
    }
    bool stored = store(path, text, fault);
    if (stored) {
        log_info("created host key fingerprint=%s", sshd_key_fingerprint(key).text);
    }
    explicit_bzero(text, strlen(text));
    ssh_string_free_char(text);
    ssh_key_free(key);
    return stored;
}

/* Without this, OpenSSL would ask for a passphrase on the server's terminal. */
static int give_no_passphrase(const char *prompt, char *answer, size_t size, int echo, int verify,
                              void *context)
{
    (void)prompt, (void)answer, (void)size, (void)echo, (void)verify, (void)context;
    return SSH_ERROR;
}

bool sshd_key_prepare(const char *path, struct fault *fault)
{
    if (access(path, R_OK) != 0) {
        return errno == ENOENT ? create(path, fault)
                               : fault_set(fault, "%s: cannot read the SSH host key: %s", path,
                                           strerror(errno));
    }
    ssh_key key = NULL;
    bool sound =
        ssh_pki_import_privkey_file(path, NULL, give_no_passphrase, NULL, &key) == SSH_OK &&
        ssh_key_type(key) == SSH_KEYTYPE_ED25519;
    ssh_key_free(key);
    return sound || fault_set(fault,
                              "%s: the SSH host key is damaged, or is not an ed25519 key without a "
                              "passphrase. Restore it from a backup, or remove it to have a new "
                              "one made; clients will then warn that the key has changed",
                              path);
}
