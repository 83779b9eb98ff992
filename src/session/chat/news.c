#include "news.h"

#include "roguehold/view/prose/prose.h"
#include "session/session.h"

/* Messages are "news.told.ID" and "news.counted.ID". */
static const char *const feat_ids[FEAT_COUNT] = {"death", "death", "boss", "win"};

static void spread(void *hall)
{
    hall_spread_news(hall);
}

void news_subscribe(struct session *session)
{
    struct announcer *announcer = &session->hall->realm->players.announcer;
    announcer->published = spread;
    announcer->context = session->hall;
    session->player->edition_read = announcer->editions;
}

/* It goes where talk does, and like talk it leaves a scrolled pane where it is. */
static void show(struct session *session, enum tone tone, const char *text)
{
    feed_add(&session->chat, tone, text);
    bool shows_log =
        session->player->whereabouts == PLAYER_IN_DUNGEON || session->watching.watcher != NULL;
    if (shows_log && session->lines == NULL) {
        feed_add(&session->log, tone, text);
    }
}

static bool tell_item(struct session *session, const struct gazette_item *item)
{
    const struct player *player = session->player;
    if (!gazette_is_wanted(item->feat, player->character.preferences.news) ||
        item->account == player->account.id || chat_is_ignored(&player->ignores, item->account)) {
        return false;
    }
    show(session, TONE_NOTICE,
         catalog_say_in(
             session->words, "news.told", feat_ids[item->feat],
             ARGS(ARG_TEXT("name", item->name.text), ARG_NOUN("mode", "mode", item->mode),
                  ARG_NOUN("monster", "monster", item->monster), ARG_NUMBER("floor", item->floor),
                  ARG_NUMBER("treasure", item->treasure), ARG_NUMBER("run", item->run)))
             .text);
    return true;
}

static bool tell_folded(struct session *session, const struct gazette *gazette)
{
    enum chosen_news wish = session->player->character.preferences.news;
    struct prose_list list = {0};
    for (enum feat feat = FEAT_WIN; feat > FEAT_DEATH; feat--) {
        int64_t count = gazette_is_wanted(feat, wish) ? gazette->folded[feat] : 0;
        if (feat == FEAT_DEEP_DEATH && gazette_is_wanted(FEAT_DEATH, wish)) {
            count += gazette->folded[FEAT_DEATH];
        }
        if (count > 0) {
            prose_list_add(&list, catalog_say_in(session->words, "news.counted", feat_ids[feat],
                                                 ARGS(ARG_NUMBER("count", count)))
                                      .text);
        }
    }
    if (list.count > 0) {
        struct phrase all = prose_list_and(&list, session->words);
        show(session, TONE_NOTICE,
             catalog_say(session->words, "news.folded", ARGS(ARG_TEXT("list", all.text))).text);
    }
    return list.count > 0;
}

bool news_listen(struct session *session)
{
    const struct announcer *announcer = &session->hall->realm->players.announcer;
    if (session->player->edition_read == announcer->editions) {
        return false;
    }
    session->player->edition_read = announcer->editions;
    bool was_told = false;
    for (int i = 0; i < announcer->latest.count; i++) {
        was_told |= tell_item(session, &announcer->latest.items[i]);
    }
    return tell_folded(session, &announcer->latest) || was_told;
}
