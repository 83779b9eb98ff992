/* What the deep systems add to the floor's part of a snapshot. */
#include <string.h>

#include "roguehold/base/text.h"
#include "run_json_form.h"

static void form_feature_type(struct form object, struct feature *feature)
{
    struct field field = form_key(object, "type");
    enum ids table = ids_of_feature(feature->kind);
    if (table == IDS_LOCK) {
        feature->type = form_choice(field, feature->type, lock_names, LOCK_COUNT);
    } else if (table != IDS_NONE) {
        form_id(field, table, &feature->type);
    }
}

static void form_feature(struct form object, const struct grid *grid, struct feature *feature)
{
    feature->kind = (enum feature_kind)form_choice(form_key(object, "kind"), (int)feature->kind,
                                                   feature_kind_names, FEATURE_KIND_COUNT);
    form_feature_type(object, feature);
    form_place(object, grid, &feature->at);
    if (form_present(form_key(object, "item"), feature->item.type != RULES_NONE)) {
        form_item(object, &feature->item);
    } else {
        feature->item = NO_ITEM;
    }
    form_int(form_key(object, "lot"), &feature->lot, LOT_NONE, LOT_MAX);
    form_int(form_key(object, "amount"), &feature->amount, 0,
             feature->kind == FEATURE_HINT ? HALL_EVENT_COUNT - 1 : AMOUNT_MAX);
    if (feature->kind == FEATURE_SECRET_PASSAGE || feature->kind == FEATURE_TRAP) {
        form_bool(form_key(object, "hidden"), &feature->hidden);
    }
}

/* Which cells are blocked is not stored: it follows from these. */
static void form_features(struct field field, struct floor *floor)
{
    int most = FLOOR_FEATURES_MAX - (floor->hall.room.w == 0 ? HALL_FEATURES_MAX : 0);
    struct form list = form_list(field, &floor->feature_count, 0, most);
    for (int i = 0; i < floor->feature_count; i++) {
        struct feature *feature = &floor->features[i];
        form_feature(form_object(form_at(list, i)), &floor->grid, feature);
        form_require(form_at(list, i), floor_feature_at(floor, feature->at) == i,
                     "a cell to itself");
        grid_flag(&floor->grid, feature->at, GRID_BLOCKED, feature_is_solid(feature->kind));
    }
}

static void form_adventurer(struct form object, const struct grid *grid, struct adventurer *one)
{
    form_id(form_key(object, "name"), IDS_ADVENTURER, &one->type);
    form_place(object, grid, &one->at);
    form_stats(form_key(object, "stats"), one->stats);
    form_int(form_key(object, "health"), &one->health, 1, one->stats[STAT_MAX_HEALTH]);
    form_int(form_key(object, "progress"), &one->progress, 0, STEP_PROGRESS - 1);
    form_int(form_key(object, "recovery"), &one->recovery, 0, TURN_TICKS);
    one->state = (enum adventurer_state)form_choice(form_key(object, "state"), (int)one->state,
                                                    adventurer_state_names, ADVENTURER_STATE_COUNT);
    form_bool(form_key(object, "seeks_safe_place"), &one->seeks_safe_place);
    form_int(form_key(object, "rooms_seen"), &one->rooms_seen, 0, (1 << FLOOR_ROOMS) - 1);
    form_uint64(form_key(object, "route"), &one->route);
    form_int(form_key(object, "route_length"), &one->route_length, 0, ROUTE_STEPS_MAX);
}

static void form_adventurers(struct field field, struct floor *floor)
{
    struct form list = form_list(field, &floor->adventurer_count, 0, FLOOR_ADVENTURERS_MAX);
    for (int i = 0; i < floor->adventurer_count; i++) {
        struct adventurer *one = &floor->adventurers[i];
        form_adventurer(form_object(form_at(list, i)), &floor->grid, one);
        form_require(form_at(list, i), floor_adventurer_at(floor, one->at) == i,
                     "a cell to itself");
    }
}

/* It fills the last rows of the grid, with its walls. */
static void form_hall_room(struct form object, const struct grid *grid, struct rect *room)
{
    form_int(form_key(object, "x"), &room->x, 1, grid->width - 2);
    form_int(form_key(object, "y"), &room->y, 1, grid->height - 2);
    form_int(form_key(object, "w"), &room->w, 1, grid->width - 1 - room->x);
    room->h = grid->height - 1 - room->y;
}

static void form_hall(struct form object, struct floor *floor)
{
    struct event_hall *hall = &floor->hall;
    hall->event = (enum hall_event)form_choice(form_key(object, "event"), (int)hall->event,
                                               hall_event_names, HALL_EVENT_COUNT);
    struct field room = form_key(object, "room");
    if (!form_optional(room, hall->room.w > 0)) {
        form_require(room, floor->grid.height <= FLOOR_HEIGHT_MAX, "rows to spare for the hall");
        return;
    }
    form_hall_room(form_object(room), &floor->grid, &hall->room);
    form_int(form_key(object, "move"), &hall->move, 0, BOSS_MOVES_MAX - 1);
    form_int(form_key(object, "ticks"), &hall->ticks, 0, PAUSE_TURNS_MAX * TURN_TICKS);
    if (form_optional(form_key(object, "marks"), hall->marked)) {
        hall->marked = true;
        form_marks(form_key(object, "marks"), &floor->grid, hall->room);
    }
}

static void form_name(struct field field, struct name *name)
{
    const char *text = form_string(field, name->text);
    struct name clean = {""};
    text_clean(clean.text, sizeof clean.text, text);
    form_require(field, *text != '\0' && strcmp(clean.text, text) == 0, "a player's name");
    *name = clean;
}

/* Nothing is written for a floor that other players have left nothing on. */
static void form_legacy(struct form object, struct floor *floor)
{
    if (form_present(form_key(object, "fallen"), floor->fallen.name.text[0] != '\0')) {
        struct form fallen = form_object(form_key(object, "fallen"));
        form_id(form_key(fallen, "as"), IDS_ADVENTURER, &floor->fallen.type);
        form_name(form_key(fallen, "name"), &floor->fallen.name);
    }
    if (form_present(form_key(object, "chalker"), floor->chalker.text[0] != '\0')) {
        form_name(form_key(object, "chalker"), &floor->chalker);
    }
}

void form_floor_features(struct form object, struct floor *floor)
{
    form_hall(form_object(form_key(object, "hall")), floor);
    form_features(form_key(object, "features"), floor);
    form_adventurers(form_key(object, "adventurers"), floor);
    form_bool(form_key(object, "hint_read"), &floor->hint_read);
    form_int(form_key(object, "countdown"), &floor->countdown, 0, AMOUNT_MAX);
    form_legacy(object, floor);
}
