#include "roguehold/data/content/fingerprint.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "roguehold/data/json/document.h"

enum {
    DEEPEST = 4, /* a link may lead in a circle */
    CHUNK_BYTES = 16 * 1024,
};

struct walk {
    crypto_generichash_state *hash;
    bool (*wanted)(const char *name);
    int depth;
};

static void add_path(struct walk *walk, const char *path);

static void add_file(crypto_generichash_state *hash, const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (file == NULL) {
        return;
    }
    uint8_t chunk[CHUNK_BYTES];
    size_t count;
    while ((count = fread(chunk, 1, sizeof chunk, file)) > 0) {
        crypto_generichash_update(hash, chunk, count);
    }
    fclose(file);
}

static bool add_entry(void *context, const char *directory, const char *name, struct fault *fault)
{
    (void)fault;
    const struct walk *walk = context;
    if (walk->wanted == NULL || walk->wanted(name)) {
        crypto_generichash_update(walk->hash, (const uint8_t *)name, strlen(name) + 1);
        add_path(&(struct walk){walk->hash, NULL, walk->depth + 1},
                 path_join(directory, name).text);
    }
    return true;
}

static void add_path(struct walk *walk, const char *path)
{
    struct stat status;
    struct fault ignored;
    if (stat(path, &status) != 0) {
        return;
    }
    if (S_ISREG(status.st_mode)) {
        add_file(walk->hash, path);
    } else if (S_ISDIR(status.st_mode) && walk->depth < DEEPEST) {
        document_each(path, add_entry, walk, &ignored);
    }
}

struct fingerprint fingerprint_of(const char *path, bool (*wanted)(const char *name))
{
    struct fingerprint fingerprint;
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, sizeof fingerprint.bytes);
    add_path(&(struct walk){&hash, wanted, 0}, document_find(path).text);
    crypto_generichash_final(&hash, fingerprint.bytes, sizeof fingerprint.bytes);
    return fingerprint;
}

bool fingerprint_equal(struct fingerprint a, struct fingerprint b)
{
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}
