/* Fights in line mode. `attack` goes on by itself for as long as that is plainly safe. */
#include "lines_places.h"
#include "roguehold/domain/dungeon/odds.h"
#include "roguehold/domain/dungeon/sight.h"
#include "session/places.h"

enum {
    MOST_ROUNDS = 60, /* for a foe that keeps slipping away */
};

/* The one of its type that is nearest to where it was. */
static const struct seen_monster *find_again(const struct sight *sight, const struct errand *errand)
{
    const struct seen_monster *found = NULL;
    for (const struct seen_monster *seen = sight->monsters;
         seen < sight->monsters + sight->monster_count; seen++) {
        if (seen->type == errand->foe.type &&
            (found == NULL ||
             point_distance(seen->at, errand->goal) < point_distance(found->at, errand->goal))) {
            found = seen;
        }
    }
    return found;
}

/* Whether so many of the worst rounds could kill the hero. */
static bool is_perilous(const struct dungeon_scene *scene, int rounds)
{
    const struct sight *sight = scene->sight;
    int worst = 0;
    for (const struct seen_monster *seen = sight->monsters;
         seen < sight->monsters + sight->monster_count; seen++) {
        struct odds odds = odds_against(scene->rules, &sight->hero, seen);
        if (point_distance(seen->at, sight->hero.at) <= rounds) {
            worst += odds.foe.damage.highest;
        }
    }
    return worst * rounds >= sight->hero.health;
}

/* The message that says why the hero had better wait than take that step, or NULL. */
static const char *reason_to_wait(const struct sight *sight, struct point next)
{
    const struct seen_feature *feature = sight_feature_at(sight, next);
    if (sight_monster_at(sight, next) != NULL) {
        return NULL;
    }
    if (feature != NULL && feature->kind == FEATURE_TRAP) {
        return "lines.fight.no_way";
    }
    return grid_is_marked(&sight->grid, next) && !grid_is_marked(&sight->grid, sight->hero.at)
               ? "lines.fight.hold_back"
               : NULL;
}

static void strike(struct session *session, const struct sight *sight, struct point at)
{
    uint8_t first = 0;
    const char *reason =
        journey_plan(sight, at, &first, 1) > 0
            ? reason_to_wait(sight, point_step(sight->hero.at, (enum direction)first))
            : "lines.fight.no_way";
    if (reason != NULL) {
        session_say(session, TONE_PLAIN, reason, NULL);
        lines_errand_cancel(session);
    }
    lines_dungeon_act(session, (struct action){reason != NULL ? ACTION_WAIT : ACTION_MOVE,
                                               .direction = (enum direction)first});
}

static bool fight_on(struct session *session, struct errand *errand)
{
    const struct dungeon_scene scene = places_perceive(session);
    const struct sight *sight = scene.sight;
    const struct seen_monster *foe = find_again(sight, errand);
    if (foe == NULL || sight->monster_count != errand->foe.company ||
        sight->statistics.monsters_slain != errand->foe.slain_before || sight->danger_turns > 0 ||
        grid_tile(&sight->grid, sight->hero.at) == TILE_SAFE || ++errand->rounds == MOST_ROUNDS) {
        return false;
    }
    if (is_perilous(&scene, session->hall->config->lines.rounds_in_hand)) {
        session_say(session, TONE_WARNING, "lines.fight.perilous", NULL);
        return false;
    }
    errand->goal = foe->at;
    strike(session, sight, foe->at);
    return errand->go_on != NULL;
}

/* With no name it is the nearest, and of those in reach the weakest. */
static const struct seen_monster *pick_foe(struct session *session,
                                           const struct dungeon_scene *scene, const char *name)
{
    const struct sight *sight = scene->sight;
    enum direction direction = NORTH;
    struct point at;
    const struct seen_monster *foe = NULL;
    if (lines_places_direction(session, name, &direction)) {
        foe = sight_monster_at(sight, point_step(sight->hero.at, direction));
    } else if (prose_dungeon_find(scene, session->words, name, SIGHTING_MONSTER, &at)) {
        foe = sight_monster_at(sight, at);
    }
    for (int i = 0; name[0] == '\0' && foe != NULL && i < sight->monster_count; i++) {
        const struct seen_monster *other = &sight->monsters[i];
        if (point_distance(other->at, sight->hero.at) == 1 && other->health < foe->health) {
            foe = other;
        }
    }
    if (foe == NULL) {
        session_say(session, TONE_PLAIN,
                    name[0] != '\0' ? "lines.fight.no_such_foe" : "halt.no_foe",
                    ARGS(ARG_TEXT("typed", name)));
    }
    return foe;
}

void lines_fight_attack(struct session *session, const char *name)
{
    const struct dungeon_scene scene = places_perceive(session);
    const struct seen_monster *foe = pick_foe(session, &scene, name);
    if (foe != NULL) {
        lines_errand_start(session,
                           (struct errand){.go_on = fight_on,
                                           .goal = foe->at,
                                           .foe = {foe->type, scene.sight->monster_count,
                                                   scene.sight->statistics.monsters_slain}});
        strike(session, scene.sight, foe->at);
    }
}

bool lines_fight_hit(struct session *session, char *arguments)
{
    if (session->player->whereabouts == PLAYER_IN_TOWN) {
        return lines_attack(session, arguments);
    }
    const struct dungeon_scene scene = places_perceive(session);
    const struct seen_monster *foe = pick_foe(session, &scene, arguments);
    if (foe != NULL && session_may_act(session)) {
        strike(session, scene.sight, foe->at);
    }
    return true;
}

static bool dodge_on(struct session *session, struct errand *errand)
{
    const struct sight *sight = places_perceive(session).sight;
    if (!grid_is_marked(&sight->grid, sight->hero.at) || ++errand->rounds == MOST_ROUNDS) {
        return false;
    }
    struct refuge refuge = sight_find_refuge(sight);
    if (refuge.steps == 0) {
        session_say(session, TONE_BAD, "lines.fight.no_refuge", NULL);
        return false;
    }
    lines_dungeon_act(session, (struct action){ACTION_MOVE, .direction = refuge.first_step});
    return true;
}

bool lines_fight_dodge(struct session *session, char *arguments)
{
    (void)arguments;
    const struct sight *sight = places_perceive(session).sight;
    if (!grid_is_marked(&sight->grid, sight->hero.at)) {
        session_say(session, TONE_PLAIN, "lines.fight.nothing_to_dodge", NULL);
    } else if (session_may_act(session)) {
        lines_errand_start(session, (struct errand){.go_on = dodge_on});
    }
    return true;
}
