/* Where the player is, in line mode. */
#include "lines.h"

void lines_places_follow(struct session *session)
{
    struct lines *lines = session->lines;
    enum whereabouts now = session->player != NULL ? session->player->whereabouts : PLAYER_NOWHERE;
    if (now == PLAYER_NOWHERE && (!lines->has_begun || lines->whereabouts != now)) {
        prose_say(lines_prose(session), TONE_PLAIN, "lines.title", NULL);
    }
    lines->has_begun = true;
    lines->whereabouts = now;
}

struct phrase lines_places_prompt(struct session *session)
{
    return catalog_say(session->words, "lines.prompt.title", NULL);
}
