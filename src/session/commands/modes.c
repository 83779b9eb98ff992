#include "modes.h"

#include <string.h>
#include <strings.h>

#include "session/session.h"

struct phrase modes_list(const struct session *session, const char *typed)
{
    const struct rules *rules = &session->hall->content->rules;
    struct buffer ids = {0};
    for (int i = 0; i < rules->mode_count; i++) {
        const char *id = rules->modes[(rules->default_mode + i) % rules->mode_count].id;
        if (strncasecmp(id, typed, strlen(typed)) == 0) {
            buffer_add_format(&ids, "%s%s", ids.length > 0 ? ", " : "", id);
        }
    }
    struct phrase list;
    text_copy(list.text, sizeof list.text, buffer_string(&ids));
    buffer_release(&ids);
    return list;
}

const struct mode *modes_find(const struct session *session, const char *typed)
{
    const struct rules *rules = &session->hall->content->rules;
    for (const struct mode *mode = rules->modes; mode < rules->modes + rules->mode_count; mode++) {
        if (strcasecmp(typed, mode->id) == 0 ||
            text_is_alike(typed, catalog_say_in(session->words, "mode", mode->id, NULL).text)) {
            return mode;
        }
    }
    return typed[0] == '\0' ? &rules->modes[rules->default_mode] : NULL;
}
