#include <string.h>

#include "account_care.h"
#include "roguehold/base/log.h"
#include "roguehold/base/luck.h"
#include "roguehold/base/text.h"
#include "roguehold/view/scores/board.h"
#include "session/admin/bulletins.h"
#include "session/admin/moderation.h"
#include "session/chat/motd.h"
#include "session/chat/news.h"
#include "session/chat/talk.h"
#include "session/commands/modes.h"
#include "session/dungeon/chalk.h"
#include "session/town/hero_in_town.h"
#include "session/town/town_land.h"
#include "session/town/town_life.h"

static void greet(struct session *session)
{
    struct player *player = session->player;
    const struct arg name = ARG_TEXT("name", player->account.name.text);
    if (player->whereabouts != PLAYER_IN_DUNGEON) {
        session_say(session, TONE_NOTICE, player->is_new ? "welcome.new" : "welcome.back",
                    ARGS(name));
    }
    if (player->whereabouts == PLAYER_IN_TOWN && !player_has_living_hero(player)) {
        session_say(session, TONE_NOTICE, "welcome.modes",
                    ARGS(ARG_TEXT("modes", modes_list(session, "").text)));
    }
    if (player->is_new && session->code.text[0] != '\0') {
        session_say(session, TONE_NOTICE, "welcome.guest",
                    ARGS(ARG_TEXT("code", session->code.text)));
    }
    if (player->missed_end) {
        const struct score *score = &player->score;
        session_say(session, TONE_WARNING, "welcome.missed_end",
                    ARGS(ARG_TEXT("fate", board_fate(session->words, score).text),
                         ARG_NUMBER("floor", score->statistics.floor_reached),
                         ARG_NUMBER("treasure", score->statistics.treasure)));
    }
    player->is_new = player->missed_end = false;
}

static void welcome(struct session *session)
{
    struct hall *hall = session->hall;
    struct player *player = session->player;
    const struct link_peer *peer = link_peer(session->link);
    log_info("login name=%s door=%s address=%s", player->account.name.text,
             link_door_name(peer->door), peer->address_text.text);
    watch_overhear(session);
    session->is_welcomed = true;
    session->chat_read = hall->realm->chat.posted;
    news_subscribe(session);
    link_mark_logged_in(session->link);
    deadline_restart(session);
    hall_spread_news(hall);

    /* A choice made just now on the title screen beats the one that was saved. */
    const struct catalog *saved =
        languages_find(&hall->looks->languages, player->character.language);
    if (session->chose_language) {
        player_set_language(player, session->words->code);
    } else if (saved != NULL) {
        personalise_set_words(session, saved);
        session->chose_language = true;
    }
    personalise_apply(session);
    if (player->is_new) {
        motd_tell(session); /* first, so that it cannot push a guest's code off the screen */
    }
    greet(session);
    bulletins_welcome(session);
    post_collect(player->players, player->account.id, NULL);
    tidings_collect(player->players, player->account.id);
}

static void on_settled(void *owner)
{
    struct session *session = owner;
    if (session->player->whereabouts == PLAYER_NOWHERE) {
        session_log_out(session);
        session_say(session, TONE_BAD, "refusal.failed", NULL);
    } else {
        bool has_come_back = !session->is_welcomed && !session->player->is_new;
        if (!session->is_welcomed) {
            welcome(session);
        }
        places_arrive(session);
        if (has_come_back) {
            motd_tell(session);
        }
        watch_welcome(session);
    }
    session_go_on(session);
}

/* The player lives on under its new owner, so this session must not be the one to let it go. */
static void on_displaced(void *owner)
{
    struct session *session = owner;
    session->player = NULL;
    session_end(session, "displaced");
}

static void on_redraw(void *owner)
{
    struct session *session = owner;
    if (session->watching.watcher == NULL) {
        frame_send(session);
    }
}

static void on_gate(void *owner)
{
    struct session *session = owner;
    if (!session_is_waiting(session)) {
        if (town_coach_is_ahead(session)) {
            town_coach_open(session);
        } else {
            places_enter_gate(session);
        }
        frame_send(session);
    }
}

static void on_house(void *owner, const char *landmark)
{
    hero_in_town_visit(owner, landmark);
}

static void on_arrived(void *owner)
{
    town_mouse_arrive(owner);
    frame_send(owner);
}

