/* The help: a page each for the keys, the commands and the game. */
#ifndef ROGUEHOLD_VIEW_HELP_H
#define ROGUEHOLD_VIEW_HELP_H

#include "roguehold/view/canvas.h"

enum help_page {
    HELP_KEYS,
    HELP_COMMANDS,
    HELP_GAME,
    HELP_PAGE_COUNT
};

struct help {
    enum help_page page;
    const char *const *commands; /* names; "command.NAME.usage" and ".help" describe each */
    int command_count;
};

void help_draw(const struct help *help, const struct canvas *canvas);

#endif
