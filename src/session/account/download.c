#include "download.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/service/accounts/exports.h"
#include "session/commands/commands.h"
#include "session/exec/exec.h"
#include "session/lines/lines.h"
#include "session/session.h"

/* A panel that shows nothing, so that the session waits. */
struct printing {
    struct panel panel;
    struct exports_request *request;
};

static struct printing *printing_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct printing, panel);
}

static bool take_no_key(struct session *session, struct key key)
{
    (void)session;
    (void)key;
    return true;
}

static void draw_nothing(struct session *session, const struct canvas *canvas)
{
    (void)session;
    (void)canvas;
}

static void cancel(struct session *session)
{
    if (printing_of(session)->request != NULL) {
        exports_cancel(printing_of(session)->request);
    }
}

static void on_export(void *context, char *text)
{
    struct session *session = context;
    printing_of(session)->request = NULL;
    session_set_panel(session, NULL);
    if (text == NULL) {
        session_say(session, TONE_BAD, "refusal.failed", NULL);
        session_go_on(session);
        return;
    }
    exec_take_over(session);
    exec_print(session, "\n");
    exec_print(session, text);
    exec_print(session, "\n");
    exec_finish(session, EXIT_SUCCESS);
    free(text);
}

static void print(struct session *session, bool with_heroes)
{
    struct printing *self = memory_new(sizeof *self);
    self->panel = (struct panel){
        .key = take_no_key, .draw = draw_nothing, .release = cancel, .is_waiting = true};
    session_set_panel(session, &self->panel);
    self->request =
        exports_ask(session->hall->realm, session->player->account.id,
                    with_heroes ? EXPORTS_WITH_HEROES : EXPORTS_PLAIN, on_export, session);
    if (self->request == NULL) {
        session_set_panel(session, NULL);
        session_say(session, TONE_WARNING, "takeout.busy", NULL);
    }
}

static void tell_address(struct session *session, const char *path)
{
    const struct config *config = session->hall->config;
    struct buffer url = {0};
    size_t length = strlen(config->web.url);
    buffer_add(&url, config->web.url, length - (length > 0 && config->web.url[length - 1] == '/'));
    buffer_add_string(&url, path);
    session_say(session, TONE_GOOD, length > 0 ? "takeout.link" : "takeout.path",
                ARGS(ARG_TEXT("url", buffer_string(&url)),
                     ARG_NUMBER("minutes", config->web.export_minutes)));
    buffer_release(&url);
}

/* The runs are unranked now, so that following the link changes nothing, whoever does. */
static void offer_link(struct session *session, bool with_heroes)
{
    struct player *player = session->player;
    struct resume_code code = secret_new_code();
    player->ticket.hash = secret_hash_code(code.text);
    player->ticket.until_ms =
        clock_ms() + (int64_t)session->hall->config->web.export_minutes * 60 * 1000;
    player->ticket.with_heroes = with_heroes;
    if (with_heroes) {
        exports_unrank(session->hall->realm, player->account.id);
    }
    /* The link comes last, since the dungeon's log shows only three rows. */
    session_say(session, with_heroes ? TONE_WARNING : TONE_NOTICE,
                with_heroes ? "takeout.unranked" : "takeout.plain", NULL);
    char path[64];
    snprintf(path, sizeof path, DOWNLOAD_PATH "%" PRId64 "-%s", player->account.id, code.text);
    if (link_peer(session->link)->door == LINK_WEB) {
        side_channel_send(session, "Client.Download", json_pack("{ss}", "path", path + 1));
        session_say(session, TONE_GOOD, "takeout.download", NULL);
    } else {
        tell_address(session, path);
    }
}

bool download_command(struct session *session, char *arguments)
{
    bool with_heroes = false;
    bool as_text = false;
    for (const char *word; (word = commands_take_word(&arguments))[0] != '\0';) {
        word += strspn(word, "-");
        if (lines_word_is(session, word, "heroes")) {
            with_heroes = true;
        } else if (lines_word_is(session, word, "text")) {
            as_text = true;
        } else {
            return false;
        }
    }
    if (session->hall->is_paused) {
        session_say(session, TONE_BAD, "refusal.paused", NULL);
    } else if (as_text) {
        print(session, with_heroes);
    } else if (session->hall->config->web_listen[0] != '\0') {
        offer_link(session, with_heroes);
    } else {
        session_say(session, TONE_NOTICE, "takeout.no_web", NULL);
    }
    return true;
}
