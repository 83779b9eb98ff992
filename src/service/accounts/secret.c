#include "roguehold/service/accounts/secret.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

#include "roguehold/base/text.h"

enum {
    CODE_GROUP = 5 /* four symbols and a dash */
};

_Static_assert(ACCOUNT_HASH_BYTES == crypto_pwhash_STRBYTES, "an account has room for a hash");

/* Crockford's base 32, which leaves out the letters that are misread. */
static const char code_symbols[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

struct resume_code secret_new_code(void)
{
    struct resume_code code = {""};
    for (size_t i = 0; i + 1 < sizeof code.text; i++) {
        code.text[i] = code_symbols[randombytes_uniform(sizeof code_symbols - 1)];
        if ((i + 1) % CODE_GROUP == 0) {
            code.text[i] = '-';
        }
    }
    return code;
}

struct digest secret_hash_code(const char *typed)
{
    char plain[SECRET_BYTES];
    size_t length = 0;
    for (; *typed != '\0' && length + 1 < sizeof plain; typed++) {
        int symbol = toupper((unsigned char)*typed);
        if (symbol != ' ' && symbol != '-') {
            plain[length++] = (char)(symbol == 'O'                    ? '0'
                                     : symbol == 'I' || symbol == 'L' ? '1'
                                                                      : symbol);
        }
    }
    plain[length] = '\0';
    struct digest digest = digest_of(plain);
    sodium_memzero(plain, sizeof plain);
    return digest;
}

/* Keyboards spell an accented letter in two ways, so a password is hashed in its composed form. */

bool secret_hash_password(char hash[ACCOUNT_HASH_BYTES], const char *password, int passes,
                          int memory_kb)
{
    char composed[SECRET_BYTES];
    text_compose(composed, sizeof composed, password);
    int result = crypto_pwhash_str_alg(hash, composed, strlen(composed), (unsigned long long)passes,
                                       (size_t)memory_kb * 1024, crypto_pwhash_ALG_ARGON2ID13);
    sodium_memzero(composed, sizeof composed);
    return result == 0;
}

bool secret_check_password(const char *hash, const char *password)
{
    char composed[SECRET_BYTES];
    text_compose(composed, sizeof composed, password);
    int result = crypto_pwhash_str_verify(hash, composed, strlen(composed));
    sodium_memzero(composed, sizeof composed);
    return result == 0;
}
