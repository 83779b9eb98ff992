#include "navigation.h"

#include "modes.h"
#include "roguehold/base/log.h"
#include "session/lines/lines_commands.h"

/* Finds a mode by its id or its name. Leaves `*mode` NULL if none was given. */
static bool read_mode(struct session *session, const char *typed, const char **mode)
{
    const struct mode *found = modes_find(session, typed);
    bool is_known = found != NULL;
    *mode = is_known && typed[0] != '\0' ? found->id : NULL;
    if (!is_known) {
        session_say(
            session, TONE_WARNING, "command.unknown_mode",
            ARGS(ARG_TEXT("typed", typed), ARG_TEXT("choices", modes_list(session, "").text)));
    }
    return is_known;
}

bool navigation_delve(struct session *session, char *arguments)
{
    const char *mode;
    if (read_mode(session, arguments, &mode)) {
        places_delve(session, mode);
    }
    return true;
}

bool navigation_town(struct session *session, char *arguments)
{
    (void)arguments;
    talk_listen(session);
    player_go_to_town(session->player);
    return true;
}

bool navigation_who(struct session *session, char *arguments)
{
    (void)arguments;
    panel_open_who(session);
    return true;
}

bool navigation_abandon(struct session *session, char *arguments)
{
    if (arguments[0] != '\0') {
        return false;
    }
    if (player_has_living_hero(session->player) || session->player->unreadable_run != 0) {
        panel_open_abandon(session);
    } else {
        session_say(session, TONE_WARNING, "abandon.no_hero", NULL);
    }
    return true;
}

bool navigation_help(struct session *session, char *arguments)
{
    if (session->lines != NULL) {
        return lines_help(session, arguments);
    }
    panel_open_help(session, HELP_COMMANDS);
    return true;
}

bool navigation_logout(struct session *session, char *arguments)
{
    (void)arguments;
    struct resume_code code = session->code;
    log_info("logout name=%s reason=logout", session->player->account.name.text);
    session_log_out(session);
    deadline_restart(session);
    const char *farewell = session->hall->is_paused ? "goodbye.unsaved" : "account.logged_out";
    session_say(session, TONE_NOTICE, code.text[0] != '\0' ? "goodbye.code" : farewell,
                ARGS(ARG_TEXT("code", code.text)));
    return true;
}

bool navigation_quit(struct session *session, char *arguments)
{
    (void)arguments;
    session_end(session, session->player != NULL ? "quit" : "left");
    return true;
}
