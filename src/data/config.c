#include "roguehold/data/config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "settings.h"

static bool store_number(const struct setting *setting, const char *value, int *field,
                         struct fault *fault)
{
    char *end;
    errno = 0;
    long number = strtol(value, &end, 10);
    if (end == value || *end != '\0' || errno != 0 || number < setting->lowest ||
        number > setting->highest) {
        return fault_set(fault, "%s: expected a whole number from %d to %d, found %s",
                         setting->name, setting->lowest, setting->highest, log_quote(value).text);
    }
    *field = (int)number;
    return true;
}

static bool store_switch(const struct setting *setting, const char *value, bool *field,
                         struct fault *fault)
{
    static const char *const spellings[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (strcasecmp(value, spellings[i]) == 0) {
            *field = i % 2 == 1;
            return true;
        }
    }
    return fault_set(fault, "%s: expected yes or no, found %s", setting->name,
                     log_quote(value).text);
}

static bool store_text(const struct setting *setting, const char *value, char **field,
                       struct fault *fault)
{
    if (value[0] == '\0' && setting->lowest > 0) {
        return fault_set(fault, "%s: may not be empty", setting->name);
    }
    free(*field);
    *field = memory_copy_string(value);
    return true;
}

static bool store(struct config *config, const struct setting *setting, const char *value,
                  struct fault *fault)
{
    void *field = (char *)config + setting->offset;
    switch (setting->type) {
    case SETTING_NUMBER:
        return store_number(setting, value, field, fault);
    case SETTING_SWITCH:
        return store_switch(setting, value, field, fault);
    default:
        return store_text(setting, value, field, fault);
    }
}

static const char *nearest_setting(const char *name)
{
    struct text_guess guess = {.word = name};
    const char *dot = strrchr(name, '.');
    const char *misplaced = NULL; /* the right key, in the wrong section */
    for (const struct setting *setting = settings; setting->name != NULL; setting++) {
        if (strcasecmp(strchr(setting->name, '.') + 1, dot != NULL ? dot + 1 : name) == 0) {
            misplaced = setting->name;
        }
        text_guess_offer(&guess, setting->name);
    }
    return misplaced != NULL && !text_guess_is_close(&guess) ? misplaced : guess.best;
}

static const struct setting *find_setting(const char *name, struct fault *fault)
{
    for (const struct setting *setting = settings; setting->name != NULL; setting++) {
        if (strcasecmp(setting->name, name) == 0) {
            return setting;
        }
    }
    fault_set(fault, "unknown setting %s; the nearest is %s", log_quote(name).text,
              nearest_setting(name));
    return NULL;
}

bool config_assign(struct config *config, const char *name, const char *value, const char *origin,
                   struct fault *fault)
{
    const struct setting *setting = find_setting(name, fault);
    if (setting == NULL || !store(config, setting, value, fault)) {
        return fault_prefix(fault, "%s", origin);
    }
    config->names_content_dir = config->content_dir[0] != '\0';
    free(map_put(&config->origins, setting->name, strlen(setting->name),
                 memory_copy_string(origin)));
    return true;
}

void config_start(struct config *config)
{
    *config = (struct config){0};
    struct fault unused;
    for (const struct setting *setting = settings; setting->name != NULL; setting++) {
        store(config, setting, setting->initial, &unused);
    }
}

const char *config_origin(const struct config *config, const char *setting)
{
    const char *origin = map_get(&config->origins, setting, strlen(setting));
    return origin != NULL ? origin : "defaults";
}

bool config_check(const struct config *config, struct fault *fault)
{
    if (config->accounts.name_shortest > config->accounts.name_longest) {
        return fault_set(fault, "%s: accounts.name_shortest: is more than accounts.name_longest",
                         config_origin(config, "accounts.name_shortest"));
    }
    if (config->storage.commit_ms >= config->storage.window_ms) {
        return fault_set(fault, "%s: storage.commit_ms: must be less than storage.window_ms (%d)",
                         config_origin(config, "storage.commit_ms"), config->storage.window_ms);
    }
    const char *url = config->mud.sounds_url;
    if (url[0] != '\0' && strncasecmp(url, "http://", 7) != 0 &&
        strncasecmp(url, "https://", 8) != 0) {
        return fault_set(fault, "%s: mud.sounds_url: must begin with http:// or https://",
                         config_origin(config, "mud.sounds_url"));
    }
    return true;
}

void config_release(struct config *config)
{
    for (const struct setting *setting = settings; setting->name != NULL; setting++) {
        if (setting->type == SETTING_TEXT) {
            free(*(char **)(void *)((char *)config + setting->offset));
        }
    }
    map_release(&config->origins, free);
    map_release(&config->former_texts, free);
    buffer_release(&config->overrides);
    free(config->path);
    *config = (struct config){0};
}
