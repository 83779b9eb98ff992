/* The list of games, and what a watcher has on the screen besides the hero's view. */
#ifndef ROGUEHOLD_VIEW_SCREENS_WATCHING_H
#define ROGUEHOLD_VIEW_SCREENS_WATCHING_H

#include "roguehold/domain/score.h"
#include "roguehold/view/dungeon/dungeon_view.h"
#include "roguehold/view/prose/prose.h"

enum {
    GAMES_MOST = 200
};

/* Anyone may see this. */
struct game_entry {
    int64_t account;
    struct name name;
    char mode[RULES_ID_SIZE];
    bool is_daily;
    int depth;
    int idle_seconds;
    int watchers;
};

struct games {
    struct game_entry entries[GAMES_MOST];
    int count;
    int total; /* with those that there was no room for */
};

/* Keeps the best to watch, in order: those in motion, then the most watched, then the deepest. */
void games_add(struct games *games, const struct game_entry *entry);

int games_capacity(int columns, int rows);

/* The page that holds the chosen entry. `notice` may be NULL. */
void games_draw(const struct games *games, int chosen, const char *notice,
                const struct canvas *canvas);

void games_speak(const struct games *games, struct prose *prose);

/* How a watched run ended, in a sentence. */
struct phrase watching_say_end(const struct catalog *words, const struct score *score);

/* The hero's view, with a watcher's keys under it. `end` is NULL while the run goes on. */
void watching_draw(struct dungeon_view *view, const struct dungeon_scene *scene,
                   const struct score *end, const struct canvas *canvas);

/* While there is no hero to show: why not, as a message that takes `name`, and the log. */
void watching_draw_interval(const char *name, const char *why, const struct feed *log,
                            const struct canvas *canvas);

#endif
