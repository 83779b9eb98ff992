/* Replaces a map file so that a crash at any moment leaves either the old one or the new. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "roguehold/data/content/city_file.h"
#include "roguehold/data/json/document.h"

/* Neither suffix is ".json", so neither file is taken for a city. */
static struct path path_of(const char *directory, const struct city *city, const char *suffix)
{
    char name[sizeof city->file + sizeof ".new"];
    snprintf(name, sizeof name, "%s%s", city->file, suffix);
    return path_join(directory, name);
}

/* The new file is as readable as `model`, whatever the server's umask. */
static bool write_whole(const char *path, const char *model, const struct buffer *text)
{
    FILE *file = fopen(path, "we");
    if (file == NULL) {
        return false;
    }
    struct stat old;
    bool written =
        (stat(model, &old) != 0 || fchmod(fileno(file), old.st_mode & ACCESSPERMS) == 0) &&
        fwrite(text->bytes, 1, text->length, file) == text->length && fflush(file) == 0 &&
        fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

static bool keep_old(const char *path, const char *old)
{
    return (unlink(old) == 0 || errno == ENOENT) && (link(path, old) == 0 || errno == ENOENT);
}

static bool sync_directory(const char *directory)
{
    int descriptor = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    bool synced = fsync(descriptor) == 0;
    return close(descriptor) == 0 && synced;
}

bool city_file_save(const char *directory, const struct city *city, struct fault *fault)
{
    struct path path = path_of(directory, city, "");
    struct path fresh = path_of(directory, city, ".new");
    struct buffer text = {0};
    city_file_print(city, &text);
    bool saved = write_whole(fresh.text, path.text, &text) &&
                 keep_old(path.text, path_of(directory, city, ".old").text) &&
                 rename(fresh.text, path.text) == 0 && sync_directory(directory);
    if (!saved) {
        fault_set(fault, "%s: cannot write: %s", path.text, strerror(errno));
        unlink(fresh.text);
    }
    buffer_release(&text);
    return saved;
}
