/* Reading the config again, and changing the one in force in place. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "roguehold/base/memory.h"
#include "roguehold/data/config.h"
#include "settings.h"

static const size_t field_sizes[] = {[SETTING_TEXT] = sizeof(char *),
                                     [SETTING_NUMBER] = sizeof(int),
                                     [SETTING_SWITCH] = sizeof(bool)};

static void *field_of(const struct config *config, const struct setting *setting)
{
    return (char *)config + setting->offset;
}

static bool is_same(const struct config *a, const struct config *b, const struct setting *setting)
{
    if (setting->type == SETTING_TEXT) {
        return strcmp(*(char **)field_of(a, setting), *(char **)field_of(b, setting)) == 0;
    }
    return memcmp(field_of(a, setting), field_of(b, setting), field_sizes[setting->type]) == 0;
}

static void copy_value(struct config *to, const struct config *from, const struct setting *setting)
{
    if (setting->type == SETTING_TEXT) {
        char **text = field_of(to, setting);
        free(*text);
        *text = memory_copy_string(*(char **)field_of(from, setting));
    } else {
        memcpy(field_of(to, setting), field_of(from, setting), field_sizes[setting->type]);
    }
}

void config_list_add(struct buffer *list, const char *name)
{
    buffer_add_format(list, "%s%s", list->length > 0 ? ", " : "", name);
}

bool config_read_again(const struct config *current, struct config *fresh, struct fault *fault)
{
    config_start(fresh);
    struct stat status;
    if (stat(current->path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return fault_set(fault, "%s: is not a plain file, and cannot be read again", current->path);
    }
    if (!config_read(fresh, current->path, fault)) {
        return false;
    }
    const char *overrides = buffer_string(&current->overrides);
    for (size_t at = 0; at < current->overrides.length; at += strlen(overrides + at) + 1) {
        if (!config_override(fresh, overrides + at, fault)) {
            return false;
        }
    }
    if (fresh->content_dir[0] == '\0' && !current->names_content_dir) {
        free(fresh->content_dir);
        fresh->content_dir = memory_copy_string(current->content_dir);
    }
    return config_check(fresh, fault);
}

void config_compare(const struct config *current, struct config *fresh, struct buffer *changed,
                    struct buffer *needs_restart)
{
    for (const struct setting *setting = settings; setting->name != NULL; setting++) {
        if (is_same(current, fresh, setting)) {
            continue;
        }
        config_list_add(setting->needs_restart ? needs_restart : changed, setting->name);
        if (setting->needs_restart) {
            copy_value(fresh, current, setting);
        }
    }
}

/* The field's address, and then the text. */
static void make_key(struct buffer *key, char **field, const char *text)
{
    buffer_clear(key);
    buffer_add(key, &field, sizeof field);
    buffer_add_string(key, text);
}

/* Somebody may still point to the old text, so it is kept: once, however often it comes back. */
static void adopt_text(struct config *current, char **field, const char *text)
{
    struct buffer key = {0};
    make_key(&key, field, *field);
    map_put(&current->former_texts, key.bytes, key.length, *field);
    make_key(&key, field, text);
    char *known = map_remove(&current->former_texts, key.bytes, key.length);
    *field = known != NULL ? known : memory_copy_string(text);
    buffer_release(&key);
}

void config_adopt(struct config *current, struct config *fresh)
{
    for (const struct setting *setting = settings; setting->name != NULL; setting++) {
        if (is_same(current, fresh, setting)) {
            continue;
        }
        if (setting->type == SETTING_TEXT) {
            adopt_text(current, field_of(current, setting), *(char **)field_of(fresh, setting));
        } else {
            copy_value(current, fresh, setting);
        }
    }
    struct map origins = current->origins;
    current->origins = fresh->origins;
    fresh->origins = origins;
}
