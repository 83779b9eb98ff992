/* What is marked on the map for a moment: blows, the cursor, and a hero near death. */
#include "describe.h"
#include "parts.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/dungeon/odds.h"
#include "roguehold/domain/dungeon/sight.h"

static void add_mark(struct dungeon_view *view, enum mark_kind kind, const struct event *event)
{
    for (int i = 0; i < view->mark_count; i++) {
        struct mark *mark = &view->marks[i];
        bool are_wounds = kind == MARK_WOUND && mark->kind == MARK_WOUND;
        if (are_wounds ||
            (kind == MARK_KILL && mark->kind != MARK_WOUND && point_equal(mark->at, event->at))) {
            mark->kind = kind;
            mark->amount += are_wounds ? event->amount : 0;
            return;
        }
    }
    if (view->mark_count < DUNGEON_MARKS) {
        view->marks[view->mark_count++] = (struct mark){kind, event->at, event->amount};
    }
}

void overlay_hear(struct dungeon_view *view, const struct events *events)
{
    view->mark_count = 0;
    view->marks_are_new = true;
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        enum event_kind kind = event->kind;
        if (kind == EVENT_HERO_HITS || kind == EVENT_MONSTER_SLAIN) {
            add_mark(view, kind == EVENT_HERO_HITS ? MARK_HIT : MARK_KILL, event);
        } else if (kind == EVENT_MONSTER_HITS || kind == EVENT_BOSS_HITS ||
                   (kind == EVENT_TRAP_SPRUNG && event->amount > 0)) {
            add_mark(view, MARK_WOUND, event);
        } else if (kind == EVENT_ATE && event->amount > 0) {
            add_mark(view, MARK_HEAL, event);
        }
    }
}

/* Keeps the glyph, so that what stands there can still be told. */
static void repaint(const struct canvas *canvas, struct point at, struct style style)
{
    if (rect_contains(canvas->grid->clip, at)) {
        grid_put(canvas->grid, at.x, at.y, grid_at(canvas->grid, at.x, at.y)->glyph, style);
    }
}

static bool is_bare(const struct sight *sight, struct point from, int width)
{
    for (struct point at = from; at.x < from.x + width; at.x++) {
        if (point_equal(at, sight->hero.at) || sight_monster_at(sight, at) != NULL ||
            sight_adventurer_at(sight, at) != NULL || grid_is_marked(&sight->grid, at)) {
            return false;
        }
    }
    return true;
}

/* The hero's figure goes below and the foe's above, or the other way, but never over a being. */
static void draw_figure(const struct dungeon_view *view, const struct sight *sight,
                        const struct canvas *canvas, struct mark mark, struct style style)
{
    struct signed_number figure =
        describe_signed(mark.kind == MARK_HEAL ? mark.amount : -mark.amount);
    int width = text_width(figure.text);
    bool is_heros = point_equal(mark.at, sight->hero.at);
    for (int side = is_heros ? 1 : -1, tries = 0; tries < 2; side = -side, tries++) {
        struct point from = {mark.at.x - width / 2, mark.at.y + side};
        if (is_bare(sight, from, width)) {
            struct point place = viewport_place_of(view, from);
            grid_write(canvas->grid, place.x, place.y, figure.text,
                       (struct style){style.bg, canvas->grid->background, STYLE_BOLD});
            return;
        }
    }
}

static void draw_marks(const struct dungeon_view *view, const struct dungeon_scene *scene,
                       const struct canvas *canvas)
{
    for (int i = 0; i < view->mark_count; i++) {
        struct mark mark = view->marks[i];
        struct style style = scene->theme->inks[DUNGEON_INK_HIT + (int)mark.kind].style;
        mark.at = overlay_place_of(&mark, scene->sight);
        repaint(canvas, viewport_place_of(view, mark.at), style);
        if (view->effects == EFFECTS_FULL) {
            draw_figure(view, scene->sight, canvas, mark, style);
        }
    }
}

static void draw_cursor(const struct dungeon_view *view, const struct dungeon_scene *scene,
                        const struct canvas *canvas)
{
    const struct ink *ink = &scene->theme->inks[DUNGEON_INK_WAY];
    const struct sight *sight = scene->sight;
    struct point at = sight->hero.at;
    for (int i = 0; i < int_min(view->way.length - 1, DUNGEON_WAY_STEPS); i++) {
        at = point_step(at, (enum direction)view->way.directions[i]);
        struct point place = viewport_place_of(view, at);
        if (is_bare(sight, at, 1) && sight_item_at(sight, at) == NULL &&
            sight_feature_at(sight, at) == NULL) {
            canvas_put(canvas, place.x, place.y, ink);
        }
    }
    struct point place = viewport_place_of(view, view->cursor);
    repaint(canvas, place, scene->theme->inks[DUNGEON_INK_CURSOR].style);
    if (view->stance == STANCE_LOOK) {
        grid_show_cursor(canvas->grid, place.x, place.y);
    }
}

/* The id of a message in "alarm", or NULL if the hero is in no such danger. */
static const char *alarm_of(const struct dungeon_view *view, const struct dungeon_scene *scene)
{
    const struct sight *sight = scene->sight;
    if (view->low_health_percent == 0) {
        return NULL;
    }
    if (odds_worst_turn(scene->rules, sight) >= sight->hero.health) {
        return "mortal";
    }
    return odds_health_is_low(&sight->hero, view->low_health_percent) ? "low" : NULL;
}

static void draw_alarm(const struct dungeon_view *view, const struct dungeon_scene *scene,
                       const struct canvas *canvas, const char *alarm)
{
    struct style style = scene->theme->inks[DUNGEON_INK_ALARM].style;
    struct phrase text = catalog_say_in(canvas->words, "alarm", alarm, NULL);
    int width = text_width(text.text) + 4;
    int y = viewport_frame(view, scene->sight).y;
    struct rect row = {view->map.x + (view->map.w - width) / 2, y, width, 1};
    grid_fill(canvas->grid, row, ' ', style);
    canvas_centred(canvas, row.x, row.y, row.w, style, text.text);
    repaint(canvas, viewport_place_of(view, scene->sight->hero.at), style);
}

uint64_t overlay_stamp(const struct dungeon_view *view, const struct dungeon_scene *scene)
{
    return STAMP((intptr_t)alarm_of(view, scene));
}

void overlay_draw(const struct dungeon_view *view, const struct dungeon_scene *scene,
                  const struct canvas *canvas)
{
    struct rect clip = grid_clip(canvas->grid, view->map);
    const char *alarm = alarm_of(view, scene);
    if (alarm != NULL) {
        draw_alarm(view, scene, canvas, alarm);
    }
    if (view->effects != EFFECTS_NONE) {
        draw_marks(view, scene, canvas);
    }
    if (dungeon_view_has_cursor(view)) {
        draw_cursor(view, scene, canvas);
    }
    canvas->grid->clip = clip;
}
