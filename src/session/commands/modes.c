#include "modes.h"

#include <string.h>
#include <strings.h>

#include "session/session.h"

static const char *id_at(const struct rules *rules, int place)
{
    return rules->modes[(rules->default_mode + place) % rules->mode_count].id;
}

static void add(struct phrase *list, const char *word)
{
    size_t length = strlen(list->text);
    if (length > 0) {
        text_copy(list->text + length, sizeof list->text - length, ", ");
        length = strlen(list->text);
    }
    text_copy(list->text + length, sizeof list->text - length, word);
}

struct phrase modes_list(const struct session *session, const char *typed)
{
    const struct rules *rules = &session->hall->content->rules;
    struct phrase list = {""};
    struct phrase start;
    text_fold(start.text, sizeof start.text, typed);
    for (int i = 0; i < rules->mode_count; i++) {
        const char *id = id_at(rules, i);
        struct phrase name;
        text_fold(name.text, sizeof name.text,
                  catalog_say_in(session->words, "mode", id, NULL).text);
        if (strncmp(name.text, start.text, strlen(start.text)) == 0) {
            add(&list, name.text);
        } else if (strncasecmp(id, typed, strlen(typed)) == 0) {
            add(&list, id);
        }
    }
    return list;
}

struct phrase modes_list_ids(const struct session *session)
{
    const struct rules *rules = &session->hall->content->rules;
    struct phrase list = {""};
    for (int i = 0; i < rules->mode_count; i++) {
        add(&list, id_at(rules, i));
    }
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
