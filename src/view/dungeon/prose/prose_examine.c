/* One thing in full: where it is, and what the screen's look says of it. */
#include "prose_parts.h"
#include "roguehold/view/dungeon/inspect.h"

void prose_dungeon_examine(struct prose *prose, const struct dungeon_scene *scene, struct point at)
{
    const struct catalog *words = prose->words;
    const struct inspection seen = inspect_cell(scene, words, at);
    prose_say(prose, TONE_PLAIN, "lines.town.place",
              ARGS(ARG_TEXT("name", seen.title.text),
                   ARG_TEXT("where", naming_where(words, scene->sight->hero.at, at).text)));
    if (seen.monster != NULL) {
        prose_go_on(prose, "lines.being_health",
                    ARGS(ARG_NUMBER("health", seen.monster->health),
                         ARG_NUMBER("most", seen.monster->max_health)));
    }
    prose_add(prose, seen.tone, seen.verdict.text);
    if (seen.monster != NULL) {
        prose_add(prose, TONE_PLAIN, inspect_odds(words, &seen.odds).text);
    }
    prose_add(prose, TONE_PLAIN, seen.notes.text);
}
