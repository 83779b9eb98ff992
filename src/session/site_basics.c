#include "site_basics.h"

#include <string.h>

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
void site_basics_health(const struct site_call *call)
{
    bool is_paused = call->hall->is_paused;
    const char *word = is_paused ? "paused\n" : "ok\n";
    web_answer(call->request, is_paused ? WEB_UNAVAILABLE : WEB_OK, WEB_TEXT, word, strlen(word));
}

void site_basics_socket(const struct site_call *call)
{
    web_upgrade(call->request);
}