const struct player_hooks login_player_hooks = {
    .settled = on_settled,
    .displaced = on_displaced,
    .redraw = on_redraw,
    .at_gate = on_gate,
    .at_house = on_house,
    .arrived = on_arrived,
    .witnessed = town_life_witnessed,
    .met = town_life_met,
    .honoured = town_life_honoured,
    .promoted = town_life_promoted,
    .tiding = chalk_take_tiding,
    .letters = talk_take_letters,
};

void login_as(struct session *session, int64_t account)
{
    if (moderation_turns_away(session, account)) {
        return;
    }
    session->player = players_join(&session->hall->realm->players, account, session);
    if (!session->player->busy) {
        on_settled(session);
    }
}

static void take_grant(struct session *session, const struct account_answer *answer)
{
    session_set_panel(session, NULL);
    if (answer->purpose >= ACCOUNT_CONFIRM) {
        account_care_take_grant(session, answer->purpose);
        return;
    }
    if (answer->purpose != ACCOUNT_LINK_KEY) {
        session->code = answer->code;
    }
    if (session->player == NULL) {
        login_as(session, answer->account);
    } else if (answer->purpose == ACCOUNT_REGISTER) {
        session_say(session, TONE_GOOD, "account.registered",
                    ARGS(ARG_TEXT("name", session->player->account.name.text)));
    } else if (answer->purpose == ACCOUNT_NEW_CODE) {
        session_say(session, TONE_NOTICE, "account.new_code",
                    ARGS(ARG_TEXT("code", session->code.text)));
    } else {
        session_say(session, TONE_GOOD, "account.key_linked", NULL);
    }
}

static void take_refusal(struct session *session, const struct account_answer *answer)
{
    bool was_guess = answer->verdict == ACCOUNT_WRONG || answer->verdict == ACCOUNT_UNKNOWN;
    if (was_guess && ++session->failed_logins >= session->hall->config->limits.login_tries) {
        session_end(session, "too_many_tries");
    } else if (forms_is_open(session)) {
        forms_refuse(session, answer->verdict);
    } else {
        session_say(session, TONE_BAD, login_refusal(answer->purpose, answer->verdict), NULL);
    }
}

const char *login_refusal(enum account_purpose purpose, enum account_verdict verdict)
{
    static const char *const messages[ACCOUNT_VERDICT_COUNT] = {
        [ACCOUNT_UNKNOWN] = "refusal.unknown",   [ACCOUNT_WRONG] = "refusal.wrong",
        [ACCOUNT_TAKEN] = "refusal.taken",       [ACCOUNT_CLOSED] = "refusal.closed",
        [ACCOUNT_TOO_MANY] = "refusal.too_many", [ACCOUNT_CROWDED] = "refusal.crowded",
        [ACCOUNT_PAUSED] = "refusal.paused",     [ACCOUNT_FAILED] = "refusal.failed",
    };
    if (purpose == ACCOUNT_RESUME && verdict == ACCOUNT_WRONG) {
        return "refusal.wrong_code";
    }
    return purpose == ACCOUNT_NEW_GUEST && verdict == ACCOUNT_CLOSED ? "refusal.no_guests"
                                                                     : messages[verdict];
}

static void on_answer(void *context, const struct account_answer *answer)
{
    struct session *session = context;
    session->account_request = NULL;
    if (answer->verdict == ACCOUNT_GRANTED) {
        take_grant(session, answer);
    } else {
        take_refusal(session, answer);
    }
    session_go_on(session);
}

void login_ask(struct session *session, struct account_plea plea)
{
    const struct link_peer *peer = link_peer(session->link);
    plea.origin = hall_origin_of(peer);
    plea.account = session->player != NULL ? session->player->account.id : plea.account;
    plea.fingerprint = plea.fingerprint != NULL ? plea.fingerprint : peer->fingerprint;
    plea.answer = plea.answer != NULL ? plea.answer : on_answer;
    plea.context = session;
    input_charge(session);
    session->account_request = accounts_ask(session->hall->realm->accounts, &plea);
}

/* Guests are named in the server's own language, so that everyone can type their names. */
void login_as_guest(struct session *session)
{
    struct phrase stems = catalog_say(session->hall->looks->usual_language, "guest.names", NULL);
    char *rest = stems.text;
    const char *stem = rest;
    uint32_t seen = 0;
    for (const char *word = strsep(&rest, " "); word != NULL; word = strsep(&rest, " ")) {
        if (word[0] != '\0' && luck_below(++seen) == 0) {
            stem = word;
        }
    }
    login_ask(session, (struct account_plea){.purpose = ACCOUNT_NEW_GUEST, .name = stem});
}
