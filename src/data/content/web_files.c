#include "roguehold/data/content/web_files.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/data/json/document.h"

enum {
    FILE_MOST_MIB = 8,
    MOST_DEPTH = 4,
    GZIP_WINDOW_BITS = 15 + 16,
    GZIP_MEMORY_LEVEL = 8,
};

static const char *const TYPES[][2] = {
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".woff2", "font/woff2"},
};

struct walk {
    struct web_files *files;
    size_t root_length;
    int depth;
    crypto_generichash_state hash;
};

static const char *type_of(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending != NULL && i < COUNT_OF(TYPES); i++) {
        if (strcasecmp(ending, TYPES[i][0]) == 0) {
            return TYPES[i][1];
        }
    }
    return NULL;
}

static void pack(struct web_file *file)
{
    uint8_t *packed = memory_new(file->plain.length + 1);
    z_stream stream = {.next_in = file->plain.bytes,
                       .avail_in = (uInt)file->plain.length,
                       .next_out = packed,
                       .avail_out = (uInt)file->plain.length};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW_BITS, GZIP_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) == Z_OK &&
        deflate(&stream, Z_FINISH) == Z_STREAM_END) {
        buffer_add(&file->gzipped, packed, stream.total_out);
    }
    deflateEnd(&stream);
    free(packed);
}

static bool load_file(struct walk *walk, const char *path, struct fault *fault)
{
    const char *name = path + walk->root_length + 1;
    struct web_file *file = memory_new(sizeof *file);
    file->type = type_of(name);
    map_put(&walk->files->by_name, name, strlen(name), file);
    if (!document_read_bytes(path, FILE_MOST_MIB, &file->plain, fault)) {
        return false;
    }
    pack(file);
    crypto_generichash_update(&walk->hash, (const uint8_t *)name, strlen(name) + 1);
    crypto_generichash_update(&walk->hash, (const uint8_t *)buffer_string(&file->plain),
                              file->plain.length + 1);
    return true;
}

static bool is_directory(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool load_entry(void *context, const char *directory, const char *name, struct fault *fault)
{
    struct walk *walk = context;
    struct path path = path_join(directory, name);
    if (!is_directory(path.text)) {
        return type_of(name) == NULL || load_file(walk, path.text, fault);
    }
    if (walk->depth == MOST_DEPTH) {
        return fault_set(fault, "%s: web files may lie %d directories deep", path.text, MOST_DEPTH);
    }
    walk->depth++;
    bool is_loaded = document_each(path.text, load_entry, walk, fault);
    walk->depth--;
    return is_loaded;
}

bool web_files_load(struct web_files *files, const char *etc_directory, struct fault *fault)
{
    *files = (struct web_files){0};
    struct path root = document_find(path_join(etc_directory, "web").text);
    struct walk walk = {.files = files, .root_length = strlen(root.text)};
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash_init(&walk.hash, NULL, 0, sizeof hash);
    if (is_directory(root.text) && !document_each(root.text, load_entry, &walk, fault)) {
        web_files_release(files);
        return false;
    }
    crypto_generichash_final(&walk.hash, hash, sizeof hash);
    sodium_bin2hex(files->version, sizeof files->version, hash, sizeof files->version / 2);
    return true;
}

const struct web_file *web_files_find(const struct web_files *files, const char *name)
{
    return map_get(&files->by_name, name, strlen(name));
}

static void free_file(void *value)
{
    struct web_file *file = value;
    buffer_release(&file->plain);
    buffer_release(&file->gzipped);
    free(file);
}

void web_files_release(struct web_files *files)
{
    map_release(&files->by_name, free_file);
}
