/* Lines of text, wrapped, on as many pages as they need. A zeroed scroll is empty. */
#ifndef ROGUEHOLD_VIEW_UI_SCROLL_H
#define ROGUEHOLD_VIEW_UI_SCROLL_H

#include "roguehold/view/prose/prose.h"

struct scroll {
    const char *title;
    struct buffer lines; /* each ends with a NUL */
    int line_count;
    int page; /* drawing cuts it to those that there are */
};

void scroll_add(struct scroll *scroll, const char *line, size_t length);

/* The line after that one, or with NULL the first. NULL after the last. */
const char *scroll_next(const struct scroll *scroll, const char *line);

void scroll_draw(struct scroll *scroll, const struct canvas *canvas);
void scroll_speak(const struct scroll *scroll, struct prose *prose);
void scroll_release(struct scroll *scroll);

#endif
