/* The title screen. */
#include <stdlib.h>

#include "places.h"
#include "session/chat/motd.h"
#include "session/commands/commands.h"

static const struct catalog *next_language(const struct session *session)
{
    const struct languages *languages = &session->hall->looks->languages;
    return &languages->catalogs[(session->words - languages->catalogs + 1) % languages->count];
}

static bool title_key(struct session *session, struct key key)
{
    enum title_choice choice = title_choice_of(key);
    if (choice != TITLE_NOTHING) {
        free(session->notice);
        session->notice = NULL;
    }
    switch (choice) {
    case TITLE_GUEST:
        login_as_guest(session);
        break;
    case TITLE_LOG_IN:
        forms_open(session, ACCOUNT_LOG_IN);
        break;
    case TITLE_REGISTER:
        forms_open(session, ACCOUNT_REGISTER);
        break;
    case TITLE_RESUME:
        forms_open(session, ACCOUNT_RESUME);
        break;
    case TITLE_WATCH:
        panel_open_games(session, NULL);
        break;
    case TITLE_SCORES:
        panel_open_scores(session, NULL, false);
        break;
    case TITLE_LANGUAGE:
        preferences_set_language(session, next_language(session));
        break;
    case TITLE_QUIT:
        session_end(session, "left");
        break;
    case TITLE_NOTHING:
        return false;
    }
    return true;
}

static void title_show(struct session *session, const struct canvas *canvas)
{
    struct phrase headline = motd_headline(session);
    const struct title title = {
        .theme = &session->hall->looks->title,
        .online = session->hall->realm->players.online,
        .next_language =
            canvas->unicode ? next_language(session)->name : next_language(session)->code,
        .notice = session->notice != NULL ? session->notice : headline.text,
        .server_name = session->hall->config->server_name,
    };
    title_draw(&title, canvas);
}

const struct place place_title = {title_key, title_show};
