#include "canonical.h"

#include <sodium.h>
#include <string.h>

#include "roguehold/base/memory.h"

char *canonical_text(const json_t *json)
{
    return memory_require(json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS));
}

void canonical_hash(const char *text, char hash[CANONICAL_HASH_SIZE])
{
    unsigned char digest[(CANONICAL_HASH_SIZE - 1) / 2];
    crypto_generichash_blake2b(digest, sizeof digest, (const unsigned char *)text, strlen(text),
                               NULL, 0);
    sodium_bin2hex(hash, CANONICAL_HASH_SIZE, digest, sizeof digest);
}
