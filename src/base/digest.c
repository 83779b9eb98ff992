#include "roguehold/base/digest.h"

#include <sodium.h>
#include <string.h>

struct digest digest_of(const char *text)
{
    struct digest digest;
    unsigned char bytes[sizeof digest.text / 2];
    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)text, strlen(text), NULL, 0);
    sodium_bin2hex(digest.text, sizeof digest.text, bytes, sizeof bytes);
    return digest;
}
