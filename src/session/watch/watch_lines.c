/* Watching in line mode. Events and chat come through the log; this adds what the hero sees. */
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/view/prose/prose_dungeon.h"
#include "session/lines/lines.h"
#include "watch.h"
#include "watcher.h"

void watch_lines_follow(struct session *session)
{
    struct watcher *watcher = session->watching.watcher;
    if (!watcher->has_news || !watcher_sees_hero(watcher) ||
        watcher->live->phase != LIVE_GAME_PLAYING) {
        return;
    }
    if (watcher->told == NULL) {
        watcher->told = memory_new(sizeof *watcher->told);
    }
    watcher->has_news = false;
    const struct dungeon_scene scene = watcher_scene(session);
    prose_dungeon_news(lines_prose(session), &scene, watcher->told, false);
}

struct phrase watch_lines_prompt(const struct session *session)
{
    const struct watcher *watcher = session->watching.watcher;
    const struct sight *sight = &watcher->live->sight;
    const struct arg name = ARG_TEXT("name", watcher->live->name.text);
    if (!watcher_sees_hero(watcher)) {
        return catalog_say(session->words, "watch.prompt.interval", ARGS(name));
    }
    return catalog_say(session->words, "watch.prompt.hero",
                       ARGS(name, ARG_NUMBER("health", sight->hero.health),
                            ARG_NUMBER("most", sight->hero.stats[STAT_MAX_HEALTH]),
                            ARG_NUMBER("floor", sight->floor)));
}

bool watch_lines_describe(struct session *session, const char *command)
{
    static const struct {
        const char *command;
        void (*describe)(struct prose *prose,
                         const struct dungeon_scene *scene); /* NULL: the map */
    } rows[] = {
        {"look", prose_dungeon_look}, {"exits", prose_dungeon_exits}, {"map", NULL},
        {"score", prose_hero_sheet},  {"inventory", prose_hero_pack},
    };
    int row = 0;
    while (row < COUNT_OF(rows) && strcmp(rows[row].command, command) != 0) {
        row++;
    }
    if (row == COUNT_OF(rows)) {
        return false;
    }
    const struct watcher *watcher = session->watching.watcher;
    const struct dungeon_scene scene = watcher_scene(session);
    if (!watcher_sees_hero(watcher)) {
        session_say(session, TONE_PLAIN, watcher_interval(watcher),
                    ARGS(ARG_TEXT("name", scene.name)));
    } else if (rows[row].describe != NULL) {
        rows[row].describe(lines_prose(session), &scene);
    } else {
        prose_dungeon_map(lines_prose(session), &scene, lines_columns(session));
    }
    return true;
}
