#include "roguehold/domain/dungeon/event.h"

void events_add(struct events *events, struct event event)
{
    events->count = int_min(events->count + 1, EVENTS_MAX);
    events->list[events->count - 1] = event;
}
