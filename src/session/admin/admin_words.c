#include "admin_words.h"

#include <limits.h>
#include <string.h>

#include "moderation.h"
#include "roguehold/service/accounts/operators.h"
#include "session/session.h"

static bool has_keyword(const struct catalog *words, const char *id, const char *typed)
{
    struct phrase list = catalog_say_in(words, "admin.word", id, NULL);
    for (char *rest = list.text; rest[0] != '\0';) {
        if (text_is_alike(commands_take_word(&rest), typed)) {
            return true;
        }
    }
    return false;
}

bool admin_take_keyword(struct admin_call *call, const char *id)
{
    struct phrase copy;
    text_copy(copy.text, sizeof copy.text, call->arguments);
    char *rest = copy.text;
    const char *typed = commands_take_word(&rest);
    for (const struct catalog *words = call->words; words != NULL; words = words->fallback) {
        if (has_keyword(words, id, typed)) {
            commands_take_word(&call->arguments);
            return true;
        }
    }
    return false;
}

bool admin_take_text(struct admin_call *call, char *text, size_t size)
{
    bool fits = text_copy(text, size, call->arguments);
    if (!fits) {
        admin_fail(call, "admin.too_long", ARGS(ARG_NUMBER("count", text_length(text))));
    }
    call->arguments += strlen(call->arguments);
    return fits;
}

bool admin_take_number(struct admin_call *call, int64_t *number)
{
    const char *word = commands_take_word(&call->arguments);
    int value = 0;
    bool is_number = commands_read_number(word + (word[0] == '#'), 1, INT_MAX, &value);
    *number = value;
    return is_number;
}

bool admin_read_new_name(struct admin_call *call, const char *typed, struct name *name)
{
    int shortest = call->config->accounts.name_shortest;
    int longest = call->config->accounts.name_longest;
    enum name_flaw flaw = name_read(name, typed, shortest, longest);
    if (flaw != NAME_FINE) {
        admin_fail(call, forms_flaw_message(flaw),
                   ARGS(ARG_NUMBER("shortest", shortest), ARG_NUMBER("longest", longest)));
    }
    return flaw == NAME_FINE;
}

bool admin_check_unlisted(struct admin_call *call, const char *name)
{
    bool is_listed = operators_list_has(call->config->accounts.operators, name);
    if (is_listed) {
        admin_fail(call, "admin.listed", ARGS(ARG_TEXT("name", name)));
    }
    return !is_listed;
}

void admin_notify(struct admin_call *call, int64_t account, const char *key, const struct arg *args)
{
    struct session *session = moderation_session_of(call->hall, account);
    if (session != NULL) {
        session_say(session, TONE_NOTICE, key, args);
        frame_send(session);
    }
}
