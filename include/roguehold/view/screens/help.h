/* The help, by topic, each on as many sheets as the window needs. */
#ifndef ROGUEHOLD_VIEW_SCREENS_HELP_H
#define ROGUEHOLD_VIEW_SCREENS_HELP_H

#include "roguehold/domain/dungeon/rules.h"
#include "roguehold/view/ui/canvas.h"

enum help_page {
    HELP_KEYS,
    HELP_GAME,
    HELP_COMMANDS,
    HELP_DEEP,
    HELP_MODES,
    HELP_PAGE_COUNT
};

struct help {
    enum help_page page;
    int sheet;                   /* of that page, from 0 */
    bool in_dungeon;             /* its keys come before the town's */
    const char *const *commands; /* names; "command.NAME.usage" and ".help" describe each */
    int command_count;
    const struct rules *rules;
};

/* Turns one sheet on (1) or back (-1), through all the pages and round again. */
void help_turn(struct help *help, int turn, int columns, int rows);

void help_draw(const struct help *help, const struct canvas *canvas);

#endif
