/* The title screen. */
#ifndef ROGUEHOLD_VIEW_SCREENS_TITLE_H
#define ROGUEHOLD_VIEW_SCREENS_TITLE_H

#include "roguehold/term/key.h"
#include "roguehold/view/ui/canvas.h"

enum {
    TITLE_INK_COUNT = 14
};

struct title_theme {
    struct ink inks[TITLE_INK_COUNT];
};

enum title_choice {
    TITLE_NOTHING,
    TITLE_GUEST,
    TITLE_LOG_IN,
    TITLE_REGISTER,
    TITLE_RESUME,
    TITLE_WATCH,
    TITLE_SCORES,
    TITLE_QUIT,
    TITLE_LANGUAGE,
};

struct title {
    const struct title_theme *theme;
    int online;
    const char *next_language; /* its name, in itself */
    const char *notice;        /* may be NULL */
    const char *server_name;   /* may be NULL */
};

/* The message `usual`; or the server's name, if it has one of its own, beside the game's. */
struct phrase title_motto(const struct catalog *words, const char *usual, const char *server_name);

bool title_theme_bind(struct title_theme *theme, const struct palette *palette,
                      struct fault *fault);

enum title_choice title_choice_of(struct key key);

void title_draw(const struct title *title, const struct canvas *canvas);

#endif
