#include "site_basics.h"

#include <string.h>

#include "roguehold/view/web/play_page.h"

/* xterm.js styles its cells inline. Only this page allows that, and it has no player's text. */
static const char PLAY_POLICY[] =
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static const char *missing_file(const struct web_files *files)
{
    static const char *const needed[] = {"play.js", "vendor/xterm.mjs", "vendor/xterm.css",
                                         "vendor/addon-webgl.mjs"};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        if (web_files_find(files, needed[i]) == NULL) {
            return needed[i];
        }
    }
    return NULL;
}

void site_basics_play(const struct site_call *call)
{
    const struct config *config = call->hall->config;
    const char *missing = missing_file(&call->hall->looks->web);
    const struct play_page play = {
        .wants_lines = web_parameter(call->request, "lines") != NULL,
        .most_columns = config->terminal.most_columns,
        .most_rows = config->terminal.most_rows,
        .lag_ms = config->town.lag_ms,
    };
    struct web_page page = site_page(call);
    if (missing != NULL) {
        play_page_write_missing(&page, missing);
    } else {
        web_set_header(call->request, "Content-Security-Policy", PLAY_POLICY);
        play_page_write(&page, &play);
    }
    site_send_page(call, &page);
}

/* The tail is VERSION/NAME. Under any version but ours, a browser must ask again each time. */
void site_basics_file(const struct site_call *call)
{
    const struct web_files *files = &call->hall->looks->web;
    const char *slash = strchr(call->tail, '/');
    const struct web_file *file = slash != NULL ? web_files_find(files, slash + 1) : NULL;
    if (file == NULL) {
        site_fail(call, WEB_NOT_FOUND, "web.error.no_page", NULL);
        return;
    }
    struct web_request *request = call->request;
    bool is_current = strncmp(call->tail, files->version, sizeof files->version - 1) == 0;
    bool is_packed = file->gzipped.length > 0 &&
                     site_quality_of(web_header(request, "Accept-Encoding"), "gzip") > 0;
    const struct buffer *body = is_packed ? &file->gzipped : &file->plain;
    web_set_header(request, "Cache-Control",
                   is_current ? "public, max-age=31536000, immutable" : "no-cache");
    web_set_header(request, "Vary", "Accept-Encoding");
    if (is_packed) {
        web_set_header(request, "Content-Encoding", "gzip");
    }
    web_answer_lasting(request, file->type,
                       html_format("%s%s", files->version, is_packed ? "-gzip" : "").text,
                       body->bytes, body->length);
}

/* For monitors, so it is the same in every language. */
void site_basics_socket(const struct site_call *call)
{
    web_upgrade(call->request);
}
