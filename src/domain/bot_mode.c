#include "roguehold/domain/bot_mode.h"

#include <string.h>

#include "roguehold/base/text.h"

/* No id of the content has a colon. */
static const char prefix[] = "bot:";

enum {
    PREFIX_LENGTH = sizeof prefix - 1
};

bool bot_mode_of(const struct mode *mode, char stored[RULES_ID_SIZE])
{
    text_copy(stored, RULES_ID_SIZE, prefix);
    return text_copy(stored + PREFIX_LENGTH, RULES_ID_SIZE - PREFIX_LENGTH, mode->id) &&
           !mode->daily;
}

bool bot_mode_is(const char *stored)
{
    return strncmp(stored, prefix, PREFIX_LENGTH) == 0;
}

const char *bot_mode_plain(const char *stored)
{
    return bot_mode_is(stored) ? stored + PREFIX_LENGTH : stored;
}
