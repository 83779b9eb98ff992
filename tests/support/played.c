#include "played.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/data/stores/score_store.h"

static void act(struct run_state *state, struct action action)
{
    struct events events;
    uint8_t packed[ACTION_BYTES_MAX];
    if (run_apply(&state->content->rules, &state->run, action, &events)) {
        buffer_add(&state->recent.actions, packed, action_pack(action, packed));
        state->recent.count++;
    }
}

static void play(struct database *database, struct run_state *state, const struct played *played)
{
    const struct rules *rules = &state->content->rules;
    struct bot bot = {.style = played->style};
    for (int count = 1; state->run.outcome == OUTCOME_LIVING; count++) {
        struct sight sight;
        perceive(rules, &state->run, &sight);
        act(state, count == played->most_actions ? (struct action){.kind = ACTION_ABANDON}
                                                 : bot_choose(rules, &bot, &sight));
        if (state->run.depth != sight.floor && state->run.outcome == OUTCOME_LIVING) {
            run_store_save(database, state);
            state->recent.first += state->recent.count;
            state->recent.count = 0;
            buffer_clear(&state->recent.actions);
        }
    }
}

int64_t played_store(struct database *database, const struct content *content,
                     const struct played *played)
{
    struct run_state *state = memory_new(sizeof *state);
    state->content = content;
    state->closes_at = played->closes_at;
    run_start(&content->rules, rules_find_mode(&content->rules, played->mode), played->seed,
              &state->run);
    state->id = run_store_begin(database, played->account, state, played->ended_at - 600);
    play(database, state, played);
    struct account account = account_store_by_id(database, played->account);
    struct score score = run_store_score(state, &account, played->ended_at);
    score_store_add(database, &score, run_store_finish(database, state, played->ended_at));
    buffer_release(&state->recent.actions);
    free(state);
    return score.run;
}
