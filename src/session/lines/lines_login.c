/* The title in line mode, and the commands that lead in from it. */
#include "lines_commands.h"
#include "session/commands/commands.h"

void lines_login_greet(struct session *session)
{
    const struct languages *languages = &session->hall->looks->languages;
    struct prose *prose = lines_prose(session);
    prose_heading(
        prose,
        title_motto(session->words, "lines.title.motto", session->hall->config->server_name).text);
    prose_say(prose, TONE_PLAIN, "lines.title.online",
              ARGS(ARG_NUMBER("count", session->hall->realm->players.online)));
    prose_say(prose, TONE_PLAIN, "lines.title.ways", NULL);
    if (link_peer(session->link)->door == LINK_TELNET) {
        prose_say(prose, TONE_PLAIN, "lines.title.telnet", NULL);
    }
    struct prose_list others = {0};
    for (int i = 0; i < languages->count; i++) {
        const struct catalog *each = &languages->catalogs[i];
        if (!text_is_alike(each->code, session->words->code)) {
            prose_list_add(&others, catalog_say(session->words, "lines.title.language",
                                                ARGS(ARG_TEXT("name", each->name),
                                                     ARG_TEXT("code", each->code)))
                                        .text);
        }
    }
    prose_add(prose, TONE_PLAIN, others.joined.text);
}

bool lines_login_guest(struct session *session, char *arguments)
{
    (void)arguments;
    login_as_guest(session);
    return true;
}

/* A password may have spaces in it, so it is all that follows the name. */
static bool fill_form(struct session *session, enum account_purpose purpose, char *arguments)
{
    const char *first = purpose == ACCOUNT_RESUME ? arguments : commands_take_word(&arguments);
    forms_open(session, purpose);
    if (forms_is_open(session) && first[0] != '\0') {
        forms_fill(session, first, arguments);
    }
    return true;
}

bool lines_login_connect(struct session *session, char *arguments)
{
    return fill_form(session, ACCOUNT_LOG_IN, arguments);
}

bool lines_login_resume(struct session *session, char *arguments)
{
    return fill_form(session, ACCOUNT_RESUME, arguments);
}

/* For a guest who is playing, it is the same as /register. */
bool lines_login_create(struct session *session, char *arguments)
{
    if (session->player != NULL && session->player->account.password_hash[0] != '\0') {
        session_say(session, TONE_WARNING, "command.needs_guest", NULL);
        return true;
    }
    return fill_form(session, ACCOUNT_REGISTER, arguments);
}
