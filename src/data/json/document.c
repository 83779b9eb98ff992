#include "roguehold/data/json/document.h"

#include <dirent.h>
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    MOST_TEXT_MIB = 16,
    CHUNK_BYTES = 4096
};

struct path path_join(const char *directory, const char *name)
{
    struct path path;
    size_t length = strlen(directory);
    bool needs_slash = length > 0 && directory[length - 1] != '/';
    snprintf(path.text, sizeof path.text, "%s%s%s", directory, needs_slash ? "/" : "", name);
    return path;
}

/* Respells the last name of a path, if its directory has that name only in other letter case. */
static void respell(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash == NULL || slash == path || access(path, F_OK) == 0) {
        return;
    }
    *slash = '\0';
    respell(path);
    DIR *directory = opendir(path);
    *slash = '/';
    if (directory == NULL) {
        return;
    }
    const struct dirent *entry;
    while (access(path, F_OK) != 0 && (entry = readdir(directory)) != NULL) {
        if (strcasecmp(entry->d_name, slash + 1) == 0) {
            memcpy(slash + 1, entry->d_name, strlen(entry->d_name));
        }
    }
    closedir(directory);
}

struct path document_find(const char *path)
{
    struct path found = path_join("", path);
    size_t length = strlen(found.text);
    if (length > 1 && found.text[length - 1] == '/') {
        found.text[length - 1] = '\0';
    }
    respell(found.text);
    return found;
}

/* Our files begin with an ASCII character, so a zero in the first two bytes gives UTF-16 away. */
static const char *encoding_of(const uint8_t *bytes, size_t length)
{
    if (length >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if (length >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || bytes[0] == 0)) {
        return "UTF-16BE";
    }
    return "UTF-8";
}

/* On a fault, `utf8` holds what came before it. Converting from UTF-8 itself validates it. */
static bool convert(const char *encoding, const uint8_t *bytes, size_t length, struct buffer *utf8)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *in = (char *)bytes; /* iconv() does not write through it */
    bool sound = true;
    while (length > 0 && sound) {
        char chunk[CHUNK_BYTES];
        char *out = chunk;
        size_t room = sizeof chunk;
        sound = iconv(converter, &in, &length, &out, &room) != (size_t)-1 || errno == E2BIG;
        buffer_add(utf8, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    return sound;
}

/* Copies up to the first NUL, turning CRLF and a lone CR into LF. Returns the last line's number.
 */
static int add_lines(struct buffer *text, const char *cursor)
{
    int line = 1;
    for (;; line++) {
        size_t length = strcspn(cursor, "\r\n");
        buffer_add(text, cursor, length);
        cursor += length;
        if (*cursor == '\0') {
            return line;
        }
        buffer_add_byte(text, '\n');
        cursor += cursor[0] == '\r' && cursor[1] == '\n' ? 2 : 1;
    }
}

bool document_decode(const char *name, const uint8_t *bytes, size_t length, struct buffer *text,
                     struct fault *fault)
{
    static const char bom[] = "\xef\xbb\xbf";
    const char *encoding = encoding_of(bytes, length);
    struct buffer utf8 = {0};
    bool sound = convert(encoding, bytes, length, &utf8);

    const char *start = buffer_string(&utf8);
    sound = sound && strlen(start) == utf8.length;
    while (strncmp(start, bom, strlen(bom)) == 0) {
        start += strlen(bom);
    }
    int line = add_lines(text, start);
    buffer_release(&utf8);
    bool is_narrow = strcmp(encoding, "UTF-8") == 0;
    return sound || fault_set(fault, "%s:%d: this is not %s text; save it as UTF-8%s", name, line,
                              encoding, is_narrow ? ", not as ANSI or Windows-1251" : "");
}

bool document_read_bytes(const char *path, int most_mib, struct buffer *bytes, struct fault *fault)
{
    FILE *file = fopen(document_find(path).text, "rbe");
    if (file == NULL) {
        return fault_set(fault, "%s: cannot read: %s", path, strerror(errno));
    }
    size_t most = (size_t)most_mib << 20;
    uint8_t chunk[CHUNK_BYTES];
    size_t count;
    while (bytes->length <= most && (count = fread(chunk, 1, sizeof chunk, file)) > 0) {
        buffer_add(bytes, chunk, count);
    }
    bool sound = !ferror(file) || fault_set(fault, "%s: cannot read: %s", path, strerror(errno));
    fclose(file);
    if (bytes->length > most) {
        return fault_set(fault, "%s: larger than the limit of %d MiB", path, most_mib);
    }
    return sound;
}

bool document_read(const char *path, struct buffer *text, struct fault *fault)
{
    struct buffer bytes = {0};
    bool sound = document_read_bytes(path, MOST_TEXT_MIB, &bytes, fault) &&
                 document_decode(path, bytes.bytes, bytes.length, text, fault);
    buffer_release(&bytes);
    return sound;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Windows hides extensions, and its Notepad adds this one. Such a file would be passed over. */
static bool check_name(const char *directory, const char *name, struct fault *fault)
{
    const char *extensions = strcasestr(name, ".json.");
    return extensions == NULL || strcasecmp(extensions, ".json.txt") != 0 ||
           fault_set(fault, "%s: take .txt off the end of the name",
                     path_join(directory, name).text);
}

bool document_each(const char *directory, document_visit *visit, void *context, struct fault *fault)
{
    struct dirent **entries;
    const struct path found = document_find(directory);
    int count = scandir(found.text, &entries, is_visible, alphasort);
    if (count < 0) {
        return fault_set(fault, "%s: cannot read: %s", directory, strerror(errno));
    }
    bool sound = true;
    for (int i = 0; i < count; i++) {
        sound = sound && check_name(found.text, entries[i]->d_name, fault) &&
                visit(context, found.text, entries[i]->d_name, fault);
        free(entries[i]);
    }
    free(entries);
    return sound;
}

bool document_is_json(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL && strcasecmp(dot, ".json") == 0;
}
