#include "roguehold/net/public_key.h"

#include <sodium.h>
#include <string.h>

#include "roguehold/base/text.h"
#include "sshd_key.h"

static const char fingerprint_prefix[] = "SHA256:";

static char *take_word(char **rest)
{
    *rest += strspn(*rest, " ");
    char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest != '\0') {
        *(*rest)++ = '\0';
    }
    return word;
}

static enum public_key_flaw read_fingerprint(const char *word, struct public_key *key)
{
    const char *digits = word + strlen(fingerprint_prefix);
    uint8_t hash[crypto_hash_sha256_BYTES];
    size_t length = 0;
    if (sodium_base642bin(hash, sizeof hash, digits, strlen(digits), NULL, &length, NULL,
                          sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0 ||
        length != sizeof hash) {
        return PUBLIC_KEY_DAMAGED;
    }
    text_copy(key->fingerprint, sizeof key->fingerprint, word);
    return PUBLIC_KEY_SOUND;
}

/*
 * A fingerprint is the hash of the key's bytes, so they must be the very ones that a client would
 * send: libssh reads a key that has another type's name inside, or more bytes after it.
 */
static bool is_canonical(ssh_key key, const char *base64)
{
    char *again = NULL;
    bool is_same =
        ssh_pki_export_pubkey_base64(key, &again) == SSH_OK && strcmp(again, base64) == 0;
    ssh_string_free_char(again);
    return is_same;
}

static enum public_key_flaw read_key(const char *type_name, const char *base64,
                                     struct public_key *key)
{
    enum ssh_keytypes_e type = ssh_key_type_from_name(type_name);
    if (type == SSH_KEYTYPE_UNKNOWN || strstr(type_name, "-cert-") != NULL) {
        return PUBLIC_KEY_UNKNOWN_TYPE;
    }
    ssh_key parsed = NULL;
    bool is_sound = base64[0] != '\0' &&
                    ssh_pki_import_pubkey_base64(base64, type, &parsed) == SSH_OK &&
                    is_canonical(parsed, base64);
    if (is_sound) {
        text_copy(key->fingerprint, sizeof key->fingerprint, sshd_key_fingerprint(parsed).text);
    }
    ssh_key_free(parsed);
    return is_sound ? PUBLIC_KEY_SOUND : PUBLIC_KEY_DAMAGED;
}

enum public_key_flaw public_key_read(const char *text, struct public_key *key)
{
    *key = (struct public_key){0};
    if (strstr(text, "PRIVATE KEY") != NULL || strstr(text, "PuTTY-User-Key-File") != NULL) {
        return PUBLIC_KEY_PRIVATE;
    }
    char line[PUBLIC_KEY_MOST_BYTES];
    text_clean(line, sizeof line, text);
    char *rest = line;
    const char *word = take_word(&rest);
    if (word[strspn(word, "0123456789")] == '\0') {
        word = take_word(&rest); /* ssh-keygen puts the number of bits first */
    }
    enum public_key_flaw flaw = strncmp(word, fingerprint_prefix, strlen(fingerprint_prefix)) == 0
                                    ? read_fingerprint(word, key)
                                    : read_key(word, take_word(&rest), key);
    text_copy(key->comment, sizeof key->comment, text_trim(rest));
    return flaw;
}
