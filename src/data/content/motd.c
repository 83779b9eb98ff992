#include "roguehold/data/content/motd.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/json/document.h"

static const char stem[] = "motd.";
static const char extension[] = ".txt";

struct search {
    struct motd *motd;
    const struct languages *languages;
};

bool motd_is_file(const char *name)
{
    const char *dot = strrchr(name, '.');
    return strncasecmp(name, stem, strlen(stem)) == 0 && strcasecmp(dot, extension) == 0;
}

static bool take_lines(const char *path, char *rest, struct buffer *message, struct fault *fault)
{
    int count = 0;
    for (int number = 1; rest != NULL; number++) {
        char *line = text_trim(strsep(&rest, "\n"));
        if (line[0] == '\0' || line[0] == '#') {
            continue;
        }
        if (text_length(line) > MOTD_LINE_CHARACTERS) {
            return fault_set(fault, "%s:%d: a line may have %d characters, and this has %d", path,
                             number, MOTD_LINE_CHARACTERS, text_length(line));
        }
        if (++count > MOTD_LINES_MOST) {
            return fault_set(fault, "%s:%d: the message may have %d lines", path, number,
                             MOTD_LINES_MOST);
        }
        char clean[4 * MOTD_LINE_CHARACTERS + 1];
        text_clean(clean, sizeof clean, line);
        buffer_add_format(message, "%s\n", clean);
    }
    return true;
}

static bool read_message(const char *path, char **slot, struct fault *fault)
{
    struct buffer text = {0};
    struct buffer message = {0};
    bool sound =
        document_read(path, &text, fault) && take_lines(path, (char *)text.bytes, &message, fault);
    if (sound && message.length > 0) {
        sound = *slot == NULL ||
                fault_set(fault, "%s: another file has the message for this language", path);
        free(*slot);
        *slot = memory_copy_string(buffer_string(&message));
    }
    buffer_release(&text);
    buffer_release(&message);
    return sound;
}

static bool take_file(void *context, const char *directory, const char *name, struct fault *fault)
{
    const struct search *search = context;
    if (!motd_is_file(name)) {
        return true;
    }
    struct path path = path_join(directory, name);
    const char *code = name + strlen(stem);
    /* Windows hides extensions, and so people save motd.txt.txt. */
    if (strncasecmp(code - 1, extension, strlen(extension)) == 0) {
        return read_message(path.text, &search->motd->fallback, fault);
    }
    const struct catalog *words = languages_find(search->languages, code);
    if (words == NULL) {
        return fault_set(fault, "%s: there is no language \"%.*s\" in lang/", path.text,
                         (int)strcspn(code, "."), code);
    }
    return read_message(path.text, &search->motd->by_language[words - search->languages->catalogs],
                        fault);
}

bool motd_load(struct motd *motd, const char *directory, const struct languages *languages,
               struct fault *fault)
{
    return document_each(directory, take_file, &(struct search){motd, languages}, fault);
}

const char *motd_text(const struct motd *motd, const struct languages *languages, const char *code,
                      const struct catalog *usual)
{
    const struct catalog *words = languages_find(languages, code);
    const char *text = words != NULL ? motd->by_language[words - languages->catalogs] : NULL;
    text = text != NULL ? text : motd->fallback;
    text = text != NULL ? text : motd->by_language[usual - languages->catalogs];
    return text != NULL ? text : "";
}

void motd_release(struct motd *motd)
{
    for (int i = 0; i < LANGUAGES_MOST; i++) {
        free(motd->by_language[i]);
    }
    free(motd->fallback);
    *motd = (struct motd){0};
}
