#include "motd.h"

#include <stdio.h>
#include <string.h>

static const char *text_for(const struct session *session)
{
    const struct looks *looks = session->hall->looks;
    return motd_text(&looks->motd, &looks->languages, session->words->code, looks->usual_language);
}

static struct phrase first_line(const char *text)
{
    struct phrase line;
    snprintf(line.text, sizeof line.text, "%.*s", (int)strcspn(text, "\n"), text);
    return line;
}

bool motd_tell(struct session *session)
{
    const char *text = text_for(session);
    for (const char *rest = text; *rest != '\0'; rest = strchr(rest, '\n') + 1) {
        session_say(session, TONE_WARNING, "motd.line",
                    ARGS(ARG_TEXT("text", first_line(rest).text)));
    }
    return text[0] != '\0';
}

struct phrase motd_headline(const struct session *session)
{
    return first_line(text_for(session));
}

/* The title screen has no log, and room for one line. */
bool motd_command(struct session *session, char *arguments)
{
    bool has_log =
        session->player != NULL || session->lines != NULL || session->watching.watcher != NULL;
    if (text_for(session)[0] == '\0') {
        session_say(session, TONE_NOTICE, "motd.none", NULL);
    } else if (has_log) {
        motd_tell(session);
    } else {
        session_say(session, TONE_NOTICE, "motd.line",
                    ARGS(ARG_TEXT("text", motd_headline(session).text)));
    }
    return arguments[0] == '\0';
}
