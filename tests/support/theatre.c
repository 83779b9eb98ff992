#include "support/theatre.h"

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/view/dungeon/dungeon_menu.h"
#include "roguehold/view/dungeon/narrator.h"
#include "support/testing.h"

int theatre_open(void **state)
{
    struct theatre *theatre = memory_new(sizeof *theatre);
    stage_open(state);
    theatre->stage = *state;
    *state = theatre;
    struct fault fault;
    if (!dungeon_theme_bind(&theatre->theme, &theatre->stage->palette, &fault)) {
        fail_msg("%s", fault.text);
    }
    scene_start(&theatre->scene, 1);
    return 0;
}

int theatre_close(void **state)
{
    struct theatre *theatre = *state;
    *state = theatre->stage;
    feed_release(&theatre->log);
    free(theatre);
    return stage_close(state);
}

const char *theatre_draw(struct theatre *theatre)
{
    struct stage *stage = theatre->stage;
    struct dungeon_scene scene = {&theatre->theme, &theatre->scene.rules, &theatre->scene.sight,
                                  &theatre->log, .name = "Brienne"};
    scene_look(&theatre->scene);
    canvas_begin(&stage->canvas, stage->grid.width, stage->grid.height);
    dungeon_view_draw(&theatre->view, &scene, &stage->canvas);
    return stage_text(stage);
}

enum dungeon_reply theatre_give(struct theatre *theatre, struct key key)
{
    struct action action;
    enum dungeon_reply reply = DUNGEON_NOT_MINE;
    if (dungeon_menu_is_open(&theatre->view)) {
        scene_look(&theatre->scene);
        reply = dungeon_menu_key(&theatre->view, &theatre->scene.sight, key, &action);
    }
    if (reply == DUNGEON_NOT_MINE) {
        reply = dungeon_view_key(&theatre->view, key, &action);
    }
    if (reply == DUNGEON_ACTION) {
        scene_apply(&theatre->scene, action);
        dungeon_view_hear(&theatre->view, &theatre->scene.events);
        narrator_tell(&theatre->log, theatre->stage->canvas.words, &theatre->scene.rules,
                      &theatre->scene.events);
    }
    return reply;
}

enum dungeon_reply theatre_press(struct theatre *theatre, uint32_t code)
{
    return theatre_give(theatre, (struct key){.code = code});
}

const char *theatre_type(struct theatre *theatre, const char *keys)
{
    while (*keys != '\0') {
        theatre_press(theatre, text_next(&keys));
    }
    return theatre_draw(theatre);
}
