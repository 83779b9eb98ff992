#include "offline.h"

#include <stdio.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/config.h"

static enum status refuse_mode(const struct rules *rules, const char *id)
{
    struct buffer known = {0};
    for (int i = 0; i < rules->mode_count; i++) {
        buffer_add_format(&known, "%s%s", i > 0 ? ", " : "", rules->modes[i].id);
    }
    options_fail(STATUS_USAGE, "--mode: unknown mode '%s'; expected one of: %s", id,
                 buffer_string(&known));
    buffer_release(&known);
    return STATUS_USAGE;
}

bool offline_open(const struct usage *usage, int argc, char **argv, struct offline *offline,
                  enum status *status)
{
    struct config config;
    if (!options_read(usage, argc, argv, &config, status)) {
        return false;
    }
    struct fault fault;
    offline->content = content_load(config.content_dir, &fault);
    offline->looks = offline->content != NULL ? looks_load(&config, &fault) : NULL;
    config_release(&config);
    if (offline->looks == NULL) {
        offline_close(offline);
        *status = options_fail(STATUS_FAILED, "%s", fault.text);
        return false;
    }
    const struct rules *rules = &offline->content->rules;
    offline->mode =
        offline->mode_id != NULL ? rules_find_mode(rules, offline->mode_id) : rules->default_mode;
    if (offline->mode == RULES_NONE) {
        *status = refuse_mode(rules, offline->mode_id);
        offline_close(offline);
        return false;
    }
    return true;
}

void offline_close(struct offline *offline)
{
    looks_free(offline->looks);
    content_free(offline->content);
}

void offline_print_json(json_t *json)
{
    json_dumpf(memory_require(json), stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(json);
}
