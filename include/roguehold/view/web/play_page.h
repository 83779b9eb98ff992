/* The page on which the game is played. Its scripts are in etc/web/, and hold no words. */
#ifndef ROGUEHOLD_VIEW_WEB_PLAY_PAGE_H
#define ROGUEHOLD_VIEW_WEB_PLAY_PAGE_H

#include "roguehold/view/web/web_page.h"

struct play_page {
    bool wants_lines; /* line mode, for a screen reader */
    int most_columns, most_rows;
    int lag_ms;
};

void play_page_write(struct web_page *page, const struct play_page *play);

/* In its place, when the server has no file of that name. */
void play_page_write_missing(struct web_page *page, const char *file);

#endif
