#include "turn.h"

#include "behaviour.h"
#include "roguehold/domain/dungeon/ids.h"
#include "use.h"
#include "wounded.h"

void turn_report(struct turn *turn, struct event event)
{
    const struct fallen *fallen = &turn->run->floor.fallen;
    if (event_forms[event.kind].subject == IDS_ADVENTURER && fallen_is(fallen, event.subject)) {
        event.name = fallen->name;
    }
    events_add(turn->events, event);
}

bool turn_refuse(struct turn *turn, enum hindrance hindrance)
{
    turn_report(turn, (struct event){.kind = EVENT_CANNOT, .amount = (int)hindrance});
    return false;
}

void turn_report_monster(struct turn *turn, enum event_kind kind, const struct monster *monster,
                         int amount)
{
    if (monster_is_seen(monster, &turn->run->floor.grid)) {
        turn_report(
            turn, (struct event){
                      .kind = kind, .monster = monster->type, .amount = amount, .at = monster->at});
    }
}

void turn_advance_clock(struct turn *turn, int ticks)
{
    struct run *run = turn->run;
    for (run->ticks += ticks; run->ticks >= TURN_TICKS; run->ticks -= TURN_TICKS) {
        statistics_add(&run->statistics.turns, 1);
        if (run->outcome == OUTCOME_LIVING) {
            use_age_effects(turn);
            wounded_age(turn);
        }
    }
}

void turn_pass(struct turn *turn, int ticks)
{
    if (turn->run->trade.city != RULES_NONE || turn->run->outcome != OUTCOME_LIVING) {
        return;
    }
    behaviour_act(turn, ticks);
    turn_advance_clock(turn, ticks);
    if (turn->hero_asleep && turn->run->outcome == OUTCOME_LIVING) {
        behaviour_act(turn, TURN_TICKS);
        turn_advance_clock(turn, TURN_TICKS);
        turn->hero_asleep = false;
        if (turn->run->outcome == OUTCOME_LIVING) {
            turn_report(turn, (struct event){.kind = EVENT_WOKE});
        }
    }
}
