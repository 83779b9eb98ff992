#include "travel.h"

#include "budget.h"
#include "gain.h"

static void report_grant(struct turn *turn)
{
    const struct floor *floor = &turn->run->floor;
    const struct depth_record *record = budget_record(turn->run);
    int stone = floor_find_feature(floor, FEATURE_SAFE_PLACE);
    if (stone >= 0 && record->unlocked && record->layouts == 1) {
        turn_report(turn, (struct event){.kind = EVENT_SAFE_PLACE_GRANTED,
                                         .at = floor->features[stone].at});
    }
}

static void descend(struct turn *turn, const struct mode *mode)
{
    struct run *run = turn->run;
    int change =
        mode->adapts ? adaptation_judge(turn->rules, &run->adaptation, &run->hero, run->depth) : 0;
    run_enter_floor(turn->rules, run, int_min(run->depth + 1, DEPTH_MAX));
    turn_report(turn, (struct event){.kind = EVENT_DESCENDED, .amount = run->depth});
    if (change != 0) {
        turn_report(turn, (struct event){.kind = change > 0 ? EVENT_HARDER : EVENT_EASIER,
                                         .amount = run->adaptation.level});
    }
    report_grant(turn);
}

void travel_down(struct turn *turn)
{
    struct run *run = turn->run;
    const struct mode *mode = &turn->rules->modes[run->mode];
    if (mode->endless || run->depth < mode->last_floor) {
        descend(turn, mode);
        return;
    }
    gain_treasure(run, mode->hoard);
    run->outcome = OUTCOME_WON;
    turn_report(turn, (struct event){.kind = EVENT_WON, .amount = mode->hoard});
}

void travel_by_passage(struct turn *turn, const struct choice *choice)
{
    (void)choice;
    turn_advance_clock(turn, TURN_TICKS);
    run_enter_floor(turn->rules, turn->run, turn->run->depth);
    turn_report(turn, (struct event){.kind = EVENT_PASSAGE_TAKEN, .amount = turn->run->depth});
}

void travel_to_city(struct turn *turn, const struct choice *choice)
{
    struct run *run = turn->run;
    turn_advance_clock(turn, TURN_TICKS);
    budget_record(run)->unlocked = true;
    /* The hero will never see this layout again. */
    floor_empty(&run->floor);
    run->trade.city = choice->type;
    turn_report(turn, (struct event){.kind = EVENT_TELEPORTED, .subject = choice->type});
}

void travel_by_portal(struct turn *turn, const struct choice *choice)
{
    struct run *run = turn->run;
    run->trade.city = RULES_NONE;
    run_generate(turn->rules, run, choice->amount);
    int stone = floor_find_feature(&run->floor, FEATURE_SAFE_PLACE);
    if (stone >= 0) {
        run->hero.at = run->floor.features[stone].at;
    }
    run_look(turn->rules, run);
    turn_report(turn, (struct event){.kind = EVENT_RETURNED, .amount = run->depth});
}
