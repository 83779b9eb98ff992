/* The parts of a reply, as JSON. Each function returns a new reference. */
#ifndef ROGUEHOLD_VIEW_PROTOCOL_FORMS_H
#define ROGUEHOLD_VIEW_PROTOCOL_FORMS_H

#include <jansson.h>

#include "roguehold/base/util.h"
#include "roguehold/domain/dungeon/ids.h"

/* What is perceived, and the rules by which to name it. */
struct percept {
    const struct rules *rules;
    const struct sight *sight;
};

/* form_things.c. What does not exist is null. */
json_t *json_form_id(const struct rules *rules, enum ids table, int index);
json_t *json_form_item(struct percept percept, struct item item);
json_t *json_form_hero(struct percept percept);
void json_form_place(json_t *object, struct point at); /* adds "x" and "y" */

/* form_floor.c: adds the map, and the lists of what is on it. */
void json_form_floor(json_t *state, struct percept percept);

/* form_deeds.c */
json_t *json_form_choices(struct percept percept);
json_t *json_form_events(struct percept percept, const struct events *events);

#endif
