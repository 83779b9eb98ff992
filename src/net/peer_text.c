#include "peer_text.h"

#include <string.h>

#include "roguehold/base/text.h"

/* As in POSIX: of the variables that are set and not empty, the one of highest rank counts. */
static const struct {
    const char *name;
    struct peer_text_ranks ranks;
} LOCALE_VARIABLES[] = {
    {"LANG", {.language = 1, .ctype = 1}},
    {"LC_MESSAGES", {.language = 2}},
    {"LC_CTYPE", {.ctype = 2}},
    {"LC_ALL", {.language = 3, .ctype = 3}},
};

void peer_text_type(char out[LINK_NAME_BYTES], const char *reported)
{
    text_clean(out, LINK_NAME_BYTES, reported);
    for (char *letter = out; *letter != '\0'; letter++) {
        if (*letter >= 'A' && *letter <= 'Z') {
            *letter = (char)(*letter - 'A' + 'a');
        }
    }
}

static void outrank(char out[LINK_NAME_BYTES], int *held, int rank, const char *value)
{
    if (rank > 0 && rank >= *held && value[0] != '\0') {
        *held = rank;
        text_clean(out, LINK_NAME_BYTES, value);
    }
}

bool peer_text_variable(struct link_terminal *terminal, struct peer_text_ranks *ranks,
                        const char *name, const char *value)
{
    if (strcmp(name, "COLORTERM") == 0) {
        peer_text_type(terminal->colorterm, value);
        return true;
    }
    for (int i = 0; i < COUNT_OF(LOCALE_VARIABLES); i++) {
        if (strcmp(name, LOCALE_VARIABLES[i].name) == 0) {
            struct peer_text_ranks rank = LOCALE_VARIABLES[i].ranks;
            outrank(terminal->language, &ranks->language, rank.language, value);
            outrank(terminal->ctype, &ranks->ctype, rank.ctype, value);
            return true;
        }
    }
    return false;
}
