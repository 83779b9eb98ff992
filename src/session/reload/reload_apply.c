/* Puts a staging in force: a short swap, and then the districts and the sessions, in slices. */
#include <string.h>

#include "reload_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/service/world/wilds.h"
#include "session/lines/lines.h"
#include "session/town/town_life.h"

static void give_words(struct session *session, const char *code)
{
    const struct looks *looks = session->hall->looks;
    const struct catalog *words = languages_find(&looks->languages, code);
    personalise_set_words(session, words != NULL ? words : looks->usual_language);
}

/* A catalogue's place may now be another language's, or nobody's, so this cannot wait its turn. */
static void keep_languages(struct hall *hall, const struct languages *before)
{
    const struct catalog *catalogs = hall->looks->languages.catalogs;
    struct session *session;
    TAILQ_FOREACH (session, &hall->sessions, in_hall) {
        const char *code = session->words->code;
        for (int i = 0; i < before->count; i++) {
            code = session->words == &catalogs[i] ? before->catalogs[i].code : code;
        }
        give_words(session, code);
    }
}

static void swap_looks(struct hall *hall, struct assets *assets, struct staging *staging)
{
    looks_exchange(assets->looks, staging->assets.looks);
    if (staging->changes_lists) {
        keep_languages(hall, &staging->assets.looks->languages);
    }
}

static void swap_content(struct hall *hall, struct assets *assets, struct staging *staging)
{
    struct content *before = assets->content;
    assets->content = staging->assets.content;
    staging->assets.content = before;
    hall->content = hall->realm->delves.content = assets->content;
}

static void swap_lore(struct hall *hall, struct assets *assets, struct staging *staging)
{
    struct lore *before = assets->lore;
    assets->lore = staging->assets.lore;
    staging->assets.lore = before;
    wilds_take_lore(&hall->realm->players, assets->lore);
}

void reload_swap(struct hall *hall, struct config *config, struct assets *assets,
                 struct staging *staging)
{
    struct assets *fresh = &staging->assets;
    memcpy(assets->prints, fresh->prints, sizeof assets->prints);
    config_adopt(config, &staging->config);
    hall_take_settings(hall);
    if (staging->changes[ASSETS_DUNGEON]) {
        swap_content(hall, assets, staging);
    }
    if (staging->changes_looks) {
        swap_looks(hall, assets, staging);
    }
    if (staging->changes_lore) {
        swap_lore(hall, assets, staging);
    }
    if (staging->changes_maps) {
        land_maps_take(hall->realm->land, &fresh->atlas, &staging->built);
    }
    if (staging->changes_looks || staging->changes_maps) {
        town_studio_free(hall->studio);
        hall->studio = town_studio_new(&hall->looks->town, &hall->config->view);
    }
    hall->desk->renew_next = staging->changed.length > 0 ? TAILQ_FIRST(&hall->sessions) : NULL;
}

static bool panel_is_outdated(const struct session *session, const struct staging *staging)
{
    return session->panel != NULL && ((staging->changes_lore && session->panel->holds_lore) ||
                                      (staging->changes_lists && !forms_is_open(session)));
}

static void let_go_of_beings(struct session *session)
{
    session->pointer.quarry = NULL;
    if (session->lines != NULL && session->lines->errand.quarry != NULL) {
        lines_errand_cancel(session);
        session->lines->errand.quarry = NULL;
    }
}

static void renew_session(struct session *session, const struct staging *staging)
{
    give_words(session, session->words->code);
    if (session->exec != NULL) {
        return;
    }
    if (staging->changes_lore || staging->changes_maps) {
        let_go_of_beings(session);
    }
    if (panel_is_outdated(session, staging)) {
        session_set_panel(session, NULL);
        session_say(session, TONE_NOTICE, "reload.closed", NULL);
    }
    timer_set(&session->deadline.timer, 0);
    session_go_on(session);
}

static bool renew_district(struct hall *hall, struct staging *staging)
{
    struct life *life = wilds_renew_district(&hall->realm->players);
    if (life != NULL) {
        staging->lives =
            memory_resize(staging->lives, (size_t)staging->life_count + 1, sizeof(struct life *));
        staging->lives[staging->life_count++] = life;
    }
    return life != NULL;
}

/* The districts go first, so that no session can pick up an old being after its turn. */
bool reload_refresh_more(struct hall *hall, struct staging *staging)
{
    int64_t until_ms = clock_ms() + hall->config->town.slice_ms;
    while (renew_district(hall, staging)) {
        if (clock_ms() >= until_ms) {
            return false;
        }
    }
    do {
        struct session *session = hall->desk->renew_next;
        if (session == NULL) {
            return true;
        }
        hall->desk->renew_next = TAILQ_NEXT(session, in_hall);
        renew_session(session, staging);
    } while (clock_ms() < until_ms);
    return false;
}
