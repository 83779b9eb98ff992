/* The download behind /export's link. A player has one at a time. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "download.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/service/accounts/exports.h"
#include "session/site/site.h"

enum {
    PIECE_BYTES = 32 * 1024
};

struct download {
    struct site_call call;
    int64_t account;
    struct exports_request *request; /* NULL once the text is made */
    char *text;
    size_t sent, length;
};

static void release(struct download *self)
{
    struct player *player = players_by_id(&self->call.hall->realm->players, self->account);
    if (player != NULL) {
        player->ticket.is_in_use = false;
    }
    free(self->text);
    free(self);
}

static void cancel(void *context)
{
    struct download *self = context;
    if (self->request != NULL) {
        exports_cancel(self->request);
    }
    release(self);
}

static void send_more(void *context)
{
    struct download *self = context;
    size_t length = size_min(PIECE_BYTES, self->length - self->sent);
    if (length == 0) {
        web_stream_end(self->call.request, true);
        release(self);
        return;
    }
    self->sent += length;
    web_stream_add(self->call.request, self->text + self->sent - length, length);
}

static void on_export(void *context, char *text)
{
    struct download *self = context;
    self->request = NULL;
    self->text = text;
    if (text == NULL) {
        site_fail(&self->call, WEB_UNAVAILABLE, "web.error.unavailable", NULL);
        release(self);
    } else {
        self->length = strlen(text);
        web_set_header(self->call.request, "Content-Disposition",
                       "attachment; filename=\"roguehold-export.json\"");
        web_stream(self->call.request, WEB_JSON, send_more);
    }
}

static struct player *find_holder(const struct site_call *call)
{
    char *code;
    int64_t account = strtoll(call->tail, &code, 10);
    struct player *player = players_by_id(&call->hall->realm->players, account);
    struct digest hash = secret_hash_code(code);
    return player != NULL && clock_ms() < player->ticket.until_ms &&
                   sodium_memcmp(&hash, &player->ticket.hash, sizeof hash) == 0
               ? player
               : NULL;
}

void download_site_serve(const struct site_call *call)
{
    struct player *player = find_holder(call);
    if (player == NULL) {
        site_fail(call, WEB_NOT_FOUND, "takeout.stale", NULL);
        return;
    }
    struct download *self = memory_new(sizeof *self);
    *self = (struct download){.call = *call, .account = player->account.id};
    if (!player->ticket.is_in_use) {
        enum exports_wish wish = player->ticket.with_heroes ? EXPORTS_WITH_UNRANKED : EXPORTS_PLAIN;
        self->request = exports_ask(call->hall->realm, self->account, wish, on_export, self);
    }
    if (self->request == NULL) {
        free(self);
        site_fail(call, WEB_TOO_MANY_REQUESTS, "takeout.busy", NULL);
        return;
    }
    player->ticket.is_in_use = true;
    web_wait(call->request, cancel, self);
}
